//! The built-in functions, and how each is called.

use std::ops::RangeInclusive;

use crate::wording::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Sum,
    Size,
    Count,
    Highest,
    Lowest,
    Nth,
    Matches,
    Matched,
    Straight,
    Distinct,
    Keep,
    Drop,
    Sets,
    Pool,
    Repeat,
    Pairs,
    Cancel,
    Min,
    Max,
    Abs,
    Even,
    Odd,
    Floor,
    Ceil,
    Round,
    Crit,
    Draw,
    Each,
    Lookup,
    Groups,
    Choose,
    ChooseMin,
}

pub struct Signature {
    pub function: Function,
    pub name: &'static str,
    pub arguments: RangeInclusive<usize>,
    pub example: &'static str,
}

const fn signature(
    function: Function,
    name: &'static str,
    arguments: RangeInclusive<usize>,
    example: &'static str,
) -> Signature {
    Signature { function, name, arguments, example }
}

const MANY: usize = usize::MAX;

/// In the order of the enum.
static SIGNATURES: [Signature; 32] = [
    signature(Function::Sum, "sum", 1..=1, "sum(4d6)"),
    signature(Function::Size, "size", 1..=1, "size(3d6!)"),
    signature(Function::Count, "count", 2..=2, "count(8d6, >=5)"),
    signature(Function::Highest, "highest", 1..=2, "highest(4d6, 3)"),
    signature(Function::Lowest, "lowest", 1..=2, "lowest(4d6, 3)"),
    signature(Function::Nth, "nth", 2..=2, "nth(3d20, 2)"),
    signature(Function::Matches, "matches", 1..=1, "matches(5d6)"),
    signature(Function::Matched, "matched", 1..=1, "matched(5d6)"),
    signature(Function::Straight, "straight", 1..=1, "straight(5d6)"),
    signature(Function::Distinct, "distinct", 1..=1, "distinct(5d6)"),
    signature(Function::Keep, "keep", 2..=2, "keep(4d6, >=4)"),
    signature(Function::Drop, "drop", 2..=2, "drop(4d6, 1)"),
    signature(Function::Sets, "sets", 1..=1, "sets(7d6)"),
    signature(Function::Pool, "pool", 1..=MANY, "pool(2d6, 1d8)"),
    signature(Function::Repeat, "repeat", 2..=2, "repeat(6, 4d6kh3)"),
    signature(Function::Pairs, "pairs", 2..=2, "pairs(3d6, 2d6)"),
    signature(Function::Cancel, "cancel", 2..=2, "cancel(4d6, 3d6)"),
    signature(Function::Min, "min", 1..=MANY, "min(1d6, 4)"),
    signature(Function::Max, "max", 1..=MANY, "max(1, 1d6-2)"),
    signature(Function::Abs, "abs", 1..=1, "abs(1d6-1d6)"),
    signature(Function::Even, "even", 1..=1, "even(1d6)"),
    signature(Function::Odd, "odd", 1..=1, "odd(1d6)"),
    signature(Function::Floor, "floor", 1..=1, "floor(8d6/2)"),
    signature(Function::Ceil, "ceil", 1..=1, "ceil(8d6/2)"),
    signature(Function::Round, "round", 1..=1, "round(8d6/3)"),
    signature(Function::Crit, "crit", 1..=1, "crit(2d6+3)"),
    signature(Function::Draw, "draw", 1..=2, "draw(5, cards)"),
    signature(Function::Each, "each", 1..=1, "each(x in 4d6: x*x)"),
    signature(Function::Lookup, "lookup", 2..=2, "lookup(2d6, {2..6: 0, 7..9: 1, else: 2})"),
    signature(Function::Groups, "groups", 2..=2, "groups(5d10, 10)"),
    signature(Function::Choose, "choose", 1..=MANY, "let big = choose(0, 1); if big then 1d12 else 2d6"),
    signature(
        Function::ChooseMin,
        "choose_min",
        1..=MANY,
        "let big = choose_min(0, 1); if big then 1d12 else 2d6",
    ),
];

impl Function {
    pub fn named(name: &str) -> Option<Self> {
        SIGNATURES.iter().find(|signature| signature.name == name).map(|signature| signature.function)
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        SIGNATURES.iter().map(|signature| signature.name)
    }

    pub fn signature(self) -> &'static Signature {
        &SIGNATURES[self as usize]
    }

    /// The hint that shows how it is called.
    pub fn form(self) -> Message {
        message!("syntax-write-like", example = self.signature().example)
    }

    /// Whether no macro or game may take its name. People's own names win over a function that came later.
    pub fn is_reserved(self) -> bool {
        self != Self::Crit && !self.is_also_prose()
    }

    /// Whether its name is an ordinary word in a label, unless notation follows it.
    pub fn is_also_prose(self) -> bool {
        matches!(self, Self::Draw | Self::Each | Self::Lookup | Self::Groups | Self::Choose | Self::ChooseMin)
    }

    /// Whether the second argument is a test.
    pub fn takes_test(self) -> bool {
        matches!(self, Self::Count | Self::Keep | Self::Drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_function_finds_its_own_signature_and_its_example_parses() {
        for signature in &SIGNATURES {
            assert_eq!(signature.function.signature().name, signature.name);
            assert!(
                crate::notation::parse(
                    signature.example,
                    None,
                    None,
                    &crate::notation::vocabulary::NoGlobals
                )
                .is_ok(),
                "{}",
                signature.example
            );
        }
    }
}
