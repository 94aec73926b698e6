//! The built-in functions, in terms of the tree's few pool operations.

use super::mixed::on_number;
use super::typed::{Randomness, added_up, no_total};
use super::{Binary, Expr, Pool, Question, Resolved, Resolver, Rounding, Type, Typed, Unary};
use crate::notation::{Comparison, Count, End, Error, Function, Predicate, Selection, Span, ast};
use crate::wording::message;

impl<'a> Resolver<'a> {
    /// The parser has checked the number of arguments.
    pub(super) fn builtin(
        &mut self,
        function: Function,
        arguments: &'a [ast::Expr],
        span: Span,
    ) -> Resolved<Typed> {
        let first = &arguments[0];
        match function {
            Function::Floor => self.rounded(Rounding::Down, first, span),
            Function::Ceil => self.rounded(Rounding::Up, first, span),
            Function::Round => self.rounded(Rounding::Nearest, first, span),
            Function::Crit => self.crit(first, span),
            Function::Abs => self.unary(Unary::Abs, first, span),
            Function::Even => self.parity(Predicate::Even, first, span),
            Function::Odd => self.parity(Predicate::Odd, first, span),
            Function::Sum => {
                let mut random = false;
                Ok(Typed::scalar(self.number(first, &mut random)?, Type::Number, random))
            }
            Function::Size => self.ask(Question::Size, first, span),
            Function::Matches => self.ask(Question::Matches, first, span),
            Function::Matched => self.ask(Question::Matched, first, span),
            Function::Straight => self.ask(Question::Straight, first, span),
            Function::Distinct => self.ask(Question::Distinct, first, span),
            Function::Highest => self.extreme_dice(End::Highest, arguments, span),
            Function::Lowest => self.extreme_dice(End::Lowest, arguments, span),
            Function::Max => self.extreme(End::Highest, arguments, span),
            Function::Min => self.extreme(End::Lowest, arguments, span),
            Function::Nth => self.nth(first, &arguments[1], span),
            Function::Pairs | Function::Cancel => self.opposed(function, first, &arguments[1], span),
            Function::Sets => {
                let pool = self.asked_pool(first)?.numbered();
                let randomness = Randomness::of(pool.is_random(), false);
                Ok(Typed::pool(Pool::Sets(Box::new(pool.into_pool()?)), Type::Number, randomness, span))
            }
            Function::Repeat => {
                let mut random = false;
                let (times, each) =
                    (self.number(first, &mut random)?, self.number(&arguments[1], &mut random)?);
                Ok(Typed::pool(
                    Pool::Repeat { times, each },
                    Type::Number,
                    Randomness::of(random, false),
                    span,
                ))
            }
            Function::Draw => self.draw(first, &arguments[1], span),
            Function::Groups => {
                let pool = self.unsummed_pool(first)?;
                let mut random = pool.is_random();
                let question = Question::Groups(self.number(&arguments[1], &mut random)?);
                Ok(Typed::scalar(Expr::ask(question, ordered(pool.numbered())?, span), Type::Number, random))
            }
            // The parser gives all but the first of these a node of their own.
            Function::Pool
            | Function::Count
            | Function::Keep
            | Function::Drop
            | Function::Each
            | Function::Lookup
            | Function::Choose
            | Function::ChooseMin => {
                let parts = arguments.iter().map(|part| self.resolve(part)).collect::<Resolved<_>>()?;
                self.union(parts, span)
            }
        }
    }

    /// `count`, `keep` and `drop`.
    pub(super) fn filter(
        &mut self,
        function: Function,
        pool: &'a ast::Expr,
        test: &'a Predicate<ast::Expr>,
        span: Span,
    ) -> Resolved<Typed> {
        let pool = self.unsummed_pool(pool)?;
        let (kind, mut random, wanted) = (pool.kind, pool.is_random(), function == Function::Keep);
        if function == Function::Count {
            let pool = pool.into_pool_or_deck()?;
            let count = Question::Count(Count::of(self.test(test, kind, span, &mut random)?));
            return Ok(Typed::scalar(Expr::ask(count, pool, span), Type::Number, random));
        }
        let test = match test {
            Predicate::Compare(Comparison::Equal, other) => {
                let other = self.resolve(other)?;
                random |= other.is_random();
                same_kind(kind, &other)?;
                if other.is_pool() {
                    let pool = pool.numbered();
                    let (kind, other) = (pool.kind, Box::new(other.numbered().into_members()?));
                    let shared = Pool::Shared { pool: Box::new(pool.into_pool()?), other, wanted };
                    return Ok(Typed::pool(shared, kind, Randomness::of(random, false), span));
                }
                on_number(Predicate::Compare(Comparison::Equal, other.into_number()?), kind)
            }
            _ => self.test(test, kind, span, &mut random)?,
        };
        let filtered = Pool::Filter { pool: Box::new(pool.into_pool()?), test: Box::new(test), wanted };
        Ok(Typed::pool(filtered, kind, Randomness::of(random, false), span))
    }

    /// Resolves a pool whose individual dice are needed.
    fn asked_pool(&mut self, written: &'a ast::Expr) -> Resolved<Typed> {
        let pool = self.resolve(written)?;
        self.loops.note_asked(&pool);
        Ok(pool)
    }

    /// Like `asked_pool`, but a sum is refused with `pool( )` offered as a fix.
    pub(super) fn unsummed_pool(&mut self, written: &'a ast::Expr) -> Resolved<Typed> {
        let pool = self.asked_pool(written)?;
        if pool.is_pool() || pool.randomness != Randomness::ManyDice || pool.played.is_some() {
            return Ok(pool);
        }
        Err(added_up(pool.span).with_fixes(self.pool_fix(written)))
    }

    fn parity(&mut self, test: Predicate<Expr>, number: &'a ast::Expr, span: Span) -> Resolved<Typed> {
        let mut random = false;
        let meets = Expr::meets(self.number(number, &mut random)?, test, span);
        Ok(Typed::scalar(meets, Type::Truth, random))
    }

    fn ask(&mut self, question: Question<Expr>, pool: &'a ast::Expr, span: Span) -> Resolved<Typed> {
        let pool = self.unsummed_pool(pool)?;
        let random = pool.is_random();
        let pool = match question {
            Question::Size => pool.into_pool_or_deck()?,
            Question::Matched | Question::Straight => ordered(pool.numbered())?,
            _ => pool.numbered().into_pool()?,
        };
        Ok(Typed::scalar(Expr::ask(question, pool, span), Type::Number, random))
    }

    /// `highest` and `lowest`.
    fn extreme_dice(&mut self, end: End, arguments: &'a [ast::Expr], span: Span) -> Resolved<Typed> {
        let pool = self.unsummed_pool(&arguments[0])?;
        let mut random = pool.is_random();
        let number = match arguments.get(1) {
            Some(number) => self.rank(number, &pool, &mut random).map_err(|error| {
                let name = if end == End::Highest { "max" } else { "min" };
                let meant_max = error.place() == Some(number.span) && holds_dice(number);
                let respelt = |call: &str| Some(format!("{name}({}", call.split_once('(')?.1));
                error.with_fixes(self.fix(span, respelt).filter(|_| meant_max))
            })?,
            None => Expr::constant(1, span),
        };
        let randomness = Randomness::of(random, number.as_constant() == Some(1));
        let kind = if pool.kind == Type::Mixed { Type::Mixed } else { Type::Number };
        let kept = Pool::Select(Selection::Keep(end), number, Box::new(ordered(pool)?));
        Ok(Typed::pool(kept, kind, randomness, span))
    }

    /// The n of `highest`, `lowest` or `nth`. Dice there nearly always mean that `max` or `pool` was intended.
    fn rank(&mut self, written: &'a ast::Expr, pool: &Typed, random: &mut bool) -> Resolved<Expr> {
        let number = self.resolve(written)?;
        let named = matches!(written.bare().kind, ast::Kind::Name(_));
        let meant_as_pool = number.is_pool() && (!named || pool.randomness != Randomness::ManyDice);
        if number.is_random() && (meant_as_pool || holds_dice(written)) {
            return Err(Error::new(message!("resolve-dice-as-rank"))
                .at(written.span)
                .with_hint(message!("resolve-dice-as-rank-hint")));
        }
        *random |= number.is_random();
        number.into_number()
    }

    /// `max` and `min`.
    fn extreme(&mut self, end: End, arguments: &'a [ast::Expr], span: Span) -> Resolved<Typed> {
        if arguments.len() == 1 {
            let die = self.extreme_dice(end, arguments, span)?;
            let random = die.is_random();
            return Ok(Typed::scalar(die.into_number()?, Type::Number, random));
        }
        let operator = if end == End::Highest { Binary::Max } else { Binary::Min };
        let mut random = false;
        let mut extreme = self.number(&arguments[0], &mut random)?;
        for argument in &arguments[1..] {
            extreme = Expr::binary(operator, extreme, self.number(argument, &mut random)?, span);
        }
        Ok(Typed::scalar(extreme, Type::Number, random))
    }

    /// Drops the dice above the one wanted, and keeps the next if there is such a rank.
    fn nth(&mut self, pool: &'a ast::Expr, rank: &'a ast::Expr, span: Span) -> Resolved<Typed> {
        let pool = self.asked_pool(pool)?.numbered();
        let mut random = pool.is_random();
        let mut bindings = Vec::new();
        let rank = self.rank(rank, &pool, &mut random)?;
        let rank = self.shared_number(rank, &mut bindings);
        let with_one = |operator, number| Expr::binary(operator, number, Expr::constant(1, span), span);
        let above = with_one(Binary::Subtract, with_one(Binary::Max, rank.clone()));
        let exists = with_one(Binary::Compare(Comparison::AtLeast), rank);
        let rest = Pool::Select(Selection::Drop(End::Highest), above, Box::new(ordered(pool)?));
        let die = Pool::Select(Selection::Keep(End::Highest), exists, Box::new(rest));
        Ok(Typed::scalar(Expr::ask(Question::Sum, die, span).under(bindings), Type::Number, random))
    }

    /// `pairs` and `cancel`.
    fn opposed(
        &mut self,
        function: Function,
        pool: &'a ast::Expr,
        other: &'a ast::Expr,
        span: Span,
    ) -> Resolved<Typed> {
        let (pool, other) = (self.asked_pool(pool)?.numbered(), self.asked_pool(other)?.numbered());
        let (kind, random) = (pool.kind, pool.is_random() || other.is_random());
        if function == Function::Pairs {
            let winning = Pool::Winning { pool: Box::new(ordered(pool)?), other: Box::new(ordered(other)?) };
            return Ok(Typed::scalar(Expr::ask(Question::Size, winning, span), Type::Number, random));
        }
        same_kind(kind, &other)?;
        let left = Pool::Cancel { pool: Box::new(pool.into_pool()?), other: Box::new(other.into_pool()?) };
        Ok(Typed::pool(left, kind, Randomness::of(random, false), span))
    }
}

/// A pool whose dice can be ranked.
fn ordered(pool: Typed) -> Resolved<Pool> {
    if pool.kind == Type::Symbols { Err(no_total(pool.span)) } else { pool.into_pool() }
}

fn same_kind(kind: Type, other: &Typed) -> Resolved<()> {
    if (kind == Type::Symbols) == (other.kind == Type::Symbols) {
        return Ok(());
    }
    Err(Error::new(message!("resolve-symbols-against-numbers"))
        .at(other.span)
        .with_hint(message!("resolve-symbols-against-numbers-hint")))
}

/// Whether dice are written in this arithmetic, outside any function or count.
fn holds_dice(expr: &ast::Expr) -> bool {
    match &expr.bare().kind {
        ast::Kind::Dice(dice) => dice.modifiers.count.is_none(),
        ast::Kind::Negate(inner) => holds_dice(inner),
        ast::Kind::Binary(_, left, right) => holds_dice(right) || holds_dice(left),
        _ => false,
    }
}
