//! Naming the method, for an answer that has no working short enough for paper.

use super::best_play;
use crate::digits::{localised, percent};
use crate::notation::Modifier;
use crate::odds::{Answer, Figure, Method, Unlisted, Versus};
use crate::resolve::{Definitions, Expr, Item, Kind, Node, Pool, Program, Type};
use crate::wording::{Message, message};

/// The feature of an item that decides how the engine works it out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Approach {
    BestPlay,
    NoDice,
    Loop,
    Cards,
    Explosion,
    Pool,
    Arithmetic,
}

pub fn approach(definitions: &Definitions, item: &Item) -> Approach {
    let nodes = definitions.behind(Node::Expr(&item.value));
    let steps = || nodes.iter().filter_map(|node| node.thrown_dice()).flat_map(|dice| &dice.steps);
    let is_pool_work = |node: &Node| match node {
        Node::Expr(Expr { kind: Kind::Ask(question, _), .. }) => !question.is_additive(),
        Node::Expr(_) | Node::Pool(Pool::Var(_) | Pool::One(_) | Pool::Repeat { .. } | Pool::Union(_)) => {
            false
        }
        Node::Pool(Pool::Dice(dice)) => {
            dice.steps.iter().any(|step| matches!(step, Modifier::Select(..) | Modifier::Unique))
        }
        Node::Pool(_) => true,
    };
    let has_cards = nodes.iter().any(|node| matches!(node, Node::Pool(Pool::Draw(_) | Pool::Left(_))));
    if nodes.iter().any(|node| matches!(node, Node::Expr(Expr { kind: Kind::Choose(_), .. }))) {
        Approach::BestPlay
    } else if !has_cards && nodes.iter().all(|node| node.thrown_dice().is_none()) {
        Approach::NoDice
    } else if nodes.iter().any(|node| node.is_loop()) {
        Approach::Loop
    } else if has_cards {
        Approach::Cards
    } else if steps().any(Modifier::explodes_endlessly) {
        Approach::Explosion
    } else if nodes.iter().any(is_pool_work) {
        Approach::Pool
    } else {
        Approach::Arithmetic
    }
}

pub fn name(program: &Program, answer: &Answer, approach: Approach) -> Vec<Message> {
    let mut lines: Vec<Message> = match answer.method {
        Method::Sampled { error, samples } => vec![
            message!("working-simulated"),
            message!("working-samples", samples),
            message!(
                "working-sampling-error",
                points = localised(format!("{:.2}", (error * 1e4).ceil() / 100.0))
            ),
        ],
        _ => described(program, answer, approach),
    };
    match answer.method {
        Method::Exact if answer.unlisted == Unlisted::default() => lines.push(message!("working-exact")),
        Method::Exact => lines.push(message!("working-exact-with-unlisted")),
        Method::Bounded { .. } => lines.push(message!("working-bounded")),
        Method::Sampled { .. } => {}
    }
    let decimals = if matches!(answer.method, Method::Sampled { .. }) { 1 } else { 2 };
    let chance = |name: Message, figure: &Figure| {
        message!("working-result", name, figure = percent(figure.value, decimals))
    };
    match (&answer.versus, program.items[answer.item].kind, &answer.mean) {
        (Some(versus), ..) => lines.extend([
            chance(message!("working-chance-win"), &versus.win),
            chance(message!("working-chance-tie"), &versus.tie),
            chance(message!("working-chance-lose"), &versus.lose),
        ]),
        (_, Type::Truth, _) => {
            lines.push(chance(message!("working-chance-success"), &answer.chance(|value| value != 0)))
        }
        (_, Type::Number, Some(mean)) => {
            let figure = localised(format!("{:.decimals$}", mean.value));
            lines.push(message!("working-result", name = message!("working-mean"), figure));
        }
        _ => {}
    }
    if let Some(Versus { ruled: Some(ruled), ties, success, .. }) = &answer.versus {
        lines.extend([ruled.terms.describe(*ties), chance(message!("working-chance-success"), success)]);
    }
    lines
}

fn described(program: &Program, answer: &Answer, approach: Approach) -> Vec<Message> {
    let mut lines = match approach {
        Approach::NoDice => return vec![message!("working-no-dice")],
        Approach::BestPlay => best_play::outline(program, answer),
        Approach::Cards => vec![message!("working-cards"), message!("working-cards-method")],
        Approach::Loop => vec![message!("working-loop"), message!("working-loop-method")],
        Approach::Explosion => vec![message!("working-explosion"), message!("working-explosion-method")],
        Approach::Pool => vec![message!("working-pool"), message!("working-pool-method")],
        Approach::Arithmetic => vec![message!("working-arithmetic"), message!("working-arithmetic-method")],
    };
    if program.gate.is_some() {
        lines.push(message!("working-divided-by-condition"));
    }
    lines
}
