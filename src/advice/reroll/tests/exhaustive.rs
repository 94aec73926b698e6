//! Every algorithm against a search of all choices, on the unchanged line and the real roller.

use std::collections::{BTreeSet, HashMap};

use super::*;
use crate::notation::FaceSet;
use crate::roll::{DiceSource, Roller};

/// Gives preset sides, and notes the size of the first die that it had none for.
struct Preset<'a> {
    sides: std::slice::Iter<'a, u64>,
    lacking: Option<u64>,
}

impl DiceSource for Preset<'_> {
    fn draw(&mut self, sides: u64) -> u64 {
        self.sides.next().copied().unwrap_or_else(|| {
            self.lacking.get_or_insert(sides);
            0
        })
    }
}

/// The mean of the unchanged line when its first dice land on `sides`, and any others every way that they can.
fn rolled_mean(program: &Program, sides: &[u64]) -> RBig {
    let mut source = Preset { sides: sides.iter(), lacking: None };
    let (item, budget) = (&program.items[0], &mut Budget::new(Pace::Full, u64::MAX));
    let value = Roller::new(program, &mut source, budget).sample(item).unwrap();
    let Some(size) = source.lacking else {
        return item
            .ties
            .map_or(value, |ties| (value > 0 || (value == 0 && ties == Ties::Attacker)).into())
            .into();
    };
    let each = (0..size).map(|side| rolled_mean(program, &[sides, &[side]].concat()));
    each.fold(RBig::ZERO, |sum, mean| sum + mean) / RBig::from(size)
}

/// Each die's side, or none while it is being rolled.
type Sides = Vec<Option<u64>>;

/// Best play by trying every subset of dice against every way that they can fall.
struct Exhaustive<'a> {
    hand: &'a Hand<'a>,
    /// For each die, its term and its faces.
    dice: Vec<(usize, FaceSet)>,
    limit: usize,
    /// Reroll faces up to this, in place of playing well.
    threshold: Option<i64>,
    known: HashMap<(Sides, usize), RBig>,
}

impl<'a> Exhaustive<'a> {
    fn new(hand: &'a Hand<'a>, limit: usize) -> Self {
        let dice = hand.terms.iter().enumerate().flat_map(|(place, term)| {
            let faces = term.dice.faces.try_map(&mut |face| face.as_constant().ok_or(())).unwrap();
            std::iter::repeat_n((place, FaceSet::new(&faces).unwrap()), term.count)
        });
        Self { hand, dice: dice.collect(), limit, threshold: None, known: HashMap::new() }
    }

    fn face(&self, roll: &Sides, die: usize) -> i64 {
        self.dice[die].1.face(roll[die].unwrap())
    }

    /// Puts each term's sides in order, which changes no result.
    fn sorted(&self, roll: &Sides) -> Sides {
        let mut dice: Vec<_> = self.dice.iter().map(|(term, _)| *term).zip(roll.iter().copied()).collect();
        dice.sort_unstable();
        dice.into_iter().map(|(_, side)| side).collect()
    }

    fn fresh(&mut self, rounds: usize) -> RBig {
        self.worth(&vec![None; self.dice.len()], rounds)
    }

    fn worth(&mut self, roll: &Sides, rounds: usize) -> RBig {
        let mut roll = self.sorted(roll);
        let key = (roll.clone(), rounds);
        if let Some(value) = self.known.get(&key) {
            return value.clone();
        }
        let value = if let Some(die) = roll.iter().position(Option::is_none) {
            let sides = self.dice[die].1.sides();
            let each = (0..sides).map(|side| {
                roll[die] = Some(side);
                self.worth(&roll, rounds)
            });
            each.fold(RBig::ZERO, |sum, value| sum + value) / RBig::from(sides)
        } else if rounds == 0 {
            rolled_mean(self.hand.program, &Vec::from_iter(roll.into_iter().flatten()))
        } else if let Some(up_to) = self.threshold {
            let low = (0..roll.len()).filter(|die| self.face(&roll, *die) <= up_to).count();
            roll[..low.min(self.limit)].fill(None);
            self.worth(&roll, rounds - 1)
        } else {
            self.best(&roll, rounds).0
        };
        self.known.insert(key, value.clone());
        value
    }

    fn rerolling(&mut self, roll: &Sides, rounds: usize, is_rerolled: impl Fn(usize) -> bool) -> RBig {
        let kept = (0..roll.len()).map(|die| roll[die].filter(|_| !is_rerolled(die))).collect();
        self.worth(&kept, rounds - 1)
    }

    /// The best worth, and the faces that are rerolled for it.
    fn best(&mut self, roll: &Sides, rounds: usize) -> (RBig, Vec<i64>) {
        let is_open = |die: &usize| self.hand.terms[self.dice[*die].0].may_reroll(self.face(roll, *die));
        let open: u32 = (0..roll.len()).filter(is_open).map(|die| 1 << die).sum();
        let mut choices = Vec::new();
        for mask in (0..=open).filter(|mask| mask & !open == 0) {
            if mask.count_ones() as usize <= self.limit {
                let is_rerolled = |die: usize| mask >> die & 1 == 1;
                let mut faces: Vec<i64> =
                    (0..roll.len()).filter(|die| is_rerolled(*die)).map(|die| self.face(roll, die)).collect();
                faces.sort_unstable();
                choices.push((-self.rerolling(roll, rounds, is_rerolled), faces.len(), faces));
            }
        }
        let (loss, _, reroll) = choices.into_iter().min().unwrap();
        (-loss, reroll)
    }

    /// Every roll, but for the order of a term's dice.
    fn rolls(&self) -> BTreeSet<Sides> {
        let mut rolls = vec![Vec::new()];
        for (_, faces) in &self.dice {
            let longer =
                |roll: Sides| (0..faces.sides()).map(move |side| [&roll[..], &[Some(side)]].concat());
            rolls = rolls.into_iter().flat_map(longer).collect();
        }
        rolls.iter().map(|roll| self.sorted(roll)).collect()
    }
}

const SMALL_LINES: &[&str] = &[
    "3d4",
    "1d7",
    "5 - 2*3d4",
    "3d4kh2",
    "3d4min2",
    "4d3 >= 9",
    "3d4 == 7",
    "3d4 vs 8",
    "4dF",
    "abs(3dF)",
    "3d{1,1,2,9}",
    "3d{0,1,1000000000}",
    "3d5cs{1,4}",
    "3d5cs{1,4} >= 2",
    "3d5kh2cs{1,2,5} >= 2",
    "3d5cs>=4f1",
    "let p = 3d5; count(p, even) == 2 or count(p, 5) == 3",
    "let p = 3d4; sum(keep(p, odd)) - count(p, 3)",
    "let p = 3d4; count(p, max(p))",
    "straight(4d4)",
    "1d6 + 2d3",
    "2d3 - 2*1d4",
    "1d6 + 2d3 >= 9",
    "matches(pool(2d4, 2d3)) >= 3",
    "straight(pool(1d5, 2d3))",
    "pool(1d6, 2d3)kh2",
    "pool(2d{1,9}, 1d{5,6})kh1cs{1,9}",
    "{2d3, 1d4}min3",
    "let a = 2d3; let b = 2d4; count(a, 3) * sum(b)",
    "let a = 2d3; let unused = 1d4; sum(a)",
    "2d4 vs 1d6",
    "2d3 + 1d2 > 2d4kh1",
    "let a = 2d4; let b = 2d3; count(a, >2) >= count(b, 3)",
    "sum((1d3)d2) >= 3",
    "if 2d3 >= 5 then 1d4 else 1",
    r#"let p = 3d{"hit", "hit hit", "", "bad hit"}; count(p, "hit") - 3 * count(p, "bad") >= 3"#,
    "v5(3, 1) >= 2",
    "2d{1:3, 2..3:1} + 1d4 >= 7",
    "2d{1:3, 2..3:2}",
    "cortex(4, 4, 4)",
    "risk(2, 1)",
    "genesys(1, 0, 1).success",
];

fn assert_mean(outcomes: &[Outcome], mean: &Figure, case: &str) {
    let (total, sum) =
        outcomes.iter().fold((0.0, 0.0), |(total, sum), o| (total + o.p, sum + o.p * o.value as f64));
    let mean = exact(mean).to_f64().value();
    assert!((total - 1.0).abs() < 1e-9 && (sum - mean).abs() <= 1e-9 * (1.0 + mean.abs()), "{case}");
    assert!(outcomes.is_sorted_by(|low, high| low.value < high.value), "{case}");
}

fn for_each_small_case(mut check: impl FnMut(&str, &mut Exhaustive, usize)) {
    for line in SMALL_LINES {
        let program = compile(line, None).unwrap();
        let hand = Hand::new(&program, &mut Budget::new(Pace::Full, u64::MAX)).unwrap();
        for (limit, rounds) in [(9, 1), (9, 3), (1, 1), (1, 2), (2, 2), (0, 1)] {
            if rounds == 1 || hand.game.is_none() {
                check(line, &mut Exhaustive::new(&hand, limit), rounds);
            }
        }
    }
}

#[test]
fn best_play_and_thresholds_match_an_exhaustive_search() {
    for_each_small_case(|line, search, rounds| {
        let case = format!("{line}, limit {}, {rounds} rounds", search.limit);
        let advice = advise(line, None, Some(search.limit as i64), rounds as i64).unwrap();
        assert_eq!(exact(&advice.before), search.fresh(0), "{case}");
        assert_eq!(exact(&advice.after), search.fresh(rounds), "{case}");
        assert_mean(&advice.outcomes_before, &advice.before, &case);
        assert_mean(&advice.outcomes_after, &advice.after, &case);
        let thresholds = advice.thresholds.map(|all| all.each).unwrap_or_default();
        match &search.hand.terms[..] {
            [term] if !term.has_symbols() => assert_eq!(thresholds.len(), term.faces.len() + 1, "{case}"),
            _ => assert!(thresholds.is_empty(), "{case}"),
        }
        for Threshold { up_to, figure } in thresholds {
            search.threshold = Some(up_to);
            search.known.clear();
            assert_eq!(exact(&figure), search.fresh(rounds), "{case}, up to {up_to}");
        }
    });
}

#[test]
fn the_choice_for_every_hand_matches_an_exhaustive_search() {
    for_each_small_case(|line, search, rounds| {
        let hand = search.hand;
        for roll in search.rolls() {
            let written = |die| have::written(search.face(&roll, die), hand, &hand.terms[search.dice[die].0]);
            let have = Vec::from_iter((0..roll.len()).map(written)).join(",");
            let case = format!("{line} with {have}, limit {}, {rounds} rounds", search.limit);
            let given = RerollRules {
                have: Some(&have),
                limit: Some(search.limit as i64),
                rerolls: Some(rounds as i64),
            };
            let advice = reroll(hand.program, given, Pace::Full).unwrap();
            let (choice, (best, faces)) = (advice.choice.unwrap(), search.best(&roll, rounds));
            assert_eq!(exact(&advice.before), search.worth(&roll, 0), "{case}");
            assert_eq!(exact(&advice.after), best, "{case}");
            assert_eq!(search.rerolling(&roll, rounds, |die| choice.dice[die].is_rerolled), best, "{case}");
            assert!(hand.terms[0].has_symbols() || choice.numbers(true) == faces, "{case}");
            assert_mean(&advice.outcomes_before, &advice.before, &case);
            assert_mean(&advice.outcomes_after, &advice.after, &case);
            if rounds == 1 {
                assert_eq!(
                    [direct_after, joint_after].map(|after| after_by(hand, given, after)),
                    [best.clone(), best],
                    "{case}"
                );
            }
        }
    });
}

/// What one algorithm makes of a case, whether or not it would have been chosen.
fn after_by(hand: &Hand, given: RerollRules, play: fn(&Puzzle, &mut Budget) -> Figure) -> RBig {
    let budget = &mut Budget::new(Pace::Full, PLAY_WORK);
    let rules = Rules::new(given, hand, budget).unwrap();
    exact(&play(&Puzzle::new(hand, &rules, Pace::Full, budget).unwrap(), budget))
}

fn direct_after(puzzle: &Puzzle, budget: &mut Budget) -> Figure {
    Direct::new(puzzle, budget).unwrap().unwrap().best_play(budget).unwrap().after
}

fn joint_after(puzzle: &Puzzle, budget: &mut Budget) -> Figure {
    Joint::new(puzzle, budget).unwrap().best_play(budget).unwrap().after
}
