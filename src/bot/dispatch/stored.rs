//! Converts between the bot's types and the store's, whose format is released and cannot change with them.

use std::sync::Arc;

use crate::bot::input::{Query, SingleRoll, Subject};
use crate::bot::protocol::{Block, Choice, Run, Style, Text};
use crate::chart::View;
use crate::games::Games;
use crate::notation::{Dialect, LineLanguages};
use crate::resolve::{Context, Macro, MacroSource, Macros, OutsideName, Ties};
use crate::store::{
    EntryLine, EntryValue, SheetEntry, StoredBlock, StoredCall, StoredContext, StoredDice, StoredMacro,
    StoredQuery, StoredRun, StoredSource,
};

/// Looks up an optional word. The outer `None` means that there is a word and it is unknown.
pub fn known<T>(word: Option<&str>, named: impl FnOnce(&str) -> Option<T>) -> Option<Option<T>> {
    word.map_or(Some(None), |word| named(word).map(Some))
}

fn word(choice: Option<impl Choice>) -> Option<String> {
    choice.map(|choice| choice.name().to_owned())
}

pub fn stored_call(call: &OutsideName) -> StoredCall {
    match call {
        OutsideName::Macro(name) => StoredCall::Macro(name.clone()),
        OutsideName::Game(name) => StoredCall::Game(name.clone()),
    }
}

fn live_call(call: &StoredCall) -> OutsideName {
    match call {
        StoredCall::Macro(name) => OutsideName::Macro(name.clone()),
        StoredCall::Game(name) => OutsideName::Game(name.clone()),
    }
}

pub fn stored_macro(live: &Macro) -> StoredMacro {
    StoredMacro {
        name: live.name.clone(),
        parameters: live.parameters.clone(),
        dice: live.text.clone(),
        dialect: word(live.dialect),
        languages: live.languages.codes(),
        calls: live.calls.iter().map(stored_call).collect(),
        source: match live.source {
            MacroSource::Saved => None,
            MacroSource::Sheet => Some(StoredSource::Sheet),
            MacroSource::SecretSheet => Some(StoredSource::SecretSheet),
        },
    }
}

pub fn live_macro(stored: &StoredMacro) -> Option<Macro> {
    Some(Macro {
        name: stored.name.clone(),
        parameters: stored.parameters.clone(),
        text: stored.dice.clone(),
        dialect: known(stored.dialect.as_deref(), Dialect::named)?,
        languages: LineLanguages::of_codes(&stored.languages)?,
        calls: stored.calls.iter().map(live_call).collect(),
        source: match stored.source {
            None => MacroSource::Saved,
            Some(StoredSource::Sheet) => MacroSource::Sheet,
            Some(StoredSource::SecretSheet) => MacroSource::SecretSheet,
        },
    })
}

/// A counter is its present value.
pub fn live_entry(SheetEntry { name, value }: SheetEntry, source: MacroSource) -> Option<Macro> {
    let (text, dialect, languages, calls) = match value {
        EntryValue::Number(number) => (number.to_string(), None, LineLanguages::default(), Vec::new()),
        EntryValue::Counter(counter) => (counter.now.to_string(), None, LineLanguages::default(), Vec::new()),
        EntryValue::Line(EntryLine { dice, dialect, languages, calls, .. }) => (
            dice,
            known(dialect.as_deref(), Dialect::named)?,
            LineLanguages::of_codes(&languages)?,
            calls.iter().map(live_call).collect(),
        ),
    };
    Some(Macro { name, parameters: Vec::new(), text, dialect, languages, calls, source })
}

/// With only the macros that a line has used.
pub fn stored_context(live: &Context, used: &[Arc<Macro>]) -> StoredContext {
    StoredContext {
        dialect: word(live.dialect),
        languages: live.languages.codes(),
        game: live.game.as_ref().map(|game| game.name.clone()),
        macros: used.iter().map(|used| stored_macro(used)).collect(),
    }
}

/// None if its game is no longer installed.
pub fn live_context(stored: &StoredContext, games: &Games) -> Option<Context> {
    let macros: Option<Vec<_>> = stored.macros.iter().map(|used| live_macro(used).map(Arc::new)).collect();
    Some(Context {
        dialect: known(stored.dialect.as_deref(), Dialect::named)?,
        languages: LineLanguages::of_codes(&stored.languages)?,
        games: games.clone(),
        game: known(stored.game.as_deref(), |name| games.named(name).cloned())?,
        macros: Macros::new(macros?),
        sheets: Vec::new(),
        deck: None,
    })
}

pub fn stored_dice(single: &SingleRoll) -> StoredDice {
    let program = &single.line.program;
    StoredDice { text: program.text.clone(), context: stored_context(&program.context, &program.macros()) }
}

pub fn stored_query(live: &Query) -> StoredQuery {
    let Query { subject, ties, view } = live.clone();
    let (line, defender) = match subject {
        Subject::Line(line) => (line, None),
        Subject::Sides { attacker, defender } => (attacker, Some(defender)),
    };
    StoredQuery { line, defender, ties: word(ties), view: word((view != View::default()).then_some(view)) }
}

pub fn live_query(stored: &StoredQuery) -> Option<Query> {
    let StoredQuery { line, defender, ties, view } = stored.clone();
    let subject = match defender {
        Some(defender) => Subject::Sides { attacker: line, defender },
        None => Subject::Line(line),
    };
    let view = known(view.as_deref(), View::named)?.unwrap_or_default();
    Some(Query { subject, ties: known(ties.as_deref(), Ties::named)?, view })
}

pub fn stored_text(live: &Text) -> Vec<StoredBlock> {
    let run = |Run { text, style }| match style {
        Style::Strong => StoredRun::Strong(text),
        Style::Struck => StoredRun::Struck(text),
        Style::Code => StoredRun::Code(text),
        Style::Plain | Style::Person(_) | Style::Time(_) => StoredRun::Plain(text),
    };
    let block = |block| match block {
        Block::Line(runs) => StoredBlock::Line(runs.into_iter().map(run).collect()),
        Block::Aside(runs) => StoredBlock::Aside(runs.into_iter().map(run).collect()),
        Block::Fixed(lines) => StoredBlock::Fixed(lines),
    };
    live.blocks.iter().cloned().map(block).collect()
}

pub fn live_text(stored: Vec<StoredBlock>) -> Text {
    let run = |run| match run {
        StoredRun::Plain(text) => Run { text, style: Style::Plain },
        StoredRun::Strong(text) => Run { text, style: Style::Strong },
        StoredRun::Struck(text) => Run { text, style: Style::Struck },
        StoredRun::Code(text) => Run { text, style: Style::Code },
    };
    let block = |block| match block {
        StoredBlock::Line(runs) => Block::Line(runs.into_iter().map(run).collect()),
        StoredBlock::Aside(runs) => Block::Aside(runs.into_iter().map(run).collect()),
        StoredBlock::Fixed(lines) => Block::Fixed(lines),
    };
    Text { blocks: stored.into_iter().map(block).collect() }
}
