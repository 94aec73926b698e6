//! A number after a call's arguments that asks about its result: `sr5 12 3 hits`, `pbta 2 10+`.

use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::opt;

use super::draft::DraftCall;
use super::lex::up_to;
use super::reading::CallReading;
use super::steps::GameReader;
use crate::notation::lexicon::{Effect, Role};
use crate::notation::note::explain;
use crate::notation::parser::global_call::bare_number;
use crate::notation::parser::lex;
use crate::notation::parser::words::lex::{mark, open_plus, phrase};
use crate::notation::phrases::ENGLISH;
use crate::notation::{Alternative, Edit, Note, Phrase, Rewrite, Span};
use crate::wording::message;

/// Why a number is not simply the next argument.
pub enum Asked<'a> {
    /// It starts a question, which the shared words read once the call has its brackets.
    Question,
    /// It has an open `+`, and the next parameter is a number to reach, as in `v20 7 8+`.
    Threshold { input: usize, digits: &'a str, rest: &'a str },
}

impl<'a> GameReader<'_, 'a> {
    /// None unless `text` starts with a number that the words after it keep from being the next argument.
    pub fn asked(self, text: &'a str, draft: &DraftCall) -> Option<Asked<'a>> {
        let (after, digits) =
            bare_number(text).ok().filter(|_| text.starts_with(lex::is_digit) && draft.is_complete())?;
        let input = draft.by_position;
        let is_target = self.lexicon.with(Role::Target) == Some(input) && !draft.is_set(input);
        if let Ok((rest, ())) = open_plus(after) {
            let is_threshold = (is_target || self.is_spelt_with_plus(input))
                && !draft.is_set(input)
                && !self.starts_hits(rest);
            let asked = if is_threshold { Asked::Threshold { input, digits, rest } } else { Asked::Question };
            return (!self.parser.starts_value(rest) && mark("+")(rest).is_err()).then_some(asked);
        }
        let or_more = phrase(Phrase::OrMore)(after).ok().map(|(rest, ())| rest);
        let is_question = if self.starts_hits(or_more.unwrap_or(after)) {
            // In `v5 7 2 3 successes`, the game's target is that number of successes.
            !(is_target && self.lexicon.verdict.is_some())
        } else if or_more.is_some()
            || (phrase(Phrase::Needed)(after).is_ok() && phrase(Phrase::To)(after).is_err())
        {
            !is_target && !self.is_spelt_with_plus(input)
        } else {
            phrase(Phrase::OrLess)(after).is_ok()
        };
        is_question.then_some(Asked::Question)
    }

    /// `hits`, but not the verb of `hit the troll`.
    fn starts_hits(self, text: &'a str) -> bool {
        let Ok((rest, ())) = phrase(Phrase::Hits)(text) else { return false };
        let is_plural = ENGLISH.plural_endings.iter().any(|ending| up_to(text, rest).ends_with(&**ending));
        let mut more = (opt(mark(",")), alt([Phrase::Needed, Phrase::OrMore].map(phrase)));
        is_plural || !self.starts_label(rest) || more.parse(rest).is_ok()
    }

    /// Whether the game has a word such as `save N+` for the parameter.
    fn is_spelt_with_plus(self, input: usize) -> bool {
        self.lexicon.words.iter().any(|word| {
            matches!(&word.effect, Effect::Gives { arguments, .. } if arguments.iter().any(|giving| giving.input == Some(input)))
                && word.spellings.iter().any(|spelling| spelling.text().ends_with("N+"))
        })
    }

    /// Puts brackets on a call that such a number follows, since the notation would take it for an argument.
    pub fn before_asked(self, reading: &CallReading<'a>, name: &str, start: usize) -> Option<Rewrite> {
        let (parser, head) = (self.parser, &reading.head);
        let text = lex::after_spaces(mark(",")(head.rest).map_or(head.rest, |(rest, ())| rest));
        let asked = self.asked(text, &head.draft).filter(|_| head.phrases > 0)?;
        let mut rewrite = self.rewrite(reading, name, start);
        let Asked::Threshold { input, digits, rest } = asked else { return Some(rewrite) };
        let (written, parameter) = (parser.span_of(up_to(text, rest)), &self.lexicon.inputs[input].name);
        rewrite.edits.push(Edit::new(written, format!("{parameter} {digits}")));
        let compared = format!("{} >= {digits}", reading.draft.call(name));
        let other =
            Alternative::new(message!("purpose-compare-result"), Span::new(start, written.end), compared);
        let note =
            Note::reading(written, explain!("note-game-argument", number = digits, parameter), [other]);
        Some(rewrite.noting(self.lexicon.verdict.is_none().then_some(note)))
    }
}
