//! What a feature gives the registry: its commands, its buttons and their handlers.

use std::pin::Pin;

use super::autocomplete::LineCompletion;
use super::buttons::{self, button_id};
use super::commit::Handled;
use super::question::{AnyQuestion, Question};
use super::request_context::RequestContext;
use crate::bot::protocol::{
    Arguments, ChatMessage, CommandSpec, GroupSpec, Problem, Suggestion, Typing, Workload, clipped,
};
use crate::notation::nearest;
use crate::resolve::Context;
use crate::store::StoredQuestion;
use crate::wording::message;

/// How much of an unknown command's name is repeated back.
const NAME_CHARACTERS: usize = 32;

pub type BoxFuture<T> = Pin<Box<dyn Future<Output = T> + Send>>;

pub struct Feature {
    pub commands: &'static [Command],
    /// Needed if its commands are subcommands.
    pub group: Option<GroupSpec>,
    pub buttons: &'static [ButtonSpec],
    /// Reads a stored question back, if it is one of this feature's.
    pub restore: fn(&StoredQuestion) -> Option<AnyQuestion>,
    /// Answers the command on a message. It is refused while the store is down.
    pub on_message: Option<MessageHandler>,
}

pub type MessageHandler = fn(RequestContext, ChatMessage) -> BoxFuture<Result<Handled, Problem>>;

impl Feature {
    /// For the fields that a feature has no use for.
    pub const EMPTY: Self =
        Self { commands: &[], group: None, buttons: &[], restore: |_| None, on_message: None };
}

#[derive(Clone, Copy)]
pub struct Command {
    pub spec: CommandSpec,
    pub autocomplete: Autocomplete,
    pub run: Handler,
}

#[derive(Clone, Copy)]
pub enum Handler {
    /// The command asks a question, which is answered even while the store is down.
    Ask(fn(&Arguments, &RequestContext) -> Result<AnyQuestion, Problem>),
    /// The command reads or changes what is stored. It is refused while the store is down.
    Act(fn(RequestContext, Arguments) -> BoxFuture<Result<Handled, Problem>>),
}

#[derive(Clone, Copy)]
pub enum Autocomplete {
    None,
    /// A preview of what is typed, then macros and recent lines.
    Lines(LineCompletion),
    /// For a [`Handler::Act`] it is not called while the store is down.
    Custom(fn(RequestContext, Typing) -> BoxFuture<Vec<Suggestion>>),
}

/// The buttons, menus and forms whose ids have one prefix.
pub struct ButtonSpec {
    /// Released ids hold it, so it never changes.
    pub prefix: &'static str,
    pub workload: Workload,
    /// The workload of a form that comes back filled in.
    pub form_workload: Workload,
    pub run: ButtonHandler,
}

#[derive(Clone, Copy)]
pub enum ButtonHandler {
    /// The button is under an answer, and asks a follow-up question.
    Ask(FollowUp, Replaces),
    /// The same, but the presser first edits the question in a form.
    Edit(FollowUp),
    /// The button reads or changes what is stored. It is refused while the store is down.
    Act(fn(RequestContext, Pressed) -> BoxFuture<Result<Handled, Problem>>),
}

/// Takes the button's argument, the question that was answered and that question's context, which it may change.
/// None if the button makes no sense there.
pub type FollowUp = fn(&str, &dyn Question, &mut Context) -> Option<AnyQuestion>;

/// Whether the answer to a follow-up takes the place of the pressed message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replaces {
    Never,
    /// Only the owner may change their question. Anyone else gets a message of their own.
    ForOwner,
    Always,
}

pub struct Pressed {
    /// As it was given to [`ButtonSpec::id`].
    pub action: String,
    pub input: Input,
}

pub enum Input {
    Button,
    /// The values of the entries now chosen.
    Menu(Vec<String>),
    Form(Arguments),
}

impl ButtonSpec {
    pub const fn new(prefix: &'static str, workload: Workload, run: ButtonHandler) -> Self {
        Self { prefix, workload, form_workload: workload, run }
    }

    /// The id of a button, a menu or a form. Discord allows 100 characters.
    pub fn id(&self, action: &str) -> String {
        button_id(self.prefix, action)
    }
}

/// Every feature, in the order that their commands are listed.
#[derive(Clone, Copy)]
pub struct Registry(pub &'static [Feature]);

impl Registry {
    pub fn commands(self) -> impl Iterator<Item = &'static Command> {
        self.0.iter().flat_map(|feature| feature.commands)
    }

    pub fn groups(self) -> impl Iterator<Item = &'static GroupSpec> {
        self.0.iter().filter_map(|feature| feature.group.as_ref())
    }

    pub fn buttons(self) -> impl Iterator<Item = &'static ButtonSpec> {
        self.0.iter().flat_map(|feature| feature.buttons).chain(buttons::BUILT_IN)
    }

    pub fn command(self, name: &str) -> Result<&'static Command, Problem> {
        self.commands().find(|command| command.spec.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let hint = match nearest(name, self.commands().map(|command| command.spec.name)) {
                Some(nearest) => message!("dispatch-nearest-command", name = nearest),
                None => message!("dispatch-commands-listed"),
            };
            Problem::new(message!("dispatch-no-such-command", name = clipped(name, NAME_CHARACTERS)))
                .with_hint(hint)
        })
    }

    pub fn on_message(self) -> Option<MessageHandler> {
        self.0.iter().find_map(|feature| feature.on_message)
    }

    pub fn restore(self, stored: &StoredQuestion) -> Option<AnyQuestion> {
        self.0.iter().find_map(|feature| (feature.restore)(stored))
    }
}
