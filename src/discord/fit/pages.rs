//! Divides a text that no one message can hold.

use super::limits::{fits, length};
use crate::bot::protocol::{Block, Run, Text};
use crate::discord::markdown;

/// Markdown for successive messages, each within `limit` and with all of its marks closed.
pub fn pages(text: &Text, limit: usize) -> Vec<String> {
    let mut pages: Vec<String> = Vec::new();
    for piece in text.blocks.iter().flat_map(|block| pieces(block, limit)) {
        match pages.last_mut() {
            Some(page) if fits(&format!("{page}\n{piece}"), limit) => {
                page.push('\n');
                page.push_str(&piece);
            }
            // Discord refuses a blank message.
            _ if piece.trim().is_empty() => {}
            _ => pages.push(piece),
        }
    }
    pages
}

/// Cuts the text and not its Markdown, where a cut could part an escape from what it escapes.
fn pieces(block: &Block, limit: usize) -> Vec<String> {
    let whole = markdown::block(block);
    if fits(&whole, limit) {
        return vec![whole];
    }
    let halves = match block {
        Block::Line(runs) => halve(runs, halve_run).map(Block::Line),
        Block::Aside(runs) => halve(runs, halve_run).map(Block::Aside),
        Block::Fixed(lines) => halve(lines, |line| halve_words(line)).map(Block::Fixed),
    };
    halves.iter().flat_map(|half| pieces(half, limit)).collect()
}

fn halve<T: Clone>(parts: &[T], halve_one: impl Fn(&T) -> [T; 2]) -> [Vec<T>; 2] {
    match parts {
        [only] => halve_one(only).map(|half| vec![half]),
        _ => <[&[T]; 2]>::from(parts.split_at(parts.len() / 2)).map(<[T]>::to_vec),
    }
}

fn halve_run(run: &Run) -> [Run; 2] {
    halve_words(&run.text).map(|text| Run { text, style: run.style })
}

/// At a space where there is one, so that no number is cut in two.
fn halve_words(text: &str) -> [String; 2] {
    let middle = text.char_indices().nth(length(text) / 2).map_or(0, |(at, _)| at);
    let cut = text[..middle].rfind(' ').filter(|&space| space > middle / 2).map_or(middle, |space| space + 1);
    [text[..cut].to_owned(), text[cut..].to_owned()]
}
