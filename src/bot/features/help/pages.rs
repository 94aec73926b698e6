//! The help pages on notation. Every line here is run by a test.

use crate::wording::{Kind, kind};

#[derive(Debug, PartialEq)]
pub struct NotationPage {
    /// What it is stored and looked up by. It never changes, whatever becomes of the title.
    pub key: &'static str,
    pub title: Kind,
    /// What else someone may type to find it.
    pub words: &'static [&'static str],
    /// A line, and what it does.
    pub entries: &'static [(&'static str, Kind)],
}

pub const NOTATION_PAGES: &[NotationPage] = &[
    NotationPage {
        key: "Dice",
        title: kind!("help-title-dice"),
        words: &[],
        entries: &[
            ("stealth d20+5 with advantage", kind!("help-line-label")),
            ("4d6 drop lowest", kind!("help-line-drop")),
            ("8d6 hits on 5+", kind!("help-line-hits")),
            ("d20+5 at least 15", kind!("help-line-check")),
            ("sr5 12 limit 5", kind!("help-line-game")),
            ("3d6 exploding", kind!("help-line-explode")),
            ("2d6 reroll 1s and 2s", kind!("help-line-reroll")),
            ("4d6 drop lowest 6 times", kind!("help-line-repeat")),
            ("d20+5 to hit, 2d6+3 damage", kind!("help-line-several")),
            ("d20+5 against d20+3", kind!("help-line-opposed")),
            ("8d6 fire, half", kind!("help-line-half")),
            ("I leap [d20+5] and stab [1d6+3]", kind!("help-line-sentence")),
        ],
    },
    NotationPage {
        key: "Short notation",
        title: kind!("help-title-short"),
        words: &[],
        entries: &[
            ("1d20+5 adv stealth", kind!("help-line-short-label")),
            ("1d20+5 dc 15", kind!("help-line-short-check")),
            ("4d6kh3", kind!("help-line-short-keep")),
            ("8d6>=5", kind!("help-line-short-hits")),
            ("3d6!", kind!("help-line-short-explode")),
            ("2d6 >= 7", kind!("help-line-short-total")),
            ("2d6ro<3", kind!("help-line-short-reroll")),
            ("6x 4d6kh3", kind!("help-line-short-repeat")),
            ("1d8[slashing] + 2d6[fire]", kind!("help-line-short-tags")),
            ("1d20+5 attack; 1d8+3 damage", kind!("help-line-short-several")),
            ("4dF; d%; 2d{1,1,2,3}", kind!("help-line-short-custom")),
            ("8d6>=5 vs 6d6>=5", kind!("help-line-short-opposed")),
        ],
    },
    NotationPage {
        key: "Names and functions",
        title: kind!("help-title-names"),
        words: &["lookup", "each", "groups", "let", "given", "loop", "matches", "straight"],
        entries: &[
            ("let a = 1d20; a >= 10; a == 20", kind!("help-line-let")),
            ("let hit(b) = 1d20+b >= 15; hit(5); hit(7)", kind!("help-line-function")),
            ("if 1d20+5 >= 15 then 2d6+3 else 0", kind!("help-line-if")),
            ("let a = 3d6; a given a > 10", kind!("help-line-given")),
            ("matches(5d6)", kind!("help-line-matches")),
            ("straight(5d6)", kind!("help-line-straight")),
            ("count(10d6, even)", kind!("help-line-count")),
            ("pairs(3d6, 2d6)", kind!("help-line-pairs")),
            ("groups(5d10, 10)", kind!("help-line-groups")),
            ("count(draw(5, cards), \"ace\")", kind!("help-line-draw")),
            ("lookup(2d6, {2..6: 0, 7..9: 1d4, else: 10})", kind!("help-line-lookup")),
            ("each(x in 4d6: x*x)", kind!("help-line-each")),
            (
                "loop hp = 30, n = 0 until hp <= 0 do (hp = hp - 2d6, n = n + 1) then n",
                kind!("help-line-loop"),
            ),
        ],
    },
];
