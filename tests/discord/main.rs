//! End-to-end tests: the real binary, talking to a stand-in for Discord.

mod process;
mod seat;
mod stand_in;
mod table;

mod again;
mod audiences;
mod buttons;
mod characters;
mod chat;
mod commands;
mod connection;
mod contest;
mod crit;
mod data;
mod delivery;
mod distant_store;
mod doctor;
mod faults;
mod fixture;
mod gateway;
mod history;
mod hostile;
mod init;
mod luck;
mod macros;
mod operations;
mod outcomes;
mod panels;
mod restarts;
mod secrets;
mod servers;
mod settings;
mod shards;
mod slow_discord;
