//! The slash commands: a request in, a reply out, for any front end.
//!
//! Imports point down this list, which `tests/layers.rs` checks:
//!
//! - [`Bot`] and [`direct`], the two ways in for a front end
//! - `registry`, the one list of features
//! - `features`, a folder for each
//! - `dispatch`, which takes a request to its feature and commits what that returns
//! - `render`, which puts results into styled text
//! - `input`, which reads a line or two sides
//! - [`protocol`], the types that pass between a front end and the bot

pub mod direct;
mod dispatch;
mod features;
mod input;
pub mod protocol;
mod registry;
mod render;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::games::Games;
use crate::roll::Generator;
use crate::store::Store;
use dispatch::{Ambiguity, FreshDice, GameShelf, Lessons, RequestContext};
use input::Previews;
use protocol::{
    Action, Audience, Caller, ChatMessage, CommandSpec, GroupSpec, Languages, Layout, Problem, Reply,
    Request, Response, Suggestion, Typing, Workload,
};
use registry::REGISTRY;

pub struct Bot {
    store: Store,
    games: GameShelf,
    layout: Layout,
    ambiguity: Ambiguity,
    dice: Arc<FreshDice>,
    previews: Previews,
    lessons: Lessons,
    hears_messages: bool,
}

impl Bot {
    pub fn new(store: Store, games: Games, layout: Layout) -> Self {
        crate::notation::load_words();
        let dice: Arc<FreshDice> = Arc::new(|| Box::new(Generator::from_system()));
        Self {
            store,
            games: GameShelf::new(games),
            layout,
            ambiguity: Ambiguity::Ask,
            dice,
            previews: Previews::default(),
            lessons: Lessons::default(),
            hears_messages: false,
        }
    }

    /// For input from a script, which cannot answer a question about what it meant.
    pub fn unattended(self) -> Self {
        Self { ambiguity: Ambiguity::Note, ..self }
    }

    /// Says whether the front end passes ordinary messages to [`Bot::overhear`].
    pub fn hearing_messages(self, hears_messages: bool) -> Self {
        Self { hears_messages, ..self }
    }

    #[cfg(test)]
    fn with_dice(self, dice: Arc<FreshDice>) -> Self {
        Self { dice, ..self }
    }

    pub fn commands() -> impl Iterator<Item = &'static CommandSpec> {
        REGISTRY.commands().map(|command| &command.spec)
    }

    pub fn groups() -> impl Iterator<Item = &'static GroupSpec> {
        REGISTRY.groups()
    }

    pub fn command(name: &str) -> Result<&'static CommandSpec, Problem> {
        REGISTRY.command(name).map(|command| &command.spec)
    }

    /// For logs and metrics. It is never the user's text.
    pub fn name_of(action: &Action) -> &'static str {
        match action {
            Action::Command { name, .. } => Self::command(name).map_or("unknown", |command| command.name),
            Action::Button { .. } => "button",
            Action::Menu { .. } => "menu",
            Action::Form { .. } => "form",
            Action::Message(_) => "roll this",
        }
    }

    pub fn workload(action: &Action) -> Workload {
        dispatch::workload(REGISTRY, action)
    }

    /// Who may see that the bot is working on a request. A front end asks this before it defers.
    pub fn audience_while_waiting(request: &Request) -> Audience {
        dispatch::audience_while_waiting(REGISTRY, request)
    }

    /// The future does up to 60 ms of engine work as it is polled.
    pub async fn handle(&self, Request { caller, mut action }: Request) -> Response {
        let private_only = caller.private_only;
        if let Action::Command { arguments, .. } = &mut action {
            self.previews.remove_from_all(caller.user, arguments);
        }
        let request = self.context_for(caller).await;
        let languages = if private_only { request.languages.confined() } else { request.languages };
        let response =
            languages.during(Box::pin(dispatch::handle(request, action))).await.unwrap_or_else(|problem| {
                languages.own.scope(|| Reply::refusal(problem.text(self.layout.columns))).into()
            });
        languages.mark(if private_only { response.confined() } else { response })
    }

    /// The public answer to an ordinary message, if it gets one.
    pub async fn overhear(&self, author: Caller, message: ChatMessage) -> Option<Response> {
        let request = self.context_for(author).await;
        let languages = Languages { own: request.languages.public, ..request.languages };
        Some(languages.mark(languages.during(features::chat::overhear(request, message)).await?))
    }

    pub async fn complete(&self, mut typing: Typing) -> Vec<Suggestion> {
        let person = typing.caller.user;
        self.previews.remove(person, &mut typing.typed);
        let request = self.context_for(typing.caller.clone()).await;
        let mut suggestions = request.languages.during(dispatch::complete(request, typing)).await;
        self.previews.remember(person, &mut suggestions);
        suggestions
    }

    /// Writes what is still queued for the store.
    pub async fn close(&self) {
        self.store.close().await;
    }

    async fn context_for(&self, caller: Caller) -> RequestContext {
        let (store, games, dice) = (self.store.clone(), &self.games, Arc::clone(&self.dice));
        let mut request =
            RequestContext::new(caller, REGISTRY, store, games, self.layout, self.ambiguity, dice).await;
        request.lessons = self.lessons.clone();
        request.hears_messages = self.hears_messages;
        request
    }
}
