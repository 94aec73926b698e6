//! The total of the highest or lowest dice of a pool, where a formula gives it.

use std::ops::Range;
use std::rc::Rc;

use super::Batch;
use super::graph::{Graph, Stage};
use crate::odds::dist::Dist;
use crate::odds::engine::Engine;
use crate::odds::plan::{Ask, Derivation};
use crate::odds::weight::Weight;
use crate::odds::work::Worked;
use crate::resolve::{Binary, Question};

impl<W: Weight> Engine<'_, W> {
    pub(super) fn kept_total(&mut self, graph: &Graph, batches: &[&[Batch<W>]]) -> Worked<Option<Dist<W>>> {
        let Some(Window { sources, size, ranks }) = window(graph, &|| graph.sizes(batches)) else {
            return Ok(None);
        };
        let kept = ranks.end - ranks.start;
        let dice = sources.iter().flat_map(|source| batches[*source]).filter(|batch| batch.count > 0);
        if ranks.start == 0 || kept == 0 {
            return self.highest(dice.cloned().collect(), kept, graph.total_cap);
        }
        if ranks.end < size {
            return Ok(None);
        }
        let negated = |batch: &Batch<W>| {
            Ok(Batch { count: batch.count, die: Rc::new(batch.die.copied(&mut self.work)?.negated()?) })
        };
        let negated = dice.map(negated).collect::<Worked<_>>()?;
        self.highest(negated, kept, None)?.map(Dist::negated).transpose()
    }

    fn highest(
        &mut self,
        mut batches: Vec<Batch<W>>,
        mut kept: u64,
        cap: Option<i64>,
    ) -> Worked<Option<Dist<W>>> {
        batches.sort_by_key(|batch| std::cmp::Reverse((batch.die.lowest(), batch.die.highest())));
        let ordered = batches.windows(2).all(|pair| pair[0].die.lowest() >= pair[1].die.highest());
        let all = kept == batches.iter().map(|batch| batch.count).sum::<u64>();
        let mut total: Option<Dist<W>> = None;
        if ordered || all || kept == 0 {
            for batch in &batches {
                let taken = kept.min(batch.count);
                kept -= taken;
                let part = self.highest_of(batch, taken, cap)?;
                total = Some(if let Some(total) = total { total.plus(&part, &mut self.work)? } else { part });
            }
            return Ok(total.or(Some(Dist::certain(0))));
        }
        if kept == 1 {
            for batch in &batches {
                let best = self.highest_of(batch, 1, None)?;
                total =
                    Some(if let Some(total) = total { total.greater(&best, &mut self.work)? } else { best });
            }
        }
        Ok(total)
    }

    fn highest_of(&mut self, batch: &Batch<W>, kept: u64, cap: Option<i64>) -> Worked<Dist<W>> {
        if kept == batch.count || kept == 0 || batch.die.len() == 1 {
            return batch.die.repeated(kept, &mut self.work);
        }
        Binary::Multiply.apply(batch.die.lowest(), kept as i64)?;
        Binary::Multiply.apply(batch.die.highest(), kept as i64)?;
        let span = batch.die.highest().abs_diff(batch.die.lowest());
        if kept == 1 && span > 4 * batch.die.len() as u64 {
            // The best die depends only on the order of the faces, so far-flung ones can stand side by side.
            let ranks = batch.die.relabelled((0..batch.die.len() as i64).collect(), &mut self.work)?;
            let best = W::keep_highest(&ranks, batch.count, 1, None, &mut self.work)?;
            return best.map(&mut self.work, |rank| Ok(batch.die.values[rank as usize]));
        }
        W::keep_highest(&batch.die, batch.count, kept, cap, &mut self.work)
    }
}

/// The dice that a chain of keeps and drops leaves.
struct Window {
    sources: Vec<usize>,
    size: u64,
    /// Counted from 0 at the highest die.
    ranks: Range<u64>,
}

fn window(graph: &Graph, sizes: &dyn Fn() -> Vec<Option<u64>>) -> Option<Window> {
    let [asked] = graph.asks.as_slice() else { return None };
    let (mut stage, mut selections) = (asked.stage, Vec::new());
    while let Stage::Derived(Derivation::Select(selection, number), inputs) = &graph.stages[stage] {
        selections.push((*selection, *number as u64));
        stage = inputs[0];
    }
    if asked.ask != Ask::Question(Question::Sum)
        || asked.factor != 1
        || graph.outputs != 1
        || selections.is_empty()
    {
        return None;
    }
    let size = sizes()[stage]?;
    let (mut sources, mut open) = (Vec::new(), vec![stage]);
    while let Some(stage) = open.pop() {
        match &graph.stages[stage] {
            Stage::Source(source) if !sources.contains(source) => sources.push(*source),
            Stage::Derived(Derivation::Union, inputs) => open.extend(inputs),
            _ => return None,
        }
    }
    let ranks = selections.into_iter().rev().fold(0..size, |ranks, (selection, number)| {
        let kept = selection.ranks(number, ranks.end - ranks.start);
        ranks.start + kept.start..ranks.start + kept.end
    });
    Some(Window { sources, size, ranks })
}
