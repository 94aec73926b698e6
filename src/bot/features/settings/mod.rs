//! `/settings`: the game, dialect, tie rule, GM, style and language of a person, a channel or a server.

use crate::bot::dispatch::{Autocomplete, Command, Feature, Handled, Handler, NONE, RequestContext, scope};
use crate::bot::input::game_named;
use crate::bot::protocol::{
    Arguments, Audience, Block, Choice, CommandSpec, DOT, OptionKind, OptionSpec, Problem, Reply, Suggestion,
    Text, Typing, Words, Workload, say,
};
use crate::bot::render::ReplyStyle;
use crate::games::Games;
use crate::notation::Dialect;
use crate::resolve::Ties;
use crate::store::{Changes, Gm, Profiles, Scope, Settings};
use crate::wording::{Language, Message, kind, message};

pub const FEATURE: Feature = Feature { commands: &[COMMAND], ..Feature::EMPTY };

const DIALECTS: &[&str] = &["roll20", "foundry", "avrae", "maiden", NONE];

/// Leaves the language to Discord's locales, whatever a wider scope has set.
const AUTOMATIC: &str = "auto";

const LANGUAGES: &[&str] = &{
    let (mut choices, mut place) = ([AUTOMATIC; Language::COUNT + 1], 0);
    while place < Language::COUNT {
        choices[place + 1] = Language::ALL[place].code();
        place += 1;
    }
    choices
};

const COMMAND: Command = Command {
    spec: CommandSpec {
        name: "settings",
        about: kind!("settings-command"),
        options: &[
            OptionSpec::optional("game", kind!("settings-option-game"), OptionKind::Suggested),
            OptionSpec::optional("dialect", kind!("settings-option-dialect"), OptionKind::Choice(DIALECTS)),
            OptionSpec::optional("ties", kind!("settings-option-ties"), OptionKind::Choice(Ties::NAMES)),
            OptionSpec::optional("gm", kind!("settings-option-gm"), OptionKind::Person),
            OptionSpec::optional(
                "style",
                kind!("settings-option-style"),
                OptionKind::Choice(ReplyStyle::NAMES),
            ),
            OptionSpec::optional("inline", kind!("settings-option-inline"), OptionKind::Flag),
            OptionSpec::optional(
                "language",
                kind!("settings-option-language"),
                OptionKind::Choice(LANGUAGES),
            ),
            scope::option(kind!("settings-option-scope")),
            OptionSpec::optional(
                "unset",
                kind!("settings-option-unset"),
                OptionKind::Choice(&["game", "dialect", "ties", "gm", "style", "inline", "language", ALL]),
            ),
        ],
        workload: Workload::Play,
        wait_audience: Audience::Caller,
    },
    autocomplete: Autocomplete::Custom(|request, typing| {
        Box::pin(std::future::ready(suggest_games(&request.context.games, &typing)))
    }),
    run: Handler::Act(|request, arguments| Box::pin(settings(request, arguments))),
};

const ALL: &str = "all";

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Game,
    Dialect,
    Ties,
    Gm,
    Style,
    Inline,
    Language,
}

impl Choice for Setting {
    const NAMES: &'static [&'static str] = &["game", "dialect", "ties", "gm", "style", "inline", "language"];
    const ALL: &'static [Self] =
        &[Self::Game, Self::Dialect, Self::Ties, Self::Gm, Self::Style, Self::Inline, Self::Language];
}

impl Setting {
    fn title(self) -> Message {
        match self {
            Self::Game => message!("settings-title-game"),
            Self::Dialect => message!("settings-title-dialect"),
            Self::Ties => message!("settings-title-ties"),
            Self::Gm => message!("settings-title-gm"),
            Self::Style => message!("settings-title-style"),
            Self::Inline => message!("settings-title-inline"),
            Self::Language => message!("settings-title-language"),
        }
    }

    fn copy(self, from: &Settings, to: &mut Settings) {
        match self {
            Self::Game => to.game.clone_from(&from.game),
            Self::Dialect => to.dialect.clone_from(&from.dialect),
            Self::Ties => to.ties.clone_from(&from.ties),
            Self::Gm => to.gm.clone_from(&from.gm),
            Self::Style => to.style.clone_from(&from.style),
            Self::Inline => to.inline = from.inline,
            Self::Language => to.language.clone_from(&from.language),
        }
    }

    /// None if it is not set.
    fn value(self, settings: &Settings, games: &Games) -> Option<Words> {
        let word = |word: &String| Words::new().code(word);
        match self {
            Self::Game => settings.game.as_ref().map(|name| match games.named(name) {
                Some(game) => say!("settings-game", name, title = game.shown_title()),
                None if name == NONE => word(name),
                None => say!("settings-game-uninstalled", name),
            }),
            Self::Dialect => settings.dialect.as_ref().map(word),
            Self::Ties => settings.ties.as_ref().map(word),
            Self::Style => settings.style.as_ref().map(word),
            Self::Gm => settings.gm.as_ref().map(|gm| Words::new().person(gm.id, &gm.name)),
            Self::Inline => settings.inline.map(|is_on| word(&is_on.to_string())),
            Self::Language => settings.language.as_ref().map(|code| match Language::from_locale(code) {
                Some(language) => Words::new().plain(language.name()),
                None => word(code),
            }),
        }
    }

    /// The value that applies, and the scope that it comes from.
    fn in_force(self, profiles: &Profiles, games: &Games) -> Option<(Scope, Words)> {
        let value = |settings| self.value(settings, games);
        let channels_gm = profiles.shared_setting(value).filter(|_| self == Self::Gm);
        channels_gm.or_else(|| profiles.setting(value))
    }

    fn line(self, value: Words) -> Words {
        say!("settings-line", setting = self.title(), value)
    }
}

async fn settings(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let (games, scope) = (&request.context.games, arguments.choice("scope")?);
    let new = chosen(&arguments, games)?;
    let unset = match arguments.text("unset") {
        Some(word) if word.eq_ignore_ascii_case(ALL) => Setting::ALL.to_vec(),
        _ => arguments.choice("unset")?.into_iter().collect(),
    };
    let is_changed = |setting: &Setting| unset.contains(setting) || setting.value(&new, games).is_some();
    let changed: Vec<Setting> = Setting::ALL.iter().copied().filter(is_changed).collect();
    if changed.is_empty() {
        return Ok(show(&request, scope.unwrap_or(Scope::Me)).into());
    }
    // Someone who may name the channel's GM almost always means to, so that is the default scope.
    let for_channel = (new.gm.is_some() || unset == [Setting::Gm]) && request.caller.rights.manage_channel;
    let is_shared = new.inline.is_some() || unset == [Setting::Inline];
    let scope = scope.unwrap_or(if for_channel || is_shared { Scope::Channel } else { Scope::Me });
    if is_shared && scope == Scope::Me {
        return Err(Problem::new(message!("settings-inline-not-personal")));
    }
    let changes_gm = changed.contains(&Setting::Gm) && (new.gm.is_some() || request.gm.is_some());
    match (request.caller.server, scope) {
        // A group chat has no moderators, so anyone may change its settings, except for the GM, who sees secrets.
        (None, Scope::Channel) if changes_gm && !request.caller.rights.manage_channel => {
            return Err(Problem::new(message!("settings-not-group-owner"))
                .with_hint(message!("settings-not-group-owner-hint")));
        }
        (None, Scope::Channel) => {}
        _ => scope::require_manager(&request.caller, scope, scope::Changing::Settings)?,
    }

    let mut draft = scope::draft(&request, scope).await?;
    draft.edit(|profile| changed.iter().for_each(|setting| setting.copy(&new, &mut profile.settings)));
    let profiles = request.profiles.with(scope, draft.document.clone());
    // A change of language is confirmed in the new one.
    let language = request.languages_with(&profiles).of(scope::audience(scope));
    let reply = language.scope(|| confirm(&request, &profiles, scope, &changed, &new));
    Ok(Handled::saving(Changes::of(draft)?, reply))
}

fn chosen(arguments: &Arguments, games: &Games) -> Result<Settings, Problem> {
    let dialect = match arguments.text("dialect") {
        Some(word) if word.eq_ignore_ascii_case(NONE) => Some(NONE),
        _ => arguments.choice::<Dialect>("dialect")?.map(Choice::name),
    };
    Ok(Settings {
        game: arguments.text("game").map(|typed| chosen_game(&typed, games)).transpose()?,
        dialect: dialect.map(str::to_owned),
        ties: arguments.choice::<Ties>("ties")?.map(|ties| ties.name().to_owned()),
        style: arguments.choice::<ReplyStyle>("style")?.map(|style| style.name().to_owned()),
        gm: arguments.person("gm").map(|person| Gm { id: person.id, name: person.name }),
        inline: arguments.optional_flag("inline"),
        language: arguments.text("language").map(|typed| chosen_language(&typed)).transpose()?,
    })
}

fn chosen_language(typed: &str) -> Result<String, Problem> {
    let is_automatic = typed.eq_ignore_ascii_case(AUTOMATIC);
    let code = Language::from_locale(typed).map(Language::code).or(is_automatic.then_some(AUTOMATIC));
    code.map(str::to_owned).ok_or_else(|| Problem::not_a_choice("language", LANGUAGES))
}

/// Accepts a game's name, or a whole suggestion as autocomplete showed it.
fn chosen_game(typed: &str, games: &Games) -> Result<String, Problem> {
    match typed.split(DOT).next().unwrap_or(typed).trim() {
        name if name.eq_ignore_ascii_case(NONE) => Ok(NONE.to_owned()),
        name => Ok(game_named(games, name)?.name.clone()),
    }
}

fn suggest_games(games: &Games, typing: &Typing) -> Vec<Suggestion> {
    let typed = typing.typed.trim().to_lowercase();
    let found = games.search(&typed);
    let suggest =
        |name: &str, title: &str| Suggestion { shown: format!("{name}{DOT}{title}"), value: name.into() };
    let none = NONE.starts_with(&typed).then(|| suggest(NONE, &message!("settings-no-game").to_string()));
    none.into_iter()
        .chain(found.iter().map(|found| suggest(found.game.name, found.game.shown_title())))
        .collect()
}

/// The settings of `nearest` and the wider scopes, and where each value comes from.
fn show(request: &RequestContext, nearest: Scope) -> Reply {
    let profiles = request.profiles.from(nearest);
    let line = |setting: &Setting| {
        let value = match setting.in_force(&profiles, &request.context.games) {
            Some((scope, value)) => {
                say!("settings-value-and-scope", value, scope = scope::words(scope, &request.caller))
            }
            None if *setting == Setting::Ties => say!("settings-ties-unset"),
            None => say!("settings-unset"),
        };
        setting.line(value).line()
    };
    let heading = say!("settings-heading", scope = scope::words(nearest, &request.caller)).line();

    let blocks = [heading].into_iter().chain(Setting::ALL.iter().map(line));
    Reply::new(
        Audience::Caller,
        Text { blocks: blocks.chain([say!("settings-how-to-change").aside()]).collect() },
    )
}

/// `profiles` are as they will be once the change is committed.
fn confirm(
    request: &RequestContext,
    profiles: &Profiles,
    scope: Scope,
    changed: &[Setting],
    new: &Settings,
) -> Reply {
    let RequestContext { caller, context, .. } = request;
    let mut blocks = vec![say!("settings-saved", scope = scope::words(scope, caller)).line()];
    let mut notes: Vec<Block> = Vec::new();
    for setting in changed {
        let value = setting.value(new, &context.games).unwrap_or_else(|| say!("settings-unset"));
        blocks.push(setting.line(value).line());
        // The reply may be public, so it mentions a personal setting without giving its value.
        let note = match setting.in_force(profiles, &context.games) {
            Some((source, _)) if source == scope => continue,
            Some((Scope::Me, _)) => say!("settings-own-applies", setting = setting.title()),
            Some((source, value)) => say!(
                "settings-other-applies",
                setting = setting.title(),
                value,
                scope = scope::words(source, caller)
            ),
            None => continue,
        };
        notes.push(note.aside());
    }
    if new.inline == Some(true) && caller.server.is_none() {
        notes.push(say!("settings-inline-servers-only").line());
    } else if new.inline == Some(true) && !request.hears_messages {
        notes.push(say!("settings-inline-unheard").line());
    }
    notes.extend(new.language.is_some().then(|| say!("settings-language-private").aside()));
    if scope == Scope::Me && caller.server.is_some() && caller.rights.manage_channel {
        notes.push(say!("settings-channel-scope-hint").aside());
    }
    Reply::new(scope::audience(scope), Text { blocks: [blocks, notes].concat() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_dialect_can_be_chosen() {
        assert_eq!(DIALECTS, [Dialect::NAMES, &[NONE]].concat());
    }
}
