//! Generating functions of rolls whose endless dice depend on how earlier dice fell.

use dashu_int::{IBig, UBig};

use super::half::Pole;
use super::{Series, or_else};
use crate::budget::MILLISECOND;
use crate::odds::cost::{bytes, product_cost};
use crate::odds::dist::Dist;
use crate::odds::engine::Engine;
use crate::odds::kernels::polynomial;
use crate::odds::plan::{Ask, Contributor, Node, Op, PoolOp, Totals};
use crate::odds::pools::DieOutcomes;
use crate::odds::weight::Weight;
use crate::odds::work::{Work, Worked, inexact};
use crate::resolve::Binary;

/// Mixing puts every case over the poles of them all. Past this much work, floats are far faster.
const MOST_WORK: u64 = 10 * MILLISECOND;

/// Each of `parts` has a chance of its weight over `total`.
pub struct Cases<T> {
    pub parts: Vec<(UBig, T)>,
    pub total: UBig,
}

/// How one die of a term adds to a total.
enum Share {
    Finite(DieOutcomes<UBig>),
    Endless(Series),
}

impl Engine<'_, UBig> {
    /// Evaluates `each` on the branch of an `if`, or the body of a binding, for every outcome of the
    /// condition or bound value.
    pub(super) fn cases<T>(
        &mut self,
        node: &Node,
        each: impl Fn(&mut Self, &Node) -> Worked<T>,
    ) -> Worked<Cases<T>> {
        let (first, bound) = match &node.op {
            Op::If(parts) => (self.dist(&parts[0])?.map(&mut self.work, |value| Ok((value != 0).into()))?, 0),
            Op::Bind { slots, value, body } => {
                (Dist::owned(self.source(node, slots, value, body)?, &mut self.work)?, slots.len())
            }
            _ => return Err(inexact()),
        };
        let (outer, before) = (self.varying, self.work.budget.left());
        self.varying += bound;
        let parts = first.iter().map(|(value, weight)| {
            let rest = match &node.op {
                _ if before - self.work.budget.left() > MOST_WORK => return Err(inexact()),
                Op::Bind { slots, body, .. } => {
                    self.assign(slots, value);
                    body
                }
                _ => node.children()[if value != 0 { 1 } else { 2 }],
            };
            Ok((weight.clone(), each(self, rest)?))
        });
        let parts = parts.collect::<Worked<_>>();
        self.varying = outer;
        Ok(Cases { parts: parts?, total: first.total })
    }

    /// The generating function of a single total.
    pub(super) fn total_series(&mut self, totals: &Totals) -> Worked<Series> {
        let own = self.own_dice(totals)?;
        let mut rolled: Vec<bool> = own.iter().map(|count| *count > 0).collect();
        let mut found = Vec::new();
        for (place, term) in totals.terms.iter().enumerate() {
            if rolled[place] {
                found.push(match or_else(self.die_outcomes(term, &mut rolled))? {
                    Some(die_outcomes) => (place, Share::Finite(die_outcomes)),
                    None => (place, Share::Endless(self.endless_share(term)?)),
                });
            }
        }
        let work = &mut self.work;
        let mut sum = Series::finite(&Dist::certain(0), work)?;
        let mut shares = vec![sum.clone(); own.len()];
        for (place, share) in found.into_iter().rev() {
            shares[place] = match share {
                Share::Endless(series) => series,
                Share::Finite(DieOutcomes { odds, effects, .. }) => {
                    let mut parts = Vec::with_capacity(effects.len());
                    for (weight, effect) in odds.weights.into_iter().zip(effects) {
                        let mut share = Series::finite(&Dist::certain(effect.adds[0]), work)?;
                        for (later, count) in effect.brings {
                            share = share.plus(shares[later].clone().repeated(count, work)?, work)?;
                        }
                        parts.push((weight, share));
                    }
                    Series::mix(Cases { parts, total: odds.total }, work)?
                }
            };
            if own[place] > 0 {
                sum = sum.plus(shares[place].clone().repeated(own[place], work)?, work)?;
            }
        }
        Ok(sum)
    }

    fn endless_share(&mut self, term: &Contributor) -> Worked<Series> {
        let (PoolOp::Dice { count, faces, steps }, []) = (&term.one.queries[0].pool.op, &term.brings[..])
        else {
            return Err(inexact());
        };
        let mut scores = Vec::new();
        for (query, factor) in term.one.queries.iter().zip(&term.adds[0]) {
            let Ask::Question(question) = &query.ask else { return Err(inexact()) };
            scores.push((self.operand(*factor), question.try_map(&mut self.reader())?));
        }
        let dice_term = self.dice_term(*count, faces, steps)?;
        let die = self.endless_die(&dice_term, &scores)?.ok_or_else(inexact)?;
        Series::die(&die, &mut self.work)
    }
}

impl Series {
    pub(super) fn mix(Cases { mut parts, total }: Cases<Self>, work: &mut Work) -> Worked<Self> {
        if parts.len() <= 1 {
            return parts.pop().map(|(_, only)| only).ok_or_else(inexact);
        }
        let rising = most(parts.iter().flat_map(|(_, part)| &part.rising));
        let falling = most(parts.iter().flat_map(|(_, part)| &part.falling));
        let scale = parts.iter().fold(UBig::ONE, |scale, (_, part)| scale.common(&part.scale));
        let poles = || rising.iter().chain(&falling);
        let words = scale.words() + poles().map(|pole| pole.whole.words() * pole.times as f64).sum::<f64>();
        let reach: f64 = poles().map(|pole| pole.degree() as f64 * pole.times as f64).sum();
        let spread = poles().map(|pole| pole.times as f64 * pole.steps.len() as f64 + 1.0).product::<f64>();
        let length: f64 = parts.iter().map(|(_, part)| part.numerator.len() as f64 + reach).sum();
        let cost = length * (spread.min(reach) + 4.0) * product_cost(words, words);
        if cost > MOST_WORK as f64 {
            return Err(inexact());
        }
        work.budget.fits(length * (16.0 + 2.0 * bytes(words)))?;
        work.charge(cost)?;
        let mut terms = Vec::new();
        for (weight, part) in parts {
            let upward = lacking(&rising, &part.rising);
            let mut downward = lacking(&falling, &part.falling);
            downward.reverse();
            let offset = Binary::Subtract.apply(part.offset, downward.len() as i64 - 1)?;
            let numerator = polynomial::product(&polynomial::product(&upward, &downward), &part.numerator);
            Binary::Add.apply(offset, numerator.len() as i64)?;
            let factor = weight * (&scale / &part.scale);
            terms.extend((offset..).zip(numerator).map(|(exponent, term)| (exponent, term * &factor)));
        }
        Ok(Self { rising, falling, ..Self::from_terms(terms, total * scale, work)?.reduced() })
    }
}

/// Each pole, as many times as any one part has it.
fn most<'p>(poles: impl Iterator<Item = &'p Pole>) -> Vec<Pole> {
    let mut most: Vec<Pole> = Vec::new();
    for pole in poles {
        match most.iter_mut().find(|known| known.has_base_of(pole)) {
            Some(known) => known.times = known.times.max(pole.times),
            None => most.push(pole.clone()),
        }
    }
    most
}

/// The product of the poles that are in `all` but not in `own`.
fn lacking(all: &[Pole], own: &[Pole]) -> Vec<IBig> {
    all.iter().fold(vec![IBig::ONE], |product, pole| {
        let had = own.iter().find(|own| own.has_base_of(pole)).map_or(0, |own| own.times);
        polynomial::product(&product, &polynomial::power(&pole.base(), (pole.times - had) as usize))
    })
}
