//! The dice of a roll that can be picked, grouped to fit on menus.

use std::cmp::Ordering;

use crate::bot::input::Line;
use crate::bot::protocol::{DOT, clipped};
use crate::bot::render::die_face;
use crate::roll::{DieOfTerm, Fate, Moves, Record, Roll, RolledDie, Term};
use crate::wording::{Message, message};

pub const ENTRIES_ON_A_MENU: usize = 25;
/// Four menus, which leaves a row for buttons.
pub const MOST_GROUPS: usize = 4 * ENTRIES_ON_A_MENU;
const NAME_CHARACTERS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    /// Each die by itself. Where there are too many, as many of each face as there is room for.
    Singly,
    ByFace,
}

/// One or more dice of the same term that look alike.
pub struct DiceGroup<'r> {
    pub term: &'r Term,
    pub dice: Vec<&'r RolledDie>,
    /// Its term's place in the roll.
    term_index: usize,
}

impl<'r> DiceGroup<'r> {
    pub fn each(&self) -> impl Iterator<Item = DieOfTerm<'r>> {
        self.dice.iter().map(|die| DieOfTerm { term: self.term, die })
    }
}

pub struct PickableDice<'r> {
    line: &'r Line,
    roll: &'r Roll,
    pub moves: &'r Moves<'r>,
    alike: Vec<DiceGroup<'r>>,
}

impl<'r> PickableDice<'r> {
    /// None if there are no dice, or more different ones than the menus hold.
    pub fn new(line: &'r Line, roll: &'r Roll, moves: &'r Moves<'r>) -> Option<Self> {
        let mut alike = Vec::new();
        for (term_index, term) in roll.terms().enumerate().filter(|(_, term)| !term.unique) {
            // A die that the notation itself rerolled no longer counts.
            let mut dice: Vec<_> = term.dice.iter().filter(|die| die.fate != Fate::Rerolled).collect();
            dice.sort_by(|first, second| by_look(first, second));
            let runs = dice.chunk_by(|first, second| by_look(first, second).is_eq());
            alike.extend(runs.map(|dice| DiceGroup { term, dice: dice.to_vec(), term_index }));
        }
        (1..=MOST_GROUPS).contains(&alike.len()).then_some(Self { line, roll, moves, alike })
    }

    /// The dice that the games' rules leave to be picked.
    pub fn allowed(&self) -> impl Iterator<Item = DieOfTerm<'r>> {
        self.alike.iter().flat_map(DiceGroup::each).filter(|own| self.moves.allows(own.term, own.die))
    }

    /// A group that may not be picked is still counted, since the ids of a picker's controls hold groups' places.
    pub fn allows(&self, group: &DiceGroup) -> bool {
        group.dice.iter().all(|die| self.moves.allows(group.term, die))
    }

    /// Lists dice singly, unless they need more than one menu and grouping them is shorter. A group could be more
    /// than a game allows.
    pub fn natural_grouping(&self) -> Grouping {
        let dice = self.entries(usize::MAX);
        let is_limited = self.moves.all().iter().any(|own| own.rule.most.is_some());
        if is_limited || dice <= ENTRIES_ON_A_MENU || dice == self.alike.len() {
            Grouping::Singly
        } else {
            Grouping::ByFace
        }
    }

    pub fn groups(&self, grouping: Grouping) -> Vec<DiceGroup<'r>> {
        let singles = match grouping {
            Grouping::ByFace => 0,
            Grouping::Singly => {
                (0..MOST_GROUPS).rfind(|singles| self.entries(*singles) <= MOST_GROUPS).unwrap_or(0)
            }
        };
        let mut groups = Vec::new();
        for group in &self.alike {
            let (alone, rest) = group.dice.split_at(singles.min(group.dice.len()));
            let parts = alone.chunks(1).chain([rest]).filter(|dice| !dice.is_empty());
            groups.extend(parts.map(|dice| DiceGroup { dice: dice.to_vec(), ..*group }));
        }
        groups
    }

    /// How many groups there are if up to `singles` dice of each face are listed alone.
    fn entries(&self, singles: usize) -> usize {
        self.alike.iter().map(|group| group.dice.len().min(singles.saturating_add(1))).sum()
    }

    /// As in `2`, or `7 dice showing 2`.
    pub fn faces(&self, group: &DiceGroup) -> Message {
        let face = die_face(self.line, group.term, group.dice[0]);
        message!("partial-reroll-faces", count = group.dice.len(), face)
    }

    /// Each group's label: its faces, what became of them, and their term if the roll has several.
    pub fn labels(&self, groups: &[DiceGroup]) -> Vec<String> {
        let term_names = self.term_names();
        let label = |group: &DiceGroup| {
            let faces = self.faces(group);
            let faces = match (group.dice[0].fate, group.dice[0].score) {
                (Fate::Dropped, _) => message!("partial-reroll-faces-dropped", faces).to_string(),
                (_, Some(1..)) => format!("{faces} ✓"),
                _ => faces.to_string(),
            };
            let term_name = &term_names[group.term_index];
            let is_same = |other: &&String| *other == term_name;
            match (term_names.len(), term_names.iter().filter(is_same).count()) {
                (1, _) => faces,
                (_, 1) => format!("{faces}{DOT}{term_name}"),
                _ => format!(
                    "{faces}{DOT}{term_name} #{}",
                    term_names[..=group.term_index].iter().filter(is_same).count()
                ),
            }
        };
        groups.iter().map(label).collect()
    }

    /// The display name of each term of the roll.
    fn term_names(&self) -> Vec<String> {
        let program = &self.line.program;
        let names = program
            .names
            .iter()
            .zip(&self.roll.names)
            .map(|(named, rolled)| (Some(&*named.name), &rolled.record));
        let items = self.roll.items.iter().map(|rolled| {
            let label = self.line.label(&program.items[rolled.item]).filter(|_| program.items.len() > 1);
            (label, &rolled.record)
        });
        let of_record = |(owner, record): (Option<&str>, &Record)| {
            let name = |term: &Term| {
                // All terms from one game call share that call's text, so their tags alone tell them apart.
                let tag_suffices = term.tag.is_some() && program.calls.len() == 1;
                let tag = term.tag.as_deref().map(|tag| program.shown_tag(term.span, tag));
                let parts = [owner, (!tag_suffices).then(|| program.source(term.span)), tag];
                parts
                    .into_iter()
                    .flatten()
                    .map(|part| clipped(part, NAME_CHARACTERS))
                    .collect::<Vec<_>>()
                    .join(" ")
            };
            record.terms.iter().map(name).collect::<Vec<_>>()
        };
        names.chain(items).flat_map(of_record).collect()
    }
}

/// Lowest first, and dropped before kept.
fn by_look(first: &RolledDie, second: &RolledDie) -> Ordering {
    let look = |die: &RolledDie| (die.value, die.symbols, die.fate == Fate::Kept, die.exploded, die.score);
    look(first).cmp(&look(second)).then_with(|| first.faces.cmp(&second.faces))
}
