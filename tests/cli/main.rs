//! The real binary, as a person or a script runs it.

mod advice;
mod cases;
mod console;
mod errors;
mod files;
mod odds;
mod rolls;
mod run;
mod settings;
