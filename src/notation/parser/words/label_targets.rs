//! Numbers in a label that are a target for the roll, such as a skill or hit points, and those that are someone else's.

use super::labels::MOST_WORDS;
use super::lex::{is_denied, is_only, mark, mentions, phrase};
use super::written_dice::{WrittenDice, is_arithmetic};
use crate::notation::ast::{Expr, Kind};
use crate::notation::note::explain;
use crate::notation::parser::label::word_starts;
use crate::notation::parser::{Parsed, Parser, lex};
use crate::notation::{Edit, Note, Phrase, Rewrite, Span};
use crate::wording::message;
use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::{map, not, opt, recognize};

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

    /// `athletics d20+5 vs acrobatics d20+3`, where the second label goes after its dice.
    pub(super) fn labelled_opponent(&self, text: &'a str, expr: &Expr) -> Parsed<()> {
        let Ok((words, _)) = (alt((phrase(Phrase::Against), lex::keyword("vs"))), lex::spaces).parse(text)
        else {
            return Ok(());
        };
        let found = self.label_first(words).filter(|(_, dice)| self.starts_dice(dice) && is_arithmetic(expr));
        let Some((label, dice)) = found else { return Ok(()) };
        let (before, item) = (self.between(words, dice), lex::unmarked_item(words));
        let (count, sides) = match (opt(lex::digits), lex::symbol("d"), lex::digits).parse(dice) {
            Ok((_, (count, (), sides))) => (count.unwrap_or("1"), sides.parse().ok()),
            Err(_) => ("1", None),
        };
        // In `attack d20+5 vs goblin 2d6+3` and `8d6 vs goblins 1d4`, the second roll is damage.
        let is_alike = WrittenDice::all_in(expr).first().is_some_and(|own| {
            let are_trait_dice =
                own.is_single_die() && count == "1" && ![own.sides(), sides].contains(&Some(20));
            own.sides() == sides || are_trait_dice
        });
        let whole = &self.text[self.opening..self.span_of(item).end];
        let is_damage = mentions(whole, Phrase::Damage) || mentions(whole, Phrase::DamageType);
        let is_name = !before.of(self.text).contains(|mark| mark == ',' || lex::is_digit(mark));
        if !is_alike || (is_damage && sides != Some(20)) || !is_name {
            return Ok(());
        }
        let side = lex::asked_item(lex::unmarked_item(dice));
        let side =
            side.split_once(',').filter(|(side, _)| !side.contains(['(', '{'])).map_or(side, |cut| cut.0);
        let moved = Edit::insert(self.span_of(side).end, format!(" {}", label.of(self.text)));
        self.rewrite(Rewrite::of([Edit::new(before, ""), moved]))
    }

    /// Makes a number in a label the roll's target, where its word and the dice show that it is one.
    pub(super) fn target_in_label(&self, label: &'a str, expr: &Expr) -> Option<Rewrite> {
        self.skill_target(label, expr).or_else(|| self.rating_target(label, expr))
    }

    /// `d20+1 DR12`. Beside other dice, or as in `DR 10/magic` and `vs troll with DR 5`, it is a reduction of damage.
    fn rating_target(&self, label: &'a str, expr: &Expr) -> Option<Rewrite> {
        let is_check = is_arithmetic(expr)
            && matches!(&WrittenDice::all_in(expr)[..], [term] if term.sides() == Some(20))
            && !mentions(label, Phrase::Damage);
        let mut rating =
            (opt(phrase(Phrase::Toward)), phrase(Phrase::Rating), super::lex::number, not(mark("/")));
        let (word, (rest, (_, (), target, ()))) = word_starts(label)
            .take(if is_check { MOST_WORDS } else { 0 })
            .find_map(|word| Some((word, rating.parse(word).ok()?)))?;
        let written = self.between(word, rest);
        let before = &label[..label.len() - word.len()];
        let marked = [Edit::insert(self.span_of(label).start, "# "), Edit::insert(written.end, "")];
        let other = self.alternative(message!("purpose-keep-as-label"), &marked);
        let note = Note::reading(written, explain!("note-needs-or-more", target), [other]);
        let edits = [Edit::insert(expr.span.end, format!(" >= {target}")), self.removal(written)];
        let is_rule = !rest.contains(lex::is_digit)
            && !before.contains(lex::is_digit)
            && before.split_whitespace().count() <= 2
            && !is_denied(before);
        is_rule.then(|| Rewrite::of(edits).noting([note]))
    }

    /// Takes out the words, and the spaces that parted them from the rest.
    fn removal(&self, written: Span) -> Edit {
        let span = match self.text[..written.start].trim_end_matches(' ').len() {
            0 => Span::new(0, self.text.len() - self.text[written.end..].trim_start().len()),
            start => Span::new(start, written.end),
        };
        Edit::new(span, "")
    }

    /// `3d6 skill 14`. Games that roll these dice against a skill roll under it.
    fn skill_target(&self, label: &'a str, expr: &Expr) -> Option<Rewrite> {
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
        let edits = [Edit::insert(expr.span.end, format!(" <= {level}")), self.removal(written)];
        let before = &label[..label.len() - word.len()];
        let has_more = rest.contains(lex::is_digit)
            || mentions(before, Phrase::Toward)
            || word_starts(before).any(|word| self.starts_dice(word));
        (!has_more).then(|| Rewrite::of(edits).noting([note]))
    }
}

/// Whether the side rolls more dice than any check adds up, as a spell's damage does.
pub(super) fn is_many_dice(side: &Expr) -> bool {
    WrittenDice::all_in(side)
        .iter()
        .any(|term| !term.is_count() && !term.is_selected() && term.size() >= Some(4))
}
