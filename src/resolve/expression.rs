//! Operators, `if` and `loop`.

use super::bounds::PART_BYTES;
use super::choosing::misplaced_choice;
use super::typed::{Randomness, Versus};
use super::{Binary, Bound, Expr, Logic, Pool, Resolved, Resolver, Rounding, Type, Typed, Unary};
use crate::games::Game;
use crate::notation::ast::{self, Operator};
use crate::notation::{Comparison, Error, Function, Predicate, Span, Ties};
use crate::wording::message;

impl<'a> Resolver<'a> {
    pub(super) fn resolve(&mut self, expr: &'a ast::Expr) -> Resolved<Typed> {
        use ast::Kind::{If, Loop, Negate, Not, Tagged};
        let span = self.placed(expr.span);
        // The parser bounds how deep these go in one text, but not from one macro into the next.
        let nests = self.within.is_some()
            && matches!(expr.kind, If { .. } | Loop(_) | Negate(_) | Not(_) | Tagged(..));
        self.part(span, |resolver| match nests {
            true => resolver.nested(span, |resolver| resolver.node(expr, span)),
            false => resolver.node(expr, span),
        })
    }

    fn node(&mut self, expr: &'a ast::Expr, span: Span) -> Resolved<Typed> {
        let constant = |value, kind| Ok(Typed::scalar(Expr::constant(value, span), kind, false));
        match &expr.kind {
            ast::Kind::Number(number) => constant(*number, Type::Number),
            ast::Kind::Truth(truth) => constant((*truth).into(), Type::Truth),
            ast::Kind::Text(text) => constant(self.text(text, span)?, Type::Text),
            ast::Kind::Decimal { .. } => Err(stray_decimal(span)),
            ast::Kind::Name(name) => self.name(name, &[], span),
            ast::Kind::Call(name, arguments) => self.name(name, arguments, span),
            ast::Kind::Field(of, result) => self.nested(span, |resolver| resolver.field(of, result, span)),
            ast::Kind::Dice(dice) => self.dice(dice, span),
            ast::Kind::Group(entries) => self.nested(span, |resolver| resolver.group(entries, span)),
            ast::Kind::Modified(pool, modifiers) => self.modified(pool, modifiers, span),
            ast::Kind::Tagged(inner, tag) => self.tagged(inner, tag, span),
            ast::Kind::Bracket(inner) => self.nested(span, |resolver| resolver.resolve(inner)),
            ast::Kind::Negate(inner) => self.unary(Unary::Negate, inner, span),
            ast::Kind::Not(inner) => self.unary(Unary::Not, inner, span),
            ast::Kind::Binary(..) => self.chain(expr),
            ast::Kind::In(value, test) => self.membership(value, test, span),
            ast::Kind::Builtin(function, arguments) => {
                self.nested(span, |resolver| resolver.builtin(*function, arguments, span))
            }
            ast::Kind::Filter(function, pool, test) => {
                self.nested(span, |resolver| resolver.filter(*function, pool, test, span))
            }
            ast::Kind::If { condition, then, otherwise } => {
                self.conditional(condition, then, otherwise, span)
            }
            ast::Kind::Let(definitions, body) => {
                let (body, bindings) =
                    self.with_definitions(definitions, |resolver| resolver.resolve(body))?;
                Ok(body.under(bindings))
            }
            ast::Kind::Loop(repetition) => self.repetition(repetition, span),
            ast::Kind::Deck(deck) => self.nested(span, |resolver| resolver.deck(deck, span)),
            ast::Kind::Each(each) => self.nested(span, |resolver| resolver.each(each, span)),
            ast::Kind::Lookup(lookup) => self.nested(span, |resolver| resolver.lookup(lookup, span)),
            ast::Kind::Choose(..) => Err(misplaced_choice(span)),
            ast::Kind::Favoured(end, inner) => {
                self.with_advantage(Some(*end), span, |resolver| resolver.resolve(inner))
            }
        }
    }

    /// Resolves a number, and sets `random` if it depends on dice.
    pub(super) fn number(&mut self, expr: &'a ast::Expr, random: &mut bool) -> Resolved<Expr> {
        let typed = self.resolve(expr)?;
        *random |= typed.is_random();
        typed.into_number()
    }

    pub(super) fn text(&mut self, text: &str, span: Span) -> Resolved<i64> {
        self.charge((self.collected.texts.len() * (4 + text.len() / 16)) as u64, span)?;
        self.collected.own_texts.note(text);
        let known = self.collected.texts.iter().position(|other| other == text);
        Ok(known.unwrap_or_else(|| {
            self.collected.texts.push(text.to_owned());
            self.collected.texts.len() - 1
        }) as i64)
    }

    fn tagged(&mut self, inner: &'a ast::Expr, tag: &str, span: Span) -> Resolved<Typed> {
        self.grow(tag.len(), span)?;
        self.collected.own_texts.note(tag);
        let outer = self.tag.replace(tag.into());
        let typed = self.resolve(inner);
        self.tag = outer;
        typed
    }

    pub(super) fn unary(&mut self, operator: Unary, inner: &'a ast::Expr, span: Span) -> Resolved<Typed> {
        let mut random = false;
        let inner = self.number(inner, &mut random)?;
        let kind = if operator == Unary::Not { Type::Truth } else { Type::Number };
        Ok(Typed::scalar(Expr::unary(operator, inner, span), kind, random))
    }

    /// A run of operators, taken from the left without recursion: it can be hundreds long.
    fn chain(&mut self, expr: &'a ast::Expr) -> Resolved<Typed> {
        let mut links = Vec::new();
        let mut first = expr;
        while let ast::Kind::Binary(operator, left, right) = &first.kind {
            let decimal_first = *operator == Operator::Multiply && decimal(left).is_some();
            let (rest, operand) = if decimal_first { (right, left) } else { (left, right) };
            links.push((*operator, &**operand, self.placed(first.span)));
            first = rest;
        }
        let mut left = self.resolve(first)?;
        for (operator, operand, span) in links.into_iter().rev() {
            left = match decimal(operand) {
                Some(factor) if operator == Operator::Multiply => {
                    self.grow(4 * PART_BYTES, span)?;
                    self.deepen(2, span)?;
                    scaled(left, factor, span)?
                }
                _ => {
                    let mut right = self.resolve(operand)?;
                    if matches!(operator, Operator::Compare(Comparison::Equal | Comparison::Unequal)) {
                        [left, right] = self.symbol_comparison(left, right)?;
                        [left, right] = self.comparable(left, right)?;
                    }
                    self.check_possible(&left, &right)?;
                    self.check_possible(&right, &left)?;
                    match operator {
                        Operator::Versus => self.versus(left, right, span)?,
                        _ => combined(operator, left, right, span)?,
                    }
                }
            };
        }
        Ok(left)
    }

    fn versus(&mut self, attacker: Typed, defender: Typed, span: Span) -> Resolved<Typed> {
        let sides = [attacker.played, defender.played];
        let games = sides.map(|side| side.map(|played| &*self.collected.calls[played.call].game));
        let (ties, ruling) = (usual_ties(games, defender.is_random()), self.ruling(sides, span)?);
        let scored = |side: usize, typed: Typed| match (&ruling, typed.value) {
            (Some(ruling), Bound::Scalar(call)) if ruling.terms.compare.is_some() => {
                Typed { value: Bound::Scalar(ruling.scored(side, call)), kind: Type::Number, ..typed }
            }
            (_, value) => Typed { value, ..typed },
        };
        let margin = combined(Operator::Versus, scored(0, attacker), scored(1, defender), span)?;
        Ok(Typed { versus: Some(Versus { ties, ruling, sides }), ..margin })
    }

    fn membership(
        &mut self,
        value: &'a ast::Expr,
        test: &'a Predicate<ast::Expr>,
        span: Span,
    ) -> Resolved<Typed> {
        let value = self.resolve(value)?;
        if let (Type::Mixed, Predicate::Set(keys)) = (value.kind, test) {
            return self.among_keys(value, keys, span);
        }
        let is_single_symbol_die = value.is_single_symbol_die();
        let value = self.face_text(value)?;
        let mut random = value.is_random();
        let ranged = matches!(test, Predicate::Set(runs) if runs.iter().any(|run| run.last.is_some()));
        let test = test.try_map(&mut |member| {
            let member = self.resolve(member)?;
            let member = if is_single_symbol_die { self.as_face(member)? } else { member };
            self.check_possible(&value, &member)?;
            random |= member.is_random();
            if (member.kind == Type::Text) != (value.kind == Type::Text) {
                return Err(mixed(member.span));
            }
            if ranged { member.into_number() } else { member.into_scalar() }
        })?;
        Ok(Typed::scalar(Expr::meets(value.into_scalar()?, test, span), Type::Truth, random))
    }

    fn conditional(
        &mut self,
        condition: &'a ast::Expr,
        then: &'a ast::Expr,
        otherwise: &'a ast::Expr,
        span: Span,
    ) -> Resolved<Typed> {
        let mut random = false;
        let condition = self.number(condition, &mut random)?;
        let is_script = self.site.is_some() && self.within.is_none();
        let ruled_out = condition.as_constant().map(|holds| if holds == 0 { then } else { otherwise });
        // A script is checked when it is loaded, so a call need not pay for the options that it leaves off.
        let Some(ruled_out) = ruled_out.filter(|branch| is_script && is_plainly_number(branch)) else {
            let branches = [self.resolve(then)?, self.resolve(otherwise)?];
            return self.branching(condition, random, branches, span);
        };
        let is_then_taken = std::ptr::eq(ruled_out, otherwise);
        let taken = self.resolve(if is_then_taken { then } else { otherwise })?;
        // Whether a pool stays one depends on what stands beside it.
        let other = match taken.is_pool() || !matches!(taken.kind, Type::Number | Type::Truth) {
            true => self.resolve(ruled_out)?,
            false => Typed::scalar(Expr::constant(0, span), Type::Number, false),
        };
        let branches = if is_then_taken { [taken, other] } else { [other, taken] };
        self.branching(condition, random, branches, span)
    }

    /// `random` says whether the condition depends on dice.
    pub(super) fn branching(
        &mut self,
        condition: Expr,
        random: bool,
        [mut then, mut otherwise]: [Typed; 2],
        span: Span,
    ) -> Resolved<Typed> {
        let is_sum = |branch: &Typed| !branch.is_pool() && branch.randomness == Randomness::ManyDice;
        if is_sum(&then) || is_sum(&otherwise) {
            (then, otherwise) = (then.numbered(), otherwise.numbered());
        } else if then.kind == Type::Mixed || otherwise.kind == Type::Mixed {
            (then, otherwise) = (self.with_blanks(then)?, self.with_blanks(otherwise)?);
        }
        if then.kind == Type::Text || otherwise.kind == Type::Text {
            (then, otherwise) = (self.face_text(then)?, self.face_text(otherwise)?);
        }
        let kind = match (then.kind, otherwise.kind) {
            (then, otherwise) if then == otherwise => then,
            (Type::Number | Type::Truth, Type::Number | Type::Truth) => Type::Number,
            _ => return Err(mixed(span)),
        };
        let least = if random { Randomness::OneValue } else { Randomness::NoDice };
        let randomness = then.randomness.max(otherwise.randomness).max(least);
        // A pool beside a plain number stays a pool, so that `count(if c then 4d6 else 0, >=5)` sees its dice.
        let value = if (then.is_pool() || otherwise.is_pool()) && !is_sum(&then) && !is_sum(&otherwise) {
            let (then, otherwise) = (then.into_members()?, otherwise.into_members()?);
            Bound::Pool(match condition.as_constant() {
                Some(0) => otherwise,
                Some(_) => then,
                None => Pool::If { condition, then: Box::new(then), otherwise: Box::new(otherwise) },
            })
        } else {
            Bound::Scalar(Expr::choice(condition, then.into_scalar()?, otherwise.into_scalar()?, span))
        };
        Ok(Typed { value, kind, randomness, versus: None, played: None, looped: None, span })
    }
}

/// Whether its form alone shows that it is a number, and no pool, truth or text.
fn is_plainly_number(expr: &ast::Expr) -> bool {
    match &expr.bare().kind {
        ast::Kind::Binary(operator, ..) => {
            matches!(operator, Operator::Add | Operator::Subtract | Operator::Multiply | Operator::Divide)
        }
        ast::Kind::Builtin(function, _) => matches!(function, Function::Sum | Function::Min | Function::Max),
        ast::Kind::Let(_, body) => is_plainly_number(body),
        _ => false,
    }
}

/// A decimal as a fraction.
#[derive(Clone, Copy)]
pub struct Factor {
    pub numerator: i64,
    pub denominator: i64,
}

pub fn decimal(expr: &ast::Expr) -> Option<Factor> {
    let ast::Kind::Decimal { digits, scale } = expr.bare().kind else { return None };
    let common = dashu_base::Gcd::gcd(digits.unsigned_abs(), scale.unsigned_abs()) as i64;
    Some(Factor { numerator: digits / common, denominator: scale / common })
}

pub fn stray_decimal(span: Span) -> Error {
    Error::new(message!("resolve-stray-decimal")).at(span).with_hint(message!("resolve-stray-decimal-hint"))
}

fn scaled(value: Typed, factor: Factor, span: Span) -> Resolved<Typed> {
    let randomness = value.randomness;
    let product =
        Expr::binary(Binary::Multiply, value.into_number()?, Expr::constant(factor.numerator, span), span);
    let divided =
        Expr::binary(Binary::Divide(Rounding::Down), product, Expr::constant(factor.denominator, span), span);
    Ok(Typed { randomness, ..Typed::scalar(divided, Type::Number, false) })
}

fn combined(operator: Operator, left: Typed, right: Typed, span: Span) -> Resolved<Typed> {
    let random = left.is_random() || right.is_random();
    let truth = |expr| Ok(Typed::scalar(expr, Type::Truth, random));
    let arithmetic = match operator {
        Operator::And => {
            return truth(Expr::logic(Logic::And, left.into_number()?, right.into_number()?, span));
        }
        Operator::Or => {
            return truth(Expr::logic(Logic::Or, left.into_number()?, right.into_number()?, span));
        }
        Operator::Compare(comparison) => {
            let equality = matches!(comparison, Comparison::Equal | Comparison::Unequal);
            let texts = equality && left.kind == Type::Text && right.kind == Type::Text;
            let side = if texts { Typed::into_scalar } else { Typed::into_number };
            return truth(Expr::binary(Binary::Compare(comparison), side(left)?, side(right)?, span));
        }
        Operator::Add => Binary::Add,
        Operator::Subtract | Operator::Versus => Binary::Subtract,
        Operator::Multiply => Binary::Multiply,
        Operator::Divide => Binary::Divide(Rounding::Down),
        Operator::Remainder => Binary::Remainder,
        Operator::Power => Binary::Power,
    };
    let both = left.is_random() && right.is_random();
    let randomness = if both { Randomness::ManyDice } else { left.randomness.max(right.randomness) };

    let expr = Expr::binary(arithmetic, left.into_number()?, right.into_number()?, span);
    Ok(Typed { randomness, ..Typed::scalar(expr, Type::Number, random) })
}

pub fn mixed(span: Span) -> Error {
    Error::new(message!("resolve-mixed-result")).at(span).with_hint(message!("resolve-mixed-result-hint"))
}

/// The default rule for ties. `games` holds each side's game, if it is a game's result.
pub fn usual_ties(games: [Option<&Game>; 2], defender_has_dice: bool) -> Ties {
    match games {
        [Some(game), Some(other)] if game == other => game.ties,
        _ if defender_has_dice => Ties::Tie,
        _ => Ties::Attacker,
    }
}
