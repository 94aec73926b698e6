//! A choice that depends on two numbers, as a grid.

use std::collections::BTreeSet;

use super::rule::Agreed;
use super::{Factor, Rule, Situation, Strategy};
use crate::budget::Budget;
use crate::notation::Error;
use crate::resolve::Type;

const MOST_CELLS: usize = 100_000;
const CELL_BYTES: usize = 200;
const CELL_WORK: usize = 300;

pub struct Grid<'s> {
    /// Down the side, then along the top, each with its values.
    pub axes: [(&'s Factor, Vec<i64>); 2],
    /// Row by row. None where best play never leads, and the two factors do not tell what is best.
    pub cells: Vec<Option<Verdict>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub option: i64,
    /// Whether any other option would do as well.
    pub is_free: bool,
}

impl Strategy<'_> {
    /// None unless the rule depends on two numbers, and their grid is within the limits.
    pub fn grid(&self, rule: &Rule, budget: &mut Budget) -> Result<Option<Grid<'_>>, Error> {
        let Rule::Depends(factors) = rule else { return Ok(None) };
        let [first, second] = factors[..] else { return Ok(None) };
        match self.grid_over([&self.factors[first], &self.factors[second]], budget) {
            Err(error) if error.is_limit() => Ok(None),
            grid => grid,
        }
    }

    fn grid_over<'s>(
        &self,
        factors: [&'s Factor; 2],
        budget: &mut Budget,
    ) -> Result<Option<Grid<'s>>, Error> {
        budget.charge(self.situations().map(|each| 600 + 40 * each.case.options.len() as u64).sum())?;
        let axis = |factor: &'s Factor| {
            // Beyond the values at which the choice matters, there is nothing to look up.
            let deciding = self.situations().filter(|each| each.case.is_reached && each.matters());
            let values = deciding.filter_map(|each| each.number(factor));
            let range = values.clone().min()?..=values.max()?;
            let all = self.situations().filter_map(|each| each.number(factor));
            let values = BTreeSet::from_iter(all.filter(|value| range.contains(value)));
            matches!(factor.kind, Type::Number | Type::Truth).then(|| (factor, Vec::from_iter(values)))
        };
        let [Some(first), Some(second)] = factors.map(axis) else { return Ok(None) };
        // A phone has more room for rows.
        let axes = if second.1.len() > first.1.len() { [second, first] } else { [first, second] };
        let count = axes[0].1.len().saturating_mul(axes[1].1.len());
        if count > MOST_CELLS {
            return Ok(None);
        }
        budget.charge((CELL_WORK * count) as u64)?;
        budget.hold((CELL_BYTES * count) as u64)?;
        let mut cells = vec![Vec::new(); count];
        for situation in self.situations() {
            let place = |(factor, values): &(&Factor, Vec<i64>)| {
                values.binary_search(&situation.number(factor)?).ok()
            };
            if let [Some(row), Some(column)] = axes.each_ref().map(place) {
                cells[row * axes[1].1.len() + column].push(situation);
            }
        }
        Ok(Some(Grid { cells: cells.into_iter().map(verdict).collect(), axes }))
    }
}

/// The cases that best play reaches decide a cell, and failing those, the ones that other play leads to.
fn verdict(mut cases: Vec<Situation>) -> Option<Verdict> {
    let preferences: [fn(&Situation) -> bool; 2] = [|each| each.case.is_reached, |each| !each.is_forced()];
    for is_preferred in preferences {
        if cases.iter().any(is_preferred) {
            cases.retain(is_preferred);
        }
    }
    let (first, others) = cases.split_first()?;
    let mut agreed = Agreed::on(*first);
    let agrees = others.iter().all(|other| agreed.meet(&Agreed::on(*other)));
    let is_fixed = agrees && first.is_forced();
    let is_free = !is_fixed && cases.iter().all(|each| !each.matters());
    (agrees || is_free).then(|| Verdict { option: agreed.option(), is_free })
}
