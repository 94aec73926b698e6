//! What the machine allows: how many open files, and how much of its processors it was really given.

use std::io;

/// Each request in flight holds a socket here and one in the bot, which inherits this limit. Gives the new limit.
pub fn raise_open_file_limit() -> io::Result<u64> {
    rlimit::increase_nofile_limit(u64::MAX)
}

/// The system's ticks since it started.
pub struct Ticks {
    all: u64,
    stolen: u64,
}

impl Ticks {
    pub fn now() -> io::Result<Self> {
        let stat = std::fs::read_to_string("/proc/stat")?;
        // After the word `cpu`, the eighth is the time that the host gave to others.
        let ticks: Vec<u64> = stat.split_whitespace().skip(1).take(8).flat_map(str::parse).collect();
        let stolen = *ticks.get(7).ok_or_else(|| io::Error::other("/proc/stat has too few columns"))?;
        Ok(Self { all: ticks.iter().sum(), stolen })
    }

    pub fn percent_stolen_since(&self) -> io::Result<f64> {
        let now = Self::now()?;
        Ok(100.0 * (now.stolen - self.stolen) as f64 / (now.all - self.all).max(1) as f64)
    }
}
