//! Runs each AnyDice program in turn and prints, as a line of JSON, how long it took and its distribution.

use std::process::ExitCode;
use std::time::Instant;

fn main() -> ExitCode {
    for source in std::env::args().skip(1) {
        let mut engine = eurydice_engine::Engine::new();
        let started = Instant::now();
        let report = engine.run_source(&source);
        let milliseconds = started.elapsed().as_secs_f64() * 1e3;
        let Some(output) = report.outputs.first() else {
            eprintln!("{:?}", report.diagnostics);
            return ExitCode::FAILURE;
        };
        let chances: Vec<String> = output
            .distribution
            .entries()
            .map(|(values, chance)| format!("[{},{chance:e}]", values[0]))
            .collect();
        println!(r#"{{"ms":{milliseconds},"chances":[{}]}}"#, chances.join(","));
    }
    ExitCode::SUCCESS
}
