//! `/need`: the dice, bonus or target at which a chance is reached.

use std::sync::Arc;

use crate::advice::{self, Need, Trend, Trial};
use crate::bot::dispatch::{
    AnyQuestion, Attempt, Autocomplete, Command, Feature, Handler, LineCompletion, Question, autocomplete,
    stored,
};
use crate::bot::input::{Names, Subject, fixes, line};
use crate::bot::protocol::{
    Arguments, Audience, Choice, CommandSpec, DOT, Field, Layout, OptionKind, OptionSpec, Picture, Problem,
    Words, Workload, clipped,
};
use crate::bot::render::{Content, FormattedFigure, content, terms};
use crate::budget::Pace;
use crate::chart::{Axis, Chart, Curve, LinePlot, Measure, Plot, Role, percent};
use crate::notation::{Error, ErrorKind, Remark};
use crate::resolve::{Context, Program, Ties};
use crate::store::{StoredQuestion, Usage};
use crate::wording::kind;

pub const FEATURE: Feature = Feature {
    commands: &[COMMAND],
    restore: |stored| match stored {
        StoredQuestion::Need { line, percent, ties } => {
            let ties = stored::known(ties.as_deref(), Ties::named)?;
            Some(Arc::new(NeedQuestion { line: line.clone(), percent: *percent, ties }))
        }
        _ => None,
    },
    ..Feature::EMPTY
};

const COMMAND: Command = Command {
    spec: CommandSpec {
        name: "need",
        about: kind!("need-command"),
        options: &[
            OptionSpec::notation("dice", kind!("need-option-dice")),
            OptionSpec {
                name: "chance",
                about: kind!("chance-command"),
                kind: OptionKind::Number { min: 0.0, max: 100.0 },
                required: true,
            },
            OptionSpec::TIES,
            OptionSpec::SECRET,
        ],
        workload: Workload::Analysis,
        wait_audience: Audience::Channel,
    },
    autocomplete: Autocomplete::Lines(LineCompletion { usages: &[Usage::Search], preview: preview_search }),
    run: Handler::Ask(|arguments, request| {
        let (line, percent) = (arguments.required_text("dice")?, arguments.required_number("chance")?);
        Ok(Arc::new(NeedQuestion { line, percent, ties: arguments.choice("ties")?.or(request.ties) }))
    }),
};

const LINE_CHARACTERS: usize = 120;

#[derive(Clone, Debug, PartialEq)]
pub struct NeedQuestion {
    pub line: String,
    pub percent: f64,
    pub ties: Option<Ties>,
}

pub struct NeedAnswer(pub Need);

/// Compiles a line with its first unknown name as the value to find, and returns that name.
pub fn open_line(text: &str, context: &Context) -> Result<(Option<String>, Program), Error> {
    match context.compile(text, None) {
        Ok(program) => Ok((None, program)),
        Err(error) => match error.kind() {
            ErrorKind::UnknownName(name) => Ok((Some(name.clone()), context.compile(text, Some(name))?)),
            _ => Err(error),
        },
    }
}

impl NeedQuestion {
    pub fn run(&self, context: &Context, pace: Pace) -> Result<NeedAnswer, Problem> {
        let need = advice::need(&self.line, context, self.percent, self.ties, pace);
        need.map(NeedAnswer).map_err(|error| fixes::problem(&error, &self.line, context, Names::OneFree))
    }
}

impl Question for NeedQuestion {
    fn answer(&self, attempt: Attempt) -> Result<Content, Problem> {
        Ok(self.run(attempt.context, attempt.pace)?.content(attempt.layout))
    }

    fn stored(&self) -> StoredQuestion {
        let ties = self.ties.map(|ties| ties.name().to_owned());
        StoredQuestion::Need { line: self.line.clone(), percent: self.percent, ties }
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Line(self.line.clone()))
    }

    fn about(&self, subject: Subject) -> AnyQuestion {
        match subject {
            Subject::Line(line) => Arc::new(Self { line, ..self.clone() }),
            Subject::Sides { .. } => Arc::new(self.clone()),
        }
    }

    fn program(&self, context: &Context) -> Option<Program> {
        open_line(&self.line, context).ok().map(|(_, program)| program)
    }

    fn remarks(&self, context: &Context) -> Vec<Remark> {
        let remarks = |(name, program): (Option<String>, Program)| {
            line::keep_valid_offers(line::remarks(&program), context, name.as_deref())
        };
        open_line(&self.line, context).map(remarks).unwrap_or_default()
    }

    fn usage(&self, _: &str, _: &Context) -> Usage {
        Usage::Search
    }

    fn extra_fields(&self) -> Vec<Field> {
        vec![Field::required("chance", "Chance, in percent").with_value(self.percent.to_string())]
    }

    fn edited(&self, filled: &Arguments) -> Result<AnyQuestion, Problem> {
        let line = filled.required_text("dice")?;
        let percent = filled.text("chance").map_or(Ok(self.percent), |typed| typed_percent(&typed))?;
        Ok(Arc::new(Self { line, percent, ties: self.ties }))
    }
}

impl NeedAnswer {
    /// The notes on the reading, then those on the search.
    pub fn remarks(&self) -> Vec<Remark> {
        let mut remarks = line::keep_valid_offers(
            line::remarks(&self.0.program),
            &self.0.program.context,
            Some(&self.0.name),
        );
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
            content::reading(content::rewritten_notation(&need.program), &(need.program.reading(item) + rule))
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

    /// Says that no value was found, and whether all of them were tried.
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

fn chance(trial: &Trial, layout: Layout) -> FormattedFigure {
    FormattedFigure::chance(&trial.chance, trial.method, layout)
}

fn typed_percent(typed: &str) -> Result<f64, Problem> {
    let number = typed.trim().trim_end_matches('%').trim_end().parse().ok();
    number.filter(|number| (0.0..=100.0).contains(number)).ok_or_else(|| {
        Problem::new("The chance is a number from 0 to 100.").with_hint("Press Edit again to change it.")
    })
}

fn preview_search(typed: &str, context: &Context) -> String {
    match open_line(typed, context) {
        Ok((Some(name), program)) => {
            let reading = program.items.first().map(|item| program.reading(item)).unwrap_or_default();
            format!("finds {name} · {}{reading}", autocomplete::notation_prefix(&program))
        }
        Ok((None, _)) => "put a name, such as n, in place of the number to find".to_owned(),
        Err(error) => autocomplete::unmarked(&error.to_string()),
    }
}
