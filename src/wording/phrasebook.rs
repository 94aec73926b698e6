//! The texts of the built-in games in other languages, from `assets/messages/*/games/`.

use std::borrow::Cow;
use std::cmp::Ordering;

use super::catalogue::Texts;
use super::{Fact, Language, Message, message};

/// Each game's file and then the shared one, as sorted lines of English, a tab and its translation.
type Translation = Texts<FILE_COUNT>;

// `static TRANSLATIONS: [Translation; _]`, for the languages after English.
include!(concat!(env!("OUT_DIR"), "/phrasebooks.rs"));

const SHARED: usize = FILE_COUNT - 1;

/// Puts one built-in game's texts into the current language. The default translates nothing, and is for homebrew and
/// for whatever a user wrote.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Phrasebook(Option<u16>);

/// A game's text in a message. An error may be shown in another language than it was made in, so it stays English until then.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameText {
    phrasebook: Phrasebook,
    english: Box<str>,
    form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    Whole,
    WithoutFullStop,
    /// A name in the script, such as `second_chance`.
    Name,
    Outcome,
}

impl Phrasebook {
    pub const NONE: Self = Self(None);

    /// `place` is the game's among the files of `assets/games/`, in order of name.
    pub fn of_game(place: usize) -> Self {
        Self(u16::try_from(place).ok())
    }

    /// None in English, and where the current language lacks the text.
    pub fn translation(self, english: &str) -> Option<&'static str> {
        let game = usize::from(self.0?);
        let translation = &TRANSLATIONS[Language::current().place().checked_sub(1)?];
        [game, SHARED].into_iter().find_map(|file| look_up(translation.get(file), english))
    }

    pub fn text(self, english: &str) -> &str {
        self.translation(english).unwrap_or(english)
    }

    /// A face of a die, symbol by symbol.
    #[cfg(feature = "bot")]
    pub fn symbols(self, face: &str) -> Cow<'_, str> {
        match self {
            Self::NONE => face.into(),
            _ => Vec::from_iter(face.split(' ').map(|symbol| self.text(symbol))).join(" ").into(),
        }
    }

    /// A name in the script. It keeps any `_` if it has no translation.
    pub fn name(self, name: &str) -> &str {
        self.translation(&name.replace('_', " ")).unwrap_or(name)
    }

    /// A title, a tag or the like, for a message.
    pub fn fact(self, english: &str) -> Fact {
        self.deferred(english, Form::Whole).unwrap_or_else(|| english.into())
    }

    /// [`Self::name`], for a message.
    pub fn name_fact(self, name: &str) -> Fact {
        self.deferred(name, Form::Name).unwrap_or_else(|| name.into())
    }

    /// Backticks in it mark notation.
    pub fn sentence(self, english: &str) -> Message {
        let text = self.deferred(english, Form::Whole);
        text.map_or_else(|| Message::quoted(english), |text| message!("quoted", text))
    }

    /// A sentence without its full stop.
    pub fn clause(self, english: &str) -> Fact {
        let text = self.deferred(english, Form::WithoutFullStop);
        text.unwrap_or_else(|| Fact::Marked(english.trim_end_matches('.').to_owned()))
    }

    /// A text of a result as a line must spell it, after its translation if it has one.
    pub fn outcome(self, english: &str) -> Message {
        let text = self.deferred(english, Form::Outcome);
        text.map_or_else(|| Message::code(format!("\"{english}\"")), |text| message!("quoted", text))
    }

    fn deferred(self, english: &str, form: Form) -> Option<Fact> {
        self.0.map(|_| Fact::OfGame(GameText { phrasebook: self, english: english.into(), form }))
    }
}

impl GameText {
    pub(super) fn words(&self) -> Cow<'_, str> {
        let (english, shown) = (&*self.english, self.phrasebook.text(&self.english));
        match self.form {
            Form::Whole => shown.into(),
            Form::WithoutFullStop => shown.trim_end_matches('.').into(),
            Form::Name => self.phrasebook.name(english).into(),
            Form::Outcome if shown == english => format!("`\"{english}\"`").into(),
            Form::Outcome => format!("{shown} (`\"{english}\"`)").into(),
        }
    }
}

/// A binary search, which starts each step at the line that holds the middle byte.
fn look_up<'a>(mut lines: &'a str, wanted: &str) -> Option<&'a str> {
    loop {
        let before = &lines.as_bytes()[..lines.len() / 2];
        let start = before.iter().rposition(|byte| *byte == b'\n').map_or(0, |end| end + 1);
        let (line, later) = lines[start..].split_once('\n')?;
        let (english, translation) = line.split_once('\t')?;
        lines = match wanted.cmp(english) {
            Ordering::Less => &lines[..start],
            Ordering::Equal => return Some(translation),
            Ordering::Greater => later,
        };
    }
}

#[test]
fn a_text_is_found_only_by_the_whole_of_its_english() {
    let texts = [("a", "ä"), ("hit", "éééééééééééé"), ("hit points", "PV"), ("hits", "x"), ("z", "ß")];
    for count in 0..=texts.len() {
        let lines: String = texts[..count].iter().map(|(key, own)| format!("{key}\t{own}\n")).collect();
        for (place, (english, own)) in texts.into_iter().enumerate() {
            assert_eq!(look_up(&lines, english), (place < count).then_some(own));
        }
        assert_eq!(["", "hi", "hit\t", "PV", "zz"].map(|absent| look_up(&lines, absent)), [None; 5]);
    }
}
