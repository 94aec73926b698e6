//! Who may see a reply, and how secret its roll is in history.
//!
//! Discord fixes a message's audience when the bot acknowledges it, and shows a command's options to everyone who
//! sees that message. So a front end asks here before it defers. The wait is public only if the command cannot turn
//! up anything secret.

use super::feature::Registry;
use super::request_context::RequestContext;
use super::secret::not_rolled;
use crate::bot::protocol::{
    Action, ArgumentValue, Arguments, Audience, Caller, Placement, Problem, Reply, Request, Response,
};
use crate::notation::mentions_deck;
use crate::store::Secrecy;
use crate::wording::message;

/// Who may see that the bot is working on a request. A public reply can still follow a private wait.
pub fn audience_while_waiting(registry: Registry, Request { caller, action }: &Request) -> Audience {
    let Action::Command { name, arguments } = action else { return Audience::Caller };
    let hides = arguments.iter().any(|argument| match &argument.value {
        _ if argument.name == "to" => true,
        ArgumentValue::Flag(flag) => *flag && argument.name == "secret",
        // An answer about the deck is private if the asker turns out to hold a hand.
        ArgumentValue::Text(text) => may_name_character(text) || mentions_deck(text),
        _ => false,
    });
    match registry.command(name) {
        Ok(command) if !hides && !caller.private_only => command.spec.wait_audience,
        _ => Audience::Caller,
    }
}

/// Whether the text has the form of `NAME.entry`. Only the store knows if that name is a secret.
fn may_name_character(text: &str) -> bool {
    let is_between = |(before, after): (&str, &str)| {
        before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphabetic)
    };
    let parts = || text.split(['.', '．']);
    parts().zip(parts().skip(1)).any(is_between)
}

impl Caller {
    /// A roll that only the caller could see is stored as secret, even if it was meant to be public.
    pub fn kept_as(&self, secrecy: Secrecy) -> Secrecy {
        if self.private_only && secrecy == Secrecy::Public { Secrecy::Secret } else { secrecy }
    }

    /// Refuses an action that is pointless when only the caller can see replies.
    pub fn require_public_replies(&self) -> Result<(), Problem> {
        if !self.private_only {
            return Ok(());
        }
        Err(Problem::new(message!("dispatch-private-only")).with_hint(message!("dispatch-private-only-hint")))
    }
}

impl RequestContext {
    /// The secrecy that a command's `to` and `secret` options ask for.
    pub fn secrecy(&self, arguments: &Arguments) -> Result<Secrecy, Problem> {
        let Some(to) = arguments.choice("to")? else {
            return Ok(if arguments.flag("secret") { Secrecy::Secret } else { Secrecy::Public });
        };
        self.require_gm().map(|()| to)
    }

    /// Refuses a roll for the GM if there is no GM, or no way to deliver it.
    pub fn require_gm(&self) -> Result<(), Problem> {
        self.caller.require_public_replies()?;
        self.require_store().map_err(not_rolled)?;
        self.profiles.gm().map(drop).ok_or_else(|| {
            Problem::new(message!("dispatch-no-gm"))
                .with_hint(message!("dispatch-no-gm-hint", in_server = self.caller.server.is_some()))
        })
    }
}

impl From<Secrecy> for Audience {
    /// A roll for the GM gets a public notice, without its result.
    fn from(secrecy: Secrecy) -> Self {
        if secrecy == Secrecy::Secret { Self::Caller } else { Self::Channel }
    }
}

impl Response {
    /// Makes every new message private, for a caller who cannot post publicly.
    pub fn confined(self) -> Self {
        match self {
            Self::Now(reply) => confined(*reply).into(),
            Self::Later(work) => Self::Later(Box::new(|| confined(work()))),
            Self::Form(form) => Self::Form(form),
        }
    }
}

/// A message that is changed in place keeps the audience that it has.
fn confined(reply: Reply) -> Reply {
    let audience = if reply.placement == Placement::Replace { reply.audience } else { Audience::Caller };
    Reply { audience, then: reply.then.map(|then| Box::new(confined(*then))), ..reply }
}
