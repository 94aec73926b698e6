//! Plain words, each read by rewriting it as the notation that it means.
//!
//! `steps` and `question` are the grammar. `finding` finds the phrase that follows a side, this file decides whether
//! it is a rule, and `placing` writes it as notation.
//! `opening` reads what comes before an item's dice, and `labels` the phrases that a label would swallow.

mod added;
mod article;
mod asking;
mod cards;
mod dice;
mod faces;
mod finding;
mod idioms;
mod implied_dice;
mod label_targets;
mod label_typos;
mod labels;
mod leading;
pub(super) mod lex;
mod modifying;
mod notes;
mod opening;
mod placing;
mod pointers;
mod poker;
mod punctuation;
mod question;
mod question_first;
mod reordering;
mod result_first;
mod sentence;
mod steps;
mod wordless;
mod written_dice;

use nom::Parser as _;
use nom::combinator::map;
use nom::multi::many_m_n;

use super::advantage::Advantage;
use super::lex::{self as notation};
use super::{Mode, Parsed, Parser};
use crate::notation::ast::{Expr, Kind, Operator};
use crate::notation::note::explain;
use crate::notation::{Edit, Note, Phrase, Rewrite, Span};
use crate::wording::message;
pub(super) use dice::{USUAL_SIDES, lettered};
use finding::{Certainty, PhraseMatch, WordRule};
pub use lex::mentions;
use lex::{item_end, mark, number, phrase};
use question::WordQuestion;
use steps::WordStep;

impl<'a> Parser<'a> {
    /// Rewrites the phrase that follows a side, if one does.
    pub(super) fn words_after(&mut self, side: &Expr) -> Parsed<()> {
        let ahead = self.ahead();
        let may_follow = match notation::first(ahead) {
            Some(',' | '?' | '.' | '(' | ':') => self.mode == Mode::Item,
            Some(first) => first.is_alphanumeric() || first == '&',
            None => false,
        };
        if !may_follow || self.is_keyword(ahead) {
            return Ok(());
        }
        let Some(PhraseMatch { words, certainty, rest }) = self.find_words(ahead, side) else {
            return self.punctuation_after();
        };
        let written = Span::new(self.position(), self.span_of(rest).start);
        let has_label = self.mode == Mode::Item && self.label_follows(rest, side);
        self.sum_in_target(&words, written)?;
        self.repeats_after_selection(&words, rest)?;
        // The 2 of `to hit 2 goblins` is no target.
        let is_counted_noun = has_label
            && !self.is_asking
            && matches!(&words, WordRule::Question(WordQuestion { first, .. }) if first.ask.is_small_total())
            && !mentions(written.of(self.text), Phrase::Target)
            && lex::starts_plural_noun(rest);
        // `d20+8 crit on 19` is an attack, with a remark.
        let is_remark = certainty == Certainty::Guessed
            && matches!(
                (&words, &side.kind),
                (WordRule::Question(_), Kind::Binary(Operator::Add | Operator::Subtract, ..))
            );
        let certainty = if is_counted_noun || is_remark { Certainty::Doubtful } else { certainty };
        let is_rule = match certainty {
            Certainty::Doubtful => self.mode != Mode::Item,
            Certainty::Alone => !has_label,
            Certainty::Likely | Certainty::Guessed | Certainty::Firm => true,
        };
        let is_common = matches!(words, WordRule::Question(_) | WordRule::Step(WordStep::ExtraD4(_)));
        let rewrite = match self.place_words(&words, side, written) {
            Ok(Some(rewrite)) => rewrite,
            Err(error) if is_rule && (certainty == Certainty::Firm || !has_label) => return Err(error),
            Ok(None) | Err(_) => return self.punctuation_after(),
        };
        let words = self.trimmed(written);
        let is_prose = has_label && is_common && !words.of(self.text).contains(notation::is_digit);
        let is_numbered = (phrase(Phrase::Result), number).parse(words.of(self.text)).is_ok();
        if !is_rule && (is_prose || is_numbered) {
            return self.punctuation_after();
        }
        if !is_rule {
            let end = self.span_of(notation::item_text(rest).trim_end()).end;
            let edits = [rewrite.edits, vec![Edit::insert(end, "")]].concat();
            let others = vec![self.alternative(message!("purpose-make-rule"), &edits)];
            self.notes.push(Note::reading(words, explain!("note-part-of-label"), others));
            return self.punctuation_after();
        }
        let as_label = ((has_label && certainty == Certainty::Likely) || certainty == Certainty::Guessed)
            .then(|| self.taken_as_rule(words, self.position()));
        self.rewrite(rewrite.noting(as_label))
    }

    /// Works out the `6+2` of `difficulty 6+2`, so that the question has one number.
    fn sum_in_target(&self, words: &WordRule, written: Span) -> Parsed<()> {
        let question = written.of(self.text);
        let first = &question[question.trim_end_matches(|last: char| last.is_ascii_digit()).len()..];
        let (WordRule::Question(_), Ok((rest, change))) = (words, lex::bonus(&self.text[written.end..]))
        else {
            return Ok(());
        };
        let is_whole = !question[..question.len() - first.len()].ends_with('-')
            && !rest.starts_with(['*', '/', '^', '.']);
        let sum = first
            .parse::<i64>()
            .ok()
            .zip(change.parse().ok())
            .and_then(|(first, change)| first.checked_add(change));
        // `at least 3-5` is a range, and `5 or 6+1` a list.
        match sum.filter(|sum| is_whole && *sum > 0 && !mentions(question, Phrase::Or)) {
            Some(sum) => self.respell(self.span_of(first).to(self.span_of(change)), sum.to_string()),
            None => Ok(()),
        }
    }

    /// The `x6` of `4d6 drop lowest x6`, which after notation would be an explosion.
    fn repeats_after_selection(&self, words: &WordRule, rest: &'a str) -> Parsed<()> {
        match (words, (mark("x"), number).parse(rest)) {
            (WordRule::Step(WordStep::Select { .. }), Ok((after, ((), times @ 2..))))
                if self.mode == Mode::Item
                    && !self.is_repeated
                    && (item_end(after).is_ok() || self.starts_label(after)) =>
            {
                let written = Span::new(self.span_of(rest).start, self.span_of(after).start);
                self.rewrite(Rewrite::of(self.repeating(times, written)))
            }
            _ => Ok(()),
        }
    }

    /// Puts the repeats that are `written` later at the start of the item.
    fn repeating(&self, times: i64, written: Span) -> [Edit; 2] {
        [Edit::insert(self.opening, format!("{times}x ")), Edit::new(written, "")]
    }

    /// The note on words that could have been a label, which would start at `label_start`.
    fn taken_as_rule(&self, words: Span, label_start: usize) -> Note {
        let label = notation::item_text(&self.text[label_start..]).trim_end();
        let marked = Edit::new(self.span_of(label), format!(" # {}", label.trim_start()));
        let others = vec![self.alternative(message!("purpose-keep-in-label"), &[marked])];
        Note::reading(words, explain!("note-read-as-rule"), others)
    }

    /// Whether the notation itself goes on at `text`.
    fn is_keyword(&self, text: &'a str) -> bool {
        let is = |word| notation::keyword(word)(text).is_ok();
        notation::keyword("vs")(text).is_ok_and(|(rest, ())| self.starts_value(rest))
            || is("given")
            || (self.mode != Mode::Item && (is("until") || is("do")))
    }

    fn starts_label(&self, text: &'a str) -> bool {
        let text = notation::after_spaces(text);
        let Ok((_, word)) = notation::word(text) else { return text.starts_with(notation::is_emoji) };
        let word = notation::folded(word);
        !(["vs", "dc", "ac", "tn", "given"].contains(&&*word) || Advantage::named(&word).is_some())
    }

    /// Whether words that are no notation and no phrase come next.
    fn label_follows(&self, text: &'a str, side: &Expr) -> bool {
        let joints = many_m_n(0, 3, phrase(Phrase::Filler));
        let after_joints = map(joints, drop).parse(text).map_or(text, |(rest, ())| rest);
        let is_closing = phrase(Phrase::Courtesy)(text).is_ok();
        self.starts_label(text)
            && self.starts_label(after_joints)
            && !is_closing
            && !self.starts_dice(notation::after_spaces(after_joints))
            && self.find_words(text, side).is_none_or(|found| found.certainty == Certainty::Doubtful)
    }

    /// Without the spaces and the comma before it.
    fn trimmed(&self, span: Span) -> Span {
        self.span_of(
            span.of(self.text).trim_start_matches(|c: char| c.is_whitespace() || c == ',').trim_end(),
        )
    }
}
