//! Writes a question about a side as notation.

use super::faces::Range;
use super::lex::mentions;
use super::question::{Ask, Clause, HowMany, WordQuestion};
use super::written_dice::{WrittenDice, is_arithmetic, is_only_dice};
use crate::notation::ast::{Expr, Kind, Operator};
use crate::notation::note::{Explanation, explain};
use crate::notation::parser::advantage::Advantage;
use crate::notation::parser::label::word_starts;
use crate::notation::parser::{Parsed, Parser, lex};
use crate::notation::{Alternative, Comparison, Edit, Error, Function, Note, Phrase, Rewrite, Span};
use crate::wording::{Message, message};

/// What a pool of d6s hits on where nobody has said.
pub const USUAL_HIT: Range = Range::AtLeast(5);

/// The notation by which a question refers to the side that it asks about.
struct QuestionSubject {
    total: String,
    /// None where the side has no separate dice.
    pool: Option<String>,
    /// What is known of them from how they are written.
    size: Option<i64>,
    sides: Option<i64>,
    /// A die that shows its highest face goes on to a higher total.
    compounds: bool,
    /// The pool is the whole side.
    is_bare: bool,
    /// The side's number of hits, where it says what a hit is.
    hits: Option<String>,
}

/// A clause as notation.
struct ClauseNotation {
    notation: String,
    doubt: Option<Ambiguity>,
}

/// What the words were taken to do, and the notation for their other reading.
struct Ambiguity {
    explanation: Explanation,
    purpose: Message,
    other: String,
}

impl ClauseNotation {
    fn sure(notation: String) -> Self {
        Self { notation, doubt: None }
    }

    fn doubted(notation: String, explanation: Explanation, purpose: Message, other: String) -> Self {
        Self { notation, doubt: Some(Ambiguity { explanation, purpose, other }) }
    }
}

/// Why a question does not suit its dice.
enum Misfit {
    NoDice,
    NoD20,
    NoThreshold,
}

impl QuestionSubject {
    fn write(&self, Clause { is_denied, ask }: &Clause) -> Result<ClauseNotation, Misfit> {
        let ClauseNotation { notation, doubt } = self.affirm(ask)?;
        // `not over 12` plainly includes 12.
        let doubt = doubt.filter(|_| !(*is_denied && matches!(ask, Ask::Total(_))));
        let deny = |notation: String| if *is_denied { format!("not ({notation})") } else { notation };
        Ok(ClauseNotation {
            notation: deny(notation),
            doubt: doubt.map(|doubt| Ambiguity { other: deny(doubt.other), ..doubt }),
        })
    }

    fn affirm(&self, ask: &Ask) -> Result<ClauseNotation, Misfit> {
        let (total, pool) =
            (self.hits.as_ref().unwrap_or(&self.total), self.pool.as_deref().ok_or(Misfit::NoDice));
        let size = || self.size.ok_or(Misfit::NoDice);
        let strict = |range: &Range, limit: &i64, wider: Range| {
            ClauseNotation::doubted(
                range.asked_of(total),
                explain!("note-leaves-out", number = limit),
                message!("purpose-include-it"),
                wider.asked_of(total),
            )
        };
        Ok(match ask {
            Ask::Total(range @ Range::Above(limit)) => strict(range, limit, Range::AtLeast(*limit)),
            Ask::Total(range @ Range::Below(limit)) => strict(range, limit, Range::AtMost(*limit)),
            Ask::Total(range) => ClauseNotation::sure(range.asked_of(total)),
            Ask::Target(least) => ClauseNotation::sure(Range::AtLeast(*least).asked_of(total)),
            Ask::Bare(listed) => self.bare(listed),
            Ask::Hits { how_many, on: Some(faces) } => self.counted(how_many, faces)?,
            Ask::Hits { how_many, on: None } => self.hits(how_many)?,
            Ask::Faces { how_many, faces } => self.counted(how_many, faces)?,
            Ask::Natural(_) if self.sides != Some(20) => return Err(Misfit::NoD20),
            Ask::Natural(faces) if self.size == Some(1) => ClauseNotation::sure(faces.asked_of(pool?)),
            Ask::Natural(faces) => self.counted(&HowMany::Stated(Range::AtLeast(1)), faces)?,
            Ask::Alike(_) if self.size == Some(1) => return Err(Misfit::NoDice),
            Ask::Alike(dice) => ClauseNotation::sure(format!("matches({}) >= {dice}", pool?)),
            Ask::AllAlike => ClauseNotation::sure(format!("distinct({}) == 1", pool?)),
            Ask::AllDifferent => ClauseNotation::sure(format!("matches({}) <= 1", pool?)),
            Ask::TwoPair => ClauseNotation::sure(format!("count(sets({}), >=2) >= 2", pool?)),
            Ask::FullHouse => {
                ClauseNotation::sure(format!("(let s = sets({}); max(s) >= 3 and nth(s, 2) >= 2)", pool?))
            }
            Ask::Straight(length) => {
                ClauseNotation::sure(format!("straight({}) >= {}", pool?, length.map_or_else(size, Ok)?))
            }
        })
    }

    /// Whether it is only several dice, and these are faces of theirs.
    fn has_faces(&self, listed: &[i64]) -> bool {
        let are_faces = self.sides.is_some_and(|sides| listed.iter().all(|face| (1..=sides).contains(face)));
        self.is_bare && are_faces && self.size != Some(1)
    }

    fn bare(&self, listed: &[i64]) -> ClauseNotation {
        let (exactly, total) = (Range::OneOf(listed.to_vec()), self.hits.as_ref().unwrap_or(&self.total));
        match (&self.pool, listed) {
            (Some(pool), _) if self.has_faces(listed) => {
                let shown = format!("count({pool}, {}) >= 1", exactly.test());
                if self.size.is_some_and(|least| listed.iter().all(|total| *total < least)) {
                    return ClauseNotation::sure(shown);
                }
                ClauseNotation::doubted(
                    shown,
                    explain!("note-any-die"),
                    message!("purpose-ask-total"),
                    exactly.asked_of(total),
                )
            }
            (_, [only]) if !self.is_extreme(*only) => {
                let more = Range::AtLeast(*only).asked_of(total);
                ClauseNotation::doubted(
                    exactly.asked_of(total),
                    explain!("note-exactly", number = only),
                    message!("purpose-include-more"),
                    more,
                )
            }
            _ => ClauseNotation::sure(exactly.asked_of(total)),
        }
    }

    /// Whether nobody could mean `total` or more: it is the lowest or the highest that the dice can give.
    fn is_extreme(&self, total: i64) -> bool {
        let highest = self.size.zip(self.sides).and_then(|(size, sides)| size.checked_mul(sides));
        self.is_bare && !self.compounds && [self.size, highest].contains(&Some(total))
    }

    fn hits(&self, how_many: &HowMany) -> Result<ClauseNotation, Misfit> {
        match (&self.hits, how_many) {
            (Some(hits), HowMany::Stated(range)) => Ok(ClauseNotation::sure(range.asked_of(hits))),
            (Some(_), _) => Err(Misfit::NoDice),
            (None, _) if self.sides == Some(6) && self.is_bare => {
                let [usual, other] =
                    [USUAL_HIT, Range::AtLeast(4)].map(|faces| self.counted(how_many, &faces));
                Ok(ClauseNotation::doubted(
                    usual?.notation,
                    explain!("note-counts-fives"),
                    message!("purpose-hit-on-fours"),
                    other?.notation,
                ))
            }
            (None, _) => Err(Misfit::NoThreshold),
        }
    }

    fn counted(&self, how_many: &HowMany, faces: &Range) -> Result<ClauseNotation, Misfit> {
        let pool = self.pool.as_deref().ok_or(Misfit::NoDice)?;
        // In `two 1s or fewer` and `one 6 or less`, it is the dice that are fewer.
        if let (HowMany::Plain(most), Range::AtMost(face)) = (how_many, faces)
            && (*face == 1 || self.sides == Some(*face))
        {
            return Ok(ClauseNotation::sure(format!("count({pool}, {face}) <= {most}")));
        }
        let faces = match faces.clone().simplest(self.sides) {
            Range::OneOf(only) if self.compounds && self.sides == Some(only[0]) => Range::AtLeast(only[0]),
            faces => faces,
        };
        let count = format!("count({pool}, {})", faces.test());
        Ok(match how_many {
            HowMany::Stated(range) => ClauseNotation::sure(range.asked_of(&count)),
            HowMany::All => ClauseNotation::sure(format!("{count} == {}", self.size.ok_or(Misfit::NoDice)?)),
            HowMany::Plain(dice) if self.size == Some(*dice) => {
                ClauseNotation::sure(format!("{count} == {dice}"))
            }
            HowMany::Plain(dice) => ClauseNotation::doubted(
                format!("{count} >= {dice}"),
                explain!("note-at-least", number = dice),
                message!("purpose-ask-exactly", number = dice),
                format!("{count} == {dice}"),
            ),
        })
    }
}

impl Parser<'_> {
    /// Puts the notation for a question, which is `written` before or after its side, in place of them both.
    pub(super) fn place_question(
        &self,
        question: &WordQuestion,
        side: &Expr,
        written: Span,
    ) -> Parsed<Rewrite> {
        let whole = Span::new(written.start.min(side.span.start), written.end.max(side.span.end));
        let words = self.trimmed(written);
        let mut subject = self.subject(side, words, question)?;
        let (question, article) = self.face_or_total(question, &subject, side, words, whole);
        let mut opening = String::new();
        if !question.more.is_empty() {
            opening = self
                .name_the_roll(&mut subject, &question, side)
                .ok_or_else(|| self.misfit(Misfit::NoDice, side, words))?;
        }
        let clauses = std::iter::once(("", &question.first))
            .chain(question.more.iter().map(|(joint, clause)| (*joint, clause)));
        let clauses = clauses.map(|(joint, clause)| Ok((joint, subject.write(clause)?)));
        let clauses: Vec<_> =
            clauses.collect::<Result<_, _>>().map_err(|misfit| self.misfit(misfit, side, words))?;
        let notation = |other: Option<usize>| {
            let parts = clauses.iter().enumerate().flat_map(|(place, (joint, written))| {
                let doubt = written.doubt.as_ref().filter(|_| other == Some(place));
                [*joint, doubt.map_or(&written.notation, |doubt| &doubt.other)]
            });
            let body = parts.skip(1).collect::<Vec<_>>().join(" ");
            if opening.is_empty() { body } else { format!("({opening}{body})") }
        };
        // A roll has one total, so `a 2 and a 1` can only be faces.
        let is_face = |clause: &Clause| {
            !clause.is_denied && matches!(&clause.ask, Ask::Bare(listed) if subject.has_faces(listed))
        };
        let lists_faces = is_face(&question.first)
            && question.more.iter().any(|(joint, clause)| *joint == "and" && is_face(clause));
        let notes = clauses.iter().enumerate().filter_map(|(place, (_, written))| {
            let Ambiguity { explanation, purpose, .. } = written.doubt.as_ref().filter(|_| !lists_faces)?;
            let others = vec![Alternative::new(purpose.clone(), whole, notation(Some(place)))];
            Some(Note::reading(words, explanation.clone(), others))
        });
        let strict = match (&question.first.ask, &question.more[..]) {
            (Ask::Total(Range::AtMost(most)), []) if mentions(words.of(self.text), Phrase::RollUnder) => {
                let other = Alternative::new(
                    message!("purpose-leave-out"),
                    whole,
                    Range::Below(*most).asked_of(&subject.total),
                );
                Some(Note::reading(words, explain!("note-includes", number = most), [other]))
            }
            _ => None,
        };
        Ok(Rewrite::of([Edit::new(whole, notation(None))]).noting(article).noting(notes).noting(strict))
    }

    /// Beside a bonus, `at least one 6` can be about a face or the total. English has `a 6` for the total, so it
    /// means the face. Either way, the note offers the other.
    fn face_or_total(
        &self,
        typed: &WordQuestion,
        subject: &QuestionSubject,
        side: &Expr,
        words: Span,
        whole: Span,
    ) -> (WordQuestion, Option<Note>) {
        let has_bonus = matches!(side.bare().kind, Kind::Binary(..))
            && is_arithmetic(side.bare())
            && !subject.is_bare
            && subject.hits.is_none();
        let total = self.with_articles(typed, words, subject.size, subject.sides, has_bonus);
        let is_translated = self.vocabulary.is_translated();
        let is_doubtful = has_bonus
            && matches!(typed.first.ask, Ask::Faces { .. })
            && !matches!(total.first.ask, Ask::Faces { .. })
            && !typed.first.ask.names_face_above(subject.sides)
            && !(is_translated && subject.size == Some(1));
        let note = |explanation, purpose, other: &WordQuestion| {
            let other = subject.write(&other.first).ok();
            let other = other.map(|other| Alternative::new(purpose, whole, other.notation));
            Some(Note::reading(words, explanation, other))
        };
        match (is_doubtful, is_translated) {
            (false, _) => (total, None),
            (true, true) => {
                (total, note(explain!("note-compares-total"), message!("purpose-count-dice"), typed))
            }
            (true, false) => {
                (typed.clone(), note(explain!("note-counts-dice"), message!("purpose-ask-total"), &total))
            }
        }
    }

    fn subject(&self, side: &Expr, words: Span, question: &WordQuestion) -> Parsed<QuestionSubject> {
        let (text, terms) = (side.span.of(self.text), WrittenDice::all_in(side));
        let mut subject = QuestionSubject {
            total: text.to_owned(),
            pool: None,
            size: None,
            sides: None,
            compounds: terms.iter().any(|term| term.compounds()),
            is_bare: false,
            hits: None,
        };
        match (&side.kind, &terms[..]) {
            // `7d10 >= 6` with hits asked of it is a count after all.
            (
                Kind::Binary(
                    Operator::Compare(sign @ (Comparison::AtLeast | Comparison::AtMost)),
                    dice,
                    target,
                ),
                [term],
            ) if std::ptr::eq(&**dice, term.0) && !term.is_count() && !term.is_single_die() => {
                let sign = if *sign == Comparison::AtLeast { ">=" } else { "<=" };
                subject.hits =
                    Some(format!("count({}, {sign}{})", dice.span.of(self.text), target.span.of(self.text)));
            }
            (Kind::Binary(Operator::And, ..), _) if is_only_dice(side) => {}
            _ if !is_arithmetic(side) => {
                return Err(Error::new(message!(
                    "syntax-already-question",
                    written = words.of(self.text),
                    question = text
                ))
                .at(words)
                .with_hint(message!("syntax-already-question-hint")));
            }
            (Kind::Name(_) | Kind::Call(..), _) => {
                (subject.pool, subject.hits) = (Some(text.to_owned()), Some(text.to_owned()));
            }
            (Kind::Filter(Function::Count, ..), _) | (_, []) => subject.hits = Some(text.to_owned()),
            _ if terms.iter().any(|term| term.is_count()) => subject.hits = Some(text.to_owned()),
            _ => {}
        }
        if subject.hits.is_some() {
            return Ok(subject);
        }
        let texts: Vec<&str> = terms.iter().map(|term| term.0.span.of(self.text)).collect();
        let is_natural = |ask: &Ask| match ask {
            Ask::Faces { faces, .. } => *faces == Range::OneOf(vec![20]),
            _ => matches!(ask, Ask::Natural(_) | Ask::Bare(_)) || !ask.is_about_faces(),
        };
        let d20 = terms.iter().position(|term| term.sides() == Some(20));
        let d20 = d20.filter(|_| terms.len() == 1 || question.asks().all(is_natural));
        match (&terms[..], d20) {
            // Beside smaller dice a d20 is the roll, and they are its bonus.
            _ if is_only_dice(side)
                && (d20.is_none() || terms.iter().all(|term| term.sides() == Some(20))) =>
            {
                (subject.total, subject.pool) =
                    (texts.join("+"), Some(format!("pool({})", texts.join(", "))));
                subject.size = terms.iter().try_fold(0i64, |size, term| size.checked_add(term.size()?));
                (subject.sides, subject.is_bare) = (terms.iter().filter_map(|term| term.sides()).max(), true);
            }
            (_, Some(place)) => {
                // The word for advantage may stand after the bonus, and must go with the die.
                let advantage = self.advantage_word(side).filter(|word| !texts[place].contains(word));
                subject.pool =
                    Some([Some(texts[place]), advantage].into_iter().flatten().collect::<Vec<_>>().join(" "));
                (subject.size, subject.sides) = (terms[place].size(), Some(20));
                subject.is_bare = terms.len() == 1 && std::ptr::eq(side.bare(), terms[place].0);
            }
            ([term], None) => {
                subject.pool =
                    Some(if matches!(side.kind, Kind::Filter(..)) { text } else { texts[0] }.to_owned());
                (subject.size, subject.sides) = (term.size(), term.sides());
                subject.is_bare = std::ptr::eq(side.bare(), term.0);
            }
            _ => {}
        }
        Ok(subject)
    }

    fn advantage_word(&self, side: &Expr) -> Option<&str> {
        let mut words = word_starts(side.span.of(self.text)).filter_map(|text| Some(lex::word(text).ok()?.1));
        words.find(|word| Advantage::named(word).is_some())
    }

    /// Returns a `let` that names the roll, so that two questions can be asked of the same dice.
    fn name_the_roll(
        &self,
        subject: &mut QuestionSubject,
        question: &WordQuestion,
        side: &Expr,
    ) -> Option<String> {
        let name = ["r", "p", "q", "roll_"].into_iter().find(|name| !self.is_bound(name))?;
        let is_total = |ask: &Ask| matches!(ask, Ask::Total(_) | Ask::Target(_) | Ask::Bare(_));
        let value = match (subject.pool.take(), subject.hits.take()) {
            (pool, Some(hits)) => {
                (subject.pool, subject.hits) = (pool.map(|_| name.to_owned()), Some(name.to_owned()));
                hits
            }
            (Some(pool), None) if subject.is_bare => {
                (subject.pool, subject.total) = (Some(name.to_owned()), name.to_owned());
                pool
            }
            (_, None) if question.asks().all(is_total) => {
                std::mem::replace(&mut subject.total, name.to_owned())
            }
            (pool, None) => {
                let pool = pool?;
                let terms = WrittenDice::all_in(side);
                let term = terms.iter().find(|term| pool.starts_with(term.0.span.of(self.text)))?.0.span;
                let [before, after] = [(side.span.start, term.start), (term.end, side.span.end)]
                    .map(|(start, end)| Span::new(start, end).of(self.text));
                let after =
                    self.advantage_word(side).map_or(after.to_owned(), |word| after.replace(word, ""));
                (subject.pool, subject.total) = (
                    Some(name.to_owned()),
                    format!("{before}{name}{}", after.trim_end().trim_end_matches(" with")),
                );
                pool
            }
        };
        Some(format!("let {name} = {value}; "))
    }

    fn misfit(&self, misfit: Misfit, side: &Expr, words: Span) -> Error {
        let (asked, dice) = (words.of(self.text), side.span.of(self.text));
        let error = |fault: Message, hint: Message| Error::new(fault).at(words).with_hint(hint);
        match misfit {
            Misfit::NoDice => error(
                message!("syntax-no-separate-dice", asked, dice),
                message!("syntax-no-separate-dice-hint"),
            ),
            Misfit::NoD20 => error(message!("syntax-no-d20", asked), message!("syntax-no-d20-hint")),
            Misfit::NoThreshold => {
                let sides = WrittenDice::all_in(side).first().and_then(|term| term.sides()).unwrap_or(6);
                let thresholds = (sides / 2 + 1..=sides).take(3).filter(|_| sides <= 12);
                let fixes = thresholds.map(|least| self.offer(side.span, format!("{dice} hits on {least}+")));
                error(message!("syntax-no-threshold", asked), message!("syntax-no-threshold-hint"))
                    .with_fixes(fixes)
            }
        }
    }
}
