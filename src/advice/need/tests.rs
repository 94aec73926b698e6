use super::*;
use crate::notation::ErrorKind;

fn ask(line: &str, percent: f64) -> Need {
    need(line, &Default::default(), percent, None, Pace::Full)
        .unwrap_or_else(|error| panic!("{line}: {error}"))
}

fn value(line: &str, percent: f64) -> Option<i64> {
    ask(line, percent).found.map(|trial| trial.value)
}

#[test]
fn rising_chances_give_the_smallest_value() {
    let answer = ask("Nd6>=5 vs 12d6>=5", 75.0);
    let found = answer.found.unwrap();
    assert_eq!((answer.name.as_str(), found.value, answer.trend), ("n", 19, Trend::Rises));
    assert!((found.chance.value - 0.756_966_354_047_394_8).abs() < 1e-12);
    assert!(answer.below.unwrap().chance.value < 0.75);
    assert_eq!(answer.above.unwrap().value, 20);
    assert!(answer.curve.iter().map(|trial| trial.value).eq(0..=28));
    assert_eq!((answer.method, answer.ties, answer.notes.len()), (Method::Exact, Some(Ties::Tie), 0));
    assert_eq!(value("Nd10>=8 >= 3", 90.0), Some(16));
    assert_eq!(value("1d20+b >= 5", 50.0), Some(0));
}

#[test]
fn falling_chances_give_the_largest_value() {
    assert_eq!(value("adv+3 >= dc", 60.0), Some(16));
    assert_eq!(value("1d20+700 >= dc", 50.0), Some(711));
    assert_eq!(value("1d20 >= dc", 100.0), Some(1));
    assert_eq!(value("highest(Nd6) in 1..5", 50.0), Some(3));
    let open_ended = ask("1d2000 >= t", 10.0);
    assert_eq!(open_ended.found.unwrap().value, 1_000);
    assert!(open_ended.notes[0].to_string().contains("stops at 1,000"));
}

#[test]
fn chances_are_compared_exactly() {
    assert_eq!(value("1d20+b >= 21", 50.0), Some(10));
    assert_eq!(value("1d20+b >= 21", 50.000_000_000_000_01), Some(11));
    assert_eq!(value("1d1000 <= t", 64.1), Some(641));
    assert_eq!(value("1d20+b >= 21", 100.0), Some(20));
    assert_eq!(value("Nd2>=2 >= 1", 100.0), None);
}

#[test]
fn a_goal_out_of_reach_gives_the_nearest_miss() {
    assert_eq!(value("1d6 > 6 and n > 0", 50.0), None);
    let answer = ask("Nd6 == 7", 50.0);
    assert_eq!((answer.found.is_none(), answer.nearest.unwrap().value), (true, 2));
    assert!(!answer.curve.is_empty());
}

#[test]
fn failing_values_are_skipped() {
    assert_eq!(value("1d(n) >= 1", 50.0), Some(1));
    assert_eq!(value("1d(n) == 1", 10.0), Some(10));
    assert_eq!(value("(n-300)d6 >= 3", 100.0), Some(303));
    assert_eq!(value("1d(12-n) >= 2", 50.0), Some(10));
    assert!(
        need("n / 0 > d6", &Default::default(), 50.0, None, Pace::Full)
            .unwrap_err()
            .to_string()
            .contains("divide by zero")
    );
}

#[test]
fn wobbles_and_spikes_are_found() {
    let glitch = ask("2 * count(Nd6, 1) >= n", 10.0);
    assert_eq!(glitch.found.unwrap().value, 4);
    assert!(glitch.notes[0].to_string().contains("n = 3"));
    assert_eq!(value("2 * count(Nd6, >=3) > n", 90.0), Some(15));
    assert_eq!(value("d6 > 1 and n == 777", 50.0), Some(777));
    assert_eq!(value("d6 > 1 and (n == 3 or n > 500)", 50.0), Some(3));
    assert_eq!(value("d6 > 1 and (n < 5 or n == 901)", 50.0), Some(901));
    assert_eq!(value("d6 > 3 and n >= 0", 50.0), Some(0));
}

#[test]
fn the_tie_rule_counts() {
    let with = |ties| {
        need("1d20+b vs 1d20", &Default::default(), 50.0, Some(ties), Pace::Full)
            .unwrap()
            .found
            .unwrap()
            .value
    };
    assert_eq!([Ties::Tie, Ties::Attacker, Ties::Reroll].map(with), [1, 0, 0]);
}

#[test]
fn a_name_that_could_pass_for_a_label_is_found() {
    for (line, name) in [
        ("1d20+5 dc n", "n"),
        ("1d20+5 vs N", "n"),
        ("1d20+5 vs AC", "ac"),
        ("1d20+5 vs ac n", "n"),
        ("1d20+5 dc x to hit", "x"),
        ("1d20+7 dc n+2", "n"),
        ("1d20+5 >= 16 and n <= 16", "n"),
    ] {
        let answer = ask(line, 50.0);
        assert_eq!((answer.name.as_str(), answer.found.unwrap().value), (name, 16), "{line}");
    }
    assert_eq!(value("1d20+b >= 16 vs goblin", 50.0), Some(5));
}

#[test]
fn unsuitable_lines_say_why() {
    for (line, reason) in [
        ("1d20 >= 10", "no free name"),
        ("1d20 >= 10 dex save", "no free name"),
        ("1d20 >= 10 # vs n", "no free name"),
        ("1d20+a >= b", "Both `a` and `b`"),
        ("1d20+a dc b", "Both `a` and `b`"),
        ("1d20+a >= 9 and b", "Both `a` and `b`"),
        ("1d20 dc a+b", "Both `a` and `b`"),
        ("1d20 > n; 1d6 > n", "one item"),
        ("Nd6 > 9 for n in 1..3", "sweep"),
        ("Nd6", "succeed or fail"),
        ("8d10>=t", "count dice or compare"),
        ("cuont(8d6, 6) > n", "`cuont` is not a known name"),
    ] {
        let error = need(line, &Default::default(), 50.0, None, Pace::Full)
            .err()
            .unwrap_or_else(|| panic!("{line} was answered"));
        assert!(error.to_string().contains(reason) && error.hint().is_some(), "{line}: {error}");
    }
    for percent in [-1.0, 100.5, f64::NAN] {
        assert_eq!(
            *need("d20 > n", &Default::default(), percent, None, Pace::Full).unwrap_err().kind(),
            ErrorKind::Mistake
        );
    }
}

#[test]
fn dear_values_beyond_the_answer_do_not_matter() {
    let answer = ask("matches(Nd20) >= 2", 50.0);
    assert_eq!((answer.found.unwrap().value, answer.method), (6, Method::Exact));
    let quick = need("Nd100kh3 >= 250", &Default::default(), 50.0, None, Pace::Quick).unwrap();
    assert_eq!(quick.found.map(|trial| trial.value), value("Nd100kh3 >= 250", 50.0));
}

#[test]
fn the_curve_stays_even_where_values_are_dear() {
    let answer = ask("Nd100 >= 40000", 50.0);
    let values: Vec<i64> = answer.curve.iter().map(|trial| trial.value).collect();
    assert_eq!(answer.found.unwrap().value, 793);
    assert!(values.len() >= 3 && values.contains(&793));
    assert!(values.windows(2).all(|pair| pair[1] - pair[0] == values[1] - values[0]));
}

#[test]
fn a_narrow_peak_among_dear_values_is_climbed() {
    for (line, percent) in [("Nd6 in 2080..2120", 35.0), ("Nd6 == 2100", 0.9)] {
        let answer = ask(line, percent);
        assert!((590..=600).contains(&answer.found.unwrap().value), "{line}");
        assert!(answer.below.unwrap().chance.value < percent / 100.0, "{line}");
    }
}
