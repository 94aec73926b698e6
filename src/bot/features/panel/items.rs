//! Splits a panel's dice into its buttons. The parser cannot, since it stops at a name that the poster lacks.

use crate::bot::protocol::Problem;
use crate::notation::limits::LINE_CHARACTERS;
use crate::notation::{Error, ErrorKind};
use crate::resolve::{Context, Effort};
use crate::store::limits::BUTTONS_ON_A_PANEL;
use crate::wording::message;

pub struct Item {
    pub label: String,
    /// With the definitions that came before it.
    pub line: String,
}

/// At least one item, each of which is sound as far as the poster's names can tell.
pub fn read(dice: &str, context: &Context) -> Result<Vec<Item>, Problem> {
    if dice.chars().count() > LINE_CHARACTERS {
        return Err(Problem::new(message!("panel-too-long", most = LINE_CHARACTERS)));
    }
    let mut effort = Effort::default();
    let (mut definitions, mut items) = (String::new(), Vec::new());
    for part in parts(dice, context, &mut effort) {
        if part.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case("let")) {
            definitions.extend([part, "; "]);
        } else {
            items.push(Item { label: label(part).to_owned(), line: format!("{definitions}{part}") });
        }
    }
    if !(1..=BUTTONS_ON_A_PANEL).contains(&items.len()) {
        return Err(Problem::new(message!("panel-button-count", most = BUTTONS_ON_A_PANEL))
            .with_hint(message!("panel-button-count-hint")));
    }
    for Item { line, .. } in &items {
        match context.compile_within(line, None, &mut effort) {
            Err(error) if !is_unknown_name(&error) => {
                return Err(Problem::in_line(&error, line));
            }
            Ok(program) if !program.sweep.is_empty() => return Err(Problem::new(message!("panel-sweep"))),
            _ => {}
        }
    }
    Ok(items)
}

fn is_unknown_name(error: &Error) -> bool {
    matches!(error.kind(), ErrorKind::UnknownName(_))
}

/// Without a `;`, commas part the items, unless the line is known to read otherwise, as `4d6, drop lowest` does.
fn parts<'a>(dice: &'a str, context: &Context, effort: &mut Effort) -> Vec<&'a str> {
    const ENDS: &[char] = &[';', '；', '\n'];
    let listed = split(dice, &[',']);
    let is_list = listed.len() > 1
        && !dice.contains(ENDS)
        && match context.compile_within(dice, None, effort) {
            Ok(program) => program.items.len() == listed.len(),
            Err(error) => is_unknown_name(&error),
        };
    if is_list { listed } else { split(dice, ENDS) }
}

/// At each separator outside brackets and quotes, leaving out blank parts.
fn split<'a>(text: &'a str, separators: &[char]) -> Vec<&'a str> {
    let (mut depth, mut is_quoted, mut is_label) = (0_usize, false, false);
    let mut previous = ' ';
    let is_separator = |character| {
        match character {
            // A label is free text, whose brackets and quotes need not pair.
            _ if is_label => {}
            '"' | '“' | '”' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '#' => is_label = depth == 0 && previous == ' ',
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        previous = character;
        let ends = depth == 0 && !is_quoted && separators.contains(&character);
        is_label &= !ends;
        ends
    };
    text.split(is_separator).map(str::trim).filter(|part| !part.is_empty()).collect()
}

/// The words after ` #`, or else the whole item.
fn label(item: &str) -> &str {
    let marked = item.split_once(" #").filter(|(dice, _)| dice.trim().parse::<u32>().is_err());
    marked.map(|(_, label)| label.trim()).filter(|label| !label.is_empty()).unwrap_or(item)
}

#[test]
fn items_are_parted_as_a_line_would_be() {
    for (dice, labels) in [
        ("d4; d6;; 1d20+dex Initiative;", &["d4", "d6", "1d20+dex Initiative"][..]),
        ("d4, d6, d{1,2}", &["d4", "d6", "d{1,2}"]),
        ("perception dc 15, stealth", &["perception dc 15", "stealth"]),
        ("4d6, drop lowest", &["4d6, drop lowest"]),
        ("1d20, 1d8;", &["1d20, 1d8"]),
        ("(let a = d6; a*a); d{\"a;b\", \"c\"}", &["(let a = d6; a*a)", "d{\"a;b\", \"c\"}"]),
        ("let n = 2; (n)d6 # 6\" gun :(; 3#d20", &["6\" gun :(", "3#d20"]),
    ] {
        let items = read(dice, &Context::default()).unwrap();
        assert_eq!(items.iter().map(|item| item.label.as_str()).collect::<Vec<_>>(), labels);
    }
}
