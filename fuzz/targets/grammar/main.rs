//! Writes well-formed lines, puts each through every command, and fails on a crash, on time out of proportion
//! to the counted work, and on memory.
//!
//! `grammar SECONDS [SEED]` fuzzes, and `grammar FILE…` measures inputs. There is no coverage guidance, since
//! its instrumentation would distort the times.

mod meter;
mod productions;
mod writer;

use std::path::Path;
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use meter::{Cost, measured};
use oddsmith::fuzzing::{Case, Ending, Step};

/// That of an ordinary thread, on which the library may be called.
const STACK_BYTES: usize = 2 << 20;
/// How much longer than its counted work a step may take, in the dev profile with its overflow checks.
const SLOWDOWN: f64 = 6.0;
/// One input that takes longer than this is taken never to end.
const HANG: Duration = Duration::from_secs(120);
/// The full pace takes seconds, so it is tried on one in this many of the inputs that need it.
const FULL_EVERY: u64 = 8;
const FINDS: &str = "fuzz/artifacts/grammar";
const STEPS: [Step; 6] = [Step::Read, Step::Roll, Step::Odds, Step::Working, Step::Need, Step::Reroll];

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (alive, pulse) = mpsc::channel();
    let run = move || match arguments.first().map(|seconds| seconds.parse()) {
        Some(Ok(seconds)) => {
            let seed = arguments.get(1).and_then(|seed| seed.parse().ok()).unwrap_or_else(rand::random);
            fuzz(Duration::from_secs(seconds), seed, &alive)
        }
        _ => arguments.iter().map(|path| replay(path, &alive)).sum(),
    };
    let worker = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(run).expect("a thread starts");
    loop {
        match pulse.recv_timeout(HANG) {
            Ok(()) => {}
            Err(RecvTimeoutError::Timeout) => std::process::abort(),
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    if worker.join().is_ok_and(|finds| finds == 0) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Gives the number of inputs that were at fault, each of which is saved.
fn fuzz(time: Duration, first_seed: u64, alive: &mpsc::Sender<()>) -> u64 {
    let (folder, started) = (Path::new(FINDS), Instant::now());
    std::fs::create_dir_all(folder).expect("the folder can be made");
    println!("Seed {first_seed}. If the process dies, its input is in {FINDS}/latest.");
    let (mut inputs, mut sound, mut finds) = (0, 0, 0);
    while started.elapsed() < time && alive.send(()).is_ok() {
        let seed = first_seed.wrapping_add(inputs);
        let input = writer::input(seed);
        std::fs::write(folder.join("latest"), &input).expect("the input can be saved");
        let trials = std::panic::catch_unwind(|| trials(&input, seed.is_multiple_of(FULL_EVERY)));
        let faults: Vec<String> = match &trials {
            Ok(trials) => {
                trials.iter().filter_map(|trial| Some(format!("{}: {trial}", trial.fault()?))).collect()
            }
            Err(_) => vec!["a panic".to_owned()],
        };
        if !faults.is_empty() {
            println!("{FINDS}/{seed}: {}", faults.join("; "));
            std::fs::write(folder.join(seed.to_string()), &input).expect("the input can be saved");
            finds += 1;
        }
        sound += u64::from(trials.is_ok_and(|trials| trials[0].ending == Ending::Answered));
        inputs += 1;
    }
    println!("{inputs} inputs, of which {sound} could be read and {finds} were at fault.");
    finds
}

fn replay(path: &str, alive: &mpsc::Sender<()>) -> u64 {
    println!("{path}");
    let trials = trials(&std::fs::read_to_string(path).expect("the file can be read"), true);
    for trial in &trials {
        println!("  {trial} {}", trial.fault().unwrap_or_default().to_uppercase());
    }
    u64::from(alive.send(()).is_ok() && trials.iter().any(|trial| trial.fault().is_some()))
}

/// Each step at the quick pace, and with `in_full` again at the full pace where that was too slow.
fn trials(input: &str, in_full: bool) -> Vec<Trial> {
    let case = Case::new(input);
    let mut trials: Vec<Trial> = Vec::new();
    for step in STEPS {
        let quick = Trial::new(&case, step, true);
        let is_slow = quick.ending == Ending::Slow;
        trials.push(quick);
        if is_slow && in_full {
            trials.push(Trial::new(&case, step, false));
        }
    }
    trials
}

struct Trial {
    step: Step,
    is_quick: bool,
    has_choices: bool,
    ending: Ending,
    cost: Cost,
}

impl Trial {
    fn new(case: &Case, step: Step, is_quick: bool) -> Self {
        let has_choices = step == Step::Roll && case.has_choices();
        let run = || {
            let (ending, cost) = measured(|| case.run(step, is_quick));
            Self { step, is_quick, has_choices, ending, cost }
        };
        // A first run can be slowed by page faults, or by reading a game's file.
        let first = run();
        if first.fault().is_some() && first.cost.cpu_ms < 1_000.0 { run() } else { first }
    }

    fn fault(&self) -> Option<&'static str> {
        let Cost { cpu_ms, counted_ms, peak_mb } = self.cost;
        // Memory is measured as allocated, so it includes the spare ends of lists, which are never touched.
        let (most_counted_ms, uncounted_ms, most_mb) = match (self.step, self.is_quick) {
            (Step::Read, _) => (80.0, 30.0, 12.0),
            (_, true) => (160.0, 60.0, 16.0),
            (Step::Roll, false) if !self.has_choices => (800.0, 200.0, 32.0),
            (_, false) => (5_000.0, 500.0, 75.0),
        };
        let faults = [
            (counted_ms > most_counted_ms, "too much work"),
            (cpu_ms > uncounted_ms + SLOWDOWN * counted_ms, "too much time"),
            (peak_mb > most_mb, "too much memory"),
        ];
        faults.into_iter().find_map(|(is_found, fault)| is_found.then_some(fault))
    }
}

impl std::fmt::Display for Trial {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { step, is_quick, ending, cost: Cost { cpu_ms, counted_ms, peak_mb }, .. } = self;
        let pace = if *is_quick { "quick" } else { "full" };
        let ending: String = format!("{ending:?}").chars().take(70).collect();
        write!(out, "{pace} {step:?} {cpu_ms:.0} ms for {counted_ms:.0} counted, {peak_mb:.1} MB, {ending}")
    }
}
