//! How a game settles an opposed roll, where comparing two calls' values is not the whole of it.

use serde::Deserialize;
use toml::Spanned;

use super::file::FileText;
use super::{Flaw, Located};
use crate::notation::ast::Expr;
use crate::notation::{self, Script, Ties};
use crate::wording::{Fact, Joiner, Message, Phrasebook, kind, message};

/// Each takes 16 bits of the one number that the odds compare.
const MOST_TIE_BREAKS: usize = 2;

/// Who cannot win with a failed roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MustPass {
    #[default]
    Nobody,
    Attacker,
    Winner,
}

/// The part of a game's rule that a reply puts into words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct VsTerms {
    /// The name of what is compared, if it is not the call's value.
    pub compare: Option<String>,
    /// Names, of which the first that differs gives a tie to the higher side.
    pub tie_breaks: Vec<String>,
    pub must_pass: MustPass,
    pub phrasebook: Phrasebook,
}

#[derive(Debug)]
pub struct VsRule {
    pub terms: VsTerms,
    pub compare: Option<Located<Expr>>,
    pub tie_breaks: Vec<Located<Expr>>,
    pub passes: Option<Located<Expr>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table, such as { tie_breaks = [\"skill\"] }")]
pub(super) struct RawVs {
    compare: Option<Spanned<String>>,
    #[serde(default)]
    tie_breaks: Vec<Spanned<String>>,
    passes: Option<Spanned<String>>,
    #[serde(default)]
    must_pass: MustPass,
}

impl VsRule {
    pub(super) fn read(
        raw: Spanned<RawVs>,
        source: FileText,
        script: &Script,
        phrasebook: Phrasebook,
    ) -> Result<Self, Flaw> {
        let (line, RawVs { compare, tie_breaks, passes, must_pass }) = (source.line(&raw), raw.into_inner());
        if tie_breaks.len() > MOST_TIE_BREAKS {
            return Err(Flaw::new(line, message!("games-vs-too-many-tie-breaks")));
        } else if must_pass != MustPass::Nobody && passes.is_none() {
            return Err(Flaw::new(line, message!("games-vs-without-passes")));
        }
        let name = |name: &Spanned<String>| source.name(name, notation::local_name);
        let terms = VsTerms {
            compare: compare.as_ref().map(name).transpose()?,
            tie_breaks: tie_breaks.iter().map(name).collect::<Result<_, _>>()?,
            must_pass,
            phrasebook,
        };
        let parsed = |text| source.parsed(text, |text| script.expression(text));
        Ok(Self {
            terms,
            compare: compare.map(parsed).transpose()?,
            tie_breaks: tie_breaks.into_iter().map(parsed).collect::<Result<_, _>>()?,
            passes: passes.map(parsed).transpose()?,
        })
    }
}

impl VsTerms {
    /// Whether the margin and the rule for ties can be overruled.
    pub fn decides(&self) -> bool {
        !self.tie_breaks.is_empty() || self.must_pass != MustPass::Nobody
    }

    /// Who wins, in sentences. `ties` settles whatever the tie-breaks leave.
    pub fn describe(&self, ties: Ties) -> Message {
        let names = self.tie_breaks.iter().map(|name| self.phrasebook.fact(&name.replace('_', " ")));
        let (names, ties) =
            (Joiner::always(kind!("games-vs-then")).list(names), Fact::Choice(Ties::NAMES[ties as usize]));
        let ties = match self.tie_breaks.is_empty() {
            true => message!("games-vs-ties", ties),
            false => message!("games-vs-tie-breaks", names, ties),
        };
        match self.must_pass {
            MustPass::Nobody => ties,
            MustPass::Attacker => message!("games-vs-attacker-must-pass").followed_by(ties),
            MustPass::Winner => message!("games-vs-winner-must-pass").followed_by(ties),
        }
    }
}

impl super::Game {
    /// Its whole rule for `vs`, for its help. None if `ties` says it all.
    pub fn vs_help(&self) -> Option<Message> {
        let terms = &self.vs.as_ref()?.terms;
        let rule = terms.describe(self.ties);
        Some(match &terms.compare {
            Some(name) => {
                message!("games-vs-compares", name = terms.phrasebook.fact(&name.replace('_', " ")))
                    .followed_by(rule)
            }
            None => rule,
        })
    }
}
