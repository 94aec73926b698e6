//! The assumptions that an answer must state: a `given`, and the tie rule.

use crate::bot::protocol::{DOT, Words, clipped};
use crate::odds::Answer;
use crate::resolve::{Program, Ties};

const CONDITION_CHARACTERS: usize = 80;

/// `words`, followed by the line's condition if it has one.
pub fn given(words: Words, program: &Program) -> Words {
    words.joined(" given ", Words::new().code(condition(program).unwrap_or_default()))
}

pub fn tie_rule(ties: Ties) -> &'static str {
    match ties {
        Ties::Tie => "A tie is not a win",
        Ties::Attacker => "Ties go to the attacker",
        Ties::Defender => "Ties go to the defender",
        Ties::Reroll => "Ties are rerolled",
    }
}

/// The tie rule that `answers` share, in words. None if no item is a `vs`.
pub fn shared_tie_rule(answers: &[Answer]) -> Option<&'static str> {
    let mut rules = answers.iter().filter_map(|answer| Some(answer.versus.as_ref()?.ties));
    let first = rules.next()?;
    // A rule that someone chose holds for every item, so only the notation's two defaults can mix.
    Some(if rules.all(|rule| rule == first) {
        tie_rule(first)
    } else {
        "A tie wins only against a fixed target"
    })
}

/// The rule comes first, since it is short and the end of a line may be cut.
pub fn of_chart(program: &Program, tie_rule: Option<&str>) -> String {
    let given = condition(program).map(|condition| format!("Given {condition}"));
    tie_rule.into_iter().chain(given.as_deref()).collect::<Vec<_>>().join(DOT)
}

fn condition(program: &Program) -> Option<String> {
    program.gate.as_ref().map(|gate| clipped(program.source(gate.span), CONDITION_CHARACTERS))
}
