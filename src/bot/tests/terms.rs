//! A `given` and a tie rule are stated wherever their figures are.

use super::*;

fn odds(line: &str) -> Reply {
    bot(&[]).run("odds", &[("dice", line)])
}

#[test]
fn a_condition_is_in_the_lead_the_chart_and_the_working() {
    for line in [
        "let a = d6; a + n given a > 4 for n in 1..3",
        "let a = d6; a vs d6 given a > 4",
        r#"let a = d6; if a == 6 then "hit" else "miss" given a > 4"#,
    ] {
        let reply = odds(line);
        assert!(reply.lines()[0].contains("given `a > 4`"), "{:?}", reply.lines());
        let picture = reply.picture.unwrap();
        assert!(picture.alt.contains("given a > 4") && picture.chart.terms == "Given a > 4", "{line}");
    }
    let bot = bot(&[]);
    let reply = bot.run("odds", &[("dice", "let a = d6; a == 6 given a > 4")]);
    bot.click(ANN, &reply, "Show working").reply().assert_says("for `a == 6` given `a > 4`");
}

#[test]
fn sweeps_and_shared_charts_state_the_tie_rule() {
    for (line, rule) in [
        ("Nd6 vs 2d6 for N in 1..3", "A tie is not a win"),
        ("Ad6 vs b for A in 1..2, b in 1..2", "Ties go to the attacker"),
        ("d6 vs d6; d6 vs 3", "A tie wins only against a fixed target"),
    ] {
        let reply = odds(line);
        reply.assert_says(rule);
        assert_eq!(reply.picture.unwrap().chart.terms, rule);
    }
    odds("Nd6 vs d6; Nd8 vs d6 for N in 1..2").assert_says("The chance to win `Nd6 vs d6`");
}
