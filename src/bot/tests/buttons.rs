use super::*;

#[test]
fn anyone_may_roll_again_and_is_named() {
    let bot = bot(&[3, 5]);
    let again = bot.click(BOB, &bot.run("r", &[("dice", "1d6")]), "Roll again").reply();
    again.assert_says("**5**");
    again.assert_says("Rolled by Bob");
    assert_eq!((again.audience, again.placement), (Audience::Channel, Placement::NewMessage));
}

#[test]
fn secrecy_follows_every_button() {
    let bot = bot(&[]);
    let roll = bot.run("roll", &[("dice", "4d6>=5"), ("secret", "true")]);
    let odds = bot.click(ANN, &roll, "Odds").reply();
    for reply in [&roll, &odds] {
        for label in reply.labels().into_iter().filter(|label| !["Edit", "Reveal"].contains(label)) {
            let answer = bot.click(ANN, reply, label).reply();
            answer.assert_says("4d6");
            assert_eq!(answer.audience, Audience::Caller, "{label}");
            bot.click(BOB, reply, label).reply().assert_says("expired");
        }
    }
}

#[test]
fn only_its_owner_changes_a_question_in_place() {
    let bot = bot(&[]);
    let reply = bot.run("vs", &[("attacker", "6"), ("defender", "6")]);
    assert_eq!(bot.click(ANN, &reply, "Attacker +1 die").reply().placement, Placement::Replace);
    assert_eq!(bot.click(BOB, &reply, "Attacker +1 die").reply().placement, Placement::NewMessage);
}

#[test]
fn a_die_is_offered_only_where_one_can_be_added_or_taken() {
    let bot = bot(&[]);
    let versus = |attacker, defender| bot.run("vs", &[("attacker", attacker), ("defender", defender)]);
    let resizing = |reply: Reply| {
        reply.labels().into_iter().filter(|label| label.ends_with("die")).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(resizing(versus("1", "2")), "Attacker +1 die, Defender −1 die, Defender +1 die");
    assert_eq!(resizing(versus("1d20+5 adv", "15")), "");
    let more = bot.click(ANN, &versus("2+d6 Orc", "7"), "Attacker +1 die").reply();
    more.assert_says("Orc wins");
    more.assert_says("`2+2d6 vs 7`");
}

#[test]
fn the_tie_rule_follows_a_question_to_its_roll() {
    let bot = bot(&[4, 4, 2, 2]);
    let odds = bot.run("vs", &[("attacker", "d6 Orc"), ("defender", "d6 Elf"), ("ties", "defender")]);
    let roll = bot.click(ANN, &odds, "Roll it").reply();
    roll.assert_says("**Elf wins the tie** (4 to 4)");
    bot.click(ANN, &roll, "Roll again").reply().assert_says("**Elf wins the tie** (2 to 2)");
}

#[test]
fn edit_asks_for_both_sides_and_answers_in_place() {
    let bot = bot(&[]);
    let reply = bot.run("vs", &[("attacker", "8"), ("defender", "6")]);
    let Response::Form(form) = bot.click(ANN, &reply, "Edit") else { panic!("Edit opened no form") };
    assert_eq!(form.fields.iter().map(|field| &field.value).collect::<Vec<_>>(), ["8", "6"]);
    let arguments = arguments(&[("attacker", "6"), ("defender", "6")]);
    let edited = bot.act(ANN, Action::Form { id: form.id, arguments }).reply();
    edited.assert_says("37.97%");
    assert_eq!(edited.placement, Placement::Replace);
}

#[test]
fn another_reading_is_offered_only_if_it_compiles() {
    let bot = bot(&[]);
    let counted = bot.run("odds", &[("dice", "3d6>=5")]);
    bot.click(ANN, &counted, "Compare the total: 3d6 >= 5")
        .reply()
        .assert_says("The chance of `3d6 >= 5` is **98.15%**");
    // Comparisons do not chain, so `8d6 >= 5 >= 3` is no line.
    let chained = bot.run("roll", &[("dice", "8d6>=5 >= 3")]);
    assert_eq!(chained.labels(), ["Roll again", "Odds", "Reroll some"]);
}

#[test]
fn an_unknown_button_is_answered_privately() {
    let bot = bot(&[]);
    let known = bot.run("roll", &[("dice", "d6")]).buttons[0][0].id.clone();
    let altered =
        [known.replacen('1', "2", 1), known.replace("roll", "offer.9"), known.replace("roll", "example.0")];
    for id in ["".to_owned(), "1:roll:0".to_owned()].into_iter().chain(altered) {
        let reply = bot.act(ANN, Action::Button { id }).reply();
        reply.assert_says("That button has expired.");
        assert_eq!(reply.audience, Audience::Caller);
    }
}

#[test]
fn an_optional_field_may_be_left_out_or_blank() {
    let bot = bot(&[]);
    for left in [&[("dice", "1d6")][..], &[("dice", "1d6"), ("have", " ")]] {
        let refusal = bot.run("reroll", &[("dice", "1d6"), ("have", "9")]);
        let Response::Form(form) = bot.click(ANN, &refusal, "Edit") else { panic!("Edit opened no form") };
        let fields: Vec<_> = form.fields.iter().map(|field| (&*field.value, field.required)).collect();
        assert_eq!(fields, [("1d6", true), ("9", false)]);
        let notice = bot.act(ANN, Action::Form { id: form.id, arguments: arguments(left) }).reply();
        notice.then.unwrap().assert_says("**Reroll 3 or less.**");
    }
}
