//! Comparing figures and methods.

use std::cmp::Ordering;

use crate::odds::{Figure, Method};

/// Compares the exact fractions if both figures have one, and otherwise the floats.
pub fn compare(left: &Figure, right: &Figure) -> Ordering {
    let size = left.value.abs().max(right.value.abs());
    let far_apart = (left.value - right.value).abs() > 1e-9 * size;
    match left.parts().zip(right.parts()) {
        Some(((left, left_whole), (right, right_whole))) if !far_apart => {
            (left * right_whole).cmp(&(right * left_whole))
        }
        _ => left.value.total_cmp(&right.value),
    }
}

/// The least certain of the methods: sampled before bounded before exact, and then by the larger error.
pub fn least_certain(methods: impl IntoIterator<Item = Method>) -> Method {
    let doubt =
        |method: Method| (matches!(method, Method::Sampled { .. }), method != Method::Exact, method.error());
    methods
        .into_iter()
        .fold(Method::Exact, |worst, next| if doubt(next) > doubt(worst) { next } else { worst })
}
