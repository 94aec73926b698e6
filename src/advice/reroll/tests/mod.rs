mod exhaustive;

use dashu_ratio::RBig;

use super::*;
use crate::notation::ErrorKind;
use crate::odds::Solver;
use crate::resolve::compile;

fn advise(line: &str, have: Option<&str>, limit: Option<i64>, rerolls: i64) -> Result<Reroll, Error> {
    reroll(&compile(line, None)?, RerollRules { have, limit, rerolls: Some(rerolls) }, Pace::Full)
}

fn exact(figure: &Figure) -> RBig {
    let (part, whole) = figure.parts().unwrap();
    RBig::from_parts(part.clone(), whole.clone())
}

fn odds(line: &str) -> RBig {
    exact(Solver::new(Pace::Full).solve(&compile(line, None).unwrap()).unwrap()[0].mean.as_ref().unwrap())
}

#[test]
fn a_move_that_a_script_can_make_itself_gives_the_same_odds() {
    for (line, scripted) in [
        ("yze(3, 2, 1)", "yze(3, 2, 1, push: 99)"),
        ("yze(3, 2, 1) >= 2", "yze(3, 2, 1, push: 2) >= 2"),
        ("alien(3, 2)", "alien(3, 2, push: 99)"),
        ("alien(3) >= 1", "alien(3, push: 1) >= 1"),
        ("sr4(4)", "sr4(4, second_chance: true)"),
        ("sr5(6, limit: 3)", "sr5(6, limit: 3, second_chance: true)"),
        ("let r = sr5(5); r.hits >= 3", "sr5(5, second_chance: true) >= 3"),
        ("sr5(5) > sr5(4)", "sr5(5, second_chance: true) > sr5(4)"),
        ("sr6(5, wild: true)", "sr6(5, wild: true, second_chance: true)"),
        ("pf2(5, 18).success", "pf2(5, 18, fortune: 1).success"),
        ("wfrp4(40).success", "wfrp4(40).success or wfrp4(40).success"),
        ("coc(40).success", "let r = coc(40); r.success or (r.level == 0 and coc(40).success)"),
    ] {
        assert_eq!(exact(&advise(line, None, None, 1).unwrap().after), odds(scripted), "{line}");
    }
}

#[test]
fn dice_that_roll_again_are_listed_as_they_ended() {
    for (line, have, rerolled, best) in [
        ("3d6! >= 20", "9,1,5", vec![1, 5], "2d6! >= 11"),
        ("3d6!", "9,4,5", vec![4], "14 + 1d6!"),
        ("3d6!!kh2 >= 14", "9,2,1", vec![1, 2], "2d6kh1 >= 5"),
        ("earthdawn(8) >= 14", "10,1", vec![1], "1d6 >= 4"),
        ("4d10!>=10cs>=8 >= 4", "18,3,9,2", vec![2, 3], "2d10!cs>=8 >= 1"),
        ("savage(8) >= 8", "3,5", vec![3, 5], "savage(8) >= 8"),
        ("savage(8) >= 4", "1,1", vec![], "0"),
        ("2d6ro<=2", "4,5", vec![4], "5 + 1d6ro<=2"),
        ("2d6rr1 >= 11", "2,6", vec![2], "1d6rr1 >= 5"),
    ] {
        let advice = advise(line, Some(have), None, 1).unwrap_or_else(|error| panic!("{line}: {error}"));
        assert_eq!(
            (advice.choice.unwrap().numbers(true), exact(&advice.after)),
            (rerolled, odds(best)),
            "{line}"
        );
    }
}

#[test]
fn a_game_keeps_to_its_limits() {
    let rerolled = |line, have, limit| {
        let dice = advise(line, Some(have), limit, 1).unwrap().choice.unwrap().dice;
        String::from_iter(dice.iter().map(|die| if die.is_rerolled { 'x' } else { '.' }))
    };
    assert_eq!(rerolled("v5(7, 2)", "2,3,4,5,7,1,2", None), "xxx....");
    assert_eq!(rerolled("v5(7, 2)", "2,3,4,5,7,1,2", Some(1)), "x......");
    assert_eq!(rerolled("yze(3, 2, 1)", "1,3,6,1,6,1", None), ".x.x..");
    assert_eq!(rerolled("yze(3) >= 2", "2,3,6", Some(1)), "xx.");
    assert_eq!(rerolled("sr5(4)", "1,4,5,6", None), "xx..");
    assert_eq!(rerolled("sr5(4)", "1,1,1,6", None), "....");
    assert_eq!(rerolled("alien(2, 1)", "2,3,1", None), "...");
    assert_eq!(rerolled("fate(0)", "-1,0,1,1", None), "....");
    assert_eq!(rerolled("fate(0)", "-1,-1,0,1", None), "xxxx");
    assert_eq!(rerolled("dnd_check(0) + 1d4", "2,1", None), "x.");
    assert_eq!(rerolled("risk(2, 2)", "1,6", None), "x.");
    assert!(advise("alien(1)", Some("6"), None, 1).unwrap().choice.unwrap().adds_die);
    let twice = advise("v5(3)", None, None, 2).unwrap();
    assert_eq!((twice.rounds, twice.notes.len()), (1, 1));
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
    assert_eq!(after("2d8+4d6 >= 30", None, Some(3), 1), "17273923/47775744");
    assert_eq!(after("100d8+100d6", None, None, 1), "975/1");
    let mixed = r#"let p = 2d{0, 1, 2 "crit"}; sum(p) + 2 * count(p, "crit")"#;
    assert_eq!(after(mixed, None, None, 1), "44/9");
    assert_eq!(after(mixed, Some("0, 2 crit"), None, 1), "17/3");
    assert_eq!(after(mixed, Some("2 1"), None, 1), "17/3");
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
fn mixed_dice_and_games_at_table_sizes_fit_the_quick_budget() {
    for (line, have) in [
        ("2d8+4d6 >= 30", None),
        ("matches(pool(2d8, 3d6)) >= 3", None),
        ("v5(12, 3) >= 5", None),
        ("yze(5, 4, 3) >= 2", None),
        ("sr5(16) vs sr5(12)", None),
        ("5d6 vs 5d6", None),
        ("1d20+2d10+3d8+4d6 >= 60", Some("7, 2,9, 1,4,8, 2,2,5,6")),
    ] {
        let rules = RerollRules { have, limit: Some(3), ..RerollRules::default() };
        reroll(&compile(line, None).unwrap(), rules, Pace::Quick)
            .unwrap_or_else(|error| panic!("{line}: {error}"));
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
        ("v5(3) + v5(4)", "one roll of a game"),
        ("sr5(4, edge: 1)", "do not allow Second Chance"),
        ("yze(3, push: 1)", "used it already"),
        ("let r = yze(3); r >= 1 and r.base_banes == 0", "`base_banes`"),
        ("sum(draw(2, {1..6}))", "draws cards"),
        ("let x = choose(1, 2); x * 1d6", "`choose`"),
        ("4d6kh3ro1", "already reroll"),
        ("sum(repeat(3, d6))", "rolled once"),
        ("loop n = 0 until n > 9 do (n = n + d6) then n", "rolled once"),
        ("4d6!", "`have`"),
        ("4d6; 3", "one item"),
        ("6x 4d6", "one roll"),
        ("Nd6 for n in 1..3", "swept"),
        ("let p = 4d6; p given p > 9", "`given`"),
        (r#"if d6 > 3 then "a" else "b""#, "Text"),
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
    let misplaced = advise("2d8 + 1d6", Some("1,2,8"), None, 1).unwrap_err();
    assert!(misplaced.to_string().contains("8 for 1d6") && misplaced.hint().unwrap().contains("2d8, 1d6"));
    assert!(advise("2d6!", Some("6,2"), None, 1).unwrap_err().hint().unwrap().contains("its total"));
    assert!(refusal(None, Some(-1), 1).to_string().contains("`limit`"));
    assert!(refusal(None, None, -1).to_string().contains("`rerolls`"));
    assert!(refusal(None, None, 101).is_limit());
}

#[test]
fn a_game_whose_dice_cannot_be_followed_is_refused_by_name() {
    for line in ["risk_battle(3)", "wfrp3(2, expertise: 1)"] {
        let error = advise(line, None, None, 1).unwrap_err();
        assert_eq!(error.hint_message().map(Message::kind), Some(hand::GAME_DICE_HINT), "{line}: {error}");
    }
}
