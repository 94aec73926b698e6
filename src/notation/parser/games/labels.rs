//! What is left in the label of a call that looks like more of it: an opponent, an argument or a rule.

use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::opt;

use super::after_versus;
use super::draft::DraftCall;
use super::lex::{after_target, link, number, runs_on, spelt, up_to};
use super::reading::{CallReading, Naming};
use super::runs::{Firmness, PhraseRun, Position};
use super::steps::{Doubt, GameReader};
use crate::notation::ast::{Expr, Kind};
use crate::notation::lexicon::{Lexicon, Listed, Role};
use crate::notation::note::{Explanation, explain};
use crate::notation::parser::global_call::bare_number;
use crate::notation::parser::label::word_starts;
use crate::notation::parser::words::lex::is_denied;
use crate::notation::parser::words::lex::phrase;
use crate::notation::parser::{Mode, Parsed, Parser, lex};
use crate::notation::{Alternative, Edit, Error, Note, Offer, Phrase, Rewrite, Span};
use crate::wording::{Joiner, Message, message};

/// Past this many words a label is prose.
const MOST_WORDS: usize = 24;

impl<'a> Parser<'a> {
    /// Refuses or notes whatever in a label reads like more of a call, so that none of it is silently lost.
    pub(in super::super) fn check_no_argument(&mut self, label: &'a str, expr: &Expr) -> Parsed<()> {
        let game = self.last_game.as_ref().and_then(|name| Some((name.clone(), self.callee(name)?.lexicon?)));
        let Some((name, lexicon)) = game else {
            let named = (lex::word, lex::spaces, lex::symbol(":"), lex::spaces, bare_number).parse(label);
            return match named {
                Ok((rest, _)) if self.calls.iter().any(|called| self.calls_macro(called)) => {
                    Err(self.lost(label, up_to(label, rest), message!("syntax-macro-parameters-only"), None))
                }
                _ => Ok(()),
            };
        };
        let mut note = None;
        for text in word_starts(label).take(MOST_WORDS) {
            self.check_no_opponent(&name, lexicon, label, text)?;
            if matches!(expr.kind, Kind::Call(..)) {
                note = note.or_else(|| self.reader(lexicon).opponent_in_label(&name, text));
            }
            note = note.or(self.reader(lexicon).unused_word(label, text)?);
        }
        self.notes.extend(note);
        Ok(())
    }

    /// Marks the `bless` of `dnd_attack 7 bless` as the label that it was before the game had that rule, and offers the rule.
    /// A word with a number, as in `wh40k 10 5 models`, stays a rule, and this returns the note that offers the label.
    pub(super) fn keep_as_label(
        &self,
        lexicon: &'a Lexicon,
        reading: &CallReading<'a>,
        name: &str,
        start: usize,
    ) -> Parsed<Option<Note>> {
        let plain = reading.head.after_plain;
        let after = after_target(self.after_own_number(lexicon, reading));
        let text = lex::after_spaces(after);
        if !reading.only_yields() || self.mode != Mode::Item || text.len() == after.len() {
            return Ok(None);
        }
        let words = lex::unmarked_item(text);
        let condition = word_starts(words).find(|word| lex::keyword("given")(word).is_ok());
        let label = condition.map_or(words, |condition| up_to(words, condition)).trim_end();
        if !label.starts_with(char::is_alphabetic) || self.check_label(label).is_err() {
            return Ok(None);
        }
        let written = self.span_of(label);
        let marked = match condition {
            Some(_) => {
                vec![Edit::new(written, ""), Edit::insert(self.span_of(words).end, format!(" # {label}"))]
            }
            None => vec![Edit::insert(written.start, "# "), Edit::insert(written.end, "")],
        };
        if reading.firmness == Some(Firmness::Numbered) {
            let rule = self.span_of(lex::after_spaces(plain)).start;
            let other = self.alternative(message!("purpose-keep-as-label"), &marked);
            let note = Note::reading(Span::new(rule, written.end), explain!("note-read-as-rule"), [other]);
            return Ok((!reading.is_doubted()).then_some(note));
        }
        let applied = self.reader(lexicon).rewrite(reading, name, start).edits;
        let other = self.alternative(message!("purpose-make-rule"), &applied);
        let note = Note::reading(written, explain!("note-label-changes-nothing"), [other]);
        self.rewrite(Rewrite::of(marked).noting([note]))
    }

    /// What follows a call's notation, and any number that it would take if the words after that were a label.
    fn after_own_number(&self, lexicon: &Lexicon, reading: &CallReading<'a>) -> &'a str {
        let plain = reading.head.after_plain;
        let text = lex::after_spaces(plain);
        let Ok((rest, number)) = number(text) else { return plain };
        let is_closed = self.text[..self.span_of(plain).start].ends_with(')');
        let next = lexicon.inputs.get(reading.head.draft.by_position);
        let is_argument =
            !is_closed && bare_number(text).is_ok() && next.is_some_and(|input| input.accepts(number));
        if is_argument || lex::first(text) == Some('+') { rest } else { plain }
    }

    fn lost(&self, label: &'a str, piece: &'a str, hint: Message, fix: Option<Offer>) -> Error {
        Error::new(message!("syntax-lost-in-label", piece))
            .at(self.span_of(piece))
            .with_hint(hint.followed_by(message!("syntax-mark-label")))
            .with_fixes(fix.into_iter().chain([self.offer(self.span_of(label), format!("# {label}"))]))
    }

    /// `sr5 12 attack vs sr5 9 dodge`, `sr5 12 vs sr 9`
    fn check_no_opponent(&self, name: &str, own: &Lexicon, label: &'a str, text: &'a str) -> Parsed<()> {
        let line = &self.text[self.span_of(text).start..];
        let words = up_to(label, text).trim_end();
        if let Some(call) = after_versus(line).filter(|_| !words.is_empty())
            && let Some(end) = self.end_of_call(call, own, words)?
        {
            let joint = if lex::word(lex::after_spaces(end)).is_ok() { "," } else { "" };
            let moved = Edit::insert(self.span_of(end).start, format!(" {words}{joint}"));
            // `alien 6 attack vs alien drone 7` may name a foe. A call in brackets had its own name first.
            let may_be_foe = up_to(call, end).chars().all(char::is_alphabetic)
                && !self.text[..self.span_of(label).start].trim_end().ends_with(')');
            let note = may_be_foe.then(|| {
                let other = Alternative::new(
                    message!("purpose-keep-as-label"),
                    self.span_of(label),
                    format!("# {label}"),
                );
                Note::reading(
                    self.span_of(lex::unmarked_item(call)),
                    explain!("note-roll-of-game", game = name),
                    [other],
                )
            });
            let words = Edit::new(self.span_of(up_to(label, text)), "");
            return self.rewrite(Rewrite::of([words, moved]).noting(note));
        }
        let Ok((after, word)) = lex::word(text) else { return Ok(()) };
        let word = lex::folded(word);
        let is_game = self.callee(&word).is_some_and(|other| other.is_game());
        match (opt(lex::symbol("(")), lex::signed_digits).parse(link(after)) {
            Ok((rest, _)) if is_game || (word.len() > 1 && name.starts_with(&word)) => {
                let end = self.span_of(after).start;
                let spelling = format!("vs {}", if is_game { &word } else { name });
                let fix = self.offer(Span::new(self.span_of(label).start, end), spelling);
                Err(self.lost(label, up_to(text, rest), message!("syntax-oppose-form"), Some(fix)))
            }
            _ => Ok(()),
        }
    }

    /// Where `words` can go after the call of a game that `text` starts with, if it is one.
    fn end_of_call(&self, text: &'a str, own: &Lexicon, words: &str) -> Parsed<Option<&'a str>> {
        let named = || {
            let (rest, word) = lex::word(text).ok()?;
            Some((self.callee(&lex::folded(word))?.lexicon?, rest))
        };
        let nicknamed =
            || self.nickname(text).and_then(|found| Some((self.callee(found.game)?.lexicon?, found.rest)));
        let Some((lexicon, rest)): Option<(&Lexicon, _)> = nicknamed().or_else(named) else {
            return Ok(None);
        };
        if lex::first(rest) == Some('(') {
            let mut depth = 0;
            let closing = rest.find(|c| {
                depth += i32::from(c == '(') - i32::from(c == ')');
                depth == 0
            });
            return Ok(closing.and_then(|closing| rest.get(closing + 1..)));
        }
        // The same game again is a call even with a label first, unless it may be a foe: `vs alien drone 2`.
        let is_foe = !up_to(text, rest).contains(lex::is_digit) && self.reader(lexicon).numbers_foe(rest);
        let start = PhraseRun::start(rest, DraftCall::new(lexicon), Position::AfterName);
        let reading =
            self.reader(lexicon).read(start, Naming::Named, std::ptr::eq(lexicon, own) && !is_foe)?;
        // Before the call's own number, one in the words would be taken for it.
        Ok(reading.map(|reading| match reading.end_in_label() {
            Some(end) if !reading.head.draft.is_complete() && words.contains(lex::is_digit) => {
                &self.text[end..]
            }
            _ => reading.head.rest,
        }))
    }
}

impl<'a> GameReader<'_, 'a> {
    /// Notes a word of the game that starts `text` in a label, or refuses it if it can hardly be meant as a label.
    fn unused_word(self, label: &'a str, text: &'a str) -> Parsed<Option<Note>> {
        let parser = self.parser;
        let before = up_to(label, text);
        let joints = opt(alt((phrase(Phrase::And), phrase(Phrase::Beside))));
        let is_first = (joints, lex::spaces).parse(before).is_ok_and(|(rest, _)| rest.is_empty());
        let noted = |piece: &str, explanation: Explanation, other: Option<Alternative>| {
            Ok(Some(Note::reading(parser.span_of(piece), explanation, other)))
        };
        if before.ends_with(['\'', '’'])
            || is_denied(before)
            || lex::word(text).is_ok_and(|(_, word)| parser.is_bound(word))
        {
            return Ok(None);
        }
        if let Some((rest, reason, is_everyday)) = self.refused(text) {
            let piece = up_to(text, rest);
            if !is_everyday
                && ((is_first && !self.starts_label(rest))
                    || piece.contains(' ')
                    || parser.starts_dice(piece))
            {
                return Err(parser.lost(label, piece, self.lexicon.phrasebook.sentence(reason), None));
            }
            let reason = self.lexicon.phrasebook.clause(reason);
            return noted(piece, explain!("note-game-refuses", reason), None);
        }
        let steps = self.words(text).into_iter().filter(|step| !runs_on(step.rest));
        if let Some(step) = steps.min_by_key(|step| step.rest.len()) {
            let piece = up_to(text, step.rest);
            if matches!(step.doubt, Doubt::InLabel | Doubt::BesideLabel) {
                let others = format!("{}{}", before.trim_end(), step.rest);
                let moved =
                    Edit::new(parser.span_of(label), format!("{piece}, {}", others.trim_start()).trim_end());
                let other = parser.alternative(message!("purpose-make-rule"), &[moved]);
                return noted(piece, explain!("note-part-of-label"), Some(other));
            }
            let is_named = self.lexicon.inputs.iter().any(|input| spelt(&input.name, text).is_some());
            if step.doubt == Doubt::Guess || (is_named && piece.contains(lex::is_digit)) {
                return Err(parser.lost(label, piece, message!("syntax-argument-once"), None));
            }
            return noted(piece, explain!("note-label-changes-nothing"), None);
        }
        // In `push the door`, the word is no move.
        if let Some(button) = &self.lexicon.move_button
            && lex::folded(text).trim_end_matches(['!', '?']) == lex::folded(button).trim_end_matches('!')
        {
            let button = self.lexicon.phrasebook.fact(button);
            return noted(text, explain!("note-game-move", button), None);
        }
        // `w2` is how the games' shorthands look.
        if let Ok((_, word)) = lex::word(text)
            && word.len() == label.len()
            && word
                .strip_prefix(char::is_alphabetic)
                .is_some_and(|rest| matches!(lex::digits(rest), Ok(("", _))))
        {
            return noted(word, explain!("note-label-changes-nothing"), None);
        }
        let optional = self
            .lexicon
            .inputs
            .iter()
            .filter(|input| input.default.is_some() && !input.role.is_some_and(Role::is_roll));
        let named =
            optional.filter(|_| is_first).find_map(|input| Some((spelt(&input.name, text)?.0, input)));
        let Some((rest, input)) = named else { return Ok(None) };
        let (piece, name) = (up_to(text, rest), &input.name);
        if let Some(texts) = input.texts() {
            let hint = message!("syntax-give-text", name, values = Joiner::OR.list(texts));
            return Err(parser.lost(label, piece, hint, None));
        }
        let least = input.values.as_ref().and_then(Listed::least_above_zero).unwrap_or(1);
        let fix = parser.offer(parser.span_of(piece), format!("{name} {least}"));
        Err(parser.lost(label, piece, message!("syntax-give-number", name), Some(fix)))
    }
}
