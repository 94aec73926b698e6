//! Notes on text that could have meant something else. They are put into words only when shown.

use super::Span;

#[derive(Clone, Debug)]
pub enum Note {
    /// `4d6>=5`. `term` runs on over any modifiers after the comparison.
    Counted { dice: Span, comparison: Span, term: Span },
    /// `3d6!>=5`
    ExplodedOn { dice: Span, comparison: Span },
    /// `2d6 >= 5`
    Totalled { dice: Span, comparison: Span, after_explosion: bool },
    /// `4d6r1`; `letter` is the `r`.
    RerolledOnce { letter: Span, term: Span },
    /// `2d6x6`
    NotMultiplied { letter: Span, term: Span },
    /// `4d6e6`
    ExplodedEndlessly { letter: Span, term: Span },
    /// A symbol that is asked about but is on no die.
    AbsentSymbol(String),
}

/// A note in words. Notation in `text` stands between backticks.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub text: String,
    pub offers: Vec<Offer>,
}

/// Another reading of a line.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// The part that changes, in its new spelling.
    pub spelling: String,
    /// The whole line with that change made.
    pub line: String,
}

impl Note {
    pub fn explain(&self, line: &str) -> Remark {
        let offer = |span: Span, spelling: String| Offer {
            line: format!("{}{spelling}{}", &line[..span.start], &line[span.end..]),
            spelling,
        };
        let respelt = |term: Span, letter: Span, with: &str| {
            offer(term, format!("{}{with}{}", &line[term.start..letter.start], &line[letter.end..term.end]))
        };
        let as_total = |dice: &str, comparison: Span| {
            let sign = super::parser::leading_sign(comparison.of(line));
            format!("{dice} {sign} {}", comparison.of(line)[sign.len()..].trim_start())
        };
        let touching = |comparison: Span| comparison.of(line).split_whitespace().collect::<String>();
        let remark = |written: Span, does: &str, others: Vec<(&str, Offer)>| {
            let mut text = format!("`{}` {does}.", written.of(line));
            for (purpose, other) in &others {
                text += &format!(" To {purpose}, write `{}`.", other.spelling);
            }
            Remark { text, offers: others.into_iter().map(|(_, other)| other).collect() }
        };
        match *self {
            Self::Counted { dice, comparison, term } => {
                let after = &line[comparison.end..term.end];
                // A count's `f` means nothing to a total.
                let after = if after.contains(['f', 'F']) { "" } else { after };
                let total = as_total(&format!("{}{after}", dice.of(line)), comparison);
                remark(term, "counts dice", vec![("compare the total", offer(term, total))])
            }
            Self::ExplodedOn { dice, comparison } => {
                let term = dice.to(comparison);
                let count = offer(term, format!("{}cs{}", dice.of(line), touching(comparison)));
                let total = offer(term, as_total(dice.of(line), comparison));
                let others = vec![("compare the total", total), ("count dice", count)];
                remark(term, "says which faces explode", others)
            }
            Self::Totalled { dice, comparison, after_explosion } => {
                let term = dice.to(comparison);
                let purpose = if after_explosion { "explode on those faces" } else { "count dice" };
                let other = offer(term, format!("{}{}", dice.of(line), touching(comparison)));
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
            Self::AbsentSymbol(ref symbol) => {
                Remark { text: format!("No die here has the symbol `\"{symbol}\"`."), offers: Vec::new() }
            }
        }
    }
}
