//! Dice and their modifiers as notation, in the stages in which Dice Maiden works them out.

use super::modifier::{FaceRange, KeepOrDrop, MaidenModifier};
use super::roll::{Arithmetic, MaidenDice};
use crate::wording::message;

pub fn value(dice: &MaidenDice) -> String {
    PoolWriter::of(dice).value()
}

/// The dice's result and the number of their botches, as two items.
pub fn with_botches(dice: &MaidenDice, most: i64) -> String {
    let mut pool = PoolWriter::of(dice);
    let name = pool.named();
    let botches = format!("count({name}, {})", pool.shifted(FaceRange::AtMost(most)));
    let result = if dice.is_counted() { pool.counts() } else { name };
    let label = message!("purpose-count-botches-label");
    format!("{}{result}{}; {botches} # {label}", pool.definitions, pool.imploded)
}

impl std::fmt::Display for FaceRange {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::AtLeast(face) => write!(formatter, ">={face}"),
            Self::AtMost(1) => write!(formatter, "1"),
            Self::AtMost(face) => write!(formatter, "<={face}"),
        }
    }
}

/// Dice on their way to being notation.
struct PoolWriter<'d> {
    dice: &'d MaidenDice,
    /// The `let`s that `text` rests on, each with its `;`.
    definitions: String,
    names: usize,
    text: String,
    is_name: bool,
    /// What implosions take off the total.
    imploded: String,
}

impl<'d> PoolWriter<'d> {
    /// The dice that are left once all are thrown, kept and dropped.
    fn of(dice: &'d MaidenDice) -> Self {
        let MaidenDice { count, sides, ref modifiers, .. } = *dice;
        let advantage: i64 = modifiers
            .iter()
            .map(|step| if let MaidenModifier::Advantage(extra) = step { *extra } else { 0 })
            .sum();
        let text = match advantage {
            0 => format!("{count}d{sides}"),
            1.. => format!("{}d{sides}kh{count}", count + advantage),
            _ => format!("{}d{sides}kl{count}", count - advantage),
        };
        let mut pool = Self {
            dice,
            definitions: String::new(),
            names: 0,
            text,
            is_name: false,
            imploded: String::new(),
        };
        let throws: Vec<MaidenModifier> =
            modifiers.iter().copied().filter(|step| pool.throws(*step)).collect();
        let is_selected = modifiers.iter().any(|step| matches!(step, MaidenModifier::Select(..)));
        let implodes = throws.iter().any(|step| matches!(step, MaidenModifier::Implode(_)));
        // The dialect keeps dice last, so advantage cannot be a modifier before an explosion.
        if advantage != 0 || (implodes && (is_selected || throws.len() > 1)) {
            pool.throw_in_stages(&throws);
        } else {
            pool.throw_with_modifiers(&throws, is_selected || dice.is_counted());
        }
        for modifier in modifiers {
            if let MaidenModifier::Select(selection, number) = *modifier {
                let letters = match selection {
                    KeepOrDrop::KeepHighest => "kh",
                    KeepOrDrop::KeepLowest => "kl",
                    KeepOrDrop::KeepMiddle => "km",
                    KeepOrDrop::DropLowest => "dl",
                };
                pool.modify(&format!("{letters}{number}"));
            }
        }
        pool
    }

    /// Whether the modifier can throw a die that matters.
    fn throws(&self, modifier: MaidenModifier) -> bool {
        match modifier {
            MaidenModifier::Explode { from: Some(face), .. }
            | MaidenModifier::Reroll { faces: FaceRange::AtLeast(face), .. } => face <= self.dice.sides,
            MaidenModifier::Explode { .. } | MaidenModifier::Reroll { .. } => true,
            MaidenModifier::Implode(_) => !self.dice.is_counted(),
            _ => false,
        }
    }

    /// A set, since `!>=1` would compare the total.
    fn exploding(&self, from: Option<i64>) -> String {
        match (from, self.dice.sides) {
            (Some(from), sides) if from < sides => format!("{{{from}..{sides}}}"),
            (_, sides) => sides.to_string(),
        }
    }

    fn throw_with_modifiers(&mut self, throws: &[MaidenModifier], more_follows: bool) {
        for throw in throws {
            let modifier = match *throw {
                // A bare `!` reads best, but not where it could be taken for a comment or half of `!!`.
                MaidenModifier::Explode { endless: true, from }
                    if more_follows
                        && throws.len() == 1
                        && from.is_none_or(|from| from == self.dice.sides) =>
                {
                    "!".to_owned()
                }
                MaidenModifier::Explode { endless, from } => {
                    format!("{}{}", if endless { "!" } else { "!o" }, self.exploding(from))
                }
                MaidenModifier::Reroll { endless, faces } => {
                    format!("{}{faces}", if endless { "rr" } else { "ro" })
                }
                MaidenModifier::Implode(most) => format!("im{}", FaceRange::AtMost(most)),
                _ => continue,
            };
            self.modify(&modifier);
        }
    }

    /// Names the dice before each throw, and builds the next pool from that name.
    fn throw_in_stages(&mut self, throws: &[MaidenModifier]) {
        let sides = self.dice.sides;
        let mut unexploded = None;
        for throw in throws {
            let name = self.named();
            let (staying, faces, again) = match *throw {
                MaidenModifier::Explode { endless, from } => {
                    unexploded.get_or_insert_with(|| name.clone());
                    let again = endless.then(|| format!("!{}", self.exploding(from)));
                    (name.clone(), FaceRange::AtLeast(from.unwrap_or(sides)), again)
                }
                MaidenModifier::Reroll { endless, faces } => {
                    (format!("drop({name}, {faces})"), faces, endless.then(|| format!("rr{faces}")))
                }
                MaidenModifier::Implode(most) => {
                    let first_dice = unexploded.as_ref().unwrap_or(&name);
                    self.imploded +=
                        &format!(" - (count({first_dice}, {}))d{sides}", FaceRange::AtMost(most));
                    continue;
                }
                _ => continue,
            };
            self.text =
                format!("pool({staying}, (count({name}, {faces}))d{sides}{})", again.unwrap_or_default());
            self.is_name = false;
        }
    }

    fn modify(&mut self, modifier: &str) {
        if std::mem::take(&mut self.is_name) {
            self.text = format!("pool({})", self.text);
        }
        self.text += modifier;
    }

    fn named(&mut self) -> String {
        if !std::mem::replace(&mut self.is_name, true) {
            self.names += 1;
            let name = if self.names == 1 { "p".to_owned() } else { format!("p{}", self.names) };
            self.definitions += &format!("let {name} = {}; ", self.text);
            self.text = name;
        }
        self.text.clone()
    }

    /// The lowest face that reaches `target` after each die's arithmetic, or one past the highest.
    fn face_reaching(&self, target: i64) -> i64 {
        let worth = |face: i64| {
            self.dice.each.iter().fold(face, |value, &(operator, number)| match operator {
                Arithmetic::Add => value.saturating_add(number),
                Arithmetic::Subtract => value.saturating_sub(number),
                Arithmetic::Multiply => value.saturating_mul(number),
                Arithmetic::Divide => value.checked_div(number).unwrap_or(value),
            })
        };
        // No number is negative, so a higher face is never worth less.
        let (mut low, mut high) = (1, self.dice.sides + 1);
        while low < high {
            let middle = low.midpoint(high);
            if worth(middle) >= target { high = middle } else { low = middle + 1 }
        }
        low
    }

    /// The faces that meet a test after each die's arithmetic.
    fn shifted(&self, faces: FaceRange) -> FaceRange {
        match faces {
            _ if self.dice.each.is_empty() => faces,
            FaceRange::AtLeast(least) => FaceRange::AtLeast(self.face_reaching(least)),
            FaceRange::AtMost(most) => FaceRange::AtMost(self.face_reaching(most + 1) - 1),
        }
    }

    fn showing(&self, value: i64) -> String {
        match (self.face_reaching(value), self.face_reaching(value + 1) - 1) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}..{last}"),
        }
    }

    fn cancels(&self) -> bool {
        let modifiers = &self.dice.modifiers;
        modifiers.contains(&MaidenModifier::Cancel)
            && modifiers.iter().any(|step| matches!(step, MaidenModifier::Failure(1..)))
    }

    /// The count as modifiers, where those can say it.
    fn count_modifiers(&self) -> Option<String> {
        let counts: Vec<MaidenModifier> = self.dice.counts().collect();
        let (faces, double, failure) = match counts[..] {
            _ if self.cancels() => return None,
            [MaidenModifier::Hit { faces, double }] => (faces, double, None),
            [MaidenModifier::Hit { faces, double }, MaidenModifier::Failure(most)]
            | [MaidenModifier::Failure(most), MaidenModifier::Hit { faces, double }] => {
                (faces, double, Some(FaceRange::AtMost(most)))
            }
            _ => return None,
        };
        let tests = [("cs", Some(faces)), ("ds", double), ("f", failure)].into_iter();
        Some(
            tests.filter_map(|(letters, faces)| Some(format!("{letters}{}", self.shifted(faces?)))).collect(),
        )
    }

    /// The count as a sum over the named dice.
    fn counts(&mut self) -> String {
        let name = self.named();
        let count = |faces: FaceRange| format!("count({name}, {})", self.shifted(faces));
        let (mut hits, mut failures) = (Vec::new(), String::new());
        for modifier in &self.dice.modifiers {
            match *modifier {
                MaidenModifier::Hit { faces, double } => {
                    hits.extend([faces].into_iter().chain(double).map(count))
                }
                MaidenModifier::Failure(most) => {
                    failures += &format!(" - {}", count(FaceRange::AtMost(most)))
                }
                _ => {}
            }
        }
        if self.cancels() {
            failures +=
                &format!(" + min(count({name}, {}), count({name}, {}))", self.showing(1), self.showing(10));
        }
        (hits.join(" + ") + &failures).trim_start().to_owned()
    }

    fn value(mut self) -> String {
        if self.dice.is_counted() {
            match self.count_modifiers() {
                Some(modifiers) => self.modify(&modifiers),
                None => self.text = self.counts(),
            }
        }
        let Self { definitions, text, imploded, .. } = self;
        if definitions.is_empty() { text } else { format!("({definitions}{text}{imploded})") }
    }
}
