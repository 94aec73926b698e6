//! A `vs` between two calls of a game that has a rule of its own. The item's value stays the margin, and who wins
//! is another expression over the same dice.

use std::borrow::Cow;
use std::sync::Arc;

use super::bounds::PART_BYTES;
use super::game_calls::Access;
use super::{
    Binary, Binding, Bound, Call, Expr, Item, Kind, Played, Pool, Program, Resolved, Resolver, Slot,
    Standing, Ties, Type,
};
use crate::games::{MustPass, VsRule, VsTerms};
use crate::notation::{Comparison, Span};

/// A tie-break counts as no more than this either way, so that the difference of two fits one digit.
const TIE_BREAK_LIMIT: i64 = 30_000;
const TIE_BREAK_BASE: i64 = 1 << 16;
/// About how many parts a verdict adds to its margin.
const VERDICT_PARTS: usize = 40;

#[derive(Clone, Debug)]
pub struct Ruling {
    pub terms: VsTerms,
    pub sides: [Standing<Expr>; 2],
    /// Holds the two sides' difference within a verdict.
    slot: Slot,
}

impl Ruling {
    /// A verdict is 1 if the attacker wins, 0 for a tie, and one of these otherwise.
    pub const DEFEAT: i64 = -1;
    pub const NO_WINNER: i64 = -2;

    /// None unless both are whole calls of one game with a rule. A result picked with a dot is only a number.
    pub(super) fn between(sides: [Option<(Played, &Call)>; 2], slot: Slot) -> Option<Self> {
        let [left, right] = sides.map(|side| side.filter(|(played, _)| played.access != Access::Dot));
        let (left, right) = (left?.1, right?.1);
        let terms = left.game.vs.as_ref().filter(|_| left.game == right.game)?.terms.clone();
        Some(Self { terms, sides: [left.standing.clone()?, right.standing.clone()?], slot })
    }

    /// One side's call, with what the game compares in place of its value.
    pub(super) fn scored(&self, side: usize, call: Expr) -> Expr {
        let span = call.span;
        Expr { span, ..call.with_body(Expr { span, ..self.sides[side].score.clone() }) }
    }

    /// A rule for ties that someone chose takes their place.
    pub fn without_tie_breaks(&self) -> Self {
        Self { terms: VsTerms { tie_breaks: Vec::new(), ..self.terms.clone() }, ..self.clone() }
    }

    /// For a copy of the line in which the games' results are read from elsewhere.
    #[cfg(feature = "bot")]
    pub fn rewritten(&self, rewrite: impl Fn(&Expr) -> Expr) -> Self {
        let sides = self.sides.each_ref().map(|side| {
            let Ok(side) = side.try_map(|number| Ok::<_, std::convert::Infallible>(rewrite(number)));
            side
        });
        Self { sides, ..self.clone() }
    }

    pub fn verdict(&self, margin: &Expr) -> Expr {
        let parts = Parts(margin.span);
        self.about(margin, true, |difference| {
            let sign = |number: Expr| parts.with(Binary::Max, parts.with(Binary::Min, number, 1), -1);
            let on_scores = sign(parts.with(Binary::Divide(super::Rounding::Down), difference.clone(), 4));
            let overruled: &[i64] = match self.terms.must_pass {
                MustPass::Nobody => &[],
                MustPass::Attacker => &[Self::DEFEAT, Self::DEFEAT],
                MustPass::Winner => &[Self::NO_WINNER, Self::DEFEAT, 1],
            };
            overruled.iter().zip(0..).fold(on_scores, |otherwise, (verdict, passed)| {
                Expr::choice(
                    parts.has_passed(difference.clone(), passed),
                    parts.number(*verdict),
                    otherwise,
                    margin.span,
                )
            })
        })
    }

    /// Whether the game says what passes, and treats both sides alike.
    pub fn asks_both_fail(&self) -> bool {
        self.sides[0].passed.is_some() && self.terms.must_pass != MustPass::Attacker
    }

    pub fn both_fail(&self, margin: &Expr) -> Option<Expr> {
        self.asks_both_fail()
            .then(|| self.about(margin, false, |difference| Parts(margin.span).has_passed(difference, 0)))
    }

    /// Packs each side into one number, so that the engine works the sides out apart and then only subtracts. The
    /// difference is four times that of the scores and tie-breaks, plus 2 if the attacker passed and 1 if the
    /// defender did.
    fn about(&self, margin: &Expr, with_scores: bool, answer: impl FnOnce(Expr) -> Expr) -> Expr {
        let (span, parts, mut bindings) = (margin.span, Parts(margin.span), Vec::new());
        let calls = match margin.clone().unwrapped(&mut bindings).kind {
            Kind::Binary(Binary::Subtract, left, right) => [*left, *right],
            // The `vs` has a name, and the calls are bound beside it.
            _ => [parts.number(0), parts.number(0)],
        };
        let packed = |side: &Standing<Expr>, worth: i64| {
            let tie_breaks = side.tie_breaks.iter().take(self.terms.tie_breaks.len());
            let rank = tie_breaks.fold(side.score.clone(), |rank, tie_break| {
                parts.then(rank, TIE_BREAK_BASE, tie_break.clone())
            });
            let passed =
                side.passed.clone().filter(|_| !with_scores || self.terms.must_pass != MustPass::Nobody);
            let passed = parts.with(Binary::Multiply, passed.unwrap_or(parts.number(0)), worth);
            if with_scores { parts.then(rank, 4, passed) } else { passed }
        };
        let [left, right] = calls;
        let (left, right) =
            (left.with_body(packed(&self.sides[0], 2)), right.with_body(packed(&self.sides[1], -1)));
        let difference = Bound::Scalar(Expr::binary(Binary::Subtract, left, right, span));
        bindings.push(Binding { slot: self.slot, value: difference });
        answer(Expr::new(Kind::Var(self.slot), span)).under(bindings)
    }
}

/// Builds arithmetic at one place in the line.
#[derive(Clone, Copy)]
struct Parts(Span);

impl Parts {
    fn number(self, number: i64) -> Expr {
        Expr::constant(number, self.0)
    }

    fn with(self, operator: Binary, left: Expr, right: i64) -> Expr {
        Expr::binary(operator, left, self.number(right), self.0)
    }

    /// `number` with one more digit.
    fn then(self, number: Expr, base: i64, digit: Expr) -> Expr {
        Expr::binary(Binary::Add, self.with(Binary::Multiply, number, base), digit, self.0)
    }

    fn has_passed(self, difference: Expr, passed: i64) -> Expr {
        self.with(Binary::Compare(Comparison::Equal), self.with(Binary::Remainder, difference, 4), passed)
    }
}

impl<'a> Resolver<'a> {
    /// What a game's rule looks at in the call whose script has just been resolved.
    pub(super) fn standing(
        &mut self,
        rule: &'a VsRule,
        value: &Expr,
        bindings: &mut Vec<Binding>,
    ) -> Resolved<Standing<Expr>> {
        let (parts, mut tie_breaks) = (Parts(value.span), Vec::new());
        let score = match &rule.compare {
            Some(score) => self.number(&score.parsed, &mut false)?,
            None => value.clone(),
        };
        for tie_break in &rule.tie_breaks {
            let number =
                parts.with(Binary::Min, self.number(&tie_break.parsed, &mut false)?, TIE_BREAK_LIMIT);
            tie_breaks.push(parts.with(Binary::Max, number, -TIE_BREAK_LIMIT));
        }
        let passed =
            rule.passes.as_ref().map(|passes| self.number(&passes.parsed, &mut false)).transpose()?;
        Standing { score, tie_breaks, passed }
            .try_map(|number| Ok(self.shared_number(number.clone(), bindings)))
    }

    pub(super) fn ruling(&mut self, sides: [Option<Played>; 2], span: Span) -> Resolved<Option<Arc<Ruling>>> {
        let calls = sides.map(|side| side.map(|played| (played, &self.collected.calls[played.call])));
        let Some(ruling) = Ruling::between(calls, Slot(self.collected.slots)) else { return Ok(None) };
        self.new_slot();
        self.grow(VERDICT_PARTS * PART_BYTES, span)?;
        self.deepen(VERDICT_PARTS / 2, span)?;
        Ok(Some(Arc::new(ruling)))
    }
}

impl Item {
    /// The game's rule, if this is a `vs` in which the margin and the rule for ties are not the whole of it.
    pub fn deciding_rule(&self) -> Option<&Ruling> {
        self.ruling.as_deref().filter(|ruling| ruling.terms.decides())
    }
}

impl Program {
    /// The same line under a rule for ties that someone chose.
    pub fn with_ties(&self, ties: Option<Ties>) -> Cow<'_, Self> {
        let has_vs = self.items.iter().any(|item| item.ties.is_some())
            || self.goals.iter().any(|goal| goal.ties.is_some());
        let Some(ties) = ties.filter(|_| has_vs) else { return Cow::Borrowed(self) };
        let mut program = self.clone();
        for item in &mut program.items {
            item.ties = item.ties.and(Some(ties));
            item.ruling = item.ruling.as_ref().map(|ruling| Arc::new(ruling.without_tie_breaks()));
        }
        for goal in &mut program.goals {
            goal.ties = goal.ties.and(Some(ties));
            if let Some(value) = goal.without_tie_breaks.take() {
                goal.value = value;
            }
        }
        Cow::Owned(program)
    }

    /// The same line, in which each `vs` that a game's rule decides has its verdict in place of its margin.
    pub fn with_verdicts(&self) -> Cow<'_, Self> {
        let mut program = Cow::Borrowed(self);
        for (place, item) in self.items.iter().enumerate() {
            if let Some(ruling) = item.deciding_rule() {
                let own = &mut program.to_mut().items[place];
                (own.value, own.ruling) = (ruling.verdict(&item.value), None);
            }
        }
        program
    }

    /// A copy that asks another question of each ruled `vs`, with its items in the same places. None if
    /// `question` has none to ask.
    pub fn asking_rulings(&self, question: impl Fn(&Item) -> Option<(Expr, Type)>) -> Option<Self> {
        let asked: Vec<_> = self.items.iter().map(question).collect();
        asked.iter().find(|asked| asked.is_some())?;
        // What one item draws from a named deck is missing for the next.
        let has_deck =
            self.names.iter().any(|named| matches!(named.binding.value, Bound::Pool(Pool::Deck(_))));
        let mut program = self.clone();
        for (item, asked) in program.items.iter_mut().zip(asked) {
            item.ruling = None;
            match asked {
                Some((value, kind)) => {
                    (item.value, item.kind, item.ties) =
                        (value, kind, item.ties.filter(|_| kind == Type::Number))
                }
                None if has_deck => item.ties = None,
                None => {
                    (item.value, item.kind, item.ties) = (Expr::constant(0, item.span), Type::Number, None)
                }
            }
        }
        Some(program)
    }
}
