//! Best play against the same lines with the choice written out.

use proptest::prelude::*;

use super::{lines, runner};
use crate::budget::Pace;
use crate::notation::Error;
use crate::odds::{Answer, Method, Solver};
use crate::resolve::{Ties, compile};

fn answers(line: &str, ties: Option<Ties>) -> Result<Vec<Answer>, Error> {
    let mut solver = Solver::new(Pace::Full);
    solver.ties = ties;
    solver.solve(&compile(line, None)?)
}

fn goal(answer: &Answer) -> f64 {
    answer.versus.as_ref().map_or_else(|| answer.mean.as_ref().unwrap().value, |versus| versus.success.value)
}

fn worth(line: &str) -> f64 {
    goal(&answers(line, None).unwrap_or_else(|error| panic!("{line}: {error}"))[0])
}

#[test]
fn best_play_takes_the_best_option_for_each_roll_that_it_has_seen() {
    let check = |line: String| {
        let (Some(rest), Ok(found)) = (line.strip_prefix("let p = 2d3; "), answers(&line, None)) else {
            return Ok(());
        };
        let (choice, item) = rest.split_once("; ").unwrap();
        let better = if choice.contains("min") { f64::min } else { f64::max };
        let fixed = |pool: &str, option: i64| worth(&format!("let p = {pool}; let c = {option}; {item}"));
        let rolls = (0..9).map(|roll| format!("pool(d{{{}}}, d{{{}}})", roll / 3 + 1, roll % 3 + 1));
        let best: f64 = rolls.map(|pool| better(fixed(&pool, 1), fixed(&pool, 2)) / 9.0).sum();
        prop_assert!((goal(&found[0]) - best).abs() < 1e-9, "{} is not {best}", goal(&found[0]));
        let always = &found[0].play.as_ref().unwrap().decisions[&0].always;
        prop_assert_eq!(always.len(), 2);
        for always in always {
            prop_assert!((always.figure.value - fixed("2d3", always.option)).abs() < 1e-9);
        }
        Ok(())
    };
    runner(200).run(&lines::choices(), check).unwrap();
}

#[test]
fn a_later_item_follows_the_choice_made_for_the_first() {
    let found =
        answers("let a = 1d6; let again = choose(0, 1); if again then 1d6 else a; again", None).unwrap();
    assert_eq!(found.iter().map(goal).collect::<Vec<_>>(), [4.25, 0.5]);
}

#[test]
fn rerolled_ties_change_what_is_best() {
    // The first option wins 2 and loses 2 in 4. The second wins 1 and ties 3, so it never loses.
    let line = "let c = choose(0, 1); (if c then d{1, 1, 1, 2} else d{0, 2}) vs d{1}";
    let success = |ties| goal(&answers(line, Some(ties)).unwrap()[0]);
    assert_eq!([Ties::Defender, Ties::Reroll].map(success), [0.5, 1.0]);
}

#[test]
fn a_game_that_can_come_round_again_is_bounded() {
    // Neller and Presser give 12.545 turns for reaching 100 alone in Pig.
    let pig = "loop s = 0, t = 0, n = 0 until s + t >= 100 do (let bank = choose_min(0..min(t, 1)); \
        let r = if bank then 1 else 1d6; s = s + bank * t, t = if r == 1 then 0 else t + r, n = n + (r == 1)) then n + 1";
    let answer = answers(pig, None).unwrap().remove(0);
    assert!(matches!(answer.method, Method::Bounded { .. }));
    assert!((goal(&answer) - 12.545).abs() < 5e-4, "{}", goal(&answer));
}

#[test]
fn best_play_does_not_put_off_the_end_for_ever() {
    for (choice, best) in [("choose", 6.0), ("choose_min", 1.0)] {
        let line = format!(
            "loop x = 1d6, s = 0 until s do (let c = {choice}(0, 1); x = if c then x else 1d6, s = c) then x"
        );
        assert!((worth(&line) - best).abs() < 1e-9, "{line}");
    }
}

#[test]
fn waiting_at_no_cost_is_no_way_to_end_sooner() {
    let line = "loop x = 0, n = 0 until x == 6 do (let c = choose_min(0, 1); x = if c then 1d6 else x, n = n + c) then n";
    assert!((worth(line) - 6.0).abs() < 1e-9);
}

#[test]
fn a_choice_that_draws_is_not_repeated_with_the_first_policy() {
    let line = "let k = deck{1..6}; 2x loop s = 0, n = 0 until n do (let c = choose(0, 1); s = draw(c, k), n = 1) then s";
    assert!(answers(line, None).unwrap_err().to_string().contains("cannot be repeated"));
}

#[test]
fn best_play_is_refused_and_never_sampled() {
    let line =
        "loop t = 1, s = 0 until s do (let c = choose(0, 1); t = t + d1000 * (t % 7 + 1), s = c) then t % 5";
    assert!(answers(line, None).unwrap_err().to_string().contains("too many cases"));
}
