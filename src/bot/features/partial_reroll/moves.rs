//! The buttons for a game's own reroll, such as a push: one makes it, and one gives its odds.

use super::dice::PickableDice;
use super::original::{ChangedRoll, OriginalRoll};
use super::picker::Picker;
use super::{move_odds, not_allowed, outcome, too_large};
use crate::advice::MoveAdvice;
use crate::bot::dispatch::{
    ButtonHandler, ButtonSpec, Handled, Job, Pressed, RequestContext, expired, run_job,
};
use crate::bot::protocol::{Problem, Reply, Workload};
use crate::bot::render::{Control, Press};
use crate::budget::Pace;
use crate::games::RerollRule;
use crate::roll::{Moves, RewindableDice};
use crate::store::Key;
use crate::wording::{kind, message};

pub const MAKE: ButtonSpec = ButtonSpec::new(
    "move",
    // Choosing the dice can take the odds of hundreds of choices.
    Workload::Analysis,
    ButtonHandler::Act(|request, pressed| Box::pin(press(request, pressed, Wanted::Move))),
);

pub const ODDS: ButtonSpec = ButtonSpec::new(
    "moveodds",
    Workload::Analysis,
    ButtonHandler::Act(|request, pressed| Box::pin(press(request, pressed, Wanted::Odds))),
);

pub fn buttons(rule: &RerollRule) -> [Control; 2] {
    [
        Control::new(Press::new(MAKE.prefix), rule.shown_label()),
        Control::new(Press::new(ODDS.prefix), message!("move-button-odds", name = rule.shown_label())),
    ]
}

#[derive(Clone, Copy)]
enum Wanted {
    Move,
    Odds,
}

async fn press(request: RequestContext, pressed: Pressed, wanted: Wanted) -> Result<Handled, Problem> {
    let key = Key::parse(&pressed.action).ok_or_else(expired)?;
    let original = OriginalRoll::find(&request, key, kind!("move-not-roller")).await?;
    let dice = request.dice();
    run_job(MoveJob { request, original, wanted, dice }).await
}

struct MoveJob {
    request: RequestContext,
    original: OriginalRoll,
    wanted: Wanted,
    dice: RewindableDice,
}

enum Outcome {
    Made(Box<ChangedRoll>),
    /// A private message, after which the move is still to be spent.
    Unspent(Box<Reply>),
}

impl MoveJob {
    fn work_out(&mut self, pace: Pace) -> Result<Outcome, Problem> {
        let Self { request, original, wanted, dice: fresh } = self;
        let line = original.line()?;
        let before = original.retrace(&line)?;
        let moves = Moves::new(&line.program, &before.roll, &original.rerolls());
        let own = moves
            .offered()
            .ok_or_else(|| moves.all().first().map_or_else(expired, |own| not_allowed(own.rule)))?;
        let mut advice = MoveAdvice::new(&line.program, &before, own, original.query.ties, pace);
        let Some(dice) = advice.best_dice().map_err(|error| line.blame(&error))? else {
            let dice = PickableDice::new(&line, &before.roll, &moves).ok_or_else(too_large)?;
            return Ok(Outcome::Unspent(Box::new(Picker { original, dice }.open_unadvised())));
        };
        Ok(match wanted {
            Wanted::Move => {
                let changed =
                    outcome::changed(request, original, &line, &before, &own.with(&dice), fresh, pace)?;
                Outcome::Made(Box::new(changed))
            }
            Wanted::Odds => {
                let forecast = advice.forecast(&dice).map_err(|error| line.blame(&error))?;
                let odds = move_odds::MoveOdds { original, line: &line, own, layout: request.layout };
                Outcome::Unspent(Box::new(odds.reply(&dice, forecast.as_ref())))
            }
        })
    }
}

impl Job for MoveJob {
    type Output = Outcome;

    fn request(&self) -> &RequestContext {
        &self.request
    }

    async fn attempt(&mut self, pace: Pace) -> Result<Outcome, Problem> {
        self.work_out(pace)
    }

    fn finish(self, outcome: Result<Outcome, Problem>) -> Result<Handled<Reply>, Problem> {
        match outcome? {
            Outcome::Made(changed) => self.original.replace(&self.request, *changed),
            Outcome::Unspent(reply) => Ok(Handled::new(Default::default(), *reply)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::Bot;
    use crate::bot::protocol::Action;

    #[test]
    fn a_move_does_not_wait_in_the_queue_for_rolls() {
        let press = Action::Button { id: MAKE.id(&Key::new().to_string()) };
        assert_eq!(Bot::workload(&press), Workload::Analysis);
    }
}
