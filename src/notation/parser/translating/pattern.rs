//! The patterns of a word list, as steps for `matching` to follow. `docs/languages.md` gives their syntax.

use std::collections::BTreeMap;

use super::letters::Letter;
use crate::notation::lexicon::DICE;

/// Deeper than this, a set must be using itself.
const MOST_NESTING: usize = 12;

/// A place in a pattern for something that the English repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Number,
    SecondNumber,
    Face,
    SecondFace,
    Dice,
}

impl Slot {
    pub const NAMED: [(&str, Self); 5] = [
        ("N", Self::Number),
        ("M", Self::SecondNumber),
        ("F", Self::Face),
        ("G", Self::SecondFace),
        (DICE, Self::Dice),
    ];

    /// The slot that `text` starts with, and what follows it.
    pub fn starting(text: &str) -> Option<(Self, &str)> {
        Self::NAMED.iter().find_map(|(name, slot)| Some((*slot, text.strip_prefix(name)?)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Letter(Letter),
    Space,
    Slot(Slot),
    /// Both the next step and the one at this index may follow.
    Fork(u32),
    Jump(u32),
    StartOfItem,
    EndOfItem,
    AfterValue,
    /// The phrase is the language's, although it looks like English.
    Sure,
    /// What follows must match, but is left to be read by itself.
    Ahead,
}

pub struct Pattern {
    pub steps: Vec<Step>,
    /// A bit for each letter that it can start with, which rules out most patterns at each word.
    initials: u32,
}

/// What all the patterns of one file can use.
pub struct Syntax<'a> {
    pub sets: &'a BTreeMap<String, String>,
    /// Another way to type each of these letters.
    pub letters: &'a BTreeMap<char, String>,
}

fn bit(letter: char) -> u32 {
    1 << (letter as u32 % u32::BITS)
}

impl Pattern {
    pub fn read(text: &str, syntax: &Syntax) -> Result<Self, String> {
        let mut steps = Vec::new();
        syntax.whole(text, &mut steps, 0).map_err(|fault| format!("the pattern `{text}` has {fault}"))?;
        Ok(Self { initials: initials(&steps, 0), steps })
    }

    pub fn may_start_with(&self, letter: char) -> bool {
        self.initials & bit(letter) != 0
    }

    /// Adds each of its spellings that is one word, without accents.
    pub fn add_words(&self, words: &mut Vec<String>) {
        let mut waiting = vec![(0, String::new())];
        while let Some((mut at, mut word)) = waiting.pop() {
            loop {
                match self.steps.get(at) {
                    None => break words.push(word.trim_end().to_owned()),
                    Some(Step::Letter(letter)) if !word.ends_with(' ') => word.push(letter.plain),
                    Some(Step::Space | Step::Sure) if word.is_empty() => {}
                    Some(Step::Space) => word.push(' '),
                    Some(Step::Fork(other)) => waiting.push((*other as usize, word.clone())),
                    Some(Step::Jump(next)) => at = *next as usize - 1,
                    Some(_) => break,
                }
                at += 1;
            }
        }
    }
}

fn initials(steps: &[Step], mut at: usize) -> u32 {
    let mut found = 0;
    loop {
        match steps.get(at) {
            None => return found,
            Some(Step::Letter(letter)) => return found | bit(letter.plain),
            Some(Step::Slot(_)) => return u32::MAX,
            Some(Step::Fork(other)) => {
                found |= initials(steps, at + 1);
                at = *other as usize;
            }
            Some(Step::Jump(next)) => at = *next as usize,
            Some(_) => at += 1,
        }
    }
}

impl Syntax<'_> {
    fn whole(&self, text: &str, steps: &mut Vec<Step>, depth: usize) -> Result<(), String> {
        match self.choice(text, false, steps, depth)? {
            "" => Ok(()),
            rest => Err(format!("no opening bracket for `{rest}`")),
        }
    }

    /// Reads alternatives, and returns the text from the bracket that closes them.
    fn choice<'t>(
        &self,
        mut text: &'t str,
        is_optional: bool,
        steps: &mut Vec<Step>,
        depth: usize,
    ) -> Result<&'t str, String> {
        if depth > MOST_NESTING {
            return Err("a set that uses itself".to_owned());
        }
        let mut exits = Vec::new();
        loop {
            let fork = steps.len();
            steps.push(Step::Jump(fork as u32 + 1));
            text = self.sequence(text, steps, depth)?;
            let more = text.strip_prefix('|');
            if more.is_some() {
                exits.push(steps.len());
                steps.push(Step::Jump(0));
            }
            if more.is_some() || is_optional {
                steps[fork] = Step::Fork(steps.len() as u32);
            }
            let Some(more) = more else { break };
            text = more;
        }
        let end = Step::Jump(steps.len() as u32);
        exits.into_iter().for_each(|exit| steps[exit] = end);
        Ok(text)
    }

    fn sequence<'t>(
        &self,
        mut text: &'t str,
        steps: &mut Vec<Step>,
        depth: usize,
    ) -> Result<&'t str, String> {
        while let Some(first) = text.chars().next().filter(|first| !"|)]".contains(*first)) {
            if let Some((slot, rest)) = Slot::starting(text) {
                steps.push(Step::Slot(slot));
                text = rest;
                continue;
            }
            text = &text[first.len_utf8()..];
            match first {
                '(' | '[' => {
                    let closing = if first == '(' { ')' } else { ']' };
                    let rest = self.choice(text, first == '[', steps, depth + 1)?;
                    text = rest.strip_prefix(closing).ok_or_else(|| format!("no `{closing}`"))?;
                }
                '{' => {
                    let (name, rest) = text.split_once('}').ok_or("no `}`")?;
                    let set = self.sets.get(name).ok_or_else(|| format!("the unknown set `{name}`"))?;
                    self.whole(set, steps, depth + 1)?;
                    text = rest;
                }
                '\\' => {
                    let escaped = text.chars().next().ok_or("a `\\` at its end")?;
                    steps.extend(Letter::all_in(escaped).map(Step::Letter));
                    text = &text[escaped.len_utf8()..];
                }
                ' ' => steps.push(Step::Space),
                '^' => steps.push(Step::StartOfItem),
                '$' => steps.push(Step::EndOfItem),
                '<' => steps.push(Step::AfterValue),
                '*' => steps.push(Step::Sure),
                '>' => steps.push(Step::Ahead),
                capital if capital.is_uppercase() => return Err(format!("the capital `{capital}`")),
                letter => self.letter(letter, steps),
            }
        }
        Ok(text)
    }

    fn letter(&self, letter: char, steps: &mut Vec<Step>) {
        let own = Letter::all_in(letter).map(Step::Letter);
        let Some(other) = self.letters.get(&letter) else { return steps.extend(own) };
        let fork = steps.len();
        steps.push(Step::Fork(0));
        steps.extend(own);
        let exit = steps.len();
        steps.push(Step::Jump(0));
        steps.extend(other.chars().flat_map(Letter::all_in).map(Step::Letter));
        (steps[fork], steps[exit]) = (Step::Fork(exit as u32 + 1), Step::Jump(steps.len() as u32));
    }
}
