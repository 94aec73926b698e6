//! What comes before an item's dice: a question, a label, or words that are passed over.
//!
//! The dice are read first, with any words of their own, and only then is the opening rewritten around them.

use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::{opt, recognize, value, verify};
use nom::sequence::{preceded, terminated};

use super::dice::USUAL_SIDES;
use super::lex::{self as words, mark, mentions, number, phrase};
use super::question::{Ask, WordQuestion, question};
use super::steps::{WordStep, step};
use crate::notation::ast::{Expr, Kind, Operator};
use crate::notation::note::explain;
use crate::notation::parser::advantage::Advantage;
use crate::notation::parser::label::{MOST_WORDS, word_starts};
use crate::notation::parser::{Parsed, Parser, lex, names};
use crate::notation::{Edit, Error, Note, Phrase, Rewrite, Span};
use crate::wording::message;

pub struct Opening {
    /// All that stands before the dice.
    span: Span,
    kind: OpeningKind,
}

pub(super) enum OpeningKind {
    /// It only asks, and what it asks comes after the dice, if anywhere.
    Asking,
    Question(WordQuestion, Span),
    /// `a glitch on sr5 12`
    Result(String),
    /// Words that belong after the dice, such as `drop lowest` or `advantage`.
    Words(Span),
    Label(Span),
}

impl<'a> Parser<'a> {
    /// Passes over the opening of an item, if it has one.
    pub(in super::super) fn opening_words(&mut self) -> Parsed<Option<Opening>> {
        let (start, text) = (self.skip_spaces(), self.rest);
        let is_name = lex::word(text).is_ok_and(|(rest, word)| {
            self.is_global_or_bound(word) || lex::first(rest) == Some('(') || names::looks_like_dice(word)
        });
        if is_name || lex::evident_dice(text).is_ok() {
            return Ok(None);
        }
        let Some((kind, dice)) = self.find_opening(text)? else { return Ok(None) };
        self.rest = lex::after_spaces(dice);
        self.is_asking |= matches!(kind, OpeningKind::Question(..));
        Ok(Some(Opening { span: self.since(start), kind }))
    }

    fn find_opening(&mut self, whole: &'a str) -> Parsed<Option<(OpeningKind, &'a str)>> {
        let mut text = whole;
        for _ in 0..MOST_WORDS {
            self.result_in_words(text)?;
            if let Some(found) = self.question_at(text)? {
                return Ok(Some(found));
            }
            if text.len() < whole.len()
                && (self.starts_subject(text)
                    || self.starts_item(text) && !self.is_unknown_word(lex::after_spaces(text)))
            {
                return match self.is_asking {
                    true => Ok(Some((OpeningKind::Asking, text))),
                    false => self.respell(self.between(whole, lex::after_spaces(text)), ""),
                };
            }
            self.result_of_pool(text)?;
            if let Some(found) = self.words_first(text).or_else(|| self.result_first(text)) {
                return Ok(Some(found));
            }
            let is_asking = self.is_asking;
            let only_when_asking = |input| {
                if is_asking {
                    alt([Phrase::Total, Phrase::Using].map(phrase)).parse(input)
                } else {
                    Err(nom::Err::Error(()))
                }
            };
            let passed = alt((phrase(Phrase::Opening), phrase(Phrase::Article), only_when_asking));
            let Ok((rest, asks)) =
                alt((value(true, phrase(Phrase::Asking)), value(false, passed))).parse(text)
            else {
                break;
            };
            (text, self.is_asking) = (rest, is_asking || asks);
        }
        let label = self.label_first(whole);
        let is_question = |label: &Span| {
            let label = label.of(self.text);
            let has_numbers =
                word_starts(label).any(|word| number(word).is_ok() || words::plural(word).is_ok());
            let leads_on = word_starts(label)
                .any(|word| phrase(Phrase::Using)(word).is_ok_and(|(rest, ())| rest.is_empty()));
            leads_on && (has_numbers || mentions(label, Phrase::RuleLike))
        };
        // `chance encounter d20` asks nothing.
        let only_asks = self.is_asking
            && (text.len() < phrase(Phrase::Asking)(whole).map_or(usize::MAX, |(rest, ())| rest.len())
                || label.is_none());
        if only_asks && !lex::after_spaces(text).is_empty()
            || label.as_ref().is_some_and(|(label, _)| is_question(label))
        {
            return Err(self.unread_question(text));
        }
        self.is_asking = false;
        Ok(label.map(|(label, dice)| (OpeningKind::Label(label), dice)))
    }

    pub(super) fn between(&self, from: &str, to: &str) -> Span {
        Span::new(self.span_of(from).start, self.span_of(to).start)
    }

    /// Whether something that can be asked about starts here: any value but a plain number.
    pub(super) fn starts_subject(&self, text: &'a str) -> bool {
        let text = lex::after_spaces(text);
        self.starts_spoken_dice(text)
            || (number(text).is_err() && words::plural(text).is_err() && self.starts_value(text))
    }

    /// Whether an item with dice starts here, perhaps after a label of its own.
    pub(in super::super) fn starts_item(&self, text: &'a str) -> bool {
        let text = lex::after_spaces(text);
        let is_repeated = (lex::digits, lex::spaces, lex::symbol("x"))
            .parse(text)
            .is_ok_and(|(rest, _)| self.starts_value(rest));
        let is_word = Advantage::starts(text);
        // `hit, "ouch"` and `hit, (again)` go on with a label.
        let is_prose = !self.starts_value(text.trim_start_matches(['(', '{', '-', '"', ' ']));
        // So do `attack, K9` and `sleight of hand, coin trick`.
        let is_name = match lex::word(text) {
            Ok((rest, word)) if phrase(Phrase::Coin)(word).is_ok() => {
                phrase(Phrase::Coin)(text).is_ok_and(|(end, ())| end == rest) && self.starts_label(rest)
            }
            Ok((_, word)) if !self.starts_value(word) => {
                let sides = word.trim_start_matches(char::is_alphabetic).parse();
                sides.is_ok_and(|sides| !USUAL_SIDES.contains(&sides))
            }
            _ => false,
        };
        (self.starts_subject(text)
            && !is_word
            && !is_name
            && (!is_prose || self.starts_spoken_dice(text))
            && !lex::digits(text).is_ok_and(|(rest, _)| rest.is_empty()))
            || is_repeated
            || self.label_first(text).is_some()
    }

    /// `best 3 of 4d6`, `exploding d6`, `advantage on d20+5`, `DC 15 d20+3`.
    pub(super) fn words_first(&self, text: &'a str) -> Option<(OpeningKind, &'a str)> {
        let text = lex::after_spaces(text);
        let with = opt(terminated(lex::keyword("with"), lex::spaces));
        let advantage =
            (with, lex::word).parse(text).ok().filter(|(_, (_, word))| Advantage::named(word).is_some());
        let compares = question(text).ok().filter(|(_, asked)| match asked.first.ask {
            // `12 dc 1d20` is notation.
            Ask::Target(_) => (number, phrase(Phrase::Target)).parse(text).is_err(),
            _ => matches!(asked.first.ask, Ask::Total(_)),
        });
        // `how many hits on 8d6`, and `how many 5+ saves on 8d6`, which needs no word for what is counted.
        let hits = preceded((phrase(Phrase::Count), lex::spaces), recognize(phrase(Phrase::Hits)));
        let noun = (lex::spaces, lex::word);
        let counted =
            terminated(recognize(verify(step, |(step, _)| matches!(step, WordStep::Count(_)))), noun);
        if let Ok((dice, words)) =
            terminated(alt((hits, counted)), (phrase(Phrase::Using), lex::spaces)).parse(text)
            && (self.starts_dice(dice) || self.starts_spoken_dice(dice))
        {
            return Some((OpeningKind::Words(self.span_of(words)), dice));
        }
        let ends = [
            advantage.map(|(rest, _)| rest),
            step(text).ok().map(|(rest, _)| rest),
            compares.map(|(rest, _)| rest),
        ];
        ends.into_iter().flatten().find_map(|after| {
            let joint = opt(alt((phrase(Phrase::Of), phrase(Phrase::Using), mark(":"), mark(","))));
            let (dice, _) = (joint, lex::spaces).parse(after).ok()?;
            let is_dice = self.starts_dice(dice)
                || self.starts_spoken_dice(dice)
                || lex::word(dice).is_ok_and(|(_, word)| self.calls_macro(&lex::folded(word)));
            (is_dice && dice.len() < after.len())
                .then(|| (OpeningKind::Words(self.between(text, after)), dice))
        })
    }

    fn unread_question(&self, text: &'a str) -> Error {
        let text = lex::after_spaces(text);
        let unread = lex::item_text(text);
        let end = word_starts(unread)
            .skip(1)
            .find(|rest| self.starts_dice(rest))
            .map_or(unread.len(), |rest| unread.len() - rest.len());
        let (message, hint) = match question(text) {
            Ok((rest, _)) if !rest.contains(char::is_alphanumeric) => {
                (message!("syntax-question-without-dice"), message!("syntax-question-without-dice-hint"))
            }
            _ => (message!("syntax-unread-question"), message!("syntax-unread-question-hint")),
        };
        Error::new(message).at(self.span_of(unread[..end].trim_end())).with_hint(hint)
    }

    /// Called once the item's dice and its label have been read.
    pub(in super::super) fn rewrite_opening<T>(
        &self,
        Opening { span, kind }: Opening,
        dice: &Expr,
        label: Option<&str>,
    ) -> Parsed<T> {
        let removal = Edit::new(span, "");
        let after_dice = |text: String| Rewrite::of([removal.clone(), Edit::insert(dice.span.end, text)]);
        self.rewrite(match kind {
            OpeningKind::Asking => {
                let note = label.filter(|label| !mentions(label, Phrase::RuleLike)).map(|_| {
                    Note::reading(
                        self.trimmed(Span::new(dice.span.end, self.position())),
                        explain!("note-label-not-question"),
                        [],
                    )
                });
                Rewrite::of([removal.clone()]).noting(note)
            }
            OpeningKind::Question(question, written) => {
                if let Kind::Binary(Operator::And, left, right) = &dice.kind
                    && Advantage::named(right.span.of(self.text)).is_some()
                {
                    return self.respell(Span::new(left.span.end, right.span.start), " ");
                }
                let mut rewrite = self.place_question(&question, dice, written)?;
                rewrite.edits.push(Edit::new(Span::new(span.start, written.start), ""));
                rewrite
            }
            OpeningKind::Result(result) if matches!(dice.kind, Kind::Call(..)) => {
                after_dice(format!(".{result}"))
            }
            OpeningKind::Result(result) if matches!(&dice.kind, Kind::Field(_, own) if *own == result) => {
                after_dice(String::new())
            }
            OpeningKind::Result(_) => return Err(self.unread_question(&self.text[span.start..])),
            OpeningKind::Words(words) => after_dice(format!(" {}", words.of(self.text).trim())),
            OpeningKind::Label(first) => {
                self.misspelt_advantage(first.of(self.text), dice)?;
                let note = match self.misspelt_rule(first.of(self.text)) {
                    None => self.game_as_label(first)?,
                    misspelt => misspelt,
                };
                self.move_label(span, first, dice, label).noting(note)
            }
        })
    }
}
