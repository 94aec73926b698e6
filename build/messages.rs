//! The English messages with the facts that each one takes, which lets the compiler check every use.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::PathBuf;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser;

use crate::{Built, array, files};

struct Row {
    file: usize,
    facts: String,
    fixed: Option<String>,
}

pub fn english_files() -> Built<Vec<PathBuf>> {
    let mut paths = files("assets/messages/en/core", "ftl")?;
    if env::var_os("CARGO_FEATURE_BOT").is_some() {
        paths.extend(files("assets/messages/en/bot", "ftl")?);
    }
    Ok(paths)
}

pub fn index() -> Built<String> {
    let paths = english_files()?;
    let (mut sources, mut rows) = (String::new(), BTreeMap::new());
    for (file, path) in paths.iter().enumerate() {
        let (text, shown) = (fs::read_to_string(path)?, path.display());
        let resource = parser::parse_runtime(text.as_str()).map_err(|(_, errors)| {
            let line = |error: &parser::ParserError| text[..error.pos.start].lines().count();
            let errors: Vec<_> =
                errors.iter().map(|error| format!("line {}: {error}", line(error))).collect();
            format!("{shown}, {}", errors.join("; "))
        })?;
        for entry in &resource.body {
            let Entry::Message(message) = entry else { continue };
            let (id, mut facts) = (message.id.name, BTreeSet::new());
            let pattern = message.value.as_ref().ok_or(format!("{shown}: {id} is empty"))?;
            pattern_facts(pattern, &mut facts);
            let fixed: Option<String> = (pattern.elements.iter())
                .map(|element| match element {
                    PatternElement::TextElement { value } => Some(*value),
                    PatternElement::Placeable { .. } => None,
                })
                .collect();
            let facts = Vec::from_iter(facts);
            if rows.insert(id.to_owned(), Row { file, facts: format!("{facts:?}"), fixed }).is_some() {
                return Err(format!("{shown}: {id} is defined twice").into());
            }
        }
        sources += &format!("    {text:?},\n");
    }
    let (mut signatures, mut index, mut strings) = (Vec::new(), Vec::new(), String::new());
    for (id, Row { file, facts, fixed }) in rows {
        let [id_place, fixed] = [&id, &fixed.unwrap_or_default()].map(|text| {
            strings += text;
            strings.len() - text.len()..strings.len()
        });
        signatures.push(format!("Signature {{ id: {id:?}, facts: &{facts} }}"));
        index.push(format!("Listed {{ id: {id_place:?}, file: {file}, fixed: {fixed:?} }}"));
    }
    Ok(format!(
        "const FILE_COUNT: usize = {};\nstatic FILES: [&str; FILE_COUNT] = [\n{sources}];\n\
         static STRINGS: &str = {strings:?};\n{}{}",
        paths.len(),
        array("SIGNATURES", "Signature", signatures),
        array("INDEX", "Listed", index),
    ))
}

/// By id, where a message's words are in its file. The place is empty unless they never vary and take one line.
pub fn places(text: &str) -> BTreeMap<String, Range<usize>> {
    let resource = parser::parse_runtime(text).unwrap_or_else(|(read, _)| read);
    let place = |entry: &Entry<&str>| {
        let Entry::Message(message) = entry else { return None };
        let place = match message.value.as_ref()?.elements[..] {
            [PatternElement::TextElement { value }] => {
                let start = value.as_ptr().addr() - text.as_ptr().addr();
                start..start + value.len()
            }
            _ => 0..0,
        };
        Some((message.id.name.to_owned(), place))
    };
    resource.body.iter().filter_map(place).collect()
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
