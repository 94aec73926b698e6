//! Pools, whose members remember which dice they came from.

use std::ops::Range;

use super::{Fate, Rolled, RolledDie, Roller};
use crate::notation::{Bound, End, Selection, mixed};
use crate::resolve::{Each, Expr, Pool, how_many};

#[derive(Clone)]
pub struct Member {
    pub value: i64,
    pub location: Location,
}

/// Where in the record a member's dice are.
#[derive(Clone)]
pub enum Location {
    /// A named pool's dice were recorded under the name, and stay as they fell.
    Nowhere,
    Die {
        term: u32,
        die: u32,
    },
    Terms(Range<u32>),
}

impl Member {
    pub fn unrecorded(value: i64) -> Self {
        Self { value, location: Location::Nowhere }
    }
}

const MEMBER_BYTES: u64 = size_of::<Member>() as u64;

impl Roller<'_> {
    /// Rolls a pool and passes it to `ask`. Its memory is counted until `ask` returns.
    pub(super) fn with_pool<T>(
        &mut self,
        pool: &Pool,
        ask: impl FnOnce(&mut Self, Vec<Member>) -> Rolled<T>,
    ) -> Rolled<T> {
        let outer = self.waiting;
        let answer = self.pool(pool).and_then(|members| ask(self, members));
        self.waiting = outer;
        answer
    }

    /// Rolls a pool, and counts its memory in place of the pools that it was made from.
    fn pool(&mut self, pool: &Pool) -> Rolled<Vec<Member>> {
        let outer = self.waiting;
        let members = self.members(pool)?;
        self.budget.charge(30 + 2 * std::mem::take(&mut self.revisited))?;
        self.waiting = outer + MEMBER_BYTES * members.capacity() as u64;
        Ok(members)
    }

    fn members(&mut self, pool: &Pool) -> Rolled<Vec<Member>> {
        match pool {
            Pool::Dice(dice) => self.dice(dice).map_err(|error| error.at(dice.span)),
            Pool::Var(slot) => {
                self.allow_members(self.pools[slot.0].len() as u64)?;
                Ok(self.pools[slot.0].iter().copied().map(Member::unrecorded).collect())
            }
            Pool::One(number) => Ok(vec![self.number_member(number)?]),
            Pool::Repeat { times, each } => {
                let count = self.how_many(times)?;
                self.allow_members(count)?;
                self.waiting += MEMBER_BYTES * count;
                let mut members = Vec::with_capacity(count as usize);
                for round in 0..count {
                    members.push(self.in_round(round, |roller| roller.number_member(each))?);
                }
                Ok(members)
            }
            Pool::Union(parts) => {
                let mut members = Vec::new();
                for part in parts {
                    let part = self.pool(part)?;
                    self.allow_members((members.len() + part.len()) as u64)?;
                    members.extend(part);
                }
                Ok(members)
            }
            Pool::Select(selection, number, pool) => {
                let (members, number) = (self.pool(pool)?, self.how_many(number)?);
                self.select(members, *selection, number)
            }
            Pool::Clamp(bound, limit, pool) => {
                let (mut members, limit) = (self.pool(pool)?, self.scalar(limit)?);
                self.clamp(&mut members, *bound, limit)?;
                Ok(members)
            }
            Pool::Filter { pool, test, wanted } => {
                let members = self.pool(pool)?;
                let test = test.try_map(&mut |number| self.scalar(number))?;
                self.budget.charge((members.len() as u64 + 1) * (1 + test.work()))?;
                self.retain(members, |value| test.meets(value) == *wanted)
            }
            Pool::Shared { pool, other, wanted } => {
                let (members, other) = (self.pool(pool)?, self.descending(other)?);
                self.budget.charge(members.len() as u64 * 3 * u64::from((other.len() + 1).ilog2()))?;
                let shown = |value: i64| other.binary_search_by(|member| value.cmp(&member.value)).is_ok();
                self.retain(members, |value| shown(value) == *wanted)
            }
            Pool::Cancel { pool, other } => {
                let (members, other) = (self.descending(pool)?, self.descending(other)?);
                let mut other = Self::values(&other).peekable();
                self.retain(members, |value| {
                    while other.next_if(|higher| *higher > value).is_some() {}
                    other.next_if_eq(&value).is_none()
                })
            }
            Pool::Winning { pool, other } => {
                let (members, other) = (self.descending(pool)?, self.descending(other)?);
                let mut other = Self::values(&other);
                let wins = |member: &Member| other.next().is_some_and(|opponent| member.value > opponent);
                let winners: Vec<Member> = members.into_iter().filter(wins).collect();
                winners.iter().for_each(|winner| self.mark_score(winner, 1));
                Ok(winners)
            }
            Pool::Sets(pool) => {
                let members = self.descending(pool)?;
                let sets = members.chunk_by(|first, second| first.value == second.value);
                Ok(sets.map(|set| Member::unrecorded(set.len() as i64)).collect())
            }
            Pool::If { condition, then, otherwise } => {
                let branch = if self.scalar(condition)? != 0 { then } else { otherwise };
                self.pool(branch)
            }
            Pool::Let(bindings, pool) => self.bind_all(bindings).and_then(|()| self.pool(pool)),
            Pool::Deck(deck) => self.deck(deck).and_then(|cards| self.laid_out(&cards)),
            Pool::Left(slot) => self.laid_out(&self.decks.get(slot).cloned().unwrap_or_default()),
            Pool::Draw(draw) => self.draw_cards(draw).map_err(|error| error.at(draw.span)),
            Pool::Range(ends) => {
                let numbers = self.scalar(&ends[0])?..=self.scalar(&ends[1])?;
                self.allow_members(numbers.size_hint().0 as u64)?;
                Ok(numbers.map(Member::unrecorded).collect())
            }
            Pool::Each(each) => self.each(each),
            Pool::Numbers(pool) => {
                let mut members = self.pool(pool)?;
                self.budget.charge(2 * members.len() as u64)?;
                members.iter_mut().for_each(|member| member.value = mixed::number(member.value));
                Ok(members)
            }
        }
    }

    fn each(&mut self, each: &Each) -> Rolled<Vec<Member>> {
        let mut members = self.pool(&each.pool)?;
        for (round, member) in (0..).zip(&mut members) {
            self.set(each.slot, member.value);
            let made = self.in_round(round, |roller| roller.number_member(&each.body))?;
            match &made.location {
                // With no dice of its own, it is the die that it came from that gets dropped or counted.
                Location::Terms(terms) if terms.is_empty() => member.value = made.value,
                _ => *member = made,
            }
        }
        Ok(members)
    }

    pub(super) fn how_many(&mut self, number: &Expr) -> Rolled<u64> {
        how_many(self.scalar(number)?).map_err(|error| error.at(number.span))
    }

    pub(super) fn allow_members(&mut self, count: u64) -> Rolled<()> {
        self.fits(count.saturating_mul(MEMBER_BYTES))?;
        self.budget.charge(6 * count)
    }

    fn number_member(&mut self, number: &Expr) -> Rolled<Member> {
        let first = self.record.terms.len() as u32;
        let value = self.scalar(number)?;
        Ok(Member { value, location: Location::Terms(first..self.record.terms.len() as u32) })
    }

    fn descending(&mut self, pool: &Pool) -> Rolled<Vec<Member>> {
        let mut members = self.pool(pool)?;
        self.sort(&mut members, End::Highest)?;
        Ok(members)
    }

    /// Among equal dice the earlier comes first, so it is the later one that gets dropped.
    fn sort(&mut self, members: &mut [Member], first: End) -> Rolled<()> {
        self.budget.charge(members.len() as u64 * 3 * u64::from((members.len() + 2).ilog2()))?;
        self.fits(MEMBER_BYTES * members.len() as u64)?;
        match first {
            End::Highest => members.sort_by_key(|member| std::cmp::Reverse(member.value)),
            End::Lowest => members.sort_by_key(|member| member.value),
        }
        Ok(())
    }

    pub(super) fn select(
        &mut self,
        mut members: Vec<Member>,
        selection: Selection,
        number: u64,
    ) -> Rolled<Vec<Member>> {
        let size = members.len() as u64;
        let ranks = selection.ranks(number, size);
        let (first, before) = match selection {
            Selection::Keep(End::Lowest) | Selection::Drop(End::Highest) => (End::Lowest, 0),
            _ => (End::Highest, ranks.start as usize),
        };
        self.sort(&mut members, first)?;
        let after = before + selection.kept(number, size) as usize;
        for dropped in members[..before].iter().chain(&members[after..]) {
            self.each_die(dropped, |die| die.fate = Fate::Dropped);
        }
        members.truncate(after);
        members.drain(..before);
        Ok(members)
    }

    pub(super) fn clamp(&mut self, members: &mut [Member], bound: Bound, limit: i64) -> Rolled<()> {
        self.budget.charge(20 * members.len() as u64)?;
        for member in members {
            let clamped = bound.clamp(member.value, limit);
            if std::mem::replace(&mut member.value, clamped) != clamped
                && matches!(member.location, Location::Die { .. })
            {
                self.each_die(member, |die| die.change_to(clamped));
            }
        }
        Ok(())
    }

    fn retain(
        &mut self,
        mut members: Vec<Member>,
        mut stays: impl FnMut(i64) -> bool,
    ) -> Rolled<Vec<Member>> {
        self.budget.charge(15 * members.len() as u64)?;
        members.retain(|member| {
            let stays = stays(member.value);
            if !stays {
                self.each_die(member, |die| die.fate = Fate::Dropped);
            }
            stays
        });
        Ok(members)
    }

    pub(super) fn mark_score(&mut self, member: &Member, score: i64) {
        self.each_die(member, |die| die.score = Some(score));
    }

    /// Changes each die that makes up a member and has not been dropped or rerolled.
    pub(super) fn each_die(&mut self, member: &Member, mut change: impl FnMut(&mut RolledDie)) {
        match &member.location {
            Location::Nowhere => {}
            Location::Die { term, die } => change(&mut self.record.terms[*term as usize].dice[*die as usize]),
            Location::Terms(terms) => {
                let terms = &mut self.record.terms[terms.start as usize..terms.end as usize];
                self.revisited += terms.iter().map(|term| 1 + term.dice.len() as u64).sum::<u64>();
                let dice = terms.iter_mut().flat_map(|term| &mut term.dice);
                dice.filter(|die| die.fate == Fate::Kept).for_each(change);
            }
        }
    }
}
