//! Notation that is not a line: a game's `let`s, expressions over them, and names given from outside.

use nom::bytes::complete::take_while;

use super::{Binding, Mode, Parsed, Parser, lex};
use crate::notation::ast::{Definition, Expr};
use crate::notation::vocabulary::NoGlobals;
use crate::notation::{Error, Function, limits};
use crate::wording::{Message, message};

/// The names that a game's parameters and script have bound so far.
pub struct Script(Vec<(String, Binding)>);

impl Script {
    pub fn new<'n>(parameters: impl Iterator<Item = &'n str>) -> Self {
        Self(parameters.map(|name| (name.to_owned(), Binding::Value)).collect())
    }

    /// Reads `let`s and comments, and keeps their names.
    pub fn definitions(&mut self, text: &str) -> Parsed<Vec<Definition>> {
        let text = without_comments(text);
        let mut parser = self.parser(&text);
        let mut definitions = Vec::new();
        loop {
            parser.touching(take_while(|c| lex::ends_item(c) || c.is_whitespace()));

            if parser.rest.is_empty() {
                self.0 = parser.names;
                return Ok(definitions);
            } else if parser.takes_let() {
                definitions.push(parser.within_line_limit(Parser::definition)?);
                if parser.ahead().starts_with(|c| !lex::ends_item(c)) {
                    return Err(parser.unexpected());
                }
            } else {
                let hint = message!("syntax-script-form");
                return Err(parser.expected(Message::code("let"), hint));
            }
        }
    }

    pub fn expression(&self, text: &str) -> Parsed<Expr> {
        let mut parser = self.parser(text);
        let expr = parser.within_line_limit(|parser| parser.within(Mode::Enclosed, Parser::side))?;
        if parser.rest.trim().is_empty() { Ok(expr) } else { Err(parser.unexpected()) }
    }

    pub fn has_value(&self, name: &str) -> bool {
        self.parser("").binding(name) == Some(Binding::Value)
    }

    fn parser<'a>(&self, text: &'a str) -> Parser<'a> {
        Parser { names: self.0.clone(), ..Parser::new(text, None, &NoGlobals) }
    }
}

impl Parser<'_> {
    /// Lets a rule see at most a line's length of text, which bounds the depth of its tree.
    fn within_line_limit<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let start = self.position();
        let Some((cut, _)) = self.rest.char_indices().nth(limits::LINE_CHARACTERS) else { return rule(self) };
        self.rest = &self.rest[..cut];
        let outcome = rule(self);
        if self.rest.trim().is_empty() {
            return Err(Error::limit(message!("syntax-let-too-long"))
                .at(self.since(start))
                .with_hint(message!("syntax-let-too-long-hint")));
        }
        self.rest = &self.text[self.position()..];
        outcome
    }
}

/// Spaces in place of each comment, byte for byte, so that one can stand inside brackets and spans stay true.
fn without_comments(text: &str) -> String {
    let (mut blanked, mut closing, mut in_comment) = (String::new(), None, false);
    for character in text.chars() {
        match (closing, lex::fold(character)) {
            _ if lex::is_line_break(character) => (closing, in_comment) = (None, false),
            (None, '#') => in_comment = true,
            (None, '"') => closing = Some('"'),
            (None, '[') => closing = Some(']'),
            (Some(awaited), found) if awaited == found => closing = None,
            _ => {}
        }
        if in_comment {
            blanked.extend(std::iter::repeat_n(' ', character.len_utf8()));
        } else {
            blanked.push(character);
        }
    }
    blanked
}

/// The lower-case form of a name for a parameter or a result.
pub fn local_name(text: &str) -> Parsed<String> {
    let mut parser = Parser::new(text, None, &NoGlobals);
    if !lex::word(text).is_ok_and(|(rest, _)| rest.is_empty()) {
        return Err(
            Error::new(message!("syntax-not-a-name", text)).with_hint(message!("syntax-not-a-name-hint"))
        );
    }
    parser.new_name()
}

/// The same for a game or a macro, which must not hide any of the notation either.
pub fn global_name(text: &str) -> Parsed<String> {
    let name = local_name(text)?;
    let is_taken = ["dc", "ac", "tn", "advantage", "disadv", "disadvantage", "d"].contains(&name.as_str());
    if is_taken || Function::named(&name).is_some_and(Function::is_reserved) {
        return Err(Error::new(message!("syntax-reserved-name", word = text))
            .with_hint(message!("syntax-reserved-name-hint", name)));
    }
    Ok(name)
}
