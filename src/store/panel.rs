//! The lines behind a panel's buttons.
//! This JSON is a released format: add fields with `#[serde(default)]`, and rename none.

use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::ids::micros;
use super::{Address, Document, Export, UserId, limits};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Panel {
    pub poster: UserId,
    /// One for each button.
    pub lines: Vec<String>,
    /// The poster's, since the lines are spelt in it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dialect: Option<String>,
    /// The codes of the languages beside English that it was written in.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub languages: Vec<String>,
    /// When it was last written, in microseconds. Its lifetime counts from then.
    renewed: i64,
}

impl Panel {
    pub fn new(poster: UserId, lines: Vec<String>, dialect: Option<String>, languages: Vec<String>) -> Self {
        Self { poster, lines, dialect, languages, renewed: micros(SystemTime::now()) }
    }

    /// Whether a press should write it again. Most need not.
    pub fn needs_renewing(&self) -> bool {
        self.renewed < micros(SystemTime::now() - limits::RENEW_A_PANEL_EVERY)
    }

    pub fn renew(&mut self) {
        self.renewed = micros(SystemTime::now());
    }
}

impl Document for Panel {
    const KIND: &'static str = "panel";
    const FORMAT: u32 = 2;
    const LIFETIME: Option<Duration> = Some(limits::days(limits::PANEL_DAYS));

    fn format(&self) -> u32 {
        if self.languages.is_empty() { 1 } else { Self::FORMAT }
    }

    fn people(&self) -> Vec<UserId> {
        vec![self.poster]
    }

    fn export(&self, address: Address, export: &mut Export) {
        let mut part = json!({ "lines": self.lines, "dialect": self.dialect });
        if !self.languages.is_empty() {
            part["languages"] = json!(self.languages);
        }
        export.add_part(Self::KIND, address, part);
    }

    fn forget(self, person: UserId) -> Option<Self> {
        (self.poster != person).then_some(self)
    }
}
