//! What players of particular games write in place of a whole roll: `thac0 17 vs ac 5`, `san check 48 1/1d6`.

use super::lex::{bonus, mark, mentions, number, open_plus, phrase, plural};
use crate::notation::note::explain;
use crate::notation::parser::label::word_starts;
use crate::notation::parser::lex::{self};
use crate::notation::parser::{Parsed, Parser};
use crate::notation::{Alternative, Edit, Note, Phrase, Rewrite, Span};
use crate::wording::message;
use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::{not, opt, peek, recognize};
use nom::multi::many_m_n;
use nom::sequence::{preceded, terminated};

/// The most attacks in `+12/+7/+2`.
const MOST_ATTACKS: usize = 6;

impl<'a> Parser<'a> {
    /// `d20+12/+7/+2 dc 15` is three attacks, each with the same die and the same words after it.
    pub(super) fn attacks_apart(&self) -> Parsed<()> {
        let item = lex::unmarked_item(self.rest);
        let Some(slash) = item.find("/+") else { return Ok(()) };
        let Some(sign) =
            item[..slash].trim_end().trim_end_matches(lex::is_digit).trim_end().strip_suffix('+')
        else {
            return Ok(());
        };
        let later = many_m_n(1, MOST_ATTACKS, preceded(mark("/"), bonus)).parse(&item[slash..]);
        let Ok((words, later)) = later else { return Ok(()) };
        if sign.contains(['(', '{', '[']) {
            return Ok(());
        }
        let has_die =
            sign.ends_with(|last| last != ' ') || word_starts(sign).any(|word| self.starts_value(word));
        let die = if has_die { sign.to_owned() } else { format!("{sign}1d20") };
        let bonuses = std::iter::once(item[sign.len()..slash].trim_end()).chain(later);
        let attacks: Vec<String> = bonuses.map(|bonus| format!("{die}{bonus}{words}")).collect();
        self.respell(self.span_of(item), attacks.join("; "))
    }

    /// `d20+1 thac0 17 vs ac 5`. Where a lower armour class is better, the target is the difference.
    pub(super) fn thac0(&self) -> Parsed<()> {
        let find = |meaning| {
            self.find(preceded((opt(phrase(Phrase::Toward)), phrase(meaning), opt(mark(":"))), number))
        };
        let Some((skill, thac0)) = find(Phrase::Thac0) else { return Ok(()) };
        let Some((armour, class)) = find(Phrase::Target) else { return Ok(()) };
        let [first, second] = if skill.start < armour.start { [skill, armour] } else { [armour, skill] };
        let (whole, roll) = (self.span_of(lex::unmarked_item(self.rest)), self.without(&[first, second]));
        let has_roll = word_starts(&roll).any(|word| self.starts_dice(word)) || roll.contains(['+', '-']);
        let target = format!("dc {}", thac0.saturating_sub(class));
        let note = Note::reading(first.to(second), explain!("note-read-as", notation = &target), []);
        let notation = format!("{roll}{} {target}", if has_roll { "" } else { " 1d20" });
        self.rewrite(Rewrite::of([Edit::new(whole, notation.trim_start())]).noting([note]))
    }

    /// `3d6 vs 12 gurps` and `d100 vs 40 sanity`, where the label says that a low roll is good.
    pub(super) fn rolled_under(&self) -> Parsed<()> {
        let item = lex::unmarked_item(self.rest);
        let dice = alt(["3d6", "2d6", "1d100", "d100"].map(lex::keyword));
        let target = (recognize(lex::spaces), recognize(lex::keyword("vs")), number, not(lex::die_mark));
        let Some((roll, (_, versus, ..))) = self.find(preceded(dice, target)) else { return Ok(()) };
        let is_arithmetic = |c: char| "+-*/%^(".contains(lex::fold(c));
        let is_alone = !self.text[self.position()..roll.start].contains(is_arithmetic)
            && !self.text[roll.end..].trim_start().starts_with(is_arithmetic);
        let names_game =
            |word| phrase(Phrase::UnderGame)(word).is_ok() && self.span_of(word).start > roll.start;
        if !is_alone
            || !(mentions(item, Phrase::UnderCheck) || word_starts(item).any(names_game))
            || lex::word(item).is_ok_and(|(_, word)| self.is_global_or_bound(word))
        {
            return Ok(());
        }
        let other = Alternative::new(
            message!("purpose-roll-high"),
            self.span_of(item),
            format!("{} # {}", roll.of(self.text), self.without(&[roll])),
        );
        let note = Note::reading(
            Span::new(self.span_of(versus).start, roll.end),
            explain!("note-roll-under"),
            [other],
        );
        self.rewrite(Rewrite::of([Edit::new(self.span_of(versus), "<=")]).noting([note]))
    }

    /// `rr 1s`, which in wargames is one reroll.
    pub(super) fn spaced_reroll(&self) -> Parsed<()> {
        match self.find(terminated(lex::keyword("rr"), peek((lex::symbol(" "), plural)))) {
            Some((letters, ())) => self.respell(letters, Phrase::Reroll.spelling()),
            None => Ok(()),
        }
    }

    /// `gurps 2d+1 cut` is damage, and no call of the game.
    pub(super) fn damage_after_game(&self) -> Parsed<()> {
        let Ok((dice, (name, _))) = (lex::word, lex::spaces).parse(self.rest) else { return Ok(()) };
        let is_sideless = (lex::digits, lex::symbol("d"), bonus).parse(dice).is_ok();
        match self.callee(&lex::folded(name)).filter(|_| is_sideless).and_then(|callee| callee.lexicon) {
            Some(lexicon) if !self.has_game_words(lexicon, dice) => {
                self.respell(Span::new(self.position(), self.span_of(dice).start), "")
            }
            _ => Ok(()),
        }
    }

    /// `5e perception +6`
    pub(super) fn edition(&self) -> Parsed<()> {
        match phrase(Phrase::Edition)(self.rest) {
            Ok((rest, ())) if rest.starts_with(' ') => {
                self.respell(Span::new(self.position(), self.span_of(rest.trim_start()).start), "")
            }
            _ => Ok(()),
        }
    }

    /// `san check 48 1/1d6`: what is lost on a roll under 48, and what is lost otherwise.
    pub(super) fn sanity_check(&self) -> Parsed<()> {
        let item = lex::unmarked_item(self.rest);
        if !item.contains('/') || !self.is_unknown_word(item) || !mentions(item, Phrase::Sanity) {
            return Ok(());
        }
        let (numbers, name): (Vec<&str>, Vec<&str>) =
            item.split([' ', ',']).partition(|word| word.contains(lex::is_digit));
        let [score, losses] = numbers[..] else { return Ok(()) };
        let (score, losses) = if score.contains('/') { (losses, score) } else { (score, losses) };
        let is_loss = |loss: &str| matches!(lex::digits(loss), Ok(("", _))) || self.starts_dice(loss);
        let Some((passed, failed)) =
            losses.split_once('/').filter(|(passed, failed)| is_loss(passed) && is_loss(failed))
        else {
            return Ok(());
        };
        let Ok(("", score @ 1..100)) = number(score) else { return Ok(()) };
        let note = Note::reading(self.span_of(losses), explain!("note-sanity-lost"), []);
        let notation = format!("if 1d100 <= {score} then {passed} else {failed} # {}", name.join(" ").trim());
        self.rewrite(Rewrite::of([Edit::new(self.span_of(item), notation)]).noting([note]))
    }

    /// In `3+ hit 4+ wound`, each number comes before its word, so the 4 is not what hits.
    pub(super) fn stages_after_numbers(&self) -> Parsed<()> {
        let stage = |meanings: [Phrase; 2]| (number, open_plus, alt(meanings.map(phrase)), opt(mark(",")));
        let hits =
            terminated(stage([Phrase::Hits, Phrase::Needed]), peek(stage([Phrase::Wounding, Phrase::Save])));
        let Some((written, (least, ..))) = self.find(hits) else { return Ok(()) };
        self.respell(written, format!("{} {} {least}+,", Phrase::Hitting.spelling(), Phrase::On.spelling()))
    }
}
