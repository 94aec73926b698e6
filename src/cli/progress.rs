//! Shows on standard error that long work is under way.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::wording::{Language, kind};

/// Work that ends sooner than this shows nothing, and so does not flicker.
const DELAY: Duration = Duration::from_millis(200);
const TICK: Duration = Duration::from_millis(80);

/// Runs `work`, which may report how many of how many answers are ready.
pub fn showing<T>(work: impl FnOnce(&dyn Fn(usize, usize)) -> T) -> T {
    if !io::stderr().is_terminal() {
        return work(&|_, _| {});
    }
    let (bar, language) = (ProgressBar::hidden(), Language::current());
    let (working, ended) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(|| language.scope(|| draw(&bar, ended)));
        let outcome = work(&|ready, all| {
            bar.set_length(all as u64);
            bar.set_position(ready as u64);
        });
        drop(working);
        outcome
    })
}

fn draw(bar: &ProgressBar, ended: mpsc::Receiver<()>) {
    let mut wait = DELAY;
    while ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
        let template = match bar.length() {
            Some(2..) => "{spinner} {msg} {bar:30} {pos}/{len}",
            _ => "{spinner} {msg}",
        };
        if let Ok(style) = ProgressStyle::with_template(template) {
            bar.set_style(style);
        }
        if wait == DELAY {
            bar.set_message(kind!("cli-working").to_string());
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.tick();
        wait = TICK;
    }
    bar.finish_and_clear();
}
