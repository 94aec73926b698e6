//! Indexes the built-in games and the messages, so that the program parses only the files that it uses.

mod games;
mod languages;
mod messages;
mod phrasebooks;
mod words;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use toml::de::DeValue;

type Built<T> = Result<T, Box<dyn Error>>;

fn main() -> Built<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let games = games::index()?;
    fs::write(out.join("games.rs"), games.calls)?;
    fs::write(out.join("listings.rs"), games.listings)?;
    let codes = languages::codes()?;
    fs::write(out.join("messages.rs"), messages::index(&codes)?)?;
    fs::write(out.join("languages.rs"), languages::index(&codes)?)?;
    fs::write(out.join("phrasebooks.rs"), phrasebooks::index()?)?;
    fs::write(out.join("words.rs"), words::index()?)?;
    Ok(())
}

/// In order of name. A change in the folder runs this script again.
fn files(folder: &str, extension: &str) -> io::Result<Vec<PathBuf>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|own| own == extension));
    paths.sort();
    Ok(paths)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn list<'a>(table: &'a DeValue<'a>, key: &str) -> impl Iterator<Item = &'a DeValue<'a>> + use<'a> {
    let entries = table.get(key).and_then(|value| value.get_ref().as_array());
    entries.into_iter().flatten().map(|entry| entry.get_ref())
}

fn string<'a>(table: &'a DeValue, key: &str) -> &'a str {
    table.get(key).and_then(|value| value.get_ref().as_str()).unwrap_or_default()
}

fn array(name: &str, kind: &str, rows: Vec<String>) -> String {
    format!("static {name}: [{kind}; {}] = [\n{}\n];\n", rows.len(), rows.join(",\n"))
}
