//! The private message on which the roller picks dice. It rolls none, so picking reveals nothing.

use super::action::{PickerAction, Selection};
use super::dice::{ENTRIES_ON_A_MENU, Grouping, PickableDice};
use super::original::OriginalRoll;
use crate::advice::{self, Aim, Basis, Pick};
use crate::bot::protocol::{
    Audience, Button, DOT, Menu, MenuEntry, Placement, Reply, Text, Words, clipped, say,
};
use crate::bot::render::number;
use crate::chart::percent;
use crate::resolve::Program;
use crate::roll::{Roll, RolledDie};
use crate::store::Secrecy;
use crate::wording::{Fact, Joiner, Message, message};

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
            Some((selection, Some(reason(&pick))))
        });
        let (selection, reason) = advised.unwrap_or((Selection::new(natural, |_| false), None));
        Reply { placement: Placement::NewMessage, ..self.show(selection, reason) }
    }

    /// One menu now has `values` chosen, and the others stay as they were.
    pub fn choose(&self, menu: usize, before: Selection, values: &[String]) -> Reply {
        let is_chosen = |place: usize| match place / ENTRIES_ON_A_MENU == menu {
            true => values.contains(&place.to_string()),
            false => before.has(place),
        };
        self.show(Selection::new(before.grouping, is_chosen), None)
    }

    pub fn split(&self, before: Selection) -> Reply {
        let dice = before.dice(&self.dice.groups(before.grouping));
        self.show(self.selection(Grouping::Singly, &dice).unwrap_or(before), None)
    }

    fn selection(&self, grouping: Grouping, dice: &[&RolledDie]) -> Option<Selection> {
        Selection::of_dice(grouping, &self.dice.groups(grouping), dice)
    }

    fn show(&self, selection: Selection, reason: Option<Message>) -> Reply {
        let (key, groups) = (self.original.key, self.dice.groups(selection.grouping));
        let entry = |(place, label): (usize, &String)| MenuEntry {
            value: place.to_string(),
            label: clipped(label, LABEL_CHARACTERS),
            chosen: selection.has(place),
        };
        let entries: Vec<MenuEntry> = self.dice.labels(&groups).iter().enumerate().map(entry).collect();
        let menu = |(menu, entries): (usize, &[MenuEntry])| Menu {
            id: PickerAction::Choose(menu, selection).id(key),
            placeholder: if menu == 0 {
                message!("partial-reroll-first-menu")
            } else {
                message!("partial-reroll-next-menu")
            }
            .into(),
            entries: entries.to_vec(),
            choose: 0..=entries.len(),
        };

        let button = |action: PickerAction, label: Message| Button {
            id: action.id(key),
            label: label.into(),
            primary: matches!(action, PickerAction::Reroll(_)),
        };
        let (picked, mut row) = (selection.dice(&groups).len(), Vec::new());
        if picked > 0 {
            row.push(button(
                PickerAction::Reroll(selection),
                message!("partial-reroll-button-reroll", count = picked),
            ));
        }
        if selection.grouping == Grouping::ByFace {
            row.push(button(PickerAction::Split(selection), message!("partial-reroll-button-split")));
        }
        row.push(button(PickerAction::Cancel, message!("partial-reroll-button-cancel")));

        let faces: Vec<Message> = selection.among(&groups).map(|group| self.dice.faces(group)).collect();
        Reply {
            placement: Placement::Replace,
            menus: entries.chunks(ENTRIES_ON_A_MENU).enumerate().map(menu).collect(),
            buttons: vec![row],
            ..Reply::new(Audience::Caller, self.text(&faces, reason))
        }
    }

    fn text(&self, picked: &[Message], reason: Option<Message>) -> Text {
        let OriginalRoll { past, state, .. } = self.original;
        let heading = Words::new().strong(&past.result).plain(DOT).code(clipped(&past.line, 100));
        let picked = match picked {
            [] => say!("partial-reroll-prompt"),
            faces => {
                let faces = message!("quoted", text = Joiner::COMMAS.list(faces)).to_string();
                say!("partial-reroll-picked", faces = clipped(&faces, 300))
            }
        };
        let audience = Fact::Choice(match state.secrecy {
            Secrecy::Public => "everyone",
            Secrecy::Secret => "roller",
            Secrecy::Gm | Secrecy::Blind => "gm",
        });
        let rule = say!("partial-reroll-rule", number = self.original.next_number(), audience);
        let lines = [heading, picked].into_iter().chain(reason.map(|reason| Words::new().say(&reason)));
        Text { blocks: lines.map(Words::line).chain([rule.aside()]).collect() }
    }
}

/// Why these dice are picked at first.
fn reason(pick: &Pick) -> Message {
    match (pick.basis, pick.dice.is_empty()) {
        (Basis::Misses, _) => message!("partial-reroll-advice-misses"),
        (Basis::Best { aim: Aim::Mean, .. }, true) => message!("partial-reroll-advice-keep-mean"),
        (Basis::Best { aim: Aim::Chance, .. }, true) => message!("partial-reroll-advice-keep-chance"),
        (Basis::Best { aim: Aim::Mean, after }, false) => {
            message!("partial-reroll-advice-mean", mean = number(after))
        }
        (Basis::Best { aim: Aim::Chance, after }, false) => {
            message!("partial-reroll-advice-chance", chance = percent(after, 1))
        }
    }
}
