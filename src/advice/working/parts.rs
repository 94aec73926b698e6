//! The parts of a line, and their exact odds.

use dashu_base::BitTest;
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::{Problem, Stop, Worked, require};
use crate::budget::{Budget, MILLISECOND, Pace};
use crate::notation::{Comparison, FaceSet, Predicate, Span, ast};
use crate::odds::{Answer, Figure, Method, Solver, Unlisted};
use crate::resolve::{
    Binary, Binding, Bound, Call, Definitions, Dice, Draw, Expr, Kind, Logic, Node, Pool, Program, Question,
    Type, Unary,
};
use crate::wording::Message;

/// For the arithmetic done here. The engine's work has the solver's own budget.
const WORK: u64 = 300 * MILLISECOND;

/// Nobody would check longer numbers, and they are slow to reduce.
const MOST_BITS: usize = 4_096;

/// A resolved expression beside its written form, where that is known: a call resolves to its function's
/// body, whose text would not tell `hit(5)` from `hit(7)`.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub expr: &'a Expr,
    written: Option<&'a ast::Expr>,
}

impl<'a> Part<'a> {
    pub fn new(expr: &'a Expr, written: Option<&'a ast::Expr>) -> Self {
        Self { expr, written: written.map(ast::Expr::bare) }
    }

    pub fn span(self) -> Span {
        self.written.map_or(self.expr.span, |written| written.span)
    }

    pub fn is_written(self) -> bool {
        self.written.is_some()
    }

    /// What was written, unless resolving has put something else in its place.
    fn as_written(self) -> Option<&'a ast::Kind> {
        self.written.filter(|written| written.span == self.expr.span).map(|written| &written.kind)
    }

    pub fn sides(self) -> Option<[Self; 2]> {
        let (Kind::Binary(_, left, right) | Kind::Logic(_, left, right)) = &self.expr.kind else {
            return None;
        };
        Some(match self.as_written() {
            Some(ast::Kind::Binary(_, first, second)) => {
                [Self::new(left, Some(first)), Self::new(right, Some(second))]
            }
            _ => [Self::new(left, None), Self::new(right, None)],
        })
    }

    /// The operand of a `not`.
    pub fn negated(self) -> Option<Self> {
        let Kind::Unary(Unary::Not, inner) = &self.expr.kind else { return None };
        Some(match self.as_written() {
            Some(ast::Kind::Not(written)) => Self::new(inner, Some(written)),
            _ => Self::new(inner, None),
        })
    }

    /// The events of `a and b and …` or of `a or b or …`.
    pub fn joined(self) -> Option<(Logic, Vec<Self>)> {
        let Kind::Logic(logic, ..) = self.expr.kind else { return None };
        let (mut events, mut waiting) = (Vec::new(), vec![self]);
        while let Some(part) = waiting.pop() {
            match (&part.expr.kind, part.sides()) {
                (Kind::Logic(inner, ..), Some([left, right])) if *inner == logic => {
                    waiting.extend([right, left])
                }
                _ => events.push(part),
            }
        }
        Some((logic, events))
    }
}

/// An exact distribution with every outcome listed.
pub struct ExactDist {
    /// Ascending.
    weights: Vec<(i64, UBig)>,
    whole: UBig,
}

impl ExactDist {
    pub fn values(&self) -> impl ExactSizeIterator<Item = i64> {
        self.weights.iter().map(|(value, _)| *value)
    }

    /// The length of its numbers, for pricing arithmetic on them.
    pub fn words(&self) -> u64 {
        self.whole.bit_len() as u64 / 64 + 1
    }

    pub fn chance(&self, accepts: impl Fn(i64) -> bool) -> RBig {
        let part: UBig =
            self.weights.iter().filter(|(value, _)| accepts(*value)).map(|(_, weight)| weight).sum();
        RBig::from_parts(part.into(), self.whole.clone())
    }

    pub fn of(&self, wanted: i64) -> RBig {
        self.chance(|value| value == wanted)
    }

    pub fn of_truth(&self) -> RBig {
        self.chance(|value| value != 0)
    }

    pub fn mean(&self) -> RBig {
        let total = self.weights.iter().map(|(value, weight)| IBig::from(*value) * weight).sum();
        RBig::from_parts(total, self.whole.clone())
    }

    /// The likeliest `most` outcomes, ascending.
    pub fn likeliest(&self, most: usize) -> Vec<i64> {
        self.likeliest_among(most, |_| true)
    }

    pub fn likeliest_among(&self, most: usize, accepts: impl Fn(&i64) -> bool) -> Vec<i64> {
        let mut ranked: Vec<_> = self.weights.iter().filter(|(value, _)| accepts(value)).collect();
        ranked.sort_by(|first, second| second.1.cmp(&first.1));
        let mut values: Vec<i64> = ranked.into_iter().take(most).map(|(value, _)| *value).collect();
        values.sort_unstable();
        values
    }
}

pub fn exact(figure: &Figure) -> Worked<RBig> {
    let (part, whole) =
        figure.parts().filter(|(_, whole)| whole.bit_len() <= MOST_BITS).ok_or(Stop::Unsuited)?;
    Ok(RBig::from_parts(part.clone(), whole.clone()))
}

pub struct PartSolver<'a> {
    pub program: &'a Program,
    pub definitions: &'a Definitions<'a>,
    /// A copy of the program with no `given`, one item and only the current cell of any sweep.
    scratch: Program,
    /// The `let` bindings inside the item that are in scope for its parts.
    scope: Vec<&'a Binding>,
    /// What it costs to copy or look through the line once.
    line_work: u64,
    solver: &'a mut Solver<'static>,
    budget: Budget,
}

impl<'a> PartSolver<'a> {
    pub fn new(
        program: &'a Program,
        definitions: &'a Definitions<'a>,
        solver: &'a mut Solver<'static>,
    ) -> Self {
        let mut scratch = program.clone();
        scratch.gate = None;
        scratch.items.truncate(1);
        let item = &mut scratch.items[0];
        (item.kind, item.ties, item.uses) = (Type::Number, None, (0..program.names.len()).collect());
        let line_work = 2_000 + 150 * Node::all_of(program).count() as u64;
        let budget = Budget::new(Pace::Full, WORK);
        Self { program, definitions, scratch, scope: Vec::new(), line_work, solver, budget }
    }

    /// Moves to an answer's cell of the sweep, and returns its item without any `let` or name that only wraps
    /// it.
    pub fn start_on(&mut self, answer: &Answer) -> Worked<Part<'a>> {
        self.charge(4 * self.line_work)?;
        self.scratch.sweep.iter_mut().zip(&answer.at).for_each(|(axis, value)| axis.values = vec![*value]);
        self.scope.clear();
        let goals = self.scratch.goals.iter_mut().filter(|goal| goal.item == answer.item);
        goals.for_each(|goal| goal.ties = goal.ties.and(answer.versus.as_ref().map(|versus| versus.ties)));
        let item = &self.program.items[answer.item];
        let mut part = Part::new(&item.value, Some(self.program.syntax(item)));
        loop {
            match (&part.expr.kind, self.definitions.follow(Node::Expr(part.expr))) {
                (Kind::Let(bindings, body), _) => {
                    self.scope.extend(bindings);
                    part = Part::new(body, None);
                }
                // Under `given`, the definition would be rolled anew, apart from the condition.
                (Kind::Var(_), Node::Expr(meaning))
                    if self.program.gate.is_none() && !std::ptr::eq(meaning, part.expr) =>
                {
                    part = Part::new(meaning, None);
                }
                _ => return Ok(part),
            }
        }
    }

    /// For asking about the whole item again, which has its own bindings.
    pub fn leave_scope(&mut self) {
        self.scope.clear();
    }

    /// Runs `work` with the line's first choice fixed, if that is one of the line's own names.
    pub fn with_first_choice<T>(
        &mut self,
        option: i64,
        work: impl FnOnce(&mut Self) -> Worked<T>,
    ) -> Worked<T> {
        let is_first = |value: &Bound| matches!(value, Bound::Scalar(Expr { kind: Kind::Choose(choose), .. }) if choose.choice == 0);
        let names = &self.program.names;
        let place = names.iter().position(|named| is_first(&named.binding.value)).ok_or(Stop::Unsuited)?;
        self.scratch.names[place].binding.value = Bound::Scalar(Expr::constant(option, Span::default()));
        let worked = work(self);
        self.scratch.names[place].binding.value = names[place].binding.value.clone();
        worked
    }

    pub fn read(&mut self, answer: &Answer) -> Worked<ExactDist> {
        require(
            answer.method == Method::Exact
                && answer.unlisted == Unlisted::default()
                && !answer.outcomes.is_empty(),
        )?;
        let whole = answer.figure(0).parts().ok_or(Stop::Unsuited)?.1.clone();
        require(whole.bit_len() <= MOST_BITS)?;
        // This also pays for the few dozen sums and reduced fractions that the working makes from it.
        let words = whole.bit_len() as u64 / 64 + 1;
        self.charge(answer.outcomes.len() as u64 * (300 + 30 * words) + 4_000 * words + 150 * words * words)?;
        // The working of one answer holds a few such distributions at once.
        self.solver.budget().fits(answer.outcomes.len() as f64 * 3.0 * (48.0 + 9.0 * words as f64))?;
        let weight = |place| match answer.figure(place).parts() {
            Some((part, over)) if *over == whole => {
                Ok((answer.outcomes[place].value, part.clone().into_parts().1))
            }
            _ => Err(Stop::Unsuited),
        };
        Ok(ExactDist { weights: (0..answer.outcomes.len()).map(weight).collect::<Worked<_>>()?, whole })
    }

    /// Charges for the memory of one answer's working and of its copy in the reply. A sweep has thousands of
    /// answers.
    pub fn hold(&mut self, lines: &[Message]) -> Worked<()> {
        let bytes: usize = lines.iter().map(|line| 200 + 3 * line.to_string().len()).sum();
        Ok(self.solver.budget().hold(500 + bytes as u64)?)
    }

    pub fn charge(&mut self, work: u64) -> Worked<()> {
        self.budget.charge(work)?;
        Ok(self.solver.budget().wait_for(work)?)
    }

    pub fn odds(&mut self, expr: Expr) -> Worked<ExactDist> {
        self.charge(self.line_work)?;
        self.scratch.items[0].value = expr.under(self.scope.iter().copied().cloned().collect());
        let answers = self.solver.solve(&self.scratch)?;
        self.read(&answers[0])
    }

    /// The chance that all of `events` hold in one roll of the line's names.
    pub fn chance_of_all<'e>(&mut self, events: impl IntoIterator<Item = &'e Expr>) -> Worked<RBig> {
        let both = |left, right| Expr::logic(Logic::And, left, right, Span::default());
        Ok(self.odds(events.into_iter().cloned().reduce(both).ok_or(Stop::Unsuited)?)?.of_truth())
    }

    /// The value of a part that has no dice behind it.
    pub fn constant(&mut self, expr: &'a Expr) -> Worked<i64> {
        if let Some(value) = expr.as_constant() {
            return Ok(value);
        }
        require(!self.is_random(expr))?;
        self.odds(expr.clone())?.values().next().ok_or(Stop::Unsuited)
    }

    pub fn dice_behind(&self, expr: &'a Expr) -> Vec<&'a Dice> {
        self.definitions.behind(Node::Expr(expr)).into_iter().filter_map(Node::thrown_dice).collect()
    }

    /// The dice, the draws and the named decks that a part depends on.
    pub fn sources(&self, expr: &'a Expr) -> Vec<Node<'a>> {
        let mut nodes = self.definitions.behind(Node::Expr(expr));
        nodes.retain(|node| {
            node.thrown_dice().is_some() || matches!(node, Node::Pool(Pool::Draw(_) | Pool::Deck(_)))
        });
        nodes
    }

    pub fn is_random(&self, expr: &'a Expr) -> bool {
        !self.sources(expr).is_empty()
    }

    /// Whether a part looks at what is left of a named deck, other than by drawing from it.
    pub fn reads_a_deck(&self, expr: &'a Expr) -> bool {
        let gate = self.program.gate.iter().map(|gate| &gate.condition);
        let nodes = [expr].into_iter().chain(gate).flat_map(|expr| self.definitions.behind(Node::Expr(expr)));
        let reads = nodes.map(|node| match node {
            Node::Pool(Pool::Left(_)) => 1,
            Node::Pool(Pool::Draw(draw)) if matches!(draw.from, Pool::Left(_)) => -1,
            _ => 0,
        });
        reads.sum::<i64>() > 0
    }

    /// The deck of a draw as it was before any draw, and how many cards it has.
    pub fn deck(&mut self, draw: &'a Draw) -> Worked<(&'a Pool, i64)> {
        let Node::Pool(pool @ Pool::Deck(deck)) = self.definitions.follow(Node::Pool(&draw.from)) else {
            return Err(Stop::Unsuited);
        };
        Ok((pool, FaceSet::new(&deck.faces.try_map(&mut |face| self.constant(face))?)?.sides() as i64))
    }

    /// The ways to choose so many from so many.
    pub fn choose(&mut self, from: i64, taken: i64) -> Worked<UBig> {
        if !(0..=from).contains(&taken) {
            return Ok(UBig::ZERO);
        }
        let (from, taken) = (from as u64, taken.min(from - taken) as u64);
        self.charge(taken * (40 + taken))?;
        Ok((0..taken).fold(UBig::ONE, |ways, step| ways * (from - step) / (step + 1)))
    }

    /// The question and the dice, if `expr` is a question about a single dice term, directly or through a
    /// name.
    pub fn asked(&self, expr: &'a Expr) -> Worked<(&'a Question<Expr>, &'a Dice)> {
        let Node::Expr(Expr { kind: Kind::Ask(question, pool), .. }) =
            self.definitions.follow(Node::Expr(expr))
        else {
            return Err(Stop::Unsuited);
        };
        Ok((question, self.definitions.follow(Node::Pool(pool)).dice().ok_or(Stop::Unsuited)?))
    }

    /// The odds of asking `question` of just one of a term's dice.
    pub fn one_die(&mut self, question: &Question<Expr>, dice: &Dice) -> Worked<ExactDist> {
        let die = Dice { count: Expr::constant(1, dice.span), ..dice.clone() };
        self.odds(Expr::ask(question.clone(), Pool::Dice(Box::new(die)), dice.span))
    }

    /// A piece of the line, on one line and short enough for a phone.
    pub fn quote(&self, span: Span) -> String {
        shortened(self.program.source(span))
    }

    /// What to call a part. A step of a game's script has no text in the line, so it has a name only if it
    /// is one of the game's results.
    pub fn name(&self, part: Part<'a>) -> Worked<String> {
        let (span, node) = (part.span(), Node::Expr(part.expr));
        let mut calls = self.program.calls.iter().filter(|call| call.span == span).peekable();
        let is_whole = |call: &Call| node.bindings().iter().any(|binding| binding.slot == call.start_marker);
        if part.is_written() || calls.peek().is_none() || calls.clone().any(is_whole) {
            return Ok(self.quote(span));
        }
        let slot = node.variable().ok_or(Stop::Unsuited)?;
        let mut results = calls.flat_map(|call| call.results.iter().zip(&call.game.results));
        let found = results.find(|(reading, _)| Node::Expr(&reading.expr).variable() == Some(slot));
        Ok(format!("{}.{}", self.quote(span), found.ok_or(Stop::Unsuited)?.1.name))
    }

    pub fn outcome(&self, kind: Type, raw: i64) -> String {
        let value = self.program.value(kind, raw).to_string();
        if kind == Type::Text {
            format!("\"{}\"", shortened(self.program.shown_text(None, &value)))
        } else {
            value
        }
    }
}

pub fn shortened(text: &str) -> String {
    const MOST: usize = 36;
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if text.chars().count() <= MOST { text } else { text.chars().take(MOST - 1).chain(['…']).collect() }
}

/// A roll, and the fixed test that decides whether it succeeds.
pub struct Check<'a> {
    pub subject: Part<'a>,
    pub test: Predicate<i64>,
}

impl<'a> Check<'a> {
    /// None for a plain number or text, which has no test.
    pub fn of(solver: &mut PartSolver<'a>, problem: &Problem<'a>) -> Worked<Option<Self>> {
        let part = problem.part;
        let (subject, test) = match (&part.expr.kind, part.sides(), &problem.contest) {
            (_, _, Some(_)) => return Err(Stop::Unsuited),
            _ if problem.kind != Type::Truth => return Ok(None),
            (Kind::Binary(Binary::Compare(comparison), ..), Some([left, right]), _) => {
                Self::compared(solver, *comparison, left, right)?
            }
            (Kind::Meets(value, test), ..) => {
                (Part::new(value, None), test.try_map(&mut |number| solver.constant(number))?)
            }
            _ => return Err(Stop::Unsuited),
        };
        Ok(Some(Self { subject, test }))
    }

    fn compared(
        solver: &mut PartSolver<'a>,
        comparison: Comparison,
        left: Part<'a>,
        right: Part<'a>,
    ) -> Worked<(Part<'a>, Predicate<i64>)> {
        Ok(if !solver.is_random(right.expr) {
            (left, Predicate::Compare(comparison, solver.constant(right.expr)?))
        } else {
            (right, Predicate::Compare(comparison.mirrored(), solver.constant(left.expr)?))
        })
    }
}
