//! A range of integers, wide enough to show where 64 bits would overflow.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reach {
    pub low: i128,
    pub high: i128,
}

impl Reach {
    pub const TRUTH: Self = Self { low: 0, high: 1 };
    pub const ANY: Self = Self { low: i64::MIN as i128, high: i64::MAX as i128 };

    pub fn at(value: i128) -> Self {
        Self { low: value, high: value }
    }

    pub fn around(values: impl IntoIterator<Item = i128>) -> Self {
        values.into_iter().map(Self::at).reduce(Self::or).unwrap_or(Self::at(0))
    }

    pub fn or(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub fn corners(self, other: Self, join: impl Fn(i128, i128) -> i128) -> Self {
        Self::around(
            [self.low, self.high]
                .into_iter()
                .flat_map(|left| [join(left, other.low), join(left, other.high)]),
        )
    }

    pub fn holds(self, value: i128) -> bool {
        self.low <= value && value <= self.high
    }

    pub fn clamped(self) -> Self {
        self.corners(Self::at(0), |value, _| value.clamp(Self::ANY.low, Self::ANY.high))
    }

    pub fn magnitude(self) -> i128 {
        self.low.abs().max(self.high.abs())
    }

    /// Whether nothing is known, as of a name that a loop changes.
    pub fn is_unknown(self) -> bool {
        self.magnitude() >= Self::ANY.high
    }
}
