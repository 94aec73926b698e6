//! A question that stands before its dice: `at least one 6 on 4d6`. Where it leaves the dice out, they are filled in.

use super::dice::{Spoken, spoken};
use super::finding::times;
use super::lex::{self as words, find_bonus, item_end, mentions, number, phrase};
use super::opening::OpeningKind;
use super::question::{Ask, HowMany, question};
use super::steps::{WordStep, step};
use crate::notation::note::explain;
use crate::notation::parser::advantage::Advantage;
use crate::notation::parser::label::{MOST_WORDS, word_starts};
use crate::notation::parser::{Parsed, Parser, lex};
use crate::notation::{Alternative, Edit, Note, Phrase, Rewrite, Span};
use crate::wording::message;
use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::{not, opt, peek, recognize, verify};
use nom::sequence::terminated;

impl<'a> Parser<'a> {
    pub(super) fn question_at(&self, text: &'a str) -> Parsed<Option<(OpeningKind, &'a str)>> {
        // In `chance to roll under 5`, the verb is only passed over.
        if self.is_asking && phrase(Phrase::RollUnder)(text).is_ok() {
            return Ok(None);
        }
        self.question_of_a_game(text)?;
        let Ok((after, asked)) = question(text) else { return Ok(None) };
        let written = self.trimmed(self.between(text, after));
        let is_natural = asked.asks().any(|ask| matches!(ask, Ask::Natural(_)));
        if let (Ask::Faces { how_many: HowMany::Plain(rolls), .. }, Ok((rest, ()))) =
            (&asked.first.ask, phrase(Phrase::InARow)(after))
            && mentions(written.of(self.text), Phrase::Natural)
            && phrase(Phrase::Using)(rest).is_err()
        {
            return self.respell(self.between(after, rest), format!(" on {rolls}d20"));
        }
        let once =
            (phrase(Phrase::Using), phrase(Phrase::OneRoll)).parse(after).map_or(after, |(rest, _)| rest);
        if !lex::after_spaces(once).starts_with(|next| !lex::ends_item(next) && next != '?')
            && let Some(dice) = own_dice(written.of(self.text), is_natural)
        {
            // A game's name alone may be a call for its dice.
            let is_game =
                !self.is_asking && once == after && words::is_only(written.of(self.text), Phrase::AllAlike);
            let other = Alternative::new(message!("purpose-only-roll"), written, dice);
            let note = is_game.then(|| Note::reading(written, explain!("note-asks-question"), [other]));
            return self.rewrite(
                Rewrite::of([Edit::new(self.between(after, once), format!(" on {dice}"))]).noting(note),
            );
        }
        let has_dice = || word_starts(lex::item_text(after)).any(|word| self.starts_roll(word));
        if mentions(written.of(self.text), Phrase::Charge) && !has_dice() {
            return self.respell(self.between(after, after), " on 2d6");
        }
        // `3+ rerolling 1s on d6`
        if let Ok((dice, (rule, ()))) = (
            recognize(verify(step, |(step, _)| !matches!(step, WordStep::Count(_)))),
            peek(phrase(Phrase::Using)),
        )
            .parse(after)
            && phrase(Phrase::Using)(dice).is_ok_and(|(dice, ())| self.starts_subject(dice))
        {
            let end = self.span_of(lex::asked_item(dice)).end;
            return self.rewrite(Rewrite::of([Edit::new(self.span_of(rule), ""), Edit::insert(end, rule)]));
        }
        if let Ask::Hits { on: None, .. } = asked.first.ask {
            self.hits_of_attacks(after)?;
        }
        // `13 or better at disadvantage`
        if let Ok((rest, _)) = (not(phrase(Phrase::Using)), phrase(Phrase::On), lex::spaces).parse(after)
            && (Advantage::starts(rest) || words::bonus(rest).is_ok())
        {
            return self.respell(self.between(after, rest), " with ");
        }
        // `3+ successes 6d10` and `no 1s 4d6` can be nothing but questions.
        let needs_no_joint =
            matches!(asked.first.ask, Ask::Hits { .. } | Ask::Faces { how_many: HowMany::Stated(_), .. })
                && written.of(self.text).ends_with(char::is_alphabetic)
                || (is_natural && written.of(self.text).ends_with(lex::is_digit))
                || (matches!(
                    asked.first.ask,
                    Ask::Straight(_) | Ask::FullHouse | Ask::TwoPair | Ask::AllDifferent | Ask::Alike(_)
                ) && written.of(self.text).contains(' '));
        let dice = match phrase(Phrase::Using)(after) {
            Ok((rest, ())) => {
                lex::after_spaces(opt(phrase(Phrase::The)).parse(rest).map_or(rest, |(rest, _)| rest))
            }
            Err(_) if matches!(asked.first.ask, Ask::Total(_) | Ask::Target(_)) => {
                return self.label_before_dice(after, &asked.first.ask).map(|()| None);
            }
            Err(_) if needs_no_joint && self.starts_dice(lex::after_spaces(after)) => {
                lex::after_spaces(after)
            }
            Err(_) => return Ok(None),
        };
        // `15 in 2d6..20` is notation.
        if lex::keyword("in")(lex::after_spaces(after)).is_ok()
            && (lex::first(dice) == Some('{') || lex::item_text(dice).contains(['.', '…']))
            && number(text).is_ok_and(|(rest, _)| rest.len() == after.len())
        {
            return Ok(None);
        }
        let bonus = (opt(phrase(Phrase::Article)), lex::spaces).parse(dice).map_or(dice, |(rest, _)| rest);
        if matches!(lex::first(bonus), Some('+' | '-'))
            && lex::digits(&bonus[bonus.chars().next().map_or(0, char::len_utf8)..]).is_ok()
        {
            // With a default game, a bonus is that game's roll.
            let roll = self.vocabulary.default_game().map_or("1d20".to_owned(), |game| format!("{game} "));
            return self.respell(self.between(dice, bonus), roll);
        }
        if let Ok((rest, (rolls, ()))) = (number, phrase(Phrase::Rolls)).parse(dice)
            && (is_natural
                || [Phrase::Critting, Phrase::Natural]
                    .iter()
                    .any(|word| mentions(written.of(self.text), *word)))
            && spoken(dice).is_err()
        {
            return self.respell(self.between(dice, rest), format!("{rolls}d20"));
        }
        let all = lex::asked_item(dice);
        let repeats = word_starts(all)
            .take(MOST_WORDS)
            .find_map(|word| Some((word, terminated(times, item_end).parse(word).ok()?.1)));
        if let Some((word, times)) =
            repeats.filter(|_| matches!(asked.first.ask, Ask::Faces { .. }) && self.starts_dice(dice))
        {
            return self.pool_of_totals(self.span_of(all), times, all[..all.len() - word.len()].trim_end());
        }
        // In `6 rolls of 4d6`, each total is one result.
        if let Ok((each, (rolls, ..))) =
            (number, phrase(Phrase::Rolls), phrase(Phrase::Of), lex::spaces).parse(dice)
            && self.starts_dice(each)
            && spoken(dice).is_err()
        {
            let each = lex::asked_item(each);
            return self.pool_of_totals(self.span_of(&dice[..0]).to(self.span_of(each)), rolls, each);
        }
        if let Ok((rest, Spoken::Pool(count))) = spoken(dice)
            && asked.asks().any(Ask::is_about_faces)
            && self.starts_spoken_dice(dice)
        {
            return self
                .respell(self.between(dice, rest), format!("{count}d{}", if is_natural { 20 } else { 6 }));
        }
        // `3 in 6` is a chance, and `8 on the bridge` a number with a label.
        let is_dice = self.starts_subject(dice)
            || (self.vocabulary.default_game().is_some()
                && number(dice).is_ok()
                && !matches!(asked.first.ask, Ask::Bare(_)));
        Ok(is_dice.then_some((OpeningKind::Question(asked, written), dice)))
    }

    /// Makes a question about faces count the totals of several rolls.
    fn pool_of_totals<T>(&self, written: Span, rolls: i64, each: &str) -> Parsed<T> {
        let note = Note::reading(written, explain!("note-counts-totals"), []);
        self.rewrite(Rewrite::of([Edit::new(written, format!("repeat({rolls}, {each})"))]).noting([note]))
    }

    /// What follows the question in `at least one hit with 3 attacks at +6 vs ac 17`.
    fn hits_of_attacks(&self, text: &'a str) -> Parsed<()> {
        let joint = || opt(alt([Phrase::Using, Phrase::On, Phrase::Of].map(phrase)));
        let Ok((attack, (_, attacks, ..))) =
            (joint(), number, phrase(Phrase::Rolls), joint(), lex::spaces).parse(text)
        else {
            return Ok(());
        };
        let attack = lex::asked_item(attack);
        let Some(hits) = self.hits_of(attacks, attack) else { return Ok(()) };
        self.respell(
            self.span_of(&text[..0]).to(self.span_of(attack)),
            format!(" {} {hits}", Phrase::Using.spelling()),
        )
    }

    /// The notation for how many of several attacks hit, if `attack` is a roll or a bonus with a target.
    pub(super) fn hits_of(&self, attacks: i64, attack: &str) -> Option<String> {
        let die = if words::bonus(attack).is_ok() { "1d20" } else { "" };
        let is_attack = mentions(attack, Phrase::Target) && (!die.is_empty() || self.starts_dice(attack));
        is_attack.then(|| format!("sum(repeat({attacks}, {die}{attack}))"))
    }

    /// Questions that only one game asks, and that leave out part of its roll.
    fn question_of_a_game(&self, text: &'a str) -> Parsed<()> {
        // A raise is 4 over the usual target of 4.
        if let Ok((dice, ((), ()))) = (phrase(Phrase::Raise), peek(phrase(Phrase::Using))).parse(text)
            && mentions(lex::item_text(dice), Phrase::WildDie)
            && !mentions(lex::item_text(dice), Phrase::Target)
            && !mentions(lex::item_text(dice), Phrase::Toward)
        {
            return self.respell(self.trimmed(self.between(text, dice)), "8+");
        }
        // No d6 shows the 12 of `3 hits on 12`, so it is a pool.
        let lowest_pool = if self.vocabulary.default_game().is_some() { 1 } else { 7 };
        match (number, phrase(Phrase::Hits), phrase(Phrase::Using), number, item_end).parse(text) {
            Ok((end, (.., pool, ()))) if pool >= lowest_pool => {
                self.respell(self.between(end, end), format!(" {}", Phrase::Dice.spelling()))
            }
            _ => Ok(()),
        }
    }

    /// The `wis save` of `DC 14 wis save with +1`, which goes to the end.
    fn label_before_dice(&self, text: &'a str, ask: &Ask) -> Parsed<()> {
        let item = lex::asked_item(text);
        let leads_on = |word: &&'a str| {
            phrase(Phrase::Using)(word).is_ok_and(|(dice, ())| {
                let dice = lex::after_spaces(dice);
                self.starts_roll(dice) || words::bonus(dice).is_ok()
            })
        };
        let is_target = matches!(ask, Ask::Target(_));
        let using = word_starts(item).take(4).find(leads_on);
        let bonus = || find_bonus(item).filter(|bonus| is_target && bonus.len() < item.len());
        let Some(dice) = using.or_else(bonus) else { return Ok(()) };
        let label = item[..item.len() - dice.len()].trim();
        // In `at least 2 raises on d8` and `exactly 3 of a kind on 5d6`, the words are what is counted.
        let is_counted =
            !is_target && (words::starts_plural_noun(label) || phrase(Phrase::Of)(label).is_ok());
        if is_counted
            || !word_starts(label).all(|word| self.is_unknown_word(word))
            || label.contains(|c: char| c.is_ascii_punctuation())
        {
            return Ok(());
        } else if using.is_none() {
            return self.respell(self.span_of(&dice[..0]), "with ");
        }
        let end = self.span_of(item).end;
        self.rewrite(Rewrite::of([
            Edit::new(self.between(text, dice), " "),
            Edit::insert(end, format!(" # {label}")),
        ]))
    }
}

/// The dice of a question that needs none said: `a nat 20`, `snake eyes`, `a full house`.
fn own_dice(question: &str, is_natural: bool) -> Option<&'static str> {
    use Phrase::{AllAlike, Boxcars, FullHouse, LargeStraight, SmallStraight, SnakeEyes};
    let has = |meanings: &[Phrase]| meanings.iter().any(|meaning| mentions(question, *meaning));
    if is_natural {
        Some("1d20")
    } else if has(&[SnakeEyes, Boxcars]) {
        Some("2d6")
    } else {
        has(&[AllAlike, FullHouse, SmallStraight, LargeStraight]).then_some("5d6")
    }
}
