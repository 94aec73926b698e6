//! A player in a channel with the bot: what the tests do, and what they look for.

use serde_json::Value;

use crate::process::Process;
use crate::stand_in::{Answer, Choice, Exchange, Faults, Input, Message, Place, StandIn, Upload};

/// A line whose odds take long enough for the reply to be deferred.
pub const SLOW_LINE: &str = "1d1000*1d1000*1d1000";

pub struct Table {
    // First, so that the bot is gone before the stand-in gives its verdict.
    pub bot: Process,
    pub discord: StandIn,
    pub place: Place,
}

impl Table {
    pub fn open() -> Table {
        Table::open_with(Faults::default(), &[])
    }

    pub fn open_in(place: Place) -> Table {
        Table { place, ..Table::open() }
    }

    /// Returns once the bot has logged in and registered its commands.
    pub fn open_with(faults: Faults, settings: &[(&str, &str)]) -> Table {
        let discord = StandIn::start(faults);
        let mut bot = Process::serve(&discord, settings);
        bot.logged("invite the bot");
        Table { bot, discord, place: Place::Server }
    }

    /// Acts without waiting for the answer.
    pub fn send(&self, input: &Input) -> usize {
        self.discord.send(self.place, input)
    }

    #[track_caller]
    pub fn exchange(&self, input: &Input) -> Exchange {
        self.discord.answered(self.send(input))
    }

    #[track_caller]
    pub fn run(&self, name: &str, options: Value) -> Message {
        self.exchange(&command(name, options)).message()
    }

    #[track_caller]
    pub fn press(&self, message: &Message, label: &str) -> Message {
        self.exchange(&press(message, label)).message()
    }

    #[track_caller]
    pub fn suggestions(&self, command: &str, typed: &str) -> Vec<Choice> {
        let typing = Input::Typing { command: command.into(), option: "dice".into(), typed: typed.into() };
        match self.exchange(&typing).answer {
            Some(Answer::Choices(choices)) => choices,
            other => panic!("expected choices, got {other:?}"),
        }
    }

    pub fn public_messages(&self) -> Vec<Message> {
        self.discord.with(|world| world.messages.iter().filter(|message| !message.private).cloned().collect())
    }
}

pub fn command(name: &str, options: Value) -> Input {
    Input::Command { name: name.into(), options }
}

/// A press of the first button whose label holds every word of `label`, in any case and with any minus.
#[track_caller]
pub fn press(message: &Message, label: &str) -> Input {
    let plain = |label: &str| label.to_lowercase().replace('−', "-");
    let wanted = plain(label);
    let mut buttons = message.buttons.iter();
    match buttons.find(|button| wanted.split(' ').all(|word| plain(&button.label).contains(word))) {
        Some(button) => Input::Press { message: message.clone(), button: button.id.clone() },
        None => panic!("no {label:?} button on {message:#?}"),
    }
}

impl Exchange {
    #[track_caller]
    pub fn message(&self) -> Message {
        match &self.answer {
            Some(Answer::Message(message)) => message.clone(),
            other => panic!("expected a message, got {other:?}"),
        }
    }
}

impl Message {
    #[track_caller]
    pub fn assert_says(&self, phrases: &[&str]) {
        let markdown = self.markdown();
        for phrase in phrases {
            assert!(markdown.contains(phrase), "{phrase:?} is not in {self:#?}");
        }
    }

    #[track_caller]
    pub fn upload(&self, extension: &str) -> &Upload {
        match self.uploads.iter().filter(|upload| upload.name.ends_with(extension)).collect::<Vec<_>>()[..] {
            [only] => only,
            _ => panic!("expected one {extension} file on {self:#?}"),
        }
    }

    /// The one chart, which must be a PNG and have alt text.
    #[track_caller]
    pub fn chart(&self) -> &Upload {
        let chart = self.upload(".png");
        assert!(chart.bytes.starts_with(b"\x89PNG\r\n\x1a\n"), "{chart:?} is not a PNG");
        assert!(chart.alt.as_ref().is_some_and(|alt| !alt.is_empty()), "{chart:?} has no alt text");
        chart
    }
}
