//! Autocomplete for `/macro`.

use super::{bare_name, context_of};
use crate::bot::dispatch::{LineCompletion, RequestContext, autocomplete, scope};
use crate::bot::protocol::{Arguments, Suggestion, Typing, Words};
use crate::store::Scope;
use crate::wording::message;

pub async fn suggest(mut request: RequestContext, typing: Typing) -> Vec<Suggestion> {
    let filled = Arguments(typing.filled.clone());
    let scope: Option<Scope> = filled.choice("scope").unwrap_or_default();
    if typing.option == "name" {
        return deletable(&request, scope.unwrap_or(Scope::Me), &bare_name(&typing.typed));
    }
    request.context = context_of(&request, scope.unwrap_or(Scope::Me)).without_game();
    let mut suggestions = request.suggest_lines(&typing, LineCompletion::DICE).await;
    // With parameters, the text is previewed as a macro, since a plain line would not know their names.
    let (typed, heading) = (typing.typed.trim(), filled.text("name").filter(|name| name.contains('(')));
    if let (Some(heading), false) = (heading, typed.is_empty()) {
        let read = request.context.new_macro(&heading, typed).map_err(|refused| refused.error);
        let first = autocomplete::previewed(
            typed,
            &match read.and_then(|saved| request.context.macro_reading(&saved)) {
                Ok(read) => message!("macro-preview", reading = read.reading).to_string(),
                Err(error) => Words::new().say(error.message()).unstyled(),
            },
        );
        suggestions.retain(|other| other.value != typed);
        suggestions.insert(0, first);
    }
    suggestions
}

fn deletable(request: &RequestContext, scope: Scope, typed: &str) -> Vec<Suggestion> {
    let macros =
        request.profiles.iter().filter(|(other, _)| *other == scope).flat_map(|(_, profile)| &profile.macros);
    let names = macros
        .filter(|owned| scope::may_change(&request.caller, scope, owned.author))
        .map(|owned| &owned.saved.name);
    let mut names: Vec<&String> = names.filter(|name| name.contains(typed)).collect();
    names.sort_by_key(|name| !name.starts_with(typed));
    names.into_iter().map(|name| Suggestion { shown: name.clone(), value: name.clone() }).collect()
}
