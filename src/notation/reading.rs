//! Says in plain words how an item was read.

use super::ast::{Argument, Dice, Die, Expr, Kind, Loop, Operator};
use super::{
    Bound, Comparison, Critical, End, Explosion, Faces, Function, Modifier, Modifiers, Predicate, Run,
    Selection, Stage,
};

/// A die of words with more faces than this is not spelt out.
const NAMED_FACES: usize = 4;

/// What a call of a game stands for.
pub struct Gloss<'a> {
    pub title: &'a str,
    /// Each name, with the default where that is worth saying.
    pub parameters: Vec<(&'a str, Option<String>)>,
}

/// Finds the gloss of a call, if it has one.
pub type Glossary<'a> = &'a dyn Fn(&Expr) -> Option<Gloss<'a>>;

/// `line` is the text that `expr` was parsed from.
pub fn reading<'a>(expr: &Expr, line: &'a str, glossary: Glossary<'a>) -> String {
    Reader { line, glossary }.phrase(expr)
}

/// The same for a named value, where dice stay dice and are not yet a total.
pub fn pool_reading<'a>(expr: &Expr, line: &'a str, glossary: Glossary<'a>) -> String {
    Reader { line, glossary }.argument(expr)
}

struct Reader<'a> {
    line: &'a str,
    glossary: Glossary<'a>,
}

impl Reader<'_> {
    fn phrase(&self, expr: &Expr) -> String {
        match &expr.kind {
            Kind::Number(number) => number.to_string(),
            Kind::Call(_, arguments) => match (self.glossary)(expr) {
                Some(gloss) => self.game(gloss, arguments),
                None => expr.span.of(self.line).to_owned(),
            },
            Kind::Field(of, result) => format!("{result} of {}", self.phrase(of)),
            Kind::Decimal { .. } | Kind::Truth(_) | Kind::Text(_) | Kind::Name(_) => {
                expr.span.of(self.line).to_owned()
            }
            Kind::Dice(dice) => {
                self.totalled(self.dice(dice), &dice.modifiers, dice.count.plain() == Some(1))
            }
            Kind::Modified(pool, modifiers) => self.totalled(self.pool(pool), modifiers, false),
            Kind::Group(_) | Kind::Builtin(Function::Pool | Function::Repeat, _) => {
                format!("the total of {}", self.pool(expr))
            }
            Kind::Tagged(inner, tag) => format!("{} [{tag}]", self.operand(inner)),
            Kind::Bracket(inner) => format!("({})", self.phrase(inner)),
            Kind::Negate(inner) => format!("minus {}", self.operand(inner)),
            Kind::Not(inner) => format!("not ({})", self.phrase(inner.bare())),
            Kind::Binary(operator, left, right) => {
                format!("{} {} {}", self.operand(left), operator_words(*operator), self.operand(right))
            }
            Kind::In(value, test) => format!("{} is {}", self.operand(value), self.test(test)),
            Kind::Builtin(function, arguments) => self.function(*function, arguments),
            Kind::Sift(function, pool, test) => {
                let (pool, test) = (self.argument(pool), self.test(test));
                match function {
                    Function::Count => format!("how many of {pool} show {test}"),
                    Function::Keep => format!("those of {pool} that show {test}"),
                    _ => format!("those of {pool} that do not show {test}"),
                }
            }
            Kind::If { condition, then, otherwise } => {
                format!(
                    "if {} then {}, else {}",
                    self.phrase(condition),
                    self.operand(then),
                    self.phrase(otherwise)
                )
            }
            Kind::Let(definitions, body) => {
                let named =
                    definitions.iter().map(|each| format!("{} is {}", each.name, self.argument(&each.value)));
                format!("{}, where {}", self.operand(body), listed(named, "and"))
            }
            Kind::Loop(repetition) => self.repetition(repetition),
            Kind::Favoured(End::Highest, inner) => format!("{} with advantage", self.phrase(inner)),
            Kind::Favoured(End::Lowest, inner) => format!("{} with disadvantage", self.phrase(inner)),
        }
    }

    fn game(&self, gloss: Gloss, arguments: &[Argument]) -> String {
        let stated = gloss.parameters.into_iter().enumerate().filter_map(|(place, (name, default))| {
            let by_position = arguments.get(place).filter(|argument| argument.name.is_none());
            let given = by_position
                .or_else(|| arguments.iter().find(|argument| argument.name.as_deref() == Some(name)));
            Some(format!("{name} {}", given.map(|argument| self.operand(&argument.value)).or(default)?))
        });
        let stated = stated.collect::<Vec<_>>().join(", ");
        if stated.is_empty() { gloss.title.to_owned() } else { format!("{} ({stated})", gloss.title) }
    }

    /// A phrase in brackets if its commas would run into the words around it.
    fn operand(&self, expr: &Expr) -> String {
        let phrase = self.phrase(expr);
        let is_term = matches!(expr.kind, Kind::Dice(_) | Kind::Modified(..) | Kind::If { .. });
        if is_term && phrase.contains(", ") { format!("({phrase})") } else { phrase }
    }

    /// A pool as its dice, not as their total.
    fn argument(&self, expr: &Expr) -> String {
        let (pool, modifiers) = match &expr.kind {
            Kind::Dice(dice) if dice.modifiers.count.is_none() => (self.dice(dice), &dice.modifiers),
            Kind::Modified(pool, modifiers) if modifiers.count.is_none() => (self.pool(pool), &**modifiers),
            Kind::Group(_) | Kind::Builtin(Function::Pool | Function::Repeat, _) => return self.pool(expr),
            Kind::Binary(..) => return format!("({})", self.phrase(expr)),
            _ => return self.operand(expr),
        };
        if modifiers.stages().next().is_none() {
            pool
        } else {
            format!("({})", self.stepped(pool, modifiers))
        }
    }

    fn pool(&self, expr: &Expr) -> String {
        match &expr.kind {
            Kind::Group(entries)
                if entries.len() == 1 && entries[0].addends().iter().all(|term| is_dice(term)) =>
            {
                format!(
                    "the dice of {}",
                    listed(entries[0].addends().iter().map(|term| self.argument(term)), "and")
                )
            }
            Kind::Group(entries) => {
                let entry = |entry: &Expr| match entry.kind {
                    Kind::Binary(..) => self.argument(entry),
                    _ => self.operand(entry),
                };
                format!("the results of {}", listed(entries.iter().map(entry), "and"))
            }
            Kind::Builtin(Function::Repeat, arguments) => match arguments.as_slice() {
                [times, each] => format!("{} rolls of ({})", self.phrase(times), self.phrase(each.bare())),
                _ => String::new(),
            },
            Kind::Builtin(_, pools) => {
                format!("the dice of {}", listed(pools.iter().map(|pool| self.argument(pool)), "and"))
            }
            _ => self.phrase(expr),
        }
    }

    fn dice(&self, dice: &Dice) -> String {
        let die = match &dice.die {
            Die::Numbered(Faces::Sides(sides)) => format!("d{}", self.phrase(sides)),
            Die::Numbered(Faces::Fate) => "Fate die".into(),
            Die::Numbered(Faces::Listed(runs)) => format!("die with faces {}", self.runs(runs, "and")),
            Die::RareFate => "Fate die with four blanks".into(),
            Die::Symbols(faces) if dice.count.plain() == Some(1) && faces.len() <= NAMED_FACES => {
                format!("die with faces {}", listed(faces.iter().map(|face| format!("\"{face}\"")), "and"))
            }
            Die::Symbols(_) => "symbol die".into(),
        };
        match (dice.count.plain(), &dice.die) {
            (Some(1), _) => format!("a {die}"),
            (_, Die::Numbered(Faces::Sides(_))) => format!("{}{die}", self.phrase(&dice.count)),
            _ => format!("{} {}", self.phrase(&dice.count), die.replacen("die", "dice", 1)),
        }
    }

    fn totalled(&self, pool: String, modifiers: &Modifiers<Expr>, single: bool) -> String {
        let plain = modifiers.stages().next().is_none() && modifiers.highlights.is_empty();
        let keeps_one = matches!(modifiers.steps.last(), Some(Modifier::Select(selection, n)) if selection.keeps() && n.plain() == Some(1));
        let text = self.stepped(pool, modifiers);
        match &modifiers.count {
            Some(count) => {
                let miss = count.miss.as_ref().map(|miss| format!(", less one for each {}", self.test(miss)));
                let double = count
                    .double
                    .as_ref()
                    .map(|double| format!(", with {} counting twice", self.test(double)));
                format!(
                    "{text}, counting dice that show {}{}{}",
                    self.test(&count.hit),
                    double.unwrap_or_default(),
                    miss.unwrap_or_default()
                )
            }
            None if keeps_one || (single && !modifiers.steps.iter().any(Modifier::adds_dice)) => text,
            None if plain => format!("the total of {text}"),
            None => format!("{text}, added up"),
        }
    }

    fn stepped(&self, pool: String, modifiers: &Modifiers<Expr>) -> String {
        let stages = modifiers.stages().map(|stage| match stage {
            Stage::Step(step) => self.step(step),
            Stage::Sift(sift) => {
                let verb = if sift.wanted { "keeping" } else { "dropping" };
                format!("{verb} dice that show {}", self.test(&sift.test))
            }
        });
        let highlights = modifiers.highlights.iter().map(|(critical, test)| {
            let mark = if *critical == Critical::Success { "a critical" } else { "a fumble" };
            format!("marking {} as {mark}", self.test(test))
        });
        stages.chain(highlights).fold(pool, |text, words| format!("{text}, {words}"))
    }

    fn step(&self, step: &Modifier<Expr>) -> String {
        let test = |default: &str| step.test().map_or(format!("the {default} face"), |test| self.test(test));
        match step {
            Modifier::Select(selection, number) => match selection {
                Selection::Keep(end) => format!("keeping the {}", self.end(*end, Some(number))),
                Selection::Drop(end) => format!("dropping the {}", self.end(*end, Some(number))),
                Selection::Middle if number.plain() == Some(1) => "keeping the middle one".into(),
                Selection::Middle => format!("keeping the middle {}", self.phrase(number)),
            },
            Modifier::Unique => "with no two alike".into(),
            Modifier::Rationed(ration, test) => {
                let verb = if ration.rerolls { "rerolling" } else { "exploding on" };
                let times = if ration.most == 1 { "once".into() } else { format!("{} times", ration.most) };
                let first = if ration.chains || ration.most == 1 { "" } else { " of the first dice" };
                format!("{verb} {}{first} at most {times} in all", self.test(test))
            }
            Modifier::Reroll { endless: true, .. } => {
                format!("rerolling {} until it is gone", test("lowest"))
            }
            Modifier::Reroll { endless: false, .. } => format!("rerolling {} once", test("lowest")),
            Modifier::Explode { how, .. } => {
                let verb = match how {
                    Explosion::Endless => "exploding",
                    Explosion::Once => "exploding once",
                    Explosion::Compound => "exploding into the same die",
                    Explosion::Penetrate => "exploding (added dice count 1 less)",
                    Explosion::Single => "adding just one die",
                    Explosion::CompoundOnce => "exploding once into the same die",
                    Explosion::CompoundPenetrate => "exploding into the same die (added rolls count 1 less)",
                    Explosion::Implode => {
                        return format!("taking a new die off for each that shows {}", test("lowest"));
                    }
                };
                format!("{verb} on {}", test("highest"))
            }
            Modifier::Clamp(Bound::Minimum, limit) => {
                format!("each raised to at least {}", self.phrase(limit))
            }
            Modifier::Clamp(Bound::Maximum, limit) => format!("each capped at {}", self.phrase(limit)),
        }
    }

    fn end(&self, end: End, number: Option<&Expr>) -> String {
        let end = if end == End::Highest { "highest" } else { "lowest" };
        match number.filter(|number| number.plain() != Some(1)) {
            Some(number) => format!("{end} {}", self.phrase(number)),
            None => end.into(),
        }
    }

    fn test(&self, test: &Predicate<Expr>) -> String {
        match test {
            Predicate::Compare(comparison, target) => {
                let target = self.argument(target);
                match comparison {
                    Comparison::Less => format!("less than {target}"),
                    Comparison::AtMost => format!("{target} or less"),
                    Comparison::Greater => format!("more than {target}"),
                    Comparison::AtLeast => format!("{target} or more"),
                    Comparison::Equal => target,
                    Comparison::Unequal => format!("anything but {target}"),
                }
            }
            Predicate::Set(runs) => self.runs(runs, "or"),
            Predicate::Even => "an even number".into(),
            Predicate::Odd => "an odd number".into(),
            Predicate::Symbol { name, .. } if name.is_empty() => "a blank".into(),
            Predicate::Symbol { name, .. } => format!("\"{name}\""),
        }
    }

    fn runs(&self, runs: &[Run<Expr>], conjunction: &str) -> String {
        let run = |run: &Run<Expr>| match &run.last {
            None => self.operand(&run.first),
            Some(last) if run.first.plain() == Some(-Run::OPEN) => format!("{} or less", self.operand(last)),
            Some(last) if last.plain() == Some(Run::OPEN) => format!("{} or more", self.operand(&run.first)),
            Some(last) => format!("{} to {}", self.operand(&run.first), self.operand(last)),
        };
        listed(runs.iter().map(run), conjunction)
    }

    fn function(&self, function: Function, arguments: &[Expr]) -> String {
        let argument =
            |index: usize| arguments.get(index).map(|each| self.argument(each)).unwrap_or_default();
        let totals = || listed(arguments.iter().map(|each| self.operand(each)), "and");
        let first = argument(0);
        match function {
            Function::Sum => format!("the total of {first}"),
            Function::Size => format!("the number of dice in {first}"),
            Function::Highest => format!("the {} of {first}", self.end(End::Highest, arguments.get(1))),
            Function::Lowest => format!("the {} of {first}", self.end(End::Lowest, arguments.get(1))),
            Function::Nth => format!("die number {} from the top of {first}", argument(1)),
            Function::Matches => format!("the size of the largest set of equal dice in {first}"),
            Function::Matched => format!("the face of the largest set of equal dice in {first}"),
            Function::Straight => format!("the longest run of consecutive faces in {first}"),
            Function::Distinct => format!("the number of different faces in {first}"),
            Function::Sets => format!("the sizes of the sets in {first}"),
            Function::Pairs => {
                format!("the pairs that {first} wins against {}, highest to highest", argument(1))
            }
            Function::Cancel => format!("what is left of {first} once {} cancel equal dice", argument(1)),
            Function::Min if arguments.len() == 1 => format!("the lowest die of {first}"),
            Function::Max if arguments.len() == 1 => format!("the highest die of {first}"),
            Function::Min => format!("the least of ({})", totals()),
            Function::Max => format!("the greatest of ({})", totals()),
            Function::Abs => format!("{first} without its sign"),
            Function::Even => format!("{} is even", totals()),
            Function::Odd => format!("{} is odd", totals()),
            Function::Floor => format!("{first} rounded down"),
            Function::Ceil => format!("{first} rounded up"),
            Function::Round => format!("{first} rounded to the nearest"),
            Function::Crit => format!("{first} with twice as many dice"),
            Function::Count | Function::Keep | Function::Drop | Function::Pool | Function::Repeat => first,
        }
    }

    fn repetition(&self, repetition: &Loop) -> String {
        let Loop { variables, until, definitions, result } = repetition;
        let starts = variables.iter().map(|each| format!("{} at {}", each.name, self.operand(&each.start)));
        let named = definitions.iter().map(|each| format!("{} is {}", each.name, self.argument(&each.value)));
        let changes = variables
            .iter()
            .filter_map(|each| Some(format!("{} becomes {}", each.name, self.operand(each.next.as_ref()?))));
        format!(
            "start with {}; until {}, {}; then give {}",
            listed(starts, "and"),
            self.phrase(until),
            listed(named.chain(changes), "and"),
            self.phrase(result)
        )
    }
}

fn is_dice(expr: &Expr) -> bool {
    matches!(&expr.bare().kind, Kind::Dice(dice) if dice.modifiers.count.is_none())
}

fn operator_words(operator: Operator) -> &'static str {
    match operator {
        Operator::Add => "plus",
        Operator::Subtract => "minus",
        Operator::Multiply => "times",
        Operator::Divide => "divided by",
        Operator::Remainder => "modulo",
        Operator::Power => "to the power of",
        Operator::Compare(Comparison::Less) => "is less than",
        Operator::Compare(Comparison::AtMost) => "is at most",
        Operator::Compare(Comparison::Greater) => "is more than",
        Operator::Compare(Comparison::AtLeast) => "is at least",
        Operator::Compare(Comparison::Equal) => "is exactly",
        Operator::Compare(Comparison::Unequal) => "is not",
        Operator::And => "and",
        Operator::Or => "or",
        Operator::Versus => "against",
    }
}

fn listed(phrases: impl Iterator<Item = String>, conjunction: &str) -> String {
    let mut phrases: Vec<String> = phrases.collect();
    match phrases.pop() {
        None => "nothing".into(),
        Some(last) if phrases.is_empty() => last,
        Some(last) => format!("{} {conjunction} {last}", phrases.join(", ")),
    }
}
