//! The command line and the console.

mod answers;
mod console;
mod doctor;
mod env_file;
mod failure;
mod homebrew;
mod json;
mod options;
mod progress;
mod screen;
mod store;
mod stream;

use std::ffi::OsString;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

use crate::bot::direct::Subject;
use crate::bot::protocol::Problem;
use crate::discord::{self, Settings};
use crate::environment;
use crate::games::Games;
use crate::notation::LineLanguages;
use crate::wording::{Language, kind};
use answers::Printer;
use failure::Failure;
use homebrew::Homebrew;
use options::{Command, Options};
use screen::Screen;

/// Runs the binary.
pub fn run() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    let out = BufWriter::with_capacity(1 << 16, io::stdout());
    let mut printer = Printer::new(out, Options::mentions_json(&words));
    printer.language = Options::mentioned_language(&words);
    let outcome = match printer.wording().scope(|| Options::read(&words)) {
        Ok(Options { command, json, dialect, language }) => {
            (printer.json, printer.context.dialect, printer.language) = (json, dialect, language);
            printer.context.languages = LineLanguages::new(language);
            printer.wording().scope(|| execute(command, &mut printer))
        }
        Err(error) if error.use_stderr() => Err(failure::misuse(&error).into()),
        Err(help) => help.print().map_err(Failure::from),
    };
    // Whatever was answered before a failure is still printed, and comes first.
    let flushed = printer.out.flush().map_err(Failure::from);
    let Err(failure) = outcome.and(flushed) else { return ExitCode::SUCCESS };
    if let Some(problem) = failure.problem() {
        // If the report cannot be written either, the exit status still shows the failure.
        printer.wording().scope(|| report(problem, &mut printer)).ok();
    }
    ExitCode::from(failure.status())
}

fn execute(command: Option<Command>, printer: &mut Printer<impl Write>) -> Result<(), Failure> {
    let Homebrew { games, broken } = homebrew();
    printer.context.games = games.clone();
    match command {
        Some(Command::Games { name }) => {
            printer.games((!name.is_empty()).then(|| name.join(" ")).as_deref(), &broken)
        }
        Some(Command::Completions { .. }) if printer.json => {
            Err(Problem::new(kind!("cli-completions-not-json"))
                .with_hint(kind!("cli-completions-not-json-hint"))
                .into())
        }
        Some(Command::Completions { shell }) => Ok(printer.out.write_all(&Options::completions(shell))?),
        Some(Command::Roll(options)) => printer.roll(options),
        Some(Command::Odds { line: Some(line), options, .. }) => printer.odds(Subject::Line(line), &options),
        Some(Command::Odds { line: None, options, .. }) => {
            printer.stream(|printer, line| printer.odds(Subject::Line(line), &options))
        }
        Some(Command::Vs { attacker, defender, options }) => {
            printer.odds(Subject::Sides { attacker, defender }, &options)
        }
        Some(Command::Need(options)) => printer.need(options),
        Some(Command::Reroll(options)) => printer.reroll(options),
        Some(Command::Doctor) => printer.doctor(&broken),
        Some(Command::Backup { file }) => printer.backup(&file),
        Some(Command::CopyStore { to }) => printer.copy_store(&to),
        Some(Command::Console | Command::Serve) | None if printer.context.dialect.is_some() => {
            Err(Problem::new(kind!("cli-dialect-from-settings"))
                .with_hint(kind!("cli-dialect-from-settings-hint"))
                .into())
        }
        Some(Command::Console) if printer.json => Err(Problem::new(kind!("cli-console-not-json"))
            .with_hint(kind!("cli-console-not-json-hint"))
            .into()),
        Some(Command::Console) => console::run(&mut printer.out, games, printer.language),
        Some(Command::Serve) => serve(settings()?.ok_or_else(no_token)?, games),
        None => match settings()? {
            Some(settings) => serve(settings, games),
            None if io::stdin().is_terminal() && io::stdout().is_terminal() && !printer.json => {
                let screen = Screen::stdout();
                let advice = no_token().with_hint(kind!("cli-no-token-console-hint"));
                screen.blocks(&mut printer.out, &advice.text(screen.excerpt_columns()).blocks)?;
                console::run(&mut printer.out, games, printer.language)
            }
            None => Err(no_token().into()),
        },
    }
}

/// Loads the homebrew games, and reports each broken file on standard error.
fn homebrew() -> Homebrew {
    // A roll needs no `.env`, and the one here may be another program's. The bot and the console do report it.
    env_file::load().ok();
    let folder = match environment::variable(homebrew::VARIABLE) {
        Ok(pasted) => pasted.map(OsString::from),
        // A path need not be Unicode.
        Err(_) => std::env::var_os(homebrew::VARIABLE),
    };
    let homebrew = folder.map(|folder| Homebrew::load(folder.as_ref())).unwrap_or_default();
    for broken in &homebrew.broken {
        writeln!(io::stderr(), "{}", screen::sanitised(&broken.message().to_string())).ok();
    }
    homebrew
}

fn settings() -> Result<Option<Settings>, Problem> {
    env_file::load()?;
    Settings::from_env().map_err(|error| Problem::new(error.message()))
}

fn serve(settings: Settings, games: Games) -> Result<(), Failure> {
    Language::ENGLISH.scope(|| discord::serve(settings, games)).map_err(|error| {
        let problem = Problem::new(error.message());
        if error.is_bad_setting() { Failure::Input(problem) } else { Failure::System(problem) }
    })
}

fn no_token() -> Problem {
    Problem::new(kind!("cli-no-token")).with_hint(kind!("cli-no-token-hint"))
}

fn report(problem: &Problem, printer: &mut Printer<impl Write>) -> io::Result<()> {
    if printer.json {
        json::write(&mut printer.out, &json::ErrorJson::from(problem))?;
        return printer.out.flush();
    }
    let screen = Screen::stderr();
    screen.blocks(&mut io::stderr().lock(), &problem.text(screen.excerpt_columns()).blocks)
}
