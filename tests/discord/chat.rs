//! Rolls in chat: Roll this, and inline rolls.

use serde_json::json;

use crate::process::Process;
use crate::stand_in::{
    ALICE, BOB, Faults, GUILD_MESSAGES, Input, MESSAGE_CONTENT, MOD, Message, Mishap, Place, Said, StandIn,
};
use crate::table::{Seat, Table};

const INLINE: &[(&str, &str)] = &[("ODDSMITH_INLINE", "1")];

impl Seat {
    pub fn say(&self, content: &str) -> Said {
        self.discord.with(|world| world.say(self.person, self.place, content, json!({})))
    }

    #[track_caller]
    pub fn roll_this(&self, said: &Said) -> Message {
        self.exchange(&Input::OnMessage { name: "Roll this", target: said.clone() }).message()
    }

    #[track_caller]
    pub fn reply_to(&self, said: &Said) -> Message {
        self.discord.wait_for("an inline roll", |world| {
            world.chat.replies.iter().find(|(to, _)| *to == said.id).map(|(_, reply)| reply.clone())
        })
    }

    fn reply_count(&self) -> usize {
        self.discord.with(|world| world.chat.replies.len())
    }
}

pub fn inline_table() -> Table {
    let table = Table::open_with(Faults::default(), INLINE);
    table.seat(MOD).run("settings", json!({"inline": true})).assert_says(&["this channel"]);
    table
}

fn first_line(message: &Message) -> &str {
    message.content.lines().next().unwrap()
}

#[test]
fn roll_this_rolls_the_brackets_that_hold_dice() {
    let table = Table::open();
    table.run("settings", json!({"game": "sr5"}));
    let said = table.say("[ooc] I leap [1d1+20][1] and [[2d1+40 fire]], see [d6](https://a.invalid) `[d8]`");
    let roll = table.roll_this(&said);
    roll.assert_says(&["**21**", "**42**", "fire"]);
    assert!(!roll.private && ["d6", "d8", "hit", "ooc"].iter().all(|word| !roll.content.contains(word)));

    table.roll_this(&table.say("[nothing] here")).assert_says(&["no dice in brackets"]);
    let faulty = table.say("[1d6] and [1d20+dex]");
    let refusal = table.roll_this(&faulty);
    refusal.assert_says(&["`dex` is not a known name"]);
    assert!(refusal.private);
    table.roll_this(&Said { content: "[1d1+6]".into(), ..faulty }).assert_says(&["**7**"]);
}

#[test]
fn only_the_authors_first_use_counts() {
    let mut table = Table::open();
    let (said, bob) = (table.say("[1d1000000000]"), table.seat(BOB));
    bob.roll_this(&said).assert_says(&["only its author"]);
    let input = Input::OnMessage { name: "Roll this", target: said.clone() };
    let sent: Vec<usize> = (0..20).map(|_| table.send(&input)).collect();
    let replies: Vec<Message> = sent.into_iter().map(|sent| table.discord.answered(sent).message()).collect();
    let [first] = &table.public_messages()[..] else { panic!("{replies:#?}") };

    table.crash_and_restart();
    let edited = Said { content: "[1d1+6]".into(), ..said.clone() };
    for later in replies.into_iter().chain([table.roll_this(&edited), bob.roll_this(&said)]) {
        later.assert_says(&[first_line(first)]);
    }
    table.press(&table.run("data forget", json!({})), "Delete");
    table.roll_this(&said).assert_says(&["has been rolled"]);
}

#[test]
fn a_roll_that_discord_made_private_stays_private() {
    let table = Table::open_in(Place::StrictServer);
    let said = table.say("[1d1*1234*5678]");
    table.roll_this(&said).assert_says(&["7006652"]);
    table.roll_this(&said).assert_says(&["Already rolled", "7006652"]);
    assert!(!table.seat(BOB).roll_this(&said).content.contains("7006652"));
}

#[test]
fn the_intent_is_asked_for_only_when_the_host_says_so() {
    let intents = |table: &Table| table.discord.with(|world| world.gateway.logins[0]["intents"].clone());
    assert_eq!(intents(&inline_table()), 1 | GUILD_MESSAGES | MESSAGE_CONTENT);
    let table = Table::open_with(Faults::default(), &[("ODDSMITH_INLINE", "0")]);
    assert_eq!(intents(&table), 1);
    table.seat(MOD).run("settings", json!({"inline": true})).assert_says(&["ODDSMITH_INLINE=1"]);
    table.run("settings", json!({"inline": true})).assert_says(&["Manage Channels"]);
    table.run("settings", json!({"inline": true, "scope": "me"})).assert_says(&["a channel or a server"]);
}

#[test]
fn a_refused_intent_stops_the_bot_with_the_remedy() {
    let discord = StandIn::start(Faults::default());
    discord.with(|world| world.application["flags"] = json!(0));
    let exit = Process::serve(&discord, INLINE).exit();
    assert!(exit.status == Some(1) && exit.log.contains("turn on Message Content Intent"), "{exit:?}");
    assert_eq!(discord.with(|world| world.gateway.logins.len()), 1);
}

#[test]
fn only_peoples_double_brackets_are_rolled_and_only_where_asked() {
    let table = inline_table();
    table.at(Place::OtherChannel).say("[[1d6]]");
    for ignored in ["[1d6]", "[[a wiki page]]", "`[[1d6]]`"] {
        table.say(ignored);
    }
    let bot = json!({"author": {"id": "77", "username": "other", "bot": true}});
    for changes in [bot, json!({"webhook_id": "78"}), json!({"type": 18})] {
        table.discord.with(|world| world.say(ALICE, Place::Server, "[[1d6]]", changes));
    }
    let said = table.say("@everyone <@4005> quokka [1d4] [[1d1+41 # <@4005>]]");
    let reply = table.reply_to(&said);
    reply.assert_says(&["**42**", "Alice"]);
    assert!(reply.pings.is_empty() && !reply.content.contains("d4"), "{reply:#?}");
    table.roll_this(&said).assert_says(&["Already rolled", "**42**"]);
    table.seat(BOB).press(&reply, "Roll again").assert_says(&["**42**", "Bob"]);

    let thread = table.at(Place::Thread);
    thread.reply_to(&thread.say("[[1d1+6]]")).assert_says(&["**7**"]);
    assert_eq!(table.reply_count(), 2);
    for file in std::fs::read_dir(table.bot.home().path()).unwrap() {
        assert!(!String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap()).contains("quokka"));
    }
}

#[test]
fn an_inline_error_tells_nothing_of_personal_names() {
    let table = inline_table();
    table.reply_to(&table.say("[[1d20+dex]]")).assert_says(&["Not rolled", "`dex` is not a known name"]);
    for name in ["poison", "stab"] {
        table.run("macro save", json!({"name": name, "dice": if name == "stab" { "poison" } else { "1" }}));
    }
    table.run("macro delete", json!({"name": "poison"}));
    let said = table.say("[[1d4+stab]]");
    let notice = table.reply_to(&said);
    notice.assert_says(&["Not rolled", "Roll this"]);
    assert!(!notice.content.contains("poison"));
    table.roll_this(&said).assert_says(&["poison"]);
}

#[test]
fn a_burst_is_answered_in_order_within_the_rate_limit() {
    let table = inline_table();
    table.discord.with(|world| world.faults.mishaps.push_back(Mishap::Status(502)));
    let said: Vec<Said> = (0..12).map(|_| table.say("[[1d20]]")).collect();
    table.reply_to(&said[11]);
    let answered: Vec<u64> =
        table.discord.with(|world| world.chat.replies.iter().map(|(to, _)| *to).collect());
    assert_eq!(answered, said.iter().map(|said| said.id).collect::<Vec<_>>());
}

#[test]
fn a_channel_that_refuses_the_bot_is_left_alone() {
    let mut table = inline_table();
    table.discord.with(|world| world.chat.forbidden = Some(Place::Server));
    let said: Vec<Said> = (0..10).map(|_| table.say("[[1d1+6]]")).collect();
    table.bot.logged("may send messages");
    table.roll_this(&said[9]).assert_says(&["**7**"]);
    assert_eq!(table.discord.with(|world| world.chat.refusals), 1);
}

#[test]
fn a_flood_of_ordinary_messages_reaches_neither_the_store_nor_a_queue() {
    let table = inline_table();
    for number in 0..3_000 {
        table.say(&format!("chatter [{number}] about 1d20 and `[[1d6]]`"));
    }
    // A lane holds far fewer, so this would be turned away if they had queued to read the channel's settings.
    let last = table.say("[[1d1+6]]");
    table.assert_rolls();
    table.reply_to(&last).assert_says(&["**7**"]);
    assert_eq!(table.reply_count(), 1);
}

#[test]
fn a_threads_inline_roll_uses_the_authors_character_and_keeps_its_secret() {
    let table = inline_table();
    let (bob, thread) = (table.seat(BOB).at(Place::Thread), table.at(Place::Thread));
    table.seat(BOB).run("character set", json!({"name": "Bran", "sheet": "dex save 1d1+20"}));
    bob.reply_to(&bob.say("Duck! [[dex save]]")).assert_says(&["**21**"]);

    table.run("character set", json!({"name": "Spy", "sheet": "stealth 1d1+7006651", "secret": true}));
    let said = thread.say("[[stealth]]");
    thread.reply_to(&said).assert_says(&["To see the result"]);
    thread.roll_this(&said).assert_says(&["7006652"]);
    bob.roll_this(&said).assert_says(&["private"]);
    bob.run("history", json!({}));
    assert!(table.public_messages().iter().all(|message| !message.markdown().contains("700665")));
}
