//! Secret rolls. Each is stored as it was shown, so that revealing it never rolls again.

use std::time::Duration;

use super::content::Control;
use super::figures::counted;
use super::module::{Answer, Module, Pressed, expired};
use super::press::Press;
use super::stored::{live_text, stored_text};
use super::{
    Audience, Block, Call, Choice, Content, OptionKind, OptionSpec, Problem, Reply, Text, Words, again,
};
use crate::store::{Entry, Key, Neighbours, Scope, Secrecy, StoreError, StoredBlock};

pub const TO: OptionSpec = OptionSpec::optional(
    "to",
    "Show it only to the GM and you (gm), or to the GM alone (blind)",
    OptionKind::Choice(Secrecy::NAMES),
);

pub const REVEAL: Module = Module {
    prefix: "reveal",
    commands: &[],
    press: |call, pressed| Box::pin(reveal(call, pressed)),
    suggest: None,
};
pub const SHOW: Module = Module {
    prefix: "show",
    commands: &[],
    press: |call, pressed| Box::pin(show(call, pressed)),
    suggest: None,
};

/// How far Reveal looks for other secret rolls, among which the revealed one could have been picked.
const NEARBY_MINUTES: u64 = 10;
/// No message could hold a longer version of a result.
const MOST_RESULT_BYTES: usize = 32 << 10;

/// The choices of `to`.
impl Choice for Secrecy {
    const NAMES: &'static [&'static str] = &["gm", "blind"];
    const ALL: &'static [Self] = &[Self::Gm, Self::Blind];
}

/// Commits a roll that only its roller sees, and offers to reveal it. With the store down it still stands.
pub async fn keep(call: &Call, entry: Entry, content: &mut Content) {
    let entry = with_result(entry, content);
    if call.caller.private_only {
        call.tables.record(&entry);
        content.append(&Words::new().plain("This server shows your own apps' replies only to you.").aside());
    } else if call.current().is_ok() && call.tables.commit(&entry).await.is_ok() {
        content.add_control(Control::new(Press::Module(REVEAL.prefix), "Reveal"));
    } else {
        call.tables.record(&entry);
        content.append(
            &Words::new().plain("The store did not take this roll, so it cannot be revealed.").aside(),
        );
    }
}

/// Commits a roll for the GM, and gives what the channel is told, which is the same whatever was rolled.
pub async fn send_to_gm(call: &Call, entry: Entry, content: &Content) -> Result<Content, Problem> {
    call.caller.require_public_replies()?;
    let (scope, gm) = call.profiles.gm().ok_or_else(expired)?;
    let mut entry = with_result(entry, content);
    if let (Scope::Me, Some(card)) = (scope, &mut entry.card) {
        card.gm = Some(gm.clone());
    }
    call.tables.commit(&entry).await.map_err(not_rolled)?;
    let (kind, readers) = match entry.secrecy {
        Secrecy::Blind => ("a blind roll", "Only the GM can see it."),
        _ => ("a roll", "Only they and the GM can see it."),
    };
    let notice = Words::new()
        .person(call.caller.user, &call.caller.name)
        .plain(format!(" made {kind} for the GM, "))
        .person(gm.id, &gm.name)
        .plain(".");
    Ok(Content::new([vec![notice.line(), Words::new().plain(readers).aside()]]).with_row([Control::new(
        Press::Module(SHOW.prefix),
        "Show roll",
    )
    .primary()]))
}

pub fn not_rolled(error: StoreError) -> Problem {
    let (when, advice) = match error {
        StoreError::Broken | StoreError::Unreadable => ("", "Tell whoever runs the bot."),
        _ => (" just now", "Try again in a moment."),
    };
    Problem::new(format!("The bot cannot reach its store{when}, so it cannot keep a roll for the GM."))
        .with_hint(format!("{advice} A roll with `secret` still works."))
}

fn with_result(mut entry: Entry, content: &Content) -> Entry {
    let mut versions: Vec<Vec<StoredBlock>> = content.versions.iter().map(stored_text).collect();
    let fits =
        |version: &Vec<_>| serde_json::to_vec(version).is_ok_and(|json| json.len() <= MOST_RESULT_BYTES);
    versions.drain(..versions.iter().position(fits).unwrap_or(versions.len().saturating_sub(1)));
    if let Some(card) = &mut entry.card {
        card.result = versions;
    }
    entry
}

async fn find(call: &Call, pressed: &Pressed) -> Result<Entry, Problem> {
    let key = Key::parse(&pressed.action).ok_or_else(expired)?;
    let entry = call.tables.entry(call.place(), key).await?;
    entry.filter(|entry| entry.card.as_ref().is_some_and(|card| !card.result.is_empty())).ok_or_else(expired)
}

async fn reveal(call: Call, pressed: Pressed) -> Answer {
    let entry = find(&call, &pressed).await?;
    if entry.secrecy != Secrecy::Secret || entry.person != call.caller.user {
        return Err(Problem::new("Only whoever made a secret roll can reveal it."));
    }
    call.caller.require_public_replies()?;
    let neighbours =
        call.tables.secret_rolls_around(&entry, Duration::from_secs(NEARBY_MINUTES * 60)).await?;
    if !call.tables.reveal(entry.key).await? {
        return Err(match call.tables.is_rerolled(entry.key).await? {
            true => Problem::new("You rerolled some of that roll, or added its crit dice.")
                .with_hint("Reveal the reroll or the crit instead."),
            false => Problem::new("You have already revealed that roll."),
        });
    }
    let heading = Words::new()
        .person(call.caller.user, &call.caller.name)
        .plain(" reveals a secret roll, made ")
        .time(entry.key.time())
        .plain(":");
    Ok(framed(Audience::Channel, heading.line(), entry, Some(others(neighbours))).into())
}

fn others(Neighbours { before, after }: Neighbours) -> Block {
    let rolls = |count: usize| counted(count as u64, "secret roll", "secret rolls");
    let before = if before == 0 { "No secret rolls".to_owned() } else { rolls(before) };
    let after = if after == 0 { String::new() } else { format!(", and {after} just after") };
    Words::new().plain(format!("{before} came just before it{after}.")).line()
}

async fn show(call: Call, pressed: Pressed) -> Answer {
    let entry = find(&call, &pressed).await?;
    let own_gm = entry.card.as_ref().and_then(|card| card.gm.as_ref()).map(|gm| gm.id);
    let is_gm = own_gm.or(call.gm) == Some(call.caller.user);
    let kind = match entry.secrecy {
        Secrecy::Gm if is_gm || entry.person == call.caller.user => "A roll for the GM by ",
        Secrecy::Gm => return Err(Problem::new("Only the GM and whoever made that roll can see it.")),
        Secrecy::Blind if is_gm => "A blind roll by ",
        Secrecy::Blind => return Err(Problem::new("Only the GM can see a blind roll.")),
        Secrecy::Public | Secrecy::Secret => return Err(expired()),
    };
    let roller = entry.roll.as_ref().map_or("", |roll| &roll.name);
    let heading =
        Words::new().plain(kind).person(entry.person, roller).plain(", made ").time(entry.key.time());
    let buttons = again::buttons_under_gm_roll(&call, &entry);
    Ok(Reply { buttons, ..framed(Audience::Caller, heading.plain(":").line(), entry, None) }.into())
}

/// The stored result, between a heading and a footer.
fn framed(audience: Audience, heading: Block, entry: Entry, footer: Option<Block>) -> Reply {
    let frame = |stored| Text {
        blocks: [heading.clone()].into_iter().chain(live_text(stored).blocks).chain(footer.clone()).collect(),
    };
    let versions = entry.card.into_iter().flat_map(|card| card.result).map(frame).collect();
    Reply { versions, ..Reply::new(audience, Text::default()) }
}
