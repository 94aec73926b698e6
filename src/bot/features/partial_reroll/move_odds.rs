//! The private message that says what a move would lead to.

use super::moves::MAKE;
use super::original::OriginalRoll;
use super::{faces, limits};
use crate::advice::Forecast;
use crate::bot::input::Line;
use crate::bot::protocol::{Block, Button, Layout, Party, Reply, Text, Words, clipped, say};
use crate::bot::render::{FormattedFigure, capitalised, spoken};
use crate::odds::{Answer, Figure};
use crate::resolve::{Item, Type, Value};
use crate::roll::{DieOfTerm, Move};
use crate::wording::{Joiner, Message, message};

const NAME_CHARACTERS: usize = 40;
/// With these, the odds of any game fit in one message.
const MOST_RESULTS: usize = 6;
const MOST_TEXTS: usize = 8;

pub struct MoveOdds<'a> {
    pub original: &'a OriginalRoll,
    pub line: &'a Line,
    pub own: &'a Move<'a>,
    pub layout: Layout,
}

impl MoveOdds<'_> {
    pub fn reply(&self, dice: &[DieOfTerm], forecast: Option<&Forecast>) -> Reply {
        let rule = self.own.rule;
        let (name, count, faces) = (rule.shown_label(), dice.len(), faces(self.line, dice));
        let mut blocks: Vec<Block> =
            vec![self.original.heading().line(), say!("move-odds-heading", name, count, faces).line()];
        match forecast {
            Some(forecast) => blocks.extend(self.rows(forecast).into_iter().map(Words::line)),
            None => blocks.push(say!("move-odds-unknown").line()),
        }
        let better = if rule.keeps_better { say!("move-odds-keeps-better") } else { Words::new() };
        blocks.push(Words::of(limits(rule)).joined(" ", better).aside());
        let id = MAKE.id(&self.original.key.to_string());
        let button = Button { id, label: rule.shown_label().to_owned(), primary: true };
        Reply { buttons: vec![vec![button]], ..Reply::private(Text { blocks }) }
    }

    /// The line's own question, then the result that players ask about, then the others.
    fn rows(&self, Forecast { line, results }: &Forecast) -> Vec<Words> {
        let (call, item) = (self.own.call, &self.line.program.items[0]);
        let is_judged = line.is_some() && (item.ties.is_some() || item.kind == Type::Truth);
        let mut places: Vec<usize> =
            (0..results.len()).filter(|place| !call.hides(&call.game.results[*place])).collect();
        let main = places.first().copied();
        places.sort_by_key(|place| *place != call.lead());
        // Beside the line's own verdict, the game's would be against another target.
        places.retain(|place| {
            !is_judged || call.game.lexicon.verdict.as_ref() != Some(&call.game.results[*place].name)
        });
        let rows =
            places.into_iter().filter_map(|place| self.result(place, Some(place) == main, &results[place]));
        line.iter().filter_map(|answer| self.item(item, answer)).chain(rows.take(MOST_RESULTS)).collect()
    }

    fn item(&self, item: &Item, answer: &Answer) -> Option<Words> {
        let (name, chance) = match (&answer.versus, item.kind) {
            (Some(versus), _) => {
                let name = clipped(&self.line.party_name(Party::Attacker), NAME_CHARACTERS);
                (message!("move-odds-wins", name), versus.success.clone())
            }
            (None, Type::Truth) => (message!("result-success"), answer.chance(|value| value != 0)),
            (None, Type::Text) => return None,
            (None, _) => {
                let mean = FormattedFigure::mean(answer, self.layout)?.figure;
                return Some(say!("move-odds-mean", name = message!("move-odds-whole-line"), mean));
            }
        };
        Some(say!("move-odds-chance", name, chance = self.percent(&chance, answer)))
    }

    /// None for a result that would only be noise, such as one that cannot change.
    fn result(&self, place: usize, is_main: bool, answer: &Answer) -> Option<Words> {
        let (Move { call, rule, play, .. }, program) = (self.own, &self.line.program);
        let (result, now) = (&call.game.results[place], &play.results[place]);
        let value = |raw| program.value(call.results[place].kind, raw);
        let (name, is_side_effect) =
            (capitalised(&spoken(rule.phrasebook, &result.name)), rule.not_for.contains(&place));
        let is_certain = answer.outcomes.len() == 1;
        if is_certain && !is_main && place != call.lead() && value(answer.outcomes[0].value) == *now {
            return None;
        }
        match now {
            Value::Truth(_) if is_certain && is_side_effect => None,
            Value::Truth(_) => Some(say!(
                "move-odds-chance",
                name,
                chance = self.percent(&answer.chance(|own| own != 0), answer)
            )),
            Value::Number(now) if is_main => {
                let mean = FormattedFigure::mean(answer, self.layout)?.figure;
                let higher = self.percent(&answer.chance(|own| own > *now), answer);
                let lower = answer.chance(|own| own < *now);
                let (can_fall, lower) = (lower.value > 0.0, self.percent(&lower, answer));
                Some(say!("move-odds-change", name, mean, now = *now, higher, can_fall, lower))
            }
            Value::Number(_) if is_side_effect => {
                Some(say!("move-odds-mean", name, mean = FormattedFigure::mean(answer, self.layout)?.figure))
            }
            Value::Number(_) => None,
            Value::Text(_) => {
                let mut texts: Vec<_> = answer
                    .outcomes
                    .iter()
                    .enumerate()
                    .map(|(place, own)| (value(own.value).to_string(), place))
                    .collect();
                texts.sort_by_key(|(text, _)| {
                    std::cmp::Reverse(result.order.iter().position(|own| own == text))
                });
                let share = |(text, place): &(String, usize)| -> Message {
                    let chance = self.percent(&answer.figure(*place), answer);
                    message!(
                        "move-odds-text",
                        text = clipped(rule.phrasebook.text(text), NAME_CHARACTERS),
                        chance
                    )
                };
                (texts.len() <= MOST_TEXTS).then(|| {
                    say!("move-odds-texts", name, texts = Joiner::COMMAS.list(texts.iter().map(share)))
                })
            }
        }
    }

    fn percent(&self, chance: &Figure, answer: &Answer) -> String {
        FormattedFigure::chance(chance, answer.method, self.layout).figure
    }
}
