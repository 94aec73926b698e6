//! Styled text without markup, so that whatever a user typed stays text in every front end.

use std::time::{Duration, SystemTime};

use super::request::UserId;
use crate::wording::{Fact, Kind, Message, Piece, message};

/// [`Words`] from a message, like `message!`. A fact may itself be `Words`, such as a mention.
macro_rules! say {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::bot::protocol::Words::filled(
            $crate::wording::kind!($id $(, $name)*),
            vec![$((stringify!($name), $crate::wording::message!(@ $name $($value)?).into())),*],
        )
    };
}

pub(crate) use say;

/// What fills one place of a message in `say!`.
pub enum Filling {
    Fact(Fact),
    Words(Words),
}

impl<T: Into<Fact>> From<T> for Filling {
    fn from(fact: T) -> Self {
        Self::Fact(fact.into())
    }
}

impl From<Words> for Filling {
    fn from(words: Words) -> Self {
        Self::Words(words)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Line(Vec<Run>),
    /// A line in small print: a reading or a note.
    Aside(Vec<Run>),
    /// Lines in a fixed-width font: a table, or a line with a caret under it.
    Fixed(Vec<String>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub text: String,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Strong,
    /// A die that was dropped or rerolled.
    Struck,
    /// Notation that can be typed.
    Code,
    /// A person's name, which a front end may show as a mention. It notifies nobody.
    Person(UserId),
    /// How long ago something was, which a front end may keep up to date.
    Time(SystemTime),
}

/// Stands between the facts on one line.
pub const DOT: &str = " · ";

/// A line being written.
#[derive(Clone, Debug, Default)]
pub struct Words(Vec<Run>);

impl Words {
    pub fn new() -> Self {
        Self::default()
    }

    /// A message, with the styles that its catalogue entry marks.
    pub fn of(message: impl Into<Message>) -> Self {
        Self::new().say(&message.into())
    }

    pub fn styled(mut self, style: Style, text: impl AsRef<str>) -> Self {
        self.push(style, text.as_ref());
        self
    }

    fn push(&mut self, style: Style, text: impl AsRef<str> + Into<String>) {
        match self.0.last_mut() {
            _ if text.as_ref().is_empty() => {}
            Some(last) if last.style == style => last.text += text.as_ref(),
            _ => self.0.push(Run { text: text.into(), style }),
        }
    }

    pub fn plain(self, text: impl AsRef<str>) -> Self {
        self.styled(Style::Plain, text)
    }

    pub fn strong(self, text: impl AsRef<str>) -> Self {
        self.styled(Style::Strong, text)
    }

    pub fn code(self, text: impl AsRef<str>) -> Self {
        self.styled(Style::Code, text)
    }

    pub fn person(self, id: UserId, name: impl AsRef<str>) -> Self {
        match name.as_ref().trim() {
            "" => self.styled(Style::Person(id), message!("someone").to_string()),
            name => self.styled(Style::Person(id), name),
        }
    }

    pub fn time(self, at: SystemTime) -> Self {
        self.styled(Style::Time(at), ago(at.elapsed().unwrap_or_default()).to_string())
    }

    /// Adds text from a game's file, in which backticks mark notation. An unpaired backtick stays as text.
    pub fn marked(mut self, mut sentence: &str) -> Self {
        while let Some((before, after)) = sentence.split_once('`') {
            // Code is never empty, so three in a row quote a backtick.
            let Some((end, _)) = after.char_indices().skip(1).find(|(_, c)| *c == '`') else { break };
            self = self.plain(before).code(&after[..end]);
            sentence = &after[end + 1..];
        }
        self.plain(sentence)
    }

    /// Adds a message, with the styles that its catalogue entry marks.
    pub fn say(self, message: &Message) -> Self {
        self.say_with(message, &[])
    }

    /// For `say!`.
    pub fn filled(kind: Kind, fillings: Vec<(&'static str, Filling)>) -> Self {
        let mut gaps = Vec::new();
        let facts = fillings.into_iter().map(|(name, filling)| match filling {
            Filling::Fact(fact) => (name, fact),
            Filling::Words(words) => {
                gaps.push((name, words));
                (name, Fact::Gap(name))
            }
        });
        let message = Message::new(kind, facts.collect());
        Self::new().say_with(&message, &gaps)
    }

    fn say_with(mut self, message: &Message, gaps: &[(&str, Words)]) -> Self {
        let mut style = Style::Plain;
        message.pieces(&mut |piece| match piece {
            Piece::Text(text) => self.push(style, text),
            Piece::Marked(text) => style = self.push_marked(style, text),
            Piece::Gap(name) => {
                let runs = gaps.iter().filter(|(own, _)| *own == name).flat_map(|(_, words)| &words.0);
                runs.for_each(|run| self.push(run.style, &run.text));
            }
        });
        self
    }

    /// Returns the style that is in force at the end.
    fn push_marked(&mut self, mut style: Style, mut text: &str) -> Style {
        loop {
            let marks: &[(&str, Style)] = match style {
                Style::Code => &[("`", Style::Plain)],
                Style::Strong => &[("**", Style::Plain)],
                _ => &[("`", Style::Code), ("**", Style::Strong)],
            };
            let found = marks.iter().filter_map(|&(mark, next)| Some((text.find(mark)?, mark, next)));
            let Some((at, mark, next)) = found.min_by_key(|(at, ..)| *at) else {
                self.push(style, text);
                return style;
            };
            self.push(style, &text[..at]);
            (style, text) = (next, &text[at + mark.len()..]);
        }
    }

    pub fn then(mut self, more: Words) -> Self {
        more.0.into_iter().for_each(|run| self.push(run.style, run.text));
        self
    }

    /// Adds `more` after a separator, which is left out unless both sides have something.
    pub fn joined(self, separator: &str, more: Words) -> Self {
        if self.is_empty() || more.is_empty() { self.then(more) } else { self.plain(separator).then(more) }
    }

    /// The blocks, with these words at the start of their first line.
    pub fn leading(self, mut blocks: Vec<Block>) -> Vec<Block> {
        match blocks.first_mut() {
            Some(Block::Line(runs)) => *runs = self.then(Self(std::mem::take(runs))).0,
            _ => blocks.insert(0, self.line()),
        }
        blocks
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn unstyled(&self) -> String {
        self.0.iter().map(|run| run.text.as_str()).collect()
    }

    pub fn line(self) -> Block {
        Block::Line(self.0)
    }

    pub fn aside(self) -> Block {
        Block::Aside(self.0)
    }
}

fn ago(elapsed: Duration) -> Message {
    match elapsed.as_secs() {
        ..60 => message!("just-now"),
        seconds @ ..3_600 => message!("minutes-ago", count = seconds / 60),
        seconds @ ..86_400 => message!("hours-ago", count = seconds / 3_600),
        seconds => message!("days-ago", count = seconds / 86_400),
    }
}

/// At most `most` characters, ending in an ellipsis if any had to go.
pub fn clipped(text: &str, most: usize) -> String {
    match text.chars().nth(most) {
        Some(_) => text.chars().take(most.saturating_sub(1)).chain(['…']).collect(),
        None => text.to_owned(),
    }
}

/// A character that can be shown without moving the cursor or reordering its neighbours.
pub fn harmless(character: char) -> char {
    match character {
        '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            char::REPLACEMENT_CHARACTER
        }
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_catalogue_marks_text_and_a_fact_can_have_a_style_of_its_own() {
        let said = say!("error-in-macro", name = "a`b**c", error = Words::new().strong("`x`"));
        let runs: Vec<_> = said.0.iter().map(|run| (run.style, run.text.as_str())).collect();
        let (plain, code, strong) = (Style::Plain, Style::Code, Style::Strong);
        assert_eq!(runs, [(plain, "In the macro "), (code, "a`b**c"), (plain, ": "), (strong, "`x`")]);
    }
}
