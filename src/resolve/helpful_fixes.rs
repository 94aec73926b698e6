//! Chooses which of an error's fixes are worth offering, by compiling them.

use std::cmp::Reverse;

use super::{Context, Effort};
use crate::notation::{Error, ErrorKind, Offer, Span, is_word_character, nearest};
use crate::wording::{Fact, kind};

/// Few enough for a row of buttons.
const MOST_FIXES: usize = 4;

/// How far a line gets before it fails. The error's position is counted from the end of the line, so that a fix
/// earlier in the line does not shift it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Progress {
    Unparsed(Reverse<usize>),
    Unresolved(Reverse<usize>),
    Compiled,
}

/// Whether a line may leave a name without a value, as a question for `need` does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Names {
    AllKnown,
    OneFree,
}

impl Context {
    /// The fixes for an error in `typed` that compile, or at least get further.
    pub fn helpful_fixes(&self, error: &Error, typed: &str, names: Names) -> Vec<Offer> {
        let mut offered = error.fixes().to_vec();
        if offered.is_empty() {
            offered.extend(near_name(error, typed));
        }
        let (mut effort, mut before, mut fixes) = (Effort::default(), None, Vec::<Offer>::new());
        for fix in offered {
            if fixes.len() == MOST_FIXES
                || fix.line == typed
                || fixes.iter().any(|kept| kept.line == fix.line)
            {
                continue;
            }
            let after = progress(&fix.line, self, names, &mut effort);
            if after == Progress::Compiled
                || after > *before.get_or_insert_with(|| progress(typed, self, names, &mut effort))
            {
                fixes.push(fix);
            }
        }
        fixes
    }
}

fn progress(line: &str, context: &Context, names: Names, effort: &mut Effort) -> Progress {
    let Err(mut error) = context.compile_within(line, None, effort) else { return Progress::Compiled };
    let free = match error.kind() {
        ErrorKind::UnknownName(name) if names == Names::OneFree => Some(name.clone()),
        _ => None,
    };
    if free.is_some() {
        let Err(further) = context.compile_within(line, free.as_deref(), effort) else {
            return Progress::Compiled;
        };
        error = further;
    }
    let length = line.chars().count();
    let left = Reverse(error.span(line).map_or(length, |span| length - span.start));
    if error.is_limit() || context.parse(line, free.as_deref()).is_err() {
        Progress::Unparsed(left)
    } else {
        Progress::Unresolved(left)
    }
}

/// If the hint suggests a name, the line with that name in place of the misspelt word.
fn near_name(error: &Error, typed: &str) -> Option<Offer> {
    let hint = error.hint_message().filter(|hint| hint.kind() == kind!("error-did-you-mean", name))?;
    let Fact::Text(name) = hint.fact("name")? else { return None };
    let place = error.place()?;
    let mut start = place.start;
    for word in typed.get(place.start..place.end)?.split_inclusive(|c| !is_word_character(c)) {
        let span = Span::new(start, start + word.trim_end_matches(|c| !is_word_character(c)).len());
        if nearest(&span.of(typed).to_lowercase(), [name.as_str()]).is_some() {
            return Some(Offer::new(typed, span, name.as_str()));
        }
        start += word.len();
    }
    None
}
