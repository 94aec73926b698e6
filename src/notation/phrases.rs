//! The words that stand for notation. Which they are is in `assets/words/`, which is read when a line first has any.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use foldhash::HashMap;
use serde::Deserialize;

/// What a phrase means. Each is a key under `[phrases]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phrase {
    Filler,
    The,
    Article,
    And,
    Or,
    But,
    Than,
    As,
    Are,
    Then,
    Of,
    OutOf,
    To,
    Courtesy,
    Keep,
    Drop,
    Highest,
    Lowest,
    High,
    Low,
    Most,
    Least,
    Middle,
    Result,
    Reroll,
    Always,
    Forever,
    Once,
    Explode,
    Again,
    Compound,
    Penetrate,
    Wounding,
    Blessing,
    Cursing,
    Adding,
    DoubledDice,
    Acing,
    BonusDie,
    PenaltyDie,
    Floor,
    Limit,
    WildDie,
    BestOfThree,
    Hits,
    Hitting,
    Count,
    On,
    Misses,
    Subtract,
    Double,
    AtLeast,
    Need,
    AtMost,
    Above,
    Beats,
    Below,
    RollUnder,
    Exactly,
    Between,
    OrMore,
    OrLess,
    Exact,
    Needed,
    Target,
    Difficulty,
    Beside,
    Toward,
    Against,
    Plus,
    Minus,
    Times,
    Divided,
    RoundUp,
    RoundDown,
    HalfOf,
    Unit,
    Repeated,
    Twice,
    ForEachScore,
    Asking,
    Opening,
    Link,
    Purpose,
    Failing,
    Getting,
    Total,
    Damage,
    DamageType,
    Dealing,
    Killing,
    Health,
    Using,
    No,
    Not,
    All,
    Any,
    Showing,
    Pair,
    Triple,
    Alike,
    AllAlike,
    AllDifferent,
    TwoPair,
    FullHouse,
    Straight,
    SmallStraight,
    LargeStraight,
    SnakeEyes,
    Boxcars,
    Natural,
    Critting,
    Fumbling,
    Even,
    Odd,
    Percent,
    Chance,
    Dice,
    Rolls,
    Volleys,
    InARow,
    OneRoll,
    AnyNumber,
    Each,
    Sided,
    FateDice,
    Percentile,
    Coin,
    DieLetter,
    Crit,
    Doubling,
    Half,
    NotHalf,
    Save,
    Skill,
    UnderCheck,
    RuleLike,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Language {
    pub numbers: Vec<String>,
    pub plural_endings: Vec<String>,
    /// The notation of each roll that has a name.
    pub rolls: BTreeMap<String, String>,
    /// The game that each of these words belongs to.
    pub games: BTreeMap<String, String>,
    phrases: HashMap<Phrase, Vec<String>>,
}

pub static ENGLISH: LazyLock<Language> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/words/en.toml")).expect("the built-in words are well formed")
});

impl Phrase {
    /// Its first spelling, for a rewrite that puts one phrase in place of another.
    pub fn spelling(self) -> &'static str {
        ENGLISH.spellings(self).first().map_or("", String::as_str)
    }
}

impl Language {
    pub fn spellings(&self, phrase: Phrase) -> &[String] {
        self.phrases.get(&phrase).map_or(&[], Vec::as_slice)
    }
}
