//! What the players do, and how long they wait.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use crate::discord::{Answer, Discord, PEOPLE_IN_A_CHANNEL};

/// Discord shows an error in place of any later answer.
const DEADLINE: Duration = Duration::from_secs(3);

const ROLLS: [&str; 7] =
    ["1d20+5", "2d6+3 damage", "2d20kh1+7 >= 15", "8d6", "4d6kh3", "8d6>=5", "1d8! + 1d6!"];
const ODDS: [&str; 5] = ["3d6", "4d6kh3", "1d20+5 >= 15", "8d6>=5 vs 6d6>=5", "8d6"];

const SHEET: &str = "str 3, dex 2, wis 1, prof 2, ac 15, hp 24/24, stealth 1d20+dex+prof, dex save 1d20+dex, \
                     attack 1d20+str+prof, rapier 1d8+dex";
const ROLLS_WITH_ENTRIES: [&str; 5] =
    ["stealth", "dex save adv", "rapier", "1d20+wis", "attack >= hero_0.ac"];

/// Where the rolls are made.
#[derive(Clone, Copy)]
pub struct Tables {
    pub channels: u64,
    /// Everyone has a character, and half of the rolls use its entries.
    pub has_characters: bool,
}

/// The waits for the answers that were right, and the number of the others.
#[derive(Default)]
pub struct Waits {
    milliseconds: Vec<f32>,
    pub lost: usize,
    /// Those that say that the store cannot be reached. They are not among the lost.
    pub without_store: usize,
}

impl Waits {
    fn add(&mut self, asked: Instant, answer: Option<(Answer, Instant)>, wanted: Answer) {
        match answer {
            Some((answer, at)) if answer == wanted => {
                self.milliseconds.push((at - asked).as_secs_f32() * 1e3)
            }
            Some((Answer::WithoutStore, _)) => self.without_store += 1,
            _ => self.lost += 1,
        }
    }

    pub fn merge(&mut self, other: Waits) {
        self.milliseconds.extend(other.milliseconds);
        self.lost += other.lost;
        self.without_store += other.without_store;
    }

    pub fn answered(&self) -> usize {
        self.milliseconds.len()
    }

    /// The wait that this share of the answers did not exceed.
    pub fn quantile(&mut self, share: f64) -> f64 {
        self.milliseconds.sort_unstable_by(f32::total_cmp);
        let rank = (share * self.answered() as f64).ceil() as usize;
        self.milliseconds.get(rank.saturating_sub(1)).map_or(f64::INFINITY, |&wait| wait.into())
    }
}

async fn roll(discord: &Discord, tables: Tables) -> Option<(Answer, Instant)> {
    let lines = if tables.has_characters && rand::random() { &ROLLS_WITH_ENTRIES[..] } else { &ROLLS };
    let line = lines[rand::random_range(0..lines.len())];
    discord.ask(rand::random_range(0..tables.channels), "roll", line, DEADLINE).await
}

/// Gives everyone a character. Returns how many got no private reply in time.
pub async fn set_characters(discord: &Arc<Discord>, channels: u64) -> usize {
    const AT_ONCE: u64 = 16;
    let mut open = JoinSet::new();
    for first in 0..AT_ONCE {
        let discord = Arc::clone(discord);
        open.spawn(async move {
            let mut lost = 0;
            for channel in (first..channels).step_by(AT_ONCE as usize) {
                for seat in 0..PEOPLE_IN_A_CHANNEL {
                    let answer = discord.set_character(channel, seat, SHEET, DEADLINE).await;
                    lost += usize::from(answer != Some(Answer::Private));
                }
            }
            lost
        });
    }
    open.join_all().await.into_iter().sum()
}

/// Rolls at a steady rate, however slow the answers, for as long as `more` says. Each wait is counted from
/// when its roll was due, so a stall on this side counts against the bot and never for it.
pub async fn steady_rolls(
    discord: &Arc<Discord>,
    tables: Tables,
    rate: u32,
    mut more: impl FnMut(u32) -> bool,
) -> Waits {
    let (began, mut waits, mut open) = (Instant::now(), Waits::default(), JoinSet::new());
    for sent in (0..).take_while(|&sent| more(sent)) {
        let (due, discord) = (began + Duration::from_secs(sent.into()) / rate, Arc::clone(discord));
        if due > Instant::now() {
            sleep_until(due).await;
        }
        open.spawn(async move { (due, roll(&discord, tables).await) });
        while let Some(Ok((due, answer))) = open.try_join_next() {
            waits.add(due, answer, Answer::Text);
        }
    }
    for (due, answer) in open.join_all().await {
        waits.add(due, answer, Answer::Text);
    }
    waits
}

/// Each player rolls again as soon as they have their answer.
pub async fn eager_rolls(discord: &Arc<Discord>, tables: Tables, players: usize, time: Duration) -> Waits {
    let (end, mut playing) = (Instant::now() + time, JoinSet::new());
    for _ in 0..players {
        let discord = Arc::clone(discord);
        playing.spawn(async move {
            let mut waits = Waits::default();
            while Instant::now() < end {
                waits.add(Instant::now(), roll(&discord, tables).await, Answer::Text);
            }
            waits
        });
    }
    let mut all = Waits::default();
    playing.join_all().await.into_iter().for_each(|waits| all.merge(waits));
    all
}

/// Everyday odds, one after another.
pub async fn charts(discord: &Discord, tables: Tables, count: usize) -> Waits {
    let mut waits = Waits::default();
    for line in ODDS.iter().cycle().take(count) {
        let asked = Instant::now();
        waits.add(
            asked,
            discord.ask(rand::random_range(0..tables.channels), "odds", line, DEADLINE).await,
            Answer::Chart,
        );
    }
    waits
}

/// All at once, each from a channel of its own.
pub async fn heavy_odds(discord: Arc<Discord>, lines: Vec<String>, count: usize) -> Vec<Option<Answer>> {
    const PATIENCE: Duration = Duration::from_secs(15 * 60);
    let mut open = JoinSet::new();
    for (channel, line) in (0..).zip(lines.iter().cycle().take(count).cloned()) {
        let discord = Arc::clone(&discord);
        open.spawn(async move { Some(discord.ask(channel, "odds", &line, PATIENCE).await?.0) });
    }
    open.join_all().await
}
