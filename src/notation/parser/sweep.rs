//! The `for` clause. It is read before the rest of the line, which uses its names.

use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::{map, opt, value};
use nom::multi::separated_list1;
use nom::sequence::{delimited, preceded};

use super::lex::{self, Lexed};
use super::{Binding, Parsed, Parser};
use crate::notation::ast::Sweep;
use crate::notation::{Error, Run, limits};
use crate::wording::message;

impl<'a> Parser<'a> {
    /// Reads the sweep that ends the line, if one does, and leaves only what comes before it.
    pub(super) fn split_off_sweep(&mut self) -> Parsed<Vec<Sweep>> {
        let whole = self.rest;
        let mut previous = ' ';
        for (start, character) in whole.char_indices() {
            if lex::fold(character) == 'f'
                && !lex::is_word_character(previous)
                && let Ok((rest, axes)) = clause(&whole[start..])
                && rest.chars().all(|c| c.is_whitespace() || lex::ends_item(c))
            {
                let sweep = self.axes(&axes)?;
                self.rest = &whole[..start];
                return Ok(sweep);
            }
            previous = character;
        }
        Ok(Vec::new())
    }

    fn axes(&mut self, axes: &[WrittenAxis<'a>]) -> Parsed<Vec<Sweep>> {
        let mut sweep: Vec<Sweep> = Vec::new();
        let mut room = limits::SWEEP_CELLS;
        for axis in axes {
            let span = self.span_of(axis.name);
            if sweep.len() == limits::SWEEP_NAMES {
                return Err(Error::limit(message!("syntax-sweep-names"))
                    .at(span)
                    .with_hint(message!("syntax-sweep-names-hint")));
            }
            self.rest = axis.name;
            let name = self.new_name()?;
            self.distinct(&name, sweep.iter().map(|earlier| &earlier.name))?;
            let values = self.swept_values(&axis.runs, room)?;
            room /= values.len();
            self.bind(&name, Binding::Value);
            sweep.push(Sweep { name, values, span });
        }
        Ok(sweep)
    }

    fn swept_values(&self, runs: &[Run<&str>], room: usize) -> Parsed<Vec<i64>> {
        let mut values = Vec::new();
        for run in runs {
            let span = self.span_of(run.first).to(self.span_of(run.last.unwrap_or(run.first)));
            let range =
                run.try_map(&mut |digits| Ok(self.whole_number(digits)?.plain().unwrap_or(0)))?.range();
            if range.is_empty() {
                return Err(Error::new(message!("syntax-range-backwards")).at(span).with_hint(message!(
                    "syntax-write-range",
                    last = range.end(),
                    first = range.start()
                )));
            }
            values.extend(range.take(room + 1));
            if values.len() > room {
                return Err(Error::limit(message!("syntax-sweep-cells"))
                    .at(span)
                    .with_hint(message!("syntax-sweep-cells-hint")));
            }
        }
        Ok(values)
    }
}

struct WrittenAxis<'a> {
    name: &'a str,
    runs: Vec<Run<&'a str>>,
}

fn clause(input: &str) -> Lexed<'_, Vec<WrittenAxis<'_>>> {
    let comma = || (lex::spaces, lex::symbol(","));
    let set = delimited(lex::symbol("{"), separated_list1(comma(), run), (lex::spaces, lex::symbol("}")));
    let values = preceded(lex::spaces, alt((set, map(run, |run| vec![run]))));
    let axis = map((name_in, values), |(name, runs)| WrittenAxis { name, runs });
    preceded(lex::keyword("for"), separated_list1(comma(), axis)).parse(input)
}

fn name_in(input: &str) -> Lexed<'_, &str> {
    delimited(lex::spaces, lex::word, (lex::spaces, lex::keyword("in"))).parse(input)
}

fn run(input: &str) -> Lexed<'_, Run<&str>> {
    let number = || preceded(lex::spaces, lex::signed_digits);
    let last = opt(preceded((lex::spaces, lex::through), number()));
    map((number(), last), |(first, last)| Run { first, last }).parse(input)
}

/// The opening of a sweep, for telling a mistyped one from a label.
pub fn opening(input: &str) -> Lexed<'_, ()> {
    let values = alt((value((), lex::signed_digits), lex::symbol("{"), lex::symbol("(")));
    value((), (lex::keyword("for"), name_in, lex::spaces, values)).parse(input)
}
