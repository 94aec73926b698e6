//! Reads the imports of `src/`, and fails on one that points the wrong way or on a circle between folders.
//!
//! Test-only code may import anything.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// From the top down. A module may import those in its own row and below, as long as that makes no circle.
/// A `*` stands for each folder there.
const LAYERS: &[&[&str]] = &[
    &["main"],
    &["lib"],
    &["cli", "fuzzing", "library"],
    &["discord"],
    &["environment"],
    &["bot", "bot::direct"],
    &["bot::registry"],
    &["bot::features", "bot::features::*"],
    &["bot::dispatch"],
    &["bot::render"],
    &["bot::input"],
    &["bot::protocol"],
    &["store", "chart"],
    &["advice"],
    &["odds"],
    &["roll"],
    &["resolve"],
    &["games"],
    &["budget"],
    &["notation"],
    &["decode", "digits"],
    &["wording"],
];

/// All that these modules may import of the bot. `bot` itself is the `Bot`.
const WAYS_INTO_THE_BOT: &[(&str, &[&str])] = &[
    ("discord", &["bot", "bot::protocol"]),
    ("cli", &["bot", "bot::protocol", "bot::direct"]),
    ("fuzzing", &["bot::protocol", "bot::direct"]),
    ("library", &[]),
];

/// Discord gets everything about dice through the bot. It only passes the games and the store on.
const DISCORD_OUTSIDE_THE_BOT: &[&str] = &["environment", "games", "store", "wording"];

/// Source texts by their paths under `src/`.
type Sources = BTreeMap<String, String>;

#[test]
fn imports_point_down_and_make_no_circle() {
    let (root, mut sources) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Sources::new());
    read_folder(&root, "", &mut sources);
    assert!(arrows(&sources).contains_key(&("odds".into(), "resolve".into())), "no imports were found");
    let faults = faults(&sources);
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn a_wrong_arrow_is_found_however_it_is_written() {
    for source in [
        "use crate::bot::features::roll::FEATURE;",
        "use crate::{store::Key, bot::{protocol::Reply, features::{roll as dice}}};",
        "use super::super::features::roll::*;",
        "mod inner { use super::super::super::features::roll; }",
        "fn run() { crate::bot::features::roll::answer('\"'); }",
        "#[cfg(test)] use a::{b, c}; #[cfg(any(test, unix))] use crate::bot::features::roll;",
        "struct A { #[cfg(test)] a: u8, b: crate::bot::features::roll::B }",
    ] {
        let expected = "bot::dispatch must not import bot::features::roll, as bot/dispatch/task.rs does";
        assert_eq!(faults_in(&[("bot/dispatch/task.rs", source)]), [expected], "{source}");
    }
    assert_eq!(faults_in(&[("notation/mod.rs", "use super::resolve::Program;")]).len(), 1);
}

#[test]
fn a_front_end_cannot_reach_past_the_protocol() {
    assert_eq!(faults_in(&[("discord/a.rs", "use crate::bot::{Bot, protocol::Reply};")]), [""; 0]);
    for path in ["bot::direct::Line", "bot::render::Content", "odds::Solver"] {
        assert_eq!(faults_in(&[("discord/a.rs", &format!("use crate::{path};"))]).len(), 1, "{path}");
    }
    assert_eq!(faults_in(&[("cli/a.rs", "use crate::bot::features::odds::Listed;")]).len(), 1);
}

#[test]
fn a_circle_between_features_is_found() {
    let files = [
        ("bot/features/a/mod.rs", "use super::b::B;"),
        ("bot/features/b/view.rs", "use crate::bot::features::c::C;"),
        ("bot/features/c/mod.rs", "use crate::bot::features::a;"),
    ];
    assert_eq!(faults_in(&files[..2]), [""; 0]);
    assert_eq!(faults_in(&files).len(), 3);
}

#[test]
fn a_module_that_is_in_no_layer_is_reported() {
    assert_eq!(faults_in(&[("decks/mod.rs", "")]), ["decks is not in LAYERS"]);
}

#[test]
fn tests_comments_and_strings_are_not_imports() {
    let source = r##"
        // use crate::odds::Solver;
        const A: [&str; 2] = ["\" crate::odds::Solver", r#"" crate::odds::Solver"#];
        #[cfg(test)] mod checks;
        #[cfg(test)] mod tests { const B: char = '}'; use crate::odds::Solver; }
        #[test] fn one<A, B>() { crate::odds::solve(); }
    "##;
    assert_eq!(faults_in(&[("roll/mod.rs", source), ("roll/checks/deep.rs", "use crate::odds;")]), [""; 0]);
}

fn faults_in(files: &[(&str, &str)]) -> Vec<String> {
    faults(&files.iter().map(|&(path, text)| (path.to_owned(), text.to_owned())).collect())
}

fn read_folder(folder: &Path, prefix: &str, sources: &mut Sources) {
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            read_folder(&entry.path(), &format!("{name}/"), sources);
        } else if name.ends_with(".rs") {
            sources.insert(name, fs::read_to_string(entry.path()).unwrap());
        }
    }
}

fn faults(sources: &Sources) -> Vec<String> {
    let units: BTreeSet<String> = modules(sources).iter().map(|module| unit_of(&module.path)).collect();
    let unknown = units.iter().filter(|unit| layer_of(unit).is_none());
    let mut faults: Vec<String> = unknown.map(|unit| format!("{unit} is not in LAYERS")).collect();
    let (allowed, wrong): (Arrows, Arrows) =
        arrows(sources).into_iter().partition(|((from, to), _)| may_import(from, to));
    faults.extend(
        wrong.iter().map(|((from, to), file)| format!("{from} must not import {to}, as {file} does")),
    );
    let circular = allowed.iter().filter(|((from, to), _)| leads_to(&allowed, to, from));
    faults.extend(circular.map(|((from, to), file)| format!("{from} imports {to} in a circle, in {file}")));
    faults
}

fn may_import(from: &str, to: &str) -> bool {
    let is_of_the_bot = to.split("::").next() == Some("bot");
    match WAYS_INTO_THE_BOT.iter().find(|(outsider, _)| *outsider == from) {
        Some((_, ways)) if is_of_the_bot => ways.contains(&to),
        _ if from == "discord" => DISCORD_OUTSIDE_THE_BOT.contains(&to),
        _ => layer_of(from) <= layer_of(to),
    }
}

fn layer_of(unit: &str) -> Option<usize> {
    let matches =
        |name: &&str| name.strip_suffix('*').map_or(*name == unit, |parent| unit.starts_with(parent));
    LAYERS.iter().position(|layer| layer.iter().any(matches))
}

/// The folder or file that a path belongs to, as `LAYERS` names it. An item at the crate's root is `lib`'s.
fn unit_of(path: &[String]) -> String {
    let is_module = |segment: &&str| segment.starts_with(char::is_lowercase) && *segment != "self";
    let modules: Vec<&str> = path.iter().map(String::as_str).take_while(is_module).collect();
    match modules[..] {
        [] => "lib".to_owned(),
        ["bot", "features", feature, ..] => format!("bot::features::{feature}"),
        ["bot", folder, ..] => format!("bot::{folder}"),
        [top, ..] => top.to_owned(),
    }
}

/// Which unit imports which, with a file that does so.
type Arrows = BTreeMap<(String, String), String>;

fn arrows(sources: &Sources) -> Arrows {
    let mut arrows = Arrows::new();
    for Module { file, path, imports, .. } in modules(sources) {
        let from = unit_of(&path);
        for to in imports.iter().map(|import| unit_of(import)).filter(|to| *to != from) {
            arrows.entry((from.clone(), to)).or_insert_with(|| file.clone());
        }
    }
    arrows
}

fn leads_to(arrows: &Arrows, start: &str, goal: &str) -> bool {
    let (mut seen, mut next) = (BTreeSet::new(), vec![start]);
    while let Some(unit) = next.pop() {
        if seen.insert(unit) {
            next.extend(arrows.keys().filter(|(from, _)| from == unit).map(|(_, to)| to.as_str()));
        }
    }
    seen.contains(goal)
}

#[derive(Default)]
struct Module {
    file: String,
    path: Vec<String>,
    /// From the crate's root.
    imports: Vec<Vec<String>>,
    test_modules: Vec<Vec<String>>,
}

/// Every file that is not only for tests.
fn modules(sources: &Sources) -> Vec<Module> {
    let read = |(file, text): (&String, &String)| {
        let segments = file.trim_end_matches(".rs").split('/').filter(|segment| *segment != "mod");
        let path: Vec<String> = segments.map(str::to_owned).collect();
        let mut module = Module { file: file.clone(), path: path.clone(), ..Module::default() };
        module.scan(&tokens(text), if file == "lib.rs" { &[] } else { &path });
        module
    };
    let mut modules: Vec<Module> = sources.iter().map(read).collect();
    let tests: Vec<Vec<String>> = modules.iter().flat_map(|module| module.test_modules.clone()).collect();
    modules.retain(|module| !tests.iter().any(|test| module.path.starts_with(test)));
    modules
}

impl Module {
    /// `here` is the path of the module that holds the tokens.
    fn scan(&mut self, mut tokens: &[&str], here: &[String]) {
        let child = |name: &str| [here, &[name.to_owned()]].concat();
        loop {
            tokens = match tokens {
                [] => return,
                ["#", "[", "cfg", "(", "test", ")", "]", rest @ ..] | ["#", "[", "test", "]", rest @ ..] => {
                    let (item, rest) = rest.split_at(item_length(rest));
                    if let [.., "mod", name, ";"] = item {
                        self.test_modules.push(child(name));
                    }
                    rest
                }
                ["mod", name, "{", ..] => {
                    let (item, rest) = tokens.split_at(item_length(tokens));
                    self.scan(&item[2..], &child(name));
                    rest
                }
                // A visibility, such as `pub(in crate::store)`, imports nothing.
                ["(", "in", _, rest @ ..] => rest,
                ["crate" | "super", "::", ..] => self.read_path(tokens, here.to_vec()),
                [_, rest @ ..] => rest,
            };
        }
    }

    /// Notes a path, or each path of a group, and returns the tokens after it.
    fn read_path<'a, 'b>(&mut self, tokens: &'a [&'b str], mut path: Vec<String>) -> &'a [&'b str] {
        let [first, rest @ ..] = tokens else { return tokens };
        let mut rest = rest;
        match *first {
            "{" => {
                while !matches!(rest, [] | ["}", ..]) {
                    rest = match rest {
                        [",", rest @ ..] | ["as", _, rest @ ..] => rest,
                        _ => self.read_path(rest, path.clone()),
                    };
                }
                return rest.get(1..).unwrap_or_default();
            }
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            segment => path.push(segment.to_owned()),
        }
        match rest {
            ["::", rest @ ..] => self.read_path(rest, path),
            _ => {
                self.imports.push(path);
                rest
            }
        }
    }
}

/// How many tokens the first item, statement or field takes.
fn item_length(tokens: &[&str]) -> usize {
    let (mut depth, mut has_generics) = (0, false);
    for (place, token) in tokens.iter().enumerate() {
        match *token {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" if depth == 0 => return place,
            ")" | "]" | "}" => depth -= 1,
            "fn" | "impl" | "struct" | "enum" | "type" | "const" | "static" => has_generics = true,
            _ => {}
        }
        if depth == 0 && (matches!(*token, "}" | ";") || (*token == "," && !has_generics)) {
            return place + 1;
        }
    }
    tokens.len()
}

/// Words, `::` and single marks, without comments and literals.
fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let length = skipped_length(text).unwrap_or_else(|| {
            let word = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
            let length = if text.starts_with("::") { 2 } else { word.max(first.len_utf8()) };
            tokens.extend((!first.is_whitespace()).then(|| &text[..length]));
            length
        });
        text = &text[length..];
    }
    tokens
}

/// The length of the comment, string or character that the text starts with.
fn skipped_length(text: &str) -> Option<usize> {
    let through =
        |start: usize, end: &str| text[start..].find(end).map_or(text.len(), |at| start + at + end.len());
    if let Some(raw) = text.strip_prefix('r').or_else(|| text.strip_prefix("br")) {
        let hashes = raw.len() - raw.trim_start_matches('#').len();
        let start = text.len() - raw.len() + hashes + 1;
        return raw[hashes..].starts_with('"').then(|| through(start, &format!("\"{}", &raw[..hashes])));
    }
    let mut characters = text.chars();
    match [characters.next(), characters.next(), characters.next()] {
        [Some('/'), Some('/'), _] => Some(through(2, "\n")),
        [Some('/'), Some('*'), _] => Some(through(2, "*/")),
        [Some('\''), Some('\\'), _] => Some(through(3, "'")),
        [Some('\''), Some(only), Some('\'')] => Some(only.len_utf8() + 2),
        [Some('"'), ..] => {
            let mut is_escaped = false;
            let closes = |character: char| {
                let closes = character == '"' && !is_escaped;
                is_escaped = character == '\\' && !is_escaped;
                closes
            };
            text[1..].find(closes).map(|at| at + 2)
        }
        _ => None,
    }
}
