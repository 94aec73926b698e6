//! The game files in the folder that `ODDSMITH_GAMES` names.

use std::fmt;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::decode;
use crate::games::{Flaw, Game, Games};
use crate::resolve;

pub const VARIABLE: &str = "ODDSMITH_GAMES";

/// Far more than a game may hold, so that the limit on games is the one reported.
const MOST_BYTES_READ: u64 = 1 << 20;

#[derive(Default)]
pub struct Homebrew {
    pub games: Games,
    pub broken: Vec<Broken>,
}

pub struct Broken {
    pub path: PathBuf,
    pub flaw: Flaw,
}

impl fmt::Display for Broken {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.flaw.line.map(|line| format!(", line {line}")).unwrap_or_default();
        write!(out, "Left out {}{line}: {}", self.path.display(), self.flaw.cause)
    }
}

impl Homebrew {
    /// Whatever is wrong with one file, or with the folder, the other games load.
    pub fn load(folder: &Path) -> Self {
        let (mut loaded, mut broken) = (Vec::new(), Vec::new());
        let paths = game_files(folder).unwrap_or_else(|error| {
            let flaw = Flaw::new(None, format!("The folder that {VARIABLE} names cannot be read: {error}."));
            broken.push(Broken { path: folder.to_owned(), flaw });
            Vec::new()
        });
        for path in paths {
            match read(&path, &loaded) {
                Ok(game) => loaded.push(game),
                Err(flaw) => broken.push(Broken { path, flaw }),
            }
        }
        Self { games: Games::with_homebrew(loaded), broken }
    }
}

/// In order of name, so that the same file loses every clash. Notepad may add `.txt`, which is worth telling.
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
        return Err(Flaw::new(None, "Its name must end in `.toml`. Remove the `.txt`."));
    };
    if !path.is_file() {
        return Err(Flaw::new(None, "It is not a file."));
    }
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(MOST_BYTES_READ).read_to_end(&mut bytes))
        .map_err(|error| Flaw::new(None, format!("It cannot be read: {error}.")))?;
    let text = decode::text(&bytes).map_err(|error| {
        Flaw::new(error.line, "It is not plain text in UTF-8 or UTF-16. Save it again as UTF-8.")
    })?;
    let game = Arc::new(Game::read(name, &text)?);
    for name in [&game.name].into_iter().chain(&game.aliases) {
        if let Some(other) = earlier.iter().find(|other| other.answers_to(name)) {
            return Err(Flaw::new(
                None,
                format!("`{name}` already calls {}. Choose another name.", other.title),
            ));
        }
    }
    resolve::try_out(&game, Games::with_homebrew(vec![Arc::clone(&game)]))?;
    Ok(game)
}
