//! Resolves `choose`, and finds what each choice knows and what it is made for.

use std::collections::BTreeSet;

use super::bounds::PART_BYTES;
use super::expression::mixed;
use super::game_calls::Access;
use super::statements::LineParts;
use super::{
    Aim, Binding, Bound, Choice, Choose, Expr, Goal, Kind, KnownName, Meaning, Named, Node, Program,
    Resolved, Resolver, Slot, Type, Typed, options,
};
use crate::notation::{End, Error, Note, Run, Span, ast};
use crate::wording::message;

#[derive(Default)]
pub struct Choosing {
    /// The place among the line's items of the one that a choice here would serve.
    pub item: usize,
    made: Vec<Made>,
}

struct Made {
    choice: Choice,
    slot: Slot,
    item: usize,
}

impl Choosing {
    pub fn count(&self) -> usize {
        self.made.len()
    }

    pub fn forget_from(&mut self, place: usize) {
        self.made.truncate(place);
    }

    /// Whether the slot holds a choice.
    pub fn made(&self, slot: Slot) -> bool {
        self.made.iter().any(|made| made.slot == slot)
    }
}

impl<'a> Resolver<'a> {
    /// Binds the choice that is the value of `definition`, and returns its variable.
    pub(super) fn choice(
        &mut self,
        definition: &'a ast::Definition,
        end: End,
        written: &'a [Run<ast::Expr>],
        bindings: &mut Vec<Binding>,
    ) -> Resolved<Typed> {
        let span = self.placed(definition.value.span);
        let (options, kind) = self.nested(span, |resolver| resolver.options(written, span))?;
        let (known, random) = self.known_names(span)?;
        let choose = Kind::Choose(Box::new(Choose { choice: self.choosing.count(), options }));
        self.deepen(1, span)?;
        let slot = self.new_slot();
        bindings.push(Binding { slot, value: Bound::Scalar(Expr::new(choose, span)) });
        let aim = if end == End::Highest { Aim::Highest } else { Aim::Lowest };
        let choice = Choice { name: definition.name.clone(), kind, aim, goal: 0, known, span };
        self.choosing.made.push(Made { choice, slot, item: self.choosing.item });
        Ok(Typed::scalar(Expr::new(Kind::Var(slot), span), kind, random))
    }

    fn options(&mut self, written: &'a [Run<ast::Expr>], span: Span) -> Resolved<(Vec<Run<Expr>>, Type)> {
        let (dice_terms, mut kinds) = (self.dice_terms, Vec::new());
        let mut option = |written: &'a ast::Expr, is_end: bool| {
            let option = self.resolve(written)?;
            let option = self.face_text(option)?.numbered();
            kinds.push(if is_end { Type::Number } else { option.kind });
            if is_end { option.into_number() } else { option.into_scalar() }
        };
        let runs = written.iter().map(|run| run.try_map(&mut |end| option(end, run.last.is_some())));
        let runs = runs.collect::<Resolved<Vec<_>>>()?;
        if self.dice_terms > dice_terms {
            return Err(Error::new(message!("resolve-choice-with-dice"))
                .at(span)
                .with_hint(message!("resolve-choice-with-dice-hint")));
        }
        let fixed = runs.iter().map(|run| run.try_map(&mut |end| end.as_constant().ok_or(())));
        if let Ok(fixed) = fixed.collect::<Result<Vec<_>, _>>() {
            self.charge(2 * options(&fixed).map_err(|error| error.at(span))?.len() as u64, span)?;
        }
        kinds.dedup();
        match kinds[..] {
            [kind] => Ok((runs, kind)),
            _ if kinds.contains(&Type::Text) => Err(mixed(span)),
            _ => Ok((runs, Type::Number)),
        }
    }

    /// The names bound so far, with all that a dot can pick from them, and whether any depends on dice.
    fn known_names(&mut self, span: Span) -> Resolved<(Vec<KnownName>, bool)> {
        let mut values: Vec<(&str, &Typed)> = Vec::new();
        for (name, meaning) in self.scope.entries() {
            if let Meaning::Value { typed, .. } = meaning {
                values.push((name, typed));
            }
        }
        let (mut known, mut slots) = (Vec::new(), BTreeSet::new());
        let mut add = |name: String, value: Node, kind, played| {
            let slot = value.variable().filter(|slot| slots.insert(*slot));
            known.extend(slot.map(|slot| KnownName { name, slot, kind, played }));
        };
        let mut picked = 0;
        for (name, typed) in values.iter().rev() {
            add((*name).to_owned(), Node::from(&typed.value), typed.kind, typed.played);
            for (own, last) in typed.looped.into_iter().flat_map(|place| self.loops.names(place)) {
                add(format!("{name}.{own}"), Node::from(&last.value), last.kind, last.played);
                picked += 1;
            }
            if let Some(played) = typed.played.filter(|played| played.access != Access::Dot) {
                let call = &self.collected.calls[played.call];
                for (result, value) in call.game.results.iter().zip(&call.results) {
                    add(format!("{name}.{}", result.name), Node::Expr(&value.expr), value.kind, Some(played));
                    picked += 1;
                }
            }
        }
        let random = values.iter().any(|(_, typed)| typed.is_random());
        self.grow(PART_BYTES * (2 + values.len() + picked), span)?;
        Ok((known, random))
    }

    pub(super) fn choices_and_goals(&mut self, parts: &LineParts) -> Resolved<(Vec<Choice>, Vec<Goal>)> {
        let made = std::mem::take(&mut self.choosing.made);
        if let Some(gate) = parts.gate.as_ref().filter(|_| !made.is_empty()) {
            return Err(Error::new(message!("resolve-choice-with-given"))
                .at(gate.span)
                .with_hint(message!("resolve-choice-with-given-hint")));
        }
        let served: BTreeSet<usize> = made.iter().map(|made| made.item).collect();
        let mut goals = Vec::new();
        for &place in &served {
            let item = &parts.items[place];
            if item.kind == Type::Text {
                return Err(Error::new(message!("resolve-choice-for-text"))
                    .at(item.span)
                    .with_hint(message!("resolve-choice-for-text-hint")));
            }
            let ruling = item.deciding_rule();
            let copies = 1 + usize::from(ruling.is_some());
            self.grow(copies * PART_BYTES * Node::Expr(&item.value).descendants().count(), item.span)?;
            let value = ruling.map_or_else(|| item.value.clone(), |ruling| ruling.verdict(&item.value));
            let without_tie_breaks = ruling.map(|ruling| ruling.without_tie_breaks().verdict(&item.value));
            goals.push(Goal { item: place, value, without_tie_breaks, kind: item.kind, ties: item.ties });
        }
        let choice = |made: Made| Choice { goal: served.range(..made.item).count(), ..made.choice };
        Ok((made.into_iter().map(choice).collect(), goals))
    }
}

impl Program {
    /// A note for each of the line's own choices that its goal does not use, and that is therefore never weighed.
    pub(super) fn idle_choices(&self) -> Vec<Note> {
        let behind: Vec<_> =
            self.goals.iter().map(|goal| self.names_behind(&self.items[goal.item])).collect();
        let note = |(place, named): (usize, &Named)| {
            let Bound::Scalar(Expr { kind: Kind::Choose(choose), .. }) = &named.binding.value else {
                return None;
            };
            let is_used = behind[self.choices[choose.choice].goal].binary_search(&place).is_ok();
            (!is_used).then(|| Note::IdleChoice(named.name.clone()))
        };
        self.names.iter().enumerate().filter_map(note).collect()
    }
}

pub fn misplaced_choice(span: Span) -> Error {
    Error::new(message!("resolve-choice-misplaced"))
        .at(span)
        .with_hint(message!("resolve-choice-misplaced-hint"))
}
