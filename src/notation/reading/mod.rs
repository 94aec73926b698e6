//! Says how an item was read. Each node is one message, whose facts are the phrases for its parts.
//!
//! A part is read once and moved into its parent, so a reading's depth and size are in proportion to its syntax tree's.

mod faces;
mod tables;

use super::ast::{Argument, Definition, Expr, Kind, Loop, LoopVariable, Operator};
use super::{
    Bound, Comparison, Critical, End, Explosion, Function, Modifier, Modifiers, Predicate, Ration, Run,
    Selection, Stage,
};
use crate::wording::{self, Fact, Joiner, Message, Phrasebook, kind, message};

/// The messages that are made of several clauses.
const WITH_CLAUSES: [wording::Kind; 8] = [
    kind!("reading-each", body, name, pool),
    kind!("reading-lookup", value, entries),
    kind!("reading-modified", pool, clauses),
    kind!("reading-added-up", pool),
    kind!("reading-if", condition, then, otherwise),
    kind!("reading-where", value, definitions),
    kind!("reading-loop", starts, until, steps, result),
    kind!("reading-pairs", pool, other),
];

/// What a call of a game stands for.
pub struct Gloss<'a> {
    pub title: &'a str,
    pub phrasebook: Phrasebook,
    /// Each name, with the default where that is worth saying.
    pub parameters: Vec<(&'a str, Option<String>)>,
}

/// Finds the gloss of a call, or of the game whose result a dot picks.
pub type Glossary<'a> = &'a dyn Fn(&Expr) -> Option<Gloss<'a>>;

/// `line` is the text that `expr` was parsed from.
pub fn reading<'a>(expr: &Expr, line: &'a str, glossary: Glossary<'a>) -> Message {
    whole(Reader { line, glossary }.phrase(expr))
}

/// The same for a named value, where dice stay dice and are not yet a total.
pub fn pool_reading<'a>(expr: &Expr, line: &'a str, glossary: Glossary<'a>) -> Message {
    whole(Reader { line, glossary }.argument(expr))
}

struct Reader<'a> {
    line: &'a str,
    glossary: Glossary<'a>,
}

impl Reader<'_> {
    fn phrase(&self, expr: &Expr) -> Fact {
        let message = match &expr.kind {
            Kind::Number(number) => return number.to_string().into(),
            Kind::Call(_, arguments) => match (self.glossary)(expr) {
                Some(gloss) => return self.game(gloss, arguments),
                None => return expr.span.of(self.line).into(),
            },
            Kind::Decimal { .. } | Kind::Truth(_) | Kind::Text(_) | Kind::Name(_) => {
                return expr.span.of(self.line).into();
            }
            Kind::Dice(dice) => {
                return self.totalled(self.dice(dice), &dice.modifiers, dice.count.plain() == Some(1));
            }
            Kind::Modified(pool, modifiers) => return self.totalled(self.pool(pool), modifiers, false),
            Kind::Tagged(inner, tag) => message!("reading-tagged", value = self.operand(inner), tag),
            Kind::Bracket(inner) => return bracketed(self.phrase(inner)),
            Kind::Field(of, result) => {
                let phrasebook = (self.glossary)(expr).map(|gloss| gloss.phrasebook).unwrap_or_default();
                message!("reading-result-of", result = phrasebook.name_fact(result), call = self.phrase(of))
            }
            Kind::Group(_) | Kind::Builtin(Function::Pool | Function::Repeat, _) => {
                message!("reading-total", pool = self.pool(expr))
            }
            Kind::Builtin(Function::Draw, arguments)
                if arguments.first().and_then(Expr::plain) == Some(1) =>
            {
                return self.pool(expr);
            }
            Kind::Builtin(Function::Draw, _) | Kind::Each(_) => {
                message!("reading-total", pool = self.argument(expr))
            }
            Kind::Deck(deck) => self.deck(deck),
            Kind::Lookup(lookup) => self.lookup(lookup),
            Kind::Choose(end, options) => self.choice(*end, options),
            Kind::Negate(inner) => message!("reading-negative", value = self.operand(inner)),
            Kind::Not(inner) => message!("reading-not", value = self.phrase(inner.bare())),
            Kind::Binary(operator, left, right) => binary(*operator, self.operand(left), self.operand(right)),
            Kind::In(value, test) => {
                message!("reading-in", value = self.operand(value), test = self.test(test))
            }
            Kind::Builtin(function, arguments) => self.function(*function, arguments),
            Kind::Filter(function, pool, test) => filtered(*function, self.argument(pool), self.test(test)),
            Kind::If { condition, then, otherwise } => message!(
                "reading-if",
                condition = self.phrase(condition),
                then = self.operand(then),
                otherwise = self.phrase(otherwise)
            ),
            Kind::Let(definitions, body) => {
                let definitions = listed(definitions.iter().map(|each| self.definition(each)), Joiner::AND);
                message!("reading-where", value = self.operand(body), definitions)
            }
            Kind::Loop(repetition) => self.repetition(repetition),
            Kind::Favoured(End::Highest, inner) => message!("reading-advantage", call = self.phrase(inner)),
            Kind::Favoured(End::Lowest, inner) => message!("reading-disadvantage", call = self.phrase(inner)),
        };
        message.into()
    }

    /// A phrase that, if it is a plain number, can choose a plural form.
    fn amount(&self, expr: &Expr) -> Fact {
        expr.plain().map_or_else(|| self.phrase(expr), Fact::from)
    }

    fn definition(&self, definition: &Definition) -> Message {
        message!("reading-definition", name = &definition.name, value = self.argument(&definition.value))
    }

    fn game(&self, gloss: Gloss, arguments: &[Argument]) -> Fact {
        let stated = gloss.parameters.into_iter().enumerate().filter_map(|(place, (name, default))| {
            let by_position = arguments.get(place).filter(|argument| argument.name.is_none());
            let given = by_position
                .or_else(|| arguments.iter().find(|argument| argument.name.as_deref() == Some(name)));
            let value = given.map(|argument| self.operand(&argument.value)).or(default.map(Fact::Text))?;
            Some(message!("reading-argument", name = gloss.phrasebook.name_fact(name), value))
        });
        let stated: Vec<Message> = stated.collect();
        let title = gloss.phrasebook.fact(gloss.title);
        if stated.is_empty() {
            return title;
        }
        message!("reading-game", title, arguments = Joiner::COMMAS.list(stated)).into()
    }

    /// A phrase in brackets if its clauses would run into the words around it.
    fn operand(&self, expr: &Expr) -> Fact {
        let phrase = self.phrase(expr);
        let is_term =
            matches!(expr.kind, Kind::Dice(_) | Kind::Modified(..) | Kind::If { .. } | Kind::Lookup(_));
        if is_term && has_clauses(&phrase) { bracketed(phrase) } else { phrase }
    }

    /// A pool as its dice, not as their total.
    fn argument(&self, expr: &Expr) -> Fact {
        let (pool, modifiers) = match &expr.kind {
            Kind::Dice(dice) if dice.modifiers.count.is_none() => (self.dice(dice), &dice.modifiers),
            Kind::Modified(pool, modifiers) if modifiers.count.is_none() => (self.pool(pool), &**modifiers),
            Kind::Group(_) | Kind::Builtin(Function::Pool | Function::Repeat | Function::Draw, _) => {
                return self.pool(expr);
            }
            Kind::Each(_) => return bracketed(self.pool(expr)),
            Kind::Binary(..) => return bracketed(self.phrase(expr)),
            _ => return self.operand(expr),
        };
        if modifiers.stages().next().is_none() { pool } else { bracketed(self.stepped(pool, modifiers)) }
    }

    fn pool(&self, expr: &Expr) -> Fact {
        let dice_of = |pools: Vec<&Expr>| {
            message!(
                "reading-dice-of",
                pools = listed(pools.into_iter().map(|pool| self.argument(pool)), Joiner::AND)
            )
        };
        let message = match &expr.kind {
            Kind::Group(entries)
                if entries.len() == 1 && entries[0].addends().iter().all(|term| is_dice(term)) =>
            {
                dice_of(entries[0].addends())
            }
            Kind::Group(entries) => {
                let entry = |entry: &Expr| match entry.kind {
                    Kind::Binary(..) => self.argument(entry),
                    _ => self.operand(entry),
                };
                message!("reading-results-of", rolls = listed(entries.iter().map(entry), Joiner::AND))
            }
            Kind::Builtin(Function::Repeat, arguments) => match arguments.as_slice() {
                [times, each] => {
                    message!("reading-rolls-of", times = self.amount(times), roll = self.phrase(each.bare()))
                }
                _ => return "".into(),
            },
            Kind::Builtin(Function::Draw, arguments) => match arguments.as_slice() {
                [count, deck] => {
                    message!("reading-draw", count = self.amount(count), deck = self.argument(deck))
                }
                _ => return "".into(),
            },
            Kind::Each(each) => self.each(each),
            Kind::Builtin(_, pools) => dice_of(pools.iter().collect()),
            _ => return self.phrase(expr),
        };
        message.into()
    }

    fn totalled(&self, pool: Fact, modifiers: &Modifiers<Expr>, single: bool) -> Fact {
        let plain = modifiers.stages().next().is_none() && modifiers.highlights.is_empty();
        let keeps_one = matches!(modifiers.steps.last(), Some(Modifier::Select(selection, n)) if selection.keeps() && n.plain() == Some(1));
        let pool = self.stepped(pool, modifiers);
        match &modifiers.count {
            Some(count) => {
                let hit = message!("reading-counting", test = self.test(&count.hit));
                let double = count
                    .double
                    .iter()
                    .map(|test| message!("reading-counting-twice", test = self.test(test)));
                let miss = count
                    .miss
                    .iter()
                    .map(|test| message!("reading-counting-against", test = self.test(test)));
                with_clauses(pool, [hit].into_iter().chain(double).chain(miss))
            }
            None if keeps_one || (single && !modifiers.steps.iter().any(Modifier::adds_dice)) => pool,
            None if plain => message!("reading-total", pool).into(),
            None => message!("reading-added-up", pool).into(),
        }
    }

    fn stepped(&self, pool: Fact, modifiers: &Modifiers<Expr>) -> Fact {
        let stages = modifiers.stages().map(|stage| match stage {
            Stage::Step(step) => self.step(step),
            Stage::Filter(filter) if filter.wanted => {
                message!("reading-keeping-faces", test = self.test(&filter.test))
            }
            Stage::Filter(filter) => message!("reading-dropping-faces", test = self.test(&filter.test)),
        });
        let highlights = modifiers.highlights.iter().map(|(critical, test)| match critical {
            Critical::Success => message!("reading-marking-critical", test = self.test(test)),
            Critical::Failure => message!("reading-marking-fumble", test = self.test(test)),
        });
        with_clauses(pool, stages.chain(highlights))
    }

    fn step(&self, step: &Modifier<Expr>) -> Message {
        let test_or = |default: Message| step.test().map_or(default.into(), |test| self.test(test));
        let low = || test_or(message!("reading-lowest-face"));
        match step {
            Modifier::Select(selection, number) => selected(*selection, self.amount(number)),
            Modifier::Unique => message!("reading-unique"),
            Modifier::Rationed(Ration { most, rerolls: true, chains }, test) => {
                message!("reading-rerolling-limited", most, chains, test = self.test(test))
            }
            Modifier::Rationed(Ration { most, rerolls: false, chains }, test) => {
                message!("reading-exploding-limited", most, chains, test = self.test(test))
            }
            Modifier::Reroll { endless: true, .. } => message!("reading-rerolling", test = low()),
            Modifier::Reroll { endless: false, .. } => message!("reading-rerolling-once", test = low()),
            Modifier::Explode { how: Explosion::Implode, .. } => exploded(Explosion::Implode, low()),
            Modifier::Explode { how, .. } => exploded(*how, test_or(message!("reading-highest-face"))),
            Modifier::Clamp(Bound::Minimum, limit) => message!("reading-raised", limit = self.phrase(limit)),
            Modifier::Clamp(Bound::Maximum, limit) => message!("reading-capped", limit = self.phrase(limit)),
        }
    }

    fn test(&self, test: &Predicate<Expr>) -> Fact {
        match test {
            Predicate::Compare(comparison, target) => compared(*comparison, self.argument(target)),
            Predicate::Set(runs) => self.runs(runs, Joiner::OR),
            Predicate::Even => message!("reading-even-number").into(),
            Predicate::Odd => message!("reading-odd-number").into(),
            Predicate::OnNumber(test) => self.test(test),
            Predicate::Symbol { name, .. } if name.is_empty() => message!("reading-blank").into(),
            Predicate::Symbol { name, .. } => message!("reading-symbol", name).into(),
        }
    }

    fn runs(&self, runs: &[Run<Expr>], joiner: Joiner) -> Fact {
        listed(runs.iter().map(|run| self.run(run)), joiner)
    }

    fn run(&self, run: &Run<Expr>) -> Fact {
        match &run.last {
            None => self.operand(&run.first),
            Some(last) if run.first.plain() == Some(-Run::OPEN) => {
                compared(Comparison::AtMost, self.operand(last))
            }
            Some(last) if last.plain() == Some(Run::OPEN) => {
                compared(Comparison::AtLeast, self.operand(&run.first))
            }
            Some(last) => {
                message!("reading-range", first = self.operand(&run.first), last = self.operand(last)).into()
            }
        }
    }

    /// Each argument is read once at most, or nested calls would take exponential time.
    fn function(&self, function: Function, arguments: &[Expr]) -> Message {
        let argument =
            |index: usize| arguments.get(index).map_or_else(|| "".into(), |each| self.argument(each));
        let totals = || listed(arguments.iter().map(|each| self.operand(each)), Joiner::AND);
        let count = || arguments.get(1).map_or(Fact::Number(1), |count| self.amount(count));
        match function {
            Function::Min if arguments.len() != 1 => message!("reading-least", values = totals()),
            Function::Max if arguments.len() != 1 => message!("reading-greatest", values = totals()),
            Function::Even => message!("reading-is-even", value = totals()),
            Function::Odd => message!("reading-is-odd", value = totals()),
            Function::Highest | Function::Lowest => applied(function, argument(0), count()),
            _ => applied(function, argument(0), argument(1)),
        }
    }

    fn repetition(&self, repetition: &Loop) -> Message {
        let Loop { variables, until, definitions, result } = repetition;
        let held = |variable: &LoopVariable, value| match variable.is_pool {
            true => self.argument(value),
            false => self.operand(value),
        };
        let starts = variables
            .iter()
            .map(|each| message!("reading-loop-start", name = &each.name, value = held(each, &each.start)));
        let named = definitions.iter().map(|each| self.definition(each));
        let changes = variables.iter().filter_map(|each| {
            Some(message!("reading-loop-change", name = &each.name, value = held(each, each.next.as_ref()?)))
        });
        message!(
            "reading-loop",
            starts = listed(starts, Joiner::AND),
            until = self.phrase(until),
            steps = listed(named.chain(changes), Joiner::AND),
            result = self.phrase(result)
        )
    }
}

// What follows takes parts that are already read, which keeps the frames of the recursion above small.

fn whole(phrase: Fact) -> Message {
    match phrase {
        Fact::Message(message) => message,
        text => message!("quoted", text),
    }
}

fn bracketed(value: Fact) -> Fact {
    message!("reading-bracketed", value).into()
}

/// Whether the phrase or any part of it has several clauses, or a list that needs more than one "and" or "or".
fn has_clauses(phrase: &Fact) -> bool {
    match phrase {
        Fact::Message(message) => WITH_CLAUSES.contains(&message.kind()) || message.facts().any(has_clauses),
        Fact::List(joiner, members) => {
            let most = if *joiner == Joiner::COMMAS { 1 } else { 2 };
            members.len() > most || members.iter().any(has_clauses)
        }
        _ => false,
    }
}

fn binary(operator: Operator, left: Fact, right: Fact) -> Message {
    let kind = match operator {
        Operator::Add => kind!("reading-plus", left, right),
        Operator::Subtract => kind!("reading-minus", left, right),
        Operator::Multiply => kind!("reading-times", left, right),
        Operator::Divide => kind!("reading-divided", left, right),
        Operator::Remainder => kind!("reading-modulo", left, right),
        Operator::Power => kind!("reading-power", left, right),
        Operator::Compare(Comparison::Less) => kind!("reading-is-less", left, right),
        Operator::Compare(Comparison::AtMost) => kind!("reading-is-at-most", left, right),
        Operator::Compare(Comparison::Greater) => kind!("reading-is-more", left, right),
        Operator::Compare(Comparison::AtLeast) => kind!("reading-is-at-least", left, right),
        Operator::Compare(Comparison::Equal) => kind!("reading-is-exactly", left, right),
        Operator::Compare(Comparison::Unequal) => kind!("reading-is-not", left, right),
        Operator::And => kind!("reading-and", left, right),
        Operator::Or => kind!("reading-or", left, right),
        Operator::Versus => kind!("reading-against", left, right),
    };
    Message::new(kind, vec![("left", left), ("right", right)])
}

fn compared(comparison: Comparison, target: Fact) -> Fact {
    match comparison {
        Comparison::Less => message!("reading-less-than", target).into(),
        Comparison::AtMost => message!("reading-or-less", target).into(),
        Comparison::Greater => message!("reading-more-than", target).into(),
        Comparison::AtLeast => message!("reading-or-more", target).into(),
        Comparison::Equal => target,
        Comparison::Unequal => message!("reading-anything-but", target).into(),
    }
}

fn filtered(function: Function, pool: Fact, test: Fact) -> Message {
    match function {
        Function::Count => message!("reading-count", pool, test),
        Function::Keep => message!("reading-keep", pool, test),
        _ => message!("reading-drop", pool, test),
    }
}

fn selected(selection: Selection, count: Fact) -> Message {
    match selection {
        Selection::Keep(End::Highest) => message!("reading-keeping-highest", count),
        Selection::Keep(End::Lowest) => message!("reading-keeping-lowest", count),
        Selection::Drop(End::Highest) => message!("reading-dropping-highest", count),
        Selection::Drop(End::Lowest) => message!("reading-dropping-lowest", count),
        Selection::Middle => message!("reading-keeping-middle", count),
    }
}

fn exploded(how: Explosion, test: Fact) -> Message {
    match how {
        Explosion::Endless => message!("reading-exploding", test),
        Explosion::Once => message!("reading-exploding-once", test),
        Explosion::Compound => message!("reading-compounding", test),
        Explosion::Penetrate => message!("reading-penetrating", test),
        Explosion::Single => message!("reading-adding-one-die", test),
        Explosion::CompoundOnce => message!("reading-compounding-once", test),
        Explosion::CompoundPenetrate => message!("reading-compounding-penetrating", test),
        Explosion::Implode => message!("reading-imploding", test),
    }
}

/// A function of a pool or a value, and perhaps of a second argument.
fn applied(function: Function, first: Fact, second: Fact) -> Message {
    match function {
        Function::Sum => message!("reading-total", pool = first),
        Function::Size => message!("reading-size", pool = first),
        Function::Highest => message!("reading-highest", pool = first, count = second),
        Function::Lowest => message!("reading-lowest", pool = first, count = second),
        Function::Nth => message!("reading-nth", pool = first, place = second),
        Function::Matches => message!("reading-matches", pool = first),
        Function::Matched => message!("reading-matched", pool = first),
        Function::Straight => message!("reading-straight", pool = first),
        Function::Distinct => message!("reading-distinct", pool = first),
        Function::Sets => message!("reading-sets", pool = first),
        Function::Pairs => message!("reading-pairs", pool = first, other = second),
        Function::Cancel => message!("reading-cancel", pool = first, other = second),
        Function::Min => message!("reading-lowest-die", pool = first),
        Function::Max => message!("reading-highest-die", pool = first),
        Function::Abs => message!("reading-abs", value = first),
        Function::Floor => message!("reading-floor", value = first),
        Function::Ceil => message!("reading-ceil", value = first),
        Function::Round => message!("reading-round", value = first),
        Function::Crit => message!("reading-crit", value = first),
        Function::Groups => message!("reading-groups", pool = first, target = second),
        // The reader has its own phrases for these.
        Function::Draw
        | Function::Each
        | Function::Lookup
        | Function::Choose
        | Function::ChooseMin
        | Function::Even
        | Function::Odd
        | Function::Count
        | Function::Keep
        | Function::Drop
        | Function::Pool
        | Function::Repeat => {
            message!("quoted", text = first)
        }
    }
}

/// A pool followed by what is done to it.
fn with_clauses(pool: Fact, clauses: impl Iterator<Item = Message>) -> Fact {
    let clauses: Vec<Message> = clauses.collect();
    if clauses.is_empty() {
        return pool;
    }
    message!("reading-modified", pool, clauses = Joiner::COMMAS.list(clauses)).into()
}

fn listed(members: impl Iterator<Item = impl Into<Fact>>, joiner: Joiner) -> Fact {
    let mut members = members.peekable();
    if members.peek().is_none() { message!("reading-nothing").into() } else { joiner.list(members) }
}

fn is_dice(expr: &Expr) -> bool {
    matches!(&expr.bare().kind, Kind::Dice(dice) if dice.modifiers.count.is_none())
}
