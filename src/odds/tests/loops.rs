//! Loops that can come round again, against formulas and against other ways of writing them.

use super::{ONLY_BOUNDED, solve};
use crate::odds::Answer;
use crate::resolve::compile;

fn bounded(line: &str) -> Answer {
    solve(&compile(line, None).unwrap(), ONLY_BOUNDED, 0).unwrap_or_else(|error| panic!("{line}: {error}"))
}

#[test]
fn means_agree_with_their_formulas() {
    for (line, mean) in [
        ("loop g = 0, n = 0 until g do (g = d500 == 1, n = n + 1) then n", 500.0),
        ("loop s = 0, n = 0 until s == 3 do (s = if d6 == 6 then s + 1 else 0, n = n + 1) then n", 258.0),
        ("loop x = 20, n = 0 until x == 0 or x == 50 do (x = x + d{-1, 1}, n = n + 1) then n", 600.0),
        // By Wald's identity, whether or not the increase depends on the roll that ends the loop.
        ("loop g = 0, t = 0 until g do (g = d6 == 6, t = t + 2d4) then t", 30.0),
        ("loop g = 0, t = 0 until g do (let r = d6; g = r == 6, t = t + r) then t", 21.0),
        ("loop x = 7 until x == 0 or x == 30 do (x = x + d{-1, 1}) then x", 7.0),
        ("loop x = 30 until x == 0 or x == 100 do (x = x + d{-1, 1}) then x", 30.0),
    ] {
        let found = bounded(line).mean.unwrap().value;
        assert!((found - mean).abs() < 1e-8 * mean, "{line}: {found}");
    }
}

#[test]
fn a_score_or_a_limit_changes_nothing() {
    // `abs` and `* 1` hide from the planner that a name only grows, or is only compared.
    let step = "let r = d4; a = a - r + 1, b = if a > 0 then b else b - r";
    for (line, hidden) in [
        (
            format!("loop a = 6, b = 5, t = 0 until b <= 0 do ({step}, t = t + r * d2) then t"),
            format!(
                "loop a = 6, b = 5, t = 0 until b * 1 <= 0 do ({step}, t = abs(t + r * d2)) then t + 0 * a"
            ),
        ),
        (
            format!("let u = d6; loop a = 6, b = 5, n = 0 until n == u do ({step}, n = n + 1) then b"),
            format!(
                "let u = d6; loop a = 6, b = 5, n = 0 until n * 1 == u do ({step}, n = n + 1) then b + 0 * a"
            ),
        ),
    ] {
        let (found, wanted) = (bounded(&line), bounded(&hidden));
        for outcome in &wanted.outcomes {
            assert!((found.chance(|value| value == outcome.value).value - outcome.p).abs() < 1e-12, "{line}");
        }
    }
}

#[test]
fn a_name_that_nothing_reads_can_still_make_a_line_fail() {
    for start in ["1/(1d2 - 1)", "9223372036854775807"] {
        let line = format!("loop a = {start}, n = 0 until n == 2 do (a = a + 1, n = n + 1) then n");
        assert!(solve(&compile(&line, None).unwrap(), ONLY_BOUNDED, 0).is_err(), "{line}");
    }
}
