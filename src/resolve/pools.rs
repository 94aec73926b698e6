//! Dice terms, groups and their modifiers.

use super::bounds::PART_BYTES;
use super::mixed::{needs_numbers, on_number, usual_trigger};
use super::typed::{Randomness, no_total};
use super::{Binary, Binding, Bound, Dice, Expr, Highlight, Pool, Question, Resolved, Resolver, Type, Typed};
use crate::notation::{
    Comparison, Count, Error, Explosion, FaceSet, Faces, Modifier, Modifiers, Predicate, Span, Stage, ast,
};
use crate::wording::message;

impl<'a> Resolver<'a> {
    pub(super) fn dice(&mut self, written: &'a ast::Dice, span: Span) -> Resolved<Typed> {
        self.dice_terms += 1;
        let count = self.without_crit(|resolver| resolver.number(&written.count, &mut true))?;
        let count = self.doubled(count);
        let (dice, kind) = self.without_crit(|resolver| resolver.modified_dice(written, count, span))?;
        self.filtered_dice(written, dice, kind)
    }

    /// Resolves the dice and all their modifiers, ignoring for now any filter between those.
    fn modified_dice(&mut self, written: &'a ast::Dice, count: Expr, span: Span) -> Resolved<(Dice, Type)> {
        let (faces, kind) = self.faces(&written.die, !needs_numbers(&written.modifiers), span, &mut true)?;
        let steps = (written.modifiers.steps.iter())
            .map(|step| self.step(step, kind, &faces, span))
            .collect::<Resolved<Vec<_>>>()?;
        // Later passes check these triggers too, so even those that are not checked here are paid for.
        self.charge(steps.iter().map(|step| step.trigger_work(faces.runs())).sum(), span)?;
        if let Ok(known) = faces.try_map(&mut |face| face.as_constant().ok_or(())) {
            check_triggers(written, &known, &steps).map_err(|error| {
                let never_ends = steps.iter().any(|step| never_ends(step, &known));
                error.at(span).with_fixes(self.once_fix(span).filter(|_| never_ends))
            })?;
        }
        let (sort, tag) = (written.modifiers.sort, self.tag.clone());
        Ok((Dice { count, faces, steps, kind: kind.faces(), sort, tag, span }, kind))
    }

    fn filtered_dice(&mut self, written: &'a ast::Dice, mut dice: Dice, kind: Type) -> Resolved<Typed> {
        let (span, filters) = (dice.span, &written.modifiers.filters);
        // A filter may remove a lone symbol die, which would then have no text to give.
        let single = dice.steps.iter().fold(dice.count.as_constant() == Some(1), leaves_one)
            && (kind != Type::Symbols || filters.is_empty());
        dice.steps.truncate(filters.first().map_or(dice.steps.len(), |filter| filter.after));
        let later: Vec<_> = written.modifiers.stages().skip(dice.steps.len()).collect();
        self.apply_advantage(written, &mut dice);
        self.apply_rerolls(&mut dice)?;
        let die = (!later.is_empty()).then(|| dice.clone());
        let mut pool = Pool::Dice(Box::new(dice));
        for stage in later {
            pool = self.apply_stage(pool, stage, (kind, span), die.as_ref(), &mut true)?;
        }
        self.highlight(&written.modifiers, kind, span)?;
        let randomness = if single { Randomness::OneValue } else { Randomness::ManyDice };
        self.counted(Typed::pool(pool, kind, randomness, span), written.modifiers.count.as_ref())
    }

    fn step(
        &mut self,
        step: &'a Modifier<ast::Expr>,
        kind: Type,
        faces: &Faces<Expr>,
        span: Span,
    ) -> Resolved<Modifier<Expr>> {
        self.grow(PART_BYTES, span)?;
        if matches!(step, Modifier::Unique) {
            return Ok(Modifier::Unique);
        }
        let adds_up = matches!(step, Modifier::Explode { how, .. } if how.needs_numbers());
        if kind == Type::Symbols && (step.test().is_none() || adds_up) {
            return Err(no_total(span).with_hint(message!("resolve-symbols-modifier-hint")));
        }
        let mut test = || match step.test() {
            Some(test) => self.test(test, kind, span, &mut true).map(Some),
            None if kind == Type::Mixed => usual_trigger(step, faces, span).map(Some),
            None => Ok(None),
        };
        Ok(match step {
            Modifier::Reroll { endless, .. } => Modifier::Reroll { endless: *endless, test: test()? },
            Modifier::Explode { how, .. } => Modifier::Explode { how: *how, test: test()? },
            Modifier::Rationed(ration, test) => {
                Modifier::Rationed(*ration, self.test(test, kind, span, &mut true)?)
            }
            _ => step.try_map(&mut |number| self.number(number, &mut true))?,
        })
    }

    /// A test on the dice of a pool of type `kind`.
    pub(super) fn test(
        &mut self,
        test: &'a Predicate<ast::Expr>,
        kind: Type,
        span: Span,
        random: &mut bool,
    ) -> Resolved<Predicate<Expr>> {
        match (test, kind) {
            (Predicate::Symbol { name, .. }, Type::Symbols | Type::Mixed) => self.symbol_test(name, span),
            (Predicate::Symbol { .. }, _) => Err(Error::new(message!("resolve-symbol-test-on-numbers"))
                .at(span)
                .with_hint(match self.collected.symbols.has_mixed_faces {
                    true => message!("resolve-symbols-lost-hint"),
                    false => message!("resolve-symbol-test-on-numbers-hint"),
                })),
            (_, Type::Symbols) => Err(Error::new(message!("resolve-number-test-on-symbols"))
                .at(span)
                .with_hint(message!("resolve-number-test-on-symbols-hint"))),
            _ => Ok(on_number(test.try_map(&mut |number| self.number(number, random))?, kind)),
        }
    }

    pub(super) fn symbol_test(&mut self, name: &str, span: Span) -> Resolved<Predicate<Expr>> {
        self.charge(2 * self.collected.symbols.search_work(name), span)?;
        let name = self.collected.symbols.meant(name);
        let shown = self.collected.symbols.shown(&name);
        self.grow(name.len() + size_of_val(&shown[..]), span)?;
        Ok(Predicate::Symbol { name, shown })
    }

    fn highlight(&mut self, modifiers: &'a Modifiers<ast::Expr>, kind: Type, span: Span) -> Resolved<()> {
        // A mark goes by the number that is recorded for a die.
        let kind = if kind == Type::Mixed { Type::Number } else { kind };
        for (critical, test) in &modifiers.highlights {
            let test = self.test(test, kind, span, &mut true)?.try_map(&mut |number| {
                number.as_constant().ok_or_else(|| {
                    Error::new(message!("resolve-highlight-not-fixed"))
                        .at(number.span)
                        .with_hint(message!("resolve-highlight-not-fixed-hint"))
                })
            })?;
            self.collected.highlights.push(Highlight { span, critical: *critical, test });
        }
        Ok(())
    }

    fn counted(&mut self, pool: Typed, count: Option<&'a Count<ast::Expr>>) -> Resolved<Typed> {
        let Some(count) = count else { return Ok(pool) };
        let (kind, span, mut random) = (pool.kind, pool.span, pool.is_random());
        let hit = self.test(&count.hit, kind, span, &mut random)?;
        let miss = count.miss.as_ref().map(|miss| self.test(miss, kind, span, &mut random)).transpose()?;
        let double =
            count.double.as_ref().map(|twice| self.test(twice, kind, span, &mut random)).transpose()?;
        // Like a total, a count of several dice no longer has individual dice to ask about.
        let randomness = pool.randomness.max(Randomness::of(random, true));
        let hits = Expr::ask(Question::Count(Count { hit, miss, double }), pool.into_members()?, span);
        Ok(Typed { randomness, ..Typed::scalar(hits, Type::Number, random) })
    }

    pub(super) fn group(&mut self, entries: &'a [ast::Expr], span: Span) -> Resolved<Typed> {
        let [only] = entries else {
            let mut totals = Vec::new();
            for entry in entries {
                let mut random = false;
                totals.push(Typed::scalar(self.number(entry, &mut random)?, Type::Number, random));
            }
            return self.union(totals, span);
        };
        let terms =
            only.addends().into_iter().map(|term| self.resolve(term)).collect::<Resolved<Vec<_>>>()?;
        if terms.iter().all(Typed::is_pool) {
            return self.union(terms, span);
        }
        let random = terms.iter().any(Typed::is_random);
        let numbers = terms.into_iter().map(Typed::into_number).collect::<Resolved<Vec<_>>>()?;
        let total = numbers.into_iter().reduce(|sum, term| Expr::binary(Binary::Add, sum, term, span));
        self.union(total.map(|total| Typed::scalar(total, Type::Number, random)).into_iter().collect(), span)
    }

    /// A pool other than a dice term, with its modifiers.
    pub(super) fn modified(
        &mut self,
        base: &'a ast::Expr,
        modifiers: &'a Modifiers<ast::Expr>,
        span: Span,
    ) -> Resolved<Typed> {
        let (written, base) = (base, self.resolve(base)?);
        let base = if needs_numbers(modifiers) { base.numbered() } else { base };
        let (kind, mut random, mut single) =
            (base.kind, base.is_random(), base.randomness == Randomness::OneValue);
        let mut pool = base.into_members()?;
        if let Pool::Draw(draw) = &mut pool {
            draw.sort = modifiers.sort;
        }
        for stage in modifiers.stages() {
            pool = self.apply_stage(pool, stage, (kind, span), None, &mut random).map_err(|error| {
                let is_lone =
                    matches!(&modifiers.steps[..], [step] if step.rolls_again()) && modifiers.count.is_none();
                error.with_fixes(self.each_term_fix(written, span).filter(|_| is_lone))
            })?;
            single = (single || keeps_one(&pool)) && kind != Type::Symbols;
        }
        self.highlight(modifiers, kind, span)?;
        self.counted(Typed::pool(pool, kind, Randomness::of(random, single), span), modifiers.count.as_ref())
    }

    /// Applies one modifier, or one of Avrae's filters `kT` and `pT`, to a pool. `die` is the die that a reroll
    /// would roll, which a group does not have.
    fn apply_stage(
        &mut self,
        pool: Pool,
        stage: Stage<'a, ast::Expr>,
        (kind, span): (Type, Span),
        die: Option<&Dice>,
        random: &mut bool,
    ) -> Resolved<Pool> {
        self.grow(PART_BYTES, span)?;
        self.deepen(1, span)?;
        let pool = Box::new(pool);
        Ok(match (stage, die) {
            (Stage::Filter(filter), _) => {
                let test = Box::new(self.test(&filter.test, kind, span, random)?);
                Pool::Filter { pool, test, wanted: filter.wanted }
            }
            (Stage::Step(Modifier::Select(..) | Modifier::Clamp(..)), _) if kind == Type::Symbols => {
                return Err(no_total(span));
            }
            (Stage::Step(Modifier::Select(selection, number)), _) => {
                Pool::Select(*selection, self.number(number, random)?, pool)
            }
            (Stage::Step(Modifier::Clamp(bound, limit)), _) => {
                Pool::Clamp(*bound, self.number(limit, random)?, pool)
            }
            (Stage::Step(step), Some(die)) => {
                let step = self.step(step, kind, &die.faces, span)?;
                let copied = 4 + die.faces.runs() + 3 * step.numbers().len();
                self.grow(PART_BYTES * copied, span)?;
                self.deepen(1, span)?;
                self.reroll_filtered(*pool, &step, die).map_err(|error| error.at(span))?
            }
            (Stage::Step(_), None) => {
                return Err(Error::new(message!("resolve-reroll-on-group"))
                    .at(span)
                    .with_hint(message!("resolve-reroll-on-group-hint")));
            }
        })
    }

    /// A reroll or an explosion after a filter: one new die for each remaining die that meets the test.
    fn reroll_filtered(&mut self, pool: Pool, step: &Modifier<Expr>, die: &Dice) -> Resolved<Pool> {
        let span = die.span;
        let misplaced = || {
            Error::new(message!("resolve-reroll-after-filter"))
                .with_hint(message!("resolve-reroll-after-filter-hint"))
        };
        let mut constant = |number: &Expr| number.as_constant().ok_or_else(misplaced);
        let faces = FaceSet::new(&die.faces.try_map(&mut constant)?)?;
        let trigger = step.try_map(&mut constant)?.trigger(&faces)?;
        let test = trigger.try_map(&mut |number| Ok::<_, Error>(Expr::constant(*number, span)))?;
        let slot = self.new_slot();
        let having =
            |wanted| Pool::Filter { pool: Box::new(Pool::Var(slot)), test: Box::new(test.clone()), wanted };
        let met = match die.kind != super::FaceKind::Numbers {
            // A face that shows its symbol twice is still one die.
            true => Expr::ask(Question::Size, having(true), span),
            false => Expr::ask(Question::Count(Count::of(test.clone())), Pool::Var(slot), span),
        };
        let (staying, count) = match step {
            Modifier::Explode { how, .. } if how.needs_numbers() => return Err(misplaced()),
            Modifier::Unique | Modifier::Rationed(..) => return Err(misplaced()),
            Modifier::Explode { how: Explosion::Single, .. } => {
                (Pool::Var(slot), Expr::binary(Binary::Min, met, Expr::constant(1, span), span))
            }
            Modifier::Explode { .. } => (Pool::Var(slot), met),
            _ => (having(false), met),
        };
        let steps = step.is_endless().then(|| step.clone()).into_iter().collect();
        let fresh = Pool::Dice(Box::new(Dice {
            count,
            steps,
            faces: die.faces.clone(),
            tag: die.tag.clone(),
            ..*die
        }));
        let all = Pool::Union(vec![staying, fresh]);
        Ok(Pool::Let(vec![Binding { slot, value: Bound::Pool(pool) }], Box::new(all)))
    }

    pub(super) fn union(&mut self, mut parts: Vec<Typed>, span: Span) -> Resolved<Typed> {
        let symbols = parts.iter().filter(|part| part.kind == Type::Symbols).count();
        if symbols > 0 && symbols < parts.len() {
            return Err(mixed_pool(span));
        }
        let single =
            matches!(parts.as_slice(), [only] if !only.is_pool() || only.randomness == Randomness::OneValue);
        let randomness = Randomness::of(parts.iter().any(Typed::is_random), single);
        let mut kind = if symbols > 0 { Type::Symbols } else { Type::Number };
        if parts.iter().any(|part| part.kind == Type::Mixed) {
            kind = Type::Mixed;
            parts = parts.into_iter().map(|part| self.with_blanks(part)).collect::<Resolved<_>>()?;
        }
        let pools = parts.into_iter().map(Typed::into_members).collect::<Resolved<_>>()?;
        Ok(Typed::pool(Pool::Union(pools), kind, randomness, span))
    }
}

pub fn mixed_pool(span: Span) -> Error {
    Error::new(message!("resolve-mixed-pool")).at(span).with_hint(message!("resolve-mixed-pool-hint"))
}

fn keeps_one(pool: &Pool) -> bool {
    matches!(pool, Pool::Select(selection, number, _) if selection.keeps() && number.as_constant() == Some(1))
}

fn leaves_one(single: bool, step: &Modifier<Expr>) -> bool {
    match step {
        Modifier::Select(selection, number) if selection.keeps() && number.as_constant() == Some(1) => true,
        _ => single && !step.adds_dice(),
    }
}

fn never_ends(step: &Modifier<Expr>, faces: &Faces<i64>) -> bool {
    let known = step.try_map(&mut |number| number.as_constant().ok_or(())).ok();
    known.zip(FaceSet::new(faces).ok()).is_some_and(|(step, faces)| step.trigger(&faces).is_err())
}

/// Finds the rerolls and explosions that could never end, or never happen, before any die is rolled.
fn check_triggers(written: &ast::Dice, faces: &Faces<i64>, steps: &[Modifier<Expr>]) -> Resolved<()> {
    if !steps.iter().any(Modifier::rolls_again) {
        return Ok(());
    }
    // A computed die may be out of reach in a branch that is never taken, so it is left to the roll.
    let is_plain = |face: &ast::Face| face.copies.iter().all(|copies| copies.plain().is_some());
    let plain_die = written.plain_faces().is_some()
        || matches!(&written.die, ast::Die::Symbols(faces) if faces.iter().all(is_plain));
    if !plain_die {
        return Ok(());
    }
    let faces = FaceSet::new(faces)?;
    for (step, as_written) in steps.iter().zip(&written.modifiers.steps) {
        if step.rolls_again()
            && as_written.numbers().iter().all(|number| number.plain().is_some())
            && let Ok(step) = step.try_map(&mut |number| number.as_constant().ok_or(()))
            && !faces.any_meets(&step.trigger(&faces)?)
        {
            let hint = match written.plain_faces().zip(as_written.test()) {
                None | Some((_, Predicate::Symbol { .. })) => message!("resolve-idle-test-symbol-hint"),
                Some((numbers, test)) => {
                    let faces = FaceSet::new(&numbers)?;
                    let strict =
                        matches!(test, Predicate::Compare(Comparison::Less | Comparison::Greater, _));
                    message!(
                        "resolve-idle-test-hint",
                        strict,
                        lowest = faces.lowest(),
                        highest = faces.highest()
                    )
                }
            };
            return Err(Error::new(message!("resolve-idle-test")).with_hint(hint));
        }
    }
    Ok(())
}
