//! Secret rolls. Each is stored as it was shown, so that revealing it never rolls again.

use super::buttons::expired;
use super::commit::Handled;
use super::request_context::RequestContext;
use super::stored::stored_text;
use crate::bot::protocol::{Audience, Choice, OptionKind, OptionSpec, Problem, Text, Words, say};
use crate::bot::render::{Content, Control, Press};
use crate::store::{Changes, LogEntry, Scope, Secrecy, StoreError, StoredBlock};
use crate::wording::{kind, message};

pub const TO: OptionSpec = OptionSpec::optional("to", kind!("option-to"), OptionKind::Choice(Secrecy::NAMES));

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

/// Words an answer for those who will see it. A secret roll is stored in words, so it is also worded for the channel.
/// `answer` must give the same dice each time.
pub fn worded<T: AsMut<Content>>(
    secrecy: Secrecy,
    mut answer: impl FnMut() -> Result<T, Problem>,
) -> Result<T, Problem> {
    let audience = Audience::from(secrecy);
    audience.address();
    let mut shown = answer()?;
    if shown.as_mut().roll.is_some() && audience.language() != Audience::Channel.language() {
        let revealed = Audience::Channel.worded(answer).ok();
        shown.as_mut().revealed = revealed.map(|mut revealed| Box::new(std::mem::take(revealed.as_mut())));
    }
    Ok(shown)
}

/// A secret roll to commit, with its Reveal button. If the store is down, the roll is still shown, without the
/// button.
pub fn keep(request: &RequestContext, entry: LogEntry, mut content: Content) -> Handled<Content> {
    let entry = with_result(entry, &content);
    if request.caller.private_only {
        content.append(&say!("dispatch-shown-privately").aside());
        return Handled::new(Changes::queue_entry(entry), content);
    }
    let mut unrevealable = content.clone();
    unrevealable.append(&say!("dispatch-cannot-reveal").aside());
    if request.require_store().is_err() {
        return Handled::new(Changes::queue_entry(entry), unrevealable);
    }
    content.add_control(Control::new(Press::new(REVEAL), message!("dispatch-button-reveal")));
    Handled::new(Changes::commit_entry(entry.clone()), content)
        .with_fallback(Changes::queue_entry(entry), unrevealable)
}

/// A roll for the GM to commit, with the public notice, which is the same whatever was rolled.
pub fn send_to_gm(
    request: &RequestContext,
    entry: LogEntry,
    content: &Content,
) -> Result<Handled<Content>, Problem> {
    request.caller.require_public_replies()?;
    let (scope, gm) = request.profiles.gm().ok_or_else(expired)?;
    let mut entry = with_result(entry, content);
    if let (Scope::Me, Some(state)) = (scope, &mut entry.button_state) {
        state.gm = Some(gm.clone());
    }
    let blind = entry.secrecy == Secrecy::Blind;
    let roller = Words::new().person(request.caller.user, &request.caller.name);
    let notice = say!("dispatch-gm-roll-made", blind, roller, gm = Words::new().person(gm.id, &gm.name));
    let show = Control::new(Press::new(SHOW), message!("dispatch-button-show-roll")).primary();
    let notice =
        Content::new([vec![notice.line(), say!("dispatch-gm-roll-readers", blind).aside()]]).with_row([show]);
    Ok(Handled::new(Changes::commit_entry(entry), notice).on_failure(not_rolled))
}

pub fn not_rolled(error: StoreError) -> Problem {
    let lasting = matches!(error, StoreError::Broken | StoreError::Unreadable);
    Problem::new(message!("dispatch-gm-roll-not-kept", lasting))
        .with_hint(message!("dispatch-gm-roll-not-kept-hint", lasting))
}

fn with_result(mut entry: LogEntry, content: &Content) -> LogEntry {
    store_result(&mut entry, &content.revealed.as_deref().unwrap_or(content).versions);
    entry
}

/// Keeps a reply's text in its entry, to be shown again.
pub fn store_result(entry: &mut LogEntry, versions: &[Text]) {
    let mut versions: Vec<Vec<StoredBlock>> = versions.iter().map(stored_text).collect();
    let fits =
        |version: &Vec<_>| serde_json::to_vec(version).is_ok_and(|json| json.len() <= MOST_RESULT_BYTES);
    versions.drain(..versions.iter().position(fits).unwrap_or(versions.len().saturating_sub(1)));
    if let Some(state) = &mut entry.button_state {
        state.result = versions;
    }
}
