//! Integers of a few machine words, in two's complement. Unlike big integers they never allocate, which
//! is most of the cost at these sizes.

use dashu_int::{DoubleWord, UBig, Word};

use super::ring::Ring;

/// Lowest word first.
#[derive(Clone, PartialEq)]
pub struct Wide<const N: usize>([Word; N]);

pub type Wide256 = Wide<{ 256 / Word::BITS as usize }>;
pub type Wide512 = Wide<{ 512 / Word::BITS as usize }>;

impl<const N: usize> Wide<N> {
    fn is_negative(&self) -> bool {
        self.0[N - 1] >> (Word::BITS - 1) == 1
    }

    fn negated(&self) -> Self {
        let mut negated = Self::ZERO;
        negated.subtract(self);
        negated
    }
}

impl<const N: usize> Ring for Wide<N> {
    const ZERO: Self = Self([0; N]);

    fn small(value: i64) -> Self {
        Self(std::array::from_fn(|place| (value >> (place as u32 * Word::BITS).min(63)) as Word))
    }

    fn from_weight(weight: &UBig) -> Self {
        Self(std::array::from_fn(|place| weight.as_words().get(place).copied().unwrap_or(0)))
    }

    fn into_weight(self) -> UBig {
        UBig::from_words(&self.0)
    }

    fn add(&mut self, other: &Self) {
        let mut carry = 0;
        for (word, added) in self.0.iter_mut().zip(other.0) {
            let sum = DoubleWord::from(*word) + DoubleWord::from(added) + carry;
            (*word, carry) = (sum as Word, sum >> Word::BITS);
        }
    }

    fn subtract(&mut self, other: &Self) {
        self.add(&Self(other.0.map(|word| !word)));
        self.add(&Self::small(1));
    }

    fn times(&self, other: &Self) -> Self {
        let mut product = Self::ZERO;
        product.add_product(self, other);
        product
    }

    fn add_product(&mut self, left: &Self, right: &Self) {
        for (shift, factor) in right.0.into_iter().enumerate().filter(|(_, factor)| *factor != 0) {
            let mut carry = 0;
            for (word, other) in self.0[shift..].iter_mut().zip(left.0) {
                let sum =
                    DoubleWord::from(factor) * DoubleWord::from(other) + DoubleWord::from(*word) + carry;
                (*word, carry) = (sum as Word, sum >> Word::BITS);
            }
        }
    }

    fn over(mut self, divisor: &Self) -> Self {
        if self.is_negative() {
            return self.negated().over(divisor).negated();
        }
        if divisor.0[1..].iter().any(|word| *word != 0) {
            return Self::from_weight(&(self.into_weight() / divisor.clone().into_weight()));
        }
        let (divisor, mut remainder) = (DoubleWord::from(divisor.0[0]), 0);
        for word in self.0.iter_mut().rev().skip_while(|word| **word == 0) {
            let dividend = remainder << Word::BITS | DoubleWord::from(*word);
            *word = (dividend / divisor) as Word;
            remainder = dividend - DoubleWord::from(*word) * divisor;
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use dashu_int::IBig;

    use super::super::exact::weights;
    use super::super::polynomial::{fair_power, power};
    use super::*;

    #[test]
    fn recurrences_agree_with_big_integers() {
        assert_eq!(weights(fair_power::<Wide256>(6, 90)), weights(fair_power::<IBig>(6, 90)));
        assert_eq!(weights(fair_power::<Wide512>(20, 110)), weights(fair_power::<IBig>(20, 110)));
        // A constant term of more than a word makes every divisor that long too.
        let die = [UBig::from(3u8).pow(50), UBig::ZERO, UBig::from(7u8), UBig::from(u64::MAX)];
        let (wide, big) = (die.each_ref().map(Wide512::from_weight), die.each_ref().map(IBig::from_weight));
        assert_eq!(weights(power(&wide, 5)), weights(power(&big, 5)));
    }

    #[test]
    fn division_keeps_the_sign() {
        let product = Wide256::small(-12_345).times(&Wide256::small(i64::MAX));
        assert!(product.over(&Wide256::small(15)) == Wide256::small(-823).times(&Wide256::small(i64::MAX)));
    }
}
