//! A label that stands before its dice.

use nom::Parser as _;
use nom::branch::alt;
use nom::bytes::complete::take_till;
use nom::combinator::{opt, recognize};
use nom::sequence::delimited;

use super::Certainty;
use super::lex::{is_denied, is_only, mark, mentions, number, phrase};
use super::modifying::suits;
use super::steps::{WordStep, step};
use super::written_dice::{WrittenDice, is_arithmetic};
use crate::notation::ast::{Expr, Kind, Operator};
use crate::notation::note::explain;
use crate::notation::parser::advantage::Advantage;
use crate::notation::parser::label::{MOST_WORDS, word_starts};
use crate::notation::parser::{Parsed, Parser, lex};
use crate::notation::{Alternative, Edit, Function, Note, Phrase, Rewrite, Span, limits};
use crate::wording::message;

impl<'a> Parser<'a> {
    /// A label before dice, and the text from those dice on.
    pub(super) fn label_first(&self, text: &'a str) -> Option<(Span, &'a str)> {
        let enclosed = |opening, closing: &'static str| {
            delimited(
                lex::symbol(opening),
                take_till(move |c| closing.starts_with(lex::fold(c)) || lex::ends_item(c)),
                lex::symbol(closing),
            )
        };
        if let Ok((after, label)) =
            alt((enclosed("(", ")"), enclosed("[", "]"), enclosed("\"", "\""))).parse(text)
        {
            let dice = (opt(mark(":")), lex::spaces).parse(after).map_or(after, |(rest, _)| rest);
            // `(n) d6` and `(1d4)d6` count dice.
            let is_words = self.is_unknown_word(label.trim())
                && label.trim().chars().count() > 1
                && !word_starts(label).any(|word| self.starts_dice(word));
            let is_apart = dice.len() < after.len() || lex::digits(dice).is_ok();
            return (is_words && is_apart && self.starts_roll(dice))
                .then(|| (self.span_of(label.trim()), dice));
        }
        let is_words = self.is_unknown_word(text)
            || text.starts_with(lex::is_emoji)
            || is_ordinal(text)
            || self.is_enchanted_item(text)
            || self.things(text).is_some();
        if !is_words || self.starts_spoken_dice(text) {
            return None;
        }
        let text = lex::item_text(text);
        let dice = word_starts(text)
            .take(MOST_WORDS)
            .find(|rest| rest.len() < text.len() && self.starts_roll(rest))?;
        let dice = &text[text[..text.len() - dice.len()].trim_end_matches(['(', '{']).len()..];
        let before = text[..text.len() - dice.len()].trim_end();
        let label = before.trim_end_matches([':', '：', ',', '-', '–', '—', '=']).trim_end();
        // A sign that touches the dice, or a keyword before them, makes the word a name that is misspelt.
        let is_apart = text[before.len()..].starts_with(char::is_whitespace) || before.ends_with([':', '：']);
        let is_wordy = |c: char| !c.is_ascii_punctuation() || "'-.,:!?&/_()+".contains(c);
        // `Dex + Brawl` and `Recall (Arcana)` are labels, and `dex + 2` and `mx(a, ` are not.
        let joins_words = label
            .split('+')
            .skip(1)
            .all(|part| self.is_unknown_word(part.trim_start()) || is_enchantment(part));
        let is_closed = label.matches('(').count() == label.matches(')').count();
        let has_keyword = word_starts(label).any(|rest| {
            let is_last = |(after, _): (&str, _)| after.is_empty();
            alt(["vs", "and", "or", "not", "if", "then", "else", "given", "let"].map(lex::keyword))
                .parse(rest)
                .is_ok_and(is_last)
                || alt([Phrase::Plus, Phrase::Minus, Phrase::Times, Phrase::Against].map(phrase))
                    .parse(rest)
                    .is_ok_and(is_last)
        });
        let is_subtracted =
            before.ends_with('-') && word_starts(label).count() == 1 && label.chars().count() < 4;
        let whole = &self.text[self.span_of(dice).start..self.span_of(self.rest).end];
        (is_apart
            && joins_words
            && is_closed
            && label.chars().all(is_wordy)
            && !has_keyword
            && !is_subtracted
            && label.chars().count() > usize::from(label.is_ascii()))
        .then(|| (self.span_of(label), whole))
    }

    /// `+1 longsword`, but not `+1 to hit`.
    fn is_enchanted_item(&self, text: &'a str) -> bool {
        let Some(bonus) = text.strip_prefix('+').filter(|bonus| is_enchantment(bonus)) else { return false };
        let name = lex::after_spaces(bonus.trim_start_matches(lex::is_digit));
        let rules =
            [Phrase::Needed, Phrase::Toward, Phrase::Target, Phrase::Check, Phrase::Filler, Phrase::Using];
        self.is_unknown_word(name) && alt(rules.map(phrase)).parse(name).is_err()
    }

    /// Puts first the repeats of `magic missile 3x 1d4+1`, and of Avrae's `!rr 3 1d20`.
    pub(super) fn later_repeats(&self) -> Parsed<()> {
        if let Ok((_, (.., times))) =
            (lex::symbol("!"), lex::keyword("rr"), lex::spaces, lex::digits).parse(self.rest)
        {
            return self.respell(Span::new(self.position(), self.span_of(times).end), format!("{times}x"));
        }
        // `2 attacks d20+6` is not `2d20+6`.
        let joint = opt(alt([Phrase::Of, Phrase::On, Phrase::Using].map(phrase)));
        let mut tries = (
            number,
            lex::spaces,
            recognize(phrase(Phrase::Rolls)),
            joint,
            opt(phrase(Phrase::Article)),
            lex::spaces,
        );
        if lex::evident_dice(self.rest).is_err()
            && !self.is_repeated
            && lex::item_text(self.rest).contains(' ')
            && let Ok((dice, (times, _, tries, ..))) = tries.parse(self.rest)
            && lex::die_mark(dice).is_ok()
        {
            return self.respell(
                Span::new(self.position(), self.span_of(dice).start),
                format!("{times}x {tries}: "),
            );
        }
        if self.is_repeated || !self.is_unknown_word(self.rest) {
            return Ok(());
        }
        for word in
            word_starts(lex::item_text(self.rest)).take(MOST_WORDS).take_while(|word| !self.starts_roll(word))
        {
            if let Ok((dice, (times, ..))) = (lex::digits, mark("x"), lex::spaces).parse(word)
                && self.starts_roll(dice)
            {
                let from = Span::new(self.span_of(word).start, self.span_of(dice).start);
                return self.rewrite(Rewrite::of([
                    Edit::insert(self.position(), format!("{times}x ")),
                    Edit::new(from, ""),
                ]));
            }
        }
        Ok(())
    }

    /// Whether dice or a call start here.
    pub(super) fn starts_roll(&self, text: &'a str) -> bool {
        let is_call = lex::word(text).is_ok_and(|(rest, word)| {
            let name = lex::folded(word);
            let has_bonus = matches!(lex::first(lex::after_spaces(rest)), Some('+' | '-'));
            (self.callee(&name).is_some() && self.starts_global_call(&name, rest))
                || (Advantage::named(&name).is_some() && has_bonus)
                || (lex::first(rest) == Some('(')
                    && Function::named(&name).is_some_and(|function| self.starts_call(function, rest)))
        });
        let after_base = (lex::digits, mark("+"), lex::spaces).parse(text).map_or(text, |(rest, _)| rest);
        self.starts_dice(after_base) || is_call || self.starts_spoken_dice(text)
    }

    pub(super) fn move_label(&self, opening: Span, first: Span, dice: &Expr, last: Option<&str>) -> Rewrite {
        let label = first.of(self.text);
        let compared = match &dice.kind {
            Kind::Binary(Operator::Compare(_) | Operator::Versus, left, _) => left,
            _ => dice,
        };
        if is_only(label, Phrase::HalfOf) && is_arithmetic(compared) {
            let (before, after) =
                if matches!(compared.kind, Kind::Binary(..)) { ("(", ")/2") } else { ("", "/2") };
            return Rewrite::of([Edit::new(opening, before), Edit::insert(compared.span.end, after)]);
        }
        // A rule at its end goes after the dice, and the rest is read again.
        let rule = word_starts(label).skip(1).find(|rest| {
            let rest = &self.text[self.span_of(rest).start..];
            self.words_first(rest).is_some_and(|(_, after)| self.span_of(after).start == opening.end)
        });
        if let Some(rule) = rule.filter(|rule| !is_denied(&label[..label.len() - rule.len()])) {
            let moved = Edit::insert(dice.span.end, format!(" {}", rule.trim_end()));
            return Rewrite::of([Edit::new(Span::new(self.span_of(rule).start, first.end), ""), moved]);
        }
        if let Some(rule) = self.inner_rule(label, dice) {
            let span = self.span_of(rule);
            let is_bracketed =
                self.text[..span.start].ends_with('(') && self.text[span.end..].starts_with(')');
            let margin = usize::from(is_bracketed);
            let from = Span::new(span.start - margin, span.end + margin);
            return Rewrite::of([Edit::new(from, ""), Edit::insert(dice.span.end, format!(" {rule}"))]);
        }
        if let Some(rewrite) = self.target_in_label(label, dice) {
            return rewrite;
        }
        let tail = Span::new(dice.span.end, self.position());
        let joint = word_starts(label)
            .skip(1)
            .last()
            .filter(|word| phrase(Phrase::Filler)(word).is_ok_and(|(rest, ())| rest.is_empty()));
        let label = label[..label.len() - joint.map_or(0, str::len)].trim_end();
        let both = [Some(label), last].into_iter().flatten().collect::<Vec<_>>().join(" ");
        let has_condition = word_starts(tail.of(self.text)).any(|word| lex::keyword("given")(word).is_ok());
        let labelled = if has_condition {
            Edit::insert(tail.end, format!(" # {label}"))
        } else {
            Edit::new(tail, format!(" # {both}"))
        };
        // Once the label is marked, nothing looks in it again, so its notes must go with this rewrite.
        let on_tail = self
            .notes
            .iter()
            .filter(|note| matches!(note, Note::Reading { written, .. } if tail.contains(*written)));
        let counted = (number, lex::spaces, lex::die_mark)
            .parse(&self.text[opening.end..])
            .ok()
            .filter(|(_, (_, gap, ()))| !gap.is_empty());
        // Nobody adds up the d100s of `WS 42 d100`.
        if let Some((_, (score @ 10..100, gap, ()))) = counted
            && matches!(WrittenDice::all_in(dice)[..], [term] if term.sides() == Some(100) && std::ptr::eq(term.0, dice))
        {
            let written = Span::new(opening.end, self.span_of(gap).start);
            let note = Note::reading(written, explain!("note-roll-under"), []);
            return Rewrite::of([Edit::new(opening.to(dice.span), format!("1d100 <= {score}")), labelled])
                .noting([note]);
        }
        let doubt = counted.map(|(_, (count, gap, ()))| {
            let (count_span, die) = (
                Span::new(opening.end, self.span_of(gap).start),
                Span::new(self.span_of(gap).end, dice.span.end),
            );
            let other = Alternative::new(
                message!("purpose-roll-one"),
                Span::new(opening.start, dice.span.end),
                format!("{label} {count}: {}", die.of(self.text)),
            );
            Note::reading(count_span, explain!("note-number-of-dice"), [other])
        });
        let is_each = mentions(&both, Phrase::Each);
        let is_volley = |word: &&str| {
            (number, phrase(Phrase::Volleys)).parse(word).is_ok_and(|(rest, _)| rest.is_empty())
        };
        let mut places = word_starts(label)
            .take(MOST_WORDS)
            .filter(|word| is_each || word.len() == label.len() || is_volley(word));
        let things = places.find_map(|word| self.things(word));
        // GURPS writes a skill's level after its name.
        let is_three_d6 = matches!(WrittenDice::all_in(dice)[..], [term] if (term.size(), term.sides()) == (Some(3), Some(6)));
        let is_level = |word| is_three_d6 && is_arithmetic(dice) && matches!(number(word), Ok(("", 8..=18)));
        let unused = word_starts(label).take(MOST_WORDS).find(|word| {
            is_level(*word)
                || self.things(word).is_some()
                || label[..label.len() - word.len()].ends_with('+') && lex::digits(word).is_ok()
        });
        let unused = unused
            .and_then(|word| lex::digits(word).ok())
            .map(|(_, digits)| Note::reading(self.span_of(digits), explain!("note-only-part-of-label"), []));
        let unknown_result = || self.unknown_result(first.of(self.text), dice).filter(|_| last.is_none());
        let Some(times) = things.filter(|_| !self.is_repeated && !has_condition) else {
            return Rewrite::of([Edit::new(opening, ""), labelled])
                .noting(doubt)
                .noting(self.unused_rule(label).or(unused).or_else(unknown_result))
                .noting(on_tail.cloned());
        };
        let once = Alternative::new(
            message!("purpose-roll-once"),
            Span::new(opening.start, tail.end),
            format!("{} # {both}", dice.span.of(self.text)),
        );
        let note = Note::reading(first, explain!("note-rolls-times", times), [once]);
        Rewrite::of([Edit::new(opening, format!("{times}x ")), labelled])
            .noting((!is_each).then_some(note))
            .noting(on_tail.cloned())
    }

    /// The rule in `Persuasion (adv)` or `DC 15 stealth`.
    fn inner_rule<'l>(&self, label: &'l str, dice: &Expr) -> Option<&'l str> {
        let terms = WrittenDice::all_in(dice);
        let is_check = terms.iter().any(|term| term.is_single_die() && term.sides() == Some(20));
        word_starts(label).take(MOST_WORDS).find_map(|word| {
            let advantage = lex::word(word).ok().map(|(rest, _)| rest).filter(|rest| {
                let is_named = Advantage::named(&word[..word.len() - rest.len()]).is_some();
                is_named && is_check && phrase(Phrase::Of)(rest).is_err()
            });
            let target = (opt(phrase(Phrase::Toward)), phrase(Phrase::Target), number)
                .parse(word)
                .ok()
                .map(|(rest, _)| rest);
            let target = target.filter(|_| is_arithmetic(dice) && !self.is_others_save(label, dice));
            let modifier = step(word).ok().filter(|(_, (step, certainty))| {
                let has_choice = !matches!(step, WordStep::Select { .. })
                    || terms.iter().any(|term| !term.is_single_die());
                *certainty == Certainty::Firm && has_choice && !terms.is_empty() && suits(step, &terms)
            });
            let rest = advantage.or(target).or(modifier.map(|(rest, _)| rest))?;
            (!is_denied(&label[..label.len() - word.len()])).then(|| &word[..word.len() - rest.len()])
        })
    }

    /// The 3 of `3 darts`: a count of things, each of which gets a roll.
    pub(super) fn things(&self, text: &'a str) -> Option<i64> {
        use Phrase::{AtLeast, Beats, Exactly, Hits, Link, Minus, Plus, Times, Toward};
        let (rest, count) = number(text).ok().filter(|(_, count)| (2..=limits::REPEATS).contains(count))?;
        let rest = lex::after_spaces(rest);
        if phrase(Phrase::Volleys)(rest).is_ok() && self.is_unknown_word(rest) {
            return Some(count);
        }
        let (after, word) = lex::word(rest).ok()?;
        let signs = [AtLeast, Beats, Exactly, Hits, Link, Minus, Plus, Times, Toward];
        let is_plural =
            (word.len() > 3 && lex::folded(word).ends_with('s')) || phrase(Phrase::Volleys)(after).is_ok();
        (is_plural && self.is_unknown_word(rest) && alt(signs.map(phrase)).parse(rest).is_err())
            .then_some(count)
    }
}

/// `2nd level`
fn is_ordinal(text: &str) -> bool {
    (lex::digits, alt(["st", "nd", "rd", "th"].map(lex::keyword))).parse(text).is_ok()
}

/// What follows the `+` of `Longsword +1 attack`.
fn is_enchantment(text: &str) -> bool {
    matches!(lex::digits(text), Ok((rest, "1" | "2" | "3")) if !rest.starts_with(lex::is_word_character))
}
