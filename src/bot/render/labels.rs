//! What a button for another line says. A phone cuts a long label short.

use crate::bot::protocol::{Words, capitalised, clipped};
use crate::notation::Offer;

/// What a button shows on a narrow phone.
const CHARACTERS: usize = 36;
/// How much shared text is shown before the point where two lines differ.
const CHARACTERS_IN_COMMON: usize = 8;

pub const AS_TYPED: &str = "As typed";

/// For each of a reply's other readings: what it does and how it is spelt, or as much of that as fits.
pub fn of_readings(offers: &[&Offer]) -> Vec<String> {
    let label = |offer: &&Offer| {
        let (purpose, spelling) = (purpose(offer), offer.spelling.trim());
        let spelt = purpose.as_ref().filter(|_| !spelling.is_empty()).map(|own| format!("{own}: {spelling}"));
        spelt.into_iter().chain(purpose).find(|label| fits(label)).unwrap_or_else(|| of_change(offer))
    };
    told_apart(offers.iter().map(label).collect(), offers)
}

/// For each offer, its whole line after `verb`, or else the part that changes.
pub fn of_lines(verb: &str, offers: &[&Offer]) -> Vec<String> {
    let label = |offer: &&Offer| {
        let whole = format!("{verb} {}", offer.line.trim());
        if fits(&whole) { whole } else { of_change(offer) }
    };
    told_apart(offers.iter().map(label).collect(), offers)
}

pub fn as_typed(line: &str) -> String {
    let label = format!("{AS_TYPED}: {}", line.trim());
    if fits(&label) { label } else { AS_TYPED.to_owned() }
}

/// The purpose up to its first comma. The rest is only detail.
fn purpose(offer: &Offer) -> Option<String> {
    let words = Words::new().marked(offer.purpose.as_ref()?.to_string().split(", ").next()?);
    Some(capitalised(&words.unstyled()))
}

/// A label for the changed part, or for the whole line if the change only removes something.
fn of_change(offer: &Offer) -> String {
    let spelling = if offer.spelling.trim().is_empty() { &offer.line } else { &offer.spelling };
    clipped(&format!("Use {}", spelling.trim()), CHARACTERS)
}

/// Replaces identical labels with their lines, starting just before the point where those differ.
fn told_apart(labels: Vec<String>, offers: &[&Offer]) -> Vec<String> {
    let label = |(place, label): (usize, &String)| {
        let line = &offers[place].line;
        let twins = (0..labels.len()).filter(|other| *other != place && labels[*other] == *label);
        let shared =
            |other: usize| line.chars().zip(offers[other].line.chars()).take_while(|(a, b)| a == b).count();
        let Some(shared) = twins.map(shared).max() else { return label.clone() };
        let skipped = shared.saturating_sub(CHARACTERS_IN_COMMON);
        let rest: String = line.chars().skip(skipped).collect();
        clipped(&format!("Use {}{rest}", if skipped > 0 { "…" } else { "" }), CHARACTERS)
    };
    labels.iter().enumerate().map(label).collect()
}

fn fits(label: &str) -> bool {
    label.chars().count() <= CHARACTERS
}

#[test]
fn long_lines_with_the_same_change_in_other_places_get_other_labels() {
    let line = "1d8 + 2d6 + 3 # a long swing of the greatsword";
    let [first, second] = [3, 9].map(|at| Offer::new(line, crate::notation::Span::new(at, at), "ro1"));
    assert_eq!(of_lines("Roll", &[&first]), ["Use ro1"]);
    let labels = of_lines("Roll", &[&first, &second]);
    assert!(
        labels[0].starts_with("Use 1d8ro1 + 2d6 ") && labels[1].starts_with("Use 1d8 + 2d6ro1"),
        "{labels:?}"
    );
}
