//! `/data import`. Whatever the file says, all that is written is the caller's, and only where they could
//! have saved it by hand.

use super::{file, said};
use crate::bot::dispatch::{Handled, RequestContext, scope};
use crate::bot::features::macros;
use crate::bot::protocol::{Arguments, Caller, Problem, clipped};
use crate::bot::render::counted;
use crate::store::{
    Changes, Draft, Export, ExportedEntry, OwnedMacro, Profile, Scope, Settings, SharedMacros, StoredMacro,
    limits,
};

/// The longest list of names in the reply.
const LIST_CHARACTERS: usize = 400;

/// What became of each part of the file.
#[derive(Default)]
struct ImportReport {
    macros: usize,
    replaced: Vec<String>,
    /// Someone else has a macro of that name in the scope.
    taken: Vec<String>,
    /// They belong to a scope that cannot be written from here.
    elsewhere: usize,
    entries: usize,
    expired: usize,
    has_settings: bool,
    has_parts: bool,
    is_anothers: bool,
}

pub async fn import(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let export = file::read_export(&arguments.file("file")?.bytes, &request.context)?;
    let Export { person, mut settings, macros, mut shared_macros, at_tables, mut history, .. } = export;
    let mut report =
        ImportReport { has_settings: settings != Settings::default(), ..ImportReport::default() };
    // Settings and macros can be handed on to a friend, but what one person did never becomes another's.
    if person == request.caller.user {
        report.has_parts = !at_tables.is_empty();
    } else {
        (report.is_anothers, shared_macros, history) = (true, Vec::new(), Vec::new());
        // Their GM would be sent the caller's secrets.
        settings.gm = None;
    }
    let all = history.len();
    history.retain(is_alive);
    (report.entries, report.expired) = (history.len(), all - history.len());

    let mut scopes = vec![(Scope::Me, macros)];
    for shared in shared_macros {
        match writable(&request.caller, &shared) {
            Some(scope) => scopes.push((scope, shared.macros)),
            None => report.elsewhere += shared.macros.len(),
        }
    }
    // Locks are always taken nearest scope first, to avoid deadlock.
    scopes.sort_by_key(|(scope, _)| *scope);
    let mut drafts = Vec::new();
    for (scope, macros) in scopes {
        let mut draft = scope::draft(&request, scope).await?;
        report.merge(&request.caller, scope, macros, &mut draft)?;
        if scope == Scope::Me {
            draft.edit(|profile| profile.settings.overlay(settings.clone()));
        }
        drafts.push(draft);
    }
    let changes = Changes::import(request.caller.user, drafts, history)?;
    Ok(Handled::saving(changes, said(&report.sentences())))
}

fn writable(caller: &Caller, shared: &SharedMacros) -> Option<Scope> {
    match shared.channel {
        _ if shared.server != caller.server => None,
        Some(channel) => (channel == caller.channel).then_some(Scope::Channel),
        None => caller.rights.manage_server.then_some(Scope::Server),
    }
}

fn is_alive(entry: &ExportedEntry) -> bool {
    let lifetime = if entry.roll.is_some() { limits::HISTORY_LIFETIME } else { limits::LIFETIME };
    entry.key.time().elapsed().unwrap_or_default() < lifetime
}

impl ImportReport {
    fn merge(
        &mut self,
        caller: &Caller,
        scope: Scope,
        macros: Vec<StoredMacro>,
        draft: &mut Draft<Profile>,
    ) -> Result<(), Problem> {
        let held = draft.edit(|profile| {
            for saved in macros {
                match profile.find(&saved.name) {
                    Some(old) if old.author != caller.user => {
                        self.taken.push(saved.name);
                        continue;
                    }
                    Some(old) if old.saved != saved => {
                        self.replaced.push(format!("{} = {}", saved.name, old.saved.dice))
                    }
                    _ => {}
                }
                profile.put(OwnedMacro { author: caller.user, saved });
                self.macros += 1;
            }
            profile.macros.len()
        });
        macros::require_room(caller, scope, held)
    }

    fn sentences(&self) -> Vec<String> {
        let listed = |items: &[String]| clipped(&format!("`{}`", items.join("`, `")), LIST_CHARACTERS);
        let (macros, entries) =
            (counted(self.macros, "macro", "macros"), counted(self.entries, "entry", "entries"));
        let settings = if self.has_settings { "your settings, " } else { "" };
        let sentences = [
            (true, format!("Imported {settings}{macros} and {entries} of history.")),
            (
                self.entries > 0,
                "Imported history is shown only to you, and does not count as luck.".to_owned(),
            ),
            (!self.replaced.is_empty(), format!("These were replaced: {}.", listed(&self.replaced))),
            (
                !self.taken.is_empty(),
                format!("Left out, since someone else has saved the name here: {}.", listed(&self.taken)),
            ),
            (
                self.elsewhere > 0,
                format!(
                    "Left out: {} for another channel, or for a server. Import the file again in that channel, \
                     or in that server with Manage Server.",
                    counted(self.elsewhere, "macro", "macros")
                ),
            ),
            (
                self.expired > 0,
                format!("Left out: {} too old to keep.", counted(self.expired, "entry", "entries")),
            ),
            (
                self.has_parts,
                "Turn orders, contests and who is GM belong to a whole table, and are not imported."
                    .to_owned(),
            ),
            (
                self.is_anothers,
                "The file is someone else's, so only its personal settings and macros were taken.".to_owned(),
            ),
        ];
        sentences.into_iter().filter(|(applies, _)| *applies).map(|(_, sentence)| sentence).collect()
    }
}
