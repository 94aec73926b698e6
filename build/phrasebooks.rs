//! The translations of the built-in games, sorted so that the program searches them without parsing anything.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use toml::de::DeTable;

use crate::{Built, array, files, languages, stem};

/// No game's name starts with `_`.
const SHARED: &str = "_shared";

pub fn index() -> Built<String> {
    let mut names: Vec<String> = files("assets/games", "toml")?.iter().map(|path| stem(path)).collect();
    names.push(SHARED.to_owned());
    let mut rows = Vec::new();
    for code in &languages::codes()?[1..] {
        let (mut text, mut ends) = (String::new(), Vec::new());
        for name in &names {
            let path = format!("{}/{code}/games/{name}.toml", languages::FOLDER);
            if Path::new(&path).exists() {
                text += &lines(&fs::read_to_string(&path)?).map_err(|error| format!("{path}: {error}"))?;
            }
            ends.push(text.len());
        }
        rows.push(format!("Translation::new({text:?}, {ends:?})"));
    }
    Ok(format!("const FILE_COUNT: usize = {};\n{}", names.len(), array("TRANSLATIONS", "Translation", rows)))
}

/// A line for each text, in order: the English, a tab and its translation.
fn lines(file: &str) -> Built<String> {
    let one_line = |text: &str| text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    let mut texts = BTreeMap::new();
    for (english, own) in DeTable::parse(file).map_err(|error| error.to_string())?.get_ref() {
        let english = english.get_ref();
        let own = own.get_ref().as_str().ok_or(format!("write it as \"{english}\" = \"...\""))?;
        texts.insert(one_line(english), one_line(own));
    }
    texts.retain(|_, own| !own.is_empty());
    Ok(texts.iter().map(|(english, own)| format!("{english}\t{own}\n")).collect())
}
