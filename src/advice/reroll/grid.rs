//! Every part of a hand: one multiset for each term, numbered together as the digits of one number.

use super::lattice::{Lattice, Set, Size};
use crate::budget::Budget;
use crate::notation::Error;

/// The number of one multiset for each term. Adding a die always makes it larger.
pub type Part = usize;

/// How many dice a term has, and how many kinds of face.
#[derive(Clone, Copy)]
pub struct Shape {
    pub dice: usize,
    pub kinds: usize,
}

pub struct Grid {
    pub lattices: Vec<Lattice>,
    /// What a step in each term's lattice adds to a part's number.
    strides: Vec<usize>,
    /// How many dice each part lacks.
    pub missing: Vec<u16>,
    /// The parts that lack none, ascending. So the first term's multiset changes fastest.
    pub rolls: Vec<u32>,
    pub size: Size,
    pub bytes: f64,
}

impl Grid {
    pub fn size(shapes: &[Shape]) -> Size {
        let each: Vec<Size> = shapes.iter().map(|shape| Size::of(shape.dice, shape.kinds)).collect();
        let sets: f64 = each.iter().map(|size| size.sets).product();
        let links = each.iter().map(|size| size.links / size.sets * sets).sum();
        Size { sets, rolls: each.iter().map(|size| size.rolls).product(), links }
    }

    pub fn bytes(shapes: &[Shape]) -> f64 {
        let (size, lattices) = (Self::size(shapes), shapes.iter().map(|own| Size::of(own.dice, own.kinds)));
        lattices.map(|size| size.bytes()).sum::<f64>() + 2.0 * size.sets + 4.0 * size.rolls
    }

    pub fn new(shapes: &[Shape], budget: &mut Budget) -> Result<Self, Error> {
        let (size, bytes) = (Self::size(shapes), Self::bytes(shapes));
        budget.fits(bytes)?;
        budget.charge_estimate(4.0 * size.sets)?;
        let (mut lattices, mut strides, mut missing) = (Vec::new(), Vec::new(), vec![0u16]);
        for Shape { dice, kinds } in shapes.iter().copied() {
            let lattice = Lattice::new(dice, kinds, budget)?;
            let lacking = (0..=dice).flat_map(|size| lattice.level(size).map(move |_| (dice - size) as u16));
            strides.push(missing.len());
            missing = lacking.flat_map(|own| missing.iter().map(move |others| own + others)).collect();
            lattices.push(lattice);
        }
        let rolls = (0..).zip(&missing).filter(|(_, missing)| **missing == 0).map(|(part, _)| part).collect();
        Ok(Self { lattices, strides, missing, rolls, size, bytes })
    }

    pub fn parts(&self) -> usize {
        self.missing.len()
    }

    /// The most dice that a part can lack.
    pub fn dice(&self) -> usize {
        self.missing[0].into()
    }

    pub fn rolls(&self) -> impl Iterator<Item = Part> {
        self.rolls.iter().map(|roll| *roll as Part)
    }

    /// One term's share of a part.
    pub fn set(&self, part: Part, term: usize) -> Set {
        part / self.strides[term] % self.lattices[term].rolls().end
    }

    /// The part that a die of each kind makes of this one, unless the term has all its dice.
    pub fn successors(&self, part: Part, term: usize) -> Option<impl Iterator<Item = Part>> {
        let (set, lattice, stride) = (self.set(part, term), &self.lattices[term], self.strides[term]);
        (set < lattice.rolls().start)
            .then(|| lattice.successors(set).map(move |next| part + (next - set) * stride))
    }

    /// The first term that lacks a die, with its successors.
    pub fn next_die(&self, part: Part) -> Option<(usize, impl Iterator<Item = Part>)> {
        (0..self.lattices.len()).find_map(|term| Some((term, self.successors(part, term)?)))
    }

    /// The part with these dice, each given as its term and its kind.
    pub fn find(&self, dice: impl IntoIterator<Item = (usize, usize)>) -> Part {
        dice.into_iter().fold(0, |part, (term, kind)| {
            let set = self.set(part, term);
            part + (self.lattices[term].with(set, kind) - set) * self.strides[term]
        })
    }

    /// The term and the kind of each die in a part. A term's highest kinds come first.
    pub fn members(&self, part: Part) -> impl Iterator<Item = (usize, usize)> {
        let terms = self.lattices.iter().enumerate();
        terms.flat_map(move |(term, lattice)| {
            lattice.members(self.set(part, term)).map(move |kind| (term, kind))
        })
    }
}
