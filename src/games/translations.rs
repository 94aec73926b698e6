//! Holds each language's `games/` folder to the texts of the built-in games.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::headline::{pieces, values};
use super::{Filling, Game, Games};
use crate::notation::lexicon::Effect;
use crate::wording::Language;

const SHARED: &str = "_shared";
const BUTTON_CHARACTERS: usize = 40;

type File = BTreeMap<String, String>;

impl Game {
    /// Every text of its file that a player can see and that has words to translate.
    pub fn english_texts(&self) -> BTreeSet<String> {
        let terms = self.vs.iter().flat_map(|vs| vs.terms.tie_breaks.iter().chain(&vs.terms.compare));
        let names = (self.parameters.iter().map(|parameter| &parameter.name))
            .chain(self.results.iter().map(|result| &result.name))
            .chain(terms);
        let mut texts: Vec<String> = names.map(|name| name.replace('_', " ")).collect();
        texts.extend([&self.title, &self.help].map(String::clone));
        texts.extend([&self.assumed[..], &self.unverified, &self.left_out].concat());
        texts.extend(self.parameters.iter().map(|parameter| parameter.about.clone()));
        texts.extend(self.results.iter().flat_map(|own| own.order.iter().chain([&own.about])).cloned());
        texts.extend(self.examples.iter().map(|example| example.about.clone()));
        texts.extend(self.headline.iter().map(|phrase| phrase.text.clone()));
        texts.extend(self.lexicon.words.iter().filter_map(|word| match &word.effect {
            Effect::Refused(reason) => Some(reason.clone()),
            Effect::Gives { .. } => None,
        }));
        texts.extend(self.reroll.iter().flat_map(|rule| [&rule.name, &rule.label, &rule.about]).cloned());
        // A source that is only names and addresses reads the same in any language.
        let is_prose = self.source.split(' ').any(|word| word.bytes().all(|byte| byte.is_ascii_lowercase()));
        texts.extend(is_prose.then(|| self.source.clone()));
        texts.extend(self.script_texts());
        texts.into_iter().filter(|text| has_words(text)).collect()
    }

    /// Its tags and texts, with each symbol of a face on its own.
    fn script_texts(&self) -> Vec<String> {
        let lines = self.script.text.lines().filter_map(|line| line.split('#').next());
        let script = lines.collect::<Vec<_>>().join("\n");
        let tags = script.split('[').skip(1).filter_map(|rest| rest.split(']').next());
        let mut texts: Vec<String> = tags.map(str::to_owned).collect();
        for (quote, _) in script.match_indices('"').step_by(2) {
            let (before, text) = (&script[..quote], script[quote + 1..].split('"').next().unwrap());
            let brace = before.rsplit_once('{').filter(|(_, inside)| !inside.contains('}'));
            match brace.is_some_and(|(opening, _)| opening.ends_with('d') || opening.ends_with("deck")) {
                true => texts.extend(text.split(' ').map(str::to_owned)),
                false => texts.push(text.to_owned()),
            }
        }
        texts
    }
}

/// Unlike `2d6` and `{outcome} ({total})`.
fn has_words(text: &str) -> bool {
    let words = placeholders(text).iter().fold(text.to_owned(), |text, own| text.replace(own, " "));
    words.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic))
}

/// What a translation must keep: each `{value}`, and any notation between backticks.
fn placeholders(text: &str) -> Vec<String> {
    let pieces = pieces(text).unwrap_or_else(|_| panic!("a brace is not closed in {text:?}"));
    let notation = text.split('`').skip(1).step_by(2).map(|code| format!("`{code}`"));
    let mut kept: Vec<String> = values(&pieces).map(|value| format!("{{{value}}}")).chain(notation).collect();
    kept.sort();
    kept
}

fn files(folder: &str) -> BTreeMap<String, File> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).into_iter().flatten();
    let read = |path: &Path| {
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        (name, toml::from_str(&fs::read_to_string(path).unwrap()).unwrap())
    };
    entries.map(|entry| read(&entry.unwrap().path())).collect()
}

/// What to change, in a line for each fault. `english` has each game's texts.
fn faults(english: &BTreeMap<String, BTreeSet<String>>, files: &BTreeMap<String, File>) -> Vec<String> {
    let has = |file: &str, text: &str| {
        files.get(file).and_then(|file| file.get(text)).is_some_and(|own| !own.trim().is_empty())
    };
    let mut faults = Vec::new();
    for (game, texts) in english {
        let missing = texts.iter().filter(|text| !has(game, text) && !has(SHARED, text));
        faults.extend(missing.map(|text| format!("{game}.toml: add {text:?} = \"...\"")));
    }
    for (name, file) in files {
        for (text, translation) in file {
            if !english.iter().any(|(game, texts)| (game == name || name == SHARED) && texts.contains(text)) {
                faults.push(format!("{name}.toml: remove {text:?}, or give it the game's new English"));
            } else if placeholders(text) != placeholders(translation) {
                faults.push(format!("{name}.toml: {translation:?} must have just {:?}", placeholders(text)));
            }
        }
    }
    faults
}

#[test]
fn every_language_has_every_text_of_every_game_and_no_other() {
    let games = Games::default();
    let english = games.all().into_iter().map(|game| (game.name.clone(), game.english_texts())).collect();
    let mut all = Vec::new();
    for language in Language::all().skip(1) {
        let folder = format!("assets/messages/{}/games", language.code());
        all.extend(faults(&english, &files(&folder)).into_iter().map(|fault| format!("{folder}/{fault}")));
    }
    assert!(all.is_empty(), "\n{}", all.join("\n"));
}

#[test]
fn a_missing_a_stale_and_a_changed_text_are_each_found() {
    let texts = ["hit", "miss", "{n} {die|dice}", "Type `d6`."].map(str::to_owned);
    let file = |text| toml::from_str::<File>(text).unwrap();
    let own = file("'{n} {die|dice}' = '{m} Würfel'\n'Type `d6`.' = 'Tippe `W6`.'\nold = 'alt'");
    let files = [("lamp".to_owned(), own), (SHARED.to_owned(), file("hit = 'Treffer'"))];
    assert_eq!(
        faults(&[("lamp".to_owned(), texts.into())].into(), &files.into()),
        [
            r#"lamp.toml: add "miss" = "...""#,
            r#"lamp.toml: "Tippe `W6`." must have just ["`d6`"]"#,
            r#"lamp.toml: remove "old", or give it the game's new English"#,
            r#"lamp.toml: "{m} Würfel" must have just ["{n}"]"#,
        ]
    );
}

#[test]
fn outcomes_stay_apart_and_a_moves_label_fits_its_button() {
    let games = Games::default();
    for (language, game) in
        Language::all().flat_map(|own| games.all().into_iter().map(move |game| (own, game)))
    {
        let shown = |english| language.scope(|| game.phrasebook().text(english));
        for result in &game.results {
            let texts = BTreeSet::from_iter(result.order.iter().map(|text| shown(text)));
            assert_eq!(texts.len(), result.order.len(), "{language:?}, {}: {texts:?}", game.name);
        }
        let label = game.reroll.as_ref().map_or("", |rule| shown(&rule.label));
        assert!(label.chars().count() <= BUTTON_CHARACTERS, "{language:?}, {}: {label}", game.name);
    }
}

#[test]
fn a_headline_takes_its_languages_plural() {
    let game = Games::default().named("v5").unwrap().clone();
    let say = "{successes} {success|successes}";
    let place = game.headline.iter().position(|phrase| phrase.text == say).unwrap();
    for (code, has_singular_zero) in [("en", false), ("de", false), ("fr", true)] {
        let [none, one, two] = Language::from_locale(code).unwrap().scope(|| {
            let language = Language::current();
            assert_eq!(
                [0, 1, -1, 2].map(|n| language.is_singular(n)),
                [has_singular_zero, true, true, false]
            );
            [0, 1, 2].map(|count| game.headline_part(place, &[Filling::Number(count)])[1..].to_owned())
        });
        assert_eq!(none, if has_singular_zero { one } else { two }, "{code}");
    }
}
