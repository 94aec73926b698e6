//! What brackets in an entry hold: dice to roll, or the name of another table.

use std::collections::{HashMap, HashSet};

use super::die::starts_as_dice;
use super::folded_name;
use crate::bot::protocol::Problem;
use crate::budget::MILLISECOND;
use crate::notation::{LineLanguages, Offer};
use crate::resolve::{Context, Effort, Program};
use crate::roll::{self, DiceSource, Generator, Roll};
use crate::store::{RandomTable, RandomTables};
use crate::wording::{Joiner, Message, kind, message};

/// The most tables in a chain where each rolls the next.
pub const MOST_DEPTH: usize = 10;
/// The rolls of tables and of dice in brackets that one command can make, and the work of each.
pub const MOST_ROLLS: usize = 250;
const WORK: u64 = MILLISECOND / 4;

#[derive(Clone, Copy)]
pub enum Piece<'a> {
    Text(&'a str),
    Bracket { inside: &'a str, written: &'a str },
}

impl<'a> Piece<'a> {
    pub fn inside(self) -> Option<&'a str> {
        match self {
            Self::Text(_) => None,
            Self::Bracket { inside, .. } => Some(inside),
        }
    }
}

/// The first dice that start an entry with no brackets around them, as in `2d4 goblins`.
pub fn unrolled_dice(table: &RandomTable) -> Option<&str> {
    table.entries.iter().filter_map(|entry| entry.text.split(' ').next()).find(|word| starts_as_dice(word))
}

/// Parts an entry at each `[…]` or `[[…]]`. A bracket that is not closed is text.
pub fn pieces(mut rest: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let bracket = [("[[", "]]"), ("[", "]")].into_iter().find_map(|(opening, closing)| {
            let after = rest.strip_prefix(opening)?;
            let (inside, after) = after.split_at(after.find(['[', ']'])?);
            Some((inside.trim(), after.strip_prefix(closing)?))
        });
        let (piece, after) = match bracket {
            Some((inside, after)) => {
                (Piece::Bracket { inside, written: &rest[..rest.len() - after.len()] }, after)
            }
            None => {
                let first = rest.chars().next()?.len_utf8();
                let (text, after) =
                    rest.split_at(rest[first..].find('[').map_or(rest.len(), |next| first + next));
                (Piece::Text(text), after)
            }
        };
        rest = after;
        Some(piece)
    })
}

/// Whether a bracket holds dice, in any of the context's languages.
pub fn has_dice(inside: &str, context: &Context) -> bool {
    has_english_dice(&context.in_english(inside))
}

/// No table's name has these, whoever saved it.
pub fn has_english_dice(inside: &str) -> bool {
    inside.split([' ', '+', '-', '*', '/', '(', ')', ',']).any(starts_as_dice)
}

/// Dice in a table mean the same whoever rolls it, so they use its own languages, no macros and no dialect.
pub fn context(languages: LineLanguages) -> Context {
    Context { languages, ..Context::default() }
}

pub fn context_of(table: &RandomTable) -> Result<Context, Problem> {
    LineLanguages::of_codes(&table.languages)
        .map(context)
        .ok_or_else(|| Problem::new(message!("data-unknown-language")))
}

pub fn compile(inside: &str, context: &Context, effort: &mut Effort) -> Result<Program, Problem> {
    context.compile_within(inside, None, effort).map_err(|error| Problem::unplaced(&error))
}

pub fn roll(program: &Program, dice: &mut dyn DiceSource) -> Result<Roll, Problem> {
    roll::roll_within(program, dice, None, WORK).map_err(|error| Problem::unplaced(&error))
}

/// Tries each different bracket of dice in a table once, so that a mistake shows when it is saved.
#[derive(Default)]
pub struct DiceTrial<'a> {
    tried: HashSet<&'a str>,
    effort: Effort,
}

impl<'a> DiceTrial<'a> {
    pub fn check(&mut self, inside: &'a str, context: &Context) -> Result<(), Problem> {
        if !has_dice(inside, context) || self.tried.len() == MOST_ROLLS || !self.tried.insert(inside) {
            return Ok(());
        }
        let program = compile(inside, context, &mut self.effort)?;
        // Nobody can be asked what `1.000` means when the table is rolled.
        let is_thousands = |offer: &Offer| offer.purpose == Some(message!("purpose-use-thousands"));
        match program.remarks().into_iter().find(|remark| remark.offers.iter().any(is_thousands)) {
            Some(remark) => Err(Problem::new(remark.text)),
            None => roll(&program, &mut Generator::seeded(0)).map(drop),
        }
    }
}

/// The wanted names in a table's brackets, each once.
pub fn names(table: &RandomTable, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<String>, Problem> {
    let brackets = table.entries.iter().flat_map(|entry| pieces(&entry.text)).filter_map(Piece::inside);
    let mut names: Vec<String> = brackets.filter_map(folded_name).collect();
    names.sort_unstable();
    names.dedup();
    let context = context_of(table)?;
    names.retain(|name| is_wanted(name) && !has_dice(name, &context));
    Ok(names)
}

/// Refuses tables that roll one another in a circle, or in too long a chain. A table rolls only those of its own
/// scope or a wider one, so a circle never spans scopes. The search starts at `first`, to name it first.
pub fn require_no_circle(all: &RandomTables, first: &str) -> Result<(), Problem> {
    let mut search = Search { all, path: Vec::new(), depths: HashMap::new() };
    let tables = all.find(first).into_iter().chain(&all.tables);
    tables.map(|owned| &owned.table).try_for_each(|table| search.depth(table).map(drop))
}

struct Search<'a> {
    all: &'a RandomTables,
    path: Vec<&'a RandomTable>,
    depths: HashMap<&'a str, usize>,
}

impl<'a> Search<'a> {
    /// The length of the longest chain from a table. It recurses at most once for each table of the scope.
    fn depth(&mut self, table: &'a RandomTable) -> Result<usize, Problem> {
        if let Some(depth) = self.depths.get(table.name.as_str()) {
            return Ok(*depth);
        }
        if let Some(start) = self.path.iter().position(|earlier| earlier.name == table.name) {
            return Err(circle(&self.path[start..]));
        }
        self.path.push(table);
        let (all, mut depth) = (self.all, 1);
        for inner in names(table, |name| all.find(name).is_some())?.iter().filter_map(|name| all.find(name)) {
            depth = depth.max(1 + self.depth(&inner.table)?);
        }
        self.path.pop();
        if depth > MOST_DEPTH {
            return Err(too_deep(&table.name));
        }
        self.depths.insert(&table.name, depth);
        Ok(depth)
    }
}

pub fn too_deep(name: &str) -> Problem {
    Problem::new(message!("table-too-deep", name, most = MOST_DEPTH))
}

fn circle(tables: &[&RandomTable]) -> Problem {
    let (first, second) = (tables[0], &tables[1 % tables.len()].name);
    let rolls_second =
        |text| pieces(text).filter_map(Piece::inside).filter_map(folded_name).any(|name| name == *second);
    let number = first.entries.iter().position(|entry| rolls_second(&entry.text)).unwrap_or(0) + 1;
    let names = tables.iter().chain([&first]).map(|table| Message::code(&table.name));
    let chain = Joiner::always(kind!("table-circle-arrow")).list(names);
    Problem::new(message!("table-circle", chain)).with_hint(message!(
        "table-circle-hint",
        inner = second,
        number,
        name = &first.name
    ))
}
