//! The built-in games with their names, so that a line that calls no game parses no game's file.

use std::fs;

use crate::{Built, files, stem};

pub fn index() -> Built<String> {
    let paths = files("assets/games", "toml")?;
    let mut index = format!("static EMBEDDED: [Embedded; {}] = [\n", paths.len());
    for path in paths {
        let (name, text) = (stem(&path), fs::read_to_string(&path)?);
        // A test checks these names against what the TOML parser finds.
        let listed = |key| -> Vec<&str> {
            let line = text.lines().find(|line| line.starts_with(key)).unwrap_or_default();
            line.split('"').skip(1).step_by(2).collect()
        };
        let (names, nicknames) = ([vec![&*name], listed("aliases")].concat(), listed("nicknames"));
        index += &format!("    Embedded::new(&{names:?}, &{nicknames:?}, {text:?}),\n");
    }
    Ok(index + "];\n")
}
