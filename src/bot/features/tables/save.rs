//! `/table save` with its form, `/table delete`, and the tables of `/data import`.

use super::read::{self, Origin, Reading};
use super::{BUTTONS, brackets, folded_name, found, in_reach, not_found};
use crate::bot::dispatch::{Handled, RequestContext, expired, scope};
use crate::bot::protocol::{
    Arguments, Audience, Caller, Choice, Field, File, Form, Problem, Reply, Response, Text, UserId, Words,
    clipped, say,
};
use crate::decode;
use crate::notation::LineLanguages;
use crate::store::{Changes, ExportedTables, OwnedTable, RandomTable, RandomTables, Scope, limits};
use crate::wording::{Joiner, Message, message};

pub const FORM: &str = "save.";
const LISTED_NAMES: usize = 5;

pub async fn command(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let scope = writable(&request.caller, arguments.choice("scope")?.unwrap_or(Scope::Me))?;
    let (name, languages) = (name(&arguments)?, request.context.languages);
    match (arguments.text("entries"), arguments.file("file").ok()) {
        (Some(_), Some(_)) => Err(Problem::new(message!("table-two-sources"))),
        (Some(text), None) => save(&request, scope, read::read(name, &text, Origin::Text, languages)?).await,
        (None, Some(file)) => save(&request, scope, read_file(name, file, languages)?).await,
        (None, None) => form(&request, scope, name).await,
    }
}

/// `form` is the scope, then the languages of the table that the form showed, which a new name must not lose.
pub async fn filled(request: RequestContext, form: &str, filled: Arguments) -> Result<Handled, Problem> {
    let mut parts = form.split('.');
    let scope = writable(&request.caller, parts.next().and_then(Scope::named).ok_or_else(expired)?)?;
    let shown = LineLanguages::of_codes(&parts.map(str::to_owned).collect::<Vec<_>>()).ok_or_else(expired)?;
    let (name, text) = (name(&filled)?, filled.required_text("entries")?);
    let tables = in_reach(&request).await?;
    let is_unchanged = tables.find(&name, scope).is_some_and(|(found, old)| {
        found == scope && old.table.languages == shown.codes() && read::written(&old.table) == text.trim()
    });
    let languages = if is_unchanged { shown } else { shown.joined(request.context.languages) };
    match read::read(name, &text, Origin::Text, languages) {
        Ok(reading) => save(&request, scope, reading).await,
        // Discord has thrown the form away, and with it whatever was typed there.
        Err(problem) => {
            let file = File { name: "entries.txt".to_owned(), bytes: text.into_bytes() };
            Ok(Reply { file: Some(file), ..Reply::refusal(problem.text(request.layout.columns)) }.into())
        }
    }
}

pub async fn delete(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let tables = in_reach(&request).await?;
    let Some(name) = arguments.text("name") else {
        return Err(Problem::new(message!("table-which")).with_hint(message!("table-list-hint")));
    };
    let (scope, owned) = found(&tables, &name, arguments.choice("scope")?)?;
    let (scope, name) = (writable(&request.caller, scope)?, &owned.table.name);
    let mut draft = scope::draft_of::<RandomTables>(&request, scope).await?;
    let mut all = draft.document.take().unwrap_or_default();
    let old = all.find(name).cloned().ok_or_else(|| not_found(&tables, name))?;
    require_author(&request.caller, scope, &old)?;
    all.tables.retain(|owned| owned.table.name != *name);
    draft.document = all.unless_empty();

    // The copy undoes a mistaken deletion. It is private, since the entries may be secret.
    let file = Some(File { name: "table.txt".to_owned(), bytes: read::written(&old.table).into_bytes() });
    let text = |words: Words| Text { blocks: vec![words.line()] };
    let deleted = text(
        scope::audience(scope)
            .worded(|| say!("table-deleted", name, scope = scope::words(scope, &request.caller))),
    );
    let reply = match scope::audience(scope) {
        Audience::Caller => Reply { file, ..Reply::private(deleted) },
        Audience::Channel => Reply::new(Audience::Channel, deleted)
            .followed_by(Reply { file, ..Reply::private(text(say!("table-copy"))) }),
    };
    Ok(Handled::saving(Changes::of(draft)?, reply))
}

/// Adds the tables of `person`'s export to the changes, where the caller could have saved them by hand. Also returns
/// the sentences that say what became of them.
pub async fn import(
    request: &RequestContext,
    person: UserId,
    exported: Vec<ExportedTables>,
    mut changes: Changes,
) -> Result<(Changes, Vec<Message>), Problem> {
    let caller = &request.caller;
    let scope_of = |group: &ExportedTables| match (group.server, group.channel) {
        (None, None) => Some(Scope::Me),
        (server, _) if person != caller.user || server != caller.server => None,
        (_, Some(channel)) => (channel == caller.channel).then_some(Scope::Channel),
        (_, None) => caller.rights.manage_server.then_some(Scope::Server),
    };
    let mut imported = 0;
    // Locks are always taken nearest scope first, to avoid deadlock.
    for scope in [Scope::Me, Scope::Channel, Scope::Server] {
        let groups = exported.iter().filter(|group| scope_of(group) == Some(scope));
        let tables: Vec<&RandomTable> = groups.flat_map(|group| &group.tables).collect();
        if tables.is_empty() {
            continue;
        }
        require_room(caller, scope, tables.len(), 0)?;
        let mut draft = scope::draft_of::<RandomTables>(request, scope).await?;
        let mut all = draft.document.take().unwrap_or_default();
        for table in &tables {
            if all.find(&table.name).is_none_or(|old| old.author == caller.user) {
                all.put(OwnedTable { author: caller.user, table: (*table).clone() });
                imported += 1;
            }
        }
        require_room(caller, scope, all.tables.len(), all.bytes())?;
        tables.into_iter().try_for_each(check_imported)?;
        brackets::require_no_circle(&all, "")?;
        draft.document = all.unless_empty();
        changes = changes.and(draft)?;
    }
    let skipped = exported.iter().map(|group| group.tables.len()).sum::<usize>() - imported;
    let sentences = [
        (imported > 0).then(|| message!("table-imported", count = imported)),
        (skipped > 0).then(|| message!("table-not-imported", count = skipped)),
    ];
    Ok((changes, sentences.into_iter().flatten().collect()))
}

fn check_imported(table: &RandomTable) -> Result<(), Problem> {
    let is_named = folded_name(&table.name).is_some_and(|name| name == table.name);
    let checked = if is_named { read::check(table) } else { Err(bad_name(&table.name)) };
    checked.map_err(|cause| {
        let name = clipped(&table.name, limits::TABLE_NAME_CHARACTERS);
        Problem::new(message!("table-import-refused", name, cause = cause.message))
            .with_hint(message!("data-file-refused-hint"))
    })
}

async fn form(request: &RequestContext, scope: Scope, name: String) -> Result<Handled, Problem> {
    let tables = in_reach(request).await?;
    let old = tables.find(&name, scope).filter(|(found, _)| *found == scope).map(|(_, owned)| owned);
    require_free(request, scope, &name, old)?;
    let entries = Field::required("entries", message!("table-field-entries"))
        .multiline()
        .with_value(old.map(|old| read::written(&old.table)).unwrap_or_default())
        .with_placeholder(message!("table-field-entries-example"));
    let fields = vec![Field::required("name", message!("table-field-name")).with_value(name), entries];
    let languages = old.iter().flat_map(|old| &old.table.languages).map(String::as_str);
    let parts: Vec<&str> = [scope.name()].into_iter().chain(languages).collect();
    let id = BUTTONS.id(&format!("{FORM}{}", parts.join(".")));
    Ok(Response::Form(Form { id, title: message!("table-form").into(), fields }).into())
}

async fn save(request: &RequestContext, scope: Scope, reading: Reading) -> Result<Handled, Problem> {
    let (Reading { table, mut notes }, caller) = (reading, &request.caller);
    let tables = in_reach(request).await?;
    let mut draft = scope::draft_of::<RandomTables>(request, scope).await?;
    let mut all = draft.document.take().unwrap_or_default();
    require_free(request, scope, &table.name, all.find(&table.name))?;
    let is_replaced = all.find(&table.name).is_some();
    all.put(OwnedTable { author: caller.user, table: table.clone() });
    require_room(caller, scope, all.tables.len(), all.bytes())?;
    brackets::require_no_circle(&all, &table.name)?;
    draft.document = Some(all);

    let whose = scope::words(scope, caller);
    let missing = brackets::names(&table, |name| tables.find(name, scope).is_none())?;
    if !missing.is_empty() {
        let names = Joiner::OR.list(missing.iter().take(LISTED_NAMES).map(Message::code));
        notes.push(message!("table-missing", names, scope = &whose));
    }
    if matches!(&table.entries[..], [only] if only.text.contains(',')) {
        notes.push(message!("table-commas"));
    }
    notes.extend(
        brackets::unrolled_dice(&table).map(|dice| message!("table-unrolled-dice", dice = clipped(dice, 30))),
    );
    let nearer = tables.find(&table.name, Scope::Me).filter(|(nearer, _)| *nearer < scope);
    notes.extend(nearer.map(|(nearer, _)| message!("table-shadowed", scope = scope::words(nearer, caller))));
    let notes: Vec<_> = notes.into_iter().map(|note| Words::of(note).aside()).collect();
    scope::audience(scope).address();
    let (name, count) = (&table.name, table.entries.len());
    let contents = match &table.die {
        Some(die) => say!("table-on-die", count, die),
        None => say!("table-equally-likely", count),
    };
    let saved = say!("table-saved", is_replaced, name, scope = whose, contents).line();
    // The notes quote the table, so the channel does not get them.
    let reply = match scope::audience(scope) {
        Audience::Channel if !notes.is_empty() => Reply::new(Audience::Channel, Text { blocks: vec![saved] })
            .followed_by(Reply::private(Text { blocks: notes })),
        audience => Reply::new(audience, Text { blocks: [vec![saved], notes].concat() }),
    };
    Ok(Handled::saving(Changes::of(draft)?, reply))
}

fn read_file(name: String, file: &File, languages: LineLanguages) -> Result<Reading, Problem> {
    let text = decode::text(&file.bytes).map_err(|fault| {
        Problem::new(message!("table-not-text", line = fault.line)).with_hint(message!("table-not-text-hint"))
    })?;
    let is_spreadsheet = [".csv", ".tsv"].iter().any(|ending| file.name.to_lowercase().ends_with(ending));
    read::read(name, &text, if is_spreadsheet { Origin::Spreadsheet } else { Origin::Text }, languages)
}

fn name(arguments: &Arguments) -> Result<String, Problem> {
    let typed = arguments.required_text("name")?;
    folded_name(&typed).ok_or_else(|| bad_name(&typed))
}

fn bad_name(typed: &str) -> Problem {
    let most = limits::TABLE_NAME_CHARACTERS;
    Problem::new(message!("table-bad-name", name = clipped(typed, most)))
        .with_hint(message!("table-bad-name-hint", most))
}

fn writable(caller: &Caller, scope: Scope) -> Result<Scope, Problem> {
    match scope {
        Scope::Server => scope::require_manager(caller, scope, scope::Changing::Tables).map(|()| scope),
        Scope::Parent => Err(Problem::new(message!("macro-in-parent-hint"))),
        Scope::Me | Scope::Channel => Ok(scope),
    }
}

/// The `old` table must be the caller's to change. A new one's name must not be dice to them, or no bracket could roll it.
fn require_free(
    request: &RequestContext,
    scope: Scope,
    name: &str,
    old: Option<&OwnedTable>,
) -> Result<(), Problem> {
    match old {
        Some(old) => require_author(&request.caller, scope, old),
        None if brackets::has_dice(name, &brackets::context(request.context.languages)) => {
            Err(bad_name(name))
        }
        None => Ok(()),
    }
}

fn require_author(caller: &Caller, scope: Scope, owned: &OwnedTable) -> Result<(), Problem> {
    if scope::may_change(caller, scope, owned.author) {
        return Ok(());
    }
    Err(Problem::new(message!("macro-not-author", name = &owned.table.name))
        .with_hint(message!("macro-not-author-hint")))
}

fn require_room(caller: &Caller, scope: Scope, tables: usize, bytes: usize) -> Result<(), Problem> {
    let (most, kilobytes) = (limits::TABLES_IN_A_SCOPE, limits::TABLE_BYTES_IN_A_SCOPE >> 10);
    if tables <= most && bytes <= limits::TABLE_BYTES_IN_A_SCOPE {
        return Ok(());
    }
    Err(Problem::new(message!("table-no-room", scope = scope::words(scope, caller), most, kilobytes))
        .with_hint(message!("table-no-room-hint")))
}
