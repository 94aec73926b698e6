//! Lines that try for too much depth, work or memory. The tests' own threads have ordinary stacks.

use super::{Case, Ending, Step, counted_work, homebrew, parts};
use crate::bot::direct::{Query, SolvedLine, seeded_answer};
use crate::bot::protocol::{Block, Layout};
use crate::budget::{MILLISECOND, Pace};
use crate::odds::{Method, Solver};
use crate::resolve::{Context, compile};
use crate::roll::{DiceSource, roll};

/// `let`s of functions, each of which calls the one before on its own result so many times. The last is `top`.
fn tower(body: &str, times: &[usize]) -> String {
    let mut line = format!("let f0(x)={body};");
    for (below, times) in times.iter().enumerate() {
        line += &format!("let f{}(x)={};", below + 1, nested(&format!("f{below}(@)"), *times, "x"));
    }
    line + &format!("let top(x)=f{}(x);", times.len())
}

fn nested(form: &str, times: usize, innermost: &str) -> String {
    (0..times).fold(innermost.to_owned(), |inner, _| form.replace('@', &inner))
}

fn game(script: &str) -> String {
    format!("title = 'Homebrew'\nresults = [{{ name = 'total' }}]\nscript = \"\"\"\n{script}\"\"\"")
}

fn chained_lets(count: usize) -> String {
    let lets: String = (0..count).map(|below| format!("let v{} = v{below} + 1\n", below + 1)).collect();
    game(&format!("let v0 = 1d6\n{lets}let total = v{count}\n"))
}

#[track_caller]
fn assert_refused(input: &str, step: Step, phrase: &str) {
    let ending = Case::new(input).run(step, false);
    assert!(matches!(&ending, Ending::Refused(message) if message.contains(phrase)), "{ending:?}");
}

fn odds(input: &str) -> SolvedLine {
    let (subject, context) = parts(input);
    SolvedLine::solve(&Query { subject, ..Query::of_line("") }, &context, Solver::new(Pace::Full)).unwrap()
}

fn methods(input: &str) -> Vec<Method> {
    odds(input).answers.iter().map(|answer| answer.method).collect()
}

fn work_of(input: &str, step: Step) -> u64 {
    let (case, before) = (Case::new(input), counted_work());
    case.run(step, true);
    counted_work() - before
}

#[test]
fn depth_is_bounded_however_it_comes_about() {
    assert_refused(&(tower("-x", &[9, 9, 9, 8]) + "top(d2)"), Step::Read, "1,500 steps");
    assert_refused(&(tower("x-x", &[10, 10, 10, 3]) + "top(d2)"), Step::Read, "1,500 steps");

    let macros: String = (0..3)
        .map(|below| format!("m{}(x)=§{}§", below + 1, nested(&format!("m{below}(@)"), 7, "x")))
        .collect();
    assert_refused(&format!("m0(x)=§-x§{macros}{}", nested("m3(@)", 7, "d2")), Step::Read, "1,500 steps");

    assert!(homebrew(&chained_lets(1_300)).unwrap_err().cause.to_string().contains("1,500 steps"));
}

#[test]
fn chains_in_a_games_functions_add_up() {
    for (form, phrase) in [
        (format!("{{@,1}}{}", "k1".repeat(400)), "1,500 steps"),
        (format!("floor(@{})", "*1.5".repeat(200)), "1,500 steps"),
        (format!("@{}", "[]".repeat(200)), "inside one another"),
        (format!("floor({}@)", "-".repeat(60)), "inside one another"),
    ] {
        let function =
            |below| format!("let f{}(x) = {}\n", below + 1, form.replace('@', &format!("f{below}(x)")));
        let script =
            format!("let f0(x) = x\n{}let total = f12(1d6)\n", String::from_iter((0..12).map(function)));
        let cause = homebrew(&game(&script)).unwrap_err().cause.to_string();
        assert!(cause.contains(phrase), "{form}: {cause}");
    }
}

#[test]
fn a_long_script_of_sane_depth_is_exact() {
    assert_eq!(methods(&format!("{}§homebrew()", chained_lets(200))), [Method::Exact]);
    let unused: String = (0..2_000).map(|place| format!("let f{place}(x) = x\n")).collect();
    assert!(homebrew(&game(&(unused + "let total = 1d6\n"))).is_ok());
}

#[test]
fn every_depth_that_is_allowed_fits_the_stack() {
    let levels = [
        "-x",
        "x+1",
        "x*x%7",
        "x+d2",
        "x and d2",
        "x in {1,x}",
        "max(x,d2)",
        "if d2>1 then x else 0",
        "(abs(x))d1",
        "sum(pool(x,1))",
        "highest(x)",
        "sum(repeat(1,x))",
        "d6!>(x*0+5)",
        "x+d2!",
        "loop i=0 until i>0 do (i=1) then x",
    ];
    for level in levels {
        for times in [2, 3, 5, 7, 10, 14, 20, 30] {
            let line = tower(level, &[4, 5]) + &nested("top(@)", times, "d2");
            super::line(line.as_bytes());
        }
    }
    for modifier in ["r1", "!o", "k1", "min2"] {
        super::line(format!("2d6{}", modifier.repeat(990 / modifier.len())).as_bytes());
    }
    super::line((tower("pool(x,d2,d2,d2,d2,d2,d2,d2,d2)", &[10]) + "matches(top(d2))").as_bytes());
}

#[test]
fn a_line_too_deep_to_plan_is_simulated() {
    let line = tower("-x", &[10, 10]) + "top(top(top(d2)))";
    assert!(matches!(methods(&line)[..], [Method::Sampled { .. }]));
}

#[test]
fn reading_and_planning_are_counted() {
    let line = tower("x-x", &[10, 10]) + "top(d2)";
    assert!(work_of(&line, Step::Read) > work_of("d2", Step::Read) + 100_000);
    let program = compile("let a = d2; a - a", None).unwrap();
    let mut solver = Solver::with_work(0);
    assert!(solver.solve(&program).is_err() && solver.budget().spent().work > 0);
}

#[test]
fn text_that_a_function_repeats_is_paid_for() {
    let face = format!("count(d{{\"{}\"}},\"a\")", "a ".repeat(300));
    let [g, h, i] = ["f(1)", "g(1)", "h(1)"].map(|call| [call; 10].join("+"));
    let line = format!("let f(x)={face};let g(x)={g};let h(x)={h};{i}");
    assert_refused(&line, Step::Read, "too much to read");
}

#[test]
fn explosions_within_triggers_are_looked_at_once() {
    assert!(work_of(&nested("d6!>(@*0+5)", 40, "1"), Step::Roll) < 20 * MILLISECOND);
}

#[test]
fn a_die_that_an_explosion_adds_is_paid_for() {
    /// Twos, and a 1 once it has run out.
    struct Twos(u64);
    impl DiceSource for Twos {
        fn draw(&mut self, _sides: u64) -> u64 {
            self.0 -= 1;
            self.0.min(1)
        }
    }
    let (program, before) = (compile("1d200!p>1", None).unwrap(), counted_work());
    roll(&program, &mut Twos(1_000), Pace::Full).unwrap();
    assert!(counted_work() - before > 50 * 1_000);
}

#[test]
fn a_quick_attempt_counts_all_its_steps_together() {
    for (line, step) in [("Nd20kh5 + Nd12 >= 3000", Step::Need), ("300d100 >= 200d150", Step::Working)] {
        assert!(work_of(line, step) < 125 * MILLISECOND, "{line}");
    }
}

#[test]
fn a_large_roll_is_not_quick() {
    for line in ["100000d6", "repeat(100000, d6)", "repeat(500000, 1)"] {
        assert_eq!(Case::new(line).run(Step::Roll, true), Ending::Slow, "{line}");
        assert_eq!(Case::new(line).run(Step::Roll, false), Ending::Answered, "{line}");
    }
}

#[test]
fn a_roll_counts_all_that_it_holds() {
    assert_refused(&format!("size({})", nested("cancel(repeat(400000,1),@)", 4, "1")), Step::Roll, "memory");
    let names: Vec<String> = (0..100).map(|place| format!("v{place}=0")).collect();
    let repetition = format!("loop i=0,{} until i>12 do (i=i+1) then i", names.join(","));
    assert_refused(&format!("m=§100x repeat(12,{repetition})§m;m;m"), Step::Roll, "memory");
}

#[test]
fn a_reply_leaves_out_versions_that_no_message_could_hold() {
    let query = Query::of_line(format!("count(100000d{{\"{}\",\"\"}},\"a\")", "a ".repeat(450)));
    let content = seeded_answer(&query, &Context::default(), Pace::Full).unwrap();
    let bytes = content.versions.iter().flat_map(|version| &version.blocks).map(|block| match block {
        Block::Line(runs) | Block::Aside(runs) => runs.iter().map(|run| run.text.len()).sum(),
        Block::Fixed(_) => 0,
    });
    assert!(bytes.sum::<usize>() < 100_000);
}

#[test]
fn the_answers_of_a_line_share_its_memory() {
    assert_eq!(methods("1d1000000"), [Method::Exact]);
    let odds = odds(&["1d1000000"; 20].join(";"));
    assert!(odds.answers.iter().map(|answer| answer.outcomes.len()).sum::<usize>() < 1_900_000);
}

#[test]
fn exact_answers_leave_room_for_the_rest_of_a_sweep() {
    for line in ["Nd6 for n in 1..500", "Ad10 vs Bd10 for a in 1..50, b in 1..50"] {
        assert!(!methods(line).iter().any(|method| matches!(method, Method::Sampled { .. })), "{line}");
    }
    let widest = format!("{} for n in 1..50, t in 1..50", ["d6+n vs t"; 20].join(";"));
    assert_eq!(Case::new(&widest).run(Step::Odds, false), Ending::Answered);
}

#[test]
fn a_product_takes_room_only_for_its_different_values() {
    assert_eq!(methods("d1000*d1000"), [Method::Exact]);
}

#[test]
fn tables_that_wait_for_others_are_counted() {
    let waiting = nested("if d2>1 then @ else d600000", 8, "d2");
    assert!(matches!(methods(&waiting)[..], [Method::Sampled { .. }]));
}

#[test]
fn a_sweeps_table_is_counted() {
    let texts: String = (0..30).map(|place| format!("if x=={place} then \"{place}\" else ")).collect();
    let line = format!("t(x)=§{texts}\"\"§{} for n in 1..2500", ["t(n)"; 20].join(";"));
    let refusal = odds(&line).into_content(Default::default(), Pace::Full, Layout::PHONE).err().unwrap();
    assert!(refusal.message.to_string().contains("memory"));
}
