//! Finds the limits past which a loop cannot tell a variable's values apart.
//!
//! A fighter at -3 hit points is the same as one at 0, so long as the line only ever asks whether they are down,
//! and they cannot get back up. Holding the variable at its limit merges those states.

use super::lower::Lowering;
use super::scope::Lowered;
use crate::notation::Comparison;
use crate::odds::interval::Interval;
use crate::resolve::{Binary, Bound, Expr, Kind, Logic, Loop, LoopVariable, Node, Slot, Unary};

#[derive(Clone, Copy, Default)]
pub struct Limits {
    pub least: Option<i64>,
    pub most: Option<i64>,
}

/// A variable, and the values of it that might be alike.
#[derive(Clone, Copy)]
struct Region {
    slot: Slot,
    values: Interval,
}

impl<'a> Lowering<'a> {
    pub(super) fn limits(&mut self, repetition: &'a Loop, variable: &'a LoopVariable) -> Lowered<Limits> {
        let (slot, Bound::Scalar(next)) = (variable.slot, &variable.next) else {
            return Ok(Limits::default());
        };
        let others = repetition
            .variables
            .iter()
            .filter(|other| other.slot != slot)
            .map(|other| Node::from(&other.next));
        let step: Vec<Node> = repetition.bindings.iter().map(Node::from).chain(others).collect();
        let own = [&repetition.until, &repetition.result, next].map(Node::Expr);
        let mut thresholds = Vec::new();
        for node in own.iter().chain(&step).flat_map(|part| part.descendants()) {
            self.pay(60)?;
            if let Node::Expr(expr) = node {
                thresholds.extend(
                    compared(expr, slot).into_iter().flat_map(|(comparison, bar)| sides(comparison, bar)),
                );
            }
        }
        let mut is_limit = |limit: i64, far: i128| -> Lowered<Option<i64>> {
            let region = Region { slot, values: Interval::around([limit.into(), far]) };
            let mut is_blind = !self.sees(own[0], region)? && !self.sees(own[1], region)?;
            if is_blind && truth(&repetition.until, region) != Some(true) {
                is_blind = self.stays(next, region)?;
                for part in &step {
                    is_blind = is_blind && !self.sees(*part, region)?;
                }
            }
            Ok(is_blind.then_some(limit))
        };
        let (Some(least), Some(most)) = (thresholds.iter().min(), thresholds.iter().max()) else {
            return Ok(Limits::default());
        };
        Ok(Limits { least: is_limit(*least, Interval::ANY.low)?, most: is_limit(*most, Interval::ANY.high)? })
    }

    /// Whether a node may depend on where in the region the variable is.
    fn sees(&mut self, root: Node<'a>, region: Region) -> Lowered<bool> {
        let mut waiting = vec![root];
        while let Some(node) = waiting.pop() {
            self.pay(150)?;
            match node {
                _ if node.variable() == Some(region.slot) => return Ok(true),
                Node::Expr(expr)
                    if truth(expr, region).is_some() && compared(expr, region.slot).is_some() => {}
                Node::Expr(Expr { kind: Kind::If { condition, then, otherwise }, .. }) => waiting.extend(
                    branches(condition, then, otherwise, region).chain([&**condition]).map(Node::Expr),
                ),
                Node::Expr(Expr { kind: Kind::Logic(logic, left, _), .. })
                    if truth(left, region) == Some(*logic == Logic::Or) =>
                {
                    waiting.push(Node::Expr(left))
                }
                _ => waiting.extend(node.children()),
            }
        }
        Ok(false)
    }

    /// Whether the variable's next value is still in the region, or else does not depend on where in it it was.
    fn stays(&mut self, next: &'a Expr, region: Region) -> Lowered<bool> {
        if !self.sees(Node::Expr(next), region)? {
            return Ok(true);
        }
        self.deeper(2, |lowering| match &next.kind {
            Kind::Var(_) => Ok(true),
            Kind::If { condition, then, otherwise } => {
                let mut stays = !lowering.sees(Node::Expr(condition), region)?;
                for branch in branches(condition, then, otherwise, region) {
                    stays = stays && lowering.stays(branch, region)?;
                }
                Ok(stays)
            }
            Kind::Binary(operator @ (Binary::Add | Binary::Subtract), left, change) => {
                let (range, is_low) =
                    (lowering.analysis.range(change), region.values.low == Interval::ANY.low);
                let goes_outward =
                    if (*operator == Binary::Subtract) == is_low { range.low >= 0 } else { range.high <= 0 };
                // It may be left past the limit for ever, where a large change would in time overflow.
                let is_small = range.magnitude() < super::loops::SMALL_STEP;
                Ok(goes_outward
                    && is_small
                    && !lowering.sees(Node::Expr(change), region)?
                    && lowering.stays(left, region)?)
            }
            _ => Ok(false),
        })
    }
}

/// The comparison, if this is the variable against a constant.
fn compared(expr: &Expr, slot: Slot) -> Option<(Comparison, i64)> {
    let Kind::Binary(Binary::Compare(comparison), left, right) = &expr.kind else { return None };
    match (&left.kind, &right.kind) {
        (Kind::Var(own), Kind::Const(bar)) if *own == slot => Some((*comparison, *bar)),
        (Kind::Const(bar), Kind::Var(own)) if *own == slot => Some((comparison.mirrored(), *bar)),
        _ => None,
    }
}

/// The values from which a comparison never changes, going down and going up.
fn sides(comparison: Comparison, bar: i64) -> [i64; 2] {
    let below = if matches!(comparison, Comparison::AtMost | Comparison::Greater) {
        bar
    } else {
        bar.saturating_sub(1)
    };
    [
        below,
        if matches!(comparison, Comparison::AtLeast | Comparison::Less) {
            bar
        } else {
            bar.saturating_add(1)
        },
    ]
}

/// The truth that a condition has all through the region, if that is plain from its first few levels.
fn truth(condition: &Expr, region: Region) -> Option<bool> {
    fn within(condition: &Expr, region: Region, levels: u32) -> Option<bool> {
        let inner = |part: &Expr| within(part, region, levels.checked_sub(1)?);
        match &condition.kind {
            Kind::Unary(Unary::Not, part) => inner(part).map(|truth| !truth),
            Kind::Logic(logic, left, right) => {
                let (deciding, sides) = (Some(*logic == Logic::Or), [inner(left), inner(right)]);
                if sides.contains(&deciding) { deciding } else { sides[0].and(sides[1]) }
            }
            _ => {
                let (comparison, bar) = compared(condition, region.slot)?;
                let truth = region.values.compared(comparison, Interval::at(bar.into()));
                (truth.low == truth.high).then_some(truth.low == 1)
            }
        }
    }
    within(condition, region, 4)
}

fn branches<'e>(
    condition: &Expr,
    then: &'e Expr,
    otherwise: &'e Expr,
    region: Region,
) -> impl Iterator<Item = &'e Expr> + use<'e> {
    let truth = truth(condition, region);
    [(true, then), (false, otherwise)]
        .into_iter()
        .filter(move |(when, _)| truth != Some(!when))
        .map(|(_, branch)| branch)
}
