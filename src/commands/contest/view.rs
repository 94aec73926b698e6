//! A contest in words. Of a secret side the table learns who won and nothing else: a margin gives its total,
//! and the odds give its dice.

use std::cmp::Ordering;

use super::buttons::Press;
use crate::commands::figures::{Stated, counted, points};
use crate::commands::stored::live_text;
use crate::commands::{Audience, Block, Choice, DOT, Layout, Reply, Text, Words, clipped};
use crate::odds::{Figure, Method};
use crate::resolve::Ties;
use crate::store::{Bout, Chances, Contest, Key, Player, Simulated, Throw};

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
    veiled: bool,
}

pub fn public(contest: &Contest, key: Key) -> Reply {
    let answer = (!contest.halted).then_some(Press::Answer);
    let open = answer.into_iter().chain([Press::Close]).filter(|_| !contest.closed);
    let secret = [Press::Peek, Press::Reveal].into_iter().filter(|_| contest.secret);
    let row: Vec<_> = open.chain(secret).map(|press| press.button(key)).collect();
    let buttons = if row.is_empty() { Vec::new() } else { vec![row] };
    Reply { buttons, ..View { contest, veiled: contest.secret }.reply(Audience::Channel) }
}

pub fn for_poster(contest: &Contest) -> Reply {
    View { contest, veiled: false }.reply(Audience::Caller)
}

pub fn answered_already(contest: &Contest, bout: &Bout) -> Text {
    let mut blocks = vec![Words::new().plain("You have answered already, and that roll stands.").line()];
    if let Some(roll) = contest.roll.as_ref().filter(|_| contest.shows_results()) {
        blocks.extend(View { contest, veiled: contest.secret }.bout(bout, &roll.throw, Length::Full));
    }
    Text { blocks }
}

impl View<'_> {
    /// Earlier answers give way first, so that whoever has just answered sees their dice.
    fn reply(self, audience: Audience) -> Reply {
        use Length::{FewDice, Full, OneLine};
        let lengths = [(Full, Full), (FewDice, Full), (OneLine, Full), (OneLine, OneLine)];
        // A long message would fit, but is hard to read on a phone.
        let first = if self.contest.bouts.len() > 5 { 2 } else { 0 };
        let mut versions: Vec<Text> =
            lengths[first..].iter().map(|(earlier, latest)| self.text(*earlier, *latest)).collect();
        versions.dedup();
        Reply { versions, ..Reply::new(audience, Text::default()) }
    }

    fn text(self, earlier: Length, latest: Length) -> Text {
        let Contest { poster, roll, bouts, .. } = self.contest;
        let mut blocks = vec![self.heading().line()];
        match roll.as_ref().filter(|_| self.contest.shows_results()) {
            Some(roll) => {
                if !self.veiled {
                    blocks.extend(throw(poster, &roll.throw, latest));
                }
                for (place, bout) in bouts.iter().enumerate() {
                    let length = if place + 1 == bouts.len() { latest } else { earlier };
                    blocks.extend(self.bout(bout, &roll.throw, length));
                }
                if let Some(bout) = bouts.last().filter(|_| latest == Length::Full) {
                    blocks.extend(live_text(bout.notes.clone()).blocks);
                }
            }
            None if bouts.is_empty() => {}
            None => {
                let answered =
                    bouts.iter().fold(Words::new(), |words, bout| words.joined(", ", named(&bout.player)));
                blocks.push(Words::new().plain("Answered: ").then(answered).line());
            }
        }
        blocks.extend(self.footing().map(|words| Words::new().plain(words).aside()));
        Text { blocks }
    }

    fn heading(self) -> Words {
        let Contest { poster, dice, against, .. } = self.contest;
        let side = match self.veiled {
            true => Words::new().plain("a secret pool"),
            false => Words::new().code(clipped(&dice.text, NOTATION_CHARACTERS)),
        };
        let opponent = against.as_ref().map_or(Words::new().plain("anyone"), named);
        let heading = Words::new().strong("Contest").plain(DOT).then(named(poster));
        heading.plain(" with ").then(side).plain(" against ").then(opponent)
    }

    fn footing(self) -> Option<String> {
        let Contest { poster, against, bouts, .. } = self.contest;
        let rule =
            self.contest.ties.as_deref().and_then(Ties::named).map_or(String::new(), |ties| match ties {
                Ties::Tie => " A tie is nobody's win.".to_owned(),
                Ties::Attacker => format!(" Ties go to {}.", poster.name),
                Ties::Defender => " Ties go to whoever answers.".to_owned(),
                Ties::Reroll => " Ties are rolled again.".to_owned(),
            });
        Some(match (self.contest.closed, bouts.is_empty()) {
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

    fn bout(self, bout: &Bout, posted: &Throw, length: Length) -> Vec<Block> {
        let (poster, verdict) = (&self.contest.poster, self.verdict(bout, posted));
        let Some(first) = &bout.throw else {
            return vec![
                named(&bout.player).plain(": the roll went past a limit").plain(DOT).then(verdict).line(),
            ];
        };
        let deciding = bout.tiebreak.as_ref().map_or(first, |tiebreak| &tiebreak.answer);
        let chances = bout.chances.filter(|_| !self.veiled);
        if length == Length::OneLine {
            let odds = chances.map(|chances| format!(" (had {})", stated(chances.answer, chances)));
            let rerolled = if bout.tiebreak.is_some() && !self.veiled { " on a reroll" } else { "" };
            let headline = clipped(&deciding.headline, HEADLINE_CHARACTERS);
            let rolled = format!("{}: {headline}{rerolled}{DOT}", odds.unwrap_or_default());
            return vec![named(&bout.player).plain(rolled).then(verdict).line()];
        }
        let mut blocks = throw(&bout.player, if self.veiled { deciding } else { first }, length);
        if let Some(tiebreak) = bout.tiebreak.as_ref().filter(|_| !self.veiled) {
            let ties = counted(tiebreak.rerolls, "tie", "ties");
            blocks.push(Words::new().plain(format!("Rolled again after {ties}:")).line());
            blocks.extend(throw(poster, &tiebreak.poster, length));
            blocks.extend(throw(&bout.player, &tiebreak.answer, length));
        }
        blocks.push(Words::new().plain("→ ").then(verdict).line());
        if !self.veiled {
            blocks.push(Words::new().plain(self.odds(bout)).aside());
        }
        blocks
    }

    fn verdict(self, bout: &Bout, posted: &Throw) -> Words {
        let (poster, player) = (&self.contest.poster.name, &bout.player.name);
        let Some((posters, answers)) = bout.totals(posted) else {
            return Words::new().strong(format!("{poster} wins by forfeit"));
        };
        let margin = match posters.abs_diff(answers) {
            _ if self.veiled => String::new(),
            0 => " the tie".to_owned(),
            margin => format!(" by {margin}"),
        };
        Words::new().strong(match (posters.cmp(&answers), Ties::named(&bout.ties)) {
            (Ordering::Greater, _) | (Ordering::Equal, Some(Ties::Attacker)) => {
                format!("{poster} wins{margin}")
            }
            (Ordering::Less, _) | (Ordering::Equal, Some(Ties::Defender)) => format!("{player} wins{margin}"),
            (Ordering::Equal, Some(Ties::Reroll)) => "Still a tie, so it stands".to_owned(),
            (Ordering::Equal, Some(Ties::Tie) | None) => "Tie".to_owned(),
        })
    }

    fn odds(self, bout: &Bout) -> String {
        let (poster, player) = (&self.contest.poster.name, &bout.player.name);
        let Some(chances) = bout.chances else { return "The odds could not be worked out.".to_owned() };
        let rule = match Ties::named(&bout.ties) {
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

fn throw(player: &Player, throw: &Throw, length: Length) -> Vec<Block> {
    let opening = named(player).plain(": ");
    match throw.shown.get(length as usize) {
        Some(shown) => opening.leading(live_text(shown.clone()).blocks),
        None => vec![opening.strong(clipped(&throw.headline, HEADLINE_CHARACTERS)).line()],
    }
}

fn stated(chance: f64, of: Chances) -> String {
    let method =
        of.simulated.map_or(Method::Exact, |Simulated { error, samples }| Method::Sampled { error, samples });
    Stated::chance(&Figure::approximate(chance), method, Layout::PHONE).figure
}
