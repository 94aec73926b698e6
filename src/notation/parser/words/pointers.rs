//! Points a line about cards or a decision, whose words were not understood, to `draw` or `choose`.

use super::cards::is_diceless_prose;
use super::lex::{find_bonus, mentions};
use super::poker::hand;
use crate::notation::ast::{Line, Statement};
use crate::notation::note::explain;
use crate::notation::parser::label::word_starts;
use crate::notation::parser::{Parsed, Parser, lex};
use crate::notation::{Error, ErrorKind, Note, Phrase, Span, limits};
use crate::wording::message;

/// What a line's words are about.
#[derive(Clone, Copy)]
enum Subject {
    Cards,
    Blackjack,
    Decision,
    PowerAttack,
}

impl Subject {
    fn example(self) -> &'static str {
        match self {
            Self::Cards => r#"count(draw(5, cards), "ace") >= 1"#,
            Self::Blackjack => {
                r#"each(c in draw(2, cards): lookup(c, {"ace": 11, 11..13: 10, else: c})) == 21"#
            }
            Self::Decision => "let t = 2d10; let hit = choose(0, 1); t + hit*1d10 in 17..21",
            Self::PowerAttack => "let power = choose(0, 1); dnd_attack(7 - 5*power, 15, 2, 6, 4 + 10*power)",
        }
    }

    fn refusal(self, kind: ErrorKind, line: &str) -> Error {
        let example = self.example();
        let (message, hint) = match self {
            Self::Cards | Self::Blackjack => {
                (message!("syntax-unread-cards"), message!("syntax-unread-cards-hint", example))
            }
            Self::Decision | Self::PowerAttack => {
                (message!("syntax-unread-decision"), message!("syntax-unread-decision-hint", example))
            }
        };
        Error::of_kind(kind, message).at(Span::new(0, line.len())).with_hint(hint)
    }

    fn note(self, written: Span) -> Note {
        let example = self.example();
        let explanation = match self {
            Self::Cards | Self::Blackjack => explain!("note-draws-no-cards", example),
            Self::Decision | Self::PowerAttack => explain!("note-decides-nothing", example),
        };
        Note::reading(written, explanation, [])
    }
}

impl Parser<'_> {
    /// Takes what came of parsing this parser's text.
    pub(in super::super) fn with_pointer(&self, parsed: Parsed<Line>) -> Parsed<Line> {
        let mut line = match parsed {
            Ok(line) => line,
            Err(error) => {
                // These have errors of their own.
                let is_notation = ["cards", "deck", "draw"].contains(&&*lex::folded(self.text.trim()));
                return Err(match self.spoken_subject().filter(|_| !error.is_limit() && !is_notation) {
                    Some(subject) => {
                        subject.refusal(error.kind().clone(), self.text).after_parsing(error.parsed_bytes())
                    }
                    None => error,
                });
            }
        };
        let item = line.statements.iter().find_map(|statement| match statement {
            Statement::Item(item) if item.label.is_some() => Some(item),
            _ => None,
        });
        let is_unread = !line.has_choices && !line.text.contains("draw(");
        let Some((item, subject)) =
            item.filter(|_| is_unread).and_then(|item| Some((item, self.spoken_subject()?)))
        else {
            return Ok(line);
        };
        let is_about_cards = matches!(subject, Subject::Cards | Subject::Blackjack);
        // Dice that were only implied would give a hand of cards the wrong chance.
        let is_hand = is_about_cards && word_starts(self.text).any(|word| hand(word).is_ok());
        // `8 draw sword` is a number with a label, unless it counts cards.
        let is_labelled = is_about_cards && line.translation.is_none() && !mentions(self.text, Phrase::Cards);
        if line.calls.is_empty() && ((item.expr.plain().is_some() && !is_labelled) || is_hand) {
            return Err(subject.refusal(ErrorKind::Mistake, self.text).after_parsing(line.parsed_bytes));
        }
        // `quick draw +5` and `power attack +5` are checks.
        let is_roll = !line.calls.is_empty() || find_bonus(self.text).is_some();
        if matches!(subject, Subject::Decision) || !is_roll {
            let label = item.label.as_deref().unwrap_or_default();
            let written = line.text.rfind(label).map(|start| Span::new(start, start + label.len()));
            line.notes.extend(written.map(|written| subject.note(written)));
        }
        Ok(line)
    }

    fn spoken_subject(&self) -> Option<Subject> {
        let said = |meaning| mentions(lex::unmarked_item(self.text), meaning);
        if self.text.len() > limits::LINE_CHARACTERS || self.text.contains(['(', '{', '"']) {
            return None;
        }
        if said(Phrase::Deciding) {
            return Some(if said(Phrase::PowerAttack) { Subject::PowerAttack } else { Subject::Decision });
        }
        let subjects = [
            (Subject::PowerAttack, Phrase::PowerAttack),
            (Subject::Blackjack, Phrase::Blackjack),
            (Subject::Cards, Phrase::AboutCards),
        ];
        let is_diceless = is_diceless_prose(self.text)
            && !said(Phrase::Dice)
            && !word_starts(self.text).any(|word| self.starts_spoken_dice(word));
        let (subject, _) = subjects.into_iter().find(|(_, meaning)| is_diceless && said(*meaning))?;
        (!self.names_something(self.text)).then_some(subject)
    }
}
