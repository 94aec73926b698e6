//! One answer against the poster's side: its odds, then its rolls.

use crate::budget::Pace;
use crate::commands::sides::Apart;
use crate::commands::single::{self, Made, Single};
use crate::commands::stored::stored_text;
use crate::commands::{Block, Call, Choice, Detail, Problem, Rolled, Text};
use crate::notation::ErrorKind;
use crate::odds::{Answer, Method, Solver};
use crate::resolve::Ties;
use crate::store::{Bout, Chances, Contest, PostedRoll, Secrecy, Simulated, Throw, Tiebreak};

/// After this many a tie stands.
const MOST_REROLLS: u32 = 50;
/// Of one roll, however many names and games it has.
const MOST_LINES: usize = 6;

/// Both sides, read and found sound. Nothing has been rolled.
pub struct Pairing {
    poster: Single,
    answer: Single,
    typed: String,
    ties: Ties,
    chances: Option<Chances>,
    notes: Vec<Block>,
}

impl Pairing {
    pub fn new(contest: &Contest, call: &Call, typed: &str, pace: Pace) -> Result<Self, Problem> {
        let own = Apart::read(typed.trim(), &call.context)?;
        let context = single::context_of(&contest.dice, call).map_err(unrollable)?;
        let posted = Apart::read(&contest.dice.text, &context).map_err(unrollable)?;
        let poster = match &contest.roll {
            Some(roll) => Single::read(&roll.line, &context),
            None => Single::read(&posted.against(Some(&own)).line, &context),
        };
        let (poster, reading) = (poster.map_err(unrollable)?, own.answering(&posted, contest.secret)?);
        let answer = Single::read(&reading.line, &call.context)?;
        // Dice that count for nothing, so that a line which is simply too large is no forfeit.
        answer.roll(call)?;

        let both =
            poster.line.program.against(&answer.line.program).map_err(|error| answer.line.blame(&error))?;
        let ties = contest.ties.as_deref().and_then(Ties::named).or(both.items[0].ties).unwrap_or(Ties::Tie);
        let mut solver = Solver::new(pace);
        solver.ties = Some(ties);
        // An error about both sides could give a secret one away, so only the answer's own is ever told.
        let chances = match solver.solve(&both) {
            Ok(answers) => answers.first().and_then(chances),
            Err(error) if *error.kind() == ErrorKind::Slow => return Err(Problem::unplaced(&error)),
            Err(_) => refuse_if_it_can_fail(&answer, pace).map(|()| None)?,
        };
        // The line's own notes would be on notation that nobody typed.
        let notes = reading.note.map_or_else(|| answer.explanation(), |note| vec![note]);
        Ok(Self { poster, answer, typed: typed.trim().to_owned(), ties, chances, notes })
    }

    /// False if another answer has meanwhile settled the poster's bare number the other way.
    pub fn holds_for(&self, contest: &Contest) -> bool {
        contest.roll.as_ref().is_none_or(|roll| roll.line == self.poster.line.program.text)
    }

    /// Rolls, and adds the bout to the contest.
    pub fn play(self, contest: &mut Contest, call: &Call) -> Result<Made, Problem> {
        let unless = |hidden| if hidden { Secrecy::Secret } else { Secrecy::Public };
        let (posters, answers) = (unless(contest.secret || contest.sealed), unless(contest.sealed));
        let (player, mut made) = (call.caller.person().into(), Made::default());
        let posted = match &contest.roll {
            Some(roll) => roll.throw.total,
            None => {
                let rolled = self.poster.roll(call).map_err(unrollable)?;
                let (line, throw) = (self.poster.line.program.text.clone(), throw(&rolled));
                made.note(&contest.poster, posters, rolled);
                contest.roll.insert(PostedRoll { line, throw }).throw.total
            }
        };
        // From here on nothing may fail: an error that depends on the dice would be a second try.
        let mut latest = self.answer.roll(call).ok();
        let first = latest.as_ref().map(throw);
        let mut tied = latest.as_ref().is_some_and(|rolled| single::total(rolled) == posted);
        let mut tiebreak = None;
        let can_differ = self.poster.item().is_random || self.answer.item().is_random;
        for rerolls in (1..=MOST_REROLLS).take_while(|_| self.ties == Ties::Reroll && can_differ) {
            let both = || self.poster.roll(call).ok().zip(self.answer.roll(call).ok());
            let Some((poster, answer)) = tied.then(both).flatten() else { break };
            tied = single::total(&poster) == single::total(&answer);
            tiebreak = Some(Tiebreak { rerolls, poster: throw(&poster), answer: throw(&answer) });
            // Whoever finds a second roll of their own learns that the other side's first was equal to theirs.
            made.note(&contest.poster, if contest.sealed { Secrecy::Blind } else { posters }, poster);
            let tied = if contest.secret || contest.sealed { Secrecy::Blind } else { Secrecy::Public };
            latest.replace(answer).into_iter().for_each(|earlier| made.note(&player, tied, earlier));
        }
        latest.into_iter().for_each(|deciding| made.note(&player, answers, deciding));
        contest.bouts.push(Bout {
            player,
            dice: self.typed.clone(),
            ties: self.ties.name().to_owned(),
            chances: self.chances,
            throw: first,
            tiebreak,
            notes: stored_text(&Text { blocks: self.notes.clone() }),
        });
        Ok(made)
    }
}

/// Refuses a line of which some roll fails. Having no odds within the limits is no fault.
pub fn refuse_if_it_can_fail(side: &Single, pace: Pace) -> Result<(), Problem> {
    match Solver::new(pace).solve(&side.line.program) {
        Err(error) if !error.is_limit() => Err(side.line.blame(&error)),
        _ => Ok(()),
    }
}

/// The reason is kept back, as it could quote a secret pool.
fn unrollable(_: Problem) -> Problem {
    Problem::new("The poster's dice could not be rolled, so nothing was rolled for you either.")
        .with_hint("Try again, or ask for a new contest.")
}

fn chances(answer: &Answer) -> Option<Chances> {
    let versus = answer.versus.as_ref()?;
    let (win, tie, lose) = (versus.win.value, versus.tie.value, versus.lose.value);
    // Built up from its parts: taken from 1, a tiny chance would round to none.
    let answers = match versus.ties {
        Ties::Tie | Ties::Attacker => lose,
        Ties::Defender => lose + tie,
        Ties::Reroll => lose / (win + lose),
    };
    let simulated = match answer.method {
        Method::Sampled { error, samples } => Some(Simulated { error, samples }),
        Method::Exact | Method::Bounded { .. } => None,
    };
    let (poster, tie) = (versus.success.value, if versus.ties == Ties::Tie { tie } else { 0.0 });
    let answer = if poster + tie > 0.0 { answers.min(1.0f64.next_down()) } else { 1.0 };
    Some(Chances { poster, answer, tie, simulated })
}

fn throw(rolled: &Rolled) -> Throw {
    let shown = |detail| {
        let blocks = rolled.results(detail).into_iter().take(MOST_LINES).collect();
        stored_text(&Text { blocks })
    };
    let shown = vec![shown(Detail::LESS[0]), shown(Detail::LESS[2])];
    Throw { total: single::total(rolled), headline: rolled.in_words(), shown }
}
