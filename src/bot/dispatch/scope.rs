//! The scope of a setting or a macro: a person, a channel or a server.

use super::request_context::RequestContext;
use crate::bot::protocol::{Audience, Caller, Choice, OptionKind, OptionSpec, Problem};
use crate::store::{Address, Draft, Profile, Scope};

impl Choice for Scope {
    const NAMES: &'static [&'static str] = &["me", "channel", "server"];
    const ALL: &'static [Self] = &[Self::Me, Self::Channel, Self::Server];
}

pub const fn option(about: crate::wording::Kind) -> OptionSpec {
    OptionSpec::optional("scope", about, OptionKind::Choice(Scope::NAMES))
}

/// The scope in words, as it follows "for".
pub fn words(scope: Scope, caller: &Caller) -> &'static str {
    match scope {
        Scope::Me => "you",
        Scope::Channel if caller.parent.is_some() => "this thread",
        Scope::Channel => "this channel",
        Scope::Parent => "this thread's channel",
        Scope::Server => "this server",
    }
}

/// A change to a shared scope is announced in the channel.
pub fn audience(scope: Scope) -> Audience {
    if scope == Scope::Me { Audience::Caller } else { Audience::Channel }
}

/// Refuses a caller who does not manage the scope. `doing` starts a sentence.
pub fn require_manager(caller: &Caller, scope: Scope, doing: &str) -> Result<(), Problem> {
    let right = match scope {
        Scope::Server if caller.server.is_none() => return Err(no_server()),
        Scope::Server if !caller.rights.manage_server => "Manage Server",
        Scope::Channel | Scope::Parent if !caller.rights.manage_channel => "Manage Channels",
        _ => return Ok(()),
    };
    Err(Problem::new(format!("{doing} for {} needs the {right} permission.", words(scope, caller)))
        .with_hint("With `scope:me` it is for you alone, and needs none."))
}

/// Takes the lock of the caller's own profile, their channel's or their server's.
pub async fn draft(request: &RequestContext, scope: Scope) -> Result<Draft<Profile>, Problem> {
    let address = match scope {
        Scope::Me => Address::person(request.caller.user),
        Scope::Channel | Scope::Parent => Address::channel(request.place()),
        Scope::Server => Address::server(request.caller.server.ok_or_else(no_server)?),
    };
    Ok(request.store.draft(address).await?)
}

fn no_server() -> Problem {
    Problem::new("A direct message is in no server.").with_hint("Use `scope:me` or `scope:channel`.")
}
