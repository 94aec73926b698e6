//! An opposed roll that others answer. Rolls are kept as they were shown, and are never made again.
//! This JSON is a released format: add fields with `#[serde(default)]`, and rename none.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Address, Document, Export, Player, StoredBlock, StoredDice, UserId, limits};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    pub poster: Player,
    pub dice: StoredDice,
    /// The revisions of the server's own games that the poster's dice call: as they were rolled, once they are.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub revisions: Vec<u32>,
    /// The only one who may answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub against: Option<Player>,
    /// The name of the tie rule, from the command or the settings.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ties: Option<String>,
    /// Until the poster reveals it, only they see their side.
    pub secret: bool,
    /// No roll shows until it is closed.
    pub sealed: bool,
    pub closed: bool,
    /// It takes no more answers, but stays sealed until it is closed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub halted: bool,
    /// The poster's roll. It is made with the first answer, so nobody can see it earlier.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub roll: Option<PostedRoll>,
    /// In the order given.
    #[serde(rename = "bouts", default, skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<ContestAnswer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PostedRoll {
    /// The line that was rolled: the first answer settles what a bare number stands for.
    pub line: String,
    #[serde(rename = "throw")]
    pub result: ContestRoll,
}

/// One roll of one side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ContestRoll {
    pub total: i64,
    /// Such as `3 hits, glitch`.
    pub headline: String,
    /// With the headline, the notation and the dice, in less and less detail.
    pub shown: Vec<Vec<StoredBlock>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub standing: Option<ContestStanding>,
}

/// What a game's own rule for opposed rolls looks at in one roll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ContestStanding {
    pub score: i64,
    pub tie_breaks: Vec<i64>,
    pub passed: Option<bool>,
}

/// How a game's own rule settled an answer. It is kept, since the game may change or go.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ContestVerdict {
    Margin {
        poster_wins: bool,
        margin: u64,
    },
    TieBreak {
        poster_wins: bool,
        name: String,
    },
    /// The other side failed its roll.
    Failure {
        poster_wins: bool,
    },
    BothFail,
    /// The rule for ties decides.
    Tie,
}

/// One person's answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ContestAnswer {
    pub player: Player,
    /// As it was typed.
    pub dice: String,
    /// The name of the tie rule that applied.
    pub ties: String,
    /// None if they could not be worked out.
    pub chances: Option<Chances>,
    /// None if the roll hit a limit part-way through, which forfeits.
    #[serde(rename = "throw")]
    pub result: Option<ContestRoll>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tiebreak: Option<Tiebreak>,
    /// None if the totals and `ties` say it all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub verdict: Option<ContestVerdict>,
    /// Whether both of the rolls that decided are failures by their game's rule.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub both_failed: bool,
    /// How the dice were read.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<StoredBlock>,
}

/// The odds before any die was rolled, with the tie rule applied.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chances {
    pub poster: f64,
    pub answer: f64,
    pub tie: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub simulated: Option<Simulated>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Simulated {
    pub error: f64,
    pub samples: u64,
}

/// The last of the rolls that both sides made after a tie.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tiebreak {
    pub rerolls: u32,
    pub poster: ContestRoll,
    pub answer: ContestRoll,
}

impl Contest {
    pub fn answer_of(&self, person: UserId) -> Option<&ContestAnswer> {
        self.answers.iter().find(|answer| answer.player.id == person)
    }

    pub fn shows_results(&self) -> bool {
        self.closed || !self.sealed
    }
}

impl ContestAnswer {
    /// The poster's total and the answer's, in the rolls that decided. None for a forfeit.
    pub fn totals(&self, posted: &ContestRoll) -> Option<(i64, i64)> {
        match &self.tiebreak {
            Some(tiebreak) => Some((tiebreak.poster.total, tiebreak.answer.total)),
            None => Some((posted.total, self.result.as_ref()?.total)),
        }
    }
}

impl Document for Contest {
    const KIND: &'static str = "contest";
    const FORMAT: u32 = 3;
    const LIFETIME: Option<Duration> = Some(limits::LIFETIME);

    fn format(&self) -> u32 {
        if self.dice.context.has_languages() { Self::FORMAT } else { 2 }
    }

    fn people(&self) -> Vec<UserId> {
        let answered = self.answers.iter().map(|answer| &answer.player);
        [&self.poster].into_iter().chain(&self.against).chain(answered).map(|player| player.id).collect()
    }

    fn export(&self, address: Address, export: &mut Export) {
        let person = export.person;
        let result =
            |roll: Option<&ContestRoll>| Some(roll.filter(|_| self.shows_results())?.headline.clone());
        let posted = (self.poster.id == person).then(|| {
            let result = result(self.roll.as_ref().map(|roll| &roll.result));
            json!({ "name": self.poster.name, "dice": self.dice, "result": result })
        });
        let answered = self.answer_of(person).map(|answer| {
            // A tied roll would reveal a secret poster's total, so the deciding roll is given instead.
            let deciding = answer.tiebreak.as_ref().filter(|_| self.secret).map(|tiebreak| &tiebreak.answer);
            let result = result(deciding.or(answer.result.as_ref()));
            json!({ "name": answer.player.name, "dice": answer.dice, "result": result })
        });
        let challenged = self.against.as_ref().filter(|against| against.id == person);
        let data = json!({ "posted": posted, "answered": answered, "challenged": challenged });
        export.add_part(Self::KIND, address, data);
    }

    fn forget(mut self, person: UserId) -> Option<Self> {
        // Left open, it could be answered a second time, or by someone who was not challenged.
        if self.people().contains(&person) {
            // Closing a sealed one would show its rolls, which is not this person's to decide.
            *if self.sealed { &mut self.halted } else { &mut self.closed } = true;
        }
        self.against.take_if(|against| against.id == person);
        self.answers.retain(|answer| answer.player.id != person);
        (self.poster.id != person).then_some(self)
    }
}
