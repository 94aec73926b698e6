//! Small random lines that use the whole notation.

use proptest::prelude::*;
use proptest::sample::select;

type Text = BoxedStrategy<String>;

fn one_of(choices: &'static [&'static str]) -> Text {
    select(choices).prop_map(str::to_owned).boxed()
}

/// One of `templates`, with each `$0`, `$1`, … replaced by a draw from that part.
fn filled(templates: &'static [&'static str], parts: Vec<Text>) -> Text {
    let fill = |(template, parts): (&str, Vec<String>)| {
        parts
            .iter()
            .enumerate()
            .fold(template.to_owned(), |text, (place, part)| text.replace(&format!("${place}"), part))
    };
    (select(templates), parts).prop_map(fill).boxed()
}

const FINITE: &[&str] = &[
    "kh1", "kh2", "kl1", "kl2", "dl1", "dh1", "ro", "ro<=1", "ro{1,2}", "!o", "!o1", "ra1", "min2", "max1",
    "ro>=1", "km1", "km2", "!!o", "!!o1", "im", "im>=2",
];
const ENDLESS: &[&str] = &[
    "!", "!!", "!p", "!1", "!!1", "rr", "kh2", "kl1", "dl1", "ro", "min2", "max3", "!o", "!!p", "!!p1",
    "!!o", "im", "km1",
];

fn dice(modifiers: &'static [&'static str]) -> Text {
    let steps = prop::collection::vec(select(modifiers), 0..3)
        .prop_map(|steps| steps.iter().map(|step| format!(" {step}")).collect());
    let die = one_of(&["d2", "d3", "d3", "d4", "dF", "d{1,1,3}", "d{-2,1,2,5}", "d{1:2,2..3:1}"]);
    let others = if modifiers == ENDLESS { &["d3u", "d4u", "d{-2,1,2,5}u"][..] } else { &["dF.1", "dF.2"] };
    let die = prop_oneof![5 => die, 1 => one_of(others)].boxed();
    filled(&["$0$1$2", "$0$1"], vec![one_of(&["0", "1", "1", "2", "2", "3"]), die, steps.boxed()])
}

fn pool(leaf: Text, number: Text) -> Text {
    let templates = &[
        "pool($0, $1)",
        "pool($0, $2)",
        "highest($0, sum(abs($2)))",
        "highest($0, 2)",
        "lowest($0, 2)",
        "keep($0, >=$2)",
        "drop($0, odd)",
        "keep($0, $1)",
        "drop($0, $1)",
        "cancel($0, $1)",
        "sets($0)",
        "repeat(2, $2)",
        "{$2, sum($0)}kl1",
        "pool($0, $1)dh1",
        "pool($0, $1)kh2",
        "pool($0)min2",
        "pool($0, $1)km2",
        "pool($0)km(abs($2))",
        "crit($0)",
        "(if $2 then $0 else $1)",
        "($2)d2",
        "each(e in $0: e * e - 3)",
        "each(e in $0: e + $2)",
        "each(e in $0: lookup(e, {1: d2, 2..3: 0, else: e}))",
        "each(e in 1..3: e * count($0, e))",
        "keep($0, >(max($1)))",
    ];
    leaf.prop_recursive(2, 4, 2, move |inner| filled(templates, vec![inner.clone(), inner, number.clone()]))
        .boxed()
}

fn question(pool: Text, number: Text) -> Text {
    let templates = &[
        "sum($0)",
        "sum($0)",
        "size($0)",
        "count($0, >=2)",
        "count($0, 1)",
        "count($0, >$2)",
        "pool($0)cs>=2f1",
        "pool($0)cs>=2ds3",
        "pool($0)>>2ds{1,3}f2",
        "pool($0)cs<>2",
        "max($0)",
        "min($0)",
        "nth($0, 2)",
        "matches($0)",
        "matched($0)",
        "straight($0)",
        "distinct($0)",
        "pairs($0, $1)",
        "groups($0, 4)",
        "(matches($0) in {2, $2})",
        "count($0, >=(max($1)))",
        "count($0, <(nth($1, 2)))",
        "(max($0) - min($0))",
        "(nth($0, 1)/2 + nth($0, 2)/2 + count($0, 1)/2)",
    ];
    filled(templates, vec![pool.clone(), pool, number])
}

fn arithmetic(leaf: Text) -> Text {
    let templates = &[
        "$0 + $1",
        "$0 - $1",
        "$0 + $1 - $2",
        "($0) * ($1)",
        "($0) / ($1)",
        "($0) % 3",
        "-($0)",
        "+($0)",
        "($0) ^ 2",
        "(-2) ** min($0, 3)",
        "(if d{\"a\", \"b\", \"a\"} == \"A\" then $0 else $1)",
        "abs($0)",
        "max($0, $1)",
        "min($0, $1)",
        "round(($0) / 2 + ($1) / 3)",
        "ceil(($0) * 1.5 / ($1))",
        "($0 >= $1)",
        "($0 == $1)",
        "($0 < 3)",
        "($0 in {1, 3..$1})",
        "($0 > 1 and $1 > 1)",
        "($0 > 2 or not $1)",
        "(if $0 > 1 then $1 else $2)",
        "(let z = $0; z * z + $1)",
        "(loop i = 0, t = $0 until i >= 2 or t > 4 do (let r = $1; i = i + 1, t = t + r) then t - i)",
    ];
    leaf.prop_recursive(2, 5, 2, move |inner| filled(templates, vec![inner.clone(), inner.clone(), inner]))
        .boxed()
}

fn line(modifiers: &'static [&'static str]) -> Text {
    let small = || one_of(&["0", "1", "2", "d2"]);
    let unnamed = arithmetic(prop_oneof![small(), question(pool(dice(modifiers), small()), small())].boxed());
    let plain = filled(
        &["$0", "$0 >= 4", "$0 vs $1", "$0 - 1 < $1", "{$0, $1}kh1 >= 3"],
        vec![dice(modifiers), dice(modifiers)],
    );
    let names = || one_of(&["a", "a - 1", "2", "1", "count(p, 1)", "max(q)"]);
    let pools = pool(one_of(&["p", "p", "p", "q", "q", "1d2"]), names());
    let named = || arithmetic(prop_oneof![1 => names(), 3 => question(pools.clone(), names())].boxed());
    let second = prop_oneof![
        dice(modifiers),
        one_of(&["highest(p, 2)", "pool(p, d2)", "(count(p, 1))d2", "(a)d2", "p"])
    ];
    let templates = &[
        "let a = d2 + 0; let p = $0; let q = $1; $2",
        "let p = $0; let a = count(p, >=2); let q = $1; $2",
        "let a = d3; let p = $0; let q = $1; $2 given $3 >= 1",
        "let a = d2; let p = $0; let q = $1; let f(x) = $3 + x; f($2) - f(1)",
    ];
    prop_oneof![2 => unnamed, 1 => plain, 4 => filled(templates, vec![dice(modifiers), second.boxed(), named(), named()])].boxed()
}

/// Sums of counts, over dice that are rolled for each die that met a test.
fn chain(die: &'static [&'static str]) -> Text {
    let templates = &[
        "$0 + $1",
        "$0 + $1",
        "$0 + 1",
        "2 * ($0)",
        "k * ($0)",
        "(if k > 1 then $0 else $1)",
        "($0) - ($1)",
        "3 - ($0)",
        "min($0, 1)",
    ];
    let sum = |leaves| {
        one_of(leaves)
            .prop_recursive(2, 4, 2, move |inner| filled(templates, vec![inner.clone(), inner]))
            .boxed()
    };
    let first = || sum(&["count(p, 1)", "count(p, 3)", "count(p, >k)", "count(o, 2)"]);
    let any = || {
        sum(&[
            "count(p, >=2)",
            "sum(p)",
            "size(q)",
            "count(o, 1)",
            "count(q, 2)",
            "sum(q)",
            "count(r, 1)",
            "(count(p, 2))d2",
            "x",
        ])
    };
    let lines = &[
        "$0; $1",
        "$0; $1",
        "$0; $1 >= 2",
        "$0; $1 vs $2",
        "$0; 50 * abs($1) + $2",
        "$0; $1 > 1 and x > 1",
        "$0; if $1 > 1 then $2 else x",
        "$0; $1 given x != 2",
    ];
    let names = &["let k = $0; let o = $1d2; let p = $2d3; let q = ($3)$4; let r = ($5)$6; let x = $7"];
    let parts = vec![
        one_of(&["1", "2", "d2", "d3 - 2"]),
        one_of(&["0", "1", "2"]),
        one_of(&["1", "2", "2", "(abs(k))"]),
        first(),
        one_of(die),
        sum(&["count(q, 2)", "count(q, 2)", "count(p, 1)"]),
        one_of(die),
        sum(&["count(p, 3)", "count(q, 1)", "sum(r)", "count(r, 2)"]),
    ];
    filled(lines, vec![filled(names, parts), any(), any()])
}

pub fn finite_chains() -> Text {
    chain(&["d2", "d2", "d{1,2,2}", "d2ro", "d{-1,2}"])
}

pub fn endless_chains() -> Text {
    chain(&["d2", "d3!", "d3!", "d3!!", "d{-1,2,2}!{-1}"])
}

/// Lines in Foundry's dialect whose rerolls and explosions have a limit.
pub fn limited() -> Text {
    let first =
        one_of(&["r1=1", "r2<3", "rr2<3", "rr3>=1", "r1>1", "x2=2", "xo2>1", "x3>=1", "kh2x2>1", "imx1<2"]);
    let then = one_of(&["", "", "kh2", "km1", "min2", "xo1=1", "ro", "cs>=2", "cs>1df"]);
    let dice = filled(
        &["$0$1$2$3"],
        vec![one_of(&["0", "1", "2", "3"]), one_of(&["d2", "d3", "d{1,1,3}"]), first, then],
    );
    filled(&["$0", "$0", "matches($0)", "let p = $0; p + size(p) * 100"], vec![dice])
}

/// Lines with finitely many ways to fall.
pub fn finite() -> Text {
    line(FINITE)
}

/// Lines that may explode or reroll without end.
pub fn endless() -> Text {
    line(ENDLESS)
}

/// Draws from fresh and named decks, of plain and mixed faces, in every kind of place.
pub fn cards() -> Text {
    let (plain, mixed) = (
        one_of(&["{1:2, 2, 3:2}", "{1..4}", "{0:3, 1:2}"]),
        one_of(&[r#"{1 "a", 1 "b", 2 "a", 3 "b", 3}"#, r#"{1 "a":2, 2 "a b", 2 "b", 4}"#]),
    );
    let line = |deck: Text, asked: &'static [&'static str]| {
        let count = one_of(&["0", "1", "1", "2", "(d2)", "(size(h))", "(count(h, 1))"]);
        let leaf = filled(
            &["h", "h", "draw($0, k)", "draw($0, k)", "draw($0, $1)", "2d$1"],
            vec![count, deck.clone()],
        );
        let pools =
            &["$0", "$0", "pool($0, $1)", "highest($0, 1)", "keep($0, >=2)", "(if d2 > 1 then $0 else $1)"];
        let pool = || filled(pools, vec![leaf.clone(), leaf.clone()]);
        let number = || {
            prop_oneof![2 => question(pool(), one_of(&["1", "2"])), 2 => filled(asked, vec![pool()])].boxed()
        };
        let items = &[
            "$0",
            "$0 + 10 * $1",
            "$0 > 1 and $1 > 1",
            "$0 + 10 * size(k)",
            "if $0 > 1 then $1 else count(k, 1)",
            "$0 given sum(h) > 1",
            "sum(repeat(2, $0))",
            "sum(each(e in h: e + $0))",
            "loop t = 0, i = 0 until i == 2 or $0 > 2 do (t = t + $1, i = i + 1) then t",
            "loop pool g = h until size(g) > 2 do (g = pool(g, draw(1, k))) then sum(g)",
        ];
        let item = filled(items, vec![number(), number()]);
        filled(&["let k = deck$0; let h = draw($1, k); $2"], vec![deck.clone(), one_of(&["1", "2"]), item])
    };
    let symbols = &[
        r#"count($0, "a")"#,
        r#"straight(keep($0, "b"))"#,
        r#"(matches($0) + 3 * count($0, "b"))"#,
        "(sum($0) >= 2)",
    ];
    prop_oneof![line(plain, &["count($0, 1)", "(sum($0) >= 2)", "size($0)"]), line(mixed, symbols)].boxed()
}

/// Loops with several variables that end within a few steps.
pub fn loops() -> Text {
    let roll =
        || one_of(&["d2", "d3 - 1", "r", "(r > 1)", "2 * (a > 0)", "(a > 0) * d2", "count(p, 2)", "u"]);
    let next = |own: &'static [&'static str]| filled(own, vec![roll(), roll()]);
    let parts = vec![
        one_of(&["2", "3", "d2", "u"]),
        one_of(&[
            "n == 2",
            "n >= u",
            "n == 2 or a <= 0",
            "n == 3 or (a <= 0 and t > 1)",
            "n == 2 or d2 == 1",
        ]),
        next(&["a - ($0)", "a + ($0) - 1", "if a > 0 then a - ($0) else a", "max(0, a - ($0))", "$0", "a"]),
        next(&["t + $0", "t + $0 - ($1)", "if r > 1 then t + $0 else t", "t * 2 + $0", "t + 1"]),
        one_of(&["p", "pool(keep(p, 2), (2 - count(p, 2))d2)", "2d2"]),
        one_of(&["t", "t", "a <= 0", "n", "a", "t >= 2", "10 * t + n", "sum(p) + d2"]),
    ];
    let written = &[
        "loop a = $0, t = 0, n = 0, pool p = 1d2 until $1 do (let r = d2; a = $2, t = $3, n = n + 1, p = $4) then $5",
    ];
    filled(
        &["let u = d2; $0", "let u = 2; $0", "let u = d2; let f = $0; f + 10 * f.a"],
        vec![filled(written, parts)],
    )
}

/// Lines that see a pool `p`, then choose `c` from 1 and 2, and may choose again in a loop.
pub fn choices() -> Text {
    let known =
        one_of(&["let p = 2d3", "let p = pool(d2, d4)", "let k = deck{1:2, 2, 3:2}; let p = draw(2, k)"]);
    let pool = || pool(one_of(&["p", "p", "1d3", "(c)d2", "highest(p, c)"]), one_of(&["c", "1", "max(p)"]));
    let value = || question(pool(), one_of(&["c", "1"]));
    let items = &[
        "if c > 1 then $0 else $1",
        "$0 - c * $1",
        "$0 + c >= $1 + 2",
        "$0 vs $1 + c - 1",
        "loop t = 0, n = 0 until n == 2 do (let e = choose(0, 1); t = t + (if e then $0 else d2), n = n + 1) then t",
        "loop t = 0, n = 0 until n == 2 do (let r = d2; let e = choose_min(0..r); t = t + abs(e + r - c), n = n + 1) then t > 1",
    ];
    let item = filled(items, vec![value(), value()]);
    filled(&["$0; let c = $1(1, 2); $2"], vec![known, one_of(&["choose", "choose", "choose_min"]), item])
}
