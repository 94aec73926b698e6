use super::*;
use crate::resolve::compile;

/// Faces from 1, all of which must be used.
struct Faces(std::vec::IntoIter<u64>);

impl DiceSource for Faces {
    fn draw(&mut self, sides: u64) -> u64 {
        let face = self.0.next().expect("a die too many was drawn");
        assert!(face <= sides, "a d{sides} cannot show {face}");
        face - 1
    }
}

fn faces(faces: impl Into<Vec<u64>>) -> Faces {
    Faces(faces.into().into_iter())
}

fn dice(roll: &Roll) -> Vec<&RolledDie> {
    roll.terms().flat_map(|term| &term.dice).collect()
}

fn shown(roll: &Roll) -> String {
    let values =
        |term: &Term| term.dice.iter().map(|die| die.value.to_string()).collect::<Vec<_>>().join(" ");
    roll.terms().map(values).collect::<Vec<_>>().join(" | ")
}

/// Each term's dice once those at the places `picked` have been replaced.
#[track_caller]
fn again(line: &str, first: &[u64], picked: &[usize], fresh: &[u64]) -> String {
    let (program, mut first, mut source) = (compile(line, None).unwrap(), faces(first), faces(fresh));
    let earlier =
        Retraced::new(&program, &mut first, Box::new(crate::odds::BestPlay::default()), Pace::Full).unwrap();
    let picked: Vec<_> = picked.iter().map(|place| dice(&earlier.roll)[*place]).collect();
    let Reworked { roll, .. } = earlier.replacing(&picked, &mut source, Pace::Full).unwrap();
    assert_eq!((first.0.len(), source.0.len(), roll.draws.len()), (0, 0, fresh.len()));
    shown(&roll)
}

#[test]
fn what_a_replaced_die_led_to_goes_with_it() {
    assert_eq!(again("2d6! + 1d8", &[6, 6, 6, 1, 2, 7], &[0], &[3]), "3 6 2 | 7");
    assert_eq!(again("2d6! + 1d8", &[6, 6, 6, 1, 2, 7], &[0], &[6, 4]), "6 6 4 2 | 7");
    assert_eq!(again("2d6! + 1d8", &[6, 6, 6, 1, 2, 7], &[2], &[5]), "6 6 5 2 | 7");
    assert_eq!(again("1d6! + 1d8", &[6, 6, 1, 7], &[0, 2], &[3]), "3 | 7");
    assert_eq!(again("2d6!!", &[6, 6, 6, 1, 2], &[0], &[3]), "3 8");
}

#[test]
fn a_new_die_follows_its_terms_own_rules() {
    assert_eq!(again("2d6! + 1d8", &[1, 6, 2, 7], &[0], &[6, 5]), "6 6 5 2 | 7");
    assert_eq!(again("2d6ro1", &[2, 1, 4], &[0], &[1, 5]), "1 1 5 4");
    assert_eq!(again("1d6ro1", &[1, 2], &[1], &[1]), "1 1");
    assert_eq!(again("1d6rr1", &[1, 2], &[1], &[1, 3]), "1 1 3");
}

#[test]
fn a_changed_branch_or_count_draws_only_what_is_new() {
    let attack = "(if 1d20 >= 10 then 2d6 else 1d6) + 1d4";
    assert_eq!(again(attack, &[3, 5, 4], &[0], &[15, 1, 2]), "15 | 1 2 | 4");
    assert_eq!(again(attack, &[3, 5, 4], &[0], &[9]), "9 | 5 | 4");
    assert_eq!(again("(1d4)d6 + 1d8", &[2, 5, 6, 7], &[0], &[3, 1]), "3 | 5 6 1 | 7");
    assert_eq!(again("(1d4)d6 + 1d8", &[2, 5, 6, 7], &[0], &[1]), "1 | 5 | 7");
    assert_eq!(again("1d(1d8) + 1d4", &[8, 7, 4], &[0], &[6, 2]), "6 | 2 | 4");
}

#[test]
fn each_repeat_call_and_step_has_its_own_dice() {
    let maybe = "if 1d2 == 2 then 1d6 else 0";
    for line in [
        format!("2x {maybe}"),
        format!("repeat(2, {maybe})"),
        format!("let f(n) = {maybe}; f(1) + f(2)"),
        format!("loop n = 0, t = 0 until n == 2 do (n = n + 1, t = t + ({maybe})) then t"),
    ] {
        assert_eq!(again(&line, &[2, 3, 2, 5], &[0], &[1]), "1 | 2 | 5", "{line}");
    }
}

#[test]
fn under_a_condition_only_the_new_dice_are_drawn_until_it_holds() {
    let line = "let p = 2d6!; p given p <= 5";
    assert_eq!(again(line, &[6, 3, 4, 1, 2], &[0], &[6, 1, 5, 3]), "3 2");
}

#[test]
fn a_game_keeps_its_other_dice() {
    assert_eq!(again("sr5(2, edge: 1)", &[6, 2, 1, 5], &[1], &[6, 3]), "6 6 1 | 5 3");
    assert_eq!(again("v5(3, 1)", &[2, 7, 1], &[0], &[10]), "10 7 | 1");
    assert_eq!(again("yze 1 1 vs yze 1", &[3, 4, 6], &[1], &[6]), "3 | 6 | 6");
}

#[test]
fn every_example_of_every_game_can_be_rerolled_and_played_back() {
    let mut source = Generator::seeded(6);
    for example in crate::games::Games::default().all().into_iter().flat_map(|game| &game.examples) {
        let program = compile(&example.line, None).unwrap();
        let Ok(earlier) =
            Retraced::new(&program, &mut source, Box::new(crate::odds::BestPlay::default()), Pace::Full)
        else {
            assert!(!program.sweep.is_empty(), "{}", example.line);
            continue;
        };
        let untouched = earlier.replacing(&[], &mut faces([]), Pace::Full).unwrap();
        assert_eq!(shown(&untouched.roll), shown(&earlier.roll), "{}", example.line);

        let picked: Vec<_> = dice(&earlier.roll).into_iter().step_by(2).collect();
        let reworked = earlier.replacing(&picked, &mut source, Pace::Full).unwrap();
        let mut tape = faces(reworked.tape.iter().map(|draw| draw.side + 1).collect::<Vec<_>>());
        let played = roll(&program, &mut tape, Pace::Full).unwrap();
        assert_eq!((shown(&played), tape.0.len()), (shown(&reworked.roll), 0), "{}", example.line);
    }
}
