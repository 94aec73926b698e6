//! A channel's deck, and odds about it.

use std::collections::HashSet;

use serde_json::json;

use crate::stand_in::{ALICE, BOB, CAROL, MOD, Message, Person, Place};
use crate::table::{Seat, Table, command};

/// The cards of a draw.
fn cards(reply: &Message) -> Vec<String> {
    let markdown = reply.markdown();
    let bold = markdown.split("**").nth(1).unwrap_or_else(|| panic!("no cards in {reply:#?}"));
    bold.split(", ").map(str::to_owned).collect()
}

fn odds(seat: &Seat, dice: &str) -> Message {
    seat.run("odds", json!({"dice": dice}))
}

#[test]
fn twenty_people_drawing_at_once_get_no_card_twice_even_after_a_crash() {
    let mut table = Table::open();
    let draw = |number: u64| {
        let seat = table.seat(Person { id: 9_000 + number, ..ALICE });
        seat.send(&command("deck draw", json!({"count": 2, "secret": number.is_multiple_of(2)})))
    };
    let sent: Vec<usize> = (0..20).map(draw).collect();
    let mut dealt: Vec<String> =
        sent.into_iter().flat_map(|sent| cards(&table.discord.answered(sent).message())).collect();
    table.crash_and_restart();
    table.run("deck draw", json!({"count": 13})).assert_says(&["Only 12 cards"]);
    dealt.extend(cards(&table.run("deck draw", json!({"count": 12}))));
    assert_eq!((dealt.len(), dealt.iter().collect::<HashSet<_>>().len()), (52, 52));
    table.run("deck draw", json!({})).assert_says(&["No cards are left"]);
    table.run("deck shuffle", json!({})).assert_says(&["hands and all", "**52**"]);
}

#[test]
fn each_kind_of_deck_has_its_cards_and_their_odds() {
    let table = Table::open();
    for (faces, size, line, chance) in [
        ("cards", 52, r#"count(draw(3, deck), "aces") >= 1"#, "1201/5525"),
        ("cards54", 54, r#"draw(1, deck) == "joker""#, "1/27"),
        ("tarot", 78, r#"count(draw(1, deck), "major") == 1"#, "11/39"),
        ("hit:3, miss:5", 8, r#"count(draw(2, deck), "hit") == 2"#, "3/28"),
        ("1..10", 10, "let k = deck; draw(1, k) + draw(1, k) == 19", "1/45"),
        ("A, 2, 3", 3, r#"count(draw(1, deck), "2") == 1"#, "1/3"),
    ] {
        table.run("deck new", json!({"cards": faces})).assert_says(&[&format!("**{size}**")]);
        odds(&table, line).assert_says(&[chance]);
    }
    table.run("deck new", json!({"cards": "tarrot"})).assert_says(&["Did you mean `tarot`"]);
    table.run("deck new", json!({"cards": "1..501"})).assert_says(&["at most 500"]);
}

#[test]
fn odds_count_what_the_asker_has_not_seen_and_are_private_with_a_hand() {
    let (table, line) = (Table::open(), |card: &str| format!("draw(1, deck) == {card}"));
    let bob = table.seat(BOB);
    odds(&table, &line("1")).assert_says(&["no deck"]);
    table.run("deck new", json!({"cards": "1..7"}));
    let shown = cards(&table.run("deck draw", json!({}))).remove(0);
    let held = cards(&table.run("deck draw", json!({"secret": true}))).remove(0);

    let public = odds(&bob, &line(&held));
    public.assert_says(&["1/6"]);
    odds(&bob, &line(&shown)).assert_says(&["**0%**"]);
    let own = odds(&table, &line(&held));
    own.assert_says(&["**0%**"]);
    let need = table.run("need", json!({"dice": "size(deck) - n <= 0", "chance": 100}));
    need.assert_says(&["5"]);
    assert!(!public.private && own.private && need.private);

    // A button on someone else's answer asks for the presser, and leaves that answer alone.
    let spread = odds(&bob, "draw(1, deck)");
    assert!(table.press(&spread, "at least").private);
    assert_eq!(table.reread(&spread), spread);
    let offers_roll = |odds: &Message| odds.buttons.iter().any(|button| button.label == "Roll it");
    let opposed = bob.run("vs", json!({"attacker": "draw(1, deck)", "defender": "1d6"}));
    assert!(!offers_roll(&spread) && !offers_roll(&public) && !offers_roll(&opposed));
    assert!(offers_roll(&odds(&bob, "draw(1, deck{1, 2})")) && offers_roll(&odds(&bob, "1d6 # deck")));
    assert!(bob.suggestions("odds", "size(deck)")[0].name.contains('6'));
}

#[test]
fn a_roll_cannot_use_the_deck_and_other_meanings_of_the_word_stay() {
    let table = Table::open();
    table.run("deck new", json!({}));
    table.run("roll", json!({"dice": "draw(1, deck)"})).assert_says(&["/deck draw"]);
    table.run("roll", json!({"dice": "deck"})).assert_says(&["/deck draw"]);
    table.run("roll", json!({"dice": "1d1+6 deck"})).assert_says(&["**7**", "deck"]);
    table.assert_total("let deck = deck{9, 9}; draw(1, deck)", 9);
    table.run("need", json!({"dice": "max(deck, 1) >= 17", "chance": 100})).assert_says(&["17"]);
    table.save("deck", "4", "me");
    table.assert_total("max(deck, 1)", 4);
}

#[test]
fn a_hand_is_seen_by_its_holder_until_it_is_played_or_forgotten() {
    let table = Table::open();
    let bob = table.seat(BOB);
    table.run("deck new", json!({"cards": "tarot"}));
    let drawn = table.run("deck draw", json!({"count": 2, "secret": true}));
    let hand = cards(&drawn);
    table.run("deck show", json!({})).assert_says(&[&hand[0], &hand[1], "**76** of 78"]);
    let export = |seat: &Seat| {
        String::from_utf8(seat.run("data export", json!({})).upload(".json").bytes.clone()).unwrap()
    };
    assert!(export(&table).contains(&hand[0]) && export(&table).matches(" of ").count() <= 2);
    assert!(!export(&bob).contains(&hand[0]));

    table.choose(&drawn, &[&hand[0]]).assert_says(&[&hand[1]]);
    table.choose(&drawn, &[&hand[0]]).assert_says(&["no longer in your hand"]);
    bob.run("deck show", json!({})).assert_says(&[&hand[0], "holds 1"]);

    table.press(&table.run("data forget", json!({})), "Delete");
    let after = bob.run("deck show", json!({}));
    after.assert_says(&["**76** of 78"]);
    assert!(!after.markdown().contains(&hand[1]) && !after.markdown().contains("holds"));
}

#[test]
fn with_a_gm_only_they_and_managers_shuffle() {
    let table = Table::open();
    table.seat(MOD).run("settings", json!({"gm": CAROL.option()}));
    table.run("deck draw", json!({"secret": true}));
    table.run("deck draw", json!({}));
    for name in ["deck shuffle", "deck new"] {
        table.run(name, json!({})).assert_says(&["Only the GM"]);
    }
    table.seat(CAROL).run("deck shuffle", json!({"discards": true})).assert_says(&["**51**"]);
    table.at(Place::OtherChannel).run("deck show", json!({})).assert_says(&["no deck"]);
}
