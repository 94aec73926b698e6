//! The labels of buttons that offer another line. They are kept short enough for a phone.

use super::figures::capitalised;
use crate::bot::protocol::{Words, clipped};
use crate::notation::Offer;
use crate::wording::message;

/// What a button shows on a narrow phone.
const CHARACTERS: usize = 36;
/// How much shared text is shown before the point where two lines differ.
const CHARACTERS_IN_COMMON: usize = 8;

/// For each of a reply's other readings: what it does and how it is spelt, or as much of that as fits.
pub fn of_readings(offers: &[&Offer]) -> Vec<String> {
    let label = |offer: &&Offer| {
        let (purpose, spelling) = (purpose(offer), offer.spelling.trim());
        let spelt = purpose
            .as_ref()
            .filter(|_| !spelling.is_empty())
            .map(|own| message!("render-button-purpose", purpose = own, notation = spelling).to_string());
        spelt.into_iter().chain(purpose).find(|label| fits(label)).unwrap_or_else(|| of_change(offer))
    };
    told_apart(offers.iter().map(label).collect(), offers)
}

/// For each offer, a label with its whole line, or else with the part that changes.
pub fn of_lines(offers: &[&Offer], is_roll: bool) -> Vec<String> {
    let label = |offer: &&Offer| {
        let notation = offer.line.trim();
        let whole =
            if is_roll { message!("render-button-roll-line", notation).to_string() } else { using(notation) };
        if fits(&whole) { whole } else { of_change(offer) }
    };
    told_apart(offers.iter().map(label).collect(), offers)
}

/// The label for keeping a line as it is. It shows the line if that fits.
pub fn as_typed(line: Option<&str>) -> String {
    let whole = line.map(|line| message!("render-button-as-typed-line", notation = line.trim()).to_string());
    whole.filter(|label| fits(label)).unwrap_or_else(|| message!("render-button-as-typed").to_string())
}

fn using(notation: &str) -> String {
    message!("render-button-use", notation).to_string()
}

/// The purpose up to its first comma. The rest is only detail.
fn purpose(offer: &Offer) -> Option<String> {
    let words = Words::new().say(offer.purpose.as_ref()?).unstyled();
    words.split(", ").next().map(capitalised)
}

/// A label for the changed part, or for the whole line if the change only removes something.
fn of_change(offer: &Offer) -> String {
    let spelling = if offer.spelling.trim().is_empty() { &offer.line } else { &offer.spelling };
    clipped(&using(spelling.trim()), CHARACTERS)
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
        clipped(&using(&if skipped > 0 { format!("…{rest}") } else { rest }), CHARACTERS)
    };
    labels.iter().enumerate().map(label).collect()
}

fn fits(label: &str) -> bool {
    label.chars().count() <= CHARACTERS
}

#[test]
fn long_lines_with_the_same_change_in_other_places_get_other_labels() {
    use crate::notation::Span;

    let line = "1d8 + 2d6 + 3 # a long swing of the greatsword";
    let [first, second] = [3, 9].map(|at| Offer::new(line, Span::new(at, at), "ro1"));
    assert_eq!(of_lines(&[&first], true), ["Use ro1"]);
    let labels = of_lines(&[&first, &second], true);
    assert!(
        labels[0].starts_with("Use 1d8ro1 + 2d6 ") && labels[1].starts_with("Use 1d8 + 2d6ro1"),
        "{labels:?}"
    );
}
