//! The real roller, fed every sequence of faces, must give the engine's own fractions.

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_ratio::RBig;
use proptest::prelude::*;

use super::{ONLY_BOUNDED, ONLY_EXACT, lines, runner, solve};
use crate::budget::{Budget, Pace};
use crate::notation::{Dialect, Error, ErrorKind};
use crate::odds::{Answer, Method, Solver, Unlisted};
use crate::resolve::{Context, Expr, Program, compile};
use crate::roll::{DiceSource, Roller};

const MOST_SEQUENCES: usize = 30_000;

/// Counts through every sequence of faces, as an odometer whose length follows the roll.
#[derive(Default)]
struct Odometer {
    wheels: Vec<Wheel>,
    used: usize,
    /// Sequences less likely than one in this many are cut short.
    rarest: u128,
    cut: bool,
}

struct Wheel {
    face: u64,
    sides: u64,
}

impl DiceSource for Odometer {
    fn draw(&mut self, sides: u64) -> u64 {
        self.used += 1;
        if self.used > self.wheels.len() {
            self.cut |= self.ways() * u128::from(sides) > self.rarest;
            if self.cut {
                // Turning through the faces lets any explosion or reroll come to an end.
                return self.used as u64 % sides;
            }
            self.wheels.push(Wheel { face: 0, sides });
        }
        self.wheels[self.used - 1].face
    }
}

impl Odometer {
    fn ways(&self) -> u128 {
        self.wheels.iter().map(|wheel| u128::from(wheel.sides)).product()
    }

    fn advance(&mut self) -> bool {
        (self.used, self.cut) = (0, false);
        while self.wheels.pop_if(|wheel| wheel.face + 1 == wheel.sides).is_some() {}
        self.wheels.last_mut().map(|wheel| wheel.face += 1).is_some()
    }
}

#[derive(Default)]
struct Enumerated {
    chances: BTreeMap<i64, RBig>,
    /// The chance of the sequences that were cut short.
    unseen: RBig,
}

/// What a roll that the `given` turns away is made to give. The roller would try again instead, for ever.
const TURNED_AWAY: i64 = i64::MIN;

/// The same line with its `given` as an `if`.
fn ungated(program: &Program) -> Program {
    let mut program = program.clone();
    if let Some(gate) = program.gate.take() {
        let later = program.names.drain(gate.after..).map(|named| named.binding).collect();
        let value = program.items[0].value.clone().under(later);
        program.items[0].value =
            Expr::choice(gate.condition, value, Expr::constant(TURNED_AWAY, gate.span), gate.span);
    }
    program
}

/// `None` if there are too many sequences.
fn enumerate(program: &Program, rarest: u128) -> Option<Result<Enumerated, Error>> {
    let program = ungated(program);
    let (mut odometer, mut found) = (Odometer { rarest, ..Odometer::default() }, Enumerated::default());
    let policy = match Solver::new(Pace::Full).best_play(&program) {
        Ok(policy) => policy,
        Err(error) => return Some(Err(error)),
    };
    for _ in 0..MOST_SEQUENCES {
        let value = Roller::new(&program, &mut odometer, &mut Budget::new(Pace::Full, u64::MAX))
            .following(&policy)
            .sample(&program.items[0]);
        let chance = RBig::from_parts(1.into(), UBig::from(odometer.ways()));
        match value {
            _ if odometer.cut => found.unseen += chance,
            Ok(TURNED_AWAY) => {}
            Ok(value) => *found.chances.entry(value).or_default() += chance,
            Err(error) => return Some(Err(error)),
        }
        if !odometer.advance() {
            return Some(Ok(found));
        }
    }
    None
}

fn fractions(answer: &Answer) -> BTreeMap<i64, RBig> {
    let fraction = |place| {
        answer.figure(place).parts().map(|(part, whole)| RBig::from_parts(part.clone(), whole.clone()))
    };
    answer
        .outcomes
        .iter()
        .enumerate()
        .filter_map(|(place, outcome)| Some((outcome.value, fraction(place)?)))
        .collect()
}

#[test]
fn every_face_sequence_gives_the_engines_fractions() {
    let check_in = |dialect, line: String| {
        let Ok(program) = (Context { dialect, ..Context::default() }).compile(&line, None) else {
            return Err(TestCaseError::reject("not a line"));
        };
        let Some(rolled) = enumerate(&program, u128::MAX >> 8) else {
            return Err(TestCaseError::reject("too large"));
        };
        let (exact, bounded) = (solve(&program, ONLY_EXACT, 0), solve(&program, ONLY_BOUNDED, 0));
        let mut chances = match rolled {
            Ok(rolled) if !rolled.chances.is_empty() => rolled.chances,
            _ => {
                for answer in [exact, bounded] {
                    prop_assert_eq!(answer.err().map(|error| error.kind().clone()), Some(ErrorKind::Mistake));
                }
                return Ok(());
            }
        };
        let whole = chances.values().fold(RBig::ZERO, |sum, chance| sum + chance);
        chances.values_mut().for_each(|chance| *chance /= &whole);
        prop_assert_eq!(&fractions(&exact?), &chances);
        let bounded = bounded?;
        let Method::Bounded { error } = bounded.method else {
            return Err(TestCaseError::fail("not bounded"));
        };
        prop_assert_eq!(bounded.outcomes.len(), chances.len());
        for (outcome, (value, chance)) in bounded.outcomes.iter().zip(&chances) {
            prop_assert_eq!(outcome.value, *value);
            prop_assert!((outcome.p - chance.to_f64().value()).abs() <= error + 1e-16);
        }
        Ok(())
    };
    let check = |line| check_in(None, line);
    runner(300).run(&lines::limited(), |line| check_in(Some(Dialect::Foundry), line)).unwrap();
    runner(2_000).run(&lines::finite(), check).unwrap();
    runner(400).run(&lines::finite_chains(), check).unwrap();
    runner(800).run(&lines::cards(), check).unwrap();
    runner(400).run(&lines::loops(), check).unwrap();
    runner(300).run(&lines::choices(), check).unwrap();
}

#[test]
fn endless_lines_lie_between_the_sequences_seen_and_those_cut_short() {
    let check = |line: String| {
        let Ok(program) = compile(&line, None) else { return Err(TestCaseError::reject("not a line")) };
        let Some(Ok(rolled)) = enumerate(&program, 20_000) else {
            return Err(TestCaseError::reject("fails"));
        };
        let shares = super::Shares { exact: 20_000_000, bounded: 100_000_000, sampled: 0 };
        let answer = match solve(&program, shares, 0) {
            Ok(answer) if program.gate.is_none() => answer,
            _ => return Err(TestCaseError::reject("too dear, or fails further down")),
        };
        let chance = |value| {
            answer.outcomes.iter().find(|outcome| outcome.value == value).map_or(0.0, |outcome| outcome.p)
        };
        let listed: f64 = answer.outcomes.iter().map(|outcome| outcome.p).sum();
        prop_assert!((listed + answer.rest - 1.0).abs() < 1e-9);
        for (value, seen) in &rolled.chances {
            let (least, most) = (seen.to_f64().value(), (seen + &rolled.unseen).to_f64().value());
            prop_assert!(
                (least - 1e-9..=most + 1e-9).contains(&chance(*value)),
                "{value}: {}",
                chance(*value)
            );
        }
        if answer.method == Method::Exact {
            super::methods::assert_bounded_agrees(&program, &answer);
            prop_assert!(
                answer.rest < 1e-12 && (answer.rest == 0.0) == (answer.unlisted == Unlisted::default())
            );
        }
        Ok(())
    };
    runner(400).run(&lines::endless(), check).unwrap();
    runner(150).run(&lines::endless_chains(), check).unwrap();
}

#[test]
fn the_roller_retries_until_a_given_holds() {
    let program = compile("let a = d6; let b = 6 / (a - 1); b given a > 4", None).unwrap();
    let mut odometer =
        Odometer { wheels: [0, 2, 5].map(|face| Wheel { face, sides: 6 }).into(), ..Odometer::default() };
    let roll = crate::roll::roll(&program, &mut odometer, Pace::Full).unwrap();
    assert_eq!((roll.attempts, roll.items[0].raw), (3, 1));
}
