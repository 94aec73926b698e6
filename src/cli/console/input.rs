//! Lines from a person, with editing and history, or from a pipe.

use std::io::{self, BufRead, IsTerminal};

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use crate::cli::failure::Failure;
use crate::cli::screen::tamed;

pub enum Input {
    Terminal(Box<DefaultEditor>),
    Pipe,
}

pub enum Entry {
    Line(String),
    /// Ctrl-C, which gives up the line or the form but not the console.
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
    pub fn read(&mut self, prompt: &str, initial: &str) -> Result<Entry, Failure> {
        let Self::Terminal(editor) = self else { return piped(initial) };
        match editor.readline_with_initial(prompt, (&tamed(&initial.replace('\n', "; ")), "")) {
            Ok(line) => {
                editor.add_history_entry(&line).map_err(Failure::unreadable)?;
                Ok(Entry::Line(line))
            }
            Err(ReadlineError::Interrupted) => Ok(Entry::Cancelled),
            Err(ReadlineError::Eof) => Ok(Entry::End),
            Err(error) => Err(Failure::unreadable(error)),
        }
    }
}

fn piped(initial: &str) -> Result<Entry, Failure> {
    let mut bytes = Vec::new();
    if io::stdin().lock().read_until(b'\n', &mut bytes).map_err(Failure::unreadable)? == 0 {
        return Ok(Entry::End);
    }
    let line = String::from_utf8_lossy(&bytes);
    let line = line.trim_start_matches('\u{feff}').trim();
    Ok(Entry::Line(if line.is_empty() { initial } else { line }.to_owned()))
}
