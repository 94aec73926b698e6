//! Reads why Discord refused a request, and when it may be tried again.

use std::ops::RangeInclusive;
use std::time::Duration;

use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::Value;

use crate::bot::protocol::clipped;
use crate::discord::error::RequestError;
use crate::wording::Message;

const REASON_CHARACTERS: usize = 1_000;

pub struct FailedAttempt {
    pub error: RequestError,
    /// Discord's own number for the fault, or 0.
    pub code: u64,
    /// The header rounds the wait up to whole seconds, and the body does not.
    pub retry_after: RangeInclusive<Duration>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Refusal {
    code: u64,
    message: String,
    retry_after: f64,
    /// Shaped like the request, with a list under `_errors` at each faulty field.
    errors: Value,
}

impl FailedAttempt {
    pub fn refused(status: StatusCode, header_seconds: Option<f64>, body: &[u8]) -> FailedAttempt {
        let Refusal { code, message, retry_after, errors } = serde_json::from_slice(body).unwrap_or_default();
        let most = retry_after.max(header_seconds.unwrap_or(0.0)).max(0.0);
        let least = if retry_after > 0.0 { retry_after } else { most };
        // A proxy's message could quote the address, so only Discord's own, which have a code, are kept.
        let reason = match code {
            0 => status.canonical_reason().unwrap_or("unknown").to_owned(),
            _ => clipped(&[vec![message], field_errors("", &errors)].concat().join("; "), REASON_CHARACTERS),
        };
        let wait = |seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
        FailedAttempt {
            error: RequestError { status: Some(status), reason: Message::verbatim(reason) },
            code,
            retry_after: wait(least)..=wait(most),
        }
    }
}

impl From<RequestError> for FailedAttempt {
    fn from(error: RequestError) -> FailedAttempt {
        FailedAttempt { error, code: 0, retry_after: Duration::ZERO..=Duration::ZERO }
    }
}

/// Each as `data.embeds.0.description: Must be 4096 or fewer in length.`
fn field_errors(path: &str, errors: &Value) -> Vec<String> {
    let of_field = |(name, inner): (&String, &Value)| match inner.as_array() {
        Some(faults) => {
            let worded = |fault: &Value| {
                let words = fault["message"].as_str().or(fault["code"].as_str()).unwrap_or("invalid");
                format!("{}: {words}", path.strip_prefix('.').unwrap_or("the request"))
            };
            faults.iter().map(worded).collect()
        }
        None => field_errors(&format!("{path}.{name}"), inner),
    };
    errors.as_object().into_iter().flatten().flat_map(of_field).collect()
}
