//! Words in a label that look like a rule, but are misspelt or not understood.

use nom::Parser as _;

use super::labels::MOST_WORDS;
use super::lex::{is_denied, is_only, number, phrase};
use super::written_dice::WrittenDice;
use crate::notation::ast::Expr;
use crate::notation::note::explain;
use crate::notation::parser::advantage::Advantage;
use crate::notation::parser::label::word_starts;
use crate::notation::parser::{Parsed, Parser, lex};
use crate::notation::phrases::ENGLISH;
use crate::notation::{Alternative, Edit, Note, Phrase, Rewrite};
use crate::wording::message;

/// A shorter word is one letter away from too many others.
const SHORTEST_MISSPELT: usize = 6;

impl<'a> Parser<'a> {
    /// `1d20+9 advatage`
    pub(super) fn misspelt_advantage(&self, label: &'a str, side: &Expr) -> Parsed<()> {
        let has_d20 =
            || WrittenDice::all_in(side).iter().any(|term| term.is_single_die() && term.sides() == Some(20));
        match self.misspelt_rule(label) {
            Some(Note::Reading { written, others, .. }) if has_d20() => {
                let Some(meant) = others.first().filter(|meant| Advantage::named(&meant.spelling).is_some())
                else {
                    return Ok(());
                };
                // `advantages` is a word.
                let is_plural = lex::folded(written.of(self.text)).starts_with(&meant.spelling);
                if is_plural {
                    return Ok(());
                }
                let note = Note::reading(written, explain!("note-read-as", notation = &meant.spelling), []);
                self.rewrite(Rewrite::of([Edit::new(written, &meant.spelling)]).noting([note]))
            }
            _ => Ok(()),
        }
    }

    /// `4d6 drop lowset`
    pub(super) fn misspelt_rule(&self, label: &'a str) -> Option<Note> {
        let meanings = [Phrase::Highest, Phrase::Lowest, Phrase::Reroll, Phrase::Explode];
        let known = meanings.into_iter().flat_map(|meaning| ENGLISH.spellings(meaning)).map(String::as_str);
        let known: Vec<&str> = known.chain(["advantage", "disadvantage"]).collect();
        word_starts(label).take(MOST_WORDS).find_map(|rest| {
            let (_, word) =
                lex::word(rest).ok().filter(|(_, word)| (SHORTEST_MISSPELT..16).contains(&word.len()))?;
            let typed = lex::folded(word);
            let is_near = |known: &&&str| {
                known.len() >= SHORTEST_MISSPELT
                    && known.starts_with(&typed[..typed.chars().next().map_or(0, char::len_utf8)])
                    && strsim::damerau_levenshtein(&typed, known) == 1
            };
            let meant = known.iter().find(is_near).filter(|_| !known.contains(&&*typed))?;
            let written = self.span_of(word);
            let others = vec![Alternative::new(message!("purpose-make-rule"), written, *meant)];
            Some(Note::reading(written, explain!("note-part-of-label"), others))
        })
    }

    /// Notes a label that looks like a rule but was not understood as one.
    pub(super) fn unused_rule(&self, label: &'a str) -> Option<Note> {
        let is_idle = |rest: &&str| {
            let is_rule = phrase(Phrase::RuleLike)(rest).is_ok_and(|(after, ())| !is_taken(rest, after))
                || (phrase(Phrase::RuleBeforeNumber), number).parse(*rest).is_ok()
                || (number, phrase(Phrase::RuleAfterNumber)).parse(*rest).is_ok();
            is_rule && !is_denied(&label[..label.len() - rest.len()])
        };
        // The label `miss` over the chance to hit would read as the chance to miss.
        (is_only(label, Phrase::Failing) || word_starts(label).take(MOST_WORDS).any(|rest| is_idle(&rest)))
            .then(|| Note::reading(self.span_of(label), explain!("note-label-changes-nothing"), []))
    }

    /// The `mia` of `mia on 2d6`. Before a board game's few d6s, one word may well be its name for a result.
    pub(super) fn unknown_result(&self, label: &'a str, dice: &Expr) -> Option<Note> {
        let joint = word_starts(label).skip(1).take(MOST_WORDS).find(|rest| is_only(rest, Phrase::Using))?;
        let name = label[..label.len() - joint.len()].trim_end();
        let word = phrase(Phrase::Article)(name).map_or(name, |(rest, ())| rest.trim_start());
        let is_name = !word.contains(char::is_whitespace)
            && !Phrase::DESCRIPTIONS.iter().any(|meaning| is_only(word, *meaning));
        let is_handful = matches!(WrittenDice::all_in(dice)[..], [term] if std::ptr::eq(term.0, dice)
            && term.is_unmodified()
            && matches!((term.size(), term.sides()), (Some(2..=6), Some(6))));
        (is_name && is_handful && !is_only(joint, Phrase::Link))
            .then(|| Note::reading(self.span_of(name), explain!("note-label-changes-nothing"), []))
    }
}

/// Whether the word from `text` up to `after` is that of `take advantage of`.
fn is_taken(text: &str, after: &str) -> bool {
    lex::keyword("advantage")(text).is_ok() && phrase(Phrase::Of)(after).is_ok()
}
