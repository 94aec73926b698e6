//! Dice in words, or with another language's letter: `a d6`, `five d10s`, `8 dice`, `3W6`, `a coin`.

use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::{map, map_opt, not, opt, recognize, value, verify};
use nom::multi::many_m_n;
use nom::sequence::{delimited, preceded, terminated};

use super::asking::USUAL_HIT;
use super::faces::{Range, limit, span};
use super::lex::{self as words, mark, mentions, number, phrase, spelt_number};
use super::question::question;
use super::steps::step;
use crate::notation::note::explain;
use crate::notation::parser::label::{MOST_WORDS, word_starts};
use crate::notation::parser::lex::{self, Lexed};
use crate::notation::parser::spelling::spelling;
use crate::notation::parser::{Parsed, Parser};
use crate::notation::{Alternative, Dialect, Edit, Error, Function, Note, Phrase, Rewrite, Span};
use crate::wording::message;

/// The sizes of ordinary dice.
pub const USUAL_SIDES: [i64; 7] = [4, 6, 8, 10, 12, 20, 100];

#[derive(Clone)]
pub enum Spoken {
    Notation(String),
    /// `8 dice`, which does not say of what kind.
    Pool(i64),
    /// `6k3`
    KeptOrSided(i64, i64),
}

fn digits(input: &str) -> Lexed<'_, i64> {
    map_opt(lex::digits, |digits| lex::folded(digits).parse().ok()).parse(input)
}

fn lot(input: &str) -> Lexed<'_, i64> {
    let lots = [(2, Phrase::Couple), (6, Phrase::HalfDozen), (12, Phrase::Dozen)];
    alt(lots.map(|(count, words)| value(count, phrase(words)))).parse(input)
}

/// `two`, `a`, `a couple of`, `two dozen`
fn how_many(input: &str) -> Lexed<'_, i64> {
    let plain = || alt((number, value(1, phrase(Phrase::Article))));
    // `1 1/2 dozen` is not one half dozen.
    let count = delimited(not(lot), plain(), not((lex::spaces, lex::digits)));
    let in_lots = map_opt((opt(count), many_m_n(1, 2, lot)), |(count, lots)| {
        lots.into_iter().try_fold(count.unwrap_or(1), i64::checked_mul)
    });
    alt((in_lots, plain())).parse(input)
}

/// Words for a kind of die, as the notation for it: `six-sided dice` gives `d6`.
fn die(input: &str) -> Lexed<'_, String> {
    let sided = terminated(number, (opt(mark("-")), phrase(Phrase::Sided), opt(phrase(Phrase::Dice))));
    // Dictation writes `d twenty`.
    let spelt = preceded(
        (lex::spaces, lex::keyword("d"), opt(lex::symbol("-"))),
        verify(alt((spelt_number, words::plural)), |sides| *sides > 1),
    );
    let lettered = alt((preceded((lex::spaces, lex::symbol("d"), lex::spaces), digits), spelt));
    // An `s` that touches `d6` in notation sorts the dice, which changes no result.
    let plural = opt(terminated(alt((lex::symbol("'s"), lex::symbol("s"))), not(lex::word)));
    alt((
        map(alt((sided, terminated(lettered, (plural, opt(phrase(Phrase::Dice)))))), |sides| {
            format!("d{sides}")
        }),
        value("dF".to_owned(), phrase(Phrase::FateDice)),
        value("d100".to_owned(), phrase(Phrase::Percentile)),
    ))
    .parse(input)
}

pub fn lettered(input: &str) -> Lexed<'_, Spoken> {
    let (rest, (count, (), sides)) =
        (opt(digits), phrase(Phrase::DieLetter), recognize(lex::digits)).parse(input)?;
    Ok((
        rest,
        Spoken::Notation(format!("{}d{sides}", count.map(|count| count.to_string()).unwrap_or_default())),
    ))
}

/// Polish and Czech dice, or a roll-and-keep.
fn with_k(input: &str) -> Lexed<'_, Spoken> {
    let (rest, (count, (), second)) = (opt(digits), lex::symbol("k"), digits).parse(input)?;
    Ok(match count.unwrap_or(1) {
        count if second > count => (rest, Spoken::Notation(format!("{count}d{second}"))),
        count => (rest, Spoken::KeptOrSided(count, second)),
    })
}

/// `a number between 1 and 30`
fn any_number(input: &str) -> Lexed<'_, Spoken> {
    let opening = (opt(phrase(Phrase::Article)), phrase(Phrase::AnyNumber), opt(phrase(Phrase::Of)));
    match preceded(opening, alt((limit, span))).parse(input)? {
        (rest, Range::Between(1, sides)) => Ok((rest, Spoken::Notation(format!("1d{sides}")))),
        (rest, Range::Between(least, most)) => Ok((rest, Spoken::Notation(format!("1d{{{least}..{most}}}")))),
        _ => Err(nom::Err::Error(())),
    }
}

fn chance(input: &str) -> Lexed<'_, Spoken> {
    let of = alt((value((), (opt(mark("-")), mark("in"), opt(mark("-")))), phrase(Phrase::OutOf)));
    let one_in = nom::combinator::verify((number, of, number), |(wins, (), sides)| {
        USUAL_SIDES.contains(sides) && wins < sides
    });
    let percent = map(terminated(number, phrase(Phrase::Percent)), |wins| (wins, (), 100));
    let (rest, (wins, (), sides)) =
        terminated(alt((one_in, percent)), opt(phrase(Phrase::Chance))).parse(input)?;
    // `3 in 6..8` and `7 % 2` are notation.
    not(preceded(
        lex::spaces,
        alt((
            lex::through,
            value(
                (),
                nom::character::complete::satisfy(|c| {
                    !c.is_alphabetic() && !lex::ends_item(c) && !"#?".contains(c)
                }),
            ),
        )),
    ))
    .parse(rest)?;
    Ok((rest, Spoken::Notation(format!("1d{sides} <= {wins}"))))
}

pub fn spoken(input: &str) -> Lexed<'_, Spoken> {
    let of = alt((
        value(
            (),
            (
                // `2 attacks d20` are not added up.
                alt((terminated(phrase(Phrase::Rolls), phrase(Phrase::Of)), phrase(Phrase::Dice))),
                opt(phrase(Phrase::Of)),
                opt(phrase(Phrase::Article)),
            ),
        ),
        value((), opt(mark("x"))),
    ));
    let coin = Spoken::Notation(r#"d{"heads", "tails"}"#.to_owned());
    alt((
        preceded(lex::spaces, alt((lettered, with_k))),
        any_number,
        map((how_many, of, die), |(count, (), die)| Spoken::Notation(format!("{count}{die}"))),
        map(terminated(how_many, phrase(Phrase::Dice)), Spoken::Pool),
        map(die, |die| Spoken::Notation(if die == "dF" { "4dF".to_owned() } else { die })),
        value(coin, preceded(opt(phrase(Phrase::Article)), phrase(Phrase::Coin))),
    ))
    .parse(input)
}

impl<'a> Parser<'a> {
    pub(super) fn starts_spoken_dice(&self, text: &'a str) -> bool {
        let is_name = lex::word(lex::after_spaces(text)).is_ok_and(|(_, word)| self.is_global_or_bound(word));
        !is_name && spoken(text).is_ok()
    }

    pub(super) fn is_global_or_bound(&self, word: &str) -> bool {
        self.is_bound(word) || self.callee(&lex::folded(word)).is_some()
    }

    /// Rewrites a term that would otherwise be an unknown name, or a number with words after it.
    pub(in super::super) fn spoken_term(&self) -> Parsed<()> {
        let after_digits = self.rest.trim_start_matches(lex::is_digit);
        let is_counted = after_digits.len() < self.rest.len();
        let next = lex::after_spaces(after_digits);
        let may_be_words = next.starts_with(|next: char| next.is_alphanumeric() || "%-".contains(next))
            || (next.starts_with('/') && lot(self.rest).is_ok());
        // The 3 of `1/3 dozen` counts no dozens.
        let ends_fraction = self.text[..self.position()].trim_end().ends_with('/') && lot(next).is_ok();
        let is_opening = self.position() == self.opening;
        // A spaced `2 d6` is notation only at the start of an item.
        let is_notation =
            lex::die_mark(after_digits).is_ok() || (is_opening && lex::evident_dice(next).is_ok());
        // In `1d20+3 d4`, the 3 may be a bonus.
        let is_bonus = (self.text[..self.position()].ends_with(['+', '-'])
            && lex::evident_dice(next).is_ok())
            || (!is_opening && is_counted && next.len() < after_digits.len() && lettered(next).is_ok());
        let ends_value = |keyword| lex::keyword(keyword)(next).is_ok();
        if !may_be_words
            || (is_counted && ["then", "else", "until", "do"].into_iter().any(ends_value))
            || is_bonus
            || ends_fraction
            || is_notation
            || lex::word(self.rest).is_ok_and(|(_, word)| self.is_global_or_bound(word))
        {
            return Ok(());
        }
        if !is_counted && !self.is_unknown_word(self.rest) {
            return Ok(());
        }
        let up_to = |rest: &str| Span::new(self.position(), self.span_of(rest).start);
        // `14 % adv` is a remainder.
        let opening_chance = |input| {
            chance(input)
                .ok()
                .filter(|(rest, _)| is_opening && !self.starts_value(rest))
                .ok_or(nom::Err::Error(()))
        };
        match alt((spoken, opening_chance)).parse(self.rest) {
            Ok((rest, Spoken::Notation(notation))) if notation != up_to(rest).of(self.text) => {
                self.respell(up_to(rest), notation)
            }
            Ok((rest, Spoken::Pool(dice))) => self.rewrite(self.pool_of(dice, up_to(rest), rest)),
            Ok((rest, Spoken::KeptOrSided(rolled, second))) => {
                let span = up_to(rest);
                let (kept, sided) = (format!("{rolled}d10!!kh{second}"), format!("{rolled}d{second}"));
                Err(Error::new(message!("syntax-two-readings", written = span.of(self.text)))
                    .at(span)
                    .with_hint(message!("syntax-keep-or-sided", kept = &kept, sided = &sided, sides = second))
                    .with_fixes([self.offer(span, kept), self.offer(span, sided)]))
            }
            _ => match spelt_number(self.rest) {
                Ok((rest, number)) => self.respell(up_to(rest), number.to_string()),
                Err(_) => self.named_term(),
            },
        }
    }

    /// After a `+`: `wild die`, or a bonus with its name first, as in `Cool (2)` and `dex 3`.
    fn named_term(&self) -> Parsed<()> {
        self.dropped_end()?;
        let Some(before) = self.text[..self.position()].trim_end().strip_suffix('+') else { return Ok(()) };
        if phrase(Phrase::WildDie)(self.rest).is_ok() {
            return self.respell(Span::new(before.len(), self.position()), " ");
        }
        let Ok((after, name)) = lex::word(self.rest) else { return Ok(()) };
        if phrase(Phrase::Blessing)(name).is_ok() && self.text[self.opening..self.position()].contains("20") {
            return self.respell(self.span_of(name), format!("1d4[{name}]"));
        }
        self.named_dice(self.rest)?;
        let bracketed = delimited(mark("("), preceded(opt(mark("+")), number), mark(")"));
        match alt((bracketed, number)).parse(after) {
            Ok((rest, bonus))
                if after.starts_with(' ')
                    && bonus >= 0
                    && self.is_new_word(name)
                    && Function::named(&lex::folded(name)).is_none_or(Function::is_also_prose) =>
            {
                self.respell(Span::new(self.position(), self.span_of(rest).start), format!("{bonus}[{name}]"))
            }
            _ => Ok(()),
        }
    }

    /// The `-L` of `4d6-L`, as rule books write it.
    fn dropped_end(&self) -> Parsed<()> {
        let Some(before) = self.text.get(self.opening..self.position()) else { return Ok(()) };
        let dice = (lex::digits, lex::symbol("d"), lex::digits);
        let end = alt((value("dl1", lex::keyword("l")), value("dh1", lex::keyword("h")))).parse(self.rest);
        match (preceded(dice, recognize((mark("-"), lex::spaces))).parse(before), end) {
            (Ok(("", sign)), Ok((rest, letters))) => {
                self.respell(Span::new(self.span_of(sign).start, self.span_of(rest).start), letters)
            }
            _ => Ok(()),
        }
    }

    /// The `hex 1d6` after a `+` or a `plus`.
    pub(super) fn named_dice(&self, text: &'a str) -> Parsed<()> {
        let names = many_m_n(
            1,
            3,
            verify((lex::spaces, lex::word), |(_, word): &(&str, &str)| !self.starts_dice(word)),
        );
        let Ok((dice, (name, _))) = (recognize(names), lex::spaces).parse(text) else { return Ok(()) };
        let end = dice.find(|c: char| c.is_whitespace() || lex::ends_item(c) || "+-,".contains(c));
        let (dice, name) = (&dice[..end.unwrap_or(dice.len())], name.trim());
        if !self.starts_dice(dice) || !self.is_unknown_word(name) || !self.is_new_word(name) {
            return Ok(());
        }
        self.respell(self.span_of(name).to(self.span_of(dice)), format!("{dice}[{name}]"))
    }

    /// Whether the word that starts the text is none of the notation's own.
    pub(in super::super) fn is_unknown_word(&self, text: &'a str) -> bool {
        // `dFkh1` and `dFr` are dice with a modifier, and `dfense` is a word.
        let is_fate_die = |word| {
            lex::symbol("df")(word).is_ok_and(|(letters, ())| {
                spelling(self.dialect, letters).is_ok_and(|(rest, _)| !rest.starts_with(char::is_alphabetic))
            })
        };
        lex::word(text).is_ok_and(|(_, word)| !is_fate_die(word)) && !self.starts_value(text)
    }

    /// `8 dice`: the default game, or else d6s, which count hits when opposed to another such pool.
    fn pool_of(&self, dice: i64, span: Span, rest: &'a str) -> Rewrite {
        let against = alt((phrase(Phrase::Against), preceded(lex::spaces, lex::keyword("vs"))));
        let other =
            terminated(number, alt((phrase(Phrase::Dice), not(preceded(lex::spaces, lex::evident_dice)))));
        let opposed = preceded(against, other).parse(rest).ok().filter(|_| span.start == self.opening);
        let game = self.vocabulary.default_game();
        let hits = |dice: i64| match (game, self.dialect) {
            (Some(game), _) => format!("{game}({dice})"),
            (None, Some(Dialect::Roll20)) => format!("count({dice}d6, {})", USUAL_HIT.test()),
            (None, _) => format!("{dice}d6cs{}", USUAL_HIT.test()),
        };
        match opposed {
            Some((rest, other)) => {
                let whole = Span::new(span.start, self.span_of(rest).start);
                let totals = Alternative::new(
                    message!("purpose-add-them-up"),
                    whole,
                    format!("{dice}d6 vs {other}d6"),
                );
                let note = Note::reading(whole, explain!("note-counts-fives-on-d6s"), [totals]);
                Rewrite::of([Edit::new(whole, format!("{} vs {}", hits(dice), hits(other)))])
                    .noting(game.is_none().then_some(note))
            }
            None if game.is_some() => Rewrite::of([Edit::new(span, hits(dice))]),
            None if matches!((phrase(Phrase::Difficulty), number).parse(rest), Ok((_, ((), 6..=10))))
                && dice > 2 =>
            {
                let note = Note::reading(span, explain!("note-rolls-d10s"), []);
                Rewrite::of([Edit::new(span, format!("{dice}d10"))]).noting([note])
            }
            None if mentions(lex::item_text(rest), Phrase::Again) && rest.contains(char::is_numeric) => {
                Rewrite::of([Edit::new(span, format!("{dice}d10"))])
            }
            None => {
                let asks_hits = |rest| question(rest).is_ok() && mentions(rest, Phrase::Hits);
                let is_alone = !self.is_asking
                    && !word_starts(lex::item_text(rest)).take(MOST_WORDS).any(asks_hits)
                    && step(rest).is_err()
                    && question(rest).is_err()
                    && phrase(Phrase::Link)(rest).is_err();
                let others = vec![Alternative::new(message!("purpose-count-fives"), span, hits(dice))];
                let note = Note::reading(span, explain!("note-adds-d6s"), others);
                Rewrite::of([Edit::new(span, format!("{dice}d6"))])
                    .noting((is_alone && dice > 2).then_some(note))
            }
        }
    }
}
