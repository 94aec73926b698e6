//! Every phrase of a game that can start at one place in a line.

use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::{opt, value};

use super::draft::{ArgChange, DraftCall};
use super::lex::{self as pieces, Match, link, spelt, up_to};
use crate::notation::lexicon::{Amount, Effect, Giving, How, Lexicon, Role};
use crate::notation::parser::advantage::Advantage;
use crate::notation::parser::global_call::bare_number;
use crate::notation::parser::words::lex::{phrase, spelt_number};
use crate::notation::parser::{Binding, Parser, lex, names};
use crate::notation::{Phrase, nearest};

/// The shortest prefix that is accepted for a parameter's name.
const ABBREVIATION: usize = 3;
/// A name is also known without these.
const VOWELS: [char; 5] = ['a', 'e', 'i', 'o', 'u'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PhraseForm {
    /// `12`, by position.
    Number,
    /// `+2`, added to what came before.
    Signed,
    /// `/2` or `*5+20`, straight after the first argument.
    Formula,
    /// `limit: 5`
    Colon,
    /// `ggy`
    Letters,
    /// `2d6+4`
    Roll,
    Word,
}

/// How likely a phrase is to be only part of a label.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    None,
    /// Only once a label has begun: the `half` of `hero 8 cut in half`.
    InLabel,
    /// Beside any word of a label: the `extra` of `savage 8 extra damage`.
    BesideLabel,
    /// It is near a parameter's name.
    Guess,
}

#[derive(Clone)]
pub struct GamePhrase<'a> {
    pub rest: &'a str,
    pub form: PhraseForm,
    pub changes: Vec<ArgChange>,
    pub asks_verdict: bool,
    pub doubt: Doubt,
}

impl<'a> GamePhrase<'a> {
    fn word(rest: &'a str, change: ArgChange) -> Self {
        Self { rest, form: PhraseForm::Word, changes: vec![change], asks_verdict: false, doubt: Doubt::None }
    }

    /// The parameter that it adds to and how much, if that is all that it does.
    pub fn addition(&self) -> Option<(usize, i64)> {
        match self.changes[..] {
            [ArgChange::Add(input, amount)] => Some((input, amount)),
            _ => None,
        }
    }

    pub fn setting(rest: &'a str, input: usize, value: impl ToString) -> Self {
        Self::word(rest, ArgChange::Set(Some(input), value.to_string()))
    }
}

/// Reads one game's words in one line.
#[derive(Clone, Copy)]
pub struct GameReader<'p, 'a> {
    pub parser: &'p Parser<'a>,
    pub lexicon: &'a Lexicon,
}

impl<'a> GameReader<'_, 'a> {
    /// A number with no word: the next argument, or a change to one.
    pub fn numbers(self, text: &'a str, draft: &DraftCall) -> Vec<GamePhrase<'a>> {
        let mut steps = Vec::new();
        let is_first = !draft.is_set(0);
        let placed = |rest, form, number: String| GamePhrase {
            form,
            ..GamePhrase::word(rest, ArgChange::Set(None, number))
        };
        match (pieces::number(text), self.name(text)) {
            (Ok((rest, number)), _) if spelt_number(text).is_ok() => {
                // In `pbta -1 two weapons`, the number has been given.
                let before = self.parser.text[..self.parser.span_of(text).start].trim_end();
                let is_given = before.trim_end_matches(lex::is_digit).ends_with(['+', '-', '−', '–']);
                steps.extend(
                    (is_first && !is_given).then(|| placed(rest, PhraseForm::Word, number.to_string())),
                );
            }
            (Ok((rest, number)), _) if lex::die_mark(rest).is_err() => {
                let is_placed = is_first || bare_number(text).is_ok();
                steps.extend(is_placed.then(|| placed(rest, PhraseForm::Number, number.to_string())));
            }
            (_, Some((rest, name))) if is_first => {
                steps.push(placed(rest, PhraseForm::Number, name.to_owned()))
            }
            _ => {}
        }
        if let Ok((rest, terms)) = pieces::formula(text) {
            let change = ArgChange::Extend(0, lex::folded(terms).replace(' ', ""));
            steps.push(GamePhrase { form: PhraseForm::Formula, ..GamePhrase::word(rest, change) });
        }
        if !is_first && self.refused_sign(text).is_some() {
            return Vec::new();
        } else if let Ok((rest, number)) = pieces::signed_alone(text) {
            steps.push(GamePhrase {
                form: PhraseForm::Signed,
                ..GamePhrase::word(rest, draft.adjustment(number))
            });
        } else if let Ok((rest, number)) = pieces::spoken_signed(text) {
            let change =
                if is_first { ArgChange::Set(None, number.to_string()) } else { draft.adjustment(number) };
            steps.push(GamePhrase::word(rest, change));
        }
        steps
    }

    pub fn words(self, text: &'a str) -> Vec<GamePhrase<'a>> {
        let mut steps = self.declared(text);
        (0..self.lexicon.inputs.len()).for_each(|input| self.by_name(input, text, &mut steps));
        self.by_role(text, &mut steps);
        // As in `penalty die` and `2 hunger dice`.
        let with_dice = steps.iter().filter_map(|step| {
            let (rest, ()) = phrase(Phrase::Dice)(step.rest).ok()?;
            let is_word = up_to(text, step.rest).ends_with(char::is_alphabetic);
            is_word.then(|| GamePhrase { rest, doubt: Doubt::None, ..step.clone() })
        });
        steps.extend(with_dice.collect::<Vec<_>>());
        if steps.is_empty() && self.refused(text).is_none() {
            steps.extend(self.guessed(text));
        }
        // `take advantage of him`, but not `advantage from flanking`.
        for step in &mut steps {
            let is_of = phrase(Phrase::Of)(step.rest).is_ok() && phrase(Phrase::Using)(step.rest).is_err();
            if is_of && up_to(text, step.rest).chars().all(char::is_alphabetic) {
                step.doubt = Doubt::BesideLabel;
            }
        }
        // A macro or a name of the line wins over a word, unless the word has a number.
        if lex::word(text).is_ok_and(|(_, word)| self.parser.is_bound(word)) {
            steps.retain(|step| up_to(text, step.rest).contains(|c: char| !c.is_alphabetic()));
        }
        steps
    }

    /// A rule of the game that cannot be applied: the text after it, why not, and whether it is an everyday word.
    pub fn refused(self, text: &'a str) -> Option<(&'a str, &'a str, bool)> {
        let found = self.lexicon.words.iter().filter_map(|word| {
            let Effect::Refused(reason) = &word.effect else { return None };
            let ends = word.spellings.iter().flat_map(|spelling| pieces::matches(spelling, text));
            let rest = ends
                .map(|found| found.rest)
                .filter(|rest| !pieces::runs_on(rest))
                .min_by_key(|rest| rest.len())?;
            Some((rest, reason.as_str(), word.is_everyday))
        });
        found.min_by_key(|(rest, ..)| rest.len())
    }

    /// A refused word that starts with a sign, which would otherwise pass for arithmetic, and why it is refused.
    pub fn refused_sign(self, text: &'a str) -> Option<(&'a str, &'a str)> {
        let (rest, reason, is_everyday) = pieces::sign(text).ok().and_then(|_| self.refused(text))?;
        (!is_everyday).then(|| (up_to(text, rest), reason))
    }

    fn declared(self, text: &'a str) -> Vec<GamePhrase<'a>> {
        let mut steps = Vec::new();
        for word in &self.lexicon.words {
            let Effect::Gives { ref arguments, asks_verdict } = word.effect else { continue };
            let mut matches: Vec<_> =
                word.spellings.iter().flat_map(|spelling| pieces::matches(spelling, text)).collect();
            // `t4` is both `tN` and `t N`, and each such pair would double the runs to try.
            matches.sort();
            matches.dedup();
            for found in matches {
                let changes =
                    arguments.iter().filter_map(|giving| change(*giving, &found, self.lexicon)).collect();
                let (rest, written) = (found.rest, up_to(text, found.rest));
                let form = if found.dice.is_some() { PhraseForm::Roll } else { PhraseForm::Word };
                // In `dc 12 + 1d4` the whole sum is the target.
                let is_sum = pieces::sign(rest).is_ok() || pieces::starts_arithmetic(rest);
                if is_sum && pieces::target_keyword(written).is_ok() {
                    continue;
                }
                // `room B2`
                let is_code = written.starts_with(char::is_alphabetic)
                    && written.ends_with(lex::is_digit)
                    && written.chars().all(char::is_alphanumeric)
                    && found.dice.is_none()
                    && !self.parser.starts_dice(written);
                let doubt = match written.chars().all(char::is_alphabetic) {
                    true if word.is_everyday => Doubt::BesideLabel,
                    _ if is_code => Doubt::InLabel,
                    _ => Doubt::None,
                };
                steps.push(GamePhrase { rest, form, changes, asks_verdict, doubt });
            }
        }
        steps
    }

    /// `limit 5`, `2 hunger`, `second chance`, `no penalty`.
    fn by_name(self, place: usize, text: &'a str, steps: &mut Vec<GamePhrase<'a>>) {
        let input = &self.lexicon.inputs[place];
        if let Some(texts) = input.texts() {
            return self.by_text(place, texts, text, steps);
        }
        let after_name = |text: &'a str| spelt(&input.name, lex::after_spaces(text)).map(|(rest, _)| rest);
        if let Some(after) = after_name(text) {
            let is_colon =
                lex::first(lex::after_spaces(after)) == Some(':') && !up_to(text, after).contains(' ');
            let form = if is_colon { PhraseForm::Colon } else { PhraseForm::Word };
            let valued = link(phrase(Phrase::Dice)(after).map_or(after, |(rest, ())| rest));
            if input.is_truth {
                let truth = alt((value(1, lex::keyword("true")), value(0, lex::keyword("false"))));
                let digit = alt((value(1, lex::symbol("1")), value(0, lex::symbol("0"))));
                let given = alt((truth, digit)).parse(valued).ok();
                steps.extend(
                    given.map(|(rest, truth)| GamePhrase { form, ..GamePhrase::setting(rest, place, truth) }),
                );
                let doubt = if input.name.contains('_') { Doubt::None } else { Doubt::InLabel };
                steps.extend(
                    (!is_colon).then(|| GamePhrase { doubt, ..GamePhrase::setting(after, place, 1) }),
                );
            } else if let (Some(Role::Roll | Role::NamedRoll), Ok((rest, roll))) =
                (input.role, pieces::roll(valued))
            {
                steps.push(GamePhrase::setting(rest, place, roll));
            } else if !is_colon && input.role == Some(Role::Repeats) && pieces::sign(valued).is_ok() {
                // In `2 attacks +7`, the 7 is a bonus.
            } else if is_colon
                || self.lexicon.verdict.is_some()
                || pieces::target_keyword(&input.name).is_err()
            {
                let amounts = self.amounts(valued, (!is_colon).then_some(false)).into_iter();
                steps.extend(
                    amounts.map(|(rest, amount)| GamePhrase {
                        form,
                        ..GamePhrase::setting(rest, place, amount)
                    }),
                );
            }
        }
        match input.role {
            _ if input.is_truth => {
                let denied = phrase(Phrase::No)(text).ok().and_then(|(rest, ())| after_name(rest));
                steps.extend(denied.map(|rest| GamePhrase::setting(rest, place, 0)));
            }
            Some(Role::Roll) => {
                let more = opt(alt((
                    lex::symbol("+"),
                    phrase(Phrase::Plus),
                    phrase(Phrase::And),
                    phrase(Phrase::Beside),
                )));
                let Ok((dice, (more, _))) = (more, lex::spaces).parse(text) else { return };
                for (rest, roll) in pieces::rolls(dice) {
                    let change = match more {
                        Some(()) => ArgChange::Extend(place, format!("+{roll}")),
                        None => ArgChange::Set(Some(place), roll.to_owned()),
                    };
                    steps.push(GamePhrase {
                        form: PhraseForm::Roll,
                        ..GamePhrase::word(after_name(rest).unwrap_or(rest), change)
                    });
                }
            }
            // The number before `advantage` is another argument.
            Some(Role::Advantage) => {}
            // So is the number before a name that is a word by itself.
            _ if self.lexicon.spells(&input.name) => {}
            _ => {
                let Ok((after, number)) = pieces::number(text) else { return };
                let after = after.strip_prefix('-').unwrap_or(after);
                // A number after the name is the target, unless it has a word of its own: `15 ac 7 to hit`.
                let has_word = |rest: &'a str, next: i64| {
                    phrase(Phrase::Dice)(rest).is_ok()
                        || (next < number && phrase(Phrase::Needed)(rest).is_ok())
                        || self
                            .lexicon
                            .inputs
                            .iter()
                            .any(|input| spelt(&input.name, lex::after_spaces(rest)).is_some())
                };
                let next =
                    after_name(after).map(lex::after_spaces).filter(|rest| rest.starts_with(lex::is_digit));
                let next = next
                    .and_then(|rest| pieces::number(rest).ok())
                    .filter(|(rest, _)| lex::die_mark(rest).is_err());
                if input.role == Some(Role::Target) && next.is_some_and(|(rest, next)| !has_word(rest, next))
                {
                    return;
                }
                let is_more = input.role == Some(Role::Pool) && pieces::sign(text).is_ok();
                let change = match is_more {
                    true => ArgChange::Add(place, number),
                    false => ArgChange::Set(Some(place), number.to_string()),
                };
                steps.extend(after_name(after).map(|rest| GamePhrase::word(rest, change)));
            }
        }
    }

    /// The words that all games share: `12 dice`, `dc 15`, `adv`.
    fn by_role(self, text: &'a str, steps: &mut Vec<GamePhrase<'a>>) {
        if let Some(pool) = self.lexicon.only_pool()
            && let Ok((after, number)) = pieces::number(text)
            && lex::die_mark(after).is_err()
            && let Ok((rest, ())) = alt((phrase(Phrase::Dice), lex::keyword("d"))).parse(after)
        {
            let is_more = pieces::sign(text).is_ok();
            steps.push(if is_more {
                GamePhrase::word(rest, ArgChange::Add(pool, number))
            } else {
                GamePhrase::setting(rest, pool, number)
            });
        }
        if let Some(target) = self.lexicon.with(Role::Target).filter(|_| self.lexicon.verdict.is_some())
            && let Ok((after, asks_verdict)) =
                alt((value(true, phrase(Phrase::Target)), value(false, phrase(Phrase::Difficulty))))
                    .parse(text)
        {
            // `dc: 20` is only an argument.
            let asks_verdict =
                asks_verdict && !matches!(lex::first(lex::after_spaces(after)), Some(':' | '='));
            // The parameter's own name has given these already, but without the verdict.
            steps.retain(|step| {
                !asks_verdict || !matches!(step.changes[..], [ArgChange::Set(Some(set), _)] if set == target)
            });
            let amounts = self.amounts(link(after), Some(asks_verdict)).into_iter();
            steps.extend(amounts.map(|(rest, amount)| GamePhrase {
                asks_verdict,
                ..GamePhrase::setting(rest, target, amount)
            }));
        }
        if let Some(advantage) = self.lexicon.with(Role::Advantage)
            && let Ok((rest, word)) = lex::word(text)
            && let Some(named) = Advantage::named(word)
            && lex::first(lex::after_spaces(rest)) != Some(':')
        {
            steps.push(GamePhrase::word(rest, ArgChange::Add(advantage, if named.helps() { 1 } else { -1 })));
        }
    }

    /// `ggy` and `2g1y`, in a game with a letter for each kind of die.
    pub fn letters(self, text: &'a str, draft: &DraftCall) -> Option<GamePhrase<'a>> {
        let (mut rest, mut changes) = (text, Vec::new());
        while pieces::runs_on(rest) {
            let (after, count) = opt(lex::digits).parse(rest).ok()?;
            let count: u32 = count.map_or(Some(1), |digits| lex::folded(digits).parse().ok())?;
            // `2 g` is two of a kind, and `2 gg` is a number and then letters.
            let is_alone =
                lex::word(lex::after_spaces(after)).is_ok_and(|(_, word)| word.chars().count() == 1);
            let after = if is_alone { lex::after_spaces(after) } else { after };
            let letter = after.chars().next()?;
            let input =
                self.lexicon.inputs.iter().position(|input| input.letter == Some(lex::fold(letter)))?;
            changes.push(ArgChange::Add(input, count.into()));
            rest = &after[letter.len_utf8()..];
        }
        let word = lex::folded(up_to(text, rest));
        // `pry` may be English, and `ppr` is not.
        let is_wordlike =
            word.len() > 1 && word.chars().all(|c| c.is_alphabetic() && word.matches(c).count() == 1);
        let doubt = if is_wordlike && draft.is_complete() { Doubt::BesideLabel } else { Doubt::None };
        (!changes.is_empty() && !self.parser.is_bound(&word)).then_some(GamePhrase {
            rest,
            form: PhraseForm::Letters,
            changes,
            asks_verdict: false,
            doubt,
        })
    }

    /// `limt 5`, `hun 2`, `hngr 2`
    fn guessed(self, text: &'a str) -> Option<GamePhrase<'a>> {
        let after = text.trim_start_matches(|c: char| c.is_alphabetic() || c == '_');
        let word = lex::folded(up_to(text, after));
        let (rest, digits) = bare_number(link(after))
            .ok()
            .filter(|_| !names::is_reserved(&word) && pieces::target_keyword(&word).is_err())?;
        let names = || self.lexicon.inputs.iter().map(|input| input.name.as_str());
        let is_short_for = |name: &&str| name.starts_with(&word) || name.replace(VOWELS, "") == word;
        let mut shortened = names().filter(|name| word.len() >= ABBREVIATION && is_short_for(name));
        let meant = match (shortened.next(), shortened.next()) {
            (Some(only), None) => only,
            (None, _) => nearest(&word, names())?,
            _ => return None,
        };
        let input = names().position(|name| name == meant)?;
        // `blade 2` cannot be meant for `bane`, which is true or false.
        if self.lexicon.inputs[input].is_truth && !matches!(&*lex::folded(digits), "0" | "1") {
            return None;
        }
        Some(GamePhrase { doubt: Doubt::Guess, ..GamePhrase::setting(rest, input, lex::folded(digits)) })
    }

    /// A number or a name, then the same with the sum that it starts. `spaced` is None where no sum can stand.
    fn amounts(self, text: &'a str, spaced: Option<bool>) -> Vec<(&'a str, String)> {
        let number = pieces::number(text).ok().map(|(rest, number)| (rest, number.to_string()));
        let Some((rest, first)) =
            number.or_else(|| self.name(text).map(|(rest, name)| (rest, name.to_owned())))
        else {
            return Vec::new();
        };
        let sum = spaced.and_then(|spaced| pieces::more_terms(rest, spaced).ok());
        let sum = sum.map(|(rest, terms)| (rest, format!("{first}{}", lex::folded(terms).replace(' ', ""))));
        let is_whole = |(rest, _): &(&str, String)| {
            lex::die_mark(rest).is_err() && (spaced != Some(true) || !pieces::starts_arithmetic(rest))
        };
        [(rest, first)].into_iter().chain(sum).filter(is_whole).collect()
    }

    /// A name that the line has given a value.
    fn name(self, text: &'a str) -> Option<(&'a str, &'a str)> {
        let is_value = |word: &str| self.parser.binding(&lex::folded(word)) == Some(Binding::Value);
        lex::word(text).ok().filter(|(_, word)| is_value(word) && !self.parser.starts_dice(text))
    }
}

fn change(Giving { input, how, amount }: Giving, found: &Match, lexicon: &Lexicon) -> Option<ArgChange> {
    let listed = input.and_then(|input| lexicon.inputs[input].values.as_ref());
    let amount = match amount {
        Amount::Fixed(number) => number,
        Amount::Typed(place) => *found.numbers.get(place)?,
        Amount::Dice => return Some(ArgChange::Set(input, found.dice?.to_owned())),
    };
    Some(match how {
        How::Set => ArgChange::Set(input, listed.map_or_else(|| amount.to_string(), |own| own.spelt(amount))),
        How::Add => ArgChange::Add(input?, amount),
        // `penalty 1` and `penalty -1` are the same penalty.
        How::Subtract => ArgChange::Add(input?, -amount.abs()),
    })
}
