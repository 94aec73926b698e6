//! Fetches the files that people attach to commands.

use std::time::Duration;

use reqwest::{Client, Url};
use tracing::warn;

use super::error::RequestError;
use crate::bot::Bot;
use crate::bot::protocol::{Action, Argument, ArgumentValue, File, OptionKind, file_too_large};
use crate::wording::{Message, message};

const TIME_TO_DOWNLOAD: Duration = Duration::from_secs(20);
const CDN_ORIGINS: [&str; 2] = ["https://cdn.discordapp.com", "https://media.discordapp.net"];

/// A file that an option names. It has no `Debug`, because its address is signed.
pub struct Attached {
    pub option: String,
    pub name: String,
    pub url: String,
    /// As Discord states it.
    pub bytes: usize,
}

#[derive(Debug)]
pub enum DownloadError {
    TooLarge(usize),
    Elsewhere,
    Failed,
}

impl DownloadError {
    /// What the caller is told.
    pub fn message(&self) -> Message {
        match self {
            Self::TooLarge(most_bytes) => file_too_large(*most_bytes),
            Self::Elsewhere => message!("discord-file-elsewhere"),
            Self::Failed => message!("discord-file-not-fetched"),
        }
    }
}

impl From<reqwest::Error> for DownloadError {
    fn from(error: reqwest::Error) -> DownloadError {
        warn!("could not fetch a file: {}", RequestError::from(error));
        DownloadError::Failed
    }
}

pub struct Downloader {
    /// It follows no redirect and sends no token.
    pub client: Client,
    pub api_base: Option<Url>,
}

impl Downloader {
    /// Adds the files to a command's arguments.
    pub async fn fill(&self, action: &mut Action, files: Vec<Attached>) -> Result<(), DownloadError> {
        let Action::Command { name, arguments } = action else { return Ok(()) };
        let options = Bot::command(name).map_or(&[][..], |command| command.options);
        for file in files {
            let kind = options.iter().find(|option| option.name == file.option).map(|option| &option.kind);
            if let Some(&OptionKind::File { most_bytes }) = kind {
                let bytes = self.fetch(&file, most_bytes).await?;
                let value = ArgumentValue::File(File { name: file.name, bytes });
                arguments.push(Argument { name: file.option, value });
            }
        }
        Ok(())
    }

    async fn fetch(&self, file: &Attached, most_bytes: usize) -> Result<Vec<u8>, DownloadError> {
        let url = trusted(&file.url, self.api_base.as_ref()).ok_or(DownloadError::Elsewhere)?;
        if file.bytes > most_bytes {
            return Err(DownloadError::TooLarge(most_bytes));
        }
        let mut response = self.client.get(url).timeout(TIME_TO_DOWNLOAD).send().await?;
        if !response.status().is_success() {
            warn!("could not fetch a file: HTTP {}", response.status().as_u16());
            return Err(DownloadError::Failed);
        }
        let mut bytes = Vec::with_capacity(file.bytes);
        while let Some(chunk) = response.chunk().await? {
            if bytes.len() + chunk.len() > most_bytes {
                return Err(DownloadError::TooLarge(most_bytes));
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }
}

/// Where to ask for a file. A stand-in or a proxy takes the place of Discord's file servers too.
fn trusted(address: &str, api_base: Option<&Url>) -> Option<Url> {
    let url = Url::parse(address).ok()?;
    let on_cdn = CDN_ORIGINS.contains(&url.origin().ascii_serialization().as_str());
    match api_base {
        Some(base) if on_cdn => {
            let mut proxied = base.clone();
            proxied.set_path(url.path());
            proxied.set_query(url.query());
            Some(proxied)
        }
        Some(base) => (url.origin() == base.origin()).then_some(url),
        None => on_cdn.then_some(url),
    }
}

#[test]
fn a_file_comes_only_from_discord_or_what_stands_for_it() {
    let base = Url::parse("http://127.0.0.1:8080").unwrap();
    let source = |address, base| trusted(address, base).map(String::from);
    let on_cdn = "https://cdn.discordapp.com/attachments/1/a.json?hm=2";
    assert_eq!(source(on_cdn, None).as_deref(), Some(on_cdn));
    let proxied = "http://127.0.0.1:8080/attachments/1/a.json?hm=2";
    assert_eq!(source(on_cdn, Some(&base)).as_deref(), Some(proxied));
    assert_eq!(source(proxied, Some(&base)).as_deref(), Some(proxied));
    assert_eq!(source(proxied, None), None);
    for elsewhere in ["http://cdn.discordapp.com/a", "https://cdn.discordapp.com.invalid/a", "a.json"] {
        assert_eq!((source(elsewhere, None), source(elsewhere, Some(&base))), (None, None), "{elsewhere}");
    }
}
