//! The command line and the console.

mod failure;
mod json;
mod options;

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;
use std::time::Instant;

use crate::budget::Pace;
use crate::commands::{Line, Subject};
use crate::odds::Solver;
use crate::roll::Generator;
use failure::Failure;
use options::{Command, OddsOptions, Options};

/// Runs the binary.
pub fn run() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let outcome = match Options::read(&words) {
        Ok(options) => execute(options, &mut out),
        Err(error) if error.use_stderr() => Err(failure::misuse(&error).into()),
        Err(help) => help.print().map_err(Failure::from),
    };
    let Err(failure) = outcome.and_then(|()| Ok(out.flush()?)) else { return ExitCode::SUCCESS };
    if let Some(problem) = failure.problem() {
        if Options::mentions_json(&words) {
            json::write(&mut out, &json::Failed::from(problem)).ok();
        } else {
            eprintln!("{problem:?}");
        }
    }
    ExitCode::from(failure.status())
}

fn execute(options: Options, out: &mut impl Write) -> Result<(), Failure> {
    match options.command {
        Some(Command::Roll(options)) => {
            let line = Line::read(&Subject::Line(options.line))?;
            let mut dice = options.seed.map_or_else(Generator::from_system, Generator::seeded);
            let notes = json::notes(&line);
            for _ in 0..options.times {
                let roll = crate::roll::roll(&line.program, &mut dice, Pace::Full)
                    .map_err(|error| line.blame(&error))?;
                json::write(out, &json::Rolled::new(&line.program, &roll, &notes))?;
            }
            Ok(())
        }
        Some(Command::Odds { line, options }) => odds(&Subject::Line(line), &options, out),
        Some(Command::Vs { attacker, defender, options }) => {
            odds(&Subject::Sides { attacker, defender }, &options, out)
        }
        None => Ok(()),
    }
}

fn odds(subject: &Subject, options: &OddsOptions, out: &mut impl Write) -> Result<(), Failure> {
    let mut solver = Solver::new(Pace::Full);
    solver.ties = options.ties;
    let started = Instant::now();
    let line = Line::read(subject)?;
    let answers = solver.solve(&line.program).map_err(|error| line.blame(&error))?;
    let elapsed_ms = started.elapsed().as_secs_f64() * 1e3;
    let (program, notes) = (&line.program, json::notes(&line));
    let odds = json::Odds {
        program,
        answers: &answers,
        working: None,
        fractions: options.fractions,
        notes,
        elapsed_ms,
    };
    Ok(json::write(out, &odds)?)
}
