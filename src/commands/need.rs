//! `/need`: the dice, bonus or target at which a chance is reached.

use super::catalogue::{Run, SECRET, TIES};
use super::figures::Stated;
use super::fixes::Names;
use super::{
    CommandSpec, Content, DOT, Layout, OptionKind, OptionSpec, Picture, Problem, Question, Words, clipped,
    content, line, terms,
};
use crate::advice::{self, Need, Trend, Trial};
use crate::budget::Pace;
use crate::chart::{Axis, Chart, Curve, LinePlot, Measure, Plot, Role, percent};
use crate::notation::{Error, ErrorKind, Remark};
use crate::resolve::{Context, Program, Ties};

pub const COMMAND: CommandSpec = CommandSpec {
    name: "need",
    about: "The dice, bonus or target at which a chance is reached",
    options: &[
        OptionSpec::notation(
            "dice",
            "A letter is the number to find, such as d20+n at least 15, or Nd6 hits on 5+ at least 3",
        ),
        OptionSpec {
            name: "chance",
            about: "The chance to reach, in percent",
            kind: OptionKind::Number { min: 0.0, max: 100.0 },
            required: true,
        },
        TIES,
        SECRET,
    ],
    run: Run::Ask(|arguments| {
        let (line, percent) = (arguments.required_text("dice")?, arguments.required_number("chance")?);
        Ok(Question::Need(Search { line, percent, ties: arguments.choice("ties")? }))
    }),
};

const LINE_CHARACTERS: usize = 120;

#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    pub line: String,
    pub percent: f64,
    pub ties: Option<Ties>,
}

pub struct Found(pub Need);

/// Compiles a line with its first unknown name left open, and gives that name.
pub fn open_line(text: &str, context: &Context) -> Result<(Option<String>, Program), Error> {
    match context.compile(text, None) {
        Ok(program) => Ok((None, program)),
        Err(error) => match error.kind() {
            ErrorKind::UnknownName(name) => Ok((Some(name.clone()), context.compile(text, Some(name))?)),
            _ => Err(error),
        },
    }
}

impl Search {
    pub fn run(&self, context: &Context, pace: Pace) -> Result<Found, Problem> {
        let need = advice::need(&self.line, context, self.percent, self.ties, pace);
        need.map(Found).map_err(|error| Problem::with_fixes(&error, &self.line, context, Names::OneFree))
    }

    pub(super) fn remarks(&self, context: &Context) -> Vec<Remark> {
        let remarks = |(name, program): (Option<String>, Program)| {
            line::runnable(line::remarks(&program), context, name.as_deref())
        };
        open_line(&self.line, context).map(remarks).unwrap_or_default()
    }
}

impl Found {
    /// The notes on the reading, then those on the search.
    pub fn remarks(&self) -> Vec<Remark> {
        let mut remarks =
            line::runnable(line::remarks(&self.0.program), &self.0.program.context, Some(&self.0.name));
        remarks.extend(self.0.notes.iter().map(|note| Remark::new(note.to_string(), Vec::new())));
        remarks
    }

    pub fn content(&self, layout: Layout) -> Content {
        let need = &self.0;
        let (lead, remarks) = (self.lead(layout), self.remarks());
        let neighbours = [&need.below, &need.above]
            .into_iter()
            .flatten()
            .map(|trial| format!("{} = {} gives {}", need.name, trial.value, chance(trial, layout).figure));
        let neighbours = Words::new().plain(neighbours.collect::<Vec<_>>().join(DOT));
        let alt = format!("Line chart. {} {}", lead.unstyled(), neighbours.unstyled());
        let answer: Vec<_> =
            [lead, neighbours].into_iter().filter(|words| !words.is_empty()).map(Words::line).collect();
        let rule = need.ties.map_or("", |ties| match ties {
            Ties::Tie => ", where a tie is no success",
            Ties::Attacker => ", with ties won",
            Ties::Defender => ", with ties lost",
            Ties::Reroll => ", with ties rerolled",
        });
        let readings = need.program.items.iter().map(|item| {
            content::reading(content::respelt(&need.program), &(need.program.reading(item) + rule))
        });
        let full = answer.iter().cloned().chain(readings).chain(content::notes(&remarks)).collect();
        let picture = Picture { chart: self.chart(layout), alt, tabulated: false };
        Content { picture: Some(picture), ..Content::new([full, answer]) }.with_offers(&remarks)
    }

    fn lead(&self, layout: Layout) -> Words {
        let need = &self.0;
        let (goal, line) = (percent(need.goal, 6), clipped(need.program.text.trim(), LINE_CHARACTERS));
        let Some(found) = &need.found else {
            let nearest = need.nearest.as_ref().map(|trial| {
                format!(
                    " The nearest is {}, at {} = {}.",
                    chance(trial, layout).full(),
                    need.name,
                    trial.value
                )
            });
            return Words::new()
                .strong(self.nothing())
                .plain(format!(" reaches {goal} in "))
                .code(line)
                .plain(format!(".{}", nearest.unwrap_or_default()));
        };
        let end = if need.trend == Trend::Rises { "lowest" } else { "highest" };
        Words::new()
            .strong(format!("{} = {}", need.name, found.value))
            .plain(format!(" is the {end} that reaches {goal} in "))
            .code(line)
            .plain(": it gives ")
            .then(chance(found, layout).strong())
            .plain(".")
    }

    /// Claims no more than the search has shown.
    fn nothing(&self) -> String {
        if self.0.exhaustive {
            format!("No {} from 0 to 1,000", self.0.name)
        } else {
            format!("None of the values tried for {}", self.0.name)
        }
    }

    fn chart(&self, layout: Layout) -> Chart {
        let need = &self.0;
        let figures = need.curve.iter().map(|trial| Some(trial.chance.value)).collect();
        let plot = LinePlot {
            across: Axis {
                name: need.name.clone(),
                values: need.curve.iter().map(|trial| trial.value).collect(),
            },
            measure: Measure::Chance,
            lines: vec![Curve { name: "chance".to_owned(), role: Role::Plain, figures }],
            mark: need.found.as_ref().map(|found| found.value),
            goal: Some(need.goal),
        };
        let subtitle = match &need.found {
            Some(found) => format!("{} = {} gives {}", need.name, found.value, chance(found, layout).figure),
            None => format!("{} reaches {}", self.nothing(), percent(need.goal, 6)),
        };
        let terms = terms::of_chart(&need.program, need.ties.map(terms::tie_rule));
        Chart { title: need.program.text.trim().to_owned(), subtitle, terms, plot: Plot::Lines(plot) }
    }
}

fn chance(trial: &Trial, layout: Layout) -> Stated {
    Stated::chance(&trial.chance, trial.method, layout)
}
