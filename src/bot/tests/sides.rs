//! What the numbers in `/vs` are taken to mean.

use super::*;

fn versus(attacker: &str, defender: &str) -> Reply {
    bot(&[]).run("vs", &[("attacker", attacker), ("defender", defender)])
}

#[test]
fn a_word_says_whether_a_number_is_a_pool_or_a_target() {
    for (attacker, defender, line) in [
        ("8", "TN 3", "8d6>=5 vs 3"),
        ("8 dice", "3 hits", "8d6>=5 vs 3"),
        ("8 dice Orc", "6", "8d6>=5 vs 6d6>=5 # Orc"),
        ("5d10>=6", "3 dice", "5d10>=6 vs 3d10>=6"),
    ] {
        let subject = Subject::Sides { attacker: attacker.into(), defender: defender.into() };
        assert_eq!(Line::read(&subject, &Default::default()).unwrap().program.text, line);
    }
    versus("8", "DC 3").assert_says("`8` is a pool of dice, `8d6>=5`.");
}

#[test]
fn a_number_in_a_pools_label_gets_a_note() {
    versus("8 goblins 4", "6").assert_says("“goblins 4” is only a name");
}

#[test]
fn each_side_may_have_words_of_its_own() {
    versus("8 hitting on 4", "6").assert_says("`8d6cs>=4 vs 6d6cs>=4`");
    versus("Ann: 4d6 drop lowest", "3d6 exploding # Bob").assert_says("`4d6dl1 vs 3d6!`");
    versus("2d20 keep low profile", "DC 8").assert_says("`keep low` is read as a rule");
    versus("Nd6 exploding for n in 1..2", "a d8").assert_says("Nd6! vs d8");
}

#[test]
fn a_contest_without_dice_says_what_to_type() {
    versus("8+2", "6").assert_says("write `(8+2)d6>=5 vs 6d6>=5`.");
    bot(&[]).run("need", &[("dice", "N vs 6"), ("chance", "50")]).assert_says("write `Nd6>=5 vs 6d6>=5`.");
    let named = bot(&[]).run("odds", &[("dice", "let a = d6; a vs 3")]);
    assert!(!named.lines().concat().contains("Neither side"));
}

#[test]
fn an_offer_keeps_the_two_sides() {
    let bot = bot(&[]);
    let reply = bot.run("vs", &[("attacker", "5d10>=6 Orc"), ("defender", "3 Elf")]);
    let pools = bot.click(ANN, &reply, "Use 3d10>=6").reply();
    assert!(pools.lines()[0].starts_with("Orc wins") && pools.labels().contains(&"Defender +1 die"));
}

#[test]
fn success_leads_where_it_is_more_than_a_win() {
    assert_eq!(
        versus("1d20+5", "AC 15").lines()[0],
        "With ties won, success is **55%** (11/20). Attacker wins 50%, ties 5% and loses 45%."
    );
}
