mod boosts;
mod cards;
mod choices;
mod fixes;
mod languages;
mod macros;
