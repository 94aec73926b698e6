//! Autocomplete for `/macro`, and for macros in any line.

use super::{bare_name, context_of, may_change};
use crate::commands::{Arguments, Call, Suggestion, Typing, Words, complete};
use crate::resolve::{Context, Macro};
use crate::store::Scope;

pub async fn suggest(mut call: Call, typing: Typing) -> Vec<Suggestion> {
    let filled = Arguments(typing.filled.clone());
    let scope: Option<Scope> = filled.choice("scope").unwrap_or_default();
    if typing.option == "name" {
        return deletable(&call, scope.unwrap_or(Scope::Me), &bare_name(&typing.typed));
    }
    call.context = context_of(&call, scope.unwrap_or(Scope::Me)).without_game();
    let mut suggestions = call.suggest_lines(&typing).await;
    // As a line of its own, the text would know nothing of its parameters.
    let (typed, heading) = (typing.typed.trim(), filled.text("name").filter(|name| name.contains('(')));
    if let (Some(heading), Some(first), false) = (heading, suggestions.first_mut(), typed.is_empty()) {
        let read = call.context.new_macro(&heading, typed).map_err(|refused| refused.error);
        *first = complete::previewed(
            typed,
            &match read.and_then(|saved| call.context.macro_reading(&saved)) {
                Ok(read) => format!("read as {}", read.reading),
                Err(error) => Words::new().marked(&error.to_string()).unstyled(),
            },
        );
    }
    suggestions
}

fn deletable(call: &Call, scope: Scope, typed: &str) -> Vec<Suggestion> {
    let macros =
        call.profiles.iter().filter(|(other, _)| *other == scope).flat_map(|(_, profile)| &profile.macros);
    let names = macros.filter(|owned| may_change(&call.caller, scope, owned)).map(|owned| &owned.saved.name);
    let mut names: Vec<&String> = names.filter(|name| name.contains(typed)).collect();
    names.sort_by_key(|name| !name.starts_with(typed));
    names.into_iter().map(|name| Suggestion { shown: name.clone(), value: name.clone() }).collect()
}

/// The line with its last word finished as each macro that starts so. With nothing typed, every macro.
pub fn completions(typed: &str, context: &Context) -> Vec<String> {
    let before = typed.trim_end_matches(|character: char| character.is_alphanumeric() || character == '_');
    let begun = typed[before.len()..].to_lowercase();
    if begun.is_empty() && !typed.is_empty() {
        return Vec::new();
    }
    let is_nearest = |saved: &Macro| context.macros.named(&saved.name).is_some_and(|first| **first == *saved);
    let found = context.macros.iter().filter(|saved| saved.name.starts_with(&begun) && is_nearest(saved));
    found.map(|saved| format!("{before}{}", saved.heading())).collect()
}
