//! The smallest pieces of the grammar. They read through letter case and the forms that phones type,
//! so the line itself is never rewritten and spans stay true.

use nom::branch::alt;
use nom::bytes::complete::{take_till, take_while, take_while1};
use nom::character::complete::satisfy;
use nom::combinator::{eof, map, not, opt, peek, recognize, value, verify};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

use crate::notation::Comparison;

pub type Lexed<'a, T> = IResult<&'a str, T, ()>;

/// The plain, lower-case form of a character.
#[inline]
pub fn fold(character: char) -> char {
    if character.is_ascii() { character.to_ascii_lowercase() } else { fold_other(character) }
}

fn fold_other(character: char) -> char {
    match character {
        '×' | '✖' | '✕' | '∗' | '⋅' => '*',
        '÷' | '➗' | '∕' => '/',
        '➕' => '+',
        '−' | '–' | '—' | '‐' | '‑' | '➖' => '-',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '！'..='～' => char::from_u32(character as u32 - 0xFEE0).map_or(character, fold),
        _ => character.to_lowercase().next().unwrap_or(character),
    }
}

pub fn folded(text: &str) -> String {
    text.chars().map(fold).collect()
}

pub fn first(text: &str) -> Option<char> {
    text.chars().next().map(fold)
}

pub fn is_line_break(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{2028}' | '\u{2029}')
}

pub fn ends_item(character: char) -> bool {
    is_line_break(character) || fold(character) == ';'
}

/// Up to the end of the item that `text` is in.
pub fn item_text(text: &str) -> &str {
    &text[..text.find(ends_item).unwrap_or(text.len())]
}

/// The item up to any `#`.
pub fn unmarked_item(text: &str) -> &str {
    let item = item_text(text);
    item[..item.find(|c| fold(c) == '#').unwrap_or(item.len())].trim_end()
}

/// The item without a final `?`.
pub fn asked_item(text: &str) -> &str {
    item_text(text).trim_end_matches(['?', ' '])
}

pub fn is_digit(character: char) -> bool {
    fold(character).is_ascii_digit()
}

pub fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || fold(character) == '_'
}

pub fn is_emoji(character: char) -> bool {
    let pictures = ['\u{2190}'..='\u{21FF}', '\u{2300}'..='\u{2BFF}', '\u{1F000}'..='\u{1FAFF}'];
    let others = ['©', '®', '‼', '⁉', '™', '〰', '〽', '㊗', '㊙'];
    fold(character) == character
        && (pictures.iter().any(|range| range.contains(&character)) || others.contains(&character))
}

/// Exactly `plain`, in any of its forms.
#[inline]
pub fn symbol<'a>(plain: &'static str) -> impl FnMut(&'a str) -> Lexed<'a, ()> + Copy {
    move |input| {
        // Nearly every try fails on a plain first character, which needs no folding.
        if input
            .bytes()
            .next()
            .is_none_or(|first| first.is_ascii() && Some(first.to_ascii_lowercase()) != plain.bytes().next())
        {
            return Err(nom::Err::Error(()));
        }
        after_symbol(plain, input)
    }
}

/// Kept apart so that the test before it is small enough to be inlined.
#[inline(never)]
fn after_symbol<'a>(plain: &str, input: &'a str) -> Lexed<'a, ()> {
    let mut characters = input.chars();
    if plain.chars().all(|wanted| characters.next().map(fold) == Some(wanted)) {
        Ok((characters.as_str(), ()))
    } else {
        Err(nom::Err::Error(()))
    }
}

/// A whole word. A number may touch it, as in `dc15`.
pub fn keyword<'a>(plain: &'static str) -> impl FnMut(&'a str) -> Lexed<'a, ()> + Copy {
    move |input| {
        terminated(symbol(plain), not(satisfy(|c| is_word_character(c) && !is_digit(c)))).parse(input)
    }
}

pub fn spaces(input: &str) -> Lexed<'_, &str> {
    take_while(|c: char| c.is_whitespace() && !is_line_break(c)).parse(input)
}

#[inline]
pub fn after_spaces(input: &str) -> &str {
    match input.as_bytes() {
        [b'!'..=b'~', ..] => input,
        [b' ', b'!'..=b'~', ..] => &input[1..],
        _ => spaces(input).map_or(input, |(rest, _)| rest),
    }
}

pub fn digits(input: &str) -> Lexed<'_, &str> {
    take_while1(is_digit).parse(input)
}

pub fn signed_digits(input: &str) -> Lexed<'_, &str> {
    recognize((opt(symbol("-")), digits)).parse(input)
}

pub fn decimal(input: &str) -> Lexed<'_, (Option<&str>, &str)> {
    (opt(digits), preceded(symbol("."), digits)).parse(input)
}

pub fn word(input: &str) -> Lexed<'_, &str> {
    recognize((satisfy(|c| c.is_alphabetic() || fold(c) == '_'), take_while(is_word_character))).parse(input)
}

pub fn quoted(input: &str) -> Lexed<'_, &str> {
    delimited(symbol("\""), take_till(|c| fold(c) == '"' || is_line_break(c)), symbol("\"")).parse(input)
}

pub fn has_quotes(text: &str) -> bool {
    text.contains(|character| fold(character) == '"')
}

pub fn starts_with_dice(text: &str) -> bool {
    evident_dice(text).is_ok()
}

pub fn tag(input: &str) -> Lexed<'_, &str> {
    let inside = take_till(|c| matches!(fold(c), '[' | ']') || is_line_break(c));
    delimited(symbol("["), map(inside, str::trim), symbol("]")).parse(input)
}

/// `..`, which phones turn into an ellipsis.
pub fn through(input: &str) -> Lexed<'_, ()> {
    alt((symbol(".."), symbol("…"))).parse(input)
}

/// A lone `=`, as in `let`.
pub fn assignment(input: &str) -> Lexed<'_, ()> {
    terminated(symbol("="), not(symbol("="))).parse(input)
}

/// The signs that can belong to dice.
pub fn dice_sign(input: &str) -> Lexed<'_, Comparison> {
    alt((
        value(Comparison::AtMost, alt((symbol("<="), symbol("≤"), symbol("⩽")))),
        value(Comparison::AtLeast, alt((symbol(">="), symbol("≥"), symbol("⩾")))),
        value(Comparison::Unequal, symbol("<>")),
        value(Comparison::Less, symbol("<")),
        value(Comparison::Greater, symbol(">")),
        value(Comparison::Equal, assignment),
    ))
    .parse(input)
}

pub fn sign(input: &str) -> Lexed<'_, Comparison> {
    alt((
        dice_sign,
        value(Comparison::Equal, symbol("==")),
        value(Comparison::Unequal, alt((symbol("!="), symbol("≠")))),
    ))
    .parse(input)
}

/// The `d` of a die, when faces follow it.
pub fn die_mark(input: &str) -> Lexed<'_, ()> {
    let faces = satisfy(|c| is_digit(c) || matches!(fold(c), '%' | '{' | '(' | 'f'));
    terminated(symbol("d"), peek(faces)).parse(input)
}

/// Text that a reader would take for dice: `d4`, `2d6`, `d%`, `4dF`, but not `dfense`.
pub fn evident_dice(input: &str) -> Lexed<'_, ()> {
    let wordy = terminated(symbol("df"), satisfy(char::is_alphabetic));
    alt((preceded(digits, die_mark), preceded(not(wordy), die_mark))).parse(input)
}

/// The `N` of `Nd6`.
pub fn count_letter(input: &str) -> Lexed<'_, &str> {
    terminated(recognize(satisfy(char::is_alphabetic)), peek(die_mark)).parse(input)
}

/// Another bot's command, pasted along with the dice.
pub fn pasted_command(input: &str) -> Lexed<'_, ()> {
    let name = verify(word, |name: &str| matches!(folded(name).as_str(), "r" | "roll"));
    let gap = alt((verify(spaces, |gap: &str| !gap.is_empty()), eof));
    value((), (alt((symbol("/"), symbol("!"))), name, gap, opt(symbol("dice:")))).parse(input)
}
