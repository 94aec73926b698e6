//! `/track`: changes a counter of one sheet or of several, with Undo.

mod change;
mod locked;
mod targets;

use crate::bot::dispatch::sheets::SeenSheet;
use crate::bot::dispatch::{
    Autocomplete, ButtonHandler, ButtonSpec, Command, Feature, Handled, Handler, PendingRolls, Pressed,
    RequestContext, expired,
};
use crate::bot::protocol::{
    Arguments, Audience, Block, Button, CommandSpec, OptionKind, OptionSpec, Placement, Problem, Reply, Text,
    Words, Workload, say,
};
use crate::notation::handle;
use crate::store::{Address, Counter, CounterChange, CounterStep, Key, Secrecy, limits};
use crate::wording::{kind, message};
use change::{Change, TypedChange};
use locked::LockedSheets;

pub const FEATURE: Feature = Feature { commands: &[COMMAND], buttons: &[UNDO], ..Feature::EMPTY };

const COMMAND: Command = Command {
    spec: CommandSpec {
        name: "track",
        about: kind!("track-command"),
        options: &[
            OptionSpec::required("what", kind!("track-option-what"), OptionKind::Suggested),
            OptionSpec::required("change", kind!("track-option-change"), OptionKind::Text),
            OptionSpec::optional("who", kind!("track-option-who"), OptionKind::Suggested),
        ],
        workload: Workload::Play,
        wait_audience: Audience::Caller,
    },
    autocomplete: Autocomplete::Custom(|request, typing| {
        Box::pin(std::future::ready(targets::suggest(&request, &typing)))
    }),
    run: Handler::Act(|request, arguments| Box::pin(track(request, arguments))),
};

const UNDO: ButtonSpec = ButtonSpec::new(
    "track",
    Workload::Play,
    ButtonHandler::Act(|request, pressed| Box::pin(undo(request, pressed))),
);

async fn track(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let (what, who) = (arguments.required_text("what")?, arguments.text("who"));
    // `aria.hp` says both.
    let (who, what) = match what.rsplit_once('.').filter(|_| who.is_none()) {
        Some((who, what)) => (Some(who), handle(what)),
        None => (who.as_deref(), handle(&what)),
    };
    let sheets = targets::find(&request, who)?;
    let typed = TypedChange::read(&arguments.required_text("change")?, &request)?;
    let secret = typed.reads_secret() || sheets.iter().any(|sheet| sheet.is_secret);
    let (secrecy, mut rolls) =
        (if secret { Secrecy::Secret } else { Secrecy::Public }, PendingRolls::default());
    let (change, dice) = typed.roll(&request, secrecy, &mut rolls)?;

    let key = Key::new();
    let mut record = request.store.draft::<CounterChange>(Address::keyed(request.place(), key)).await?;
    let mut locked = LockedSheets::new(&request).await?;
    let (mut blocks, mut steps) = (Vec::new(), Vec::new());
    for sheet in sheets {
        let counter = locked.sheet_mut(sheet.id).and_then(|found| found.counter_mut(&what));
        let (step, line) =
            change_counter(sheet, &what, counter.ok_or_else(|| targets::no_counter(sheet, &what))?, change);
        steps.push(step);
        blocks.push(line);
    }
    blocks.extend(dice);
    let mut reply = Reply::new(secrecy.into(), Text { blocks });
    record.document = Some(CounterChange { by: request.caller.user, counter: what, secret, steps });
    let label = message!("track-button-undo").into();
    reply.buttons = vec![vec![Button { id: UNDO.id(&key.to_string()), label, primary: false }]];
    let changes = locked.into_changes()?.and(record)?.and_log(rolls.into_entries(&request.caller));
    Ok(Handled::saving(changes, reply))
}

/// Returns how far it moved, and the line that says so.
fn change_counter(
    sheet: &SeenSheet,
    name: &str,
    counter: &mut Counter,
    change: Change,
) -> (CounterStep, Block) {
    let before = counter.now;
    change.apply(counter);
    let line = say!(
        "track-changed",
        name = &sheet.name,
        counter = name.replace('_', " "),
        before = before.to_string(),
        after = counter.now.to_string(),
        top = counter.top.to_string()
    );
    (CounterStep { sheet: sheet.id, added: counter.now - before }, line.line())
}

/// Moves each counter back by as much as it moved, so that any later change stays in force.
async fn undo(request: RequestContext, pressed: Pressed) -> Result<Handled, Problem> {
    let key = Key::parse(&pressed.action).ok_or_else(expired)?;
    let mut record = request.store.draft::<CounterChange>(Address::keyed(request.place(), key)).await?;
    let caller = request.caller.user;
    let done = record.document.take().filter(|done| !done.secret || done.by == caller);
    let done =
        done.ok_or_else(|| Problem::new(message!("track-undone-already", days = limits::UNDO_DAYS)))?;
    let seen = |step: &CounterStep| request.sheets.iter().find(|sheet| sheet.id == step.sheet);
    let owns_all = done.steps.iter().all(|step| seen(step).is_some_and(|sheet| sheet.owner == caller));
    if done.by != caller && request.gm != Some(caller) && !owns_all {
        return Err(Problem::new(message!("track-undo-not-yours")));
    }

    let mut locked = LockedSheets::new(&request).await?;
    let (mut blocks, mut secret) = (Vec::new(), done.secret);
    for step in &done.steps {
        let counter = locked.sheet_mut(step.sheet).and_then(|sheet| sheet.counter_mut(&done.counter));
        if let Some((sheet, counter)) = seen(step).zip(counter) {
            secret |= sheet.is_secret;
            blocks.push(change_counter(sheet, &done.counter, counter, Change::By(-step.added)).1);
        }
    }
    if blocks.is_empty() {
        return Err(Problem::new(message!("track-undo-gone")));
    }
    blocks.push(say!("track-undone", person = Words::new().person(caller, &request.caller.name)).aside());
    let audience = if secret { Audience::Caller } else { Audience::Channel };
    let reply = Reply { placement: Placement::Replace, ..Reply::new(audience, Text { blocks }) };
    Ok(Handled::saving(locked.into_changes()?.and(record)?, reply))
}
