//! `/roll` and `/r`.

use std::sync::Arc;

use crate::bot::dispatch::{
    Ambiguity, AnyQuestion, Attempt, Autocomplete, ButtonHandler, ButtonSpec, Command, Feature, Handler,
    LineCompletion, Question, Replaces, live_query, past_roll, secret, stored_query,
};
use crate::bot::features::partial_reroll::{RerollButtons, crit};
use crate::bot::input::{Line, Query, Subject};
use crate::bot::protocol::{Audience, CommandSpec, OptionSpec, Problem, Workload};
use crate::bot::render::{Called, Content, Control, Press, Rolled};
use crate::notation::Offer;
use crate::resolve::Context;
use crate::store::{StoredQuestion, Usage};
use crate::wording::{kind, message};
#[cfg(any(feature = "fuzzing", test))]
use crate::{bot::protocol::Layout, budget::Pace, roll::Generator};

pub const FEATURE: Feature = Feature {
    commands: &[COMMAND, SHORT_COMMAND],
    buttons: &[ROLL],
    restore: |stored| match stored {
        StoredQuestion::Roll(query) => Some(Arc::new(RollQuestion(live_query(query)?))),
        _ => None,
    },
    ..Feature::EMPTY
};

const COMMAND: Command = Command {
    spec: CommandSpec {
        name: "roll",
        about: kind!("roll-command"),
        options: &[OptionSpec::notation("dice", kind!("roll-option-dice")), OptionSpec::SECRET, secret::TO],
        workload: Workload::Play,
        wait_audience: Audience::Channel,
    },
    autocomplete: Autocomplete::Lines(LineCompletion::DICE),
    run: Handler::Ask(|arguments, request| {
        Ok(Arc::new(RollQuestion(Query {
            ties: request.ties,
            ..Query::of_line(arguments.required_text("dice")?)
        })))
    }),
};

const SHORT_COMMAND: Command =
    Command { spec: CommandSpec { name: "r", about: kind!("r-command"), ..COMMAND.spec }, ..COMMAND };

/// Rolls the line of any answer.
pub const ROLL: ButtonSpec = ButtonSpec::new(
    "roll",
    Workload::Play,
    ButtonHandler::Ask(|_, asked, _| Some(Arc::new(RollQuestion(asked.query()?.clone()))), Replaces::Never),
);

pub struct RollQuestion(pub Query);

impl Question for RollQuestion {
    fn answer(&self, attempt: Attempt) -> Result<Content, Problem> {
        let (Self(query), Attempt { context, pace, dice, ambiguity, style, .. }) = (self, attempt);
        let line = Line::read(&query.subject, context)?;
        let remarks = line.remarks();
        let ambiguous = || remarks.iter().filter(|remark| remark.asks);
        if ambiguity == Ambiguity::Ask && ambiguous().next().is_some() {
            return Ok(Content { ambiguous: ambiguous().cloned().collect(), ..Content::default() });
        }
        let rolled = Rolled::new(&line, query.ties, pace, dice)?.with_luck().in_style(style);
        // No button for a reading that the roller has declined, as it would be a second try at the same roll.
        let is_declined = |offer: &Offer| {
            ambiguity == Ambiguity::Settled && ambiguous().any(|remark| remark.offers.contains(offer))
        };
        let next = [
            Control::new(Press::new(ROLL.prefix), message!("roll-button-again")).primary(),
            Control::new(Press::new(Press::ODDS), message!("roll-button-odds")),
        ];
        let (roll, called) = (Some(past_roll(&rolled)), Some(Called::by(&line.program)));
        let RerollButtons { reroll_some, for_move } =
            RerollButtons::new(&line, &rolled.roll, &Default::default());
        Ok(Content { roll, called, ..Content::new(rolled.versions(&remarks)) }
            .with_row(next.into_iter().chain(reroll_some))
            .with_row(for_move)
            .with_row(crit::button(&rolled, &remarks))
            .with_offers_that(&remarks, |offer| !is_declined(offer) && !crit::doubles(offer, &line)))
    }

    fn stored(&self) -> StoredQuestion {
        StoredQuestion::Roll(stored_query(&self.0))
    }

    fn about(&self, subject: Subject) -> AnyQuestion {
        Arc::new(Self(self.0.about(subject)))
    }

    fn query(&self) -> Option<&Query> {
        Some(&self.0)
    }

    fn is_roll(&self) -> bool {
        true
    }

    /// A sweep is never rolled.
    fn usage(&self, _: &str, _: &Context) -> Usage {
        Usage::Dice
    }
}

/// The whole answer to `/roll`, from seeded dice.
#[cfg(any(feature = "fuzzing", test))]
pub fn seeded_answer(query: &Query, context: &Context, pace: Pace) -> Result<Content, Problem> {
    let (dice, layout) = (&mut Generator::seeded(1), Layout::PHONE);
    RollQuestion(query.clone()).answer(Attempt {
        context,
        pace,
        layout,
        dice,
        ambiguity: Ambiguity::Note,
        style: Default::default(),
    })
}
