//! Characters' sheets, whose entries are macros. A line reads one as `NAME.entry`.

use std::fmt;
use std::sync::{Arc, LazyLock};

use super::{Context, Macro, MacroSource};
#[cfg(feature = "bot")]
use {
    super::{Effort, Macros, OutsideName, Predefined, Program},
    crate::notation::{self, Error},
};

type MakeEntries = Box<dyn FnOnce() -> Vec<Arc<Macro>> + Send>;

/// A sheet that a line can read by its name.
pub struct NamedSheet {
    handle: String,
    /// Each is named `handle.entry`. They are made on first use, since most lines read no other sheet.
    entries: LazyLock<Vec<Arc<Macro>>, MakeEntries>,
}

#[cfg(feature = "bot")]
impl NamedSheet {
    pub fn new(handle: String, entries: impl FnOnce() -> Vec<Macro> + Send + 'static) -> Self {
        let prefix = format!("{handle}.");
        let qualified = move |entry: Macro| Arc::new(Macro { name: prefix.clone() + &entry.name, ..entry });
        Self {
            handle,
            entries: LazyLock::new(Box::new(move || entries().into_iter().map(qualified).collect())),
        }
    }
}

impl PartialEq for NamedSheet {
    fn eq(&self, other: &Self) -> bool {
        self.handle == other.handle && *self.entries == *other.entries
    }
}

impl fmt::Debug for NamedSheet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("NamedSheet").field(&self.handle).finish()
    }
}

impl Context {
    /// A macro, an entry of the asker's own sheet, or a `NAME.entry`. `name` is in lower case.
    pub fn macro_named(&self, name: &str) -> Option<&Arc<Macro>> {
        let on_sheet = name.split_once('.').map_or(&[][..], |(handle, _)| self.sheet(handle));
        on_sheet.iter().find(|entry| entry.name == name).or_else(|| self.macros.named(name))
    }

    /// The names of the entries of a sheet, or of the asker's own.
    pub(super) fn entry_names(&self, handle: Option<&str>) -> Vec<&str> {
        // A stored line has the entries that it used among its macros.
        let all = handle.map_or(&[][..], |handle| self.sheet(handle)).iter().chain(self.macros.iter());
        let entries = all.filter(|saved| saved.source != MacroSource::Saved);
        entries.filter_map(|entry| entry_on(handle, &entry.name)).collect()
    }

    fn sheet(&self, handle: &str) -> &[Arc<Macro>] {
        self.sheets.iter().find(|sheet| sheet.handle == handle).map_or(&[], |sheet| &sheet.entries)
    }
}

/// The entry's own part of `name`, if it is on that sheet.
pub(super) fn entry_on<'n>(handle: Option<&str>, name: &'n str) -> Option<&'n str> {
    match name.split_once('.') {
        Some((sheet, entry)) => (Some(sheet) == handle).then_some(entry),
        None => handle.is_none().then_some(name),
    }
}

/// An entry of a sheet that has been found to compile.
#[cfg(feature = "bot")]
pub struct CheckedEntry {
    pub calls: Vec<OutsideName>,
    pub is_random: bool,
}

#[cfg(feature = "bot")]
impl Context {
    /// Compiles a sheet's entries, which may use each other in any order, and games, but nothing else. So a sheet
    /// means the same to all who read it. An error comes with the index of its entry.
    pub fn check_sheet(&self, mut entries: Vec<Macro>) -> Result<Vec<CheckedEntry>, (usize, Error)> {
        let beside = |entries: &[Macro]| Self {
            games: self.games.clone(),
            macros: Macros::new(entries.iter().cloned().map(Arc::new)),
            ..Self::default()
        };
        let (mut context, mut effort, mut lines) = (beside(&entries), Effort::default(), Vec::new());
        for (place, entry) in entries.iter_mut().enumerate() {
            context.languages = entry.languages;
            let mut parse = || {
                effort.parse(&entry.text, &context)?;
                let line = notation::parse_macro(&entry.text, &[], entry.dialect, &context)?;
                effort.parse_bytes(line.parsed_bytes, &context).map(|()| line)
            };
            let line = parse().map_err(|error| (place, error))?;
            entry.calls = context.outside_names(&line, &entry.name);
            lines.push(line);
        }
        let (mut context, mut effort, mut checked) = (beside(&entries), Effort::default(), Vec::new());
        for (place, (entry, line)) in entries.into_iter().zip(lines).enumerate() {
            (context.dialect, context.languages) = (entry.dialect, entry.languages);
            let predefined = Predefined { saving: Some(&entry.name), ..Predefined::default() };
            let program =
                super::resolved(&context, line, predefined, &mut effort).map_err(|error| (place, error))?;
            let is_random = program.items.iter().any(|item| item.is_random);
            checked.push(CheckedEntry { calls: entry.calls, is_random });
        }
        Ok(checked)
    }

    /// Brings the entries in a stored context up to date, where `live` still has them. Its other names keep their
    /// meaning.
    pub fn refresh_entries(&mut self, live: &Self) {
        let is_entry = |saved: &&Arc<Macro>| saved.source != MacroSource::Saved;
        let mut waiting: Vec<String> =
            self.macros.iter().filter(is_entry).map(|old| old.name.clone()).collect();
        let mut fresh: Vec<Arc<Macro>> = Vec::new();
        while let Some(name) = waiting.pop() {
            if fresh.iter().all(|done| done.name != name)
                && let Some(entry) = live.macro_named(&name).filter(is_entry)
            {
                waiting.extend(entry.calls.iter().map(|call| entry.callee_name(call.name()).into_owned()));
                fresh.push(Arc::clone(entry));
            }
        }
        self.macros = Macros::new(fresh.into_iter().chain(self.macros.iter().cloned()));
    }
}

#[cfg(feature = "bot")]
impl Program {
    /// Whether it depends on a secret sheet, so that its answer must be private.
    pub fn reads_secret(&self) -> bool {
        self.macro_texts.all().iter().any(|text| text.saved.source == MacroSource::SecretSheet)
    }
}
