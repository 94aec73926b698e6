//! `doctor`: checks everything that the bot needs, and says what to do about each failure.

use std::io::Write;

use serde_json::json;

use super::answers::Printer;
use super::failure::Failure;
use super::homebrew::BrokenGame;
use super::{json, no_token, screen, settings};
use crate::bot::protocol::Problem;
use crate::discord::{self, Check, Finding, Verdict};
use crate::environment::DatabaseUrl;
use crate::store;
use crate::wording::{Message, kind, message};

impl<W: Write> Printer<W> {
    pub fn doctor(&mut self, broken: &[BrokenGame]) -> Result<(), Failure> {
        // Before any thread starts, since it sets variables.
        let settings = settings().and_then(|settings| settings.ok_or_else(no_token));
        let read = settings.as_ref().map(|_| message!("doctor-settings-ok")).map_err(sentences);
        let mut findings = vec![Finding::of(Check::Settings, read)];
        findings.extend(
            broken.iter().map(|broken| Finding::new(Check::Games, Verdict::Failed, broken.message())),
        );

        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        findings.push(match DatabaseUrl::from_env() {
            Ok(url) => Finding::of(
                Check::Store,
                runtime
                    .block_on(store::check_store(url.expose()))
                    .map(|report| report.message())
                    .map_err(|fault| fault.message()),
            ),
            Err(error) => Finding::new(Check::Store, Verdict::Failed, error.message()),
        });
        // Discord may take half a minute to fail, so what is known is shown first.
        let shown = if self.json { 0 } else { findings.len() };
        findings[..shown].iter().try_for_each(|finding| writeln!(self.out, "{}", line(finding)))?;
        self.out.flush()?;
        if let Ok(settings) = &settings {
            findings.extend(runtime.block_on(discord::examine(settings)));
        }

        let all_passed = findings.iter().all(|finding| finding.verdict != Verdict::Failed);
        if self.json {
            json::write(&mut self.out, &json!({ "ok": all_passed, "checks": findings }))?;
        } else {
            findings[shown..].iter().try_for_each(|finding| writeln!(self.out, "{}", line(finding)))?;
        }
        if all_passed { Ok(()) } else { Err(Failure::Reported) }
    }
}

fn sentences(problem: &Problem) -> Message {
    problem.hint.iter().cloned().fold(problem.message.clone(), Message::followed_by)
}

fn line(Finding { check, verdict, message }: &Finding) -> String {
    let mark = match verdict {
        Verdict::Ok => kind!("doctor-verdict-ok"),
        Verdict::Warning => kind!("doctor-verdict-warning"),
        Verdict::Failed => kind!("doctor-verdict-failed"),
    };
    let finding = message!("doctor-finding", check = check.label(), finding = message);
    format!("{:<6} {}", mark.to_string(), screen::sanitised(&finding.to_string()))
}
