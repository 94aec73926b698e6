mod boosts;
mod fixes;
mod macros;
