//! A name and a number after `vs`, which may be a second roller: `sr5 stealth 12 vs guard 7`.
//!
//! It is one only where the first roller's number follows a name too. Elsewhere a note offers that reading.

use super::after_versus;
use super::draft::DraftCall;
use super::lex::{self as pieces, up_to};
use super::named_last::unmarked;
use super::named_numbers::Unsigned;
use super::opposed::MOST_FOES;
use super::reading::{CallReading, Naming};
use super::runs::{PhraseRun, Position};
use super::steps::GameReader;
use crate::notation::lexicon::Role;
use crate::notation::note::explain;
use crate::notation::parser::label::{MOST_WORDS, word_starts};
use crate::notation::parser::lex;
use crate::notation::parser::words::mentions;
use crate::notation::{Alternative, Edit, Note, Phrase, Rewrite, Span};
use crate::wording::message;

/// Fewer dice than this are never worth a note.
const LEAST_POOL: i64 = 3;

/// What follows a `vs`, read as a call with a label first.
struct Opponent<'a> {
    /// From the `vs` to the end of its number.
    written: Span,
    /// Where the game's name would go.
    start: usize,
    /// `7`, `+1` or `d4`
    number: &'a str,
}

impl<'a> GameReader<'_, 'a> {
    /// `text` as a call's words, with its first number, if that follows a name.
    fn after_name(self, text: &'a str) -> Option<(CallReading<'a>, &'a str)> {
        let line = self.parser.text;
        let start = PhraseRun::start(text, DraftCall::new(self.lexicon), Position::AfterName);
        let reading = self.read(start, Naming::Named, true).ok()??;
        let first = reading.first_in_label(line)?;
        let mut words = line[first.start..reading.end_in_label()?].split_whitespace();
        let number = words.next()?;
        // In `cultist 2 dodge +6`, the 2 is a part of the name.
        let is_name = !self.starts_with_score() && Unsigned::starting(number).is_some_and(Unsigned::is_small);
        let number = words.find(|word| is_name && pieces::signed_alone(word).is_ok()).unwrap_or(number);
        Some((reading, number))
    }

    /// Whether `text`, which follows the game's name, is a foe with a number: the `drone 2` of `vs alien drone 2`.
    pub fn numbers_foe(self, text: &'a str) -> bool {
        self.after_name(text).and_then(|(_, first)| Unsigned::starting(first)).is_some_and(Unsigned::is_small)
    }

    /// None where the call is already set against something.
    fn opponent(self, reading: &CallReading<'a>) -> Option<Opponent<'a>> {
        let (parser, draft) = (self.parser, &reading.draft);
        let label = unmarked(reading.head.rest);
        let has_target = self.lexicon.with(Role::Target).is_some_and(|target| draft.is_set(target))
            || draft.asks_verdict
            || label.contains(['<', '>', '='])
            || [Phrase::Target, Phrase::Difficulty].iter().any(|target| mentions(label, *target));
        if has_target || self.lexicon.with(Role::Roll).is_some() {
            return None;
        }
        let mut found = word_starts(label).filter_map(|rest| Some((rest, after_versus(rest)?)));
        let (Some((versus, after)), None) = (found.next(), found.next()) else { return None };
        let (versus, start) = (parser.span_of(versus), parser.span_of(after).start);
        // The reading stops before a `vs` that has a call after it.
        let was_passed = versus.start < parser.span_of(reading.rest).start;
        let (theirs, number) = was_passed.then(|| self.after_name(&parser.text[start..]))??;
        // In `vs goblin +2 flanking`, the number is a bonus.
        let ends_item = unmarked(&parser.text[theirs.end_in_label()?..]).trim().is_empty();
        ends_item.then(|| Opponent {
            written: Span::new(versus.start, parser.span_of(number).end),
            start,
            number,
        })
    }

    /// `own` is the rewrite for a single roller. This opposes the second, or notes that there may be one.
    pub fn with_named_opponent(self, reading: &CallReading<'a>, name: &str, own: Rewrite) -> Rewrite {
        let Some(Opponent { written, start, number }) = self.opponent(reading) else { return own };
        let (parser, first) = (self.parser, reading.first_in_label(self.parser.text));
        let opposed = [Edit::insert(start, format!("{name} ")), Edit::insert(written.end, "")];
        let (unsigned, is_bonus) = (Unsigned::starting(number), pieces::signed_alone(number).is_ok());
        let is_alike = first.is_some_and(|first| match unsigned {
            Some(score) if self.lexicon.starts_with_skill() => {
                score.value > MOST_FOES && score.may_be_score()
            }
            Some(pool) => self.lexicon.starts_with_pool() && !pool.is_small() && pool.may_be_score(),
            // In `strike +9 vs goblin -5`, the last number is a penalty.
            None if is_bonus => {
                !self.starts_with_score()
                    && number.starts_with('+')
                    && pieces::sign(first.of(parser.text)).is_ok()
            }
            None => self.lexicon.takes_die(0) && parser.starts_dice(number),
        });
        let offer = || [parser.alternative(message!("purpose-roll-against"), &opposed)];
        if is_alike {
            let other = match is_bonus {
                true => parser.alternative(message!("purpose-take-other"), &own.edits),
                false => {
                    let words = Span::new(written.start, parser.span_of(unmarked(reading.head.rest)).end);
                    Alternative::new(
                        message!("purpose-keep-as-label"),
                        words,
                        format!("# {}", words.of(parser.text)),
                    )
                }
            };
            let note =
                Note::reading(parser.span_of(number), explain!("note-roll-of-game", game = name), [other]);
            Rewrite::of(opposed).noting([note])
        } else if number.starts_with('+') && !self.starts_with_score() {
            own.noting([Note::reading(parser.span_of(number), explain!("note-read-as-rule"), offer())])
        } else {
            let is_small_pool = unsigned.is_some_and(|pool| pool.is_small() && pool.value >= LEAST_POOL);
            let is_doubtful = first.is_some() && self.lexicon.starts_with_pool() && is_small_pool;
            own.noting(is_doubtful.then(|| self.unrolled(name, written.of(parser.text))).flatten())
        }
    }

    /// Notes the `vs guard 7` that `text` starts with, in the label of a call that has no target.
    pub fn opponent_in_label(self, name: &str, text: &'a str) -> Option<Note> {
        let is_score = |number: &Unsigned| {
            // `vs level 5 guard`, but not `vs cultist 35 dodge`.
            let describes = !number.rest.is_empty() && number.value <= MOST_FOES;
            !number.is_small() && number.may_be_score() && !describes
        };
        let words = word_starts(after_versus(text)?).skip(1).take(MOST_WORDS);
        self.unrolled(name, up_to(text, words.filter_map(Unsigned::starting).find(is_score)?.rest))
    }

    /// `written` is a `vs`, a name and a number.
    fn unrolled(self, name: &str, written: &'a str) -> Option<Note> {
        let (words, number) = after_versus(written)?.rsplit_once(char::is_whitespace)?;
        let joint = match self.starts_with_score() {
            true => format!("vs {name}"),
            false => self.lexicon.with(Role::Target).map(|_| "dc".to_owned())?,
        };
        let span = self.parser.span_of(written);
        let other =
            Alternative::new(message!("purpose-roll-against"), span, format!("{joint} {number} {words}"));
        Some(Note::reading(span, explain!("note-only-label"), [other]))
    }

    pub fn starts_own_name(self, text: &'a str) -> bool {
        let lexicon = |(_, word)| self.parser.callee(&lex::folded(word))?.lexicon;
        lex::word(text).ok().and_then(lexicon).is_some_and(|lexicon| std::ptr::eq(lexicon, self.lexicon))
    }
}
