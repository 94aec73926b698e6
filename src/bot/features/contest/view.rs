//! A contest's message. Against a secret side it shows only who won: the margin would reveal that side's total, and
//! the odds would reveal its dice.

use super::buttons::ContestButton;
use super::verdicts;
use crate::bot::dispatch::live_text;
use crate::bot::protocol::{Audience, Block, Choice, Layout, Reply, Text, Words, clipped, say};
use crate::bot::render::spoken;
use crate::bot::render::{FormattedFigure, points};
use crate::odds::{Figure, Method};
use crate::resolve::Ties;
use crate::store::{Chances, Contest, ContestAnswer, ContestRoll, ContestVerdict, Key, Player, Simulated};
use crate::wording::{Fact, Joiner, Message, Phrasebook, message};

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
struct ContestView<'a> {
    contest: &'a Contest,
    /// Whether the poster's side is kept from the reader.
    hides_poster: bool,
}

pub fn public(contest: &Contest, key: Key) -> Reply {
    let answer = (!contest.halted).then_some(ContestButton::Answer);
    let open = answer.into_iter().chain([ContestButton::Close]).filter(|_| !contest.closed);
    let secret = [ContestButton::Peek, ContestButton::Reveal].into_iter().filter(|_| contest.secret);
    let row: Vec<_> =
        open.chain(secret).map(|press| Audience::Channel.worded(|| press.button(key))).collect();
    let buttons = if row.is_empty() { Vec::new() } else { vec![row] };
    Reply { buttons, ..ContestView { contest, hides_poster: contest.secret }.reply(Audience::Channel) }
}

pub fn for_poster(contest: &Contest) -> Reply {
    ContestView { contest, hides_poster: false }.reply(Audience::Caller)
}

pub fn answered_already(contest: &Contest, answer: &ContestAnswer) -> Text {
    let mut blocks = vec![say!("contest-answered-already").line()];
    if let Some(roll) = contest.roll.as_ref().filter(|_| contest.shows_results()) {
        blocks.extend(ContestView { contest, hides_poster: contest.secret }.answer(
            answer,
            &roll.result,
            Length::Full,
        ));
    }
    Text { blocks }
}

impl ContestView<'_> {
    /// Shorter versions cut the earlier answers first, so that whoever has just answered sees their dice.
    fn reply(self, audience: Audience) -> Reply {
        use Length::{FewDice, Full, OneLine};
        let lengths = [(Full, Full), (FewDice, Full), (OneLine, Full), (OneLine, OneLine)];
        // A long message would fit, but is hard to read on a phone.
        let first = if self.contest.answers.len() > 5 { 2 } else { 0 };
        let mut versions: Vec<Text> = lengths[first..]
            .iter()
            .map(|(earlier, latest)| audience.worded(|| self.text(*earlier, *latest)))
            .collect();
        versions.dedup();
        Reply { versions, ..Reply::new(audience, Text::default()) }
    }

    fn text(self, earlier: Length, latest: Length) -> Text {
        let Contest { poster, roll, answers, .. } = self.contest;
        let mut blocks = vec![self.heading().line()];
        match roll.as_ref().filter(|_| self.contest.shows_results()) {
            Some(roll) => {
                if !self.hides_poster {
                    blocks.extend(roll_lines(poster, &roll.result, latest));
                }
                for (place, answer) in answers.iter().enumerate() {
                    let length = if place + 1 == answers.len() { latest } else { earlier };
                    blocks.extend(self.answer(answer, &roll.result, length));
                }
                if let Some(answer) = answers.last().filter(|_| latest == Length::Full) {
                    blocks.extend(live_text(answer.notes.clone()).blocks);
                }
            }
            None if answers.is_empty() => {}
            None => {
                let comma = Joiner::COMMAS.between.to_string();
                let players = answers
                    .iter()
                    .fold(Words::new(), |words, answer| words.joined(&comma, named(&answer.player)));
                blocks.push(say!("contest-answered-by", players).line());
            }
        }
        blocks.extend(self.status().map(|status| Words::new().say(&status).aside()));
        Text { blocks }
    }

    fn heading(self) -> Words {
        let Contest { poster, dice, against, .. } = self.contest;
        say!(
            "contest-heading",
            poster = named(poster),
            is_secret = self.hides_poster,
            dice = clipped(&dice.text, NOTATION_CHARACTERS),
            is_open = against.is_none(),
            opponent = against.as_ref().map(named).unwrap_or_default(),
        )
    }

    /// Whether the contest still takes answers and, if it does, its tie rule.
    fn status(self) -> Option<Message> {
        let Contest { poster, against, answers, ties, .. } = self.contest;
        let open = match (self.contest.closed, answers.is_empty()) {
            (true, true) => return Some(message!("contest-status-closed-unanswered")),
            (true, false) => return against.is_none().then(|| message!("contest-status-closed")),
            _ if self.contest.halted => return Some(message!("contest-status-halted")),
            _ if self.contest.sealed => message!("contest-status-sealed"),
            (false, true) => message!("contest-status-unanswered"),
            (false, false) => message!("contest-status-answered"),
        };
        Some(match ties.as_deref().and_then(Ties::named) {
            Some(ties) => open.followed_by(message!(
                "contest-tie-rule",
                ties = Fact::Choice(ties.name()),
                poster = &poster.name
            )),
            None => open,
        })
    }

    fn answer(self, answer: &ContestAnswer, posted: &ContestRoll, length: Length) -> Vec<Block> {
        let (poster, verdict) = (&self.contest.poster, self.verdict(answer, posted));
        let Some(first) = &answer.result else {
            return vec![say!("contest-forfeited", player = named(&answer.player), verdict).line()];
        };
        let deciding = answer.tiebreak.as_ref().map_or(first, |tiebreak| &tiebreak.answer);
        let chances = answer.chances.filter(|_| !self.hides_poster);
        if length == Length::OneLine {
            let line = say!(
                "contest-answer-in-brief",
                player = named(&answer.player),
                has_odds = chances.is_some(),
                chance = chances.map(|chances| percentage(chances.answer, chances)).unwrap_or_default(),
                result = clipped(&deciding.headline, HEADLINE_CHARACTERS),
                was_rerolled = answer.tiebreak.is_some() && !self.hides_poster,
                verdict,
            );
            return vec![line.line()];
        }
        let mut blocks = roll_lines(&answer.player, if self.hides_poster { deciding } else { first }, length);
        if let Some(tiebreak) = answer.tiebreak.as_ref().filter(|_| !self.hides_poster) {
            blocks.push(say!("contest-tiebreak", count = tiebreak.rerolls).line());
            blocks.extend(roll_lines(poster, &tiebreak.poster, length));
            blocks.extend(roll_lines(&answer.player, &tiebreak.answer, length));
        }
        blocks.push(Words::new().plain("→ ").say(&verdict).line());
        if !self.hides_poster {
            blocks.push(Words::new().say(&self.odds(answer)).aside());
        }
        blocks
    }

    fn verdict(self, answer: &ContestAnswer, posted: &ContestRoll) -> Message {
        use ContestVerdict::{BothFail, Failure, Margin, Tie, TieBreak};
        let (poster, player) = (&self.contest.poster.name, &answer.player.name);
        let Some((poster_total, answer_total)) = answer.totals(posted) else {
            return message!("contest-wins-by-forfeit", winner = poster);
        };
        let verdict =
            answer.verdict.clone().unwrap_or_else(|| verdicts::of_totals(poster_total, answer_total));
        let both_failed = answer.both_failed && !self.hides_poster;
        let poster_wins = match (&verdict, Ties::named(&answer.ties)) {
            (Margin { poster_wins, .. } | TieBreak { poster_wins, .. } | Failure { poster_wins }, _) => {
                *poster_wins
            }
            (BothFail, _) => return message!("contest-both-fail"),
            (Tie, Some(Ties::Attacker)) => true,
            (Tie, Some(Ties::Defender)) => false,
            (Tie, _) if both_failed => return message!("contest-tie-both-fail"),
            (Tie, Some(Ties::Reroll)) => return message!("contest-still-tied"),
            (Tie, Some(Ties::Tie) | None) => return message!("contest-tie"),
        };
        let (winner, loser) = if poster_wins { (poster, player) } else { (player, poster) };
        let wins = match verdict {
            _ if self.hides_poster => message!("contest-wins", winner),
            Margin { margin, .. } => message!("contest-wins-by", winner, margin),
            TieBreak { name, .. } => {
                message!("contest-wins-tie-on", winner, tie_break = spoken(Phrasebook::NONE, &name))
            }
            Failure { .. } => message!("contest-wins-by-failure", winner, loser),
            BothFail | Tie => message!("contest-wins-tie", winner),
        };
        if both_failed { message!("result-though-both-fail", wins) } else { wins }
    }

    fn odds(self, answer: &ContestAnswer) -> Message {
        let Some(chances) = answer.chances else { return message!("contest-no-odds") };
        let ties = match answer.verdict {
            Some(_) if chances.tie > 0.0 => "unwon",
            Some(_) => "ruled",
            None => Ties::named(&answer.ties).unwrap_or(Ties::Tie).name(),
        };
        message!(
            "contest-odds",
            poster = &self.contest.poster.name,
            poster_chance = percentage(chances.poster, chances),
            player = &answer.player.name,
            player_chance = percentage(chances.answer, chances),
            ties = Fact::Choice(ties),
            tie_chance = percentage(chances.tie, chances),
            is_simulated = chances.simulated.is_some(),
            error = chances.simulated.map(|simulated| points(simulated.error)).unwrap_or_default(),
        )
    }
}

fn named(player: &Player) -> Words {
    Words::new().person(player.id, &player.name)
}

fn roll_lines(player: &Player, roll: &ContestRoll, length: Length) -> Vec<Block> {
    let opening = named(player).plain(": ");
    match roll.shown.get(length as usize) {
        Some(shown) => opening.leading(live_text(shown.clone()).blocks),
        None => vec![opening.strong(clipped(&roll.headline, HEADLINE_CHARACTERS)).line()],
    }
}

fn percentage(chance: f64, of: Chances) -> String {
    let method =
        of.simulated.map_or(Method::Exact, |Simulated { error, samples }| Method::Sampled { error, samples });
    FormattedFigure::chance(&Figure::approximate(chance), method, Layout::PHONE).figure
}
