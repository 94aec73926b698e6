//! Leads a game's odds with the result that its players ask about.

use super::SolvedLine;
use super::extras::{Listed, texts};
use super::summary::ItemSummary;
use crate::bot::protocol::{Layout, Words, say};
use crate::bot::render::FormattedFigure;
use crate::resolve::{Call, Type};
use crate::wording::message;

impl SolvedLine {
    /// `group` is an item's own answer, which `summary` is of, and then the other results of its game.
    pub(super) fn with_game_results(
        &self,
        summary: ItemSummary,
        group: &[Listed],
        layout: Layout,
    ) -> ItemSummary {
        let owner = group[0].owner;
        let Some(place) = self.lead(group) else {
            return summary.with_details(self.extra_lines(owner, &group[1..], layout));
        };
        let Listed { answer, .. } = group[place];
        let name = Words::new().plain(group[place].spoken_result());
        let figures = match group[place].item().kind {
            Type::Text => texts(group[place], layout),
            Type::Number => {
                let mean = FormattedFigure::mean(answer, layout)
                    .map_or_else(|| message!("odds-figure-unknown").to_string(), |mean| mean.figure);
                say!("odds-figure-result-mean", first = false, result = name, mean)
            }
            _ => {
                let chance =
                    FormattedFigure::chance(&answer.chance(|value| value != 0), answer.method, layout);
                say!("odds-lead-chance", result = name, chance = chance.strong())
            }
        };
        let others = [&group[..place], &group[place + 1..]].concat();
        let item = &self.line.program.items[owner];
        summary.led_by(&self.line, item, figures).with_details(self.extra_lines(owner, &others, layout))
    }

    /// The game's named outcomes, for the chart of a line that is one call and leads with more than a number.
    pub(super) fn outcomes_to_chart<'a>(&self, listed: &[Listed<'a>]) -> Option<Listed<'a>> {
        self.lead(listed).filter(|_| self.answers.len() == 1)?;
        let call = self.call(listed)?;
        let is_outcome = |(place, listed): &(usize, &Listed)| {
            listed.item().kind == Type::Text
                && !call.hides(&call.game.results[*place])
                && (*place == call.lead() || listed.result == Some("outcome"))
        };
        listed.iter().enumerate().find(is_outcome).map(|(_, listed)| *listed)
    }

    /// None where the first result leads, as it does when the game's choice could come out in only one way.
    fn lead(&self, group: &[Listed]) -> Option<usize> {
        let place = self.call(group)?.lead_of(self.line.program.items[group[0].owner].repeats);
        let lead = group.get(place).filter(|lead| lead.is_extra && lead.answer.outcomes.len() > 1)?;
        matches!(lead.item().kind, Type::Text | Type::Truth | Type::Number).then_some(place)
    }

    fn call(&self, group: &[Listed]) -> Option<&Call> {
        self.line.program.whole_call(&self.line.program.items[group.first()?.owner])
    }
}
