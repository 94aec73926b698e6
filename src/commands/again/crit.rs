//! The button under a roll labelled `crit`, which adds the extra dice to that same roll.

use super::{Earlier, already_changed};
use crate::budget::Pace;
use crate::commands::card::{Card, MOST_DRAWN};
use crate::commands::content::Control;
use crate::commands::figures::counted;
use crate::commands::module::{Pressed, expired};
use crate::commands::press::Press;
use crate::commands::tape::Draw;
use crate::commands::{
    Answer, Call, Content, DOT, Line, Module, Placement, Problem, Question, Rolled, Style, Subject, Words,
    history,
};
use crate::notation::{Offer, Phrase, Remark, mentions};
use crate::roll::Reworked;
use crate::store::{Key, PastRoll, Secrecy};

pub const MODULE: Module = Module {
    prefix: "crit",
    commands: &[],
    press: |call, pressed| Box::pin(press(call, pressed)),
    suggest: None,
};

pub const LABEL: &str = "Add crit dice";
const CALL: &str = "crit(";
/// Each item that is labelled takes one more reading of the line.
const MOST_ITEMS: usize = 20;

/// Whether this is the reading that a label of `crit` leads to.
pub fn doubles(offer: &Offer, line: &Line) -> bool {
    let mut labels = line.program.items.iter().filter_map(|item| line.label(item));
    offer.line.matches(CALL).count() > line.program.text.matches(CALL).count()
        && labels.any(|label| mentions(label, Phrase::Crit))
}

pub(in crate::commands) fn button(rolled: &Rolled, remarks: &[Remark]) -> Option<Control> {
    let is_kept = (1..=MOST_DRAWN).contains(&rolled.roll.draws.len());
    (is_kept && offer(rolled.line, remarks).is_some())
        .then(|| Control::new(Press::Module(MODULE.prefix), LABEL))
}

pub fn offer<'a>(line: &Line, remarks: &'a [Remark]) -> Option<&'a Offer> {
    remarks.iter().flat_map(|remark| &remark.offers).find(|offer| doubles(offer, line))
}

/// The line with the dice doubled in every item that is labelled so.
fn doubled(earlier: &Earlier, line: &Line) -> Result<Line, Problem> {
    let mut doubled = None;
    for _ in 0..MOST_ITEMS {
        let latest = doubled.as_ref().unwrap_or(line);
        let Some(text) = offer(latest, &latest.remarks()).map(|offer| offer.line.clone()) else { break };
        doubled = Some(Line::read(&Subject::Line(text), &earlier.card.context)?);
    }
    doubled.ok_or_else(expired)
}

async fn press(call: Call, pressed: Pressed) -> Answer {
    let key = Key::parse(&pressed.action).ok_or_else(expired)?;
    let earlier = Earlier::find(&call, key, "add crit dice to it").await?;
    let (card, content) = work_out(&call, earlier)?;
    // As with a reroll, the new dice are shown only to the one press that marks the roll.
    if !call.tables.mark_rerolled(key).await? {
        return Err(already_changed());
    }
    let placement = if card.secrecy == Secrecy::Secret { Placement::Replace } else { Placement::NewMessage };
    Ok(call.deliver(card, content, placement).await?.into())
}

fn work_out(call: &Call, earlier: Earlier) -> Result<(Card, Content), Problem> {
    let first = earlier.line()?;
    let line = doubled(&earlier, &first)?;
    let grown = earlier.retrace(&first)?.growing_into(&line.program, &mut call.dice(), Pace::Quick);
    let Reworked { roll, tape } = grown.ok().flatten().ok_or_else(|| {
        Problem::new("The extra dice cannot be added to that roll.").with_hint("Roll them with `/roll`.")
    })?;
    let added = counted(roll.draws.len(), "die", "dice");
    let rolled = Rolled::of(&line, earlier.query.ties, roll);
    let PastRoll { result: before, reroll, .. } = earlier.past;
    let past = history::past_roll(&rolled);

    let who = Words::new().strong("Crit").plain(DOT).person(call.caller.user, &call.caller.name);
    let after_reroll =
        reroll.as_ref().map(|reroll| format!(" to reroll {}", reroll.times)).unwrap_or_default();
    let heading = [
        who.plain(format!(" added {added}{after_reroll}")).line(),
        Words::new().plain("Was ").styled(Style::Struck, &before).plain(", now ").strong(&past.result).line(),
    ];
    let versions = rolled.versions(&[]).into_iter().map(|results| [heading.to_vec(), results].concat());
    let roll = Some(PastRoll { reroll, before_crit: Some(before), ..past });
    let mut content = Content { roll, ..Content::new(versions) };
    // Reveal and Show roll give a stored text, in which a time would stand still.
    if earlier.card.secrecy == Secrecy::Public {
        content.append(&Words::new().plain("The first dice were rolled ").time(earlier.key.time()).aside());
    }
    let drawn: Vec<Draw> = tape.iter().map(|draw| Draw { sides: draw.sides, face: draw.side }).collect();
    let again = super::button(&rolled).filter(|_| drawn.len() <= MOST_DRAWN);
    let question = Question::Roll(earlier.query.about(Subject::Line(line.program.text.clone())));
    Ok((Card { question, drawn, ..earlier.card }, content.with_row(again)))
}
