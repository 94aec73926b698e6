//! `/character`: each person's sheets in a channel.

mod cast;
mod set;
mod sheet;
mod text;
mod view;

use crate::bot::dispatch::{
    Autocomplete, ButtonHandler, ButtonSpec, Command, Feature, Handled, Handler, RequestContext, sheets,
};
use crate::bot::protocol::{
    Arguments, Audience, Block, CommandSpec, GroupSpec, OptionKind, OptionSpec, Problem, Reply, Suggestion,
    Text, Typing, Workload, say,
};
use crate::notation::handle;
use crate::store::{Character, Key, limits};
use crate::wording::{Kind, kind, message};
use cast::LockedCast;
pub use cast::{import, none_in_use};

pub const FEATURE: Feature = Feature {
    commands: &[SET, USE, SHOW, DELETE],
    group: Some(GroupSpec { name: "character", about: kind!("character-command") }),
    buttons: &[BUTTONS],
    ..Feature::EMPTY
};

/// The prefix is short because an id also holds a key and a name.
const BUTTONS: ButtonSpec = ButtonSpec::new(
    "sheet",
    Workload::Play,
    ButtonHandler::Act(|request, pressed| Box::pin(view::press(request, pressed))),
);

const NAME: OptionSpec = OptionSpec::required("name", kind!("character-option-name"), OptionKind::Suggested);
const NAME_OR_OWN: OptionSpec =
    OptionSpec::optional("name", kind!("character-option-name-or-own"), OptionKind::Suggested);

const fn command(name: &'static str, about: Kind, options: &'static [OptionSpec], run: Handler) -> Command {
    Command {
        spec: CommandSpec { name, about, options, workload: Workload::Play, wait_audience: Audience::Caller },
        autocomplete: Autocomplete::Custom(|request, typing| Box::pin(suggest(request, typing))),
        run,
    }
}

const SET: Command = command(
    "character set",
    kind!("character-set-command"),
    &[
        NAME,
        OptionSpec::optional("sheet", kind!("character-option-sheet"), OptionKind::Text),
        OptionSpec::optional(
            "file",
            kind!("character-option-file"),
            OptionKind::File { most_bytes: limits::SHEET_FILE_BYTES },
        ),
        OptionSpec::optional("secret", kind!("character-option-secret"), OptionKind::Flag),
    ],
    Handler::Act(|request, arguments| Box::pin(set::command(request, arguments))),
);

const USE: Command = command(
    "character use",
    kind!("character-use-command"),
    &[NAME],
    Handler::Act(|request, arguments| Box::pin(take_up(request, arguments))),
);

const SHOW: Command = command(
    "character show",
    kind!("character-show-command"),
    &[NAME_OR_OWN],
    Handler::Act(|request, arguments| Box::pin(std::future::ready(show(&request, &arguments)))),
);

const DELETE: Command = command(
    "character delete",
    kind!("character-delete-command"),
    &[NAME_OR_OWN],
    Handler::Act(|request, arguments| Box::pin(delete(request, arguments))),
);

/// A character from another channel is copied, so that two campaigns never share one.
async fn take_up(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let name = arguments.required_text("name")?;
    let mut locked = LockedCast::new(&request).await?;
    let (character, heading) = match cast::own(&locked.cast, &request, &name) {
        Some(own) => (own.clone(), say!("character-in-use", name = &own.name)),
        None => {
            let all = request.store.characters_of(request.caller.user).await?;
            let found = all.iter().find(|character| handle(&character.name) == handle(&name));
            let found = found
                .ok_or_else(|| sheets::unknown_character(&name, all.iter().map(|own| own.name.as_str())))?;
            (Character { id: Key::new(), ..found.clone() }, say!("character-copied", name = &found.name))
        }
    };
    let reply = view::sheet(&request, &character, heading, 0);
    locked.put(Character { in_use: true, ..character })?;
    locked.save(&request, reply).await
}

fn show(request: &RequestContext, arguments: &Arguments) -> Result<Handled, Problem> {
    let character = cast::find(&request.cast, request, arguments.text("name").as_deref())?;
    Ok(view::sheet(request, character, view::heading(character), 0).into())
}

async fn delete(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let mut locked = LockedCast::new(&request).await?;
    let old = cast::find(&locked.cast, &request, arguments.text("name").as_deref())?.clone();
    let caller = &request.caller;
    if old.owner != caller.user && !request.is_gm_of_cast && !caller.rights.manage_channel {
        return Err(Problem::new(message!("character-not-owner", name = &old.name)));
    }
    locked.cast.characters.retain(|character| character.id != old.id);
    // The sheet is shown so that a mistaken deletion can be undone.
    let entries = Block::Fixed(sheet::as_text(&old.sheet).lines().map(str::to_owned).collect());
    let blocks = vec![say!("character-deleted", name = &old.name).line(), entries];
    locked.save(&request, Reply::private(Text { blocks })).await
}

async fn suggest(request: RequestContext, typing: Typing) -> Vec<Suggestion> {
    let caller = request.caller.user;
    let names: Vec<String> = match typing.command.as_str() {
        "character use" => {
            let all = request.store.characters_of(caller).await.unwrap_or_default();
            all.into_iter().map(|character| character.name).collect()
        }
        // Enter takes the first suggestion, and a new name may be the start of an old one.
        "character set" => {
            let typed = Some(typing.typed.trim().to_owned()).filter(|typed| !typed.is_empty());
            typed.into_iter().chain(request.cast.owned_by(caller).map(|own| own.name.clone())).collect()
        }
        _ => cast::readable(&request.cast, &request).into_iter().map(|found| found.name.clone()).collect(),
    };
    let (typed, mut suggestions) = (handle(&typing.typed), Vec::<Suggestion>::new());
    for name in names.into_iter().filter(|name| handle(name).contains(&typed)) {
        if suggestions.iter().all(|earlier| earlier.value != name) {
            suggestions.push(Suggestion { shown: name.clone(), value: name });
        }
    }
    suggestions
}
