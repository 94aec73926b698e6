//! Notes on text that could have meant something else. They are put into words only when shown.

use super::translation::edited;
use super::{Comparison, Dialect, Edit, Span};
use crate::wording::{Fact, Kind, Message, message};

/// An [`Explanation`], written like `message!` but without the `written` fact, which the note supplies.
macro_rules! explain {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::notation::note::Explanation::new(
            $crate::wording::kind!($id, written $(, $name)*),
            vec![$((stringify!($name), $crate::wording::Fact::from($crate::wording::message!(@ $name $($value)?)))),*],
        )
    };
}

pub(super) use explain;

/// A note's first sentence, lacking only the text that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    kind: Kind,
    facts: Vec<(&'static str, Fact)>,
}

impl Explanation {
    pub(super) fn new(kind: Kind, facts: Vec<(&'static str, Fact)>) -> Self {
        Self { kind, facts }
    }

    fn about(mut self, written: &str) -> Message {
        self.facts.push(("written", written.into()));
        Message::new(self.kind, self.facts)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// How `written` was read, and the other ways to read it.
    Reading { written: Span, explanation: Explanation, others: Vec<Alternative> },
    /// The same, for a documented meaning that a player almost never intends.
    Unlikely { written: Span, explanation: Explanation, others: Vec<Alternative> },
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
    AbsentSymbol { symbol: String, near: Option<String> },
    /// The name of a choice that its goal does not use.
    IdleChoice(String),
    /// `pbta 2 -1`. `call` is what stands before the number.
    NegativeArgument { call: Span, number: Span, name: String, parameter: String },
    /// `dnd_attack 5 ac 15`, with the call that was probably meant.
    MeantForGame { written: Span, instead: String },
    /// The 9 of `sr5 12 vs 9`.
    FixedOpponent { number: Span, game: String },
    /// `1d20+5 bless`
    MacroInLabel(Span),
    /// A note on a line in another language, which already quotes that line and points into it.
    Worded(Box<Remark>),
}

/// Another reading: `spelling` in place of the span.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alternative {
    /// What it would do: a message from `purposes.ftl`.
    pub purpose: Message,
    pub span: Span,
    pub spelling: String,
}

impl Alternative {
    pub fn new(purpose: Message, span: Span, spelling: impl Into<String>) -> Self {
        Self { purpose, span, spelling: spelling.into() }
    }

    /// The sentence that suggests it.
    pub(super) fn suggestion(&self) -> Message {
        suggestion(&self.purpose, &self.spelling)
    }
}

fn suggestion(purpose: &Message, spelling: &str) -> Message {
    message!("note-alternative", purpose, spelling)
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

/// A note, ready to be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub text: Message,
    /// The part of the line that it is about, if it is about one part.
    pub span: Option<Span>,
    pub offers: Vec<Offer>,
    /// A person who types the line as a roll is asked which reading they meant, before any die falls.
    pub asks: bool,
    pub showing: Showing,
}

/// When a note is worth its line in a reply. JSON and the library give every note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    Always,
    /// Until the reader knows it. It teaches a rule, and the answer itself shows how the line was read.
    AtFirst,
    Never,
}

/// Another reading of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The part that changes, in its new spelling.
    pub spelling: String,
    /// The whole line with that change made.
    pub line: String,
    /// What it would do, as an infinitive phrase.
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
        Self { text: text.into(), span: None, offers, asks: false, showing: Showing::Always }
    }
}

impl Note {
    pub(super) fn reading(
        written: Span,
        explanation: Explanation,
        others: impl IntoIterator<Item = Alternative>,
    ) -> Self {
        Self::Reading { written, explanation, others: Vec::from_iter(others) }
    }

    pub(super) fn unlikely(
        written: Span,
        explanation: Explanation,
        others: impl IntoIterator<Item = Alternative>,
    ) -> Self {
        Self::Unlikely { written, explanation, others: Vec::from_iter(others) }
    }

    pub fn explain(&self, line: &str, dialect: Option<Dialect>) -> Remark {
        let showing = match self {
            Self::Counted { .. } | Self::Totalled { if_touching: Touching::Counts, .. } => Showing::AtFirst,
            Self::Worded(remark) => remark.showing,
            _ => Showing::Always,
        };
        Remark { showing, ..self.remark(line, dialect) }
    }

    fn remark(&self, line: &str, dialect: Option<Dialect>) -> Remark {
        let offer = |span: Span, spelling: String| Offer::new(line, span, spelling);
        let respelt = |term: Span, letter: Span, with: &str| {
            offer(term, format!("{}{with}{}", &line[term.start..letter.start], &line[letter.end..term.end]))
        };
        let as_total = |dice: &str, comparison: Span| {
            let sign = super::parser::leading_sign(comparison.of(line));
            format!("{dice} {} {}", detached(dialect, sign), comparison.of(line)[sign.len()..].trim_start())
        };
        let touching = |comparison: Span| comparison.of(line).split_whitespace().collect::<String>();
        let with_purpose = |(purpose, other): (Message, Offer)| Offer { purpose: Some(purpose), ..other };
        let remark = |written: Span, explanation: Explanation, others: Vec<(Message, Offer)>| {
            let suggestions = others.iter().map(|(purpose, other)| suggestion(purpose, &other.spelling));
            let text = suggestions.fold(explanation.about(written.of(line)), Message::followed_by);
            Remark {
                span: Some(written),
                ..Remark::new(text, others.into_iter().map(with_purpose).collect())
            }
        };
        match *self {
            Self::Reading { written, ref explanation, ref others }
            | Self::Unlikely { written, ref explanation, ref others } => {
                let others = others
                    .iter()
                    .map(|other| (other.purpose.clone(), offer(other.span, other.spelling.clone())));
                Remark {
                    asks: matches!(self, Self::Unlikely { .. }),
                    ..remark(written, explanation.clone(), others.collect())
                }
            }
            Self::Counted { dice, comparison, term } => {
                let after = &line[comparison.end..term.end];
                // A count's `f` means nothing to a total.
                let after = if after.contains(['f', 'F']) { "" } else { after };
                let total = as_total(&format!("{}{after}", dice.of(line)), comparison);
                remark(
                    term,
                    explain!("note-counts-dice"),
                    vec![(message!("purpose-compare-total"), offer(term, total))],
                )
            }
            Self::ExplodedOn { dice, comparison } => {
                let term = dice.to(comparison);
                let count = offer(term, counting(dialect, dice.of(line), &touching(comparison)));
                let total = offer(term, as_total(dice.of(line), comparison));
                let others =
                    vec![(message!("purpose-compare-total"), total), (message!("purpose-count-dice"), count)];
                remark(term, explain!("note-names-exploding-faces"), others)
            }
            Self::GivenInLabel(span) => remark(span, explain!("note-given-in-label"), Vec::new()),
            Self::Totalled { dice, comparison, if_touching }
                if dialect == Some(Dialect::Avrae) && if_touching != Touching::Rerolls =>
            {
                let (term, test) = (dice.to(comparison), touching(comparison));
                let mut others = vec![(
                    message!("purpose-count-dice"),
                    offer(term, counting(dialect, dice.of(line), &test)),
                )];
                let unmarked =
                    dice.of(line).strip_suffix(['!', 'x', 'e']).filter(|rest| !rest.ends_with('!'));
                if let Some(unmarked) = unmarked.filter(|_| if_touching == Touching::Explodes) {
                    others.push((
                        message!("purpose-explode-on-faces"),
                        offer(term, format!("{unmarked}e{test}")),
                    ));
                }
                remark(term, explain!("note-compares-total"), others)
            }
            Self::Totalled { dice, comparison, if_touching } => {
                let term = dice.to(comparison);
                let purpose = match if_touching {
                    Touching::Counts => message!("purpose-count-dice"),
                    Touching::Explodes => message!("purpose-explode-on-faces"),
                    Touching::Rerolls => message!("purpose-reroll-faces"),
                };
                let test = touching(comparison);
                // After `!`, an equals sign would spell "is not".
                let test = if if_touching == Touching::Explodes {
                    test.trim_start_matches(['=', '＝'])
                } else {
                    &test
                };
                let other = offer(term, format!("{}{test}", dice.of(line)));
                remark(term, explain!("note-compares-total"), vec![(purpose, other)])
            }
            Self::RerolledOnce { letter, term } => {
                let other = (message!("purpose-keep-rerolling"), respelt(term, letter, "rr"));
                remark(term, explain!("note-rerolls-once"), vec![other])
            }
            Self::NotMultiplied { letter, term } => remark(
                term,
                explain!("note-explodes"),
                vec![(message!("purpose-multiply"), respelt(term, letter, "*"))],
            ),
            Self::ExplodedEndlessly { letter, term } => {
                let other = (message!("purpose-explode-once-as-maiden"), respelt(term, letter, "!o"));
                remark(term, explain!("note-explodes-endlessly"), vec![other])
            }
            Self::Strict { sign, whole } => {
                let other =
                    (message!("purpose-include-it"), respelt(whole, sign, detached(dialect, sign.of(line))));
                remark(whole, explain!("note-strict-sign"), vec![other])
            }
            Self::OnlyHighlights(span) => remark(span, explain!("note-only-highlights"), Vec::new()),
            Self::NotComment { mark, label } => {
                let spaced = respelt(mark.to(label), mark, " #");
                let spelling = spaced.spelling.trim_start().to_owned();
                let other = (message!("purpose-start-label"), Offer { spelling, ..spaced });
                remark(mark, explain!("note-mark-explodes"), vec![other])
            }
            Self::NegativeArgument { call, number, ref name, ref parameter } => {
                let (whole, digits) = (call.to(number), number.of(line).chars().skip(1).collect::<String>());
                let other = offer(whole, format!("{} - {digits}", call.of(line)));
                let explanation =
                    explain!("note-negative-argument", name, number = number.of(line), parameter);
                remark(whole, explanation, vec![(message!("purpose-subtract"), other)])
            }
            Self::MeantForGame { written, ref instead } => {
                let other = (message!("purpose-give-to-game"), offer(written, instead.clone()));
                remark(written, explain!("note-compares-first-result"), vec![other])
            }
            Self::FixedOpponent { number, ref game } => {
                let other = offer(number, format!("{game} {}", number.of(line)));
                remark(number, explain!("note-fixed-target"), vec![(message!("purpose-roll-against"), other)])
            }
            Self::MacroInLabel(label) => {
                // No buttons: a button stores only the macros that its line called, and this one was not called.
                remark(label, explain!("note-macro-in-label"), Vec::new())
            }
            Self::Worded(ref remark) => Remark::clone(remark),
            Self::IdleChoice(ref name) => Remark::new(message!("note-idle-choice", name), Vec::new()),
            Self::AbsentSymbol { ref symbol, ref near } => {
                let absent = message!("note-absent-symbol", symbol);
                let near =
                    near.iter().map(|near| message!("error-did-you-mean", name = format!("\"{near}\"")));
                Remark::new(near.fold(absent, Message::followed_by), Vec::new())
            }
        }
    }
}
