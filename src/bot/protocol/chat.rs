//! A chat message, cut down to what stands in its brackets. The rest of its text never reaches the commands.

use std::ops::Range;

use super::request::UserId;
pub use crate::store::MessageId;

/// The name of the command on a message.
pub const ROLL_THIS: &str = "Roll this";

#[derive(Clone, Debug)]
pub struct ChatMessage {
    pub id: MessageId,
    pub author: UserId,
    pub brackets: Vec<Bracket>,
}

/// What stands between a pair of brackets. It may or may not be dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bracket {
    pub text: String,
    pub is_double: bool,
}

impl ChatMessage {
    /// With each `[ ]` and `[[ ]]`, for someone who has asked for a roll.
    pub fn new(id: MessageId, author: UserId, text: &str) -> Self {
        Self { id, author, brackets: brackets(text, true) }
    }

    /// With only its `[[ ]]`. None if it has none.
    pub fn overheard(id: MessageId, author: UserId, text: &str) -> Option<Self> {
        let brackets = brackets(text, false);
        (!brackets.is_empty()).then_some(Self { id, author, brackets })
    }
}

impl Bracket {
    /// Whether it has a word such as `2d6`, and so was meant as a roll even if it cannot be read.
    pub fn mentions_dice(&self) -> bool {
        self.text.split(|c: char| !c.is_alphanumeric() && c != '%').any(starts_with_dice)
    }
}

fn starts_with_dice(text: &str) -> bool {
    let after_count = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_counted = after_count.len() < text.len();
    let is_sides = |c: char| c.is_ascii_digit() || c == '%' || (is_counted && matches!(c, 'f' | 'F'));
    after_count.strip_prefix(['d', 'D']).is_some_and(|sides| sides.starts_with(is_sides))
}

fn brackets(text: &str, takes_single: bool) -> Vec<Bracket> {
    let (pairs, mut found, mut taken_to) = (pairs(text), Vec::new(), 0);
    for (place, pair) in pairs.iter().enumerate() {
        if pair.start < taken_to {
            continue;
        }
        let inner = pairs.get(place + 1).filter(|next| next.start < pair.end);
        let is_double = inner == Some(&(pair.start + 1..pair.end - 1));
        let width = 1 + usize::from(is_double);
        let inside = text[pair.start + width..pair.end - width].trim();
        // In `[1d6[fire]]` the inner pair is a tag, but in `[aside: [1d6]]` it is the roll.
        let is_roll = is_double || (takes_single && (inner.is_none() || starts_with_dice(inside)));
        let is_link = text[pair.end..].strip_prefix('(').is_some_and(starts_with_address);
        if is_roll || is_link {
            taken_to = pair.end;
        }
        if is_roll && !is_link && !inside.is_empty() {
            // People escape these to keep Discord from reading them as italics.
            found.push(Bracket { text: inside.replace("\\*", "*").replace("\\_", "_"), is_double });
        }
    }
    found
}

fn starts_with_address(text: &str) -> bool {
    let text = text.strip_prefix('<').unwrap_or(text);
    text.starts_with("http://") || text.starts_with("https://")
}

/// Each pair of brackets outside code and web addresses, in the order that they open.
fn pairs(text: &str) -> Vec<Range<usize>> {
    let (mut open, mut pairs, mut at) = (Vec::new(), Vec::new(), 0);
    while let Some(character) = text[at..].chars().next() {
        let rest = &text[at..];
        match character {
            '[' => open.push(at),
            ']' => pairs.extend(open.pop().map(|start| start..at + 1)),
            _ => {}
        }
        at += match character {
            '\\' if rest[1..].starts_with(['[', ']', '`', '\\']) => 2,
            '`' => code_length(rest),
            'h' if starts_with_address(rest) => rest.find([' ', '\n', ')', '>']).unwrap_or(rest.len()),
            _ => character.len_utf8(),
        };
    }
    pairs.sort_by_key(|pair| pair.start);
    pairs
}

/// How far the code that opens here runs. Backticks that nothing closes are only themselves.
fn code_length(text: &str) -> usize {
    let (fence, rest) = text.split_at(text.bytes().take(3).take_while(|byte| *byte == b'`').count());
    rest.find(fence).map_or(fence.len(), |end| end + 2 * fence.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(text: &str, takes_single: bool) -> Vec<String> {
        brackets(text, takes_single).into_iter().map(|bracket| bracket.text).collect()
    }

    #[test]
    fn brackets_are_found_outside_links_and_code() {
        for (text, all, double) in [
            ("I leap [d20+5] and stab [[ 1d6 ]]", &["d20+5", "1d6"][..], &["1d6"][..]),
            ("[d20](https://a.invalid) [[d6]](<http://a.invalid>) [d4](fire)", &["d4"], &[]),
            ("https://a.invalid/?q[[d6]]=1 [[d8]]", &["d8"], &["d8"]),
            ("type `[[d6]]` or ```\n[[d8]]\n``` like [[d10]] `", &["d10"], &["d10"]),
            ("[[1d6[fire]]] [2d6[cold]+1]", &["1d6[fire]", "2d6[cold]+1"], &["1d6[fire]"]),
            ("[ooc: é [[d4]]] :[ [d6]", &["d4", "d6"], &["d4"]),
            ("[[d4][d6]] [] [[]] \\[[d8]\\] ]] [[", &["d4", "d6", "d8"], &[]),
            ("[[2d6\\*2]]", &["2d6*2"], &["2d6*2"]),
        ] {
            assert_eq!(texts(text, true), all, "{text}");
            assert_eq!(texts(text, false), double, "{text}");
        }
    }

    #[test]
    fn only_a_whole_word_is_dice() {
        let mentions = |text: &str| Bracket { text: text.into(), is_double: false }.mentions_dice();
        assert!(["1d20+", "dex+D8", "4dF-", "d%+"].into_iter().all(mentions));
        assert!(!["R2D2", "3d printer", "dfw", "d"].into_iter().any(mentions));
    }
}
