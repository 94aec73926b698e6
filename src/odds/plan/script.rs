//! A script: steps that are taken in order, on variables that change. Loops are run as scripts, and so is a
//! whole line if its order matters.

use super::{Node, ascending};
use crate::notation::Run;
use crate::resolve::Slot;

pub struct Script {
    pub instructions: Vec<Instruction>,
    /// For each instruction, the variables whose present values it or a later one may read. They are all of its
    /// state, so two ways of getting there that agree on them are merged.
    pub live: Vec<Vec<Slot>>,
    /// The variables that affect when a loop ends, if it has others too.
    pub controlling: Option<Vec<Slot>>,
}

pub enum Instruction {
    /// With several slots, `value` gives a tuple. It rolls no dice.
    Set {
        slots: Vec<Slot>,
        value: Node,
    },
    Roll {
        slots: Vec<Slot>,
        value: Node,
    },
    /// Sets the first of each pair to the second, all at once.
    Copy(Vec<[Slot; 2]>),
    Jump(usize),
    /// Jumps if the truth of `test`, which rolls no dice, is `when`.
    JumpIf {
        test: Node,
        when: bool,
        to: usize,
    },
    Decide(Decide),
    /// Adds a variable to the goal, times `factor`, and sets it to 0.
    Reward {
        slot: Slot,
        factor: i64,
    },
    /// Ends a roll that a `given` rejects.
    Reject,
    /// Ends with these variables as the outcome.
    End(Vec<Slot>),
}

pub struct Decide {
    pub slot: Slot,
    /// Its place among the program's choices.
    pub choice: usize,
    pub options: Vec<Run<Node>>,
    /// What its policy looks at, if that is settled. Otherwise this script is the one to settle it.
    pub sights: Option<Vec<Sight>>,
}

/// A variable that a policy looks at.
#[derive(Clone, Copy)]
pub struct Sight {
    pub slot: Slot,
    pub is_pool: bool,
}

impl Instruction {
    fn reads(&self) -> Vec<Slot> {
        match self {
            Self::Set { value, .. } | Self::Roll { value, .. } | Self::JumpIf { test: value, .. } => {
                value.free.clone()
            }
            Self::Copy(pairs) => pairs.iter().map(|[_, from]| *from).collect(),
            Self::Decide(Decide { options, sights, .. }) => {
                let bounds = options.iter().flat_map(Run::numbers).flat_map(|bound| &bound.free);
                bounds.copied().chain(sights.iter().flatten().map(|sight| sight.slot)).collect()
            }
            Self::Reward { slot, .. } => vec![*slot],
            Self::End(slots) => slots.clone(),
            Self::Jump(_) | Self::Reject => Vec::new(),
        }
    }

    pub fn writes(&self) -> Vec<Slot> {
        match self {
            Self::Set { slots, .. } | Self::Roll { slots, .. } => slots.clone(),
            Self::Copy(pairs) => pairs.iter().map(|[to, _]| *to).collect(),
            Self::Decide(Decide { slot, .. }) | Self::Reward { slot, .. } => vec![*slot],
            _ => Vec::new(),
        }
    }

    fn successors(&self, place: usize) -> Vec<usize> {
        match self {
            Self::Jump(to) => vec![*to],
            Self::JumpIf { to, .. } => vec![place + 1, *to],
            Self::Reject | Self::End(_) => Vec::new(),
            _ => vec![place + 1],
        }
    }
}

impl Script {
    /// `inputs` are set before it starts. Any other variable that it only reads stays the same throughout.
    pub fn new(instructions: Vec<Instruction>, inputs: &[Slot]) -> Self {
        let changing = ascending(
            instructions.iter().flat_map(Instruction::writes).chain(inputs.iter().copied()).collect(),
        );
        let flows = instructions.iter().enumerate().map(|(place, instruction)| {
            let mut reads = instruction.reads();
            reads.retain(|slot| changing.binary_search(slot).is_ok());
            Flow { reads, writes: instruction.writes(), successors: instruction.successors(place) }
        });
        Self { live: live(&flows.collect::<Vec<_>>()), instructions, controlling: None }
    }
}

/// What one step of a script does with variables, and where it can lead.
pub struct Flow {
    pub reads: Vec<Slot>,
    pub writes: Vec<Slot>,
    pub successors: Vec<usize>,
}

/// For each step, the variables that may be read from there on before they are written. Each is ascending.
pub fn live(flows: &[Flow]) -> Vec<Vec<Slot>> {
    let (mut live, mut has_grown) = (vec![Vec::new(); flows.len()], true);
    while std::mem::take(&mut has_grown) {
        for (place, flow) in flows.iter().enumerate().rev() {
            let later = flow
                .successors
                .iter()
                .flat_map(|next| &live[*next])
                .filter(|slot| !flow.writes.contains(slot));
            let found = ascending(later.chain(&flow.reads).copied().collect());
            has_grown |= found.len() > live[place].len();
            live[place] = found;
        }
    }
    live
}
