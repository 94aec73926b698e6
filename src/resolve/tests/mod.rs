mod boosts;
mod cards;
mod choices;
mod fixes;
mod macros;
