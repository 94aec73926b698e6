//! The folders of `assets/messages/`, each with its `language.toml` and whatever it has translated so far.

use std::fs;

use toml::de::{DeTable, DeValue};

use crate::{Built, array, list, string};

pub const FOLDER: &str = "assets/messages";
pub const ENGLISH: &str = "en";
const BOT_ONLY: &str = r#"#[cfg(feature = "bot")]"#;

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

pub fn index(codes: &[String]) -> Built<String> {
    let languages = codes.iter().map(|code| described(code)).collect::<Built<Vec<_>>>()?;
    Ok(array("LANGUAGES", "Described", languages))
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
