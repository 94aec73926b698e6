use std::time::SystemTime;

use super::audit::DiceAudit;
use super::ranking;
use crate::bot::protocol::{Block, Layout, Words};
use crate::chart::Plot;
use crate::store::{HistoryRow, PastDice, PastFaces, PastRoll, Secrecy, Standing, UserId};

fn roll(faces: PastFaces, counts: &[u32]) -> PastRoll {
    let dice =
        PastDice { sides: counts.len() as u8, faces, counts: (1..).zip(counts.iter().copied()).collect() };
    PastRoll { dice: vec![dice], ..PastRoll::default() }
}

fn words(blocks: Vec<Block>) -> Vec<String> {
    let words = |block| match block {
        Block::Line(runs) | Block::Aside(runs) => runs.into_iter().map(|run| run.text).collect(),
        Block::Fixed(lines) => lines.concat(),
    };
    blocks.into_iter().map(words).collect()
}

fn said(faces: &DiceAudit) -> Vec<String> {
    words(faces.blocks(Words::new().plain("Ann"), false))
}

#[test]
fn the_ranking_keeps_both_ends_of_a_large_table() {
    let row = |face: u16| HistoryRow {
        at: SystemTime::now(),
        person: UserId(face.into()),
        name: format!("P{face}"),
        secrecy: Secrecy::Public,
        imported: false,
        roll: PastRoll {
            standing: Some(Standing { lower: (face - 1) * 1_000, higher: (10 - face) * 1_000 }),
            ..PastRoll::default()
        },
    };
    let lines = words(ranking::blocks(&(1..=10).chain([8, 8, 8]).map(row).collect::<Vec<_>>()));
    assert_eq!(lines[1..3], ["#1 P8 · +1.7 lucky · 4 rolls", "#2 P10 · +1.6 lucky · 1 roll"]);
    assert_eq!([&lines[5], &lines[9]], ["and 2 more between", "#10 P1 · −1.6 unlucky · 1 roll"]);
}

#[test]
fn a_loaded_die_is_named_even_if_it_is_not_the_one_rolled_most() {
    let rolls = [roll(PastFaces::Numbered, &[50; 6]), roll(PastFaces::Fate, &[60, 20, 20])];
    let said = said(&DiceAudit::new(rolls.iter()));
    assert!(said[0].starts_with("Ann: Unusual. The dF has been unusually low."), "{said:?}");
    assert_eq!(said[1], "d6 · 300 throws · average 3.5 (fair: 3.2 to 3.8) · looks fair");
    assert!(said[2].starts_with("dF · 100 throws · average -0.4 (fair: -0.2"), "{said:?}");
}

#[test]
fn the_chart_has_a_text_form_for_a_phone_and_marks_what_is_out_of_range() {
    let rolls = [roll(PastFaces::Numbered, &[18, 15, 17, 16, 14, 40])];
    let chart = DiceAudit::new(rolls.iter()).picture("Ann").unwrap().chart;
    let text = chart.text(Layout::PHONE.columns, Layout::PHONE.rows);
    assert_eq!(text.len(), 8, "{text:#?}");
    assert!(text[2].starts_with("1: 18  (8..34) █") && text[7].starts_with("6: 40! (8..34) █"), "{text:#?}");
    assert!(chart.png().is_ok());
}

#[test]
fn a_large_die_shares_its_bars() {
    let rolls = [roll(PastFaces::Numbered, &[2; 100])];
    let Plot::Tally(plot) = DiceAudit::new(rolls.iter()).picture("Ann").unwrap().chart.plot else { panic!() };
    let last = &plot.bars[19];
    assert_eq!((plot.bars.len(), &last.values, last.count, last.expected), (20, &(96..=100), 10, 10.0));
}
