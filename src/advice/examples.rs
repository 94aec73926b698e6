//! Questions from real tables, for `/help` and the cookbook.

/// The command that answers an example, with its options.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ask {
    Odds,
    Need { percent: f64 },
    Reroll { have: Option<&'static str>, limit: Option<i64>, rerolls: Option<i64> },
}

#[derive(Clone, Copy, Debug)]
pub struct Example {
    /// The heading that it stands under. Examples with the same one are adjacent, five at most.
    pub topic: &'static str,
    /// At most 80 characters, so that it fits on a button.
    pub question: &'static str,
    pub ask: Ask,
    /// The `dice` option.
    pub line: &'static str,
}

pub const EXAMPLES: &[Example] = &[Example {
    topic: "Checks",
    question: "Do I make a DC 15 check at +5 with advantage?",
    ask: Ask::Odds,
    line: "1d20+5 adv dc 15",
}];
