//! Products and powers of polynomials with integer coefficients, lowest term first.

use dashu_int::{UBig, Word};

use super::ring::Ring;

pub fn product<R: Ring>(left: &[R], right: &[R]) -> Vec<R> {
    let mut result = vec![R::ZERO; (left.len() + right.len()).saturating_sub(1)];
    for (shift, factor) in left.iter().enumerate().filter(|(_, factor)| **factor != R::ZERO) {
        for (sum, other) in result[shift..].iter_mut().zip(right) {
            sum.add_product(factor, other);
        }
    }
    result
}

/// The product with `1 + x + … + x^(sides − 1)`, as a sliding window.
pub fn windowed<R: Ring>(terms: &[R], sides: usize) -> Vec<R> {
    let mut window = R::ZERO;
    (0..terms.len() + sides - 1)
        .map(|place| {
            if let Some(entering) = terms.get(place) {
                window.add(entering);
            }
            if let Some(leaving) = place.checked_sub(sides) {
                window.subtract(&terms[leaving]);
            }
            window.clone()
        })
        .collect()
}

/// A product by Kronecker substitution: each polynomial becomes one integer, with `width` words to a
/// coefficient, so that the big-integer library's fast multiplication does all the work.
pub fn packed_product(left: &[UBig], right: &[UBig], width: usize) -> Vec<UBig> {
    let pack = |terms: &[UBig]| {
        let mut words: Vec<Word> = vec![0; terms.len() * width];
        for (slot, term) in words.chunks_mut(width).zip(terms) {
            slot[..term.as_words().len()].copy_from_slice(term.as_words());
        }
        UBig::from_words(&words)
    };
    (pack(left) * pack(right)).as_words().chunks(width).map(UBig::from_words).collect()
}

/// `(1 + x + … + x^(sides − 1))^dice`, from the three-term recurrence that its derivative gives.
pub fn fair_power<R: Ring>(sides: usize, dice: usize) -> Vec<R> {
    let (s, n) = (sides as i64, dice as i64);
    let length = dice * (sides - 1) + 1;
    let mut terms = Vec::with_capacity(length);
    terms.push(R::small(1));
    for place in 1..length.div_ceil(2) {
        let k = place as i64;
        let mut sum = terms[place - 1].times(&R::small(n + k - 1));
        if let Some(back) = place.checked_sub(sides) {
            sum.add_product(&terms[back], &R::small(k - n * s - s));
        }
        if let Some(back) = place.checked_sub(sides + 1) {
            sum.add_product(&terms[back], &R::small(n * (s - 1) + s + 1 - k));
        }
        terms.push(sum.over(&R::small(k)));
    }
    mirror(terms, length)
}

/// Any polynomial with a constant term, to a power, by Miller's recurrence.
pub fn power<R: Ring>(base: &[R], exponent: usize) -> Vec<R> {
    let length = exponent * (base.len() - 1) + 1;
    let symmetric = base.iter().eq(base.iter().rev());
    let present: Vec<usize> = (1..base.len()).filter(|place| base[*place] != R::ZERO).collect();
    let mut terms = Vec::with_capacity(length);
    terms.push(base[0].power(exponent as u64));
    for place in 1..if symmetric { length.div_ceil(2) } else { length } {
        let mut sum = R::ZERO;
        for step in present.iter().copied().take_while(|step| *step <= place) {
            if terms[place - step] != R::ZERO {
                let factor = R::small(((exponent + 1) * step) as i64 - place as i64).times(&base[step]);
                sum.add_product(&terms[place - step], &factor);
            }
        }
        terms.push(if sum == R::ZERO { sum } else { sum.over(&base[0].times(&R::small(place as i64))) });
    }
    mirror(terms, length)
}

/// Completes a symmetric polynomial from its first half.
fn mirror<R: Ring>(mut terms: Vec<R>, length: usize) -> Vec<R> {
    for place in terms.len()..length {
        terms.push(terms[length - 1 - place].clone());
    }
    terms
}
