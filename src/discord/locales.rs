//! Remembers each server's language from its interactions, since an ordinary message comes without one.

use dashmap::DashMap;

use crate::bot::protocol::{Caller, ServerId};
use crate::wording::Language;

const MOST_SERVERS: usize = 100_000;

/// English is not kept, since it is also what an unknown server gets.
#[derive(Default)]
pub struct ServerLanguages(DashMap<ServerId, Language>);

impl ServerLanguages {
    pub fn learn(&self, caller: &Caller) {
        let language = caller.server_language.filter(|language| *language != Language::ENGLISH);
        let Some(server) = caller.server.filter(|server| self.of(*server) != language) else { return };
        if self.0.len() >= MOST_SERVERS {
            self.0.clear();
        }
        match language {
            Some(language) => drop(self.0.insert(server, language)),
            None => drop(self.0.remove(&server)),
        }
    }

    pub fn of(&self, server: ServerId) -> Option<Language> {
        self.0.get(&server).map(|language| *language)
    }
}
