//! Questions that players ask, for the help pages and the cookbook.

use crate::wording::{Kind, kind};

/// A group of examples: a section of the cookbook and a page of help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExampleTopic {
    PlainQuestions,
    Checks,
    Totals,
    Pools,
    Sweeps,
    Need,
    Rerolls,
    Cards,
    Choices,
    Nerve,
}

impl ExampleTopic {
    /// What it is stored and looked up by. It never changes, whatever becomes of the title.
    pub fn key(self) -> &'static str {
        match self {
            Self::PlainQuestions => "Plain questions",
            Self::Checks => "Checks",
            Self::Totals => "Totals",
            Self::Pools => "Pools",
            Self::Sweeps => "Tables",
            Self::Need => "What it takes",
            Self::Rerolls => "Rerolls",
            Self::Cards => "Cards",
            Self::Choices => "Choices",
            Self::Nerve => "Pushing your luck",
        }
    }

    pub fn title(self) -> Kind {
        match self {
            Self::PlainQuestions => kind!("example-topic-plain-questions"),
            Self::Checks => kind!("example-topic-checks"),
            Self::Totals => kind!("example-topic-totals"),
            Self::Pools => kind!("example-topic-pools"),
            Self::Sweeps => kind!("example-topic-sweeps"),
            Self::Need => kind!("example-topic-need"),
            Self::Rerolls => kind!("example-topic-rerolls"),
            Self::Cards => kind!("example-topic-cards"),
            Self::Choices => kind!("example-topic-choices"),
            Self::Nerve => kind!("example-topic-nerve"),
        }
    }
}

/// The command that answers an example, with its options.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ask {
    Odds,
    Need { percent: f64 },
    Reroll { have: Option<&'static str>, limit: Option<i64>, rerolls: Option<i64> },
}

#[derive(Clone, Copy, Debug)]
pub struct Example {
    /// The examples of a topic are adjacent, and there are at most five.
    pub topic: ExampleTopic,
    /// At most 80 characters, so that it fits on a button.
    pub question: Kind,
    pub ask: Ask,
    /// The notation to ask about.
    pub line: &'static str,
}

const fn odds(topic: ExampleTopic, question: Kind, line: &'static str) -> Example {
    Example { topic, question, ask: Ask::Odds, line }
}

const fn need(question: Kind, line: &'static str, percent: f64) -> Example {
    Example { topic: ExampleTopic::Need, question, ask: Ask::Need { percent }, line }
}

const fn reroll(question: Kind, line: &'static str, ask: Ask) -> Example {
    Example { topic: ExampleTopic::Rerolls, question, ask, line }
}

/// A test checks that `docs/cookbook.md` has the same ones in the same order.
pub const EXAMPLES: &[Example] = &[
    odds(ExampleTopic::PlainQuestions, kind!("example-any-six"), "at least one 6 on 4d6"),
    odds(ExampleTopic::PlainQuestions, kind!("example-ability-score"), "4d6 drop lowest"),
    odds(ExampleTopic::PlainQuestions, kind!("example-doubles"), "doubles on 2d6"),
    odds(ExampleTopic::PlainQuestions, kind!("example-hit-limit"), "sr5 12 limit 5"),
    odds(ExampleTopic::Checks, kind!("example-advantage-check"), "15+ on d20+5 with advantage"),
    odds(
        ExampleTopic::Checks,
        kind!("example-goblin"),
        "let attack = 1d20; (if attack == 20 then 2d8 else 1d8) + 3 >= 7 given attack + 5 >= 15",
    ),
    odds(
        ExampleTopic::Checks,
        kind!("example-move"),
        r#"let a = 2d6+1; if a >= 10 then "full" else if a >= 7 then "partial" else "miss""#,
    ),
    odds(
        ExampleTopic::Checks,
        kind!("example-wild-die"),
        "{1d4!!, 1d6!!}kh1 >= 6 # d4; {1d6!!, 1d6!!}kh1 >= 6 # d6",
    ),
    odds(
        ExampleTopic::Checks,
        kind!("example-death-saves"),
        "loop s = 0, f = 0 until s >= 3 or f >= 3 do (let r = 1d20; s = s + (r >= 10) + 2*(r == 20), f = f + (r < 10) + (r == 1)) then s >= 3",
    ),
    odds(
        ExampleTopic::Totals,
        kind!("example-greatsword"),
        "2d6 reroll 1s and 2s greatsword; 1d12 reroll 1s and 2s greataxe",
    ),
    odds(
        ExampleTopic::Totals,
        kind!("example-fireball"),
        "let fire = 8d6; if 1d20 >= 12 then fire/2 else fire",
    ),
    odds(
        ExampleTopic::Totals,
        kind!("example-ogre"),
        "loop hp = 30, n = 0 until hp <= 0 do (hp = hp - (2d6+3), n = n + 1) then n",
    ),
    odds(ExampleTopic::Totals, kind!("example-best-score"), "highest(repeat(6, 4d6kh3))"),
    odds(ExampleTopic::Pools, kind!("example-three-hits"), "3 hits on 8 dice"),
    odds(ExampleTopic::Pools, kind!("example-opposed-pools"), "8 dice against 6 dice"),
    odds(ExampleTopic::Pools, kind!("example-armies"), "pairs(3d6, 2d6)"),
    odds(ExampleTopic::Pools, kind!("example-full-house"), "a full house on 5d6"),
    odds(ExampleTopic::Sweeps, kind!("example-equal-pools"), "Nd6>=5 vs Nd6>=5 for N in 1..30"),
    odds(ExampleTopic::Sweeps, kind!("example-pool-sizes"), "Ad6>=5 vs Bd6>=5 for A in 1..10, B in 1..10"),
    odds(
        ExampleTopic::Sweeps,
        kind!("example-advantage-or-bonus"),
        "adv >= dc # advantage; 1d20+3 >= dc # +3 for dc in 2..20",
    ),
    need(kind!("example-dice-needed"), "Nd6>=5 vs 12d6>=5", 75.0),
    need(kind!("example-hardest-check"), "adv+3 >= dc", 60.0),
    reroll(kind!("example-reroll-d6"), "1d6", Ask::Reroll { have: None, limit: None, rerolls: None }),
    reroll(
        kind!("example-reroll-fireball"),
        "8d6",
        Ask::Reroll { have: Some("1,2,3,3,4,5,6,6"), limit: Some(3), rerolls: None },
    ),
    reroll(
        kind!("example-five-of-a-kind"),
        "matches(5d6) >= 5",
        Ask::Reroll { have: None, limit: None, rerolls: Some(2) },
    ),
    odds(ExampleTopic::Cards, kind!("example-three-of-a-kind"), "matches(draw(5, cards)) >= 3"),
    odds(ExampleTopic::Cards, kind!("example-flush-draw"), "count(draw(2, {1:9, 0:38}), 1) >= 1"),
    odds(ExampleTopic::Cards, kind!("example-opening-hand"), "draw(7, {1:24, 0:36}) in 2..4"),
    odds(ExampleTopic::Cards, kind!("example-joker"), r#"count(draw(5, cards54), "joker") >= 1"#),
    odds(
        ExampleTopic::Cards,
        kind!("example-their-ace"),
        r#"let k = cards; let mine = draw(5, k); let theirs = draw(5, k); count(theirs, "ace") >= 1 given count(mine, "ace") == 0"#,
    ),
    odds(
        ExampleTopic::Choices,
        kind!("example-which-die"),
        "let big = choose(0, 1); (if big then 1d12 else 2d6) >= 10",
    ),
    odds(
        ExampleTopic::Choices,
        kind!("example-power-attack"),
        "loop hp = 30, n = 0 until n == 4 do (let power = choose(0, 1); hp = hp - dnd_attack(8 - 5*power, 16, 2, 6, 5 + 10*power), n = n + 1) then hp <= 0",
    ),
    odds(
        ExampleTopic::Choices,
        kind!("example-smites"),
        "loop t = 0, slots = 2, n = 0 until n == 8 do (let r = 1d20; let hits = (r >= 9) + (r == 20); let smite = choose(0..min(slots, hits, 1)); t = t + (hits + 2*hits*smite)d8, slots = slots - smite, n = n + 1) then t",
    ),
    odds(
        ExampleTopic::Choices,
        kind!("example-mulligan"),
        "let lands = draw(7, {1:24, 0:36}); let mulligan = choose(0, 1); (if mulligan then draw(6, {1:24, 0:36}) else lands) in 2..4",
    ),
    odds(
        ExampleTopic::Nerve,
        kind!("example-push"),
        "let p = 5d6; let push = choose(0, 1); let q = (push * count(p, 2..5))d6; 3*(count(p, 6) + count(q, 6) >= 1) - push*(count(p, 1) + count(q, 1))",
    ),
    odds(
        ExampleTopic::Nerve,
        kind!("example-pig"),
        "loop t = 0, done = 0 until done or t >= 100 do (let bank = choose(1, 0); let r = if bank then 0 else 1d6; t = if r == 1 then 0 else t + r, done = r <= 1) then t",
    ),
    odds(
        ExampleTopic::Nerve,
        kind!("example-twenty-one"),
        "loop t = 0, done = 0 until done or t > 21 do (let stand = choose(1, 0); t = if stand then t else t + 1d10, done = stand) then if t > 21 then 0 else t",
    ),
];
