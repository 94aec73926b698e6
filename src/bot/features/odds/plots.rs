//! Chooses the chart for a line without a sweep.

use super::summary::{text_name, texts_in_order};
use super::{Listed, SolvedLine};
use crate::bot::input::Line;
use crate::bot::protocol::DOT;
use crate::bot::render::{chart_points, number};
use crate::chart::{NamedChance, Plot, Point, Role, Series, TestPlot, View};
use crate::notation::ast;
use crate::odds::{Answer, Breakdown, Method};
use crate::resolve::{Program, Type};
use crate::wording::{Kind, Message, kind, message};

pub struct ChosenPlot {
    pub plot: Plot,
    /// What a chart of several items shows.
    pub caption: String,
    /// What it leaves out.
    pub caveat: Option<Kind>,
}

/// What becomes of an answer's outcomes, of which there can be a million.
#[derive(Clone, Copy)]
pub enum Outcomes {
    Copied,
    /// Nothing reads them after the chart.
    Taken,
}

pub fn plot(
    odds: &mut SolvedLine,
    breakdown: Option<Breakdown>,
    view: View,
    outcomes: Outcomes,
) -> ChosenPlot {
    let line = &odds.line;
    let [only] = &mut odds.answers[..] else { return shared(odds, view) };
    let points = |answer: &mut Answer| {
        chart_points(match outcomes {
            Outcomes::Copied => answer.outcomes.clone(),
            Outcomes::Taken => std::mem::take(&mut answer.outcomes),
        })
    };
    let plot = match (breakdown, line.program.items[only.item].kind) {
        (Some(Breakdown { side, succeeds, target, axis }), _) => Plot::Test(TestPlot {
            chances: chart_points(side.outcomes),
            succeeds,
            target,
            axis: axis.to_string(),
            view,
        }),
        _ if only.versus.is_some() => Plot::Margin { chances: points(only), view },
        (None, Type::Truth) => {
            let [holds, fails] = match line.program.syntax(&line.program.items[only.item]).bare().kind {
                // Under the chance to fail, "Success" would mean a failure.
                ast::Kind::Not(_) => [message!("odds-chart-yes"), message!("odds-chart-no")],
                _ => [message!("odds-chart-success"), message!("odds-chart-failure")],
            };
            Plot::Named(vec![
                bar(holds.to_string(), only.chance(|value| value != 0).value, Role::Win),
                bar(fails.to_string(), only.chance(|value| value == 0).value, Role::Lose),
            ])
        }
        (None, Type::Text) => Plot::Named(text_bars(&line.program, only, "")),
        (None, Type::Number | Type::Symbols | Type::Mixed) => {
            Plot::Numbers { series: vec![series(line, only.item, points(only))], view }
        }
    };
    let caveat = (only.rest > 1e-3).then_some(kind!("odds-chart-incomplete"));
    ChosenPlot { plot, caption: String::new(), caveat }
}

/// A bar for each of a game's named outcomes.
pub fn of_outcomes(Listed { program, answer, .. }: Listed) -> ChosenPlot {
    let caption = match (message!("odds-caption-outcomes"), answer.method) {
        (caption, Method::Sampled { .. }) => message!("odds-caption-simulated", caption),
        (caption, _) => caption,
    };
    ChosenPlot {
        plot: Plot::Named(text_bars(program, answer, "")),
        caption: caption.to_string(),
        caveat: None,
    }
}

/// Numbers and chances cannot share an axis, so the chart is of whichever the line has more of.
fn shared(odds: &SolvedLine, view: View) -> ChosenPlot {
    let line = &odds.line;
    let is_number =
        |answer: &&Answer| line.program.items[answer.item].kind == Type::Number && answer.versus.is_none();
    let (numbers, chances): (Vec<&Answer>, Vec<&Answer>) = odds.answers.iter().partition(is_number);
    let sampled = odds.answers.iter().any(|answer| matches!(answer.method, Method::Sampled { .. }));
    let qualified = |caption: Message| {
        if sampled { message!("odds-caption-some-simulated", caption) } else { caption }.to_string()
    };
    if numbers.len() >= chances.len() {
        let mean = |answer: &&Answer| {
            answer
                .mean
                .as_ref()
                .map_or_else(|| message!("odds-figure-unknown").to_string(), |mean| number(mean.value))
        };
        let means: Vec<String> = numbers.iter().map(mean).collect();
        let caption = qualified(match &numbers[..] {
            [only] => message!(
                "odds-caption-named-mean",
                name = line.name(&line.program.items[only.item]),
                mean = &means[0]
            ),
            _ => message!("odds-caption-means", means = means.join(DOT)),
        });
        let series = numbers
            .iter()
            .map(|answer| series(line, answer.item, chart_points(answer.outcomes.clone())))
            .collect();
        let caveat = (!chances.is_empty()).then_some(kind!("odds-chart-only-numbers"));
        return ChosenPlot { plot: Plot::Numbers { series, view }, caption, caveat };
    }
    let bars = chances.into_iter().flat_map(|answer| {
        let item = &line.program.items[answer.item];
        let name = line.name(item).to_owned();
        match &answer.versus {
            Some(versus) => vec![bar(name, versus.success.value, Role::Plain)],
            None if item.kind == Type::Text => {
                // The result's name is dropped, since its texts identify it and need the room.
                let picked = line
                    .program
                    .game_result(item)
                    .and_then(|result| name.strip_suffix(&format!(".{}", result.name)));
                text_bars(&line.program, answer, &format!("{}: ", picked.unwrap_or(&name)))
            }
            None => vec![bar(name, answer.chance(|value| value != 0).value, Role::Plain)],
        }
    });
    let caveat = (!numbers.is_empty()).then_some(kind!("odds-chart-no-numbers"));
    ChosenPlot {
        plot: Plot::Named(bars.collect()),
        caption: qualified(message!("odds-caption-chances")),
        caveat,
    }
}

fn series(line: &Line, item: usize, chances: Vec<Point>) -> Series {
    Series { name: line.name(&line.program.items[item]).to_owned(), chances }
}

fn text_bars(program: &Program, answer: &Answer, prefix: &str) -> Vec<NamedChance> {
    let text_bar = |place: usize| {
        bar(format!("{prefix}{}", text_name(program, answer, place)), answer.figure(place).value, Role::Plain)
    };
    texts_in_order(program, answer).into_iter().map(text_bar).collect()
}

fn bar(name: String, chance: f64, role: Role) -> NamedChance {
    NamedChance { name, chance, role }
}
