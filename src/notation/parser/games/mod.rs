//! A game's own words, each read by rewriting it as an argument of the call.
//!
//! `steps` finds the phrases at one place, `runs` chooses how they follow one another, and `reading` gathers them
//! from a call and its label. This file finds the calls that name a game, and `nicknames`, `named_last` and
//! `default_game` the rest. `asked` and `results` read what a line asks of its call. `opposed` reads the other
//! side of a `vs`, `named_numbers` and `named_opponent` the numbers after names in a label, and `yielding` says
//! where a name is only a label.

mod asked;
mod default_game;
mod draft;
mod labels;
mod lex;
mod named_last;
mod named_numbers;
mod named_opponent;
mod nicknames;
mod opposed;
mod reading;
mod results;
mod runs;
mod sheet_entries;
mod steps;
mod texts;
mod yielding;

use nom::Parser as _;
use nom::branch::alt;

use super::global_call::bare_number;
use super::words::lex::phrase;
use super::{Mode, Parsed, Parser, lex as notation};
use crate::notation::ast::{Argument, Expr, Kind};
use crate::notation::lexicon::{Lexicon, Role};
use crate::notation::note::explain;
use crate::notation::{Alternative, Error, Note, Phrase, Span};
use crate::wording::message;
use draft::{ArgChange, DraftCall};
use reading::{CallReading, Naming};
use runs::{PhraseRun, Position};
use steps::GameReader;
pub(super) use yielding::Yielding;

/// What one step of a reading costs, in bytes of plain notation.
const BYTES_FOR_A_STEP: usize = 40;
/// For one pass over a line. The longest line of ordinary calls takes a third of this.
const MOST_LINE_STEPS: usize = 1_500;

impl<'a> Parser<'a> {
    /// Parsing work beyond one pass over the text, games' words included.
    pub(super) fn work(&self) -> usize {
        self.extra_work + BYTES_FOR_A_STEP * self.game_steps.get()
    }

    /// Rules that only look ahead drop this error, so the end of the line checks again.
    pub(super) fn check_game_steps(&self) -> Parsed<()> {
        if self.game_steps.get() <= MOST_LINE_STEPS {
            return Ok(());
        }
        Err(Error::limit(message!("syntax-too-many-words")).with_hint(message!("syntax-too-many-words-hint")))
    }

    fn reader(&self, lexicon: &'a Lexicon) -> GameReader<'_, 'a> {
        GameReader { parser: self, lexicon }
    }

    /// The words in `text`, as they would be read straight after a game's name.
    fn read_words(
        &self,
        lexicon: &'a Lexicon,
        text: &'a str,
        naming: Naming,
    ) -> Parsed<Option<CallReading<'a>>> {
        let start = PhraseRun::start(text, DraftCall::new(lexicon), Position::AfterName);
        self.reader(lexicon).read(start, naming, self.mode == Mode::Item)
    }

    /// Whether a game's name, with `rest` after it, has all that it needs before any label.
    pub(super) fn has_game_words(&self, lexicon: &'a Lexicon, rest: &'a str) -> bool {
        let start = PhraseRun::start(rest, DraftCall::new(lexicon), Position::AfterName);
        matches!(self.reader(lexicon).read(start, Naming::Named, false), Ok(Some(_)))
    }

    /// Rewrites a call with no brackets, whose name began at `start`, if it has words.
    pub(super) fn game_words(&mut self, lexicon: &'a Lexicon, start: usize) -> Parsed<()> {
        let is_bare = |c: char| c.is_ascii_digit() || c == ' ';
        if notation::item_text(self.rest).chars().all(is_bare) {
            return Ok(());
        }
        let Some(reading) = self.read_words(lexicon, self.rest, Naming::Named)? else { return Ok(()) };
        let name = self.since(start).of(self.text);
        if reading.head.formula.is_some() {
            return self.formula_after(lexicon, &reading, name, start);
        }
        let note = self.keep_as_label(lexicon, &reading, name, start)?;
        if let Some(rewrite) = self.reader(lexicon).before_asked(&reading, name, start) {
            return self.rewrite(rewrite.noting(note));
        }
        self.rewrite_call(lexicon, &reading, name, start, note)?;
        if start == self.side_start { self.signed_after(lexicon, &reading, name, start) } else { Ok(()) }
    }

    /// The same for the words after a call's brackets.
    pub(super) fn game_words_after(&mut self, lexicon: &'a Lexicon, call: &Expr) -> Parsed<()> {
        let Kind::Call(name, arguments) = &call.kind else { return Ok(()) };
        let next = self.ahead();
        let may_follow = next.starts_with(|c: char| c.is_alphanumeric() || "[(<>".contains(c))
            || (self.mode != Mode::Enclosed && next.starts_with(','));
        if !may_follow {
            return Ok(());
        }
        let Some(draft) = self.drafted(lexicon, arguments) else { return Ok(()) };
        let may_have_label = !draft.has_yielding_argument();
        let start = PhraseRun::start(self.rest, draft, Position::AfterWords);
        let Some(reading) = self.reader(lexicon).read(start, Naming::Named, self.mode == Mode::Item)? else {
            return Ok(());
        };
        let start = call.span.start;
        let note = if may_have_label { self.keep_as_label(lexicon, &reading, name, start)? } else { None };
        self.rewrite_call(lexicon, &reading, name, start, note)
    }

    /// Whether a sign stands before this place, so that what follows a call there may be about the whole sum.
    pub(super) fn is_operand(&self, start: usize) -> bool {
        let before = self.text[..start].trim_end().chars().next_back().map(notation::fold);
        start != self.side_start
            && matches!(before, Some('+' | '-' | '*' | '/' | '%' | '^' | '<' | '>' | '='))
    }

    /// None if an argument has no parameter, which the resolver reports.
    fn drafted(&self, lexicon: &'a Lexicon, arguments: &[Argument]) -> Option<DraftCall<'a>> {
        let mut draft = DraftCall::new(lexicon);
        for Argument { name, value, .. } in arguments {
            let place = |name: &String| lexicon.inputs.iter().position(|input| input.name == *name);
            let input = name.as_ref().map_or(Some(None), |name| place(name).map(Some))?;
            draft.apply(&ArgChange::Set(input, value.span.of(self.text).to_owned()))?;
        }
        Some(draft)
    }

    /// Whether no released line can have this name as a call, so that its line can mean what its author does.
    fn is_new_name(&self, name: &str) -> bool {
        self.vocabulary.yields(&notation::folded(name))
    }

    /// `note` goes with the call's words, if it has any.
    fn rewrite_call(
        &mut self,
        lexicon: &'a Lexicon,
        reading: &CallReading<'a>,
        name: &str,
        start: usize,
        note: Option<Note>,
    ) -> Parsed<()> {
        if self.reader(lexicon).has_words(reading) || (reading.names_other_side() && self.is_new_name(name)) {
            return self.rewrite(self.with_opponent(lexicon, reading, name, start)?.noting(note));
        } else if reading.head.is_margin {
            let written = Span::new(start, self.span_of(reading.head.rest).start);
            let others =
                vec![Alternative::new(message!("purpose-give-to-game"), written, reading.draft.call(name))];
            self.notes.push(Note::unlikely(written, explain!("note-game-margin"), others));
            return Ok(());
        }
        self.opponent_of_plain_call(lexicon, reading, name)
    }

    /// In the notation, `coc 60/2` halves a level of success and not the skill.
    fn formula_after(
        &mut self,
        lexicon: &'a Lexicon,
        reading: &CallReading<'a>,
        name: &str,
        start: usize,
    ) -> Parsed<()> {
        let rewrite = self.reader(lexicon).rewrite(reading, name, start);
        if self.is_new_name(name) {
            return self.rewrite(rewrite);
        }
        let written = Span::new(start, self.span_of(reading.head.after_plain).start);
        let others = [self.alternative(message!("purpose-change-roll"), &rewrite.edits)];
        // Half of a pool's damage or hits may well be meant.
        let note: fn(_, _, [Alternative; 1]) -> Note =
            if lexicon.starts_with_skill() { Note::unlikely } else { Note::reading };
        self.notes.push(note(written, explain!("note-changes-result"), others));
        Ok(())
    }

    /// `sr5 12+2` and `pf2 9 -5` are notation, but hardly ever mean what the notation says.
    fn signed_after(
        &mut self,
        lexicon: &'a Lexicon,
        reading: &CallReading<'a>,
        name: &str,
        start: usize,
    ) -> Parsed<()> {
        let Some(signed) = reading.head.signed.filter(|_| reading.head.is_plain) else { return Ok(()) };
        let written = Span::new(start, self.span_of(reading.head.rest).start);
        let (call, before) = (reading.draft.call(name), &self.text[start..self.span_of(signed).start]);
        let is_argument = before.ends_with(char::is_whitespace) && !before.contains(':');
        let argument = bare_number(signed).ok().filter(|_| is_argument);
        let explanation = match (argument, lexicon.inputs.get(reading.draft.by_position)) {
            (None, _) if self.is_new_name(name) => return self.respell(written, call),
            (None, _) => explain!("note-changes-result"),
            (_, Some(input)) if input.role == Some(Role::Modifier) => return Ok(()),
            (Some((_, digits)), Some(input))
                if notation::folded(digits).parse().is_ok_and(|number| input.accepts(number)) =>
            {
                explain!("note-game-argument", number = digits, parameter = &input.name)
            }
            // As an argument it could only be refused.
            _ => return self.respell(written, call),
        };
        let others = vec![Alternative::new(message!("purpose-change-roll"), written, call)];
        self.notes.push(Note::unlikely(written, explanation, others));
        Ok(())
    }
}

/// What follows the `vs` or `against` that comes next.
fn after_versus(text: &str) -> Option<&str> {
    let versus = alt((phrase(Phrase::Against), notation::keyword("vs")));
    (notation::spaces, versus, notation::spaces).parse(text).ok().map(|(rest, _)| rest)
}
