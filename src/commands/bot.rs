//! Takes a request to whatever answers it. The futures here do engine work, of up to 60 ms, as they are polled.

use std::sync::Arc;

use super::call::FreshDice;
use super::card::Card;
use super::catalogue::{self, Run};
use super::module::{self, Answer, Input, Pressed, expired};
use super::press::{Press, Replaces};
use super::previews::Previews;
use super::roll::Doubts;
use super::task::{Origin, Task};
use super::{
    Action, Arguments, Call, Caller, CommandSpec, Layout, Placement, Question, Reply, Request, Response,
    Suggestion, Typing, complete, edit,
};
use crate::games::Games;
use crate::resolve::{Context, Macros};
use crate::roll::Generator;
use crate::store::{Key, Secrecy, Tables};

pub struct Bot {
    tables: Tables,
    games: Games,
    layout: Layout,
    doubts: Doubts,
    dice: Arc<FreshDice>,
    previews: Previews,
}

impl Bot {
    pub fn new(tables: Tables, games: Games, layout: Layout) -> Self {
        let dice: Arc<FreshDice> = Arc::new(|| Box::new(Generator::from_system()));
        Self { tables, games, layout, doubts: Doubts::Ask, dice, previews: Previews::default() }
    }

    /// For input from a script, which cannot answer a question about what it meant.
    pub fn unattended(self) -> Self {
        Self { doubts: Doubts::Note, ..self }
    }

    #[cfg(test)]
    pub(super) fn with_dice(self, dice: Arc<FreshDice>) -> Self {
        Self { dice, ..self }
    }

    pub async fn handle(&self, request: Request) -> Response {
        let (person, private_only) = (request.caller.user, request.caller.private_only);
        let call = self.call(request.caller).await;
        let answer = match request.action {
            Action::Command { name, mut arguments } => {
                self.previews.remove_from_all(person, &mut arguments);
                command(call, &name, Arguments(arguments)).await
            }
            Action::Button { id } => press(call, id, Input::Button).await,
            Action::Menu { id, chosen } => press(call, id, Input::Menu(chosen)).await,
            Action::Form { id, arguments } => press(call, id, Input::Form(Arguments(arguments))).await,
        };
        let response =
            answer.unwrap_or_else(|problem| Reply::refusal(problem.text(self.layout.columns)).into());
        if private_only { response.confined() } else { response }
    }

    pub async fn complete(&self, mut typing: Typing) -> Vec<Suggestion> {
        let person = typing.caller.user;
        self.previews.remove(person, &mut typing.typed);
        let call = self.call(typing.caller.clone()).await;
        let mut suggestions = match catalogue::module_of(&typing.command).and_then(|module| module.suggest) {
            Some(suggest) if call.current().is_ok() => suggest(call, typing).await,
            Some(_) => Vec::new(),
            None => call.suggest_lines(&typing).await,
        };
        self.previews.remember(person, &mut suggestions);
        suggestions
    }

    /// Writes what is still waiting for the store.
    pub async fn close(&self) {
        self.tables.close().await;
    }

    async fn call(&self, caller: Caller) -> Call {
        Call::new(
            caller,
            self.tables.clone(),
            self.games.clone(),
            self.layout,
            self.doubts,
            Arc::clone(&self.dice),
        )
        .await
    }
}

impl Call {
    /// Autocomplete for an option that holds dice.
    pub async fn suggest_lines(&self, typing: &Typing) -> Vec<Suggestion> {
        let recent = match self.current() {
            Ok(()) => self.tables.recent(self.place(), self.caller.user).await.unwrap_or_default(),
            Err(_) => Vec::new(),
        };
        complete::suggestions(typing, &self.context, recent)
    }
}

async fn command(call: Call, name: &str, arguments: Arguments) -> Answer {
    let question = match CommandSpec::named(name)?.run {
        Run::Ask(read) => read(&arguments)?.or_ties(call.ties),
        Run::Act(act) => {
            call.current()?;
            return act(call, arguments).await;
        }
    };
    let secrecy = match question {
        // Help is of use only to its reader, and so is trying its examples.
        Question::Help(_) => Secrecy::Secret,
        _ => call.secrecy(&arguments)?,
    };
    let card =
        Card { owner: call.caller.user, secrecy, question, context: call.context.clone(), drawn: Vec::new() };
    Task { caveat: call.caveat(), call, card, origin: Origin::Command }.start().await
}

async fn press(call: Call, id: String, input: Input) -> Answer {
    if let Some((press, key)) = Press::parse(&id) {
        return follow(call, press, key, input).await;
    }
    let (prefix, action) = module::parse_id(&id).ok_or_else(expired)?;
    let module = catalogue::module_with(prefix).ok_or_else(expired)?;
    call.current()?;
    (module.press)(call, Pressed { action: action.to_owned(), input }).await
}

/// Asks the question that a button leads to from its card.
async fn follow(call: Call, press: Press, key: Key, input: Input) -> Answer {
    let Card { owner, secrecy, question: asked, mut context, .. } = call.card(key).await?;
    let (is_owner, mut caveat) = (owner == call.caller.user, None);
    let question = match (press, input) {
        (Press::Edit, Input::Form(filled)) => {
            // The edited line may use the editor's macros. In another's line, those it had keep their meaning.
            let (theirs, own) = (context.macros.iter(), call.context.macros.iter());
            let macros = if is_owner { own.chain(theirs) } else { theirs.chain(own) };
            (context.macros, caveat) = (Macros::new(macros.cloned()), call.caveat());
            edit::edited(Press::Odds.follow(&asked, &context).ok_or_else(expired)?, &filled)?
        }
        (Press::Edit, _) => return edit::form(press.id(key), &asked).map(Response::Form).ok_or_else(expired),
        _ => press.follow(&asked, &context).ok_or_else(expired)?,
    };
    if let Press::Example(_) = press {
        // The examples are written for no dialect and no game.
        context = Context { games: context.games.clone(), ..Context::default() };
    }
    let (owner, placement) = match press.replaces() {
        // Nobody else will see what comes of it, so it is the presser's own.
        _ if call.caller.private_only && secrecy == Secrecy::Public => {
            (call.caller.user, Placement::NewMessage)
        }
        Replaces::Always => (owner, Placement::Replace),
        Replaces::ForOwner if is_owner => (owner, Placement::Replace),
        Replaces::ForOwner | Replaces::Never => (call.caller.user, Placement::NewMessage),
    };
    let card = Card { owner, secrecy, question, context, drawn: Vec::new() };
    let origin = if press == Press::Edit { Origin::Form(placement) } else { Origin::Button(placement) };
    Task { call, card, origin, caveat }.start().await
}
