//! The console's players, who are identified by name.

use crate::bot::protocol::{Caller, ChannelId, Person, Problem, Rights, ServerId, UserId};
use crate::wording::{Language, kind, message};

/// As in Discord.
const LONGEST_NAME: usize = 32;

pub fn you() -> Person {
    Person { id: UserId(1), name: kind!("console-you").to_string() }
}

/// The same name is the same person in every run. The ids are far below any of Discord's, which can
/// share the store.
pub fn named(name: &str) -> Result<Person, Problem> {
    let name = name.trim().trim_start_matches('@');
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
        return Err(Problem::new(message!("console-name-length", most = LONGEST_NAME)));
    }
    Ok(match name.to_lowercase().as_str() {
        "you" | "me" => you(),
        folded => Person { id: UserId(2 + u64::from(fnv1a(folded))), name: name.to_owned() },
    })
}

pub fn caller(person: &Person, language: Option<Language>) -> Caller {
    Caller {
        user: person.id,
        name: person.name.clone(),
        channel: ChannelId(1),
        parent: None,
        server: Some(ServerId(1)),
        rights: Rights::ALL,
        private_only: false,
        language,
        server_language: language,
    }
}

/// The standard library's hash may change between releases, and these ids are stored.
fn fnv1a(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
