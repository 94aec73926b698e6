//! Numbers that follow a name in a call's label, as in `sr5 ganger 2 shoots 9`.

use super::after_versus;
use super::draft::{ArgChange, DraftCall};
use super::lex::{self as pieces, up_to};
use super::reading::CallReading;
use super::steps::GameReader;
use crate::notation::note::explain;
use crate::notation::parser::global_call::bare_number;
use crate::notation::parser::label::{MOST_NUMBERED, MOST_WORDS, word_starts};
use crate::notation::parser::lex;
use crate::notation::parser::words::lex::{phrase, starts_plural_noun};
use crate::notation::{Alternative, Edit, Note, Phrase, Rewrite, Span};
use crate::wording::message;

/// A greater number is a room's or a year.
const MOST_SCORE: i64 = 100;

/// A number with no sign, which could count or number things.
#[derive(Clone, Copy)]
pub struct Unsigned<'a> {
    pub digits: &'a str,
    pub value: i64,
    pub rest: &'a str,
}

impl<'a> Unsigned<'a> {
    pub fn starting(text: &'a str) -> Option<Self> {
        let (rest, digits) = bare_number(text).ok().filter(|_| text.starts_with(lex::is_digit))?;
        Some(Self { digits, value: lex::folded(digits).parse().ok()?, rest })
    }

    /// `goblin 2`
    pub fn is_small(self) -> bool {
        self.value <= MOST_NUMBERED
    }

    /// Unlike `6 goblins`, `30 feet` and `room 237`.
    pub fn may_be_score(self) -> bool {
        self.value <= MOST_SCORE && !starts_plural_noun(self.rest) && phrase(Phrase::Unit)(self.rest).is_err()
    }
}

/// Numbers in a row after a name, of which only the last was read.
struct Row<'a> {
    written: &'a str,
    numbers: Vec<Unsigned<'a>>,
}

impl<'a> GameReader<'_, 'a> {
    /// Whether the first number is how good the roller is, and not a bonus.
    pub fn starts_with_score(self) -> bool {
        self.lexicon.starts_with_pool() || self.lexicon.starts_with_skill()
    }

    /// Puts the numbers of `dsa5 climb 12 13 14` after the game's name, which is at `call`. Of only two, one may
    /// belong to the label.
    pub fn in_order(self, reading: &CallReading<'a>, name: &str, call: Span) -> Option<Rewrite> {
        let row = self.row(reading).filter(|row| row.numbers.len() > 2 && !row.numbers[0].is_small())?;
        self.moved_first(&row, name, call).map(Rewrite::of)
    }

    fn row(self, reading: &CallReading<'a>) -> Option<Row<'a>> {
        let (text, first) = (self.parser.text, reading.first_in_label(self.parser.text)?);
        let last =
            Unsigned::starting(first.of(text)).filter(|_| self.words(&text[first.start..]).is_empty())?;
        let label = &text[self.parser.span_of(reading.head.rest).start..first.start];
        let earlier = label.split_whitespace().rev().map_while(Unsigned::starting);
        let mut numbers: Vec<_> =
            [last].into_iter().chain(earlier.take_while(|number| number.rest.is_empty())).collect();
        numbers.reverse();
        let written = self.parser.span_of(numbers[0].digits).to(self.parser.span_of(last.digits)).of(text);
        (numbers.len() > 1).then_some(Row { written, numbers })
    }

    /// None if the game would refuse the numbers.
    fn moved_first(self, row: &Row<'a>, name: &str, call: Span) -> Option<[Edit; 2]> {
        let mut draft = DraftCall::new(self.lexicon);
        row.numbers
            .iter()
            .try_for_each(|number| draft.apply(&ArgChange::Set(None, number.value.to_string())))?;
        let numbers = self.parser.span_of(row.written);
        let spaced = Span::new(self.parser.text[..numbers.start].trim_end().len(), numbers.end);
        draft
            .is_in_range()
            .then(|| [Edit::new(call, format!("{name} {}", row.written)), Edit::new(spaced, "")])
    }

    /// Where the first argument follows a name, notes another number that could have been meant for it.
    pub fn other_number(self, reading: &CallReading<'a>, name: &str, call: Span) -> Option<Note> {
        let parser = self.parser;
        let Some(row) = self.row(reading) else { return self.later_number(reading) };
        // `sr5 goblin 2 12`
        if matches!(row.numbers[..], [foe, score] if foe.is_small() && !score.is_small()) {
            return None;
        }
        let unread = parser.span_of(row.written.trim_end_matches(lex::is_digit).trim_end());
        let other = self.moved_first(&row, name, call);
        let other = other.map(|edits| parser.alternative(message!("purpose-take-other"), &edits));
        Some(Note::reading(unread, explain!("note-only-part-of-label"), other))
    }

    fn later_number(self, reading: &CallReading<'a>) -> Option<Note> {
        let (parser, first) = (self.parser, reading.first_in_label(self.parser.text)?);
        let later = lex::unmarked_item(&parser.text[first.start..parser.span_of(reading.rest).start]);
        let versus = word_starts(later).find(|rest| after_versus(rest).is_some());
        let later = versus.map_or(later, |versus| up_to(later, versus));
        let is_added = later.split_whitespace().any(|word| word == "+");
        let unread = (word_starts(later).take(MOST_WORDS))
            .filter(|rest| !reading.is_read(parser.span_of(rest).start))
            .filter_map(Unsigned::starting)
            .find(|number| (is_added || !number.is_small()) && number.may_be_score());
        let has_bonus = !self.starts_with_score()
            && later.split_whitespace().skip(1).any(|word| pieces::signed_alone(word).is_ok());
        let is_bare = self.words(later).is_empty();
        let taken =
            Unsigned::starting(later).filter(|taken| is_bare && (taken.is_small() || !taken.may_be_score()));
        if let Some(taken) = taken.filter(|_| !is_added && (has_bonus || unread.is_some())) {
            // Joined to its name, the number stays in the label.
            let word = parser.text[..first.start].split_whitespace().next_back()?;
            let written = parser.span_of(word).to(parser.span_of(taken.digits));
            let joined = format!("{word}{}", taken.digits);
            let other = Alternative::new(message!("purpose-keep-as-label"), written, joined);
            return Some(Note::reading(written, explain!("note-read-as-rule"), [other]));
        }
        unread.map(|number| {
            Note::reading(parser.span_of(number.digits), explain!("note-only-part-of-label"), [])
        })
    }
}
