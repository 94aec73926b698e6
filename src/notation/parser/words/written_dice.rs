//! The dice in a side, which are what its words act on.

use crate::notation::ast::{Expr, Kind, Operator};
use crate::notation::parser::size::written_size;
use crate::notation::{Comparison, Faces, Function, Modifier, Modifiers};

/// Dice or a group, with its modifiers.
#[derive(Clone, Copy)]
pub struct WrittenDice<'e>(pub &'e Expr);

impl<'e> WrittenDice<'e> {
    /// Those that stand in the side's arithmetic, from left to right.
    pub fn all_in(side: &'e Expr) -> Vec<Self> {
        let (mut terms, mut waiting) = (Vec::new(), vec![side]);
        while let Some(expr) = waiting.pop() {
            match &expr.kind {
                Kind::Dice(_) | Kind::Group(_) | Kind::Modified(..) => terms.push(Self(expr)),
                Kind::Builtin(Function::Pool | Function::Repeat | Function::Draw, _) | Kind::Each(_) => {
                    terms.push(Self(expr))
                }
                Kind::Binary(_, left, right) => waiting.extend([&**right, left]),
                Kind::Bracket(inner) | Kind::Tagged(inner, _) | Kind::Negate(inner) => waiting.push(inner),
                Kind::Filter(_, inner, _) | Kind::In(inner, _) => waiting.push(inner),
                _ => {}
            }
        }
        terms
    }

    /// How many dice it leaves, where the text says.
    pub fn size(self) -> Option<i64> {
        match &self.0.kind {
            Kind::Modified(..) => None,
            _ => written_size(self.0),
        }
    }

    /// For dice numbered from 1.
    pub fn sides(self) -> Option<i64> {
        match &self.0.kind {
            Kind::Dice(dice) => match dice.plain_faces()? {
                Faces::Sides(sides) => Some(sides),
                _ => None,
            },
            _ => None,
        }
    }

    pub fn is_single_die(self) -> bool {
        self.size() == Some(1) && !self.is_count()
    }

    /// Whether `target` is so low for its total that it must be meant for each die: `7d10 difficulty 6`.
    pub fn is_pool_for(self, target: i64) -> bool {
        let (Some(size), Some(sides)) = (self.size(), self.sides()) else { return false };
        let is_pool = size >= 4 || (size == 3 && sides == 10);
        is_pool && (2..=sides).contains(&target) && !self.is_count() && !self.is_selected()
    }

    /// The dice of games that roll under a skill.
    pub fn rolls_under(self) -> bool {
        matches!((self.size(), self.sides()), (Some(1), Some(100)) | (Some(3), Some(6))) && !self.is_count()
    }

    pub fn compounds(self) -> bool {
        let mut steps = self.modifiers().into_iter().flat_map(|modifiers| &modifiers.steps);
        steps.any(|step| matches!(step, Modifier::Explode { how, .. } if how.compounds()))
    }

    pub fn is_draw(&self) -> bool {
        let base = if let Kind::Modified(base, _) = &self.0.kind { base } else { self.0 };
        matches!(base.kind, Kind::Builtin(Function::Draw, _))
    }

    pub fn is_count(self) -> bool {
        self.modifiers().is_some_and(|modifiers| modifiers.count.is_some())
    }

    /// How many dice it starts with.
    pub fn rolled(self) -> Option<i64> {
        match &self.0.kind {
            Kind::Dice(dice) => dice.count.plain(),
            _ => None,
        }
    }

    /// One die, which does nothing but perhaps explode.
    pub fn is_trait_die(self) -> bool {
        let mut steps = self.modifiers().into_iter().flat_map(|modifiers| &modifiers.steps);
        self.rolled() == Some(1)
            && !self.is_count()
            && steps.all(|step| matches!(step, Modifier::Explode { .. }))
    }

    pub fn is_plain_die(self) -> bool {
        self.is_single_die() && self.is_unmodified()
    }

    pub fn is_unmodified(self) -> bool {
        !self.is_count() && self.modifiers().is_some_and(|modifiers| modifiers.steps.is_empty())
    }

    pub fn is_selected(self) -> bool {
        let steps = self.modifiers().into_iter().flat_map(|modifiers| &modifiers.steps);
        steps.into_iter().any(|step| matches!(step, Modifier::Select(..)))
    }

    fn modifiers(self) -> Option<&'e Modifiers<Expr>> {
        match &self.0.kind {
            Kind::Dice(dice) => Some(&dice.modifiers),
            Kind::Modified(_, modifiers) => Some(modifiers),
            _ => None,
        }
    }
}

/// Whether the side is several dice terms and nothing else, joined by `+` or by `and`.
pub fn is_only_dice(side: &Expr) -> bool {
    let mut rest = side;
    while let Kind::Binary(Operator::Add | Operator::And, left, right) = &rest.kind {
        if !is_plain_dice(right) {
            return false;
        }
        rest = left;
    }
    !std::ptr::eq(rest, side) && is_plain_dice(rest)
}

/// The d20 roll of `1d20+5 dc 15` or `1d20+5 vs 15`, and its target.
pub fn check_and_target(expr: &Expr) -> Option<(&Expr, &Expr)> {
    use Comparison::{AtLeast, Greater};
    let Kind::Binary(Operator::Versus | Operator::Compare(AtLeast | Greater), roll, target) = &expr.kind
    else {
        return None;
    };
    WrittenDice::all_in(roll).iter().any(|term| term.sides() == Some(20)).then_some((roll, target))
}

/// The side without the numbers that are added at its end.
pub fn before_bonus(mut side: &Expr) -> &Expr {
    while let Kind::Binary(Operator::Add | Operator::Subtract, left, right) = &side.kind
        && right.plain().is_some()
    {
        side = left;
    }
    side
}

fn is_plain_dice(expr: &Expr) -> bool {
    matches!(expr.kind, Kind::Dice(_)) && !WrittenDice(expr).is_count()
}

/// Whether a comparison can follow it without brackets.
pub fn is_arithmetic(expr: &Expr) -> bool {
    use Operator::{And, Compare, Or, Versus};
    !matches!(
        expr.kind,
        Kind::Binary(Compare(_) | And | Or | Versus, ..)
            | Kind::Not(_)
            | Kind::In(..)
            | Kind::If { .. }
            | Kind::Loop(_)
    )
}
