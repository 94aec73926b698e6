//! Limits the work, the number of parts and the depth of a line as it is expanded.

use super::{Bound, Context, Expr, Kind, Macro, Pool, Resolved, Resolver, Slot, Typed};
use crate::budget::{Budget, MILLISECOND, Pace};
use crate::notation::{Error, Span, limits};
use crate::wording::message;

/// The work allowed for compiling a line, including the variants tried for hints. It is the same at either pace.
const WORK: u64 = 25 * MILLISECOND;

/// The work that loading macros must leave over: enough to resolve the largest line allowed.
const KEPT_FOR_RESOLVING: u64 = 9 * MILLISECOND;

/// Parsing, for each character of a line or a macro.
const CHARACTER_WORK: u64 = 250;

/// Resolving, for each byte of the tree that it builds.
pub const TREE_BYTE_WORK: u64 = 3;

/// About what one part of a line takes in the tree.
pub const PART_BYTES: usize = 130;

/// How deep the resolver itself may recurse. Its frames are far larger than those of later passes.
const RECURSION: usize = 256;

/// The work that is left for parsing and resolving.
pub struct Effort {
    budget: Budget,
    /// Whether some work has been refused.
    #[cfg(feature = "bot")]
    pub has_run_out: bool,
}

impl Default for Effort {
    fn default() -> Self {
        Self {
            budget: Budget::new(Pace::Full, WORK),
            #[cfg(feature = "bot")]
            has_run_out: false,
        }
    }
}

impl Effort {
    pub(super) fn charge(&mut self, work: u64) -> Resolved<()> {
        self.budget.charge(work).map_err(|_| {
            #[cfg(feature = "bot")]
            {
                self.has_run_out = true;
            }
            too_much_to_read()
        })
    }

    /// Pays for parsing a macro, unless that would leave too little to resolve the line. Resolving then goes on
    /// until it needs that macro, so that it may first hit a limit with a more useful message.
    pub(super) fn load(&mut self, saved: &Macro, context: &Context) -> Resolved<()> {
        let lookups = 8 * saved.calls.len() * context.macros.iter().count();
        let work = 2_000 + lookups as u64 + CHARACTER_WORK * saved.text.chars().count() as u64;
        if self.budget.left() < work + KEPT_FOR_RESOLVING {
            Err(too_much_to_read())
        } else {
            self.charge(work)
        }
    }

    /// Pays for parsing `text`. One that is too long costs no more, since the parser refuses it unread.
    pub(super) fn parse(&mut self, text: &str, context: &Context) -> Resolved<()> {
        self.parse_bytes(text.chars().take(limits::LINE_CHARACTERS).count(), context)
    }

    pub(super) fn parse_bytes(&mut self, bytes: usize, context: &Context) -> Resolved<()> {
        self.charge(parsing_work(bytes, context))
    }

    /// Pays as much as it can for the parse that ended in `error`.
    pub(super) fn spend_on(&mut self, error: &Error, context: &Context) {
        self.charge(parsing_work(error.parsed_bytes(), context).min(self.budget.left())).ok();
    }
}

fn parsing_work(bytes: usize, context: &Context) -> u64 {
    2_000 + (CHARACTER_WORK + 2 * context.macros.iter().count() as u64) * bytes as u64
}

/// How large and how deep the tree has grown.
#[derive(Default)]
pub struct TreeSize {
    pub bytes: usize,
    parts: usize,
    recursion: usize,
    /// The depth of the current expression so far.
    depth: usize,
    /// The depth of each slot's value, which counts again wherever its name is used.
    slot_depths: Vec<usize>,
}

impl TreeSize {
    pub fn start_statement(&mut self) {
        self.depth = 0;
    }

    /// Assumes that the slot's value is as deep as the current expression so far.
    pub fn add_slot(&mut self, slot: Slot) {
        self.slot_depths.resize(slot.0, 0);
        self.slot_depths.push(self.depth);
    }
}

impl Resolver<'_> {
    /// Resolves one part of an expression. Each part counts as one level deeper than those before it, as in a
    /// long sum, which bounds any tree built from the parts without measuring it.
    pub(super) fn part(
        &mut self,
        span: Span,
        resolve: impl FnOnce(&mut Self) -> Resolved<Typed>,
    ) -> Resolved<Typed> {
        self.size.parts += 1;
        if self.size.parts > limits::NODES {
            return Err(too_many_parts(span));
        }
        self.grow(PART_BYTES, span)?;
        let earlier = std::mem::take(&mut self.size.depth);
        let typed = self.recursing(span, resolve)?;
        let own = match &typed.value {
            Bound::Scalar(Expr { kind: Kind::Const(_), .. }) => 0,
            Bound::Scalar(Expr { kind: Kind::Var(slot), .. })
            | Bound::Pool(Pool::Var(slot) | Pool::Left(slot)) => self.size.slot_depths[slot.0],
            _ => self.size.depth,
        };
        self.size.depth = earlier.max(own);
        self.deepen(1, span)?;
        Ok(typed)
    }

    /// Counts levels that the resolver adds to the tree beyond those written in the line.
    pub(super) fn deepen(&mut self, levels: usize, span: Span) -> Resolved<()> {
        self.size.depth += levels;
        if self.size.depth > limits::DEPTH { Err(too_deep(span)) } else { Ok(()) }
    }

    pub(super) fn recursing<T>(
        &mut self,
        span: Span,
        inner: impl FnOnce(&mut Self) -> Resolved<T>,
    ) -> Resolved<T> {
        if self.size.recursion == RECURSION {
            return Err(too_nested(span));
        }
        self.size.recursion += 1;
        let outcome = inner(self);
        self.size.recursion -= 1;
        outcome
    }

    /// Pays for `bytes` more of the tree.
    pub(super) fn grow(&mut self, bytes: usize, span: Span) -> Resolved<()> {
        self.size.bytes += bytes;
        self.charge(TREE_BYTE_WORK * bytes as u64, span)
    }

    pub(super) fn charge(&mut self, work: u64, span: Span) -> Resolved<()> {
        self.effort.charge(work).map_err(|error| error.at(span))
    }
}

#[cold]
fn too_much_to_read() -> Error {
    Error::limit(message!("resolve-too-much-to-read")).with_hint(message!("resolve-call-fewer-times"))
}

#[cold]
fn too_many_parts(span: Span) -> Error {
    Error::limit(message!("resolve-too-many-parts")).at(span).with_hint(message!("resolve-call-fewer-times"))
}

#[cold]
fn too_deep(span: Span) -> Error {
    Error::limit(message!("resolve-too-deep")).at(span).with_hint(message!("resolve-too-deep-hint"))
}

#[cold]
fn too_nested(span: Span) -> Error {
    Error::limit(message!("resolve-too-nested")).at(span).with_hint(message!("resolve-name-inner-parts"))
}
