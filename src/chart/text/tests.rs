use crate::chart::samples::{axis, dice, flat, named, policy, series, test_plot, untitled};
use crate::chart::{Curve, HeatPlot, LinePlot, Measure, Plot, Role, View};

#[track_caller]
fn check(plot: Plot, width: usize, rows: usize, expected: &[&str]) {
    assert_eq!(untitled(plot).text(width, rows), expected);
}

#[test]
fn a_cumulative_view() {
    let plot = Plot::Numbers { series: vec![series("", dice(1, 4))], view: View::AtLeast };
    let expected = [
        "Chance of this result or more",
        "1 100% ██████████████████████",
        "2  75% ████████████████▌",
        "3  50% ███████████",
        "4  25% █████▌",
    ];
    check(plot, 29, 16, &expected);
}

#[test]
fn a_binned_test_parts_its_bars_at_the_target() {
    let plot = Plot::Test(test_plot(flat(6..=25), Some(15), |total| total >= 15));
    let expected = [
        "Chance of each group of 5 results",
        "    6..9 20% ░░░░░░░░░░░░░░░░░",
        "  10..14 25% ░░░░░░░░░░░░░░░░░░░░░",
        "> 15..19 25% █████████████████████",
        "  20..24 25% █████████████████████",
        "      25  5% ████▎",
        "█ Success 55%  ░ Failure 45%",
        "> Target 15",
    ];
    check(plot, 34, 5, &expected);
}

#[test]
fn a_margin_has_three_shades() {
    let expected = [
        "Chance of each margin",
        "-1 25% ░░░░░░░░░░░░░░░",
        " 0 25% ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒",
        " 1 25% ███████████████",
        " 2 25% ███████████████",
        "░ Lose 25%  ▒ Tie 25%",
        "█ Win 50%",
    ];
    check(Plot::Margin { chances: flat(-1..=2), view: View::Exactly }, 22, 16, &expected);
}

#[test]
fn a_d20_keeps_every_face_on_a_phone() {
    let plot = Plot::Numbers { series: vec![series("", dice(1, 20))], view: View::Exactly };
    assert_eq!(untitled(plot).text(34, 16).len(), 21);
}

#[test]
fn series_side_by_side_share_one_scale() {
    let series = vec![series("one", flat([1])), series("d2", dice(1, 2))];
    let expected =
        ["Chance of each result", "  one         d2", "1 100% ██████  50% ███", "2              50% ███"];
    check(Plot::Numbers { series, view: View::Exactly }, 25, 16, &expected);
}

#[test]
fn names_are_made_harmless_and_aligned_by_their_width() {
    let chances = vec![named("命中", 0.75, Role::Win), named("\u{1b}```\nx", 0.25, Role::Lose)];
    check(Plot::Named(chances), 18, 16, &["命中  75% ██████", "''' x 25% ░░"]);
}

#[test]
fn a_thinned_sweep_keeps_its_mark_and_its_end() {
    let figures = (1..=10).map(|n| (n != 5).then_some(f64::from(n) / 10.0)).collect();
    let lines = vec![Curve { name: "Win".to_owned(), role: Role::Win, figures }];
    let plot = LinePlot {
        across: axis("N", 1..=10),
        measure: Measure::Chance,
        lines,
        mark: Some(8),
        goal: Some(0.75),
    };
    let expected = [
        "  N   Win",
        "  1   10%",
        "  5     –",
        "> 8   80%",
        "  9   90%",
        " 10  100%",
        "Goal 75%, 5 of 10 values of N",
    ];
    check(Plot::Lines(plot), 34, 3, &expected);
}

#[test]
fn a_heat_map_gives_up_decimals_before_columns() {
    let figures = [0.125, 0.25, 0.001, 1.0, 0.5, 0.333].map(Some).to_vec();
    let plot = HeatPlot {
        groups: None,
        rows: axis("A", 1..=2),
        columns: axis("B", 1..=3),
        measure: Measure::Chance,
        figures,
    };
    let roomy = ["A\\B      1    2      3", "  1  12.5%  25%   0.1%", "  2   100%  50%  33.3%"];
    check(Plot::Heat(plot.clone()), 34, 16, &roomy);
    check(Plot::Heat(plot), 14, 16, &["A\\B   1  2  3", "  1  13 25 <1", "  2 100 50 33", "Chance in %"]);
}

#[test]
fn headings_that_are_cut_alike_become_letters_with_a_key() {
    let curve = |name: &str| Curve { name: name.to_owned(), role: Role::Plain, figures: vec![Some(0.5)] };
    let lines = vec![curve("longsword +1"), curve("longsword +2")];
    let plot = LinePlot { across: axis("N", 1..=1), measure: Measure::Chance, lines, mark: None, goal: None };
    check(Plot::Lines(plot), 18, 9, &["N    A    B", "1  50%  50%", "A: longsword +1", "B: longsword +2"]);
}

#[test]
fn a_wide_heat_map_is_wrapped_and_keeps_its_ends_apart() {
    let figures = [1.0, 0.9999, 0.0001, 0.0].map(Some).to_vec();
    let (rows, columns) = (axis("n", 1..=1), axis("at least", 1..=4));
    let plot = Plot::Heat(HeatPlot { groups: None, rows, columns, measure: Measure::Chance, figures });
    check(
        plot.clone(),
        34,
        9,
        &["↓ n  at least →", "      1       2      3   4", "1  100%  >99.9%  <0.1%  0%"],
    );
    let lines = untitled(plot).text(12, 9);
    assert_eq!(lines[1..], ["    1   2  3", "1 100 >99 <1", "", "   4", "1  0", "Chance in %"]);
}

#[test]
fn a_small_policy_is_a_table_of_letters() {
    let plot = policy(2, 3, 2, |hp, foe| (hp + foe < 5).then_some(usize::from(foe > hp)));
    let expected =
        ["hp\\foe  1  2  3", "     1  A  B  B", "     2  A  A  ·", "A: way 0  B: way 1", "·: Cannot happen"];
    check(Plot::Policy(plot), 34, 9, &expected);
}

#[test]
fn a_wide_policy_keeps_its_turning_points() {
    let plot = policy(2, 100, 2, |hp, foe| Some(usize::from(foe > 18 * hp)));
    let expected =
        ["↓ hp  foe →", "1 | 1..18: A  19..100: B", "2 | 1..36: A  37..100: B", "A: way 0  B: way 1"];
    check(Plot::Policy(plot), 34, 9, &expected);
}
