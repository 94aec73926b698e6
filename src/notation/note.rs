//! Notes on text that could have meant something else. They are put into words only when shown.

use super::translation::edited;
use super::{Comparison, Dialect, Edit, Span};
use crate::wording::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// What `written` does, in words that follow it in a sentence, and the other ways to read it.
    Reading { written: Span, does: String, others: Vec<Alternative> },
    /// The same, for a documented meaning that a player almost never intends.
    Unlikely { written: Span, does: String, others: Vec<Alternative> },
    /// `4d6>=5`. `term` runs on over any modifiers after the comparison.
    Counted { dice: Span, comparison: Span, term: Span },
    /// `3d6!>=5`
    ExplodedOn { dice: Span, comparison: Span },
    /// `2d6 >= 5`
    Totalled { dice: Span, comparison: Span, if_touching: Touching },
    /// `1d20 # hit given a > 3`
    GivenInLabel(Span),
    /// `4d6r1`; `letter` is the `r`.
    RerolledOnce { letter: Span, term: Span },
    /// `2d6x6`
    NotMultiplied { letter: Span, term: Span },
    /// `4d6e6`
    ExplodedEndlessly { letter: Span, term: Span },
    /// `1d20+5>15` in Roll20's dialect, where the sign touches no dice.
    Strict { sign: Span, whole: Span },
    /// `5d10cs>6` in Roll20's dialect.
    OnlyHighlights(Span),
    /// `4d6! fire` in Dice Maiden's dialect; `mark` is the `!`.
    NotComment { mark: Span, label: Span },
    /// A symbol that is asked about but is on no die.
    AbsentSymbol(String),
    /// `pbta 2 -1`. `call` is what stands before the number.
    NegativeArgument { call: Span, number: Span, name: String, parameter: String },
    /// `sr5 12+2` or `dnd_attack 5 ac 15`, with the call that was probably meant.
    MeantForGame { written: Span, does: &'static str, instead: String },
    /// The 9 of `sr5 12 vs 9`.
    FixedOpponent { number: Span, game: String },
    /// `1d20+5 bless`
    MacroInLabel(Span),
}

/// Another reading: `spelling` in place of the span.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alternative {
    /// To follow "To".
    pub purpose: String,
    pub span: Span,
    pub spelling: String,
}

impl Alternative {
    pub fn new(purpose: impl Into<String>, span: Span, spelling: impl Into<String>) -> Self {
        Self { purpose: purpose.into(), span, spelling: spelling.into() }
    }
}

/// What a comparison would do if it touched its dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touching {
    Counts,
    Explodes,
    Rerolls,
}

/// How `dialect` says to count the `dice` that meet `test`, which starts with its sign.
pub(super) fn counting(dialect: Option<Dialect>, dice: &str, test: &str) -> String {
    match dialect {
        Some(Dialect::Roll20) => format!("count({dice}, {test})"),
        _ => format!("{dice}cs{test}"),
    }
}

/// A sign that touches dice, as it must be written to mean the same after a space.
pub(super) fn detached(dialect: Option<Dialect>, sign: &str) -> &str {
    match (dialect, super::parser::comparison(sign)) {
        (Some(Dialect::Roll20), Some(Comparison::Less)) => "<=",
        (Some(Dialect::Roll20), Some(Comparison::Greater)) => ">=",
        _ => sign,
    }
}

/// A note as it is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub text: Message,
    pub offers: Vec<Offer>,
    /// A person who types the line as a roll is asked which reading they meant, before any die falls.
    pub asks: bool,
}

/// Another reading of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The part that changes, in its new spelling.
    pub spelling: String,
    /// The whole line with that change made.
    pub line: String,
    /// What it would do, to follow "To".
    pub purpose: Option<Message>,
}

impl Offer {
    pub fn new(line: &str, span: Span, spelling: impl Into<String>) -> Self {
        let spelling = spelling.into();
        Self { line: edited(line, &[Edit::new(span, &spelling)]), spelling, purpose: None }
    }
}

impl Remark {
    pub fn new(text: impl Into<Message>, offers: Vec<Offer>) -> Self {
        Self { text: text.into(), offers, asks: false }
    }
}

impl Note {
    pub fn explain(&self, line: &str, dialect: Option<Dialect>) -> Remark {
        let offer = |span: Span, spelling: String| Offer::new(line, span, spelling);
        let respelt = |term: Span, letter: Span, with: &str| {
            offer(term, format!("{}{with}{}", &line[term.start..letter.start], &line[letter.end..term.end]))
        };
        let as_total = |dice: &str, comparison: Span| {
            let sign = super::parser::leading_sign(comparison.of(line));
            format!("{dice} {} {}", detached(dialect, sign), comparison.of(line)[sign.len()..].trim_start())
        };
        let touching = |comparison: Span| comparison.of(line).split_whitespace().collect::<String>();
        let with_purpose = |(purpose, other): (&str, Offer)| Offer { purpose: Some(purpose.into()), ..other };
        let remark = |written: Span, does: &str, others: Vec<(&str, Offer)>| {
            let mut text = format!("`{}` {does}.", written.of(line));
            for (purpose, other) in &others {
                text += &format!(" To {purpose}, write `{}`.", other.spelling);
            }
            Remark::new(text, others.into_iter().map(with_purpose).collect())
        };
        match *self {
            Self::Reading { written, ref does, ref others }
            | Self::Unlikely { written, ref does, ref others } => {
                let others =
                    others.iter().map(|other| (&*other.purpose, offer(other.span, other.spelling.clone())));
                Remark {
                    asks: matches!(self, Self::Unlikely { .. }),
                    ..remark(written, does, others.collect())
                }
            }
            Self::Counted { dice, comparison, term } => {
                let after = &line[comparison.end..term.end];
                // A count's `f` means nothing to a total.
                let after = if after.contains(['f', 'F']) { "" } else { after };
                let total = as_total(&format!("{}{after}", dice.of(line)), comparison);
                remark(term, "counts dice", vec![("compare the total", offer(term, total))])
            }
            Self::ExplodedOn { dice, comparison } => {
                let term = dice.to(comparison);
                let count = offer(term, counting(dialect, dice.of(line), &touching(comparison)));
                let total = offer(term, as_total(dice.of(line), comparison));
                let others = vec![("compare the total", total), ("count dice", count)];
                remark(term, "says which faces explode", others)
            }
            Self::GivenInLabel(span) => {
                let text = format!(
                    "`{}` is part of the label. To make it a condition, put it before the `#`.",
                    span.of(line)
                );
                Remark::new(text, Vec::new())
            }
            Self::Totalled { dice, comparison, if_touching }
                if dialect == Some(Dialect::Avrae) && if_touching != Touching::Rerolls =>
            {
                let (term, test) = (dice.to(comparison), touching(comparison));
                let mut others = vec![("count dice", offer(term, counting(dialect, dice.of(line), &test)))];
                let unmarked =
                    dice.of(line).strip_suffix(['!', 'x', 'e']).filter(|rest| !rest.ends_with('!'));
                if let Some(unmarked) = unmarked.filter(|_| if_touching == Touching::Explodes) {
                    others.push(("explode on those faces", offer(term, format!("{unmarked}e{test}"))));
                }
                remark(term, "compares the total", others)
            }
            Self::Totalled { dice, comparison, if_touching } => {
                let term = dice.to(comparison);
                let purpose = match if_touching {
                    Touching::Counts => "count dice",
                    Touching::Explodes => "explode on those faces",
                    Touching::Rerolls => "reroll those faces",
                };
                let test = touching(comparison);
                // After `!`, an equals sign would spell "is not".
                let test = if if_touching == Touching::Explodes {
                    test.trim_start_matches(['=', '＝'])
                } else {
                    &test
                };
                let other = offer(term, format!("{}{test}", dice.of(line)));
                remark(term, "compares the total", vec![(purpose, other)])
            }
            Self::RerolledOnce { letter, term } => {
                let other = ("keep rerolling, as Roll20 does", respelt(term, letter, "rr"));
                remark(term, "rerolls once", vec![other])
            }
            Self::NotMultiplied { letter, term } => {
                remark(term, "explodes", vec![("multiply", respelt(term, letter, "*"))])
            }
            Self::ExplodedEndlessly { letter, term } => {
                let other = ("explode once, as Dice Maiden does", respelt(term, letter, "!o"));
                remark(term, "explodes without end", vec![other])
            }
            Self::Strict { sign, whole } => {
                let other = ("include it", respelt(whole, sign, detached(dialect, sign.of(line))));
                remark(whole, "leaves out its target, as the sign does not touch dice", vec![other])
            }
            Self::OnlyHighlights(span) => {
                let does =
                    "is a total: `cs` and `cf` only mark dice. To count, leave them out, as in `5d10>6`";
                remark(span, does, Vec::new())
            }
            Self::NotComment { mark, label } => {
                let spaced = respelt(mark.to(label), mark, " #");
                let spelling = spaced.spelling.trim_start().to_owned();
                let other = ("start a label instead", Offer { spelling, ..spaced });
                remark(mark, "explodes where it touches dice", vec![other])
            }
            Self::NegativeArgument { call, number, ref name, ref parameter } => {
                let (whole, digits) = (call.to(number), number.of(line).chars().skip(1).collect::<String>());
                let other = offer(whole, format!("{} - {digits}", call.of(line)));
                let does = format!("gives `{name}` {} as its `{parameter}`", number.of(line));
                remark(whole, &does, vec![("subtract", other)])
            }
            Self::MeantForGame { written, does, ref instead } => {
                remark(written, does, vec![("give it to the game", offer(written, instead.clone()))])
            }
            Self::FixedOpponent { number, ref game } => {
                let other = offer(number, format!("{game} {}", number.of(line)));
                remark(number, "is a target to meet", vec![("roll against it", other)])
            }
            Self::MacroInLabel(label) => {
                // No buttons: one would not know a macro that the line did not call.
                let does = format!(
                    "is only a label here. To roll that macro, write `+ {0}` or `; {0}`",
                    label.of(line)
                );
                remark(label, &does, Vec::new())
            }
            Self::AbsentSymbol(ref symbol) => {
                Remark::new(format!("No die here has the symbol `\"{symbol}\"`."), Vec::new())
            }
        }
    }
}
