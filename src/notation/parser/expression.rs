//! Operators, from the loosest to the tightest.

use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::{opt, value};

use super::{Mode, Parsed, Parser, lex};
use crate::notation::ast::{Expr, Kind, Operator};
use crate::notation::{Comparison, Error, Offer, Predicate, Run, Span};
use crate::wording::{Message, message};

fn binary(operator: Operator, left: Expr, right: Expr) -> Expr {
    let span = left.span.to(right.span);
    Expr::new(Kind::Binary(operator, Box::new(left), Box::new(right)), span)
}

impl Parser<'_> {
    pub(super) fn contest(&mut self) -> Parsed<Expr> {
        let attacker = self.side()?;
        if !self.takes_operator("vs") {
            return self.whole_item(attacker);
        }
        let defender = self.side()?;
        let second = self.span_of(self.next_piece());
        if self.takes_operator("vs") {
            let between = Span::new(defender.span.end, second.end);
            let apart = self.offer(between, format!("; {} vs", attacker.span.of(self.text)));
            return Err(Error::new(message!("syntax-three-sides"))
                .at(second)
                .with_hint(message!("syntax-three-sides-hint"))
                .with_fixes((self.mode == Mode::Item).then_some(apart)));
        }
        self.note_target(&attacker, &defender);
        self.whole_item(binary(Operator::Versus, attacker, defender))
    }

    /// Runs the checks that apply to a whole item, if that is what has just been read.
    fn whole_item(&mut self, expr: Expr) -> Parsed<Expr> {
        if self.mode == Mode::Item && self.depth == 0 {
            self.note_fractions(&expr);
            self.trailing_times(&expr)?;
        }
        Ok(expr)
    }

    /// Takes a word such as `and`, unless it is the start of a label.
    fn takes_operator(&mut self, word: &'static str) -> bool {
        let Ok((rest, ())) = lex::keyword(word)(self.ahead()) else { return false };
        let is_operator = self.operand_follows(rest);
        if is_operator {
            self.rest = rest;
        }
        is_operator
    }

    /// A keyword with nothing at all after it is a line cut short, not a label.
    fn operand_follows(&self, rest: &str) -> bool {
        self.mode != Mode::Item
            || self.starts_value(rest)
            || !lex::after_spaces(rest).starts_with(|c| !lex::ends_item(c))
    }

    pub(super) fn disjunction(&mut self) -> Parsed<Expr> {
        let mut left = self.conjunction()?;
        while self.takes_operator("or") {
            left = binary(Operator::Or, left, self.conjunction()?);
        }
        Ok(left)
    }

    fn conjunction(&mut self) -> Parsed<Expr> {
        let mut left = self.negation()?;
        while self.takes_operator("and") {
            left = binary(Operator::And, left, self.negation()?);
        }
        Ok(left)
    }

    fn negation(&mut self) -> Parsed<Expr> {
        let start = self.skip_spaces();
        let named = lex::word(self.rest).is_ok_and(|(_, word)| word.len() > 3 && self.is_bound(word));
        if named || !self.takes_keyword("not") {
            return self.comparison();
        }
        self.terms += 1;
        let inner = self.nested(self.mode, Self::negation)?;
        Ok(self.expr_since(start, Kind::Not(Box::new(inner))))
    }

    fn comparison(&mut self) -> Parsed<Expr> {
        let left = self.sum()?;
        let sign_start = self.span_of(self.ahead()).start;
        let compared = if let Some(written) = self.comparison_sign() {
            let comparison = if self.pool_end == Some(sign_start) { self.on_dice(written) } else { written };
            let (sign, right) = (self.since(sign_start), self.sum()?);
            self.note_lone_equals(sign, &right);
            self.note_strictness(comparison, sign, &left, &right);
            self.note_target(&left, &right);
            binary(Operator::Compare(comparison), left, right)
        } else if self.takes_operator("in") {
            let (start, test) = (left.span.start, self.membership()?);
            self.expr_since(start, Kind::In(Box::new(left), Box::new(test)))
        } else {
            return Ok(left);
        };
        let second = self.span_of(self.next_piece());
        let sign = self.comparison_sign();
        if sign.is_some() || self.takes_operator("in") {
            let range = sign.and_then(|sign| self.as_range(&compared, sign));
            return Err(Error::new(message!("syntax-chained-comparison"))
                .at(second)
                .with_hint(match &range {
                    Some(range) => message!("syntax-write", notation = &range.spelling),
                    None => message!("syntax-use-range"),
                })
                .with_fixes(range));
        }
        Ok(compared)
    }

    /// `2 < 1d6 < 5` as a range, once `first` and the `second` sign have been read.
    fn as_range(&mut self, first: &Expr, second: Comparison) -> Option<Offer> {
        let Kind::Binary(Operator::Compare(sign), start, middle) = &first.kind else { return None };
        let digits =
            self.take(lex::signed_digits).filter(|_| !self.rest.starts_with(lex::is_word_character))?;
        let (start, end) = (start.plain()?, self.whole_number(digits).ok()?.plain()?);
        let (mut lowest, mut highest) = (None, None);
        for (sign, number) in [(sign.mirrored(), start), (second, end)] {
            match sign {
                Comparison::Greater => lowest = number.checked_add(1),
                Comparison::AtLeast => lowest = Some(number),
                Comparison::Less => highest = number.checked_sub(1),
                Comparison::AtMost => highest = Some(number),
                Comparison::Equal | Comparison::Unequal => return None,
            }
        }
        let range = format!("{} in {}..{}", middle.span.of(self.text), lowest?, highest?);
        Some(self.offer(self.since(first.span.start), range))
    }

    /// A sign, or `dc` and its like.
    fn comparison_sign(&mut self) -> Option<Comparison> {
        if let Some(comparison) = self.take(lex::sign) {
            return Some(comparison);
        }
        let target_word = alt(["dc", "ac", "tn"].map(|word| value(word, lex::keyword(word))));
        let (rest, (versus, word)) =
            (opt((lex::keyword("vs"), lex::spaces)), target_word).parse(self.ahead()).ok()?;
        let number_follows = lex::digits(lex::after_spaces(rest)).is_ok();
        // After `vs` a value is expected, so there a bound name wins.
        let is_name = versus.is_some() && self.binding(word).is_some() && !number_follows;
        if is_name || !self.operand_follows(rest) {
            return None;
        }
        if versus.is_some() && !self.starts_value(rest) {
            return None;
        }
        self.rest = rest;
        Some(Comparison::AtLeast)
    }

    fn membership(&mut self) -> Parsed<Predicate<Expr>> {
        if self.takes("{") {
            return self.set();
        }
        let first = self.sum()?;
        if self.take(lex::through).is_none() {
            return Err(self.expected(Message::code(".."), message!("syntax-membership-form")));
        }
        Ok(Predicate::Set(vec![Run { first, last: Some(self.sum()?) }]))
    }

    pub(super) fn sum(&mut self) -> Parsed<Expr> {
        let mut left = self.product()?;
        let sign =
            || alt((value(Operator::Add, lex::symbol("+")), value(Operator::Subtract, lex::symbol("-"))));
        while let Some(operator) = self.take(sign()) {
            left = binary(operator, left, self.product()?);
        }
        Ok(left)
    }

    fn product(&mut self) -> Parsed<Expr> {
        let mut left = self.unary()?;
        let sign = || {
            alt((
                // Keyboards send the multiplication emoji with a variation selector.
                value(Operator::Multiply, (lex::symbol("*"), opt(lex::symbol("\u{FE0F}")))),
                value(Operator::Divide, alt((lex::symbol("//"), lex::symbol("/")))),
                value(Operator::Remainder, lex::symbol("%")),
            ))
        };
        loop {
            self.roll20_comment(&left)?;
            let Some(operator) = self.take(sign()) else { return Ok(left) };
            left = binary(operator, left, self.unary()?);
        }
    }

    fn unary(&mut self) -> Parsed<Expr> {
        let start = self.skip_spaces();
        self.terms += 1;
        if self.takes("+") {
            return self.nested(self.mode, Self::unary);
        }
        if self.takes("-") {
            let inner = self.nested(self.mode, Self::unary)?;
            let kind = match inner.kind {
                Kind::Number(number) => Kind::Number(-number),
                Kind::Decimal { digits, scale } => Kind::Decimal { digits: -digits, scale },
                _ => Kind::Negate(Box::new(inner)),
            };
            return Ok(self.expr_since(start, kind));
        }
        let mut term = self.term()?;
        loop {
            if let Some(tag) = self.take(lex::tag) {
                self.terms += 1;
                self.note_test_in_tag(&term, tag);
                term = self.expr_since(start, Kind::Tagged(Box::new(term), tag.to_owned()));
            } else if let Some(((), result)) = self.touching((lex::symbol("."), lex::word)) {
                term = self.expr_since(start, Kind::Field(Box::new(term), lex::folded(result)));
            } else if self.takes_advantage() {
                if !matches!(&term.kind, Kind::Call(name, _) if self.calls_macro(name)) {
                    term.span = self.since(start);
                }
            } else if self.take(alt((lex::symbol("^"), lex::symbol("**")))).is_some() {
                return Ok(binary(Operator::Power, term, self.nested(self.mode, Self::unary)?));
            } else {
                return Ok(term);
            }
        }
    }

    /// Whether a word is one of the line's names, or a macro.
    pub(super) fn is_bound(&self, word: &str) -> bool {
        let name = lex::folded(word);
        self.binding(&name).is_some() || self.calls_macro(&name)
    }
}
