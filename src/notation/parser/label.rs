//! Labels, and the checks that keep notation from silently becoming one.

use nom::Parser as _;
use nom::branch::alt;
use nom::bytes::complete::{take_till, take_while};
use nom::character::complete::satisfy;
use nom::combinator::{recognize, value};

use super::spelling::{Suffix, spelling};
use super::{Parsed, Parser, describe, lex, sweep};
use crate::notation::ast::Expr;
use crate::notation::{Edit, Error, Note, Offer, Span};
use crate::wording::{Message, message};

/// Past this many words, an item or a label is prose. No question has more before its subject.
pub(super) const MOST_WORDS: usize = 12;
/// Up to this, a number beside a name more likely counts or numbers such things than gives a pool or a rule.
pub const MOST_NUMBERED: i64 = 4;

impl<'a> Parser<'a> {
    /// `has_opening` says that the item had words before its dice too.
    pub(super) fn label(&mut self, expr: &Expr, has_opening: bool) -> Parsed<Option<String>> {
        let ahead = self.ahead();
        let spaced = ahead.len() < self.rest.len();
        if !(spaced && ahead.starts_with(|c: char| c.is_alphabetic() || lex::is_emoji(c))) {
            return Ok(self.marked_label());
        }
        let whole = lex::item_text(ahead);
        // A `!` that ends a word is punctuation, even where one after a space would be a mark.
        let mark = whole.char_indices().find(|&(index, c)| {
            self.marks_label(c) && (lex::fold(c) == '#' || whole[..index].ends_with(char::is_whitespace))
        });
        let unmarked = &whole[..mark.map_or(whole.len(), |(index, _)| index)];
        let condition = word_starts(unmarked).find(|text| {
            lex::keyword("given")(text)
                .is_ok_and(|(rest, ())| rest.trim().is_empty() || self.starts_value(rest))
        });
        let label =
            condition.map_or(whole, |condition| &unmarked[..unmarked.len() - condition.len()]).trim_end();
        let words = label[..label.len().min(unmarked.len())].trim_end();
        self.check_no_argument(words, expr)?;
        self.words_in_label(words, expr, has_opening)?;
        self.check_label(words)?;
        if label.is_empty() {
            return Ok(None);
        }
        self.note_macro_in_label(label);
        let before = self.text[..self.position()].char_indices().next_back();
        if let Some((start, _)) = before.filter(|(_, c)| self.marks_label(*c))
            && self.pool_end == Some(self.position())
            && !self.text[..start].ends_with(|c| self.marks_label(c))
        {
            self.notes.push(Note::NotComment { mark: self.since(start), label: self.span_of(label) });
        }
        self.rest = &ahead[label.len()..];
        Ok(Some(label.to_owned()))
    }

    /// A label after `#`, which may hold anything.
    pub(super) fn marked_label(&mut self) -> Option<String> {
        let mark = self.ahead().chars().next().filter(|c| self.marks_label(*c))?;
        let (_, mut label) = self.take((satisfy(|c| c == mark), take_till(lex::ends_item)))?;
        let start = self.span_of(label).start;
        while let Ok((after, ())) = lex::symbol(";")(self.rest)
            && !self.starts_statement(after)
        {
            self.touching((lex::symbol(";"), take_till(lex::ends_item)));
            label = &self.text[start..self.position()];
        }
        let is_condition = |text: &&'a str| {
            lex::keyword("given")(text).is_ok_and(|(rest, ())| {
                word_starts(rest).any(|text| lex::word(text).is_ok_and(|(_, word)| self.is_bound(word)))
            })
        };
        if let Some(condition) = word_starts(label).find(is_condition) {
            self.notes.push(Note::GivenInLabel(self.span_of(condition.trim_end())));
        }
        Some(label.trim().to_owned()).filter(|label| !label.is_empty())
    }

    /// Whether what follows a `;` is notation, or nothing, and so no more of a label.
    fn starts_statement(&self, text: &'a str) -> bool {
        let text = lex::after_spaces(text);
        let statement = lex::item_text(text);
        let is_name =
            |(_, word): (&str, &str)| lex::folded(word) == "let" || self.callee(&lex::folded(word)).is_some();
        !self.is_unknown_word(text) && !text.starts_with(lex::is_emoji)
            || lex::word(text).is_ok_and(is_name)
            || self.starts_item(text)
            || self.is_maiden_roll(text)
            || word_starts(statement).any(|word| self.starts_dice(word))
    }

    /// The line with a `#` where the parser stands, which makes the rest of the item a label.
    fn marking(&self) -> Offer {
        let label = self.ahead();
        let label = lex::item_text(label).trim_end();
        self.offer(self.span_of(label), format!("# {label}"))
    }

    pub(super) fn check_label(&self, label: &'a str) -> Parsed<()> {
        let fault = |piece: &str, message: Message, fix: Message| {
            Error::new(message)
                .at(self.span_of(piece))
                .with_hint(fix.followed_by(message!("syntax-mark-label")))
        };
        let marked = |error: Error| Err(error.with_fixes([self.marking()]));
        let token = |text: &'a str| &text[..text.find(char::is_whitespace).unwrap_or(text.len())];
        for text in word_starts(label) {
            let piece = token(text);
            if sweep::opening(text).is_ok() {
                let fix = message!("syntax-sweep-form");
                return marked(fault(text, message!("syntax-unread-sweep"), fix));
            }
            if self.starts_dice(text) {
                let fix = message!("syntax-dice-in-label-hint", piece);
                let words = label[..label.len() - text.len()].trim_end();
                let from = Span::new(self.span_of(words).end, self.span_of(piece).end);
                let added = [Edit::insert(self.position(), format!(" + {piece}")), Edit::new(from, "")];
                let apart = Edit::new(
                    Span::new(self.position(), from.end),
                    format!("; {words} {piece}").replace(";  ", "; "),
                );
                let error = fault(piece, message!("syntax-dice-in-label", piece), fix);
                return marked(error.with_fixes([self.offer_of(&added), self.offer_of(&[apart])]));
            }
        }
        if let Some(piece) = self.lost_arithmetic(label) {
            let fix = message!("syntax-label-last");
            return marked(fault(piece, message!("syntax-lost-in-label", piece), fix));
        }
        if let Ok((rest, spelt)) = spelling(self.dialect, label)
            && (matches!(lex::first(rest), Some('0'..='9' | '(' | '{'))
                || (rest.starts_with(char::is_whitespace) && self.is_bound(rest.trim()))
                || (matches!(spelt, Suffix::Select(_)) && rest.is_empty() && label.len() > 1))
        {
            let piece = token(label);
            let fix = message!("syntax-modifier-in-label-hint");
            return marked(fault(piece, message!("syntax-modifier-in-label", piece), fix));
        }
        Ok(())
    }

    /// An operator, a comparison, `vs` or `dc` in a label, with the number that follows it.
    fn lost_arithmetic(&self, label: &'a str) -> Option<&'a str> {
        let number = |text: &'a str| {
            let lead =
                take_while(|c: char| c.is_whitespace() || matches!(lex::fold(c), '(' | ':' | '-' | '.'));
            value((), (lead, lex::digits)).parse(text)
        };
        let in_words = word_starts(label).find_map(|text| {
            recognize((alt(["vs", "dc", "ac", "tn"].map(lex::keyword)), number)).parse(text).ok()
        });
        let in_set = || {
            word_starts(label).find_map(|text| {
                let range = value((), (lex::signed_digits, lex::spaces, lex::through));
                recognize((lex::keyword("in"), lex::spaces, alt((range, lex::symbol("{"))))).parse(text).ok()
            })
        };
        let in_signs = || {
            label.char_indices().find_map(|(index, _)| {
                let operator = satisfy(|c| matches!(lex::fold(c), '+' | '-' | '*' | '/' | '%'));
                let sign = alt((value((), operator), value((), lex::sign)));
                let name = nom::combinator::verify((lex::spaces, lex::word), |(_, word): &(&str, &str)| {
                    self.is_bound(word)
                });
                recognize((sign, alt((number, value((), name))))).parse(&label[index..]).ok()
            })
        };
        in_words.or_else(in_set).or_else(in_signs).map(|(_, piece)| piece)
    }

    /// The error for unexpected text after a finished statement.
    pub(super) fn unexpected(&self) -> Error {
        let piece = self.next_piece();
        let error =
            Error::new(message!("syntax-unexpected", found = describe(piece))).at(self.span_of(piece));
        if let Some((span, dice)) = self.mistyped_dice(self.span_of(piece)) {
            let hint = message!("error-did-you-mean", name = &dice);
            return error.with_hint(hint).with_fixes([self.offer(span, dice)]);
        }
        let hint = match lex::first(piece) {
            Some(')' | '}' | ']') => message!("syntax-unopened-bracket"),
            Some('[') => message!("syntax-unclosed-tag"),
            Some(',') => message!("syntax-unexpected-comma"),
            Some('!') => message!("syntax-unexpected-bang"),
            _ if spelling(self.dialect, piece)
                .is_ok_and(|(rest, _)| rest.is_empty() || lex::digits(rest).is_ok()) =>
            {
                message!("syntax-unexpected-modifier")
            }
            Some('0'..='9' | '(' | '{') => {
                message!("syntax-unexpected-value")
            }
            _ => message!("syntax-remove-it").followed_by(message!("syntax-mark-label")),
        };
        let joined = |joint: &str| {
            self.offer_of(&[Edit::new(
                Span::new(self.position(), self.span_of(piece).end),
                format!("{joint}{piece}"),
            )])
        };
        let fixes = match lex::first(piece) {
            Some(')' | '}' | ']') => vec![self.offer_of(&[Edit::new(self.span_of(piece), "")])],
            Some(',') => Vec::from_iter(self.without_comma(self.span_of(piece))),
            Some('0'..='9') if lex::evident_dice(piece).is_ok() => {
                let is_number = self.text[self.opening..self.position()].chars().all(lex::is_digit);
                if is_number { vec![joined("x "), joined(" + ")] } else { vec![joined(" + "), joined("; ")] }
            }
            Some('0'..='9') if piece.chars().all(lex::is_digit) => ["+", " >= ", " <= "].map(joined).into(),
            _ => Vec::new(),
        };
        error.with_hint(hint).with_fixes(fixes.into_iter().chain([self.marking()]))
    }

    /// The fix for a comma inside a number: `1,000` or `1,5`.
    fn without_comma(&self, comma: Span) -> Option<Offer> {
        let (rest, digits) = lex::digits(&self.text[comma.end..]).ok()?;
        let whole = self.text[..comma.start].trim_end_matches(lex::is_digit);
        let is_inside = whole.len() < comma.start && !rest.starts_with(char::is_alphabetic);
        let is_thousands = digits.len() == 3 && !self.text[whole.len()..].starts_with('0');
        is_inside.then(|| self.offer_of(&[Edit::new(comma, if is_thousands { "" } else { "." })]))
    }
}

/// The rest of `text` from the start of each word in it.
pub(super) fn word_starts(text: &str) -> impl Iterator<Item = &str> {
    let mut inside = false;
    text.char_indices().filter_map(move |(index, character)| {
        let was_inside = std::mem::replace(&mut inside, lex::is_word_character(character));
        (inside && !was_inside).then(|| &text[index..])
    })
}
