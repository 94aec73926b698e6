//! Exact arithmetic inside `floor`, `ceil` and `round`, carried as a numerator over a denominator.

use dashu_base::Gcd;

use super::bounds::PART_BYTES;
use super::expression::{decimal, stray_decimal};
use super::{Binary, Binding, Expr, Resolved, Resolver, Rounding, Type, Typed, Unary};
use crate::notation::Span;
use crate::notation::ast::{self, Operator};

/// The denominator is a constant or a variable, so it can be used twice without rolling twice.
struct Ratio {
    numerator: Expr,
    denominator: Expr,
}

#[derive(Default)]
struct RatioState {
    bindings: Vec<Binding>,
    random: bool,
}

impl<'a> Resolver<'a> {
    pub(super) fn rounded(&mut self, rounding: Rounding, expr: &'a ast::Expr, span: Span) -> Resolved<Typed> {
        let mut state = RatioState::default();
        let Ratio { numerator, denominator } = self.ratio(expr, &mut state)?;
        let quotient = Expr::binary(Binary::Divide(rounding), numerator, denominator, span);
        Ok(Typed::scalar(quotient.under(state.bindings), Type::Number, state.random))
    }

    /// A run of operators is taken from the left without recursion: it can be hundreds long.
    fn ratio(&mut self, expr: &'a ast::Expr, state: &mut RatioState) -> Resolved<Ratio> {
        use Operator::{Add, Divide, Multiply, Subtract};
        let (mut links, mut first) = (Vec::new(), expr);
        while let ast::Kind::Binary(operator @ (Add | Subtract | Multiply | Divide), left, right) =
            &first.kind
        {
            if *operator == Multiply && decimal(left).and(decimal(right)).is_some() {
                return Err(stray_decimal(right.span));
            }
            links.push((*operator, &**right, self.placed(first.span)));
            first = left;
        }
        self.recursing(self.placed(expr.span), |this| {
            let mut left = match links.last() {
                Some((Multiply, ..)) => this.factor(first, state)?,
                Some(_) => this.ratio(first, state)?,
                None => return this.term(first, state),
            };
            for (operator, operand, span) in links.into_iter().rev() {
                let right = match operator {
                    Multiply => this.factor(operand, state)?,
                    _ => this.ratio(operand, state)?,
                };
                left = this.combine_ratios(operator, [left, right], span, state);
            }
            Ok(left)
        })
    }

    fn combine_ratios(
        &mut self,
        operator: Operator,
        [left, right]: [Ratio; 2],
        span: Span,
        state: &mut RatioState,
    ) -> Ratio {
        match operator {
            Operator::Multiply => self.product(left, right, state),
            Operator::Divide => {
                let divisor = Expr::unary(Unary::Divisor, right.numerator, span);
                self.product(left, Ratio { numerator: right.denominator, denominator: divisor }, state)
            }
            Operator::Add => self.add_ratios(Binary::Add, left, right, state),
            _ => self.add_ratios(Binary::Subtract, left, right, state),
        }
    }

    fn term(&mut self, expr: &'a ast::Expr, state: &mut RatioState) -> Resolved<Ratio> {
        let span = self.placed(expr.span);
        self.charge(100, span)?;
        match &expr.kind {
            ast::Kind::Bracket(inner) | ast::Kind::Tagged(inner, _) => self.ratio(inner, state),
            ast::Kind::Let(definitions, body) => {
                let mut inner = RatioState::default();
                let (ratio, bindings) =
                    self.with_definitions(definitions, |this| this.ratio(body, &mut inner))?;
                state.bindings.extend(bindings.into_iter().chain(inner.bindings));
                state.random |= inner.random;
                Ok(ratio)
            }
            ast::Kind::Negate(inner) => {
                let ratio = self.ratio(inner, state)?;
                self.grow(PART_BYTES, span)?;
                self.deepen(1, span)?;
                Ok(Ratio { numerator: Expr::unary(Unary::Negate, ratio.numerator, span), ..ratio })
            }
            _ => {
                let numerator = self.number(expr, &mut state.random)?;
                Ok(Ratio { numerator, denominator: Expr::constant(1, span) })
            }
        }
    }

    fn factor(&mut self, expr: &'a ast::Expr, state: &mut RatioState) -> Resolved<Ratio> {
        let Some(factor) = decimal(expr) else { return self.ratio(expr, state) };
        let span = self.placed(expr.span);
        self.grow(2 * PART_BYTES, span)?;
        self.deepen(1, span)?;
        let constant = |value| Expr::constant(value, span);
        Ok(Ratio { numerator: constant(factor.numerator), denominator: constant(factor.denominator) })
    }

    fn product(&mut self, left: Ratio, right: Ratio, state: &mut RatioState) -> Ratio {
        let denominator = self.shared_number(times(left.denominator, right.denominator), &mut state.bindings);
        Ratio { numerator: times(left.numerator, right.numerator), denominator }
    }

    /// A sum or a difference, over the least common denominator where that is known.
    fn add_ratios(&mut self, operator: Binary, left: Ratio, right: Ratio, state: &mut RatioState) -> Ratio {
        let span = left.numerator.span.to(right.numerator.span);
        let (for_left, for_right) = match left.denominator.as_constant().zip(right.denominator.as_constant())
        {
            Some((first, second)) => {
                let common = i64::try_from(first.unsigned_abs().gcd(second.unsigned_abs())).unwrap_or(1);
                (Expr::constant(second / common, span), Expr::constant(first / common, span))
            }
            None => (right.denominator, left.denominator.clone()),
        };
        let denominator = self.shared_number(times(left.denominator, for_left.clone()), &mut state.bindings);
        let numerator =
            Expr::binary(operator, times(left.numerator, for_left), times(right.numerator, for_right), span);
        Ratio { numerator, denominator }
    }
}

fn times(left: Expr, right: Expr) -> Expr {
    match (left.as_constant(), right.as_constant()) {
        (Some(1), _) => right,
        (_, Some(1)) => left,
        _ => {
            let span = left.span;
            Expr::binary(Binary::Multiply, left, right, span)
        }
    }
}
