//! `--stdin`: answers each line of standard input as it arrives.

use std::io::{self, BufRead, Read, Write};
use std::time::Instant;

use super::answers::Printer;
use super::failure::Failure;
use super::json;
use super::screen::Screen;
use crate::bot::protocol::Problem;
use crate::notation::limits::LINE_CHARACTERS;
use crate::wording::{Kind, kind, message};

/// Far above the notation's own limit, so that a line that is only somewhat too long gets the usual error.
const MOST_LINE_BYTES: usize = 1 << 16;

const UTF16_MARKS: [&[u8]; 2] = [b"\xff\xfe", b"\xfe\xff"];
const UTF16: Kind = kind!("cli-input-utf16");

impl<W: Write> Printer<W> {
    /// Every line gets exactly one answer, even a blank one, so a script can write a line and wait for its reply.
    pub fn stream(
        &mut self,
        mut answer: impl FnMut(&mut Printer<NoBlankLines<&mut W>>, String) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        crate::notation::load_words();
        let (mut input, mut outcome) = (io::stdin().lock(), Ok(()));
        let out = NoBlankLines { inner: &mut self.out, indent: Vec::new(), has_text: false };
        let mut printer = Printer {
            out,
            json: self.json,
            language: self.language,
            context: self.context.clone(),
            line_arrived: None,
        };
        while let Some(line) = read_line(&mut input).map_err(Failure::unreadable)? {
            printer.line_arrived = Some(Instant::now());
            // UTF-16 cannot be split into lines at the byte `\n`, so nothing after this would pair with its line.
            let is_last = line.as_ref().is_err_and(|problem| problem.message.kind() == UTF16);
            match line.map_err(Failure::from).and_then(|line| answer(&mut printer, line)) {
                Err(Failure::Input(problem)) => {
                    printer.refuse(&problem)?;
                    outcome = Err(Failure::LinesRefused);
                }
                answered => answered?,
            }
            if !printer.json {
                writeln!(printer.out.inner)?;
            }
            printer.out.flush()?;
            if is_last {
                break;
            }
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

/// Leaves out the blank lines within an answer, since in a stream a blank line ends one.
pub struct NoBlankLines<W> {
    inner: W,
    /// The spaces that begin the current line, held back until it has text.
    indent: Vec<u8>,
    has_text: bool,
}

impl<W: Write> Write for NoBlankLines<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for part in bytes.split_inclusive(|byte| *byte == b'\n') {
            if !self.has_text && !part.trim_ascii().is_empty() {
                self.inner.write_all(&self.indent)?;
                self.has_text = true;
            }
            if self.has_text {
                self.inner.write_all(part)?;
            } else {
                self.indent.extend(part);
            }
            if part.ends_with(b"\n") {
                self.indent.clear();
                self.has_text = false;
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}

/// The next line without its line end, or why it is unusable. `None` at the end of the input.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, Problem>>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(MOST_LINE_BYTES as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if UTF16_MARKS.iter().any(|mark| bytes.starts_with(mark)) {
        return Ok(Some(Err(Problem::new(UTF16).with_hint(message!("cli-input-utf16-hint")))));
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
