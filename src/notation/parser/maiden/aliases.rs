//! Dice Maiden's names for the rolls of games. They are in `assets/dialects/maiden.toml`, which explains its patterns.

use std::sync::LazyLock;

use nom::branch::alt;
use nom::combinator::{all_consuming, not, opt, value};
use nom::{Offset, Parser as _};
use serde::Deserialize;

use super::Parser;
use super::item::is_over;
use super::lex::{self, Lexed, symbol};
use super::modifier::{has_digit, number, word_end};
use super::roll::can_follow_word;
use crate::notation::Function;
use crate::notation::parser::label::word_starts;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AliasFile {
    /// Words that name a game's rule after any dice.
    rules: Vec<String>,
    aliases: Vec<Alias>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Alias {
    typed: Vec<String>,
    means: String,
    /// The greatest `N`.
    most: Option<i64>,
    /// The bonus is added to `N`, and their sum is held between 0 and this.
    cap: Option<i64>,
    pub repeats: Option<u32>,
    /// The key of a variant of `note-maiden-alias`, which says how the result differs from Dice Maiden's.
    pub note: Option<String>,
    /// It calls a game where it can, and otherwise gives way to a later alias.
    #[serde(default)]
    preferred: bool,
    /// It is an everyday word, which means nothing special outside the dialect.
    #[serde(default)]
    pub ordinary: bool,
    /// Dice Maiden does not do arithmetic after it to the result.
    #[serde(default)]
    pub own_arithmetic: bool,
    /// The same, of dice alone.
    #[serde(default)]
    pub own_dice: bool,
}

/// An alias in a line.
pub struct AliasMatch<'a> {
    pub text: &'a str,
    pub alias: &'static Alias,
    pub notation: String,
}

static FILE: LazyLock<AliasFile> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../../assets/dialects/maiden.toml"))
        .expect("the built-in aliases are well formed")
});

const BONUS: char = 'B';
const ADVANTAGE: char = 'A';

/// What each capital of a pattern stood for. For advantage that is 1, 0 or -1.
#[derive(Default)]
struct Captures(Vec<(char, i64)>);

impl Captures {
    fn get(&self, capital: char) -> Option<i64> {
        self.0.iter().find(|(name, _)| *name == capital).map(|(_, number)| *number)
    }

    /// What is left of `input` after the pattern.
    fn take<'a>(&mut self, pattern: &str, mut input: &'a str) -> Option<&'a str> {
        for (part, is_optional) in parts(pattern) {
            let before = self.0.len();
            match part.chars().try_fold(input, |input, wanted| self.take_one(wanted, input)) {
                Some(rest) => input = rest,
                None if is_optional => self.0.truncate(before),
                None => return None,
            }
        }
        Some(input)
    }

    fn take_one<'a>(&mut self, wanted: char, input: &'a str) -> Option<&'a str> {
        let (rest, number) = match wanted {
            '_' => return Some(lex::after_spaces(input)),
            ' ' => return Some(lex::after_spaces(input)).filter(|rest| rest.len() < input.len()),
            ADVANTAGE => opt(sign).map(|sign| sign.unwrap_or(0)).parse(input).ok()?,
            BONUS => bonus(input).ok()?,
            'A'..='Z' => number(input).ok()?,
            _ => return input.strip_prefix(|c| lex::fold(c) == wanted),
        };
        self.0.push((wanted, number));
        Some(rest)
    }

    fn fill(&self, template: &str) -> String {
        let mut filled = String::new();
        let is_typed = |c: char| match c {
            ADVANTAGE => self.get(c).is_some_and(|advantage| advantage != 0),
            _ => !c.is_ascii_uppercase() || self.get(c).is_some(),
        };
        for (part, _) in
            parts(template).filter(|(part, is_optional)| !is_optional || part.chars().all(is_typed))
        {
            for character in part.chars() {
                match (character, self.get(character)) {
                    (BONUS, None) => filled.push('0'),
                    (_, None) => filled.push(character),
                    (ADVANTAGE, Some(advantage)) if filled.ends_with(": ") => {
                        filled += &advantage.to_string()
                    }
                    (ADVANTAGE, Some(0)) => filled += "1d20",
                    (ADVANTAGE, Some(1)) => filled += "2d20k1",
                    (ADVANTAGE, Some(_)) => filled += "2d20kl1",
                    (BONUS, Some(bonus)) if !filled.ends_with([' ', '(']) => filled += &format!("{bonus:+}"),
                    (_, Some(number)) => filled += &number.to_string(),
                }
            }
        }
        filled
    }
}

/// The stretches of a pattern, with whether each is in square brackets.
fn parts(pattern: &str) -> impl Iterator<Item = (&str, bool)> {
    pattern.split(['[', ']']).zip([false, true].into_iter().cycle())
}

fn sign(input: &str) -> Lexed<'_, i64> {
    alt((value(1, symbol("+")), value(-1, symbol("-")))).parse(input)
}

fn bonus(input: &str) -> Lexed<'_, i64> {
    let signed = (lex::spaces, sign, lex::spaces, number, not(lex::die_mark));
    signed.map(|(_, sign, _, number, ())| sign * number).parse(input)
}

/// The text that fits the pattern, if a word ends with it.
fn matched<'a>(pattern: &str, input: &'a str) -> Option<(&'a str, Captures)> {
    let mut captures = Captures::default();
    let rest = captures.take(pattern, input)?;
    let text = &input[..input.offset(rest)];
    let last_word = text.rsplit(char::is_whitespace).next().unwrap_or(text);
    let is_whole =
        word_end(rest).is_ok() && (has_digit(last_word) || last_word.ends_with('%') || can_follow_word(rest));
    is_whole.then_some((text, captures))
}

/// The names that stand before a bracket, other than the notation's own functions.
fn called(notation: &str) -> impl Iterator<Item = &str> {
    let words = word_starts(notation).filter_map(|text| lex::word(text).ok());
    words
        .filter(|(rest, word)| rest.starts_with('(') && Function::named(word).is_none())
        .map(|(_, word)| word)
}

/// The word for a game's rule that `label` starts with.
pub fn rule_at(label: &str) -> Option<&str> {
    FILE.rules.iter().find_map(|pattern| matched(pattern, label)).map(|(text, _)| text)
}

impl<'a> Parser<'a> {
    /// The longest alias that `input` starts with, and of two as long, the earlier.
    pub(super) fn alias_at(&self, input: &'a str) -> Option<AliasMatch<'a>> {
        let patterns =
            FILE.aliases.iter().flat_map(|alias| alias.typed.iter().map(move |typed| (alias, typed)));
        let initial = lex::first(input)?;
        let (alias, (text, mut captures)) = patterns
            // Every labelled roll comes here, and this rules out most patterns.
            .filter(|(_, pattern)| {
                !pattern.starts_with(|first: char| first.is_ascii_lowercase() && first != initial)
            })
            .filter_map(|(alias, pattern)| Some((alias, matched(pattern, input)?)))
            .filter(|(alias, (_, captures))| alias.most.is_none_or(|most| captures.get('N') <= Some(most)))
            .filter(|(alias, (text, captures))| {
                !alias.preferred || self.can_prefer(&captures.fill(&alias.means), &input[text.len()..])
            })
            .min_by_key(|(_, (text, _))| input.len() - text.len())?;
        if let Some(cap) = alias.cap {
            let sum = captures.get('N').unwrap_or(0) + captures.get(BONUS).unwrap_or(0);
            captures = Captures(vec![('N', sum.clamp(0, cap))]);
        }
        let notation = captures.fill(&alias.means);
        let is_hidden = text.split(|c| !lex::is_word_character(c)).any(|word| self.is_bound(word))
            || called(&notation).any(|game| self.is_bound(game) || self.calls_macro(game));
        (!is_hidden && !self.calls_game(text, &input[text.len()..])).then_some(AliasMatch {
            text,
            alias,
            notation,
        })
    }

    /// Whether `call`, with `rest` after it, rolls a built-in game and nothing else.
    fn can_prefer(&self, call: &str, rest: &str) -> bool {
        let Some((game, arguments)) = call.trim_end_matches(')').split_once('(') else { return false };
        let ahead = lex::after_spaces(rest);
        let has_comment =
            lex::first(ahead) == Some('#') || (ahead.len() < rest.len() && ahead.starts_with('!'));
        if !(is_over(ahead) || has_comment) || !self.vocabulary.yields(game) || self.is_hidden(game) {
            return false;
        }
        let Some(lexicon) = self.vocabulary.find(game).and_then(|game| game.lexicon) else { return false };
        arguments.split(", ").all(|argument| {
            let (input, value) = match argument.split_once(": ") {
                Some((name, value)) => (lexicon.inputs.iter().find(|input| input.name == name), value),
                None => (lexicon.inputs.first(), argument),
            };
            let sum = all_consuming((number, opt(bonus))).parse(value).ok();
            let value = sum.map(|(_, (number, bonus))| number + bonus.unwrap_or(0)).or(value.parse().ok());
            input.is_some_and(|input| value.is_none_or(|value| input.range.contains(&value)))
        })
    }

    /// Whether a word that is both an alias and a game's name is a call of that game, going by what follows it.
    fn calls_game(&self, word: &str, rest: &str) -> bool {
        let has_argument = lex::after_spaces(rest)
            .starts_with(|c| lex::is_word_character(c) || lex::fold(c) == '(')
            && lex::keyword("vs")(lex::after_spaces(rest)).is_err();
        self.callee(&lex::folded(word)).is_some_and(|game| has_argument || game.required == 0)
    }
}

#[test]
fn the_catalogue_has_a_variant_for_every_note() {
    let notes = include_str!("../../../../assets/messages/en/core/notes.ftl");
    for key in FILE.aliases.iter().filter_map(|alias| alias.note.as_ref()) {
        assert!(notes.contains(&format!("[{key}]")), "{key}");
    }
}
