//! `groups` of a few dice with many faces. A walk has to remember nearly every die for those, so it is quicker
//! to go through the rolls one by one. Each roll gets its best progress from the rolls with one die fewer.

use super::Batch;
use super::graph::{Graph, Stage};
use crate::notation::Alike;
use crate::odds::amount::Amount;
use crate::odds::cost::log2;
use crate::odds::dist::{Dist, ErrorBound};
use crate::odds::engine::Engine;
use crate::odds::kernels::exact::multisets;
use crate::odds::plan::{Ask, Derivation};
use crate::odds::tally::Tally;
use crate::odds::tuples::Tuples;
use crate::odds::weight::{Narrower, Weight};
use crate::odds::work::Worked;
use crate::resolve::{Binary, Question};

/// With fewer faces, or a target that most faces reach, a walk merges enough rolls to be the quicker.
const FACES: std::ops::RangeInclusive<usize> = 7..=100;
const MOST_ROLLS: f64 = 1.5e6;
/// Their groups must fit in a `Progress`.
const MOST_KNOWN_DICE: u64 = 1_000;

/// The groups that some dice complete, above the pips towards the next, so that more is always better.
type Progress = u32;
const PIP_BITS: u32 = 20;
const PIPS: Progress = (1 << PIP_BITS) - 1;

/// The `groups` with one target, of the dice that are rolled and some that are known.
struct GroupsAsked {
    target: Progress,
    /// Each face once.
    known: Vec<Alike>,
    /// For each subset of the known dice, those with one die fewer.
    smaller: Vec<Vec<Part>>,
    uses: Vec<Use>,
    /// For each roll of one die fewer, by rank, its progress with each subset of the known dice.
    shorter: Vec<Progress>,
    /// The same for the rolls in hand.
    longer: Vec<Progress>,
}

/// Where a number of groups goes.
struct Use {
    has_known_dice: bool,
    output: usize,
    factor: i64,
}

/// Dice that show one face, and what they add to the rank of their roll.
#[derive(Clone, Copy)]
struct Run {
    face: i64,
    rank: usize,
    /// Once one of them is taken away, and once an earlier die is.
    rank_if_shorter: usize,
    rank_if_moved: usize,
}

/// A roll, or a subset of the known dice, with one die fewer.
struct Part {
    rank: usize,
    /// The face that it lacks.
    face: i64,
}

struct Rolls<'a, A> {
    faces: &'a [i64],
    /// How many dice the rolls in hand have, and how many the last will.
    dice: usize,
    all_dice: usize,
    /// Rolls are ranked by the combinatorial number system. By face, this is what so many first dice would add.
    ranks: Vec<Vec<usize>>,
    /// By face and by the dice left, the weight of each number of them showing it.
    splits: Vec<Vec<Vec<A>>>,
    asked: Vec<GroupsAsked>,
    shown: Vec<Run>,
    /// Scratch space.
    parts: Vec<Part>,
    outputs: Vec<i64>,
    answers: Tuples,
    last_answer: i64,
    weights: Vec<A>,
}

impl<W: Weight> Engine<'_, W> {
    /// None unless every question is `groups` of the same batch, and this is the way to answer them.
    pub(super) fn grouped(&mut self, graph: &Graph, batches: &[&[Batch<W>]]) -> Worked<Option<Dist<W>>> {
        let mut random = batches.iter().copied().flatten().filter(|batch| batch.die.len() > 1);
        let (Some(Batch { count, die }), None, true) = (random.next(), random.next(), W::EXACT) else {
            return Ok(None);
        };
        let mut asked: Vec<GroupsAsked> = Vec::new();
        for each in &graph.asks {
            let Ask::Question(Question::Groups(target)) = each.ask else { return Ok(None) };
            let loose_faces = die.values.iter().filter(|face| (1..target).contains(face)).count();
            let Some(known) = known_dice(graph, batches, each.stage).filter(|_| FACES.contains(&loose_faces))
            else {
                return Ok(None);
            };
            let Some(target) = Progress::try_from(target).ok().filter(|target| *target <= PIPS / 2) else {
                return Ok(None);
            };
            let used = Use { has_known_dice: !known.is_empty(), output: each.output, factor: each.factor };
            // The groups without the known dice are found on the way to those with them.
            let serves = |other: &&mut GroupsAsked| {
                other.target == target && (other.known.is_empty() || known.is_empty())
            };
            match asked.iter_mut().find(serves) {
                Some(other) => {
                    other.known.extend(known);
                    other.uses.push(used);
                }
                None => {
                    let (uses, shorter, longer) = (vec![used], Vec::new(), Vec::new());
                    asked.push(GroupsAsked { target, known, smaller: Vec::new(), uses, shorter, longer });
                }
            }
        }
        let (rolls, bits) = (multisets(die.len(), *count), 64.0 * die.total.words() * *count as f64);
        if rolls > MOST_ROLLS || !FACES.contains(&die.len()) || bits + log2(*count as f64 + 1.0) >= 127.0 {
            return Ok(None);
        }
        let subsets = asked.iter().map(GroupsAsked::subsets).sum::<f64>();
        let known_faces = asked.iter().map(|each| each.known.len()).max().unwrap_or(0) as f64;
        let (runs, kept) =
            (die.len().min(*count as usize) as f64, multisets(die.len(), count.saturating_sub(1)));
        let row_bytes = (2.0 * kept + 1.0) * size_of::<Progress>() as f64;
        let list_bytes = size_of::<Vec<Part>>() as f64 + 2.0 * (known_faces + 1.0) * size_of::<Part>() as f64;
        let _tables = self.work.room(subsets * (row_bytes + list_bytes))?;
        self.work.charge(
            multisets(die.len() + 1, *count) * (20.0 + runs + subsets * (runs + 3.0 * known_faces))
                + 25.0 * rolls,
        )?;
        self.work.charge(10.0 * die.len() as f64 * (*count as f64).powi(2))?;
        asked.iter_mut().for_each(GroupsAsked::list_subsets);
        let splits = |weight: &W| {
            (0..=*count).map(|left| W::Narrow::splits(left, &Narrower::of(weight), &Amount::ONE)).collect()
        };
        let mut rolls = Rolls {
            faces: &die.values,
            dice: 0,
            all_dice: *count as usize,
            ranks: ranks(die.len(), *count as usize),
            splits: die.weights.iter().map(splits).collect(),
            asked,
            shown: Vec::new(),
            parts: Vec::new(),
            outputs: vec![0; graph.outputs],
            answers: Tuples::default(),
            last_answer: 0,
            weights: Vec::new(),
        };
        rolls.go_through_every_size()?;
        let values = (0..rolls.answers.count()).map(|id| self.answer(rolls.answers.get(id as i64)));
        let (values, total) = (values.collect::<Worked<Vec<_>>>()?, W::any_of(*count, &die.total));
        let mut tally = Tally::spanning(&values, &total, &self.work)?;
        values.into_iter().zip(rolls.weights).for_each(|(value, weight)| tally.add(value, weight.widened()));
        tally.finish(total, ErrorBound::default(), &mut self.work).map(Some)
    }
}

/// The dice that a stage has besides the random batch. None unless it has just those, and that batch once.
fn known_dice<W: Weight>(graph: &Graph, batches: &[&[Batch<W>]], stage: usize) -> Option<Vec<Alike>> {
    let inputs = match &graph.stages[stage] {
        Stage::Derived(Derivation::Union, inputs) => inputs.clone(),
        _ => vec![stage],
    };
    let (mut known, mut random) = (Vec::new(), 0);
    for input in inputs {
        let Stage::Source(source) = graph.stages[input] else { return None };
        for batch in batches[source] {
            match batch.die.values[..] {
                [face] => match known.iter_mut().find(|alike: &&mut Alike| alike.face == face) {
                    Some(alike) => alike.count = alike.count.saturating_add(batch.count),
                    None => known.push(Alike { face, count: batch.count }),
                },
                _ => random += 1,
            }
        }
    }
    let dice = known.iter().fold(0u64, |dice, alike| dice.saturating_add(alike.count));
    (random == 1 && dice <= MOST_KNOWN_DICE).then_some(known)
}

/// A die in place `k` of an ascending roll, showing the face in place `f`, adds `f + k` choose `k + 1`.
fn ranks(faces: usize, dice: usize) -> Vec<Vec<usize>> {
    let (mut adds, mut ranks) = (vec![0; dice], Vec::new());
    for _ in 0..faces {
        let mut row = vec![0];
        let mut next = 1;
        for own in &mut adds {
            row.push(row[row.len() - 1] + *own);
            // Pascal's rule, for the next face.
            next += *own;
            *own = next;
        }
        ranks.push(row);
    }
    ranks
}

impl GroupsAsked {
    /// How many ways there are to take some of the known dice. One is numbered with a digit for each face.
    fn subsets(&self) -> f64 {
        self.known.iter().map(|alike| alike.count as f64 + 1.0).product()
    }

    fn list_subsets(&mut self) {
        let smaller = |subset: usize| {
            let (mut parts, mut unit) = (Vec::new(), 1);
            for Alike { face, count } in &self.known {
                let base = *count as usize + 1;
                if !(subset / unit).is_multiple_of(base) {
                    parts.push(Part { rank: subset - unit, face: *face });
                }
                unit *= base;
            }
            parts
        };
        self.smaller = (0..self.subsets() as usize).map(smaller).collect();
    }

    /// Works out a roll's row of `longer`.
    #[inline]
    fn fill(&mut self, row: usize, parts: &[Part]) {
        let (target, subsets) = (self.target, self.smaller.len());
        let with_die = |progress: Progress, face: i64| {
            let sum = progress + face.max(0).min(target.into()) as Progress;
            if sum & PIPS >= target { (sum | PIPS) + 1 } else { sum }
        };
        let (shorter, row) = (&self.shorter[..], &mut self.longer[row * subsets..][..subsets]);
        for (subset, smaller) in self.smaller.iter().enumerate() {
            let mut best = 0;
            for part in parts {
                best = best.max(with_die(shorter[part.rank * subsets + subset], part.face));
            }
            for part in smaller {
                best = best.max(with_die(row[part.rank], part.face));
            }
            row[subset] = best;
        }
    }
}

impl<A: Amount> Rolls<'_, A> {
    fn go_through_every_size(&mut self) -> Worked<()> {
        for dice in 0..=self.all_dice {
            // Nothing reads the longest rolls again, so they share a row.
            let rows = if dice == self.all_dice { 1 } else { self.ranks[self.faces.len() - 1][dice] + 1 };
            for each in &mut self.asked {
                each.shorter = std::mem::take(&mut each.longer);
                each.longer = vec![0; rows * each.smaller.len()];
            }
            self.dice = dice;
            self.go_through(0, dice, Amount::ONE)?;
        }
        Ok(())
    }

    /// Every way for `left` dice to show the faces from `first` on. It recurses once for each face that shows.
    fn go_through(&mut self, first: usize, left: usize, weight: A) -> Worked<()> {
        if left == 0 {
            return self.record(weight);
        }
        let start = self.dice - left;
        for face in first..self.faces.len() {
            for count in if face + 1 == self.faces.len() { left } else { 1 }..left + 1 {
                let (ranks, end) = (&self.ranks[face], start + count);
                self.shown.push(Run {
                    face: self.faces[face],
                    rank: ranks[end] - ranks[start],
                    rank_if_shorter: ranks[end - 1] - ranks[start],
                    rank_if_moved: ranks[end - 1] - ranks[start.saturating_sub(1)],
                });
                self.go_through(face + 1, left - count, weight.times(&self.splits[face][left][count]))?;
                self.shown.pop();
            }
        }
        Ok(())
    }

    fn record(&mut self, weight: A) -> Worked<()> {
        let (mut rank, mut later) = (0, self.shown.iter().map(|run| run.rank_if_moved).sum::<usize>());
        self.parts.clear();
        for run in &self.shown {
            later -= run.rank_if_moved;
            self.parts.push(Part { rank: rank + run.rank_if_shorter + later, face: run.face });
            rank += run.rank;
        }
        if self.dice < self.all_dice {
            for each in &mut self.asked {
                each.fill(rank, &self.parts);
            }
            return Ok(());
        }
        self.outputs.fill(0);
        for each in &mut self.asked {
            each.fill(0, &self.parts);
            for used in &each.uses {
                let progress = each.longer[if used.has_known_dice { each.smaller.len() - 1 } else { 0 }];
                let groups = Binary::Multiply.apply((progress >> PIP_BITS).into(), used.factor)?;
                self.outputs[used.output] = Binary::Add.apply(self.outputs[used.output], groups)?;
            }
        }
        // Neighbouring rolls mostly have the same answer.
        if self.weights.is_empty() || !self.answers.get(self.last_answer).iter().eq(&self.outputs) {
            self.last_answer = self.answers.intern(&self.outputs);
        }
        let id = self.last_answer as usize;
        match self.weights.get_mut(id) {
            Some(sum) => sum.add(&weight),
            None => self.weights.push(weight),
        }
        Ok(())
    }
}
