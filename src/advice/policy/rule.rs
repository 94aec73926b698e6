//! Finds the fewest factors that decide a choice, and the ranges of a lone one.
//!
//! A rule answers for the cases that best play reaches and that have more than one option. In each it names one of
//! the best options.

use std::collections::{BTreeMap, BTreeSet};

use super::{Factor, Sight, Situation, Strategy};
use crate::budget::Budget;
use crate::notation::Error;
use crate::resolve::Type;

/// More ranges than this are not a rule that anyone would remember.
const MOST_BANDS: usize = 6;
/// With more factors than this, pairs are not all tried.
const MOST_PAIRED: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rule {
    /// No option is ever better than another.
    Indifferent,
    Always(i64),
    /// By the value of one factor, ascending.
    Bands {
        factor: usize,
        bands: Vec<Band>,
    },
    /// These factors are enough to decide, but in no way that is short to say.
    Depends(Vec<usize>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Band {
    /// None where it is open at that end.
    pub least: Option<i64>,
    pub most: Option<i64>,
    pub option: i64,
}

#[derive(Clone, Debug)]
pub struct Summary {
    /// What to do first, where that is short to say and the rule does not make it plain.
    pub first: Option<Rule>,
    pub rule: Rule,
}

/// The options that are best in every one of some cases.
#[derive(Clone)]
pub(super) struct Agreed {
    /// Ascending.
    options: Vec<i64>,
    /// The one that a roll takes in the first of the cases.
    taken: i64,
}

impl Agreed {
    pub fn on(situation: Situation) -> Self {
        let best = situation.case.options.iter().filter(|weighed| weighed.is_best);
        let mut options: Vec<i64> = best.map(|weighed| weighed.option).collect();
        options.sort_unstable();
        Self { options, taken: situation.case.taken }
    }

    /// Narrows it to what `other` allows too. If that is nothing, it says false and changes nothing.
    pub fn meet(&mut self, other: &Self) -> bool {
        let is_shared = |option: &i64| other.options.binary_search(option).is_ok();
        let agrees = self.options.iter().any(is_shared);
        if agrees {
            self.options.retain(is_shared);
        }
        agrees
    }

    fn settled(&self) -> Self {
        Self { options: vec![self.option()], taken: self.taken }
    }

    pub fn option(&self) -> i64 {
        let lowest = self.options.first().filter(|_| !self.options.contains(&self.taken));
        lowest.copied().unwrap_or(self.taken)
    }
}

type Groups<'a> = BTreeMap<Vec<Sight<'a>>, Agreed>;

impl<'a> Strategy<'a> {
    /// Past the budget's limit, it only names every factor. The only error is `ErrorKind::Slow`.
    pub fn summary(&self, budget: &mut Budget) -> Result<Summary, Error> {
        match self.summarise(budget) {
            Err(error) if error.is_limit() => {
                Ok(Summary { first: None, rule: Rule::Depends((0..self.factors.len()).collect()) })
            }
            summary => summary,
        }
    }

    fn summarise(&self, budget: &mut Budget) -> Result<Summary, Error> {
        // An opponent need not play best, so against one, a rule must hold everywhere.
        let is_opposed = self
            .program
            .choices
            .iter()
            .any(|other| other.goal == self.choice.goal && other.aim != self.choice.aim);
        let counts =
            |situation: &Situation| (is_opposed || situation.case.is_reached) && !situation.is_forced();
        let mut cases: Vec<Situation> = self.situations().filter(counts).collect();
        let (rule, all) = (self.rule(&cases, budget)?, cases.len());
        cases.retain(|situation| situation.case.is_opening);
        if matches!(rule, Rule::Indifferent | Rule::Always(_)) || cases.is_empty() || cases.len() == all {
            return Ok(Summary { first: None, rule });
        }
        let is_news = |first: &Rule| match (first, &rule) {
            (Rule::Depends(_), _) => false,
            (Rule::Always(_), _) | (_, Rule::Depends(_)) => true,
            _ => false,
        };
        Ok(Summary { first: Some(self.rule(&cases, budget)?).filter(is_news), rule })
    }

    fn rule(&self, cases: &[Situation<'a>], budget: &mut Budget) -> Result<Rule, Error> {
        if !cases.iter().any(|situation| situation.matters()) {
            return Ok(Rule::Indifferent);
        }
        if let Some(agreed) = self.groups(cases, &[], budget)?.and_then(|mut all| all.pop_first()) {
            return Ok(Rule::Always(agreed.1.option()));
        }
        let mut kept: Vec<usize> = (0..self.factors.len()).collect();
        let (mut lone, mut banded) = (None, Vec::new());
        for &factor in &kept {
            let Some(groups) = self.groups(cases, &[factor], budget)? else { continue };
            lone.get_or_insert(factor);
            // Where it is no longer to say, the rule breaks ties as a roll does.
            let as_rolled = groups.iter().map(|(key, agreed)| (key.clone(), agreed.settled())).collect();
            for groups in [as_rolled, groups] {
                banded.extend(self.bands(&self.factors[factor], &groups).map(|bands| (factor, bands)));
            }
        }
        if let Some((factor, bands)) = banded.into_iter().min_by_key(|(_, bands)| bands.len()) {
            return Ok(Rule::Bands { factor, bands });
        }
        if let Some(factor) = lone {
            return Ok(Rule::Depends(vec![factor]));
        }
        for second in (0..kept.len()).filter(|_| kept.len() <= MOST_PAIRED) {
            for first in 0..second {
                if self.groups(cases, &[first, second], budget)?.is_some() {
                    return Ok(Rule::Depends(vec![first, second]));
                }
            }
        }
        for dropped in (0..kept.len()).rev() {
            let others: Vec<usize> = kept.iter().copied().filter(|factor| *factor != dropped).collect();
            if others.len() >= 2 && self.groups(cases, &others, budget)?.is_some() {
                kept = others;
            }
        }
        Ok(Rule::Depends(kept))
    }

    /// What is best for each set of values of these factors. None if they are not enough to tell.
    fn groups(
        &self,
        cases: &[Situation<'a>],
        factors: &[usize],
        budget: &mut Budget,
    ) -> Result<Option<Groups<'a>>, Error> {
        let (mut groups, mut bytes) = (Groups::new(), 0);
        for situation in cases {
            let key: Vec<Sight> =
                factors.iter().map(|factor| situation.sight(&self.factors[*factor])).collect();
            let length = |sight: &Sight| if let Sight::Dice(dice) = sight { 1 + dice.len() } else { 1 };
            let options = situation.case.options.len();
            budget.charge((150 + 100 * key.iter().map(length).sum::<usize>() + 40 * options) as u64)?;
            let own = Agreed::on(*situation);
            match groups.get_mut(&key).map(|agreed| agreed.meet(&own)) {
                Some(true) => {}
                Some(false) => return Ok(None),
                None => {
                    bytes += 150 + size_of_val(&key[..]) + 8 * options;
                    budget.fits(2.0 * bytes as f64)?;
                    groups.insert(key, own);
                }
            }
        }
        Ok(Some(groups))
    }

    /// The fewest ranges of a factor that each have one option, if they are few.
    fn bands(&self, factor: &Factor, groups: &Groups) -> Option<Vec<Band>> {
        let mut runs: Vec<(i64, i64, Agreed)> = Vec::new();
        for (key, agreed) in groups {
            let [Sight::Number(value)] = key[..] else { return None };
            // Only numbers have an order that a reader knows.
            let is_ordered = factor.kind == Type::Number;
            let extends = is_ordered && runs.last_mut().is_some_and(|(.., run)| run.meet(agreed));
            match runs.last_mut() {
                Some((_, most, _)) if extends => *most = value,
                _ => runs.push((value, value, agreed.clone())),
            }
            if runs.len() > MOST_BANDS {
                return None;
            }
        }
        let mut bands: Vec<Band> = (runs.into_iter())
            .map(|(least, most, run)| Band { least: Some(least), most: Some(most), option: run.option() })
            .collect();
        if factor.kind == Type::Number {
            let choosing = self.situations().filter(|situation| !situation.is_forced());
            let possible: BTreeSet<i64> = choosing.filter_map(|situation| situation.number(factor)).collect();
            // A band of one value at the very end reads better as that value than as "1 or less".
            let lowest = bands.first_mut()?;
            lowest.least = lowest.most.filter(|most| possible.first() == Some(most));
            let highest = bands.last_mut()?;
            highest.most = highest.least.filter(|least| possible.last() == Some(least));
        }
        Some(bands)
    }
}
