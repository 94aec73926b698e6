//! The scope of a setting or a macro: a person, a channel or a server.

use super::request_context::RequestContext;
use crate::bot::protocol::{Audience, Caller, Choice, OptionKind, OptionSpec, Problem};
use crate::store::{Address, Document, Draft, Profile, Scope, UserId};
use crate::wording::{Fact, Kind, Message, message};

impl Choice for Scope {
    const NAMES: &'static [&'static str] = &["me", "channel", "server"];
    const ALL: &'static [Self] = &[Self::Me, Self::Channel, Self::Server];
}

pub const fn option(about: Kind) -> OptionSpec {
    OptionSpec::optional("scope", about, OptionKind::Choice(Scope::NAMES))
}

/// The scope in words, as it follows "for".
pub fn words(scope: Scope, caller: &Caller) -> Message {
    let key = match scope {
        Scope::Me => "me",
        Scope::Channel if caller.parent.is_some() => "thread",
        Scope::Channel => "channel",
        Scope::Parent => "parent",
        Scope::Server => "server",
    };
    message!("dispatch-scope", scope = Fact::Choice(key))
}

/// A change to a shared scope is announced in the channel.
pub fn audience(scope: Scope) -> Audience {
    if scope == Scope::Me { Audience::Caller } else { Audience::Channel }
}

/// What a caller wants to change in a scope.
#[derive(Clone, Copy)]
pub enum Changing {
    Macros,
    Settings,
    Tables,
}

/// Refuses a caller who does not manage the scope.
pub fn require_manager(caller: &Caller, scope: Scope, changing: Changing) -> Result<(), Problem> {
    let changing = Fact::Choice(match changing {
        Changing::Macros => "macros",
        Changing::Settings => "settings",
        Changing::Tables => "tables",
    });
    let refusal = match scope {
        Scope::Server if caller.server.is_none() => return Err(no_server()),
        Scope::Server if !caller.rights.manage_server => {
            message!("dispatch-scope-needs-server-right", changing, scope = words(scope, caller))
        }
        Scope::Channel | Scope::Parent if !caller.rights.manage_channel => {
            message!("dispatch-scope-needs-channel-right", changing, scope = words(scope, caller))
        }
        _ => return Ok(()),
    };
    Err(Problem::new(refusal).with_hint(message!("dispatch-scope-needs-right-hint")))
}

/// Whether the caller may replace or delete what `author` saved in a scope.
pub fn may_change(caller: &Caller, scope: Scope, author: UserId) -> bool {
    match scope {
        Scope::Me => true,
        Scope::Channel => {
            author == caller.user || caller.rights.manage_channel || caller.rights.manage_server
        }
        Scope::Parent => false,
        Scope::Server => caller.rights.manage_server,
    }
}

/// Takes the lock of the caller's own profile, their channel's or their server's.
pub async fn draft(request: &RequestContext, scope: Scope) -> Result<Draft<Profile>, Problem> {
    draft_of(request, scope).await
}

/// The same for any kind of document that each scope has.
pub async fn draft_of<D: Document>(request: &RequestContext, scope: Scope) -> Result<Draft<D>, Problem> {
    let address = match scope {
        Scope::Me => Address::person(request.caller.user),
        Scope::Channel | Scope::Parent => Address::channel(request.place()),
        Scope::Server => Address::server(request.caller.server.ok_or_else(no_server)?),
    };
    Ok(request.store.draft(address).await?)
}

fn no_server() -> Problem {
    Problem::new(message!("dispatch-scope-no-server")).with_hint(message!("dispatch-scope-no-server-hint"))
}
