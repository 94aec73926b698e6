//! `--stdin`: answers each line of standard input as it arrives.

use std::io::{self, BufRead, Read, Write};
use std::time::Instant;

use super::answers::Printer;
use super::failure::Failure;
use super::json;
use super::screen::Screen;
use crate::bot::protocol::Problem;
use crate::notation::limits::LINE_CHARACTERS;
use crate::wording::message;

/// Far above the notation's own limit, so that a line that is only somewhat too long gets the usual error.
const MOST_LINE_BYTES: usize = 1 << 16;

impl<W: Write> Printer<W> {
    /// Every line gets exactly one answer, even a blank one, so a script can write a line and wait for its reply.
    pub fn stream(
        &mut self,
        mut answer: impl FnMut(&mut Self, String) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let (mut input, mut outcome) = (io::stdin().lock(), Ok(()));
        while let Some(line) = read_line(&mut input).map_err(Failure::unreadable)? {
            self.line_arrived = Some(Instant::now());
            match line.map_err(Failure::from).and_then(|line| answer(self, line)) {
                Err(Failure::Input(problem)) => {
                    self.refuse(&problem)?;
                    outcome = Err(Failure::LinesRefused);
                }
                answered => answered?,
            }
            self.line_arrived = None;
            if !self.json {
                writeln!(self.out)?;
            }
            self.out.flush()?;
        }
        outcome
    }

    /// Writes to standard output, where the line's answer is expected.
    fn refuse(&mut self, problem: &Problem) -> io::Result<()> {
        if self.json {
            return self.write_timed(&json::ErrorJson::from(problem));
        }
        let screen = Screen::stdout();
        screen.blocks(&mut self.out, &problem.text(screen.excerpt_columns()).blocks)
    }
}

/// The next line without its line end, or why it is unusable. `None` at the end of the input.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, Problem>>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(MOST_LINE_BYTES as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() == MOST_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(Problem::new(message!("cli-line-too-long", most = LINE_CHARACTERS)))));
    }
    // Zero bytes are valid UTF-8, but they mean that the input is UTF-16 or binary.
    let Some(text) = str::from_utf8(&bytes).ok().filter(|text| !text.contains('\0')) else {
        return Ok(Some(Err(Problem::new(message!("cli-line-not-utf8")))));
    };
    // Files that were joined together can have a byte-order mark on any line.
    Ok(Some(Ok(text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).to_owned())))
}
