//! `/macro`: lines saved under a name.

mod list;
mod suggest;

use crate::bot::dispatch::{
    Autocomplete, Command, Feature, Handled, Handler, RequestContext, live_macro, macros_from, scope, sheets,
    stored_macro,
};
use crate::bot::input::previews;
use crate::bot::protocol::{
    Arguments, Audience, Block, Caller, Choice, CommandSpec, GroupSpec, OptionKind, OptionSpec, Problem,
    Reply, Text, Words, Workload, clipped, say,
};
use crate::bot::render::content;
use crate::notation;
use crate::resolve::{Context, Macro, MacroError, MacroPart};
use crate::store::{Changes, OwnedMacro, Profile, Scope, StoredCall, StoredMacro, limits};
use crate::wording::{Joiner, Message, kind, message};

pub const FEATURE: Feature = Feature {
    commands: &[SAVE, list::COMMAND, DELETE],
    group: Some(GroupSpec { name: "macro", about: kind!("macro-command") }),
    ..Feature::EMPTY
};

const AUTOCOMPLETE: Autocomplete =
    Autocomplete::Custom(|request, typing| Box::pin(suggest::suggest(request, typing)));

const SAVE: Command = Command {
    spec: CommandSpec {
        name: "macro save",
        about: kind!("macro-save-command"),
        options: &[
            OptionSpec::required("name", kind!("macro-save-option-name"), OptionKind::Text),
            OptionSpec::notation("dice", kind!("macro-save-option-dice")),
            scope::option(kind!("macro-save-option-scope")),
        ],
        workload: Workload::Play,
        wait_audience: Audience::Caller,
    },
    autocomplete: AUTOCOMPLETE,
    run: Handler::Act(|request, arguments| Box::pin(save(request, arguments))),
};

const DELETE: Command = Command {
    spec: CommandSpec {
        name: "macro delete",
        about: kind!("macro-delete-command"),
        options: &[
            OptionSpec::required("name", kind!("macro-delete-option-name"), OptionKind::Suggested),
            scope::option(kind!("macro-delete-option-scope")),
        ],
        workload: Workload::Play,
        wait_audience: Audience::Caller,
    },
    autocomplete: AUTOCOMPLETE,
    run: Handler::Act(|request, arguments| Box::pin(delete(request, arguments))),
};

const NAME_CHARACTERS: usize = 40;
const READING_CHARACTERS: usize = 400;

async fn save(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let scope = writable_scope(&request.caller, &arguments)?;
    let context = context_of(&request, scope);
    let new = checked(
        &request,
        &context,
        &arguments.required_text("name")?,
        &previews::notation_option(&arguments, "dice")?,
    )?;

    let mut draft = scope::draft(&request, scope).await?;
    let old = draft.document.as_ref().and_then(|profile| profile.find(&new.name)).cloned();
    match &old {
        Some(old) => require_author(&request.caller, scope, old)?,
        None => require_room(
            &request.caller,
            scope,
            draft.document.as_ref().map_or(0, |all| all.macros.len()) + 1,
        )?,
    }
    draft.edit(|profile| profile.put(OwnedMacro { author: request.caller.user, saved: stored_macro(&new) }));

    scope::audience(scope).address();
    let saved = say!(
        "macro-saved",
        name = new.heading(),
        scope = scope::words(scope, &request.caller),
        dice = &new.text
    );
    let mut blocks = vec![saved.line()];
    blocks.extend(reading(&context, &new));
    let replaced = old.filter(|old| old.saved.dice != new.text);
    blocks.extend(replaced.map(|old| say!("macro-replaced", dice = old.saved.dice).aside()));
    let nearer =
        request.profiles.iter().find(|(other, profile)| *other < scope && profile.find(&new.name).is_some());
    blocks
        .extend(nearer.map(|(nearer, _)| {
            say!("macro-shadowed", scope = scope::words(nearer, &request.caller)).aside()
        }));
    Ok(Handled::saving(Changes::of(draft)?, Reply::new(scope::audience(scope), Text { blocks })))
}

async fn delete(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let scope = writable_scope(&request.caller, &arguments)?;
    let name = bare_name(&arguments.required_text("name")?);
    let mut draft = scope::draft(&request, scope).await?;
    let old = draft.document.as_ref().and_then(|profile| profile.find(&name)).cloned();
    let old = old.ok_or_else(|| not_found(&request, scope, &name))?;
    require_author(&request.caller, scope, &old)?;
    draft.edit(|profile| profile.macros.retain(|owned| owned.saved.name != name));

    scope::audience(scope).address();
    // Its text is shown so that a mistaken deletion can be undone.
    let deleted = say!(
        "macro-deleted",
        name = heading(&old.saved),
        scope = scope::words(scope, &request.caller),
        dice = old.saved.dice
    );
    let blocks = [deleted.line()].into_iter().chain(broken_callers(&request, scope, &name));
    Ok(Handled::saving(
        Changes::of(draft)?,
        Reply::new(scope::audience(scope), Text { blocks: blocks.collect() }),
    ))
}

fn writable_scope(caller: &Caller, arguments: &Arguments) -> Result<Scope, Problem> {
    let scope = arguments.choice("scope")?.unwrap_or(Scope::Me);
    if scope == Scope::Server {
        scope::require_manager(caller, scope, scope::Changing::Macros)?;
    }
    Ok(scope)
}

/// A macro may call only macros that everyone in its scope has. One that is shared is announced, so it may read no
/// secret sheet.
fn context_of(request: &RequestContext, scope: Scope) -> Context {
    let context = Context { macros: macros_from(&request.profiles, scope), ..request.context.clone() };
    sheets::with_sheets(context, request.sheets.iter().filter(|sheet| scope == Scope::Me || !sheet.is_secret))
}

fn checked(request: &RequestContext, context: &Context, heading: &str, text: &str) -> Result<Macro, Problem> {
    context.new_macro(heading, text).map_err(|MacroError { part, error }| {
        let problem = Problem::in_line(&error, if part == MacroPart::Heading { heading } else { text });
        match request.context.new_macro(heading, text) {
            Ok(_) => problem.with_hint(message!("macro-calls-narrower-hint")),
            Err(_) => problem,
        }
    })
}

fn reading(context: &Context, saved: &Macro) -> Vec<Block> {
    let Ok(read) = context.macro_reading(saved) else { return Vec::new() };
    let dialect = saved.dialect.map(|dialect| message!("macro-keeps-dialect", dialect = dialect.name()));
    let notes =
        read.notes.iter().map(|note| &note.text).chain(&dialect).map(|note| Words::new().say(note).aside());
    let notation = Some(read.notation.trim()).filter(|notation| *notation != saved.text);
    [content::reading(notation, &clipped(&read.reading.to_string(), READING_CHARACTERS))]
        .into_iter()
        .chain(notes)
        .collect()
}

fn require_author(caller: &Caller, scope: Scope, owned: &OwnedMacro) -> Result<(), Problem> {
    if scope::may_change(caller, scope, owned.author) {
        return Ok(());
    }
    let name = &owned.saved.name;
    Err(Problem::new(message!("macro-not-author", name)).with_hint(message!("macro-not-author-hint")))
}

/// `wanted` is how many macros the scope would hold.
pub fn require_room(caller: &Caller, scope: Scope, wanted: usize) -> Result<(), Problem> {
    if wanted <= limits::MACROS_IN_A_SCOPE {
        return Ok(());
    }
    let (most, scope) = (limits::MACROS_IN_A_SCOPE, scope::words(scope, caller));
    Err(Problem::new(message!("macro-too-many", count = wanted, scope, most))
        .with_hint(message!("macro-too-many-hint")))
}

fn not_found(request: &RequestContext, scope: Scope, name: &str) -> Problem {
    let elsewhere = request.profiles.iter().find(|(_, profile)| profile.find(name).is_some());
    let own =
        request.profiles.iter().filter(|(other, _)| *other == scope).flat_map(|(_, profile)| &profile.macros);
    let hint = match (elsewhere, notation::nearest(name, own.map(|owned| owned.saved.name.as_str()))) {
        (Some((Scope::Parent, _)), _) => message!("macro-in-parent-hint"),
        (Some((other, _)), _) => {
            message!(
                "macro-in-other-scope-hint",
                scope = scope::words(other, &request.caller),
                option = other.name()
            )
        }
        (None, Some(near)) => message!("error-did-you-mean", name = near),
        (None, None) => message!("macro-list-hint"),
    };
    let (name, scope) = (clipped(name, NAME_CHARACTERS), scope::words(scope, &request.caller));
    Problem::new(message!("macro-not-found", name, scope)).with_hint(hint)
}

/// Names the macros that called a deleted one, unless a wider scope has another for them.
fn broken_callers(request: &RequestContext, scope: Scope, name: &str) -> Option<Block> {
    let profiles = request.profiles.from(scope);
    if profiles.iter().any(|(other, profile)| other != scope && profile.find(name).is_some()) {
        return None;
    }
    let callers = profiles.iter().flat_map(|(_, profile): (_, &Profile)| &profile.macros);
    let callers = callers.filter(|owned| owned.saved.calls.contains(&StoredCall::Macro(name.to_owned())));
    let names: Vec<_> = callers.map(|owned| Message::code(&owned.saved.name)).collect();
    (!names.is_empty()).then(|| say!("macro-callers-broken", names = Joiner::COMMAS.list(names)).line())
}

/// A macro's name, without any parameters that were typed after it.
fn bare_name(typed: &str) -> String {
    typed.split('(').next().unwrap_or(typed).trim().to_lowercase()
}

fn heading(saved: &StoredMacro) -> String {
    live_macro(saved).map_or_else(|| saved.name.clone(), |live| live.heading())
}
