//! `/reroll`: what to reroll, and what that gains.

mod instruction;

use std::sync::Arc;

use crate::advice::{self, Aim, Reroll, RerollRules, Thresholds};
use crate::bot::dispatch::{
    AnyQuestion, Attempt, Autocomplete, Command, Feature, Handler, LineCompletion, Question,
};
use crate::bot::input::{Line, Subject};
use crate::bot::protocol::{
    Arguments, Audience, Block, CommandSpec, Field, Layout, OptionKind, OptionSpec, Picture, Problem, Words,
    Workload, clipped, say,
};
use crate::bot::render::{Content, FormattedFigure, chart_points, content};
use crate::budget::Pace;
use crate::chart::{Chart, NamedChance, Plot, Role, Series, View};
use crate::notation::{Error, Phrase, Remark, mentions};
use crate::odds::{Figure, Method};
use crate::resolve::Context;
use crate::store::{StoredQuestion, Usage};
use crate::wording::{Fact, Message, kind, message};
use instruction::{allowance, instruction};

pub const FEATURE: Feature = Feature {
    commands: &[COMMAND],
    restore: |stored| match stored {
        StoredQuestion::Reroll { line, have, limit, rerolls } => Some(Arc::new(RerollQuestion {
            line: line.clone(),
            have: have.clone(),
            limit: *limit,
            rerolls: *rerolls,
        })),
        _ => None,
    },
    ..Feature::EMPTY
};

const COMMAND: Command = Command {
    spec: CommandSpec {
        name: "reroll",
        about: kind!("reroll-command"),
        options: &[
            OptionSpec::notation("dice", kind!("reroll-option-dice")),
            OptionSpec::optional("have", kind!("reroll-option-have"), OptionKind::Text),
            OptionSpec::optional(
                "limit",
                kind!("reroll-option-limit"),
                OptionKind::Integer { min: 0, max: 1_000 },
            ),
            OptionSpec::optional(
                "rerolls",
                kind!("reroll-option-rerolls"),
                OptionKind::Integer { min: 0, max: 1_000 },
            ),
            OptionSpec::SECRET,
        ],
        workload: Workload::Analysis,
        wait_audience: Audience::Channel,
    },
    autocomplete: Autocomplete::Lines(LineCompletion {
        examples: &["1d6", "4d6 at least 19"],
        ..LineCompletion::DICE
    }),
    run: Handler::Ask(|arguments, _| {
        Ok(Arc::new(RerollQuestion {
            line: arguments.required_text("dice")?,
            have: arguments.text("have"),
            limit: arguments.integer("limit"),
            rerolls: arguments.integer("rerolls"),
        }))
    }),
};

const LINE_CHARACTERS: usize = 120;
/// The rows of the table of thresholds in a shortened reply.
const FEW_ROWS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct RerollQuestion {
    pub line: String,
    pub have: Option<String>,
    pub limit: Option<i64>,
    pub rerolls: Option<i64>,
}

pub struct RerollAnswer {
    pub line: Line,
    pub best: Reroll,
}

impl RerollQuestion {
    pub fn advise(&self, context: &Context, pace: Pace) -> Result<RerollAnswer, Problem> {
        let line = Line::read(&Subject::Line(self.line.clone()), context)
            .map_err(|problem| asking_for_dice(problem, &self.line, context))?;
        let rules = RerollRules { have: self.have.as_deref(), limit: self.limit, rerolls: self.rerolls };
        let best = advice::reroll(&line.program, rules, pace)
            .map_err(|error| line.blame(&mentioning_button(error)))?;
        Ok(RerollAnswer { line, best })
    }
}

impl Question for RerollQuestion {
    fn answer(&self, attempt: Attempt) -> Result<Content, Problem> {
        Ok(self.advise(attempt.context, attempt.pace)?.content(attempt.layout))
    }

    fn stored(&self) -> StoredQuestion {
        let Self { line, have, limit, rerolls } = self.clone();
        StoredQuestion::Reroll { line, have, limit, rerolls }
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

    fn usage(&self, _: &str, _: &Context) -> Usage {
        Usage::Dice
    }

    fn extra_fields(&self) -> Vec<Field> {
        let have = Field::optional("have", message!("reroll-field-have"));
        vec![have.with_value(self.have.as_deref().unwrap_or_default())]
    }

    fn edited(&self, filled: &Arguments) -> Result<AnyQuestion, Problem> {
        let line = filled.required_text("dice")?;
        let have = filled.text("have").filter(|faces| !faces.trim().is_empty());
        Ok(Arc::new(Self { line, have, ..*self }))
    }
}

/// Whoever types `/reroll ones` or `/reroll lowest` takes the command for a way to change their last roll.
fn asking_for_dice(problem: Problem, typed: &str, context: &Context) -> Problem {
    let english = context.in_english(typed);
    let names_faces = english.trim().strip_suffix('s').is_some_and(|face| face.parse::<u32>().is_ok());
    let is_unknown = problem.hint.as_ref().is_some_and(|hint| hint.kind() == kind!("syntax-say-dice"));
    let has_dice = english.as_bytes().windows(2).any(|pair| matches!(pair, [b'd' | b'D', b'0'..=b'9']));
    let is_rule = names_faces || is_unknown || mentions(&english, Phrase::Extreme);
    if !is_rule || has_dice || english.contains('(') {
        return problem;
    }
    Problem::new(message!("reroll-no-dice", line = clipped(typed, LINE_CHARACTERS)))
        .with_hint(message!("reroll-no-dice-hint"))
}

/// The dice of a game that cannot be advised on can still be rerolled with a button, which only the bot knows of.
fn mentioning_button(error: Error) -> Error {
    match error.hint_message().map(Message::kind) {
        Some(advice::GAME_DICE_HINT) => error.with_hint(message!("reroll-game-dice-button-hint")),
        _ => error,
    }
}

impl RerollAnswer {
    /// The notes on the reading, then those on the advice.
    pub fn remarks(&self) -> Vec<Remark> {
        let mut remarks = self.line.remarks();
        remarks.extend(self.best.notes.iter().map(|note| Remark::new(note.clone(), Vec::new())));
        remarks
    }

    pub fn content(&self, layout: Layout) -> Content {
        let (program, remarks) = (&self.line.program, self.remarks());
        let sentences = [instruction(&self.best).joined(" ", self.gain(layout)), self.simple_rule(layout)];
        let alt = message!("reroll-chart-alt", answer = sentences[0].unstyled()).to_string();
        let answer: Vec<Block> =
            sentences.into_iter().filter(|words| !words.is_empty()).map(Words::line).collect();
        let readings = program.items.iter().map(|item| {
            content::reading(content::rewritten_notation(program), &program.reading(item).to_string())
        });
        let explanation: Vec<Block> =
            [allowance(&self.best)].into_iter().chain(readings).chain(content::notes(&remarks)).collect();
        let with_table = |rows: usize| {
            let helpful = self.best.thresholds.iter().filter(|thresholds| thresholds.best > 0);
            let table = helpful.map(|thresholds| self.table(thresholds, rows, layout));
            answer.iter().cloned().chain(table).chain(explanation.iter().cloned()).collect()
        };
        let versions = [with_table(layout.rows), with_table(FEW_ROWS), answer.clone()];
        let picture = Picture { chart: self.chart(layout), alt, tabulated: false };
        Content { picture: Some(picture), ..Content::new(versions) }.with_offers(&remarks)
    }

    fn gain(&self, layout: Layout) -> Words {
        let (before, after) = (self.stated(&self.best.before, layout), self.stated(&self.best.after, layout));
        let notation = self.line.program.items.first().map_or("", |item| self.line.notation(item));
        let (aim, notation, after) = (self.aim(), clipped(notation, LINE_CHARACTERS), after.strong());
        if self.best.after.value == self.best.before.value {
            return say!("reroll-advice-no-gain", aim, notation, after);
        }
        say!("reroll-advice-gain", aim, notation, before = before.full(), after)
    }

    /// The best threshold, where best play is more subtle than that.
    fn simple_rule(&self, layout: Layout) -> Words {
        let rule = match &self.best.thresholds {
            Some(Thresholds { is_best_play: false, best: 0, .. }) => {
                say!("reroll-advice-no-simple-rule")
            }
            Some(Thresholds { is_best_play: false, best, each }) => {
                let figure = self.stated(&each[*best].figure, layout).figure;
                say!("reroll-advice-simple-rule", up_to = each[*best].up_to, figure)
            }
            _ => return Words::new(),
        };
        rule.joined(" ", say!("reroll-advice-give-faces"))
    }

    /// At most `rows` thresholds, around the best.
    fn table(&self, thresholds: &Thresholds, rows: usize, layout: Layout) -> Block {
        let Thresholds { each, best, is_best_play } = thresholds;
        let best_mark =
            if *is_best_play { message!("reroll-table-best") } else { message!("reroll-table-best-simple") };
        let first = best.saturating_sub(rows / 2).min(each.len().saturating_sub(rows));
        let shown = each.iter().enumerate().skip(first).take(rows).map(|(place, threshold)| {
            let up_to = if place == 0 {
                message!("reroll-table-none").to_string()
            } else {
                threshold.up_to.to_string()
            };
            let mark = if place == *best { format!(" {best_mark}") } else { String::new() };
            format!("{up_to:>12} {:>8}{mark}", self.stated(&threshold.figure, layout).figure)
        });
        let [up_to, aim] = [message!("reroll-table-up-to"), message!("reroll-table-aim", aim = self.aim())]
            .map(String::from);
        Block::Fixed([format!("{up_to:>12} {aim:>8}")].into_iter().chain(shown).collect())
    }

    fn chart(&self, layout: Layout) -> Chart {
        let best = &self.best;
        let (keeping, rerolling) = (kind!("reroll-chart-before"), kind!("reroll-chart-after"));
        let plot = match best.aim {
            Aim::Mean => {
                let series = [(keeping, &best.outcomes_before), (rerolling, &best.outcomes_after)].map(
                    |(name, outcomes)| Series {
                        name: name.to_string(),
                        chances: chart_points(outcomes.clone()),
                    },
                );
                Plot::Numbers { series: series.into(), view: View::Exactly }
            }
            Aim::Chance => {
                let bars = [(keeping, &best.before), (rerolling, &best.after)].map(|(name, chance)| {
                    NamedChance { name: name.to_string(), chance: chance.value, role: Role::Plain }
                });
                Plot::Named(bars.into())
            }
        };
        let [before, after] = [&best.before, &best.after].map(|figure| self.stated(figure, layout).figure);
        let subtitle = message!("reroll-chart-subtitle", aim = self.aim(), before, after).to_string();
        Chart { title: self.line.program.text.trim().to_owned(), subtitle, terms: String::new(), plot }
    }

    fn aim(&self) -> Fact {
        Fact::Choice(match self.best.aim {
            Aim::Mean => "mean",
            Aim::Chance => "chance",
        })
    }

    fn stated(&self, figure: &Figure, layout: Layout) -> FormattedFigure {
        match self.best.aim {
            Aim::Mean => FormattedFigure::exact_mean(figure, layout),
            Aim::Chance => FormattedFigure::chance(figure, Method::Exact, layout),
        }
    }
}
