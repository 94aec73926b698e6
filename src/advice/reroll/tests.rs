use std::collections::HashMap;

use dashu_ratio::RBig;

use super::*;
use crate::notation::ErrorKind;
use crate::resolve::compile;

fn advise(line: &str, have: Option<&str>, limit: Option<i64>, rerolls: i64) -> Result<Reroll, Error> {
    reroll(&compile(line, None)?, RerollRules { have, limit, rerolls: Some(rerolls) }, Pace::Full)
}

fn exact(figure: &Figure) -> RBig {
    let (part, whole) = figure.parts().unwrap();
    RBig::from_parts(part.clone(), whole.clone())
}

/// Best play by trying every subset of dice against every way that they can fall.
struct Exhaustive<'a> {
    term: &'a PlainDice<'a>,
    limit: usize,
    /// Reroll faces up to this, in place of playing well.
    threshold: Option<i64>,
    known: HashMap<(Vec<i64>, usize), RBig>,
}

impl Exhaustive<'_> {
    fn roll(&mut self, roll: &[i64], rounds: usize) -> RBig {
        let mut roll = roll.to_vec();
        roll.sort_unstable();
        if let Some(value) = self.known.get(&(roll.clone(), rounds)) {
            return value.clone();
        }
        let value = if rounds == 0 {
            let sides =
                roll.iter().map(|face| self.term.faces[self.term.place(*face).unwrap()].side).collect();
            self.term.payoffs([sides].into_iter(), &mut Budget::new(Pace::Full, u64::MAX)).unwrap()[0].into()
        } else if let Some(up_to) = self.threshold {
            let low = roll.iter().filter(|face| **face <= up_to).count();
            self.keep(&roll[low.min(self.limit)..], rounds - 1)
        } else {
            self.best(&roll, rounds).0
        };
        self.known.insert((roll, rounds), value.clone());
        value
    }

    fn best(&mut self, roll: &[i64], rounds: usize) -> (RBig, Vec<i64>) {
        let mut choices = Vec::new();
        for mask in (0..1u32 << roll.len())
            .filter(|mask| mask.count_ones() as usize <= self.limit)
            .collect::<Vec<_>>()
        {
            let pick =
                |bit| (0..roll.len()).filter(|die| mask >> die & 1 == bit).map(|die| roll[die]).collect();
            let (keep, reroll): (Vec<i64>, Vec<i64>) = (pick(0), pick(1));
            choices.push((-self.keep(&keep, rounds - 1), reroll.len(), reroll));
        }
        let (loss, _, reroll) = choices.into_iter().min().unwrap();
        (-loss, reroll)
    }

    fn keep(&mut self, kept: &[i64], rounds: usize) -> RBig {
        if kept.len() == self.term.count {
            return self.roll(kept, rounds);
        }
        let term = self.term;
        let each = |face: &plain_dice::Face| {
            self.keep(&[kept, &[face.value]].concat(), rounds) * RBig::from(face.weight)
        };
        term.faces.iter().map(each).fold(RBig::ZERO, |sum, value| sum + value) / RBig::from(term.sides)
    }
}

const SMALL_LINES: [&str; 20] = [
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
        let term = PlainDice::new(&program).unwrap();
        for (limit, rounds) in [(9, 1), (9, 3), (1, 1), (1, 2), (2, 2), (0, 1)] {
            check(
                line,
                &mut Exhaustive { term: &term, limit, threshold: None, known: HashMap::new() },
                rounds,
            );
        }
    }
}

#[test]
fn best_play_and_thresholds_match_an_exhaustive_search() {
    for_each_small_case(|line, search, rounds| {
        let case = format!("{line}, limit {}, {rounds} rounds", search.limit);
        let advice = advise(line, None, Some(search.limit as i64), rounds as i64).unwrap();
        assert_eq!(exact(&advice.before), search.keep(&[], 0), "{case}");
        assert_eq!(exact(&advice.after), search.keep(&[], rounds), "{case}");
        assert_mean(&advice.outcomes_before, &advice.before, &case);
        assert_mean(&advice.outcomes_after, &advice.after, &case);
        let thresholds = advice.thresholds.unwrap().each;
        assert_eq!(thresholds.len(), search.term.faces.len() + 1);
        for Threshold { up_to, figure } in thresholds {
            search.threshold = Some(up_to);
            search.known.clear();
            assert_eq!(exact(&figure), search.keep(&[], rounds), "{case}, up to {up_to}");
        }
    });
}

#[test]
fn the_choice_for_every_hand_matches_an_exhaustive_search() {
    for_each_small_case(|line, search, rounds| {
        let term = search.term;
        let budget = &mut Budget::new(Pace::Full, u64::MAX);
        let lattice = lattice::Lattice::new(term.count, term.faces.len(), budget).unwrap();
        for set in lattice.rolls() {
            let mut roll: Vec<i64> = lattice.members(set).map(|place| term.faces[place].value).collect();
            let have = format!("{roll:?}");
            roll.reverse();
            let case = format!("{line} with {have}, limit {}, {rounds} rounds", search.limit);
            let advice = advise(line, Some(&have), Some(search.limit as i64), rounds as i64).unwrap();
            let choice = advice.choice.unwrap();
            assert_eq!(choice.keep.len() + choice.reroll.len(), roll.len(), "{case}");
            assert_eq!((exact(&advice.after), choice.reroll), search.best(&roll, rounds), "{case}");
            assert_eq!(exact(&advice.before), search.roll(&roll, 0), "{case}");
            assert_mean(&advice.outcomes_before, &advice.before, &case);
            assert_mean(&advice.outcomes_after, &advice.after, &case);
        }
    });
}

#[test]
fn known_answers() {
    let after =
        |line, have, limit, rerolls| advise(line, have, limit, rerolls).unwrap().after.fraction().unwrap();
    assert_eq!(after("matches(5d6) >= 5", None, None, 2), "347897/7558272");
    assert_eq!(after("matches(5d6) >= 5", Some("2,2,3,6,4"), None, 2), "113/3888");
    assert_eq!(after("4d6", None, Some(2), 1), "21607/1296");
    assert_eq!(after("4d6kh3", None, None, 1), "899191/62208");
    assert_eq!(after("1d6", None, None, 3), "89/18");
    assert_eq!(after("20d6", None, None, 1), "85/1");
    assert_eq!(after("1000d6", None, None, 1), "4250/1");
    assert_eq!(after("1d100", None, None, 1), "63/1");
    assert_eq!(after("15d6>=5", None, None, 1), "25/3");
    assert_eq!(after("4d6", Some("1 1 1 1"), None, 0), "4/1");
    assert_eq!(after("4d6kh3", Some("1 1 1 1"), None, 0), "3/1");
}

#[test]
fn the_lowest_of_equal_thresholds_is_best() {
    let thresholds = advise("1d5", None, None, 1).unwrap().thresholds.unwrap();
    assert_eq!(thresholds.each[thresholds.best].up_to, 2);
    assert!(thresholds.is_best_play);
    assert!(!advise("matches(3d6)", None, None, 1).unwrap().thresholds.unwrap().is_best_play);
}

#[test]
fn table_sized_questions_fit_the_quick_budget() {
    for (line, limit) in [("8d6", 5), ("8d6 >= 35", 5), ("15d6>=5 >= 8", 3), ("100d10>=8 >= 50", 100)] {
        let rules = RerollRules { limit: Some(limit), ..RerollRules::default() };
        let advice = reroll(&compile(line, None).unwrap(), rules, Pace::Quick);
        assert!(advice.unwrap().thresholds.is_some(), "{line}");
    }
}

#[test]
fn larger_questions_are_slow_and_then_past_the_limit() {
    let attempt = |line, pace| reroll(&compile(line, None).unwrap(), RerollRules::default(), pace);
    assert_eq!(*attempt("20d6 >= 85", Pace::Quick).unwrap_err().kind(), ErrorKind::Slow);
    assert!(attempt("20d6 >= 85", Pace::Full).is_ok());
    for line in ["40d20kh3", "1000d10000 >= 5", "1001d6", "1d1000000"] {
        assert!(attempt(line, Pace::Quick).unwrap_err().is_limit(), "{line}");
    }
}

#[test]
fn unsuitable_lines_say_why() {
    for (line, reason) in [
        ("7", "no dice"),
        ("0d6", "no dice"),
        ("2d6 + 1d8", "a second"),
        ("(1d4)d6", "a second"),
        ("let f() = d6; f() + f()", "a second"),
        ("sum(repeat(3, d6))", "rolled once"),
        ("loop n = 0 until n > 9 do (n = n + d6) then n", "rolled once"),
        ("4d6!", "already reroll"),
        ("4d6; 3", "one item"),
        ("6x 4d6", "one roll"),
        ("Nd6 for n in 1..3", "swept"),
        ("let p = 4d6; p given p > 9", "`given`"),
        (r#"if d6 > 3 then "a" else "b""#, "Text"),
        (r#"count(3d{"a", ""}, "a")"#, "numbers on them"),
        ("6 / (2d6 - 7)", "divide by zero"),
    ] {
        let error = advise(line, None, None, 1).unwrap_err();
        assert!(error.to_string().contains(reason) && error.hint().is_some(), "{line}: {error}");
    }
}

#[test]
fn bad_options_say_what_to_type() {
    let refusal = |have, limit, rerolls| advise("4d6kh3", have, limit, rerolls).unwrap_err();
    assert_eq!(
        refusal(Some("1,2,3"), None, 1).to_string(),
        "`have` lists 3 dice, but the line rolls 4 dice."
    );
    assert!(refusal(Some("1,2,3,99"), None, 1).to_string().contains("99"));
    assert!(refusal(Some("1,two"), None, 1).hint().unwrap().contains("`1,2,3,4`"));
    assert!(refusal(Some(""), None, 1).to_string().contains("0 dice"));
    assert!(refusal(None, Some(-1), 1).to_string().contains("`limit`"));
    assert!(refusal(None, None, -1).to_string().contains("`rerolls`"));
    assert!(refusal(None, None, 101).is_limit());
}

#[test]
fn a_game_is_advised_on_if_it_rolls_one_plain_term_and_otherwise_refused_by_name() {
    let pool = advise("sr5(4)", Some("1,4,5,6"), None, 1).unwrap();
    assert_eq!(pool.choice.unwrap().reroll, [1, 4]);
    for line in ["v5(5, 2)", "sr5(4, edge: 1)", "savage(8)", "genesys(2)", "risk_battle(3)"] {
        let error = advise(line, None, None, 1).unwrap_err();
        assert_eq!(
            error.hint_message().map(Message::kind),
            Some(plain_dice::GAME_DICE_HINT),
            "{line}: {error}"
        );
    }
}
