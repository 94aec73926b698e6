//! Numbers in a label that are a target for the roll, such as a skill or hit points, and those that are someone else's.

use super::labels::MOST_WORDS;
use super::lex::{is_only, mark, mentions, phrase};
use super::written_dice::{WrittenDice, is_arithmetic};
use crate::notation::ast::{Expr, Kind};
use crate::notation::note::explain;
use crate::notation::parser::label::word_starts;
use crate::notation::parser::{Parsed, Parser, lex};
use crate::notation::{Edit, Note, Phrase, Rewrite, Span};
use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::{map, opt, recognize};

impl<'a> Parser<'a> {
    /// `under STR 13`, where the word goes after its number.
    pub(super) fn named_number(&self, text: &'a str) -> Parsed<()> {
        // `below deck 3` is a place.
        let is_score = |digits| matches!(super::lex::number(digits), Ok((_, 4..)));
        let under = alt([Phrase::Below, Phrase::AtMost].map(phrase));
        let named = (
            under,
            opt(phrase(Phrase::Opening)),
            lex::spaces,
            lex::word,
            recognize((lex::spaces, lex::digits)),
        );
        match map(named, |(_, _, _, name, number)| (name, number)).parse(text) {
            Ok((rest, (name, number)))
                if !self.starts_label(rest) && self.is_unknown_word(name) && is_score(number) =>
            {
                let start = phrase(Phrase::Below)(text)
                    .or_else(|_| phrase(Phrase::AtMost)(text))
                    .map_or(name, |(rest, ())| rest);
                self.respell(
                    Span::new(self.span_of(start).start, self.span_of(number).end),
                    format!("{number} {name}"),
                )
            }
            _ => Ok(()),
        }
    }

    /// `8d6 dex save DC 15`: the dice are damage, and the save is their target's.
    pub(super) fn is_others_save(&self, words: &str, side: &Expr) -> bool {
        let terms = WrittenDice::all_in(side);
        let names_save = mentions(words, Phrase::Save)
            || mentions(words, Phrase::DamageType)
            || (mentions(words, Phrase::Ability) && is_many_dice(side));
        names_save && !terms.is_empty() && terms.iter().all(|term| term.sides() != Some(20))
    }

    /// `8d6 kills a goblin with 20 hp`
    pub(super) fn killing(&self, label: &'a str, expr: &Expr) -> Parsed<()> {
        if phrase(Phrase::Killing)(label).is_err() || !is_arithmetic(expr) {
            return Ok(());
        }
        let health = |word: &'a str| {
            let (_, (points, ())) = (lex::digits, phrase(Phrase::Health)).parse(word).ok()?;
            // `drops him to 5 hp` says what is left.
            let before = word_starts(&label[..label.len() - word.len()]).last();
            (!before.is_some_and(|before| is_only(before, Phrase::To))).then_some(points)
        };
        let Some(points) = word_starts(label).take(MOST_WORDS).find_map(health) else { return Ok(()) };
        let note = (!self.is_asking && phrase(Phrase::Felling)(label).is_ok())
            .then(|| self.taken_as_rule(self.span_of(label), self.position()));
        self.rewrite(Rewrite::of([Edit::insert(self.position(), format!(" >= {points} #"))]).noting(note))
    }

    /// `3d6 skill 14`. Games that roll these dice against a skill roll under it.
    pub(super) fn skill_target(&self, label: &'a str, expr: &Expr) -> Option<Rewrite> {
        let is_morale = (WrittenDice(expr).size(), WrittenDice(expr).sides()) == (Some(2), Some(6))
            && mentions(label, Phrase::UnderCheck);
        let is_check = matches!(expr.kind, Kind::Dice(_)) && (WrittenDice(expr).rolls_under() || is_morale);
        let mut skill = (
            alt([Phrase::Skill, Phrase::UnderCheck].map(phrase)),
            opt(alt((phrase(Phrase::Of), mark(":")))),
            super::lex::number,
        );
        let (word, (rest, (_, _, level))) = word_starts(label)
            .take(if is_check { MOST_WORDS } else { 0 })
            .find_map(|word| Some((word, skill.parse(word).ok()?)))?;
        let written = self.span_of(&word[..word.len() - rest.len()]);
        let note = Note::reading(written, explain!("note-roll-under"), []);
        let removal = match self.text[..written.start].trim_end_matches(' ').len() {
            0 => Span::new(0, self.text.len() - self.text[written.end..].trim_start().len()),
            start => Span::new(start, written.end),
        };
        let edits = [Edit::insert(expr.span.end, format!(" <= {level}")), Edit::new(removal, "")];
        let has_more =
            rest.contains(lex::is_digit) || mentions(&label[..label.len() - word.len()], Phrase::Toward);
        (!has_more).then(|| Rewrite::of(edits).noting([note]))
    }
}

/// Whether the side rolls more dice than any check adds up, as a spell's damage does.
pub(super) fn is_many_dice(side: &Expr) -> bool {
    WrittenDice::all_in(side)
        .iter()
        .any(|term| !term.is_count() && !term.is_selected() && term.size() >= Some(4))
}
