//! Exact odds for explosions that have no depth limit.
//!
//! A sum of exploding dice has a rational generating function, from which any one chance, any tail and the
//! moments follow exactly. Where dice are ranked instead, all that a threshold needs is each die up to
//! that threshold, with everything above it lumped together.

mod half;
mod mixture;
mod series;
mod split;

use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

pub use series::Series;

use super::dist::{Dist, ErrorBound};
use super::engine::Engine;
use super::plan::{Addend, Ask, Node, Op};
use super::pools::only_ranks;
use super::weight::Weight;
use super::work::{Worked, inexact};
use crate::notation::{Comparison, ErrorKind};
use crate::resolve::{Binary, Question};

type Exact = Dist<UBig>;

/// Turns an `Inexact` error into `None`, so that the caller can try another exact method.
pub fn or_else<T>(tried: Worked<T>) -> Worked<Option<T>> {
    match tried {
        Err(error) if *error.kind() == ErrorKind::Inexact => Ok(None),
        other => other.map(Some),
    }
}

impl Engine<'_, UBig> {
    /// The finite odds of a comparison, a test or a minimum that has an endless part.
    pub fn settle(&mut self, node: &Node) -> Worked<Option<Exact>> {
        match &node.op {
            Op::Binary(Binary::Compare(comparison), sides) => {
                self.compare_endless(*comparison, sides).map(Some)
            }
            Op::Binary(Binary::Min, sides) => {
                let Some([endless, finite]) = one_endless(sides) else { return Ok(None) };
                let limit = self.dist(finite)?;
                let capped = self.capped(endless, limit.highest())?;
                self.binary(Binary::Min, &capped, &limit).map(Some)
            }
            Op::Meets(value, test) => {
                let test = test.try_map(&mut self.reader())?;
                let Some(cap) = test.settles_above().and_then(|last| last.checked_add(1)) else {
                    return Ok(None);
                };
                self.capped(value, cap)?.map(&mut self.work, |value| Ok(test.meets(value).into())).map(Some)
            }
            _ => Ok(None),
        }
    }

    fn compare_endless(&mut self, comparison: Comparison, sides: &[Node; 2]) -> Worked<Exact> {
        if let Some([endless, finite]) = one_endless(sides) {
            let target = self.dist(finite)?;
            if let Some(capped) = or_else(self.capped(endless, Binary::Add.apply(target.highest(), 1)?))? {
                let comparison = if sides[0].endless { comparison } else { comparison.mirrored() };
                return capped.compared(comparison, &target, &mut self.work);
            }
        }
        let margin = self.series(&sides[0])?.plus(self.series(&sides[1])?.negated()?, &mut self.work)?;
        let (orders, total) = over_one_denominator(margin.split(&mut self.work)?.orders(&mut self.work)?);
        Dist::verdicts(comparison, orders, total, ErrorBound::default(), &mut self.work)
    }

    /// The odds of the lesser of a node and `cap`.
    pub fn capped(&mut self, node: &Node, cap: i64) -> Worked<Exact> {
        self.work.charge(200.0)?;
        self.deeper(2, |engine| engine.lumped(node, cap))
    }

    fn lumped(&mut self, node: &Node, cap: i64) -> Worked<Exact> {
        let lumped = match &node.op {
            _ if !node.endless => Dist::owned(self.dist(node)?, &mut self.work)?,
            Op::Binary(operator @ (Binary::Min | Binary::Max), sides) => {
                let (left, right) = (self.capped(&sides[0], cap)?, self.capped(&sides[1], cap)?);
                self.binary(*operator, &left, &right)?
            }
            Op::Sum(addends) if matches!(endless_addends(addends)[..], [only] if !only.negative) => {
                let rest = self.sum(&mut addends.iter().filter(|addend| !addend.node.endless))?;
                let endless = self
                    .capped(&endless_addends(addends)[0].node, Binary::Subtract.apply(cap, rest.lowest())?)?;
                endless.plus(&rest, &mut self.work)?
            }
            _ if is_endless_by_cases(node) => {
                let cases = self.cases(node, |engine, rest| engine.capped(rest, cap))?;
                Dist::mix(&cases.parts, &cases.total, ErrorBound::default(), &mut self.work)?
            }
            _ => match or_else(self.series(node))? {
                Some(series) => series.capped(cap, &mut self.work)?,
                None => self.capped_ranking(node, cap)?,
            },
        };
        lumped.map(&mut self.work, |value| Ok(value.min(cap)))
    }

    /// A total of kept dice reaches the cap if any one of them does, so long as none is negative.
    fn capped_ranking(&mut self, node: &Node, cap: i64) -> Worked<Exact> {
        let Op::JointQuery(joint_query) = &node.op else { return Err(inexact()) };
        if !matches!(&joint_query.queries[..], [query] if query.ask == Ask::Question(Question::Sum) && only_ranks(&query.pool))
        {
            return Err(inexact());
        }
        let cap = cap.max(0);
        if self.least_die(joint_query, cap)? < 0 {
            return Err(inexact());
        }
        self.joint_query(joint_query, Some(cap))
    }

    /// The generating function of a node, if it is a sum of finite parts and of dice that explode one way.
    pub fn series(&mut self, node: &Node) -> Worked<Series> {
        self.work.charge(200.0)?;
        self.deeper(3, |engine| engine.generating_function(node))
    }

    fn generating_function(&mut self, node: &Node) -> Worked<Series> {
        let series = match &node.op {
            _ if !node.endless => None,
            Op::Sum(addends) => {
                let finite = self.sum(&mut addends.iter().filter(|addend| !addend.node.endless))?;
                let mut sum = Series::finite(&finite, &mut self.work)?;
                for Addend { negative, node } in endless_addends(addends) {
                    let term = self.series(node)?;
                    sum = sum.plus(if *negative { term.negated()? } else { term }, &mut self.work)?;
                }
                Some(sum)
            }
            Op::Binary(Binary::Multiply, sides) => match one_endless(sides) {
                Some([endless, factor]) if !factor.random => {
                    let factor = self.value(factor)?;
                    Some(self.series(endless)?.scaled(factor, &mut self.work)?)
                }
                _ => None,
            },
            Op::JointQuery(joint_query) => match self.die_by_die(joint_query)? {
                Some((dice_term, question)) => match self.endless_die(&dice_term, &[(1, question)])? {
                    Some(die) => {
                        Some(Series::die(&die, &mut self.work)?.repeated(dice_term.count, &mut self.work)?)
                    }
                    None => None,
                },
                None => None,
            },
            Op::Totals(totals) => Some(self.total_series(totals)?),
            _ if is_endless_by_cases(node) => {
                or_else(self.cases(node, Self::series).and_then(|cases| Series::mix(cases, &mut self.work)))?
            }
            _ => None,
        };
        match series {
            Some(series) => Ok(series),
            None => Series::finite(&*self.dist(node)?, &mut self.work),
        }
    }
}

/// Whether it is an `if` or a binding with something endless after its first part.
fn is_endless_by_cases(node: &Node) -> bool {
    matches!(node.op, Op::If(_) | Op::Bind { .. }) && node.children()[1..].iter().any(|rest| rest.endless)
}

/// The endless side and then the other, if just one is endless.
fn one_endless([left, right]: &[Node; 2]) -> Option<[&Node; 2]> {
    match (left.endless, right.endless) {
        (true, false) => Some([left, right]),
        (false, true) => Some([right, left]),
        _ => None,
    }
}

fn endless_addends(addends: &[Addend]) -> Vec<&Addend> {
    addends.iter().filter(|addend| addend.node.endless).collect()
}

/// The terms over their common denominator, and that.
fn whole_terms(terms: &[RBig]) -> (Vec<IBig>, UBig) {
    let common = terms.iter().fold(UBig::ONE, |common, term| common.common(term.denominator()));
    (terms.iter().map(|term| term.numerator() * (&common / term.denominator())).collect(), common)
}

pub fn over_one_denominator<const N: usize>(chances: [RBig; N]) -> ([UBig; N], UBig) {
    let (weights, total) = whole_terms(&chances);
    (std::array::from_fn(|place| dashu_base::UnsignedAbs::unsigned_abs(&weights[place])), total)
}
