//! Shows replies in a terminal or a pipe.

use std::io::{self, Write};

use console::Term;

use crate::bot::protocol::{Block, Layout, Picture, Run, Style, harmless};

/// Bars any longer are harder to compare.
const CHART_COLUMNS: usize = 72;
const CHART_ROWS: usize = 24;
/// A pipe has no width, so this is wide enough for any table.
const PIPE_COLUMNS: usize = 1_000;

#[derive(Clone, Copy)]
pub struct Screen {
    colour: bool,
    columns: usize,
}

impl Screen {
    pub fn stdout() -> Self {
        Self::of(&Term::stdout())
    }

    pub fn stderr() -> Self {
        Self::of(&Term::stderr())
    }

    fn of(stream: &Term) -> Self {
        let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let columns = match stream.is_term() {
            true => stream.size().1.into(),
            false => PIPE_COLUMNS,
        };
        Self { colour: stream.is_term() && stream.features().colors_supported() && !refused, columns }
    }

    pub fn layout(self) -> Layout {
        Layout { columns: self.columns, rows: crate::notation::limits::SWEEP_CELLS, long_fractions: false }
    }

    /// The columns for a line with a caret under it.
    pub fn excerpt_columns(self) -> usize {
        self.columns.min(100)
    }

    pub fn blocks(self, out: &mut dyn Write, blocks: &[Block]) -> io::Result<()> {
        for block in blocks {
            match block {
                Block::Line(runs) => self.line(out, runs, false)?,
                Block::Aside(runs) => self.line(out, runs, true)?,
                Block::Fixed(lines) => {
                    lines.iter().try_for_each(|line| writeln!(out, "{}", sanitised(line)))?
                }
            }
        }
        Ok(())
    }

    pub fn picture(self, out: &mut dyn Write, picture: Option<&Picture>) -> io::Result<()> {
        let Some(picture) = picture.filter(|picture| !picture.tabulated) else { return Ok(()) };
        writeln!(out)?;
        self.blocks(out, &[Block::Fixed(picture.chart.text(self.columns.min(CHART_COLUMNS), CHART_ROWS))])
    }

    fn line(self, out: &mut dyn Write, runs: &[Run], faint: bool) -> io::Result<()> {
        for run in runs {
            let text = sanitised(&run.text);
            // Not every terminal can strike text out, so a dropped die has its mark in any case.
            let text = match run.style {
                Style::Struck => format!("~{text}~"),
                Style::Code if !self.colour => format!("`{text}`"),
                _ => text,
            };
            let attribute = match run.style {
                Style::Strong | Style::Person(_) => Some(BOLD),
                Style::Code => Some(CYAN),
                Style::Struck => Some(FAINT),
                Style::Plain | Style::Time(_) => faint.then_some(FAINT),
            };
            match attribute.filter(|_| self.colour) {
                Some(attribute) => write!(out, "\x1b[{attribute}m{text}\x1b[0m")?,
                None => out.write_all(text.as_bytes())?,
            }
        }
        writeln!(out)
    }
}

const BOLD: u8 = 1;
const FAINT: u8 = 2;
const CYAN: u8 = 36;

/// Replaces the control characters that a terminal would act on.
pub fn sanitised(text: &str) -> String {
    text.chars().map(harmless).collect()
}
