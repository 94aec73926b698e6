//! Which of a line's dice are the player's to reroll. The rest are rolled afterwards, and averaged over.

use std::collections::HashSet;

use super::Aim;
use super::term::{MOST_DICE, Term, too_many_dice};
use crate::budget::Budget;
use crate::games::RerollRule;
use crate::notation::{Error, ErrorKind, Modifier, Span};
use crate::resolve::{
    Binary, Binding, Bound, Call, Definitions, Dice, Expr, Item, Kind, Node, Pool, Program, Type,
};
use crate::wording::{self, kind, message};

const MOST_TERMS: usize = 40;

/// The hint for a game's dice that cannot be advised on. A front end with its own way to reroll them can
/// look for this kind and say more.
pub const GAME_DICE_HINT: wording::Kind = kind!("reroll-advice-game-dice-hint");

pub struct Hand<'a> {
    pub program: &'a Program,
    pub item: &'a Item,
    pub definitions: Definitions<'a>,
    pub aim: Aim,
    /// In the order rolled, and last any die that a reroll adds.
    pub terms: Vec<Term<'a>>,
    /// The call whose game limits the reroll.
    pub game: Option<LimitingGame<'a>>,
    pub opposing: HashSet<*const Dice>,
}

#[derive(Clone, Copy)]
pub struct LimitingGame<'a> {
    pub call: &'a Call,
    pub rule: &'a RerollRule,
}

/// Dice that are rolled once, whatever any others show.
#[derive(Clone, Copy)]
struct Thrown<'a> {
    dice: &'a Dice,
    /// Its place among the program's calls.
    call: Option<usize>,
    /// The line's name for it.
    name: Option<&'a str>,
}

impl<'a> Hand<'a> {
    pub fn new(program: &'a Program, budget: &mut Budget) -> Result<Self, Error> {
        let (item, definitions) = (only_item(program)?, Definitions::new(program));
        let thrown = Search::through(program, item);
        let mut opposing = opposing_dice(comparisons(program, item), &definitions, program.slots, budget)?;
        let is_opposing = |thrown: &&Thrown| opposing.contains(&std::ptr::from_ref(thrown.dice));
        let opposing_calls: HashSet<usize> =
            thrown.iter().filter(is_opposing).filter_map(|thrown| thrown.call).collect();
        let in_opposing_call =
            |thrown: &&Thrown| thrown.call.is_some_and(|call| opposing_calls.contains(&call));
        opposing.extend(thrown.iter().filter(in_opposing_call).map(|thrown| std::ptr::from_ref(thrown.dice)));
        opposing.extend(opposing_dice(pairings(program), &definitions, program.slots, budget)?);
        let own: Vec<Thrown> = thrown
            .into_iter()
            .filter(|thrown| !opposing.contains(&std::ptr::from_ref(thrown.dice)))
            .collect();

        let aim = if item.kind == Type::Truth || item.ties.is_some() { Aim::Chance } else { Aim::Mean };
        let game = limiting_game(program, &own)?;
        let mut hand = Self { program, item, definitions, aim, terms: Vec::new(), game, opposing };
        hand.take(&own, budget).map_err(|error| about_game(program, error))?;
        Ok(hand)
    }

    fn take(&mut self, own: &[Thrown<'a>], budget: &mut Budget) -> Result<(), Error> {
        let (mut names, mut added) = (Vec::new(), None);
        for Thrown { dice, call, name } in own.iter().copied() {
            let is_its_call = |game: &LimitingGame| {
                call.is_some_and(|call| std::ptr::eq(&self.program.calls[call], game.call))
            };
            let rule = self.game.filter(is_its_call).map(|game| game.rule);
            let tag = dice.tag.as_deref();
            let grows = added.is_none() && rule.is_some_and(|rule| rule.adds_to(tag));
            if dice.count.as_constant() == Some(0) && !grows {
                continue;
            }
            let Some(mut term) = Term::new(dice).map_err(|error| error.at(dice.span))? else { continue };
            term.name.phrasebook =
                tag.map(|tag| self.program.phrasebook_of_dice(dice.span, tag)).unwrap_or_default();
            let tests: u64 = dice.steps.iter().filter_map(|step| step.test()).map(|test| test.work()).sum();
            budget.charge(term.faces.len() as u64 * (150 + 2 * tests))?;
            if self.game.is_some() {
                let allows = |value| rule.is_some_and(|rule| rule.allows(tag, value));
                term.faces.iter_mut().for_each(|face| face.may_reroll = allows(face.value));
            }
            added = added.or(grows.then(|| term.added_die(self.terms.len())));
            self.terms.push(term);
            names.push(name);
            if self.terms.len() > MOST_TERMS || self.dice() > MOST_DICE {
                return Err(too_many_dice().at(dice.span));
            }
        }
        if self.dice() == 0 {
            return Err(self.no_dice());
        }
        self.tell_apart(&names);
        self.terms.extend(added);
        Ok(())
    }

    /// Gives terms that would read alike the line's names for them, or else numbers.
    fn tell_apart(&mut self, names: &[Option<&str>]) {
        let twins = |terms: &[Term]| -> Vec<usize> {
            let has_twin =
                |term: &Term| terms.iter().filter(|other| other.name.reads_like(&term.name)).count() > 1;
            (0..terms.len()).filter(|place| has_twin(&terms[*place])).collect()
        };
        for place in twins(&self.terms) {
            names[place].into_iter().for_each(|name| self.terms[place].name.regroup(name.to_owned()));
        }
        for place in twins(&self.terms) {
            self.terms[place].name.regroup(message!("reroll-advice-group", number = place + 1).into());
        }
    }

    fn no_dice(&self) -> Error {
        let looped = Node::all_of(self.program).find(|node| node.repeats_dice());
        match looped.and_then(|looped| looped.descendants().find_map(Node::dice)) {
            Some(dice) => Error::new(message!("reroll-advice-looped"))
                .at(dice.span)
                .with_hint(message!("reroll-advice-looped-hint")),
            None => Error::new(message!("reroll-advice-no-dice"))
                .at(self.item.span)
                .with_hint(message!("reroll-advice-no-dice-hint")),
        }
    }

    /// The terms whose dice are on the table before any reroll.
    pub fn rolled(&self) -> impl Iterator<Item = &Term<'a>> {
        self.terms.iter().filter(|term| term.joins.is_none() && term.count > 0)
    }

    pub fn dice(&self) -> usize {
        self.rolled().map(|term| term.count).sum()
    }

    pub fn term_of(&self, dice: &Dice) -> Option<usize> {
        self.terms.iter().position(|term| std::ptr::eq(term.dice, dice))
    }

    pub fn too_large(&self) -> Error {
        let mut dice = Node::all_of(self.program).filter_map(Node::thrown_dice);
        match dice.find(|dice| dice.steps.iter().any(Modifier::explodes_endlessly)) {
            Some(dice) => Error::limit(message!("reroll-advice-inexact"))
                .at(dice.span)
                .with_hint(message!("reroll-advice-inexact-hint")),
            None => Error::limit(message!("reroll-advice-past-limit"))
                .at(self.terms[0].dice.span)
                .with_hint(message!("reroll-advice-past-limit-hint")),
        }
    }
}

/// Finds the dice outside every branch and loop.
struct Search<'a> {
    program: &'a Program,
    call: Option<usize>,
    name: Option<&'a str>,
    found: Vec<Thrown<'a>>,
}

impl<'a> Search<'a> {
    fn through(program: &'a Program, item: &'a Item) -> Vec<Thrown<'a>> {
        let mut search = Self { program, call: None, name: None, found: Vec::new() };
        for named in &program.names {
            search.name = Some(&named.name);
            search.binding(&named.binding);
        }
        search.name = None;
        search.node(Node::Expr(&item.value));
        search.found
    }

    fn binding(&mut self, binding: &'a Binding) {
        // Game calls never nest, so their slots ascend.
        let place = self.program.calls.partition_point(|call| call.end_marker < binding.slot);
        match self.program.calls.get(place) {
            Some(call) if call.start_marker == binding.slot => self.call = Some(place),
            Some(call) if call.end_marker == binding.slot => self.call = None,
            _ => self.node(binding.into()),
        }
    }

    fn node(&mut self, node: Node<'a>) {
        match node {
            Node::Expr(Expr { kind: Kind::If { condition, .. }, .. }) => self.node(Node::Expr(condition)),
            Node::Pool(Pool::If { condition, .. }) => self.node(Node::Expr(condition)),
            Node::Pool(Pool::Each(each)) => self.node(Node::Pool(&each.pool)),
            _ if node.is_loop() || node.repeats_dice() => {}
            _ => {
                node.bindings().iter().for_each(|binding| self.binding(binding));
                node.children().into_iter().skip(node.bindings().len()).for_each(|part| self.node(part));
                self.found.extend(node.dice().map(|dice| Thrown { dice, call: self.call, name: self.name }));
            }
        }
    }
}

/// The two sides of a `vs`, and of each comparison outside a game's script.
fn comparisons<'a>(program: &'a Program, item: &'a Item) -> impl Iterator<Item = [Node<'a>; 2]> {
    let mut margin = &item.value;
    while let Kind::Let(bindings, body) = &margin.kind {
        margin = match (&body.kind, bindings.last().map(|last| &last.value)) {
            // A game's verdict is read from the difference that is bound just before it.
            (Kind::If { .. } | Kind::Binary(Binary::Max, ..), Some(Bound::Scalar(difference))) => difference,
            _ => body,
        };
    }
    let place = |span: Span| (span.start, span.end);
    let scripts: HashSet<_> = program.calls.iter().map(|call| place(call.span)).collect();
    Node::all_of(program).filter_map(move |node| {
        let Node::Expr(expr @ Expr { kind: Kind::Binary(operator, left, right), .. }) = node else {
            return None;
        };
        let is_versus = item.ties.is_some() && std::ptr::eq(expr, margin);
        let compares = matches!(operator, Binary::Compare(_)) && !scripts.contains(&place(expr.span));
        ((is_versus || compares) && right.as_constant().is_none())
            .then_some([Node::Expr(left), Node::Expr(right)])
    })
}

/// The two pools of each `pairs`.
fn pairings(program: &Program) -> impl Iterator<Item = [Node<'_>; 2]> {
    Node::all_of(program).filter_map(|node| match node {
        Node::Pool(Pool::Winning { pool, other }) => Some([Node::Pool(pool), Node::Pool(other)]),
        _ => None,
    })
}

/// The dice that are only ever on the right, among the contests that have dice on both sides.
fn opposing_dice<'a>(
    contests: impl Iterator<Item = [Node<'a>; 2]>,
    definitions: &Definitions<'a>,
    slots: usize,
    budget: &mut Budget,
) -> Result<HashSet<*const Dice>, Error> {
    let (mut own, mut opposing) = (HashSet::new(), HashSet::new());
    for sides in contests {
        let behind = sides.map(|side| definitions.behind(side));
        budget.charge((80 * (behind[0].len() + behind[1].len()) + slots) as u64)?;
        let [left, right] =
            behind.map(|nodes| Vec::from_iter(nodes.into_iter().filter_map(Node::thrown_dice)));
        if !left.is_empty() && !right.is_empty() {
            own.extend(left.into_iter().map(std::ptr::from_ref));
            opposing.extend(right.into_iter().map(std::ptr::from_ref));
        }
    }
    Ok(&opposing - &own)
}

fn limiting_game<'a>(program: &'a Program, own: &[Thrown]) -> Result<Option<LimitingGame<'a>>, Error> {
    let mut places: Vec<usize> = own.iter().filter_map(|thrown| thrown.call).collect();
    places.dedup();
    let calls = places.iter().map(|place| &program.calls[*place]);
    let mut games = calls.filter_map(|call| Some(LimitingGame { call, rule: call.game.reroll.as_ref()? }));
    let Some(game @ LimitingGame { call, rule }) = games.next() else { return Ok(None) };
    let (name, refuse) =
        (&rule.shown_name(), |message, hint| Err(Error::new(message).at(call.span).with_hint(hint)));
    if places.len() > 1 {
        return refuse(message!("reroll-advice-two-calls", name), message!("reroll-advice-two-calls-hint"));
    }
    if call.reroll_barred.as_ref().and_then(Expr::as_constant).is_some_and(|barred| barred != 0) {
        return refuse(message!("reroll-advice-barred", name), message!("reroll-advice-barred-hint"));
    }
    if !rule.in_vs && program.is_opposed(places[0]) {
        return refuse(message!("reroll-advice-opposed", name), message!("reroll-advice-opposed-hint"));
    }
    if let Some(result) =
        rule.not_for.iter().find(|result| call.picked.iter().any(|picked| picked.result == **result))
    {
        let [result, first] = [*result, 0].map(|place| &call.game.results[place].name);
        return refuse(
            message!("reroll-advice-not-for", name, result),
            message!("reroll-advice-not-for-hint", first),
        );
    }
    Ok(Some(game))
}

fn only_item(program: &Program) -> Result<&Item, Error> {
    let refuse = |span, message, hint| Err(Error::new(message).at(span).with_hint(hint));
    let item = &program.items[0];
    if let Some(axis) = program.sweep.first() {
        return refuse(
            axis.span,
            message!("reroll-advice-has-sweep"),
            message!("reroll-advice-has-sweep-hint"),
        );
    }
    if let Some(gate) = &program.gate {
        return refuse(
            gate.span,
            message!("reroll-advice-has-given"),
            message!("reroll-advice-has-given-hint"),
        );
    }
    if let Some(second) = program.items.get(1) {
        return refuse(
            second.span,
            message!("reroll-advice-several-items"),
            message!("reroll-advice-several-items-hint"),
        );
    }
    if let Some(choice) = program.choices.first() {
        return refuse(choice.span, message!("reroll-advice-choice"), message!("reroll-advice-choice-hint"));
    }
    for node in Node::all_of(program) {
        if let Node::Pool(Pool::Draw(draw)) = node {
            return refuse(draw.span, message!("reroll-advice-cards"), message!("reroll-advice-cards-hint"));
        }
    }
    if item.repeats > 1 {
        return refuse(
            item.span,
            message!("reroll-advice-repeated"),
            message!("reroll-advice-repeated-hint"),
        );
    }
    if item.kind == Type::Text {
        let hint = message!("reroll-advice-text-hint");
        return refuse(item.span, message!("reroll-advice-text"), hint);
    }
    Ok(item)
}

/// The dice of a game are not the player's to rewrite, so a refusal of them needs another hint.
fn about_game(program: &Program, error: Error) -> Error {
    let has_dice = Node::all_of(program).any(|node| node.thrown_dice().is_some());
    match program.calls.iter().find(|call| error.place() == Some(call.span)) {
        Some(call) if has_dice && *error.kind() != ErrorKind::Slow && !error.is_limit() => {
            Error::new(message!("reroll-advice-game-dice", game = &call.game.name))
                .at(call.span)
                .with_hint(GAME_DICE_HINT)
        }
        _ => error,
    }
}
