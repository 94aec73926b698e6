//! `/game`: a server's own games.

mod check;
mod file_name;
mod import;
mod install;
mod upload;

use std::sync::Arc;

use crate::bot::dispatch::{Autocomplete, Command, Feature, Handled, Handler, RequestContext};
use crate::bot::input::game_named;
use crate::bot::protocol::{
    Arguments, Audience, Caller, CommandSpec, DOT, File, GroupSpec, OptionKind, OptionSpec, Problem, Reply,
    Suggestion, Text, Typing, Words, Workload, clipped, say,
};
use crate::games::Games;
use crate::store::{Address, Changes, Draft, ServerGames, StoredGame, limits};
use crate::wording::{Joiner, Message, kind, message};
pub use import::{checked_imports, import};

pub const FEATURE: Feature = Feature {
    commands: &[UPLOAD, DOWNLOAD, DELETE],
    group: Some(GroupSpec { name: "game", about: kind!("homebrew-command") }),
    ..Feature::EMPTY
};

const NAME: OptionSpec = OptionSpec::required("name", kind!("homebrew-option-name"), OptionKind::Suggested);

const UPLOAD: Command = Command {
    spec: CommandSpec {
        name: "game upload",
        about: kind!("homebrew-upload-command"),
        options: &[
            OptionSpec::required(
                "file",
                kind!("homebrew-upload-option-file"),
                OptionKind::File { most_bytes: limits::GAME_UPLOAD_BYTES },
            ),
            OptionSpec::optional("name", kind!("homebrew-upload-option-name"), OptionKind::Text),
        ],
        workload: Workload::Analysis,
        wait_audience: Audience::Caller,
    },
    autocomplete: Autocomplete::None,
    run: Handler::Act(|request, arguments| Box::pin(upload::command(request, arguments))),
};

const DOWNLOAD: Command = Command {
    spec: CommandSpec {
        name: "game download",
        about: kind!("homebrew-download-command"),
        options: &[NAME],
        workload: Workload::Play,
        wait_audience: Audience::Caller,
    },
    autocomplete: Autocomplete::Custom(|request, typing| {
        Box::pin(std::future::ready(suggest_any(&request, &typing)))
    }),
    run: Handler::Act(|request, arguments| Box::pin(std::future::ready(download(&request, &arguments)))),
};

const DELETE: Command = Command {
    spec: CommandSpec {
        name: "game delete",
        about: kind!("homebrew-delete-command"),
        options: &[NAME],
        workload: Workload::Play,
        wait_audience: Audience::Caller,
    },
    autocomplete: Autocomplete::Custom(|request, typing| {
        Box::pin(std::future::ready(suggest_own(&request, &typing)))
    }),
    run: Handler::Act(|request, arguments| Box::pin(delete(request, arguments))),
};

fn download(request: &RequestContext, arguments: &Arguments) -> Result<Handled, Problem> {
    let (typed, own) = (typed_name(arguments)?, own_games(request));
    // By its name first, so that a file that no longer parses can still be fetched and mended.
    let name = match own.find(&typed) {
        Some(game) => &game.name,
        None => &game_named(&request.context.games, &typed)?.name,
    };
    let is_hosts = request.context.games.homebrew().iter().any(|game| game.name == *name);
    let (text, words) = match (own.find(name), Games::built_in_file(name).filter(|_| !is_hosts)) {
        (Some(game), _) => (&*game.file, say!("homebrew-downloaded-own", title = &game.title)),
        (None, Some(text)) => (text, say!("homebrew-downloaded-built-in", name)),
        (None, None) => return Err(Problem::new(message!("homebrew-download-hosts", name))),
    };
    Ok(Reply { file: Some(game_file(name, text)), ..Reply::private(lines([words])) }.into())
}

async fn delete(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let name = typed_name(&arguments)?;
    let mut draft = locked(&request).await?;
    let mut all = draft.document.take().unwrap_or_default();
    let place = all.games.iter().position(|game| game.name == name || game.aliases.contains(&name));
    let place = place.ok_or_else(|| not_found(&all, &name))?;
    let StoredGame { name, title, file, .. } = all.games.remove(place);
    draft.document = all.unless_empty();

    let others = request.context.games.with_uploaded(Vec::new());
    Audience::Channel.address();
    let restored =
        others.named(&name).map(|game| say!("homebrew-restored", name = &name, title = game.shown_title()));
    let deleted = lines([say!("homebrew-deleted", title)].into_iter().chain(restored));
    Audience::Caller.address();
    let copy =
        Reply { file: Some(game_file(&name, &file)), ..Reply::private(lines([say!("homebrew-copy")])) };
    Ok(Handled::saving(Changes::of(draft)?, Reply::new(Audience::Channel, deleted).followed_by(copy)))
}

/// Where the games of the caller's server are kept, if the caller may change them.
fn managed(caller: &Caller) -> Result<Address, Problem> {
    let refusal = match caller.server {
        Some(server) if caller.rights.manage_server => return Ok(Address::server(server)),
        Some(_) => message!("homebrew-not-manager"),
        None => message!("homebrew-no-server"),
    };
    Err(Problem::new(refusal))
}

async fn locked(request: &RequestContext) -> Result<Draft<ServerGames>, Problem> {
    Ok(request.store.draft(managed(&request.caller)?).await?)
}

/// As they stood when the request came.
fn own_games(request: &RequestContext) -> Arc<ServerGames> {
    request.server_games.clone().unwrap_or_default()
}

/// Accepts a whole suggestion as autocomplete showed it.
fn typed_name(arguments: &Arguments) -> Result<String, Problem> {
    let typed = arguments.required_text("name")?;
    Ok(typed.split(DOT).next().unwrap_or_default().trim().to_lowercase())
}

fn not_found(all: &ServerGames, name: &str) -> Problem {
    let hint = match &all.games[..] {
        [] => message!("homebrew-none-yet"),
        games => {
            let choices = Joiner::COMMAS.list(games.iter().map(|game| Message::code(&game.name)));
            message!("options-choose-from", choices)
        }
    };
    Problem::new(message!("homebrew-not-found", name = clipped(name, limits::GAME_NAME_CHARACTERS)))
        .with_hint(hint)
}

fn game_file(name: &str, text: &str) -> File {
    File { name: format!("{name}.toml"), bytes: text.into() }
}

fn lines(all: impl IntoIterator<Item = Words>) -> Text {
    Text { blocks: all.into_iter().map(Words::line).collect() }
}

fn suggestion(name: &str, title: &str) -> Suggestion {
    Suggestion { shown: format!("{name}{DOT}{title}"), value: name.to_owned() }
}

fn suggest_own(request: &RequestContext, typing: &Typing) -> Vec<Suggestion> {
    let (typed, own) = (typing.typed.trim().to_lowercase(), own_games(request));
    let fits = |game: &&StoredGame| game.name.contains(&typed) || game.title.to_lowercase().contains(&typed);
    own.games.iter().filter(fits).map(|game| suggestion(&game.name, &game.title)).collect()
}

fn suggest_any(request: &RequestContext, typing: &Typing) -> Vec<Suggestion> {
    let mut found = request.context.games.search(typing.typed.trim());
    let own = own_games(request);
    found.sort_by_key(|found| own.find(found.game.name).is_none());
    found.iter().map(|found| suggestion(found.game.name, found.game.shown_title())).collect()
}
