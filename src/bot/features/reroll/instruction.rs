//! The words for what to reroll, and for what may be.

use crate::advice::{Choice, Cutoff, ListedDie, Reroll, Thresholds};
use crate::bot::protocol::{Block, Words, say};
use crate::resolve::BLANK;
use crate::wording::{Fact, Joiner, Message, message};

/// What to do, where that can be said in a few words.
pub fn instruction(best: &Reroll) -> Words {
    match (&best.choice, &best.thresholds) {
        (Some(choice), _) => chosen(choice, best.terms.len() > 1),
        (None, Some(Thresholds { is_best_play: true, best: 0, .. })) => say!("reroll-advice-keep-first"),
        (None, Some(Thresholds { is_best_play: true, best, each })) => {
            say!("reroll-advice-up-to", up_to = each[*best].up_to)
        }
        (None, _) if best.cutoffs.is_empty() => Words::new(),
        (None, _) => {
            let rule = |Cutoff { name, up_to }: &Cutoff| {
                name.grouped(message!("reroll-advice-cutoff", die = &name.die, up_to))
            };
            say!("reroll-advice-named", dice = Joiner::AND.list(best.cutoffs.iter().map(rule)))
        }
    }
}

fn chosen(choice: &Choice, is_mixed: bool) -> Words {
    let (reroll, keep): (Vec<&ListedDie>, Vec<&ListedDie>) =
        choice.dice.iter().partition(|die| die.is_rerolled);
    match (&reroll[..], &keep[..]) {
        ([], _) if choice.adds_die => say!("reroll-advice-only-add"),
        ([], _) => say!("reroll-advice-keep-all"),
        (_, []) => say!("reroll-advice-all"),
        _ if is_mixed => {
            let terms = reroll.chunk_by(|one, other| one.name == other.name);
            say!("reroll-advice-named", dice = Joiner::AND.list(terms.map(showing)))
        }
        _ => say!("reroll-advice-some", reroll = faces(&reroll), keep = faces(&keep)),
    }
}

/// Such as "the d6s showing 1, 3", for some dice of one term.
fn showing(dice: &[&ListedDie]) -> Message {
    let name = &dice[0].name;
    name.grouped(message!("reroll-advice-showing", count = dice.len(), die = &name.die, faces = faces(dice)))
}

fn faces(dice: &[&ListedDie]) -> Fact {
    let mut dice = dice.to_vec();
    dice.sort_by_key(|die| (die.number, &die.face));
    Joiner::COMMAS.list(dice.into_iter().map(shown_face))
}

/// As a roll shows it.
fn shown_face(die: &ListedDie) -> String {
    match die.face.as_str() {
        BLANK => message!("result-blank-face").to_string(),
        face => die.phrasebook.symbols(face).into_owned(),
    }
}

/// The limits that the advice keeps to, and how to get more from it.
pub fn allowance(best: &Reroll) -> Block {
    let Reroll { rounds, limit, dice, game_limit, terms, .. } = best;
    let game = game_limit.as_ref().map(|game| {
        say!(
            "reroll-advice-game-limit",
            name = game.phrasebook.text(&game.name),
            about = game.phrasebook.text(&game.about)
        )
    });
    let most = game_limit.as_ref().and_then(|game| game.most).map_or(*dice, |most| most.min(*dice));
    let allowed = match game {
        _ if *limit < most => say!("reroll-advice-allowing-limit", rounds, limit),
        Some(_) if *rounds == 1 => Words::new(),
        _ => say!("reroll-advice-allowing", rounds),
    };
    let more = match terms.len() {
        _ if best.choice.is_some() || best.thresholds.is_some() || !best.cutoffs.is_empty() => Words::new(),
        1 => say!("reroll-advice-give-faces"),
        _ => {
            let order = Joiner::COMMAS.list(terms.iter().map(|term| term.name.counted(term.count)));
            say!("reroll-advice-give-faces-in-order", order)
        }
    };
    game.unwrap_or_default().joined(" ", allowed).joined(" ", more).aside()
}
