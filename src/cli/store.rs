//! `backup` and `copy-store`, for whoever hosts the bot.

use std::io::Write;
use std::path::Path;

use serde_json::{Map, Value, json};

use super::answers::Printer;
use super::failure::Failure;
use super::screen::Screen;
use super::{env_file, json, progress};
use crate::bot::protocol::{Problem, Words};
use crate::environment::{DatabaseUrl, unwrapped};
use crate::store::{self, Copied, TransferError};

impl<W: Write> Printer<W> {
    pub fn backup(&mut self, file: &Path) -> Result<(), Failure> {
        let bytes = transfer(async |from| store::back_up(from, file).await)?;
        let file = file.to_string_lossy();
        let words = Words::new()
            .plain("Backed up to ")
            .code(&file)
            .plain(format!(" ({} KB).", bytes.div_ceil(1_024)));
        self.report(json!({ "file": file, "bytes": bytes }), vec![words])
    }

    pub fn copy_store(&mut self, to: &str) -> Result<(), Failure> {
        let copied = transfer(async |from| store::copy_to_postgres(from, unwrapped(to)).await)?;
        let counts: Vec<String> =
            copied.iter().map(|Copied { table, rows }| format!("{table} {rows}")).collect();
        let lines = vec![
            Words::new().plain(format!("Copied these rows: {}.", counts.join(", "))),
            Words::new().marked("Set `DATABASE_URL` to the PostgreSQL URL, and start the bot."),
        ];
        let rows: Map<String, Value> =
            copied.into_iter().map(|Copied { table, rows }| (table, rows.into())).collect();
        self.report(json!({ "rows": rows }), lines)
    }

    fn report(&mut self, figures: Value, lines: Vec<Words>) -> Result<(), Failure> {
        if self.json {
            return Ok(json::write(&mut self.out, &figures)?);
        }
        Ok(Screen::stdout().blocks(&mut self.out, &lines.into_iter().map(Words::line).collect::<Vec<_>>())?)
    }
}

/// Runs `work` on the URL of the bot's store.
fn transfer<T>(work: impl AsyncFnOnce(&str) -> Result<T, TransferError>) -> Result<T, Failure> {
    env_file::load()?;
    let from = DatabaseUrl::from_env().map_err(|error| Problem::new(error.to_string()))?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    progress::showing(|_| runtime.block_on(work(from.expose()))).map_err(|error| {
        let problem = Problem::new(error.to_string());
        if error.is_mistake() { Failure::Input(problem) } else { Failure::System(problem) }
    })
}
