//! The order in which values are tried.
//!
//! The search gallops and bisects, which is right where the chance moves one way, and then scans for
//! exceptions. Only the values that decide the answer are paid for from the command's budget. Each scan has a
//! quick solver of its own, which is limited by counted work, so the answer is the same at either pace.

use super::findings::Findings;
use super::goal::Goal;
use super::{HIGHEST, Trial};
use crate::budget::Pace;
use crate::notation::{Error, ErrorKind, Span};
use crate::odds::{Method, Solver};
use crate::resolve::{Axis, Program, Slot, Ties};
use crate::wording::message;

pub struct Search<'a> {
    /// The line, with a sweep over the one value being tried.
    program: Program,
    goal: &'a Goal,
    solver: Solver<'a>,
    findings: Findings,
    /// Why the line failed, at the last value where it did.
    failure: Option<Error>,
}

impl<'a> Search<'a> {
    pub fn new(program: &Program, name: &str, goal: &'a Goal, ties: Option<Ties>, pace: Pace) -> Self {
        let mut program = program.clone();
        program.sweep.push(Axis {
            name: name.to_owned(),
            slot: Slot(0),
            values: Vec::new(),
            span: Span::default(),
        });
        let mut solver = Solver::new(pace);
        solver.ties = ties;
        Self { program, goal, solver, findings: Findings::default(), failure: None }
    }

    /// The findings hold at least one trial.
    pub fn run(mut self) -> Result<Findings, Error> {
        self.try_while_cheap(probe_values())?;
        for value in probe_values() {
            if self.findings.is_decided() {
                break;
            }
            self.try_required(value)?;
        }
        self.narrow()?;
        self.try_while_cheap(self.findings.better_values())?;
        self.climb()?;
        self.narrow()?;
        self.try_while_cheap(self.findings.charted())?;
        self.narrow()?;
        match self.failure {
            Some(failure) if self.findings.peak().is_none() => Err(failure),
            _ => Ok(self.findings),
        }
    }

    /// Bisects until the answer stands next to a value that falls short.
    fn narrow(&mut self) -> Result<(), Error> {
        loop {
            while let Some(value) = self.findings.next_to_bisect() {
                self.try_required(value)?;
            }
            let Some(found) = self.findings.found().map(|trial| trial.value) else { return Ok(()) };
            // Odd and even pools often take turns at being better, which would mislead a bisection.
            let second_better = self.findings.better_values().get(1).copied();
            for value in [found - 1, found + 1].into_iter().chain(second_better) {
                match self.try_required(value) {
                    Err(error) if error.is_limit() => {}
                    outcome => outcome?,
                }
            }
            if self.findings.found().is_some_and(|trial| trial.value == found) {
                return Ok(());
            }
        }
    }

    /// Closes in on the best chance seen, since a narrow peak can reach the goal between two probes.
    fn climb(&mut self) -> Result<(), Error> {
        while let Some(value) = self.findings.next_to_climb() {
            match self.try_required(value) {
                Err(error) if error.is_limit() => break,
                outcome => outcome?,
            }
        }
        Ok(())
    }

    /// Tries a value out of the command's own budget.
    fn try_required(&mut self, value: i64) -> Result<(), Error> {
        if !self.findings.is_untried(value) {
            return Ok(());
        }
        match attempt(&mut self.solver, &mut self.program, value) {
            Err(error) if *error.kind() == ErrorKind::Slow => Err(error),
            Err(error) if error.is_limit() => {
                let name = &self.program.sweep[0].name;
                let hint =
                    error.hint_message().cloned().unwrap_or_else(|| message!("need-value-past-limit-hint"));
                Err(Error::limit(message!("need-value-past-limit", name, value, error = error.message()))
                    .with_hint(hint))
            }
            outcome => {
                self.record(value, outcome);
                Ok(())
            }
        }
    }

    /// Tries values for as long as they come quickly and need no simulation.
    fn try_while_cheap(&mut self, values: impl IntoIterator<Item = i64>) -> Result<(), Error> {
        let mut solver = Solver::new(Pace::Quick);
        solver.ties = self.solver.ties;
        for value in values {
            if !self.findings.is_untried(value) {
                continue;
            }
            let before = solver.budget().spent().work;
            let outcome = attempt(&mut solver, &mut self.program, value);
            self.solver.budget().wait_for(solver.budget().spent().work - before)?;
            match outcome {
                Err(error) if matches!(error.kind(), ErrorKind::Slow | ErrorKind::Limit(_)) => break,
                Ok(Trial { method: Method::Sampled { .. }, .. }) => break,
                outcome => self.record(value, outcome),
            }
        }
        Ok(())
    }

    fn record(&mut self, value: i64, outcome: Result<Trial, Error>) {
        match outcome {
            Ok(trial) => {
                let reaches = self.goal.is_reached_by(&trial);
                self.findings.add(trial, reaches);
            }
            Err(failure) => {
                self.findings.add_failure(value);
                self.failure = Some(failure);
            }
        }
    }
}

fn attempt(solver: &mut Solver, program: &mut Program, value: i64) -> Result<Trial, Error> {
    program.sweep[0].values = vec![value];
    let answer = solver.solve(program)?.swap_remove(0);
    let chance = match &answer.versus {
        Some(versus) => versus.success.clone(),
        None => answer.chance(|truth| truth != 0),
    };
    Ok(Trial { value, chance, method: answer.method })
}

/// From 0 to the highest value, each about 1.5 times the last. Doubling would overshoot into values that cost
/// far more than the answer does.
fn probe_values() -> impl Iterator<Item = i64> {
    std::iter::successors(Some(0), |value| (*value < HIGHEST).then(|| (value + 1 + value / 2).min(HIGHEST)))
}
