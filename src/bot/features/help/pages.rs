//! Plain words and the notation, in brief. Every line here is run by a test.

#[derive(Debug, PartialEq)]
pub struct NotationPage {
    pub name: &'static str,
    /// A line, and what it does.
    pub entries: &'static [(&'static str, &'static str)],
}

pub const WORDS: &str = "Type it as you would say it, and the reply shows the notation. Games have their own words: `sr5 12 limit 5`.";

/// The commands that store things. They get no page, since their replies explain them.
pub const CAMPAIGN: &str = "For a campaign: `/settings` picks a game or another bot's dialect, `/macro` saves rolls, \
    `/init` keeps turns, `/contest` lets others answer a roll, `/history` and `/luck` look back, and `/data` \
    exports or deletes what is stored about you.";

pub const NOTATION_PAGES: &[NotationPage] = &[
    NotationPage {
        name: "Dice",
        entries: &[
            ("stealth d20+5 with advantage", "a label, and advantage"),
            ("4d6 drop lowest", "or keep best 3"),
            ("8d6 hits on 5+", "count the dice that show 5 or more"),
            ("d20+5 at least 15", "succeed or fail"),
            ("sr5 12 limit 5", "a game, in its own words"),
            ("3d6 exploding", "roll again on the highest face"),
            ("2d6 reroll 1s and 2s", "once each"),
            ("4d6 drop lowest 6 times", "roll it six times"),
            ("d20+5 to hit, 2d6+3 damage", "several rolls at once"),
            ("d20+5 against d20+3", "an opposed roll"),
            ("8d6 fire, half", "show the half too"),
            ("I leap [d20+5] and stab [1d6+3]", "results inside a sentence"),
        ],
    },
    NotationPage {
        name: "Short notation",
        entries: &[
            ("1d20+5 adv stealth", "advantage, and a label"),
            ("1d20+5 dc 15", "meet or beat 15"),
            ("4d6kh3", "keep the highest three"),
            ("8d6>=5", "count the dice that show 5 or more"),
            ("3d6!", "explode on the highest face"),
            ("2d6 >= 7", "with spaces, compare the total"),
            ("2d6ro<3", "reroll 1s and 2s, once"),
            ("6x 4d6kh3", "roll it six times"),
            ("1d8[slashing] + 2d6[fire]", "tag each kind of damage"),
            ("1d20+5 attack; 1d8+3 damage", "several rolls at once"),
            ("4dF; d%; 2d{1,1,2,3}", "Fate, percentile and custom dice"),
            ("8d6>=5 vs 6d6>=5", "an opposed roll"),
        ],
    },
    NotationPage {
        name: "Names and functions",
        entries: &[
            ("let a = 1d20; a >= 10; a == 20", "roll once, ask twice"),
            ("let hit(b) = 1d20+b >= 15; hit(5); hit(7)", "a function, rolled anew each time"),
            ("if 1d20+5 >= 15 then 2d6+3 else 0", "damage only on a hit"),
            ("let a = 3d6; a given a > 10", "only the rolls where something holds"),
            ("matches(5d6)", "the largest set of equal dice"),
            ("straight(5d6)", "the longest run"),
            ("count(10d6, even)", "how many dice meet a test"),
            ("pairs(3d6, 2d6)", "pairs won, highest against highest"),
            (
                "loop hp = 30, n = 0 until hp <= 0 do (hp = hp - 2d6, n = n + 1) then n",
                "rounds until it drops",
            ),
        ],
    },
];
