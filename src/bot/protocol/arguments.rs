//! A command's options by name. They are checked here because the console and an outdated client skip Discord's
//! checks.

use super::choices::Choice;
use super::problem::Problem;
use super::reply::File;
use super::request::{Argument, ArgumentValue, Person};
use crate::wording::{Joiner, Message, message};

pub struct Arguments(pub Vec<Argument>);

impl Arguments {
    pub fn text(&self, name: &str) -> Option<String> {
        match self.value(name)? {
            ArgumentValue::Text(text) => Some(text.clone()),
            _ => None,
        }
    }

    pub fn required_text(&self, name: &str) -> Result<String, Problem> {
        self.text(name).ok_or_else(|| missing(name))
    }

    pub fn flag(&self, name: &str) -> bool {
        self.optional_flag(name) == Some(true)
    }

    pub fn optional_flag(&self, name: &str) -> Option<bool> {
        match self.value(name)? {
            ArgumentValue::Flag(flag) => Some(*flag),
            _ => None,
        }
    }

    pub fn person(&self, name: &str) -> Option<Person> {
        match self.value(name)? {
            ArgumentValue::Person(person) => Some(person.clone()),
            _ => None,
        }
    }

    pub fn file(&self, name: &str) -> Result<&File, Problem> {
        match self.value(name) {
            Some(ArgumentValue::File(file)) => Ok(file),
            _ => Err(missing(name)),
        }
    }

    pub fn integer(&self, name: &str) -> Option<i64> {
        match self.value(name)? {
            ArgumentValue::Integer(integer) => Some(*integer),
            _ => None,
        }
    }

    pub fn required_number(&self, name: &str) -> Result<f64, Problem> {
        match self.value(name) {
            Some(ArgumentValue::Number(number)) => Ok(*number),
            Some(ArgumentValue::Integer(integer)) => Ok(*integer as f64),
            _ => Err(missing(name)),
        }
    }

    pub fn choice<C: Choice>(&self, name: &str) -> Result<Option<C>, Problem> {
        let unknown = || Problem::not_a_choice(name, C::NAMES);
        self.text(name).map(|word| C::named(&word).ok_or_else(unknown)).transpose()
    }

    fn value(&self, name: &str) -> Option<&ArgumentValue> {
        self.0.iter().find(|argument| argument.name == name).map(|argument| &argument.value)
    }
}

impl Problem {
    pub fn not_a_choice(name: &str, choices: &[&str]) -> Self {
        let choices = Joiner::COMMAS.list(choices.iter().copied().map(Message::code));
        Self::new(message!("options-not-a-choice", name)).with_hint(message!("options-choose-from", choices))
    }
}

fn missing(name: &str) -> Problem {
    Problem::new(message!("options-missing", name)).with_hint(message!("options-missing-hint"))
}
