//! `each` and `lookup`.

use super::bounds::PART_BYTES;
use super::expression::mixed;
use super::typed::Randomness;
use super::{Binding, Bound, Each, Expr, Kind, Logic, Pool, Resolved, Resolver, Type, Typed, Unary};
use crate::notation::{Predicate, Run, Span, ast};

/// A value that is rolled once and then tried against keys.
struct Sought {
    value: Typed,
    /// Whether it is the text of a symbol die, which a key names whatever its case.
    is_face: bool,
}

impl<'a> Resolver<'a> {
    pub(super) fn each(&mut self, written: &'a ast::Each, span: Span) -> Resolved<Typed> {
        let over = match &written.over {
            Run { first, last: None } => self.unsummed_pool(first)?,
            Run { first, last: Some(last) } => {
                let mut random = false;
                let ends = [self.number(first, &mut random)?, self.number(last, &mut random)?];
                Typed::pool(Pool::Range(Box::new(ends)), Type::Number, Randomness::of(random, false), span)
            }
        };
        let slot = self.new_slot();
        let (face, mut random) = (Expr::new(Kind::Var(slot), span), over.is_random());
        let die = match over.kind {
            Type::Symbols | Type::Mixed => {
                Typed::pool(Pool::One(face), over.kind, Randomness::OneValue, span)
            }
            _ => Typed::scalar(face, Type::Number, random),
        };
        let (single, pool) = (over.randomness == Randomness::OneValue, over.into_pool()?);
        let outer = self.scope.clone();
        self.scope = outer.with_value(&written.name, die);
        let body = self.number(&written.body, &mut random)?;
        self.scope = outer;
        let each = Pool::Each(Box::new(Each { slot, pool, body }));
        Ok(Typed::pool(each, Type::Number, Randomness::of(random, single), span))
    }

    pub(super) fn lookup(&mut self, written: &'a ast::Lookup, span: Span) -> Resolved<Typed> {
        let (value, mut bindings) = (self.resolve(&written.value)?, Vec::new());
        let sought = self.sought(value, &mut bindings)?;
        let (mut entries, mut random) = (Vec::new(), sought.value.is_random());
        for entry in &written.entries {
            entries.push((self.holds(&entry.key, &sought, &mut random)?, self.resolve(&entry.value)?));
        }
        let mut result = match &written.otherwise {
            Some(otherwise) => self.resolve(otherwise)?,
            None => unlisted(sought.value, entries.last().map(|(_, last)| last), span)?,
        };
        for (condition, value) in entries.into_iter().rev() {
            self.deepen(1, span)?;
            result = self.branching(condition, random, [value, result], span)?;
        }
        Ok(result.under(bindings))
    }

    /// `in`, for a die or a card whose keys may be numbers or symbols.
    pub(super) fn among_keys(
        &mut self,
        value: Typed,
        keys: &'a [Run<ast::Expr>],
        span: Span,
    ) -> Resolved<Typed> {
        let mut bindings = Vec::new();
        let sought = self.sought(value, &mut bindings)?;
        let (mut any, mut random) = (Expr::constant(0, span), sought.value.is_random());
        for key in keys {
            any = Expr::logic(Logic::Or, any, self.holds(key, &sought, &mut random)?, span);
        }
        Ok(Typed::scalar(any.under(bindings), Type::Truth, random))
    }

    fn sought(&mut self, value: Typed, bindings: &mut Vec<Binding>) -> Resolved<Sought> {
        let is_face = value.is_single_symbol_die();
        let mut value = self.face_text(value)?;
        if value.is_deck() || value.is_pool() && value.kind != Type::Mixed {
            let random = value.is_random();
            value = Typed::scalar(value.into_scalar()?, Type::Number, random);
        }
        Ok(Sought { value: self.share(value, false, bindings), is_face })
    }

    fn holds(&mut self, key: &'a Run<ast::Expr>, sought: &Sought, random: &mut bool) -> Resolved<Expr> {
        let (value, first) = (sought.value.clone(), self.resolve(&key.first)?);
        let span = first.span;
        self.grow(4 * PART_BYTES, span)?;
        self.deepen(1, span)?;
        *random |= first.is_random();
        let first = if sought.is_face { self.as_face(first)? } else { first };
        self.check_possible(&value, &first)?;
        let run = match (&key.last, value.kind, first.kind) {
            (None, Type::Mixed, Type::Text) => return self.shows(value, &first),
            (None, Type::Text, Type::Text) => Run { first: first.into_scalar()?, last: None },
            (_, Type::Text, _) | (.., Type::Text) => return Err(mixed(span)),
            (last, ..) => {
                let last = last.as_ref().map(|last| self.number(last, random)).transpose()?;
                Run { first: first.into_number()?, last }
            }
        };
        let value = value.into_scalar()?;
        Ok(match (value.as_constant(), run.try_map(&mut |end| end.as_constant().ok_or(()))) {
            (Some(value), Ok(run)) => Expr::constant(run.range().contains(&value).into(), span),
            _ => Expr::new(Kind::Meets(Box::new(value), Box::new(Predicate::Set(vec![run]))), span),
        })
    }
}

/// The failure at the end of a table. It takes the type of the last entry, so that it changes nothing else.
fn unlisted(value: Typed, last: Option<&Typed>, span: Span) -> Resolved<Typed> {
    let is_text = value.kind == Type::Text;
    let failure = Expr::unary(Unary::Unlisted { is_text }, value.into_scalar()?, span);
    let mut typed = Typed::scalar(failure.clone(), last.map_or(Type::Number, |last| last.kind), false);
    if matches!(typed.kind, Type::Symbols | Type::Mixed) {
        (typed.value, typed.randomness) = (Bound::Pool(Pool::One(failure)), Randomness::OneValue);
    }
    Ok(typed)
}
