//! Whether a line's notation says all that its reading would, so that a reply can leave the reading out.

use super::{Item, Program};
use crate::notation::ast::{Dice, Die, Expr, Kind, Operator, Statement};
use crate::notation::{Explosion, Modifier};
#[cfg(feature = "bot")]
use {super::MacroTexts, std::collections::BTreeMap};

/// What a reader has beside the notation.
#[derive(Clone, Copy, PartialEq)]
pub enum Beside {
    Nothing,
    /// The rolled dice, whose marks show what was kept, exploded and counted.
    Dice,
}

impl Program {
    pub fn is_evident(&self, beside: Beside) -> bool {
        let macros = self.macro_texts.all().iter().flat_map(|text| text.statements());
        let is_evident = |statement: &Statement| match statement {
            Statement::Item(item) => beside.shows(&item.expr, true),
            Statement::Definition(_) | Statement::Given(_) => false,
        };
        self.statements.iter().chain(macros).all(is_evident)
    }

    /// The item as it is written, inside the macro if the item only calls one, and the text that its spans lie in.
    pub fn meaning(&self, item: &Item) -> (&Expr, &str) {
        let text = item.meaning.within.map_or(&*self.text, |place| self.macro_texts.all()[place].text());
        (self.written(item.meaning), text)
    }

    /// The notation that an evident item leaves to its macros, the outermost first.
    #[cfg(feature = "bot")]
    pub fn behind_item(&self, item: &Item) -> Vec<&str> {
        let (meaning, text) = self.meaning(item);
        let own = item.meaning.within.map(|_| meaning.span.of(text));
        own.into_iter().chain(self.behind(meaning, item.meaning.within)).collect()
    }

    /// The same for a part of the line, or of the macro `within`. It leaves out the macros that roll nothing, and
    /// those that add nothing to their dice.
    #[cfg(feature = "bot")]
    pub fn behind(&self, expr: &Expr, within: Option<usize>) -> Vec<&str> {
        let mut spelling = Spelling { macros: &self.macro_texts, rolls: BTreeMap::new(), texts: Vec::new() };
        spelling.visit(expr, within);
        spelling.texts
    }
}

#[cfg(feature = "bot")]
struct Spelling<'a> {
    macros: &'a MacroTexts,
    /// Whether each macro that has been met rolls dice.
    rolls: BTreeMap<usize, bool>,
    texts: Vec<&'a str>,
}

#[cfg(feature = "bot")]
impl Spelling<'_> {
    /// Returns whether `expr` rolls dice.
    fn visit(&mut self, expr: &Expr, within: Option<usize>) -> bool {
        match &expr.bare().kind {
            Kind::Dice(_) => true,
            Kind::Negate(inner) | Kind::Field(inner, _) | Kind::Favoured(_, inner) => {
                self.visit(inner, within)
            }
            Kind::Binary(_, left, right) => self.visit(left, within) | self.visit(right, within),
            Kind::Call(name, arguments) => {
                let rolls = self.macros.meant(name, within).is_some_and(|place| self.visit_macro(place));
                arguments.iter().fold(rolls, |rolls, argument| self.visit(&argument.value, within) | rolls)
            }
            _ => false,
        }
    }

    fn visit_macro(&mut self, place: usize) -> bool {
        if let Some(rolls) = self.rolls.get(&place) {
            return *rolls;
        }
        self.rolls.insert(place, false);
        let (text, position) = (&self.macros.all()[place], self.texts.len());
        let Some(item) = text.only_item() else { return false };
        let rolls = self.visit(&item.expr, Some(place));
        let adds_nothing = match &item.expr.bare().kind {
            Kind::Call(_, arguments) => arguments.is_empty(),
            _ => is_only_dice(&item.expr),
        };
        if rolls && !adds_nothing && !text.has_texts() {
            self.texts.insert(position, item.expr.span.of(text.text()));
        }
        self.rolls.insert(place, rolls);
        rolls
    }
}

#[cfg(feature = "bot")]
fn is_only_dice(expr: &Expr) -> bool {
    match &expr.bare().kind {
        Kind::Binary(Operator::Add, left, right) => is_only_dice(left) && is_only_dice(right),
        kind => matches!(kind, Kind::Dice(_)),
    }
}

impl Beside {
    /// `is_whole` holds for a whole item or a side of a `vs`, the only places where a count cannot pass for a total.
    fn shows(self, expr: &Expr, is_whole: bool) -> bool {
        use Operator::{Add, Compare, Multiply, Subtract, Versus};
        match &expr.bare().kind {
            Kind::Number(_) => true,
            Kind::Dice(dice) => self.shows_dice(dice, is_whole),
            Kind::Negate(inner) => self.shows(inner, false),
            Kind::Binary(operator @ (Add | Subtract | Multiply | Compare(_) | Versus), left, right) => {
                [left, right].iter().all(|side| self.shows(side, *operator == Versus))
            }
            _ if self == Self::Nothing => false,
            Kind::Name(_) => true,
            Kind::Field(call, _) | Kind::Favoured(_, call) => self.shows(call, is_whole),
            // Only the reading says which of several bare numbers is which.
            Kind::Call(_, arguments) => {
                arguments.iter().filter(|argument| argument.name.is_none()).count() <= 1
                    && arguments.iter().all(|argument| {
                        matches!(argument.value.kind, Kind::Truth(_)) || self.shows(&argument.value, false)
                    })
            }
            _ => false,
        }
    }

    fn shows_dice(self, Dice { count, die, modifiers }: &Dice, is_whole: bool) -> bool {
        let is_marked = |step: &Modifier<Expr>| {
            matches!(step, Modifier::Select(..) | Modifier::Explode { how: Explosion::Endless, test: None })
        };
        let are_marked = modifiers.steps.iter().all(is_marked)
            && modifiers.filters.is_empty()
            && (is_whole || modifiers.count.is_none());
        matches!(die, Die::Numbered(_))
            && die.plain_faces().is_some()
            && matches!(count.bare().kind, Kind::Number(_) | Kind::Name(_))
            && (modifiers.is_empty() || (self == Self::Dice && are_marked))
    }
}
