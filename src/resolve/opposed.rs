//! Who takes a tie, and a `vs` between two lines that were read apart, each with its own dialect and macros.

use super::{Binary, Effort, Expr, Item, Opening, Program, Resolved, Ties, Type};
use crate::games::Game;

/// The rule unless someone chooses another. `games` are those that the two sides are results of.
pub fn usual_ties(games: [Option<&Game>; 2], defender_has_dice: bool) -> Ties {
    match games {
        [Some(game), Some(other)] if game == other => game.ties,
        _ if defender_has_dice => Ties::Tie,
        _ => Ties::Attacker,
    }
}

impl Program {
    /// The margin of this line's first item over the defender's, for its odds alone: it has no names, calls or
    /// texts to show, and the defender's spans lie in another text. Neither line may have a `given` or a sweep.
    pub fn against(&self, Self { context, text, .. }: &Self) -> Resolved<Self> {
        let opening = Opening { first_slot: self.slots, ..Opening::default() };
        let defender = super::resolved(context, context.parse(text, None)?, opening, &mut Effort::default())?;
        let [(left, game), (right, other)] = [self, &defender].map(|side| {
            let item = &side.items[0];
            let names = side.names.iter().map(|named| named.binding.clone()).collect();
            (item.value.clone().under(names), item.played.map(|played| &*side.calls[played.call].game))
        });
        let item = &self.items[0];
        // A number that is posted is a target too, which whoever rolls need only meet.
        let ties = match defender.items[0].is_random {
            true if !item.is_random => Ties::Defender,
            has_dice => usual_ties([game, other], has_dice),
        };
        let margin = self.asking(item, Expr::binary(Binary::Subtract, left, right, item.span), Type::Number);
        let items = vec![Item { ties: Some(ties), uses: Vec::new(), ..margin.items[0].clone() }];
        Ok(Self {
            items,
            names: Vec::new(),
            calls: Vec::new(),
            slots: defender.slots,
            bytes: self.bytes + defender.bytes,
            ..margin
        })
    }
}
