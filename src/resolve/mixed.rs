//! Pools whose faces have both a number and symbols.

use super::bounds::PART_BYTES;
use super::typed::Randomness;
use super::{Binary, Bound, Each, Expr, Kind, Pool, Question, Resolved, Resolver, Type, Typed};
use crate::notation::{
    Comparison, Count, Error, FaceSet, Faces, Modifier, Modifiers, Predicate, Span, ast, mixed,
};
use crate::wording::message;

impl Resolver<'_> {
    /// Makes mixed faces of plain numbers, so that they can share a pool with others. Any other value stays.
    pub(super) fn with_blanks(&mut self, plain: Typed) -> Resolved<Typed> {
        if !matches!(plain.kind, Type::Number | Type::Truth) {
            return Ok(plain);
        }
        let (span, randomness) = (plain.span, plain.randomness);
        self.grow(6 * PART_BYTES, span)?;
        self.deepen(3, span)?;
        let blank = self.symbol_face("", span)?;
        let pool = match plain.into_members()? {
            Pool::One(number) => Pool::One(packed(number, blank)),
            pool => {
                let slot = self.new_slot();
                Pool::Each(Box::new(Each {
                    slot,
                    pool,
                    body: packed(Expr::new(Kind::Var(slot), span), blank),
                }))
            }
        };
        Ok(Typed::pool(pool, Type::Mixed, randomness, span))
    }

    /// Prepares the sides of `==`, where a card equals a symbol that it has.
    pub(super) fn symbol_comparison(&mut self, left: Typed, right: Typed) -> Resolved<[Typed; 2]> {
        let (card, symbol) = match (left.kind, right.kind) {
            (Type::Mixed, Type::Text) => (left, right),
            (Type::Text, Type::Mixed) => (right, left),
            _ => return Ok([left, right]),
        };
        let shows = self.shows(card, &symbol)?;
        let truths = [(Expr::constant(1, symbol.span), false), (shows, true)];
        Ok(truths.map(|(truth, random)| Typed::scalar(truth, Type::Truth, random)))
    }

    /// Whether one die or card has the symbol that a text names.
    pub(super) fn shows(&mut self, card: Typed, symbol: &Typed) -> Resolved<Expr> {
        let span = card.span;
        let place = if let Bound::Scalar(text) = &symbol.value { text.as_constant() } else { None };
        let name = place.map(|place| self.collected.texts[place as usize].trim().to_lowercase());
        let is_one =
            |name: &String| card.randomness != Randomness::ManyDice && !name.contains(char::is_whitespace);
        let Some(name) = name.filter(is_one) else {
            return Err(Error::new(message!("resolve-mixed-against-text"))
                .at(span)
                .with_hint(message!("resolve-mixed-against-text-hint")));
        };
        self.grow(3 * PART_BYTES, span)?;
        self.deepen(2, span)?;
        let count = Question::Count(Count::of(self.symbol_test(&name, span)?));
        let count = Expr::ask(count, card.into_members()?, span);
        Ok(Expr::binary(Binary::Compare(Comparison::Greater), count, Expr::constant(0, span), span))
    }
}

/// `symbols` is a place in the list of symbol faces.
pub fn packed(number: Expr, symbols: i64) -> Expr {
    let span = number.span;
    let high = Expr::binary(Binary::Multiply, number, Expr::constant(mixed::NUMBER_PLACE, span), span);
    Expr::binary(Binary::Add, high, Expr::constant(symbols, span), span)
}

/// A test on numbers, for the dice of a pool of type `kind`.
pub fn on_number(test: Predicate<Expr>, kind: Type) -> Predicate<Expr> {
    if kind == Type::Mixed { Predicate::OnNumber(Box::new(test)) } else { test }
}

/// Whether some modifier changes or compares the dice's numbers, which leaves them no symbols.
pub fn needs_numbers(modifiers: &Modifiers<ast::Expr>) -> bool {
    modifiers.steps.iter().any(|step| match step {
        Modifier::Clamp(..) | Modifier::Unique => true,
        Modifier::Explode { how, .. } => how.needs_numbers(),
        _ => false,
    })
}

/// The test of a reroll or an explosion that has none: the lowest or highest number, whatever its symbols.
pub fn usual_trigger(
    step: &Modifier<ast::Expr>,
    faces: &Faces<Expr>,
    span: Span,
) -> Resolved<Predicate<Expr>> {
    let computed = || {
        Error::new(message!("resolve-mixed-trigger"))
            .at(span)
            .with_hint(message!("resolve-mixed-trigger-hint"))
    };
    let faces = faces.try_map(&mut |face| face.as_constant().ok_or_else(computed))?;
    let faces = FaceSet::new(&faces).map_err(|error| error.at(span))?;
    let face = if matches!(step, Modifier::Reroll { .. }) { faces.lowest() } else { faces.highest() };
    let number = Expr::constant(mixed::number(face), span);
    Ok(on_number(Predicate::Compare(Comparison::Equal, number), Type::Mixed))
}
