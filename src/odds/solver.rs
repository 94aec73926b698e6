//! Tries each method in turn on whatever the one before could not answer.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::BuildHasher;

use dashu_int::UBig;

use super::Answer;
use super::dist::Dist;
use super::endless::or_else;
use super::engine::Engine;
use super::finish::Subject;
use super::plan::{Plan, plan};
use super::reach::{Analysis, Risk};
use super::weight::Weight;
use super::work::{Care, Work, Worked};
use crate::budget::{Budget, MILLISECOND, Pace, Spent, too_much};
use crate::notation::{Error, ErrorKind};
use crate::resolve::{Program, Ties};
use crate::roll::{Generator, Roller};
use crate::wording::{Joiner, message};

pub const LEAST_SAMPLES: u64 = 10_000;
const MOST_SAMPLES: u64 = 200_000;

/// For the answers, their chart, and all the tables that are in use while one is worked out.
pub const MEMORY_BYTES: u64 = 56 << 20;

/// An answer without its outcomes: on the sheet, and then as a row of a table.
const ANSWER_BYTES: u64 = (size_of::<Answer>() + size_of::<Subject>() + 200) as u64;

/// A value of a simulation, while it is counted and then listed.
const COUNT_BYTES: u64 = 48;

/// For printing the outcomes that one method finds, with their fractions.
const PRINTING: u64 = 1_250 * MILLISECOND;

/// How many explosions in a row the ranges of a line reckon with: far more than floats explore.
const DEEP: u32 = 400;
/// And how many they always explore.
const SHALLOW: u32 = 7;

/// The work that each method may still do.
#[derive(Clone, Copy)]
pub struct Shares {
    pub exact: u64,
    pub bounded: u64,
    pub sampled: u64,
}

/// Answers programs out of one budget, however many it is given.
pub struct Solver<'a> {
    /// The tie rule that someone chose, in place of each item's own.
    pub ties: Option<Ties>,
    /// Told how many of how many answers are ready.
    pub progress: Option<&'a dyn Fn(usize, usize)>,
    pub(super) shares: Shares,
    /// The work that may still go on finding ranges and making plans.
    pub(super) planning: u64,
    /// Mixed into the seed of any simulation, which otherwise depends on the line alone.
    pub(super) seed: u64,
    budget: Budget,
}

/// One program's answers, as they come in.
struct Sheet<'a> {
    program: &'a Program,
    /// None for an item that is too much to plan, and so is left to simulation.
    plans: Vec<Option<Plan>>,
    analysis: Analysis,
    subjects: Vec<Subject>,
    answers: Vec<Option<Answer>>,
    ready: usize,
    progress: Option<&'a dyn Fn(usize, usize)>,
}

impl Solver<'_> {
    pub fn new(pace: Pace) -> Self {
        Self::after(pace, Spent::default())
    }

    /// For a later step of a command, which has only the patience and the memory that are left.
    pub fn after(pace: Pace, spent: Spent) -> Self {
        let shares =
            Shares { exact: 350 * MILLISECOND, bounded: 550 * MILLISECOND, sampled: 500 * MILLISECOND };
        let budget = Budget::new(pace, 0).with_memory(MEMORY_BYTES).after(spent);
        Self { ties: None, progress: None, shares, planning: 300 * MILLISECOND, seed: 0, budget }
    }

    /// For what the command does between one program and the next.
    pub fn budget(&mut self) -> &mut Budget {
        &mut self.budget
    }

    /// With that much work for each method.
    #[cfg(any(feature = "fuzzing", test))]
    pub fn with_work(work: u64) -> Self {
        Self { shares: Shares { exact: work, bounded: work, sampled: work }, ..Self::new(Pace::Full) }
    }

    /// One answer for each cell of the sweep and each item, the first swept name varying slowest.
    /// They are taken to be dropped before the next program is solved.
    pub fn solve(&mut self, program: &Program) -> Result<Vec<Answer>, Error> {
        let held = self.budget.spent().bytes;
        let answers = self.solve_and_hold(program);
        self.budget.release(self.budget.spent().bytes - held);
        answers
    }

    /// The same, where the answers stay in memory and leave that much less for whatever follows.
    pub fn solve_and_hold(&mut self, program: &Program) -> Result<Vec<Answer>, Error> {
        let count =
            program.sweep.iter().map(|axis| axis.values.len()).product::<usize>() * program.items.len();
        self.budget.hold(count as u64 * ANSWER_BYTES)?;
        self.budget.renew(self.planning);
        self.budget.charge(600 * count as u64)?;
        let mut analysis = Analysis::new(program, DEEP);
        // Floats and simulation each look through the line once more.
        self.budget.charge(2 * analysis.unpaid_work())?;
        let plans = self.plans(program, &mut analysis)?;
        let subjects = subjects(program, self.ties);
        let answers = subjects.iter().map(|_| None).collect();
        let mut sheet =
            Sheet { program, plans, analysis, subjects, answers, ready: 0, progress: self.progress };
        let methods: [(&mut u64, Attempt); 3] = [
            (&mut self.shares.exact, Sheet::exact),
            (&mut self.shares.bounded, Sheet::bounded),
            (&mut self.shares.sampled, Sheet::sampled),
        ];
        for (share, attempt) in methods {
            self.budget.renew(*share);
            let outcome = attempt(&mut sheet, &mut self.budget, self.seed);
            *share = self.budget.left();
            outcome?;
            if sheet.ready == sheet.answers.len() {
                return sheet.answers.into_iter().collect::<Option<_>>().ok_or_else(too_much);
            }
        }
        Err(too_much())
    }

    /// Plans get half of the work that is left, so that a later program can still be looked at.
    fn plans(&mut self, program: &Program, analysis: &mut Analysis) -> Worked<Vec<Option<Plan>>> {
        let (left, mut plans) = (self.budget.left(), Vec::new());
        self.budget.renew(left / 2);
        for item in &program.items {
            plans.push(match plan(program, &item.value, analysis, &mut self.budget) {
                Err(error) if error.is_limit() => None,
                plan => Some(plan?),
            });
        }
        self.planning = left / 2 + self.budget.left();
        Ok(plans)
    }
}

type Attempt = fn(&mut Sheet<'_>, &mut Budget, u64) -> Worked<()>;

fn subjects(program: &Program, ties: Option<Ties>) -> Vec<Subject> {
    let mut cells = vec![Vec::new()];
    for axis in &program.sweep {
        cells = cells
            .iter()
            .flat_map(|cell| axis.values.iter().map(|value| [&cell[..], &[*value]].concat()))
            .collect();
    }
    let in_cell = |at: Vec<i64>| {
        program.items.iter().enumerate().map(move |(place, item)| Subject {
            item: place,
            at: at.clone(),
            kind: item.kind,
            ties: item.ties.map(|own| ties.unwrap_or(own)),
            gated: program.gate.is_some(),
            others: 0,
        })
    };
    cells.into_iter().flat_map(in_cell).collect()
}

impl Sheet<'_> {
    fn exact(sheet: &mut Sheet<'_>, budget: &mut Budget, _seed: u64) -> Worked<()> {
        sheet.attempt(budget, Care::USUAL, |engine: &mut Engine<UBig>, plan, subject, _| {
            match or_else(engine.dist(&plan.root))? {
                Some(dist) => subject.exact(Dist::owned(dist, &mut engine.work)?, &mut engine.work),
                None => subject.endless(engine.series(&plan.root)?, &mut engine.work),
            }
        })
    }

    fn bounded(sheet: &mut Sheet<'_>, budget: &mut Budget, _seed: u64) -> Worked<()> {
        let risky = sheet.analysis.risks.iter().any(|risk| !(risk.overflow && risk.doubtful));
        let usual = Care { keep_rare: risky, ..Care::USUAL };
        for care in [usual].into_iter().chain(sheet.program.gate.as_ref().map(|_| Care::DEEP)) {
            sheet.attempt(budget, care, |engine: &mut Engine<f64>, plan, subject, analysis| {
                let dist = engine.dist(&plan.root)?;
                subject.bounded(dist, analysis.items[subject.item], &mut engine.work)
            })?;
        }
        // A failure that only a long run of explosions can reach lies beyond what was explored.
        let explored = Analysis::new(sheet.program, SHALLOW);
        let place = |risk: &Risk| risk.error.place().map(|span| (span.start, span.end));
        let near: BTreeSet<_> = explored.risks.iter().map(place).collect();
        let mut sure = sheet.analysis.risks.iter().filter(|risk| !risk.overflow && !risk.doubtful);
        match sure.find(|risk| !near.contains(&place(risk))) {
            Some(risk) => Err(risk.error.clone()),
            None => Ok(()),
        }
    }

    /// Runs an engine over the subjects that have no answer yet.
    fn attempt<W: Weight>(
        &mut self,
        budget: &mut Budget,
        care: Care,
        answer: impl Fn(&mut Engine<W>, &Plan, &Subject, &Analysis) -> Worked<Answer>,
    ) -> Worked<()> {
        let (plans, mut printing) = (std::mem::take(&mut self.plans), PRINTING);
        for (item, plan) in plans.iter().enumerate() {
            let Some(plan) = plan else { continue };
            let mut engine = Engine::new(plan, self.program.sweep.len(), Work::new(budget, care, printing));
            for place in (item..self.subjects.len()).step_by(plans.len()) {
                if self.answers[place].is_some() {
                    continue;
                }
                self.subjects[place].others = self.answers.len() - self.ready - 1;
                let subject = &self.subjects[place];
                self.program
                    .sweep
                    .iter()
                    .zip(&subject.at)
                    .for_each(|(axis, value)| engine.set(axis.slot, *value));
                engine.varying = self.program.sweep.len();
                match answer(&mut engine, plan, subject, &self.analysis) {
                    Ok(answer) => self.record(place, answer),
                    Err(error) if matches!(error.kind(), ErrorKind::Limit(_) | ErrorKind::Inexact) => {}
                    Err(error) => return Err(self.placed(error, subject)),
                }
            }
            printing = engine.work.printing;
        }
        self.plans = plans;
        Ok(())
    }

    fn sampled(sheet: &mut Sheet<'_>, budget: &mut Budget, seed: u64) -> Worked<()> {
        sheet.plans.clear();
        // A sample would miss a failure that is rare enough.
        if let Some(risk) = sheet.analysis.risks.iter().find(|risk| !risk.doubtful) {
            return Err(risk.error.clone());
        }
        let program = sheet.program;
        let mut source =
            Generator::seeded(foldhash::quality::FixedState::with_seed(seed).hash_one(&program.text));
        let mut roller = Roller::new(program, &mut source, budget);
        for place in 0..sheet.subjects.len() {
            if sheet.answers[place].is_some() {
                continue;
            }
            let subject = &sheet.subjects[place];
            program.sweep.iter().zip(&subject.at).for_each(|(axis, value)| roller.set(axis.slot, *value));
            let pending = (sheet.answers.len() - sheet.ready) as u64;
            let share = Spent {
                work: roller.budget().left() / pending,
                bytes: roller.budget().spare_bytes() / pending,
            };
            let answer = simulate(&mut roller, program, subject, share)
                .and_then(|counts| subject.sampled(&counts, sheet.analysis.items[subject.item]));
            let answer = answer.map_err(|error| sheet.placed(error, subject))?;
            roller.budget().hold(answer.outcomes.len() as u64 * subject.outcome_bytes())?;
            sheet.record(place, answer);
        }
        Ok(())
    }

    fn record(&mut self, place: usize, answer: Answer) {
        self.answers[place] = Some(answer);
        self.ready += 1;
        if let Some(progress) = self.progress {
            progress(self.ready, self.answers.len());
        }
    }

    /// Says which cell of a sweep an error belongs to, and points at the item if nothing nearer was found.
    fn placed(&self, error: Error, subject: &Subject) -> Error {
        let error = error.at(self
            .program
            .gate
            .as_ref()
            .map_or(self.program.items[subject.item].span, |gate| gate.span));
        let cell = self
            .program
            .sweep
            .iter()
            .zip(&subject.at)
            .map(|(axis, value)| format!("{} = {value}", axis.name));
        if subject.at.is_empty() || !matches!(error.kind(), ErrorKind::Mistake | ErrorKind::Overflow) {
            return error;
        }
        error.wrapped(|error| message!("error-in-cell", cell = Joiner::COMMAS.list(cell), error))
    }
}

/// Rolls an item as often as `share` allows, and counts each value.
fn simulate(
    roller: &mut Roller,
    program: &Program,
    subject: &Subject,
    share: Spent,
) -> Worked<Vec<(i64, u64)>> {
    let before = roller.budget().left();
    let mut counts = BTreeMap::new();
    for done in 1..=MOST_SAMPLES {
        let value = roller.sample(&program.items[subject.item]).map_err(|error| match (error.kind(), &program.gate) {
            (ErrorKind::Limit(_), Some(_)) => Error::limit("The condition after `given` never holds, or is too unlikely to work out within the limit on work.")
                .with_hint("Loosen it, or use fewer dice."),
            // The limit on dice is for rolls, and says nothing to someone who asked for odds.
            (ErrorKind::Limit(_), None) => too_much(),
            _ => error,
        })?;
        *counts.entry(value).or_insert(0) += 1;
        let different = counts.len() as u64;
        roller.budget().charge(8 * u64::from(different.ilog2()))?;
        let each = (before - roller.budget().left()) / done + 1;
        // The margin leaves room for the next roll to be dearer than the ones so far.
        let is_spent = (done + 20) * each > share.work || COUNT_BYTES * different > share.bytes;
        if is_spent && done >= LEAST_SAMPLES {
            break;
        }
        roller.budget().fits((COUNT_BYTES * different) as f64)?;
        if each * LEAST_SAMPLES > share.work && (done >= 100 || each * done > share.work / 20) {
            return Err(too_much());
        }
    }
    Ok(counts.into_iter().collect())
}
