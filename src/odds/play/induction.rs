//! Backward induction. A state is worth the mean of what it can lead to, or at a choice the best of that.

use std::collections::BTreeSet;

use super::{Always, Case, Decision, Weighed, Worth};
use crate::budget::too_much;
use crate::notation::Error;
use crate::odds::chain::{Chain, Components, Cycles, Moves, StateId, endless_loop};
use crate::odds::dist::Dist;
use crate::odds::engine::{ALWAYS_CACHED, Engine};
use crate::odds::plan::{Decide, GoalScript, Instruction, Script};
use crate::odds::weight::Weight;
use crate::odds::work::{Worked, inexact};
use crate::resolve::{Aim, Program, Ties};

/// Going round a cycle stops once no worth changes by more than this share of the largest.
const SETTLED: f64 = 2e-15;

/// A cycle that pays more rewards than this, on average, would not settle within the limit on work.
const MOST_REWARDS: i64 = 1_000_000;

/// With more options than this, always taking one is tried only for the lowest and the highest.
const MOST_COMPARED: usize = 6;

/// The rounds allowed for finding the best chance of a `vs` whose ties are rerolled. It takes a few.
const MOST_TIE_ROUNDS: usize = 30;

pub struct Game<'a, W> {
    program: &'a Program,
    script: &'a Script,
    pub chain: Chain<W>,
    components: Components,
    pub start: StateId,
}

/// What each ending is worth.
struct Payoff<W> {
    unit: W,
    /// For a `vs`: the worth of a win and of a tie. Otherwise an ending is worth its value.
    contest: Option<[W; 2]>,
}

/// The place of the option that a state must take, if it is not free to take the best.
type Forced<'f> = &'f dyn Fn(StateId) -> Option<usize>;

impl<W: Weight> Engine<'_, W> {
    /// Settles every choice of a line. `ties` replaces the tie rule of any `vs`.
    pub fn settle_choices(
        &mut self,
        program: &Program,
        goals: &[GoalScript],
        ties: Option<Ties>,
    ) -> Worked<()> {
        self.best_play = super::BestPlay::default();
        (self.play_room, self.played) = (self.work.room(0.0)?, None);
        for goal in goals {
            self.varying = ALWAYS_CACHED;
            let mut chain = Chain::new();
            let start = self.run(&goal.script, &mut chain, 0)?;
            let components =
                self.explore(&goal.script, &mut chain, &Dist::certain(start.into()), Cycles::InBestPlay)?;
            let components =
                components.filter(|components| !(W::EXACT && components.is_cyclic())).ok_or_else(inexact)?;
            let game = Game { program, script: &goal.script, chain, components, start };
            self.play(&game, goal, program.goals[goal.goal].ties.map(|own| ties.unwrap_or(own)))?;
        }
        self.best_play.merged_cards.clone_from(&self.merged_cards);
        Ok(())
    }

    fn play(&mut self, game: &Game<W>, goal: &GoalScript, ties: Option<Ties>) -> Worked<()> {
        let unit = self.denominator(&game.chain, &game.components)?;
        let contest =
            ties.map(|ties| [unit.clone(), if ties == Ties::Attacker { unit.clone() } else { W::ZERO }]);
        let mut payoff = Payoff { unit: unit.clone(), contest };
        let mut worths = self.worths(game, &payoff, &|_| None)?;
        let mut taken = self.policy(game, &worths)?;
        // A tie that is rerolled is worth the chance of success itself, so each policy gives the next a better guess.
        for round in (0..).take_while(|_| ties == Some(Ties::Reroll)) {
            let mut chance_with = |tie: W| {
                let payoff = Payoff { unit: unit.clone(), contest: Some([unit.clone(), tie]) };
                Worked::Ok(
                    self.worths(game, &payoff, &|state| Some(taken[state as usize]))?[game.start as usize]
                        .clone(),
                )
            };
            let (wins, not_losing) = (chance_with(W::ZERO)?, chance_with(unit.clone())?);
            let losses = W::Worth::of(-1, &not_losing.size()).plus(&W::Worth::of(1, &unit));
            let decisive = losses.plus(&wins).size();
            let times_unit = |amount: &W| if amount.is_zero() { W::ZERO } else { amount.times(&unit) };
            payoff = match decisive.is_zero() {
                true => Payoff { unit: unit.clone(), contest: Some([unit.clone(), W::ZERO]) },
                false => Payoff {
                    unit: times_unit(&decisive),
                    contest: Some([&decisive, &wins.size()].map(times_unit)),
                },
            };
            worths = self.worths(game, &payoff, &|_| None)?;
            let better = self.policy(game, &worths)?;
            if std::mem::replace(&mut taken, better) == taken {
                break;
            }
            if round == MOST_TIE_ROUNDS {
                return Err(too_much());
            }
        }
        if goal.is_asked && game.components.is_cyclic() {
            self.played = self.by_levels(game, &taken)?;
        }
        self.record(game, goal, &payoff, &worths, &taken)?;
        drop(worths);
        for choice in goal.knowledge.keys().filter(|_| ties != Some(Ties::Reroll)) {
            self.compare(game, *choice, &payoff, &taken)?;
        }
        Ok(())
    }

    fn worths(&mut self, game: &Game<W>, payoff: &Payoff<W>, forced: Forced) -> Worked<Vec<W::Worth>> {
        let Game { chain, components, .. } = game;
        self.pay_for_pass(chain, components, payoff.unit.words() + if W::EXACT { 0.5 } else { 0.0 })?;
        let mut worths = vec![W::Worth::of(0, &payoff.unit); chain.states.len()];
        for part in &components.parts {
            let members = components.members(part);
            if part.is_cyclic {
                self.go_round(game, members, payoff, forced, &mut worths)?;
            } else {
                worths[members[0] as usize] = game.worth(members[0], payoff, forced, &worths);
            }
        }
        Ok(worths)
    }

    /// Values the states of a cycle again and again, until they settle.
    fn go_round(
        &mut self,
        game: &Game<W>,
        members: &[StateId],
        payoff: &Payoff<W>,
        forced: Forced,
        worths: &mut [W::Worth],
    ) -> Worked<()> {
        // They start from worse than any way out, or staying in the cycle for ever could seem better than any.
        let aim = members.iter().find_map(|state| game.aim(*state)).unwrap_or(Aim::Highest);
        let targets = members.iter().flat_map(|state| game.chain.targets(*state));
        let exits = targets.clone().filter(|target| !game.components.are_joined(members[0], **target));
        let exits = exits.map(|exit| &worths[*exit as usize]);
        let worst = exits.reduce(|worst, exit| if is_better(aim, worst, exit) { exit } else { worst });
        let reward = |state: &StateId| {
            if let Moves::Reward(reward) = game.chain.moves(*state) { reward.saturating_abs() } else { 0 }
        };
        let margin = members.iter().map(reward).max().unwrap_or(0).saturating_mul(MOST_REWARDS);
        let margin = W::Worth::of(if aim == Aim::Highest { -margin } else { margin }, &payoff.unit);
        let worst = margin.plus(worst.ok_or_else(endless_loop)?);
        members.iter().for_each(|state| worths[*state as usize] = worst.clone());
        let work = 25 * members.len() as u64 + 2 * targets.count() as u64;
        loop {
            self.work.budget.charge(work)?;
            let (mut change, mut largest) = (0.0f64, 0.0f64);
            for state in members {
                let worth = game.worth(*state, payoff, forced, worths);
                let [old, new] =
                    [&worths[*state as usize], &worth].map(|worth| worth.approximate(&payoff.unit));
                (change, largest) = (change.max((new - old).abs()), largest.max(new.abs()));
                worths[*state as usize] = worth;
            }
            if change <= SETTLED * largest {
                return Ok(());
            }
        }
    }

    /// The place of the option that each state takes: the first of the best, unless that would never end.
    fn policy(&mut self, game: &Game<W>, worths: &[W::Worth]) -> Worked<Vec<usize>> {
        let mut taken = vec![0; game.chain.states.len()];
        game.components
            .forwards()
            .for_each(|state| taken[state as usize] = game.best(state, worths).next().unwrap_or(0));
        self.find_ways_out(game, &mut taken, &|state| game.best(state, worths).collect())?;
        Ok(taken)
    }

    /// Changes the option of any state that could never leave its cycle, to one of its `others` that can.
    /// Says whether all then can.
    fn find_ways_out(
        &mut self,
        game: &Game<W>,
        taken: &mut [usize],
        others: &dyn Fn(StateId) -> Vec<usize>,
    ) -> Worked<bool> {
        let (Game { chain, components, .. }, mut ends, mut all_end) = (game, vec![true; taken.len()], true);
        for part in components.parts.iter().filter(|part| part.is_cyclic) {
            let mut stuck = components.members(part).to_vec();
            stuck.iter().for_each(|state| ends[*state as usize] = false);
            loop {
                self.work.charge(
                    stuck.iter().map(|state| 30.0 + 2.0 * chain.targets(*state).len() as f64).sum(),
                )?;
                let before = stuck.len();
                stuck.retain(|state| {
                    ends[*state as usize] =
                        game.followed(*state, taken).iter().any(|target| ends[*target as usize]);
                    !ends[*state as usize]
                });
                if stuck.len() < before {
                    continue;
                }
                let way_out = |state: &StateId| {
                    let leaves = |option: &usize| ends[chain.targets(*state)[*option] as usize];
                    Some((*state, others(*state).into_iter().find(leaves)?))
                };
                let Some((state, option)) = stuck.iter().find_map(way_out) else { break };
                taken[state as usize] = option;
            }
            all_end &= stuck.is_empty();
        }
        Ok(all_end)
    }

    fn record(
        &mut self,
        game: &Game<W>,
        goal: &GoalScript,
        payoff: &Payoff<W>,
        worths: &[W::Worth],
        taken: &[usize],
    ) -> Worked<()> {
        let chain = &game.chain;
        self.work.charge(2.0 * Components::work(chain.states.len(), chain.edges()))?;
        let reached = game.reached(|state| game.followed(state, taken));
        let is_choice = |state| matches!(chain.moves(state), Moves::Options(options) if options.len() > 1);
        let opening = game.reached(|state| if is_choice(state) { &[] } else { chain.targets(state) });
        for (choice, knowledge) in &goal.knowledge {
            let (looks_at, sights): (_, Vec<_>) = knowledge.iter().cloned().unzip();
            let mut decision = Decision { looks_at, ..Decision::default() };
            for (state, options) in game.cases(*choice) {
                self.work.charge(300.0 + options.len() as f64 * (60.0 + 2.0 * payoff.unit.words()))?;
                self.enter(game.script, chain, state);
                let best: BTreeSet<usize> = game.best(state, worths).collect();
                let weighed =
                    options.iter().zip(chain.targets(state)).enumerate().map(|(place, (option, target))| {
                        Weighed {
                            option: *option,
                            worth: worths[*target as usize].approximate(&payoff.unit),
                            is_best: best.contains(&place),
                        }
                    });
                let case = Case {
                    seen: self.seen(&sights)?,
                    options: weighed.collect(),
                    taken: options[taken[state as usize]],
                    is_reached: reached[state as usize],
                    is_opening: opening[state as usize] && is_choice(state),
                };
                self.play_room.grow(case.bytes());
                self.work.budget.fits(0.0)?;
                decision.places.insert(case.seen.clone(), decision.cases.len());
                decision.cases.push(case);
            }
            self.best_play.decisions.insert(*choice, decision);
        }
        Ok(())
    }

    /// Works out what comes of always taking the same option, for as many as a quarter of the budget allows.
    fn compare(&mut self, game: &Game<W>, choice: usize, payoff: &Payoff<W>, best: &[usize]) -> Worked<()> {
        let mut options: Vec<i64> =
            Vec::from_iter(BTreeSet::from_iter(game.cases(choice).flat_map(|(_, options)| options).copied()));
        if options.len() > MOST_COMPARED {
            options.drain(1..options.len() - 1);
        }
        let (allowed, left) = (self.work.budget.left() / 4, self.work.budget.left());
        self.work.budget.renew(allowed);
        let mut compared = Vec::new();
        let outcome = options.into_iter().try_for_each(|option| {
            self.work.charge(Components::work(game.chain.states.len(), game.chain.edges()))?;
            let mut taken = best.to_vec();
            for (state, options) in game.cases(choice) {
                taken[state as usize] =
                    (0..options.len()).min_by_key(|place| options[*place].abs_diff(option)).unwrap_or(0);
            }
            if self.find_ways_out(game, &mut taken, &|_| Vec::new())? {
                let forced = |state| (game.choice(state) == Some(choice)).then(|| taken[state as usize]);
                let figure = self.worths(game, payoff, &forced)?[game.start as usize].figure(&payoff.unit);
                compared.push(Always { option, figure });
            }
            Ok::<_, Error>(())
        });
        self.work.budget.renew(left - (allowed - self.work.budget.left()));
        self.best_play.decisions.entry(choice).or_default().always = compared;
        outcome.or_else(|error| if error.is_limit() { Ok(()) } else { Err(error) })
    }
}

impl<W: Weight> Game<'_, W> {
    /// The choice that is made in a state, if any is.
    fn choice(&self, state: StateId) -> Option<usize> {
        match self.script.instructions[self.chain.states[state as usize].place] {
            Instruction::Decide(Decide { choice, .. }) => Some(choice),
            _ => None,
        }
    }

    fn aim(&self, state: StateId) -> Option<Aim> {
        self.choice(state).map(|choice| self.program.choices[choice].aim)
    }

    /// The states in which a choice is made, with their options, the earliest first.
    fn cases(&self, choice: usize) -> impl Iterator<Item = (StateId, &[i64])> {
        (0..self.chain.states.len() as StateId).filter_map(move |state| match self.chain.moves(state) {
            Moves::Options(options) if self.choice(state) == Some(choice) => Some((state, &options[..])),
            _ => None,
        })
    }

    fn worth(&self, state: StateId, payoff: &Payoff<W>, forced: Forced, worths: &[W::Worth]) -> W::Worth {
        let onward = self.chain.targets(state).iter().map(|target| &worths[*target as usize]);
        match self.chain.moves(state) {
            Moves::Chance(odds) => W::Worth::mean(odds.weights.iter().zip(onward), &odds.total),
            Moves::Options(_) => match forced(state) {
                Some(option) => worths[self.chain.targets(state)[option] as usize].clone(),
                None => self.greatest(state, worths).clone(),
            },
            Moves::Reward(reward) => onward.fold(W::Worth::of(*reward, &payoff.unit), Worth::plus),
            Moves::End => match (&payoff.contest, self.chain.values(state)[0]) {
                (None, value) => W::Worth::of(value, &payoff.unit),
                (Some([win, tie]), margin) => {
                    W::Worth::of((margin >= 0).into(), if margin > 0 { win } else { tie })
                }
            },
            Moves::Unknown | Moves::Rejected => W::Worth::of(0, &payoff.unit),
        }
    }

    /// The worth of the best option in a state that has some.
    fn greatest<'w>(&self, state: StateId, worths: &'w [W::Worth]) -> &'w W::Worth {
        let (aim, targets) = (self.aim(state).unwrap_or(Aim::Highest), self.chain.targets(state));
        let options = targets.iter().map(|target| &worths[*target as usize]);
        options.fold(
            &worths[targets[0] as usize],
            |best, next| if is_better(aim, next, best) { next } else { best },
        )
    }

    /// The places of the best options in a state. None if it is not a choice.
    fn best(&self, state: StateId, worths: &[W::Worth]) -> impl Iterator<Item = usize> {
        let greatest = self.choice(state).map(|_| self.greatest(state, worths));
        let targets = if greatest.is_some() { self.chain.targets(state) } else { &[] };
        (0..targets.len()).filter(move |place| {
            greatest.is_some_and(|best| best.is_level_with(&worths[targets[*place] as usize]))
        })
    }

    /// Where a state can lead under a policy.
    pub fn followed(&self, state: StateId, taken: &[usize]) -> &[StateId] {
        match self.chain.moves(state) {
            Moves::Options(_) => std::slice::from_ref(&self.chain.targets(state)[taken[state as usize]]),
            _ => self.chain.targets(state),
        }
    }

    /// For each state, whether the start leads to it along these edges.
    pub fn reached<'t>(&self, targets: impl Fn(StateId) -> &'t [StateId]) -> Vec<bool> {
        let (mut reached, mut waiting) = (vec![false; self.chain.states.len()], vec![self.start]);
        reached[self.start as usize] = true;
        while let Some(state) = waiting.pop() {
            waiting.extend(
                targets(state)
                    .iter()
                    .filter(|target| !std::mem::replace(&mut reached[**target as usize], true)),
            );
        }
        reached
    }
}

fn is_better<T: PartialOrd>(aim: Aim, first: &T, second: &T) -> bool {
    if aim == Aim::Highest { first > second } else { first < second }
}
