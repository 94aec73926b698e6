//! Parses a line again after each rewrite, and the ways in which a rule asks for one or offers another reading.

use super::{Binding, Parsed, Parser, Yielding, entries};
use crate::notation::ast::Line;
use crate::notation::translation::edited;
use crate::notation::{
    Alternative, Dialect, Edit, Error, Offer, Rewrite, Span, Translation, Vocabulary, limits,
};
use crate::wording::{Message, message};

/// A line that has no reading with some game's name as a label is read again with that name as the game's.
pub(super) fn parse_with(
    typed: &str,
    bound: &[&str],
    dialect: Option<Dialect>,
    vocabulary: &dyn Vocabulary,
) -> Parsed<Line> {
    let spent = match rewritten(typed, bound, dialect, vocabulary, Yielding::Labels) {
        Err(error) if !error.is_limit() && Parser::new(typed, dialect, vocabulary).has_yielding_name() => {
            typed.len() + error.parsed_bytes()
        }
        outcome => return outcome,
    };
    match rewritten(typed, bound, dialect, vocabulary, Yielding::GamesInLine) {
        Ok(line) => Ok(Line { parsed_bytes: line.parsed_bytes + spent, ..line }),
        Err(error) => Err(error.after_parsing(spent)),
    }
}

fn rewritten(
    typed: &str,
    bound: &[&str],
    dialect: Option<Dialect>,
    vocabulary: &dyn Vocabulary,
    yielding: Yielding,
) -> Parsed<Line> {
    if let Some(excess) = excess(typed) {
        return Err(Error::limit(message!("syntax-too-long"))
            .at(Span::new(excess, typed.len()))
            .with_hint(message!("syntax-too-long-hint")));
    }
    let joins = entries::joins(typed, vocabulary);
    // A `_` in place of one space moves nothing, so it needs no translation and no second parse.
    let is_in_place = joins.iter().all(|join| join.span.end - join.span.start == join.text.len());
    let joined = (is_in_place && !joins.is_empty()).then(|| edited(typed, &joins));
    let typed = joined.as_deref().unwrap_or(typed);
    let parse = |text: &str| {
        let mut parser = Parser { yielding, ..Parser::new(text, dialect, vocabulary) };
        bound.iter().for_each(|name| parser.bind(name, Binding::Value));
        parser.find_sheets();
        if let Some(rewrite) = parser.spoken_cards() {
            return parser.rewrite(rewrite);
        }
        parser.line().map_err(|error| error.after_parsing(parser.work()))
    };
    let first = match is_in_place {
        true => parse(typed),
        false => Parser::new(typed, dialect, vocabulary).rewrite(Rewrite::of(joins)),
    };
    let mut error = match first {
        Err(error) if error.rewrite().is_some() => error,
        Err(error) => {
            let mut parser = Parser { yielding, ..Parser::new(typed, dialect, vocabulary) };
            parser.find_yielding_calls();
            let Some(rewrite) = parser.sentence() else { return Err(error) };
            error.with_rewrite(rewrite)
        }
        line => return line,
    };
    let (mut text, mut translation, mut parsed_bytes) =
        (typed.to_owned(), Translation::of(typed), typed.len());
    while let Some(rewrite) = error.rewrite() {
        translation.record(rewrite, rewrite.notes.iter().map(|note| note.explain(&text, dialect)));
        text = edited(&text, &rewrite.edits);
        parsed_bytes += text.len().max(limits::LEAST_REWRITE_BYTES) + error.parsed_bytes();
        if excess(&text).is_some() || parsed_bytes > limits::REWRITE_BYTES {
            return Err(Error::limit(message!("syntax-too-many-words"))
                .with_hint(message!("syntax-too-many-words-hint"))
                .after_parsing(parsed_bytes));
        }
        error = match parse(&text) {
            Ok(line) => {
                let parsed_bytes = parsed_bytes + line.parsed_bytes;
                return Ok(Line { translation: Some(Box::new(translation)), parsed_bytes, ..line });
            }
            Err(error) => error,
        };
    }
    Err(translation.traced(error).after_parsing(parsed_bytes))
}

/// Where a line goes past its limit.
pub(super) fn excess(text: &str) -> Option<usize> {
    let is_long = text.len() > limits::LINE_CHARACTERS;
    is_long.then(|| text.char_indices().nth(limits::LINE_CHARACTERS)).flatten().map(|(at, _)| at)
}

impl Parser<'_> {
    /// Stops the parser, to start again with `notation` in place of the span.
    pub(super) fn respell<T>(&self, span: Span, notation: impl Into<String>) -> Parsed<T> {
        self.rewrite(Rewrite::of([Edit::new(span, notation)]))
    }

    /// Stops the parser, to start again after the edits. Their result must not match the same rule again. The
    /// error's message is shown only for a game's script, which is never rewritten.
    pub(super) fn rewrite<T>(&self, rewrite: Rewrite) -> Parsed<T> {
        let place = rewrite.edits.last().map_or(self.since(self.position()), |edit| edit.span);
        Err(Error::new(message!("syntax-only-notation")).at(place).with_rewrite(rewrite))
    }

    /// The edits as one change, spelt from the start of the item so that it can be read by itself.
    pub(super) fn alternative(&self, purpose: Message, edits: &[Edit]) -> Alternative {
        let (span, spelling) = self.as_one_change(edits);
        Alternative::new(purpose, span, spelling)
    }

    pub(super) fn offer_of(&self, edits: &[Edit]) -> Offer {
        let (span, spelling) = self.as_one_change(edits);
        self.offer(span, spelling)
    }

    fn as_one_change(&self, edits: &[Edit]) -> (Span, String) {
        let start = edits.iter().map(|edit| edit.span.start).fold(self.opening, usize::min);
        let end = edits.iter().map(|edit| edit.span.end).fold(start, usize::max);
        let line = edited(self.text, edits);
        let spelling = line.get(start..line.len().saturating_sub(self.text.len() - end)).unwrap_or_default();
        (Span::new(start, end), spelling.to_owned())
    }

    /// The line with `notation` in place of the span, as a fix for an error.
    pub(super) fn offer(&self, span: Span, notation: impl Into<String>) -> Offer {
        Offer::new(self.text, span, notation)
    }
}
