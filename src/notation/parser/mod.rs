//! The parser's state, and the steps that every rule shares.
//!
//! Each rule decides by looking ahead and never tries an alternative after a nested failure, which keeps
//! parsing linear and lets the deepest error be the one reported.

mod advantage;
mod avrae;
mod call;
mod call_notes;
mod cards;
mod control;
mod counting;
mod dialects;
mod dice;
mod entries;
mod expression;
mod foundry;
mod fractions;
mod games;
mod global_call;
mod heading;
mod label;
mod lex;
mod line;
mod lookalikes;
mod maiden;
mod modifiers;
mod names;
mod predicate;
mod rewriting;
mod roll20;
mod script;
mod size;
mod spelling;
mod steps;
mod sweep;
mod tables;
mod term;
mod translating;
mod unquoted;
mod words;

use std::cell::Cell;

use nom::Offset;

use super::ast::{Expr, Kind, Line};
use super::{Comparison, Dialect, Error, Note, Span, Vocabulary, limits};
use crate::wording::{Message, message};
use advantage::Advantage;
#[cfg(feature = "bot")]
pub use cards::mentions_deck;
#[cfg(feature = "bot")]
pub use entries::{check_handle, handle};
use games::Yielding;
pub use heading::heading;
pub use lex::{has_quotes, is_word_character, starts_with_dice};
use names::Binding;
use rewriting::parse_with;
pub use script::{Script, global_name, local_name};
#[cfg(feature = "bot")]
pub use translating::in_english;
#[cfg(feature = "bot")]
pub use words::mentions;

type Parsed<T> = Result<T, Error>;

/// Parses a line. `free` is a name to take as bound although the line does not define it.
pub fn parse(
    text: &str,
    free: Option<&str>,
    dialect: Option<Dialect>,
    vocabulary: &dyn Vocabulary,
) -> Parsed<Line> {
    translating::parse(text, free.as_slice(), dialect, vocabulary, |text, vocabulary| {
        let parsed = parse_with(text, free.as_slice(), dialect, vocabulary);
        Parser::new(text, dialect, vocabulary).with_pointer(parsed)
    })
}

/// Parses the text of a macro, which is a line with no sweep.
pub fn parse_macro(
    text: &str,
    parameters: &[String],
    dialect: Option<Dialect>,
    vocabulary: &dyn Vocabulary,
) -> Parsed<Line> {
    let parameters: Vec<&str> = parameters.iter().map(String::as_str).collect();
    translating::parse(text, &parameters, dialect, vocabulary, |text, vocabulary| {
        let line = parse_with(text, &parameters, dialect, vocabulary)?;
        maiden::check_not_private(text, &line, dialect, vocabulary)?;
        let Some(axis) = line.sweep.first() else { return Ok(line) };
        Err(Error::new(message!("syntax-sweep-in-macro"))
            .at(axis.span)
            .with_hint(message!("syntax-sweep-in-macro-hint", name = &axis.name)))
    })
}

/// The comparison sign that `text` starts with.
pub(super) fn leading_sign(text: &str) -> &str {
    lex::sign(text).map_or("", |(rest, _)| &text[..text.offset(rest)])
}

/// What the sign that `text` starts with says, in no dialect.
pub(super) fn comparison(text: &str) -> Option<Comparison> {
    lex::sign(text).ok().map(|(_, comparison)| comparison)
}

/// What may follow an expression where the parser now stands.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    /// At the top of an item, where a word can start a label.
    Item,
    /// No label can follow, and a line break ends the expression.
    Statement,
    /// Inside brackets, where a line break is a space.
    Enclosed,
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    dialect: Option<Dialect>,
    vocabulary: &'a dyn Vocabulary,
    mode: Mode,
    depth: usize,
    /// Where the current item's first term starts: only there may a space follow a count.
    opening: usize,
    /// The item opens with a question, so its words are no label.
    is_asking: bool,
    is_repeated: bool,
    /// Parsing work beyond one pass over the text, as the bytes of plain notation that would cost as much.
    extra_work: usize,
    /// The steps spent on games' words, in every reading that was tried.
    game_steps: Cell<usize>,
    /// Where the latest dice or group ended, modifiers and all.
    pool_end: Option<usize>,
    /// Where the current side, bracket or argument starts: only there may a call leave out its brackets.
    side_start: usize,
    /// The game that the current statement called last.
    last_game: Option<String>,
    yielding: Yielding,
    names: Vec<(String, Binding)>,
    /// The words such as `ac` that come before a number in this line, and so are no entry of a sheet.
    target_words: Vec<&'static str>,
    /// The function whose body is being read.
    defining: Option<String>,
    /// Words for advantage that wait for the end of their bracket, argument or side.
    advantages: Vec<(Advantage, Span)>,
    notes: Vec<Note>,
    calls: Vec<String>,
    terms: usize,
    has_choices: bool,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, dialect: Option<Dialect>, vocabulary: &'a dyn Vocabulary) -> Self {
        Self {
            text,
            rest: text,
            dialect,
            vocabulary,
            mode: Mode::Statement,
            depth: 0,
            opening: 0,
            is_asking: false,
            is_repeated: false,
            extra_work: 0,
            game_steps: Cell::new(0),
            pool_end: None,
            side_start: 0,
            last_game: None,
            yielding: Yielding::Labels,
            names: Vec::new(),
            target_words: Vec::new(),
            defining: None,
            advantages: Vec::new(),
            notes: Vec::new(),
            calls: Vec::new(),
            terms: 0,
            has_choices: false,
        }
    }

    fn position(&self) -> usize {
        self.text.offset(self.rest)
    }

    fn span_of(&self, piece: &str) -> Span {
        let start = self.text.offset(piece);
        Span::new(start, start + piece.len())
    }

    fn since(&self, start: usize) -> Span {
        Span::new(start, self.position())
    }

    fn expr_since(&self, start: usize, kind: Kind) -> Expr {
        Expr::new(kind, self.since(start))
    }

    /// The rest of the line after any spaces. Spaces are only ever consumed along with the piece that
    /// follows them, so a rule can always tell whether that piece touches what came before.
    fn ahead(&self) -> &'a str {
        if self.mode == Mode::Enclosed { self.rest.trim_start() } else { lex::after_spaces(self.rest) }
    }

    fn skip_spaces(&mut self) -> usize {
        self.rest = self.ahead();
        self.position()
    }

    /// Takes a piece that touches what came before.
    fn touching<T>(&mut self, mut piece: impl nom::Parser<&'a str, Output = T, Error = ()>) -> Option<T> {
        let (rest, output) = piece.parse(self.rest).ok()?;
        self.rest = rest;
        Some(output)
    }

    /// Takes a piece after any spaces.
    fn take<T>(&mut self, mut piece: impl nom::Parser<&'a str, Output = T, Error = ()>) -> Option<T> {
        let (rest, output) = piece.parse(self.ahead()).ok()?;
        self.rest = rest;
        Some(output)
    }

    fn takes(&mut self, symbol: &'static str) -> bool {
        self.take(lex::symbol(symbol)).is_some()
    }

    fn takes_keyword(&mut self, keyword: &'static str) -> bool {
        self.take(lex::keyword(keyword)).is_some()
    }

    /// The next word or character, or the empty place at the end of the line.
    fn next_piece(&self) -> &'a str {
        let ahead = self.ahead();
        let word = ahead.find(|c| !lex::is_word_character(c)).unwrap_or(ahead.len());
        &ahead[..if word > 0 { word } else { ahead.chars().next().map_or(0, char::len_utf8) }]
    }

    /// `wanted` is a noun phrase, or a piece of notation.
    fn expected(&self, wanted: Message, hint: Message) -> Error {
        let piece = self.next_piece();
        let message = match piece.chars().next() {
            Some(character) if !lex::ends_item(character) => {
                message!("syntax-expected", wanted, found = describe(piece))
            }
            _ => message!("syntax-stops-early", wanted),
        };
        Error::new(message).at(self.span_of(piece)).with_hint(hint)
    }

    fn close(&mut self, bracket: &'static str) -> Parsed<()> {
        if self.takes(bracket) {
            return Ok(());
        }
        Err(self.expected(Message::code(bracket), message!("syntax-close-bracket", bracket)))
    }

    fn whole_number(&self, digits: &str) -> Parsed<Expr> {
        let span = self.span_of(digits);
        let number = lex::folded(digits).parse().map_err(|_| too_large(span))?;
        Ok(Expr::new(Kind::Number(number), span))
    }

    /// Runs a rule one level deeper.
    fn nested<T>(&mut self, mode: Mode, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == limits::NESTING {
            return Err(Error::limit(message!("syntax-too-deep"))
                .at(self.span_of(self.next_piece()))
                .with_hint(message!("syntax-too-deep-hint")));
        }
        self.depth += 1;
        let outcome = self.within(mode, rule);
        self.depth -= 1;
        outcome
    }

    fn within<T>(&mut self, mode: Mode, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let outer = std::mem::replace(&mut self.mode, mode);
        let outcome = rule(self);
        self.mode = outer;
        outcome
    }

    /// Entries split by commas, up to the closing bracket.
    fn list<T>(
        &mut self,
        closing: &'static str,
        mut entry: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        self.nested(Mode::Enclosed, |parser| {
            let mut entries = Vec::new();
            if parser.takes(closing) {
                return Ok(entries);
            }
            loop {
                entries.push(entry(parser)?);
                if !parser.takes(",") {
                    parser.close(closing)?;
                    return Ok(entries);
                }
            }
        })
    }
}

fn too_large(span: Span) -> Error {
    Error::limit(message!("syntax-number-too-large"))
        .at(span)
        .with_hint(message!("syntax-number-too-large-hint"))
}

/// Names a piece of the line, by its code point where printing it would show nothing or break the quoting.
fn describe(piece: &str) -> Message {
    match piece.chars().next() {
        Some('`') => message!("syntax-found-backtick"),
        Some(c) if !c.is_ascii_graphic() && c.escape_debug().len() > 1 => {
            message!("syntax-found-invisible", code = format!("{:04X}", c as u32))
        }
        _ => Message::code(piece),
    }
}
