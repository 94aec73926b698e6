//! Measures, cuts and pads text by the columns that it takes.

use unicode_width::UnicodeWidthStr;

/// More characters than a line holds, which also bounds a pile of combining marks.
const LONGEST_NAME: usize = 200;

pub fn widest(texts: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    texts.into_iter().map(|text| text.as_ref().width()).max().unwrap_or(0)
}

/// A name that someone typed, on one line of at most `room` columns. It cannot send commands to a
/// terminal, reverse the rest of its line or close the code block around the chart.
pub fn name(text: &str, room: usize) -> String {
    let safe = |character: char| match character {
        '`' => Some('\''),
        '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        _ => (character.is_whitespace() || !character.is_control()).then_some(character),
    };
    let kept: String = text.chars().filter_map(safe).take(LONGEST_NAME).collect();
    cut(&kept.split_whitespace().collect::<Vec<_>>().join(" "), room)
}

pub fn cut(text: &str, room: usize) -> String {
    if text.width() <= room {
        return text.to_owned();
    }
    // Some sequences are wider than their characters, so the whole prefix is measured each time.
    let ends = text.char_indices().map(|(end, _)| end);
    let end = ends.take_while(|&end| text[..end].width() < room).last();
    end.map_or_else(String::new, |end| format!("{}…", &text[..end]))
}

pub fn left(text: &str, room: usize) -> String {
    format!("{text}{}", " ".repeat(room.saturating_sub(text.width())))
}

pub fn right(text: &str, room: usize) -> String {
    format!("{}{text}", " ".repeat(room.saturating_sub(text.width())))
}

/// Joins the phrases with `separator`, starting a new line wherever the next would not fit.
pub fn flow(phrases: impl IntoIterator<Item = String>, separator: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for phrase in phrases {
        match lines.last_mut() {
            Some(line) if line.width() + separator.width() + phrase.width() <= width => {
                line.push_str(separator);
                line.push_str(&phrase);
            }
            _ => lines.push(phrase),
        }
    }
    lines
}
