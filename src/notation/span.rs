//! Places in a line, and in the macros that it calls.

/// A half-open range of bytes in a line. A node from a macro has the span of the macro's call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub start: usize,
    pub end: usize,
    quote: Option<Quote>,
}

/// A range of a macro's text. It is kept small because every node of a tree has a span.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Quote {
    /// The macro's place among those of the line.
    within: u16,
    start: u16,
    end: u16,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self { start, end, quote: None }
    }

    /// Its place in `line`, counted in Unicode scalar values.
    pub(crate) fn characters(self, line: &str) -> Option<std::ops::Range<usize>> {
        let before = |bytes: usize| Some(line.get(..bytes)?.chars().count());
        Some(before(self.start)?..before(self.end)?)
    }

    /// This call, standing for what is `written` within a macro.
    pub(crate) fn quoting(self, within: usize, written: Span) -> Self {
        let quote = match [within, written.start, written.end].map(u16::try_from) {
            [Ok(within), Ok(start), Ok(end)] => Some(Quote { within, start, end }),
            _ => None,
        };
        Self { quote, ..self }
    }

    /// The macro that this was written in, if any, and its place in that text or in the line.
    pub(crate) fn origin(self) -> (Option<usize>, Span) {
        match self.quote {
            Some(Quote { within, start, end }) => (Some(within.into()), Self::new(start.into(), end.into())),
            None => (None, self),
        }
    }

    pub fn to(self, last: Span) -> Self {
        let whole = Self::new(self.start, last.end);
        match (self.origin(), last.origin()) {
            ((Some(within), first), (other, last)) if other == Some(within) && whole.end == self.end => {
                whole.quoting(within, first.to(last))
            }
            _ => whole,
        }
    }

    /// A call contains all that its macro holds.
    pub fn contains(self, inner: Span) -> bool {
        let quoted = |outer: Quote| {
            inner.quote.is_some_and(|inner| {
                outer.within == inner.within && outer.start <= inner.start && inner.end <= outer.end
            })
        };
        self.start <= inner.start && inner.end <= self.end && self.quote.is_none_or(quoted)
    }

    /// Whether `inner` can be read in this text itself, and is not hidden in a macro that it calls.
    #[cfg(feature = "bot")]
    pub fn shows(self, inner: Span) -> bool {
        self.contains(inner) && self.origin().0 == inner.origin().0
    }

    pub fn of(self, line: &str) -> &str {
        line.get(self.start..self.end).unwrap_or_default()
    }
}
