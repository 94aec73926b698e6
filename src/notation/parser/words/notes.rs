//! Notes on a finished item that its author may have meant otherwise.

use nom::Parser as _;

use super::lex::{mark, mentions, number, phrase, plural};
use super::written_dice::{WrittenDice, check_and_target, is_arithmetic};
use crate::notation::ast::{Expr, Kind, Operator};
use crate::notation::note::{counting, explain};
use crate::notation::parser::advantage::Advantage;
use crate::notation::parser::label::{MOST_WORDS, word_starts};
use crate::notation::parser::{Parser, lex};
use crate::notation::{Alternative, Comparison, Edit, Note, Phrase, Span};
use crate::wording::message;

impl Parser<'_> {
    pub(in super::super) fn note_item(&mut self, expr: &Expr, label: Option<&str>) {
        if let Some(label) = label {
            self.note_crit(expr, label);
            self.note_doubling(expr, label);
            let note = self
                .diceless(expr)
                .or_else(|| self.number_in_label(expr, label))
                .or_else(|| self.bonus_once(expr, label));
            self.notes.extend(note.or_else(|| self.uncounted(expr, label)));
        }
        self.notes.extend(self.endless_reroll(expr));
        if matches!(expr.kind, Kind::Binary(..)) {
            self.notes.extend(
                self.odd_target(expr).or_else(|| self.slashed(expr)).or_else(|| self.bonus_on_target(expr)),
            );
            self.note_logic(expr);
        }
    }

    /// `1d20+5 dc 15 +1d4`, where the space suggests a bonus that was remembered late.
    fn bonus_on_target(&self, expr: &Expr) -> Option<Note> {
        let (roll, target) = check_and_target(expr)?;
        let Kind::Binary(Operator::Add | Operator::Subtract, number, _) = &target.kind else { return None };
        let late = Span::new(number.span.end, target.span.end);
        let is_late = late.of(self.text).strip_prefix(' ').is_some_and(|bonus| !bonus.contains(' '));
        (number.plain().is_some() && is_late).then(|| {
            let edits = [Edit::insert(roll.span.end, late.of(self.text).trim()), Edit::new(late, "")];
            let moved = self.alternative(message!("purpose-give-to-d20"), &edits);
            Note::reading(self.trimmed(late), explain!("note-adds-to-target"), [moved])
        })
    }

    /// `3d10+2 each`
    fn bonus_once(&self, expr: &Expr, label: &str) -> Option<Note> {
        let Kind::Binary(Operator::Add, dice, bonus) = &expr.kind else { return None };
        let count = WrittenDice(dice).rolled().filter(|count| *count > 1 && !self.is_repeated)?;
        let number = bonus.plain().filter(|_| mentions(label, Phrase::PerDie))?;
        let each = format!("{}+{}", dice.span.of(self.text), number.checked_mul(count)?);
        let other = Alternative::new(message!("purpose-add-to-each-die", number), expr.span, each);
        Some(Note::reading(expr.span, explain!("note-bonus-once"), [other]))
    }

    /// In wargames, `rr1s` rerolls once. In notation it rerolls without end, and sorts.
    fn endless_reroll(&self, expr: &Expr) -> Option<Note> {
        let text = expr.span.of(self.text);
        let letters = &text[text.find(" rr")? + 1..];
        let (rest, face) = plural(&letters["rr".len()..]).ok()?;
        let written = self.span_of(&letters[..letters.len() - rest.len()]);
        let once =
            self.alternative(message!("purpose-reroll-once"), &[Edit::new(written, format!("ro{face}"))]);
        Some(Note::reading(written, explain!("note-rerolls-endlessly"), [once]))
    }

    /// `2 green 1 purple`. Beside other items, a plain number is a fixed score.
    fn diceless(&self, expr: &Expr) -> Option<Note> {
        let is_noted = !self.notes.is_empty() || self.text.contains(lex::ends_item);
        let is_target = |word| phrase(Phrase::Target)(word).is_ok();
        // A number that calls the default game does roll dice.
        let is_number = !is_noted
            && !matches!(expr.kind, Kind::Call(..))
            && word_starts(expr.span.of(self.text)).all(|word| {
                is_target(word)
                    || !word.split(' ').next().is_some_and(|word| word.contains(char::is_alphabetic))
            });
        is_number.then(|| Note::reading(expr.span, explain!("note-no-dice"), []))
    }

    /// A number in a label that was likely a target or a number of rolls.
    fn number_in_label(&self, expr: &Expr, label: &str) -> Option<Note> {
        let terms = WrittenDice::all_in(expr);
        let marked = word_starts(label).last().and_then(|last| (mark("x"), number).parse(last).ok());
        if let Some(("", ((), times @ 2..=20))) = marked.filter(|_| !self.is_repeated && !terms.is_empty()) {
            let repeated = format!("{times}x {}", expr.span.of(self.text));
            let others =
                vec![Alternative::new(message!("purpose-roll-it-times", times), expr.span, repeated)];
            return Some(Note::reading(expr.span, explain!("note-rolled-once"), others));
        }
        let (_, found) = word_starts(label).take(MOST_WORDS).find_map(|word| number(word).ok())?;
        let dice = expr.span.of(self.text);
        // `per 10 feet` and `per level 5` do not say how many.
        let has_per = || {
            let mut words = word_starts(label).take(MOST_WORDS);
            !label.ends_with(lex::is_digit)
                && words.any(|word| phrase(Phrase::Per)(word).is_ok_and(|(rest, ())| number(rest).is_err()))
        };
        let (purpose, notation) = match terms[..] {
            _ if !is_arithmetic(expr) || terms.is_empty() || self.is_repeated => return None,
            _ if (mentions(label, Phrase::Each) || has_per()) && (2..=100).contains(&found) => {
                (message!("purpose-roll-for-each"), format!("{found}x {dice}"))
            }
            [term]
                if mentions(label, Phrase::Skill)
                    || (term.sides() == Some(100) && (10..100).contains(&found)) =>
            {
                (message!("purpose-roll-under-it"), format!("{dice} <= {found}"))
            }
            // `3d6 vs Broadsword 14`. A lower number tells opponents apart.
            [term]
                if found >= 8 && label.ends_with(lex::is_digit) && phrase(Phrase::Toward)(label).is_ok() =>
            {
                let sign = if term.sides() == Some(6) && term.size() == Some(3) { "<=" } else { ">=" };
                (message!("purpose-compare-with-it"), format!("{dice} {sign} {found}"))
            }
            _ => return None,
        };
        let explanation = explain!("note-unused-number", number = found);
        Some(Note::reading(expr.span, explanation, [Alternative::new(purpose, expr.span, notation)]))
    }

    /// `16d6 hits`
    fn uncounted(&self, expr: &Expr, label: &str) -> Option<Note> {
        let [term] = WrittenDice::all_in(expr)[..] else { return None };
        let least = if term.sides()? == 10 { 8 } else { 5 };
        let is_meant = std::ptr::eq(term.0, expr) && term.is_pool_for(least) && mentions(label, Phrase::Hits);
        let counted = counting(self.dialect, expr.span.of(self.text), &format!(">={least}"));
        let others = vec![Alternative::new(message!("purpose-count-from", face = least), expr.span, counted)];
        is_meant.then(|| Note::reading(expr.span, explain!("note-adds-dice-up"), others))
    }

    /// `7d10 vs 6` and `d100 vs 60`, where the games that roll those dice use a target otherwise.
    fn odd_target(&self, expr: &Expr) -> Option<Note> {
        let Kind::Binary(Operator::Versus | Operator::Compare(Comparison::AtLeast), dice, target) =
            &expr.kind
        else {
            return None;
        };
        let is_word = Span::new(dice.span.end, target.span.start).of(self.text).contains(char::is_alphabetic);
        let ([term], Some(target)) = (&WrittenDice::all_in(dice)[..], target.plain()) else { return None };
        let written = dice.span.of(self.text);
        let (explanation, purpose, notation) = if !is_word || !std::ptr::eq(term.0, &**dice) {
            return None;
        } else if term.is_pool_for(target) {
            (
                explain!("note-compares-total"),
                message!("purpose-count-dice"),
                counting(self.dialect, written, &format!(">={target}")),
            )
        } else if (term.rolls_under()
            || mentions(lex::item_text(&self.text[expr.span.start..]), Phrase::UnderCheck))
            && !term.is_count()
        {
            (
                explain!("note-needs-or-more", target),
                message!("purpose-roll-under"),
                format!("{written} <= {target}"),
            )
        } else {
            return None;
        };
        Some(Note::reading(expr.span, explanation, [Alternative::new(purpose, expr.span, notation)]))
    }

    /// `1d4/1d10`, where the slash may be meant to separate two rolls.
    fn slashed(&self, expr: &Expr) -> Option<Note> {
        let Kind::Binary(Operator::Divide, left, right) = &expr.kind else { return None };
        [left, right].iter().all(|side| matches!(side.kind, Kind::Dice(_))).then(|| {
            let apart = format!("{}; {}", left.span.of(self.text), right.span.of(self.text));
            Note::reading(
                expr.span,
                explain!("note-divides"),
                vec![Alternative::new(message!("purpose-roll-apart"), expr.span, apart)],
            )
        })
    }

    fn note_crit(&mut self, expr: &Expr, label: &str) {
        let terms = WrittenDice::all_in(expr);
        // A d20 or a d100 with that label is a check, or a roll on a table.
        let is_damage = terms.iter().all(|term| !matches!(term.sides(), Some(20 | 100)) && !term.is_count());
        let has_dice = terms.iter().any(|term| !term.is_draw())
            || matches!(&expr.kind, Kind::Call(name, _) if self.calls_macro(name));
        if has_dice
            && is_damage
            && is_arithmetic(expr)
            && mentions(label, Phrase::Crit)
            && !lex::folded(expr.span.of(self.text)).contains("crit(")
            && !matches!(&expr.kind, Kind::Binary(Operator::Multiply, _, by) if by.plain() == Some(2))
        {
            let others = vec![Alternative::new(
                message!("purpose-double-them"),
                expr.span,
                format!("crit({})", expr.span.of(self.text)),
            )];
            self.notes.push(Note::reading(expr.span, explain!("note-no-crit-dice"), others));
        }
    }

    /// `2d8+4 doubled`, in place of the note that says only that the label changes nothing.
    fn note_doubling(&mut self, expr: &Expr, label: &str) {
        let is_damage = matches!(WrittenDice::all_in(expr)[..], [first, ..] if first.sides() != Some(20) && !first.is_count() && !first.is_draw());
        if !is_damage
            || !is_arithmetic(expr)
            || !phrase(Phrase::Doubling)(label).is_ok_and(|(rest, ())| rest.is_empty())
        {
            return;
        }
        self.notes
            .retain(|note| !matches!(note, Note::Reading { written, .. } if written.start >= expr.span.end));
        let dice = expr.span.of(self.text);
        let others = vec![
            Alternative::new(message!("purpose-double-total"), expr.span, format!("({dice})*2")),
            Alternative::new(message!("purpose-double-dice"), expr.span, format!("crit({dice})")),
        ];
        self.notes.push(Note::reading(expr.span, explain!("note-not-doubled"), others));
    }

    /// An `and` or `or` that can hardly be meant as logic.
    fn note_logic(&mut self, expr: &Expr) {
        let Kind::Binary(joint @ (Operator::And | Operator::Or), left, right) = &expr.kind else { return };
        let is_roll = |side: &Expr| {
            is_arithmetic(side) && WrittenDice::all_in(side).iter().any(|term| !term.is_count())
        };
        let between = Span::new(left.span.end, right.span.start);
        let joined = |purpose, joint: &str| {
            self.alternative(purpose, &[Edit::new(between, joint), Edit::insert(right.span.end, "")])
        };
        let others = match (&left.kind, joint, right.plain()) {
            (
                Kind::Binary(Operator::Compare(Comparison::Equal), subject, first),
                Operator::Or,
                Some(second),
            ) if first.plain().is_some() => {
                let listed =
                    format!("{} in {{{}, {second}}}", subject.span.of(self.text), first.span.of(self.text));
                vec![Alternative::new(message!("purpose-ask-either"), expr.span, listed)]
            }
            (_, Operator::And, _) if Advantage::named(right.span.of(self.text)).is_some() => {
                vec![joined(message!("purpose-give-to-d20"), " ")]
            }
            (_, Operator::And, _)
                if is_roll(right)
                    && (is_roll(left) || matches!(left.kind, Kind::Binary(Operator::And, ..))) =>
            {
                vec![
                    joined(message!("purpose-roll-apart"), "; "),
                    joined(message!("purpose-add-them"), " + "),
                ]
            }
            (_, Operator::And, Some(_)) if is_roll(left) => vec![joined(message!("purpose-add-them"), " + ")],
            (_, Operator::Or, number) if is_roll(left) && (is_roll(right) || number.is_some()) => {
                vec![joined(message!("purpose-roll-apart"), "; ")]
            }
            _ => return,
        };
        self.notes.push(Note::unlikely(expr.span, explain!("note-only-truth"), others));
    }
}
