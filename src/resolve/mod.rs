//! Expands names, functions, macros and games and checks types, leaving one small tree for the roller and the engine.

mod arithmetic;
mod boosts;
mod bounds;
mod builtins;
mod choice;
mod choosing;
mod context;
mod decks;
#[cfg(feature = "bot")]
mod evident;
mod expression;
mod faces;
mod fixes;
mod game_arguments;
mod game_calls;
mod game_check;
mod game_results;
mod given_rolls;
mod groups;
mod helpful_fixes;
mod loops;
mod macro_calls;
mod macros;
mod mixed;
mod moves;
mod names;
#[cfg(feature = "bot")]
mod opposed;
mod phrasebooks;
mod pools;
mod program;
mod question;
mod readings;
mod rounding;
mod ruling;
mod sheets;
mod statements;
mod symbols;
mod tables;
#[cfg(test)]
mod tests;
mod tree;
mod typed;
mod verdict;
mod walk;

pub use crate::notation::Ties;
pub use arithmetic::{Binary, Rounding, Unary, how_many, overflow, too_few_cards};
pub use bounds::Effort;
pub use choice::{Aim, Choice, Goal, KnownName, options};
pub use context::Context;
pub use decks::SharedDeck;
#[cfg(feature = "bot")]
pub use decks::SharedFace;
#[cfg(feature = "bot")]
pub use evident::Beside;
pub use game_calls::{Call, Played, ScalarExpr};
pub use game_check::try_out;
#[cfg(feature = "bot")]
pub use game_check::try_out_within;
#[cfg(feature = "bot")]
pub use game_results::Extra;
pub use groups::Grouping;
pub use helpful_fixes::Names;
pub use macros::{Macro, MacroError, MacroPart, MacroSource, Macros, OutsideName};
use phrasebooks::OwnTexts;
pub use program::{Axis, Gate, Highlight, Item, Named, Program, Value};
pub use question::Question;
pub use ruling::Ruling;
pub use sheets::NamedSheet;
pub use symbols::BLANK;
pub use tree::{
    Binding, Bound, Choose, Deck, Dice, Draw, Each, Expr, FaceKind, Kind, Logic, Loop, LoopVariable, Pool,
    Slot,
};
pub use typed::Type;
pub use verdict::{Ground, Side, Standing, Verdict};
#[cfg(feature = "bot")]
pub use walk::has_dice;
pub use walk::{Address, Definitions, Node, numbers_of_die};

use std::sync::Arc;

use crate::notation::{Error, Span, ast, limits};
use crate::wording::message;
use boosts::Boosts;
use bounds::TreeSize;
use choosing::Choosing;
use loops::Loops;
use macro_calls::MacroTexts;
use names::{Meaning, Scope};
use statements::LineParts;
use symbols::Symbols;
use typed::{Randomness, Typed};

type Resolved<T> = Result<T, Error>;

/// Reads a line with no dialect, macros or homebrew.
pub fn compile(text: &str, free: Option<&str>) -> Resolved<Program> {
    Context::default().compile(text, free)
}

/// What is already defined when a text starts to be resolved.
#[derive(Default)]
struct Predefined<'a> {
    /// The slots below this one belong to another line.
    first_slot: usize,
    /// Names whose values come from outside the tree. They get the first slots.
    names: Vec<(&'a str, Type)>,
    /// The name that the text is about to be saved under, if it is a new macro.
    saving: Option<&'a str>,
    /// See `Program::allowing_moves`.
    allows_moves: bool,
}

/// Resolves a parsed line. The spans of errors point into the line as it was typed.
fn resolved(
    context: &Context,
    mut line: ast::Line,
    predefined: Predefined,
    effort: &mut Effort,
) -> Resolved<Program> {
    effort.parse_bytes(line.parsed_bytes, context)?;
    match (line.translation.take(), resolved_notation(context, line, predefined, effort)) {
        (Some(translation), Err(error)) => Err(translation.traced(error)),
        (translation, program) => Ok(Program { translation, ..program? }),
    }
}

fn resolved_notation(
    context: &Context,
    line: ast::Line,
    predefined: Predefined,
    effort: &mut Effort,
) -> Resolved<Program> {
    let macro_texts = MacroTexts::load(context, line.calls.iter().chain(&line.held), effort);
    let mut resolver = Resolver::new(context, &macro_texts, effort);
    resolver.collected.slots = predefined.first_slot;
    resolver.line = &line.text;
    resolver.allows_moves = predefined.allows_moves;
    if let Some(name) = predefined.saving {
        (resolver.calling, resolver.nesting, resolver.stacked_terms) = (vec![name], 1, line.terms);
    }
    for (name, kind) in predefined.names {
        resolver.open_name(name, kind);
    }
    let sweep = (line.sweep.iter())
        .map(|axis| Axis {
            slot: resolver.open_name(&axis.name, Type::Number),
            name: axis.name.clone(),
            values: axis.values.clone(),
            span: axis.span,
        })
        .collect();
    let mut parts = LineParts::default();
    resolver.statements(&line.statements, &mut parts)?;
    let (choices, goals) = resolver.choices_and_goals(&parts)?;
    let LineParts { names, items, gate } = parts;
    let (bytes, collected) = (resolver.size.bytes, resolver.into_collected());
    let Collected { slots, texts, own_texts, symbols, highlights, calls, .. } = collected;
    let (mut notes, has_games) = (line.notes, !calls.is_empty());
    notes.extend(symbols.absent());
    let mut program = Program {
        text: line.text,
        translation: None,
        context: context.clone(),
        statements: line.statements,
        names,
        gate,
        items,
        sweep,
        calls,
        choices,
        goals,
        slots,
        bytes,
        texts,
        // Without a game there is nothing to tell them from.
        own_texts: if has_games { own_texts.texts } else { Default::default() },
        symbol_faces: symbols.into_faces(),
        #[cfg(feature = "bot")]
        uses_shared_deck: collected.uses_shared_deck,
        highlights,
        macro_texts,
        notes,
    };
    program.notes.extend(program.idle_choices());
    Ok(program)
}

/// What a resolver collects besides the tree.
#[derive(Default)]
struct Collected {
    slots: usize,
    texts: Vec<String>,
    own_texts: OwnTexts,
    symbols: Symbols,
    highlights: Vec<Highlight>,
    calls: Vec<Call>,
    #[cfg(feature = "bot")]
    uses_shared_deck: bool,
}

struct Resolver<'a> {
    context: &'a Context,
    macros: &'a MacroTexts,
    effort: &'a mut Effort,
    /// The text of the line, for offering fixes.
    line: &'a str,
    boosts: Boosts,
    choosing: Choosing,
    loops: Loops<'a>,
    size: TreeSize,
    scope: Scope<'a>,
    collected: Collected,
    /// The line's `let` names that the current statement has used, by index.
    used: Vec<usize>,
    /// The macros that the current statement has used as values, by index.
    used_macros: Vec<usize>,
    /// The tag on the term being resolved.
    tag: Option<Arc<str>>,
    allows_moves: bool,
    /// While a macro or a game's script is resolved, the span of the call in the line that led to it.
    site: Option<Span>,
    /// The macro whose text is being resolved.
    within: Option<usize>,
    /// That macro and its callers, the outermost first. `stacked_terms` counts the terms in all of them.
    calling: Vec<&'a str>,
    stacked_terms: usize,
    dice_terms: usize,
    nesting: usize,
}

impl<'a> Resolver<'a> {
    fn new(context: &'a Context, macros: &'a MacroTexts, effort: &'a mut Effort) -> Self {
        Self {
            context,
            macros,
            effort,
            line: "",
            boosts: Boosts::default(),
            choosing: Choosing::default(),
            loops: Loops::default(),
            size: TreeSize::default(),
            scope: Scope::default(),
            collected: Collected::default(),
            used: Vec::new(),
            used_macros: Vec::new(),
            tag: None,
            allows_moves: false,
            site: None,
            within: None,
            calling: Vec::new(),
            stacked_terms: 0,
            dice_terms: 0,
            nesting: 0,
        }
    }

    /// Ends its borrows of the line.
    fn into_collected(self) -> Collected {
        self.collected
    }

    /// Maps a span in the text being resolved to its place in the user's line.
    fn placed(&self, span: Span) -> Span {
        match (self.site, self.within) {
            (Some(site), Some(within)) => site.quoting(within, span),
            (site, _) => site.unwrap_or(span),
        }
    }

    fn new_slot(&mut self) -> Slot {
        let slot = Slot(self.collected.slots);
        self.collected.slots += 1;
        self.size.add_slot(slot);
        slot
    }

    /// Binds a name to a value that is supplied from outside the tree.
    fn open_name(&mut self, name: &'a str, kind: Type) -> Slot {
        let slot = self.new_slot();
        let typed = match kind {
            Type::Symbols => Typed::pool(Pool::Var(slot), kind, Randomness::ManyDice, Span::default()),
            _ => Typed::scalar(Expr::new(Kind::Var(slot), Span::default()), kind, false),
        };
        self.scope = self.scope.with(name, Meaning::Value { typed: Box::new(typed), place: None });
        slot
    }

    fn nested<T>(&mut self, span: Span, inner: impl FnOnce(&mut Self) -> Resolved<T>) -> Resolved<T> {
        if self.nesting == limits::NESTING {
            return Err(Error::limit(message!("resolve-nesting-limit"))
                .at(span)
                .with_hint(message!("resolve-name-inner-parts")));
        }
        self.nesting += 1;
        let outcome = inner(self);
        self.nesting -= 1;
        outcome
    }
}
