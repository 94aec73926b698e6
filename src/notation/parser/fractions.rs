//! Roll20, Foundry and Avrae keep the fraction of a division. The lines where that shows get a note.

use super::{Parser, lex};
use crate::notation::ast::{Die, Expr, Kind, Operator};
use crate::notation::note::explain;
use crate::notation::{Alternative, Dialect, Faces, Function, Note};
use crate::wording::message;

impl Parser<'_> {
    pub(super) fn note_fractions(&mut self, item: &Expr) {
        let Some(dialect @ (Dialect::Roll20 | Dialect::Foundry | Dialect::Avrae)) = self.dialect else {
            return;
        };
        let mut waiting = vec![(item, false)];
        while let Some((whole, is_rounded)) = waiting.pop() {
            let (steps, leaves) = arithmetic(whole);
            let mut fractions = steps.iter().filter(|step| self.can_leave_fraction(step));
            let is_last = |first: &Expr| whole.addends().iter().any(|term| std::ptr::eq(term.bare(), first));
            let (first, is_only) = (fractions.next().filter(|_| !is_rounded), fractions.next().is_none());
            if let Some(first) = first {
                let rounds_last = is_only && is_last(first);
                // Avrae drops the fraction of its result, which for a positive number is rounding down.
                if !(dialect == Dialect::Avrae
                    && rounds_last
                    && std::ptr::eq(whole, item)
                    && is_never_negative(whole))
                {
                    return self.note_rounding(dialect, whole, rounds_last);
                }
            }
            for leaf in leaves {
                if let Kind::Binary(Operator::Remainder, left, _) = &leaf.kind
                    && dialect == Dialect::Foundry
                    && !is_never_negative(left)
                {
                    let explanation = explain!("note-foundry-remainder");
                    self.notes.push(Note::reading(leaf.span, explanation, []));
                }
                let rounds =
                    matches!(leaf.kind, Kind::Builtin(Function::Floor | Function::Ceil | Function::Round, _));
                waiting.extend(parts(leaf).into_iter().map(|part| (part, rounds)));
            }
        }
    }

    fn note_rounding(&mut self, dialect: Dialect, whole: &Expr, rounds_last: bool) {
        let (written, text) = (whole.span, whole.span.of(self.text));
        let explanation = match dialect {
            Dialect::Avrae => explain!("note-rounds-at-end", dialect = dialect.title()),
            _ => explain!("note-keeps-fraction", dialect = dialect.title()),
        };
        let at_end = (!rounds_last && !lex::folded(text).contains("//"))
            .then(|| Alternative::new(message!("purpose-round-at-end"), written, format!("floor({text})")));
        self.notes.push(Note::reading(written, explanation, at_end));
    }

    fn can_leave_fraction(&self, step: &Expr) -> bool {
        let is_decimal = |factor: &Expr| matches!(factor.bare().kind, Kind::Decimal { digits, scale } if digits % scale != 0);
        match &step.kind {
            Kind::Binary(Operator::Multiply, left, right) => is_decimal(left) || is_decimal(right),
            Kind::Binary(Operator::Divide, left, right) => {
                let sign = lex::folded(self.text.get(left.span.end..right.span.start).unwrap_or_default());
                let remainder =
                    left.plain().zip(right.plain()).and_then(|(left, right)| left.checked_rem(right));
                !sign.contains("//") && remainder != Some(0) && right.plain() != Some(1)
            }
            _ => false,
        }
    }
}

/// The `+ - * /` at the top of an expression, and what they work on.
fn arithmetic(expr: &Expr) -> (Vec<&Expr>, Vec<&Expr>) {
    use Operator::{Add, Divide, Multiply, Subtract};
    let (mut steps, mut leaves, mut waiting) = (Vec::new(), Vec::new(), vec![expr]);
    while let Some(next) = waiting.pop().map(Expr::bare) {
        match &next.kind {
            Kind::Binary(Add | Subtract | Multiply | Divide, left, right) => {
                steps.push(next);
                waiting.extend([&**left, right]);
            }
            Kind::Negate(inner) => waiting.push(inner),
            _ => leaves.push(next),
        }
    }
    (steps, leaves)
}

/// What an expression holds, in the forms that other rollers have.
fn parts(expr: &Expr) -> Vec<&Expr> {
    match &expr.kind {
        Kind::Binary(_, left, right) => vec![left, right],
        Kind::Group(entries) | Kind::Builtin(_, entries) => entries.iter().collect(),
        Kind::Modified(inner, _) | Kind::Favoured(_, inner) => vec![inner],
        Kind::Dice(dice) => match &dice.die {
            Die::Numbered(Faces::Sides(sides)) => vec![&dice.count, sides],
            _ => vec![&dice.count],
        },
        _ => Vec::new(),
    }
}

fn is_never_negative(expr: &Expr) -> bool {
    let mut waiting = vec![expr];
    while let Some(next) = waiting.pop().map(Expr::bare) {
        match &next.kind {
            Kind::Number(0..) | Kind::Decimal { digits: 0.., .. } => {}
            Kind::Dice(dice) if matches!(dice.die, Die::Numbered(Faces::Sides(_))) => {}
            Kind::Binary(Operator::Add | Operator::Multiply | Operator::Divide, ..)
            | Kind::Group(_)
            | Kind::Modified(..) => {
                waiting.extend(parts(next));
            }
            _ => return false,
        }
    }
    true
}
