//! The choices that a roll made.

use std::collections::BTreeSet;

use super::Detail;
use crate::bot::protocol::{Words, clipped, say};
use crate::resolve::{Bound, Expr, Kind, Named, Program, Value};
use crate::roll::{Chosen, Record};
use crate::wording::message;

/// Whether the name is a choice, whose own line says all that there is to say.
pub fn is_choice(named: &Named) -> bool {
    matches!(named.binding.value, Bound::Scalar(Expr { kind: Kind::Choose(_), .. }))
}

/// A line for each choice, with what it took each time.
pub fn lines(program: &Program, record: &Record, detail: Detail) -> Vec<Words> {
    let line = |choice: usize| {
        let made: Vec<&Chosen> = record.choices.iter().filter(|chosen| chosen.choice == choice).collect();
        let is_yes_or_no = made.iter().all(|chosen| chosen.is_yes_or_no);
        let run = |run: &[&Chosen]| {
            let option = match &run[0].value {
                Value::Number(number) if is_yes_or_no => {
                    message!("policy-yes-or-no", taken = *number != 0).to_string()
                }
                Value::Truth(taken) => message!("policy-yes-or-no", taken).to_string(),
                other => clipped(&other.to_string(), detail.characters),
            };
            if run.len() < 3 {
                vec![option; run.len()].join(", ")
            } else {
                message!("choices-repeated", option, times = run.len()).to_string()
            }
        };
        let mut runs = made.chunk_by(|first, second| first.value == second.value);
        let mut shown: Vec<String> = runs.by_ref().take(detail.dice).map(run).collect();
        shown.extend((runs.next().is_some() || record.choices.len() == Chosen::MOST).then(|| "…".to_owned()));
        let name = clipped(&program.choices[choice].name, detail.characters);
        say!("choices-chosen", name, options = Words::new().strong(shown.join(", ")))
    };
    BTreeSet::from_iter(record.choices.iter().map(|chosen| chosen.choice)).into_iter().map(line).collect()
}
