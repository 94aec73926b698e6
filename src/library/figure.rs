//! Chances and means, with their exact fractions.

use std::fmt;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::odds;

/// A chance or a mean. It serializes as `{"value": 0.25, "fraction": "1/4"}`.
#[derive(Clone)]
pub struct Figure(odds::Figure);

impl Figure {
    pub(super) fn new(figure: odds::Figure) -> Self {
        Self(figure)
    }

    /// The figure as a float. A chance that is known to be neither impossible nor certain is never rounded to 0 or 1.
    pub fn value(&self) -> f64 {
        self.0.value
    }

    /// The exact figure, where it is known. Each call reduces it to lowest terms anew.
    pub fn fraction(&self) -> Option<Fraction> {
        self.0.fraction().map(Fraction)
    }
}

impl fmt::Debug for Figure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Figure")
            .field("value", &self.value())
            .field("fraction", &self.0.fraction())
            .finish()
    }
}

impl Serialize for Figure {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut fields = out.serialize_struct("Figure", 2)?;
        fields.serialize_field("value", &self.value())?;
        fields.serialize_field("fraction", &self.fraction())?;
        fields.end()
    }
}

/// A fraction in lowest terms, which can have thousands of digits. It is displayed and serialized as `7/432`,
/// always with the `/`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(transparent)]
pub struct Fraction(String);

impl Fraction {
    /// The numerator in decimal, with a `-` if it is negative.
    pub fn numerator(&self) -> &str {
        self.0.split('/').next().unwrap_or_default()
    }

    /// The denominator in decimal.
    pub fn denominator(&self) -> &str {
        self.0.rsplit('/').next().unwrap_or_default()
    }

    /// The numerator and the denominator, if both fit.
    pub fn to_integers(&self) -> Option<(i128, u128)> {
        self.numerator().parse().ok().zip(self.denominator().parse().ok())
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.0)
    }
}
