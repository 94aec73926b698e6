//! What someone asked about, as they typed it. Text is kept rather than a tree, so it can outlive a version.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Line(String),
    /// The two options of `/vs`.
    Sides {
        attacker: String,
        defender: String,
    },
}

/// A side of an opposed roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Party {
    Attacker,
    Defender,
}
