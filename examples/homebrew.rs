//! A game and a macro of your own, scored from dice that were rolled on a real table.

use oddsmith::{Context, FixedDice};

const LANTERN: &str = r#"
title = "Lantern"
parameters = [{ name = "dice", min = 0, max = 50 }]
script = '''
let light = (dice)d8
let sparks = count(light, >=6)
let snuffed = count(light, 1) > sparks
'''
results = [{ name = "sparks" }, { name = "snuffed" }]
headline = [{ say = "{sparks} {spark|sparks}" }, { say = "snuffed out", when = "snuffed" }]
"#;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut context = Context::new();
    context.add_game("lantern", LANTERN)?;
    context.define_macro("search(skill)", "lantern(skill + 2)")?;

    let line = context.parse("search(3)")?;
    let roll = line.roll_with(&mut FixedDice::new([7, 1, 4, 1, 2]))?;
    for game in &roll.items[0].record.games {
        println!("{}", game.headline.join(", "));
    }
    println!("{}", serde_json::to_string_pretty(&line.odds()?)?);
    Ok(())
}
