//! Who may see a reply, and under what secrecy its roll is kept.
//!
//! Discord fixes a message's audience when it is acknowledged, and shows a command's options to everyone who
//! sees that message. So a front end asks here before it defers, and is told "the channel" only where nothing
//! that the command goes on to find can be a secret.

use super::secret::not_rolled;
use super::{
    Action, ArgumentValue, Arguments, Audience, Call, Caller, Placement, Problem, Reply, Request, Response,
};
use crate::store::Secrecy;

/// The commands whose options alone say who sees the answer. The rest of `/init` may meet a hidden entry.
const OPEN_UNLESS_ASKED: [&str; 9] =
    ["roll", "r", "odds", "vs", "need", "reroll", "contest", "init add", "init show"];

impl Request {
    /// Who may see that the bot is working on it. A public reply can still follow a private wait.
    pub fn audience_while_waiting(&self) -> Audience {
        let Action::Command { arguments, .. } = &self.action else { return Audience::Caller };
        let hides = arguments.iter().any(|argument| {
            argument.name == "to"
                || (argument.name == "secret" && argument.value == ArgumentValue::Flag(true))
        });
        let is_open = OPEN_UNLESS_ASKED.contains(&self.action.name()) && !hides && !self.caller.private_only;
        if is_open { Audience::Channel } else { Audience::Caller }
    }
}

impl Caller {
    /// What nobody else was shown is not kept as public.
    pub(super) fn kept_as(&self, secrecy: Secrecy) -> Secrecy {
        if self.private_only && secrecy == Secrecy::Public { Secrecy::Secret } else { secrecy }
    }

    /// Refuses what is of no use unless others see it.
    pub(super) fn require_public_replies(&self) -> Result<(), Problem> {
        if !self.private_only {
            return Ok(());
        }
        Err(Problem::new("Nobody else would see that: this server shows your own apps' replies only to you.")
            .with_hint("Ask an admin to invite the bot, or to give you Use External Apps."))
    }
}

impl Call {
    /// Who a command's options say may see its answer.
    pub fn secrecy(&self, arguments: &Arguments) -> Result<Secrecy, Problem> {
        let Some(to) = arguments.choice("to")? else {
            return Ok(if arguments.flag("secret") { Secrecy::Secret } else { Secrecy::Public });
        };
        self.require_gm().map(|()| to)
    }

    /// Refuses a roll for the GM that could not reach one.
    pub fn require_gm(&self) -> Result<(), Problem> {
        self.caller.require_public_replies()?;
        self.current().map_err(not_rolled)?;
        self.profiles.gm().map(drop).ok_or_else(|| {
            Problem::new("This channel has no GM, so nothing was rolled.").with_hint(
                match self.caller.server {
                    Some(_) => {
                        "Someone with Manage Channels can name one with `/settings gm:@name scope:channel`, \
                     or you can name your own with `scope:me`."
                    }
                    None => "Name yours with `/settings gm:@name`.",
                },
            )
        })
    }
}

impl From<Secrecy> for Audience {
    /// A roll for the GM is announced to all.
    fn from(secrecy: Secrecy) -> Self {
        if secrecy == Secrecy::Secret { Self::Caller } else { Self::Channel }
    }
}

impl Response {
    /// For a caller whose new messages are all private, whatever the command meant them to be.
    pub(super) fn confined(self) -> Self {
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
