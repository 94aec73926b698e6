//! One player's dice against fair ones, in words and as a chart.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::advice::fairness;
use crate::advice::fairness::{FALSE_ALARMS, Finding, MOST_TESTED, Oddity, Tally, Verdict};
use crate::bot::protocol::{Block, Picture, Words, clipped, say};
use crate::bot::render::number;
use crate::chart::{Chart, Plot, Tallied, TallyPlot};
use crate::store::{PastFaces, PastRoll};
use crate::wording::{Fact, Message, message};

const MOST_BARS: usize = 20;
/// Longer odds than 1 in this many are not stated, since the tests cannot measure them.
const LONGEST_ODDS: f64 = 1e6;

pub struct DiceAudit {
    rolls: u64,
    /// The most rolled first.
    dice: Vec<AuditedDie>,
}

/// All the dice of one kind.
struct AuditedDie {
    faces: PastFaces,
    tally: Tally,
    finding: Finding,
}

impl DiceAudit {
    pub fn new<'a>(rolls: impl Iterator<Item = &'a PastRoll>) -> Self {
        let (mut kinds, mut usable) = (BTreeMap::new(), 0);
        for roll in rolls.filter(|roll| !roll.dice.is_empty() && roll.check().is_ok()) {
            usable += 1;
            for dice in &roll.dice {
                let tally = kinds
                    .entry((dice.faces, dice.sides))
                    .or_insert_with(|| Tally(vec![0; dice.sides.into()]));
                dice.counts
                    .iter()
                    .for_each(|(side, count)| tally.0[usize::from(*side) - 1] += u64::from(*count));
            }
        }
        let mut kinds = Vec::from_iter(kinds);
        kinds.sort_by_key(|(_, tally)| Reverse(tally.dice()));
        let findings = fairness::audit(&kinds.iter().map(|(_, tally)| tally).collect::<Vec<_>>());
        let die = |(((faces, _), tally), finding)| AuditedDie { faces, tally, finding };
        Self { rolls: usable, dice: kinds.into_iter().zip(findings).map(die).collect() }
    }

    /// `with_secret` says whether the player's secret rolls were counted.
    pub fn blocks(&self, player: Words, with_secret: bool) -> Vec<Block> {
        let Some(most_rolled) = self.dice.first() else {
            return vec![say!("luck-no-rolls", player, with_secret).line()];
        };
        let mut blocks = vec![self.verdict(player, most_rolled).line()];
        blocks.extend(self.dice.iter().take(MOST_TESTED).map(AuditedDie::line));
        let untested = self.dice.len().saturating_sub(MOST_TESTED);
        blocks.extend((untested > 0).then(|| say!("luck-untested", count = untested).line()));
        blocks.push(
            say!("luck-method", count = self.rolls, with_secret, odds = number(1.0 / FALSE_ALARMS)).aside(),
        );
        blocks
    }

    fn verdict(&self, player: Words, most_rolled: &AuditedDie) -> Words {
        let unusual = self.dice.iter().filter_map(|die| match die.finding.verdict {
            Verdict::Unusual { chance, .. } => Some((die, chance)),
            Verdict::Fair | Verdict::TooFew => None,
        });
        if let Some((die, chance)) = unusual.min_by(|first, second| first.1.total_cmp(&second.1)) {
            let odds = 10f64.powf((1.0 / chance).min(LONGEST_ODDS).log10().floor());
            say!("luck-unusual", player, die = die.name(), verdict = die.verdict(), odds = odds.to_string())
        } else if self.dice.iter().any(|die| die.finding.verdict == Verdict::Fair) {
            say!("luck-fair", player)
        } else {
            say!("luck-too-few", player, die = most_rolled.name(), needed = most_rolled.tally.enough())
        }
    }

    /// A chart of the die that was rolled most.
    pub fn picture(&self, player: &str) -> Option<Picture> {
        let die = self.dice.first()?;
        let (counts, first) = (&die.tally.0, die.lowest_face());
        let width = counts.len().div_ceil(MOST_BARS);
        let bar = |(place, sides): (usize, &[u64])| {
            let low = first + (place * width) as i64;
            Tallied {
                values: low..=low + sides.len() as i64 - 1,
                count: sides.iter().sum(),
                expected: die.tally.dice() as f64 * sides.len() as f64 / counts.len() as f64,
                usual: die.tally.usual_count(sides.len(), counts.len().div_ceil(width)),
            }
        };
        let bars: Vec<Tallied> = counts.chunks(width).enumerate().map(bar).collect();
        let outside = bars.iter().filter(|bar| !bar.is_usual()).count();
        let title = message!(
            "luck-chart-title",
            die = die.name(),
            count = die.tally.dice(),
            player = clipped(player, 32)
        );
        let subtitle = message!("luck-chart-subtitle", verdict = die.verdict(), average = die.average());
        let alt =
            message!("luck-chart-alt", title = &title, subtitle = &subtitle, outside, bars = bars.len());
        let terms = match die.faces {
            PastFaces::Custom => message!("luck-chart-custom-sides"),
            PastFaces::Numbered | PastFaces::Fate => {
                message!("luck-chart-confidence", percent = number(100.0 * (1.0 - FALSE_ALARMS)))
            }
        };
        let plot = Plot::Tally(TallyPlot {
            bars,
            counted: message!("luck-chart-counted").into(),
            range: message!("luck-chart-range").into(),
        });
        let chart = Chart { title: title.into(), subtitle: subtitle.into(), terms: terms.into(), plot };
        Some(Picture { chart, alt: alt.into(), tabulated: false })
    }
}

impl AuditedDie {
    fn name(&self) -> Fact {
        match self.faces {
            PastFaces::Numbered => format!("d{}", self.tally.sides()).into(),
            PastFaces::Fate => "dF".into(),
            PastFaces::Custom => message!("luck-custom-die", sides = self.tally.sides()).into(),
        }
    }

    fn lowest_face(&self) -> i64 {
        if self.faces == PastFaces::Fate { -1 } else { 1 }
    }

    /// The key that picks a variant of a message.
    fn verdict(&self) -> Fact {
        Fact::Choice(match self.finding.verdict {
            Verdict::TooFew => "too-few",
            Verdict::Fair => "fair",
            Verdict::Unusual { oddity: Oddity::Low, .. } => "low",
            Verdict::Unusual { oddity: Oddity::High, .. } => "high",
            Verdict::Unusual { oddity: Oddity::Uneven, .. } => "uneven",
        })
    }

    fn average(&self) -> Message {
        let shown = |average: f64| number(average + (self.lowest_face() - 1) as f64);
        let (lowest, highest) = self.finding.usual_average.clone().into_inner();
        message!(
            "luck-average",
            is_custom = self.faces == PastFaces::Custom,
            average = shown(self.tally.average()),
            lowest = shown(lowest),
            highest = shown(highest)
        )
    }

    fn line(&self) -> Block {
        say!(
            "luck-die",
            die = self.name(),
            count = self.tally.dice(),
            average = self.average(),
            verdict = self.verdict()
        )
        .line()
    }
}
