//! Finds characters in a channel, and adds them under its lock.

use super::sheet;
use crate::bot::dispatch::sheets::NAME_CHARACTERS;
use crate::bot::dispatch::{Handled, RequestContext, sheets};
use crate::bot::features::initiative::LockedOrder;
use crate::bot::protocol::{Problem, Reply, clipped, harmless};
use crate::notation::{self, handle};
use crate::store::{Address, Cast, Changes, Character, Draft, ExportedCharacters, Key, limits};
use crate::wording::{Message, message};

pub struct LockedCast {
    draft: Draft<Cast>,
    pub cast: Cast,
}

pub fn address(request: &RequestContext) -> Address {
    Cast::address(request.place(), request.caller.parent)
}

impl LockedCast {
    pub async fn new(request: &RequestContext) -> Result<Self, Problem> {
        let mut draft = request.store.draft::<Cast>(address(request)).await?;
        Ok(Self { cast: draft.document.take().unwrap_or_default(), draft })
    }

    /// Adds or replaces a character, if there is room and its name is free.
    pub fn put(&mut self, character: Character) -> Result<(), Problem> {
        let others = || self.cast.characters.iter().filter(|other| other.id != character.id);
        // A secret takes no name, or the refusal would give it away.
        let is_public = |character: &Character| character.in_use && !character.secret;
        let has_name = |other: &Character| {
            other.owner != character.owner && handle(&other.name) == handle(&character.name)
        };
        if is_public(&character) && others().any(|other| is_public(other) && has_name(other)) {
            return Err(Problem::new(message!("character-name-taken", name = &character.name)));
        }
        let (own, all) = (limits::CHARACTERS_OF_A_PERSON, limits::CHARACTERS_IN_A_CHANNEL);
        if others().count() >= all || others().filter(|other| other.owner == character.owner).count() >= own {
            return Err(Problem::new(message!("character-too-many", own, all))
                .with_hint(message!("character-too-many-hint")));
        }
        self.cast.put(character);
        Ok(())
    }

    pub fn into_draft(mut self) -> Draft<Cast> {
        self.draft.document = self.cast.unless_empty();
        self.draft
    }

    /// During a fight it also edits the fight's message, which shows the characters' hit points.
    pub async fn save(self, request: &RequestContext, reply: Reply) -> Result<Handled, Problem> {
        let (changes, reply) = match LockedOrder::during_fight(request).await? {
            Some(order) => order.finish_with_cast(self.into_draft(), reply)?,
            None => (Changes::of(self.into_draft())?, reply),
        };
        Ok(Handled::saving(changes, reply))
    }
}

/// A character's name with single spaces, if a line could spell it.
pub fn tidy_name(typed: &str) -> Result<String, Problem> {
    let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").chars().map(harmless).collect();
    if name.chars().count() > NAME_CHARACTERS || notation::check_handle(&handle(&name)).is_err() {
        return Err(Problem::new(message!("character-bad-name", name = clipped(&name, NAME_CHARACTERS)))
            .with_hint(message!("character-bad-name-hint", most = NAME_CHARACTERS)));
    }
    Ok(name)
}

pub fn own<'a>(cast: &'a Cast, request: &RequestContext, name: &str) -> Option<&'a Character> {
    let wanted = handle(name);
    cast.owned_by(request.caller.user).find(|character| handle(&character.name) == wanted)
}

/// The characters that the caller may read, their own first.
pub fn readable<'a>(cast: &'a Cast, request: &RequestContext) -> Vec<&'a Character> {
    let (caller, is_gm) = (request.caller.user, request.is_gm_of_cast);
    let may_read = |character: &&Character| {
        character.owner == caller || is_gm || (character.in_use && !character.secret)
    };
    let mut found: Vec<_> = cast.characters.iter().filter(may_read).collect();
    found.sort_by_key(|character| (character.owner != caller, !character.in_use, character.secret));
    found
}

/// The character that the caller means by `name`, or with no name the one that they are playing.
pub fn find<'a>(
    cast: &'a Cast,
    request: &RequestContext,
    name: Option<&str>,
) -> Result<&'a Character, Problem> {
    let Some(name) = name else {
        return cast.owned_by(request.caller.user).find(|character| character.in_use).ok_or_else(none_in_use);
    };
    let (known, wanted) = (readable(cast, request), handle(name));
    let found = known.iter().copied().find(|character| handle(&character.name) == wanted);
    found
        .ok_or_else(|| sheets::unknown_character(name, known.iter().map(|character| character.name.as_str())))
}

pub fn none_in_use() -> Problem {
    Problem::new(message!("character-none-in-use")).with_hint(message!("character-set-hint"))
}

/// Restores an export's characters for this channel as the caller's own, with sentences that say what was done.
pub async fn import(
    request: &RequestContext,
    exported: Vec<ExportedCharacters>,
) -> Result<(Draft<Cast>, Vec<Message>), Problem> {
    let (mut here, mut elsewhere) = (Vec::new(), 0usize);
    for ExportedCharacters { channel, characters, .. } in exported {
        if Some(channel) == address(request).in_channel() {
            here.extend(characters);
        } else {
            elsewhere += characters.len();
        }
    }
    let (count, own_limit, all) =
        (here.len(), limits::CHARACTERS_OF_A_PERSON, limits::CHARACTERS_IN_A_CHANNEL);
    if count > own_limit {
        return Err(Problem::new(message!("character-too-many", own = own_limit, all)));
    }
    let check = |character: Character| {
        let (name, sheet) = (tidy_name(&character.name)?, sheet::checked(character.sheet, &request.context)?);
        Ok(Character { name, sheet, owner: request.caller.user, ..character })
    };
    let here = here.into_iter().map(check).collect::<Result<Vec<_>, Problem>>()?;
    let mut locked = LockedCast::new(request).await?;
    for character in here {
        // The file's id could be that of someone else's character.
        let id = own(&locked.cast, request, &character.name).map_or_else(Key::new, |old| old.id);
        locked.put(Character { id, ..character })?;
    }
    let restored = (count > 0).then(|| message!("character-imported", count));
    let skipped = (elsewhere > 0).then(|| message!("character-import-skipped", count = elsewhere));
    Ok((locked.into_draft(), restored.into_iter().chain(skipped).collect()))
}
