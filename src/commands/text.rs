//! Styled text without markup, so that whatever a user typed stays text in every front end.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Line(Vec<Run>),
    /// A line in small print: a reading or a note.
    Aside(Vec<Run>),
    /// Lines in a fixed-width font: a table, or a line with a caret under it.
    Fixed(Vec<String>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub text: String,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Strong,
    /// A die that was dropped or rerolled.
    Struck,
    /// Notation that can be typed.
    Code,
}
