//! `/odds`, and the answer to `/vs`.

mod csv;
mod extras;
mod plots;
mod summary;
mod sweep;

use std::io;

use super::catalogue::{Run, SECRET};
use super::content::{self, Control};
use super::press::Press;
use super::{
    Block, Choice, CommandSpec, Content, File, Layout, Line, OptionKind, OptionSpec, Picture, Problem, Query,
    Question, Words, clipped, terms, vs,
};
use crate::advice::Sweep;
use crate::budget::{Pace, Spent};
use crate::chart::{Chart, Plot, View};
use crate::notation::Remark;
use crate::odds::{self, Answer, Breakdown, Solver};
use crate::resolve::{Context, Type};
use extras::Extras;
use summary::Summary;

pub use extras::Listed;
pub(super) use extras::spoken;
pub(super) use plots::points;
pub(super) use sweep::cell_name;

pub const COMMAND: CommandSpec = CommandSpec {
    name: "odds",
    about: "Ask for the exact odds in plain words, and get a chart",
    options: &[
        OptionSpec::notation("dice", "Such as at least one 6 on 4d6, 15+ on d20+5, or 4d6 drop lowest"),
        OptionSpec::optional(
            "view",
            "Which chance the chart gives for each result",
            OptionKind::Choice(View::NAMES),
        ),
        SECRET,
    ],
    run: Run::Ask(|arguments| {
        let view = arguments.choice("view")?.unwrap_or_default();
        Ok(Question::Odds(Query { view, ..Query::of_line(arguments.required_text("dice")?) }))
    }),
};

/// What is left of the readings in a shortened reply.
const BRIEF_READING: usize = 300;

pub(super) fn answer(
    query: &Query,
    context: &Context,
    pace: Pace,
    layout: Layout,
) -> Result<Content, Problem> {
    let odds = Odds::solve(query, context, Solver::new(pace))?;
    let outcome = super::Outcome::of_odds(&odds.answers);
    Ok(Content { outcome, ..odds.content(query.view, pace, layout)? })
}

/// A line with its answers.
pub struct Odds {
    pub line: Line,
    pub answers: Vec<Answer>,
    pub extras: Option<Extras>,
    pub(super) spent: Spent,
}

impl Odds {
    /// Reads and solves, and does nothing more: benchmarks time this.
    pub fn solve(query: &Query, context: &Context, mut solver: Solver) -> Result<Self, Problem> {
        let line = Line::read(&query.subject, context)?;
        solver.ties = query.ties;
        let (Spent { work, bytes }, budget) = (line.program.spent(), solver.budget());
        budget.wait_for(work).and_then(|()| budget.hold(bytes)).map_err(|error| line.blame(&error))?;
        let answers = solver.solve_and_hold(&line.program).map_err(|error| line.blame(&error))?;
        let extras = Extras::solve(&line.program, &mut solver).map_err(|error| line.blame(&error))?;
        Ok(Self { line, answers, extras, spent: solver.budget().spent() })
    }

    pub fn content(&self, view: View, pace: Pace, layout: Layout) -> Result<Content, Problem> {
        let remarks = self.line.remarks();
        let edit = Control::new(Press::Edit, "Edit");
        if let Some(table) = self.table(pace)? {
            let content = sweep::content(self, &table, &self.explanation(&remarks, usize::MAX), layout);
            let file = File { name: "odds.csv".to_owned(), bytes: csv::sweep(&table, false) };
            return Ok(Content { file: Some(file), ..content }.with_row([edit]).with_offers(&remarks));
        }
        let content = self.distributions(view, &remarks, pace, layout)?;
        let adjustments =
            match (&self.line.sides, content.picture.as_ref().map(|picture| &picture.chart.plot)) {
                (Some(sides), _) => vs::resizing(sides),
                (None, Some(Plot::Numbers { .. } | Plot::Test(_) | Plot::Margin { .. })) => other_views(view),
                (None, _) => Vec::new(),
            };
        let next = [
            Control::new(Press::Roll, "Roll it").primary(),
            Control::new(Press::Working, "Show working"),
            edit,
        ];
        Ok(content.with_row(adjustments).with_row(next).with_offers(&remarks))
    }

    /// A sweep's table, if the line has one.
    pub fn sweep_csv(&self, fractions: bool) -> Result<Option<Vec<u8>>, Problem> {
        Ok(self.table(Pace::Full)?.map(|table| csv::sweep(&table, fractions)))
    }

    /// Every outcome of every item. There can be millions, so they are written as they are produced.
    pub fn write_csv(&self, fractions: bool, out: &mut impl io::Write) -> io::Result<()> {
        csv::outcomes(self, fractions, out)
    }

    fn table(&self, pace: Pace) -> Result<Option<Sweep>, Problem> {
        let (program, mut solver) = (&self.line.program, Solver::after(pace, self.spent));
        Sweep::afford(program, &self.answers, solver.budget()).map_err(|error| self.line.blame(&error))?;
        Ok(Sweep::new(program, &self.answers))
    }

    fn distributions(
        &self,
        view: View,
        remarks: &[Remark],
        pace: Pace,
        layout: Layout,
    ) -> Result<Content, Problem> {
        let breakdown = self.breakdown(pace)?;
        let summaries: Vec<Summary> = self
            .answers
            .iter()
            .map(|answer| {
                Summary::new(&self.line, answer, breakdown.as_ref(), layout)
                    .with_details(self.extra_lines(answer.item, layout))
            })
            .collect();
        // The chart of a lone `vs` shows its ties, but one bar for each item cannot.
        let tie_rule = terms::shared_tie_rule(&self.answers).filter(|_| summaries.len() > 1);
        let rule = tie_rule.map(|rule| Words::new().plain(format!("{rule}.")));
        let sentences = || summaries.iter().flat_map(Summary::lines).chain(rule.clone());
        let all = || sentences().map(Words::line);
        let leads = || summaries.iter().map(|summary| summary.lead.clone().line());
        let drawing = plots::plot(self, breakdown, view);
        let caveat = drawing.caveat.map(|caveat| Words::new().plain(caveat).aside());
        let content = Content::new([
            all().chain(self.explanation(remarks, usize::MAX)).chain(caveat.clone()).collect(),
            leads().chain(self.explanation(remarks, BRIEF_READING)).chain(caveat).collect(),
            leads().collect(),
        ]);
        let (title, subtitle) = match &summaries[..] {
            [only] => (self.title(), only.caption.clone()),
            _ => (self.title(), drawing.caption),
        };
        let figures: Vec<String> = sentences().map(|words| words.unstyled()).collect();
        let alt = format!("Bar chart. {}", figures.join(" "));
        let terms = terms::of_chart(&self.line.program, tie_rule);
        let chart = Chart { title, subtitle, terms, plot: drawing.plot };
        Ok(Content { picture: Some(Picture { chart, alt, tabulated: false }), ..content })
    }

    /// The sides of the line's comparison, if it is nothing but one.
    fn breakdown(&self, pace: Pace) -> Result<Option<Breakdown>, Problem> {
        match &self.line.program.items[..] {
            [only] if only.kind == Type::Truth => {
                odds::breakdown(&self.line.program, 0, Solver::after(pace, self.spent))
                    .map_err(|error| self.line.blame(&error))
            }
            _ => Ok(None),
        }
    }

    fn title(&self) -> String {
        title(&self.line)
    }

    /// The readings, in at most `characters`, and the notes.
    fn explanation(&self, remarks: &[Remark], characters: usize) -> Vec<Block> {
        let program = &self.line.program;
        let readings: Vec<String> = program.items.iter().map(|item| program.reading(item)).collect();
        let reading = content::reading(content::respelt(program), &clipped(&readings.join("; "), characters));
        [reading].into_iter().chain(content::notes(remarks)).collect()
    }
}

/// A chart travels without its message, so its title is the whole question where that can be read.
fn title(line: &Line) -> String {
    const READABLE: usize = 48;
    let whole = line.program.text.trim().replace('\n', "; ");
    if whole.chars().count() <= READABLE {
        return whole;
    }
    let names: Vec<&str> = line.program.items.iter().map(|item| line.name(item)).collect();
    let labelled = line.program.items.iter().all(|item| item.label.is_some());
    if labelled || line.program.names.is_empty() { names.join("; ") } else { whole }
}

fn other_views(shown: View) -> Vec<Control> {
    let views = [(View::Exactly, "Exactly"), (View::AtLeast, "At least"), (View::AtMost, "At most")];
    let others = views.into_iter().filter(|(view, _)| *view != shown);
    others.map(|(view, label)| Control::new(Press::View(view), label)).collect()
}
