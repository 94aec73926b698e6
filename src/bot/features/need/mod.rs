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
    Words, Workload, clipped, say,
};
use crate::bot::render::{Content, FormattedFigure, content, terms};
use crate::budget::Pace;
use crate::chart::{Axis, Chart, Curve, LinePlot, Measure, Plot, Role, percent};
use crate::digits;
use crate::notation::{Error, ErrorKind, Remark};
use crate::resolve::{Context, Program, Ties};
use crate::store::{StoredQuestion, Usage};
use crate::wording::{Fact, kind, message};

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
            OptionSpec::required(
                "chance",
                kind!("need-option-chance"),
                OptionKind::Number { min: 0.0, max: 100.0 },
            ),
            OptionSpec::TIES,
            OptionSpec::SECRET,
        ],
        workload: Workload::Analysis,
        wait_audience: Audience::Channel,
    },
    autocomplete: Autocomplete::Lines(LineCompletion {
        usages: &[Usage::Search],
        preview: preview_search,
        examples: &["d20+n at least 15", "Nd6 hits on 5+, at least 3"],
    }),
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
pub fn compile_with_free_name(text: &str, context: &Context) -> Result<(Option<String>, Program), Error> {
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
        compile_with_free_name(&self.line, context).ok().map(|(_, program)| program)
    }

    fn remarks(&self, context: &Context) -> Vec<Remark> {
        let remarks = |(name, program): (Option<String>, Program)| {
            line::keep_valid_offers(line::remarks(&program), context, name.as_deref())
        };
        compile_with_free_name(&self.line, context).map(remarks).unwrap_or_default()
    }

    fn usage(&self, _: &str, _: &Context) -> Usage {
        Usage::Search
    }

    fn extra_fields(&self) -> Vec<Field> {
        vec![
            Field::required("chance", message!("need-field-chance"))
                .with_value(digits::localised(self.percent.to_string())),
        ]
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
        remarks.extend(self.0.notes.iter().map(|note| Remark::new(note.clone(), Vec::new())));
        remarks
    }

    pub fn content(&self, layout: Layout) -> Content {
        let need = &self.0;
        let (lead, remarks) = (self.lead(layout), self.remarks());
        let neighbours =
            [&need.below, &need.above].into_iter().flatten().map(|trial| self.gives(trial, layout));
        let neighbours = Words::new().plain(neighbours.collect::<Vec<_>>().join(DOT));
        let alt =
            message!("need-chart-alt", answer = format!("{} {}", lead.unstyled(), neighbours.unstyled()))
                .to_string();
        let answer: Vec<_> =
            [lead, neighbours].into_iter().filter(|words| !words.is_empty()).map(Words::line).collect();
        let readings = need.program.items.iter().map(|item| {
            let mut reading = need.program.reading(item);
            if need.is_ruled {
                reading = message!("need-reading-ruled", reading);
            } else if let Some(ties) = need.ties {
                reading = message!("need-reading-ties", reading, ties = Fact::Choice(ties.name()));
            }
            content::reading(content::rewritten_notation(&need.program), &reading.to_string())
        });
        let full = answer.iter().cloned().chain(readings).chain(content::notes(&remarks)).collect();
        let picture = Picture { chart: self.chart(layout), alt, tabulated: false };
        Content { picture: Some(picture), ..Content::new([full, answer]) }.with_offers(&remarks)
    }

    fn lead(&self, layout: Layout) -> Words {
        let need = &self.0;
        let (goal, line) = (percent(need.goal, 6), clipped(need.program.text.trim(), LINE_CHARACTERS));
        let name = &need.name;
        let Some(found) = &need.found else {
            let nearest = need.nearest.as_ref().map(|trial| {
                say!("need-nearest", name, value = trial.value, chance = chance(trial, layout).full())
            });
            return say!("need-not-found", all_tried = need.exhaustive, name, goal, line)
                .joined(" ", nearest.unwrap_or_default());
        };
        let (rises, chance) = (need.trend == Trend::Rises, chance(found, layout).strong());
        say!("need-found", rises, name, value = found.value, goal, line, chance)
    }

    fn gives(&self, trial: &Trial, layout: Layout) -> String {
        let chance = chance(trial, layout).figure;
        message!("need-value-gives", name = &self.0.name, value = trial.value, chance).to_string()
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
            lines: vec![Curve { name: message!("need-chart-curve").to_string(), role: Role::Plain, figures }],
            mark: need.found.as_ref().map(|found| found.value),
            goal: Some(need.goal),
        };
        let subtitle = match &need.found {
            Some(found) => self.gives(found, layout),
            None => {
                let goal = percent(need.goal, 6);
                message!("need-chart-not-found", all_tried = need.exhaustive, name = &need.name, goal)
                    .to_string()
            }
        };
        let terms = terms::of_chart(&need.program, need.ties.map(|ties| terms::vs_rule(ties, need.is_ruled)));
        Chart { title: need.program.text.trim().to_owned(), subtitle, terms, plot: Plot::Lines(plot) }
    }
}

fn chance(trial: &Trial, layout: Layout) -> FormattedFigure {
    FormattedFigure::chance(&trial.chance, trial.method, layout)
}

fn typed_percent(typed: &str) -> Result<f64, Problem> {
    let number = digits::typed_percent(typed).ok();
    number.filter(|number| (0.0..=100.0).contains(number)).ok_or_else(|| {
        Problem::new(message!("need-field-not-a-chance")).with_hint(message!("need-field-not-a-chance-hint"))
    })
}

fn preview_search(typed: &str, context: &Context) -> String {
    match compile_with_free_name(typed, context) {
        Ok((Some(name), program)) => {
            let reading =
                program.items.first().map(|item| program.reading(item).to_string()).unwrap_or_default();
            format!(
                "{}{DOT}{}{reading}",
                message!("preview-finds", name),
                autocomplete::notation_prefix(&program)
            )
        }
        Ok((None, _)) => message!("preview-no-name").to_string(),
        Err(error) => Words::new().say(error.message()).unstyled(),
    }
}
