//! A roll of a game: its headline, and its dice grouped by tag.

use super::dice::DiceWriter;
use crate::bot::protocol::{DOT, Words, clipped, say};
use crate::bot::render::{ReplyStyle, capitalised, spoken};
use crate::notation::lexicon::Role;
use crate::resolve::{Item, Program, Value};
use crate::roll::{Play, Record, RolledItem, Term};
use crate::wording::message;

const HEADLINE_CHARACTERS: usize = 200;

/// The game's own words, or else its results by name.
pub fn headline(program: &Program, play: &Play) -> String {
    let call = &program.calls[play.call];
    let (game, phrasebook) = (&call.game, call.game.phrasebook());
    let shown = game.results.iter().zip(&play.results).filter(|(result, _)| !call.hides(result));
    let named = shown.filter_map(|(result, value)| match value {
        Value::Number(number) => Some(format!("{} {number}", spoken(phrasebook, &result.name))),
        Value::Truth(truth) => truth.then(|| spoken(phrasebook, &result.name)),
        Value::Text(text) => Some(phrasebook.text(text).to_owned()),
    });
    let mut parts = play.headline(program);
    if parts.is_empty() {
        parts.extend(named);
    }
    if parts.is_empty() {
        parts.push(
            message!("result-did-not-happen", name = spoken(phrasebook, &game.results[0].name)).to_string(),
        );
    }
    clipped(&capitalised(&parts.join(", ")), HEADLINE_CHARACTERS)
}

/// The headline for a side of a `vs` or a comparison. It leaves out the game's verdict, since the line has its own.
fn opposed_headline(program: &Program, play: &Play) -> String {
    let game = &program.calls[play.call].game;
    if game.lexicon.with(Role::Target).is_none() {
        return headline(program, play);
    }
    let is_side = |item: &&Item| item.opposed.iter().flatten().any(|side| side.call == play.call);
    let compared =
        program.items.iter().find(is_side).and_then(|item| item.ruling.as_ref()?.terms.compare.as_ref());
    let shown = game.results.iter().position(|result| Some(&result.name) == compared).unwrap_or(0);
    let side_results = game
        .results
        .iter()
        .zip(&play.results)
        .filter(|(result, value)| result.in_vs && **value == Value::Truth(true));
    let (phrasebook, value) = (game.phrasebook(), play.results[shown].to_string());
    let first = capitalised(&format!(
        "{} {}",
        spoken(phrasebook, &game.results[shown].name),
        phrasebook.text(&value)
    ));
    clipped(
        &side_results.fold(first, |words, (result, _)| words + ", " + &spoken(phrasebook, &result.name)),
        HEADLINE_CHARACTERS,
    )
}

/// The terms that were rolled outside any game.
pub fn outside(record: &Record) -> Vec<&Term> {
    let (mut terms, mut next) = (Vec::new(), 0);
    for play in &record.plays {
        terms.extend(record.terms.get(next..play.terms.start).unwrap_or_default());
        next = play.terms.end;
    }
    terms.extend(record.terms.get(next..).unwrap_or_default());
    terms
}

impl DiceWriter<'_> {
    /// A game's dice, one group for each tag, in the order that they were first rolled.
    pub fn groups(self, record: &Record, play: &Play) -> Vec<Words> {
        let terms: Vec<&Term> =
            record.terms[play.terms.clone()].iter().filter(|term| !term.dice.is_empty()).collect();
        let (mut tags, mut groups, mut room) = (Vec::new(), Vec::new(), self.detail.dice);
        // One group needs no name to tell it from another.
        let is_named = self.style == ReplyStyle::Full || terms.iter().any(|term| term.tag != terms[0].tag);
        for tag in terms.iter().map(|term| &term.tag) {
            if tags.contains(&tag) || room == 0 {
                continue;
            }
            tags.push(tag);
            let runs =
                terms.chunk_by(|first, second| first.tag == second.tag).filter(|run| run[0].tag == *tag);
            let mut throws: Vec<Vec<&Term>> = runs.map(<[_]>::to_vec).collect();
            // Rounds of several dice stay apart, but dice that a script rolls one by one are shown together.
            if throws.iter().flatten().all(|term| term.dice.len() == 1) {
                throws = vec![throws.concat()];
            }
            let shown = |tag| self.program.shown_tag(self.program.calls[play.call].span, tag);
            let name = tag.as_deref().filter(|_| is_named).map_or("", shown);
            let mut group = Words::new().plain(clipped(name, self.detail.characters));
            for throw in throws {
                group = group.joined(" ", self.throw(&throw, room));
                room = room.saturating_sub(throw.iter().map(|term| term.dice.len()).sum());
            }
            groups.push(group);
        }
        let hidden = terms.iter().map(|term| term.dice.len()).sum::<usize>().saturating_sub(self.detail.dice);
        groups.extend((hidden > 0).then(|| say!("result-more-dice", count = hidden)));
        groups
    }

    /// The headline and the dice on one line.
    pub fn play(self, record: &Record, play: &Play) -> Words {
        self.led_by(&headline(self.program, play), record, play)
    }

    pub fn opposed_play(self, record: &Record, play: &Play) -> Words {
        self.led_by(&opposed_headline(self.program, play), record, play)
    }

    fn led_by(self, headline: &str, record: &Record, play: &Play) -> Words {
        let headline = Words::new().strong(headline);
        self.groups(record, play).into_iter().fold(headline, |words, group| words.joined(DOT, group))
    }

    /// A line for each game that a larger expression called.
    pub fn plays(self, record: &Record) -> Vec<Words> {
        self.play_lines(record, Self::play)
    }

    /// The same lines under an item. If the item compares a game's first result, the game's own verdict is left out.
    pub fn plays_behind(self, rolled: &RolledItem) -> Vec<Words> {
        let is_compared = rolled.operands.is_some() && rolled.record.plays.len() == 1;
        let picks_result = |play: &Play| self.program.calls[play.call].is_judged;
        let has_own_verdict = is_compared && !rolled.record.plays.iter().any(picks_result);
        self.play_lines(&rolled.record, if has_own_verdict { Self::opposed_play } else { Self::play })
    }

    fn play_lines(self, record: &Record, words: fn(Self, &Record, &Play) -> Words) -> Vec<Words> {
        let most = self.detail.plays();
        let line = |play: &Play| {
            let call = self.program.source(self.program.calls[play.call].span);
            Words::new().code(clipped(call, self.detail.characters)).joined(" ", words(self, record, play))
        };
        let unshown = record.plays.len().saturating_sub(most);
        let rest = (unshown > 0).then(|| say!("result-more-rolls", count = unshown));
        record.plays.iter().take(most).map(line).chain(rest).collect()
    }
}
