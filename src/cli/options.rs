//! The command line's grammar.

use std::ffi::OsString;
use std::num::ParseFloatError;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::bot::protocol::Choice;
use crate::chart::View;
use crate::notation::Dialect;
use crate::resolve::Ties;

/// A Discord dice bot with one notation for rolls and exact odds.
///
/// With no command it runs the bot if DISCORD_TOKEN is set, and otherwise opens the console.
#[derive(Parser)]
#[command(name = "oddsmith", version)]
pub struct Options {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Print JSON only, errors included
    #[arg(long, global = true, display_order = 100)]
    pub json: bool,
    /// Read dice as another bot does
    #[arg(long, global = true, display_order = 99, value_name = "NAME", value_parser = choice::<Dialect>())]
    pub dialect: Option<Dialect>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Run the Discord bot, with DISCORD_TOKEN from the environment or .env
    ///
    /// Further settings: DATABASE_URL, DISCORD_GUILD_ID, DISCORD_API_BASE, ODDSMITH_GAMES, ODDSMITH_SHARDS,
    /// ODDSMITH_METRICS and ODDSMITH_LOG_FORMAT. docs/discord.md says what each does.
    Serve,
    /// Check the settings, the store and the Discord application, and print the invite link
    Doctor,
    /// Use the bot's slash commands in this terminal
    Console,
    /// Roll dice
    Roll(RollOptions),
    /// Work out the odds of a line
    Odds {
        /// Dice or a question, such as "at least one 6 on 4d6" or "4d6 drop lowest"
        #[arg(required = true)]
        line: Option<String>,
        #[command(flatten)]
        options: OddsOptions,
        /// Answer each line of standard input as it arrives
        #[arg(long, conflicts_with_all = ["line", "chart", "csv"])]
        stdin: bool,
    },
    /// Work out who wins an opposed roll
    Vs {
        /// Dice, or a number of d6s that hit on 5 or 6
        attacker: String,
        /// Likewise; against dice, a number is a target to meet
        defender: String,
        #[command(flatten)]
        options: OddsOptions,
    },
    /// Find the dice, bonus or target at which a chance is reached
    Need(NeedOptions),
    /// Work out which dice to reroll, and what that gains
    Reroll(RerollOptions),
    /// List the games, or explain one
    Games {
        /// A game's call, such as sr5
        name: Option<String>,
    },
    /// Back up the SQLite store, even while the bot runs
    Backup {
        /// A new file to write
        file: PathBuf,
    },
    /// Copy the SQLite store into an empty PostgreSQL database
    CopyStore {
        /// Such as postgres://user:password@host/database
        #[arg(long, value_name = "URL")]
        to: String,
    },
    /// Print a script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct RollOptions {
    /// Dice, such as "d20+5", "4d6 drop lowest" or "sr5 12 limit 5"
    #[arg(required = true)]
    pub line: Option<String>,
    /// Repeat a run exactly
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Roll the line this many times
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    pub times: u64,
    /// Answer each line of standard input as it arrives
    #[arg(long, conflicts_with_all = ["line", "times"])]
    pub stdin: bool,
}

#[derive(Args)]
pub struct OddsOptions {
    /// Which chance the chart gives for each outcome
    #[arg(long, value_parser = choice::<View>(), default_value = "exactly")]
    pub view: View,
    /// Who takes a tie in an opposed roll
    #[arg(long, value_parser = choice::<Ties>())]
    pub ties: Option<Ties>,
    /// Also save the chart as a picture
    #[arg(long, value_name = "FILE.png")]
    pub chart: Option<PathBuf>,
    /// Print a table for a spreadsheet
    #[arg(long, conflicts_with = "working")]
    pub csv: bool,
    /// Show the steps to the answer
    #[arg(long)]
    pub working: bool,
    /// Give every exact figure as a fraction too
    #[arg(long)]
    pub fractions: bool,
}

#[derive(Args)]
pub struct NeedOptions {
    /// A test with a name for the number to find, such as "d20+n at least 15"
    pub line: String,
    /// The chance to reach
    #[arg(long, value_name = "PERCENT", value_parser = percentage)]
    pub chance: f64,
    /// Who takes a tie in an opposed roll
    #[arg(long, value_parser = choice::<Ties>())]
    pub ties: Option<Ties>,
    /// Also save the chart as a picture
    #[arg(long, value_name = "FILE.png")]
    pub chart: Option<PathBuf>,
}

#[derive(Args)]
pub struct RerollOptions {
    /// What you want: a high total, as in "4d6", or a goal, as in "4d6 at least 19"
    pub line: String,
    /// The faces already rolled
    #[arg(long, value_name = "1,2,5")]
    pub have: Option<String>,
    /// The most dice to reroll in one round [default: all]
    #[arg(long, value_name = "N")]
    pub limit: Option<i64>,
    /// How many rounds of rerolls [default: 1]
    #[arg(long, value_name = "N")]
    pub rerolls: Option<i64>,
    /// Also save the chart as a picture
    #[arg(long, value_name = "FILE.png")]
    pub chart: Option<PathBuf>,
}

/// A number, with or without its percent sign.
pub fn percentage(text: &str) -> Result<f64, ParseFloatError> {
    text.trim_end_matches('%').trim().parse()
}

fn choice<C: Choice + Send + Sync>() -> impl TypedValueParser<Value = C> {
    PossibleValuesParser::new(C::NAMES).try_map(|name| C::named(&name).ok_or("no such choice"))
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
