//! Finds the phrase that follows a side, and says how sure it is that the words are a rule.

use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::{map, not, opt, peek, value};
use nom::multi::many_m_n;
use nom::sequence::terminated;

use super::faces::Range;
use super::lex::mentions;
use super::lex::{item_end, mark, number, open_plus, phrase};
use super::modifying::suits;
use super::question::{Ask, HowMany, WordQuestion, question};
use super::steps::{Rank, WordStep, step};
use super::written_dice::WrittenDice;
use crate::notation::ast::{Expr, Kind, Operator};
use crate::notation::parser::Parser;
use crate::notation::parser::lex::{self as notation, Lexed};
use crate::notation::{Comparison, Phrase};

use super::{asking, faces, lex};

/// How sure it is that words are a rule, and not the start of a label. Each says when they are taken as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Certainty {
    /// Never, though a note offers it: `2d6 double`.
    Doubtful,
    /// Only with no label after them: `3d6 exploding`, but not `3d6 exploding barrel`.
    Alone,
    /// With a note if a label follows: `2d20 keep high ground`.
    Likely,
    /// Always with a note: `1d20 against 2 goblins`.
    Guessed,
    Firm,
}

#[derive(Clone, Debug)]
pub(super) enum WordRule {
    Step(WordStep),
    Question(WordQuestion),
    /// `5+`, which is read as a `>=5` that touches the dice.
    Plus(i64),
    /// The sign that stands for them, before another value.
    Operator(&'static str),
    Repeats(i64),
    /// `twice, take the higher`: so many tries, and the function that picks one.
    BestOf(i64, &'static str),
    /// `with a reroll`: a comparison holds if any of so many tries passes it.
    AnyOf(i64),
    /// The function that rounds a division, if it is not the usual one.
    Rounding(Option<&'static str>),
    /// `or more` and `or less`, after a comparison in notation.
    Widening(Comparison),
}

/// Words that were found, and the text after them.
pub(super) struct PhraseMatch<'a> {
    pub words: WordRule,
    pub certainty: Certainty,
    pub rest: &'a str,
}

impl<'a> Parser<'a> {
    /// The phrase that `text` starts with, after any words that only join it on.
    pub(super) fn find_words(&self, text: &'a str, side: &Expr) -> Option<PhraseMatch<'a>> {
        let mut text = text;
        let mut is_linked = false;
        // As in `, and then with a`.
        for _ in 0..5 {
            if self.added_dice(text).is_some_and(|added| added.is_spell()) {
                return None;
            }
            // A macro's name wins over any word.
            if notation::word(notation::after_spaces(text)).is_ok_and(|(_, word)| self.is_bound(word)) {
                return None;
            }
            if let Some(found) = self.phrase_at(text, side, is_linked) {
                return Some(found);
            }
            let mut joint = alt((
                value(false, alt((mark(","), phrase(Phrase::Filler), phrase(Phrase::Purpose)))),
                value(true, phrase(Phrase::Link)),
            ));
            let (rest, links) = joint.parse(text).ok()?;
            (text, is_linked) = (rest, is_linked || links);
        }
        None
    }

    pub(super) fn phrase_at(&self, text: &'a str, side: &Expr, is_linked: bool) -> Option<PhraseMatch<'a>> {
        let found = |(rest, (words, certainty))| PhraseMatch { words, certainty, rest };
        // `v20` is a game, and not `v 20`.
        let word = notation::word(notation::after_spaces(text)).map_or("", |(_, word)| word);
        if word.ends_with(notation::is_digit) && self.callee(&notation::folded(word)).is_some() {
            return None;
        }
        if let Some(found) = self.operator_at(text).or_else(|| self.fitting_at(text, side)) {
            return Some(found);
        }
        if matches!(side.kind, Kind::Number(_) | Kind::Binary(Operator::Compare(_), ..)) {
            let ways = [(Comparison::AtLeast, Phrase::OrMore), (Comparison::AtMost, Phrase::OrLess)];
            let widening =
                alt(ways.map(|(way, meaning)| {
                    value((WordRule::Widening(way), Certainty::Firm), phrase(meaning))
                }));
            if let Ok(widening) = terminated(widening, not(phrase(Phrase::Than))).parse(text) {
                return Some(found(widening));
            }
        }
        // `save 5+` is a step only after hits, and elsewhere a label and a target.
        let is_misplaced =
            |step: &WordStep| matches!(step, WordStep::Stage(_)) && !suits(step, &WrittenDice::all_in(side));
        let stepped = step(text)
            .ok()
            .filter(|(_, (step, _))| !is_misplaced(step))
            .map(|(rest, (step, certainty))| PhraseMatch { words: WordRule::Step(step), certainty, rest });
        let asked = question(text).ok().map(|(rest, question)| {
            let certainty = self.certainty(&question, &text[..text.len() - rest.len()], is_linked);
            let plus = (number, open_plus, opt(phrase(Phrase::Needed)))
                .parse(text)
                .ok()
                .filter(|(end, _)| end.len() == rest.len());
            let words = plus.map_or(WordRule::Question(question), |(_, (least, ..))| WordRule::Plus(least));
            PhraseMatch { words, certainty, rest }
        });
        // In `2d20 twice keep highest`, it is a die that is kept.
        let has_d20s =
            WrittenDice::all_in(side).iter().any(|term| term.sides() == Some(20) && !term.is_single_die());
        let repeated = best_of(text).ok().filter(|_| !has_d20s).or_else(|| repeats(text).ok()).map(found);
        // In `chance of 4d6 without any 1s`, no die is dropped.
        let stepped =
            stepped.filter(|_| !(self.is_asking && asked.is_some() && phrase(Phrase::No)(text).is_ok()));
        // The first of the longest.
        let counted = self.counted_faces(text, side).filter(|_| !is_linked);
        [stepped, repeated, counted, asked].into_iter().flatten().min_by_key(|found| found.rest.len())
    }

    /// `10d10 8s and up`, where faces alone say which dice to count.
    pub(super) fn counted_faces(&self, text: &'a str, side: &Expr) -> Option<PhraseMatch<'a>> {
        let (rest, (first, faces)) = (peek(lex::plural), faces::faces).parse(text).ok()?;
        let is_pool = matches!(side.kind, Kind::Dice(_))
            && !WrittenDice(side).is_single_die()
            && !WrittenDice(side).is_count();
        let is_face = WrittenDice(side).sides().is_some_and(|sides| first <= sides);
        let is_next = self.text[side.span.end..self.span_of(text).start].trim().is_empty();
        (is_pool
            && is_face
            && is_next
            && !self.is_asking
            && (!self.starts_label(rest) || question(rest).is_ok()))
        .then_some(PhraseMatch {
            words: WordRule::Step(WordStep::Count(faces)),
            certainty: Certainty::Guessed,
            rest,
        })
    }

    /// Words that are a rule only after one kind of side.
    fn fitting_at(&self, text: &'a str, side: &Expr) -> Option<PhraseMatch<'a>> {
        if let Ok((rest, ())) = phrase(Phrase::ForEachScore)(text)
            && matches!(WrittenDice::all_in(side)[..], [term] if term.sides() == Some(6) && !term.is_single_die())
        {
            return Some(PhraseMatch { words: WordRule::Repeats(6), certainty: Certainty::Alone, rest });
        }
        let tries = alt((
            value(2, phrase(Phrase::SecondTry)),
            terminated(times, (opt(mark(",")), phrase(Phrase::AtLeastOnce))),
        ));
        if let Kind::Binary(Operator::Compare(_), ..) = side.kind
            && let Ok((rest, tries)) = terminated(tries, item_end).parse(text)
        {
            // People also write `pushed` or `reroll` on the second roll itself.
            let is_one_word = !self.text[side.span.end..self.span_of(rest).start].trim().contains(' ');
            let certainty = if is_one_word { Certainty::Doubtful } else { Certainty::Firm };
            return Some(PhraseMatch { words: WordRule::AnyOf(tries), certainty, rest });
        }
        // `for 4 goblins` may be four rolls, and `for 3 rounds` is not.
        let some = opt(alt([Phrase::The, Phrase::All].map(phrase)));
        if let Ok((things, _)) = (phrase(Phrase::Purpose), some).parse(text)
            && let (Some(times), Ok((rest, _))) = (self.things(things), number(things))
            && phrase(Phrase::Hits)(rest).is_err()
            && lex::plural(rest).is_err()
        {
            return Some(PhraseMatch {
                words: WordRule::Repeats(times),
                certainty: Certainty::Doubtful,
                rest,
            });
        }
        // Alone after a few dice, `hits` may be what they measure.
        if let Ok((rest, ())) = phrase(Phrase::Hits)(text)
            && (notation::item_text(rest).trim().is_empty() || step(rest).is_ok())
            && text[..text.len() - rest.len()].ends_with('s')
            && matches!(side.kind, Kind::Dice(_))
            && WrittenDice(side).sides() == Some(6)
            && WrittenDice(side).is_pool_for(5)
            && WrittenDice(side).size() > Some(5)
        {
            let words = WordRule::Step(WordStep::Count(asking::USUAL_HIT));
            return Some(PhraseMatch { words, certainty: Certainty::Guessed, rest });
        }
        let ends = [(Rank::Highest, Phrase::High), (Rank::Lowest, Phrase::Low)];
        if let Ok((rest, place)) = alt(ends.map(|(place, meaning)| value(place, phrase(meaning)))).parse(text)
            && notation::item_text(rest).trim().is_empty()
            && matches!(WrittenDice::all_in(side)[..], [term] if (term.size(), term.sides()) == (Some(2), Some(20)))
        {
            let step = WordStep::Select { keeps: true, place, count: 1, has_verb: false, has_place: true };
            return Some(PhraseMatch { words: WordRule::Step(step), certainty: Certainty::Guessed, rest });
        }
        let ways = [(Some("ceil"), Phrase::RoundUp), (None, Phrase::RoundDown)];
        if let Kind::Binary(Operator::Divide, ..) = side.kind
            && let Ok((rest, way)) = alt(ways.map(|(way, meaning)| value(way, phrase(meaning)))).parse(text)
        {
            return Some(PhraseMatch { words: WordRule::Rounding(way), certainty: Certainty::Firm, rest });
        }
        // After a bracket, `x2` cannot be an explosion.
        if let (Kind::Bracket(_), Ok((rest, ()))) = (&side.kind, mark("x")(text))
            && number(rest).is_ok()
        {
            return Some(PhraseMatch { words: WordRule::Operator("*"), certainty: Certainty::Firm, rest });
        }
        None
    }

    /// A word for a sign, with a value after it. A comparison with a plain number is a question.
    fn operator_at(&self, text: &'a str) -> Option<PhraseMatch<'a>> {
        let arithmetic = [
            ("+", Phrase::Plus),
            ("-", Phrase::Minus),
            ("*", Phrase::Times),
            ("/", Phrase::Divided),
            ("vs", Phrase::Against),
        ];
        let comparisons = [
            (">=", Phrase::AtLeast),
            ("<=", Phrase::AtMost),
            (">", Phrase::Above),
            (">", Phrase::Beats),
            ("<", Phrase::Below),
            ("==", Phrase::Exactly),
        ];
        let signs = |(sign, meaning)| value(sign, phrase(meaning));
        let (rest, sign) = alt((alt(arithmetic.map(signs)), alt(comparisons.map(signs)))).parse(text).ok()?;
        let owned = phrase(Phrase::Whose)(rest).ok().map(|(dice, ())| dice);
        let rest = owned.filter(|dice| self.starts_dice(notation::after_spaces(dice))).unwrap_or(rest);
        let is_dice = self.starts_spoken_dice(rest)
            || (number(rest).is_err() && lex::plural(rest).is_err() && self.starts_value(rest));
        let certainty = match number(rest) {
            _ if is_dice => Certainty::Firm,
            Ok((after, _)) if sign == "vs" && phrase(Phrase::Target)(after).is_ok() => return None,
            Ok(_) if comparisons.iter().any(|(known, _)| *known == sign) => return None,
            // `against two goblins`
            Ok((after, _)) if lex::spelt_number(rest).is_ok() && self.starts_label(after) => {
                Certainty::Doubtful
            }
            Ok((after, _))
                if sign == "vs" && self.starts_label(after) && phrase(Phrase::Dice)(after).is_err() =>
            {
                Certainty::Guessed
            }
            Ok(_) => Certainty::Firm,
            Err(_) => return None,
        };
        Some(PhraseMatch { words: WordRule::Operator(sign), certainty, rest })
    }

    /// After dice, only a question that could be nothing else is taken for one.
    pub(super) fn certainty(&self, question: &WordQuestion, written: &str, is_linked: bool) -> Certainty {
        let has_digits = written.contains(notation::is_digit);
        match &question.first.ask {
            _ if self.is_asking => Certainty::Firm,
            Ask::Total(Range::Even | Range::Odd) if !is_linked => Certainty::Doubtful,
            // These name a roll more often than they ask about it: `crit`, `damage 2`, `hit 2`.
            Ask::Natural(_) if mentions(written, Phrase::Critting) || mentions(written, Phrase::Fumbling) => {
                if has_digits {
                    Certainty::Guessed
                } else {
                    Certainty::Doubtful
                }
            }
            Ask::Total(Range::OneOf(_)) | Ask::Target(_) if phrase(Phrase::Damage)(written).is_ok() => {
                Certainty::Doubtful
            }
            Ask::Target(least) if (phrase(Phrase::Hits), number).parse(written).is_ok() => {
                if *least < 6 {
                    Certainty::Doubtful
                } else {
                    Certainty::Guessed
                }
            }
            Ask::Total(_) | Ask::Target(_) if has_digits => Certainty::Firm,
            Ask::Total(_) | Ask::Target(_) | Ask::Natural(_) => Certainty::Alone,
            Ask::Faces { how_many: HowMany::Plain(_), .. } => Certainty::Alone,
            Ask::Faces { .. } if !is_linked && lex::plural(written).is_ok() => Certainty::Doubtful,
            Ask::Hits { .. } | Ask::Faces { .. } if has_digits => Certainty::Firm,
            Ask::Bare(_) if is_linked && phrase(Phrase::Article)(written).is_ok() => Certainty::Alone,
            Ask::Bare(_) if phrase(Phrase::Getting)(written).is_ok() || mentions(written, Phrase::Or) => {
                Certainty::Alone
            }
            Ask::Bare(_) => Certainty::Doubtful,
            _ if is_linked || mentions(written, Phrase::RuleLike) || written.trim().contains(' ') => {
                Certainty::Alone
            }
            _ => Certainty::Doubtful,
        }
    }
}

fn best_of(input: &str) -> Lexed<'_, (WordRule, Certainty)> {
    let joints = many_m_n(0, 3, alt((mark(","), phrase(Phrase::Filler))));
    let (rest, (tries, _, (step, _))) = (times, joints, step).parse(input)?;
    let WordStep::Select { keeps, count: 1, place, .. } = step else { return Err(nom::Err::Error(())) };
    // `4d6 twice drop lowest` drops a die each time.
    let is_of_dice = !keeps && mentions(&input[..input.len() - rest.len()], Phrase::Extreme);
    let function = match (keeps, place, tries) {
        _ if is_of_dice => return Err(nom::Err::Error(())),
        (true, Rank::Highest, _) | (false, Rank::Lowest, 2) => "max",
        (true, Rank::Lowest, _) | (false, Rank::Highest, 2) => "min",
        _ => return Err(nom::Err::Error(())),
    };
    Ok((rest, (WordRule::BestOf(tries, function), Certainty::Firm)))
}

pub(super) fn times(input: &str) -> Lexed<'_, i64> {
    alt((terminated(number, phrase(Phrase::Repeated)), value(2, phrase(Phrase::Twice)))).parse(input)
}

fn repeats(input: &str) -> Lexed<'_, (WordRule, Certainty)> {
    map(times, |times| (WordRule::Repeats(times), Certainty::Alone)).parse(input)
}
