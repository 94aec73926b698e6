//! Who may see and change what in a turn order.

use crate::bot::dispatch::RequestContext;
use crate::bot::protocol::{Problem, UserId};
use crate::store::{Character, Combatant, Fight};
use crate::wording::{Kind, message};

#[derive(Clone, Copy)]
pub struct Viewer {
    /// None for the whole channel.
    person: Option<UserId>,
    is_gm: bool,
    is_gm_of_cast: bool,
    /// May change the order and other people's entries. Everyone may if there is no GM, so that players are never
    /// locked out by someone who has left.
    is_organiser: bool,
}

impl Viewer {
    pub const CHANNEL: Self = Self { person: None, is_gm: false, is_gm_of_cast: false, is_organiser: false };

    pub fn of(request: &RequestContext) -> Self {
        let (person, is_gm) = (Some(request.caller.user), request.gm == Some(request.caller.user));
        Self {
            person,
            is_gm,
            is_gm_of_cast: request.is_gm_of_cast,
            is_organiser: is_gm || request.gm.is_none() || request.caller.rights.manage_channel,
        }
    }

    /// Managing the channel is not enough: a moderator may well be a player.
    pub fn shares_secrets_of(self, entry: &Combatant) -> bool {
        self.is_gm || self.owns(entry)
    }

    pub fn may_read(self, character: &Character) -> bool {
        !character.secret || self.is_gm_of_cast || self.person == Some(character.owner)
    }

    pub fn sees(self, entry: &Combatant) -> bool {
        !entry.hidden || self.shares_secrets_of(entry)
    }

    /// The indices of the entries that they see, in order of play.
    pub fn seen(self, fight: &Fight) -> Vec<usize> {
        fight.ranking().into_iter().filter(|place| self.sees(&fight.entries()[*place])).collect()
    }

    pub fn sees_numbers(self, entry: &Combatant) -> bool {
        !(entry.hidden || entry.is_monster) || self.shares_secrets_of(entry)
    }

    /// Whether their own list says more than the table's.
    pub fn sees_secrets(self, fight: &Fight) -> bool {
        let mut own = fight.entries().iter().filter(|entry| self.shares_secrets_of(entry));
        own.any(|entry| entry.hidden || entry.has_secret_numbers())
    }

    pub fn may_change(self, entry: &Combatant) -> bool {
        self.sees(entry) && (self.is_organiser || self.owns(entry))
    }

    pub fn require_organiser(self, refusal: Kind) -> Result<(), Problem> {
        if self.is_organiser {
            return Ok(());
        }
        Err(Problem::new(refusal).with_hint(message!("init-may-not-hint")))
    }

    fn owns(self, entry: &Combatant) -> bool {
        self.person == Some(entry.owner.id)
    }
}
