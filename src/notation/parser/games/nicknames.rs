//! The names that players call games by. They count only where a line would otherwise be refused.

use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::value;

use super::after_versus;
use super::draft::DraftCall;
use super::lex::{self, up_to};
use super::named_last::unmarked;
use super::reading::{CallReading, Naming};
use super::runs::{PhraseRun, Position};
use super::yielding::has_own_word;
use crate::notation::lexicon::{Lexicon, Role};
use crate::notation::note::explain;
use crate::notation::parser::label::word_starts;
use crate::notation::parser::words::lex::phrase;
use crate::notation::parser::{Mode, Parsed, Parser, lex as notation};
use crate::notation::phrases::ENGLISH;
use crate::notation::{Alternative, Edit, Note, Phrase, Rewrite};
use crate::wording::message;

/// A lower difficulty is more likely a number of successes.
const LOWEST_FACE_TARGET: i64 = 6;

/// A game's nickname in a line.
pub struct Nicknamed<'a> {
    pub game: &'a str,
    pub lexicon: &'a Lexicon,
    pub written: &'a str,
    /// The text after it.
    pub rest: &'a str,
}

impl<'a> Parser<'a> {
    /// The nickname that `text` starts with, if the game's words follow it.
    pub(super) fn nickname(&self, text: &'a str) -> Option<Nicknamed<'a>> {
        let (after, word) = lex::name_word(text).ok().filter(|_| !self.starts_dice(text))?;
        if self.is_bound(word) || notation::first(after) == Some('(') {
            return None;
        }
        let mut found: Vec<Nicknamed> = (self.vocabulary.nicknames(&notation::folded(word)).into_iter())
            .filter_map(|(nickname, game)| {
                let rest =
                    lex::spelt(nickname, text).map(|(rest, _)| rest).filter(|rest| !lex::runs_on(rest))?;
                Some(Nicknamed {
                    game,
                    lexicon: self.callee(game)?.lexicon?,
                    written: up_to(text, rest),
                    rest,
                })
            })
            .collect();
        found.sort_by_key(|found| found.rest.len());
        found.into_iter().find(|&Nicknamed { lexicon, written, rest, .. }| {
            let start = PhraseRun::start(rest, DraftCall::new(lexicon), Position::AfterName);
            let reading = match self.reader(lexicon).read(start, Naming::Named, true) {
                Ok(Some(reading)) => reading,
                Ok(None) => return false,
                // The game knows the words, and has a reason to refuse them.
                Err(error) => return !error.is_limit(),
            };
            // In `40k 10 shots hit 3+ wound 4+`, the name is only an edition, and the plain words read the rest.
            if written.starts_with(notation::is_digit) && leaves_numbers(&reading) {
                return false;
            }
            // `vampire 2 bites 1d6+4` and `vampire 1d10+3` are dice with a label, but `oprpg 3d20+5 dt 15` is not.
            let roll = lex::roll(notation::after_spaces(rest)).ok();
            let is_sum = roll.is_some_and(|(_, roll)| roll.contains(['+', '-']))
                && !(reading.is_firm() && has_own_word(up_to(rest, reading.head.rest)));
            // So is `dpr 2d6 + 3`, which has no attack bonus.
            let is_only_roll = lexicon.with(Role::Roll).is_some()
                && roll.is_some_and(|(after, _)| after.len() <= reading.head.rest.len());
            !(self.leads_to_dice(&reading) || is_only_roll || (is_sum && lexicon.starts_with_pool()))
        })
    }

    /// Whether dice come after a reading, in the same item and on the same side.
    pub(super) fn leads_to_dice(&self, reading: &CallReading<'a>) -> bool {
        let rest = notation::after_spaces(reading.rest);
        // `sr init 9+2d6` adds dice to a number, and rolls no pool.
        let is_sum = |(term, _)| reading.has_label_words() && self.starts_dice(notation::after_spaces(term));
        let is_apart = rest.starts_with([',', '#'])
            || lex::sign(rest).is_ok_and(|term| !is_sum(term))
            || after_versus(rest).is_some();
        !is_apart && word_starts(notation::item_text(rest)).any(|word| self.starts_dice(word))
    }

    /// At the start of an item, before any repeats, puts a game's name in place of its nickname.
    /// Returns a note for the item if it keeps its meaning although it ends in a game's name.
    pub(in super::super) fn game_by_nickname(&mut self) -> Parsed<Option<Note>> {
        let text = lex::after_repeats(self.ahead());
        let Some(Nicknamed { game, lexicon, written, rest }) = self.nickname(text) else {
            return self.named_last(text);
        };
        let reading = self.read_words(lexicon, rest, Naming::Named)?;
        // No script relies on `shadowrun 12+2` or `dpr +7 bless`, so they can mean what their authors do.
        if let Some(reading) = &reading
            && (reading.only_yields()
                || reading.head.formula.is_some()
                || (reading.head.is_plain && (reading.head.signed.is_some() || reading.names_other_side())))
        {
            return self.rewrite(self.with_opponent(lexicon, reading, game, self.span_of(text).start)?);
        }
        if lexicon.starts_with_skill() {
            let start = self.span_of(text).start;
            self.within(Mode::Item, |parser| parser.nicknamed_contest(lexicon, rest, game, start))?;
        }
        let dice = lex::roll(notation::after_spaces(rest)).ok().filter(|_| lexicon.starts_with_pool());
        let note = dice.map(|(after, roll)| {
            let whole = self.span_of(up_to(text, after));
            let others =
                vec![Alternative::new(message!("purpose-add-dice-up"), whole, format!("{roll} # {written}"))];
            Note::reading(self.span_of(written), explain!("note-nickname", game), others)
        });
        // Before dice, the game's own name could be taken for their label.
        if let Some(reading) =
            reading.filter(|_| self.vocabulary.yields(game) && self.has_dice(unmarked(rest)))
            && !reading.head.is_plain
        {
            let call = self.reader(lexicon).rewrite(&reading, game, self.span_of(text).start);
            return self.rewrite(call.noting(note));
        }
        self.other_edition(Nicknamed { game, lexicon, written, rest })?;
        self.rewrite(Rewrite::of([Edit::new(self.span_of(written), game)]).noting(note))
    }

    /// Opposes `wfrp 45 vs 38`, which under the game's own name would be left as notation.
    fn nicknamed_contest(
        &self,
        lexicon: &'a Lexicon,
        words: &'a str,
        game: &str,
        start: usize,
    ) -> Parsed<()> {
        match self.read_words(lexicon, words, Naming::Named)? {
            Some(reading) if self.against_skill(lexicon, &reading, game)?.is_some() => {
                self.rewrite(self.with_opponent(lexicon, &reading, game, start)?)
            }
            _ => Ok(()),
        }
    }

    /// `vampire 7 dice diff 6`, where the difficulty is a face of a die and so belongs to another edition.
    fn other_edition(&self, Nicknamed { game, lexicon, written, rest }: Nicknamed<'a>) -> Parsed<()> {
        let read = |lexicon: &'a Lexicon| {
            let start = PhraseRun::start(rest, DraftCall::new(lexicon), Position::AfterName);
            self.reader(lexicon).read(start, Naming::Named, true)
        };
        let Some(edition) = ENGLISH.editions.get(game) else { return Ok(()) };
        let Some(own) = read(lexicon)? else { return Ok(()) };
        let target = lexicon.with(Role::Target).and_then(|target| own.draft.total(target));
        let reads_alike = |lexicon| matches!(read(lexicon), Ok(Some(other)) if other.has_same_words(&own));
        if target < Some(LOWEST_FACE_TARGET)
            || !self.callee(edition).and_then(|callee| callee.lexicon).is_some_and(reads_alike)
        {
            return Ok(());
        }
        let name = self.span_of(written);
        let as_named = [Edit::new(name, game), Edit::insert(self.span_of(own.rest).start, "")];
        let other = self.alternative(message!("purpose-take-other"), &as_named);
        let note = Note::reading(name, explain!("note-nickname", game = edition), [other]);
        self.rewrite(Rewrite::of([Edit::new(name, edition)]).noting([note]))
    }
}

/// Whether numbers follow a call's words, other than what the call is set against.
fn leaves_numbers(reading: &CallReading) -> bool {
    let rest = notation::after_spaces(reading.head.rest);
    let mut comparison = alt((value((), notation::sign), phrase(Phrase::AtLeast)));
    unmarked(rest).contains(notation::is_digit)
        && after_versus(rest).is_none()
        && comparison.parse(rest).is_err()
}
