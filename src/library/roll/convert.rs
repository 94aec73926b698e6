//! Turns the roller's record, which points into its program, into data that stands alone.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{
    ChoiceRoll, Critical, Die, DieStatus, Face, GameRoll, GameValue, ItemRoll, LoopRoll, NameRoll, RawDie,
    Record, Roll, TermRoll, VersusRoll,
};
use crate::budget::{Budget, MILLISECOND, Pace};
use crate::library::{DecidedBy, Side, Ties};
use crate::notation::{self, Comparison, Error, Span};
use crate::resolve::{self, Binary, Expr, Ground, Kind, Program};
use crate::roll::{self, Fate, Natural, Operands, Play, RolledDie, RolledItem, Term};

/// For testing every die against every `cs` and `cf` of the line.
const MARKING_WORK: u64 = 700 * MILLISECOND;

pub fn roll(program: &Program, roll: roll::Roll) -> Result<Roll, Error> {
    let dice: usize = roll.terms().map(|term| term.dice.len()).sum();
    Budget::new(Pace::Full, MARKING_WORK).charge(dice as u64 * program.critical_work())?;
    let mut converter = Converter {
        program,
        shown_names: (0..program.names.len()).filter(|index| !program.names[*index].is_inner).collect(),
        symbols: program.symbol_faces.iter().map(|face| face.as_str().into()).collect(),
        choices: program.choices.iter().map(|choice| choice.name.as_str().into()).collect(),
        notations: BTreeMap::new(),
    };
    let names = program.names.iter().zip(roll.names).filter(|(named, _)| !named.is_inner);
    let names = names.map(|(named, rolled)| NameRoll {
        name: named.name.clone(),
        value: rolled.value,
        record: converter.record(rolled.record, None),
    });
    Ok(Roll {
        names: names.collect(),
        items: roll.items.into_iter().map(|rolled| converter.item(rolled)).collect(),
        attempts: roll.attempts,
        raw_dice: roll.draws.iter().map(|draw| RawDie { sides: draw.sides, face: draw.side + 1 }).collect(),
    })
}

struct Converter<'a> {
    program: &'a Program,
    /// The indices of the program's names, without those inside a game's script.
    shown_names: Vec<usize>,
    symbols: Vec<Arc<str>>,
    choices: Vec<Arc<str>>,
    notations: BTreeMap<Span, Arc<str>>,
}

impl Converter<'_> {
    fn item(&mut self, rolled: RolledItem) -> ItemRoll {
        let (program, item) = (self.program, &self.program.items[rolled.item]);
        let (sides, compared) = match outermost(&item.value) {
            Some(Binary::Subtract) if item.ties.is_some() => (rolled.operands, None),
            // The operands could be indices of texts.
            Some(Binary::Compare(Comparison::Equal | Comparison::Unequal)) if !program.texts.is_empty() => {
                (None, None)
            }
            Some(Binary::Compare(_)) => (None, rolled.operands),
            _ => (None, None),
        };
        let both = |operands: Operands| [operands.left, operands.right];
        let versus = item.ties.zip(rolled.verdict(program, None)).map(|(ties, verdict)| VersusRoll {
            totals: sides.map(both),
            winner: verdict.winner.map(|winner| match winner {
                resolve::Side::Attacker => Side::Attacker,
                resolve::Side::Defender => Side::Defender,
            }),
            ties: Ties::from_core(ties),
            decided_by: match verdict.ground {
                Ground::Margin => DecidedBy::Margin,
                Ground::TieBreak(place) => DecidedBy::TieBreak(place),
                Ground::Ties => DecidedBy::Ties,
                Ground::Failure => DecidedBy::Failure,
            },
            both_failed: verdict.both_failed,
        });
        let names = program.names_behind(item).into_iter();
        let leading = program.leading_call(item);
        ItemRoll {
            item: rolled.item,
            label: item.label.clone(),
            value: rolled.value,
            compared: compared.map(both),
            versus,
            names: names.filter_map(|name| self.shown_names.binary_search(&name).ok()).collect(),
            game: rolled.record.plays.iter().rposition(|play| Some(play.call) == leading),
            record: self.record(rolled.record, sides),
        }
    }

    /// `sides` is present for the record of a `vs`.
    fn record(&mut self, record: roll::Record, sides: Option<Operands>) -> Record {
        let side_of = |term: usize| match sides? {
            sides if term >= sides.first_right_term as usize => Some(Side::Defender),
            sides => (term >= sides.first_left_term as usize).then_some(Side::Attacker),
        };
        let terms = record.terms.iter().enumerate().map(|(index, term)| self.term(term, side_of(index)));
        let terms = terms.collect();
        let games = record.plays.into_iter().map(|play| {
            // A game that rolled no dice has no term to tell its side by.
            let side = play.terms.clone().next().and_then(side_of);
            self.game(play, side)
        });
        let loops = record.loops.into_iter().map(|run| LoopRoll {
            names: run.names,
            early: run.early,
            last: run.last,
            steps: run.steps,
        });
        let choices = record.choices.into_iter().map(|chosen| ChoiceRoll {
            name: Arc::clone(&self.choices[chosen.choice]),
            value: chosen.value,
            after_terms: chosen.after_terms,
        });
        Record { terms, games: games.collect(), loops: loops.collect(), choices: choices.collect() }
    }

    fn term(&mut self, term: &Term, side: Option<Side>) -> TermRoll {
        let notation =
            self.notations.entry(term.span).or_insert_with(|| self.program.whole_source(term.span).into());
        TermRoll {
            notation: Arc::clone(notation),
            tag: term.tag.clone(),
            sides: term.sides.into(),
            is_unique: term.unique && !term.is_draw,
            is_draw: term.is_draw,
            side,
            dice: term.shown().into_iter().map(|die| self.die(term, die)).collect(),
        }
    }

    fn die(&self, term: &Term, die: &RolledDie) -> Die {
        let symbols = self.symbols.get(die.value as usize).filter(|_| term.symbols);
        let beside = die.symbols.and_then(|place| self.symbols.get(place.get()));
        let critical = self.program.critical(term.span, die.value).filter(|_| die.fate == Fate::Kept);
        Die {
            face: symbols.cloned().map_or(Face::Number(die.value), Face::Symbols),
            symbols: beside.filter(|symbols| !symbols.is_empty()).cloned(),
            card: die.card(self.program).map(|card| card.to_string()),
            changed_from: die.faces.to_vec(),
            status: match die.fate {
                Fate::Kept => DieStatus::Kept,
                Fate::Dropped => DieStatus::Dropped,
                Fate::Rerolled => DieStatus::Rerolled,
            },
            exploded: die.exploded,
            score: die.score,
            natural: die.natural.map(|natural| match natural {
                Natural::One => 1,
                Natural::Twenty => 20,
            }),
            critical: critical.map(|critical| match critical {
                notation::Critical::Success => Critical::Success,
                notation::Critical::Failure => Critical::Failure,
            }),
        }
    }

    fn game(&self, play: Play, side: Option<Side>) -> GameRoll {
        let (call, headline) = (&self.program.calls[play.call], play.headline(self.program));
        let shown = call.game.results.iter().zip(play.results).filter(|(result, _)| !call.hides(result));
        GameRoll {
            game: call.game.name.clone(),
            headline,
            results: shown.map(|(result, value)| GameValue { name: result.name.clone(), value }).collect(),
            terms: play.terms,
            side,
        }
    }
}

/// The operator whose operands the roller recorded.
fn outermost(expr: &Expr) -> Option<Binary> {
    match &expr.kind {
        Kind::Let(_, body) => outermost(body),
        Kind::Binary(operator, ..) => Some(*operator),
        _ => None,
    }
}
