//! The word lists, as text. One is parsed only when a line is read in its language.

use std::fs;

use crate::{Built, array, files, stem};

pub fn index() -> Built<String> {
    let mut rows = Vec::new();
    // The English file is the grammar's own, and no word list.
    for path in files("assets/words", "toml")?.iter().filter(|path| stem(path) != "en") {
        rows.push(format!("({:?}, {:?})", stem(path), fs::read_to_string(path)?));
    }
    Ok(array("FILES", "(&str, &str)", rows))
}
