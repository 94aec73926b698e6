//! The limits that every line is held to.

pub const LINE_CHARACTERS: usize = 1_000;
pub const ITEMS: usize = 20;
pub const REPEATS: i64 = 100;
pub const NESTING: usize = 64;
pub const NODES: usize = 20_000;
/// Steps that each rest on the one before, through names and calls too. Every pass may recurse this deep.
pub const DEPTH: usize = 1_500;
pub const DICE: u64 = 100_000;
pub const SIDES: u64 = 1_000_000_000;
pub const CARDS: u64 = 100_000;
/// Of one `choose`.
pub const OPTIONS: u64 = 1_000;
pub const SWEEP_CELLS: usize = 2_500;
pub const SWEEP_NAMES: usize = 2;
pub const MACRO_NAME_CHARACTERS: usize = 32;
pub const MACRO_PARAMETERS: usize = 10;
/// In all the macros of one chain of calls. No one line can have more.
pub const STACKED_TERMS: usize = 1_000;
/// The most text parsed for one line in all. Each rewrite of its words has it parsed again.
pub const REWRITE_BYTES: usize = 24_000;
/// The least that a rewrite is charged, which bounds their number.
pub const LEAST_REWRITE_BYTES: usize = 400;
/// Of a die or a deck whose faces have both numbers and symbols, with its ranges written out.
pub const MIXED_FACES: usize = 1_000;
