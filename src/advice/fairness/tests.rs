use super::*;
use crate::roll::{DiceSource, Generator};

/// Each side comes up in proportion to its weight.
fn rolled(weights: &[u64], dice: u64, source: &mut Generator) -> Tally {
    let lots: Vec<usize> =
        (0..).zip(weights).flat_map(|(side, weight)| vec![side; *weight as usize]).collect();
    let mut counts = vec![0; weights.len()];
    (0..dice).for_each(|_| counts[lots[source.draw(lots.len() as u64) as usize]] += 1);
    Tally(counts)
}

fn verdict(tally: &Tally) -> Verdict {
    audit(&[tally])[0].verdict
}

fn oddity(verdict: Verdict) -> Option<Oddity> {
    if let Verdict::Unusual { oddity, .. } = verdict { Some(oddity) } else { None }
}

#[test]
fn fair_dice_raise_alarms_no_more_often_than_stated() {
    let mut source = Generator::seeded(1);
    // Each player's dice as (sides, how many): few and many for each side, and several kinds together.
    let players: [(&[(usize, u64)], u32); 5] = [
        (&[(20, 15)], 1_500),
        (&[(6, 30)], 1_000),
        (&[(6, 400)], 5_000),
        (&[(20, 1_000)], 2_000),
        (&[(6, 320), (4, 250), (3, 150), (2, 120), (100, 12)], 1_000),
    ];
    for (dice, audits) in players {
        let mut alarm = || {
            let tallies: Vec<_> =
                dice.iter().map(|(sides, dice)| rolled(&vec![1; *sides], *dice, &mut source)).collect();
            audit(&Vec::from_iter(&tallies)).iter().any(|finding| oddity(finding.verdict).is_some())
        };
        let (alarms, stated) = ((0..audits).filter(|_| alarm()).count(), FALSE_ALARMS * f64::from(audits));
        println!("{dice:?}: {alarms} of {audits}");
        // Sampling allows two deviations over. Far fewer would mean a test too weak to be of use.
        assert!(
            (stated / 5.0..=stated + 2.0 * stated.sqrt()).contains(&(alarms as f64)),
            "{dice:?}: {alarms}"
        );
    }
}

#[test]
fn loaded_dice_are_flagged() {
    let mut source = Generator::seeded(2);
    let low_half: Vec<u64> = (0..20).map(|side| if side < 10 { 3 } else { 2 }).collect();
    let loaded: [(&[u64], u64, Oddity); 3] = [
        (&[1, 1, 1, 1, 1, 2], 600, Oddity::High),
        (&low_half, 1_000, Oddity::Low),
        (&[2, 1, 1, 1, 1, 2], 400, Oddity::Uneven),
    ];
    for (weights, dice, fault) in loaded {
        let found = (0..200).filter(|_| oddity(verdict(&rolled(weights, dice, &mut source))) == Some(fault));
        let found = found.count();
        println!("{weights:?} {dice}: {found} of 200");
        assert!(found >= 190, "{weights:?}: {found}");
    }
}

#[test]
fn few_dice_are_too_few_unless_they_are_blatant() {
    assert_eq!(verdict(&Tally(vec![3, 4, 2, 5, 3, 3])), Verdict::TooFew);
    assert_eq!(verdict(&Tally(vec![9, 0, 0, 0, 0, 0])), Verdict::TooFew);
    assert_eq!(verdict(&Tally(vec![9, 8, 7, 9, 10, 7])), Verdict::Fair);
    assert_eq!(oddity(verdict(&Tally(vec![12, 0, 0, 0, 0, 0]))), Some(Oddity::Low));
    assert_eq!(oddity(verdict(&Tally(vec![0, 0, 7, 7, 0, 0]))), Some(Oddity::Uneven));
}

#[test]
fn totals_match_known_odds() {
    assert!((Totals::new(3, 6).as_far_out_as(2) - 20.0 / 216.0).abs() < 1e-12);
    assert_eq!(Totals::new(3, 6).usual(0.01), 1..=14);
    // 400 coins: the chance of at most 175 or at least 225 heads is 0.01419.
    assert!((Totals::new(400, 2).as_far_out_as(225) - 0.014_19).abs() < 2e-4);
}

#[test]
fn tails_match_tables() {
    for (statistic, freedom, beyond) in [(3.841_459, 1, 0.05), (13.815_511, 2, 0.001), (36.190_869, 19, 0.01)]
    {
        assert!((tails::chi_squared_beyond(statistic, freedom) - beyond).abs() < 1e-7, "{freedom}");
    }
    assert_eq!([0.0, 1e9].map(|statistic| tails::chi_squared_beyond(statistic, 99)), [1.0, 0.0]);
    assert_eq!(tails::binomial_range(100, 0.5, 0.05), 40..=60);
    assert_eq!(tails::binomial_range(1, 0.05, 0.000_5), 0..=1);
}

#[test]
fn one_great_roll_ranks_below_many_good_ones_and_a_likely_success_is_hardly_luck() {
    let score = |rolls: &[(f64, f64)]| {
        let mut luck = LuckScore::default();
        rolls.iter().for_each(|(lower, higher)| luck.add(*lower, *higher));
        luck.score()
    };
    assert!(score(&[(0.95, 0.0)]) < score(&[(0.7, 0.25); 10]));
    assert!(score(&[(0.05, 0.0)]) < 0.3);
    assert!(score(&[(0.7, 0.25), (0.25, 0.7)]).abs() < 1e-12);
}
