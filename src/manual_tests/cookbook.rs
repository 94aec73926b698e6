//! Checks that each recipe in the cookbook has the question, the command and the true answer of its example.

use super::solve;
use crate::advice::{
    Aim, Ask, EXAMPLES, Example, POLICY_WORK, Quantity, RerollRules, Strategy, Sweep, need, reroll,
};
use crate::budget::{Budget, Pace};
use crate::odds::{Answer, Figure};
use crate::resolve::{Program, Type, compile};

const PAGE: &str = include_str!("../../docs/cookbook.md");

fn command(example: &Example) -> String {
    let option =
        |name, value: Option<String>| value.map_or(String::new(), |value| format!(" {name}: {value}"));
    match example.ask {
        Ask::Odds => format!("/odds dice: {}", example.line),
        Ask::Need { percent } => format!("/need dice: {} chance: {percent}", example.line),
        Ask::Reroll { have, limit, rerolls } => format!(
            "/reroll dice: {}{}{}{}",
            example.line,
            option("have", have.map(str::to_owned)),
            option("limit", limit.map(|limit| limit.to_string())),
            option("rerolls", rerolls.map(|rerolls| rerolls.to_string())),
        ),
    }
}

fn mean(figure: &Figure) -> String {
    ((figure.value * 100.0).round() / 100.0).to_string()
}

fn chance(figure: &Figure) -> String {
    format!("{}%", (figure.value * 10_000.0).round() / 100.0)
}

fn answer(example: &Example) -> String {
    match example.ask {
        Ask::Odds => {
            let (program, answers) = solve(example.line);
            match Sweep::new(&program, &answers) {
                Some(sweep) => three_rows(&sweep),
                None => {
                    let figures = answers.iter().map(|answer| headline(&program, answer));
                    let advice = Strategy::all(&program, &answers).into_iter().map(|strategy| {
                        let summary = strategy.summary(&mut Budget::new(Pace::Full, POLICY_WORK)).unwrap();
                        format!(
                            ". {}",
                            strategy.advice(&summary, |words| words).to_string().trim_end_matches('.')
                        )
                    });
                    figures.collect::<Vec<_>>().join("; ") + &advice.collect::<String>()
                }
            }
        }
        Ask::Need { percent } => {
            let need = need(example.line, &Default::default(), percent, None, Pace::Full).unwrap();
            let found = need.found.unwrap();
            format!("{} = {}, which gives {}", need.name, found.value, chance(&found.chance))
        }
        Ask::Reroll { have, limit, rerolls } => {
            let program = compile(example.line, None).unwrap();
            let advice = reroll(&program, RerollRules { have, limit, rerolls }, Pace::Full).unwrap();
            let (name, show): (_, fn(&Figure) -> String) =
                if advice.aim == Aim::Mean { ("mean", mean) } else { ("chance", chance) };
            let play = match (advice.choice, advice.thresholds) {
                (Some(choice), _) => format!("reroll {:?}", choice.numbers(true)).replace(['[', ']'], ""),
                (_, Some(rule)) if rule.is_best_play => {
                    format!("reroll up to {}", rule.each[rule.best].up_to)
                }
                _ => "play well".to_owned(),
            };
            format!("{play}, and the {name} goes from {} to {}", show(&advice.before), show(&advice.after))
        }
    }
}

fn headline(program: &Program, answer: &Answer) -> String {
    let item = &program.items[answer.item];
    let figures = match (&answer.versus, item.kind) {
        (Some(versus), _) => {
            format!("win {}, tie {}, lose {}", chance(&versus.win), chance(&versus.tie), chance(&versus.lose))
        }
        (_, Type::Truth) => chance(&answer.chance(|value| value != 0)),
        (_, Type::Text) => {
            let text = |place: usize| program.value(Type::Text, answer.outcomes[place].value);
            let each = (0..answer.outcomes.len())
                .map(|place| format!("{} {}", text(place), chance(&answer.figure(place))));
            each.collect::<Vec<_>>().join(", ")
        }
        _ => format!("mean {}", mean(answer.mean.as_ref().unwrap())),
    };
    item.label.as_ref().map_or(figures.clone(), |label| format!("{label}: {figures}"))
}

/// The first, the middle and the last.
fn three_rows(sweep: &Sweep) -> String {
    let row = |row: usize| {
        let at =
            sweep.axes.iter().zip(&sweep.rows[row]).map(|(axis, value)| format!("{} = {value}", axis.name));
        let columns =
            sweep.columns.iter().filter(|column| !matches!(column.quantity, Quantity::Tie | Quantity::Lose));
        let figures = columns.map(|column| {
            format!("{} {}", column.heading.message(), chance(column.figures[row].as_ref().unwrap()))
        });
        format!("at {}: {}", at.collect::<Vec<_>>().join(", "), figures.collect::<Vec<_>>().join(", "))
    };
    [0, sweep.rows.len() / 2, sweep.rows.len() - 1].map(row).join("; ")
}

#[test]
fn every_recipe_gives_the_answer_that_it_prints() {
    let recipes: Vec<&str> = PAGE.split("\n### ").skip(1).collect();
    assert_eq!(recipes.len(), EXAMPLES.len());
    for (recipe, example) in recipes.into_iter().zip(EXAMPLES) {
        let opening = format!(
            "{}\n\n```\n{}\n```\n\n**Answer:** {}.\n",
            example.question,
            command(example),
            answer(example)
        );
        assert!(recipe.starts_with(&opening), "the cookbook should have:\n\n### {opening}");
        let heading = PAGE[..PAGE.find(&opening).unwrap()].rsplit("\n## ").next().unwrap();
        assert_eq!(heading.lines().next(), Some(example.topic.title().to_string().as_str()));
    }
}

#[test]
fn examples_fit_on_buttons() {
    assert!(EXAMPLES.iter().all(|example| example.question.to_string().chars().count() <= 80));
    for example in EXAMPLES {
        assert!(
            EXAMPLES.iter().filter(|other| other.topic == example.topic).count() <= 5,
            "{:?}",
            example.topic
        );
    }
}
