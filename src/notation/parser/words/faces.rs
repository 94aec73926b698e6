//! Which faces, and how much: `1s and 2s`, `9 or more`, `at least 15`.

use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::{map, not, opt, peek, value, verify};
use nom::multi::many_m_n;
use nom::sequence::{preceded, terminated};

use super::lex::{mark, number, open_plus, phrase, plural};
use crate::notation::Phrase;
use crate::notation::parser::lex::{self, Lexed};

/// More than any die has faces that someone would list.
const MOST_LISTED: usize = 20;

/// A condition on a number: a face, a total, or how many dice.
#[derive(Clone, Debug, PartialEq)]
pub enum Range {
    OneOf(Vec<i64>),
    AtLeast(i64),
    AtMost(i64),
    Above(i64),
    Below(i64),
    Between(i64, i64),
    Even,
    Odd,
}

impl Range {
    /// `subject` in this range, as notation that means the same in every dialect.
    pub fn asked_of(&self, subject: &str) -> String {
        match self {
            Self::OneOf(only) if only.len() == 1 => format!("{subject} == {}", only[0]),
            Self::OneOf(listed) => format!("{subject} in {}", set(listed)),
            Self::AtLeast(least) => format!("{subject} >= {least}"),
            Self::AtMost(most) => format!("{subject} <= {most}"),
            Self::Above(limit) => format!("{subject} > {limit}"),
            Self::Below(limit) => format!("{subject} < {limit}"),
            Self::Between(least, most) => format!("{subject} in {least}..{most}"),
            Self::Even => format!("even({subject})"),
            Self::Odd => format!("odd({subject})"),
        }
    }

    /// As the test of `count`. Roll20 reads `<` and `>` there in its own way, so they are not used.
    pub fn test(&self) -> String {
        match self {
            Self::OneOf(only) if only.len() == 1 => only[0].to_string(),
            Self::OneOf(listed) => set(listed),
            Self::AtLeast(least) => format!(">={least}"),
            Self::AtMost(most) => format!("<={most}"),
            Self::Above(limit) => format!(">={}", limit.saturating_add(1)),
            Self::Below(limit) => format!("<={}", limit.saturating_sub(1)),
            Self::Between(least, most) => format!("{{{least}..{most}}}"),
            Self::Even => "even".to_owned(),
            Self::Odd => "odd".to_owned(),
        }
    }

    /// The same faces in their shortest form, on a die numbered from 1 to `sides`.
    pub fn simplest(self, sides: Option<i64>) -> Self {
        let Self::OneOf(listed) = &self else { return self };
        let is_run =
            listed.len() > 1 && listed.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
        match (listed[0], listed[listed.len() - 1]) {
            (1, last) if is_run && sides.is_some() => Self::AtMost(last),
            (first, last) if is_run && sides == Some(last) => Self::AtLeast(first),
            _ => self,
        }
    }
}

fn set(listed: &[i64]) -> String {
    format!("{{{}}}", listed.iter().map(i64::to_string).collect::<Vec<_>>().join(","))
}

fn article(input: &str) -> Lexed<'_, Option<()>> {
    opt(phrase(Phrase::Article)).parse(input)
}

/// `15`, `a 15`.
pub fn amount(input: &str) -> Lexed<'_, i64> {
    preceded(article, number).parse(input)
}

/// Fate's targets have a sign: `at least +2`.
pub fn signed_amount(input: &str) -> Lexed<'_, i64> {
    preceded((article, opt(mark("+"))), number).parse(input)
}

/// A number with the words that open it at one end: `5+`, `5 or more`, `2s or less`.
fn open_ended<'a>(
    mut first: impl FnMut(&'a str) -> Lexed<'a, i64>,
) -> impl FnMut(&'a str) -> Lexed<'a, Range> {
    move |input| {
        let (rest, limit) = first(input)?;
        // In `5 or more than 9`, the words belong to what follows.
        let closing = |meaning| terminated(phrase(meaning), not(phrase(Phrase::Than)));
        alt((
            value(Range::AtLeast(limit), alt((open_plus, closing(Phrase::OrMore)))),
            value(Range::AtMost(limit), closing(Phrase::OrLess)),
        ))
        .parse(rest)
    }
}

/// A comparison that says which way it goes, in words or with a sign.
pub fn limit(input: &str) -> Lexed<'_, Range> {
    let then = |meaning| preceded(phrase(meaning), signed_amount);
    let between = (phrase(Phrase::Between), number, alt((phrase(Phrase::And), mark("-"))), number);
    let redundant = |meaning| opt(phrase(meaning));
    alt((
        map(terminated(then(Phrase::AtLeast), opt(alt((open_plus, phrase(Phrase::OrMore))))), Range::AtLeast),
        map(terminated(then(Phrase::AtMost), redundant(Phrase::OrLess)), Range::AtMost),
        map(alt((then(Phrase::Above), then(Phrase::Beats))), Range::Above),
        map(then(Phrase::RollUnder), Range::AtMost),
        map(then(Phrase::Below), Range::Below),
        map(preceded(phrase(Phrase::Exactly), numbers), Range::OneOf),
        map(between, |((), first, (), last)| Range::Between(first.min(last), first.max(last))),
        open_ended(amount),
        map(terminated(amount, phrase(Phrase::Exact)), |only| Range::OneOf(vec![only])),
    ))
    .parse(input)
}

/// `>= 15`, where it opens a question or names faces.
pub fn signed_limit(input: &str) -> Lexed<'_, Range> {
    use crate::notation::Comparison::{AtLeast, AtMost, Equal, Greater, Less};
    let (rest, (_, sign, limit)) = (lex::spaces, lex::dice_sign, number).parse(input)?;
    let range = match sign {
        AtLeast => Range::AtLeast(limit),
        AtMost => Range::AtMost(limit),
        Greater => Range::Above(limit),
        Less => Range::Below(limit),
        Equal => Range::OneOf(vec![limit]),
        _ => return Err(nom::Err::Error(())),
    };
    Ok((rest, range))
}

fn list<'a>(
    entry: impl FnMut(&'a str) -> Lexed<'a, i64> + Copy,
    joint: impl FnMut(&'a str) -> Lexed<'a, ()> + Copy,
) -> impl nom::Parser<&'a str, Output = Vec<i64>, Error = ()> {
    // A number that opens a comparison or a count belongs to what comes next.
    let alone =
        not(alt((value((), open_plus), phrase(Phrase::OrMore), phrase(Phrase::OrLess), value((), plural))));
    let more = many_m_n(0, MOST_LISTED, preceded(joint, terminated(entry, alone)));
    map((entry, more), |(first, more)| [vec![first], more].concat())
}

fn comma_or(input: &str) -> Lexed<'_, ()> {
    alt((value((), (mark(","), opt(phrase(Phrase::Or)))), phrase(Phrase::Or), mark("/"))).parse(input)
}

fn comma_or_and(input: &str) -> Lexed<'_, ()> {
    alt((value((), (opt(mark(",")), phrase(Phrase::And))), comma_or)).parse(input)
}

/// A comma of `a 4, a 2 and a 1`, which stands for the `and` that ends its list.
pub fn comma_for_and(input: &str) -> Lexed<'_, ()> {
    let entries = many_m_n(1, MOST_LISTED, (mark(","), amount));
    let list = peek((entries, opt(mark(",")), phrase(Phrase::And), amount));
    preceded(list, mark(",")).parse(input)
}

/// What parts the numbers of which any one will do.
fn either(input: &str) -> Lexed<'_, ()> {
    preceded(not(comma_for_and), comma_or).parse(input)
}

/// `7`, `7 or 11`, `a 5 or a 6`.
pub fn numbers(input: &str) -> Lexed<'_, Vec<i64>> {
    list(amount, either).parse(input)
}

/// `7 to 9`, `7-9`.
pub fn span(input: &str) -> Lexed<'_, Range> {
    let through = alt((phrase(Phrase::To), mark("-"), preceded(lex::spaces, lex::through)));
    let ends = verify((amount, through, number), |(first, (), last)| first < last);
    map(ends, |(first, (), last)| Range::Between(first, last)).parse(input)
}

fn face(input: &str) -> Lexed<'_, i64> {
    // The number of `1s and 2 hits` is no face.
    terminated(alt((plural, amount)), not(alt((phrase(Phrase::Hits), phrase(Phrase::Repeated))))).parse(input)
}

/// The faces that a modifier acts on: `1s and 2s`, `5 or 6`, `9+`, `under 3`.
pub fn faces(input: &str) -> Lexed<'_, Range> {
    // In `exploding 10s, 1s subtract`, the 1s have a verb of their own.
    let own =
        |input| terminated(face, not(alt((phrase(Phrase::Subtract), phrase(Phrase::Double))))).parse(input);
    let verbs =
        [Phrase::Subtract, Phrase::Double, Phrase::Explode, Phrase::Are, Phrase::Hits, Phrase::OrMore];
    let unjoined = many_m_n(2, MOST_LISTED, terminated(plural, not(alt(verbs.map(phrase)))));
    let listed = alt((terminated(unjoined, not((comma_or_and, plural))), list(own, comma_or_and)));
    alt((limit, signed_limit, open_ended(plural), span, map(listed, Range::OneOf))).parse(input)
}

/// The faces that a question counts. There `and` starts another question, unless it joins plurals: `5s and 6s`.
pub fn counted_faces(input: &str) -> Lexed<'_, Range> {
    alt((
        open_ended(face),
        limit,
        signed_limit,
        map(verify(list(plural, comma_or_and), |listed: &[i64]| listed.len() > 1), Range::OneOf),
        map(list(face, either), Range::OneOf),
        value(Range::Even, phrase(Phrase::Even)),
        value(Range::Odd, phrase(Phrase::Odd)),
    ))
    .parse(input)
}
