//! Best play in the reply: what to do, what that gains, and the chart and the file that have the rest.

use std::collections::BTreeSet;

use super::{SolvedLine, csv};
use crate::advice::{Emphasis, Grid, POLICY_WORK, Rule, Strategy, Summary};
use crate::bot::protocol::{Block, File, Layout, Picture, Problem, Words, clipped, say};
use crate::bot::render::{FormattedFigure, terms};
use crate::budget::{Budget, Pace};
use crate::chart::{Axis, Chart, Plot, PolicyPlot};
use crate::notation::Error;
use crate::odds::{Always, Answer, Figure, Solver};
use crate::resolve::Aim;
use crate::wording::{Joiner, Language, Message, message};

pub const FILE_NAME: &str = "best-play.csv";
/// Well within what Discord takes.
const FILE_BYTES: usize = 4 << 20;

const MOST_TOLD: usize = 6;
/// Of more ways to play than this, the reply names the best.
const MOST_COMPARED: usize = 2;
const NAME_CHARACTERS: usize = 40;
/// More options than this are drawn as a scale, which has no place for "no difference".
const MOST_LETTERED: usize = 7;
/// The largest grid of a sweep's first choices that goes in the reply.
const MOST_TABULATED: usize = 400;

const STRONG: Emphasis = |words| message!("choices-strong", words).into();

/// What the reply to a line has for its choices. It is empty if there are none.
#[derive(Default)]
pub struct BestPlayReply {
    /// What to do. These open the reply.
    pub advice: Vec<Words>,
    /// Takes the place of the only item's own lead.
    pub lead: Option<Words>,
    /// What other ways of playing give, where `lead` does not say.
    pub comparisons: Vec<Words>,
    /// A sweep's first choices.
    pub tables: Vec<Block>,
    pub picture: Option<Picture>,
    /// Whether there is a picture to be had, even if it was not wanted.
    pub has_picture: bool,
    pub file: Option<File>,
}

impl SolvedLine {
    pub fn strategies(&self) -> Vec<Strategy<'_>> {
        Strategy::all(&self.line.program, &self.answers)
    }

    pub(super) fn best_play(
        &self,
        wants_picture: bool,
        pace: Pace,
        layout: Layout,
    ) -> Result<BestPlayReply, Problem> {
        let mut solver = Solver::after(pace, self.spent);
        solver.budget().renew(POLICY_WORK);
        self.tell_best_play(wants_picture, solver.budget(), layout).map_err(|error| self.line.blame(&error))
    }

    fn tell_best_play(
        &self,
        wants_picture: bool,
        budget: &mut Budget,
        layout: Layout,
    ) -> Result<BestPlayReply, Error> {
        let (strategies, mut reply) = (self.strategies(), BestPlayReply::default());
        let is_swept = !self.line.program.sweep.is_empty();
        let summaries = strategies.iter().take(MOST_TOLD).map(|strategy| strategy.summary(budget));
        let summaries = summaries.collect::<Result<Vec<_>, _>>()?;
        let untold = strategies.len() - summaries.len();
        let is_unruly = |summary: &Summary| matches!(summary.rule, Rule::Depends(_));
        if !is_swept && (untold > 0 || summaries.iter().any(is_unruly)) {
            reply.file = match Language::current() {
                Language::ENGLISH => file(&strategies, budget)?,
                // A strategy holds its columns' names in words.
                _ => Language::ENGLISH.scope(|| file(&self.strategies(), budget))?,
            };
        }
        let in_file = if reply.file.is_some() { say!("choices-see-file") } else { Words::new() };
        for (strategy, summary) in strategies.iter().zip(&summaries) {
            let grid = if reply.has_picture { None } else { strategy.grid(&summary.rule, budget)? };
            let mut pointer = if is_unruly(summary) { in_file.clone() } else { Words::new() };
            match grid {
                Some(grid) if is_swept && grid.cells.len() <= MOST_TABULATED => {
                    let chart = self.picture(strategy, &grid, layout).chart;
                    reply.tables.push(Words::new().plain(&chart.title).line());
                    reply.tables.push(Block::Fixed(chart.text(layout.columns, layout.rows)));
                }
                Some(grid) if !is_swept => {
                    reply.has_picture = true;
                    if wants_picture {
                        reply.picture = Some(self.picture(strategy, &grid, layout));
                        pointer = say!("choices-see-chart");
                    }
                }
                _ => {}
            }
            reply.advice.push(Words::of(strategy.advice(summary, STRONG)).joined(" ", pointer));
            if !is_swept {
                self.compare(strategy, &summary.rule, layout, &mut reply);
            }
        }
        reply.advice.extend((untold > 0).then(|| say!("choices-more", count = untold).joined(" ", in_file)));
        Ok(reply)
    }

    /// Says what always taking one option would give.
    fn compare(&self, strategy: &Strategy, rule: &Rule, layout: Layout, reply: &mut BestPlayReply) {
        let (program, answer) = (&self.line.program, &self.answers[strategy.goal().item]);
        let stated = |figure: &Figure| formatted(strategy, answer, figure, layout);
        let others = strategy.decision().always.iter();
        let others =
            others.filter(|always| *rule != Rule::Indifferent && *rule != Rule::Always(always.option));
        let mut others: Vec<&Always> = others.collect();
        if others.len() > MOST_COMPARED {
            let sign = if strategy.choice.aim == Aim::Highest { -1.0 } else { 1.0 };
            others.sort_by(|first, second| {
                (sign * first.figure.value).total_cmp(&(sign * second.figure.value))
            });
        }
        others.truncate(MOST_COMPARED);
        let ways: Vec<Message> = others
            .iter()
            .map(|always| {
                let (figure, way) = (stated(&always.figure).figure, strategy.always(always.option));
                message!("choices-other", figure, way)
            })
            .collect();
        if others.is_empty() {
            return;
        }
        let (ways, item) = (Joiner::AND.list(ways), &program.items[answer.item]);
        // Any other lead says more than the figure: a label, a game's result, or ties and losses.
        let is_plain = program.choices.len() == 1
            && program.items.len() == 1
            && item.ties.is_none()
            && self.line.label(item).is_none()
            && program.whole_call(item).is_none();
        match goal_figure(answer).filter(|_| is_plain).map(|best| stated(best).strong()) {
            Some(best) if strategy.is_for_chance() => {
                reply.lead = Some(say!("choices-gain-chance", best, others = ways));
            }
            Some(best) => reply.lead = Some(say!("choices-gain-mean", best, others = ways)),
            None => reply.comparisons.extend(others.iter().map(|always| {
                let (figure, way) = (stated(&always.figure).figure, strategy.always_taking(always.option));
                say!("choices-gain-beside", way, figure)
            })),
        }
    }

    fn picture(&self, strategy: &Strategy, grid: &Grid, layout: Layout) -> Picture {
        let (plot, name) = (plot(strategy, grid), clipped(&strategy.choice.name, NAME_CHARACTERS));
        let answer = &self.answers[strategy.goal().item];
        let best = goal_figure(answer).filter(|_| answer.at.is_empty());
        let subtitle = best.map(|best| match formatted(strategy, answer, best, layout).figure {
            figure if strategy.is_for_chance() => message!("choices-chart-chance", figure).to_string(),
            figure => message!("choices-chart-mean", figure).to_string(),
        });
        let tie_rule =
            answer.versus.as_ref().map(|versus| terms::vs_rule(versus.ties, versus.ruled.is_some()));
        let (alt, terms) = (plot.alt(), terms::of_chart(&self.line.program, tie_rule));
        let title = message!("choices-chart-title", name).to_string();
        let chart = Chart { title, subtitle: subtitle.unwrap_or_default(), terms, plot: Plot::Policy(plot) };
        Picture { chart, alt, tabulated: false }
    }
}

fn goal_figure(answer: &Answer) -> Option<&Figure> {
    answer.versus.as_ref().map(|versus| &versus.success).or(answer.mean.as_ref())
}

fn formatted(strategy: &Strategy, answer: &Answer, figure: &Figure, layout: Layout) -> FormattedFigure {
    if strategy.is_for_chance() {
        FormattedFigure::chance(figure, answer.method, layout)
    } else {
        FormattedFigure::exact_mean(figure, layout)
    }
}

fn plot(strategy: &Strategy, grid: &Grid) -> PolicyPlot {
    let verdicts = || grid.cells.iter().flatten();
    let taken = Vec::from_iter(BTreeSet::from_iter(verdicts().map(|verdict| verdict.option)));
    let marks_free = taken.len() <= MOST_LETTERED && verdicts().any(|verdict| verdict.is_free);
    let free = marks_free.then(|| message!("choices-chart-any").to_string());
    let choices = grid.cells.iter().map(|cell| match (*cell)? {
        verdict if marks_free && verdict.is_free => Some(taken.len()),
        verdict => taken.binary_search(&verdict.option).ok(),
    });
    let [rows, columns] = grid
        .axes
        .each_ref()
        .map(|(factor, values)| Axis { name: factor.name.clone(), values: values.clone() });
    let options = taken.iter().map(|option| strategy.option(*option)).chain(free).collect();
    PolicyPlot { rows, columns, options, choices: choices.collect() }
}

/// None if it would be too large.
fn file(strategies: &[Strategy], budget: &mut Budget) -> Result<Option<File>, Error> {
    let held = budget.spent().bytes;
    match strategies.iter().try_for_each(|strategy| strategy.afford_listing(budget)) {
        Err(error) if !error.is_limit() => Err(error),
        afforded => {
            let mut bytes = Vec::new();
            let is_written = afforded.is_ok() && csv::best_play(strategies, &mut bytes).is_ok();
            budget.release((budget.spent().bytes - held).saturating_sub(bytes.len() as u64));
            Ok((is_written && bytes.len() <= FILE_BYTES).then(|| File { name: FILE_NAME.to_owned(), bytes }))
        }
    }
}
