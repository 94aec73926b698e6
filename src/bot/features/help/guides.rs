//! The help pages on what a table does besides writing dice. Tests check each command against its options.

use crate::wording::{Kind, kind};

#[derive(Debug, PartialEq)]
pub struct Guide {
    /// What it is stored and looked up by. It never changes, whatever becomes of the title.
    pub key: &'static str,
    pub title: Kind,
    /// What else someone may type to find it.
    pub words: &'static [&'static str],
    /// A command, and what it does.
    pub entries: &'static [(&'static str, Kind)],
    pub footer: Kind,
    /// Lines that a button rolls.
    pub examples: &'static [&'static str],
}

/// The page that `/help` opens with.
pub const FIRST: &Guide = &GUIDES[0];

/// Buttons hold their places, so a new one goes last.
pub const GUIDES: &[Guide] = &[
    Guide {
        key: "Rolling",
        title: kind!("help-title-rolling"),
        words: &["roll", "r", "start"],
        entries: &[
            ("/roll dice:d20+5", kind!("help-does-roll")),
            ("/roll dice:4d6 drop lowest", kind!("help-does-words")),
            ("/panel", kind!("help-does-panel")),
            ("/odds dice:at least one 6 on 4d6", kind!("help-does-odds")),
        ],
        footer: kind!("help-footer-rolling"),
        examples: &["d20+5", "2d6+3", "4d6 drop lowest"],
    },
    Guide {
        key: "D&D",
        title: kind!("help-title-dnd"),
        words: &["dnd", "5e", "dnd5e", "dnd 5e", "d&d 5e", "dungeons and dragons", "advantage"],
        entries: &[
            ("/roll dice:d20+5 adv stealth", kind!("help-does-advantage")),
            ("/roll dice:d20+5 ac 15; 1d8+3 damage", kind!("help-does-attack")),
            ("/roll dice:8d6 fire, half", kind!("help-does-half")),
            ("/roll dice:6x 4d6kh3", kind!("help-does-scores")),
            ("/odds dice:dnd_attack +5 ac 15 1d8+3", kind!("help-does-attack-odds")),
        ],
        footer: kind!("help-footer-dnd"),
        examples: &["d20+5 adv stealth", "d20+5 ac 15; 1d8+3 damage", "6x 4d6kh3"],
    },
    Guide {
        key: "Characters",
        title: kind!("help-title-characters"),
        words: &["character", "sheet"],
        entries: &[
            (
                "/character set name:Aria sheet:dex 2, hp 24/24, stealth 1d20+dex",
                kind!("help-does-character-set"),
            ),
            ("/roll dice:stealth adv", kind!("help-does-entry")),
            ("/character show", kind!("help-does-character-show")),
            ("/character use name:Aria", kind!("help-does-character-use")),
            ("/odds dice:2d6 >= aria.hp", kind!("help-does-entry-odds")),
        ],
        footer: kind!("help-footer-characters"),
        examples: &[],
    },
    Guide {
        key: "Hit points",
        title: kind!("help-title-track"),
        words: &["track", "hp", "counter", "counters", "heal", "kill"],
        entries: &[
            ("/track what:hp change:-7", kind!("help-does-track")),
            ("/track what:hp change:+2d4+2", kind!("help-does-track-dice")),
            ("/track what:hp change:full", kind!("help-does-track-full")),
            ("/track what:hp change:-8d6 who:Goblin 1, Goblin 2", kind!("help-does-track-others")),
        ],
        footer: kind!("help-footer-track"),
        examples: &[],
    },
    Guide {
        key: "Initiative",
        title: kind!("help-title-initiative"),
        words: &["init", "turns", "turn order", "combat", "fight", "contest"],
        entries: &[
            ("/init add name:Aria dice:1d20+3", kind!("help-does-init-add")),
            ("/init add name:Goblin dice:1d20+2 count:3 hp:2d6", kind!("help-does-init-monsters")),
            ("/init next", kind!("help-does-init-next")),
            ("/init set name:Aria status:prone", kind!("help-does-init-status")),
            ("/init clear", kind!("help-does-init-clear")),
        ],
        footer: kind!("help-footer-initiative"),
        examples: &[],
    },
    Guide {
        key: "Panels",
        title: kind!("help-title-panels"),
        words: &["panel", "buttons"],
        entries: &[
            ("/panel", kind!("help-does-panel")),
            ("/panel dice:d20; 2d6; 1d20+dex Initiative", kind!("help-does-panel-dice")),
            ("/panel dice:perception dc 15", kind!("help-does-panel-check")),
        ],
        footer: kind!("help-footer-panels"),
        examples: &[],
    },
    Guide {
        key: "Random tables",
        title: kind!("help-title-tables"),
        words: &["table", "loot", "encounters"],
        entries: &[
            ("/table save name:road entries:1-3 wolves; 4-6 [2d4] goblins", kind!("help-does-table-save")),
            ("/table roll name:road", kind!("help-does-table-roll")),
            ("/table show name:road", kind!("help-does-table-show")),
        ],
        footer: kind!("help-footer-tables"),
        examples: &[],
    },
    Guide {
        key: "Decks",
        title: kind!("help-title-decks"),
        words: &["deck", "card", "cards", "tarot", "draw"],
        entries: &[
            ("/deck new", kind!("help-does-deck-new")),
            ("/deck draw count:5 secret:true", kind!("help-does-deck-draw")),
            ("/deck show", kind!("help-does-deck-show")),
            ("/deck shuffle", kind!("help-does-deck-shuffle")),
        ],
        footer: kind!("help-footer-decks"),
        examples: &[],
    },
    Guide {
        key: "Macros",
        title: kind!("help-title-macros"),
        words: &["macro", "alias", "save"],
        entries: &[
            ("/macro save name:attack dice:1d20+5; 1d8+3", kind!("help-does-macro-save")),
            ("/roll dice:attack", kind!("help-does-macro-roll")),
            ("/macro list", kind!("help-does-macro-list")),
        ],
        footer: kind!("help-footer-macros"),
        examples: &[],
    },
    Guide {
        key: "Secret rolls",
        title: kind!("help-title-secret"),
        words: &["secret", "private", "hidden", "blind", "gm", "whisper"],
        entries: &[
            ("/roll dice:d20 secret:true", kind!("help-does-secret")),
            ("/roll dice:d20 to:gm", kind!("help-does-to-gm")),
            ("/roll dice:d20 to:blind", kind!("help-does-blind")),
        ],
        footer: kind!("help-footer-secret"),
        examples: &[],
    },
    Guide {
        key: "Other bots",
        title: kind!("help-title-dialects"),
        words: &["avrae", "roll20", "foundry", "maiden", "dice maiden", "dialect", "dialects"],
        entries: &[
            ("/roll dice:1d20+5 adv", kind!("help-does-as-is")),
            ("/settings dialect:avrae", kind!("help-does-dialect")),
        ],
        footer: kind!("help-footer-dialects"),
        examples: &[],
    },
    Guide {
        key: "Settings",
        title: kind!("help-title-settings"),
        words: &["style", "compact", "history", "luck", "data", "privacy"],
        entries: &[
            ("/settings style:compact", kind!("help-does-style")),
            ("/settings game:sr5 scope:channel", kind!("help-does-game")),
            ("/history", kind!("help-does-history")),
            ("/data export", kind!("help-does-data")),
        ],
        footer: kind!("help-footer-settings"),
        examples: &[],
    },
];
