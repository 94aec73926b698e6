//! Lines from a person, with editing and history, or from a pipe.

use std::io::{self, BufRead, IsTerminal};

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use crate::cli::failure::Failure;
use crate::cli::screen::sanitised;

pub enum Input {
    Terminal(Box<DefaultEditor>),
    Pipe,
}

pub enum Event {
    Line(String),
    /// Ctrl-C, which cancels the line or the form but not the console.
    Cancelled,
    End,
}

impl Input {
    pub fn open() -> Result<Self, Failure> {
        if !io::stdin().is_terminal() {
            return Ok(Self::Pipe);
        }
        Ok(Self::Terminal(Box::new(DefaultEditor::new().map_err(Failure::unreadable)?)))
    }

    /// A person starts from `initial` and edits it. In a pipe, a blank line stands for it.
    pub fn read(&mut self, prompt: &str, initial: &str) -> Result<Event, Failure> {
        let Self::Terminal(editor) = self else { return piped(initial) };
        match editor.readline_with_initial(prompt, (&sanitised(&initial.replace('\n', "; ")), "")) {
            Ok(line) => {
                editor.add_history_entry(&line).map_err(Failure::unreadable)?;
                Ok(Event::Line(line))
            }
            Err(ReadlineError::Interrupted) => Ok(Event::Cancelled),
            Err(ReadlineError::Eof) => Ok(Event::End),
            Err(error) => Err(Failure::unreadable(error)),
        }
    }
}

fn piped(initial: &str) -> Result<Event, Failure> {
    let mut bytes = Vec::new();
    if io::stdin().lock().read_until(b'\n', &mut bytes).map_err(Failure::unreadable)? == 0 {
        return Ok(Event::End);
    }
    let line = String::from_utf8_lossy(&bytes);
    let line = line.trim_start_matches('\u{feff}').trim();
    Ok(Event::Line(if line.is_empty() { initial } else { line }.to_owned()))
}
