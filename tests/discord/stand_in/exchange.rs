//! The life of one interaction: a single acknowledgement, then edits and follow-ups.

use serde_json::Value;

use super::message::Draft;
use super::payloads::{EPHEMERAL, Input, message_id};
use super::rules::{self, Verdict, list, require, text};
use super::{Message, Place, World};

#[derive(Clone, Debug)]
pub struct Exchange {
    pub index: usize,
    pub acknowledgement: Option<Acknowledgement>,
    /// What was typed, if the first message was public: anyone can tap that to see it.
    pub shown_options: Option<Value>,
    /// The first thing that the caller gets, a placeholder apart.
    pub answer: Option<Answer>,
    /// The messages sent after the answer.
    pub further: Vec<Message>,
    /// The acknowledgement as it was sent. To send the very same again breaks no rule.
    pub(super) callback: Option<Value>,
    place: Place,
    input: Input,
    /// The message that `@original` names.
    original: Option<u64>,
    follow_ups: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Acknowledgement {
    Message,
    DeferredMessage,
    DeferredUpdate,
    Update,
    Choices,
    Form,
}

#[derive(Clone, Debug)]
pub enum Answer {
    Message(Message),
    Form(Form),
    Choices(Vec<Choice>),
}

#[derive(Clone, Debug)]
pub struct Form {
    pub id: String,
    pub title: String,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub id: String,
    pub value: String,
    pub required: bool,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub name: String,
    pub value: String,
}

impl Exchange {
    pub(super) fn new(index: usize, place: Place, input: &Input) -> Exchange {
        Exchange {
            index,
            callback: None,
            shown_options: None,
            further: Vec::new(),
            acknowledgement: None,
            answer: None,
            place,
            input: input.clone(),
            original: None,
            follow_ups: 0,
        }
    }

    fn pressed(&self) -> Option<u64> {
        match &self.input {
            Input::Press { message, .. } | Input::Choose { message, .. } | Input::Submit { message, .. } => {
                Some(message.id)
            }
            Input::Command { .. }
            | Input::OnMessage { .. }
            | Input::Typing { .. }
            | Input::Fill(_)
            | Input::Garbled(_) => None,
        }
    }

    /// The kind of acknowledgement that a callback's type stands for, if it suits this interaction.
    fn accepts(&self, callback: &Value) -> Verdict<Acknowledgement> {
        require(self.acknowledgement.is_none(), "a second acknowledgement")?;
        Ok(match (callback.as_u64(), &self.input) {
            (Some(8), Input::Typing { .. }) => Acknowledgement::Choices,
            (_, Input::Typing { .. }) => return Err("autocomplete takes only choices".into()),
            (Some(4), _) => Acknowledgement::Message,
            (Some(5), _) => Acknowledgement::DeferredMessage,
            (Some(6), _) if self.pressed().is_some() => Acknowledgement::DeferredUpdate,
            (Some(7), _) if self.pressed().is_some() => Acknowledgement::Update,
            (Some(9), Input::Press { .. } | Input::Choose { .. } | Input::Command { .. }) => {
                Acknowledgement::Form
            }
            _ => return Err(format!("a callback of type {callback} does not suit this interaction")),
        })
    }
}

impl World {
    pub(super) fn acknowledge(&mut self, index: usize, Draft { payload, parts }: Draft) -> Verdict {
        let exchange = &mut self.exchanges[index];
        let acknowledgement = exchange.accepts(&payload["type"])?;
        let draft = Draft { payload: payload["data"].clone(), parts };
        exchange.acknowledgement = Some(acknowledgement);
        exchange.callback = Some(payload);
        match acknowledgement {
            Acknowledgement::Message | Acknowledgement::DeferredMessage => {
                let id = message_id(index, 0);
                let private = is_private(&draft) || exchange.place == Place::StrictServer;
                exchange.original = Some(id);
                if let (Input::Command { options, .. }, false) = (&exchange.input, private) {
                    exchange.shown_options = Some(options.clone());
                }
                self.messages.push(Message { id, private, loading: true, ..Message::default() });
            }
            Acknowledgement::Update | Acknowledgement::DeferredUpdate => {
                exchange.original = exchange.pressed()
            }
            Acknowledgement::Choices => exchange.answer = Some(Answer::Choices(choices(&draft.payload)?)),
            Acknowledgement::Form => exchange.answer = Some(Answer::Form(form(&draft.payload)?)),
        }
        if matches!(acknowledgement, Acknowledgement::Message | Acknowledgement::Update) {
            self.edit_original(index, draft)?;
        }
        Ok(())
    }

    pub(super) fn edit_original(&mut self, index: usize, draft: Draft) -> Verdict<Message> {
        let at = self.original(index).ok_or("there is no original message to edit")?;
        let exchange = &mut self.exchanges[index];
        require(self.messages[at].private || !is_private(&draft), "a public message cannot become private")?;
        self.messages[at] = self.messages[at].clone().revised(draft, exchange.place)?;
        if exchange.acknowledgement != Some(Acknowledgement::Message) {
            // An edit notifies nobody.
            self.messages[at].pings.clear();
        }
        exchange.answer.get_or_insert(Answer::Message(self.messages[at].clone()));
        Ok(self.messages[at].clone())
    }

    /// None if the message has been deleted.
    pub(super) fn edit_follow_up(
        &mut self,
        index: usize,
        id: &str,
        draft: Draft,
    ) -> Verdict<Option<Message>> {
        let exchange = &self.exchanges[index];
        let mut own = (1..=exchange.follow_ups).map(|number| message_id(index, number));
        let id = own.find(|own| own.to_string() == id).ok_or("an edit of another interaction's message")?;
        let Some(message) = self.messages.iter_mut().find(|message| message.id == id) else {
            return Ok(None);
        };
        *message = Message { pings: Vec::new(), ..message.clone().revised(draft, exchange.place)? };
        Ok(Some(message.clone()))
    }

    pub(super) fn delete_original(&mut self, index: usize) -> Verdict {
        let at = self.original(index).ok_or("there is no original message to delete")?;
        self.messages.remove(at);
        Ok(())
    }

    pub(super) fn follow_up(&mut self, index: usize, draft: Draft) -> Verdict<Message> {
        // A follow-up takes a standing placeholder's place, and with it the placeholder's audience.
        if self.original(index).is_some_and(|at| self.messages[at].loading) {
            return self.edit_original(index, draft);
        }
        let exchange = &mut self.exchanges[index];
        require(exchange.original.is_some(), "a follow-up before a response or a deferral")?;
        exchange.follow_ups += 1;
        require(exchange.follow_ups <= 5, "over 5 follow-ups, which a user's app may not send")?;
        let id = message_id(index, exchange.follow_ups);
        let private = is_private(&draft) || exchange.place == Place::StrictServer;
        let message = Message { id, private, ..Message::default() };
        let message = message.revised(draft, exchange.place)?;
        match exchange.answer {
            Some(_) => exchange.further.push(message.clone()),
            None => exchange.answer = Some(Answer::Message(message.clone())),
        }
        self.messages.push(message.clone());
        Ok(message)
    }

    fn original(&self, index: usize) -> Option<usize> {
        let id = self.exchanges[index].original?;
        self.messages.iter().position(|message| message.id == id)
    }
}

fn is_private(draft: &Draft) -> bool {
    draft.payload["flags"].as_u64().is_some_and(|flags| flags & EPHEMERAL != 0)
}

fn choices(data: &Value) -> Verdict<Vec<Choice>> {
    let choices = data["choices"].as_array().ok_or("autocomplete without a list of choices")?;
    rules::choices(choices)?;
    let choice =
        |each: &Value| Choice { name: text(&each["name"]).into(), value: text(&each["value"]).into() };
    Ok(choices.iter().map(choice).collect())
}

fn form(data: &Value) -> Verdict<Form> {
    rules::form(data)?;
    let field = |row: &Value| {
        let input = &row["components"][0];
        Field {
            id: text(&input["custom_id"]).into(),
            value: text(&input["value"]).into(),
            required: input["required"] != false,
        }
    };
    Ok(Form {
        id: text(&data["custom_id"]).into(),
        title: text(&data["title"]).into(),
        fields: list(&data["components"]).iter().map(field).collect(),
    })
}
