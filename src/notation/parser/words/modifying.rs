//! Writes a modifier in words as notation on its dice.

use super::faces::Range;
use super::lex::mentions;
use super::steps::{Rank, WordStep};
use super::written_dice::{WrittenDice, before_bonus, is_arithmetic, is_only_dice};
use crate::notation::ast::{Expr, Kind, Operator};
use crate::notation::note::explain;
use crate::notation::parser::label::word_starts;
use crate::notation::parser::{Parsed, Parser, lex};
use crate::notation::{Dialect, Edit, Error, Note, Phrase, Rewrite, Span};
use crate::wording::{Message, message};

impl Parser<'_> {
    /// Moves the step, which is `written` after the side, onto its dice. None where the words can only be a label.
    pub(super) fn place_step(&self, step: &WordStep, side: &Expr, written: Span) -> Parsed<Option<Rewrite>> {
        let mut terms = WrittenDice::all_in(side);
        // In `2d20+1d4 keep highest`, the d20s are the roll and the d4 is its bonus.
        let is_check = |term: &WrittenDice| (term.size(), term.sides()) == (Some(2), Some(20));
        if matches!(step, WordStep::Select { count: 1, .. })
            && terms.iter().filter(|term| is_check(term)).count() == 1
        {
            terms.retain(|term| !term.is_single_die() || term.sides().is_none_or(|sides| sides >= 20));
        }
        let names_macro = word_starts(written.of(self.text))
            .any(|word| lex::word(word).is_ok_and(|(_, word)| self.calls_macro(&lex::folded(word))));
        if !suits(step, &terms) || (matches!(step, WordStep::ExtraD4(_)) && names_macro) {
            return Ok(None);
        }
        let removal = Edit::new(written, "");
        let followed = terms.last().filter(|last| last.0.span.end == side.span.end);
        let mut among_all = None;
        if let WordStep::Select { keeps, place, count, .. } = *step
            && terms.len() > 1
            && is_only_dice(before_bonus(side))
        {
            let dice: Vec<&str> = terms.iter().map(|term| term.0.span.of(self.text)).collect();
            // A single die that explodes is chosen by its total.
            let joint = if terms.iter().all(|term| term.rolled() == Some(1)) && dice.concat().contains('!') {
                ", "
            } else {
                "+"
            };
            let group = format!("{{{}}}{}", dice.join(joint), selection_letters(keeps, place, count));
            let edits = vec![Edit::new(before_bonus(side).span, group), removal.clone()];
            if terms.last().is_some_and(|last| last.rolled().is_some_and(|size| size <= count)) {
                return Ok(Some(Rewrite::of(edits)));
            }
            among_all = Some(edits);
        }
        let on_all = || terms.iter().flat_map(|term| self.step_edits(step, *term)).chain([removal.clone()]);
        // In `d10 and d6 exploding`, nothing else could join the dice. Games that say `acing` explode every die.
        let is_joined = (matches!(side.kind, Kind::Binary(Operator::And, ..)) && is_only_dice(side))
            || (!terms.is_empty()
                && [Phrase::Acing, Phrase::All].iter().any(|word| mentions(written.of(self.text), *word)));
        if matches!(step, WordStep::DoubledDice) || (is_joined && matches!(step, WordStep::Explode { .. })) {
            return Ok(Some(Rewrite::of(on_all())));
        }
        let term = match (followed, &terms[..]) {
            (Some(term), _) | (None, [term]) => *term,
            // `8 hitting on 4` is a pool of d6s.
            (None, [])
                if matches!(step, WordStep::Count(faces) if !matches!(faces, Range::AtLeast(7..)))
                    && side.plain().is_some()
                    && self.vocabulary.default_game().is_none() =>
            {
                return Ok(Some(Rewrite::of([Edit::insert(side.span.end, "d6")])));
            }
            (None, []) => {
                return Err(self.needs_dice(written, |written| message!("syntax-no-dice-before", written)));
            }
            (None, _) => {
                let on_one = |term: &WrittenDice| {
                    self.step_edits(step, *term).into_iter().chain([removal.clone()]).collect()
                };
                let choices = terms.iter().map(on_one).chain([on_all().collect()]);
                let fixes = choices.map(|edits: Vec<Edit>| self.offer_of(&edits));
                return Err(self
                    .needs_dice(written, |written| message!("syntax-which-dice", written))
                    .with_fixes(fixes));
            }
        };
        // No face is that high, so `3d6 exploding 15+` is about the total.
        if let WordStep::Explode { mark, faces: Some(Range::AtLeast(least)) } = *step
            && term.sides().is_some_and(|sides| least > sides)
        {
            let edits = self.step_edits(&WordStep::Explode { mark, faces: None }, term);
            return Ok(Some(Rewrite::of(
                edits.into_iter().chain([Edit::new(written, format!(" >= {least}"))]),
            )));
        }
        if let WordStep::Select { keeps, count, has_verb, has_place, .. } = *step {
            let size = if term.is_count() { term.rolled() } else { term.size() };
            let is_pointless = size.is_some_and(|size| {
                size == 1 || (!(has_verb && has_place) && (count > size || (count == size && !keeps)))
            });
            if is_pointless || (!has_verb && term.is_selected()) {
                return Ok(None);
            }
        }
        let is_shared = terms.len() > 1 && !matches!(step, WordStep::Select { .. });
        let others = among_all.or_else(|| is_shared.then(|| on_all().collect())).map(|edits| {
            Note::reading(
                self.trimmed(written),
                explain!("note-about-one-term", dice = term.0.span.of(self.text)),
                [self.alternative(message!("purpose-apply-to-all"), &edits)],
            )
        });
        let mut edits: Vec<Edit> = self.step_edits(step, term).into_iter().chain([removal.clone()]).collect();
        let doubt = match *step {
            WordStep::Floor(_) if mentions(lex::item_text(&self.text[written.start..]), Phrase::Reliable) => {
                None
            }
            WordStep::Floor(least) if !term.is_single_die() || !std::ptr::eq(side, term.0) => {
                let whole =
                    [Edit::insert(side.span.start, "max("), Edit::new(written, format!(", {least})"))];
                Some((
                    explain!("note-about-each-die"),
                    self.alternative(message!("purpose-apply-to-total"), &whole),
                ))
            }
            // Only games that count 8s and up say `9 again`.
            WordStep::Explode { .. }
                if mentions(written.of(self.text), Phrase::Again)
                    && term.sides() == Some(10)
                    && !term.is_count()
                    && is_arithmetic(side)
                    && !lex::item_text(&self.text[written.end..]).contains(char::is_numeric) =>
            {
                let total = self.alternative(message!("purpose-add-dice-up"), &edits);
                edits.pop();
                edits.push(Edit::new(written, " hits on 8+"));
                Some((explain!("note-counts-eights"), total))
            }
            _ => None,
        };
        let doubt =
            doubt.map(|(explanation, other)| Note::reading(self.trimmed(written), explanation, [other]));
        Ok(Some(Rewrite::of(edits).noting(others).noting(doubt)))
    }

    fn needs_dice(&self, written: Span, fault: impl FnOnce(&str) -> Message) -> Error {
        let words = self.trimmed(written);
        Error::new(fault(words.of(self.text))).at(words).with_hint(message!("syntax-words-after-dice"))
    }

    pub(super) fn step_edits(&self, step: &WordStep, term: WrittenDice) -> Vec<Edit> {
        let Span { start, end, .. } = term.0.span;
        let test = |faces: &Range| faces.clone().simplest(term.sides()).test();
        let wrapped = |name, faces| {
            vec![Edit::insert(start, format!("{name}(")), Edit::insert(end, format!(", {})", test(faces)))]
        };
        let letters = match step {
            WordStep::Select { keeps, place, count, .. } => selection_letters(*keeps, *place, *count),
            WordStep::Filter { keeps, faces } => return wrapped(if *keeps { "keep" } else { "drop" }, faces),
            WordStep::Reroll { endless, faces } => {
                format!("{}{}", if *endless { "rr" } else { "ro" }, test(faces))
            }
            WordStep::Explode { mark, faces } => {
                format!("{mark}{}", exploding_faces(faces.as_ref(), term.sides()))
            }
            // Its `cs` only marks dice.
            WordStep::Count(faces) if self.dialect == Some(Dialect::Roll20) => {
                return wrapped("count", faces);
            }
            WordStep::Count(faces) => format!("cs{}", test(faces)),
            WordStep::Subtract(faces) => format!("f={}", test(faces)),
            WordStep::Double(faces) => format!("ds={}", test(faces)),
            WordStep::Floor(least) => format!("mi{least}"),
            WordStep::Limit(most) => {
                return vec![Edit::insert(start, "min("), Edit::insert(end, format!(", {most})"))];
            }
            WordStep::WildDie => {
                let own = term.sides().unwrap_or(6);
                return vec![Edit::new(term.0.span, format!("max(1d{own}!, 1d6!)"))];
            }
            WordStep::Stage(faces) => {
                let (opening, closing) = match self.dialect {
                    Some(Dialect::Roll20) => ("count((", format!(")d6, {})", faces.test())),
                    _ => ("(", format!(")d6cs{}", faces.test())),
                };
                return vec![Edit::insert(start, opening), Edit::insert(end, closing)];
            }
            WordStep::DoubledDice => return vec![Edit::insert(start, "crit("), Edit::insert(end, ")")],
            WordStep::Tens(place) => {
                let tens = selection_letters(true, *place, 1);
                return vec![Edit::new(term.0.span, format!("(2d{{0..9}}{tens}*10+1d10)"))];
            }
            WordStep::ExtraD4(sign) => return vec![Edit::insert(end, format!("{sign}1d4"))],
            WordStep::D20s(dice) => return vec![Edit::new(term.0.span, *dice)],
        };
        // `adv` would run into the letters.
        let is_word = term.0.span.of(self.text).chars().all(char::is_alphabetic);
        vec![Edit::insert(end, if is_word { format!(" {letters}") } else { letters })]
    }
}

/// Whether these dice are of the kind that the step could be about. `take 10` is no rule for a d20.
pub(super) fn suits(step: &WordStep, terms: &[WrittenDice]) -> bool {
    let only = |suits: &dyn Fn(WrittenDice) -> bool| matches!(terms, [term] if suits(*term));
    match *step {
        WordStep::Select { count, has_place: false, .. } => terms
            .iter()
            .try_fold(0i64, |size, term| size.checked_add(term.size()?))
            .is_none_or(|size| count < size),
        WordStep::Floor(least) => only(&|term| term.sides().is_some_and(|sides| (2..sides).contains(&least))),
        WordStep::Stage(_) => only(&|term| term.is_count() && term.sides() == Some(6)),
        WordStep::ExtraD4(_) => only(&|term| term.sides() == Some(20) && !term.is_count()),
        WordStep::DoubledDice => !terms.is_empty(),
        WordStep::Tens(_) => only(&|term| term.is_plain_die() && term.sides() == Some(100)),
        WordStep::Limit(_) => only(&|term| term.is_count()),
        WordStep::WildDie => {
            only(&|term| term.is_trait_die() && term.sides().is_some_and(|sides| (4..=12).contains(&sides)))
        }
        WordStep::D20s(_) => only(&|term| term.is_plain_die() && term.sides() == Some(20)),
        _ => true,
    }
}

fn selection_letters(keeps: bool, place: Rank, count: i64) -> String {
    match (keeps, place) {
        (true, Rank::Highest) => format!("kh{count}"),
        (true, Rank::Lowest) => format!("kl{count}"),
        (false, Rank::Highest) => format!("dh{count}"),
        (false, Rank::Lowest) => format!("dl{count}"),
        (_, Rank::Middle) => format!("km{count}"),
        (_, Rank::BothEnds) => format!("dl{count}dh{count}"),
    }
}

/// As a face or a set, since a sign after an explosion has other readings.
fn exploding_faces(faces: Option<&Range>, sides: Option<i64>) -> String {
    let from = |least: i64| match sides {
        Some(sides) if sides == least => String::new(),
        Some(sides) => Range::Between(least, sides).test(),
        None => Range::AtLeast(least).test(),
    };
    match faces {
        None => String::new(),
        Some(Range::OneOf(only)) if sides.is_some_and(|sides| only[..] == [sides]) => String::new(),
        Some(Range::AtLeast(least)) => from(*least),
        Some(Range::Above(limit)) => from(limit.saturating_add(1)),
        Some(Range::AtMost(most)) => Range::Between(1, *most).test(),
        Some(Range::Below(limit)) => Range::Between(1, limit.saturating_sub(1)).test(),
        Some(faces) => faces.test(),
    }
}
