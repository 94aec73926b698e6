//! One side of an opposed roll, read alone so that its label and its mistakes stay its own.

use std::ops::Range;
use std::sync::Arc;

use super::number::{self, NumberRole};
use super::pool::PoolKind;
use crate::bot::protocol::{Choice, Location, Party, Problem};
use crate::games::Game;
use crate::notation::ast::{Kind, Operator, Statement};
use crate::notation::{Dialect, Error, Span, Vocabulary as _, ast};
use crate::resolve::Context;
use crate::wording::{Message, message};

pub struct Side {
    party: Party,
    typed: String,
    /// The bytes of `typed` that are notation.
    body: Range<usize>,
    /// It has `let`s, so it needs brackets to keep them from the other side.
    defines: bool,
    expr: ast::Expr,
    /// The game that the side is a call of.
    game: Option<Arc<Game>>,
    pub label: Option<String>,
    /// Present if the side is only a number, and one that could count dice.
    pub meaning: Option<NumberRole>,
    /// Its number is followed by more arguments for the game that is set.
    pub has_arguments: bool,
    /// It was typed as a number with words, which have become dice or a call of the game that is set.
    is_worded_pool: bool,
    /// The notes on how its words were read.
    pub notes: Vec<Message>,
}

/// A side's text, ready for the parser. Every offset in `text` is the same offset in what was typed.
struct PreparedSide<'a> {
    /// What was typed, without its `for` clause.
    own: &'a str,
    /// The length of any `AC` before a target, which is blank in `text`.
    skipped: usize,
    text: String,
}

impl<'a> PreparedSide<'a> {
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
        // `AC 15` and `8 dice` mean something of their own here, in any language.
        let english = context.in_english(typed);
        let is_number = english.split_whitespace().count() == 2
            && (target_word(&english) > 0 || number::with_word_as_label(&english) != english);
        let typed = if is_number { &english } else { typed };
        let prepared = PreparedSide::new(party, typed, sweep, context);
        let (line, translation) = match context.parse(&prepared.text, None) {
            Ok(mut line) => match line.translation.take() {
                Some(translation) => (line, translation),
                None => return Self::of_notation(party, typed, prepared, Ok(line), context),
            },
            Err(error) => return Self::of_notation(party, typed, prepared, Err(error), context),
        };
        // The side was typed in words, so it is read again as the notation that they became.
        let PreparedSide { own, skipped, .. } = prepared;
        let notation = line.text.strip_suffix(sweep).unwrap_or(&line.text).trim();
        let own_sweep = if own.len() < typed.len() { format!(" {sweep}") } else { String::new() };
        let rewritten = format!("{}{notation}{own_sweep}", &own[..skipped]);
        let prepared = PreparedSide::new(party, &rewritten, sweep, context);
        let parsed = context.parse(&prepared.text, None);
        let side = Self::of_notation(party, &rewritten, prepared, parsed, context)?;
        Ok(Self {
            is_worded_pool: number::opens(own)
                && side.meaning.is_none()
                && side.hit_pool().or(side.game.clone().map(PoolKind::Game)).is_some(),
            notes: translation.remarks.into_iter().map(|remark| remark.text).collect(),
            ..side
        })
    }

    /// `parsed` is the prepared text as `context` parses it.
    fn of_notation(
        party: Party,
        typed: &str,
        prepared: PreparedSide,
        parsed: Result<ast::Line, Error>,
        context: &Context,
    ) -> Result<Self, Problem> {
        let PreparedSide { own, skipped, text } = prepared;
        let blame = |error: Error| {
            Problem::unplaced(&error).at(error.span(&text).map(|span| place(party, typed, span)))
        };
        let refusal =
            |reason: Message, span: Span| Error::new(reason).at(span).with_hint(message!("input-side-hint"));
        let (parsed, pool_end) = if context.game.is_none() {
            (parsed, None)
        } else if let Some((line, end)) = parsed.ok().filter(|_| skipped == 0).and_then(pool_with_arguments) {
            (Ok(line), Some(end))
        } else {
            (context.without_game().parse(&text, None), None)
        };
        let (line, whole) = (parsed.map_err(blame)?, Span::new(0, own.len()));
        if line.translation.is_some() {
            return Err(blame(refusal(message!("input-side-words"), whole)));
        }
        if let Some(condition) = line.given() {
            return Err(blame(refusal(message!("input-side-given"), condition.span)));
        }
        let defines = line.statements.len() > 1;
        let mut rest = line.statements.into_iter().skip_while(|s| matches!(s, Statement::Definition(_)));
        let (Some(Statement::Item(item @ ast::Item { repeats: 1, .. })), None) = (rest.next(), rest.next())
        else {
            return Err(blame(refusal(message!("input-side-several"), whole)));
        };
        if matches!(item.expr.kind, Kind::Binary(Operator::Versus, ..)) {
            let error = refusal(message!("input-side-vs"), item.expr.span);
            return Err(blame(error.with_hint(message!("input-side-vs-hint"))));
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
            (Some(NumberRole::Pool), item.label)
        } else if is_number {
            let (meaning, label) = number::meaning(item.label);
            (Some(if skipped > 0 { NumberRole::Target } else { meaning }), label)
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

    /// Whether it calls, without brackets, a game by a name that yields.
    pub fn could_be_label(&self, context: &Context) -> bool {
        matches!(&self.expr.kind, Kind::Call(name, _) if context.yields(name))
            && !self.notation().contains('(')
    }

    /// Whether it was typed as a number, which makes a bare number opposite it a pool.
    pub fn is_number(&self) -> bool {
        self.meaning.is_some() || self.is_worded_pool
    }

    /// What was typed, or the notation for it where that needs the game that is set to be read.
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
        let start = self.typed[..self.body.start].chars().count();
        let end = start + self.notation().chars().count();
        place(self.party, &self.typed, (start + within.start).min(end)..(start + within.end).min(end))
    }

    /// The number, if the side is nothing else and no word says what it counts.
    pub fn bare_number(&self) -> Option<i64> {
        self.expr.plain().filter(|_| self.meaning == Some(NumberRole::Open))
    }

    /// The kind of pool that the side is, if it is a count of hits.
    pub fn hit_pool(&self) -> Option<PoolKind> {
        if let Some(game) = &self.game {
            return Some(PoolKind::Game(Arc::clone(game)))
                .filter(|pool| game.highlight.is_some() && pool.counts_dice());
        }
        let Kind::Dice(dice) = &self.expr.kind else { return None };
        let counts = dice.modifiers.count.is_some() && dice.count.plain().is_some() && !self.defines;
        let dice = self.typed.get(dice.count.span.end..self.body.end).filter(|_| counts)?;
        Some(PoolKind::Dice(dice.trim_start().to_owned()))
    }

    /// The pool that this side's number stands for against `other`, if it stands for one.
    pub fn pool(&self, other: &Self, context: &Context) -> Option<PoolKind> {
        let is_pool = match self.meaning? {
            NumberRole::Open => other.is_number(),
            NumberRole::Pool => true,
            NumberRole::Target => false,
        };
        is_pool.then(|| {
            other.hit_pool().filter(|_| !self.has_arguments).unwrap_or_else(|| PoolKind::usual(context))
        })
    }

    pub fn notation(&self) -> &str {
        &self.typed[self.body.clone()]
    }

    /// What was typed, with other notation under the same label.
    pub fn rewritten(&self, notation: &str) -> String {
        format!("{}{notation}{}", &self.typed[..self.body.start], &self.typed[self.body.end..])
    }

    /// What was typed, with `change` more dice in its first term, or in its pool if it is one.
    pub fn resized(&self, change: i64, pool: Option<&PoolKind>) -> Option<String> {
        let count = match (pool, self.game.clone().map(PoolKind::Game), &self.expr.kind) {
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

/// When a game is set, `8 limit: 5` parses as a call of that game. Returns the line with only the number in place of
/// that call, and where the call ends.
fn pool_with_arguments(mut line: ast::Line) -> Option<(ast::Line, usize)> {
    let [Statement::Item(ast::Item { expr, .. })] = &mut line.statements[..] else { return None };
    let Kind::Call(_, arguments) = &expr.kind else { return None };
    let [first, _, ..] = &arguments[..] else { return None };
    if first.value.span.start != expr.span.start {
        return None;
    }
    let end = expr.span.end;
    *expr = first.value.clone();
    Some((line, end))
}

fn first_dice(expr: &ast::Expr) -> Option<&ast::Dice> {
    match &expr.bare().kind {
        Kind::Dice(dice) => Some(dice),
        Kind::Binary(Operator::Add, left, right) => first_dice(left).or_else(|| first_dice(right)),
        Kind::Binary(_, inner, _) | Kind::Filter(_, inner, _) => first_dice(inner),
        Kind::Builtin(_, arguments) => first_dice(arguments.first()?),
        _ => None,
    }
}

/// Where the `for` clause that ends a side begins.
pub fn sweep_start(typed: &str, context: &Context) -> Option<usize> {
    // Most sides have no such clause, and need not be parsed to find that out.
    if typed.is_ascii() && !typed.to_ascii_lowercase().contains("for") {
        return None;
    }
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

fn place(party: Party, typed: &str, span: Range<usize>) -> Location {
    let length = typed.chars().count();
    let span = span.start.min(length)..span.end.min(length);
    Location { typed: typed.to_owned(), span, option: Some(party.name()) }
}
