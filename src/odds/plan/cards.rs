//! Decks in a plan, and which of their cards a line can tell apart.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::lower::Lowering;
use super::scope::{Lowered, Stop};
use super::{PoolNode, PoolOp};
use crate::notation::{Alike, Predicate, mixed};
use crate::resolve::{
    Address, Binary, Deck, Definitions, Draw, Expr, FaceKind, Kind, Node, Pool, Program, Question, Slot,
};

/// All that a line can find out about a card. Cards that agree in all of it are worked out as one face.
#[derive(Default)]
pub struct Distinctions {
    tests: Vec<Predicate<i64>>,
    /// Whether the number of a mixed face matters.
    numbers: bool,
    faces: bool,
    /// Whether cards are kept by rank, so that only neighbours can be merged.
    ranks: bool,
}

impl Distinctions {
    /// The work of `merge`, for each face.
    pub fn work(&self) -> u64 {
        self.tests.iter().map(|test| 5 + test.work()).sum()
    }

    /// Notes in `merged` the face that each one became.
    pub fn merge(&self, mut cards: Vec<Alike>, merged: &mut BTreeMap<i64, i64>) -> Vec<Alike> {
        if self.faces {
            return cards;
        }
        let mut classes: BTreeMap<Vec<i64>, i64> = BTreeMap::new();
        for card in &mut cards {
            let number = self.numbers.then(|| mixed::number(card.face));
            let look: Vec<i64> =
                number.into_iter().chain(self.tests.iter().map(|test| test.score(card.face))).collect();
            if self.ranks && !classes.contains_key(&look) {
                classes.clear();
            }
            let first = *classes.entry(look).or_insert(card.face);
            merged.insert(std::mem::replace(&mut card.face, first), first);
        }
        Alike::gathered(cards)
    }
}

/// How the cards of a deck appear in a pool.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cards {
    Absent,
    AsNumbers,
    AsFaces,
}

struct Survey<'d, 'a> {
    definitions: &'d Definitions<'a>,
    seen: BTreeMap<Address, Cards>,
    found: Distinctions,
}

impl<'a> Survey<'_, 'a> {
    fn run(mut self, program: &'a Program) -> Distinctions {
        let goals = program.goals.iter().flat_map(|goal| Node::Expr(&goal.value).descendants());
        let nodes: Vec<Node> = Node::all_of(program).chain(goals).collect();
        let is_plain_draw =
            |node: &Node| matches!(node, Node::Pool(Pool::Draw(draw)) if draw.kind != FaceKind::Mixed);
        let are_all_mixed = !nodes.iter().any(is_plain_draw)
            && nodes.iter().any(|node| matches!(node, Node::Pool(Pool::Draw(_))));
        // A roll looks its cards up in the policy, and must merge just those that were merged for the odds. It
        // can tell them from dice only if they are mixed.
        let has_choices = !program.choices.is_empty();
        let decks = Node::all_of(program).filter(|node| matches!(node, Node::Pool(Pool::Deck(_))));
        self.found.faces = has_choices && (decks.count() > 1 || !are_all_mixed);
        let mut only_compared = BTreeSet::new();
        for node in nodes {
            match node {
                Node::Expr(expr) => match &expr.kind {
                    Kind::Ask(question, pool) => match &**question {
                        Question::Size => {}
                        Question::Count(count) => count.tests().for_each(|test| self.test(pool, test)),
                        _ if only_compared.contains(&node.address()) => {}
                        _ => self.read(pool),
                    },
                    _ if has_choices => {}
                    _ => only_compared.extend(self.compared_card(expr)),
                },
                Node::Pool(Pool::Filter { pool, test, .. }) => self.test(pool, test),
                Node::Pool(Pool::Select(_, _, pool)) => self.found.ranks |= self.cards(pool) != Cards::Absent,
                Node::Pool(Pool::Numbers(pool)) if has_choices => {
                    self.found.numbers |= self.cards(pool) != Cards::Absent
                }
                // Its body has only the number, and tests for symbols, to go by.
                Node::Pool(Pool::Each(each)) if are_all_mixed => {
                    self.found.numbers |= self.cards(&each.pool) != Cards::Absent
                }
                Node::Pool(Pool::Each(each)) => self.read(&each.pool),
                Node::Pool(Pool::Clamp(_, _, pool) | Pool::Sets(pool)) => self.read(pool),
                Node::Pool(
                    Pool::Shared { pool, other, .. }
                    | Pool::Cancel { pool, other }
                    | Pool::Winning { pool, other },
                ) => {
                    self.read(pool);
                    self.read(other);
                }
                Node::Pool(_) => {}
            }
        }
        self.found
    }

    fn cards(&mut self, pool: &'a Pool) -> Cards {
        let address = Node::Pool(pool).address();
        if let Some(cards) = self.seen.get(&address) {
            return *cards;
        }
        let cards = match pool {
            Pool::Deck(_) | Pool::Left(_) | Pool::Draw(_) => Cards::AsFaces,
            Pool::Var(slot) => match self.definitions.get(*slot) {
                Some(Node::Pool(meaning)) => self.cards(meaning),
                // A loop's pool may hold anything.
                _ => Cards::AsFaces,
            },
            Pool::Numbers(pool) => self.cards(pool).min(Cards::AsNumbers),
            Pool::Filter { pool, .. } | Pool::Select(_, _, pool) | Pool::Let(_, pool) => self.cards(pool),
            Pool::Union(parts) => parts.iter().map(|part| self.cards(part)).max().unwrap_or(Cards::Absent),
            Pool::If { then, otherwise, .. } => self.cards(then).max(self.cards(otherwise)),
            // Any other has read its cards in full.
            _ => Cards::Absent,
        };
        self.seen.insert(address, cards);
        cards
    }

    fn read(&mut self, pool: &'a Pool) {
        match self.cards(pool) {
            Cards::Absent => {}
            Cards::AsNumbers => self.found.numbers = true,
            Cards::AsFaces => self.found.faces = true,
        }
    }

    fn test(&mut self, pool: &'a Pool, test: &Predicate<Expr>) {
        match test.try_map(&mut |number| number.as_constant().ok_or(())) {
            Ok(test) => self.fixed_test(pool, test),
            Err(()) if matches!(test, Predicate::OnNumber(_)) => self.found.numbers = true,
            Err(()) => self.read(pool),
        }
    }

    fn fixed_test(&mut self, pool: &'a Pool, test: Predicate<i64>) {
        match (self.cards(pool), test) {
            (Cards::AsFaces, test) | (_, test @ Predicate::Symbol { .. }) => self.found.tests.push(test),
            (Cards::AsNumbers, test) => self.found.tests.push(Predicate::OnNumber(Box::new(test))),
            (Cards::Absent, _) => {}
        }
    }

    /// If this compares one card with a constant, notes that as a test and returns the card's sum.
    fn compared_card(&mut self, expr: &'a Expr) -> Option<Address> {
        let (card, test) = match &expr.kind {
            Kind::Binary(Binary::Compare(comparison), card, bar) => {
                (card, Predicate::Compare(*comparison, bar.as_constant()?))
            }
            Kind::Meets(card, test) => {
                (card, test.try_map(&mut |number| number.as_constant().ok_or(())).ok()?)
            }
            _ => return None,
        };
        let Kind::Ask(question, pool) = &card.kind else { return None };
        let drawn = if let Pool::Numbers(faces) = &**pool { faces } else { pool };
        let Node::Pool(Pool::Draw(draw)) = self.definitions.follow(Node::Pool(drawn)) else { return None };
        (matches!(**question, Question::Sum) && draw.count.as_constant() == Some(1)).then(|| {
            self.fixed_test(pool, test);
            Node::Expr(card).address()
        })
    }
}

impl<'a> Lowering<'a> {
    pub(super) fn is_deck(&self, slot: Slot) -> bool {
        self.variables[slot.0].pool.as_ref().is_some_and(|pool| matches!(pool.op, PoolOp::Deck { .. }))
    }

    #[inline(never)]
    pub(super) fn deck(&mut self, deck: &'a Deck) -> Lowered<Rc<PoolNode>> {
        let distinctions = match self.distinctions.clone() {
            Some(distinctions) => distinctions,
            None => {
                self.pay(4 * self.program.bytes * (1 + self.program.goals.len()))?;
                let definitions = self.definitions()?;
                let survey = Survey {
                    definitions: &definitions,
                    seen: BTreeMap::new(),
                    found: Distinctions::default(),
                };
                Rc::clone(self.distinctions.insert(Rc::new(survey.run(self.program))))
            }
        };
        let faces = deck.faces.try_map(&mut |number| self.operand(number))?;
        Ok(self.pool_node(PoolOp::Deck { faces, distinctions }, deck.span))
    }

    /// Draws from a named deck are all dealt at once, even those in a branch that is not taken. That leaves the
    /// others just as likely, so long as there are enough cards. It cannot serve for a draw that is repeated.
    #[inline(never)]
    pub(super) fn draw(&mut self, draw: &'a Draw) -> Lowered<Rc<PoolNode>> {
        let count = self.operand(&draw.count)?;
        let (deck, owner) = match draw.from {
            Pool::Left(slot) => {
                let deck = self.pool_variable(slot)?;
                if self.innermost_repeating() > self.variables[slot.0].depth {
                    return Err(Stop::Entangled(vec![slot]));
                }
                (deck, Some(slot))
            }
            ref fresh => (self.pool(fresh)?, self.owner),
        };
        let outer = std::mem::replace(&mut self.owner, owner);
        let hand = self.pool_node(PoolOp::Draw { count, deck }, draw.span);
        self.owner = outer;
        Ok(hand)
    }

    /// The size of a named deck, where that is always the same.
    pub(super) fn cards_left(&self, question: &Question<Expr>, pool: &Pool) -> Option<i64> {
        let deck = if let Pool::Numbers(deck) = pool { deck } else { pool };
        self.analysis
            .cards_left
            .get(&Node::Pool(deck).address())
            .copied()
            .filter(|_| matches!(question, Question::Size))
    }
}
