//! The small pieces of a game's words: numbers, declared spellings, and the dice of a roll.

use nom::Parser as _;
use nom::branch::alt;
use nom::bytes::complete::{take_while, take_while1};
use nom::combinator::{all_consuming, map, map_opt, opt, recognize, value, verify};
use nom::multi::many_m_n;
use nom::sequence::preceded;

use crate::notation::Phrase;
use crate::notation::lexicon::{PLACEHOLDERS, Spelling};
use crate::notation::parser::global_call::bare_number;
use crate::notation::parser::lex::{self, Lexed};
use crate::notation::parser::words::lex::{phrase, spelt_number, starts_plural_noun};

/// More than anyone adds up in one argument.
const MOST_TERMS: usize = 12;

pub fn sign(input: &str) -> Lexed<'_, i64> {
    alt((value(1, lex::symbol("+")), value(-1, lex::symbol("-")))).parse(input)
}

fn unsigned(input: &str) -> Lexed<'_, i64> {
    map(map_opt(lex::digits, |digits| lex::folded(digits).parse::<u32>().ok()), i64::from).parse(input)
}

/// `+2`, `- 1`
pub fn signed(input: &str) -> Lexed<'_, i64> {
    map((sign, lex::spaces, unsigned), |(sign, _, number)| sign * number).parse(input)
}

/// `plus 2`, `minus one`
pub fn spoken_signed(input: &str) -> Lexed<'_, i64> {
    let sign = alt((value(1, phrase(Phrase::Plus)), value(-1, phrase(Phrase::Minus))));
    let (rest, (sign, _, number)) = (sign, lex::spaces, alt((unsigned, spelt_number))).parse(input)?;
    if runs_on(rest) { Err(nom::Err::Error(())) } else { Ok((rest, sign * number)) }
}

/// In digits with any sign, or in words.
pub fn number(input: &str) -> Lexed<'_, i64> {
    alt((unsigned, signed, spelt_number)).parse(input)
}

/// The first word of a game's name or nickname, which may start with a digit, as `7th sea` does.
pub fn name_word(input: &str) -> Lexed<'_, &str> {
    verify(take_while1(lex::is_word_character), |word: &str| !word.chars().all(lex::is_digit)).parse(input)
}

/// An item without any `3x` that it starts with.
pub fn after_repeats(item: &str) -> &str {
    (lex::digits, lex::spaces, lex::symbol("x"), lex::spaces).parse(item).map_or(item, |(rest, _)| rest)
}

/// The rest of a sum after its first number. Unless it is `spaced`, its signs must touch.
pub fn more_terms(input: &str, spaced: bool) -> Lexed<'_, &str> {
    let gap = || verify(lex::spaces, move |gap: &str| spaced || gap.is_empty());
    recognize(many_m_n(1, MOST_TERMS, (gap(), sign, gap(), bare_number))).parse(input)
}

/// The rest of a calculation after its first number, if it multiplies or divides: `/2`, `*5+20`.
pub fn formula(input: &str) -> Lexed<'_, &str> {
    let operator = alt(["+", "-", "*", "/"].map(lex::symbol));
    let terms = recognize(many_m_n(1, MOST_TERMS, (lex::spaces, operator, lex::spaces, bare_number)));
    let is_product = |terms: &str| terms.contains(|c| matches!(lex::fold(c), '*' | '/'));
    // The 2 of `7 * 2 attacks` belongs to its noun.
    verify(terms, is_product).parse(input).and_then(|(rest, terms)| match starts_plural_noun(rest) {
        true => Err(nom::Err::Error(())),
        false => Ok((rest, terms)),
    })
}

/// What follows a target in notation, such as `>= 2` or `vs dc 15`, or all of the text if it starts with none.
pub fn after_target(input: &str) -> &str {
    let named = value((), (opt((lex::keyword("vs"), lex::spaces)), target_keyword));
    let joint = alt((value((), lex::sign), named, lex::keyword("vs")));
    (lex::spaces, joint, lex::spaces, bare_number).parse(input).map_or(input, |(rest, _)| rest)
}

/// Whether a number before these words could count things, as in `2 saxons` and `3 deep ones`.
pub fn has_plural_noun(words: &str) -> bool {
    words.split_whitespace().take(2).any(starts_plural_noun)
}

/// The notation's own words for a target. They compare a total with it, unless a game takes them for itself.
pub fn target_keyword(input: &str) -> Lexed<'_, ()> {
    alt(["dc", "ac", "tn"].map(lex::keyword)).parse(input)
}

/// What may stand between a word and its number.
pub fn link(input: &str) -> &str {
    let mark = alt((lex::symbol(":"), lex::assignment, phrase(Phrase::Of), phrase(Phrase::On)));
    (lex::spaces, opt(mark), lex::spaces).parse(input).map_or(input, |(rest, _)| rest)
}

/// What follows a spelling, and the numbers that were typed in it.
pub fn spelt<'a>(spelling: &str, mut input: &'a str) -> Option<(&'a str, Vec<i64>)> {
    let (mut numbers, mut last) = (Vec::new(), ' ');
    let mut wanted = spelling.chars().peekable();
    while let Some(character) = wanted.next() {
        let next = wanted.peek().copied().unwrap_or(' ');
        input = if PLACEHOLDERS.contains(&character) {
            // In `d8` only digits can follow the letter.
            let (rest, typed) = if last == ' ' { number(input) } else { unsigned(input) }.ok()?;
            numbers.push(typed);
            rest
        } else if character != ' ' && character != '_' {
            input.strip_prefix(|found| lex::fold(found) == character)?
        } else if PLACEHOLDERS.contains(&next) {
            let runs_on = |c: char| c.is_alphabetic() || (lex::is_digit(c) && last.is_ascii_digit());
            Some(link(input)).filter(|_| !input.starts_with(runs_on))?
        } else {
            let rest = input.strip_prefix(|c| matches!(lex::fold(c), '-' | '_')).filter(|_| next != '-');
            let rest = rest.unwrap_or_else(|| lex::after_spaces(input));
            let parts_words = last.is_lowercase() && next.is_lowercase();
            Some(rest).filter(|rest| !parts_words || rest.len() < input.len())?
        };
        last = character;
    }
    let runs_on = |c: char| {
        (last.is_lowercase() && (c.is_alphabetic() || c == '_'))
            || (last.is_ascii_digit() && lex::is_digit(c))
    };
    (!input.starts_with(runs_on)).then_some((input, numbers))
}

/// One way that a declared spelling matches the text.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Match<'a> {
    pub rest: &'a str,
    pub numbers: Vec<i64>,
    pub dice: Option<&'a str>,
}

/// There are several only where the spelling's roll could end at several places.
pub fn matches<'a>(spelling: &Spelling, input: &'a str) -> Vec<Match<'a>> {
    let Some((before, after)) = spelling.around_dice() else {
        let found = spelt(spelling.text(), input);
        return found.map(|(rest, numbers)| Match { rest, numbers, dice: None }).into_iter().collect();
    };
    let start = match before.strip_suffix(' ') {
        Some(words) => spelt(words, input).map(|(rest, _)| link(rest)),
        None => before.chars().try_fold(input, |rest, wanted| rest.strip_prefix(|c| lex::fold(c) == wanted)),
    };
    let ended = |(rest, dice)| {
        let rest = match after.trim_start() {
            "" => rest,
            words => spelt(words, lex::after_spaces(rest))?.0,
        };
        Some(Match { rest, numbers: Vec::new(), dice: Some(dice) })
    };
    start.into_iter().flat_map(rolls).filter_map(ended).collect()
}

/// Each roll that the text could start with, after what follows it. In `2d6+4 +7 to hit`, the roll ends at a space:
/// its first, or the one before its last term.
pub fn rolls(input: &str) -> Vec<(&str, &str)> {
    let Ok((_, longest)) = roll(input) else { return Vec::new() };
    let first = longest.split_once(' ').map(|(first, _)| first);
    let shortened = longest.rfind(['+', '-', '−', '–']).and_then(|sign| longest[..sign].strip_suffix(' '));
    let found = [Some(longest), first, shortened.filter(|_| shortened != first)].into_iter().flatten();
    let is_whole = |text: &&str| roll(text).is_ok_and(|(rest, _)| rest.is_empty());
    found.filter(is_whole).map(|text| (&input[text.len()..], text)).collect()
}

/// Dice with any more dice and numbers added to them, such as `1d8+3d6+4`.
pub fn roll(input: &str) -> Lexed<'_, &str> {
    let dice = || {
        let modifiers = take_while(|c: char| c.is_alphanumeric() || "!<>=%".contains(c));
        recognize((lex::evident_dice, modifiers))
    };
    let tag = || opt(preceded(lex::spaces, lex::tag));
    let term = (lex::spaces, sign, lex::spaces, alt((dice(), bare_number)), tag());
    recognize((dice(), tag(), many_m_n(0, MOST_TERMS, term))).parse(input)
}

/// Whether `rest` goes on with the word or the number before it.
pub fn runs_on(rest: &str) -> bool {
    let mut next = rest.chars().map(lex::fold);
    match next.next() {
        Some('.' | '\'') => next.next().is_some_and(char::is_alphanumeric),
        first => first.is_some_and(lex::is_word_character),
    }
}

/// Whether `rest` starts with arithmetic that no word of a game can take in.
pub fn starts_arithmetic(rest: &str) -> bool {
    let rest = lex::after_spaces(rest);
    matches!(lex::first(rest), Some('*' | '/' | '%' | '^'))
        || (sign(rest).is_ok() && signed_alone(rest).is_err())
}

/// A signed number that is no count of dice and no factor.
pub fn signed_alone(input: &str) -> Lexed<'_, i64> {
    let (rest, number) = signed(input)?;
    let is_factor = matches!(lex::first(lex::after_spaces(rest)), Some('*' | '/' | '%' | '^'));
    if runs_on(rest) || is_factor { Err(nom::Err::Error(())) } else { Ok((rest, number)) }
}

/// `vs 15` and `3 vs 2`, which the notation reads as a margin.
pub fn is_margin(words: &str) -> bool {
    let versus = (opt((bare_number, lex::spaces)), lex::keyword("vs"), lex::spaces, bare_number);
    all_consuming(versus).parse(words).is_ok()
}

pub fn up_to<'t>(text: &'t str, rest: &str) -> &'t str {
    &text[..text.len() - rest.len()]
}
