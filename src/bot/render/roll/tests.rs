use super::{Detail, Rolled};
use crate::bot::input::{Line, Subject};
use crate::bot::protocol::Block;
use crate::budget::Pace;
use crate::notation::Dialect;
use crate::resolve::Context;
use crate::roll::DiceSource;

struct Highest;

impl DiceSource for Highest {
    fn draw(&mut self, sides: u64) -> u64 {
        sides - 1
    }
}

fn shown(context: &Context, text: &str) -> Vec<String> {
    let line = Line::read(&Subject::Line(text.to_owned()), context).unwrap();
    let blocks = Rolled::new(&line, None, Pace::Full, &mut Highest).unwrap().results(Detail::FULL);
    let words = blocks.into_iter().map(|block| match block {
        Block::Line(runs) => runs.into_iter().map(|run| run.text).collect::<String>(),
        other => panic!("{other:?}"),
    });
    words.collect()
}

#[test]
fn a_macros_dice_are_shown_under_their_own_notation() {
    let context = Context::default()
        .saving("smite(level)", "(level)d8 + 1d4[fire]")
        .saving("hits", "3d6>=5")
        .saving("attack", "1d12+5 to hit; hits");
    assert_eq!(
        shown(&context, "smite 2"),
        ["20 · smite 2 · (level)d8 + 1d4[fire] · (level)d8 [8, 8] · 1d4 [4] fire"]
    );
    assert_eq!(
        shown(&context, "attack"),
        ["17 · to hit · 1d12+5 [12]", "3 hits · hits · 3d6>=5 [6✓, 6✓, 6✓]"]
    );
    assert_eq!(
        shown(&context, "hits vs 1d4"),
        ["Defender wins by 1 (3 to 4) · hits · 3d6>=5 [6✓, 6✓, 6✓] vs 1d4 [4]"]
    );
}

#[test]
fn a_highlight_marks_only_its_own_dice() {
    let context =
        Context { dialect: Some(Dialect::Roll20), ..Context::default() }.saving("hit", "1d8cs>7 + 1d10");
    assert_eq!(
        shown(&context, "hit + 1d4cf4"),
        ["22 · hit + 1d4cf4 · 1d8cs>7 [8★] · 1d10 [10] · 1d4cf4 [4☠]"]
    );
}

#[test]
fn cards_are_shown_as_cards_and_a_plain_draw_leads_with_them() {
    let shown = |text| shown(&Context::default(), text).join("\n").replace('\u{FE0E}', "");
    assert_eq!(shown("draw(2, cards)"), "2♣ 2♦ · draw(2, cards) · total 4");
    assert_eq!(shown("draw(2, cards)kh1"), "2♦ · draw(2, cards)kh1 [2♣, 2♦]");
    assert_eq!(shown("let k = cards; let j = k; draw(1, j) + 1"), "3 · draw(1, j) + 1 [2♣]");
    assert!(shown("draw(54, cards54)sd").starts_with("Joker Joker A♣ A♦ A♥ A♠ K♣"));
    assert_eq!(shown("draw(1, cards)mi5"), "5 · draw(1, cards)mi5 [2♣→5]");
    assert!(
        shown("d{1, 2 \"crit\"} + d{0 \"x\", 3}").contains("d{1, 2 \"crit\"} [2 crit] · d{0 \"x\", 3} [3]")
    );
}
