//! Points at a place in a line, in a fixed-width font.

use std::ops::Range;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::text::harmless;

/// The part of `typed` around `span` and a row of carets under it, each at most `columns` wide.
/// A row that wrapped would leave the carets under the wrong text.
pub fn point(typed: &str, span: &Range<usize>, columns: usize) -> [String; 2] {
    let all: Vec<char> = typed.trim_end_matches(['\r', '\n']).chars().collect();
    let start = span.start.min(all.len());
    let opens = all[..start].iter().rposition(|c| *c == '\n').map_or(0, |at| at + 1);
    let closes = all[start..].iter().position(|c| *c == '\n').map_or(all.len(), |at| start + at);
    let row: Vec<char> = all[opens..closes].iter().copied().map(harmless).collect();
    let (start, end) = (start - opens, span.end.clamp(start, closes) - opens);

    let (from, to) = if fitting(row.iter(), columns.saturating_sub(1)) == row.len() {
        (0, row.len())
    } else {
        // One column for an ellipsis at either end. What led up to the fault gets the larger share.
        let room = columns.saturating_sub(2);
        let ahead = fitting(row[start..].iter(), room * 2 / 5);
        let from = start + ahead - fitting(row[..start + ahead].iter().rev(), room);
        (from, from + fitting(row[from..].iter(), room))
    };
    let piece = |range: Range<usize>| row[range].iter().collect::<String>();
    let before = format!("{}{}", if from > 0 { "…" } else { "" }, piece(from..start));
    let shown = format!("{before}{}{}", piece(start..to), if to < row.len() { "…" } else { "" });
    let carets = "^".repeat(piece(start..end.min(to)).width().max(1));
    [shown, " ".repeat(before.width()) + &carets]
}

/// How many of the characters fit in `columns`.
fn fitting<'a>(characters: impl Iterator<Item = &'a char>, columns: usize) -> usize {
    let mut used = 0;
    // Every character counts for something, so that a run of invisible ones cannot make the row long.
    let fits = |character: &&char| {
        used += character.width().unwrap_or(1).max(1);
        used <= columns
    };
    characters.take_while(fits).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn carets_stand_under_the_span() {
        assert_eq!(point("1d20 + foo", &(7..10), 34), ["1d20 + foo", "       ^^^"]);
        assert_eq!(point("1d20+", &(5..5), 34), ["1d20+", "     ^"]);
    }

    #[test]
    fn wide_and_combining_characters_take_their_own_width() {
        assert_eq!(point("d6[火🔥e\u{301}]+（", &(9..10), 34)[1], "          ^^");
    }

    #[test]
    fn only_the_row_with_the_fault_is_shown() {
        assert_eq!(point("1d6\n2d6 + x\n3d6", &(10..14), 34), ["2d6 + x", "      ^"]);
        assert_eq!(point("1d6+\n", &(5..5), 34), ["1d6+", "    ^"]);
    }

    #[test]
    fn control_characters_take_one_column() {
        assert_eq!(point("\t\u{1b}\u{202e}x", &(3..4), 34), [" \u{fffd}\u{fffd}x", "   ^"]);
    }

    #[test]
    fn a_long_line_is_cut_around_the_fault() {
        for filler in ["1", "火"] {
            for at in 0..100 {
                let typed = format!("{}?{}", filler.repeat(at), filler.repeat(99 - at));
                let [shown, carets] = point(&typed, &(at..at + 1), 34);
                assert!(shown.width() <= 34, "{shown}");
                assert_eq!(shown.split_once('?').unwrap().0.width() + 1, carets.len(), "{shown}\n{carets}");
            }
        }
        let [shown, carets] = point(&"1".repeat(100), &(100..100), 34);
        assert_eq!((shown.width(), carets.len()), (33, 34));
    }
}
