//! The folders of `assets/messages/`, each with its `language.toml` and whatever it has translated so far.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use toml::de::{DeTable, DeValue};

use crate::{Built, array, list, messages, string};

pub const FOLDER: &str = "assets/messages";
const ENGLISH: &str = "en";
const BOT_ONLY: &str = r#"#[cfg(feature = "bot")]"#;

pub struct Index {
    pub languages: String,
    pub translations: String,
}

/// English comes first.
pub fn codes() -> Built<Vec<String>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut codes = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let entry = entry?;
        if entry.path().is_dir() {
            codes.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    codes.sort_by_key(|code| (code != ENGLISH, code.clone()));
    Ok(codes)
}

/// English has no row among the translations.
pub fn index() -> Built<Index> {
    let codes = codes()?;
    let languages = codes.iter().map(|code| described(code)).collect::<Built<Vec<_>>>()?;
    let translations = codes[1..].iter().map(|code| translation(code)).collect::<Built<Vec<_>>>()?;
    Ok(Index {
        languages: array("LANGUAGES", "Described", languages),
        translations: array("TRANSLATIONS", "Translation", translations),
    })
}

fn described(code: &str) -> Built<String> {
    let path = format!("{FOLDER}/{code}/language.toml");
    let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    let file = DeTable::parse(&text).map_err(|error| format!("{path}: {error}"))?;
    let file = DeValue::Table(file.into_inner());
    let numbers = file.get("numbers").ok_or(format!("{path} has no [numbers]"))?.get_ref();
    let required = |table, key| match string(table, key) {
        "" => Err(format!("{path} has no `{key}`")),
        value => Ok(value),
    };
    let locales: Vec<_> = list(&file, "locales").filter_map(DeValue::as_str).collect();
    Ok(format!(
        "Described {{ code: {code:?}, {BOT_ONLY} name: {:?}, {BOT_ONLY} locales: &{locales:?}, \
         numbers: Numbers {{ decimal: {:?}, percent: {:?} }} }}",
        required(&file, "name")?,
        required(numbers, "decimal")?,
        required(numbers, "percent")?,
    ))
}

/// One string holds all the files, because each `&str` in a table is a relocation to make at every start.
fn translation(code: &str) -> Built<String> {
    let (mut text, mut ends, mut fixed) = (String::new(), Vec::new(), BTreeMap::new());
    for english in messages::english_files()? {
        fixed.extend(messages::places(&fs::read_to_string(&english)?).into_keys().map(|id| (id, 0..0)));
        let path = Path::new(FOLDER).join(code).join(english.strip_prefix(Path::new(FOLDER).join(ENGLISH))?);
        if path.exists() {
            let own = fs::read_to_string(path)?;
            for (id, place) in messages::places(&own) {
                fixed.entry(id).and_modify(|known| *known = text.len() + place.start..text.len() + place.end);
            }
            text += &own;
        }
        ends.push(text.len());
    }
    let fixed = Vec::from_iter(fixed.into_values());
    Ok(format!("Translation {{ files: Files::new({text:?}, {ends:?}), fixed: {fixed:?} }}"))
}
