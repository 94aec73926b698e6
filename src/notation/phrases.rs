//! The English words that stand for notation. They are in `assets/words/en.toml`, which is read when a line first has any.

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
    Edition,
    Keep,
    Drop,
    Highest,
    Lowest,
    Extreme,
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
    Reliable,
    Limit,
    WildDie,
    Wild,
    Raise,
    BestOfThree,
    Fortune,
    Misfortune,
    Hits,
    Hitting,
    AllHit,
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
    OrFewer,
    Exact,
    Needed,
    Charge,
    Target,
    Defence,
    Rating,
    Thac0,
    Difficulty,
    Beside,
    Toward,
    Against,
    Whose,
    Plus,
    Minus,
    Times,
    Divided,
    RoundUp,
    RoundDown,
    HalfOf,
    Unit,
    Repeated,
    Drawing,
    Cards,
    Holding,
    Hand,
    Deck,
    Poker,
    Flush,
    StraightFlush,
    RoyalFlush,
    AboutCards,
    Blackjack,
    Deciding,
    PowerAttack,
    Twice,
    SecondTry,
    AtLeastOnce,
    ForEachScore,
    Asking,
    WhichIsBetter,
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
    Felling,
    Health,
    Using,
    No,
    Not,
    Ignoring,
    AfterDenial,
    All,
    Both,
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
    Mishap,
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
    PerDie,
    Sided,
    FateDice,
    Percentile,
    Coin,
    CoinFace,
    Flips,
    DieLetter,
    Couple,
    HalfDozen,
    Dozen,
    Per,
    Crit,
    Doubling,
    Half,
    NotHalf,
    Save,
    Check,
    Ability,
    Skill,
    UnderCheck,
    UnderGame,
    Sanity,
    RuleLike,
    RuleBeforeNumber,
    RuleAfterNumber,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Words {
    pub numbers: Vec<String>,
    pub tens: Vec<String>,
    pub scales: Vec<String>,
    pub plural_endings: Vec<String>,
    /// The notation of each roll that has a name.
    pub rolls: BTreeMap<String, String>,
    /// The game that each of these words belongs to.
    pub games: BTreeMap<String, String>,
    /// For a game, the edition in which a difficulty is a face of a die.
    pub editions: BTreeMap<String, String>,
    /// Each kind of playing card, as the test that `count` takes.
    pub cards: BTreeMap<String, String>,
    phrases: HashMap<Phrase, Spellings>,
}

/// The ways to write one phrase.
#[derive(Deserialize)]
#[serde(from = "Vec<String>")]
struct Spellings {
    all: Vec<String>,
    /// The low byte of the first character of each. A line is tried against hundreds of phrases at each word,
    /// and this alone rules out nearly all of them.
    initials: Vec<u8>,
}

impl From<Vec<String>> for Spellings {
    fn from(all: Vec<String>) -> Self {
        Self {
            initials: all.iter().map(|spelling| spelling.chars().next().unwrap_or(' ') as u8).collect(),
            all,
        }
    }
}

pub static ENGLISH: LazyLock<Words> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/words/en.toml")).expect("the built-in words are well formed")
});

impl Phrase {
    /// These only describe a roll.
    pub const DESCRIPTIONS: [Self; 7] =
        [Self::Check, Self::Ability, Self::Damage, Self::DamageType, Self::Save, Self::Health, Self::Unit];

    /// Its first spelling, for a rewrite that puts one phrase in place of another.
    pub fn spelling(self) -> &'static str {
        ENGLISH.spellings(self).first().map_or("", String::as_str)
    }
}

impl Words {
    /// Everything that the grammar looks for.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let named = self.rolls.keys().chain(self.games.keys()).chain(self.cards.keys());
        let phrases = self.phrases.values().flat_map(|spellings| &spellings.all);
        let numbers = self.numbers.iter().chain(&self.tens).chain(&self.scales);
        numbers.chain(named).chain(phrases).map(String::as_str)
    }

    /// In words up to a hundred, and then in digits.
    pub fn spelt(&self, number: usize) -> String {
        match (number, number % 10) {
            (..20, _) => self.numbers[number].clone(),
            (20..100, 0) => self.tens[number / 10 - 2].clone(),
            (20..100, units) => format!("{} {}", self.tens[number / 10 - 2], self.numbers[units]),
            (100, _) => format!("{} {}", self.numbers[1], self.scales[0]),
            _ => number.to_string(),
        }
    }

    pub fn spellings(&self, phrase: Phrase) -> &[String] {
        self.phrases.get(&phrase).map_or(&[], |spellings| &spellings.all)
    }

    /// Those that start with `initial`, and perhaps a few more.
    pub fn spellings_from(&self, phrase: Phrase, initial: char) -> impl Iterator<Item = &str> {
        let (all, initials) =
            self.phrases.get(&phrase).map_or((&[][..], &[][..]), |own| (&own.all, &own.initials));
        (0..initials.len()).filter(move |place| initials[*place] == initial as u8).map(|place| &*all[place])
    }
}
