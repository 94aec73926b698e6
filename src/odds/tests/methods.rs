//! Each method forced on the same lines.

use super::{ONLY_BOUNDED, ONLY_EXACT, Shares, solve};
use crate::budget::{MILLISECOND, Pace};
use crate::notation::ErrorKind;
use crate::odds::{Answer, Method, Solver};
use crate::resolve::{Program, compile};

/// Large enough for every kernel, in machine words and in big integers.
const LINES: &[&str] = &[
    "3d6",
    "300d6",
    "60d100",
    "40d{1,1,2,7}",
    "30d{0,1000,1000001}",
    "repeat(20, 4d6kh3)",
    "12d6kh5",
    "30d10kh12",
    "50d10kh20",
    "130d20kh9",
    "70d6 + 20d{1,1,4}",
    "60d20kl25",
    "25d{1,1,2,5,9}kh11",
    "150d6>=5 vs 140d6>=5",
    "40d20 - 90d8",
    "(4d6)d8",
    "d20*d20*d20",
    "matches(20d10)",
    "straight(12d10)",
    "pairs(8d6, 7d8)",
    "pool(3d12, 2d10, 4d8)kh4",
    "let p = 30d6; count(p, >=5) given count(p, 1) <= 2",
    "let a = 40d6; a given a >= 236",
    "8d6!",
    "5d6!p + 2d4 - 3",
    "10 - 3 * 2d4!",
    "20d6>=5!",
    "9d10!10>=6f1",
    "3d8! vs 4d6!",
    "2d6! + 1d4! > 2d10!",
    "6d10!!kh3 + 1d4 >= 30",
    "min(12d6>=5!, 5)",
    "5d6!!cs>=8",
    "let p = 60d6; count(p, >=5) + (count(p, 6))d6!cs>=5",
    "let p = 12d6!; count(p, >=5) - 2 * count(p, 1)",
    "let h = 50d6; let w = (count(h, >=3) + count(h, 6))d6; (3 * count(w, >=4))d6cs<5",
    "let p = 20d8; let q = 9d6; count(p, >5) - count(q, 1) > 4 and count(p, 2) + count(q, 6) > count(q, 2)",
    "let k = 5d8kh3; k + (count(k, 8))d8! + 1d4!",
    "let a = 100d6; let b = 100d6; let c = 100d6; a + b > 700 and b + c > 700",
    "if d6 > 2 then 2d6! else 3 - 1d4!",
    "loop hp = 40, n = 0 until hp <= 0 do (hp = hp - 2d6, n = n + 1) then n",
    "loop x = 5 until x == 0 or x == 12 do (x = x + d{-1,1,1}) then x",
    "loop a = 10, b = 10 until a <= 0 or b <= 0 do (a = a - (1d20 > 10)*1d6, b = b - (1d20 > 12)*1d8) then a > 0",
    "loop a = 1 until a <= 0 or a >= 3 do (a = a + 1d3 - 2) then a",
    "loop x = 50 until x <= 0 or x >= 100 do (x = x + 1d5 - 3) then x >= 100",
    "loop a = 12, b = 15 until a <= 0 or b <= 0 do (a = a - (d20 > 9) * d6, b = b - (d20 > 7) * d4) then a - b",
    "loop t = 0, s = 2, n = 0 until n == 9 do (let r = d6; t = t + (r + s)d4, s = s - (r > 4 and s > 0), n = n + 1) then t",
    "loop hp = 30, t = 5 until hp <= 0 do (hp = hp - 1d8, t = t + 2d4) then t",
    "let p = 14d8; max(each(f in 1..8: f * count(p, f)))",
    "let p = repeat(9, 3d6); nth(p, 1)/2 + nth(p, 4)/2 + nth(p, 9)/2",
    "let a = 7d10; let b = 6d10; count(a, >(max(b))) - count(b, >(max(a)))",
    "count(draw(34, {1:37, 0:62}), 1)",
    "let k = cards; let a = draw(5, k); let b = draw(4, k); straight(a) + 10 * count(pool(a, b), \"red\")",
    "groups(7d10, 12)",
    "groups(pool(3d20, 5, 5, 5, 5, 5, 7, 1), 24)",
    "groups(pool(5d{-2..9, 30}, 4, 4), 13) - groups(1d12, 11)",
    "1d500 * 1d600 - 9000",
    "let p = 6d{1..9, 9}; groups(p, 15) + 2 * groups(pool(p, 5, 12), 11)",
    "matches(45d10)",
    "straight(25d40)",
    "let p = repeat(20, 3d6); nth(p, 2) + nth(p, 11)",
    "pairs(12d10, pool(5d8, 5d12))",
    "120d10>=8 + 90d6>=3",
    "90d6>=5 - 100d{1,1,6}>=6",
    "90d6>=5 + 80d{0,1,1,2}",
    "60d{1,1,2,9} + 3d{0,5,5,40}",
    "sum(repeat(3d6, if d20 > 9 then 2d6 + 3 else -1))",
    "(2d8 - 2)d10ro1cs>=8",
];

fn chance(answer: &Answer, value: i64) -> f64 {
    answer
        .outcomes
        .binary_search_by_key(&value, |outcome| outcome.value)
        .map_or(0.0, |place| answer.outcomes[place].p)
}

pub fn assert_bounded_agrees(program: &Program, exact: &Answer) {
    let line = &program.text;
    let bounded = solve(program, ONLY_BOUNDED, 0).unwrap_or_else(|error| panic!("{line}: {error}"));
    let Method::Bounded { error } = bounded.method else { panic!("{line} is {:?}", bounded.method) };
    assert!(error <= 1e-9, "{line}");
    // The exact chances are rounded to floats too.
    let close = |first: f64, second: f64| (first - second).abs() <= error + 4.0 * f64::EPSILON * first;
    for outcome in &exact.outcomes {
        assert!(close(outcome.p, chance(&bounded, outcome.value)), "{line} at {}", outcome.value);
    }
    for outcome in bounded.outcomes.iter().filter(|outcome| chance(exact, outcome.value) == 0.0) {
        assert!(outcome.p <= error + exact.rest, "{line} at {}", outcome.value);
    }
    if let Some((exact, bounded)) = exact.versus.as_ref().zip(bounded.versus.as_ref()) {
        assert!(
            close(exact.win.value, bounded.win.value) && close(exact.tie.value, bounded.tie.value),
            "{line}"
        );
    }
    let figures = |answer: &Answer| [answer.mean.as_ref().map(|mean| mean.value), answer.sd];
    for (exact, bounded) in figures(exact).into_iter().zip(figures(&bounded)) {
        let (exact, bounded) = exact.zip(bounded).unwrap_or_else(|| panic!("{line} has no mean"));
        assert!((exact - bounded).abs() <= 1e-7 * exact.abs().max(1.0), "{line}: {exact} and {bounded}");
    }
}

#[test]
fn bounded_lies_within_its_error_of_exact() {
    for line in LINES {
        let program = compile(line, None).unwrap();
        let exact = solve(&program, ONLY_EXACT, 0).unwrap_or_else(|error| panic!("{line}: {error}"));
        assert_eq!(exact.method, Method::Exact, "{line}");
        assert_bounded_agrees(&program, &exact);
    }
}

#[test]
fn the_transform_stays_within_its_error() {
    // Wide enough that floats multiply by the transform, with totals that still fit a machine word.
    let program = compile("2d30000 + 2d20000", None).unwrap();
    assert_bounded_agrees(&program, &solve(&program, ONLY_EXACT, 0).unwrap());
}

#[test]
fn sampled_intervals_cover_the_truth_at_about_their_rate() {
    // Chances near one half, where the stated interval is tight.
    let lines = ["1d20 >= 11", "3d6 > 10", "5d10>=6 >= 3", "1d6! >= 4", "let a = d8; a > 6 given a > 4"];
    let (mut trials, mut misses) = (0, 0);
    for line in lines {
        let program = compile(line, None).unwrap();
        let truth = chance(&solve(&program, ONLY_EXACT, 0).unwrap(), 1);
        for seed in 0..120 {
            let sampled =
                solve(&program, Shares { exact: 0, bounded: 0, sampled: 8 * MILLISECOND }, seed).unwrap();
            let Method::Sampled { error, samples } = sampled.method else { panic!("{line} is not sampled") };
            assert!(samples >= 10_000);
            trials += 1;
            misses += usize::from((chance(&sampled, 1) - truth).abs() > error);
        }
    }
    // Of 600 intervals at 99%, from 1 to 14 miss in all but one run in 250.
    assert!((1..=14).contains(&misses), "{misses} of {trials} missed");
}

#[test]
fn every_method_sees_what_earlier_items_drew() {
    let program = compile("let k = deck{1..6}; 2x draw(2, k); size(k) + 0 * d2", None).unwrap();
    for shares in [ONLY_EXACT, ONLY_BOUNDED, Shares { exact: 0, bounded: 0, sampled: 100 * MILLISECOND }] {
        let mut solver = Solver::new(Pace::Full);
        solver.shares = shares;
        let left: Vec<i64> =
            solver.solve(&program).unwrap()[1].outcomes.iter().map(|outcome| outcome.value).collect();
        assert_eq!(left, [2]);
    }
}

#[test]
fn a_test_against_a_name_sees_the_whole_answer() {
    let answer =
        solve(&compile("let n = 1d3+3; matches((n)d6) in {2, n}", None).unwrap(), ONLY_EXACT, 0).unwrap();
    assert!((chance(&answer, 1) - 0.647_419_410_150_891_7).abs() < 1e-12);
}

#[test]
fn each_size_gets_its_method() {
    let method = |line: &str| {
        let answers = Solver::new(Pace::Full).solve(&compile(line, None).unwrap());
        answers.unwrap_or_else(|error| panic!("{line}: {error}"))[0].method
    };
    for line in ["1000d6", "100d100", "100d20kh50", "matches(30d10)", "pairs(10d6, 10d6)", "30d6! vs 20d6!"] {
        assert_eq!(method(line), Method::Exact, "{line}");
    }
    for line in ["10000d6", "1000d1000", "500d100kh250", "100d10!!kh50", "2000d6>=5 vs 2000d6>=5"] {
        assert!(!matches!(method(line), Method::Sampled { .. }), "{line}");
    }
    assert!(matches!(method("straight(200d100)"), Method::Sampled { .. }));
}

#[test]
fn odds_past_every_method_name_the_limit_on_work() {
    let error = Solver::new(Pace::Full).solve(&compile("9999999d999999999", None).unwrap()).unwrap_err();
    assert!(error.to_string().contains("limit on work"), "{error}");
}

#[test]
fn tables_that_wait_for_another_count_against_its_room() {
    let fits = |line: &str| solve(&compile(line, None).unwrap(), ONLY_EXACT, 0).is_ok();
    assert!(fits("1d1000000 > 1d6"));
    assert!(!fits("1d1000000 > 1d1000000"));
}

#[test]
fn a_failure_too_rare_to_explore_is_still_an_error() {
    for line in
        ["100/(5000d6-5003)", "let a = 4000d6; (a - 4001)d6", "100/(1d6!-601)", "100/(3d1000000000-7)"]
    {
        let outcome = Solver::new(Pace::Full).solve(&compile(line, None).unwrap());
        assert!(outcome.is_err(), "{line}");
    }
}

#[test]
fn a_sum_of_counts_does_not_fail_where_its_guard_keeps_it_from_failing() {
    for line in [
        "let p = 3d6; if n != 0 then count(p, 6) * (6 / n) + count(p, 1) else 0 for n in 0..1",
        "let p = 3d6; let a = count(p, 6); let b = count(p, 1); if a + b < 2 then (a + b) * 9000000000000000000 else 0",
        "let p = 3d6; (3 - count(p, 6) - count(p, 1) * 0)d6 + count(p, 2)",
    ] {
        let answers = Solver::new(Pace::Full).solve(&compile(line, None).unwrap());
        assert!(answers.is_ok_and(|answers| answers[0].method == Method::Exact), "{line}");
    }
}

#[test]
fn a_mean_that_the_tail_could_move_is_left_out() {
    for line in [
        "loop x = 1 until d2 == 1 do (x = x * 2) then x",
        "(let a = d6!; if a > 400 then 9000000000000000000 else 0 * a)",
    ] {
        let answer = solve(&compile(line, None).unwrap(), ONLY_BOUNDED, 0).unwrap();
        assert!(answer.mean.is_none(), "{line}");
    }
}

#[test]
fn a_quick_solver_gives_the_same_answer_or_says_that_it_is_slow() {
    let quick = |line: &str| Solver::new(Pace::Quick).solve(&compile(line, None).unwrap());
    assert_eq!(quick("20d20kh10").unwrap()[0].method, Method::Exact);
    assert_eq!(*quick("straight(200d100)").unwrap_err().kind(), ErrorKind::Slow);
}
