//! Who has been luckiest this evening.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::advice::fairness::LuckScore;
use crate::bot::protocol::{Block, Words, clipped, say};
use crate::digits::localised;
use crate::store::{HistoryRow, Standing, UserId};
use crate::wording::Fact;

const HOURS: u64 = 12;
pub const EVENING: Duration = Duration::from_secs(HOURS * 60 * 60);
/// With more players than this, the middle of the ranking is left out.
const MOST_RANKED: usize = 8;

struct RankedPlayer<'a> {
    id: UserId,
    name: &'a str,
    luck: LuckScore,
}

/// `rows` are public, newest first.
pub fn blocks(rows: &[HistoryRow]) -> Vec<Block> {
    let mut players = BTreeMap::new();
    for row in rows {
        let Some(Standing { lower, higher }) = row.roll.standing else { continue };
        let new = RankedPlayer { id: row.person, name: &row.name, luck: LuckScore::default() };
        let chance = |share| f64::from(share) / f64::from(Standing::WHOLE);
        players.entry(row.person).or_insert(new).luck.add(chance(lower), chance(higher));
    }
    let mut players: Vec<RankedPlayer> = players.into_values().collect();
    if players.is_empty() {
        return vec![say!("luck-ranking-empty", hours = HOURS).aside()];
    }
    players.sort_by(|first, second| second.luck.score().total_cmp(&first.luck.score()));
    let mut lines: Vec<Block> = (1..).zip(&players).map(|(rank, player)| player.line(rank)).collect();
    if lines.len() > MOST_RANKED {
        let middle = MOST_RANKED / 2..lines.len() - MOST_RANKED / 2;
        let gap = say!("luck-ranking-gap", count = middle.len()).line();
        lines.splice(middle, [gap]);
    }
    let heading = say!("luck-ranking-heading", hours = HOURS);
    [heading.line()].into_iter().chain(lines).chain([say!("luck-ranking-method").aside()]).collect()
}

impl RankedPlayer<'_> {
    fn line(&self, rank: usize) -> Block {
        // Adding 0 turns −0 into 0.
        let score = (self.luck.score() * 10.0).round() / 10.0 + 0.0;
        let level = match score {
            2.0.. => "very-lucky",
            1.0.. => "lucky",
            ..=-2.0 => "very-unlucky",
            ..=-1.0 => "unlucky",
            _ => "ordinary",
        };
        say!(
            "luck-ranking-row",
            rank,
            player = Words::new().person(self.id, clipped(self.name, 32)),
            score = localised(format!("{score:+.1}")).replace('-', "−"),
            level = Fact::Choice(level),
            count = self.luck.rolls
        )
        .line()
    }
}
