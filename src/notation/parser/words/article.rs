//! `at least one 6` can be about the total: many languages have one word for "a" and "one", and a count ignores a bonus.

use nom::Parser as _;

use super::faces::Range;
use super::lex::number;
use super::question::{Ask, HowMany, WordQuestion};
use crate::notation::Span;
use crate::notation::parser::Parser;
use crate::notation::parser::label::word_starts;

impl Parser<'_> {
    /// Reads that `one` as `a` where the dice have a bonus. In a translated line, it also does so where there is
    /// only one die, or no die has the face.
    pub(super) fn with_articles(
        &self,
        question: &WordQuestion,
        words: Span,
        size: Option<i64>,
        sides: Option<i64>,
        has_bonus: bool,
    ) -> WordQuestion {
        let mut question = question.clone();
        // Two questions, as in `one 6 and no 1s`, are about faces.
        let has_bonus = has_bonus && question.more.is_empty();
        if !has_bonus && !self.vocabulary.is_translated() {
            return question;
        }
        let is_total = |face: i64| {
            let follows_one =
                |text| (number, number).parse(text).is_ok_and(|(_, numbers)| numbers == (1, face));
            (((has_bonus || size == Some(1)) && face > 1) || sides.is_some_and(|sides| face > sides))
                && word_starts(words.of(self.text)).any(follows_one)
        };
        let clauses = question.more.iter_mut().map(|(_, clause)| clause);
        for clause in clauses.chain([&mut question.first]) {
            let Ask::Faces { how_many, faces } = &clause.ask else { continue };
            clause.ask = match (how_many, faces) {
                (_, Range::OneOf(listed)) if !matches!(listed[..], [face] if is_total(face)) => continue,
                (HowMany::Stated(Range::AtLeast(1)), Range::OneOf(only)) => {
                    Ask::Total(Range::AtLeast(only[0]))
                }
                (HowMany::Stated(Range::AtMost(1)), Range::OneOf(only)) => Ask::Total(Range::AtMost(only[0])),
                (HowMany::Stated(Range::Above(1)), Range::OneOf(only)) => Ask::Total(Range::Above(only[0])),
                (HowMany::Stated(Range::Below(1)), Range::OneOf(only)) => Ask::Total(Range::Below(only[0])),
                (HowMany::Stated(Range::OneOf(one)), Range::OneOf(_)) if *one == [1] => {
                    Ask::Total(faces.clone())
                }
                (HowMany::Plain(1), Range::OneOf(only)) => Ask::Bare(only.clone()),
                (
                    HowMany::Plain(1) | HowMany::Stated(Range::AtLeast(1)),
                    Range::AtLeast(face) | Range::AtMost(face),
                ) if is_total(*face) => Ask::Total(faces.clone()),
                _ => continue,
            };
        }
        question
    }
}
