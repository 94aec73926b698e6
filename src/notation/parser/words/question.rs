//! The grammar of a question: `at least one 6`, `doubles`, `a nat 20`, `15+`, and two of those joined.

use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::{map, not, opt, peek, value};
use nom::multi::many_m_n;
use nom::sequence::{preceded, terminated};

use super::faces::{
    Range, amount, comma_for_and, counted_faces, faces, limit, numbers, signed_amount, signed_limit, span,
};
use super::lex::{mark, number, open_plus, phrase, plural};
use crate::notation::Phrase;
use crate::notation::parser::lex::{self, Lexed};

const MOST_CLAUSES: usize = 6;

#[derive(Clone, Debug)]
pub enum HowMany {
    Stated(Range),
    /// `two 6s`, which is read as at least two.
    Plain(i64),
    All,
}

#[derive(Clone, Debug)]
pub enum Ask {
    Total(Range),
    /// `DC 15`, `needing 15`
    Target(i64),
    /// `a 7`, which may be a total or a face.
    Bare(Vec<i64>),
    Hits {
        how_many: HowMany,
        on: Option<Range>,
    },
    Faces {
        how_many: HowMany,
        faces: Range,
    },
    Natural(Range),
    Alike(i64),
    AllAlike,
    AllDifferent,
    TwoPair,
    FullHouse,
    /// With no length, of all the dice.
    Straight(Option<i64>),
}

impl Ask {
    /// Whether it compares the total with a number so low that it could count things instead.
    pub fn is_small_total(&self) -> bool {
        matches!(self, Self::Target(1..=6) | Self::Total(Range::AtLeast(1..=6) | Range::AtMost(1..=6)))
    }

    pub fn is_about_faces(&self) -> bool {
        !matches!(self, Self::Total(_) | Self::Target(_) | Self::Hits { .. })
    }

    pub fn names_face_above(&self, sides: Option<i64>) -> bool {
        let Self::Faces { faces: Range::OneOf(listed), .. } = self else { return false };
        sides.is_some_and(|sides| listed.iter().any(|face| *face > sides))
    }
}

#[derive(Clone, Debug)]
pub struct Clause {
    pub is_denied: bool,
    pub ask: Ask,
}

#[derive(Clone, Debug)]
pub struct WordQuestion {
    pub first: Clause,
    /// Each with the notation's word that joins it on.
    pub more: Vec<(&'static str, Clause)>,
}

impl WordQuestion {
    pub fn asks(&self) -> impl Iterator<Item = &Ask> {
        std::iter::once(&self.first)
            .chain(self.more.iter().map(|(_, clause)| clause))
            .map(|clause| &clause.ask)
    }

    /// `a 6, a 6 and a 1` takes two 6s.
    fn count_repeated_faces(&mut self) {
        if self.more.is_empty() || self.more.iter().any(|(joint, _)| *joint != "and") {
            return;
        }
        let mut seen = Vec::new();
        for clause in std::iter::once(&mut self.first).chain(self.more.iter_mut().map(|(_, clause)| clause)) {
            let Clause { is_denied: false, ask: Ask::Bare(listed) } = clause else { continue };
            let [face] = listed[..] else { continue };
            seen.push(face);
            let times = seen.iter().filter(|other| **other == face).count() as i64;
            if times > 1 {
                let how_many = HowMany::Stated(Range::AtLeast(times));
                clause.ask = Ask::Faces { how_many, faces: Range::OneOf(vec![face]) };
            }
        }
    }
}

pub fn question(input: &str) -> Lexed<'_, WordQuestion> {
    let joint =
        alt((value("or", phrase(Phrase::Or)), value("and", alt((phrase(Phrase::And), phrase(Phrase::But))))));
    let joint = alt((preceded(opt(mark(",")), joint), value("and", comma_for_and)));
    let more = many_m_n(0, MOST_CLAUSES - 1, (joint, clause));
    let (rest, (first, mut more)) = (clause, more).parse(input)?;
    // `no doubles or triples` denies both.
    if first.is_denied && phrase(Phrase::No)(input).is_ok() {
        for (joint, clause) in
            more.iter_mut().take_while(|(joint, clause)| *joint == "or" && !clause.is_denied)
        {
            (*joint, clause.is_denied) = ("and", true);
        }
    }
    let mut question = WordQuestion { first, more };
    question.count_repeated_faces();
    Ok((rest, question))
}

fn clause(input: &str) -> Lexed<'_, Clause> {
    let denial = alt((terminated(phrase(Phrase::Not), opt(phrase(Phrase::Link))), phrase(Phrase::No)));
    let failed = alt((target, preceded(peek(phrase(Phrase::To)), total)));
    alt((
        map(ask, |ask| Clause { is_denied: false, ask }),
        map(preceded(phrase(Phrase::Failing), failed), |ask| Clause { is_denied: true, ask }),
        map(preceded(denial, ask), |ask| Clause { is_denied: true, ask }),
    ))
    .parse(input)
}

fn ask(input: &str) -> Lexed<'_, Ask> {
    alt((
        target,
        pattern,
        natural,
        hits,
        counted,
        total,
        map(preceded(opt(phrase(Phrase::Getting)), numbers), Ask::Bare),
    ))
    .parse(input)
}

fn article(input: &str) -> Lexed<'_, Option<()>> {
    opt(phrase(Phrase::Article)).parse(input)
}

/// Whoever beats a DC need only meet it.
fn target(input: &str) -> Lexed<'_, Ask> {
    let leading = [Phrase::Toward, Phrase::Beats, Phrase::AtLeast, Phrase::Need, Phrase::Above];
    let lead = || {
        opt((
            opt(phrase(Phrase::To)),
            alt(leading.map(phrase)),
            opt(alt([Phrase::Article, Phrase::The].map(phrase))),
        ))
    };
    let joint = || opt(alt((phrase(Phrase::Of), mark(":"), mark("="))));
    let open = || opt(alt((open_plus, phrase(Phrase::OrMore))));
    let named = preceded((lead(), article, phrase(Phrase::Target), joint()), number);
    let named = alt((
        named,
        preceded(
            (
                phrase(Phrase::Toward),
                article,
                alt([Phrase::Difficulty, Phrase::Defence].map(phrase)),
                joint(),
            ),
            number,
        ),
    ));
    let number_first = preceded(lead(), terminated(amount, phrase(Phrase::Target)));
    map(terminated(alt((named, number_first)), open()), Ask::Target).parse(input)
}

fn pattern(input: &str) -> Lexed<'_, Ask> {
    let of_a_face = |meaning, dice| {
        let face = preceded((phrase(meaning), opt(phrase(Phrase::Of))), alt((plural, number)));
        map(face, move |face| Ask::Faces {
            how_many: HowMany::Stated(Range::AtLeast(dice)),
            faces: Range::OneOf(vec![face]),
        })
    };
    let two_of =
        |face| Ask::Faces { how_many: HowMany::Stated(Range::AtLeast(2)), faces: Range::OneOf(vec![face]) };
    let length = terminated(number, opt(alt((open_plus, phrase(Phrase::OrMore)))));
    let named = alt((
        of_a_face(Phrase::Pair, 2),
        of_a_face(Phrase::Triple, 3),
        value(Ask::TwoPair, phrase(Phrase::TwoPair)),
        value(Ask::FullHouse, phrase(Phrase::FullHouse)),
        value(Ask::Alike(2), phrase(Phrase::Pair)),
        value(Ask::Alike(3), phrase(Phrase::Triple)),
        map(terminated(length, (opt(phrase(Phrase::Dice)), phrase(Phrase::Alike))), Ask::Alike),
        value(Ask::AllAlike, phrase(Phrase::AllAlike)),
        value(Ask::AllDifferent, phrase(Phrase::AllDifferent)),
        value(Ask::Straight(Some(4)), phrase(Phrase::SmallStraight)),
        value(Ask::Straight(Some(5)), phrase(Phrase::LargeStraight)),
        map(preceded(phrase(Phrase::Straight), opt(preceded(phrase(Phrase::Of), number))), Ask::Straight),
        value(two_of(1), phrase(Phrase::SnakeEyes)),
        value(two_of(6), phrase(Phrase::Boxcars)),
    ));
    let some = opt(alt((
        phrase(Phrase::Article),
        phrase(Phrase::Any),
        value((), (one, peek(phrase(Phrase::Pair)))),
    )));
    preceded((opt(phrase(Phrase::AtLeast)), some), terminated(named, opt(phrase(Phrase::OrMore))))
        .parse(input)
}

fn one(input: &str) -> Lexed<'_, i64> {
    nom::combinator::verify(number, |number| *number == 1).parse(input)
}

fn natural(input: &str) -> Lexed<'_, Ask> {
    let faces = alt((
        preceded(phrase(Phrase::Natural), alt((span, counted_faces))),
        preceded((phrase(Phrase::Critting), phrase(Phrase::On)), alt((span, counted_faces))),
        value(Range::OneOf(vec![1]), phrase(Phrase::Fumbling)),
        value(Range::OneOf(vec![20]), phrase(Phrase::Critting)),
    ));
    map(preceded(article, faces), Ask::Natural).parse(input)
}

fn how_many(input: &str) -> Lexed<'_, HowMany> {
    let none = HowMany::Stated(Range::OneOf(vec![0]));
    alt((
        map(alt((limit, signed_limit)), HowMany::Stated),
        map(preceded(phrase(Phrase::Need), number), |least| HowMany::Stated(Range::AtLeast(least))),
        value(none, terminated(phrase(Phrase::No), article)),
        value(HowMany::All, phrase(Phrase::All)),
        value(
            HowMany::Stated(Range::AtLeast(1)),
            alt((
                phrase(Phrase::Any),
                value((), (phrase(Phrase::AtLeast), phrase(Phrase::Article), peek(phrase(Phrase::Hits)))),
            )),
        ),
        map(number, HowMany::Plain),
    ))
    .parse(input)
}

fn hits(input: &str) -> Lexed<'_, Ask> {
    let some = value(HowMany::Plain(1), phrase(Phrase::Article));
    let (rest, how_many) = terminated(alt((how_many, some)), phrase(Phrase::Hits)).parse(input)?;
    let (rest, way) =
        opt(alt((value(true, phrase(Phrase::OrMore)), value(false, phrase(Phrase::OrLess))))).parse(rest)?;
    let how_many = match (how_many, way) {
        (HowMany::Plain(most), Some(false)) => HowMany::Stated(Range::AtMost(most)),
        (HowMany::Plain(least), _) => HowMany::Stated(Range::AtLeast(least)),
        (stated, _) => stated,
    };
    // In `3 hits on 8 dice`, the 8 is no face.
    let faces = terminated(faces, not(alt([Phrase::Dice, Phrase::Sided, Phrase::Rolls].map(phrase))));
    let threshold = map(faces, |faces| match faces {
        Range::OneOf(only) if only.len() == 1 => Range::AtLeast(only[0]),
        faces => faces,
    });
    let spaced_dice = (number, lex::spaces, lex::evident_dice);
    let on = opt(preceded((alt((phrase(Phrase::On), phrase(Phrase::Need))), not(spaced_dice)), threshold));
    map((opt(phrase(Phrase::Needed)), on), |(_, on)| Ask::Hits { how_many: how_many.clone(), on }).parse(rest)
}

fn counted(input: &str) -> Lexed<'_, Ask> {
    if let Ok((rest, (most, face, ()))) = (number, plural, phrase(Phrase::OrFewer)).parse(input) {
        let how_many = HowMany::Stated(Range::AtMost(most));
        return Ok((rest, Ask::Faces { how_many, faces: Range::OneOf(vec![face]) }));
    }
    // The `-10` of `under 60-10` is no face.
    let showing = (not(lex::symbol("-")), opt(phrase(Phrase::Showing)), opt(phrase(Phrase::Natural)));
    let critical = value(Range::OneOf(vec![20]), phrase(Phrase::Critting));
    // In `target 8 10s explode`, the 10s have a verb of their own.
    let others =
        alt([Phrase::Dice, Phrase::Hits, Phrase::Explode, Phrase::Subtract, Phrase::Double, Phrase::Again]
            .map(phrase));
    let faces = terminated(alt((counted_faces, critical)), not(others));
    let some = value(HowMany::Stated(Range::AtLeast(1)), peek(plural));
    let how_many = alt((map(span, HowMany::Stated), how_many, some));
    let (rest, (how_many, faces)) = (how_many, preceded(showing, faces)).parse(input)?;
    Ok((rest, Ask::Faces { how_many, faces }))
}

fn total(input: &str) -> Lexed<'_, Ask> {
    let lead =
        (opt(alt([Phrase::Dealing, Phrase::Getting].map(phrase))), opt((article, phrase(Phrase::Total))));
    let parity = alt((value(Range::Even, phrase(Phrase::Even)), value(Range::Odd, phrase(Phrase::Odd))));
    let ranged = || map(alt((limit, signed_limit, span)), Ask::Total);
    let ask = alt((
        preceded(phrase(Phrase::Need), alt((ranged(), map(amount, Ask::Target)))),
        // In `to hit +5`, the number is a bonus.
        map(preceded((not(phrase(Phrase::To)), phrase(Phrase::Need)), signed_amount), Ask::Target),
        preceded(opt(phrase(Phrase::To)), ranged()),
        map(preceded(article, parity), Ask::Total),
        map(terminated(amount, phrase(Phrase::Needed)), Ask::Target),
        map(preceded(phrase(Phrase::Toward), amount), Ask::Target),
    ));
    let named =
        map(preceded((article, phrase(Phrase::Total)), numbers), |listed| Ask::Total(Range::OneOf(listed)));
    let tail =
        opt(alt((phrase(Phrase::Needed), value((), (phrase(Phrase::Total), peek(phrase(Phrase::Using)))))));
    terminated(alt((preceded(lead, ask), named)), tail).parse(input)
}
