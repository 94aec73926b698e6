//! The game files in the folder that `ODDSMITH_GAMES` names.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::bot::protocol::remedy_message;
use crate::decode;
use crate::games::{Flaw, Game, Games};
use crate::resolve;
use crate::wording::{Message, message};

pub const VARIABLE: &str = "ODDSMITH_GAMES";

/// Far more than a game may hold, so that the limit on games is the one reported.
const MOST_BYTES_READ: u64 = 1 << 20;

#[derive(Default)]
pub struct Homebrew {
    pub games: Games,
    pub broken: Vec<BrokenGame>,
}

pub struct BrokenGame {
    pub path: PathBuf,
    pub flaw: Flaw,
}

impl BrokenGame {
    /// What is wrong, followed by any remedies.
    pub fn cause(&self) -> Message {
        self.flaw.remedies.iter().map(remedy_message).fold(self.flaw.cause.clone(), Message::followed_by)
    }

    pub fn message(&self) -> Message {
        let (path, cause) = (self.path.display().to_string(), self.cause());
        match self.flaw.line {
            Some(line) => message!("cli-game-left-out-at-line", path, line, cause),
            None => message!("cli-game-left-out", path, cause),
        }
    }
}

impl Homebrew {
    /// A broken file or an unreadable folder is recorded, and does not stop the other games from loading.
    pub fn load(folder: &Path) -> Self {
        let (mut loaded, mut broken) = (Vec::new(), Vec::new());
        let paths = game_files(folder).unwrap_or_else(|error| {
            let flaw = Flaw::new(None, message!("cli-game-folder-unreadable", error = error.to_string()));
            broken.push(BrokenGame { path: folder.to_owned(), flaw });
            Vec::new()
        });
        for path in paths {
            match read(&path, &loaded) {
                Ok(game) => loaded.push(game),
                Err(flaw) => broken.push(BrokenGame { path, flaw }),
            }
        }
        Self { games: Games::with_homebrew(loaded), broken }
    }
}

/// In order of name, so that the same file loses every clash. Files that Notepad saved as `.toml.txt` are
/// listed too, so that they can be reported.
fn game_files(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in std::fs::read_dir(folder)? {
        let path = entry?.path();
        let name = file_name(&path);
        if !name.starts_with('.') && (name.ends_with(".toml") || name.ends_with(".toml.txt")) {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn read(path: &Path, earlier: &[Arc<Game>]) -> Result<Arc<Game>, Flaw> {
    let name = file_name(path);
    let Some(name) = name.strip_suffix(".toml") else {
        return Err(Flaw::new(None, message!("cli-game-txt-extension")));
    };
    if !path.is_file() {
        return Err(Flaw::new(None, message!("cli-game-not-a-file")));
    }
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(MOST_BYTES_READ).read_to_end(&mut bytes))
        .map_err(|error| Flaw::new(None, message!("cli-game-unreadable", error = error.to_string())))?;
    let text = decode::text(&bytes).map_err(|error| Flaw::new(error.line, message!("cli-game-not-text")))?;
    let game = Arc::new(Game::read(name, &text)?);
    for name in [&game.name].into_iter().chain(&game.aliases) {
        if let Some(other) = earlier.iter().find(|other| other.answers_to(name)) {
            return Err(Flaw::new(None, message!("cli-game-name-taken", name, title = other.shown_title())));
        }
    }
    resolve::try_out(&game, Games::with_homebrew(vec![Arc::clone(&game)]))?;
    Ok(game)
}
