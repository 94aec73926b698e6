//! The command line's grammar.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, StyledStr, TypedValueParser};
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::bot::protocol::Choice;
use crate::chart::View;
use crate::digits::typed_percent;
use crate::notation::Dialect;
use crate::resolve::Ties;
use crate::wording::{Kind, Language, kind, message};

#[derive(Parser)]
#[command(name = "oddsmith", version, about = kind!("usage-about"), long_about = kind!("usage-about-long"))]
pub struct Options {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[arg(long, global = true, display_order = 100)]
    #[arg(help = kind!("usage-json"))]
    pub json: bool,
    #[arg(long, global = true, display_order = 99, value_name = "NAME", value_parser = choice::<Dialect>())]
    #[arg(help = kind!("usage-dialect"))]
    pub dialect: Option<Dialect>,
    #[arg(long, global = true, display_order = 99, value_name = "CODE", value_parser = language(), ignore_case = true)]
    #[arg(help = kind!("usage-language"))]
    pub language: Option<Language>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = kind!("usage-serve"), long_about = kind!("usage-serve-long"))]
    Serve,
    #[command(about = kind!("usage-doctor"))]
    Doctor,
    #[command(about = kind!("usage-console"))]
    Console,
    #[command(about = kind!("usage-roll"))]
    Roll(RollOptions),
    #[command(about = kind!("usage-odds"))]
    Odds {
        #[arg(required = true)]
        #[arg(help = kind!("usage-odds-line"))]
        line: Option<String>,
        #[command(flatten)]
        options: OddsOptions,
        #[arg(long, conflicts_with_all = ["line", "chart", "csv", "policy"])]
        #[arg(help = kind!("usage-stdin"))]
        stdin: bool,
    },
    #[command(about = kind!("usage-vs"))]
    Vs {
        #[arg(help = kind!("usage-vs-attacker"))]
        attacker: String,
        #[arg(help = kind!("usage-vs-defender"))]
        defender: String,
        #[command(flatten)]
        options: OddsOptions,
    },
    #[command(about = kind!("usage-need"))]
    Need(NeedOptions),
    #[command(about = kind!("usage-reroll"))]
    Reroll(RerollOptions),
    #[command(about = kind!("usage-games"))]
    Games {
        #[arg(help = kind!("usage-games-name"))]
        name: Vec<String>,
    },
    #[command(about = kind!("usage-backup"))]
    Backup {
        #[arg(help = kind!("usage-backup-file"))]
        file: PathBuf,
    },
    #[command(about = kind!("usage-copy-store"))]
    CopyStore {
        #[arg(long, value_name = "URL")]
        #[arg(help = kind!("usage-copy-store-to"))]
        to: String,
    },
    #[command(about = kind!("usage-completions"))]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct RollOptions {
    #[arg(required = true)]
    #[arg(help = kind!("usage-roll-line"))]
    pub line: Option<String>,
    #[arg(long, value_name = "N")]
    #[arg(help = kind!("usage-roll-seed"))]
    pub seed: Option<u64>,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    #[arg(help = kind!("usage-roll-times"))]
    pub times: u64,
    #[arg(long, conflicts_with_all = ["line", "times"])]
    #[arg(help = kind!("usage-stdin"))]
    pub stdin: bool,
}

#[derive(Args)]
pub struct OddsOptions {
    #[arg(long, value_parser = choice::<View>(), default_value = "exactly")]
    #[arg(help = kind!("usage-odds-view"))]
    pub view: View,
    #[arg(long, value_parser = choice::<Ties>())]
    #[arg(help = kind!("usage-ties"))]
    pub ties: Option<Ties>,
    #[arg(long, value_name = "FILE.png")]
    #[arg(help = kind!("usage-chart"))]
    pub chart: Option<PathBuf>,
    #[arg(long, conflicts_with = "working")]
    #[arg(help = kind!("usage-odds-csv"))]
    pub csv: bool,
    #[arg(long, conflicts_with_all = ["csv", "working"])]
    #[arg(help = kind!("usage-odds-policy"))]
    pub policy: bool,
    #[arg(long)]
    #[arg(help = kind!("usage-odds-working"))]
    pub working: bool,
    #[arg(long)]
    #[arg(help = kind!("usage-odds-fractions"))]
    pub fractions: bool,
}

#[derive(Args)]
pub struct NeedOptions {
    #[arg(help = kind!("usage-need-line"))]
    pub line: String,
    #[arg(long, value_name = "PERCENT", value_parser = typed_percent)]
    #[arg(help = kind!("usage-need-chance"))]
    pub chance: f64,
    #[arg(long, value_parser = choice::<Ties>())]
    #[arg(help = kind!("usage-ties"))]
    pub ties: Option<Ties>,
    #[arg(long, value_name = "FILE.png")]
    #[arg(help = kind!("usage-chart"))]
    pub chart: Option<PathBuf>,
}

#[derive(Args)]
pub struct RerollOptions {
    #[arg(help = kind!("usage-reroll-line"))]
    pub line: String,
    #[arg(long, value_name = "1,2,5")]
    #[arg(help = kind!("usage-reroll-have"))]
    pub have: Option<String>,
    #[arg(long, value_name = "N")]
    #[arg(help = kind!("usage-reroll-limit"))]
    pub limit: Option<i64>,
    #[arg(long, value_name = "N")]
    #[arg(help = kind!("usage-reroll-rerolls"))]
    pub rerolls: Option<i64>,
    #[arg(long, value_name = "FILE.png")]
    #[arg(help = kind!("usage-chart"))]
    pub chart: Option<PathBuf>,
}

impl From<Kind> for StyledStr {
    fn from(kind: Kind) -> Self {
        kind.to_string().into()
    }
}

fn language() -> impl TypedValueParser<Value = Language> {
    let value = |language: Language| {
        let regionless = language.code().split('-').take(1);
        PossibleValue::new(language.code()).aliases(language.locales().iter().copied().chain(regionless))
    };
    PossibleValuesParser::new(Language::all().map(value))
        .map(|code| Language::from_locale(&code).unwrap_or_default())
}

fn choice<C: Choice + Send + Sync>() -> impl TypedValueParser<Value = C> {
    PossibleValuesParser::new(C::NAMES)
        .try_map(|name| C::named(&name).ok_or_else(|| message!("cli-no-such-choice").to_string()))
}

impl Options {
    pub fn read(words: &[OsString]) -> Result<Self, clap::Error> {
        let mut command = Self::command();
        // Allowing a leading `-` always would turn a misspelt flag into a line of dice.
        if words.iter().skip(1).filter_map(|word| word.to_str()).any(is_negative_line) {
            command = command.mut_subcommands(|command| {
                command.mut_args(|arg| {
                    let takes_value = arg.get_action().takes_values();
                    arg.allow_hyphen_values(takes_value)
                })
            });
        }
        Self::from_arg_matches(&command.try_get_matches_from(words)?)
    }

    pub fn completions(shell: clap_complete::Shell) -> Vec<u8> {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Self::command(), "oddsmith", &mut script);
        script
    }

    /// The `--language` among words that are still to be read, for the help and the errors that reading them gives.
    pub fn mentioned_language(words: &[OsString]) -> Option<Language> {
        let words: Vec<_> =
            words.iter().take_while(|word| *word != "--").filter_map(|word| word.to_str()).collect();
        let value = |(place, word): (usize, &&str)| match word.strip_prefix("--language")? {
            "" => Language::from_locale(words.get(place + 1)?),
            joined => Language::from_locale(joined.strip_prefix('=')?),
        };
        words.iter().enumerate().find_map(value)
    }

    /// Whether `--json` is among words that could not be read as a whole.
    pub fn mentions_json(words: &[OsString]) -> bool {
        words.iter().take_while(|word| *word != "--").any(|word| word == "--json")
    }
}

fn is_negative_line(word: &str) -> bool {
    let flag = match word.strip_prefix("--") {
        Some(long) => long.chars().take_while(|c| *c != '=').all(|c| c.is_ascii_alphabetic() || c == '-'),
        None => matches!(word, "-h" | "-V"),
    };
    word.starts_with('-') && !flag
}
