//! These read the working as a person would: they redo its arithmetic from the printed text.

use super::*;
use crate::budget::Pace;
use crate::odds::Solver;
use crate::resolve::compile;

/// Evaluates printed arithmetic.
struct Calculator<'a>(&'a str);

impl Calculator<'_> {
    fn takes(&mut self, piece: &str) -> bool {
        self.0.trim_start().strip_prefix(piece).map(|rest| self.0 = rest).is_some()
    }

    fn sum(&mut self) -> f64 {
        let mut sum = self.product();
        while let Some(sign) = [("+", 1.0), ("−", -1.0)].into_iter().find(|(sign, _)| self.takes(sign)) {
            sum += sign.1 * self.product();
        }
        sum
    }

    fn product(&mut self) -> f64 {
        let mut product = self.power();
        while let Some(sign) = [("·", 1), ("÷", -1)].into_iter().find(|(sign, _)| self.takes(sign)) {
            product *= self.power().powi(sign.1);
        }
        product
    }

    fn power(&mut self) -> f64 {
        let base = if self.takes("C(") {
            let (from, _, taken, _) = (self.number(), self.takes(","), self.number(), self.takes(")"));
            (0..taken as u32).map(|step| (from - f64::from(step)) / f64::from(step + 1)).product()
        } else if self.takes("(") {
            (self.sum(), self.takes(")")).0
        } else {
            self.number() / if self.takes("/") { self.number() } else { 1.0 }
        };
        if self.takes("^") { base.powf(self.number()) } else { base }
    }

    fn number(&mut self) -> f64 {
        let text = self.0.trim_start();
        let (digits, rest) = text.split_at(text.find(|c| !"0123456789.e-".contains(c)).unwrap_or(text.len()));
        self.0 = rest;
        digits.parse().unwrap_or_else(|_| panic!("no number at `{text}`"))
    }
}

struct Page {
    lines: Vec<String>,
    /// The name and the value of each equation.
    figures: Vec<(String, f64)>,
    answer: Answer,
}

impl Page {
    /// Checks every equation on the way.
    fn new(lines: Vec<Message>, answer: Answer) -> Self {
        let lines: Vec<String> = lines.iter().map(Message::to_string).collect();
        assert!((1..=MOST_LINES).contains(&lines.len()), "{lines:#?}");
        let mut figures = Vec::new();
        for line in &lines {
            assert!(line.chars().count() <= 84, "{line}");
            let own = line.rsplit(": ").next().unwrap().replace(" ≈ ", " = ");
            let (equation, percentage) =
                own.strip_suffix("%)").and_then(|own| own.rsplit_once(" (")).unwrap_or((&own, ""));
            let Some((name, steps)) = equation.split_once(" = ") else { continue };
            let evaluate = |step| {
                let mut calculator = Calculator(step);
                let value = calculator.sum();
                assert_eq!(calculator.0, "", "{line}");
                value
            };
            let values: Vec<f64> = steps.split(" = ").map(evaluate).collect();
            let result = values[values.len() - 1];
            let tolerance = if line.contains('≈') { 1e-5 * result.abs().max(1.0) } else { 1e-12 };
            assert!(values.iter().all(|value| (value - result).abs() <= tolerance), "{line}");
            assert!(
                percentage.parse().ok().is_none_or(|shown: f64| (shown - 100.0 * result).abs() < 0.0051),
                "{line}"
            );
            figures.push((name.to_owned(), result));
        }
        Self { lines, figures, answer }
    }

    fn assert_figure(&self, name: &str, expected: f64) {
        let found = self.figures.iter().find(|(other, _)| other == name);
        assert!(
            found.is_some_and(|(_, value)| (value - expected).abs() <= 1e-5 * expected.abs()),
            "{name} in {:#?}",
            self.lines
        );
    }

    fn assert_says(&self, words: &str) {
        assert!(self.lines.iter().any(|line| line.contains(words)), "`{words}` in {:#?}", self.lines);
    }

    /// The lines whose names start so add up to a figure.
    fn assert_adds(&self, terms: impl Fn(&str) -> bool, name: &str) {
        self.assert_figure(
            name,
            self.figures.iter().filter(|(name, _)| terms(name)).map(|(_, value)| value).sum(),
        );
    }

    fn assert_outcomes(&self, suffix: &str) {
        for outcome in &self.answer.outcomes {
            self.assert_figure(&format!("P({}{suffix})", outcome.value), outcome.p);
        }
    }

    fn assert_mean(&self) {
        self.assert_figure("Mean", self.answer.mean.as_ref().unwrap().value);
    }
}

fn pages(line: &str, ties: Option<Ties>) -> Vec<Page> {
    let program = compile(line, None).unwrap();
    let mut solver = Solver::new(Pace::Full);
    solver.ties = ties;
    let answers = solver.solve(&program).unwrap();
    let workings = working(&program, &answers, &mut Solver::new(Pace::Full)).unwrap();
    workings.into_iter().zip(answers).map(|(lines, answer)| Page::new(lines, answer)).collect()
}

fn page(line: &str) -> Page {
    pages(line, None).swap_remove(0)
}

/// The working of a truth, which must use the technique that `words` belong to and end on the answer.
fn truth(line: &str, words: &str) -> Page {
    let page = page(line);
    page.assert_says(words);
    page.assert_figure(&page.figures.last().unwrap().0, page.answer.chance(|value| value != 0).value);
    page
}

#[test]
fn outcomes_are_counted() {
    truth("2d6 >= 8", "Ways that succeed = 5 + 4 + 3 + 2 + 1 = 15").assert_says("15/36 = 5/12 (41.67%)");
    truth("15 <= 1d20+5", "Ways that succeed = 11 · 1 = 11");
    truth("1d20+5 adv dc 15", "Ways in all = 20^2 = 400")
        .assert_adds(|name| name.starts_with("Ways to"), "Ways that succeed");
    truth("1d4 == 5", "Ways that succeed = 0");
    truth("1d20 in 1..20", "20/20 = 1 (100%)");
    truth("let a = d6; a + d4 > a * a", "Ways in all = 4 · 6 = 24");
    let best_three = page("4d6kh3");
    best_three.assert_outcomes("");
    best_three.assert_mean();
    page(r#"if 2d6 >= 10 then "full" else "less""#).assert_says(r#"P("full") = 6/36 = 1/6"#);
}

#[test]
fn the_complement_is_taken_from_one() {
    truth("not 2d6 == 7", "P(not A) = 1 − 1/6 = 5/6");
    truth("let x = d6; not (x == 2 or odd(x))", "P(not (A or B)) = 1 − 2/3 = 1/3");
}

#[test]
fn disjoint_events_add() {
    truth("let x = d6; x == 2 or odd(x)", "P(A or B) = 1/6 + 1/2 = 2/3").assert_says("disjoint");
    truth("(let x = d8; x == 1 or x == 2 or x == 3 or x > 6)", "1/8 + 1/8 + 1/8 + 1/4 = 5/8");
}

#[test]
fn independent_events_multiply_and_others_are_conditioned() {
    truth("d6 == 6 and d6 == 6 and d6 == 6", "1/6 · 1/6 · 1/6 = 1/216").assert_says("independent");
    truth("let hit(b) = d20+b >= 15; hit(5) and hit(7)", "B is hit(7): P(B) = 13/20");
    truth("let x = d6; even(x) and x >= 4", "P(B given A) = 2/3").assert_says("depend on each other");
    truth("let x = d6; x > 6 and x > 1 and x > 2", "cannot change");
}

#[test]
fn overlapping_events_use_inclusion_and_exclusion() {
    truth("let x = d6; even(x) or x >= 4", "1/2 + 1/2 − 1/3 = 2/3");
    truth("let x = d6; even(x) or x >= 4 or x == 1", "7/6 − 1/3 + 0 = 5/6");
    truth("let x = d12; even(x) or x % 3 == 0 or x > 8", "P(A and B and C) = 1/12");
}

#[test]
fn a_condition_divides() {
    truth("let a = d10; a >= 6 given a >= 4", "P(A given B) = 1/2 ÷ 7/10 = 5/7");
    truth("let a = d10; let kill = a >= 6; kill given a >= 4", "5/7");
    page("let a = 3d6; a given a > 10").assert_outcomes(" given B");
    let contest = page("let a = d6; a vs d6 given a > 2");
    contest.assert_figure("P(win given B)", contest.answer.versus.as_ref().unwrap().win.value);
}

#[test]
fn at_least_one_is_the_complement_of_none() {
    truth("5d10>=6 >= 1", "P(at least one) = 1 − 1/32 = 31/32");
    truth("d6 == 6 or d8 == 8 or d4 == 4 or d2 == 2", "P(none) = 5/6 · 7/8 · 3/4 · 1/2 = 35/128");
}

#[test]
fn the_binomial_formula_goes_term_by_term() {
    let three = truth("5d10>=6 >= 3", "P(3) = C(5,3)·(1/2)^3·(1/2)^2 = 5/16");
    three.assert_says("5/16 + 5/32 + 1/32 = 1/2");
    let is_term = |name: &str| name.starts_with("P(") && !["P(success)", "P(failure)"].contains(&name);
    truth("8d6>=5 >= 3", "It fails when").assert_adds(is_term, "P(failure)");
    truth("let p = 200d6; count(p, >=5) >= 120", "the other 70").assert_adds(is_term, "P(success)");
    truth("6d6ro1cs>=5 in {2,4}", "p = 7/18");
    let hits = page("5d10>=6");
    hits.assert_outcomes("");
    hits.assert_mean();
}

#[test]
fn a_reroll_goes_face_by_face() {
    let die = page("1d6ro<=2");
    die.assert_says("P(3) = 2/6 · 1/6 + 1/6 = 2/9");
    die.assert_outcomes("");
    die.assert_mean();
    for line in ["2d6ro<=2 + 3", "1d100rr<=10 - 1", "3d{1,1,2,5}ro1", "4dFro"] {
        page(line).assert_mean();
    }
    truth("1d20ro1+5 >= 15", "11 · 21/400 = 231/400");
    truth("2d6ro<=2 >= 9", "2 such dice");
}

#[test]
fn opposed_pools_sum_over_the_defender() {
    page("1d6>=5 vs 1d6>=5").assert_says("Term 0 = 2/3 · 1/3 = 2/9");
    for line in ["3d6>=5 vs 2d6>=5", "30d6>=5 vs 28d6>=5", "1d20+3 vs 1d20"] {
        for ties in [Ties::Attacker, Ties::Reroll] {
            let page = pages(line, Some(ties)).swap_remove(0);
            let Versus { win, tie, lose, success, .. } = page.answer.versus.clone().unwrap();
            page.assert_adds(|name| name.starts_with("Term"), "P(win)");
            for (name, figure) in [("win", win), ("tie", tie), ("lose", lose), ("success", success)] {
                page.assert_figure(&format!("P({name})"), figure.value);
            }
        }
    }
    page("1d20+5 vs 15").assert_says("P(success) = 1/2 + 1/20 = 11/20");
    page("4d10 vs 12").assert_adds(|name| name.starts_with("P(A is"), "P(win)");
    truth("2d6 >= 1d12", "P(A ≥ k)");
    page("let a = d6; a + d6 vs a * 2").assert_says("Count the ways");
}

#[test]
fn each_cell_of_a_sweep_has_its_own_numbers() {
    for page in pages("Nd6>=5 >= 1 for n in 1..4", None) {
        page.assert_figure("P(no hits)", (2.0f64 / 3.0).powi(page.answer.at[0] as i32));
    }
}

#[test]
fn anything_else_names_its_method() {
    page("3d6!").assert_says("explosions");
    page("100d6").assert_says("Mean: 350.00");
    page("matches(30d10)").assert_says("grouped by their faces");
    page("loop hp = 9, n = 0 until hp <= 0 do (hp = hp - d6, n = n + 1) then n").assert_says("step to step");
    page("2 + 2").assert_says("certain");
    truth("let x = d6; x == 1 or 6 / (x - 1) > 2", "Count the ways");
}

#[test]
fn extreme_chances_never_read_as_settled() {
    page("1000d6>=6 >= 1").assert_says("≈ 0.999999 (>99.99%)");
    page("1000d6>=6 == 1000").assert_says("≈ 7.05910e-779 (<0.01%)");
}

#[test]
fn a_step_of_a_game_is_named_as_its_result_or_not_at_all() {
    let text = |line| {
        let program = compile(line, None).unwrap();
        working(&program, &Solver::new(Pace::Full).solve(&program).unwrap(), &mut Solver::new(Pace::Full))
            .unwrap()
            .iter()
            .flatten()
            .map(Message::to_string)
            .collect::<Vec<_>>()
            .join("\n")
    };
    for (line, said) in [
        ("dnd_check(5, 24).success", "It succeeds when dnd_check(5, 24).total is 24 or 25."),
        ("sr5(2) vs sr5(1)", "A is sr5(2).\nD is sr5(1)."),
        ("let f(n) = pbta(n) > pbta(0); f(1)", "A is pbta(n)."),
        ("sr5(3).critical_glitch", "Ways in all = 6^3 = 216\nWays that succeed = 10"),
    ] {
        assert!(text(line).contains(said), "{line}:\n{}", text(line));
    }
}

#[test]
fn hits_in_a_hand_are_counted_by_ways_to_choose() {
    let lands = page("draw(7, {1:24, 0:36})");
    lands.assert_says("P(3) = C(24,3)·C(36,4) ÷ C(60,7) = 30107/97527");
    lands.assert_outcomes("");
    lands.assert_mean();
    truth(r#"count(draw(4, cards54), "joker") >= 1"#, "P(no hits) = C(52,4) ÷ C(54,4)");
    truth("let k = cards; let a = draw(5, k); let b = draw(5, k); count(b, >=11) >= 4", "C(16,4)·C(36,1)");
    truth("count(draw(4, {1:3, 0:2}), 1) == 3", "C(3,3)·C(2,1)");
}

#[test]
fn other_hands_are_counted_or_name_their_method() {
    truth("matches(draw(5, cards)) >= 3", "Ways in all = C(52,5) = 2598960");
    truth("draw(1, cards) + d6 >= 19", "Ways in all = 6 · C(52,1) = 312").assert_says("19 or 20");
    truth("let k = cards; draw(1, k) > draw(1, k)", "C(52,1) · C(51,1)");
    truth("draw(1, cards) > draw(1, cards)", "For each k");
    truth("let k = deck{1:2, 0:3}; let a = draw(1, k); draw(1, k) == 1 given a == 0", "3/10 ÷ 3/5 = 1/2");
    page("let k = deck{1..6}; draw(1, k) > 3 and size(k) == 5").assert_says("walk down the faces");
    page("draw(20, cards)").assert_says("walk down the faces");
}

#[test]
fn each_option_is_weighed_and_the_best_taken() {
    let again = page("let a = 1d6; let again = choose(0, 1); if again then 1d6 else a");
    ["P(a is 4) = 1/6", "With no (best) = 4", "With yes (best) = 7/2"]
        .into_iter()
        .for_each(|line| again.assert_says(line));
    again.assert_mean();
    truth("let big = choose(0, 1); (if big then d12 else 2d6) >= 11", "With no = 1/12");
    page("let k = choose(1..3); let j = choose_min(1..2); abs(d2 + k - 2*j)").assert_says("later choices");
    for ties in [Ties::Attacker, Ties::Defender] {
        let page = pages("let k = choose(0, 1); (if k then 3 else d6) vs d4", Some(ties)).swap_remove(0);
        page.assert_figure("P(success)", page.answer.versus.as_ref().unwrap().success.value);
    }
    let twice = page(
        "loop t = 0, n = 0 until n == 2 do (let k = choose(0, 1); t = t + (if k then d4 else 2), n = n + 1) then t >= 6",
    );
    ["backward induction", "With yes (best): 43.75%", "With no: 25%"]
        .into_iter()
        .for_each(|line| twice.assert_says(line));
}

#[test]
fn newer_notation_is_never_counted_as_if_it_were_plain_dice() {
    truth("2d{1:3, 2} >= 3", "Ways in all = 4^2 = 16");
    page("d{1:3, 2}ro1").assert_mean();
    truth(r#"count(4d{0, 1, 2 "crit"}, "crit") >= 2"#, "p = 1/3");
    truth(r#"2d{0, 1, 2 "crit"} >= 3"#, "is 3 or 4");
    page("each(x in 2d4: x*x)").assert_mean();
    page("lookup(d4, {1..2: d6, else: 0})").assert_mean();
    page("each(x in 2d2: (x)d2)").assert_says("No short working");
    let last = "let r = loop t = 0, n = 0 until t >= 3 do (t = t + d2, n = n + 1) then t; r.n";
    page(last).assert_says("step to step");
}
