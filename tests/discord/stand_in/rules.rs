//! Discord's limits on the shapes and sizes of what it is sent.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk \
    hi th zh-CN ja zh-TW ko";

/// The error is the rule that was broken.
pub type Verdict<T = ()> = Result<T, String>;

pub fn require(holds: bool, otherwise: &str) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise.to_owned()) }
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Checks a field's length in characters, and gives it. A missing field has none.
pub fn sized(object: &Value, field: &str, allowed: RangeInclusive<usize>) -> Verdict<usize> {
    let length = text(&object[field]).chars().count();
    require(allowed.contains(&length), &format!("{field} has {length} characters, outside {allowed:?}"))?;
    Ok(length)
}

/// The same for a field with its translations. Only the longest counts toward a command's length.
fn longest(object: &Value, field: &str, allowed: RangeInclusive<usize>) -> Verdict<usize> {
    let (mut longest, translations) =
        (sized(object, field, allowed.clone())?, &object[format!("{field}_localizations")]);
    for locale in translations.as_object().into_iter().flat_map(|translations| translations.keys()) {
        require(LOCALES.split(' ').any(|known| known == locale), &format!("{locale} is no locale"))?;
        let length = sized(translations, locale, allowed.clone());
        longest = longest.max(length.map_err(|rule| format!("{}'s {field} in {rule}", object["name"]))?);
    }
    Ok(longest)
}

fn counted(items: &[Value], what: &str, allowed: RangeInclusive<usize>) -> Verdict {
    require(allowed.contains(&items.len()), &format!("{} {what}, outside {allowed:?}", items.len()))
}

pub fn distinct<'a>(names: impl IntoIterator<Item = &'a str>, what: &str) -> Verdict {
    let mut seen = HashSet::new();
    names.into_iter().try_for_each(|name| require(seen.insert(name), &format!("two {what} are {name:?}")))
}

/// Each run of code, bold or strikethrough, and each mention, time, line of small print and emoji.
pub fn elements(markdown: &str) -> usize {
    let unescaped = ["\\\\", "\\`", "\\*", "\\~"]
        .iter()
        .fold(markdown.replace("```", "`"), |text, escape| text.replace(escape, ""));
    let outside_code: String = unescaped.split('`').step_by(2).collect();
    let count = |marks: &[&str]| marks.iter().map(|mark| outside_code.matches(mark).count()).sum::<usize>();
    let emoji = outside_code.chars().filter(|c| ('\u{1f300}'..='\u{1faff}').contains(c)).count();
    unescaped.matches('`').count() / 2 + count(&["**", "~~"]) / 2 + count(&["<@", "<t:", "-# "]) + emoji
}

pub fn embeds(embeds: &[Value]) -> Verdict {
    counted(embeds, "embeds", 0..=10)?;
    let mut total = 0;
    for embed in embeds {
        total += sized(embed, "title", 0..=256)? + sized(embed, "description", 0..=4_096)?;
        total += sized(&embed["footer"], "text", 0..=2_048)?;
        counted(list(&embed["fields"]), "fields", 0..=25)?;
        for field in list(&embed["fields"]) {
            total += sized(field, "name", 1..=256)? + sized(field, "value", 1..=1_024)?;
        }
    }
    require(total <= 6_000, "embeds of over 6,000 characters in all")
}

pub fn component_rows(rows: &[Value]) -> Verdict {
    counted(rows, "rows", 0..=5)?;
    for row in rows.iter().map(|row| list(&row["components"])) {
        require(row.len() == 1 || row.iter().all(|each| each["type"] != 3), "a menu shares its row")?;
    }
    let (menus, buttons): (Vec<_>, Vec<_>) =
        components(rows, 5)?.into_iter().partition(|each| each["type"] == 3);
    menus.into_iter().try_for_each(menu)?;
    for button in buttons {
        let style = button["style"].as_u64().unwrap_or_default();
        require(button["type"] == 2 && (1..=4).contains(&style), "not a button that can be pressed")?;
        sized(button, "label", 1..=80)?;
    }
    Ok(())
}

/// How many entries may be chosen.
pub fn menu_range(menu: &Value) -> RangeInclusive<usize> {
    let bound = |field| menu[field].as_u64().unwrap_or(1) as usize;
    bound("min_values")..=bound("max_values")
}

fn menu(menu: &Value) -> Verdict {
    let (entries, range) = (list(&menu["options"]), menu_range(menu));
    sized(menu, "placeholder", 0..=150)?;
    counted(entries, "entries", 1..=25)?;
    require(
        !range.is_empty() && (1..=entries.len()).contains(range.end()),
        "a menu that cannot be answered",
    )?;
    let chosen = entries.iter().filter(|entry| entry["default"] == true).count();
    require(chosen <= *range.end(), "more entries are preselected than may be chosen")?;
    for entry in entries {
        sized(entry, "label", 1..=100)?;
        sized(entry, "value", 1..=100)?;
    }
    distinct(entries.iter().map(|entry| text(&entry["value"])), "entries")
}

pub fn form(form: &Value) -> Verdict {
    sized(form, "custom_id", 1..=100)?;
    sized(form, "title", 1..=45)?;
    counted(list(&form["components"]), "rows", 1..=5)?;
    for input in components(list(&form["components"]), 1)? {
        require(input["type"] == 4, "not a text input")?;
        sized(input, "label", 1..=45)?;
        sized(input, "placeholder", 0..=100)?;
        sized(input, "value", 0..=4_000)?;
    }
    Ok(())
}

fn components(rows: &[Value], most_in_a_row: usize) -> Verdict<Vec<&Value>> {
    for row in rows {
        require(row["type"] == 1, "not an action row")?;
        counted(list(&row["components"]), "components in a row", 1..=most_in_a_row)?;
    }
    let components: Vec<_> = rows.iter().flat_map(|row| list(&row["components"])).collect();
    components.iter().try_for_each(|component| sized(component, "custom_id", 1..=100).map(drop))?;
    distinct(components.iter().map(|component| text(&component["custom_id"])), "custom ids")?;
    Ok(components)
}

/// Gives their length in all.
pub fn choices(choices: &[Value]) -> Verdict<usize> {
    counted(choices, "choices", 0..=25)?;
    choices
        .iter()
        .map(|choice| Ok(longest(choice, "name", 1..=100)? + sized(choice, "value", 1..=100)?))
        .sum()
}

pub fn commands(commands: &[Value], for_one_guild: bool) -> Verdict {
    counted(commands, "commands", 0..=100)?;
    distinct(commands.iter().map(|command| text(&command["name"])), "commands")?;
    for command in commands {
        let placed = !command["contexts"].is_null() || !command["integration_types"].is_null();
        require(!(for_one_guild && placed), "contexts and integration types are for global commands")?;
        if command["type"] == 3 {
            sized(command, "name", 1..=32)?;
            let is_bare = text(&command["description"]).is_empty() && list(&command["options"]).is_empty();
            require(is_bare, "a command on a message has a description or options")?;
            continue;
        }
        let length = named(command).map_err(|rule| format!("/{}: {rule}", text(&command["name"])))?;
        require(length <= 8_000, "a command of over 8,000 characters")?;
    }
    Ok(())
}

/// Checks a command or an option with all that it holds, and gives their length in all.
fn named(item: &Value) -> Verdict<usize> {
    let allowed = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || "-_'".contains(c);
    require(text(&item["name"]).chars().all(allowed), "a name is not one lower-case word")?;
    let (options, fixed_choices) = (list(&item["options"]), list(&item["choices"]));
    require(item["autocomplete"] != true || fixed_choices.is_empty(), "both choices and autocomplete")?;
    if let (Some(min), Some(max)) = (item["min_value"].as_f64(), item["max_value"].as_f64()) {
        require(min <= max, "a minimum above its maximum")?;
    }
    let subcommands = options.iter().filter(|option| option["type"] == 1).count();
    require(subcommands == 0 || subcommands == options.len(), "subcommands beside other options")?;
    counted(options, "options", 0..=25)?;
    distinct(options.iter().map(|option| text(&option["name"])), "options")?;
    require(options.is_sorted_by_key(|option| option["required"] != true), "a required option comes late")?;
    let own =
        longest(item, "name", 1..=32)? + longest(item, "description", 1..=100)? + choices(fixed_choices)?;
    Ok(own + options.iter().map(named).sum::<Verdict<usize>>()?)
}

#[test]
fn the_stand_in_refuses_what_discord_would() {
    use serde_json::json;
    let row = |ids: &[&str]| {
        let button = |id| json!({"type": 2, "style": 1, "label": "Go", "custom_id": id});
        json!({"type": 1, "components": ids.iter().map(button).collect::<Vec<_>>()})
    };
    assert_eq!(component_rows(&[row(&["a", "b", "c", "d", "e"]), row(&[&"f".repeat(100)])]), Ok(()));
    assert!(component_rows(&[row(&["a", "b", "c", "d", "e", "f"])]).is_err());
    assert!(component_rows(&[row(&["a"]), row(&["a"])]).is_err());
    assert!(component_rows(&[row(&[&"f".repeat(101)])]).is_err());

    let command = |name, required: [bool; 2]| {
        let option = |name, required| json!({"name": name, "description": "?", "required": required});
        let options = [option("a", required[0]), option("b", required[1])];
        commands(&[json!({"name": name, "description": "?", "options": options})], false)
    };
    assert_eq!(command("roll", [true, false]), Ok(()));
    assert!(command("roll", [false, true]).is_err());
    assert!(command("Roll", [true, false]).is_err());
}
