//! What a side that is only a number stands for, going by the word beside it.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    /// No word says: a pool against another number, and a target against dice.
    Open,
    /// As in `8 dice`.
    Pool,
    /// As in `3 hits` or `TN 3`.
    Target,
}

/// What the label after a number says of it, and what is left of the label to be a name.
pub fn meaning(label: Option<String>) -> (Meaning, Option<String>) {
    let Some(text) = label.as_deref() else { return (Meaning::Open, None) };
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let name = Some(rest.trim().to_owned()).filter(|name| !name.is_empty());
    match word.to_lowercase().as_str() {
        "die" | "dice" => (Meaning::Pool, name),
        // With more words, as in `8 hits on 4`, the number may well count dice.
        "hit" | "hits" | "success" | "successes" if name.is_none() => (Meaning::Target, None),
        _ => (Meaning::Open, label),
    }
}
