//! The languages whose words a line may use.

use crate::wording::Language;

/// English, and up to two more. The default is English alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineLanguages([Language; 2]);

impl LineLanguages {
    /// The first two that are not English. Where both have a word, the earlier is meant.
    #[cfg(any(feature = "bot", test))]
    pub fn new(languages: impl IntoIterator<Item = Language>) -> Self {
        let mut others = languages.into_iter().filter(|language| *language != Language::ENGLISH);
        let first = others.next().unwrap_or_default();
        Self([first, others.find(|second| *second != first).unwrap_or_default()])
    }

    /// For a text that someone else has changed. Where there are too many, each writer keeps their first.
    #[cfg(feature = "bot")]
    pub fn joined(self, editors: Self) -> Self {
        Self::new([self.0[0], editors.0[0], self.0[1], editors.0[1]])
    }

    /// Those beside English.
    pub fn others(self) -> impl Iterator<Item = Language> {
        self.0.into_iter().filter(|language| *language != Language::ENGLISH)
    }

    /// As they are stored.
    #[cfg(feature = "bot")]
    pub fn codes(self) -> Vec<String> {
        self.others().map(|language| language.code().to_owned()).collect()
    }

    /// None if a code is unknown or there are too many, since a line would then not mean what it did.
    #[cfg(feature = "bot")]
    pub fn of_codes(codes: &[String]) -> Option<Self> {
        let known = |code: &String| Language::all().find(|language| language.code() == code);
        let languages = Self::new(codes.iter().filter_map(known));
        (languages.others().count() == codes.len()).then_some(languages)
    }
}
