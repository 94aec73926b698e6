//! `doctor`: checks everything that the bot needs, and says what to do about each failure.

use std::io::Write;

use serde_json::json;

use super::answers::Printer;
use super::failure::Failure;
use super::homebrew::Broken;
use super::{json, no_token, screen, settings};
use crate::bot::protocol::Problem;
use crate::discord::{self, Finding, Verdict};
use crate::environment::DatabaseUrl;
use crate::store;

impl<W: Write> Printer<W> {
    pub fn doctor(&mut self, broken: &[Broken]) -> Result<(), Failure> {
        // Before any thread starts, since it sets variables.
        let settings = settings().and_then(|settings| settings.ok_or_else(no_token));
        let read = settings.as_ref().map(|_| "all are well formed").map_err(sentences);
        let mut findings = vec![Finding::of("settings", read)];
        findings.extend(broken.iter().map(|broken| Finding::new("games", Verdict::Failed, broken)));

        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        findings.push(match DatabaseUrl::from_env() {
            Ok(url) => Finding::of("store", runtime.block_on(store::check_store(url.expose()))),
            Err(error) => Finding::new("store", Verdict::Failed, error),
        });
        // Discord may take half a minute to fail, so what is known is shown first.
        let shown = if self.json { 0 } else { findings.len() };
        findings[..shown].iter().try_for_each(|finding| writeln!(self.out, "{}", line(finding)))?;
        self.out.flush()?;
        if let Ok(settings) = &settings {
            findings.extend(runtime.block_on(discord::examine(settings)));
        }

        let is_well = findings.iter().all(|finding| finding.verdict != Verdict::Failed);
        if self.json {
            json::write(&mut self.out, &json!({ "ok": is_well, "checks": findings }))?;
        } else {
            findings[shown..].iter().try_for_each(|finding| writeln!(self.out, "{}", line(finding)))?;
        }
        if is_well { Ok(()) } else { Err(Failure::Reported) }
    }
}

fn sentences(problem: &Problem) -> String {
    [Some(&problem.message), problem.hint.as_ref()]
        .into_iter()
        .flatten()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

fn line(Finding { check, verdict, message }: &Finding) -> String {
    let mark = match verdict {
        Verdict::Ok => "ok",
        Verdict::Warning => "note",
        Verdict::Failed => "FAILED",
    };
    format!("{mark:<6} {check}: {}", screen::tamed(message))
}
