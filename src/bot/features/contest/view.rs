//! A contest in words. Against a secret side it shows only who won, since a margin would give away that side's total,
//! and the odds its dice.

use std::cmp::Ordering;

use super::buttons::ContestButton;
use crate::bot::dispatch::live_text;
use crate::bot::protocol::{Audience, Block, Choice, DOT, Layout, Reply, Text, Words, clipped};
use crate::bot::render::{FormattedFigure, counted, points};
use crate::odds::{Figure, Method};
use crate::resolve::Ties;
use crate::store::{Chances, Contest, ContestAnswer, ContestRoll, Key, Player, Simulated};

const NOTATION_CHARACTERS: usize = 200;
const HEADLINE_CHARACTERS: usize = 40;

/// How much is shown of a roll.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Length {
    Full,
    FewDice,
    OneLine,
}

#[derive(Clone, Copy)]
struct View<'a> {
    contest: &'a Contest,
    /// Whether the poster's side is kept from the reader.
    hides_poster: bool,
}

pub fn public(contest: &Contest, key: Key) -> Reply {
    let answer = (!contest.halted).then_some(ContestButton::Answer);
    let open = answer.into_iter().chain([ContestButton::Close]).filter(|_| !contest.closed);
    let secret = [ContestButton::Peek, ContestButton::Reveal].into_iter().filter(|_| contest.secret);
    let row: Vec<_> = open.chain(secret).map(|press| press.button(key)).collect();
    let buttons = if row.is_empty() { Vec::new() } else { vec![row] };
    Reply { buttons, ..View { contest, hides_poster: contest.secret }.reply(Audience::Channel) }
}

pub fn for_poster(contest: &Contest) -> Reply {
    View { contest, hides_poster: false }.reply(Audience::Caller)
}

pub fn answered_already(contest: &Contest, answer: &ContestAnswer) -> Text {
    let mut blocks = vec![Words::new().plain("You have answered already, and that roll stands.").line()];
    if let Some(roll) = contest.roll.as_ref().filter(|_| contest.shows_results()) {
        blocks.extend(View { contest, hides_poster: contest.secret }.answer(
            answer,
            &roll.throw,
            Length::Full,
        ));
    }
    Text { blocks }
}

impl View<'_> {
    /// Shorter versions cut the earlier answers first, so that whoever has just answered sees their dice.
    fn reply(self, audience: Audience) -> Reply {
        use Length::{FewDice, Full, OneLine};
        let lengths = [(Full, Full), (FewDice, Full), (OneLine, Full), (OneLine, OneLine)];
        // A long message would fit, but is hard to read on a phone.
        let first = if self.contest.answers.len() > 5 { 2 } else { 0 };
        let mut versions: Vec<Text> =
            lengths[first..].iter().map(|(earlier, latest)| self.text(*earlier, *latest)).collect();
        versions.dedup();
        Reply { versions, ..Reply::new(audience, Text::default()) }
    }

    fn text(self, earlier: Length, latest: Length) -> Text {
        let Contest { poster, roll, answers, .. } = self.contest;
        let mut blocks = vec![self.heading().line()];
        match roll.as_ref().filter(|_| self.contest.shows_results()) {
            Some(roll) => {
                if !self.hides_poster {
                    blocks.extend(throw(poster, &roll.throw, latest));
                }
                for (place, answer) in answers.iter().enumerate() {
                    let length = if place + 1 == answers.len() { latest } else { earlier };
                    blocks.extend(self.answer(answer, &roll.throw, length));
                }
                if let Some(answer) = answers.last().filter(|_| latest == Length::Full) {
                    blocks.extend(live_text(answer.notes.clone()).blocks);
                }
            }
            None if answers.is_empty() => {}
            None => {
                let answered = answers
                    .iter()
                    .fold(Words::new(), |words, answer| words.joined(", ", named(&answer.player)));
                blocks.push(Words::new().plain("Answered: ").then(answered).line());
            }
        }
        blocks.extend(self.footing().map(|words| Words::new().plain(words).aside()));
        Text { blocks }
    }

    fn heading(self) -> Words {
        let Contest { poster, dice, against, .. } = self.contest;
        let side = match self.hides_poster {
            true => Words::new().plain("a secret pool"),
            false => Words::new().code(clipped(&dice.text, NOTATION_CHARACTERS)),
        };
        let opponent = against.as_ref().map_or(Words::new().plain("anyone"), named);
        let heading = Words::new().strong("Contest").plain(DOT).then(named(poster));
        heading.plain(" with ").then(side).plain(" against ").then(opponent)
    }

    fn footing(self) -> Option<String> {
        let Contest { poster, against, answers, .. } = self.contest;
        let rule =
            self.contest.ties.as_deref().and_then(Ties::named).map_or(String::new(), |ties| match ties {
                Ties::Tie => " A tie is nobody's win.".to_owned(),
                Ties::Attacker => format!(" Ties go to {}.", poster.name),
                Ties::Defender => " Ties go to whoever answers.".to_owned(),
                Ties::Reroll => " Ties are rolled again.".to_owned(),
            });
        Some(match (self.contest.closed, answers.is_empty()) {
            (true, true) => "Closed, with no answer to show.".to_owned(),
            (true, false) if against.is_some() => return None,
            (true, false) => "Closed.".to_owned(),
            _ if self.contest.halted => {
                "It takes no more answers, and no roll shows until it is closed.".to_owned()
            }
            _ if self.contest.sealed => format!("No roll shows until the contest is closed.{rule}"),
            (false, true) => format!("Nothing is rolled until someone answers.{rule}"),
            (false, false) => format!("Others can still answer, against the same roll.{rule}"),
        })
    }

    fn answer(self, answer: &ContestAnswer, posted: &ContestRoll, length: Length) -> Vec<Block> {
        let (poster, verdict) = (&self.contest.poster, self.verdict(answer, posted));
        let Some(first) = &answer.throw else {
            return vec![
                named(&answer.player).plain(": the roll went past a limit").plain(DOT).then(verdict).line(),
            ];
        };
        let deciding = answer.tiebreak.as_ref().map_or(first, |tiebreak| &tiebreak.answer);
        let chances = answer.chances.filter(|_| !self.hides_poster);
        if length == Length::OneLine {
            let odds = chances.map(|chances| format!(" (had {})", stated(chances.answer, chances)));
            let rerolled = if answer.tiebreak.is_some() && !self.hides_poster { " on a reroll" } else { "" };
            let headline = clipped(&deciding.headline, HEADLINE_CHARACTERS);
            let rolled = format!("{}: {headline}{rerolled}{DOT}", odds.unwrap_or_default());
            return vec![named(&answer.player).plain(rolled).then(verdict).line()];
        }
        let mut blocks = throw(&answer.player, if self.hides_poster { deciding } else { first }, length);
        if let Some(tiebreak) = answer.tiebreak.as_ref().filter(|_| !self.hides_poster) {
            let ties = counted(tiebreak.rerolls, "tie", "ties");
            blocks.push(Words::new().plain(format!("Rolled again after {ties}:")).line());
            blocks.extend(throw(poster, &tiebreak.poster, length));
            blocks.extend(throw(&answer.player, &tiebreak.answer, length));
        }
        blocks.push(Words::new().plain("→ ").then(verdict).line());
        if !self.hides_poster {
            blocks.push(Words::new().plain(self.odds(answer)).aside());
        }
        blocks
    }

    fn verdict(self, answer: &ContestAnswer, posted: &ContestRoll) -> Words {
        let (poster, player) = (&self.contest.poster.name, &answer.player.name);
        let Some((posters, answers)) = answer.totals(posted) else {
            return Words::new().strong(format!("{poster} wins by forfeit"));
        };
        let margin = match posters.abs_diff(answers) {
            _ if self.hides_poster => String::new(),
            0 => " the tie".to_owned(),
            margin => format!(" by {margin}"),
        };
        Words::new().strong(match (posters.cmp(&answers), Ties::named(&answer.ties)) {
            (Ordering::Greater, _) | (Ordering::Equal, Some(Ties::Attacker)) => {
                format!("{poster} wins{margin}")
            }
            (Ordering::Less, _) | (Ordering::Equal, Some(Ties::Defender)) => format!("{player} wins{margin}"),
            (Ordering::Equal, Some(Ties::Reroll)) => "Still a tie, so it stands".to_owned(),
            (Ordering::Equal, Some(Ties::Tie) | None) => "Tie".to_owned(),
        })
    }

    fn odds(self, answer: &ContestAnswer) -> String {
        let (poster, player) = (&self.contest.poster.name, &answer.player.name);
        let Some(chances) = answer.chances else { return "The odds could not be worked out.".to_owned() };
        let rule = match Ties::named(&answer.ties) {
            Some(Ties::Attacker) => format!("with ties to {poster}"),
            Some(Ties::Defender) => format!("with ties to {player}"),
            Some(Ties::Reroll) => "with ties rolled again".to_owned(),
            Some(Ties::Tie) | None => format!("a tie {}", stated(chances.tie, chances)),
        };
        let simulated =
            chances.simulated.map(|simulated| format!(" (± {}, simulated)", points(simulated.error)));
        let [posters, answers] = [chances.poster, chances.answer].map(|chance| stated(chance, chances));
        format!(
            "The odds were {poster} {posters}, {player} {answers}, {rule}{}.",
            simulated.unwrap_or_default()
        )
    }
}

fn named(player: &Player) -> Words {
    Words::new().person(player.id, &player.name)
}

fn throw(player: &Player, throw: &ContestRoll, length: Length) -> Vec<Block> {
    let opening = named(player).plain(": ");
    match throw.shown.get(length as usize) {
        Some(shown) => opening.leading(live_text(shown.clone()).blocks),
        None => vec![opening.strong(clipped(&throw.headline, HEADLINE_CHARACTERS)).line()],
    }
}

fn stated(chance: f64, of: Chances) -> String {
    let method =
        of.simulated.map_or(Method::Exact, |Simulated { error, samples }| Method::Sampled { error, samples });
    FormattedFigure::chance(&Figure::approximate(chance), method, Layout::PHONE).figure
}
