//! The roll with its picked dice replaced.

use tokio::runtime::Handle;

use super::hand::Hand;
use super::step::Choice;
use super::{Earlier, already_changed, button, crit, unfit};
use crate::budget::Pace;
use crate::commands::card::{Card, MOST_DRAWN};
use crate::commands::figures::counted;
use crate::commands::tape::{Draw, Tape};
use crate::commands::{
    Answer, Audience, Block, Call, Content, DOT, Line, Placement, Problem, Reply, Response, Rolled, Style,
    Text, Words, clipped, history, roll,
};
use crate::roll::{Fate, Reworked, RolledDie, Term};
use crate::store::{PastReroll, PastRoll, Secrecy};

/// A reroll that nobody has seen yet.
struct Unseen {
    content: Content,
    drawn: Vec<Draw>,
}

pub async fn reroll(call: Call, earlier: Earlier, choice: Choice) -> Answer {
    let mut dice = call.dice();
    match work_out(&call, &earlier, choice, &mut dice, Pace::Quick) {
        Err(problem) if problem.slow => {
            let runtime = Handle::current();
            dice.rewind();
            let work = move || {
                work_out(&call, &earlier, choice, &mut dice, Pace::Full)
                    .and_then(|unseen| runtime.block_on(publish(&call, earlier, unseen)))
                    .unwrap_or_else(|problem| call.refusal(&problem))
            };
            Ok(Response::Later(Box::new(work)))
        }
        unseen => Ok(publish(&call, earlier, unseen?).await?.into()),
    }
}

fn work_out(
    call: &Call,
    earlier: &Earlier,
    choice: Choice,
    dice: &mut Tape,
    pace: Pace,
) -> Result<Unseen, Problem> {
    let line = earlier.line()?;
    let before = earlier.retrace(&line)?;
    let bundles = Hand::new(&line, &before.roll).ok_or_else(unfit)?.bundles(choice.bundling);
    let picked = choice.dice(&bundles);
    if picked.is_empty() {
        return Err(Problem::new("No dice are picked.").with_hint("Pick at least one from the list."));
    }
    let after = before.replacing(&picked, dice, pace).map_err(|error| line.blame(&error))?;
    let changes = choice.among(&bundles).flat_map(|bundle| bundle.dice.iter().map(|die| (bundle.term, *die)));
    let changes: Vec<String> = changes.map(|(term, die)| change(&line, &after, term, die)).collect();
    let reroll = PastReroll {
        times: earlier.next_time(),
        before: earlier.past.result.clone(),
        replaced: clipped(&changes.join(", "), PastRoll::MOST_CHARACTERS),
    };

    let Reworked { roll, tape } = after;
    let rolled = Rolled::of(&line, earlier.query.ties, roll);
    let past = history::past_roll(&rolled);
    let heading = heading(call, &reroll, picked.len(), &past.result);
    let versions = rolled.versions(&[]).into_iter().map(|results| [heading.to_vec(), results].concat());
    let content = Content { roll: Some(PastRoll { reroll: Some(reroll), ..past }), ..Content::new(versions) };
    let drawn: Vec<Draw> = tape.iter().map(|draw| Draw { sides: draw.sides, face: draw.side }).collect();
    let again = button(&rolled).into_iter().chain(crit::button(&rolled, &line.remarks()));
    let again = again.filter(|_| drawn.len() <= MOST_DRAWN);
    Ok(Unseen { content: content.with_row(again), drawn })
}

/// A die can go without a successor, as when the die that it exploded from is replaced too.
fn change(line: &Line, after: &Reworked, term: &Term, die: &RolledDie) -> String {
    let new = after
        .successor(die)
        .map(|(term, new)| roll::face(line, term, new) + if new.fate == Fate::Rerolled { "↻" } else { "" });
    format!("{} → {}", roll::face(line, term, die), new.as_deref().unwrap_or("gone"))
}

fn heading(call: &Call, reroll: &PastReroll, dice: usize, now: &str) -> [Block; 2] {
    let replaced = Words::new()
        .strong(format!("↻ Reroll {}", reroll.times))
        .plain(DOT)
        .person(call.caller.user, &call.caller.name)
        .plain(format!(" replaced {}: {}", counted(dice, "die", "dice"), reroll.replaced));
    let results =
        Words::new().plain("Was ").styled(Style::Struck, &reroll.before).plain(", now ").strong(now);
    [replaced.line(), results.line()]
}

/// The new dice are shown only to the one press that marks the roll, so there is no choosing among tries.
async fn publish(
    call: &Call,
    earlier: Earlier,
    Unseen { mut content, drawn }: Unseen,
) -> Result<Reply, Problem> {
    if !call.tables.mark_rerolled(earlier.key).await? {
        return Err(already_changed());
    }
    let secrecy = earlier.card.secrecy;
    // Reveal and Show roll give a stored text, in which a time would stand still.
    if secrecy == Secrecy::Public {
        content.append(
            &Words::new().plain("The roll that this replaces was made ").time(earlier.key.time()).aside(),
        );
    }
    let result = call.deliver(Card { drawn, ..earlier.card }, content, Placement::NewMessage).await?;
    if secrecy == Secrecy::Secret {
        return Ok(Reply { placement: Placement::Replace, ..result });
    }
    let done = Text { blocks: vec![Words::new().plain("Rerolled. The result is in the channel.").line()] };
    Ok(Reply {
        placement: Placement::Replace,
        then: Some(Box::new(result)),
        ..Reply::new(Audience::Caller, done)
    })
}
