//! Holds each translation to the English catalogue.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::parser;

use super::*;

/// Each language has its own plural forms.
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What the code relies on in a message: its facts, each with the keys that it chooses by.
type Facts = BTreeMap<String, BTreeSet<String>>;

#[derive(Default)]
struct Shape {
    facts: Facts,
    /// Its words for each way through its variants, with `0` for every fact.
    wordings: Vec<String>,
}

fn folder(language: Language) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/messages").join(language.code())
}

/// By file and id, as in `bot/odds.ftl: odds-command`.
fn catalogue(language: Language) -> BTreeMap<String, Shape> {
    let mut shapes = BTreeMap::new();
    for part in ["core", "bot"] {
        for file in fs::read_dir(folder(language).join(part)).into_iter().flatten().map(Result::unwrap) {
            let name = format!("{part}/{}", file.file_name().display());
            let text = fs::read_to_string(file.path()).unwrap();
            let resource = parser::parse_runtime(text.as_str())
                .unwrap_or_else(|(_, errors)| panic!("{language:?}/{name}: {errors:?}"));
            for entry in resource.body {
                let Entry::Message(message) = entry else { panic!("{language:?}/{name}: {entry:?}") };
                let (mut facts, id) = (Facts::new(), format!("{name}: {}", message.id.name));
                let wordings =
                    message.value.map(|pattern| wordings(&pattern, &mut facts)).unwrap_or_default();
                assert!(!wordings.is_empty(), "{language:?}/{id} is empty");
                assert!(
                    shapes.insert(id.clone(), Shape { facts, wordings }).is_none(),
                    "{id} is there twice"
                );
            }
        }
    }
    shapes
}

fn wordings(pattern: &Pattern<&str>, facts: &mut Facts) -> Vec<String> {
    pattern.elements.iter().fold(vec![String::new()], |starts, element| {
        let ends = match element {
            PatternElement::TextElement { value } => vec![(*value).to_owned()],
            PatternElement::Placeable { expression } => placed(expression, facts),
        };
        starts.iter().flat_map(|start| ends.iter().map(move |end| format!("{start}{end}"))).collect()
    })
}

fn placed(expression: &Expression<&str>, facts: &mut Facts) -> Vec<String> {
    match expression {
        Expression::Inline(InlineExpression::VariableReference { id }) => {
            facts.entry(id.name.to_owned()).or_default();
            vec!["0".to_owned()]
        }
        Expression::Inline(InlineExpression::StringLiteral { value }) => vec![(*value).to_owned()],
        Expression::Inline(InlineExpression::Placeable { expression }) => placed(expression, facts),
        Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
            let keys = variants.iter().filter_map(|variant| match variant.key {
                VariantKey::Identifier { name } if !PLURALS.contains(&name) => Some(name.to_owned()),
                _ => None,
            });
            facts.entry(id.name.to_owned()).or_default().extend(keys);
            variants.iter().flat_map(|variant| wordings(&variant.value, facts)).collect()
        }
        other => panic!("the catalogue has no terms, references or functions: {other:?}"),
    }
}

#[track_caller]
fn assert_no_faults(faults_of: impl Fn(Language) -> Vec<String>) {
    let faults = Language::all().flat_map(|language| {
        faults_of(language).into_iter().map(move |fault| format!("{language:?}/{fault}"))
    });
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_language_has_the_english_messages_with_their_facts_and_keys() {
    let english = catalogue(Language::ENGLISH);
    assert_no_faults(|language| {
        let own = catalogue(language);
        let extra =
            own.keys().filter(|id| !english.contains_key(*id)).map(|id| format!("{id} is not in English"));
        let wrong = english.iter().filter_map(|(id, Shape { facts, .. })| match own.get(id) {
            None => Some(format!("{id} is missing")),
            Some(own) => (own.facts != *facts).then(|| format!("{id} has {:?}, not {facts:?}", own.facts)),
        });
        extra.chain(wrong).collect()
    });
}

#[test]
fn every_wording_closes_its_marks() {
    let is_closed = |words: &String| {
        let prose: String = words.split('`').step_by(2).collect();
        words.matches('`').count().is_multiple_of(2) && prose.matches("**").count().is_multiple_of(2)
    };
    assert_no_faults(|language| {
        let open = catalogue(language).into_iter().filter(|(_, shape)| !shape.wordings.iter().all(is_closed));
        open.map(|(id, _)| format!("{id} leaves a mark open")).collect()
    });
}

/// A longer one would be cut. Ids say what a message is for, and a sentence is never a label.
#[test]
fn every_label_fits_its_button_or_form() {
    let english = catalogue(Language::ENGLISH);
    let room = |id: &str| {
        let is_sentence = english.get(id)?.wordings[0].ends_with(['.', '?', ':']);
        let is = |word| id.split([' ', '-']).any(|own| own == word);
        match id {
            _ if is_sentence || !id.starts_with("bot/") || is("console") => None,
            // The name in it may have 32 characters.
            "bot/contest.ftl: contest-form-title" => Some(45 - 31),
            _ if is("example") || is("menu") => Some(100),
            _ if is("form") || is("field") => Some(45),
            // All that a phone shows of Discord's 80.
            _ if is("button") || id.contains(": help-title-") => Some(36),
            _ => None,
        }
    };
    assert!(english.keys().filter_map(|id| room(id)).count() > 70);
    assert_no_faults(|language| {
        let too_long = catalogue(language).into_iter().filter_map(|(id, shape)| {
            let (room, longest) =
                (room(&id)?, shape.wordings.iter().map(|words| words.chars().count()).max()?);
            (longest > room).then(|| format!("{id} has {longest} characters, and room for {room}"))
        });
        too_long.collect()
    });
}

#[test]
fn a_regional_variant_takes_its_languages_catalogue() {
    let code = |locale| Language::from_locale(locale).map(Language::code);
    let locales = ["en-GB", "de", "de-CH", "es-419", "es-ES", "pt-BR", "pt-PT", "FR"];
    assert_eq!(locales.map(code), ["en", "de", "de", "es", "es", "pt-BR", "pt-BR", "fr"].map(Some));
    assert_eq!(["tlh", "", "-", "auto"].map(code), [None; 4]);
}

#[test]
fn a_scope_ends_with_its_work_even_in_a_panic() {
    let german = Language::from_locale("de").unwrap();
    let listed = || message!("quoted", text = Joiner::OR.list(["a", "b"])).to_string();
    assert_eq!(german.scope(|| [Language::ENGLISH.scope(listed), listed()]), ["a or b", "a oder b"]);
    assert!(std::panic::catch_unwind(|| german.scope(|| panic!("on purpose"))).is_err());
    assert_eq!(Language::current(), Language::ENGLISH);
}

#[test]
fn decimal_commas_are_not_listed_with_commas() {
    let german = Language::from_locale("de").unwrap();
    let listed = |members: [&str; 3]| {
        german.scope(|| message!("quoted", text = Joiner::AND.list(members)).to_string())
    };
    assert_eq!(listed(["1", "1,5", "2"]), "1; 1,5 und 2");
    assert_eq!(listed(["1", "d{1,2}", "2"]), "1, d{1,2} und 2");
}
