//! What a side that is only a number stands for, going by the word beside it.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NumberRole {
    /// No word says: a pool against another number, and a target against dice.
    Open,
    /// As in `8 dice`.
    Pool,
    /// As in `3 hits` or `TN 3`.
    Target,
}

/// What the label after a number says the number is, and the rest of the label, which is a name.
pub fn meaning(label: Option<String>) -> (NumberRole, Option<String>) {
    let Some(text) = label.as_deref() else { return (NumberRole::Open, None) };
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let name = Some(rest.trim().to_owned()).filter(|name| !name.is_empty());
    match word.to_lowercase().as_str() {
        "die" | "dice" => (NumberRole::Pool, name),
        // With more words, as in `8 hits on 4`, the number may well count dice.
        "hit" | "hits" | "success" | "successes" if name.is_none() => (NumberRole::Target, None),
        _ => (NumberRole::Open, label),
    }
}

/// Whether a side starts with a bare number, as opposed to dice such as `8d6`.
pub fn opens(typed: &str) -> bool {
    let number = typed.trim_start().split([' ', '+', '-']).find(|part| !part.is_empty());
    number.is_some_and(|number| number.parse::<u64>().is_ok())
}

/// Marks the `dice` of `8 dice` as a label. In a line it would be d6s, but here the other side decides.
pub fn with_word_as_label(typed: &str) -> String {
    let indent = &typed[..typed.len() - typed.trim_start().len()];
    match typed.trim_start().split_once(' ') {
        Some((number, words))
            if number.parse::<i64>().is_ok() && !words.contains(|c: char| c.is_ascii_digit()) =>
        {
            let is_meaningful = meaning(Some(words.trim().to_owned())).0 != NumberRole::Open;
            format!("{indent}{number}{}{words}", if is_meaningful { '#' } else { ' ' })
        }
        _ => typed.to_owned(),
    }
}
