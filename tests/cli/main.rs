//! The real binary, as a person or a script runs it.

mod advice;
mod calls;
mod cases;
mod choices;
mod console;
mod dialects;
mod errors;
mod files;
mod front_door;
mod games;
mod homebrew;
mod languages;
mod listed_values;
mod maiden;
mod modifiers;
mod odds;
mod rolls;
mod run;
mod settings;
mod stdin;
mod store;
