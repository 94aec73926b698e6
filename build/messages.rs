//! The messages in each language, with the facts that each one takes, which lets the compiler check every use.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};
use fluent_syntax::parser;

use crate::languages::{ENGLISH, FOLDER};
use crate::{Built, array, files};

/// The messages in order of id, and each language's words for them.
pub fn index(codes: &[String]) -> Built<String> {
    let paths = english_files()?;
    let facts = facts_by_id(&paths)?;
    let (mut signatures, mut ids, mut id_ends) = (Vec::new(), String::new(), Vec::new());
    for (id, facts) in &facts {
        signatures.push(format!("Signature {{ id: {id:?}, facts: &{facts:?} }}"));
        ids += id;
        id_ends.push(ids.len());
    }
    let (mut texts, mut places) = (Vec::new(), Vec::new());
    for code in codes {
        let (mut text, mut own_places, words) = (String::new(), Vec::new(), words_by_id(code, &paths)?);
        for id in facts.keys() {
            let Words { text: own, is_fixed } = words.get(id).cloned().unwrap_or_default();
            let range = text.len()..text.len() + own.len();
            own_places.push(format!("Place {{ range: {range:?}, is_fixed: {is_fixed} }}"));
            text += &own;
        }
        texts.push(format!("{text:?}"));
        places.push(format!("[{}]", own_places.join(", ")));
    }
    Ok(format!(
        "const COUNT: usize = {};\nstatic IDS: Texts<COUNT> = Texts::new({ids:?}, {id_ends:?});\n{}{}{}",
        facts.len(),
        array("SIGNATURES", "Signature", signatures),
        array("TEXTS", "&str", texts),
        array("PLACES", "[Place; COUNT]", places),
    ))
}

fn english_files() -> Built<Vec<PathBuf>> {
    let mut paths = files("assets/messages/en/core", "ftl")?;
    if env::var_os("CARGO_FEATURE_BOT").is_some() {
        paths.extend(files("assets/messages/en/bot", "ftl")?);
    }
    Ok(paths)
}

fn facts_by_id(paths: &[PathBuf]) -> Built<BTreeMap<String, Vec<String>>> {
    let mut all = BTreeMap::new();
    for path in paths {
        let (text, shown) = (fs::read_to_string(path)?, path.display());
        let resource = parser::parse_runtime(text.as_str()).map_err(|(_, errors)| {
            let line = |error: &parser::ParserError| text[..error.pos.start].lines().count();
            let errors: Vec<_> =
                errors.iter().map(|error| format!("line {}: {error}", line(error))).collect();
            format!("{shown}, {}", errors.join("; "))
        })?;
        for message in messages(&resource.body) {
            let (id, mut facts) = (message.id.name, BTreeSet::new());
            pattern_facts(message.value.as_ref().ok_or(format!("{shown}: {id} is empty"))?, &mut facts);
            if all.insert(id.to_owned(), facts.into_iter().map(str::to_owned).collect()).is_some() {
                return Err(format!("{shown}: {id} is defined twice").into());
            }
        }
    }
    Ok(all)
}

/// A message's words if they are one line that never varies, and otherwise its whole entry.
#[derive(Clone, Default)]
struct Words {
    text: String,
    is_fixed: bool,
}

/// A message that does not parse is left out, and a test fails on it.
fn words_by_id(code: &str, english_paths: &[PathBuf]) -> Built<BTreeMap<String, Words>> {
    let mut all = BTreeMap::new();
    for english in english_paths {
        let path = Path::new(FOLDER).join(code).join(english.strip_prefix(Path::new(FOLDER).join(ENGLISH))?);
        let text = if path.exists() { fs::read_to_string(path)? } else { String::new() };
        let resource = parser::parse_runtime(text.as_str()).unwrap_or_else(|(read, _)| read);
        let start = |message: &Message<&str>| message.id.name.as_ptr().addr() - text.as_ptr().addr();
        let ends = messages(&resource.body).skip(1).map(start).chain([text.len()]);
        for (message, end) in messages(&resource.body).zip(ends) {
            let entry = &text[start(message)..end];
            let (text, is_fixed) = match message.value.as_ref().map(|pattern| &pattern.elements[..]) {
                Some([PatternElement::TextElement { value }]) => (*value, true),
                _ => (entry.split_once("\n#").map_or(entry, |(own, _comment)| own), false),
            };
            all.insert(message.id.name.to_owned(), Words { text: text.to_owned(), is_fixed });
        }
    }
    Ok(all)
}

fn messages<'e, 't>(entries: &'e [Entry<&'t str>]) -> impl Iterator<Item = &'e Message<&'t str>> {
    entries.iter().filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None })
}

fn pattern_facts<'a>(pattern: &Pattern<&'a str>, facts: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            expression_facts(expression, facts);
        }
    }
}

fn expression_facts<'a>(expression: &Expression<&'a str>, facts: &mut BTreeSet<&'a str>) {
    let inline = match expression {
        Expression::Inline(inline) => inline,
        Expression::Select { selector, variants } => {
            variants.iter().for_each(|variant| pattern_facts(&variant.value, facts));
            selector
        }
    };
    match inline {
        InlineExpression::VariableReference { id } => drop(facts.insert(id.name)),
        InlineExpression::Placeable { expression } => expression_facts(expression, facts),
        _ => {}
    }
}
