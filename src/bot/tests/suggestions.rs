use super::*;

fn suggested(bot: &Bot, user: u64, command: &str, typed: &str) -> Vec<Suggestion> {
    let option = Bot::command(command).unwrap().options[0].name.to_owned();
    wait(bot.complete(Typing {
        caller: caller(user),
        command: command.into(),
        option,
        typed: typed.into(),
        filled: Vec::new(),
    }))
}

/// Without the games, which follow everything else.
fn values(suggestions: Vec<Suggestion>) -> Vec<String> {
    let is_game = |suggestion: &Suggestion| suggestion.shown.contains(&[previews::ARROW, "takes "].concat());
    suggestions
        .into_iter()
        .take_while(|suggestion| !is_game(suggestion))
        .map(|suggestion| suggestion.value)
        .collect()
}

/// What an empty box offers beyond what it offers everyone.
fn before_examples(used: &Bot, user: u64, command: &str) -> Vec<String> {
    let examples = values(suggested(&bot(&[]), user, command, ""));
    values(suggested(used, user, command, "")).strip_suffix(&examples[..]).unwrap().to_vec()
}

#[test]
fn an_empty_box_offers_examples_that_work() {
    for (command, option, other) in [
        ("roll", "dice", None),
        ("odds", "dice", None),
        ("reroll", "dice", None),
        ("need", "dice", Some(("chance", "50"))),
        ("vs", "defender", Some(("attacker", "d20"))),
    ] {
        let examples = values(suggested(&bot(&[]), ANN, command, ""));
        assert!(examples.len() >= 2, "{command}");
        for example in examples {
            let options: Vec<_> = [(option, example.as_str())].into_iter().chain(other).collect();
            assert_eq!(bot(&[]).run(command, &options).audience, Audience::Channel, "/{command} {example}");
        }
    }
}

#[test]
fn a_persons_own_names_come_before_an_error_but_not_before_a_line() {
    let bot = bot(&[]);
    bot.run("macro save", &[("name", "stealth"), ("dice", "1d20+7")]);
    assert_eq!(values(suggested(&bot, ANN, "roll", "stea")), ["stealth", "stea"]);
    assert_eq!(values(suggested(&bot, ANN, "roll", "d4+stea")), ["d4+stealth", "d4+stea"]);
    assert_eq!(values(suggested(&bot, ANN, "roll", "d4 # stea")), ["d4 # stea", "d4 # stealth"]);
    assert_eq!(values(suggested(&bot, BOB, "roll", "stea")), ["stea"]);
}

#[test]
fn what_is_typed_comes_first_with_its_meaning() {
    let bot = bot(&[]).with_dice(Arc::new(|| panic!("autocomplete asked for dice")));
    for (command, typed, shown) in [
        ("roll", "2d6+1", "2d6+1 → mean 8 · the total of 2d6 plus 1"),
        ("odds", "d20 >= 11", "d20 >= 11 → chance 50% · a d20 is at least 11"),
        ("roll", "foo", "foo → foo is not a known name."),
        ("vs", "AC 15", "AC 15 → a target to meet"),
        ("need", "d20 >= n", "d20 >= n → finds n · a d20 is at least n"),
    ] {
        let first = &suggested(&bot, ANN, command, typed)[0];
        assert_eq!((first.shown.as_str(), first.value.as_str()), (shown, typed));
    }
}

#[test]
fn recent_lines_leave_out_mistakes_and_other_peoples_secrets() {
    let bot = bot(&[]);
    bot.run("roll", &[("dice", "1d4 public")]);
    let secret = bot.run("roll", &[("dice", "1d6 ambush"), ("secret", "true")]);
    bot.click(ANN, &secret, "Odds").reply();
    bot.run("roll", &[("dice", "1d8+")]);
    assert_eq!(before_examples(&bot, ANN, "roll"), ["1d6 ambush", "1d4 public"]);
    assert_eq!(before_examples(&bot, BOB, "roll"), ["1d4 public"]);
    assert_eq!(values(suggested(&bot, ANN, "roll", "AMB")), ["AMB", "1d6 ambush"]);
    assert_eq!(values(suggested(&bot, BOB, "roll", "amb")), ["amb"]);
}

#[test]
fn a_line_is_offered_only_to_commands_that_take_it() {
    let bot = bot(&[]);
    bot.run("odds", &[("dice", "Nd6 for N in 1..3")]);
    assert_eq!(before_examples(&bot, ANN, "odds"), ["Nd6 for N in 1..3"]);
    assert!(before_examples(&bot, ANN, "roll").is_empty());
}

#[test]
fn help_suggests_its_topics() {
    assert_eq!(values(suggested(&bot(&[]), ANN, "help", "names and")), ["Names and functions"]);
}

#[test]
fn a_preview_that_comes_back_with_the_dice_is_dropped() {
    let bot = bot(&[]);
    for typed in ["2d6+1", "d20 >= 11", "d6 vs d6", "Nd6 for N in 1..3", "foo"] {
        let shown = &suggested(&bot, ANN, "odds", typed)[0].shown;
        assert_eq!(bot.run("odds", &[("dice", shown)]).lines(), bot.run("odds", &[("dice", typed)]).lines());
    }
    bot.run("odds", &[("dice", "d6 # Ann → Bob")]).assert_says("Ann → Bob");
    let shortened = &suggested(&bot, ANN, "roll", &["1d6"; 20].join("+"))[0].shown;
    bot.run("roll", &[("dice", shortened)]).assert_says("part of the line is missing");
}

#[test]
fn an_edit_around_a_picked_suggestion_counts() {
    let bot = bot(&[]);
    let pick = |typed: &str| suggested(&bot, ANN, "odds", typed).remove(0).shown;
    let answer = |line: &str| bot.run("odds", &[("dice", line)]).lines();
    for (edited, meant) in [
        (pick("1d20") + "+5", "1d20+5"),
        (pick("1d20") + " >= 15", "1d20 >= 15"),
        (pick("1d20").replacen("1d20", "2d20kh1", 1), "2d20kh1"),
        (format!("1d4+{}; 2d6", pick("1d20")), "1d4+1d20; 2d6"),
        (pick("1d20+") + "3", "1d20+3"),
        (pick(&(pick("1d20") + "+5")) + "-1", "1d20+5-1"),
        (pick("1d20 Ann → Bob") + "; 2d6", "1d20 Ann → Bob; 2d6"),
        (pick("4d6kh3 + 2d8!r1 + 3d10kl2 + 1d4") + "+5", "4d6kh3 + 2d8!r1 + 3d10kl2 + 1d4+5"),
        (suggested(&bot, ANN, "odds", "sr5").remove(1).shown + " vs 3", "sr5 12 limit 5 vs 3"),
    ] {
        assert_eq!(answer(&edited), answer(meant), "{edited}");
    }
}

#[test]
fn a_preview_that_is_not_whole_or_not_known_is_refused() {
    let (bot, restarted) = (bot(&[]), bot(&[]));
    let shown = suggested(&bot, ANN, "roll", "1d20+2").remove(0).shown;
    for edited in [shown.replace("plus 2", "plus 5"), shown.replace(" plus 2", "") + "+5"] {
        bot.run("roll", &[("dice", &edited)]).assert_says("Part of a suggestion");
    }
    let refusal = restarted.run("roll", &[("dice", &(shown + "+5"))]);
    refusal.assert_says("Part of a suggestion");
    assert_eq!(refusal.labels(), ["Edit"]);
}

#[test]
fn an_arrow_in_a_label_takes_nothing_with_it() {
    for label in ["Ann → Bob", "goblin → takes cover", "Ann → chance meeting"] {
        let reply = bot(&[]).run("roll", &[("dice", &format!("1d20 {label}; 2d6 ouch?"))]);
        reply.assert_says(label);
        reply.assert_says("ouch?");
    }
}
