//! The JSON that scripts read. Its names are public: add to them, but never rename or remove one.

mod advice;
mod choices;
mod games;
mod odds;
mod roll;

use std::io::{self, Write};
use std::time::Duration;

use serde::{Serialize, Serializer};

use crate::bot::protocol::{Problem, harmless};
use crate::notation::Remark;
use crate::resolve::Program;

pub use advice::{NeedJson, RerollJson};
pub use games::GamesJson;
pub use odds::OddsJson;
pub use roll::RollJson;

/// Writes one line of JSON.
pub fn write(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, Escaping))?;
    out.write_all(b"\n")
}

/// JSON must escape only the first 32 control characters, but terminals obey the others too.
struct Escaping;

impl serde_json::ser::Formatter for Escaping {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, fragment: &str) -> io::Result<()> {
        let mut written = 0;
        for (start, control) in
            fragment.char_indices().filter(|(_, character)| harmless(*character) != *character)
        {
            write!(out, "{}\\u{:04x}", &fragment[written..start], u32::from(control))?;
            written = start + control.len_utf8();
        }
        out.write_all(&fragment.as_bytes()[written..])
    }
}

/// A list that is written as it is produced.
struct Streamed<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.0())
    }
}

/// An answer with how long it took.
#[derive(Serialize)]
pub struct Timed<T> {
    #[serde(flatten)]
    answer: T,
    elapsed_ms: f64,
}

impl<T> Timed<T> {
    pub fn new(answer: T, elapsed: Duration) -> Self {
        Self { answer, elapsed_ms: elapsed.as_secs_f64() * 1e3 }
    }
}

/// How a line was read. Every answer has these keys beside its own.
#[derive(Serialize)]
pub struct Reading {
    notation: String,
    notes: Vec<String>,
    other_readings: Vec<OtherReading>,
}

#[derive(Serialize)]
struct OtherReading {
    /// An index into `notes`.
    note: usize,
    line: String,
    asks: bool,
}

impl Reading {
    pub fn new(program: &Program, remarks: &[Remark]) -> Self {
        let others = remarks.iter().enumerate().flat_map(|(note, Remark { offers, asks, .. })| {
            offers.iter().map(move |offer| OtherReading { note, line: offer.line.clone(), asks: *asks })
        });
        Self {
            notation: program.text.clone(),
            notes: remarks.iter().map(|remark| remark.text.to_string()).collect(),
            other_readings: others.collect(),
        }
    }
}

#[derive(Serialize)]
pub struct ErrorJson<'a> {
    error: ErrorEntry<'a>,
}

#[derive(Serialize)]
struct ErrorEntry<'a> {
    message: String,
    span: Option<[usize; 2]>,
    hint: Option<String>,
    fixes: Vec<&'a str>,
    /// For `vs`, the side that `span` lies in, and that each fix replaces.
    #[serde(skip_serializing_if = "Option::is_none")]
    argument: Option<&'a str>,
}

impl<'a> From<&'a Problem> for ErrorJson<'a> {
    fn from(problem: &'a Problem) -> Self {
        let place = problem.place.as_deref();
        let error = ErrorEntry {
            message: problem.message.to_string(),
            span: place.map(|place| [place.span.start, place.span.end]),
            hint: problem.hint.as_ref().map(ToString::to_string),
            fixes: problem.fixes.iter().map(|fix| fix.line.as_str()).collect(),
            argument: place.and_then(|place| place.option),
        };
        Self { error }
    }
}
