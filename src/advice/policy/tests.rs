use super::*;
use crate::budget::Pace;
use crate::odds::Solver;
use crate::resolve::compile;

const POWER: &str = "loop hp = 30, n = 0 until n == 4 do (let power = choose(0, 1); \
    hp = hp - dnd_attack(8 - 5*power, 16, 2, 6, 5 + 10*power), n = n + 1) then hp <= 0";

fn with_strategies<T>(line: &str, read: impl Fn(&Strategy, Summary) -> T) -> Vec<T> {
    let program = compile(line, None).unwrap();
    let answers = Solver::new(Pace::Full).solve(&program).unwrap();
    let each = |strategy: &Strategy| read(strategy, strategy.summary(&mut budget()).unwrap());
    Strategy::all(&program, &answers).iter().map(each).collect()
}

fn budget() -> Budget {
    Budget::new(Pace::Full, WORK)
}

/// The advice, once its rule is known to be true of every case that it answers for.
fn advice(line: &str) -> String {
    let told = with_strategies(line, |strategy, summary| {
        for each in strategy.situations().filter(|each| each.case.is_reached && !each.is_forced()) {
            let first = summary.first.iter().filter(|_| each.case.is_opening);
            for option in first.chain([&summary.rule]).filter_map(|rule| ruled(strategy, rule, each)) {
                assert!(
                    each.case.options.iter().any(|other| other.option == option && other.is_best),
                    "{line}"
                );
            }
        }
        strategy.advice(&summary, |fact| fact).to_string()
    });
    told.join(" ")
}

fn ruled(strategy: &Strategy, rule: &Rule, situation: Situation) -> Option<i64> {
    match rule {
        Rule::Always(option) => Some(*option),
        Rule::Bands { factor, bands } => {
            let value = situation.number(&strategy.factors[*factor]).unwrap();
            let holds = |band: &&rule::Band| {
                (band.least.unwrap_or(i64::MIN)..=band.most.unwrap_or(i64::MAX)).contains(&value)
            };
            Some(bands.iter().find(holds).unwrap().option)
        }
        Rule::Indifferent | Rule::Depends(_) => None,
    }
}

#[track_caller]
fn assert_advises(line: &str, words: &str) {
    let told = advice(line);
    assert!(told.contains(words), "{told}");
}

#[test]
fn one_name_gives_a_threshold_and_the_others_are_dropped() {
    let reroll = "let b = d4; let a = d6; let again = choose(0, 1); b + (if again then d6 else a)";
    assert_eq!(advice(reroll), "Best play for `again`: yes when `a` is 3 or less, otherwise no.");
    let hold = "loop t = 0, done = 0 until done or t >= 99 do (let hold = choose(1, 0); \
        let r = if hold then 0 else d8; t = if r == 1 then 0 else t + r, done = r <= 1) then t";
    assert_advises(hold, "no. After that, yes when `t` is 35 or more");
    assert_advises("let a = d6; let k = choose(0, 1); if k then a in {1, 6} else d2 == 1", "`a` is 1 or 6");
}

#[test]
fn a_choice_that_needs_no_rule_says_so() {
    assert_advises("let big = choose(0, 1); (if big then d12 else 2d6) >= 11", "`big`: yes.");
    assert_advises("let a = d6; let k = choose(1..3); a + k", "always 3.");
    assert_advises("let k = choose(0, 1); d6 + k - k", "no difference");
    assert_advises("let a = d6; let k = choose(0..min(a - 1, 1)); a + k", "whenever there is a choice");
}

#[test]
fn numbers_texts_and_cards_are_told_as_they_are() {
    let near = "let a = d6; let k = choose_min(1, 4, 6); abs(a - k)";
    assert_advises(near, "aiming low: 1 when `a` is 2 or less; 4 when it is 3 to 5; 6 when it is 6.");
    let texts = r#"let sky = lookup(d6, {1..2: "rain", else: "sun"}); let wear = choose("hat", "coat");
        (sky == "rain") == (wear == "coat")"#;
    assert_advises(texts, "“coat” when `sky` is “rain”; “hat” when it is “sun”");
    let ace = r#"let c = draw(1, cards); let k = choose(0, 1); if k then c == "ace" else d2 == 1"#;
    assert_advises(ace, r#"yes when `count(c, "ace")` is 1"#);
}

#[test]
fn what_has_no_short_rule_names_what_it_depends_on() {
    assert_advises(POWER, "After that, it depends on `hp` and `n`.");
    assert_advises("let a = d20; let k = choose(0, 1); k == a % 2", "it depends on `a`.");
    let pool = "let p = 3d4; let k = choose(1..3); lowest(p, k) - 2*k";
    assert_advises(pool, "it depends on `p`.");
}

#[test]
fn a_sweep_is_a_factor_like_any_other() {
    let line = "let big = choose(0, 1); (if big then d12 else 2d6) >= t for t in 3..12";
    assert_advises(line, "yes when `t` is 9 or more");
}

#[test]
fn with_no_budget_it_only_names_the_factors() {
    let rules = with_strategies("let a = d6; let k = choose(0, 1); if k then d6 else a", |strategy, _| {
        strategy.summary(&mut Budget::new(Pace::Full, 0)).unwrap().rule
    });
    assert_eq!(rules, [Rule::Depends(vec![0])]);
}

#[cfg(feature = "bot")]
#[test]
fn a_grid_has_a_best_option_for_every_case_that_matters() {
    with_strategies(POWER, |strategy, summary| {
        let Grid { axes, cells } = strategy.grid(&summary.rule, &mut budget()).unwrap().unwrap();
        for each in strategy.situations().filter(|each| each.case.is_reached && each.matters()) {
            let [row, column] = axes
                .each_ref()
                .map(|(factor, values)| values.binary_search(&each.number(factor).unwrap()).unwrap());
            let verdict = grid::Verdict { option: each.case.taken, is_free: false };
            assert_eq!(cells[row * axes[1].1.len() + column], Some(verdict));
        }
    });
}
