//! A reply's buttons and menus, which are used by typing their numbers.

use crate::bot::protocol::{Block, Button, Menu, Outcome, Problem, Reply, Words};
use crate::wording::{kind, message};

#[derive(Clone)]
pub enum Control {
    Button(Button),
    Menu(Menu),
}

/// The controls of the latest reply that had any, in the order that they are numbered.
#[derive(Default)]
pub struct Controls {
    numbered: Vec<Control>,
    /// How many belong to the latest answer. The rest belong to an error that came after it.
    of_answer: usize,
}

impl Controls {
    pub fn numbered(&self, number: usize) -> Result<Control, Problem> {
        number.checked_sub(1).and_then(|place| self.numbered.get(place)).cloned().ok_or_else(|| {
            Problem::new(message!("console-no-button", number))
                .with_hint(message!("console-no-button-hint", number))
        })
    }

    /// Gives the next numbers to a reply's controls, and a line for each of their rows.
    pub fn add(&mut self, reply: &Reply) -> Vec<Block> {
        let menus = reply.menus.iter().map(|menu| vec![Control::Menu(menu.clone())]);
        let buttons = reply.buttons.iter().map(|row| row.iter().cloned().map(Control::Button).collect());
        let mut line = |row: Vec<Control>| {
            let mut words = Words::new();
            for control in row {
                let label = match &control {
                    Control::Button(button) => format!(" {}", button.label),
                    Control::Menu(menu) => format!(" {}…", menu.placeholder.trim_end_matches('…')),
                };
                self.numbered.push(control);
                words = words
                    .joined("  ", Words::new().strong(format!("[{}]", self.numbered.len())).plain(label));
            }
            words.line()
        };
        let lines = menus.chain(buttons).map(&mut line).collect();
        if reply.outcome != Outcome::Refused {
            self.of_answer = self.numbered.len();
        }
        lines
    }

    /// After a mistake the earlier buttons are still of use, so a refusal's are numbered on from them.
    pub fn before_refusal(&self) -> Self {
        Self { numbered: self.numbered[..self.of_answer].to_vec(), of_answer: self.of_answer }
    }
}

/// Entries are lettered, since their labels are often numbers themselves.
fn letter(place: usize) -> String {
    match u8::try_from(place) {
        Ok(place @ 0..26) => char::from(b'a' + place).to_string(),
        _ => format!("z{}", place - 25),
    }
}

pub fn entries(menu: &Menu) -> Vec<Block> {
    let lines = menu.entries.iter().enumerate();
    lines
        .map(|(place, entry)| Words::new().strong(format!("({}) ", letter(place))).plain(&entry.label).line())
        .collect()
}

/// What to type for the entries that are chosen at first.
pub fn preselected(menu: &Menu) -> String {
    let places = (0..menu.entries.len()).filter(|&place| menu.entries[place].chosen);
    places.map(letter).collect::<Vec<_>>().join(" ")
}

/// The values of the entries whose letters were typed.
pub fn chosen(menu: &Menu, typed: &str) -> Result<Vec<String>, Problem> {
    let hint = kind!("console-menu-hint");
    let mut places = Vec::new();
    for word in typed.split([' ', ',']).filter(|word| !word.is_empty()) {
        let place = (0..menu.entries.len()).find(|&place| letter(place).eq_ignore_ascii_case(word));
        places.push(
            place.ok_or_else(|| Problem::new(message!("console-menu-no-entry", word)).with_hint(hint))?,
        );
    }
    places.sort_unstable();
    places.dedup();
    if !menu.choose.contains(&places.len()) {
        let (fewest, most) = (menu.choose.start(), menu.choose.end());
        let wanted = if fewest == most {
            message!("console-menu-choose-exactly", count = most)
        } else {
            message!("console-menu-choose-between", fewest, most)
        };
        return Err(Problem::new(wanted).with_hint(hint));
    }
    Ok(places.into_iter().map(|place| menu.entries[place].value.clone()).collect())
}

#[test]
fn a_menu_is_answered_by_letter() {
    let entry = |value: &str| crate::bot::protocol::MenuEntry {
        value: value.into(),
        label: "6".into(),
        chosen: value != "y",
    };
    let entries = ["x", "y", "z"].map(entry).to_vec();
    let menu = Menu { id: "dice".into(), placeholder: "Dice".into(), entries, choose: 1..=2 };
    assert_eq!(chosen(&menu, &preselected(&menu)).unwrap(), ["x", "z"]);
    assert_eq!(chosen(&menu, "B, a b").unwrap(), ["x", "y"]);
    assert_eq!(chosen(&menu, "6").unwrap_err().message.to_string(), "The menu has no entry `6`.");
    assert_eq!(chosen(&menu, "a b c").unwrap_err().message.to_string(), "Choose 1 to 2 of the entries.");
}
