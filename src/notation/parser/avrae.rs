//! Avrae takes a run of the same operator, such as `k2k4`, as one operator with several tests.

use super::dialects::runs_of;
use super::modifiers::TermBuilder;
use super::{Mode, Parsed, Parser, lex};
use crate::notation::ast::Expr;
use crate::notation::note::explain;
use crate::notation::{Dialect, Edit, End, Error, Modifier, Note, Predicate, Rewrite, Selection, Span};
use crate::wording::message;

/// One of Avrae's operators, with its tests so far.
#[derive(Clone, Copy)]
pub struct AvraeOperator {
    name: &'static str,
    span: Span,
    /// Whether it is the last of the term's filters, and not of its steps.
    is_filter: bool,
}

impl Parser<'_> {
    /// Joins the modifier that has just been read to the one before it, if they are the same operator.
    pub(super) fn join_operators(
        &mut self,
        term: &mut TermBuilder,
        letters: Span,
        is_filter: bool,
    ) -> Parsed<()> {
        let name = match lex::folded(letters.of(self.text)).as_str() {
            "k" | "kh" | "kl" => "k",
            "p" | "ph" | "pl" => "p",
            "rr" => "rr",
            "ro" => "ro",
            "ra" => "ra",
            "e" => "e",
            _ => return Ok(()),
        };
        let latest = AvraeOperator { name, span: self.since(letters.start), is_filter };
        // Letters with no number may yet turn out to be a label, as in `1d20 keep watch`.
        if !latest.span.of(self.text).contains(lex::is_digit) {
            return Ok(());
        }
        let is_joined = |earlier: &AvraeOperator| earlier.name == name && earlier.span.end == letters.start;
        let Some(earlier) = term.operator.replace(latest).filter(is_joined) else { return Ok(()) };
        let whole = earlier.span.to(latest.span);
        term.operator = Some(AvraeOperator { span: whole, ..latest });
        let joined = match (earlier.is_filter, is_filter) {
            (true, true) => join_filters(term, whole),
            (false, false) => self.join_steps(term, whole)?,
            // What the first drops, the test need not look at.
            (false, true) if name == "p" => self.ends_run(name),
            _ => None,
        };
        joined.ok_or_else(|| {
            Error::new(message!("syntax-avrae-one-choice", written = whole.of(self.text)))
                .at(whole)
                .with_hint(message!("syntax-avrae-one-choice-hint"))
                .with_fixes([self.offer(latest.span, format!(" {}", latest.span.of(self.text)))])
        })
    }

    /// In Avrae only `==` compares.
    pub(super) fn note_lone_equals(&mut self, sign: Span, right: &Expr) {
        if self.dialect == Some(Dialect::Avrae)
            && self.mode == Mode::Item
            && lex::folded(sign.of(self.text)) == "="
        {
            let written = sign.to(right.span);
            let label = format!("# {}", written.of(self.text));
            self.note_other(
                written,
                explain!("note-avrae-lone-equals"),
                message!("purpose-make-label"),
                label,
            );
        }
    }

    fn ends_run(&self, name: &'static str) -> Option<()> {
        lex::symbol(name)(self.rest).is_err().then_some(())
    }

    fn join_steps(&self, term: &mut TermBuilder, whole: Span) -> Parsed<Option<()>> {
        let [.., first, second] = &mut term.steps[..] else { return Ok(None) };
        match (first, &*second) {
            (Modifier::Select(one, number), Modifier::Select(other, more)) => {
                let Some((first, second)) = number.plain().zip(more.plain()) else { return Ok(None) };
                match *one {
                    _ if one == other => *number = if second > first { more.clone() } else { number.clone() },
                    Selection::Keep(_) if self.ends_run("k").is_some() => {
                        let is_high_first = *one == Selection::Keep(End::Highest);
                        let numbers = if is_high_first { [first, second] } else { [second, first] };
                        return self.keep_both_ends(term.base.span.start, whole, numbers);
                    }
                    Selection::Drop(_) => return Ok(self.ends_run("p")),
                    _ => return Ok(None),
                }
            }
            (
                Modifier::Reroll { test: Some(test), .. } | Modifier::Explode { test: Some(test), .. },
                later,
            ) => {
                let Some(either) = later.test().and_then(|later| either(test, later, &term.base, whole))
                else {
                    return Ok(None);
                };
                *test = either;
            }
            _ => return Ok(None),
        }
        term.steps.pop();
        Ok(Some(()))
    }

    /// `kh1kl1`, on the pool that starts at `start`.
    fn keep_both_ends<T>(&self, start: usize, operators: Span, [high, low]: [i64; 2]) -> Parsed<T> {
        let pool = &self.text[start..operators.start];
        let both = format!("pool(let p = {pool}; pool(highest(p, {high}), pool(p)dh{high}kl{low}))");
        let explanation = explain!("note-avrae-both-ends");
        let note = Note::reading(operators, explanation, []);
        self.rewrite(Rewrite::of([Edit::new(Span::new(start, operators.end), both)]).noting([note]))
    }
}

fn join_filters(term: &mut TermBuilder, whole: Span) -> Option<()> {
    let later = term.filters.pop()?;
    let earlier = term.filters.last_mut()?;
    earlier.test = either(&earlier.test, &later.test, &term.base, whole)?;
    Some(())
}

fn either(
    one: &Predicate<Expr>,
    other: &Predicate<Expr>,
    dice: &Expr,
    span: Span,
) -> Option<Predicate<Expr>> {
    let [one, other] = [one, other].map(|test| runs_of(Some(test.clone()), dice, span));
    Some(Predicate::Set([one?, other?].concat()))
}
