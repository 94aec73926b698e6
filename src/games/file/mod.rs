//! Reads and checks a game's TOML file. Its script is checked later, by `resolve::try_out`.

mod parameters;
mod results;
mod words;

use std::num::NonZeroU32;
use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;

use super::marks::{Mark, RawMark, range};
use super::reroll::{RawReroll, RerollRule};
use super::vs_rule::{RawVs, VsRule};
use super::{Example, Game, HAS_TARGET, Located, Phrase};
use crate::decode::line_at;
use crate::notation::lexicon::{Lexicon, Role, Spelling};
use crate::notation::{self, Error, Remedy, Script, Ties};
use crate::wording::{Message, Phrasebook, message};
use parameters::{RawParameter, guess_roles};
use results::RawResult;
use words::RawWord;

const MOST_BYTES: usize = 50_000;

/// Why a file cannot be loaded as a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// Counted from 1. None if the fault is not on one line.
    pub line: Option<usize>,
    pub cause: Message,
    /// What else would help, for a front end to put in its own words.
    pub remedies: Vec<Remedy>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawGame {
    title: String,
    #[serde(default)]
    aliases: Vec<Spanned<String>>,
    #[serde(default)]
    nicknames: Vec<Spanned<String>>,
    #[serde(default)]
    known_as: Vec<String>,
    #[serde(default)]
    source: String,
    #[serde(default)]
    takes_dice: bool,
    #[serde(default)]
    help: String,
    #[serde(default)]
    ties: Ties,
    vs: Option<Spanned<RawVs>>,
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
    marks: Vec<RawMark>,
    #[serde(default)]
    headline: Vec<RawPhrase>,
    #[serde(default)]
    parameters: Vec<RawParameter>,
    #[serde(default)]
    words: Vec<Spanned<RawWord>>,
    verdict: Option<Spanned<String>>,
    lead: Option<Spanned<String>>,
    results: Vec<RawResult>,
    #[serde(default)]
    examples: Vec<RawExample>,
    reroll: Option<RawReroll>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table, such as { say = \"{total}\" }")]
struct RawPhrase {
    say: Spanned<String>,
    when: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table, such as { line = \"lantern 5\" }")]
struct RawExample {
    line: Spanned<String>,
    #[serde(default)]
    about: String,
}

impl Flaw {
    pub fn new(line: impl Into<Option<usize>>, cause: impl Into<Message>) -> Self {
        Self { line: line.into(), cause: cause.into(), remedies: Vec::new() }
    }

    pub fn of_error(line: impl Into<Option<usize>>, error: &Error) -> Self {
        let cause =
            error.hint_message().cloned().into_iter().fold(error.message().clone(), Message::followed_by);
        Self { line: line.into(), cause, remedies: error.remedies().to_vec() }
    }
}

impl Game {
    /// `name` is the file's, without its extension.
    pub fn read(name: &str, text: &str) -> Result<Self, Flaw> {
        Self::read_with(name, text, Phrasebook::NONE)
    }

    pub(super) fn read_with(name: &str, text: &str, phrasebook: Phrasebook) -> Result<Self, Flaw> {
        if text.len() > MOST_BYTES {
            return Err(Flaw::new(None, message!("games-file-too-large")));
        }
        let name = notation::global_name(name).map_err(|error| Flaw::of_error(None, &error))?;
        let file: RawGame = toml::from_str(text).map_err(|error| {
            // A key that is missing altogether is reported at the empty start of the file.
            let line = error.span().filter(|span| span.end > 0).map(|span| line_at(text, span.start));
            Flaw::new(line, message!("games-bad-toml", cause = error.message().trim_end()))
        })?;
        let source = FileText(text);
        let mut parameters = source.parameters(&name, &file.parameters)?;
        if file.words.is_empty() && file.verdict.is_none() && parameters.iter().all(|own| own.role.is_none())
        {
            guess_roles(&mut parameters);
        }
        let inputs = source.inputs(&parameters, &file.parameters)?;
        let verdict =
            file.verdict.as_ref().map(|verdict| source.verdict(verdict, &file.results)).transpose()?;
        let words = source.words(&file.words, &inputs, verdict.is_some())?;
        let outputs = file.results.iter().map(RawResult::output);
        let lexicon = Lexicon {
            takes_dice: file.takes_dice,
            inputs,
            verdict,
            words,
            move_button: file.reroll.as_ref().map(|raw| raw.label().to_owned()),
            outputs: outputs.collect(),
            phrasebook,
        };
        let has_target = lexicon.with(Role::Target).is_some();
        let given = has_target.then_some(HAS_TARGET).into_iter();
        let mut names = Script::new(given.chain(parameters.iter().map(|parameter| parameter.name.as_str())));
        let script = source.parsed(file.script, |script| names.definitions(script))?;
        let headline = file.headline.into_iter().map(|RawPhrase { say, when }| {
            source.parsed(say, |say| Phrase::read(say, when.as_deref(), &names))
        });
        let examples = file.examples.into_iter().map(|RawExample { line, about }| Example {
            line_in_file: source.line(&line),
            line: line.into_inner(),
            about,
        });
        let aliases = file.aliases.iter().map(|alias| source.name(alias, notation::global_name));
        let results = source.results(file.results, &names, &lexicon)?;
        let lead = file.lead.map_or(Ok(0), |lead| source.lead(&lead, &results))?;
        let reroll = file
            .reroll
            .map(|raw| RerollRule::read(raw, source, &names, &parameters, &results, phrasebook))
            .transpose()?;
        Ok(Self {
            name,
            aliases: aliases.collect::<Result<_, _>>()?,
            nicknames: file
                .nicknames
                .iter()
                .map(|nickname| source.nickname(nickname))
                .collect::<Result<_, _>>()?,
            known_as: file.known_as,
            source: file.source,
            title: file.title,
            help: file.help.split_whitespace().collect::<Vec<_>>().join(" "),
            ties: file.ties,
            vs: file.vs.map(|raw| VsRule::read(raw, source, &names, phrasebook)).transpose()?,
            initiative_pass: file.initiative_pass.map(NonZeroU32::get),
            assumed: file.assumed,
            unverified: file.unverified,
            left_out: file.left_out,
            parameters: parameters.into_iter().map(Arc::new).collect(),
            lexicon,
            results: results.into_iter().map(Arc::new).collect(),
            lead,
            reroll,
            examples: examples.collect(),
            script,
            headline: headline.collect::<Result<_, _>>()?,
            marks: Mark::read_all(file.marks, source, &names)?,
            highlight: file
                .highlight
                .map(|faces| source.parsed(faces, |faces| range(faces, &names)))
                .transpose()?,
        })
    }
}

/// The whole text of a file.
#[derive(Clone, Copy)]
pub(super) struct FileText<'a>(&'a str);

impl FileText<'_> {
    pub(super) fn line<T>(self, value: &Spanned<T>) -> usize {
        line_at(self.0, value.span().start)
    }

    pub(super) fn name(
        self,
        value: &Spanned<String>,
        read: fn(&str) -> Result<String, Error>,
    ) -> Result<String, Flaw> {
        read(value.get_ref()).map_err(|error| Flaw::of_error(self.line(value), &error))
    }

    pub(super) fn parsed<T>(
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

    fn nickname(self, nickname: &Spanned<String>) -> Result<String, Flaw> {
        let text = nickname.get_ref();
        // `40k` and `7th sea` are no notation, but `2d6`, `3x` and `2 attacks` are.
        let letters = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_notation =
            letters.len() < text.len() && (letters.starts_with('x') || notation::starts_with_dice(text));
        if letters.starts_with(char::is_lowercase)
            && !is_notation
            && Spelling::read(text).is_ok_and(|spelling| spelling.numbers() == 0)
        {
            return Ok(text.clone());
        }
        let cause = message!("games-bad-nickname", text);
        Err(Flaw::new(self.line(nickname), cause))
    }
}

#[test]
fn a_nickname_can_start_with_a_digit_but_not_with_notation() {
    let is_taken = |nickname: &str| {
        let file = format!(
            "title = 'T'\nnicknames = ['{nickname}']\nscript = 'let a = 1d6'\nresults = [{{ name = 'a' }}]"
        );
        Game::read("lantern", &file).is_ok()
    };
    assert!(["13th age", "40k"].into_iter().all(is_taken));
    assert!(!["2d6", "4df", "3x", "2 attacks", "12"].into_iter().any(is_taken));
}
