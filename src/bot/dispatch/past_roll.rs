//! Summarises a roll for history and `/luck`.

use crate::bot::protocol::clipped;
use crate::bot::render::Rolled;
use crate::odds::{self, Luck};
use crate::roll::{Draw, Marking};
use crate::store::{PastDice, PastFaces, PastRoll, Standing};

pub fn past_roll(rolled: &Rolled) -> PastRoll {
    let program = &rolled.line.program;
    // A roll that fails is not kept, so the rolls of such a line that are kept would be a biased sample.
    let is_sample = !odds::may_fail(program);
    PastRoll {
        line: clipped(program.text.trim(), PastRoll::MOST_CHARACTERS),
        result: rolled.in_figures(),
        dice: if is_sample { counted_dice(&rolled.roll.draws) } else { Vec::new() },
        standing: standing(&rolled.luck),
        reroll: None,
        before_crit: None,
    }
}

/// How often each face came up, by kind of die. Dice are never chosen by their face, which would bias the counts.
fn counted_dice(draws: &[Draw]) -> Vec<PastDice> {
    let mut kinds: Vec<PastDice> = Vec::new();
    for draw in draws.iter().filter(|draw| (2..=PastRoll::MOST_SIDES.into()).contains(&draw.sides)) {
        let (sides, side) = (draw.sides as u8, draw.side as u8 + 1);
        let faces = match draw.marking {
            Marking::Numbered => PastFaces::Numbered,
            Marking::Fate => PastFaces::Fate,
            Marking::Custom => PastFaces::Custom,
            Marking::Card => continue,
        };
        if let Some(kind) = kinds.iter_mut().find(|kind| (kind.sides, kind.faces) == (sides, faces)) {
            *kind.counts.entry(side).or_default() += 1;
        } else if kinds.len() < PastRoll::MOST_KINDS {
            kinds.push(PastDice { sides, faces, counts: [(side, 1)].into() });
        }
    }
    kinds
}

/// The results of one line may share dice, so they are averaged into one standing.
fn standing(luck: &[Option<Luck>]) -> Option<Standing> {
    let known: Vec<&Luck> = luck.iter().flatten().collect();
    let share = |chance: fn(&Luck) -> f64| {
        let average = known.iter().map(|luck| chance(luck)).sum::<f64>() / known.len() as f64;
        (average * f64::from(Standing::WHOLE)) as u16
    };
    (!known.is_empty()).then(|| Standing {
        lower: share(|luck| 1.0 - luck.at_least),
        higher: share(|luck| 1.0 - luck.at_most),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::input::{Line, Subject};
    use crate::budget::Pace;
    use crate::games::Games;
    use crate::resolve::Context;
    use crate::roll::Generator;

    fn past(text: &str) -> Option<PastRoll> {
        let line = Line::read(&Subject::Line(text.into()), &Context::default()).ok()?;
        let rolled = Rolled::new(&line, None, Pace::Full, &mut Generator::seeded(3)).ok()?;
        Some(past_roll(&rolled.with_luck()))
    }

    fn kinds(text: &str) -> Vec<(u8, PastFaces, u32)> {
        past(text)
            .unwrap()
            .dice
            .iter()
            .map(|dice| (dice.sides, dice.faces, dice.counts.values().sum()))
            .collect()
    }

    #[test]
    fn every_die_counts_as_it_was_drawn() {
        use PastFaces::{Custom, Fate, Numbered};
        let mixed = kinds("4d6kh1 + 2d6ro<7 + 4dF + 1d{6,6,6} + 1d1000 + 1d1");
        assert_eq!(mixed, [(6, Numbered, 8), (3, Fate, 4), (3, Custom, 1)]);
        assert!(past("60d6r1min3").unwrap().dice[0].counts.keys().copied().eq(1..=6));
    }

    #[test]
    fn a_line_that_some_faces_break_is_no_sample() {
        assert_eq!(kinds("100 / (1d100 - 1)"), []);
    }

    #[test]
    fn the_dice_of_every_game_count_and_pass_the_check_on_imports() {
        let games = Games::default();
        let examples = games.all().into_iter().flat_map(|game| &game.examples);
        let rolls: Vec<PastRoll> = examples.filter_map(|example| past(&example.line)).collect();
        let uncounted: Vec<_> =
            rolls.iter().filter(|roll| roll.dice.is_empty()).map(|roll| &roll.line).collect();
        assert!(rolls.len() > 40 && uncounted.is_empty(), "{uncounted:?}");
        rolls.iter().for_each(|roll| assert_eq!(roll.check(), Ok(()), "{roll:?}"));
    }

    #[test]
    fn a_success_stands_high_however_low_its_die() {
        let Standing { lower, higher } = past("1d1000 <= 999").unwrap().standing.unwrap();
        assert!(matches!((lower, higher), (9..=10, 0)), "{lower} {higher}");
    }
}
