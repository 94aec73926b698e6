//! The slash commands and their options, from which Discord's registration and the console's parser are made.

#[derive(Debug)]
pub struct CommandSpec {
    pub name: &'static str,
    pub about: &'static str,
    /// The required ones first.
    pub options: &'static [OptionSpec],
}

#[derive(Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub about: &'static str,
    pub kind: OptionKind,
    pub required: bool,
}

#[derive(Debug)]
pub enum OptionKind {
    Text,
    /// Text with autocomplete.
    Suggested,
    Choice(&'static [&'static str]),
    Flag,
    Integer {
        min: u32,
        max: u32,
    },
    Number {
        min: f64,
        max: f64,
    },
}

pub const COMMANDS: &[CommandSpec] = &[];
