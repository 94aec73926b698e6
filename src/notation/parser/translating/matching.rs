//! Finds the phrase of one list that fits a place in a line best.

use std::cell::{Cell, OnceCell};
use std::cmp::Reverse;

use super::letters::Letters;
use super::pattern::{Pattern, Slot, Step};
use super::word_list::{Entry, Meaning, WordList};
use crate::notation::parser::lex;

/// More than any roll has, with its bonuses.
const MOST_TERMS: usize = 8;

/// What stood in a slot, between two places.
#[derive(Clone, Copy)]
pub struct Filling {
    pub start: usize,
    pub end: usize,
    /// None for dice.
    pub number: Option<u32>,
    pub is_plural: bool,
}

/// A way through a pattern, or through a part of one.
#[derive(Clone, Copy, Default)]
pub struct Fit {
    pub start: usize,
    /// Up to here the letters have matched.
    reach: usize,
    /// Where the pattern began to look ahead.
    taken: Option<usize>,
    /// Accents that were left out or added.
    slips: usize,
    pub is_sure: bool,
    pub slots: [Option<Filling>; Slot::NAMED.len()],
}

impl Fit {
    fn at(start: usize) -> Self {
        Self { start, reach: start, ..Self::default() }
    }

    pub fn end(&self) -> usize {
        self.taken.unwrap_or(self.reach)
    }

    /// Whether it starts with a number that its English puts later, as `2 bis 5` does.
    pub fn moves_first_number(&self, entry: &Entry) -> bool {
        let Meaning::English(english) = &entry.meaning else { return false };
        let is_first = |own: Filling| own.start == self.start && own.number.is_some() && !own.is_plural;
        let mut slots = Slot::NAMED.iter().filter(|(name, _)| !english.starts_with(*name));
        // A game's words have their own order.
        entry.games.is_empty() && slots.any(|(_, slot)| self.slots[*slot as usize].is_some_and(is_first))
    }

    /// The greater is the better.
    pub fn rank(&self, entry: &Entry) -> impl Ord + use<> {
        // Of two phrases, the one that reads more itself and only looks ahead at less.
        let kind = match entry.meaning {
            Meaning::Label => (2, 0),
            Meaning::English(_) => (1, self.end()),
            Meaning::Unread => (0, 0),
        };
        (self.reach, !entry.games.is_empty(), Reverse(self.slips), self.is_sure, kind)
    }
}

pub struct Matcher<'a> {
    pub list: &'static WordList,
    letters: &'a Letters<'a>,
    steps: &'a Cell<usize>,
    /// The numbers and faces that start at each place, since many patterns ask for them.
    numbers: Vec<OnceCell<Vec<Filling>>>,
}

impl<'a> Matcher<'a> {
    pub fn new(list: &'static WordList, letters: &'a Letters, steps: &'a Cell<usize>) -> Self {
        Self { list, letters, steps, numbers: vec![OnceCell::new(); letters.end() + 1] }
    }

    /// Hands over each way in which whole words from `start` fit the pattern.
    pub fn fits(&self, pattern: &Pattern, start: usize, take: &mut dyn FnMut(Fit)) {
        self.steps.set(self.steps.get() + 1);
        if !pattern.may_start_with(self.letters.at(start)) {
            return;
        }
        // The space before a part that was left out is not part of the phrase.
        let trimmed = |end: usize| end - usize::from(end > start && " -".contains(self.letters.before(end)));
        self.follow(&pattern.steps, 0, Fit::at(start), &mut |fit| {
            let fit = Fit { reach: trimmed(fit.reach), taken: fit.taken.map(trimmed), ..fit };
            if fit.end() > start && self.ends_word(fit.reach) && self.ends_word(fit.end()) {
                take(fit);
            }
        });
    }

    /// The longest number or plural face in the language's own spelling.
    pub fn number(&self, start: usize) -> Option<Filling> {
        let whole = self.numbers_at(start).iter().filter(|number| self.ends_word(number.end));
        whole.max_by_key(|number| (number.end, !number.is_plural)).copied()
    }

    /// Where the `W` of `3W6` or the `d` of `3d6` is, if dice start here.
    pub fn die_letter(&self, start: usize) -> Option<usize> {
        let place = self.letters.past(start, |digit| digit.is_ascii_digit());
        let (letter, next) = (self.letters.get(place)?, self.letters.at(place + 1));
        let is_fate = next == 'f' && place > start && !self.letters.at(place + 2).is_alphabetic();
        let is_letter = letter.plain == 'd' || self.list.die_letters.contains(&letter.plain);
        (is_letter && !letter.is_accented && (next.is_ascii_digit() || next == '%' || is_fate))
            .then_some(place)
    }

    fn follow(&self, steps: &[Step], mut at: usize, mut fit: Fit, take: &mut dyn FnMut(Fit)) {
        let letters = self.letters;
        while let Some(step) = steps.get(at) {
            self.steps.set(self.steps.get() + 1);
            let place = fit.reach;
            at += 1;
            match *step {
                Step::Letter(wanted) => {
                    let Some(found) = letters.get(place).filter(|found| found.plain == wanted.plain) else {
                        return;
                    };
                    fit.slips += usize::from(found != wanted);
                    fit.reach += 1;
                }
                Step::Space if place == fit.start => {}
                Step::Space => match (letters.before(place), letters.at(place)) {
                    (_, ' ') => fit.reach += 1,
                    (last, '-') if last != ' ' && letters.at(place + 1).is_alphabetic() => fit.reach += 1,
                    (last, next) if last.is_alphabetic() && next.is_alphabetic() => return,
                    _ => {}
                },
                Step::Slot(slot) => {
                    let dice = (slot == Slot::Dice).then(|| self.dice(place)).flatten();
                    // Where the phrase goes on, a bonus may stand between it and its dice.
                    let sum = dice
                        .filter(|_| fit.taken.is_none() && at < steps.len())
                        .and_then(|dice| self.with_bonuses(dice));
                    let numbers = if slot == Slot::Dice { &[] } else { self.numbers_at(place) };
                    let is_face = matches!(slot, Slot::Face | Slot::SecondFace);
                    for filling in
                        numbers.iter().chain(&dice).chain(&sum).filter(|own| is_face || !own.is_plural)
                    {
                        let mut fit = Fit { reach: filling.end, ..fit };
                        if fit.taken.is_none() {
                            fit.slots[slot as usize] = Some(*filling);
                        }
                        self.follow(steps, at, fit, take);
                    }
                    return;
                }
                Step::Fork(other) => {
                    // Most alternatives fail on their first letter, which needs no copy of the fit.
                    if !matches!(steps.get(at), Some(Step::Letter(first)) if first.plain != letters.at(place))
                    {
                        self.follow(steps, at, fit, take);
                    }
                    at = other as usize;
                }
                Step::Jump(next) => at = next as usize,
                Step::StartOfItem if letters.starts_item(place) => {}
                Step::EndOfItem if letters.ends_item(place) => {}
                Step::AfterValue if self.follows_value(place) => {}
                Step::StartOfItem | Step::EndOfItem | Step::AfterValue => return,
                Step::Sure => fit.is_sure = true,
                Step::Ahead => fit.taken = Some(place),
            }
        }
        take(fit);
    }

    fn ends_word(&self, end: usize) -> bool {
        let letters = self.letters;
        match (letters.before(end), letters.at(end)) {
            (last, _) if !last.is_alphanumeric() => true,
            // `SG15`, but not `e6` or `de20kh1`.
            (_, '0'..='9') => {
                end - letters.back(end, char::is_alphabetic) > 1
                    && letters.past(end, |digit| digit.is_ascii_digit()) == letters.word_end(end)
            }
            (_, '\'') => !letters.at(end + 1).is_alphabetic(),
            (_, next) => !lex::is_word_character(next),
        }
    }

    fn follows_value(&self, place: usize) -> bool {
        let end = self.letters.before_space(place);
        let start = self.letters.back(end, lex::is_word_character);
        self.letters.at(start).is_ascii_digit() && start < end
            || self.letters.before(end).is_ascii_digit()
            || self.numbers_at(start).iter().any(|number| number.end == end)
    }

    /// Dice, with the modifiers and bonuses that touch them.
    fn dice(&self, start: usize) -> Option<Filling> {
        self.die_letter(start).filter(|_| !self.is_operand(start))?;
        let end = self.letters.past(start, |mark| mark.is_ascii_alphanumeric() || "+-*!<>=%".contains(mark));
        Some(Filling { start, end, number: None, is_plural: false })
    }

    /// The dice with the terms that are added after spaces, as in `d20 + 5`, if there are any.
    fn with_bonuses(&self, dice: Filling) -> Option<Filling> {
        let letters = self.letters;
        let next_term = |end: &usize| {
            let sign = letters.past_space(letters.back(*end, |mark| "+-".contains(mark)));
            let term = "+-".contains(letters.at(sign)).then(|| letters.past_space(sign + 1))?;
            let is_value = letters.at(term).is_ascii_digit() || self.die_letter(term).is_some();
            is_value.then(|| letters.word_end(term))
        };
        let end = std::iter::successors(Some(dice.end), next_term).take(MOST_TERMS).last()?;
        (end > dice.end).then_some(Filling { end, ..dice })
    }

    /// Whether a sign binds what starts here to the left, so that no pattern may move it.
    fn is_operand(&self, start: usize) -> bool {
        let sign = self.letters.before_space(start);
        // In `5+ 6er`, the plus belongs to the 5.
        let is_open = sign < start && self.letters.before(sign.saturating_sub(1)) != ' ';
        match self.letters.before(sign) {
            '+' => !is_open,
            '-' | '*' | '/' | '^' => true,
            '.' => sign == start && self.letters.before(sign - 1).is_ascii_digit(),
            _ => false,
        }
    }

    fn numbers_at(&self, start: usize) -> &[Filling] {
        self.numbers[start].get_or_init(|| {
            let letters = self.letters;
            let mut found = Vec::new();
            let mut add =
                |end, number, is_plural| found.push(Filling { start, end, number: Some(number), is_plural });
            let end = letters.past(start, |digit| digit.is_ascii_digit());
            if let Ok(number) = letters.plain(start, end).parse() {
                if self.is_operand(start) {
                    return Vec::new();
                }
                add(end, number, false);
                let ending = end + usize::from("-'".contains(letters.at(end)));
                let after = letters.word_end(ending);
                if self.list.plural_endings.contains(&letters.plain(ending, after)) {
                    add(after, number, true);
                }
            }
            let numbers = self.list.numbers.iter().zip(0..).map(|number| (number, false));
            for ((pattern, number), is_plural) in
                numbers.chain(self.list.faces.iter().zip(1..).map(|face| (face, true)))
            {
                // A slot in one of these would ask for the numbers here again.
                let is_plain =
                    || !pattern.steps.iter().any(|step| matches!(step, Step::Slot(_) | Step::AfterValue));
                if pattern.may_start_with(letters.at(start)) && is_plain() {
                    self.follow(&pattern.steps, 0, Fit::at(start), &mut |fit| {
                        add(fit.end(), number, is_plural)
                    });
                }
            }
            found.retain(|number| number.end > start);
            found
        })
    }
}
