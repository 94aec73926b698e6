//! The requests that answer an interaction. Everything that comes here already fits.

use std::time::Duration;

use reqwest::Method;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serenity::all::{
    AutocompleteChoice, ButtonStyle, CreateActionRow, CreateButton, CreateInputText, CreateModal,
    CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, InputTextStyle, MessageFlags, MessageId,
};
use serenity::http::Route as Path;
use tokio::time::Instant;

use super::error::RequestError;
use super::fit::{Body, FittedMessage, Upload};
use super::incoming::Origin;
use super::markdown;
use super::rest::{ApiCall, Rest};
use crate::bot::protocol::{Audience, Button, Form, Menu, MenuEntry, Suggestion, UserId};

const TIME_TO_ACKNOWLEDGE: Duration = Duration::from_secs(3);
/// Allowed for the way here and for a new connection, on top of the way back as it is measured.
const TIME_TO_TRAVEL: Duration = Duration::from_secs(1);
const LEAST_TIME_TO_THINK: Duration = Duration::from_millis(300);
const TIME_TO_FOLLOW_UP: Duration = Duration::from_secs(15 * 60);
/// For an edit of an earlier message, which later changes are waiting for.
const TIME_TO_EDIT: Duration = Duration::from_secs(10);

/// The kinds of acknowledgement, by Discord's numbers.
enum Callback {
    Message = 4,
    Placeholder = 5,
    Silent = 6,
    Update = 7,
    Choices = 8,
    Form = 9,
}

/// The ways in which a message can reach Discord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MessageRoute {
    /// As the acknowledgement, in a new message.
    Respond(Audience),
    /// As the acknowledgement, in place of the pressed message.
    Update,
    /// After a deferral, in place of the placeholder or of the pressed message.
    Edit,
    /// After the acknowledgement, in a new message.
    FollowUp(Audience),
}

/// The ways to acknowledge now and answer later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deferral {
    /// A "thinking" message, whose audience can never change.
    Placeholder(Audience),
    /// Nothing visible. Only a press can be deferred this way.
    Silent,
}

/// What it takes to edit a message. It has no `Debug`, because of the token.
pub struct SentMessage {
    token: String,
    issued: Instant,
    /// None for the interaction's own message, which Discord knows by the token.
    follow_up: Option<MessageId>,
}

impl SentMessage {
    pub fn age(&self) -> Duration {
        self.issued.elapsed()
    }
}

#[derive(Deserialize)]
struct Posted {
    id: MessageId,
}

pub struct Outbox<'a> {
    pub rest: &'a Rest,
    pub origin: &'a Origin,
}

impl Outbox<'_> {
    /// When an answer that is not ready must be deferred, for the deferral to arrive in time.
    pub fn defer_by(&self) -> Instant {
        let left = TIME_TO_ACKNOWLEDGE.saturating_sub(self.rest.round_trip() + TIME_TO_TRAVEL);
        self.origin.arrived + left.max(LEAST_TIME_TO_THINK)
    }

    pub async fn send(&self, route: MessageRoute, message: FittedMessage) -> Result<(), RequestError> {
        self.send_editable(route, message).await.map(drop)
    }

    /// A public follow-up.
    pub async fn post(&self, message: FittedMessage) -> Result<Option<SentMessage>, RequestError> {
        self.send_editable(MessageRoute::FollowUp(Audience::Channel), message).await
    }

    /// Changes a message that this or another interaction sent.
    pub async fn edit(&self, sent: &SentMessage, mut message: FittedMessage) -> Result<(), RequestError> {
        let (application_id, token) = (self.origin.application, sent.token.as_str());
        let route = match sent.follow_up {
            Some(message_id) => Path::WebhookFollowupMessage { application_id, token, message_id },
            None => Path::WebhookOriginalInteractionResponse { application_id, token },
        };
        let uploads = &std::mem::take(&mut message.uploads);
        let (json, deadline) =
            (Some(to_json(&message_data(message, uploads))), Instant::now() + TIME_TO_EDIT);
        self.rest.send(ApiCall { method: Method::PATCH, route, json, uploads, deadline }).await.map(drop)
    }

    /// Gives none if Discord took a follow-up without saying what its id is.
    pub async fn send_editable(
        &self,
        route: MessageRoute,
        mut message: FittedMessage,
    ) -> Result<Option<SentMessage>, RequestError> {
        let sent = |follow_up| SentMessage {
            token: self.origin.token.clone(),
            issued: self.origin.arrived,
            follow_up,
        };
        let uploads = std::mem::take(&mut message.uploads);
        let flags = match route {
            MessageRoute::Respond(audience) | MessageRoute::FollowUp(audience) => Some(flags(audience)),
            MessageRoute::Update | MessageRoute::Edit => None,
        };
        let data = to_json(&MessageData { flags, ..message_data(message, &uploads) });
        match route {
            MessageRoute::Respond(_) => self.acknowledge(Callback::Message, data, &uploads).await?,
            MessageRoute::Update => self.acknowledge(Callback::Update, data, &uploads).await?,
            MessageRoute::Edit => {
                drop(self.follow_up(Method::PATCH, self.original(), Some(data), &uploads).await?)
            }
            MessageRoute::FollowUp(_) => {
                let Origin { application: application_id, ref token, .. } = *self.origin;
                let path = Path::WebhookFollowupMessages { application_id, token };
                let body = self.follow_up(Method::POST, path, Some(data), &uploads).await?;
                return Ok(serde_json::from_slice(&body).ok().map(|Posted { id }| sent(Some(id))));
            }
        }
        Ok(Some(sent(None)))
    }

    pub async fn defer(&self, deferral: Deferral) -> Result<(), RequestError> {
        match deferral {
            Deferral::Placeholder(audience) => {
                let data = json!({"flags": flags(audience), "allowed_mentions": allowed_mentions(None)});
                self.acknowledge(Callback::Placeholder, data.to_string(), &[]).await
            }
            Deferral::Silent => self.acknowledge(Callback::Silent, Value::Null.to_string(), &[]).await,
        }
    }

    pub async fn remove_placeholder(&self) -> Result<(), RequestError> {
        self.follow_up(Method::DELETE, self.original(), None, &[]).await.map(drop)
    }

    pub async fn open_form(&self, form: Form) -> Result<(), RequestError> {
        let rows = form.fields.into_iter().map(|field| {
            let style = if field.multiline { InputTextStyle::Paragraph } else { InputTextStyle::Short };
            let input = CreateInputText::new(style, field.label, field.name).required(field.required);
            let input =
                if field.placeholder.is_empty() { input } else { input.placeholder(field.placeholder) };
            // Discord refuses an empty starting value.
            CreateActionRow::InputText(if field.value.is_empty() { input } else { input.value(field.value) })
        });
        let modal = CreateModal::new(form.id, form.title).components(rows.collect());
        self.acknowledge(Callback::Form, to_json(&modal), &[]).await
    }

    pub async fn suggest(&self, suggestions: Vec<Suggestion>) -> Result<(), RequestError> {
        let choices = suggestions.into_iter().map(|each| AutocompleteChoice::new(each.shown, each.value));
        let data = json!({"choices": choices.collect::<Vec<_>>()}).to_string();
        self.acknowledge(Callback::Choices, data, &[]).await
    }

    fn original(&self) -> Path<'_> {
        let Origin { application: application_id, ref token, .. } = *self.origin;
        Path::WebhookOriginalInteractionResponse { application_id, token }
    }

    async fn acknowledge(
        &self,
        kind: Callback,
        data: String,
        uploads: &[Upload],
    ) -> Result<(), RequestError> {
        let route = Path::InteractionResponse { interaction_id: self.origin.id, token: &self.origin.token };
        let json = Some(format!(r#"{{"type":{},"data":{data}}}"#, kind as u8));
        // Thousands of these can be waiting for Discord.
        drop(data);
        let deadline = self.origin.arrived + TIME_TO_ACKNOWLEDGE;
        self.rest.send(ApiCall { method: Method::POST, route, json, uploads, deadline }).await.map(drop)
    }

    async fn follow_up(
        &self,
        method: Method,
        route: Path<'_>,
        json: Option<String>,
        uploads: &[Upload],
    ) -> Result<Vec<u8>, RequestError> {
        let deadline = self.origin.arrived + TIME_TO_FOLLOW_UP;
        self.rest.send(ApiCall { method, route, json, uploads, deadline }).await
    }
}

/// Every part is set even when empty, since an edit keeps what it leaves out, apart from the allowed
/// mentions, which it forgets.
#[derive(Serialize)]
pub struct MessageData {
    content: String,
    embeds: Vec<Value>,
    components: Vec<CreateActionRow>,
    attachments: Vec<Value>,
    allowed_mentions: AllowedMentions,
    /// Only a new message takes these.
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u64>,
}

#[derive(Default, Serialize)]
struct AllowedMentions {
    parse: [(); 0],
    users: Vec<String>,
    roles: [(); 0],
}

/// Only a map whose keys are not text could fail, and no payload has one.
fn to_json(payload: &impl Serialize) -> String {
    serde_json::to_string(payload).unwrap_or_default()
}

pub fn message_data(message: FittedMessage, uploads: &[Upload]) -> MessageData {
    let (content, embeds) = match message.body {
        Body::Content(markdown) => (markdown, vec![]),
        // A mention inside an embed notifies nobody.
        Body::Embed(markdown) => {
            (message.ping.map(markdown::mention).unwrap_or_default(), vec![json!({"description": markdown})])
        }
    };
    let rows = message.menus.into_iter().map(menu_row).chain(message.buttons.into_iter().map(button_row));
    MessageData {
        content,
        embeds,
        components: rows.collect(),
        attachments: uploads.iter().enumerate().map(attachment).collect(),
        allowed_mentions: allowed_mentions(message.ping),
        flags: None,
    }
}

fn allowed_mentions(ping: Option<UserId>) -> AllowedMentions {
    AllowedMentions { users: ping.iter().map(|person| person.0.to_string()).collect(), ..Default::default() }
}

fn flags(audience: Audience) -> u64 {
    if audience == Audience::Caller { MessageFlags::EPHEMERAL.bits() } else { 0 }
}

fn button_row(buttons: Vec<Button>) -> CreateActionRow {
    let button = |button: Button| {
        let style = if button.primary { ButtonStyle::Primary } else { ButtonStyle::Secondary };
        CreateButton::new(button.id).label(button.label).style(style)
    };
    CreateActionRow::Buttons(buttons.into_iter().map(button).collect())
}

fn menu_row(menu: Menu) -> CreateActionRow {
    let option = |entry: MenuEntry| {
        CreateSelectMenuOption::new(entry.label, entry.value).default_selection(entry.chosen)
    };
    let options = menu.entries.into_iter().map(option).collect();
    CreateActionRow::SelectMenu(
        CreateSelectMenu::new(menu.id, CreateSelectMenuKind::String { options })
            .placeholder(menu.placeholder)
            .min_values(*menu.choose.start() as u8)
            .max_values(*menu.choose.end() as u8),
    )
}

fn attachment((id, upload): (usize, &Upload)) -> Value {
    json!({"id": id, "filename": upload.name, "description": upload.alt})
}
