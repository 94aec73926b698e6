//! The commands that answer one question and exit.

use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use super::failure::Failure;
use super::homebrew::BrokenGame;
use super::options::{NeedOptions, OddsOptions, RerollOptions, RollOptions};
use super::screen::Screen;
use super::{json, progress};
use crate::bot::direct;
use crate::bot::direct::{
    Content, Detail, Line, NeedQuestion, Query, RerollQuestion, Rolled, SolvedLine, Subject,
};
use crate::bot::protocol::{Layout, Problem, say};
use crate::budget::Pace;
use crate::odds::Solver;
use crate::resolve::Context;
use crate::roll::Generator;
use crate::wording::{Fact, Language, kind, message};

type Done = Result<(), Failure>;

pub struct Printer<W> {
    pub out: W,
    pub json: bool,
    pub language: Option<Language>,
    pub context: Context,
    /// With `--stdin`, when the line that is being answered was read.
    pub line_arrived: Option<Instant>,
}

impl<W: Write> Printer<W> {
    pub fn new(out: W, json: bool) -> Self {
        Self { out, json, language: None, context: Context::default(), line_arrived: None }
    }

    /// Scripts read JSON, so even its sentences stay English.
    pub fn wording(&self) -> Language {
        self.language.filter(|_| !self.json).unwrap_or_default()
    }

    /// For a chart, which people read even if it is saved beside JSON.
    fn for_people<T>(&self, work: impl FnOnce() -> T) -> T {
        self.language.unwrap_or_default().scope(work)
    }

    pub fn roll(&mut self, RollOptions { line, seed, times, .. }: RollOptions) -> Done {
        // One generator serves the whole stream, so that a seed does not give every line the same dice.
        let mut dice = seed.map_or_else(Generator::from_system, Generator::seeded);
        match line {
            Some(line) => self.roll_line(line, times, &mut dice),
            None => self.stream(|printer, line| printer.roll_line(line, times, &mut dice)),
        }
    }

    fn roll_line(&mut self, line: String, times: u64, dice: &mut Generator) -> Done {
        let line = Line::read(&Subject::Line(line), &self.context)?;
        let (screen, remarks) = (Screen::stdout(), line.remarks());
        let reading = json::Reading::new(&line.program, &remarks);
        let play = line.best_play(None, Pace::Full)?;
        for _ in 0..times {
            let rolled = Rolled::playing(&line, None, &play, Pace::Full, dice)?;
            if self.json {
                self.write_timed(&json::RollJson::new(&line.program, &rolled.roll, &reading))?;
            } else {
                // Working out how lucky a roll was can take a thousand times as long as rolling it.
                let rolled = if times == 1 { rolled.with_luck() } else { rolled };
                screen.blocks(&mut self.out, &rolled.fullest())?;
            }
        }
        if !self.json {
            screen.blocks(&mut self.out, &direct::explanation(&line, &remarks, Detail::FULL))?;
        }
        Ok(())
    }

    pub fn odds(&mut self, subject: Subject, options: &OddsOptions) -> Done {
        if self.json && options.csv {
            return Err(Problem::new(kind!("cli-csv-and-json")).with_hint(kind!("cli-choose-one")).into());
        }
        if self.json && options.policy {
            return Err(Problem::new(kind!("choices-cli-json"))
                .with_hint(kind!("choices-cli-json-hint"))
                .into());
        }
        let query = Query { subject, ties: options.ties, view: options.view };
        let screen = Screen::stdout();
        let layout = Layout { long_fractions: options.fractions, ..screen.layout() };
        let drawn = options.chart.is_some() || !(self.json || options.csv || options.policy);
        let (odds, elapsed, working, content) = progress::showing(|report| {
            let mut solver = Solver::new(Pace::Full);
            solver.progress = Some(report);
            let started = Instant::now();
            let solve = if self.json { SolvedLine::solve } else { SolvedLine::solve_shown };
            let mut odds = solve(&query, &self.context, solver)?;
            let elapsed = started.elapsed();
            let working = options.working.then(|| odds.working(Pace::Full)).transpose()?;
            let content = drawn
                .then(|| self.for_people(|| odds.content(query.view, Pace::Full, layout)))
                .transpose()?;
            Ok::<_, Problem>((odds, elapsed, working, content.unwrap_or_default()))
        })?;
        if options.policy && odds.line.program.choices.is_empty() {
            return Err(Problem::new(kind!("choices-cli-none"))
                .with_hint(kind!("choices-cli-none-hint"))
                .into());
        }
        self.for_people(|| save_chart(&content, options.chart.as_deref()))?;
        if options.policy {
            return Ok(odds.write_best_play(&mut self.out)?);
        }
        if options.csv {
            return Ok(match odds.sweep_csv(options.fractions)? {
                Some(table) => self.out.write_all(&table),
                None => odds.write_csv(options.fractions, &mut self.out),
            }?);
        }
        if self.json {
            let odds = json::OddsJson {
                odds: &odds,
                working: working.as_deref(),
                fractions: options.fractions,
                reading: json::Reading::new(&odds.line.program, &odds.remarks()),
                elapsed_ms: elapsed.as_secs_f64() * 1e3,
            };
            return Ok(json::write(&mut self.out, &odds)?);
        }
        self.show(&content)?;
        if content.file.is_some_and(|file| file.name == direct::BEST_PLAY_FILE) {
            screen.blocks(&mut self.out, &[say!("choices-cli-file").aside()])?;
        }
        if let Some(working) = working {
            writeln!(self.out)?;
            screen.blocks(&mut self.out, &odds.working_text(&working))?;
        }
        Ok(())
    }

    pub fn need(&mut self, options: NeedOptions) -> Done {
        let search = NeedQuestion { line: options.line, percent: options.chance, ties: options.ties };
        let found = progress::showing(|_| search.run(&self.context, Pace::Full))?;
        self.advice(
            &self.for_people(|| found.content(Screen::stdout().layout())),
            &json::NeedJson::from(&found),
            options.chart.as_deref(),
        )
    }

    pub fn reroll(&mut self, options: RerollOptions) -> Done {
        let RerollOptions { line, have, limit, rerolls, chart } = options;
        let advised = progress::showing(|_| {
            RerollQuestion { line, have, limit, rerolls }.advise(&self.context, Pace::Full)
        })?;
        self.advice(
            &self.for_people(|| advised.content(Screen::stdout().layout())),
            &json::RerollJson::from(&advised),
            chart.as_deref(),
        )
    }

    pub fn games(&mut self, name: Option<&str>, broken: &[BrokenGame]) -> Done {
        let games = &self.context.games;
        let chosen = name.map(|name| direct::game_named(games, name)).transpose()?;
        if self.json {
            let listed = chosen.map_or_else(|| games.all(), |game| vec![game]);
            return Ok(json::write(&mut self.out, &json::GamesJson::new(&listed, broken))?);
        }
        let blocks = match chosen.map(|game| direct::game_pages(game)) {
            Some([whole, _]) => whole,
            None => {
                let more = say!("cli-games-more");
                [direct::games_list(games), vec![more.aside()]].concat()
            }
        };
        Ok(Screen::stdout().blocks(&mut self.out, &blocks)?)
    }

    /// Adds `elapsed_ms` only with `--stdin`, so that a single run with a seed repeats byte for byte.
    pub fn write_timed(&mut self, answer: &impl serde::Serialize) -> io::Result<()> {
        match self.line_arrived {
            Some(arrived) => json::write(&mut self.out, &json::Timed::new(answer, arrived.elapsed())),
            None => json::write(&mut self.out, answer),
        }
    }

    fn advice(&mut self, content: &Content, figures: &impl serde::Serialize, chart: Option<&Path>) -> Done {
        self.for_people(|| save_chart(content, chart))?;
        if self.json { Ok(json::write(&mut self.out, figures)?) } else { self.show(content) }
    }

    fn show(&mut self, content: &Content) -> Done {
        let screen = Screen::stdout();
        if let Some(fullest) = content.versions.first() {
            screen.blocks(&mut self.out, &fullest.blocks)?;
        }
        Ok(screen.picture(&mut self.out, content.picture.as_ref())?)
    }
}

/// Comes before any printing, so that a failure is the only thing on standard output.
fn save_chart(content: &Content, path: Option<&Path>) -> Done {
    let Some((picture, path)) = content.picture.as_ref().zip(path) else { return Ok(()) };
    let failed = |error: Fact| {
        Failure::System(Problem::new(message!(
            "cli-cannot-save-chart",
            path = path.display().to_string(),
            error
        )))
    };
    let png = picture.chart.png().map_err(|error| failed(error.message().into()))?;
    std::fs::write(path, png).map_err(|error| failed(error.to_string().into()))
}
