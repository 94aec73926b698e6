//! Who has been luckiest this evening.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::advice::fairness::LuckScore;
use crate::bot::protocol::{Block, DOT, Words, clipped};
use crate::bot::render::counted;
use crate::store::{HistoryRow, Standing, UserId};

const HOURS: u64 = 12;
pub const EVENING: Duration = Duration::from_secs(HOURS * 60 * 60);
/// With more players than this, the middle of the ranking is left out.
const MOST_RANKED: usize = 8;

struct Player<'a> {
    id: UserId,
    name: &'a str,
    fortune: LuckScore,
}

/// `rows` are public, newest first.
pub fn blocks(rows: &[HistoryRow]) -> Vec<Block> {
    let mut players = BTreeMap::new();
    for row in rows {
        let Some(Standing { lower, higher }) = row.roll.standing else { continue };
        let new = Player { id: row.person, name: &row.name, fortune: LuckScore::default() };
        let chance = |share| f64::from(share) / f64::from(Standing::WHOLE);
        players.entry(row.person).or_insert(new).fortune.add(chance(lower), chance(higher));
    }
    let mut players: Vec<Player> = players.into_values().collect();
    if players.is_empty() {
        return vec![Words::new().plain(format!("No rolls to rank here in the last {HOURS} hours.")).aside()];
    }
    players.sort_by(|first, second| second.fortune.score().total_cmp(&first.fortune.score()));
    let mut lines: Vec<Block> = (1..).zip(&players).map(|(rank, player)| player.line(rank)).collect();
    if lines.len() > MOST_RANKED {
        let middle = MOST_RANKED / 2..lines.len() - MOST_RANKED / 2;
        let gap = Words::new().plain(format!("and {} more between", middle.len())).line();
        lines.splice(middle, [gap]);
    }
    let heading =
        Words::new().strong("Luck of the evening").plain(format!(" (public rolls, last {HOURS} hours)"));
    let method = "The score weighs how each result ranks among all that its line could give: 0 is ordinary, and \
        beyond ±2 is rare. A success or a higher total counts as luckier, so write a roll-under as `1d100 <= 45`.";
    [heading.line()].into_iter().chain(lines).chain([Words::new().marked(method).aside()]).collect()
}

impl Player<'_> {
    fn line(&self, rank: usize) -> Block {
        // Adding 0 turns −0 into 0.
        let score = (self.fortune.score() * 10.0).round() / 10.0 + 0.0;
        let word = match score {
            2.0.. => "very lucky",
            1.0.. => "lucky",
            ..=-2.0 => "very unlucky",
            ..=-1.0 => "unlucky",
            _ => "ordinary",
        };
        Words::new()
            .plain(format!("#{rank} "))
            .person(self.id, clipped(self.name, 32))
            .plain(DOT)
            .strong(format!("{score:+.1}").replace('-', "−"))
            .plain(format!(" {word}{DOT}{}", counted(self.fortune.rolls, "roll", "rolls")))
            .line()
    }
}
