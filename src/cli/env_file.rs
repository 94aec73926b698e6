//! Reads `.env` as editors really save it. No message quotes the file, since any line may hold the token.

use std::io;

use crate::commands::Problem;

const FILE: &str = ".env";

/// Adds the file's variables to the environment, where a variable that is already set wins.
/// Call it before any thread starts.
pub fn load() -> Result<(), Problem> {
    let bytes = match std::fs::read(FILE) {
        Ok(bytes) => bytes,
        // A folder of that name is usually Python's, and none of our business.
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::IsADirectory) => {
            return Ok(());
        }
        Err(error) => return Err(Problem::new(format!("Cannot read {FILE}: {error}."))),
    };
    let text = decoded(&bytes).filter(|text| !text.contains('\0')).ok_or_else(|| {
        Problem::new(format!("{FILE} is not plain text.")).with_hint("Save it again as UTF-8.")
    })?;
    let text: String = text.trim_start_matches('\u{feff}').lines().map(|line| quoted(line) + "\n").collect();
    dotenvy::from_read(text.as_bytes()).map_err(|_| malformed(&text))
}

/// Windows PowerShell writes UTF-16 when it redirects to a file.
fn decoded(bytes: &[u8]) -> Option<String> {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16(&rest.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>()).ok()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec()).ok(),
    }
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

fn malformed(text: &str) -> Problem {
    let is_broken = |line: &str| dotenvy::from_read_iter(line.as_bytes()).any(|entry| entry.is_err());
    let hint = "Write each setting like `DISCORD_TOKEN=your-token`, on a line of its own.";
    let Some((place, line)) = text.lines().enumerate().find(|(_, line)| is_broken(line)) else {
        return Problem::new(format!("{FILE} cannot be read as settings.")).with_hint(hint);
    };
    let is_name =
        |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') && !name.is_empty();
    let cause = match line.split_once('=') {
        None => "has no `=`",
        Some((name, _)) if !is_name(name.trim().trim_start_matches("export ")) => {
            "has no proper name before its `=`"
        }
        Some(_) if ['"', '\''].iter().any(|quote| line.matches(*quote).count() % 2 == 1) => {
            "opens a quote and does not close it"
        }
        Some(_) => "has a value that needs single quotes around it",
    };
    Problem::new(format!("Line {} of {FILE} {cause}.", place + 1)).with_hint(hint)
}
