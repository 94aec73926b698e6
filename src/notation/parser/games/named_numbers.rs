//! Numbers that follow a name in a call's label, as in `sr5 ganger 2 shoots 9 vs guard 7`.

use super::after_versus;
use super::draft::DraftCall;
use super::lex::{self as pieces, up_to};
use super::reading::{CallReading, Naming};
use super::runs::{PhraseRun, Position};
use super::steps::GameReader;
use crate::notation::lexicon::Role;
use crate::notation::note::explain;
use crate::notation::parser::global_call::bare_number;
use crate::notation::parser::label::{MOST_NUMBERED, MOST_WORDS, word_starts};
use crate::notation::parser::words::lex::{phrase, starts_plural_noun};
use crate::notation::parser::{Parsed, lex};
use crate::notation::{Alternative, Edit, Note, Phrase, Rewrite, Span};
use crate::wording::message;

/// A number with no sign, which could count or number things.
struct Plain<'a> {
    digits: &'a str,
    value: i64,
    rest: &'a str,
}

impl<'a> Plain<'a> {
    fn starting(text: &'a str) -> Option<Self> {
        let (rest, digits) = bare_number(text).ok().filter(|_| text.starts_with(lex::is_digit))?;
        Some(Self { digits, value: lex::folded(digits).parse().ok()?, rest })
    }

    /// `goblin 2`
    fn is_small(&self) -> bool {
        self.value <= MOST_NUMBERED
    }

    /// `6 goblins`, `30 feet`
    fn counts_things(&self) -> bool {
        starts_plural_noun(self.rest) || phrase(Phrase::Unit)(self.rest).is_ok()
    }
}

impl<'a> GameReader<'_, 'a> {
    /// Whether the first number is how good the roller is, and not a bonus.
    fn starts_with_score(self) -> bool {
        self.lexicon.starts_with_pool() || self.lexicon.starts_with_skill()
    }

    /// The first argument in `text`, if that is a name and then a whole call's words.
    fn after_label(self, text: &'a str) -> Option<(Span, CallReading<'a>)> {
        // Each further `vs` would be read again from here.
        if word_starts(lex::unmarked_item(text)).any(|rest| after_versus(rest).is_some()) {
            return None;
        }
        let start = PhraseRun::start(text, DraftCall::new(self.lexicon), Position::AfterName);
        let reading = self.read(start, Naming::Named, true).ok()??;
        Some((reading.first_in_label(self.parser.text)?, reading))
    }

    /// Whether `text`, which follows the game's name, is a foe with a number: the `drone 2` of `vs alien drone 2`.
    pub fn numbers_foe(self, text: &'a str) -> bool {
        let first = self.after_label(text).map(|(first, _)| first.of(self.parser.text));
        first.and_then(Plain::starting).is_some_and(|number| number.is_small())
    }

    /// The number of `guard 7`, `thug +1` or `orc d4`, if the text after a `vs` is such a second roller.
    pub fn named_opponent(self, text: &'a str) -> Option<Span> {
        if self.lexicon.with(Role::Roll).is_some() || self.starts_own_name(text) {
            return None;
        }
        let (first, reading) = self.after_label(text)?;
        let written = first.of(self.parser.text);
        let token = written.split_whitespace().next()?;
        let is_roller = match Plain::starting(token) {
            Some(number) => self.starts_with_score() && !number.is_small(),
            None if pieces::signed_alone(token).is_ok() => !self.starts_with_score(),
            None => self.lexicon.takes_die(0) && self.parser.starts_dice(token),
        };
        // In `vs goblin +2 flanking`, the number is a bonus.
        let after = &self.parser.text[reading.end_in_label()?..];
        (is_roller && lex::asked_item(lex::unmarked_item(after)).trim().is_empty())
            .then(|| Span::new(first.start, first.start + token.len()))
    }

    /// Makes a call of the roller after the `vs` that `text` starts with. If it may be none, this gives a note.
    pub fn oppose_named(self, name: &str, label: &'a str, text: &'a str) -> Parsed<Option<Note>> {
        let parser = self.parser;
        let Some(opponent) = after_versus(text) else { return Ok(None) };
        let start = parser.span_of(opponent).start;
        if let Some(number) = self.named_opponent(&parser.text[start..]) {
            let other = Alternative::new(
                message!("purpose-keep-as-label"),
                parser.span_of(label),
                format!("# {label}"),
            );
            let note = Note::reading(number, explain!("note-roll-of-game", game = name), [other]);
            parser.rewrite::<()>(Rewrite::of([Edit::insert(start, format!("{name} "))]).noting([note]))?;
        }
        let found = word_starts(opponent).skip(1).take(MOST_WORDS).find_map(Plain::starting);
        let Some(number) = found.filter(|number| !number.counts_things()) else { return Ok(None) };
        // A pool can be small. Where the roller's own is named, as in `dominate 7 vs guard 4`, so may the other be.
        let may_be_pool = self.lexicon.starts_with_pool() && number.value > 2 && text.len() < label.len();
        let words = opponent[..opponent.len() - number.rest.len() - number.digits.len()].trim_end();
        let joint = match self.lexicon.with(Role::Target) {
            _ if self.starts_with_score() => format!("vs {name}"),
            Some(_) => "dc".to_owned(),
            None => return Ok(None),
        };
        let written = parser.span_of(up_to(text, number.rest));
        let spelling = format!("{joint} {} {words}", number.digits);
        let other = Alternative::new(message!("purpose-roll-against"), written, spelling);
        Ok((may_be_pool || !number.is_small())
            .then(|| Note::reading(written, explain!("note-only-label"), [other])))
    }

    /// Puts the numbers of `dsa5 climb 12 13 14` after the name. Of only two, as in `sr5 goblin 2 12`, one may
    /// belong to the label.
    pub fn in_order(self, reading: &CallReading<'a>, name: &str, call: Span) -> Option<Rewrite> {
        let numbers = self.listed(reading)?;
        (3..=self.lexicon.inputs.len())
            .contains(&numbers.split_whitespace().count())
            .then(|| Rewrite::of(self.moved_first(numbers, name, call)))
    }

    /// The numbers in a row, of which only the last was read.
    fn listed(self, reading: &CallReading<'a>) -> Option<&'a str> {
        let (text, first) = (self.parser.text, reading.first_in_label(self.parser.text)?);
        let last = Plain::starting(first.of(text))?;
        let words = &text[self.parser.span_of(reading.head.rest).start..first.start + last.digits.len()];
        let end = &words[words.trim_end_matches(|mark| lex::is_digit(mark) || mark == ' ').len()..];
        // The 47 of `AK47 12` is no number.
        let numbers = end.split_once(' ')?.1.trim();
        let has_word = !self.words(&text[first.start..]).is_empty();
        (numbers.contains(' ') && !has_word).then_some(numbers)
    }

    fn moved_first(self, numbers: &'a str, name: &str, call: Span) -> [Edit; 2] {
        let Span { start, end, .. } = self.parser.span_of(numbers);
        let spaced = Span::new(self.parser.text[..start].trim_end().len(), end);
        [Edit::new(call, format!("{name} {numbers}")), Edit::new(spaced, "")]
    }

    /// Where the first argument follows a name, notes another number that could have been meant for it.
    pub fn other_number(self, reading: &CallReading<'a>, name: &str, call: Span) -> Option<Note> {
        let (parser, first) = (self.parser, reading.first_in_label(self.parser.text)?);
        if let Some(numbers) = self.listed(reading) {
            let unread = parser.span_of(numbers.trim_end_matches(lex::is_digit).trim_end());
            let other =
                parser.alternative(message!("purpose-take-other"), &self.moved_first(numbers, name, call));
            return Some(Note::reading(unread, explain!("note-only-part-of-label"), [other]));
        }
        let later = lex::unmarked_item(&parser.text[first.end..parser.span_of(reading.rest).start]);
        let later =
            word_starts(later).find(|rest| after_versus(rest).is_some()).map_or(later, |vs| up_to(later, vs));
        let is_added = later.split_whitespace().any(|word| word == "+");
        let unread = (word_starts(later).take(MOST_WORDS))
            .filter(|rest| !reading.is_read(parser.span_of(rest).start))
            .filter_map(Plain::starting)
            .find(|number| (is_added || !number.is_small()) && !number.counts_things());
        let has_bonus = !self.starts_with_score()
            && later.split_whitespace().any(|word| pieces::signed_alone(word).is_ok());
        let taken = Plain::starting(first.of(parser.text));
        if taken.is_some_and(|taken| taken.is_small() && taken.rest.is_empty())
            && !is_added
            && (has_bonus || unread.is_some())
        {
            // Joined to its name, the number stays in the label.
            let before = parser.text[..first.start].trim_end();
            let word = &before[before.rfind(' ')? + 1..];
            let written = parser.span_of(word).to(first);
            let joined = format!("{word}{}", first.of(parser.text));
            let other = Alternative::new(message!("purpose-keep-as-label"), written, joined);
            return Some(Note::reading(written, explain!("note-read-as-rule"), [other]));
        }
        unread.map(|number| {
            Note::reading(parser.span_of(number.digits), explain!("note-only-part-of-label"), [])
        })
    }
}
