//! Writes styled text as Discord's Markdown, such that no text can be taken for markup.
//!
//! A backslash goes only before the six inline marks, where every client hides it. Links, mentions and
//! marks at the start of a line are broken with a zero-width space, because phones show a backslash there.

use std::time::UNIX_EPOCH;

use unicode_properties::UnicodeEmoji;

use crate::bot::protocol::{Block, Run, Style, Text, UserId};

/// A zero-width space, which breaks up any pattern that Discord would read as markup.
pub const BREAK: char = '\u{200b}';

/// Code has no escapes, so a backtick in it gives way to this look-alike of the same width.
const FALSE_BACKTICK: char = 'ˋ';

pub fn text(text: &Text) -> String {
    text.blocks.iter().map(block).collect::<Vec<_>>().join("\n")
}

pub fn block(block: &Block) -> String {
    match block {
        Block::Line(runs) => line(runs),
        Block::Aside(runs) => match line(runs).trim() {
            "" => String::new(),
            words => format!("-# {words}"),
        },
        Block::Fixed(lines) if lines.is_empty() => String::new(),
        Block::Fixed(lines) => {
            let lines: Vec<_> = lines.iter().map(|line| fixed_line(line)).collect();
            format!("```\n{}\n```", lines.join("\n"))
        }
    }
}

/// The same text for a file, where only the mark of a dropped die is worth keeping.
pub fn file_text(text: &Text) -> String {
    let run = |run: &Run| match run.style {
        Style::Struck => format!("~~{}~~", one_line(&run.text)),
        _ => one_line(&run.text),
    };
    let block = |block: &Block| -> String {
        match block {
            Block::Line(runs) | Block::Aside(runs) => runs.iter().map(run).chain(["\n".into()]).collect(),
            Block::Fixed(lines) => lines.iter().map(|line| fixed_line(line) + "\n").collect(),
        }
    };
    text.blocks.iter().map(block).collect()
}

/// How many elements a client draws for Markdown that was written here: each styled run, mention, time, line
/// of small print and emoji.
pub fn elements(markdown: &str) -> usize {
    let (mut whole, mut halves, mut rest) = (0, 0, markdown);
    while let Some(first) = rest.chars().next() {
        let opens = |marks: &[&'static str]| marks.iter().copied().find(|mark| rest.starts_with(mark));
        let after = &rest[first.len_utf8()..];
        rest = if first == '\\' {
            after.get(1..).unwrap_or_default()
        } else if let Some(fence) = opens(&["```", "`"]) {
            whole += 1;
            rest[fence.len()..].split_once(fence).map_or("", |(_, outside)| outside)
        } else if let Some(mark) = opens(&["**", "~~"]) {
            halves += 1;
            &rest[mark.len()..]
        } else {
            let is_emoji = !first.is_ascii() && first.is_emoji_char();
            whole += usize::from(is_emoji || opens(&["<@", "<t:", "-# "]).is_some());
            after
        };
    }
    whole + halves / 2
}

/// It notifies the person only in a message that allows it.
pub fn mention(person: UserId) -> String {
    format!("<@{}>", person.0)
}

/// Drops what could start a new line or reverse the rest of this one.
pub fn one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    line.extend(text.chars().filter_map(printable));
    line
}

fn printable(c: char) -> Option<char> {
    match c {
        '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some(' '),
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        _ => (!c.is_control()).then_some(c),
    }
}

/// One character for each character, so that a caret stays under its place.
fn fixed_line(line: &str) -> String {
    let shown = |c| printable(c).unwrap_or(char::REPLACEMENT_CHARACTER);
    line.chars().map(|c| if c == '`' { FALSE_BACKTICK } else { shown(c) }).collect()
}

fn line(runs: &[Run]) -> String {
    guard_start(merged(runs).iter().map(styled).collect())
}

/// Joins neighbours of one style, whose marks would collide and whose halves could form a mention.
fn merged(runs: &[Run]) -> Vec<Run> {
    let mut merged: Vec<Run> = Vec::new();
    for run in runs {
        let text = one_line(&run.text);
        let style = if text.trim().is_empty() { Style::Plain } else { run.style };
        match merged.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if last.style == style => last.text += &text,
            _ => merged.push(Run { text, style }),
        }
    }
    merged
}

fn styled(run: &Run) -> String {
    // A mark with a space on its inner side is not a mark to every client.
    let words = run.text.trim();
    let (before, rest) = run.text.split_at(run.text.len() - run.text.trim_start().len());
    let after = &rest[words.len()..];
    let (mark, mut inside) = match run.style {
        Style::Plain => return escaped(&run.text),
        Style::Person(id) => return mention(id),
        Style::Time(at) => {
            return format!("<t:{}:R>", at.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs());
        }
        Style::Code => ("`", fixed_line(words)),
        // Discord reads the inside of these as if it began a line.
        Style::Strong => ("**", guard_start(escaped(words))),
        Style::Struck => ("~~", guard_start(escaped(words))),
    };
    // The search for a closing mark does not always heed a backslash.
    if mark.chars().any(|c| inside.ends_with(c)) {
        inside.push(BREAK);
    }
    [before, mark, &inside, mark, after].concat()
}

fn escaped(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        if matches!(c, '\\' | '*' | '_' | '~' | '|' | '`') {
            escaped.push('\\');
        }
        escaped.push(c);
        if opens_markup(c, &text[at + c.len_utf8()..]) {
            escaped.push(BREAK);
        }
    }
    escaped
}

fn opens_markup(c: char, rest: &str) -> bool {
    let Some(next) = rest.chars().next() else { return false };
    match c {
        // Mentions, channels, commands, custom emoji and timestamps; but not a comparison with a number.
        '<' => !(next.is_whitespace() || next.is_ascii_digit() || next == '='),
        '@' => !next.is_whitespace(),
        // A masked link.
        ']' => next == '(',
        // An address, or an emoji by its name.
        ':' => {
            let after_name = rest.trim_start_matches(|c: char| c.is_alphanumeric() || "_+-".contains(c));
            next == '/' || (after_name.len() < rest.len() && after_name.starts_with(':'))
        }
        // An invite is a link even without a scheme.
        '.' => next.is_ascii_alphabetic(),
        _ => false,
    }
}

/// Keeps a line from becoming a heading, small print, a quote or an item of a list.
fn guard_start(line: String) -> String {
    let start = line.trim_start();
    let after_number = start.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_markup = ["#", ">", "-#", "- ", "+ "].iter().any(|mark| start.starts_with(mark))
        || (after_number.len() < start.len() && after_number.starts_with(". "));
    if is_markup { format!("{BREAK}{line}") } else { line }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Style::{Code, Plain, Strong, Struck};

    fn runs(parts: &[(Style, &str)]) -> Vec<Run> {
        parts.iter().map(|&(style, text)| Run { text: text.into(), style }).collect()
    }

    /// `¦` stands for the zero-width space.
    #[track_caller]
    fn check(parts: &[(Style, &str)], expected: &str) {
        assert_eq!(line(&runs(parts)).replace(BREAK, "¦"), expected);
    }

    #[test]
    fn ordinary_replies_are_left_alone() {
        for line in ["[3, 5] + 2 = 10 (top 12.5%)", "-3", "1d20 >= 15, 2 < 3, d6<=2", "Mean: 3.5. #1!", "3.5"]
        {
            check(&[(Plain, line)], line);
        }
        check(&[(Code, "2d6*2"), (Plain, " "), (Struck, "1"), (Strong, " 17 ")], "`2d6*2` ~~1~~ **17** ");
    }

    #[test]
    fn markup_in_text_stays_text() {
        for (typed, expected) in [
            (r"||*a*|| _b_ ~~c~~ `d` \", r"\|\|\*a\*\|\| \_b\_ \~\~c\~\~ \`d\` \\"),
            ("@everyone <@1> <@&2> <#3> </roll:4>", "@¦everyone <¦@¦1> <¦@¦&2> <¦#3> <¦/roll:4>"),
            ("<:orc:5> <t:6:R> :skull:", "<¦:¦orc:5> <¦t:¦6:R> :¦skull:"),
            ("[win](https://a.invalid) discord.gg/x", "[win]¦(https:¦//a.¦invalid) discord.¦gg/x"),
            ("# big", "¦# big"),
            ("-# small", "¦-# small"),
            ("  - item", "¦  - item"),
            ("12. item", "¦12. item"),
            (">>> quote", "¦>>> quote"),
            ("a\n# b\u{2028}> c", "a # b > c"),
            ("\u{202e}02\u{2066}\u{0}", "02"),
            ("@\u{202e}here", "@¦here"),
        ] {
            check(&[(Plain, typed)], expected);
        }
    }

    #[test]
    fn runs_cannot_form_markup_between_them() {
        check(&[(Plain, "<"), (Strong, ""), (Plain, "#1>")], "<¦#1>");
        check(&[(Plain, "-"), (Code, " "), (Plain, "item")], "¦- item");
        check(&[(Strong, "a"), (Strong, "b")], "**ab**");
    }

    #[test]
    fn text_cannot_leave_its_style() {
        check(&[(Strong, "# a*"), (Struck, "b~")], r"**¦# a\*¦**~~b\~¦~~");
        check(&[(Code, "a` @here `")], "`aˋ @here ˋ`");
        assert_eq!(block(&Block::Fixed(vec!["```\n\u{202e}x".into()])), "```\nˋˋˋ \u{fffd}x\n```");
    }

    #[test]
    fn a_person_is_mentioned_by_id_and_a_time_by_its_second() {
        let time = Style::Time(UNIX_EPOCH + std::time::Duration::from_millis(90_500));
        check(&[(Style::Person(UserId(7)), "@everyone"), (Plain, " "), (time, "long ago")], "<@7> <t:90:R>");
    }

    #[test]
    fn an_aside_is_small_print() {
        assert_eq!(block(&Block::Aside(runs(&[(Plain, "Two dice")]))), "-# Two dice");
        assert_eq!(block(&Block::Aside(runs(&[(Plain, "# a")]))), "-# \u{200b}# a");
        assert_eq!(block(&Block::Aside(vec![])), "");
    }

    #[test]
    fn elements_are_counted_and_escaped_marks_are_not() {
        let parts = [
            (Strong, "1"),
            (Plain, " ** <@1> → 🎲 "),
            (Struck, "2"),
            (Code, "**🎲**"),
            (Style::Person(UserId(7)), "A"),
        ];
        assert_eq!(elements(&block(&Block::Line(runs(&parts)))), 5);
        assert_eq!(elements(&block(&Block::Aside(runs(&parts)))), 6);
        assert_eq!(elements(&block(&Block::Fixed(vec!["**a**".into(), "~~b~~".into()]))), 1);
    }

    #[test]
    fn a_file_needs_no_escapes() {
        let blocks =
            vec![Block::Line(runs(&[(Strong, "a*b "), (Struck, "1")])), Block::Fixed(vec!["c".into()])];
        assert_eq!(file_text(&Text { blocks }), "a*b ~~1~~\nc\n");
    }
}
