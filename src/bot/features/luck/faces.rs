//! One player's dice against fair ones, in words and as a chart.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::advice::fairness;
use crate::advice::fairness::{FALSE_ALARMS, Finding, MOST_TESTED, Oddity, Tally, Verdict};
use crate::bot::protocol::{Block, DOT, Picture, Words, capitalised, clipped};
use crate::bot::render::{counted, number};
use crate::chart::{Chart, Plot, Tallied, TallyPlot};
use crate::store::{PastFaces, PastRoll};

const MOST_BARS: usize = 20;
/// The tests do not resolve chances that are much smaller.
const LONGEST_ODDS: f64 = 1e6;

pub struct Faces {
    rolls: u64,
    /// The most rolled first.
    dice: Vec<Die>,
}

/// All the dice of one kind.
struct Die {
    faces: PastFaces,
    tally: Tally,
    finding: Finding,
}

impl Faces {
    pub fn new<'a>(rolls: impl Iterator<Item = &'a PastRoll>) -> Self {
        let (mut kinds, mut counted) = (BTreeMap::new(), 0);
        for roll in rolls.filter(|roll| !roll.dice.is_empty() && roll.check().is_ok()) {
            counted += 1;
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
        let die = |(((faces, _), tally), finding)| Die { faces, tally, finding };
        Self { rolls: counted, dice: kinds.into_iter().zip(findings).map(die).collect() }
    }

    /// `kind` says which rolls were counted, as in "public".
    pub fn blocks(&self, player: Words, kind: &str) -> Vec<Block> {
        let Some(most) = self.dice.first() else {
            let words = player.plain(": ").strong("Too few rolls to tell.");
            return vec![
                words.plain(format!(" There are no {kind} rolls to test in this channel yet.")).line(),
            ];
        };
        let (verdict, reason) = self.verdict(most);
        let mut blocks = vec![player.plain(": ").strong(verdict).plain(" ").plain(reason).line()];
        blocks.extend(self.dice.iter().take(MOST_TESTED).map(Die::line));
        let untested = self.dice.len().saturating_sub(MOST_TESTED);
        let kinds = counted(untested, "more kind", "more kinds");
        blocks.extend((untested > 0).then(|| Words::new().plain(format!("and {kinds}, not tested")).line()));
        let method = format!(
            "From every die drawn in {} here, dropped and rerolled ones too. The test looks for dice that run \
             high, low or uneven, and wrongly calls fair dice unusual at most 1 time in {}.",
            counted(self.rolls, &format!("{kind} roll"), &format!("{kind} rolls")),
            number(1.0 / FALSE_ALARMS),
        );
        blocks.push(Words::new().plain(method).aside());
        blocks
    }

    /// A verdict, and the reason for it.
    fn verdict(&self, most: &Die) -> (&'static str, String) {
        let unusual = self.dice.iter().filter_map(|die| match die.finding.verdict {
            Verdict::Unusual { chance, .. } => Some((die, chance)),
            Verdict::Fair | Verdict::TooFew => None,
        });
        if let Some((die, chance)) = unusual.min_by(|first, second| first.1.total_cmp(&second.1)) {
            let odds = 10f64.powf((1.0 / chance).min(LONGEST_ODDS).log10().floor());
            let reason = format!(
                "The {} has been {}. Fair dice look that odd at most 1 time in {odds}. \
                 If it keeps up over new rolls, tell whoever runs the bot.",
                die.name(),
                die.judgement(),
            );
            ("Unusual.", reason)
        } else if self.dice.iter().any(|die| die.finding.verdict == Verdict::Fair) {
            ("No sign of rigging.", "These dice are doing what fair dice do.".to_owned())
        } else {
            let (name, enough) = (most.name(), most.tally.enough());
            (
                "Too few rolls to tell.",
                format!("Nothing is odd so far, but a {name} needs {enough} throws to judge."),
            )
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
        let title = format!("{}: {} by {}", die.name(), die.throws(), clipped(player, 32));
        let subtitle = format!("{}{DOT}{}", capitalised(die.judgement()), die.average());
        let alt =
            format!("{title}. {subtitle}. {outside} of {} bars are outside the fair range.", bars.len());
        let terms = match die.faces {
            PastFaces::Custom => "Sides are numbered in the order that the die lists them".to_owned(),
            PastFaces::Numbered | PastFaces::Fate => {
                format!(
                    "Fair dice keep every bar in range {} times in 100",
                    number(100.0 * (1.0 - FALSE_ALARMS))
                )
            }
        };
        let plot =
            Plot::Tally(TallyPlot { bars, counted: "Times rolled".into(), range: "Fair range".into() });
        Some(Picture { chart: Chart { title, subtitle, terms, plot }, alt, tabulated: false })
    }
}

impl Die {
    fn name(&self) -> String {
        match self.faces {
            PastFaces::Numbered => format!("d{}", self.tally.sides()),
            PastFaces::Fate => "dF".to_owned(),
            PastFaces::Custom => format!("custom d{}", self.tally.sides()),
        }
    }

    fn lowest_face(&self) -> i64 {
        if self.faces == PastFaces::Fate { -1 } else { 1 }
    }

    fn throws(&self) -> String {
        counted(self.tally.dice(), "throw", "throws")
    }

    fn judgement(&self) -> &'static str {
        match self.finding.verdict {
            Verdict::TooFew => "too few to tell",
            Verdict::Fair => "looks fair",
            Verdict::Unusual { oddity: Oddity::Low, .. } => "unusually low",
            Verdict::Unusual { oddity: Oddity::High, .. } => "unusually high",
            Verdict::Unusual { oddity: Oddity::Uneven, .. } => "unusually uneven",
        }
    }

    fn average(&self) -> String {
        let shown = |average: f64| number(average + (self.lowest_face() - 1) as f64);
        let (lowest, highest) = self.finding.usual_average.clone().into_inner();
        let what = if self.faces == PastFaces::Custom { "average side" } else { "average" };
        format!("{what} {} (fair: {} to {})", shown(self.tally.average()), shown(lowest), shown(highest))
    }

    fn line(&self) -> Block {
        let facts = [self.throws(), self.average(), self.judgement().to_owned()];
        Words::new().strong(self.name()).plain(DOT).plain(facts.join(DOT)).line()
    }
}
