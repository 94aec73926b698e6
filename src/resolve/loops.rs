//! Loops, and the names that they leave behind.

use super::bounds::PART_BYTES;
use super::pools::mixed_pool;
use super::typed::Randomness;
use super::{Binding, Bound, Expr, Kind, Loop, LoopVariable, Pool, Resolved, Resolver, Slot, Type, Typed};
use crate::notation::{Error, Span, ast};
use crate::wording::{Joiner, Message, message};

/// How a loop that may make choices stands in its line.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Item,
    Name,
}

#[derive(Default)]
pub struct Loops<'a> {
    /// The loop that is the whole of the current statement.
    whole: Option<(&'a ast::Loop, Standing)>,
    /// The names of each loop so far, as they are once it has ended.
    ended: Vec<Vec<(&'a str, Typed)>>,
    /// The numbers that were asked about as if they were pools, and where.
    asked: Vec<(Slot, Span)>,
}

impl<'a> Loops<'a> {
    /// Notes the value of a statement, in case it is a loop.
    pub fn stands_alone(&mut self, value: &'a ast::Expr, standing: Standing) {
        if let ast::Kind::Loop(repetition) = &value.bare().kind {
            self.whole = Some((repetition, standing));
        }
    }

    pub fn note_asked(&mut self, pool: &Typed) {
        if let Bound::Scalar(Expr { kind: Kind::Var(slot), .. }) = pool.value {
            self.asked.push((slot, pool.span));
        }
    }

    pub fn names(&self, place: usize) -> &[(&'a str, Typed)] {
        &self.ended[place]
    }
}

struct Variable<'a> {
    written: &'a ast::LoopVariable,
    slot: Slot,
    start: Typed,
    next: Option<Typed>,
}

struct Step {
    until: Expr,
    bindings: Vec<Binding>,
}

impl Variable<'_> {
    /// The type of its value. A pool's is that of its start.
    fn kind(&self) -> Type {
        match self.start.kind {
            kind @ (Type::Symbols | Type::Mixed) if self.written.is_pool => kind,
            _ => Type::Number,
        }
    }

    fn stand_in(&self, span: Span) -> Typed {
        match self.written.is_pool {
            true => Typed::pool(Pool::Var(self.slot), self.kind(), Randomness::ManyDice, span),
            false => Typed::scalar(Expr::new(Kind::Var(self.slot), span), Type::Number, false),
        }
    }

    fn values(&self) -> impl Iterator<Item = &Typed> {
        std::iter::once(&self.start).chain(&self.next)
    }

    /// Whether it holds the total of what could have been a pool.
    fn adds_dice_up(&self) -> bool {
        let is_several = |value: &Typed| value.is_pool() && value.randomness == Randomness::ManyDice;
        !self.written.is_pool && self.values().any(is_several)
    }

    fn finished(self, span: Span) -> Resolved<LoopVariable> {
        let held = |value: Typed| match self.written.is_pool {
            true => value.into_pool().map(Bound::Pool),
            false => value.into_number().map(Bound::Scalar),
        };
        let unchanged = self.stand_in(span);
        let (start, next) = (held(self.start)?, held(self.next.unwrap_or(unchanged))?);
        Ok(LoopVariable { name: self.written.name.clone(), slot: self.slot, start, next })
    }
}

impl<'a> Resolver<'a> {
    pub(super) fn repetition(&mut self, written: &'a ast::Loop, span: Span) -> Resolved<Typed> {
        let whole = self.loops.whole.take_if(|(whole, _)| std::ptr::eq(*whole, written));
        let standing = whole.map(|(_, standing)| standing);
        let is_choice = |named: &&ast::Definition| matches!(named.value.bare().kind, ast::Kind::Choose(..));
        if let (None, Some(choice)) = (standing, written.definitions.iter().find(is_choice)) {
            return Err(Error::new(message!("resolve-choice-in-inner-loop"))
                .at(self.placed(choice.value.span))
                .with_hint(message!("resolve-choice-in-inner-loop-hint")));
        }
        let mut variables = Vec::new();
        for variable in &written.variables {
            self.grow(2 * PART_BYTES + variable.name.len(), span)?;
            let (slot, start) = (self.new_slot(), self.resolve(&variable.start)?);
            variables.push(Variable { written: variable, slot, start, next: None });
        }
        let (outer, asked, mut random) = (self.scope.clone(), self.loops.asked.len(), false);
        let step = self.settled_step(written, &mut variables, span, &mut random)?;
        let result = self.resolve(&written.result)?;
        self.scope = outer;
        self.check_totals(&variables, asked, span)?;
        random |= result.is_random() || variables.iter().flat_map(Variable::values).any(Typed::is_random);
        let keeps_pool = result.is_pool()
            && standing != Some(Standing::Item)
            && variables.iter().any(|variable| variable.written.is_pool);
        let looped = Some(self.leave_names(&variables, random, span));
        let variables =
            variables.into_iter().map(|variable| variable.finished(span)).collect::<Resolved<_>>()?;
        let giving = |result| {
            let Step { until, bindings } = step;
            Expr::new(Kind::Loop(Box::new(Loop { variables, until, bindings, result })), span)
        };
        if keeps_pool {
            let (kind, randomness) = (result.kind, result.randomness.max(Randomness::of(random, true)));
            let ended =
                Binding { slot: self.new_slot(), value: Bound::Scalar(giving(Expr::constant(0, span))) };
            let pool = Typed::pool(result.into_members()?, kind, randomness, span);
            return Ok(Typed { looped, ..pool.under(vec![ended]) });
        }
        let result = self.face_text(result)?.numbered();
        let kind = result.kind;
        Ok(Typed { looped, ..Typed::scalar(giving(result.into_scalar()?), kind, random) })
    }

    /// Resolves the step, and leaves the loop's names in scope. A test knows only the symbol faces met before
    /// it, so this starts again if the step gives a pool new faces, or its first symbols.
    fn settled_step(
        &mut self,
        written: &'a ast::Loop,
        variables: &mut [Variable<'a>],
        span: Span,
        random: &mut bool,
    ) -> Resolved<Step> {
        let (outer, boosts) = (self.scope.clone(), self.boosts.clone());
        let (calls, highlights, choices) =
            (self.collected.calls.len(), self.collected.highlights.len(), self.choosing.count());
        loop {
            let faces = self.collected.symbols.face_count();
            match self.loop_step(written, variables, span, random) {
                Ok(step) => {
                    let mut has_changed = false;
                    for variable in variables.iter_mut().filter(|variable| variable.written.is_pool) {
                        has_changed |= self.match_types(variable)?;
                    }
                    let has_symbols = variables.iter().any(|variable| variable.kind() != Type::Number);
                    if !(has_changed || has_symbols && self.collected.symbols.face_count() > faces) {
                        return Ok(step);
                    }
                }
                // A hand that starts as `0d6` may be asked for symbols before the step gives it any.
                Err(error) => {
                    let is_plain = |variable: &&mut Variable| {
                        variable.written.is_pool && variable.kind() == Type::Number
                    };
                    match variables.iter_mut().find(is_plain).filter(|_| !error.is_limit()) {
                        Some(plain) => self.lift(&mut plain.start)?,
                        None => return Err(error),
                    }
                }
            }
            (self.scope, self.boosts) = (outer.clone(), boosts.clone());
            self.collected.calls.truncate(calls);
            self.collected.highlights.truncate(highlights);
            self.choosing.forget_from(choices);
        }
    }

    fn loop_step(
        &mut self,
        written: &'a ast::Loop,
        variables: &mut [Variable<'a>],
        span: Span,
        random: &mut bool,
    ) -> Resolved<Step> {
        for variable in &*variables {
            self.scope = self.scope.with_value(&variable.written.name, variable.stand_in(span));
        }
        let (until, mut bindings) = (self.number(&written.until, random)?, Vec::new());
        let between_steps = self.scope.clone();
        for definition in &written.definitions {
            bindings.extend(self.define_at(definition, None, true)?);
        }
        for variable in variables {
            variable.next = variable.written.next.as_ref().map(|next| self.resolve(next)).transpose()?;
        }
        self.scope = between_steps;
        Ok(Step { until, bindings })
    }

    /// Gives a pool's start and its next value one type, and says whether that changed the start's.
    fn match_types(&mut self, variable: &mut Variable<'a>) -> Resolved<bool> {
        let kind = variable.kind();
        let Some(next) = &mut variable.next else { return Ok(false) };
        if (kind == Type::Symbols) != (next.kind == Type::Symbols) {
            return Err(mixed_pool(next.span));
        }
        match (kind == Type::Mixed, next.kind == Type::Mixed) {
            (false, true) => self.lift(&mut variable.start).map(|()| true),
            (true, false) => self.lift(next).map(|()| false),
            _ => Ok(false),
        }
    }

    /// Turns a pool of plain numbers into one of mixed faces.
    fn lift(&mut self, plain: &mut Typed) -> Resolved<()> {
        let pool = Typed::pool(plain.clone().into_pool()?, Type::Number, plain.randomness, plain.span);
        *plain = self.with_blanks(pool)?;
        Ok(())
    }

    /// Refuses a question about the dice of a name that holds only their total.
    fn check_totals(&mut self, variables: &[Variable<'a>], first_asked: usize, span: Span) -> Resolved<()> {
        self.charge((variables.len() * (self.loops.asked.len() - first_asked)) as u64, span)?;
        for Variable { written, slot, .. } in variables.iter().filter(|variable| variable.adds_dice_up()) {
            if let Some((_, asked)) = self.loops.asked[first_asked..].iter().find(|(asked, _)| asked == slot)
            {
                return Err(Error::new(message!("resolve-loop-total-as-pool", name = &written.name))
                    .at(*asked)
                    .with_hint(message!("resolve-loop-total-as-pool-hint", name = &written.name))
                    .with_fixes(self.fix(written.span, |name| Some(format!("pool {name}")))));
            }
        }
        Ok(())
    }

    fn leave_names(&mut self, variables: &[Variable<'a>], random: bool, span: Span) -> usize {
        let name = |variable: &Variable<'a>| {
            let last = variable.stand_in(span);
            let randomness = last.randomness.max(Randomness::of(random, !variable.adds_dice_up()));
            (variable.written.name.as_str(), Typed { randomness, ..last })
        };
        self.loops.ended.push(variables.iter().map(name).collect());
        self.loops.ended.len() - 1
    }

    /// `ended.name`: the last value of one of the names of the loop at `place`.
    pub(super) fn loop_name(
        &mut self,
        ended: Typed,
        place: usize,
        name: &str,
        span: Span,
    ) -> Resolved<Typed> {
        let names = self.loops.names(place);
        let Some((_, last)) = names.iter().find(|(known, _)| *known == name) else {
            let names = Joiner::COMMAS.list(names.iter().map(|(known, _)| Message::code(*known)));
            return Err(Error::new(message!("resolve-no-such-loop-name", name))
                .with_hint(message!("resolve-no-such-loop-name-hint", names)));
        };
        let (last, mut bindings) = (Typed { span, ..last.clone() }, Vec::new());
        self.deepen(1, span)?;
        self.share(ended, false, &mut bindings);
        Ok(last.under(bindings))
    }
}
