//! Reads `.env`, in any of the forms that editors save it in. No message quotes the file, since any line may hold the token.

use std::io;
use std::sync::OnceLock;

use crate::bot::protocol::Problem;
use crate::wording::{kind, message};

const FILE: &str = ".env";

/// Adds the file's variables to the environment, where a variable that is already set wins.
/// Call it before any thread starts. The file is read once, and later calls give the same result.
pub fn load() -> Result<(), Problem> {
    static LOADED: OnceLock<Result<(), Problem>> = OnceLock::new();
    LOADED.get_or_init(read).clone()
}

fn read() -> Result<(), Problem> {
    let bytes = match std::fs::read(FILE) {
        Ok(bytes) => bytes,
        // A folder of that name is usually a Python virtual environment.
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::IsADirectory) => {
            return Ok(());
        }
        Err(error) => return Err(Problem::new(message!("cli-env-unreadable", error = error.to_string()))),
    };
    let text = crate::decode::text(&bytes).map_err(|error| {
        Problem::new(message!("cli-env-not-text", line = error.line))
            .with_hint(kind!("cli-env-not-text-hint"))
    })?;
    // The first value of a name wins, so drop blank ones, such as those copied from `.env.example`.
    let is_blank = |line: &str| {
        line.split_once('=').is_some_and(|(name, value)| is_name(name.trim()) && value.trim().is_empty())
    };
    let text: String =
        text.lines().map(|line| if is_blank(line) { String::new() } else { quoted(line) } + "\n").collect();
    dotenvy::from_read(text.as_bytes()).map_err(|_| malformed(&text))
}

/// Quotes a plain value that has spaces, such as a token pasted with `Bot ` in front.
fn quoted(line: &str) -> String {
    match line.split_once('=') {
        Some((name, value)) if value.trim().contains(' ') && !line.contains(['#', '"', '\'', '\\', '$']) => {
            format!("{name}='{}'", value.trim())
        }
        _ => line.to_owned(),
    }
}

fn is_name(name: &str) -> bool {
    name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') && !name.is_empty()
}

fn malformed(text: &str) -> Problem {
    let is_broken = |line: &str| dotenvy::from_read_iter(line.as_bytes()).any(|entry| entry.is_err());
    let hint = kind!("cli-env-hint");
    let Some((place, line)) = text.lines().enumerate().find(|(_, line)| is_broken(line)) else {
        return Problem::new(kind!("cli-env-malformed")).with_hint(hint);
    };

    let number = place + 1;
    let cause = match line.split_once('=') {
        None => message!("cli-env-no-equals", line = number),
        Some((name, _)) if !is_name(name.trim().trim_start_matches("export ")) => {
            message!("cli-env-no-name", line = number)
        }
        Some(_) if ['"', '\''].iter().any(|quote| line.matches(*quote).count() % 2 == 1) => {
            message!("cli-env-open-quote", line = number)
        }
        Some(_) => message!("cli-env-needs-quotes", line = number),
    };
    Problem::new(cause).with_hint(hint)
}
