//! Phrases and numbers in words. Each parser here passes over the spaces before what it reads.

use nom::Parser as _;
use nom::branch::alt;
use nom::character::complete::satisfy;
use nom::combinator::{map_opt, not, opt, recognize, value};
use nom::multi::many_m_n;
use nom::sequence::{preceded, terminated};

use crate::notation::Phrase;
use crate::notation::parser::label::word_starts;
use crate::notation::parser::lex::{self, Lexed};
use crate::notation::phrases::ENGLISH;

/// What follows `spelling`, in which a space stands for any spaces or a hyphen.
pub fn after<'a>(spelling: &str, mut input: &'a str) -> Option<&'a str> {
    for wanted in spelling.chars() {
        let mut characters = input.chars();
        let found = lex::fold(characters.next()?);
        input = match wanted {
            ' ' if found == '-' => characters.as_str(),
            ' ' if found.is_whitespace() && !lex::is_line_break(found) => lex::after_spaces(input),
            _ if found == wanted => characters.as_str(),
            _ => return None,
        };
    }
    Some(input)
}

/// Whether a word can end where `rest` starts. A number may touch it, as in `dc15`.
fn ends_word(rest: &str) -> bool {
    let mut next = rest.chars().map(lex::fold);
    match next.next() {
        Some('\'') => !next.next().is_some_and(char::is_alphabetic),
        first => !first.is_some_and(|first| first.is_alphabetic() || first == '_'),
    }
}

/// The longest spelling of a phrase.
pub fn phrase<'a>(meaning: Phrase) -> impl FnMut(&'a str) -> Lexed<'a, ()> + Copy {
    move |input| {
        let input = lex::after_spaces(input);
        let initial = lex::first(input).ok_or(nom::Err::Error(()))?;
        let ends = ENGLISH.spellings_from(meaning, initial).filter_map(|spelling| {
            after(spelling, input).filter(|rest| ends_word(rest) || !spelling.ends_with(char::is_alphabetic))
        });
        ends.min_by_key(|rest| rest.len()).map(|rest| (rest, ())).ok_or(nom::Err::Error(()))
    }
}

/// Whether a label has the phrase anywhere in it.
pub fn mentions(label: &str, meaning: Phrase) -> bool {
    word_starts(label).any(|text| phrase(meaning)(text).is_ok())
}

pub fn mark<'a>(symbol: &'static str) -> impl FnMut(&'a str) -> Lexed<'a, ()> + Copy {
    move |input| lex::symbol(symbol)(lex::after_spaces(input))
}

fn word_end(input: &str) -> Lexed<'_, ()> {
    not(alt((value((), satisfy(lex::is_word_character)), value((), lex::decimal), plural_ending)))
        .parse(input)
}

fn plural_ending(input: &str) -> Lexed<'_, ()> {
    let mut ends = ENGLISH.plural_endings.iter().filter_map(|ending| after(ending, input));
    ends.find(|rest| !rest.starts_with(lex::is_word_character))
        .map(|rest| (rest, ()))
        .ok_or(nom::Err::Error(()))
}

fn in_digits(input: &str) -> Lexed<'_, i64> {
    map_opt(lex::signed_digits, |digits| lex::folded(digits).parse().ok()).parse(input)
}

/// The place of the longest word that fits, so that `sixteen` is not `six`.
fn listed<'a>(words: &[String], input: &'a str) -> Lexed<'a, i64> {
    let initial = lex::first(input).filter(|first| first.is_alphabetic()).ok_or(nom::Err::Error(()))?;
    let likely = words.iter().enumerate().filter(|(_, word)| word.starts_with(initial));
    let found = likely.filter_map(|(number, word)| Some((after(word, input)?, number as i64)));
    found.min_by_key(|(rest, _)| rest.len()).ok_or(nom::Err::Error(()))
}

fn in_words(input: &str) -> Lexed<'_, i64> {
    listed(&ENGLISH.numbers, input)
}

/// The place of a whole word of the list, after spaces or a hyphen.
fn next_listed<'a>(words: &[String], input: &'a str) -> Lexed<'a, i64> {
    let (input, _) = (opt(lex::symbol("-")), lex::spaces).parse(input)?;
    let (rest, place) = listed(words, input)?;
    word_end(rest).map(|(rest, ())| (rest, place))
}

fn below_hundred(input: &str) -> Lexed<'_, i64> {
    let input = lex::after_spaces(input);
    let Ok((rest, place)) = terminated(|input| listed(&ENGLISH.tens, input), word_end).parse(input) else {
        return terminated(in_words, word_end).parse(input);
    };
    let tens = 20 + 10 * place;
    // `twenty six-sided dice` are twenty.
    let sided = (opt(lex::symbol("-")), phrase(Phrase::Sided));
    match terminated(|input| next_listed(&ENGLISH.numbers, input), not(sided)).parse(rest) {
        Ok((rest, units @ 1..=9)) => Ok((rest, tens + units)),
        Ok(_) => Err(nom::Err::Error(())),
        Err(_) => Ok((rest, tens)),
    }
}

/// A number in words, which is neither plural nor the start of a greater one, as in `two hundred and five`.
pub fn spelt_number(input: &str) -> Lexed<'_, i64> {
    let scale = |input| next_listed(&ENGLISH.scales, input);
    let (rest, number) = below_hundred(input)?;
    let Ok((rest, place)) = scale(rest) else { return Ok((rest, number)) };
    let joint = opt(alt((phrase(Phrase::And), lex::symbol("-"))));
    let (rest, ()) = not(alt((scale, preceded(joint, below_hundred)))).parse(rest)?;
    Ok((rest, number * 10i64.pow(2 + place as u32)))
}

pub fn number(input: &str) -> Lexed<'_, i64> {
    alt((preceded(lex::spaces, terminated(in_digits, word_end)), spelt_number)).parse(input)
}

/// `1s`, `1's`, `ones`, `sixes`.
pub fn plural(input: &str) -> Lexed<'_, i64> {
    preceded(lex::spaces, terminated(alt((in_digits, in_words)), plural_ending)).parse(input)
}

/// The `+` of `5+`, where it adds nothing.
pub fn open_plus(input: &str) -> Lexed<'_, ()> {
    let (rest, ()) = lex::symbol("+")(input)?;
    // `2+ 6s` is a count, and `5+ 2` a sum.
    let next = lex::after_spaces(rest);
    let is_rule = plural(next).is_ok() || (number, phrase(Phrase::Again)).parse(next).is_ok();
    let adds = lex::evident_dice(next).is_ok() || (lex::digits(next).is_ok() && !is_rule);
    if adds || lex::first(next) == Some('(') { Err(nom::Err::Error(())) } else { Ok((rest, ())) }
}

/// Whether the words deny a rule that follows them, as `stealth no` and `doesn't have` do.
pub fn is_denied(words: &str) -> bool {
    word_starts(words.trim_end()).any(|rest| {
        let denial = alt([Phrase::No, Phrase::Not, Phrase::Ignoring].map(phrase));
        (denial, many_m_n(0, 3, phrase(Phrase::AfterDenial)))
            .parse(rest)
            .is_ok_and(|(rest, _)| rest.is_empty())
    })
}

/// Whether the text is the phrase and nothing more.
pub fn is_only(text: &str, meaning: Phrase) -> bool {
    phrase(meaning)(text).is_ok_and(|(rest, ())| rest.trim().is_empty())
}

/// Succeeds where nothing is left of the item.
pub fn item_end(input: &str) -> Lexed<'_, ()> {
    let is_empty = lex::item_text(input).trim_matches([' ', '?']).is_empty();
    if is_empty { Ok((input, ())) } else { Err(nom::Err::Error(())) }
}

/// `+5` or `-1`, and not the start of `+5d6`.
pub fn bonus(input: &str) -> Lexed<'_, &str> {
    recognize((alt((lex::symbol("+"), lex::symbol("-"))), lex::digits, not(lex::die_mark))).parse(input)
}

/// The text from its first bonus that starts a word.
pub fn find_bonus(text: &str) -> Option<&str> {
    let starts = std::iter::once(0).chain(text.match_indices(' ').map(|(at, _)| at + 1));
    starts.map(|at| &text[at..]).find(|rest| bonus(rest).is_ok())
}

/// Whether the first word could be the noun of `2 goblins`.
pub fn starts_plural_noun(text: &str) -> bool {
    lex::word(lex::after_spaces(text)).is_ok_and(|(_, word)| {
        let is_plural = |word: &str| word.ends_with('s') && !word.ends_with("ss") && !word.ends_with("ous");
        word.len() > 3 && is_plural(&lex::folded(word)) && !is_only(word, Phrase::Check)
    })
}
