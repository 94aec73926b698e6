//! The `who` and `what` of `/track`, and their autocomplete.

use crate::bot::dispatch::RequestContext;
use crate::bot::dispatch::sheets::SeenSheet;
use crate::bot::features::character;
use crate::bot::protocol::{Arguments, Problem, Suggestion, Typing, clipped};
use crate::notation::handle;
use crate::wording::{Joiner, Message, message};

const NAME_CHARACTERS: usize = 40;
const SEPARATORS: [char; 3] = [',', ';', '，'];

/// The sheets that `who` names, each once. With no `who`, the caller's character.
pub fn find<'a>(request: &'a RequestContext, who: Option<&str>) -> Result<Vec<&'a SeenSheet>, Problem> {
    let mut found: Vec<&SeenSheet> = Vec::new();
    for part in who.unwrap_or_default().split(SEPARATORS).map(handle) {
        let mut rest = part.as_str();
        // Names need no comma between them, so the longest that fits is taken.
        while !rest.is_empty() {
            let fits = |sheet: &&SeenSheet| {
                rest.strip_prefix(&sheet.handle)
                    .is_some_and(|after| after.is_empty() || after.starts_with('_'))
            };
            let longest =
                request.sheets.iter().filter(fits).min_by_key(|sheet| rest.len() - sheet.handle.len());
            let Some(sheet) = longest else {
                let known = request.sheets.iter().map(|sheet| sheet.name.as_str());
                rest = rest
                    .strip_prefix("and_")
                    .ok_or_else(|| character::unknown(&rest.replace('_', " "), known))?;
                continue;
            };
            rest = rest[sheet.handle.len()..].trim_start_matches('_');
            if found.iter().all(|earlier| earlier.id != sheet.id) {
                found.push(sheet);
            }
        }
    }
    if found.is_empty() {
        found.push(request.own_sheet().ok_or_else(|| match request.sheets.is_empty() {
            true => character::none_in_use(),
            false => character::none_in_use().with_hint(message!("track-name-someone")),
        })?);
    }
    Ok(found)
}

pub fn no_counter(sheet: &SeenSheet, counter: &str) -> Problem {
    let counters: Vec<_> = (sheet.read)().counters().map(|(name, _)| Message::code(name)).collect();
    let hint = match counters.is_empty() {
        true => message!("track-no-counters"),
        false => message!("options-choose-from", choices = Joiner::COMMAS.list(counters)),
    };
    Problem::new(message!(
        "track-no-counter",
        name = &sheet.name,
        counter = clipped(counter, NAME_CHARACTERS)
    ))
    .with_hint(hint)
}

pub fn suggest(request: &RequestContext, typing: &Typing) -> Vec<Suggestion> {
    match typing.option.as_str() {
        "who" => suggest_names(request, &typing.typed),
        _ => suggest_counters(request, typing),
    }
}

/// Completes the last name of the list.
fn suggest_names(request: &RequestContext, typed: &str) -> Vec<Suggestion> {
    let earlier = typed.trim_end_matches(|character| !SEPARATORS.contains(&character));
    let (begun, named) =
        (handle(&typed[earlier.len()..]), earlier.split(SEPARATORS).map(handle).collect::<Vec<_>>());
    let fits = |sheet: &&SeenSheet| sheet.handle.contains(&begun) && !named.contains(&sheet.handle);
    let list = |sheet: &SeenSheet| format!("{earlier} {}", sheet.name).trim().to_owned();
    request
        .sheets
        .iter()
        .filter(fits)
        .map(list)
        .map(|value| Suggestion { shown: value.clone(), value })
        .collect()
}

/// `who` is usually filled in later, so without it everyone's counters are offered, the caller's first.
fn suggest_counters(request: &RequestContext, typing: &Typing) -> Vec<Suggestion> {
    let who = Arguments(typing.filled.clone()).text("who");
    let named = who.and_then(|who| find(request, Some(&who)).ok());
    let sheets = named.unwrap_or_else(|| request.own_sheet().into_iter().chain(&request.sheets).collect());
    let (begun, mut suggestions) = (handle(&typing.typed), Vec::<Suggestion>::new());
    for sheet in sheets {
        for (name, _) in (sheet.read)().counters().filter(|(name, _)| name.contains(&begun)) {
            let value = name.replace('_', " ");
            if suggestions.iter().all(|earlier| earlier.value != value) {
                suggestions.push(Suggestion { shown: value.clone(), value });
            }
        }
    }
    suggestions
}
