//! Whole charts: what their pictures hold, and that no content can break them.

use std::io::Cursor;

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;
use unicode_width::UnicodeWidthStr;

use super::samples::{axis, dice, flat, named, policy, series, test_plot, untitled};
use super::*;

struct Image {
    width: usize,
    pixels: Vec<u8>,
}

impl Image {
    fn of(chart: &Chart) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(chart.png().unwrap())).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        assert_eq!(frame.color_type, png::ColorType::Rgb, "a picture is opaque");
        Self { width: frame.width as usize, pixels }
    }

    fn height(&self) -> usize {
        self.pixels.len() / 3 / self.width
    }

    fn count(&self, colour: [u8; 3]) -> usize {
        self.pixels.chunks(3).filter(|pixel| *pixel == colour).count()
    }

    /// The widths of the blue stretches of the middle row.
    fn blue_bars(&self) -> Vec<usize> {
        let row = self.pixels.chunks(3 * self.width).nth(self.height() / 2).unwrap();
        let blue: Vec<bool> = row.chunks(3).map(|pixel| pixel[2] > 200 && pixel[0] < 100).collect();
        blue.chunk_by(|a, b| a == b).filter(|run| run[0]).map(<[bool]>::len).collect()
    }
}

fn numbers(chances: Vec<Point>) -> Plot {
    Plot::Numbers { series: vec![series("", chances)], view: View::Exactly }
}

fn heat(rows: i64, columns: i64) -> Plot {
    let figures = (0..rows * columns).map(|cell| Some(cell as f64 / (rows * columns) as f64)).collect();
    Plot::Heat(HeatPlot {
        groups: None,
        rows: axis("A", 1..=rows),
        columns: axis("B", 1..=columns),
        measure: Measure::Chance,
        figures,
    })
}

#[track_caller]
fn assert_within_bounds(chart: &Chart, width: usize, rows: usize) {
    let image = Image::of(chart);
    assert!(
        (1000..3500).contains(&image.width) && image.height() < 3500,
        "{} by {}",
        image.width,
        image.height()
    );
    let lines = chart.text(width, rows);
    assert!(lines.len() <= rows * 5 / 4 + 12, "{lines:#?}");
    assert!(lines.iter().all(|line| line.width() <= width && !line.contains(char::is_control)), "{lines:#?}");
}

#[test]
fn bars_are_equally_wide() {
    for (sides, bars) in [(1, 1), (20, 20), (47, 47), (1000, 50)] {
        let widths = Image::of(&untitled(numbers(dice(1, sides)))).blue_bars();
        assert_eq!(widths, vec![widths[0]; bars]);
    }
}

#[test]
fn only_succeeding_bars_are_blue() {
    let plot = Plot::Test(test_plot(flat(6..=25), Some(15), |total| total >= 15));
    assert_eq!(Image::of(&untitled(plot)).blue_bars().len(), 11);
}

#[test]
fn characters_that_the_font_lacks_leave_no_trace() {
    let titled =
        |title: &str| Chart { title: title.to_owned(), ..untitled(numbers(dice(2, 6))) }.png().unwrap();
    assert!(titled("🎲 2d6 攻撃\u{0}") == titled("2d6"));
    assert!(titled("2d6") != titled("2d8"));
}

#[test]
fn a_heat_map_grows_to_keep_its_figures() {
    let [small, large] = [heat(6, 6), heat(30, 30)].map(|plot| Image::of(&untitled(plot)));
    assert_eq!(small.width, 1000);
    assert_eq!(Image::of(&untitled(heat(6, 30))).width, 1000, "a long axis goes down the side");
    assert!(large.width > 1400 && large.height() > 1000);
}

#[test]
fn impossible_and_certain_cells_have_colours_of_their_own() {
    let image = |low: f64, high: f64| {
        let (rows, columns, figures) = (axis("A", 1..=1), axis("B", 1..=2), vec![Some(low), Some(high)]);
        Image::of(&untitled(Plot::Heat(HeatPlot {
            groups: None,
            rows,
            columns,
            measure: Measure::Chance,
            figures,
        })))
    };
    let coloured = |image: &Image| image.pixels.len() / 3 - image.count([0x1a, 0x1d, 0x26]);
    let (near, impossible, certain) = (image(1e-9, 1.0 - 1e-9), image(0.0, 1.0 - 1e-9), image(1e-9, 1.0));
    assert!(coloured(&impossible) + 15_000 < coloured(&near));
    assert!(certain.count([255; 3]) > near.count([255; 3]) + 15_000);
}

#[test]
fn a_swept_chance_has_a_bar_for_each_value() {
    let lines = vec![Curve { name: String::new(), role: Role::Plain, figures: vec![Some(0.9); 7] }];
    let plot = LinePlot { across: axis("T", 1..=7), measure: Measure::Chance, lines, mark: None, goal: None };
    assert_eq!(Image::of(&untitled(Plot::Lines(plot))).blue_bars().len(), 7);
}

#[test]
fn a_policy_gives_each_option_its_share_of_the_grid() {
    for side in [4, 100] {
        let best = |hp, foe| if hp <= side / 2 { Some(0) } else { (foe <= side / 2).then_some(1) };
        let image = Image::of(&untitled(Plot::Policy(policy(side, side, 2, best))));
        let ratio = image.count([0x56, 0xb4, 0xe9]) as f64 / image.count([0xf0, 0x96, 0x1e]) as f64;
        assert!(image.width == 1000 && (ratio - 2.0).abs() < 0.05, "{ratio}");
    }
}

#[test]
fn huge_plots_stay_within_bounds() {
    let zigzag = (0..2500).map(|n| Some(f64::from(n % 2))).collect();
    let lines = vec![Curve { name: "n".repeat(1000), role: Role::Win, figures: zigzag }; 20];
    let plots = [
        numbers(flat(1..=1_000_000)),
        numbers(flat((-500..500).map(|n| n * (i64::MAX / 500)).chain([i64::MAX]))),
        Plot::Numbers { series: (1..=20).map(|n| series("pool", dice(n, 6))).collect(), view: View::AtMost },
        Plot::Named(vec![named(&"name ".repeat(200), 0.002, Role::Plain); 500]),
        Plot::Lines(LinePlot {
            across: axis("N", 1..=2500),
            measure: Measure::Mean,
            lines,
            mark: Some(9),
            goal: None,
        }),
        heat(50, 50),
        heat(1, 2500),
        heat(2500, 1),
        Plot::Policy(policy(100, 100, 8, |hp, foe| Some((hp * foe % 8) as usize))),
        Plot::Policy(policy(2, 2500, 500, |_, foe| Some(foe as usize / 5))),
    ];
    for plot in plots {
        assert_within_bounds(
            &Chart { title: "W".repeat(1000), terms: String::new(), subtitle: "i".repeat(1000), plot },
            34,
            16,
        );
    }
}

fn any_value() -> impl Strategy<Value = i64> {
    prop_oneof![4 => -40i64..40, 1 => any::<i64>(), 1 => select(vec![i64::MIN, i64::MIN + 1, i64::MAX])]
}

fn any_figure() -> impl Strategy<Value = f64> {
    let odd = vec![0.0, 1.0, -1.0, 5e-324, 1e99, f64::MAX, f64::MIN, f64::INFINITY, f64::NAN];
    prop_oneof![3 => 0.0..1.0, 1 => select(odd)]
}

fn any_name() -> impl Strategy<Value = String> {
    vec(any::<char>(), 0..12).prop_map(String::from_iter)
}

fn any_points() -> impl Strategy<Value = Vec<Point>> {
    let point = || (any_value(), any_figure()).prop_map(|(value, chance)| Point { value, chance });
    prop_oneof![vec(point(), 0..4), vec(point(), 0..200)]
}

fn any_plot() -> impl Strategy<Value = Plot> {
    let view = || select(vec![View::Exactly, View::AtLeast, View::AtMost]);
    let role = || select(vec![Role::Plain, Role::Win, Role::Tie, Role::Lose]);
    let measure = || select(vec![Measure::Chance, Measure::Mean]);
    let axis = || (any_name(), vec(any_value(), 0..6)).prop_map(|(name, values)| Axis { name, values });
    let figures = || vec(option::of(any_figure()), 0..30);
    let series = (any_name(), any_points()).prop_map(|(name, chances)| Series { name, chances });
    let named = (any_name(), any_figure(), role()).prop_map(|(name, chance, role)| NamedChance {
        name,
        chance,
        role,
    });
    let curve =
        (any_name(), role(), figures()).prop_map(|(name, role, figures)| Curve { name, role, figures });
    let test =
        (any_points(), vec(any::<bool>(), 0..200), option::of(any_value()), any_name(), view()).prop_map(
            |(chances, succeeds, target, axis, view)| TestPlot { chances, succeeds, target, axis, view },
        );
    let lines = (axis(), measure(), vec(curve, 0..4), option::of(any_value()), option::of(any_figure()))
        .prop_map(|(across, measure, lines, mark, goal)| LinePlot { across, measure, lines, mark, goal });
    let heat = (option::of(axis()), axis(), axis(), measure(), figures()).prop_map(
        |(groups, rows, columns, measure, figures)| HeatPlot { groups, rows, columns, measure, figures },
    );
    let policy = (axis(), axis(), vec(any_name(), 0..12), vec(option::of(0usize..13), 0..30))
        .prop_map(|(rows, columns, options, choices)| PolicyPlot { rows, columns, options, choices });
    prop_oneof![
        (vec(series, 0..5), view()).prop_map(|(series, view)| Plot::Numbers { series, view }),
        test.prop_map(Plot::Test),
        (any_points(), view()).prop_map(|(chances, view)| Plot::Margin { chances, view }),
        vec(named, 0..9).prop_map(Plot::Named),
        lines.prop_map(Plot::Lines),
        heat.prop_map(Plot::Heat),
        policy.prop_map(Plot::Policy),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    /// This includes lists that break the rules of their types: unsorted, too short, or not chances at all.
    #[test]
    fn any_chart_stays_within_bounds(title in any_name(), plot in any_plot(), width in 0usize..90, rows in 0usize..40) {
        assert_within_bounds(&Chart { title, subtitle: String::new(), terms: String::new(), plot }, width, rows);
    }
}
