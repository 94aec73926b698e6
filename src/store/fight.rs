//! Who acts when. Each entry knows whether it has had its turn, so no change to the order can skip or repeat one.
//! This JSON is a released format: add fields with `#[serde(default)]`, and rename none.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Combatant, Countdown, DeckCard, Initiative, Key, Score, Sheet, Stage, UserId};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    /// In the order added, which settles ties. An entry's index here is its place.
    entries: Vec<Combatant>,
    /// 0 until the first turn.
    round: u32,
    /// The passes finished in this round.
    passes: u32,
    /// The value of `passes` at the last visible turn.
    #[serde(default)]
    passes_seen: u32,
    /// What each pass takes off, with 0 for one pass a round. None until that has been settled.
    pub pass_cost: Option<u32>,
    /// The initiative value of the last visible turn in this pass.
    reached: Option<i64>,
    /// Identifies the current turn. Unlike a number, it does not show how many hidden turns have gone by.
    turn: Option<Key>,
}

/// Whether a new turn also starts a pass or a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnStart {
    Turn,
    Pass,
    Round,
}

impl Fight {
    pub fn entries(&self) -> &[Combatant] {
        &self.entries
    }

    /// For anything but the value and the stage.
    pub fn entry_mut(&mut self, place: usize) -> &mut Combatant {
        &mut self.entries[place]
    }

    pub fn sheet_mut(&mut self, id: Key) -> Option<&mut Sheet> {
        self.entries.iter_mut().find(|entry| entry.id == id).map(|entry| &mut entry.counters)
    }

    /// None until the first turn.
    pub fn round(&self) -> Option<u32> {
        (self.round > 0).then_some(self.round)
    }

    /// From 1. None without passes.
    pub fn pass(&self) -> Option<u32> {
        self.has_passes().then(|| self.passes.saturating_add(1))
    }

    pub fn turn(&self) -> Option<Key> {
        self.turn
    }

    /// None before the first turn, and after the one acting was removed.
    pub fn acting(&self) -> Option<&Combatant> {
        self.entries.iter().find(|entry| entry.stage == Stage::Acting)
    }

    /// What the passes so far have subtracted from every value.
    pub fn pass_penalty(&self) -> i64 {
        i64::from(self.pass_cost.unwrap_or(0)).saturating_mul(self.passes.into())
    }

    /// Like `pass_penalty`, as of the last visible turn.
    pub fn visible_pass_penalty(&self) -> i64 {
        i64::from(self.pass_cost.unwrap_or(0)).saturating_mul(self.passes_seen.min(self.passes).into())
    }

    pub fn score(&self, entry: &Combatant) -> i64 {
        entry.value.saturating_sub(self.pass_penalty())
    }

    /// Everyone acts in the first pass, so that a round always has a turn.
    pub fn is_in_pass(&self, entry: &Combatant) -> bool {
        self.pass_penalty() == 0 || self.score(entry) > 0
    }

    /// Every place, the highest value first. Suits settle ties between cards.
    pub fn ranking(&self) -> Vec<usize> {
        let mut places: Vec<usize> = (0..self.entries.len()).collect();
        places.sort_by_cached_key(|place| {
            let entry = &self.entries[*place];
            Reverse((entry.value, entry.card.as_ref().map(DeckCard::suit)))
        });
        places
    }

    /// Every turn of a round in order, each as the places that share it.
    pub fn turns(&self) -> Vec<Vec<usize>> {
        self.turns_of(&self.ranking())
    }

    /// These places, with those that share a turn together. No turn is empty.
    pub fn turns_of(&self, places: &[usize]) -> Vec<Vec<usize>> {
        let mut turns: Vec<Vec<usize>> = Vec::new();
        for &place in places {
            let id = self.entries[place].turn_id();
            match turns.iter_mut().find(|turn| self.entries[turn[0]].turn_id() == id) {
                Some(turn) => turn.push(place),
                None => turns.push(vec![place]),
            }
        }
        turns
    }

    /// The places that are still to act in this pass, in order. Monsters that are down act only if nobody else can,
    /// so that a round always has a turn.
    pub fn waiting(&self) -> impl Iterator<Item = usize> {
        let all_are_out = self.entries.iter().all(Combatant::is_out);
        self.ranking().into_iter().filter(move |place| {
            let entry = &self.entries[*place];
            entry.stage == Stage::Waiting && self.is_in_pass(entry) && (all_are_out || !entry.is_out())
        })
    }

    /// Parts these entries from the rest of their groups, so that they can be changed alone.
    pub fn set_apart(&mut self, places: &[usize]) {
        for turn in self.turns_of(places) {
            if self.sharing_turn(turn[0]).count() > turn.len() {
                let group = (turn.len() > 1).then(Key::new);
                turn.into_iter().for_each(|place| self.entries[place].group = group);
            }
        }
    }

    /// A countdown that starts in this turn. A hidden turn is not used, since the count would give its place away.
    pub fn countdown(&self, rounds: u32) -> Countdown {
        let turn_of = self.acting().filter(|entry| !entry.hidden).map(Combatant::turn_id);
        Countdown { rounds_left: rounds, counted: self.round, turn_of }
    }

    /// To be called once a turn has begun. Returns the place and the name of each status that has ended.
    pub fn count_down(&mut self) -> Vec<(usize, String)> {
        let (round, turn_of) = (self.round, self.acting().map(Combatant::turn_id));
        let ended = |(place, entry): (usize, &mut Combatant)| {
            entry.count_down(round, turn_of).into_iter().map(move |name| (place, name))
        };
        self.entries.iter_mut().enumerate().flat_map(ended).collect()
    }

    /// Returns the entry's place. Its stage is overwritten.
    pub fn add(&mut self, entry: Combatant) -> usize {
        let stage = self.newcomer_stage(entry.value);
        self.entries.push(Combatant { stage, ..entry });
        self.entries.len() - 1
    }

    /// If they were acting, nobody is until the next turn begins.
    pub fn remove(&mut self, places: &[usize]) {
        let ids: Vec<Key> = places.iter().map(|place| self.entries[*place].id).collect();
        self.entries.retain(|entry| !ids.contains(&entry.id));
        self.end_if_empty();
    }

    pub(super) fn remove_all_of(&mut self, person: UserId) {
        self.entries.retain(|entry| entry.owner.id != person);
        self.end_if_empty();
    }

    /// For all who share its turn. A waiting entry that now outranks the acting one goes next.
    pub fn set_score(&mut self, place: usize, Score { value, card }: Score) {
        let stage = self.newcomer_stage(value);
        for entry in self.sharing_turn(place) {
            (entry.value, entry.card) = (value, card.clone());
            if entry.stage == Stage::Late {
                entry.stage = stage;
            }
        }
    }

    /// Begins the next turn. Each round after the first takes new scores from `roll`: for every turn where there are
    /// passes, and otherwise for those that are dealt cards. It is given the places that share the turn.
    pub fn advance(&mut self, roll: impl FnMut(&Self, &[usize]) -> Score) -> TurnStart {
        self.restage(Stage::Acting, Stage::Done);
        let start = if self.round > 0 && self.waiting().next().is_some() {
            TurnStart::Turn
        } else if self.round > 0 && self.open_pass() {
            TurnStart::Pass
        } else {
            self.open_round(roll);
            TurnStart::Round
        };
        let next = self.waiting().next();
        if let Some(place) = next {
            self.begin_turn(place);
        }
        start
    }

    /// Lets an entry act now. The one that it interrupts waits again.
    pub fn give_turn(&mut self, place: usize) {
        self.round = self.round.max(1);
        self.restage(Stage::Acting, Stage::Waiting);
        self.begin_turn(place);
    }

    /// Takes back a round's first turn, so that new values decide who has it. False later in a round.
    pub fn reopen_round(&mut self) -> bool {
        let seen = |stage| self.entries.iter().any(|entry| !entry.hidden && entry.stage == stage);
        let is_first = self.passes == 0 && seen(Stage::Acting) && !seen(Stage::Done);
        if is_first {
            self.restage(Stage::Acting, Stage::Waiting);
            self.restage(Stage::Late, Stage::Waiting);
            self.reached = None;
        }
        is_first
    }

    fn has_passes(&self) -> bool {
        self.pass_cost.is_some_and(|cost| cost > 0)
    }

    fn newcomer_stage(&self, value: i64) -> Stage {
        if self.reached.is_some_and(|reached| value > reached) { Stage::Late } else { Stage::Waiting }
    }

    /// False if nobody would act in it.
    fn open_pass(&mut self) -> bool {
        self.passes = self.passes.saturating_add(1);
        self.wait_again();
        self.has_passes() && self.waiting().next().is_some()
    }

    fn open_round(&mut self, mut roll: impl FnMut(&Self, &[usize]) -> Score) {
        for turn in self.turns() {
            if self.round > 0 && (self.has_passes() || self.entries[turn[0]].initiative == Initiative::Card) {
                let score = roll(self, &turn);
                self.set_score(turn[0], score);
            }
        }
        (self.round, self.passes, self.passes_seen) = (self.round.saturating_add(1), 0, 0);
        self.wait_again();
    }

    fn wait_again(&mut self) {
        self.entries.iter_mut().for_each(|entry| entry.stage = Stage::Waiting);
        self.reached = None;
    }

    fn begin_turn(&mut self, place: usize) {
        self.sharing_turn(place).for_each(|entry| entry.stage = Stage::Acting);
        let entry = &self.entries[place];
        // Otherwise being told that one is late would give a hidden value away.
        if !entry.hidden {
            (self.reached, self.passes_seen) = (Some(entry.value), self.passes);
        }
        self.turn = Some(Key::new());
    }

    fn sharing_turn(&mut self, place: usize) -> impl Iterator<Item = &mut Combatant> {
        let id = self.entries[place].turn_id();
        self.entries.iter_mut().filter(move |entry| entry.turn_id() == id)
    }

    fn restage(&mut self, from: Stage, to: Stage) {
        self.entries.iter_mut().filter(|entry| entry.stage == from).for_each(|entry| entry.stage = to);
    }

    fn end_if_empty(&mut self) {
        if self.entries.is_empty() {
            *self = Self::default();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Player;

    fn entry(name: &str, value: i64) -> Combatant {
        let (owner, initiative) = (Player { id: UserId(1), name: "Ann".into() }, Initiative::Fixed(value));
        Combatant::new(name.into(), owner, initiative).with_score(value.into())
    }

    fn fight(values: &[i64]) -> Fight {
        let mut fight = Fight::default();
        for (name, value) in ["A", "B", "C", "D"].into_iter().zip(values) {
            fight.add(entry(name, *value));
        }
        fight
    }

    /// The next turns, with `|` before a new round and `/` before a new pass. A new roll is 30 less the old.
    fn play(fight: &mut Fight, turns: usize) -> String {
        let mut played = String::new();
        for _ in 0..turns {
            played += match fight.advance(|fight, turn| (30 - fight.entries()[turn[0]].value).into()) {
                TurnStart::Turn => "",
                TurnStart::Pass => "/",
                TurnStart::Round => "|",
            };
            played += &fight.acting().unwrap().name;
        }
        played
    }

    #[test]
    fn ties_keep_the_order_of_joining() {
        let mut fight = fight(&[5, 9, 5, 9]);
        assert_eq!(play(&mut fight, 9), "|BDAC|BDAC|B");
        assert_eq!(fight.round(), Some(3));
    }

    #[test]
    fn a_newcomer_acts_when_its_place_next_comes() {
        let mut fight = fight(&[20, 10, 5]);
        play(&mut fight, 2);
        fight.add(entry("X", 15));
        fight.add(entry("Y", 10));
        let mistyped = fight.add(entry("Z", 70));
        fight.set_score(mistyped, 7.into());
        assert_eq!(play(&mut fight, 9), "YZC|AXBYZC");
    }

    #[test]
    fn new_values_neither_skip_nor_repeat_a_turn() {
        let mut fight = fight(&[20, 15, 10, 5]);
        play(&mut fight, 2);
        for (place, value) in [(0, 1), (1, 2), (3, 30)] {
            fight.set_score(place, value.into());
        }
        assert_eq!(fight.acting().unwrap().name, "B");
        assert_eq!(play(&mut fight, 6), "DC|DCBA");
    }

    #[test]
    fn removing_anyone_leaves_the_others_their_turns() {
        for (place, rest) in [(0, "CD|B"), (1, "CD|A"), (2, "D|AB")] {
            let mut fight = fight(&[20, 15, 10, 5]);
            play(&mut fight, 2);
            fight.remove(&[place]);
            assert_eq!(play(&mut fight, 3), rest);
        }
    }

    #[test]
    fn passes_go_on_above_zero_and_each_round_rolls_again() {
        let mut fight = Fight { pass_cost: Some(10), ..fight(&[21, 20, 10, 0]) };
        assert_eq!(play(&mut fight, 7), "|ABCD/AB/A");
        assert_eq!((fight.pass(), fight.score(&fight.entries()[0])), (Some(3), 1));
        assert_eq!(play(&mut fight, 7), "|DCBA/DC/D");
    }

    #[test]
    fn an_interrupted_turn_is_not_lost() {
        let mut fight = fight(&[20, 15, 10]);
        play(&mut fight, 1);
        fight.give_turn(2);
        assert_eq!(play(&mut fight, 3), "AB|A");
    }

    #[test]
    fn only_a_first_turn_is_taken_back() {
        let mut fight = fight(&[20, 15]);
        play(&mut fight, 1);
        fight.set_score(1, 25.into());
        assert!(fight.reopen_round());
        assert_eq!(play(&mut fight, 2), "BA");
        assert!(!fight.reopen_round());
        assert_eq!(fight.round(), Some(1));
    }
}
