//! The private message on which the roller picks dice. It draws none, so picking reveals nothing.

use super::dice::{ENTRIES_ON_A_MENU, Grouping, PickableDice};
use super::original::OriginalRoll;
use super::step::{Selection, Step};
use crate::advice::{self, Aim, Basis, Pick};
use crate::bot::protocol::{Audience, Button, DOT, Menu, MenuEntry, Placement, Reply, Text, Words, clipped};
use crate::bot::render::{counted, number};
use crate::chart::percent;
use crate::resolve::Program;
use crate::roll::{Roll, RolledDie};
use crate::store::Secrecy;

const LABEL_CHARACTERS: usize = 100;

pub struct Picker<'a> {
    pub original: &'a OriginalRoll,
    pub dice: PickableDice<'a>,
}

impl Picker<'_> {
    pub fn open(&self, program: &Program, roll: &Roll) -> Reply {
        let natural = self.dice.natural_grouping();
        let advised = advice::pick(program, roll, self.original.query.ties).and_then(|pick| {
            let selection = self
                .selection(natural, &pick.dice)
                .or_else(|| self.selection(Grouping::Singly, &pick.dice))?;
            Some((selection, reason(&pick)))
        });
        let (selection, reason) = advised.unwrap_or((Selection::new(natural, |_| false), String::new()));
        Reply { placement: Placement::NewMessage, ..self.show(selection, &reason) }
    }

    /// One menu now has `values` chosen, and the others stay as they were.
    pub fn choose(&self, menu: usize, before: Selection, values: &[String]) -> Reply {
        let is_chosen = |place: usize| match place / ENTRIES_ON_A_MENU == menu {
            true => values.contains(&place.to_string()),
            false => before.has(place),
        };
        self.show(Selection::new(before.grouping, is_chosen), "")
    }

    pub fn split(&self, before: Selection) -> Reply {
        let dice = before.dice(&self.dice.groups(before.grouping));
        self.show(self.selection(Grouping::Singly, &dice).unwrap_or(before), "")
    }

    fn selection(&self, grouping: Grouping, dice: &[&RolledDie]) -> Option<Selection> {
        Selection::of_dice(grouping, &self.dice.groups(grouping), dice)
    }

    fn show(&self, selection: Selection, reason: &str) -> Reply {
        let (key, groups) = (self.original.key, self.dice.groups(selection.grouping));
        let entry = |(place, label): (usize, &String)| MenuEntry {
            value: place.to_string(),
            label: clipped(label, LABEL_CHARACTERS),
            chosen: selection.has(place),
        };
        let entries: Vec<MenuEntry> = self.dice.labels(&groups).iter().enumerate().map(entry).collect();
        let menu = |(menu, entries): (usize, &[MenuEntry])| Menu {
            id: Step::Choose(menu, selection).id(key),
            placeholder: if menu == 0 { "Pick the dice to reroll" } else { "More dice" }.into(),
            entries: entries.to_vec(),
            choose: 0..=entries.len(),
        };

        let button = |step: Step, label: &str| Button {
            id: step.id(key),
            label: label.into(),
            primary: matches!(step, Step::Reroll(_)),
        };
        let (picked, mut row) = (selection.dice(&groups).len(), Vec::new());
        if picked > 0 {
            row.push(button(Step::Reroll(selection), &format!("Reroll {}", counted(picked, "die", "dice"))));
        }
        if selection.grouping == Grouping::ByFace {
            row.push(button(Step::Split(selection), "Pick single dice"));
        }
        row.push(button(Step::Cancel, "Cancel"));

        let faces: Vec<String> = selection.among(&groups).map(|group| self.dice.faces(group)).collect();
        Reply {
            placement: Placement::Replace,
            menus: entries.chunks(ENTRIES_ON_A_MENU).enumerate().map(menu).collect(),
            buttons: vec![row],
            ..Reply::new(Audience::Caller, self.text(&faces, reason))
        }
    }

    fn text(&self, picked: &[String], reason: &str) -> Text {
        let OriginalRoll { past, state, .. } = self.original;
        let heading = Words::new().strong(&past.result).plain(DOT).code(clipped(&past.line, 100));
        let picked = match picked {
            [] => "Pick the dice to reroll.".to_owned(),
            faces => format!("To reroll: {}.", clipped(&faces.join(", "), 300)),
        };
        let readers = match state.secrecy {
            Secrecy::Public => "Everyone will see what you replaced.",
            Secrecy::Secret => "It stays secret.",
            Secrecy::Gm | Secrecy::Blind => "Only you and the GM will see it.",
        };
        let rule = format!(
            "The new dice stand, and this will be marked as reroll {}. {readers}",
            self.original.next_time()
        );
        let lines = [heading, Words::new().plain(picked), Words::new().plain(reason)];
        let lines = lines.into_iter().filter(|words| !words.is_empty()).map(Words::line);
        Text { blocks: lines.chain([Words::new().plain(rule).aside()]).collect() }
    }
}

fn reason(pick: &Pick) -> String {
    const RULES: &str = "Your game may allow fewer.";
    match (pick.basis, pick.dice.is_empty()) {
        (Basis::Misses, _) => format!("Those are the dice that did not score. {RULES}"),
        (Basis::Best { aim: Aim::Mean, .. }, true) => "No reroll raises the result on average.".into(),
        (Basis::Best { aim: Aim::Chance, .. }, true) => "No reroll raises the chance of success.".into(),
        (Basis::Best { aim: Aim::Mean, after }, false) => {
            format!("That gives the highest average, {}. {RULES}", number(after))
        }
        (Basis::Best { aim: Aim::Chance, after }, false) => {
            format!("That gives the best chance of success, {}. {RULES}", percent(after, 1))
        }
    }
}
