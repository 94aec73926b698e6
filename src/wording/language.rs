//! The languages that have a folder in `assets/messages/`, and the one in which this thread is wording things.

use std::cell::Cell;
use std::fmt;
use std::thread::LocalKey;

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

/// A language that there are words for. The default is English.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Language(u8);

/// A `language.toml`.
struct Described {
    code: &'static str,
    #[cfg(feature = "bot")]
    name: &'static str,
    #[cfg(feature = "bot")]
    locales: &'static [&'static str],
    numbers: Numbers,
}

/// How a language writes numbers. No result has its thousands marked, in any language.
pub struct Numbers {
    pub decimal: &'static str,
    /// What follows the digits of a percentage.
    pub percent: &'static str,
}

// `static LANGUAGES: [Described; _]`, with English first.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

impl Language {
    pub const ENGLISH: Self = Self(0);
    pub const COUNT: usize = LANGUAGES.len();

    /// English first, then by code.
    #[cfg(feature = "bot")]
    pub const ALL: [Self; Self::COUNT] = {
        let (mut all, mut place) = ([Self::ENGLISH; Self::COUNT], 0);
        while place < Self::COUNT {
            all[place] = Self(place as u8);
            place += 1;
        }
        all
    };

    #[cfg(feature = "bot")]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter()
    }

    /// Its place in [`Self::all`], for a table with a row for each language. Never store it.
    pub fn place(self) -> usize {
        self.0.into()
    }

    /// The name of its folder, such as `en`.
    pub const fn code(self) -> &'static str {
        LANGUAGES[self.0 as usize].code
    }

    /// As its speakers write it.
    #[cfg(feature = "bot")]
    pub fn name(self) -> &'static str {
        LANGUAGES[self.place()].name
    }

    /// Discord's locales for it.
    #[cfg(feature = "bot")]
    pub fn locales(self) -> &'static [&'static str] {
        LANGUAGES[self.place()].locales
    }

    pub fn numbers(self) -> &'static Numbers {
        &LANGUAGES[self.place()].numbers
    }

    /// Whether a noun that is counted by this number is singular, as it is after 0 in French.
    pub fn is_singular(self, number: i64) -> bool {
        let rules = |code: &str| {
            PluralRules::create(code.parse::<LanguageIdentifier>().ok()?, PluralRuleType::CARDINAL).ok()
        };
        match rules(self.code()).or_else(|| rules(regionless(self.code()))) {
            Some(rules) => rules.select(number.unsigned_abs()) == Ok(PluralCategory::ONE),
            None => number.unsigned_abs() == 1,
        }
    }

    /// The language with this code or locale, or else one that differs from it only by region.
    #[cfg(feature = "bot")]
    pub fn from_locale(locale: &str) -> Option<Self> {
        let is_named = |language: &Self| {
            language.locales().iter().chain([&language.code()]).any(|own| own.eq_ignore_ascii_case(locale))
        };
        let is_akin = |language: &Self| regionless(language.code()).eq_ignore_ascii_case(regionless(locale));
        Self::all().find(is_named).or_else(|| Self::all().find(is_akin))
    }

    /// The language in which messages become words. It is English outside any [`Self::scope`].
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// It stays current until the innermost [`Self::scope`] ends.
    #[cfg(feature = "bot")]
    pub fn make_current(self) {
        CURRENT.set(self);
    }

    /// Makes this the current language while `work` runs on this thread.
    pub fn scope<T>(self, work: impl FnOnce() -> T) -> T {
        with_value(&CURRENT, self, work)
    }
}

/// Gives a thread's cell a value while `work` runs. It is restored even after a panic, which a worker thread outlives.
pub fn with_value<V: Copy, T>(cell: &'static LocalKey<Cell<V>>, value: V, work: impl FnOnce() -> T) -> T {
    struct Restore<V: Copy + 'static>(&'static LocalKey<Cell<V>>, V);
    impl<V: Copy> Drop for Restore<V> {
        fn drop(&mut self) {
            self.0.set(self.1);
        }
    }
    let _restore = Restore(cell, cell.replace(value));
    work()
}

fn regionless(locale: &str) -> &str {
    locale.split(['-', '_']).next().unwrap_or(locale)
}

impl fmt::Debug for Language {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.code())
    }
}
