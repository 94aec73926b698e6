//! `crit( )` and advantage, through macros.

use std::sync::Arc;

use crate::budget::Pace;
use crate::notation::Dialect;
use crate::odds::{Outcome, Solver};
use crate::resolve::{Context, Macros};

fn with_macros(dialect: Option<Dialect>, saved: &[(&str, &str)]) -> Context {
    let mut context = Context { dialect, ..Context::default() };
    for (heading, text) in saved {
        let added = Arc::new(context.new_macro(heading, text).unwrap());
        context.macros = Macros::new(context.macros.iter().cloned().chain([added]).collect::<Vec<_>>());
    }
    Context { dialect: None, ..context }
}

#[track_caller]
fn assert_same(context: &Context, line: &str, plain: &str) {
    let chances = |context: &Context, line| -> Vec<Vec<(i64, i64)>> {
        let answers = Solver::new(Pace::Full).solve(&context.compile(line, None).unwrap()).unwrap();
        let rounded = |outcome: &Outcome| (outcome.value, (outcome.p * 1e9).round() as i64);
        answers.iter().map(|answer| answer.outcomes.iter().map(rounded).collect()).collect()
    };
    assert_eq!(chances(context, line), chances(&Context::default(), plain), "{line}");
}

#[test]
fn both_reach_into_macros() {
    let context = with_macros(
        None,
        &[
            ("bless", "1d4"),
            ("stealth", "1d20+5"),
            ("sneak", "bless + stealth"),
            ("check(b)", "let r = 1d20; r + b"),
            ("smite(level)", "(level)d8"),
            ("attack", "1d20+3 to hit; 1d8+3 damage"),
        ],
    );
    for (line, plain) in [
        ("stealth adv", "2d20kh1+5"),
        ("sneak with disadvantage", "1d4+2d20kl1+5"),
        ("stealth + stealth adv", "2d20kh1+1d20+10"),
        ("stealth + 1d20 dis", "1d20+5+2d20kl1"),
        ("stealth adv dc 15", "2d20kh1 >= 10"),
        ("stealth vs stealth adv", "1d20 vs 2d20kh1"),
        ("stealth adv dis", "1d20+5"),
        ("check 2 adv", "2d20kh1+2"),
        ("attack adv", "2d20kh1+3; 1d8+3"),
        ("crit(smite(2) + bless + 1)", "4d8+2d4+1"),
    ] {
        assert_same(&context, line, plain);
    }
    let program = context.compile("stealth adv", None).unwrap();
    assert!(program.reading(&program.items[0]).to_string().starts_with("stealth with advantage, where"));
    assert!(context.compile("bless adv", None).is_err());
}

#[test]
fn advantage_takes_its_place_by_the_macros_dialect() {
    assert_same(&with_macros(Some(Dialect::Roll20), &[("lucky", "1d20ro1")]), "lucky adv", "2d20ro1kh1");
}

#[test]
fn a_macro_can_be_called_crit() {
    let context = with_macros(None, &[("crit(n)", "n + 1")]);
    assert_same(&context, "crit(1d6)", "1d6+1");
}
