//! Questions that are each a sum over the dice, such as hits and ones. Their answers are packed into the
//! digits of one number, which makes the whole joint query a power of one polynomial.

use super::Batch;
use super::graph::{Graph, Score, Stage};
use crate::budget::Room;
use crate::odds::dist::Dist;
use crate::odds::engine::Engine;
use crate::odds::plan::{Ask, Derivation};
use crate::odds::weight::Weight;
use crate::odds::work::Worked;
use crate::resolve::overflow;

const MOST_ROUTES: usize = 256;

/// A path from a source of dice to a question, through stages that treat each die alone.
struct Route<'g> {
    source: usize,
    digit: usize,
    score: Score<'g>,
}

fn routes(graph: &Graph) -> Option<Vec<Route<'_>>> {
    let mut routes = Vec::new();
    for asked in &graph.asks {
        let Ask::Question(question) = &asked.ask else { return None };
        let mut open = vec![(asked.stage, Score::new(question, asked.factor))];
        while let Some((stage, mut score)) = open.pop() {
            if !question.is_additive() || routes.len() + open.len() > MOST_ROUTES {
                return None;
            }
            match &graph.stages[stage] {
                Stage::Source(source) => routes.push(Route { source: *source, digit: asked.output, score }),
                Stage::Derived(Derivation::Union, inputs) => {
                    open.extend(inputs.iter().map(|input| (*input, score.clone())))
                }
                Stage::Derived(alone, inputs) if alone.works_die_by_die() => {
                    score.through.push(alone);
                    open.push((inputs[0], score));
                }
                Stage::Derived(..) => return None,
            }
        }
    }
    Some(routes)
}

/// One question's place in the packed number.
#[derive(Clone, Default)]
struct Digit {
    least: i128,
    range: i128,
}

/// A row for each face, with its score for each question above the least of any face. Widens `digits` to
/// hold `count` such dice.
fn score_faces(
    routes: &[Route],
    source: usize,
    faces: &[i64],
    count: u64,
    digits: &mut [Digit],
) -> Vec<i128> {
    let width = digits.len();
    let mut scores = vec![0; faces.len() * width];
    for route in routes.iter().filter(|route| route.source == source) {
        for (face, row) in faces.iter().zip(scores.chunks_mut(width)) {
            row[route.digit] += route.score.of(*face);
        }
    }
    for (place, digit) in digits.iter_mut().enumerate() {
        let column = || scores.iter().skip(place).step_by(width).copied();
        let (least, most) = (column().min().unwrap_or(0), column().max().unwrap_or(0));
        digit.least = digit.least.saturating_add(least.saturating_mul(count.into()));
        digit.range = digit.range.saturating_add((most - least).saturating_mul(count.into()));
        scores.iter_mut().skip(place).step_by(width).for_each(|score| *score -= least);
    }
    scores
}

/// Each row of scores as one number.
fn pack(scores: &[i128], digits: &[Digit]) -> Vec<i64> {
    let pack_row = |row: &[i128]| {
        row.iter().zip(digits).fold(0, |number, (score, digit)| number * (digit.range + 1) + score) as i64
    };
    scores.chunks(digits.len()).map(pack_row).collect()
}

impl<W: Weight> Engine<'_, W> {
    pub(super) fn additive(&mut self, graph: &Graph, batches: &[&[Batch<W>]]) -> Worked<Option<Dist<W>>> {
        let Some(routes) = routes(graph) else { return Ok(None) };
        let each_face: u64 = routes.iter().map(|route| route.score.work()).sum();
        let mut room = Room::default();
        let mut digits = vec![Digit::default(); graph.outputs];
        // For each batch, each face's scores above the least that any of its faces has.
        let mut scored: Vec<(&Batch<W>, Vec<i128>)> = Vec::new();
        for (source, batch) in batches
            .iter()
            .enumerate()
            .flat_map(|(source, shape)| shape.iter().map(move |batch| (source, batch)))
        {
            let width = digits.len();
            let faces = batch.die.len() as f64;
            self.work.charge(60.0 + faces * (15.0 * width as f64 + each_face as f64))?;
            room.grow(16 * (batch.die.len() * width) as u64);
            self.work.budget.fits(0.0)?;
            let scores = score_faces(&routes, source, &batch.die.values, batch.count, &mut digits);
            scored.push((batch, scores));
        }
        let combinations =
            digits.iter().fold(1i128, |room, digit| room.saturating_mul(digit.range.saturating_add(1)));
        if combinations > i64::MAX.into() {
            return Ok(None);
        }
        let mut packed = Dist::certain(0);
        for (batch, scores) in scored.into_iter().filter(|(batch, _)| batch.count > 0) {
            let die = batch.die.relabelled(pack(&scores, &digits), &mut self.work)?;
            packed = packed.plus(&die.repeated(batch.count, &mut self.work)?, &mut self.work)?;
        }
        drop(room);
        let _values = self.work.room(8.0 * packed.len() as f64)?;
        let (mut answers, mut values) = (vec![0; digits.len()], Vec::with_capacity(packed.len()));
        self.work.charge(packed.len() as f64 * (20.0 + 10.0 * digits.len() as f64))?;
        for mut number in packed.values.iter().copied() {
            for (answer, digit) in answers.iter_mut().zip(&digits).rev() {
                let base = digit.range as i64 + 1;
                *answer =
                    digit.least.saturating_add((number % base).into()).try_into().map_err(|_| overflow())?;
                number /= base;
            }
            values.push(self.answer(&answers)?);
        }
        packed.relabelled(values, &mut self.work).map(Some)
    }
}
