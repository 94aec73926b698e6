//! A game's TOML file, and everything that can be wrong with one short of resolving its script.

use std::num::NonZeroU32;
use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;

use super::words::{WordEntry, guess_roles};
use super::{Example, Game, GameResult, HAS_TARGET, Located, Parameter, Phrase};
use crate::decode::line_at;
use crate::notation::ast::Expr;
use crate::notation::lexicon::{Lexicon, Role};
use crate::notation::{self, Error, Script, Ties};

const MOST_BYTES: usize = 50_000;
const MOST_PARAMETERS: usize = 20;
const MOST_RESULTS: usize = 20;

/// Why a file is no game. Notation in the cause stands between backticks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// From 1. None if the fault is the whole file's.
    pub line: Option<usize>,
    pub cause: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    title: String,
    #[serde(default)]
    aliases: Vec<Spanned<String>>,
    #[serde(default)]
    nicknames: Vec<Spanned<String>>,
    #[serde(default)]
    help: String,
    #[serde(default)]
    ties: Ties,
    initiative_pass: Option<NonZeroU32>,
    #[serde(default)]
    assumed: Vec<String>,
    #[serde(default)]
    unverified: Vec<String>,
    #[serde(default)]
    left_out: Vec<String>,
    script: Spanned<String>,
    highlight: Option<Spanned<String>>,
    #[serde(default)]
    headline: Vec<PhraseEntry>,
    #[serde(default)]
    parameters: Vec<ParameterEntry>,
    #[serde(default)]
    words: Vec<Spanned<WordEntry>>,
    verdict: Option<Spanned<String>>,
    results: Vec<ResultEntry>,
    #[serde(default)]
    examples: Vec<ExampleEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table, such as { say = \"{total}\" }")]
struct PhraseEntry {
    say: Spanned<String>,
    when: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table, such as { name = \"dice\", min = 0, max = 20 }")]
pub(super) struct ParameterEntry {
    pub name: Spanned<String>,
    #[serde(default)]
    about: String,
    default: Option<Preset>,
    min: Option<i64>,
    max: Option<i64>,
    pub role: Option<Role>,
    pub letter: Option<char>,
    #[serde(default)]
    pub opposes: bool,
    #[serde(default)]
    pub replaces: Vec<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged, expecting = "a default is a whole number, true or false")]
enum Preset {
    Number(i64),
    Truth(bool),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table, such as { name = \"total\" }")]
struct ResultEntry {
    name: Spanned<String>,
    #[serde(default)]
    about: String,
    #[serde(default)]
    order: Vec<String>,
    #[serde(default)]
    in_vs: bool,
    #[serde(default)]
    needs_target: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table, such as { line = \"lantern 5\" }")]
struct ExampleEntry {
    line: Spanned<String>,
    #[serde(default)]
    about: String,
}

impl Flaw {
    pub fn new(line: impl Into<Option<usize>>, cause: impl Into<String>) -> Self {
        Self { line: line.into(), cause: cause.into() }
    }

    pub fn of_error(line: impl Into<Option<usize>>, error: &Error) -> Self {
        Self::new(line, format!("{error} {}", error.hint().unwrap_or_default()).trim_end())
    }
}

impl Game {
    /// `name` is the file's, without its extension.
    pub fn read(name: &str, text: &str) -> Result<Self, Flaw> {
        if text.len() > MOST_BYTES {
            return Err(Flaw::new(None, "A game file can have at most 50,000 bytes."));
        }
        let name = notation::outside_name(name).map_err(|error| Flaw::of_error(None, &error))?;
        let file: File = toml::from_str(text).map_err(|error| {
            // A key that is missing altogether is reported at the empty start of the file.
            let line = error.span().filter(|span| span.end > 0).map(|span| line_at(text, span.start));
            Flaw::new(line, format!("The TOML is wrong: {}.", error.message().trim_end()))
        })?;
        let source = Source(text);
        let mut parameters = source.parameters(&name, &file.parameters)?;
        if file.words.is_empty() && file.verdict.is_none() && parameters.iter().all(|own| own.role.is_none())
        {
            guess_roles(&mut parameters);
        }
        let inputs = source.inputs(&parameters, &file.parameters)?;
        let verdict =
            file.verdict.as_ref().map(|verdict| source.verdict(verdict, &file.results)).transpose()?;
        let words = source.words(&file.words, &inputs, verdict.is_some())?;
        let lexicon = Lexicon { inputs, verdict, words };
        let has_target = lexicon.with(Role::Target).is_some();
        let given = has_target.then_some(HAS_TARGET).into_iter();
        let mut names = Script::new(given.chain(parameters.iter().map(|parameter| parameter.name.as_str())));
        let script = source.parsed(file.script, |script| names.definitions(script))?;
        let headline = file.headline.into_iter().map(|PhraseEntry { say, when }| {
            source.parsed(say, |say| Phrase::read(say, when.as_deref(), &names))
        });
        let examples = file.examples.into_iter().map(|ExampleEntry { line, about }| Example {
            line_in_file: source.line(&line),
            line: line.into_inner(),
            about,
        });
        let aliases = file.aliases.iter().map(|alias| source.name(alias, notation::outside_name));
        Ok(Self {
            name,
            aliases: aliases.collect::<Result<_, _>>()?,
            nicknames: file
                .nicknames
                .iter()
                .map(|nickname| source.nickname(nickname))
                .collect::<Result<_, _>>()?,
            title: file.title,
            help: file.help.split_whitespace().collect::<Vec<_>>().join(" "),
            ties: file.ties,
            initiative_pass: file.initiative_pass.map(NonZeroU32::get),
            assumed: file.assumed,
            unverified: file.unverified,
            left_out: file.left_out,
            parameters: parameters.into_iter().map(Arc::new).collect(),
            lexicon,
            results: source.results(file.results, &names, has_target)?.into_iter().map(Arc::new).collect(),
            examples: examples.collect(),
            script,
            headline: headline.collect::<Result<_, _>>()?,
            highlight: file
                .highlight
                .map(|faces| source.parsed(faces, |faces| range(faces, &names)))
                .transpose()?,
        })
    }
}

/// The whole text of a file.
#[derive(Clone, Copy)]
pub(super) struct Source<'a>(&'a str);

impl Source<'_> {
    pub fn line<T>(self, value: &Spanned<T>) -> usize {
        line_at(self.0, value.span().start)
    }

    fn name(self, value: &Spanned<String>, read: fn(&str) -> Result<String, Error>) -> Result<String, Flaw> {
        read(value.get_ref()).map_err(|error| Flaw::of_error(self.line(value), &error))
    }

    fn parsed<T>(
        self,
        value: Spanned<String>,
        parse: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Result<Located<T>, Flaw> {
        // TOML leaves out a line break that directly follows three quotes.
        let written = self.0.get(value.span()).unwrap_or_default();
        let first_line = self.line(&value) + usize::from(written.as_bytes().get(3) == Some(&b'\n'));
        let place = Located { parsed: (), text: value.into_inner(), first_line };
        let parsed = parse(&place.text).map_err(|error| place.flaw(&error))?;
        Ok(Located { parsed, text: place.text, first_line })
    }

    fn parameters(self, game: &str, entries: &[ParameterEntry]) -> Result<Vec<Parameter>, Flaw> {
        let mut parameters: Vec<Parameter> = Vec::new();
        for entry in entries {
            let (name, line) = (self.name(&entry.name, notation::local_name)?, self.line(&entry.name));
            let flaw = |cause: &str| Err(Flaw::new(line, format!("The parameter `{name}` {cause}.")));
            let (default, min, max) = match (entry.default, entry.min, entry.max) {
                (None, None, None) if entry.role == Some(Role::Roll) => (Some(0), i64::MIN, i64::MAX),
                _ if entry.role == Some(Role::Roll) => {
                    return flaw("is a roll, so it has no `default`, `min` or `max`");
                }
                (Some(Preset::Truth(_)), ..) if entry.role.is_some() => {
                    return flaw("is true or false, so it has no `role`");
                }
                (Some(Preset::Truth(truth)), None, None) => (Some(truth.into()), 0, 1),
                (Some(Preset::Truth(_)), ..) => return flaw("is true or false, so it has no `min` or `max`"),
                (Some(Preset::Number(number)), Some(min), Some(max)) => (Some(number), min, max),
                (None, Some(min), Some(max)) => (None, min, max),
                _ => return flaw("needs a range, as in `min = 0, max = 20`"),
            };
            if min > max {
                return flaw("has a `min` above its `max`");
            } else if default.is_some_and(|default| !(min..=max).contains(&default)) {
                return flaw("has a `default` outside its range");
            } else if parameters.iter().any(|earlier| earlier.name == name) {
                return flaw("is listed twice");
            } else if default.is_none() && parameters.iter().any(|earlier| earlier.default.is_some()) {
                return flaw("has no `default`, so it must come before those that have one");
            } else if parameters.len() == MOST_PARAMETERS {
                return flaw("is one too many: a game can have 20");
            }
            let is_truth = matches!(entry.default, Some(Preset::Truth(_)));
            let (game, about, role) = (game.to_owned(), entry.about.clone(), entry.role);
            parameters.push(Parameter { game, name, about, default, min, max, is_truth, role });
        }
        Ok(parameters)
    }

    fn verdict(self, verdict: &Spanned<String>, results: &[ResultEntry]) -> Result<String, Flaw> {
        let name = self.name(verdict, notation::local_name)?;
        if results.iter().any(|result| result.name.get_ref().to_lowercase() == name) {
            return Ok(name);
        }
        Err(Flaw::new(self.line(verdict), format!("The verdict `{name}` is not one of the results.")))
    }

    fn results(
        self,
        entries: Vec<ResultEntry>,
        script: &Script,
        has_target: bool,
    ) -> Result<Vec<GameResult>, Flaw> {
        let mut results: Vec<GameResult> = Vec::new();
        for ResultEntry { name, about, order, in_vs, needs_target } in entries {
            let (name, line) = (self.name(&name, notation::local_name)?, self.line(&name));
            let flaw = |cause: &str| Err(Flaw::new(line, format!("The result `{name}` {cause}.")));
            if !script.has_value(&name) {
                return flaw(&format!("is not in the script. Add `let {name} = …` there"));
            } else if results.iter().any(|earlier| earlier.name == name) {
                return flaw("is listed twice");
            } else if needs_target && !has_target {
                return flaw("needs a target, but no parameter has that role");
            } else if results.len() == MOST_RESULTS {
                return flaw("is one too many: a game can have 20");
            }
            results.push(GameResult { name, about, order, in_vs, needs_target, line_in_file: line });
        }
        if results.is_empty() {
            return Err(Flaw::new(None, r#"A game needs a result, as in `results = [{ name = "total" }]`."#));
        }
        Ok(results)
    }
}

/// `5..6`, or one face alone.
fn range(text: &str, script: &Script) -> Result<[Expr; 2], Error> {
    let (lowest, highest) = text.split_once("..").unwrap_or((text, text));
    Ok([script.expression(lowest)?, script.expression(highest)?])
}
