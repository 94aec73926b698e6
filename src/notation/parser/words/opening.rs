//! What comes before an item's dice: a question, a label, or words that are passed over.
//!
//! The dice are read first, with any words of their own, and only then is the opening rewritten around them.

use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::{not, opt, peek, recognize, value, verify};
use nom::sequence::{preceded, terminated};

use super::dice::{Spoken, USUAL_SIDES, spoken};
use super::lex::{self as words, find_bonus, item_end, mark, mentions, number, phrase};
use super::question::{Ask, HowMany, WordQuestion, question};
use super::steps::{WordStep, step};
use super::times;
use crate::notation::ast::{Expr, Kind, Operator};
use crate::notation::note::explain;
use crate::notation::parser::advantage::Advantage;
use crate::notation::parser::label::word_starts;
use crate::notation::parser::{Parsed, Parser, lex, names};
use crate::notation::phrases::ENGLISH;
use crate::notation::{Alternative, Edit, Error, Note, Phrase, Rewrite, Span};
use crate::wording::message;

/// More than any question has before its subject, or any label before its dice.
pub(super) const MOST_WORDS: usize = 12;
/// As in `critical success`.
const MOST_RESULT_WORDS: usize = 3;

pub struct Opening {
    /// All that stands before the dice.
    span: Span,
    kind: OpeningKind,
}

pub(super) enum OpeningKind {
    /// It only asks, and what it asks comes after the dice, if anywhere.
    Asking,
    Question(WordQuestion, Span),
    /// `a glitch on sr5 12`
    Result(String),
    /// Words that belong after the dice, such as `drop lowest` or `advantage`.
    Words(Span),
    Label(Span),
}

impl<'a> Parser<'a> {
    /// Passes over the opening of an item, if it has one.
    pub(in super::super) fn opening_words(&mut self) -> Parsed<Option<Opening>> {
        let (start, text) = (self.skip_spaces(), self.rest);
        self.is_asking = false;
        let is_name = lex::word(text).is_ok_and(|(rest, word)| {
            self.is_global_or_bound(word) || lex::first(rest) == Some('(') || names::looks_like_dice(word)
        });
        if is_name || lex::evident_dice(text).is_ok() {
            return Ok(None);
        }
        let Some((kind, dice)) = self.find_opening(text)? else { return Ok(None) };
        self.rest = lex::after_spaces(dice);
        self.is_asking |= matches!(kind, OpeningKind::Question(..));
        Ok(Some(Opening { span: self.since(start), kind }))
    }

    fn find_opening(&mut self, whole: &'a str) -> Parsed<Option<(OpeningKind, &'a str)>> {
        let mut text = whole;
        for _ in 0..MOST_WORDS {
            self.result_in_words(text)?;
            if let Some(found) = self.question_at(text)? {
                return Ok(Some(found));
            }
            if text.len() < whole.len()
                && (self.starts_subject(text)
                    || self.starts_item(text) && !self.is_unknown_word(lex::after_spaces(text)))
            {
                return match self.is_asking {
                    true => Ok(Some((OpeningKind::Asking, text))),
                    false => self.respell(self.between(whole, lex::after_spaces(text)), ""),
                };
            }
            self.result_of_pool(text)?;
            if let Some(found) = self.words_first(text).or_else(|| self.result_first(text)) {
                return Ok(Some(found));
            }
            let is_asking = self.is_asking;
            let only_when_asking = |input| {
                if is_asking {
                    alt([Phrase::Total, Phrase::Using].map(phrase)).parse(input)
                } else {
                    Err(nom::Err::Error(()))
                }
            };
            let passed = alt((phrase(Phrase::Opening), phrase(Phrase::Article), only_when_asking));
            let Ok((rest, asks)) =
                alt((value(true, phrase(Phrase::Asking)), value(false, passed))).parse(text)
            else {
                break;
            };
            (text, self.is_asking) = (rest, is_asking || asks);
        }
        let label = self.label_first(whole);
        let is_question = |label: &Span| {
            let label = label.of(self.text);
            let has_numbers =
                word_starts(label).any(|word| number(word).is_ok() || words::plural(word).is_ok());
            let leads_on = word_starts(label)
                .any(|word| phrase(Phrase::Using)(word).is_ok_and(|(rest, ())| rest.is_empty()));
            leads_on && (has_numbers || mentions(label, Phrase::RuleLike))
        };
        // `chance encounter d20` asks nothing.
        let only_asks = self.is_asking
            && (text.len() < phrase(Phrase::Asking)(whole).map_or(usize::MAX, |(rest, ())| rest.len())
                || label.is_none());
        if only_asks && !lex::after_spaces(text).is_empty()
            || label.as_ref().is_some_and(|(label, _)| is_question(label))
        {
            return Err(self.unread_question(text));
        }
        self.is_asking = false;
        Ok(label.map(|(label, dice)| (OpeningKind::Label(label), dice)))
    }

    fn between(&self, from: &str, to: &str) -> Span {
        Span::new(self.span_of(from).start, self.span_of(to).start)
    }

    fn question_at(&self, text: &'a str) -> Parsed<Option<(OpeningKind, &'a str)>> {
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
            let end = self.span_of(lex::item_text(dice).trim_end_matches(['?', ' '])).end;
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
        let all = lex::item_text(dice).trim_end_matches(['?', ' ']);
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
            let each = lex::item_text(each).trim_end_matches(['?', ' ']);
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
        let attack = lex::item_text(attack).trim_end_matches(['?', ' ']);
        let die = if words::bonus(attack).is_ok() { "1d20" } else { "" };
        if !mentions(attack, Phrase::Target) || (die.is_empty() && !self.starts_dice(attack)) {
            return Ok(());
        }
        let hits = format!(" {} sum(repeat({attacks}, {die}{attack}))", Phrase::Using.spelling());
        self.respell(self.span_of(&text[..0]).to(self.span_of(attack)), hits)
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
        let item = lex::item_text(text).trim_end_matches(['?', ' ']);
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

    /// Whether something that can be asked about starts here: any value but a plain number.
    pub(super) fn starts_subject(&self, text: &'a str) -> bool {
        let text = lex::after_spaces(text);
        self.starts_spoken_dice(text)
            || (number(text).is_err() && words::plural(text).is_err() && self.starts_value(text))
    }

    /// Whether an item with dice starts here, perhaps after a label of its own.
    pub(in super::super) fn starts_item(&self, text: &'a str) -> bool {
        let text = lex::after_spaces(text);
        let is_repeated = (lex::digits, lex::spaces, lex::symbol("x"))
            .parse(text)
            .is_ok_and(|(rest, _)| self.starts_value(rest));
        let is_word = Advantage::starts(text);
        // `hit, "ouch"` and `hit, (again)` go on with a label.
        let is_prose = !self.starts_value(text.trim_start_matches(['(', '{', '-', '"', ' ']));
        // So do `attack, K9` and `sleight of hand, coin trick`.
        let is_name = match lex::word(text) {
            Ok((rest, word)) if phrase(Phrase::Coin)(word).is_ok() => {
                phrase(Phrase::Coin)(text).is_ok_and(|(end, ())| end == rest) && self.starts_label(rest)
            }
            Ok((_, word)) if !self.starts_value(word) => {
                let sides = word.trim_start_matches(char::is_alphabetic).parse();
                sides.is_ok_and(|sides| !USUAL_SIDES.contains(&sides))
            }
            _ => false,
        };
        (self.starts_subject(text)
            && !is_word
            && !is_name
            && (!is_prose || self.starts_spoken_dice(text))
            && !lex::digits(text).is_ok_and(|(rest, _)| rest.is_empty()))
            || is_repeated
            || self.label_first(text).is_some()
    }

    /// `best 3 of 4d6`, `exploding d6`, `advantage on d20+5`, `DC 15 d20+3`.
    pub(super) fn words_first(&self, text: &'a str) -> Option<(OpeningKind, &'a str)> {
        let text = lex::after_spaces(text);
        let with = opt(terminated(lex::keyword("with"), lex::spaces));
        let advantage =
            (with, lex::word).parse(text).ok().filter(|(_, (_, word))| Advantage::named(word).is_some());
        let compares = question(text).ok().filter(|(_, asked)| match asked.first.ask {
            // `12 dc 1d20` is notation.
            Ask::Target(_) => (number, phrase(Phrase::Target)).parse(text).is_err(),
            _ => matches!(asked.first.ask, Ask::Total(_)),
        });
        // `how many hits on 8d6`, and `how many 5+ saves on 8d6`, which needs no word for what is counted.
        let hits = preceded((phrase(Phrase::Count), lex::spaces), recognize(phrase(Phrase::Hits)));
        let noun = (lex::spaces, lex::word);
        let counted =
            terminated(recognize(verify(step, |(step, _)| matches!(step, WordStep::Count(_)))), noun);
        if let Ok((dice, words)) =
            terminated(alt((hits, counted)), (phrase(Phrase::Using), lex::spaces)).parse(text)
            && (self.starts_dice(dice) || self.starts_spoken_dice(dice))
        {
            return Some((OpeningKind::Words(self.span_of(words)), dice));
        }
        let ends = [
            advantage.map(|(rest, _)| rest),
            step(text).ok().map(|(rest, _)| rest),
            compares.map(|(rest, _)| rest),
        ];
        ends.into_iter().flatten().find_map(|after| {
            let joint = opt(alt((phrase(Phrase::Of), phrase(Phrase::Using), mark(":"), mark(","))));
            let (dice, _) = (joint, lex::spaces).parse(after).ok()?;
            let is_dice = self.starts_dice(dice)
                || self.starts_spoken_dice(dice)
                || lex::word(dice).is_ok_and(|(_, word)| self.calls_macro(&lex::folded(word)));
            (is_dice && dice.len() < after.len())
                .then(|| (OpeningKind::Words(self.between(text, after)), dice))
        })
    }

    /// `a glitch with 6 dice`, where the result gives away its game.
    fn result_of_pool(&self, text: &'a str) -> Parsed<()> {
        let joint =
            alt((terminated(phrase(Phrase::Asking), opt(phrase(Phrase::Using))), phrase(Phrase::Using)));
        let asked = (lex::spaces, recognize(phrase(Phrase::Mishap)), opt(joint), lex::spaces, lex::digits);
        let pool = alt((phrase(Phrase::Dice), lex::keyword("d6"), lex::keyword("d10")));
        let Ok((rest, (_, result, _, _, dice))) = terminated(asked, pool).parse(text) else { return Ok(()) };
        let Some(game) = ENGLISH.games.get(&*lex::folded(result)) else { return Ok(()) };
        let asking = if self.is_asking { "" } else { Phrase::Chance.spelling() };
        let opening = self.between(result, rest);
        self.respell(
            opening,
            format!("{asking} {result} {} {game}({dice})", Phrase::Using.spelling()).trim_start(),
        )
    }

    /// `chance of a critical success on pf2 9 dc 20`. The words go after the call, where the game's results are read.
    fn result_in_words(&self, text: &'a str) -> Parsed<()> {
        let item = lex::item_text(lex::after_spaces(text)).trim_end_matches(['?', ' ']);
        let is_plain_word =
            |word: &&str| lex::word(word).is_ok_and(|(_, word)| word.chars().all(char::is_alphabetic));
        let is_question = question(item).is_ok_and(|(_, asked)| !matches!(asked.first.ask, Ask::Natural(_)));
        let is_outcome = alt([Phrase::Critting, Phrase::Fumbling, Phrase::Failing].map(phrase));
        let is_asked = self.is_asking || (is_outcome, phrase(Phrase::Using)).parse(item).is_ok();
        if !is_asked
            || is_question
            || alt([Phrase::Opening, Phrase::Article, Phrase::Using].map(phrase)).parse(item).is_ok()
        {
            return Ok(());
        }
        for word in word_starts(item)
            .take(MOST_RESULT_WORDS)
            .take_while(|word| is_plain_word(word) && self.is_unknown_word(word))
        {
            let Ok((after, _)) = lex::word(word) else { break };
            let Ok((call, _)) = (opt(phrase(Phrase::Using)), lex::spaces).parse(after) else { break };
            // `crit on 4 dice blades`
            if let Some((pool, game)) = call
                .rsplit_once(' ')
                .filter(|_| number(call).is_ok() && call.len() < after.trim_start().len())
                && self.callee(&lex::folded(game)).is_some_and(|callee| callee.is_game())
            {
                return self.respell(self.span_of(call), format!("{game} {pool}"));
            }
            let Some(lexicon) =
                lex::word(call).ok().and_then(|(_, name)| self.callee(&lex::folded(name))?.lexicon)
            else {
                continue;
            };
            let result = &item[..item.len() - after.len()];
            if lexicon.outputs.iter().any(|output| output.name == lex::folded(result))
                && phrase(Phrase::Using)(after).is_ok()
            {
                break;
            }
            let asked = format!("{call} {} {} {result}", Phrase::Chance.spelling(), Phrase::Of.spelling());
            return self.respell(Span::new(self.position(), self.span_of(item).end), asked);
        }
        Ok(())
    }

    fn result_first(&self, text: &'a str) -> Option<(OpeningKind, &'a str)> {
        let text = lex::after_spaces(text);
        let is_asked = self.is_asking || self.span_of(text).start > self.position();
        let (after, result) = lex::word(text).ok().filter(|_| is_asked)?;
        let (call, _) = (phrase(Phrase::Using), lex::spaces).parse(after).ok()?;
        let (_, name) = lex::word(call).ok()?;
        self.callee(&lex::folded(name)).filter(|callee| callee.is_game())?;
        Some((OpeningKind::Result(lex::folded(result)), call))
    }

    fn unread_question(&self, text: &'a str) -> Error {
        let text = lex::after_spaces(text);
        let unread = lex::item_text(text);
        let end = word_starts(unread)
            .skip(1)
            .find(|rest| self.starts_dice(rest))
            .map_or(unread.len(), |rest| unread.len() - rest.len());
        let (message, hint) = match question(text) {
            Ok((rest, _)) if !rest.contains(char::is_alphanumeric) => {
                (message!("syntax-question-without-dice"), message!("syntax-question-without-dice-hint"))
            }
            _ => (message!("syntax-unread-question"), message!("syntax-unread-question-hint")),
        };
        Error::new(message).at(self.span_of(unread[..end].trim_end())).with_hint(hint)
    }

    /// Called once the item's dice and its label have been read.
    pub(in super::super) fn rewrite_opening<T>(
        &self,
        Opening { span, kind }: Opening,
        dice: &Expr,
        label: Option<&str>,
    ) -> Parsed<T> {
        let removal = Edit::new(span, "");
        let after_dice = |text: String| Rewrite::of([removal.clone(), Edit::insert(dice.span.end, text)]);
        self.rewrite(match kind {
            OpeningKind::Asking => {
                let note = label.filter(|label| !mentions(label, Phrase::RuleLike)).map(|_| {
                    Note::reading(
                        self.trimmed(Span::new(dice.span.end, self.position())),
                        explain!("note-label-not-question"),
                        [],
                    )
                });
                Rewrite::of([removal.clone()]).noting(note)
            }
            OpeningKind::Question(question, written) => {
                if let Kind::Binary(Operator::And, left, right) = &dice.kind
                    && Advantage::named(right.span.of(self.text)).is_some()
                {
                    return self.respell(Span::new(left.span.end, right.span.start), " ");
                }
                let mut rewrite = self.place_question(&question, dice, written)?;
                rewrite.edits.push(Edit::new(Span::new(span.start, written.start), ""));
                rewrite
            }
            OpeningKind::Result(result) if matches!(dice.kind, Kind::Call(..)) => {
                after_dice(format!(".{result}"))
            }
            OpeningKind::Result(result) if matches!(&dice.kind, Kind::Field(_, own) if *own == result) => {
                after_dice(String::new())
            }
            OpeningKind::Result(_) => return Err(self.unread_question(&self.text[span.start..])),
            OpeningKind::Words(words) => after_dice(format!(" {}", words.of(self.text).trim())),
            OpeningKind::Label(first) => {
                self.misspelt_advantage(first.of(self.text), dice)?;
                self.move_label(span, first, dice, label).noting(self.misspelt_rule(first.of(self.text)))
            }
        })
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
