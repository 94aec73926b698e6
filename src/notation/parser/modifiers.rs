//! The modifiers after a pool, and the mistakes that can be seen in their spelling.

use nom::Parser as _;
use nom::branch::alt;
use nom::character::complete::satisfy;
use nom::combinator::not;

use super::lex::{self, Lexed};
use super::{Parsed, Parser, names};
use crate::notation::ast::{Expr, Kind};
use crate::notation::{
    Bound, Comparison, Count, End, Error, Explosion, FaceSet, Function, Modifier, Modifiers, Note, Selection,
    Sort, Span, Test,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    Select(Selection),
    BareDrop,
    Reroll { endless: bool },
    BareReroll,
    Explode(Explosion),
    BareX,
    BareE,
    ExplodeFrom,
    RerollUpTo,
    Clamp(Bound),
    CountTest,
    CountFrom(Comparison),
    Failure,
    Sort(Sort),
}

/// Each before any spelling that it starts with.
const SPELLINGS: [(&str, Spelling); 31] = [
    ("kh", Spelling::Select(Selection::Keep(End::Highest))),
    ("kl", Spelling::Select(Selection::Keep(End::Lowest))),
    ("k", Spelling::Select(Selection::Keep(End::Highest))),
    ("dl", Spelling::Select(Selection::Drop(End::Lowest))),
    ("dh", Spelling::Select(Selection::Drop(End::Highest))),
    ("pl", Spelling::Select(Selection::Drop(End::Lowest))),
    ("ph", Spelling::Select(Selection::Drop(End::Highest))),
    ("d", Spelling::BareDrop),
    ("ro", Spelling::Reroll { endless: false }),
    ("rr", Spelling::Reroll { endless: true }),
    ("ra", Spelling::Explode(Explosion::Single)),
    ("r", Spelling::BareReroll),
    ("!!", Spelling::Explode(Explosion::Compound)),
    ("!o", Spelling::Explode(Explosion::Once)),
    ("!p", Spelling::Explode(Explosion::Penetrate)),
    ("!", Spelling::Explode(Explosion::Endless)),
    ("xo", Spelling::Explode(Explosion::Once)),
    ("x", Spelling::BareX),
    ("e", Spelling::BareE),
    ("ie", Spelling::ExplodeFrom),
    ("ir", Spelling::RerollUpTo),
    ("min", Spelling::Clamp(Bound::Minimum)),
    ("mi", Spelling::Clamp(Bound::Minimum)),
    ("max", Spelling::Clamp(Bound::Maximum)),
    ("ma", Spelling::Clamp(Bound::Maximum)),
    ("cs", Spelling::CountTest),
    ("tl", Spelling::CountFrom(Comparison::AtMost)),
    ("t", Spelling::CountFrom(Comparison::AtLeast)),
    ("f", Spelling::Failure),
    ("sd", Spelling::Sort(Sort::Descending)),
    ("sa", Spelling::Sort(Sort::Ascending)),
];

/// The longest spelling that `input` starts with, unless it would split `pl`, `ph`, `dl`, `dh`, `dN` or `!=`.
pub fn spelling(input: &str) -> Lexed<'_, Spelling> {
    let next_is = |rest: &str, wanted: fn(char) -> bool| lex::first(rest).is_some_and(wanted);
    for (text, spelling) in SPELLINGS.into_iter().chain([("s", Spelling::Sort(Sort::Ascending))]) {
        let Ok((rest, ())) = lex::symbol(text)(input) else { continue };
        let splits = match text {
            "!p" => next_is(rest, |c| matches!(c, 'l' | 'h')),
            "sd" => next_is(rest, |c| matches!(c, 'l' | 'h' | '0'..='9' | '(')),
            "!" => lex::assignment(rest).is_ok(),
            _ => false,
        };
        if !splits {
            return Ok((rest, spelling));
        }
    }
    Err(nom::Err::Error(()))
}

/// A pool and the modifiers read so far.
#[derive(Clone)]
pub struct Term {
    pub base: std::rc::Rc<Expr>,
    pub steps: Vec<Modifier<Expr>>,
    pub hit: Option<Test<Expr>>,
    miss: Option<(Test<Expr>, Span)>,
    sort: Option<Sort>,
    /// The bare comparison that became the count.
    pub counted_by: Option<Span>,
    pub ends_in_bare_explosion: bool,
}

impl Term {
    fn dice_left(&self) -> Option<i64> {
        dice_left(written_size(&self.base), &self.steps)
    }

    pub fn is_single_die(&self) -> bool {
        !self.steps.iter().any(Modifier::adds_dice) && self.dice_left() == Some(1)
    }

    fn highest_face(&self) -> Option<i64> {
        let Kind::Dice(dice) = &self.base.kind else { return None };
        Some(FaceSet::new(&dice.plain_faces()?).ok()?.highest())
    }
}

/// How many of `size` dice the steps leave, where the text alone says.
pub fn dice_left(size: Option<i64>, steps: &[Modifier<Expr>]) -> Option<i64> {
    steps.iter().fold(size, |size, step| match step {
        Modifier::Select(Selection::Keep(_), number) => {
            number.plain().map(|number| size.map_or(number, |size| size.min(number)))
        }
        Modifier::Select(Selection::Drop(_), number) => Some((size? - number.plain()?).max(0)),
        _ => size.filter(|_| !step.adds_dice()),
    })
}

fn written_size(pool: &Expr) -> Option<i64> {
    let total = |parts: Vec<&Expr>| {
        parts.into_iter().try_fold(0i64, |sum, part| sum.checked_add(written_size(part)?))
    };
    let gives_dice = |part: &&Expr| match &part.bare().kind {
        Kind::Dice(dice) => dice.modifiers.count.is_none(),
        kind => matches!(kind, Kind::Name(_) | Kind::Call(..) | Kind::Group(_) | Kind::Modified(..)),
    };
    match &pool.bare().kind {
        Kind::Dice(dice) if dice.modifiers.count.is_none() => {
            dice_left(dice.count.plain(), &dice.modifiers.steps)
        }
        Kind::Group(entries) if entries.len() == 1 && entries[0].addends().iter().all(gives_dice) => {
            total(entries[0].addends())
        }
        Kind::Group(entries) => Some(entries.len() as i64),
        Kind::Builtin(Function::Pool, pools) => total(pools.iter().collect()),
        Kind::Builtin(Function::Repeat, arguments) => arguments.first()?.plain(),
        Kind::Dice(_) | Kind::Number(_) | Kind::Binary(..) | Kind::Negate(_) => Some(1),
        _ => None,
    }
}

impl<'a> Parser<'a> {
    /// Reads every modifier after `base`, which is dice, a group, `pool( )` or `repeat( )`.
    pub(super) fn modified(&mut self, mut base: Expr) -> Parsed<Expr> {
        let steps = match &mut base.kind {
            Kind::Dice(dice) => std::mem::take(&mut dice.modifiers.steps),
            _ => Vec::new(),
        };
        let mut term = Term {
            base: base.into(),
            steps,
            hit: None,
            miss: None,
            sort: None,
            counted_by: None,
            ends_in_bare_explosion: false,
        };
        while self.modifier(&mut term, false)?
            || self.counting_comparison(&mut term)?
            || self.spaced_word(&mut term)?
        {}
        self.reject_leftovers()?;
        self.note_reading(&term)?;
        let count = match (term.hit, term.miss) {
            (Some(hit), miss) => Some(Count { hit, miss: miss.map(|(miss, _)| miss) }),
            (None, Some((_, span))) => {
                return Err(Error::new("`f` takes dice off a count, and there is no count here.")
                    .at(span)
                    .with_hint("Say what is a hit too, as in `6d10>=6f1`."));
            }
            (None, None) => None,
        };
        let modifiers = Modifiers { steps: term.steps, count, sort: term.sort };
        let mut base = std::rc::Rc::unwrap_or_clone(term.base);
        let start = base.span.start;
        if let Kind::Dice(dice) = &mut base.kind {
            dice.modifiers = modifiers;
        } else if !modifiers.is_empty() {
            base = Expr::new(Kind::Modified(Box::new(base), Box::new(modifiers)), Span::default());
        }
        Ok(self.expr_since(start, base.kind))
    }

    /// Letters that touch a term but are neither modifiers nor a keyword.
    fn reject_leftovers(&self) -> Parsed<()> {
        let letters: String = self.rest.chars().take_while(|c| c.is_alphabetic()).map(lex::fold).collect();
        let keyword = names::is_reserved(&letters) || ["dc", "ac", "tn"].contains(&letters.as_str());
        if letters.is_empty() || keyword {
            return Ok(());
        }
        let piece = self.next_piece();
        let hint = if spelling(&letters).is_ok_and(|(rest, _)| rest.is_empty()) {
            format!("It needs a number, as in `{letters}3`.")
        } else {
            "The common ones are `kh`, `kl`, `ro`, `!` and `cs`. For a label, put a space before it.".into()
        };
        Err(Error::new(format!("`{piece}` is not a modifier.")).at(self.span_of(piece)).with_hint(hint))
    }

    /// Takes the word after a space if all of it is modifiers.
    fn spaced_word(&mut self, term: &mut Term) -> Parsed<bool> {
        let (before, notes, word) = (self.rest, self.notes.len(), self.ahead());
        if word.len() == before.len() || spelling(word).is_err() {
            return Ok(false);
        }
        self.rest = word;
        let mut trial = term.clone();
        let mut taken = 0;
        while self.modifier(&mut trial, taken == 0)? {
            taken += 1;
        }
        let letters_alone = word[..word.len() - self.rest.len()].chars().all(char::is_alphabetic);
        // `x-ray` and `k's` go on being words.
        let joined = (alt((lex::symbol("-"), lex::symbol("'"))), satisfy(char::is_alphabetic))
            .parse(self.rest)
            .is_ok()
            && !self.starts_value(self.rest);
        let ends = not(satisfy::<_, _, ()>(lex::is_word_character)).parse(self.rest).is_ok();
        if taken > 0 && ends && !(letters_alone && (taken > 1 || joined)) {
            *term = trial;
            return Ok(true);
        }
        self.rest = before;
        self.notes.truncate(notes);
        Ok(false)
    }

    /// Whether a modifier stands at `text`. It reads no brackets, so that nothing is parsed twice.
    pub(super) fn modifier_at(&self, term: &Term, text: &'a str) -> bool {
        let word = &text[..text.find(|c| matches!(lex::fold(c), '(' | '{' | '[')).unwrap_or(text.len())];
        let mut probe = Parser { rest: word, names: self.names.clone(), ..Parser::new(self.text) };
        let mut term = term.clone();
        let opens_bracket = word.len() < text.len()
            && spelling(lex::after_spaces(word)).is_ok_and(|(rest, _)| rest.is_empty());
        opens_bracket
            || probe.modifier(&mut term, false).unwrap_or(true)
            || probe.spaced_word(&mut term).unwrap_or(true)
    }

    /// Takes one modifier, if one touches what came before.
    fn modifier(&mut self, term: &mut Term, after_space: bool) -> Parsed<bool> {
        let (before, start) = (self.rest, self.position());
        let Some(spelt) = self.touching(spelling) else { return Ok(false) };
        let letters = self.since(start);
        let was_bare = std::mem::replace(&mut term.ends_in_bare_explosion, false);
        let complete = match spelt {
            Spelling::Sort(sort) => {
                term.sort = Some(sort);
                true
            }
            Spelling::CountTest | Spelling::CountFrom(_) | Spelling::Failure => {
                self.count(term, spelt, start)?
            }
            _ => {
                let step = self.step_modifier(term, spelt, letters, after_space)?;
                let complete = step.is_some();
                term.steps.extend(step);
                complete
            }
        };
        if !complete {
            self.rest = before;
            term.ends_in_bare_explosion = was_bare;
        }
        Ok(complete)
    }

    fn count(&mut self, term: &mut Term, spelt: Spelling, start: usize) -> Parsed<bool> {
        let test = match spelt {
            Spelling::CountFrom(comparison) => self.amount()?.map(|target| Test::Compare(comparison, target)),
            _ => self.required_test()?,
        };
        let Some(test) = test else { return Ok(false) };
        let repeated = if spelt == Spelling::Failure {
            term.miss.replace((test, self.since(start))).is_some()
        } else {
            term.hit.replace(test).is_some()
        };
        if repeated {
            return Err(Error::new("These dice already have such a test.")
                .at(self.since(start))
                .with_hint("Name them to count twice: `let p = 8d10; count(p, >=7) + count(p, 10)`."));
        }
        Ok(true)
    }

    fn step_modifier(
        &mut self,
        term: &mut Term,
        spelt: Spelling,
        letters: Span,
        after_space: bool,
    ) -> Parsed<Option<Modifier<Expr>>> {
        Ok(match spelt {
            Spelling::Select(selection) => Some(Modifier::Select(selection, self.selected(letters)?)),
            Spelling::BareDrop => self.bare_drop(term, letters, after_space)?,
            Spelling::Clamp(bound) => match self.touching(lex::signed_digits) {
                Some(digits) => Some(Modifier::Clamp(bound, self.whole_number(digits)?)),
                None => self.amount()?.map(|limit| Modifier::Clamp(bound, limit)),
            },
            Spelling::Reroll { endless } => Some(Modifier::Reroll { endless, test: self.optional_test()? }),
            Spelling::BareReroll => {
                let test = self.optional_test()?;
                self.notes
                    .push(Note::RerolledOnce { letter: letters, term: self.since(term.base.span.start) });
                Some(Modifier::Reroll { endless: false, test })
            }
            Spelling::RerollUpTo => self.amount()?.map(|limit| Modifier::Reroll {
                endless: true,
                test: Some(Test::Compare(Comparison::AtMost, limit)),
            }),
            Spelling::ExplodeFrom => {
                let test = self.amount()?.map(|limit| Test::Compare(Comparison::AtLeast, limit));
                Some(Modifier::Explode { how: Explosion::Endless, test })
            }
            Spelling::Explode(how @ Explosion::Single) => {
                self.optional_test()?.map(|test| Modifier::Explode { how, test: Some(test) })
            }
            Spelling::BareX | Spelling::BareE if lex::digits(lex::after_spaces(self.rest)).is_ok() => {
                Some(self.numbered_explosion(term, spelt, letters)?)
            }
            Spelling::BareX => Some(self.explosion(term, Explosion::Endless)?),
            Spelling::Explode(how) => Some(self.explosion(term, how)?),
            _ => None,
        })
    }

    fn selected(&mut self, letters: Span) -> Parsed<Expr> {
        if let Ok((_, digits)) = lex::signed_digits(self.rest)
            && lex::digits(digits).is_err()
        {
            let letters_text = letters.of(self.text);
            return Err(Error::new(format!("`{letters_text}{digits}` could be read two ways."))
                .at(letters.to(self.span_of(digits)))
                .with_hint(format!("To subtract afterwards, write `{letters_text}1{digits}`.")));
        }
        Ok(self.amount()?.unwrap_or(Expr::new(Kind::Number(1), letters)))
    }

    fn bare_drop(&mut self, term: &Term, letter: Span, after_space: bool) -> Parsed<Option<Modifier<Expr>>> {
        let Some(number) = self.amount()? else { return Ok(None) };
        let all = |dropped| term.dice_left().is_some_and(|left| dropped >= left);
        if number.plain().is_some_and(|dropped| all(dropped) || (after_space && dropped >= 4)) {
            let (pool, number) =
                (self.text[term.base.span.start..letter.start].trim_end(), number.span.of(self.text));
            return Err(Error::new(format!("`d{number}` here would drop {number} dice."))
                .at(self.since(letter.start))
                .with_hint(format!(
                    "To add a die, write `{pool} + d{number}`. To drop dice, write `dl{number}`."
                )));
        }
        Ok(Some(Modifier::Select(Selection::Drop(End::Lowest), number)))
    }

    fn explosion(&mut self, term: &mut Term, how: Explosion) -> Parsed<Modifier<Expr>> {
        let test = match self.unsigned_test()? {
            Some(test) => Some(test),
            None => self.explosion_comparison(term)?,
        };
        term.ends_in_bare_explosion = test.is_none();
        Ok(Modifier::Explode { how, test })
    }

    /// `x6` and `e6`, which mean the same everywhere only on the highest face.
    fn numbered_explosion(&mut self, term: &Term, spelt: Spelling, letter: Span) -> Parsed<Modifier<Expr>> {
        let touches = lex::digits(self.rest).is_ok();
        let digits = self.take(lex::digits).unwrap_or_default();
        let face = self.whole_number(digits)?;
        let whole = self.since(term.base.span.start);
        if touches && face.plain() == term.highest_face() {
            self.notes.push(match spelt {
                Spelling::BareX => Note::NotMultiplied { letter, term: whole },
                _ => Note::ExplodedEndlessly { letter, term: whole },
            });
            return Ok(Modifier::Explode { how: Explosion::Endless, test: None });
        }
        let pool = self.text[whole.start..letter.start].trim_end();
        let hint = match spelt {
            Spelling::BareX => {
                format!("Write `{pool}*{digits}` to multiply, or `{pool}!{digits}` to explode.")
            }
            _ => format!(
                "Write `{pool}!{digits}` to explode on {digits} without end, or `{pool}!o>={digits}` to explode once on {digits} or more."
            ),
        };
        let written = self.since(letter.start);
        Err(Error::new(format!("`{}` could be read two ways.", written.of(self.text)))
            .at(written)
            .with_hint(hint))
    }
}
