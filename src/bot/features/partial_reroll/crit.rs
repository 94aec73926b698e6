//! The button under a roll labelled `crit`, which adds the extra dice to that same roll.

use super::original::{ChangedRoll, OriginalRoll};
use crate::bot::dispatch::{
    ButtonHandler, ButtonSpec, Handled, Job, MOST_STORED_DICE, Pressed, RequestContext, expired, past_roll,
    run_job, secret,
};
use crate::bot::input::{Line, Subject};
use crate::bot::protocol::{Problem, Reply, Words, Workload, say};
use crate::bot::render::{Content, Control, Press, Rolled};
use crate::budget::Pace;
use crate::notation::{Offer, Phrase, Remark, mentions};
use crate::roll::{RecordedDie, Rerolls, RewindableDice, Reworked};
use crate::store::{Key, PastReroll, PastRoll, Secrecy};
use crate::wording::{kind, message};

pub const BUTTONS: ButtonSpec = ButtonSpec::new(
    "crit",
    Workload::Play,
    ButtonHandler::Act(|request, pressed| Box::pin(press(request, pressed))),
);

const CALL: &str = "crit(";
/// Limits the work, since the line is parsed again for each labelled item.
const MOST_ITEMS: usize = 20;

/// Whether this offer is the one that doubles the dice of an item labelled `crit`.
pub fn doubles(offer: &Offer, line: &Line) -> bool {
    let mut labels = line.program.items.iter().filter_map(|item| line.label(item));
    offer.line.matches(CALL).count() > line.program.text.matches(CALL).count()
        && labels.any(|label| mentions(&line.program.in_english(label), Phrase::Crit))
}

pub fn button(rolled: &Rolled, remarks: &[Remark]) -> Option<Control> {
    let is_kept = (1..=MOST_STORED_DICE).contains(&rolled.roll.draws.len());
    (is_kept && offer(rolled.line, remarks).is_some()).then(control)
}

pub fn control() -> Control {
    Control::new(Press::new(BUTTONS.prefix), message!("crit-button"))
}

pub fn offer<'a>(line: &Line, remarks: &'a [Remark]) -> Option<&'a Offer> {
    remarks.iter().flat_map(|remark| &remark.offers).find(|offer| doubles(offer, line))
}

/// The line with the dice doubled in every item that is labelled `crit`.
fn doubled(original: &OriginalRoll, line: &Line) -> Result<Line, Problem> {
    let mut doubled = None;
    for _ in 0..MOST_ITEMS {
        let latest = doubled.as_ref().unwrap_or(line);
        let Some(text) = offer(latest, &latest.remarks()).map(|offer| offer.line.clone()) else { break };
        doubled = Some(Line::read(&Subject::Line(text), &original.state.context)?);
    }
    doubled.ok_or_else(expired)
}

async fn press(request: RequestContext, pressed: Pressed) -> Result<Handled, Problem> {
    let key = Key::parse(&pressed.action).ok_or_else(expired)?;
    let original = OriginalRoll::find(&request, key, kind!("crit-not-roller")).await?;
    let dice = request.dice();
    run_job(CritJob { request, original, dice }).await
}

struct CritJob {
    request: RequestContext,
    original: OriginalRoll,
    dice: RewindableDice,
}

impl Job for CritJob {
    type Output = ChangedRoll;

    fn request(&self) -> &RequestContext {
        &self.request
    }

    async fn attempt(&mut self, _: Pace) -> Result<ChangedRoll, Problem> {
        secret::worded(self.original.state.secrecy, || {
            self.dice.rewind();
            add_dice(&self.request, &self.original, &mut self.dice)
        })
    }

    fn finish(self, outcome: Result<ChangedRoll, Problem>) -> Result<Handled<Reply>, Problem> {
        self.original.replace(&self.request, outcome?)
    }
}

fn add_dice(
    request: &RequestContext,
    original: &OriginalRoll,
    dice: &mut RewindableDice,
) -> Result<ChangedRoll, Problem> {
    let first = original.line()?;
    let line = doubled(original, &first)?;
    let play = line.best_play(original.query.ties, Pace::Quick).map_err(|_| super::too_large())?;
    let grown = original.retrace(&first)?.growing_into(&line.program, &play, dice, Pace::Quick);
    let Reworked { roll, tape } = grown.ok().flatten().ok_or_else(|| {
        Problem::new(message!("crit-impossible")).with_hint(message!("crit-impossible-hint"))
    })?;
    let added = roll.draws.len();
    let rolled = Rolled::of(&line, original.query.ties, roll).in_style(request.style());
    let PastRoll { result: before, reroll, .. } = original.past.clone();
    // The new line's calls may be in other places, so each earlier reroll counts against every move.
    let reroll = reroll.map(|reroll| PastReroll { spared: Vec::new(), ..reroll });
    let past = past_roll(&rolled);

    let roller = Words::new().person(request.caller.user, &request.caller.name);
    let number = reroll.as_ref().map_or(0, |reroll| reroll.times);
    let heading = [
        say!("crit-heading", roller, count = added, number).line(),
        super::result_change(&before, &past.result),
    ];
    let versions = rolled.versions(&[]).into_iter().map(|results| [heading.to_vec(), results].concat());
    let roll = Some(PastRoll { reroll, before_crit: Some(before), ..past });
    let mut content = Content { roll, ..Content::new(versions) };
    // A secret roll is shown later from stored text, where a relative time would be out of date.
    if original.state.secrecy == Secrecy::Public {
        content.append(&say!("crit-original-time", time = Words::new().time(original.key.time())).aside());
    }
    let drawn: Vec<RecordedDie> = tape.iter().map(RecordedDie::from).collect();
    let again =
        super::RerollButtons::new(&line, &rolled.roll, &Rerolls { times: number, spared: Vec::new() })
            .in_one_row()
            .filter(|_| drawn.len() <= MOST_STORED_DICE);
    let question = original.state.question.about(Subject::Line(line.program.text.clone()));
    Ok(ChangedRoll { content: content.with_row(again), drawn, question: Some(question) })
}
