//! Which words are names. The parser must know, since `vs goblin` is a label and `vs armour` may not be.

use nom::Parser as _;
use nom::branch::alt;

use super::words::USUAL_SIDES;
use super::{Parsed, Parser, lex};
use crate::notation::{Edit, Error, ErrorKind, Function, Span, nearest};
use crate::wording::message;

const RESERVED: [&str; 20] = [
    "let", "if", "then", "else", "loop", "until", "do", "and", "or", "not", "in", "vs", "given", "for",
    "true", "false", "adv", "dis", "with", "df",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Binding {
    Value,
    Function,
    /// A character, which only comes before one of its entries.
    Sheet,
}

pub fn is_reserved(name: &str) -> bool {
    RESERVED.contains(&name)
}

/// Such as `d6` and `Nd6`.
pub fn looks_like_dice(word: &str) -> bool {
    let after_count = lex::count_letter(word).map_or(word, |(rest, _)| rest);
    lex::symbol("d")(after_count).is_ok_and(|(rest, ())| lex::digits(rest).is_ok())
}

impl<'a> Parser<'a> {
    pub(super) fn bind(&mut self, name: &str, binding: Binding) {
        self.names.push((name.to_owned(), binding));
    }

    pub(super) fn binding(&self, name: &str) -> Option<Binding> {
        self.names.iter().rev().find(|(bound, _)| bound == name).map(|(_, binding)| *binding)
    }

    /// Runs a rule, then forgets the names that it bound.
    pub(super) fn scoped<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let outer = self.names.len();
        let outcome = rule(self);
        self.names.truncate(outer);
        outcome
    }

    /// A word that is about to become a name.
    pub(super) fn new_name(&mut self) -> Parsed<String> {
        let Some(word) = self.take(lex::word) else {
            return Err(self.expected(message!("syntax-wanted-name"), message!("syntax-name-form")));
        };
        let name = lex::folded(word);

        if is_reserved(&name) || looks_like_dice(word) {
            return Err(Error::new(message!("syntax-reserved-name", word))
                .at(self.span_of(word))
                .with_hint(message!("syntax-reserved-name-hint", name)));
        }
        Ok(name)
    }

    /// Fails if `name` is among `earlier`.
    pub(super) fn distinct<'n>(
        &self,
        name: &str,
        mut earlier: impl Iterator<Item = &'n String>,
    ) -> Parsed<()> {
        if earlier.any(|other| other == name) {
            let before = self.text[..self.position()].trim_end_matches(lex::is_word_character);
            return Err(Error::new(message!("syntax-repeated-name", name))
                .at(self.since(before.len()))
                .with_hint(message!("syntax-repeated-name-hint")));
        }
        Ok(())
    }

    pub(super) fn unknown_name(&self, name: String, span: Span) -> Error {
        if self.defining.as_ref() == Some(&name) {
            return Error::new(message!("syntax-calls-itself", name))
                .at(span)
                .with_hint(message!("syntax-calls-itself-hint"));
        }
        // `draw +5` is a check without its die, like any other word.
        let is_check = |function: &Function| function.is_also_prose() && self.starts_check(span);
        if let Some(function) = Function::named(&name).filter(|function| !is_check(function)) {
            return Error::of_kind(
                ErrorKind::UnknownName(name.clone()),
                message!("syntax-needs-brackets", name),
            )
            .at(span)
            .with_hint(function.form());
        }
        if let Some(error) = self.spaced_sheet(&name, span.start) {
            return error;
        }
        let known =
            self.names.iter().map(|(bound, _)| bound.as_str()).chain(Function::names().map(|f| f as &str));
        // A typo rarely changes the first letter, or a digit.
        let is_typo = |near: &&str| {
            let digits = |word: &str| word.matches(char::is_numeric).collect::<String>();
            near.chars().next() == name.chars().next()
                && (digits(near) == digits(&name) || (digits(&name).is_empty() && near.len() > name.len()))
        };
        let known = known.chain(self.vocabulary.names()).chain(self.vocabulary.yielding_names());
        let near = nearest(&name, known.filter(is_typo)).filter(|near| *near != name);
        let die = mistyped_die(&name);
        let near = near.or(die.as_deref());
        let mut fixes: Vec<_> = near.iter().map(|near| self.offer(span, *near)).collect();
        if name.chars().count() > 1 && die.is_none() && self.starts_check(span) {
            fixes.push(self.offer(span, format!("{}: 1d20", span.of(self.text))));
        }
        let before = self.text[..span.start].trim_end();
        if let Some(notation) = before.strip_suffix(['-', '–', '—']).filter(|_| before.len() < span.start)
        {
            fixes.push(self.offer_of(&[Edit::new(
                Span::new(notation.len(), span.end),
                format!("# {}", span.of(self.text)),
            )]));
        }
        let has_entry =
            self.text[span.end..].strip_prefix('.').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
        // The `a` of `a pair of dice` is no name that was left undefined.
        let is_phrase = span.start == self.opening
            && lex::word(lex::after_spaces(&self.text[span.end..])).is_ok_and(|(_, word)| word.len() > 3);
        let hint = match near {
            Some(near) => message!("error-did-you-mean", name = near),
            None if has_entry => message!("syntax-name-a-sheet"),
            None if is_phrase || (span.start == self.opening && name.chars().count() > 1) => {
                message!("syntax-say-dice")
            }
            None => message!("syntax-define-name", name = &name),
        };
        let message = message!("syntax-unknown-name", name = &name);
        Error::of_kind(ErrorKind::UnknownName(name), message).at(span).with_hint(hint).with_fixes(fixes)
    }

    /// `perception +5` is a check without its die.
    fn starts_check(&self, word: Span) -> bool {
        let mut bonus = (lex::spaces, alt((lex::symbol("+"), lex::symbol("-"))), lex::spaces, lex::digits);
        word.start == self.opening && bonus.parse(&self.text[word.end..]).is_ok()
    }

    /// Whether `text` starts with dice, counting `Nd6` only where `N` is bound.
    pub(super) fn starts_dice(&self, text: &str) -> bool {
        lex::evident_dice(text).is_ok()
            || lex::count_letter(text).is_ok_and(|(_, letter)| self.is_bound(letter))
    }

    /// Whether `text` reads as the start of a value, and not as more words of a label.
    pub(super) fn starts_value(&self, text: &'a str) -> bool {
        let mut text = lex::after_spaces(text);
        while let Ok((rest, ())) = lex::symbol("-")(text).or_else(|_| lex::keyword("not")(text)) {
            text = lex::after_spaces(rest);
        }
        let Ok((rest, word)) = lex::word(text) else {
            let opens = matches!(lex::first(text), Some('0'..='9' | '(' | '{' | '"'));
            return opens || lex::decimal(text).is_ok() || lex::symbol("[[")(text).is_ok();
        };
        let name = lex::folded(word);
        let opens_value = ["true", "false", "if", "loop", "adv", "dis", "advantage", "disadvantage"];
        self.starts_dice(text)
            || lex::count_letter(text).is_ok_and(|(die, _)| die.chars().nth(1).is_some_and(lex::is_digit))
            || self.binding(&name).is_some()
            || opens_value.contains(&name.as_str())
            || Function::named(&name).is_some_and(|function| self.starts_call(function, rest))
            || self.starts_global_call(&name, rest)
    }

    /// Whether `rest` makes a call of the function's name before it. `draw (sword)` and `groups(orcs)` are prose.
    pub(super) fn starts_call(&self, function: Function, rest: &'a str) -> bool {
        if !function.is_also_prose() {
            return lex::first(lex::after_spaces(rest)) == Some('(');
        }
        let Ok((inside, _)) = (lex::symbol("("), lex::spaces).parse(rest) else { return false };
        match function {
            Function::Each => (lex::word, lex::spaces, lex::keyword("in")).parse(inside).is_ok(),
            // Another function's name is not followed further, which keeps this from recursing.
            _ => {
                lex::word(inside).is_ok_and(|(_, word)| Function::named(&lex::folded(word)).is_some())
                    || self.starts_value(inside)
            }
        }
    }
}

/// `s20` as `d20`. A name such as `x1` is no die, so only the keys around `d` and the usual sides count.
fn mistyped_die(name: &str) -> Option<String> {
    let sides = name.strip_prefix(['s', 'f', 'e', 'r', 'c', 'x'])?;
    USUAL_SIDES.iter().any(|usual| usual.to_string() == sides).then(|| format!("d{sides}"))
}
