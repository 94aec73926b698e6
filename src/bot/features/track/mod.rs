//! `/track`: changes a counter of one sheet or of several, with Undo.

mod change;
mod locked;
mod report;
mod targets;

use crate::bot::dispatch::{
    Autocomplete, ButtonHandler, ButtonSpec, Command, Feature, Handled, Handler, PendingRolls, Pressed,
    RequestContext, expired,
};
use crate::bot::protocol::{
    Arguments, Audience, Button, CommandSpec, OptionKind, OptionSpec, Placement, Problem, Reply, Words,
    Workload, say,
};
use crate::notation::handle;
use crate::store::{Address, CounterChange, CounterStep, Key, Secrecy, limits};
use crate::wording::{kind, message};
use change::{Change, TypedChange};
use locked::LockedSheets;
use report::Report;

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
    let known = request.trackable_sheets();
    let sheets = targets::find(&request, &known, who, Some(&what))?;
    let typed = TypedChange::read(&arguments.required_text("change")?, &request)?;
    if let Some(monster) = sheets.iter().find(|sheet| !request.may_read(sheet))
        && !(typed.is_relative() && report::is_public(monster, &what))
    {
        return Err(Problem::new(message!("track-monster-only-hit", name = &monster.name)));
    }
    // Discord shows a command's options, such as `=12`, with its reply.
    let secret = typed.reads_secret()
        || sheets
            .iter()
            .any(|sheet| !report::is_public(sheet, &what) || (sheet.is_secret && !typed.is_relative()));
    let (secrecy, mut rolls) =
        (if secret { Secrecy::Secret } else { Secrecy::Public }, PendingRolls::default());
    Audience::private_if(secret).address();
    let (change, dice) = typed.roll(&request, secrecy, &mut rolls)?;

    let key = Key::new();
    let mut record = request.store.draft::<CounterChange>(Address::keyed(request.place(), key)).await?;
    let mut locked = LockedSheets::new(&request).await?;
    let (mut report, mut steps) = (Report::new(&request, &what), Vec::new());
    let asked = if let Change::By(amount) = change { Some(amount) } else { None };
    for sheet in sheets {
        let counter = locked.sheet_mut(sheet.id).and_then(|found| found.counter_mut(&what));
        steps.push(report.change(
            sheet,
            counter.ok_or_else(|| targets::no_counter(sheet, &what))?,
            change,
            asked,
        ));
    }
    let mut reply = report.reply(secret, dice);
    record.document = Some(CounterChange { by: request.caller.user, counter: what, secret, steps });
    let label = message!("track-button-undo").into();
    reply.buttons = vec![vec![Button { id: UNDO.id(&key.to_string()), label, primary: false }]];
    let (changes, reply) = locked.finish(reply)?;
    Ok(Handled::saving(changes.and(record)?.and_log(rolls.into_entries(&request.caller)), reply))
}

/// Moves each counter back by as much as it moved, so that any later change stays in force.
async fn undo(request: RequestContext, pressed: Pressed) -> Result<Handled, Problem> {
    let key = Key::parse(&pressed.action).ok_or_else(expired)?;
    let mut record = request.store.draft::<CounterChange>(Address::keyed(request.place(), key)).await?;
    let caller = request.caller.user;
    let done = record.document.take().filter(|done| !done.secret || done.by == caller);
    let done =
        done.ok_or_else(|| Problem::new(message!("track-undone-already", days = limits::UNDO_DAYS)))?;
    let known = request.trackable_sheets();
    let seen = |step: &CounterStep| targets::with_id(&known, step.sheet);
    let owns_all = done.steps.iter().all(|step| seen(step).is_some_and(|sheet| sheet.owner == caller));
    if done.by != caller && request.gm != Some(caller) && !owns_all {
        return Err(Problem::new(message!("track-undo-not-yours")));
    }

    let mut locked = LockedSheets::new(&request).await?;
    let (mut report, mut secret) = (Report::new(&request, &done.counter), done.secret);
    for step in &done.steps {
        let counter = locked.sheet_mut(step.sheet).and_then(|sheet| sheet.counter_mut(&done.counter));
        if let Some((sheet, counter)) = seen(step).zip(counter) {
            secret |= !report::is_public(sheet, &done.counter);
            report.change(sheet, counter, Change::By(-step.added), None);
        }
    }
    if report.is_empty() {
        return Err(Problem::new(message!("track-undo-gone")));
    }
    Audience::private_if(secret).address();
    let undone = say!("track-undone", person = Words::new().person(caller, &request.caller.name)).aside();
    let reply = Reply { placement: Placement::Replace, ..report.reply(secret, vec![undone]) };
    let (changes, reply) = locked.finish(reply)?;
    Ok(Handled::saving(changes.and(record)?, reply))
}
