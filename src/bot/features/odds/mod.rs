//! `/odds`, and the answer to `/vs`.

mod choices;
mod csv;
mod extras;
mod half;
mod lead;
mod plots;
mod repeats;
mod summary;
mod sweep;
mod tails;
mod vs;
mod working;

use std::io;
use std::sync::Arc;

use crate::advice::Sweep;
use crate::bot::dispatch::{
    AnyQuestion, Attempt, Autocomplete, ButtonHandler, ButtonSpec, Command, Feature, Handler, LineCompletion,
    Question, Replaces, live_query, stored_query,
};
use crate::bot::features::roll;
use crate::bot::input::{Line, Query, Subject};
use crate::bot::protocol::{
    Audience, Block, Choice, CommandSpec, File, Layout, OptionKind, OptionSpec, Outcome, Picture, Problem,
    Words, Workload, clipped,
};
use crate::bot::render::{Content, Control, Press, content, terms};
use crate::budget::{Pace, Spent};
use crate::chart::{Chart, Plot, View};
use crate::notation::Remark;
use crate::odds::{self, Answer, Breakdown, Solver};
use crate::resolve::{Beside, Context, Type};
use crate::store::{StoredQuestion, Usage};
use crate::wording::{Language, kind, message};
use choices::BestPlayReply;
pub use choices::FILE_NAME as BEST_PLAY_FILE;
use extras::Extras;
pub use extras::Listed;
use plots::Outcomes;
use summary::ItemSummary;
use working::WorkingQuestion;

pub const FEATURE: Feature = Feature {
    commands: &[COMMAND, vs::COMMAND],
    buttons: &[ODDS, VIEW, EDIT, working::WORKING, vs::MORE, vs::FEWER],
    restore: |stored| match stored {
        StoredQuestion::Odds(query) => Some(Arc::new(OddsQuestion(live_query(query)?))),
        StoredQuestion::Working(query) => Some(Arc::new(WorkingQuestion(live_query(query)?))),
        _ => None,
    },
    ..Feature::EMPTY
};

const COMMAND: Command = Command {
    spec: CommandSpec {
        name: "odds",
        about: kind!("odds-command"),
        options: &[
            OptionSpec::notation("dice", kind!("odds-option-dice")),
            OptionSpec::optional("view", kind!("odds-option-view"), OptionKind::Choice(View::NAMES)),
            OptionSpec::SECRET,
        ],
        workload: Workload::Analysis,
        wait_audience: Audience::Channel,
    },
    autocomplete: Autocomplete::Lines(LineCompletion {
        usages: &[Usage::Dice, Usage::Sweep],
        examples: &["d20+5 at least 15", "at least one 6 on 4d6", "4d6 drop lowest", "8d6 hits on 5+"],
        ..LineCompletion::DICE
    }),
    run: Handler::Ask(|arguments, request| {
        let view = arguments.choice("view")?.unwrap_or_default();
        Ok(Arc::new(OddsQuestion(Query {
            view,
            ties: request.ties,
            ..Query::of_line(arguments.required_text("dice")?)
        })))
    }),
};

/// The length that readings are cut to in a shortened reply.
const BRIEF_READING: usize = 300;

const ODDS: ButtonSpec =
    ButtonSpec::new(Press::ODDS, Workload::Analysis, ButtonHandler::Ask(odds_of, Replaces::Never));
const EDIT: ButtonSpec = ButtonSpec::new("edit", Workload::Analysis, ButtonHandler::Edit(odds_of));
const VIEW: ButtonSpec =
    ButtonSpec::new("view", Workload::Analysis, ButtonHandler::Ask(in_view, Replaces::Always));

fn odds_of(_: &str, asked: &dyn Question, _: &mut Context) -> Option<AnyQuestion> {
    Some(Arc::new(OddsQuestion(asked.query()?.clone())))
}

fn in_view(view: &str, asked: &dyn Question, _: &mut Context) -> Option<AnyQuestion> {
    Some(Arc::new(OddsQuestion(Query { view: View::named(view)?, ..asked.query()?.clone() })))
}

pub struct OddsQuestion(pub Query);

impl Question for OddsQuestion {
    fn answer(&self, attempt: Attempt) -> Result<Content, Problem> {
        let odds = SolvedLine::solve_shown(&self.0, attempt.context, Solver::new(attempt.pace))?;
        let outcome = Outcome::of_odds(&odds.answers);
        Ok(Content { outcome, ..odds.into_content(self.0.view, attempt.pace, attempt.layout)? })
    }

    fn stored(&self) -> StoredQuestion {
        StoredQuestion::Odds(stored_query(&self.0))
    }

    fn about(&self, subject: Subject) -> AnyQuestion {
        Arc::new(Self(self.0.about(subject)))
    }

    fn query(&self) -> Option<&Query> {
        Some(&self.0)
    }

    fn remarks(&self, context: &Context) -> Vec<Remark> {
        Line::read(&self.0.subject, context).map(|line| remarks(&line)).unwrap_or_default()
    }
}

/// A line with its answers.
pub struct SolvedLine {
    pub line: Line,
    pub answers: Vec<Answer>,
    pub extras: Option<Extras>,
    pub spent: Spent,
}

impl SolvedLine {
    /// Reads and solves, and does nothing more: benchmarks time this.
    pub fn solve(query: &Query, context: &Context, solver: Solver) -> Result<Self, Problem> {
        Self::of_line(Line::read(&query.subject, context)?, query, solver, true)
    }

    /// The same for text, a chart or CSV. In those a sweep shows only a game's first result, so the rest are not solved.
    pub fn solve_shown(query: &Query, context: &Context, solver: Solver) -> Result<Self, Problem> {
        let line = Line::read(&query.subject, context)?;
        let with_extras = line.program.sweep.is_empty();
        Self::of_line(line, query, solver, with_extras)
    }

    fn of_line(line: Line, query: &Query, mut solver: Solver, with_extras: bool) -> Result<Self, Problem> {
        solver.ties = query.ties;
        let (Spent { work, bytes }, budget) = (line.program.spent(), solver.budget());
        budget.wait_for(work).and_then(|()| budget.hold(bytes)).map_err(|error| line.blame(&error))?;
        let answers = solver.solve_and_hold(&line.program).map_err(|error| line.blame(&error))?;
        let extras = if with_extras { Extras::solve(&line.program, &mut solver) } else { Ok(None) };
        let extras = extras.map_err(|error| line.blame(&error))?;
        Ok(Self { line, answers, extras, spent: solver.budget().spent() })
    }

    /// The notes on how the line was read.
    pub fn remarks(&self) -> Vec<Remark> {
        remarks(&self.line)
    }

    pub fn into_content(mut self, view: View, pace: Pace, layout: Layout) -> Result<Content, Problem> {
        self.content_with(Outcomes::Taken, view, pace, layout)
    }

    /// The same with a copy of the outcomes, which leaves the answers whole.
    pub fn content(&mut self, view: View, pace: Pace, layout: Layout) -> Result<Content, Problem> {
        self.content_with(Outcomes::Copied, view, pace, layout)
    }

    fn content_with(
        &mut self,
        charted: Outcomes,
        view: View,
        pace: Pace,
        layout: Layout,
    ) -> Result<Content, Problem> {
        let remarks = self.remarks();
        let edit = Control::new(Press::new(EDIT.prefix), message!("render-button-edit"));
        let mut solver = Solver::after(pace, self.spent);
        let play = self.best_play(view == View::Exactly, pace, layout)?;
        if let Some(table) = self.table(&mut solver)? {
            let tails =
                tails::charts(self, view, solver.budget()).map_err(|error| self.line.blame(&error))?;
            let below = [play.tables, self.explanation(&remarks, usize::MAX)].concat();
            let content = sweep::content(self, &table, tails, play.advice, &below, layout);
            let file = File { name: "odds.csv".to_owned(), bytes: csv::sweep(&table, false) };
            let controls = tails::other_views(self, view).into_iter().chain([edit]);
            return Ok(Content { file: Some(file), ..content }.with_row(controls).with_offers(&remarks));
        }
        let content = self.distributions(charted, view, &play, &remarks, pace, layout)?;
        let adjustments =
            match (&self.line.sides, content.picture.as_ref().map(|picture| &picture.chart.plot)) {
                (Some(sides), _) => vs::resizing(sides),
                (None, Some(Plot::Numbers { .. } | Plot::Test(_) | Plot::Margin { .. })) => {
                    other_views(view, play.has_picture)
                }
                (None, _) => Vec::new(),
            };
        let roll = (!self.line.program.uses_shared_deck)
            .then(|| Control::new(Press::new(roll::ROLL.prefix), message!("odds-button-roll")).primary());
        let working = Control::new(Press::new(working::WORKING.prefix), message!("odds-button-working"));
        let next = roll.into_iter().chain([working, edit]);
        let content = Content { picture: play.picture.or(content.picture), file: play.file, ..content };
        Ok(content.with_row(adjustments).with_row(next).with_offers(&remarks))
    }

    /// A sweep's table, if the line has one.
    pub fn sweep_csv(&self, fractions: bool) -> Result<Option<Vec<u8>>, Problem> {
        Ok(self.table(&mut Solver::after(Pace::Full, self.spent))?.map(|table| csv::sweep(&table, fractions)))
    }

    /// Every outcome of every item. There can be millions, so they are written as they are produced.
    pub fn write_csv(&self, fractions: bool, out: &mut impl io::Write) -> io::Result<()> {
        Language::ENGLISH.scope(|| csv::outcomes(self, fractions, out))
    }

    /// Every case of every choice.
    pub fn write_best_play(&self, out: &mut impl io::Write) -> io::Result<()> {
        Language::ENGLISH.scope(|| csv::best_play(&self.strategies(), out))
    }

    fn table(&self, solver: &mut Solver) -> Result<Option<Sweep>, Problem> {
        let program = &self.line.program;
        Sweep::afford(program, &self.answers, solver.budget()).map_err(|error| self.line.blame(&error))?;
        Ok(Sweep::new(program, &self.answers))
    }

    fn distributions(
        &mut self,
        charted: Outcomes,
        view: View,
        play: &BestPlayReply,
        remarks: &[Remark],
        pace: Pace,
        layout: Layout,
    ) -> Result<Content, Problem> {
        let breakdown = self.breakdown(pace)?;
        let listed = self.listed();
        // Each answer is followed by the other results of its game.
        let summary = |group: &[Listed]| {
            let own = ItemSummary::new(&self.line, group[0].answer, breakdown.as_ref(), layout);
            self.with_game_results(own, group, layout)
        };
        let mut summaries: Vec<ItemSummary> = listed.chunk_by(|_, next| next.is_extra).map(summary).collect();
        if let (Some(lead), [only]) = (&play.lead, &mut summaries[..]) {
            only.lead = lead.clone();
        }
        // The chart of a lone `vs` shows its ties, but one bar for each item cannot.
        let tie_rule = terms::shared_tie_rule(&self.answers).filter(|_| summaries.len() > 1);
        let rule = tie_rule.map(terms::sentence);
        let (advice, comparisons) = (|| play.advice.iter().cloned(), || play.comparisons.iter().cloned());
        let results = || summaries.iter().flat_map(ItemSummary::lines);
        let sentences = || advice().chain(results()).chain(comparisons()).chain(rule.clone());
        let all = || sentences().map(Words::line);
        let leads = || advice().chain(summaries.iter().map(|summary| summary.lead.clone())).map(Words::line);
        // Another view can only be of the first result, which is a number.
        let outcomes = self.outcomes_to_chart(&listed).filter(|_| view == View::default());
        let has_own_chart = outcomes.is_none();
        let chosen = match outcomes.map(plots::of_outcomes) {
            Some(chosen) => chosen,
            None => plots::plot(self, breakdown, view, charted),
        };
        let caveat = chosen.caveat.filter(|_| play.picture.is_none()).map(|caveat| Words::of(caveat).aside());
        let content = Content::new([
            all().chain(self.explanation(remarks, usize::MAX)).chain(caveat.clone()).collect(),
            leads().chain(self.explanation(remarks, BRIEF_READING)).chain(caveat).collect(),
            leads().collect(),
        ]);
        let subtitle = match &summaries[..] {
            [only] if has_own_chart => only.caption.clone(),
            _ => chosen.caption,
        };
        let figures: Vec<String> = sentences().map(|words| words.unstyled()).collect();
        let alt = message!("odds-alt-bars", answer = figures.join(" ")).to_string();
        let terms = terms::of_chart(&self.line.program, tie_rule);
        let chart = Chart { title: title(&self.line), subtitle, terms, plot: chosen.plot };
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

    /// The readings, in at most `characters`, and the notes.
    fn explanation(&self, remarks: &[Remark], characters: usize) -> Vec<Block> {
        let program = &self.line.program;
        let reading = content::reading(
            content::rewritten_notation(program),
            &clipped(&program.whole_reading().to_string(), characters),
        );
        let is_evident =
            program.is_evident(Beside::Nothing) && content::rewritten_notation(program).is_none();
        (!is_evident).then_some(reading).into_iter().chain(content::notes(remarks)).collect()
    }
}

/// The line's own notes come first, so that the buttons of a stored answer keep their indices.
fn remarks(line: &Line) -> Vec<Remark> {
    line.remarks()
        .into_iter()
        .chain(half::remarks(line))
        .chain(kill_remark(line))
        .chain(repeats::remark(line))
        .collect()
}

/// Under the label `kills goblin`, an answer looks like the chance to kill. A comparison may well be that chance.
fn kill_remark(line: &Line) -> Option<Remark> {
    let says_kill = |label: &str| {
        let label = label.to_lowercase();
        matches!(label.trim_start_matches("to ").split_whitespace().next(), Some("kill" | "kills"))
    };
    let mut items =
        line.program.items.iter().filter(|item| item.kind != Type::Truth || item.played.is_some());
    let is_asked = items.any(|item| line.label(item).is_some_and(says_kill));
    is_asked.then(|| Remark::new(message!("odds-not-a-kill"), Vec::new()))
}

/// A chart may be shared without its message, so its title is the whole line if that is short enough.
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

/// Where best play has a chart, that takes the place of the first view.
fn other_views(shown: View, has_policy: bool) -> Vec<Control> {
    let views = [
        (
            View::Exactly,
            if has_policy { message!("choices-button-chart") } else { message!("odds-button-exactly") },
        ),
        (View::AtLeast, message!("odds-button-at-least")),
        (View::AtMost, message!("odds-button-at-most")),
    ];
    let others = views.into_iter().filter(|(view, _)| *view != shown);
    others.map(|(view, label)| Control::new(Press::with(VIEW.prefix, view.name()), label)).collect()
}
