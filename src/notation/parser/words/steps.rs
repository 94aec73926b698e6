//! The grammar of modifiers in words: `drop the lowest`, `reroll 1s`, `exploding`, `hits on 5+`.

use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::{map, not, opt, peek, value, verify};
use nom::sequence::{preceded, terminated};

use super::Certainty;
use super::faces::{Range, faces};
use super::lex::{item_end, mark, number, open_plus, phrase, plural};
use crate::notation::Phrase;
use crate::notation::parser::lex::Lexed;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rank {
    Highest,
    Lowest,
    Middle,
    BothEnds,
}

#[derive(Clone, Debug)]
pub enum WordStep {
    Select {
        keeps: bool,
        place: Rank,
        count: i64,
        has_verb: bool,
        has_place: bool,
    },
    Filter {
        keeps: bool,
        faces: Range,
    },
    Reroll {
        endless: bool,
        faces: Range,
    },
    Explode {
        mark: &'static str,
        faces: Option<Range>,
    },
    Count(Range),
    Subtract(Range),
    Double(Range),
    Floor(i64),
    /// The most hits that count.
    Limit(i64),
    /// The die and a d6 both explode, and the higher is kept.
    WildDie,
    /// The d20 is rolled as these dice instead.
    D20s(&'static str),
    /// With its sign.
    ExtraD4(char),
    DoubledDice,
    /// A d100 rolls its tens twice, and keeps this one.
    Tens(Rank),
    /// Each hit rolls a d6 again, and those that show these faces are left.
    Stage(Range),
}

pub fn step(input: &str) -> Lexed<'_, (WordStep, Certainty)> {
    let firm = |step| (step, Certainty::Firm);
    // `reroll 1s twice` is neither one reroll nor two rolls.
    let once = || not(phrase(Phrase::Twice));
    alt((
        map(terminated(reroll, once()), firm),
        map(rerolled_faces, firm),
        selection,
        terminated(explosion, once()),
        map(alt((filter, count, scoring)), firm),
        named_rule,
    ))
    .parse(input)
}

fn named_rule(input: &str) -> Lexed<'_, (WordStep, Certainty)> {
    let d20s =
        [("3d20kh1", Phrase::BestOfThree), ("2d20kh1", Phrase::Fortune), ("2d20kl1", Phrase::Misfortune)];
    let target = alt([Phrase::Toward, Phrase::Target, Phrase::Need].map(phrase));
    let threshold = |meaning| {
        let least = terminated(alt((plural, number)), opt(alt((open_plus, phrase(Phrase::OrMore)))));
        let before = preceded((phrase(meaning), opt(phrase(Phrase::On))), least);
        verify(alt((before, terminated(number, (open_plus, phrase(meaning))))), |least| {
            (2..=6).contains(least)
        })
    };
    alt((
        map(threshold(Phrase::Wounding), |least| (WordStep::Stage(Range::AtLeast(least)), Certainty::Firm)),
        map(threshold(Phrase::Save), |least| (WordStep::Stage(Range::AtMost(least - 1)), Certainty::Firm)),
        map(preceded(phrase(Phrase::Floor), number), |least| (WordStep::Floor(least), Certainty::Likely)),
        value((WordStep::Floor(10), Certainty::Firm), phrase(Phrase::Reliable)),
        map(preceded(phrase(Phrase::Limit), number), |most| (WordStep::Limit(most), Certainty::Firm)),
        value((WordStep::WildDie, Certainty::Firm), phrase(Phrase::WildDie)),
        map((opt(alt([Phrase::Adding, Phrase::And].map(phrase))), spell), |(with, sign)| {
            (WordStep::ExtraD4(sign), if with.is_some() { Certainty::Firm } else { Certainty::Doubtful })
        }),
        value((WordStep::DoubledDice, Certainty::Firm), phrase(Phrase::DoubledDice)),
        value((WordStep::Tens(Rank::Lowest), Certainty::Firm), phrase(Phrase::BonusDie)),
        value((WordStep::Tens(Rank::Highest), Certainty::Firm), phrase(Phrase::PenaltyDie)),
        alt(d20s.map(|(dice, meaning)| value((WordStep::D20s(dice), Certainty::Firm), phrase(meaning)))),
        // `wild magic` and `wild shape` are labels.
        value((WordStep::WildDie, Certainty::Firm), (phrase(Phrase::Wild), peek(target))),
        value((WordStep::WildDie, Certainty::Guessed), (phrase(Phrase::Wild), item_end)),
    ))
    .parse(input)
}

/// Whether a spell adds its die or takes it off.
pub fn spell(input: &str) -> Lexed<'_, char> {
    alt((value('+', phrase(Phrase::Blessing)), value('-', phrase(Phrase::Cursing)))).parse(input)
}

fn verb(input: &str) -> Lexed<'_, bool> {
    alt((value(true, phrase(Phrase::Keep)), value(false, phrase(Phrase::Drop)))).parse(input)
}

fn place(input: &str) -> Lexed<'_, (Rank, Certainty)> {
    let either = alt((
        value((Rank::Highest, Certainty::Firm), phrase(Phrase::Highest)),
        value((Rank::Lowest, Certainty::Firm), phrase(Phrase::Lowest)),
        value((Rank::Highest, Certainty::Likely), phrase(Phrase::High)),
        value((Rank::Lowest, Certainty::Likely), phrase(Phrase::Low)),
        value((Rank::Middle, Certainty::Likely), phrase(Phrase::Middle)),
    ));
    let (rest, (the, extreme, (place, certainty), ())) =
        (opt(phrase(Phrase::The)), opt(peek(phrase(Phrase::Extreme))), either, not(phrase(Phrase::Than)))
            .parse(input)?;
    // `take the higher ground`
    Ok((rest, (place, if the.is_some() && extreme.is_none() { Certainty::Likely } else { certainty })))
}

/// A number of dice, and not the start of a comparison or of repeats.
fn how_many(input: &str) -> Lexed<'_, i64> {
    let others = [Phrase::OrMore, Phrase::OrLess, Phrase::Repeated, Phrase::Hits, Phrase::Needed].map(phrase);
    let (rest, count) = terminated(number, not(alt((open_plus, alt(others))))).parse(input)?;
    if count < 0 { Err(nom::Err::Error(())) } else { Ok((rest, count)) }
}

fn selection(input: &str) -> Lexed<'_, (WordStep, Certainty)> {
    let (rest, verb) = opt(verb).parse(input)?;
    let (rest, before) = opt(preceded(opt(phrase(Phrase::The)), how_many)).parse(rest)?;
    let (rest, found) = opt(place).parse(rest)?;
    let (rest, after) =
        if before.is_none() && found.is_some() { opt(how_many).parse(rest)? } else { (rest, None) };
    let (rest, other) = opt(preceded(phrase(Phrase::And), place)).parse(rest)?;
    let (rest, _) = opt(phrase(Phrase::Result)).parse(rest)?;
    let (keeps, count) = (verb.unwrap_or(true), before.or(after));
    let (place, certainty) = match (verb, found, count, other) {
        (Some(false), Some((first, _)), _, Some((second, _))) if first != second => {
            (Rank::BothEnds, Certainty::Firm)
        }
        (.., Some(_)) => return Err(nom::Err::Error(())),
        (Some(false), Some((Rank::Middle, _)), ..) => return Err(nom::Err::Error(())),
        (Some(_), Some((place, _)), Some(_), _) => (place, Certainty::Firm),
        (Some(_), Some(found), None, _) | (None, Some(found), Some(_), _) => found,
        (None, Some((place, Certainty::Firm)), None, _) => (place, Certainty::Alone),
        (Some(_), None, Some(_), _) => (if keeps { Rank::Highest } else { Rank::Lowest }, Certainty::Alone),
        _ => return Err(nom::Err::Error(())),
    };
    let (has_verb, has_place) = (verb.is_some(), found.is_some());
    Ok((rest, (WordStep::Select { keeps, place, count: count.unwrap_or(1), has_verb, has_place }, certainty)))
}

/// The words that may stand before faces, as in `all the 1s` and `any roll of 1`.
fn before_faces(input: &str) -> Lexed<'_, ()> {
    let any = opt(alt([Phrase::All, Phrase::Any].map(phrase)));
    let rolls = opt((phrase(Phrase::Result), opt(phrase(Phrase::Of))));
    value((), (opt(phrase(Phrase::On)), any, opt(phrase(Phrase::The)), opt(phrase(Phrase::Natural)), rolls))
        .parse(input)
}

fn filter(input: &str) -> Lexed<'_, WordStep> {
    let (rest, (keeps, (), _, faces)) = (verb, before_faces, peek(plural), faces).parse(input)?;
    Ok((rest, WordStep::Filter { keeps, faces }))
}

fn reroll(input: &str) -> Lexed<'_, WordStep> {
    let how = || opt(alt((value(false, phrase(Phrase::Once)), value(true, phrase(Phrase::Forever)))));
    let opening = (opt(phrase(Phrase::Always)), phrase(Phrase::Reroll), how(), before_faces);
    // `reroll 2 dice` and `reroll one lowest` choose dice, not faces.
    let chooses = alt([Phrase::Dice, Phrase::Lowest, Phrase::Highest, Phrase::Misses].map(phrase));
    let (rest, ((always, (), first, ()), faces, last)) =
        (opening, terminated(faces, not(chooses)), how()).parse(input)?;
    Ok((rest, WordStep::Reroll { endless: first.or(last).unwrap_or(always.is_some()), faces }))
}

/// `1s reroll`
fn rerolled_faces(input: &str) -> Lexed<'_, WordStep> {
    let (rest, (_, faces, (), ())) =
        (peek(plural), faces, phrase(Phrase::Reroll), not(faces)).parse(input)?;
    Ok((rest, WordStep::Reroll { endless: false, faces }))
}

fn explosion(input: &str) -> Lexed<'_, (WordStep, Certainty)> {
    let kind = || {
        let marks = [("!", Phrase::Explode), ("!!", Phrase::Compound), ("!p", Phrase::Penetrate)];
        alt(marks.map(|(mark, meaning)| value(mark, phrase(meaning))))
    };
    // After `exploding`, a comparison in words is about the total.
    let compares =
        alt([Phrase::AtLeast, Phrase::AtMost, Phrase::Above, Phrase::Beats, Phrase::Below].map(phrase));
    let named = preceded(
        (not(compares), before_faces),
        terminated(faces, not(alt([Phrase::Hits, Phrase::Needed].map(phrase)))),
    );
    let again = terminated(number, (opt(mark("-")), phrase(Phrase::Again)));
    let (rest, (mark, faces)) = alt((
        (preceded(opt(phrase(Phrase::All)), kind()), opt(named)),
        map((peek(plural), faces, kind()), |(_, faces, mark)| (mark, Some(faces))),
        map(again, |least| ("!", Some(Range::AtLeast(least)))),
    ))
    .parse(input)?;
    let (rest, once) = opt(phrase(Phrase::Once)).parse(rest)?;
    let is_sure = faces.is_some()
        || once.is_some()
        || (phrase(Phrase::Acing), phrase(Phrase::Damage)).parse(input).is_ok();
    let certainty = if is_sure { Certainty::Firm } else { Certainty::Alone };
    Ok((
        rest,
        (
            WordStep::Explode { mark: if once.is_some() && mark == "!" { "!o" } else { mark }, faces },
            certainty,
        ),
    ))
}

fn count(input: &str) -> Lexed<'_, WordStep> {
    let hits = || alt((phrase(Phrase::Hitting), phrase(Phrase::Hits)));
    let on =
        alt((phrase(Phrase::On), mark(":"), value((), peek((number, open_plus))), value((), peek(plural))));
    let counting = (phrase(Phrase::Count), opt(phrase(Phrase::Dice)), before_faces);
    let are_hits =
        (alt((phrase(Phrase::Are), value((), peek(phrase(Phrase::Hits))))), opt(phrase(Phrase::Article)));
    alt((
        // `hits on 5` is a threshold, as players use it.
        map(preceded((hits(), on), alt((map(lone_number, Range::AtLeast), faces))), WordStep::Count),
        map(
            preceded(counting, terminated(faces, opt((phrase(Phrase::As), phrase(Phrase::Hits))))),
            WordStep::Count,
        ),
        map(preceded(peek(plural), terminated(faces, (are_hits, phrase(Phrase::Hits)))), WordStep::Count),
        map(
            terminated(faces, (phrase(Phrase::Are), opt(phrase(Phrase::Article)), phrase(Phrase::Hits))),
            WordStep::Count,
        ),
    ))
    .parse(input)
}

/// A number that is all of the faces named.
fn lone_number(input: &str) -> Lexed<'_, i64> {
    let (rest, only) = verify(alt((number, plural)), |only| *only > 1).parse(input)?;
    if faces(input).is_ok_and(|(end, _)| end.len() < rest.len()) {
        Err(nom::Err::Error(()))
    } else {
        Ok((rest, only))
    }
}

fn scoring(input: &str) -> Lexed<'_, WordStep> {
    let face = || map(plural, |face| Range::OneOf(vec![face]));
    alt((
        map(terminated(face(), phrase(Phrase::Subtract)), WordStep::Subtract),
        map(preceded(phrase(Phrase::Minus), face()), WordStep::Subtract),
        map(terminated(face(), phrase(Phrase::Double)), WordStep::Double),
    ))
    .parse(input)
}
