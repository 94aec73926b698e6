//! Words and shorthands are read by rewriting them as notation. This records the edits, to map errors back.
//!
//! A rule that meets such a form stops the parser with a [`Rewrite`], and the changed line is parsed afresh. So a
//! line means exactly the notation that its reply shows, and plain notation pays nothing.

use super::{Error, Note, Remark, Span};

/// Other text in place of a part of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub text: String,
}

/// Changes that are made together. They do not overlap, and the note's spans lie in the line before them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rewrite {
    pub edits: Vec<Edit>,
    pub notes: Vec<Note>,
    /// For a sentence with dice in brackets: the text before each pair, and after the last.
    pub sentence: Vec<String>,
}

/// How a line as typed became the notation that was parsed.
#[derive(Clone, Debug, Default)]
pub struct Translation {
    pub typed: String,
    pub remarks: Vec<Remark>,
    pub sentence: Vec<String>,
    /// In the order made, each in the line as it then stood.
    edits: Vec<Edit>,
}

impl Edit {
    pub fn new(span: Span, text: impl Into<String>) -> Self {
        Self { span, text: text.into() }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::new(Span::new(at, at), text)
    }

    /// Where a span of the changed line came from. New text comes from all that it replaced.
    fn origin(&self, span: Span) -> Span {
        let (start, new_end) = (self.span.start, self.span.start + self.text.len());
        let moved = |place: usize| place - new_end + self.span.end;
        let first = if span.start >= new_end { moved(span.start) } else { span.start.min(start) };
        let last = if span.end <= start { span.end } else { moved(span.end.max(new_end)) };
        Span::new(first, last.max(first))
    }
}

/// The line with all of the edits made. Of two at one place, the earlier comes first.
pub fn edited(line: &str, edits: &[Edit]) -> String {
    let mut line = line.to_owned();
    for Edit { span, text } in last_first(edits) {
        if line.get(span.start..span.end).is_some() {
            line.replace_range(span.start..span.end, text);
        }
    }
    line
}

fn last_first(edits: &[Edit]) -> impl Iterator<Item = &Edit> {
    let mut ordered: Vec<&Edit> = edits.iter().collect();
    ordered.sort_by_key(|edit| (edit.span.start, edit.span.end));
    ordered.into_iter().rev()
}

impl Rewrite {
    pub fn of(edits: impl IntoIterator<Item = Edit>) -> Self {
        Self { edits: edits.into_iter().collect(), ..Self::default() }
    }

    pub fn noting(mut self, notes: impl IntoIterator<Item = Note>) -> Self {
        self.notes.extend(notes);
        self
    }
}

impl Translation {
    pub fn of(typed: &str) -> Self {
        Self { typed: typed.to_owned(), ..Self::default() }
    }

    pub(super) fn record(&mut self, rewrite: &Rewrite, remarks: impl Iterator<Item = Remark>) {
        // The remarks are on the line as it stood before this rewrite.
        for remark in remarks {
            self.remarks.push(self.traced_remark(remark));
        }
        self.change(&rewrite.edits);
        self.sentence.extend_from_slice(&rewrite.sentence);
    }

    pub(super) fn change(&mut self, edits: &[Edit]) {
        self.edits.extend(last_first(edits).cloned());
    }

    /// Goes on with a translation of the line that this one made.
    pub(super) fn append(&mut self, later: Self) {
        for remark in later.remarks {
            self.remarks.push(self.traced_remark(remark));
        }
        self.edits.extend(later.edits);
        self.sentence.extend(later.sentence);
    }

    /// Moves an error in the notation to what was typed.
    pub fn traced(&self, error: Error) -> Error {
        match error.place() {
            Some(span) => error.moved_to(self.origin(span)),
            None => error,
        }
    }

    /// The same for a remark.
    pub fn traced_remark(&self, remark: Remark) -> Remark {
        Remark { span: remark.span.map(|span| self.origin(span)), ..remark }
    }

    pub(super) fn origin(&self, span: Span) -> Span {
        self.edits.iter().rev().fold(span, |span, edit| edit.origin(span))
    }
}
