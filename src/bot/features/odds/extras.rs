//! The odds of a game's other results, and of each side's own results in a `vs`, such as a glitch.

use super::SolvedLine;
use super::summary::{text_name, texts_in_order};
use crate::bot::protocol::{DOT, Layout, Party, Words, clipped, say};
use crate::bot::render::{FormattedFigure, capitalised, spoken};
use crate::notation::Error;
use crate::odds::{Answer, Solver};
use crate::resolve::{Extra, Item, Program, Type};
use crate::wording::message;

const NAME_CHARACTERS: usize = 40;

pub struct Extras {
    /// The line, with one item for each of `kinds`.
    pub program: Program,
    kinds: Vec<Extra>,
    pub answers: Vec<Answer>,
}

/// One answer of a line: an item's own, or another result of its game.
#[derive(Clone, Copy)]
pub struct Listed<'a> {
    pub program: &'a Program,
    pub answer: &'a Answer,
    /// Its place among the line's answers, or else among the extras'.
    pub place: usize,
    pub is_extra: bool,
    /// The line's item that it belongs to.
    pub owner: usize,
    /// The result's name, where a whole call is reported.
    pub result: Option<&'a str>,
}

impl Listed<'_> {
    pub fn item(&self) -> &Item {
        &self.program.items[self.answer.item]
    }

    pub(super) fn spoken_result(&self) -> String {
        spoken(self.program.phrasebook(self.item().played), self.result.unwrap_or_default())
    }
}

impl Extras {
    pub(super) fn solve(line: &Program, solver: &mut Solver) -> Result<Option<Self>, Error> {
        let (held, bytes) = (solver.budget().spent().bytes, line.extras_bytes() as u64);
        let solved = solver.budget().hold(bytes).and_then(|()| {
            let Some((program, kinds)) = line.extras() else { return Ok(None) };
            solver.budget().wait_for(bytes)?;
            Ok(Some(Self { answers: solver.solve_and_hold(&program)?, program, kinds }))
        });
        match solved {
            // The sides' own chances are optional, so a limit there does not fail the whole answer.
            Err(error)
                if error.is_limit()
                    && line
                        .items
                        .iter()
                        .all(|item| line.whole_call(item).is_none_or(|call| call.results.len() == 1)) =>
            {
                let budget = solver.budget();
                budget.release(budget.spent().bytes - held);
                Ok(None)
            }
            solved => solved,
        }
    }
}

impl SolvedLine {
    /// Every answer in order: each item's own, followed by the other results of the call that it is.
    pub fn listed(&self) -> Vec<Listed<'_>> {
        let line = &self.line.program;
        let mut further = self.extras().filter(|(_, kind, _)| kind.side.is_none()).peekable();
        let mut listed = Vec::new();
        for (place, answer) in self.answers.iter().enumerate() {
            let result =
                line.whole_call(&line.items[answer.item]).map(|call| call.game.results[0].name.as_str());
            listed.push(Listed { program: line, answer, place, is_extra: false, owner: answer.item, result });
            while let Some((place, kind, extras)) = further.next_if(|(place, kind, extras)| {
                kind.item == answer.item && extras.answers[*place].at == answer.at
            }) {
                let (answer, result) = (&extras.answers[place], Some(kind.result.name.as_str()));
                listed.push(Listed {
                    program: &extras.program,
                    answer,
                    place,
                    is_extra: true,
                    owner: kind.item,
                    result,
                });
            }
        }
        listed
    }

    /// The truths that a game gives for one side of a `vs`, by name.
    pub fn of_side(&self, item: usize, party: Party) -> impl Iterator<Item = (&str, &Answer)> {
        let own =
            self.extras().filter(move |(_, kind, _)| kind.item == item && kind.side == Some(party as usize));
        own.map(|(place, kind, extras)| (kind.result.name.as_str(), &extras.answers[place]))
    }

    fn extras(&self) -> impl Iterator<Item = (usize, &Extra, &Extras)> {
        self.extras.iter().flat_map(|extras| {
            extras
                .answers
                .iter()
                .enumerate()
                .map(move |(place, answer)| (place, &extras.kinds[answer.item], extras))
        })
    }

    /// An item's extras in words: a line for each text and each side, and one for all the rest.
    pub(super) fn extra_lines(&self, item: usize, extras: &[Listed], layout: Layout) -> Vec<Words> {
        let (mut lines, mut brief) = (Vec::new(), Words::new());
        let call = self.line.program.whole_call(&self.line.program.items[item]);
        let is_hidden = |listed: &Listed| {
            call.zip(listed.program.game_result(listed.item()))
                .is_some_and(|(call, result)| call.hides(result))
        };
        for listed in extras.iter().copied().filter(|listed| !is_hidden(listed)) {
            let (answer, name) = (listed.answer, listed.spoken_result());
            let first = brief.is_empty();
            match listed.item().kind {
                Type::Truth => {
                    let name = if first { capitalised(&name) } else { name };
                    brief = brief.joined(DOT, chance(&name, answer, layout));
                }
                Type::Text => lines.push(say!(
                    "odds-labelled",
                    label = capitalised(&name),
                    answer = texts(listed, layout)
                )),
                Type::Number | Type::Symbols | Type::Mixed => {
                    let mean = FormattedFigure::mean(answer, layout)
                        .map_or_else(|| message!("odds-figure-unknown").to_string(), |mean| mean.figure);
                    brief = brief.joined(DOT, say!("odds-figure-result-mean", first, result = name, mean));
                }
            }
        }
        lines.push(brief);
        for party in [Party::Attacker, Party::Defender] {
            let phrasebook =
                self.line.program.phrasebook(self.line.program.items[item].opposed[party as usize]);
            let chances = self
                .of_side(item, party)
                .map(|(name, answer)| chance(&spoken(phrasebook, name), answer, layout));
            let chances = chances.fold(Words::new(), |all, chance| all.joined(DOT, chance));
            if !chances.is_empty() {
                let label = clipped(&self.line.party_name(party), NAME_CHARACTERS);
                lines.push(say!("odds-labelled", label, answer = chances));
            }
        }
        lines
    }
}

fn chance(name: &str, answer: &Answer, layout: Layout) -> Words {
    let stated = FormattedFigure::chance(&answer.chance(|value| value != 0), answer.method, layout);
    Words::new().plain(format!("{name} ")).strong(stated.figure)
}

pub(super) fn texts(Listed { program, answer, .. }: Listed, layout: Layout) -> Words {
    texts_in_order(program, answer).into_iter().fold(Words::new(), |words, place| {
        let stated = FormattedFigure::chance(&answer.figure(place), answer.method, layout);
        let name = text_name(program, answer, place);
        words.joined(DOT, Words::new().plain(name + " ").strong(stated.figure))
    })
}
