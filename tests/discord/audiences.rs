//! Who can learn what: each command that can hold a secret, against each kind of viewer, in each kind of
//! install, answered at once and after a deferral.

use serde_json::{Value, json};

use crate::stand_in::{ALICE, BOB, CAROL, DAVE, Faults, MOD, Message, OWNER, Person, Place};
use crate::table::{Seat, Table, command, press};

const GM: Person = CAROL;
/// Alice gives every command. Mo manages the channel, and Bob only watches.
const VIEWERS: [Person; 4] = [ALICE, GM, MOD, BOB];

#[derive(Clone, Copy, Debug)]
enum Readers {
    Everyone,
    Caller,
    CallerAndGm,
    /// A turn order knows no personal GM.
    CallerAndChannelGm,
    Gm,
    Nobody,
}

struct Case {
    /// What a reader comes to see, and nobody else may.
    telltale: &'static str,
    readers: Readers,
    /// Where Discord makes every reply private.
    readers_if_forced: Readers,
    commands: Vec<(&'static str, Value)>,
    /// What Alice then does with the last reply.
    then: Then,
}

#[derive(Clone, Copy)]
enum Then {
    Nothing,
    Press(&'static str),
    Edit(&'static str),
}

fn cases() -> Vec<Case> {
    use Readers::*;
    let case = |telltale, readers, readers_if_forced, commands| Case {
        telltale,
        readers,
        readers_if_forced,
        commands,
        then: Then::Nothing,
    };
    let roll = |telltale, readers, readers_if_forced, options, then| Case {
        then,
        ..case(telltale, readers, readers_if_forced, vec![("roll", options)])
    };
    let secret = |telltale, name, mut options: Value| {
        options["secret"] = json!(true);
        case(telltale, Caller, Caller, vec![(name, options)])
    };
    let hidden = |name: &'static str, then: Vec<(&'static str, Value)>| {
        let add = ("init add", json!({"name": name, "dice": "1d20", "secret": true}));
        case(name, CallerAndChannelGm, CallerAndChannelGm, [vec![add], then].concat())
    };
    vec![
        case("bellow", Everyone, Caller, vec![("roll", json!({"dice": "1d20 # bellow"}))]),
        case("ponder", Everyone, Caller, vec![("odds", json!({"dice": "1d20 # ponder"}))]),
        secret("lurk", "roll", json!({"dice": "1d20 # lurk"})),
        secret("skulk", "r", json!({"dice": "1d20 # skulk"})),
        secret("scheme", "odds", json!({"dice": "1d20 # scheme"})),
        secret("7d13", "vs", json!({"attacker": "7d13", "defender": "1d6"})),
        secret("d17", "need", json!({"dice": "1d17 + n >= 15", "chance": 50})),
        secret("2d19", "reroll", json!({"dice": "2d19 >= 30", "have": "1,19"})),
        // The line of a roll for the GM can be seen, so these are known by their results.
        case("7006652", CallerAndGm, Nobody, vec![("roll", json!({"dice": "1d1*1234*5678", "to": "gm"}))]),
        case("7012330", Gm, Nobody, vec![("roll", json!({"dice": "1d1*1235*5678", "to": "blind"}))]),
        // Nobody can find a line that waits. The replies to these two leave out their labels.
        case(
            "fumble",
            Nobody,
            Nobody,
            vec![(
                "roll",
                json!({"dice": "higest(2d6) + 1d6 + 1d6 + 1d6 + 1d6 + 1d6 # fumble", "secret": true}),
            )],
        ),
        case(
            "dither",
            Nobody,
            Nobody,
            vec![("roll", json!({"dice": "sr5 12+2 # dither a long while over it", "secret": true}))],
        ),
        // What each way of going on makes of such a line.
        roll("shout", Everyone, Caller, json!({"dice": "sr5 12+2 # shout"}), Then::Press("As typed")),
        roll(
            "creep",
            Caller,
            Caller,
            json!({"dice": "sr5 12+2 # creep", "secret": true}),
            Then::Press("As typed"),
        ),
        roll(
            "prowl",
            Caller,
            Caller,
            json!({"dice": "higest(2d6) # prowl", "secret": true}),
            Then::Press("highest"),
        ),
        roll("slink", Caller, Caller, json!({"dice": "1d6+", "secret": true}), Then::Edit("1d6 # slink")),
        Case {
            then: Then::Press("highest"),
            ..secret("plot", "odds", json!({"dice": "higest(2d6) # plot"}))
        },
        roll(
            "7018008",
            CallerAndGm,
            Nobody,
            json!({"dice": "higest(2d1)*1236*5678", "to": "gm"}),
            Then::Press("highest"),
        ),
        roll(
            "7023686",
            Gm,
            Nobody,
            json!({"dice": "higest(2d1)*1237*5678", "to": "blind"}),
            Then::Press("highest"),
        ),
        roll("7029364", Gm, Nobody, json!({"dice": "1d6+", "to": "blind"}), Then::Edit("1d1*1238*5678")),
        roll(
            "14070084",
            Caller,
            Caller,
            json!({"dice": "1d1*1239*5678 crit", "secret": true}),
            Then::Press("crit"),
        ),
        Case {
            then: Then::Press("tap"),
            ..case("7046398", Everyone, Caller, vec![("panel", json!({"dice": "1d1*1241*5678 # tap"}))])
        },
        case("bluff", Caller, Nobody, vec![("contest", json!({"dice": "1d20 # bluff", "secret": true}))]),
        case(
            "918273",
            CallerAndChannelGm,
            CallerAndChannelGm,
            vec![
                ("character set", json!({"name": "Lich", "sheet": "soul 918273/918273", "secret": true})),
                ("roll", json!({"dice": "1d1*soul"})),
                ("odds", json!({"dice": "1d6*lich.soul"})),
                ("track", json!({"what": "soul", "change": "+1d4"})),
            ],
        ),
        case(
            "7035042",
            CallerAndChannelGm,
            CallerAndChannelGm,
            vec![("init add", json!({"name": "Bandit", "dice": "1", "hp": "1d1*1239*5678", "secret": true}))],
        ),
        case(
            "basilisk",
            Caller,
            Caller,
            vec![
                ("table save", json!({"name": "lair", "entries": "basilisk"})),
                ("table roll", json!({"name": "lair", "secret": true})),
            ],
        ),
        // With a card in hand, a question about the deck is private without `secret`.
        case(
            "peruse",
            Caller,
            Caller,
            vec![("deck draw", json!({"secret": true})), ("odds", json!({"dice": "draw(1, deck) # peruse"}))],
        ),
        case("Your hand", Caller, Caller, vec![("deck show", json!({}))]),
        hidden("Ninja", vec![("init set", json!({"name": "Ninja", "change": "+1d6"}))]),
        hidden("Wraith", vec![("init reroll", json!({"name": "Wraith"})), ("init reroll", json!({}))]),
        hidden("Shade", vec![("init next", json!({})), ("init show", json!({}))]),
        Case {
            readers: Caller,
            readers_if_forced: Caller,
            ..hidden("Mimic", vec![("init remove", json!({"name": "Mimic"}))])
        },
        Case {
            readers: Caller,
            readers_if_forced: Caller,
            ..hidden(
                "Dracula",
                vec![("init set", json!({"name": "Dracula", "rename": "Stranger", "secret": false}))],
            )
        },
    ]
}

impl Readers {
    fn include(self, viewer: Person, place: Place) -> bool {
        match self {
            Self::Everyone => true,
            Self::Caller => viewer == ALICE,
            Self::CallerAndGm => viewer == ALICE || viewer == GM,
            Self::CallerAndChannelGm => viewer == ALICE || (viewer == GM && place != Place::Group),
            Self::Gm => viewer == GM,
            Self::Nobody => false,
        }
    }
}

impl Then {
    /// A roll for the GM is refused outright, with no buttons, where nobody else would see it.
    fn follow(self, seat: &Seat, reply: &Message) -> Option<Message> {
        let exchange = match self {
            _ if reply.buttons.is_empty() => return None,
            Self::Nothing => return None,
            Self::Press(label) => seat.exchange(&press(reply, label)),
            Self::Edit(dice) => seat.submit(reply, "Edit", json!({"dice": dice})),
        };
        let message = exchange.message();
        Some(if message.markdown().contains("Sent to the channel") {
            seat.further(&exchange)
        } else {
            message
        })
    }
}

fn words(message: &Message) -> String {
    let files = message.uploads.iter().map(|upload| match &upload.alt {
        Some(alt) => alt.clone(),
        None => String::from_utf8_lossy(&upload.bytes).into_owned(),
    });
    files.chain([message.markdown()]).collect()
}

/// All that a person can find out by asking, pressing and looking at the channel.
fn discoveries(seat: &Seat) -> String {
    let asked = [
        ("history", json!({})),
        ("history", json!({"player": ALICE.option()})),
        ("luck", json!({"player": ALICE.option(), "secret": true})),
        ("init show", json!({"secret": true})),
        ("character show", json!({"name": "Lich"})),
        ("data export", json!({})),
        ("deck show", json!({})),
        ("table show", json!({"name": "lair"})),
    ];
    let mut found: Vec<String> =
        asked.into_iter().map(|(name, options)| words(&seat.run(name, options))).collect();
    for (name, option) in [("roll", "dice"), ("need", "dice"), ("vs", "attacker"), ("init set", "name")] {
        found.extend(seat.suggestions_for(name, option, "", json!({})).into_iter().map(|choice| choice.name));
    }
    for message in seat.public_messages() {
        let labels = ["Show roll", "Peek", "Order"].into_iter();
        let offered = labels.filter(|label| message.buttons.iter().any(|button| button.label == *label));
        found.extend(offered.map(|label| words(&seat.press(&message, label))).chain([words(&message)]));
    }
    seat.discord.with(|world| {
        found
            .extend(world.exchanges.iter().filter_map(|each| Some(each.shown_options.as_ref()?.to_string())));
    });
    found.concat()
}

fn check(place: Place, settings: &[(&str, &str)]) {
    let table = Table::open_with(Faults::default(), settings);
    let seat = |person| table.seat(person).at(place);
    let namer = if place == Place::Group { ALICE } else { MOD };
    seat(namer).run("settings", json!({"gm": GM.option()})).assert_says(&["Saved"]);
    let mut own_replies = String::new();
    for Case { commands, then, .. } in cases() {
        let replies: Vec<Message> =
            commands.into_iter().map(|(name, options)| seat(ALICE).run(name, options)).collect();
        let further = replies.last().and_then(|last| then.follow(&seat(ALICE), last));
        own_replies.extend(replies.iter().chain(&further).map(words));
    }
    // Neither of these may make Bob a reader.
    for scope in ["me", "channel"] {
        seat(BOB).run("settings", json!({"gm": BOB.option(), "scope": scope}));
    }

    for viewer in VIEWERS {
        let known =
            (discoveries(&seat(viewer)) + if viewer == ALICE { &own_replies } else { "" }).replace(',', "");
        for Case { telltale, readers, readers_if_forced, .. } in cases() {
            let readers = if place == Place::StrictServer { readers_if_forced } else { readers };
            let (is_known, name) = (known.contains(telltale), viewer.name);
            assert_eq!(
                is_known,
                readers.include(viewer, place),
                "{name} and {telltale} in {place:?}, for {readers:?}"
            );
        }
    }
}

const PLACES: [Place; 4] = [Place::Server, Place::UninvitedServer, Place::StrictServer, Place::Group];

#[test]
fn a_prompt_reply_reaches_its_readers_and_nobody_else() {
    PLACES.into_iter().for_each(|place| check(place, &[]));
}

#[cfg(debug_assertions)]
#[test]
fn a_deferred_reply_reaches_its_readers_and_nobody_else() {
    PLACES.into_iter().for_each(|place| check(place, &[("ODDSMITH_TEST_DELAY", "1")]));
}

#[test]
fn a_reply_that_discord_forces_private_says_so_and_offers_no_reveal() {
    let table = Table::open_in(Place::StrictServer);
    let roll = table.run("roll", json!({"dice": "1d20"}));
    roll.assert_says(&["only to you"]);
    assert!(roll.buttons.iter().all(|button| button.label != "Reveal"));
    table.run("contest", json!({"dice": "1d20"})).assert_says(&["Use External Apps"]);
    table.run("init add", json!({"name": "Ogre", "dice": "1d20"}));
    table.seat(BOB).run("history", json!({})).assert_says(&["No rolls"]);
}

#[test]
fn in_a_group_anyone_sets_the_game_but_only_its_owner_names_the_gm_or_unseals() {
    let table = Table::open_in(Place::Group);
    let set = |person, options| table.seat(person).run("settings", options);
    set(BOB, json!({"game": "sr5", "scope": "channel"})).assert_says(&["Saved for this channel"]);
    set(BOB, json!({"gm": DAVE.option(), "scope": "channel"})).assert_says(&["owner"]);
    set(OWNER, json!({"gm": GM.option()})).assert_says(&["Saved for this channel"]);
    for unset in ["gm", "all"] {
        set(BOB, json!({"unset": unset, "scope": "channel"})).assert_says(&["owner"]);
    }
    let sealed = table.exchange(&command("contest", json!({"dice": "1d20", "sealed": true}))).message();
    table.seat(BOB).press(&sealed, "Close").assert_says(&["Only its poster"]);
}
