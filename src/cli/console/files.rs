//! Attachments in the console: a file option is read from a path, and a reply's file is saved.

use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

use crate::bot::protocol::{File, Problem, file_too_large};
use crate::wording::{kind, message};

pub fn read(typed: &str, most_bytes: usize) -> Result<File, Problem> {
    // A file dragged into a terminal arrives in quotes.
    let name = typed.trim_matches(['"', '\'']);
    let mut bytes = Vec::new();
    fs::File::open(name).and_then(|file| file.take(most_bytes as u64 + 1).read_to_end(&mut bytes)).map_err(
        |error| {
            Problem::new(message!("console-cannot-read", name, error = error.to_string()))
                .with_hint(kind!("console-cannot-read-hint"))
        },
    )?;
    if bytes.len() > most_bytes {
        return Err(Problem::new(file_too_large(most_bytes)));
    }
    Ok(File { name: name.to_owned(), bytes })
}

/// Writes to the current folder, never over another file, and gives the name that was free.
pub fn save(file: &File) -> io::Result<String> {
    let wanted = Path::new(&file.name).file_name().unwrap_or_default().to_string_lossy();
    let (stem, extension) = wanted.split_at(wanted.rfind('.').unwrap_or(wanted.len()));
    let mut name = wanted.to_string();
    let mut copies = 1;
    loop {
        match fs::File::create_new(&name) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => copies += 1,
            created => return created?.write_all(&file.bytes).map(|()| name),
        }
        name = format!("{stem}-{copies}{extension}");
    }
}
