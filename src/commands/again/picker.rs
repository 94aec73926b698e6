//! The private message on which the roller picks dice. It draws none, so picking reveals nothing.

use super::Earlier;
use super::hand::{Bundling, ENTRIES_ON_A_MENU, Hand};
use super::step::{Choice, Step};
use crate::advice::{self, Aim, Basis, Pick};
use crate::chart::percent;
use crate::commands::figures::{counted, number};
use crate::commands::{Audience, Button, DOT, Entry, Menu, Placement, Reply, Text, Words, clipped};
use crate::resolve::Program;
use crate::roll::{Roll, RolledDie};
use crate::store::Secrecy;

const LABEL_CHARACTERS: usize = 100;

pub struct Picker<'a> {
    pub earlier: &'a Earlier,
    pub hand: Hand<'a>,
}

impl Picker<'_> {
    pub fn open(&self, program: &Program, roll: &Roll) -> Reply {
        let natural = self.hand.natural_bundling();
        let advised = advice::pick(program, roll, self.earlier.query.ties).and_then(|pick| {
            let choice =
                self.choice(natural, &pick.dice).or_else(|| self.choice(Bundling::Singly, &pick.dice))?;
            Some((choice, reason(&pick)))
        });
        let (choice, reason) = advised.unwrap_or((Choice::new(natural, |_| false), String::new()));
        Reply { placement: Placement::NewMessage, ..self.show(choice, &reason) }
    }

    /// One menu now has `values` chosen, and the others stay as they were.
    pub fn choose(&self, menu: usize, before: Choice, values: &[String]) -> Reply {
        let is_chosen = |place: usize| match place / ENTRIES_ON_A_MENU == menu {
            true => values.contains(&place.to_string()),
            false => before.has(place),
        };
        self.show(Choice::new(before.bundling, is_chosen), "")
    }

    pub fn split(&self, before: Choice) -> Reply {
        let dice = before.dice(&self.hand.bundles(before.bundling));
        self.show(self.choice(Bundling::Singly, &dice).unwrap_or(before), "")
    }

    fn choice(&self, bundling: Bundling, dice: &[&RolledDie]) -> Option<Choice> {
        Choice::of_dice(bundling, &self.hand.bundles(bundling), dice)
    }

    fn show(&self, choice: Choice, reason: &str) -> Reply {
        let (key, bundles) = (self.earlier.key, self.hand.bundles(choice.bundling));
        let entry = |(place, label): (usize, &String)| Entry {
            value: place.to_string(),
            label: clipped(label, LABEL_CHARACTERS),
            chosen: choice.has(place),
        };
        let entries: Vec<Entry> = self.hand.labels(&bundles).iter().enumerate().map(entry).collect();
        let menu = |(menu, entries): (usize, &[Entry])| Menu {
            id: Step::Choose(menu, choice).id(key),
            placeholder: if menu == 0 { "Pick the dice to reroll" } else { "More dice" }.into(),
            entries: entries.to_vec(),
            choose: 0..=entries.len(),
        };

        let button = |step: Step, label: &str| Button {
            id: step.id(key),
            label: label.into(),
            primary: matches!(step, Step::Reroll(_)),
        };
        let (picked, mut row) = (choice.dice(&bundles).len(), Vec::new());
        if picked > 0 {
            row.push(button(Step::Reroll(choice), &format!("Reroll {}", counted(picked, "die", "dice"))));
        }
        if choice.bundling == Bundling::ByFace {
            row.push(button(Step::Split(choice), "Pick single dice"));
        }
        row.push(button(Step::Cancel, "Cancel"));

        let faces: Vec<String> = choice.among(&bundles).map(|bundle| self.hand.faces(bundle)).collect();
        Reply {
            placement: Placement::Replace,
            menus: entries.chunks(ENTRIES_ON_A_MENU).enumerate().map(menu).collect(),
            buttons: vec![row],
            ..Reply::new(Audience::Caller, self.text(&faces, reason))
        }
    }

    fn text(&self, picked: &[String], reason: &str) -> Text {
        let Earlier { past, card, .. } = self.earlier;
        let heading = Words::new().strong(&past.result).plain(DOT).code(clipped(&past.line, 100));
        let picked = match picked {
            [] => "Pick the dice to reroll.".to_owned(),
            faces => format!("To reroll: {}.", clipped(&faces.join(", "), 300)),
        };
        let readers = match card.secrecy {
            Secrecy::Public => "Everyone will see what you replaced.",
            Secrecy::Secret => "It stays secret.",
            Secrecy::Gm | Secrecy::Blind => "Only you and the GM will see it.",
        };
        let rule = format!(
            "The new dice stand, and this will be marked as reroll {}. {readers}",
            self.earlier.next_time()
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
