//! Parsing, rolling, each of the engine's kernels and charts, with caches warm.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use oddsmith::Line;

fn parsed(text: &str) -> Line {
    Line::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

const TABLE_LINES: [(&str, &str); 4] = [
    ("check", "1d20+5 dex save"),
    ("scores", "6x 4d6kh3"),
    ("pool", "12d6>=5! vs 8d6>=5"),
    ("named", "let a = d20; if a == 20 then 4d6+3 else if a+5 >= 15 then 2d6+3 else 0"),
];

fn parsing(criterion: &mut Criterion) {
    for (name, text) in TABLE_LINES {
        criterion.bench_function(&format!("parse/{name}"), |bench| bench.iter(|| parsed(black_box(text))));
    }
}

fn rolling(criterion: &mut Criterion) {
    for (name, text) in TABLE_LINES.into_iter().chain([("many", "10000d100kh5000")]) {
        let line = parsed(text);
        criterion.bench_function(&format!("roll/{name}"), |bench| bench.iter(|| line.roll().unwrap()));
    }
}

fn kernels(criterion: &mut Criterion) {
    let lines = [
        ("fair dice", "1000d6"),
        ("power", "repeat(50, 4d6kh3)"),
        ("packed product", "200d6>=5 vs 200d6>=5"),
        ("keep highest", "100d20kh50"),
        ("walk", "matches(30d10)"),
        ("two-pool walk", "pairs(10d6, 10d6)"),
        ("packed questions", "let p = 40d6; count(p, >=5) given count(p, 1) <= 10"),
        ("series", "20d6>=5!"),
        ("two-way series", "3d8! vs 3d6!"),
        ("loop", "loop hp = 60, n = 0 until hp <= 0 do (hp = hp - 2d6, n = n + 1) then n"),
        ("transform", "1000d1000"),
        ("sweep", "Ad6>=5 vs Bd6>=5 for A in 1..30, B in 1..30"),
    ];
    for (name, text) in lines {
        let line = parsed(text);
        criterion.bench_function(&format!("odds/{name}"), |bench| bench.iter(|| line.odds().unwrap()));
    }
}

fn charts(criterion: &mut Criterion) {
    let lines = [
        ("bars", "3d6"),
        ("binned", "100d6"),
        ("test", "1d20+5 >= 15"),
        ("margin", "12d6>=5 vs 8d6>=5"),
        ("three items", "2d6; 1d12; 3d4"),
        ("lines", "Nd6>=5 vs Nd6>=5 for N in 1..30"),
        ("heat map", "Ad6>=5 vs Bd6>=5 for A in 1..20, B in 1..20"),
    ];
    for (name, text) in lines {
        let draw = oddsmith::chart_for_benchmarks(text).unwrap();
        criterion.bench_function(&format!("chart/{name}"), |bench| bench.iter(|| draw().unwrap()));
    }
}

criterion_group!(benches, parsing, rolling, kernels, charts);
criterion_main!(benches);
