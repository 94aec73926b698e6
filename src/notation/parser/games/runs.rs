//! Runs of a game's phrases, and the choice between the ways to split text into them.
//!
//! A number can belong to the word before it or to the word after: `7 hunger 2`, `7 dice 2 hunger`. So every way is
//! tried, within a fixed number of steps, and the best is kept.

use std::cmp::Reverse;

use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::{opt, value};
use nom::multi::many_m_n;

use super::draft::{ArgChange, DraftCall};
use super::lex::{self as pieces, up_to};
use super::steps::{Doubt, GamePhrase, GameReader, PhraseForm};
use crate::notation::Phrase;
use crate::notation::lexicon::Role;
use crate::notation::parser::words::lex::{mark, phrase};
use crate::notation::parser::{Mode, lex};

/// One way to read the text up to `rest`.
#[derive(Clone)]
pub struct PhraseRun<'a> {
    pub rest: &'a str,
    /// The text after its first phrase.
    pub after_first: &'a str,
    pub draft: DraftCall<'a>,
    pub phrases: usize,
    /// It is all notation: numbers by position, then any such as `limit: 5`, then any arithmetic.
    pub is_plain: bool,
    /// The text after the phrases that are notation.
    pub after_plain: &'a str,
    /// That of its firmest phrase.
    pub firmness: Firmness,
    /// One of its words is also the notation's `vs` before a number.
    pub is_margin: bool,
    /// From its first signed number on.
    pub signed: Option<&'a str>,
    /// What multiplies or divides its first number.
    pub formula: Option<&'a str>,
    /// A phrase that may have been meant for a label.
    pub doubted: Option<&'a str>,
    place: Position,
    last: Option<PhraseForm>,
    last_doubt: Doubt,
    last_written: &'a str,
    /// The parameter that its last phrase changed by a signed number, and by how much.
    last_signed: Option<(usize, i64)>,
    /// How many of its phrases are read in an unusual way.
    oddities: usize,
}

/// How a phrase stands against a label that had the same words before the game did.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Firmness {
    /// It is notation, or a word that stays a label: `bless`.
    Yields,
    /// Its parameter yields, but it has a number, so it applies with a note: `5 models`.
    Numbered,
    Firm,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Position {
    /// Straight after the game's name, where numbers go by position.
    AfterName,
    /// After a word, or after a call's brackets.
    AfterWords,
    InLabel,
}

impl<'a> PhraseRun<'a> {
    pub fn start(rest: &'a str, draft: DraftCall<'a>, place: Position) -> Self {
        let (signed, doubted, last, last_doubt) = (None, None, None, Doubt::None);
        Self {
            rest,
            after_first: rest,
            draft,
            phrases: 0,
            is_plain: true,
            after_plain: rest,
            firmness: Firmness::Yields,
            is_margin: false,
            formula: None,
            last_signed: None,
            last_written: "",
            signed,
            doubted,
            place,
            last,
            last_doubt,
            oddities: 0,
        }
    }

    /// Greater is better.
    fn rank(&self) -> impl Ord + use<> {
        let is_sound = self.draft.is_in_range();
        (self.draft.is_complete(), Reverse(self.rest.len()), is_sound, Reverse((self.oddities, self.phrases)))
    }
}

/// What stood before a phrase.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Connector {
    None,
    Comma,
    With,
    And,
    /// It stands in brackets, as in `library use (hard)`.
    Bracket,
    /// `vs` or `against`, which only a target or opposing dice can follow.
    Toward,
}

/// The best run, and a rival if one is as plausible and means something else.
pub struct BestRuns<'a> {
    pub best: PhraseRun<'a>,
    pub rival: Option<PhraseRun<'a>>,
}

impl<'a> GameReader<'_, 'a> {
    /// None if it would take more than the `steps` that are left.
    pub fn choose(self, start: PhraseRun<'a>, steps: &mut usize) -> Option<BestRuns<'a>> {
        let (mut open, mut ended) = (vec![start], Vec::new());
        while let Some(run) = open.pop() {
            *steps = steps.checked_sub(1)?;
            for (text, joint) in self.after_joints(run.rest) {
                let mut found = self.words(text);
                found.extend(self.numbers(text, &run.draft));
                found.extend(self.letters(text, &run.draft));
                if joint == Connector::Bracket {
                    let closed = |step: GamePhrase<'a>| {
                        Some(GamePhrase { rest: mark(")")(step.rest).ok()?.0, doubt: Doubt::None, ..step })
                    };
                    found = found
                        .into_iter()
                        .filter(|step| step.form == PhraseForm::Word)
                        .filter_map(closed)
                        .collect();
                }
                if joint == Connector::Toward || run.draft.is_after_vs {
                    let changes = found.iter_mut().flat_map(|step| &mut step.changes);
                    changes.for_each(|change| *change = change.for_other_side(self.lexicon));
                }
                open.extend(found.iter().filter_map(|step| self.extended(&run, text, joint, step)));
            }
            let opens_label = match run.last_doubt {
                Doubt::BesideLabel => true,
                Doubt::InLabel => run.place == Position::InLabel,
                Doubt::None | Doubt::Guess => false,
            };
            if run.phrases == 0
                || !(pieces::runs_on(run.rest) || (opens_label && self.starts_label(run.rest)))
            {
                ended.push(run);
            }
        }
        ended.sort_by_key(|run| Reverse(run.rank()));
        let mut ended = ended.into_iter();
        let best = ended.next()?;
        let rival = ended.find(|other| {
            // In `2 yellow 2 purple`, nobody means the first number for another kind of die.
            let is_as_good = other.rest.len() == best.rest.len()
                && other.oddities <= best.oddities
                && (best.draft.by_position > 0 || other.draft.by_position == 0);
            is_as_good
                && other.draft.is_complete()
                && other.draft.is_in_range()
                && !other.draft.means_the_same(&best.draft)
        });
        Some(BestRuns { best, rival })
    }

    /// Where a phrase may start: at once, and after any words that only join it on.
    fn after_joints(self, rest: &'a str) -> Vec<(&'a str, Connector)> {
        let direct = lex::after_spaces(rest);
        let mut places = vec![(direct, Connector::None)];
        places.extend(lex::symbol("(")(direct).ok().map(|(inside, ())| (inside, Connector::Bracket)));
        // In a list a comma ends the call.
        if self.parser.mode == Mode::Enclosed && mark(",")(rest).is_ok() {
            return places;
        }
        let word =
            alt((value(Connector::And, phrase(Phrase::And)), value(Connector::With, phrase(Phrase::Beside))));
        let mut joints = (opt(value(Connector::Comma, mark(","))), many_m_n(0, 3, word));
        let Ok((after, (comma, words))) = joints.parse(rest) else { return places };
        places.extend(words.into_iter().chain(comma).max().map(|joint| (lex::after_spaces(after), joint)));
        if let Ok((target, _)) = (phrase(Phrase::Toward), opt(phrase(Phrase::Article))).parse(after) {
            places.push((lex::after_spaces(target), Connector::Toward));
        }
        places
    }

    fn extended(
        self,
        run: &PhraseRun<'a>,
        text: &'a str,
        joint: Connector,
        step: &GamePhrase<'a>,
    ) -> Option<PhraseRun<'a>> {
        let oddities = run.oddities + self.oddity(run, text, joint, step)?;
        let mut draft = run.draft.clone();
        // In `+1d assist`, the word only says what the number is for.
        let is_reason = text.starts_with(char::is_alphabetic)
            && joint == Connector::None
            && run.last_signed.is_some_and(|signed| Some(signed) == step.addition());
        step.changes.iter().filter(|_| !is_reason).try_for_each(|change| draft.apply(change))?;
        draft.asks_verdict |= step.asks_verdict;
        draft.needs_roll |= step.form == PhraseForm::Roll && self.passes_over_roll(step);
        draft.is_after_vs |= joint == Connector::Toward;
        let is_margin = joint == Connector::None && pieces::is_margin(up_to(text, step.rest));
        let is_notation = match step.form {
            PhraseForm::Number => joint == Connector::None && run.place == Position::AfterName,
            PhraseForm::Signed | PhraseForm::Formula => {
                joint == Connector::None && run.place != Position::InLabel
            }
            PhraseForm::Colon => {
                joint <= Connector::Comma && run.place == Position::AfterName && run.signed.is_none()
            }
            PhraseForm::Word => is_margin,
            PhraseForm::Letters | PhraseForm::Roll => false,
        };
        // In `wfrp4 45 hard`, the 45 may hold that difficulty already.
        let changes_number = |change: &ArgChange| matches!(change, ArgChange::Add(0, _));
        let may_count_twice = run.is_plain
            && !is_reason
            && run.draft.is_set(0)
            && step.doubt == Doubt::BesideLabel
            && step.changes.iter().any(changes_number);
        let is_doubted = match step.doubt {
            _ if may_count_twice => true,
            Doubt::None => false,
            Doubt::Guess => true,
            Doubt::InLabel | Doubt::BesideLabel => {
                run.place == Position::InLabel && run.phrases == 0 && joint == Connector::None
            }
        };
        let is_plain = run.is_plain && is_notation;
        let yields = step.changes.iter().all(|change| change.yields(self.lexicon));
        let firmness = match (is_plain, yields) {
            (true, true) | (false, false) => Firmness::Firm,
            (false, true) if up_to(text, step.rest).contains(lex::is_digit) => Firmness::Numbered,
            _ => Firmness::Yields,
        };
        let changes_by_sign = matches!(step.form, PhraseForm::Signed | PhraseForm::Formula);
        let keeps_place = run.place != Position::AfterName
            || changes_by_sign
            || matches!(step.form, PhraseForm::Number | PhraseForm::Colon);
        Some(PhraseRun {
            rest: step.rest,
            after_first: if run.phrases == 0 { step.rest } else { run.after_first },
            draft,
            phrases: run.phrases + 1,
            is_plain,
            after_plain: if is_plain { step.rest } else { run.after_plain },
            firmness: run.firmness.max(firmness),
            formula: run.formula.or((step.form == PhraseForm::Formula).then(|| up_to(text, step.rest))),
            is_margin: run.is_margin || is_margin,
            last_signed: step.addition().filter(|_| pieces::sign(text).is_ok()),
            signed: run.signed.or(changes_by_sign.then_some(text)),
            doubted: run.doubted.or(is_doubted.then(|| up_to(text, step.rest))),
            place: if keeps_place { run.place } else { Position::AfterWords },
            last: Some(step.form),
            last_doubt: step.doubt,
            last_written: up_to(text, step.rest),
            oddities,
        })
    }

    /// How unusual the step is here, or None if it cannot stand here at all.
    fn oddity(
        self,
        run: &PhraseRun<'a>,
        text: &'a str,
        joint: Connector,
        step: &GamePhrase<'a>,
    ) -> Option<usize> {
        let target = self.lexicon.with(Role::Target);
        let sets_target = step
            .changes
            .iter()
            .any(|change| matches!(change, ArgChange::Set(set @ Some(_), _) if *set == target));
        let (is_signed, is_spaced) = (pieces::sign(text).is_ok(), text.len() < run.rest.len());
        let is_wordy = text.starts_with(char::is_alphabetic);
        // After a call in notation, `and` before a value is logic.
        let is_logic = joint == Connector::And
            && run.is_plain
            && self.parser.starts_value(text)
            && (is_signed || is_wordy || step.form == PhraseForm::Roll);
        // `cortex 8 8 + 1d6` adds to the result.
        let is_arithmetic = run.is_plain
            && run.phrases > 0
            && pieces::sign(text).is_ok_and(|(rest, _)| self.parser.starts_dice(lex::after_spaces(rest)));
        let opposes = |change: &ArgChange| match *change {
            ArgChange::Add(input, _) | ArgChange::Set(Some(input), _) => {
                self.lexicon.inputs[input].opposes || self.lexicon.is_other_sides(input)
            }
            _ => false,
        };
        let is_opposition = sets_target || step.changes.iter().all(opposes);
        // In `+5 ac 14`, the 5 is a bonus.
        let is_signed_target = sets_target && is_signed;
        if is_logic || is_arithmetic || is_signed_target || (joint == Connector::Toward && !is_opposition) {
            return None;
        }
        let in_order =
            run.place == Position::AfterName && matches!(run.last, None | Some(PhraseForm::Number));
        match step.form {
            PhraseForm::Number if run.draft.is_set(0) => {
                let is_skipped = is_signed && run.draft.by_position == 1;
                let is_argument = self.asked(text, &run.draft).is_none();
                (in_order && is_spaced && is_argument && joint <= Connector::Comma)
                    .then_some(is_skipped.into())
            }
            PhraseForm::Number if in_order => Some(0),
            PhraseForm::Number => {
                // In `6 difficulty 11` the pool is 6, even though no difficulty can be 11.
                let is_taken =
                    joint == Connector::None && !is_signed && run.last_written.starts_with(lex::is_digit);
                let is_alone = !pieces::runs_on(step.rest) && (is_spaced || is_signed) && !is_taken;
                (is_alone && !(is_signed && self.lexicon.starts_with_pool())).then_some(1)
            }
            // A game's own use of the sign comes first, as in `dsa5 14/14/12`.
            PhraseForm::Formula => {
                let follows_first = run.last == Some(PhraseForm::Number) && run.draft.by_position == 1;
                (follows_first && joint == Connector::None && run.signed.is_none()).then_some(1)
            }
            // In a label, a dash with a space after it is punctuation.
            PhraseForm::Signed if run.place == Position::InLabel && up_to(text, step.rest).contains("- ") => {
                None
            }
            // In `+10 damage 2d6`, the number is not for the attack.
            PhraseForm::Signed
                if self.lexicon.with(Role::Roll).is_some_and(|roll| {
                    pieces::spelt(&self.lexicon.inputs[roll].name, lex::after_spaces(step.rest)).is_some()
                }) =>
            {
                Some(1)
            }
            PhraseForm::Signed => {
                Some((in_order && run.draft.by_position > 1 && lex::first(text) == Some('-')).into())
            }
            // In `1d8 +4 damage`, the number is part of the roll.
            PhraseForm::Word
                if is_signed
                    && run.last == Some(PhraseForm::Roll)
                    && step.addition().is_some_and(|(input, _)| input > 0) =>
            {
                Some(1)
            }
            // In `-5 to hit +10 damage`, each number goes with the words after it.
            PhraseForm::Word
                if is_wordy && ends_in_signed(run.last_written) && ends_in_signed(up_to(text, step.rest)) =>
            {
                Some(1)
            }
            // `plan b`
            PhraseForm::Letters
                if run.place == Position::InLabel
                    && run.phrases == 0
                    && up_to(text, step.rest).len() == 1 =>
            {
                None
            }
            // A phrase can touch the last only where a letter meets a number, as in `7h2` and `s4t4`.
            _ if !is_spaced
                && run.phrases > 0
                && text.starts_with(lex::is_digit)
                && run.last == Some(PhraseForm::Number) =>
            {
                None
            }
            _ => {
                // Nobody gives a number by position and then changes it by a word.
                let placed = 1..run.draft.by_position;
                let is_changed =
                    |change: &ArgChange| matches!(change, ArgChange::Add(input, _) if placed.contains(input));
                Some(step.changes.iter().any(is_changed).into())
            }
        }
    }

    /// Whether the game has a roll, and the step gives its dice to some other parameter.
    fn passes_over_roll(self, step: &GamePhrase) -> bool {
        self.lexicon.with(Role::Roll).is_some_and(|roll| {
            step.changes.iter().all(|change| matches!(change, ArgChange::Set(set, _) if *set != Some(roll)))
        })
    }

    /// Whether a word comes next that cannot be notation.
    pub fn starts_label(self, rest: &'a str) -> bool {
        let is_notation = |word: &str| ["vs", "given", "for"].contains(&word);
        let mut asking = alt([Phrase::Against, Phrase::AtLeast, Phrase::Need, Phrase::Courtesy].map(phrase));
        lex::word(lex::after_spaces(rest)).is_ok_and(|(_, word)| !is_notation(&lex::folded(word)))
            && asking.parse(rest).is_err()
    }
}

fn ends_in_signed(written: &str) -> bool {
    written.split_whitespace().next_back().is_some_and(|last| pieces::signed_alone(last).is_ok())
}
