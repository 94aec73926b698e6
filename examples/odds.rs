//! A distribution, an opposed roll, a sweep and some advice.

use oddsmith::{Context, Error, Line, RerollOptions};

fn main() -> Result<(), Error> {
    let line = Line::parse("4d6 drop lowest")?;
    println!("{}: {}", line.notation(), line.reading());
    for outcome in line.odds()?[0].distribution() {
        let fraction = outcome.chance.fraction().map(|fraction| fraction.to_string()).unwrap_or_default();
        println!(
            "{:>3} {fraction:>9} {}",
            outcome.value,
            "#".repeat((200.0 * outcome.chance.value()) as usize)
        );
    }

    if let Some(versus) = Line::parse("1d8! vs 1d6!")?.odds()?[0].versus() {
        println!("1d8! beats 1d6! {:.2}% of the time", 100.0 * versus.win.value());
    }

    let sweep = Line::parse("adv + 3 >= dc for dc in {10, 15, 20}")?.sweep()?;
    for (row, chance) in sweep.rows.iter().zip(sweep.main_column().figures.iter().flatten()) {
        println!("DC {}: {:.2}%", row[0], 100.0 * chance.value());
    }

    if let Some(found) = Context::new().need("Nd10 hits on 8+, at least 3", 90.0)?.found {
        println!("Three hits, nine times in ten, take {} dice", found.value);
    }

    let options = RerollOptions::new().have([1, 3, 4, 5]);
    if let Some(choice) = Line::parse("4d6 >= 19")?.reroll_advice(&options)?.choice {
        println!("For 19 or more, reroll {:?} and keep {:?}", choice.reroll, choice.keep);
    }
    Ok(())
}
