//! Fits buttons, menus, forms and autocomplete lists. Labels are shortened; ids and values never are.

use std::collections::HashSet;

use tracing::warn;

use super::limits::{self, length, shortened};
use crate::bot::protocol::{Button, Field, Form, Menu, Suggestion};
use crate::discord::markdown::{BREAK, one_line};

/// Discord refuses a whole message over one bad button, so such a button is left out.
pub fn buttons(rows: Vec<Vec<Button>>, menus: &[Menu]) -> Vec<Vec<Button>> {
    let offered: usize = rows.iter().map(Vec::len).sum();
    let mut ids: HashSet<_> = menus.iter().map(|menu| menu.id.clone()).collect();
    let mut fitted = Vec::new();
    for mut row in rows {
        row.retain(|button| {
            (1..=limits::CUSTOM_ID).contains(&length(&button.id)) && ids.insert(button.id.clone())
        });
        for button in &mut row {
            button.label = label(&button.label, limits::BUTTON_LABEL);
        }
        fitted.extend(row.chunks(limits::BUTTONS_IN_A_ROW).map(<[Button]>::to_vec));
    }
    fitted.truncate(limits::ROWS - menus.len());
    let left_out = offered - fitted.iter().map(Vec::len).sum::<usize>();
    if left_out > 0 {
        warn!(left_out, "a reply had buttons that Discord would refuse");
    }
    fitted
}

/// Always leaves a row for buttons.
pub fn menus(mut menus: Vec<Menu>) -> Vec<Menu> {
    let size = |menus: &[Menu]| menus.iter().map(|menu| menu.entries.len()).sum::<usize>();
    let offered = size(&menus);
    let mut ids = HashSet::new();
    menus.retain(|menu| (1..=limits::CUSTOM_ID).contains(&length(&menu.id)) && ids.insert(menu.id.clone()));
    let menus: Vec<_> = menus.into_iter().filter_map(menu).take(limits::ROWS - 1).collect();
    let left_out = offered - size(&menus);
    if left_out > 0 {
        warn!(left_out, "a reply had menu entries that Discord would refuse");
    }
    menus
}

fn menu(Menu { id, placeholder, mut entries, choose }: Menu) -> Option<Menu> {
    let mut values = HashSet::new();
    entries.retain(|entry| {
        (1..=limits::ENTRY_VALUE).contains(&length(&entry.value)) && values.insert(entry.value.clone())
    });
    entries.truncate(limits::MENU_ENTRIES);
    let most = (*choose.end()).min(entries.len());
    entries.iter_mut().filter(|entry| entry.chosen).skip(most).for_each(|entry| entry.chosen = false);
    entries.iter_mut().for_each(|entry| entry.label = label(&entry.label, limits::ENTRY_LABEL));
    let placeholder = label(&placeholder, limits::MENU_PLACEHOLDER);
    (most > 0).then(|| Menu { id, placeholder, entries, choose: (*choose.start()).min(most)..=most })
}

pub fn form(form: Form) -> Form {
    let field = |field: Field| Field {
        label: label(&field.label, limits::FIELD_LABEL),
        // Part of a line can mean something else, so an empty box is better.
        value: if length(&field.value) <= limits::FIELD_VALUE { field.value } else { String::new() },
        placeholder: shortened(&one_line(&field.placeholder), limits::FIELD_PLACEHOLDER),
        ..field
    };
    Form {
        id: form.id,
        title: label(&form.title, limits::FORM_TITLE),
        fields: form.fields.into_iter().take(limits::FORM_FIELDS).map(field).collect(),
    }
}

pub fn suggestions(suggestions: Vec<Suggestion>) -> Vec<Suggestion> {
    suggestions
        .into_iter()
        .filter(|suggestion| (1..=limits::CHOICE_VALUE).contains(&length(&suggestion.value)))
        .take(limits::CHOICES)
        .map(|suggestion| Suggestion { shown: label(&suggestion.shown, limits::CHOICE_NAME), ..suggestion })
        .collect()
}

/// No label may be blank.
fn label(text: &str, limit: usize) -> String {
    match one_line(text).trim() {
        "" => BREAK.to_string(),
        words => shortened(words, limit),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dice(count: usize) -> String {
        "🎲".repeat(count)
    }

    fn button(id: impl ToString, label: &str) -> Button {
        Button { id: id.to_string(), label: label.into(), primary: false }
    }

    #[test]
    fn buttons_wrap_into_five_rows_of_five() {
        let shape = |count| {
            let row = (0..count).map(|id| button(id, "Roll")).collect();
            buttons(vec![vec![], row], &[]).iter().map(Vec::len).collect::<Vec<_>>()
        };
        assert_eq!(shape(5), [5]);
        assert_eq!(shape(6), [5, 1]);
        assert_eq!(shape(26), [5; 5]);
    }

    #[test]
    fn a_label_is_shortened_but_a_bad_id_loses_its_button() {
        let row = vec![
            button(dice(100), &dice(80)),
            button(dice(101), "too long"),
            button("a", &dice(81)),
            button("a", "twice"),
        ];
        let labels: Vec<_> =
            buttons(vec![row], &[]).concat().into_iter().map(|button| button.label).collect();
        assert_eq!(labels, [dice(80), dice(79) + "…"]);
    }

    #[test]
    fn a_menu_never_asks_for_more_than_it_holds() {
        let entry = |value: usize| crate::bot::protocol::MenuEntry {
            value: value.to_string(),
            label: dice(101),
            chosen: true,
        };
        let offer = |id: &str, count, choose| Menu {
            id: id.into(),
            placeholder: String::new(),
            entries: (0..count).map(entry).collect(),
            choose,
        };
        let fitted =
            menus(vec![offer("long", 26, 26..=30), offer("empty", 0, 1..=1), offer("short", 3, 0..=2)]);
        let shape = |menu: &Menu| {
            (
                menu.entries.len(),
                menu.entries.iter().filter(|entry| entry.chosen).count(),
                menu.choose.clone(),
            )
        };
        assert_eq!(fitted.iter().map(shape).collect::<Vec<_>>(), [(25, 25, 25..=25), (3, 2, 0..=2)]);
        assert_eq!(length(&fitted[0].entries[0].label), 100);
        assert_eq!(buttons((0..5).map(|id| vec![button(id, "Roll")]).collect(), &fitted).len(), 3);
    }

    #[test]
    fn a_form_never_offers_part_of_a_line() {
        let field = |count| Field::required("dice", dice(46)).with_value(dice(count));
        let fields = [4_000, 4_001, 1, 1, 1, 1].map(field).to_vec();
        let form = form(Form { id: "edit".into(), title: dice(46), fields });
        assert_eq!((length(&form.title), length(&form.fields[0].label)), (45, 45));
        assert_eq!(
            form.fields.iter().map(|field| length(&field.value)).collect::<Vec<_>>(),
            [4_000, 0, 1, 1, 1]
        );
    }

    #[test]
    fn a_suggestion_is_offered_whole_or_not_at_all() {
        let suggestion = |count| Suggestion { shown: dice(101), value: dice(count) };
        let fitted = suggestions((0..=101).rev().map(suggestion).collect());
        assert_eq!(fitted.len(), 25);
        assert_eq!((&fitted[0].shown, &fitted[0].value), (&(dice(99) + "…"), &dice(100)));
    }
}
