//! `backup` and `copy-store`, for whoever hosts the bot.

use std::io::Write;
use std::path::Path;

use serde_json::{Map, Value, json};

use super::answers::Printer;
use super::failure::Failure;
use super::screen::Screen;
use super::{env_file, json, progress};
use crate::bot::protocol::{Problem, Words, say};
use crate::environment::{DatabaseUrl, unwrapped};
use crate::store::{self, Copied, TransferError};
use crate::wording::{Joiner, message};

impl<W: Write> Printer<W> {
    pub fn backup(&mut self, file: &Path) -> Result<(), Failure> {
        let bytes = transfer(async |from| store::back_up(from, file).await)?;
        let file = file.to_string_lossy();
        let words = say!("cli-backed-up", file = &*file, kilobytes = bytes.div_ceil(1_024));
        self.report(json!({ "file": file, "bytes": bytes }), vec![words])
    }

    pub fn copy_store(&mut self, to: &str) -> Result<(), Failure> {
        let copied = transfer(async |from| store::copy_to_postgres(from, unwrapped(to)).await)?;
        let tables = copied.iter().map(|Copied { table, rows }| message!("cli-table-rows", table, rows));
        let lines = vec![say!("cli-copied", tables = Joiner::COMMAS.list(tables)), say!("cli-copied-next")];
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
    let from = DatabaseUrl::from_env().map_err(|error| Problem::new(error.message()))?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    progress::showing(|_| runtime.block_on(work(from.expose()))).map_err(|error| {
        let problem = Problem::new(error.message());
        if error.is_mistake() { Failure::Input(problem) } else { Failure::System(problem) }
    })
}
