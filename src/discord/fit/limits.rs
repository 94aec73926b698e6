//! Discord's limits, and its way of counting.

use crate::discord::markdown::elements;

pub const CONTENT: usize = 2_000;
pub const EMBED_DESCRIPTION: usize = 4_096;
/// Clients stop drawing a message at about 200. This leaves room for that "about", a notice and a ping.
pub const ELEMENTS: usize = 190;
pub const ALT_TEXT: usize = 1_024;

/// For an app that a user brought to a server where it is not a member.
pub const FOLLOW_UPS: usize = 5;

pub const ROWS: usize = 5;
pub const BUTTONS_IN_A_ROW: usize = 5;
pub const BUTTON_LABEL: usize = 80;
pub const CUSTOM_ID: usize = 100;

pub const MENU_PLACEHOLDER: usize = 150;
pub const MENU_ENTRIES: usize = 25;
pub const ENTRY_LABEL: usize = 100;
pub const ENTRY_VALUE: usize = 100;

pub const FORM_TITLE: usize = 45;
pub const FORM_FIELDS: usize = 5;
pub const FIELD_LABEL: usize = 45;
pub const FIELD_PLACEHOLDER: usize = 100;
pub const FIELD_VALUE: usize = 4_000;

pub const CHOICES: usize = 25;
pub const CHOICE_NAME: usize = 100;
pub const CHOICE_VALUE: usize = 100;

/// Discord counts characters, markup included, not bytes.
pub fn length(text: &str) -> usize {
    text.chars().count()
}

/// Whether Markdown is within a length, and would be drawn to its end.
pub fn fits(markdown: &str, limit: usize) -> bool {
    // An element takes at least two bytes.
    length(markdown) <= limit && (markdown.len() <= 2 * ELEMENTS || elements(markdown) <= ELEMENTS)
}

/// Ends in an ellipsis if anything had to go.
pub fn shortened(text: &str, limit: usize) -> String {
    if length(text) <= limit {
        text.to_owned()
    } else {
        text.chars().take(limit - 1).chain(['…']).collect()
    }
}
