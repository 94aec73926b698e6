//! Secret rolls. Each is stored as it was shown, so that revealing it never rolls again.

use super::buttons::expired;
use super::request_context::RequestContext;
use super::stored::stored_text;
use crate::bot::protocol::{Choice, OptionKind, OptionSpec, Problem, Words};
use crate::bot::render::{Content, Control, Press};
use crate::store::{LogEntry, Scope, Secrecy, StoreError, StoredBlock};

pub const TO: OptionSpec =
    OptionSpec::optional("to", crate::wording::kind!("option-to"), OptionKind::Choice(Secrecy::NAMES));

/// The prefixes of the buttons that lead to a stored result.
pub const REVEAL: &str = "reveal";
pub const SHOW: &str = "show";

/// No message could hold a longer version of a result.
const MOST_RESULT_BYTES: usize = 32 << 10;

/// The choices of `to`.
impl Choice for Secrecy {
    const NAMES: &'static [&'static str] = &["gm", "blind"];
    const ALL: &'static [Self] = &[Self::Gm, Self::Blind];
}

/// Commits a secret roll and adds its Reveal button. If the store is down, the roll is still shown, without the
/// button.
pub async fn keep(request: &RequestContext, entry: LogEntry, content: &mut Content) {
    let entry = with_result(entry, content);
    if request.caller.private_only {
        request.store.record(&entry);
        content.append(&Words::new().plain("This server shows your own apps' replies only to you.").aside());
    } else if request.require_store().is_ok() && request.store.commit(&entry).await.is_ok() {
        content.add_control(Control::new(Press::new(REVEAL), "Reveal"));
    } else {
        request.store.record(&entry);
        content.append(
            &Words::new().plain("The store did not take this roll, so it cannot be revealed.").aside(),
        );
    }
}

/// Commits a roll for the GM. Returns the public notice, which is the same whatever was rolled.
pub async fn send_to_gm(
    request: &RequestContext,
    entry: LogEntry,
    content: &Content,
) -> Result<Content, Problem> {
    request.caller.require_public_replies()?;
    let (scope, gm) = request.profiles.gm().ok_or_else(expired)?;
    let mut entry = with_result(entry, content);
    if let (Scope::Me, Some(state)) = (scope, &mut entry.button_state) {
        state.gm = Some(gm.clone());
    }
    request.store.commit(&entry).await.map_err(not_rolled)?;
    let (kind, readers) = match entry.secrecy {
        Secrecy::Blind => ("a blind roll", "Only the GM can see it."),
        _ => ("a roll", "Only they and the GM can see it."),
    };
    let notice = Words::new()
        .person(request.caller.user, &request.caller.name)
        .plain(format!(" made {kind} for the GM, "))
        .person(gm.id, &gm.name)
        .plain(".");
    Ok(Content::new([vec![notice.line(), Words::new().plain(readers).aside()]]).with_row([Control::new(
        Press::new(SHOW),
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

fn with_result(mut entry: LogEntry, content: &Content) -> LogEntry {
    let mut versions: Vec<Vec<StoredBlock>> = content.versions.iter().map(stored_text).collect();
    let fits =
        |version: &Vec<_>| serde_json::to_vec(version).is_ok_and(|json| json.len() <= MOST_RESULT_BYTES);
    versions.drain(..versions.iter().position(fits).unwrap_or(versions.len().saturating_sub(1)));
    if let Some(state) = &mut entry.button_state {
        state.result = versions;
    }
    entry
}
