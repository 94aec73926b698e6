//! Rolls a line, and shows what happened to each die.

use oddsmith::{Die, DieStatus, Error, Line, RandomDice};

fn main() -> Result<(), Error> {
    let line = Line::parse("4d6ro1kh3 # strength; 3d6! # damage; sr5(8) vs sr5(6) # shot")?;
    let roll = line.roll_with(&mut RandomDice::new())?;
    for item in &roll.items {
        println!("{}: {}", item.label.as_deref().unwrap_or("result"), item.value);
        for term in &item.record.terms {
            let dice: Vec<String> = term.dice.iter().map(describe).collect();
            println!("  {} rolled {}", term.notation, dice.join(", "));
        }
        for game in &item.record.games {
            println!("  {}: {}", game.game, game.headline.join(", "));
        }
        if let Some(winner) = item.versus.and_then(|versus| versus.winner) {
            println!("  {winner:?} wins");
        }
    }
    Ok(())
}

fn describe(die: &Die) -> String {
    let note = match die.status {
        DieStatus::Dropped => " (dropped)",
        DieStatus::Rerolled => " (rerolled)",
        _ if die.exploded => " (exploded)",
        _ if die.score > Some(0) => " (hit)",
        _ => "",
    };
    format!("{}{note}", die.face)
}
