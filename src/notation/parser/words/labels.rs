//! Notation and phrases that stand inside a label, where they would change nothing.

use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::{opt, recognize, value};

use super::faces::Range;
use super::label_targets::is_many_dice;
use super::lex::{is_denied, mark, mentions, phrase};
use super::modifying::suits;
use super::placing::any_of;
use super::question::{Ask, HowMany};
use super::steps::WordStep;
use super::written_dice::{WrittenDice, check_and_target, is_arithmetic};
use super::{Certainty, PhraseMatch, WordRule};
use crate::notation::ast::{Expr, Kind, Operator};
use crate::notation::note::explain;
use crate::notation::parser::advantage::Advantage;
use crate::notation::parser::label::word_starts;
use crate::notation::parser::spelling::spelling;
use crate::notation::parser::{Parsed, Parser, lex};
use crate::notation::{Alternative, Edit, Note, Phrase, Rewrite, Span, limits};
use crate::wording::message;

/// A rule comes soon after its dice. Past this many words a label is prose.
pub(super) const MOST_WORDS: usize = 16;
/// What looking at one word costs, in bytes of plain notation.
const BYTES_FOR_A_WORD: usize = 60;

impl<'a> Parser<'a> {
    /// Moves the first rule in an unmarked label out of it, or notes that it stays there.
    pub(in super::super) fn words_in_label(
        &mut self,
        label: &'a str,
        expr: &Expr,
        has_opening: bool,
    ) -> Parsed<()> {
        let side = match &expr.kind {
            Kind::Binary(Operator::Versus, _, defender) => defender,
            _ => expr,
        };
        self.misspelt_advantage(label, side)?;
        self.killing(label, expr)?;
        if let Some(rewrite) = self.target_in_label(label, expr) {
            return self.rewrite(rewrite);
        }
        let signs = label
            .char_indices()
            .filter(|(_, c)| matches!(lex::fold(*c), '+' | '-' | ',' | '<' | '>' | '=' | '≥' | '≤'));
        let mut places: Vec<&str> = word_starts(label)
            .take(MOST_WORDS)
            .chain(signs.take(MOST_WORDS).map(|(at, _)| &label[at..]))
            .collect();
        places.sort_by_key(|rest| std::cmp::Reverse(rest.len()));
        self.extra_work += BYTES_FOR_A_WORD * places.len();
        for rest in places {
            let text = &self.text[self.span_of(rest).start..self.span_of(self.rest).end];
            let words = label[..label.len() - rest.len()].trim_end();
            if let Ok((term, ())) = phrase(Phrase::Plus)(text) {
                self.named_dice(term)?;
            }
            self.more_dice(text, words, expr)?;
            self.labelled_opponent(text, expr)?;
            self.next_item(text, words, has_opening)?;
            self.notation_in_label(text, words, expr, side)?;
            if words.is_empty() {
                self.named_number(text)?;
            } else {
                self.phrase_in_label(text, words, side)?;
            }
        }
        let label_span = self.span_of(label);
        let is_noted = self
            .notes
            .iter()
            .any(|note| matches!(note, Note::Reading { written, .. } if label_span.contains(*written)));
        if !is_noted {
            self.notes.extend(self.misspelt_rule(label).or_else(|| self.unused_rule(label)));
        }
        Ok(())
    }

    /// `1d20+5 to hit, 2d6+3 damage`, and `attack d20+5 damage 2d6+3`.
    fn next_item(&self, text: &'a str, words: &'a str, has_opening: bool) -> Parsed<()> {
        let end_of_words = if words.is_empty() { self.position() } else { self.span_of(words).end };
        let comma = value(true, (mark(","), opt(phrase(Phrase::Then))));
        let split = |rest: &str| self.respell(Span::new(end_of_words, self.span_of(rest).start), ";");
        match alt((comma, value(false, phrase(Phrase::Then)))).parse(text) {
            Ok((rest, is_comma))
                if self.starts_item(rest)
                    && (is_comma || has_opening || !self.is_unknown_word(lex::after_spaces(rest))) =>
            {
                if is_comma || words.is_empty() || !self.starts_dice(lex::after_spaces(rest)) {
                    return split(rest);
                }
                // Only damage is surely added up.
                let joint = Span::new(end_of_words, self.span_of(rest).start);
                let is_sum =
                    [words, lex::item_text(rest)].iter().all(|part| mentions(part, Phrase::DamageType));
                let end = Edit::insert(self.span_of(lex::item_text(rest).trim_end()).end, "");
                let (taken, explanation, other, purpose) = match is_sum {
                    true => (" +", explain!("note-adds-rolls"), ";", message!("purpose-roll-apart")),
                    false => {
                        (";", explain!("note-starts-another-roll"), " +", message!("purpose-add-them-up"))
                    }
                };
                let others = vec![self.alternative(purpose, &[Edit::new(joint, other), end])];
                let note = Note::reading(self.trimmed(joint), explanation, others);
                let is_check = self.text[self.opening..self.position()].contains("20");
                self.rewrite(Rewrite::of([Edit::new(joint, taken)]).noting((!is_check).then_some(note)))
            }
            // In `1d10 force, 1d6 hex`, the comma ends the label.
            _ if words.is_empty()
                && has_opening
                && self.label_first(text).is_some_and(|(_, dice)| {
                    !self.text[..self.span_of(dice).start].trim_end().ends_with(',')
                }) =>
            {
                self.respell(self.since(end_of_words), ";")
            }
            _ => Ok(()),
        }
    }

    /// `1d20 dex +5`, `1d20+5 stealth dc 15`, `1d20+5 stealth adv`, `2d20+5 kh1`.
    fn notation_in_label(&self, text: &'a str, words: &'a str, expr: &Expr, side: &Expr) -> Parsed<()> {
        let token = |text: &'a str| {
            &text[..text
                .find(|c: char| c.is_whitespace() || lex::ends_item(c) || c == ',')
                .unwrap_or(text.len())]
        };
        let is_spaced = self.text[..self.span_of(text).start].ends_with(char::is_whitespace);
        if words.is_empty() {
            if let Ok((rest, _)) = (lex::keyword("not"), lex::spaces, lex::keyword("in")).parse(text)
                && self.starts_value(rest)
                && is_arithmetic(expr)
            {
                let negation = Span::new(self.position(), self.span_of(rest).start);
                return self.rewrite(Rewrite::of([
                    Edit::insert(expr.span.start, "not "),
                    Edit::new(negation, " in"),
                ]));
            }
            let modifier = token(text);
            if let ([term], Ok((rest, _))) =
                (&WrittenDice::all_in(side)[..], spelling(self.dialect, modifier))
                && term.0.span.end < side.span.end
                && term.0.span.of(self.text).ends_with(lex::is_digit)
                && !term.is_single_die()
                && modifier.chars().take_while(|c| c.is_alphabetic()).count() == 2
                && (lex::digits(rest).is_ok_and(|(rest, _)| rest.is_empty())
                    || ["kh", "kl", "dl", "dh"].contains(&&*lex::folded(modifier)))
            {
                let from = Span::new(self.position(), self.span_of(modifier).end);
                return self
                    .rewrite(Rewrite::of([Edit::insert(term.0.span.end, modifier), Edit::new(from, "")]));
            }
            return Ok(());
        }
        let with = opt((lex::keyword("with"), lex::spaces));
        if let Ok((rest, (_, word))) = (with, lex::word).parse(text)
            && Advantage::named(word).is_some()
            && !is_denied(words)
            && phrase(Phrase::Of)(rest).is_err()
        {
            return self.hoist(words, &text[..text.len() - rest.len()], None);
        }
        let sign = alt((lex::symbol("+"), lex::symbol("-"), value((), lex::dice_sign), lex::keyword("vs")));
        let Ok((operand, sign)) = recognize((sign, lex::spaces)).parse(text) else { return Ok(()) };
        let is_sum = matches!(lex::first(sign), Some('+' | '-'));
        // `x-23` and `room 2-3` are names.
        let is_operator =
            is_spaced || (lex::first(sign) != Some('-') && words.ends_with(char::is_alphabetic));
        let is_dash = lex::first(sign) == Some('-')
            && sign.ends_with(' ')
            && !mentions(lex::item_text(operand), Phrase::Cursing)
            && self.starts_label(operand.trim_start_matches(lex::is_digit));
        let is_value = self.starts_dice(operand)
            || super::lex::number(operand).is_ok() && lex::digits(operand).is_ok()
            || lex::word(operand).is_ok_and(|(_, word)| self.is_bound(word));
        let term = &text[..sign.len() + token(operand).trim_end_matches(['?', '.', ')']).len()];
        // `1d20 vs 15 dex +3`
        if let Some((roll, _)) = check_and_target(expr).filter(|(_, target)| target.plain().is_some())
            && is_sum
            && is_operator
            && is_value
            && !is_dash
        {
            // The bonus of `vs 15 shield +2` may be the target's, so that is left to be refused.
            let owners = [Phrase::Ability, Phrase::Check, Phrase::Blessing, Phrase::Cursing];
            if !owners.iter().any(|owner| mentions(words, *owner) || mentions(lex::item_text(text), *owner)) {
                return Ok(());
            }
            let [_, removal] = self.hoisting(words, term);
            let note = Note::reading(self.span_of(term), explain!("note-added-to-d20"), []);
            return self.rewrite(Rewrite::of([Edit::insert(roll.span.end, term), removal]).noting([note]));
        }
        if !is_operator || is_dash || !is_value || !is_arithmetic(if is_sum { side } else { expr }) {
            return Ok(());
        }
        let tagged = WrittenDice::all_in(side).pop().filter(|last| last.0.span.end == side.span.end);
        let has_tags = side.span.of(self.text).contains('[');
        if is_sum
            && (has_tags || self.starts_dice(operand))
            && tagged.is_some()
            && !words.contains(['[', ']'])
        {
            return self.respell(Span::new(self.position(), self.span_of(words).end), format!("[{words}]"));
        }
        // In `d20+7 vs goblin +4`, the bonus may be the goblin's.
        let is_opposed = is_sum
            && phrase(Phrase::Toward)(words).is_ok()
            && WrittenDice::all_in(side).iter().any(|dice| dice.sides() == Some(20));
        let note = is_opposed.then(|| {
            let opposed =
                Edit::new(Span::new(self.position(), self.span_of(term).end), format!(" vs 1d20{term}"));
            let other = self.alternative(message!("purpose-roll-against"), &[opposed]);
            Note::reading(self.span_of(term), explain!("note-opponent-bonus"), [other])
        });
        self.hoist(words, term, note)
    }

    /// `4d6 strength drop lowest`, `1d100 spot hidden under 45`.
    fn phrase_in_label(&mut self, text: &'a str, words: &'a str, side: &Expr) -> Parsed<()> {
        let Some(PhraseMatch { words: found, certainty, rest }) = self.phrase_at(text, side, false) else {
            return self.named_number(text);
        };
        let (written, has_label) = (&text[..text.len() - rest.len()], self.label_follows(rest, side));
        let is_named_target = mentions(written, Phrase::Target) || mentions(written, Phrase::Defence);
        // This reads the whole label, so it is asked only where it matters.
        let is_others_save = || self.is_others_save(lex::item_text(&self.text[self.position()..]), side);
        let certainty = match &found {
            _ if lex::word(text).is_ok_and(|(_, word)| self.is_bound(word)) || is_denied(words) => {
                return Ok(());
            }
            WordRule::Step(WordStep::Select { .. })
                if WrittenDice::all_in(side).iter().all(|term| term.is_single_die()) =>
            {
                return Ok(());
            }
            WordRule::Step(step) if !suits(step, &WrittenDice::all_in(side)) => return Ok(()),

            WordRule::BestOf(..) => Certainty::Firm,
            WordRule::Step(_) if certainty >= Certainty::Likely => certainty,
            WordRule::Step(step @ WordStep::Explode { .. })
                if !has_label && mentions(words, Phrase::Damage) =>
            {
                let note = self.taken_as_rule(self.span_of(written.trim()), self.position());
                let terms = WrittenDice::all_in(side);
                let edits = terms.iter().flat_map(|term| self.step_edits(step, *term));
                let rewrite = Rewrite::of(edits.chain([Edit::new(self.span_of(written), "")]));
                return self.rewrite(rewrite.noting([note]));
            }
            WordRule::Repeats(times)
                if !has_label && !self.is_repeated && !self.is_asking && certainty == Certainty::Alone =>
            {
                return self.repeats_in_label(*times, words, written);
            }
            WordRule::Plus(2..=6) if side.plain().is_some() && !has_label => Certainty::Firm,
            WordRule::Plus(_) if has_label => Certainty::Doubtful,
            WordRule::Plus(_) => Certainty::Likely,
            WordRule::Operator(_) if certainty == Certainty::Firm => {
                let end = super::lex::number(rest).map_or(
                    rest.trim_start().trim_start_matches(|c: char| !c.is_whitespace() && !lex::ends_item(c)),
                    |(rest, _)| rest,
                );
                let is_counted_noun = super::lex::number(rest).is_ok() && self.label_follows(end, side);
                let term = &text[..text.len() - end.len()];
                if !is_counted_noun {
                    return self.hoist(words, term, None);
                }
                let other = self.alternative(message!("purpose-make-rule"), &self.hoisting(words, term));
                self.notes.push(Note::reading(self.span_of(term), explain!("note-part-of-label"), [other]));
                return Ok(());
            }
            WordRule::Question(question) if certainty == Certainty::Firm => match &question.first.ask {
                // `rooms 2 to 5`
                Ask::Total(Range::Between(..)) if !mentions(written, Phrase::Between) => return Ok(()),
                Ask::Target(_) if is_others_save() => Certainty::Doubtful,
                // `8d6 fireball dc 15`
                Ask::Target(_)
                    if is_named_target && is_many_dice(side) && !mentions(written, Phrase::Defence) =>
                {
                    Certainty::Likely
                }
                Ask::Target(_) if is_named_target => Certainty::Firm,
                Ask::Total(_) | Ask::Target(_) if has_label => Certainty::Doubtful,
                Ask::Target(_) => Certainty::Likely,
                Ask::Total(_) => Certainty::Firm,
                Ask::Hits { .. } | Ask::Faces { how_many: HowMany::Stated(_), .. }
                    if mentions(written, Phrase::RuleLike) || mentions(written, Phrase::Need) =>
                {
                    Certainty::Firm
                }
                _ => return Ok(()),
            },
            _ => return Ok(()),
        };
        let span = self.span_of(written.trim());
        if certainty == Certainty::Doubtful && is_named_target && is_others_save() {
            let others = vec![self.alternative(
                message!("purpose-make-rule"),
                &[Edit::new(Span::new(self.position(), span.end), format!(" {} {words}", written.trim()))],
            )];
            let note = Note::reading(span, explain!("note-part-of-label"), others);
            let is_plain = mentions(lex::item_text(text), Phrase::Half);
            return self.rewrite(
                Rewrite::of([Edit::insert(self.position(), " #")]).noting((!is_plain).then_some(note)),
            );
        }
        if certainty == Certainty::Doubtful {
            let others = match &found {
                // A comparison takes no second one. `1 in 6 over 8 turns` counts tries.
                WordRule::Question(question) if !is_arithmetic(side) => match question.first.ask {
                    Ask::Total(Range::Above(tries @ 2..=limits::REPEATS)) => {
                        let any = any_of(tries, side.span.of(self.text));
                        vec![Alternative::new(message!("purpose-ask-one-success"), side.span, any)]
                    }
                    _ => Vec::new(),
                },
                _ => vec![self.alternative(message!("purpose-make-rule"), &self.hoisting(words, written))],
            };
            self.notes.push(Note::reading(span, explain!("note-part-of-label"), others));
            return Ok(());
        }
        self.hoist(
            words,
            written,
            (certainty == Certainty::Likely).then(|| self.taken_as_rule(span, self.position())),
        )
    }

    /// `1d20+5 attack 3 times`. Without a number, as in `knock twice`, the words are more likely prose.
    fn repeats_in_label(&mut self, times: i64, words: &'a str, written: &'a str) -> Parsed<()> {
        let span = self.span_of(written.trim());
        let edits = self.repeating(times, Span::new(self.span_of(words).end, span.end));
        if written.contains(lex::is_digit) {
            return self.rewrite(Rewrite::of(edits).noting([self.taken_as_rule(span, self.position())]));
        }
        let others = [self.alternative(message!("purpose-make-rule"), &edits)];
        self.notes.push(Note::reading(span, explain!("note-part-of-label"), others));
        Ok(())
    }

    fn hoist(&self, words: &'a str, rule: &'a str, note: Option<Note>) -> Parsed<()> {
        self.rewrite(Rewrite::of(self.hoisting(words, rule)).noting(note))
    }

    /// Moves a rule in front of the label's `words`, and drops what only joined it to them.
    fn hoisting(&self, words: &'a str, rule: &'a str) -> [Edit; 2] {
        let joint = word_starts(words).skip(1).last().filter(|last| {
            alt([Phrase::Filler, Phrase::Using].map(phrase))
                .parse(last)
                .is_ok_and(|(rest, ())| rest.is_empty())
        });
        let kept = words[..words.len() - joint.map_or(0, str::len)]
            .trim_end_matches(|c: char| c.is_whitespace() || ",(".contains(c));
        let after = &self.text[self.span_of(rule).end..];
        let closing = usize::from(words.ends_with('(') && after.starts_with(')'));
        let gap = if rule.starts_with(['+', '-']) && !rule.contains(' ') { "" } else { " " };
        let from = Span::new(self.span_of(kept).end, self.span_of(rule).end + closing);
        [Edit::insert(self.position(), format!("{gap}{}", rule.trim())), Edit::new(from, "")]
    }
}
