//! An index of the built-in games, so that only a line that calls a game parses its file.

use std::fs;

use toml::de::{DeTable, DeValue};

use crate::{Built, array, files, list, stem, string};

const RESERVED: &str = "assets/words/reserved_games.txt";

pub struct Index {
    /// The files and the names that call them.
    pub calls: String,
    /// What lists and searches show.
    pub listings: String,
}

pub fn index() -> Built<Index> {
    println!("cargo::rerun-if-changed={RESERVED}");
    let reserved = fs::read_to_string(RESERVED)?;
    let reserved: Vec<&str> =
        reserved.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace).collect();
    let (mut games, mut listings) = (Vec::new(), Vec::new());
    let (mut names, mut nicknames) = (Vec::new(), Vec::new());
    for (place, path) in files("assets/games", "toml")?.iter().enumerate() {
        let (name, text) = (stem(path), fs::read_to_string(path)?);
        let file = DeTable::parse(&text).map_err(|error| format!("{}: {error}", path.display()))?;
        let file = DeValue::Table(file.into_inner());
        let texts = |key| list(&file, key).filter_map(DeValue::as_str).collect::<Vec<_>>();
        let fields = |key, field| list(&file, key).map(move |entry| string(entry, field));
        let (aliases, own_nicknames) = (texts("aliases"), texts("nicknames"));
        names.extend([&*name].iter().chain(&aliases).map(|name| (name.to_string(), place)));
        nicknames.extend(own_nicknames.iter().map(|nickname| (nickname.to_string(), place)));
        let (title, example) = (string(&file, "title"), fields("examples", "line").next().unwrap_or(&name));
        let other_names = [own_nicknames, texts("known_as")].concat().join("\n");
        let parameters = Vec::from_iter(fields("parameters", "name")).join("\n").to_lowercase();
        let aliases = aliases.join("\n");
        games.push(format!("Embedded {{ name: {name:?}, text: {text:?} }}"));
        listings.push(format!(
            "Indexed {{ name: {name:?}, title: {title:?}, example: {example:?}, aliases: {aliases:?}, \
             other_names: {other_names:?}, parameters: {parameters:?} }}"
        ));
    }
    names.sort();
    nicknames.sort();
    let names = names.iter().map(|(text, game)| {
        format!("Name {{ text: {text:?}, game: {game}, is_reserved: {} }}", reserved.contains(&&**text))
    });
    let nicknames =
        nicknames.iter().map(|(text, game)| format!("Nickname {{ text: {text:?}, game: {game} }}"));
    let calls = [
        array("EMBEDDED", "Embedded", games),
        array("NAMES", "Name", names.collect()),
        array("NICKNAMES", "Nickname", nicknames.collect()),
    ];
    Ok(Index { calls: calls.concat(), listings: array("INDEX", "Indexed", listings) })
}
