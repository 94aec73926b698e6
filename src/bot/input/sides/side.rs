//! One side of an opposed roll, read alone so that its label and its mistakes stay its own.

use std::ops::Range;
use std::sync::Arc;

use super::number;
use super::number::Meaning;
use super::pool::Pool;
use crate::bot::protocol::{Choice, Location, Party, Problem};
use crate::games::Game;
use crate::notation::ast::{Kind, Operator, Statement};
use crate::notation::{Dialect, Span, ast};
use crate::resolve::Context;

pub struct Side {
    party: Party,
    typed: String,
    /// The bytes of `typed` that are notation.
    body: Range<usize>,
    /// Its `let`s must not reach the other side.
    defines: bool,
    expr: ast::Expr,
    /// The game that the side is a call of.
    game: Option<Arc<Game>>,
    pub label: Option<String>,
    /// Present if the side is only a number, and one that could count dice.
    pub meaning: Option<Meaning>,
    /// Its number is followed by more arguments for the table's game.
    pub has_arguments: bool,
    /// It was typed as a number with words, which have become dice or a call of the table's game.
    is_worded_pool: bool,
    /// The notes on how its words were read.
    pub notes: Vec<crate::wording::Message>,
}

/// A side as the parser is to see it. Every place in `text` is the same place in what was typed.
struct Prepared<'a> {
    /// What was typed, without its `for` clause.
    own: &'a str,
    /// The length of any `AC` before a target, which is blank in `text`.
    skipped: usize,
    text: String,
}

impl<'a> Prepared<'a> {
    fn new(party: Party, typed: &'a str, sweep: &str, context: &Context) -> Self {
        let own = &typed[..sweep_start(typed, context).unwrap_or(typed.len())];
        let skipped = if party == Party::Defender { target_word(own) } else { 0 };
        let text = " ".repeat(skipped) + &number::with_word_as_label(&own[skipped..]);
        Self { own, skipped, text: if sweep.is_empty() { text } else { format!("{text} {sweep}") } }
    }
}

impl Side {
    /// `sweep` is the `for` clause of either side, whose names both may use.
    pub fn read(party: Party, typed: &str, sweep: &str, context: &Context) -> Result<Self, Problem> {
        let Prepared { own, skipped, text } = Prepared::new(party, typed, sweep, context);
        let Some((line, translation)) = context
            .parse(&text, None)
            .ok()
            .and_then(|mut line| line.translation.take().map(|translation| (line, translation)))
        else {
            return Self::of_notation(party, typed, sweep, context);
        };
        let notation = line.text.strip_suffix(sweep).unwrap_or(&line.text).trim();
        let side = Self::of_notation(
            party,
            &format!(
                "{}{notation}{}",
                &own[..skipped],
                if own.len() < typed.len() { format!(" {sweep}") } else { String::new() }
            ),
            sweep,
            context,
        )?;
        Ok(Self {
            is_worded_pool: number::opens(own)
                && side.meaning.is_none()
                && side.hit_pool().or(side.game.clone().map(Pool::Game)).is_some(),
            notes: translation.remarks.into_iter().map(|remark| remark.text).collect(),
            ..side
        })
    }

    fn of_notation(party: Party, typed: &str, sweep: &str, context: &Context) -> Result<Self, Problem> {
        let Prepared { own, skipped, text } = Prepared::new(party, typed, sweep, context);
        let (text, plain) = (&*text, context.without_game());
        let fault = |message: &str, span: Span, hint: &str| {
            let span = characters(typed, span.start)..characters(typed, span.end);
            Problem::new(message).with_hint(hint).at(Some(place(party, typed, span)))
        };
        // At a table with a game, `8 limit: 5` is a pool with more arguments.
        let pool_with_arguments = || {
            context.game.as_ref().filter(|_| skipped == 0)?;
            let mut line = context.parse(text, None).ok()?;
            let [Statement::Item(ast::Item { expr, .. })] = &mut line.statements[..] else { return None };
            let Kind::Call(_, arguments) = &expr.kind else { return None };
            let [first, _, ..] = &arguments[..] else { return None };
            let (first, end) = (first.value.clone(), expr.span.end);
            (first.span.start == expr.span.start).then_some(())?;
            *expr = first;
            Some((line, end))
        };
        let (read, pool_end) = pool_with_arguments()
            .map_or_else(|| (plain.parse(text, None), None), |(line, end)| (Ok(line), Some(end)));
        let line = read.map_err(|error| {
            Problem::unplaced(&error).at(error.span(text).map(|span| place(party, typed, span)))
        })?;
        const USE_A_LINE: &str = "For more than that, ask for the odds of a whole line, with `vs` in it.";
        if line.translation.is_some() {
            return Err(fault(
                "Those words cannot be read as one side.",
                Span::new(0, own.len()),
                USE_A_LINE,
            ));
        }
        if let Some(condition) = line.given() {
            return Err(fault("A side cannot have a `given`.", condition.span, USE_A_LINE));
        }
        let defines = line.statements.len() > 1;
        let whole = Span::new(0, own.len());
        let mut rest = line.statements.into_iter().skip_while(|s| matches!(s, Statement::Definition(_)));
        let (Some(Statement::Item(item @ ast::Item { repeats: 1, .. })), None) = (rest.next(), rest.next())
        else {
            return Err(fault("Each side is one roll.", whole, USE_A_LINE));
        };
        if matches!(item.expr.kind, Kind::Binary(Operator::Versus, ..)) {
            let hint = "Give what stands before `vs` as the attacker, and the rest as the defender.";
            return Err(fault("A side cannot have a `vs` of its own.", item.expr.span, hint));
        }
        let start = if defines { 0 } else { item.expr.span.start };
        let body = start..pool_end.unwrap_or_else(|| body_end(own, &item, context.dialect)).max(start);
        let is_number =
            !defines && item.expr.plain().is_some_and(|number| number >= 0 || context.game.is_some());
        let game = match &item.expr.kind {
            Kind::Call(name, _) if !defines && context.macros.iter().all(|saved| saved.name != *name) => {
                context.games.named(name).cloned()
            }
            _ => None,
        };
        let (meaning, label) = if pool_end.is_some() {
            (Some(Meaning::Pool), item.label)
        } else if is_number {
            let (meaning, label) = number::meaning(item.label);
            (Some(if skipped > 0 { Meaning::Target } else { meaning }), label)
        } else {
            (None, item.label)
        };
        let (typed, expr) = (typed.to_owned(), item.expr);
        Ok(Self {
            party,
            typed,
            body,
            defines,
            expr,
            game,
            label,
            meaning,
            has_arguments: pool_end.is_some(),
            is_worded_pool: false,
            notes: Vec::new(),
        })
    }

    /// Whether it was typed as a number, which makes a bare number opposite it a pool.
    pub fn is_number(&self) -> bool {
        self.meaning.is_some() || self.is_worded_pool
    }

    /// What was typed, or the notation for it where that needs the table's game to be read.
    pub fn without_game<'a>(&'a self, typed: &'a str) -> &'a str {
        if self.is_worded_pool { &self.typed } else { typed }
    }

    /// The notation, and what goes before and after it in a line.
    pub fn pieces(&self) -> (&'static str, String, &'static str) {
        let body = &self.typed[self.body.clone()];
        if self.defines {
            return ("(", body.to_owned(), ")");
        }
        // `2 d6` is dice only where it opens an item. Moving the space to the front keeps later places as they are.
        let opening =
            first_dice(&self.expr).map(|dice| dice.count.span).filter(|count| count.start == self.body.start);
        let (count, rest) =
            body.split_at_checked(opening.map_or(0, |count| count.end - count.start)).unwrap_or(("", body));
        let die = rest.trim_start();
        let spaced = die.starts_with(['d', 'D']) && count.parse::<u64>().is_ok();
        (
            "",
            if spaced { format!("{}{count}{die}", &rest[..rest.len() - die.len()]) } else { body.to_owned() },
            "",
        )
    }

    /// Where characters of the notation stand in what was typed.
    pub fn place(&self, within: Range<usize>) -> Location {
        let (start, end) = (characters(&self.typed, self.body.start), characters(&self.typed, self.body.end));
        place(self.party, &self.typed, (start + within.start).min(end)..(start + within.end).min(end))
    }

    /// The number, if the side is nothing else and no word says what it counts.
    pub fn bare_number(&self) -> Option<i64> {
        self.expr.plain().filter(|_| self.meaning == Some(Meaning::Open))
    }

    /// The kind of pool that the side is, if it is a count of hits.
    pub fn hit_pool(&self) -> Option<Pool> {
        if let Some(game) = &self.game {
            return Some(Pool::Game(Arc::clone(game)))
                .filter(|pool| game.highlight.is_some() && pool.counts_dice());
        }
        let Kind::Dice(dice) = &self.expr.kind else { return None };
        let counts = dice.modifiers.count.is_some() && dice.count.plain().is_some() && !self.defines;
        let dice = self.typed.get(dice.count.span.end..self.body.end).filter(|_| counts)?;
        Some(Pool::Dice(dice.trim_start().to_owned()))
    }

    /// The pool that this side's number stands for against `other`, if it stands for one.
    pub fn pool(&self, other: &Self, context: &Context) -> Option<Pool> {
        let is_pool = match self.meaning? {
            Meaning::Open => other.is_number(),
            Meaning::Pool => true,
            Meaning::Target => false,
        };
        is_pool
            .then(|| other.hit_pool().filter(|_| !self.has_arguments).unwrap_or_else(|| Pool::usual(context)))
    }

    pub fn notation(&self) -> &str {
        &self.typed[self.body.clone()]
    }

    /// What was typed, with other notation under the same label.
    pub fn rewritten(&self, notation: &str) -> String {
        format!("{}{notation}{}", &self.typed[..self.body.start], &self.typed[self.body.end..])
    }

    /// What was typed, with `change` more dice in its first term, or in its pool if it is one.
    pub fn resized(&self, change: i64, pool: Option<&Pool>) -> Option<String> {
        let count = match (pool, self.game.clone().map(Pool::Game), &self.expr.kind) {
            (Some(pool), ..) => Some(&self.expr).filter(|_| pool.counts_dice())?,
            (None, Some(game), Kind::Call(_, arguments)) => {
                &arguments.first().filter(|first| first.name.is_none() && game.counts_dice())?.value
            }
            _ => &first_dice(&self.expr)?.count,
        };
        let (number, written) = (count.plain()?, count.span.of(&self.typed));
        // `adv` makes two dice of one, so the count that is meant may not be the one that is written.
        let literal = if written.is_empty() { number == 1 } else { written.parse() == Ok(number) };
        let resized = number.checked_add(change).filter(|resized| literal && *resized >= 1)?;
        Some(format!("{}{resized}{}", self.typed.get(..count.span.start)?, self.typed.get(count.span.end..)?))
    }
}

fn first_dice(expr: &ast::Expr) -> Option<&ast::Dice> {
    match &expr.bare().kind {
        Kind::Dice(dice) => Some(dice),
        Kind::Binary(Operator::Add, left, right) => first_dice(left).or_else(|| first_dice(right)),
        Kind::Binary(_, inner, _) | Kind::Sift(_, inner, _) => first_dice(inner),
        Kind::Builtin(_, arguments) => first_dice(arguments.first()?),
        _ => None,
    }
}

/// Where the `for` clause that ends a side begins.
pub fn sweep_start(typed: &str, context: &Context) -> Option<usize> {
    let line = context.parse(typed, None).ok()?;
    // No rewrite touches the clause, so it is as far from the end as it was typed.
    let name = typed.len().checked_sub(line.text.len() - line.sweep.first()?.span.start)?;
    let (start, _) = typed.get(..name)?.trim_end().char_indices().nth_back("for".len() - 1)?;
    Some(start)
}

/// The length of the `AC`, `DC` or `TN` before a target, or 0.
fn target_word(typed: &str) -> usize {
    let text = typed.trim_start();
    let Some((word, rest)) = text.split_at_checked(2) else { return 0 };
    let named = ["ac", "dc", "tn"].iter().any(|known| word.eq_ignore_ascii_case(known));
    let numbered = rest.trim_start().starts_with(|c: char| c.is_ascii_digit());
    if named && numbered && typed[..typed.len() - text.len()].is_ascii() {
        typed.len() - rest.len()
    } else {
        0
    }
}

/// The end of the notation: before the label, but after any `adv`.
fn body_end(text: &str, item: &ast::Item, dialect: Option<Dialect>) -> usize {
    let label = item.label.as_ref().and_then(|label| text.rfind(label.as_str()));
    let before = &text[..label.unwrap_or(text.len())];
    let before = before.trim_end_matches(|c: char| c.is_whitespace() || "#＃;；".contains(c));
    // Dice Maiden marks a label with `!`.
    let unmarked = before
        .strip_suffix(['!', '！'])
        .filter(|_| dialect == Some(Dialect::Maiden) && before.len() > item.expr.span.end);
    unmarked.map_or(before, str::trim_end).len()
}

fn characters(text: &str, bytes: usize) -> usize {
    text.char_indices().take_while(|(start, _)| *start < bytes).count()
}

fn place(party: Party, typed: &str, span: Range<usize>) -> Location {
    let length = typed.chars().count();
    let span = span.start.min(length)..span.end.min(length);
    Location { typed: typed.to_owned(), span, option: Some(party.name()) }
}
