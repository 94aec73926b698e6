//! Where a choice may stand, what it knows and what it serves.

use crate::resolve::{Aim, Context, Program, Type, compile};

const LOOP: &str = "loop n = 0 until n > 2 do (let r = 1d6; let x = choose(1, 2); n = n + x*r) then n";

/// The item that each choice serves.
fn served(program: &Program) -> Vec<usize> {
    program.choices.iter().map(|choice| program.goals[choice.goal].item).collect()
}

fn known(program: &Program, choice: usize) -> Vec<&str> {
    program.choices[choice].known.iter().map(|known| known.name.as_str()).collect()
}

#[test]
fn a_choice_knows_the_names_before_it() {
    let line = format!(
        "let k = cards; let p = 2d6; let c = 3; let f = {LOOP}; let y = choose_min(true, false); let z = 1d6; f*y*z"
    );
    let program = compile(&line, None).unwrap();
    assert_eq!(known(&program, 0), ["k", "p", "n", "r"]);
    assert_eq!(known(&program, 1), ["k", "p", "f", "f.n"]);
    let second = &program.choices[1];
    assert_eq!((&*second.name, second.aim, second.kind), ("y", Aim::Lowest, Type::Truth));
}

#[test]
fn the_lines_own_names_share_the_first_items_goal() {
    let program = compile(&format!("let a = choose(0, 1); {LOOP} + a; 1d6; {LOOP}"), None).unwrap();
    assert_eq!((served(&program), program.goals.len()), (vec![0, 0, 2], 2));
    assert!(program.remarks().is_empty());
    assert_eq!(compile("let a = choose(0, 1); 1d6; a*1d6", None).unwrap().remarks().len(), 1);
}

#[test]
fn a_macro_with_choices_is_spliced_in_and_serves_its_own_first_item() {
    let context = Context::default()
        .saving("retry(s)", "let a = 1d(s); let again = choose(0, 1); if again then 1d(s) else a")
        .saving("twice", "retry(6)");
    assert_eq!(served(&context.compile("1d4; retry 8; 2x twice", None).unwrap()), [1, 2, 3]);
    for line in ["1 + retry(6)", "twice + 1", "let t = twice; t"] {
        assert!(context.compile(line, None).unwrap_err().to_string().contains("makes choices"), "{line}");
    }
}

#[test]
fn a_misplaced_choice_is_refused_with_the_reason() {
    for (line, reason) in [
        ("choose(0, 1)", "whole value"),
        ("let x = 1 + choose(0, 1); x", "whole value"),
        ("(let x = choose(0, 1); x)", "whole value"),
        ("let f() = choose(0, 1); f()", "whole value"),
        (&format!("1 + ({LOOP})"), "A loop"),
        (&format!("let f() = {LOOP}; f()"), "A loop"),
        (&format!("loop t = 0 until t do (let m = {LOOP}; t = m) then t"), "A loop"),
        ("let x = choose(1..1d6); x", "roll dice"),
        ("let x = choose(1, draw(1)); x", "roll dice"),
        ("let x = choose(1..0); x", "nothing"),
        ("let x = choose(1..5000); x", "1,000"),
        (r#"let x = choose(1, "a"); x"#, "mix"),
        (r#"let x = choose("a", "b"); x"#, "goal"),
        ("let a = 1d6; let x = choose(0, 1); a*x given a > 2", "given"),
    ] {
        let error = compile(line, None).expect_err(line);
        assert!(error.to_string().contains(reason) && error.hint().is_some(), "{line}: {error}");
    }
}
