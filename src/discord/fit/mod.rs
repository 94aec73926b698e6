//! Makes everything that the bot sends fit Discord's limits and the channel's permissions.
//!
//! Detail goes first and totals last, and a reply says so whenever a total or a file is missing from it.

mod controls;
mod limits;
mod pages;
#[cfg(test)]
mod tests;

use tracing::warn;

pub use controls::{form, suggestions};
use limits::{length, shortened};
use pages::pages;

use super::markdown;
use crate::bot::protocol::{
    Audience, Block, Button, Menu, Picture, Placement, Reply, Run, Standing, Style, Text, UserId,
};
use crate::wording::{Language, Message, message};

/// What a phone shows of a code block without wrapping or scrolling.
const TEXT_CHART_COLUMNS: usize = 34;
const TEXT_CHART_ROWS: usize = 16;

/// Kept free on a page for the line that says where the rest is.
const ROOM_FOR_NOTICE: usize = 160;

/// What the bot may put in a message, where it was asked.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub embeds: bool,
    /// The largest file, or `None` where files are forbidden.
    pub file_bytes: Option<usize>,
}

impl Allowance {
    pub const TEXT_ONLY: Allowance = Allowance { embeds: false, file_bytes: None };

    fn admits(self, file: &[u8]) -> bool {
        self.file_bytes.is_some_and(|limit| file.len() <= limit)
    }

    fn longest_body(self) -> usize {
        if self.embeds { limits::EMBED_DESCRIPTION } else { limits::CONTENT }
    }
}

/// A reply as messages that Discord will accept.
#[derive(Debug)]
pub struct Fitted {
    pub audience: Audience,
    pub placement: Placement,
    pub first: FittedMessage,
    /// Follow-ups, for a text that could be neither shortened nor attached.
    pub rest: Vec<FittedMessage>,
    pub then: Option<Box<Fitted>>,
    pub standing: Option<Standing>,
}

#[derive(Clone, Debug)]
pub struct FittedMessage {
    pub body: Body,
    pub uploads: Vec<Upload>,
    pub menus: Vec<Menu>,
    pub buttons: Vec<Vec<Button>>,
    pub ping: Option<UserId>,
}

impl FittedMessage {
    fn of(body: Body) -> FittedMessage {
        FittedMessage { body, uploads: vec![], menus: vec![], buttons: vec![], ping: None }
    }
}

/// A message's Markdown, and where it goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Body {
    Content(String),
    Embed(String),
}

#[derive(Clone, Debug)]
pub struct Upload {
    pub name: String,
    pub bytes: Vec<u8>,
    pub alt: Option<String>,
}

/// A private message that says why there is no reply.
pub fn apology(message: impl Into<Message>, language: Language) -> Fitted {
    reply(language.scope(|| Reply::failure(&message.into().to_string())), Allowance::TEXT_ONLY)
}

impl Body {
    /// Content where that is enough: notifications show it, and people can turn embeds off.
    fn holding(markdown: String) -> Body {
        if markdown.trim().is_empty() {
            Body::Content(markdown::BREAK.to_string())
        } else if length(&markdown) <= limits::CONTENT {
            Body::Content(markdown)
        } else {
            Body::Embed(markdown)
        }
    }
}

/// Draws the chart too, so call it off the async threads.
pub fn reply(reply: Reply, allowance: Allowance) -> Fitted {
    reply.language.scope(|| fitted(reply, allowance))
}

fn fitted(reply: Reply, allowance: Allowance) -> Fitted {
    let Reply {
        audience, placement, mut versions, picture, file, buttons, menus, ping, then, standing, ..
    } = reply;
    let mut uploads = Vec::new();
    let mut text_chart = None;
    if let Some(picture) = picture {
        match drawn(&picture, allowance) {
            Some(upload) => uploads.push(upload),
            None if picture.tabulated => {}
            None => text_chart = Some(Block::Fixed(picture.chart.text(TEXT_CHART_COLUMNS, TEXT_CHART_ROWS))),
        }
    }
    match file {
        Some(file) if allowance.admits(&file.bytes) => {
            uploads.push(Upload { name: file.name, bytes: file.bytes, alt: None });
        }
        Some(file) => {
            let missing = notice(match allowance.file_bytes {
                Some(_) => message!("discord-file-too-large", name = file.name),
                None => message!("discord-files-forbidden", name = file.name),
            });
            versions.iter_mut().for_each(|version| version.blocks.push(missing.clone()));
        }
        None => {}
    }

    let texts = if let Some(markdown) = first_that_fits(&versions, text_chart.as_ref(), allowance) {
        vec![markdown]
    } else if let Some(upload) = text_file(&versions, allowance) {
        uploads.push(upload);
        vec![opening(&versions)]
    } else {
        spread(&versions, allowance)
    };

    let mut bodies = texts.into_iter().map(Body::holding);
    let body = bodies.next().unwrap_or_else(|| Body::holding(String::new()));
    let menus = controls::menus(menus);
    let buttons = controls::buttons(buttons, &menus);
    Fitted {
        audience,
        placement,
        first: FittedMessage { body, uploads, menus, buttons, ping },
        rest: bodies.map(FittedMessage::of).collect(),
        then: then.map(|then| Box::new(self::reply(*then, allowance))),
        standing: standing.filter(|_| audience == Audience::Channel),
    }
}

fn drawn(picture: &Picture, allowance: Allowance) -> Option<Upload> {
    allowance.file_bytes?;
    let bytes = picture.chart.png().inspect_err(|error| warn!("could not draw a chart: {error}")).ok()?;
    let alt = shortened(&markdown::one_line(&picture.alt), limits::ALT_TEXT);
    allowance.admits(&bytes).then(|| Upload { name: "chart.png".into(), bytes, alt: Some(alt) })
}

/// To fit, it drops detail first, then bold and code, then the text chart. It never drops a total.
fn first_that_fits(versions: &[Text], chart: Option<&Block>, allowance: Allowance) -> Option<String> {
    let written = || {
        let unstyled = std::iter::once_with(|| versions.last().map(unstyled)).flatten();
        versions.iter().map(markdown::text).chain(unstyled.map(|text| markdown::text(&text)))
    };
    let fits = |markdown: &String| limits::fits(markdown, allowance.longest_body());
    let charted = chart
        .map(markdown::block)
        .and_then(|chart| written().map(|markdown| format!("{markdown}\n{chart}")).find(fits));
    charted.or_else(|| written().find(fits))
}

/// The text without bold and code, which do not change its meaning.
fn unstyled(text: &Text) -> Text {
    let mut text = text.clone();
    for block in &mut text.blocks {
        if let Block::Line(runs) | Block::Aside(runs) = block {
            let emphasised = runs.iter_mut().filter(|run| matches!(run.style, Style::Strong | Style::Code));
            emphasised.for_each(|run| run.style = Style::Plain);
        }
    }
    text
}

/// The fullest version that can be attached.
fn text_file(versions: &[Text], allowance: Allowance) -> Option<Upload> {
    allowance.file_bytes?;
    let mut files = versions.iter().map(|version| markdown::file_text(version).into_bytes());
    let bytes = files.find(|bytes| allowance.admits(bytes))?;
    Some(Upload { name: "reply.txt".into(), bytes, alt: None })
}

/// The start of a text that is attached in full.
fn opening(versions: &[Text]) -> String {
    let first = briefest_pages(versions, limits::CONTENT).into_iter().next().unwrap_or_default();
    with_notice(&first, message!("discord-rest-attached"))
}

/// A text over several messages.
fn spread(versions: &[Text], allowance: Allowance) -> Vec<String> {
    let mut pages = briefest_pages(versions, allowance.longest_body());
    // After a deferral the first message can itself be a follow-up.
    let cut = pages.split_off(pages.len().min(limits::FOLLOW_UPS));
    if let Some(last) = pages.last_mut().filter(|_| !cut.is_empty()) {
        let lines = cut.iter().flat_map(|page| page.lines()).filter(|&line| line != "```").count();
        *last = with_notice(last, message!("discord-cut-short", lines));
    }
    pages
}

fn briefest_pages(versions: &[Text], limit: usize) -> Vec<String> {
    versions.last().map(|briefest| pages(briefest, limit - ROOM_FOR_NOTICE)).unwrap_or_default()
}

fn with_notice(page: &str, message: Message) -> String {
    format!("{page}\n{}", markdown::block(&notice(message)))
}

fn notice(message: Message) -> Block {
    Block::Aside(vec![Run { text: message.to_string(), style: Style::Plain }])
}
