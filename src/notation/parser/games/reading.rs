//! All of one call's words: those after its name, and any that stand in its label.

use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::value;

use super::draft::DraftCall;
use super::lex::{self as pieces, up_to};
use super::runs::{BestRuns, Firmness, PhraseRun, Position};
use super::steps::GameReader;
use crate::notation::note::explain;
use crate::notation::parser::global_call::bare_number;
use crate::notation::parser::words::lex::is_denied;
use crate::notation::parser::words::lex::phrase;
use crate::notation::parser::{Mode, Parsed, lex};
use crate::notation::{Alternative, Edit, Error, Note, Phrase, Rewrite, Span};
use crate::wording::message;

/// For one call. A game's longest line takes under a hundred.
const MOST_STEPS: usize = 300;
/// Past this many words a label is prose.
const MOST_LABEL_WORDS: usize = 16;

pub struct CallReading<'a> {
    /// The phrases straight after the name.
    pub head: PhraseRun<'a>,
    /// With those in the label too.
    pub draft: DraftCall<'a>,
    rival: Option<DraftCall<'a>>,
    /// The phrases in the label.
    in_label: Vec<Span>,
    doubted: Option<&'a str>,
    /// That of its firmest word. None if it is all notation.
    pub firmness: Option<Firmness>,
    /// The text after the last word that was looked at.
    pub rest: &'a str,
}

impl CallReading<'_> {
    /// Whether some of its arguments stand after words of a label.
    pub fn has_label_words(&self) -> bool {
        !self.in_label.is_empty()
    }

    /// Its first words, if a word of the label stands before them.
    pub fn first_in_label(&self, line: &str) -> Option<Span> {
        let first = self.in_label.first().filter(|_| self.head.phrases == 0 && !self.head.draft.is_set(0))?;
        Some(Span::new(first.end - first.of(line).trim_start_matches(',').trim_start().len(), first.end))
    }

    /// Where its last words in the label end.
    pub fn end_in_label(&self) -> Option<usize> {
        self.in_label.last().map(|last| last.end)
    }

    /// Whether this place in the label is in one of its words.
    pub fn is_read(&self, place: usize) -> bool {
        self.in_label.iter().any(|words| (words.start..words.end).contains(&place))
    }

    /// Whether both take the same text as the game's words, and leave the same as a label.
    pub fn has_same_words(&self, other: &Self) -> bool {
        self.head.rest == other.head.rest && self.in_label == other.in_label
    }

    /// Whether it has words, and they are all for parameters that yield to a label.
    pub fn only_yields(&self) -> bool {
        self.firmness.is_some_and(|firmness| firmness < Firmness::Firm)
    }

    /// Whether the game has a parameter for the number after its `vs`, and that number counts no foes.
    pub fn names_other_side(&self) -> bool {
        self.head.is_margin && !pieces::has_plural_noun(lex::unmarked_item(self.head.rest))
    }

    /// Whether a note says that one of its words could be a label.
    pub fn is_doubted(&self) -> bool {
        self.doubted.is_some()
    }

    /// Whether it is complete before any label, and none of its words could be one.
    pub fn is_firm(&self) -> bool {
        !self.is_doubted() && self.head.draft.is_complete()
    }
}

/// Whether the line names the game, or relies on the default game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    Named,
    Unnamed,
}

impl<'a> GameReader<'_, 'a> {
    /// `in_item` says that a label can follow. None if the words leave out something that the game requires.
    pub fn read(
        self,
        start: PhraseRun<'a>,
        naming: Naming,
        in_item: bool,
    ) -> Parsed<Option<CallReading<'a>>> {
        let mut steps = MOST_STEPS;
        let mut choose = |start: PhraseRun<'a>| {
            self.parser.check_game_steps()?;
            let (place, left) = (self.parser.span_of(start.rest), steps);
            let chosen = self.choose(start, &mut steps);
            self.parser.game_steps.set(self.parser.game_steps.get() + left - steps);
            chosen.ok_or_else(|| {
                Error::limit(message!("syntax-call-too-long"))
                    .at(place)
                    .with_hint(message!("syntax-call-too-long-hint"))
            })
        };
        let BestRuns { best: head, rival } = choose(start)?;
        let (mut draft, mut rival) = (head.draft.clone(), rival.map(|rival| rival.draft));
        let (mut doubted, mut rest, mut in_label) = (head.doubted, head.rest, Vec::new());
        let (mut follows_denied, mut firmness) = (false, head.firmness);
        for _ in 0..if in_item { MOST_LABEL_WORDS } else { 0 } {
            let Some(after) = self.label_word(rest, rest.len() == head.rest.len(), naming) else { break };
            // In `without bonus or penalty`, both are denied.
            let is_denied =
                is_denied(up_to(head.rest, after)) || (follows_denied && phrase(Phrase::Or)(rest).is_ok());
            let BestRuns { best: run, rival: other } =
                choose(PhraseRun::start(after, draft.clone(), Position::InLabel))?;
            // In `goblin 3 limit 5`, the limit is not 3.
            let leaves_number = bare_number(lex::after_spaces(run.rest)).is_ok();
            rest = after;
            follows_denied = is_denied && run.phrases > 0;
            if follows_denied {
                // The whole phrase stays in the label, or the end of `2 bonus dice` would be read by itself.
                rest = run.after_first;
            } else if run.phrases > 0 && !leaves_number {
                let carried = rival
                    .map(|rival| choose(PhraseRun::start(after, rival, Position::InLabel)))
                    .transpose()?;
                let carried = carried.map(|choice| choice.best).filter(|carried| carried.rest == run.rest);
                rival = carried.or(other).map(|rival| rival.draft);
                firmness = firmness.max(run.firmness);
                in_label.push(self.parser.span_of(up_to(after, run.rest)));
                (draft, doubted, rest) = (run.draft, doubted.or(run.doubted), run.rest);
            }
        }
        if let Some((piece, reason)) = self.refused_sign(lex::after_spaces(rest)) {
            let error = Error::new(message!("syntax-rule-not-applied", piece));
            return Err(error
                .at(self.parser.span_of(piece))
                .with_hint(self.lexicon.phrasebook.sentence(reason)));
        }
        let is_complete = draft.is_complete();
        let firmness = (!head.is_plain || !in_label.is_empty()).then_some(firmness);
        let reading = CallReading { head, draft, rival, in_label, doubted, firmness, rest };
        Ok(is_complete.then_some(reading))
    }

    /// The text after the next word of a label, or after a comparison with a number. None where notation goes on.
    fn label_word(self, rest: &'a str, is_first: bool, naming: Naming) -> Option<&'a str> {
        let parser = self.parser;
        let text = lex::after_spaces(rest.strip_prefix(',').unwrap_or(rest));
        let versus = || alt((lex::keyword("vs"), phrase(Phrase::Against)));
        let mut compared = (alt((value((), lex::sign), versus())), lex::spaces, bare_number);
        match compared.parse(text) {
            // There the number is an opponent, with words of its own.
            Ok((after, _))
                if versus().parse(text).is_ok()
                    && (naming == Naming::Unnamed || self.is_opponent(text, after)) =>
            {
                return None;
            }
            // In `>= 3+2`, the 2 belongs to the other side.
            Ok((after, _)) if self.goes_on_adding(lex::after_spaces(after)) => return None,
            Ok((after, _)) => return Some(after),
            Err(_) => {}
        }
        let token = &text
            [..text.find(|c: char| c.is_whitespace() || lex::ends_item(c) || c == ',').unwrap_or(text.len())];
        let is_number = token.starts_with(lex::is_digit) && !is_first && naming == Naming::Named;
        let is_word = token.starts_with(|c: char| c.is_alphabetic() || lex::is_emoji(c));
        let is_opposed = versus().parse(text).is_ok_and(|(after, ())| {
            let after = lex::after_spaces(after);
            parser.starts_value(after) || self.starts_own_name(after) || parser.nickname(after).is_some()
        });
        let mut operator = alt((pieces::target_keyword, lex::keyword("and"), lex::keyword("or")));
        let is_notation = (is_word && parser.starts_value(text))
            || operator.parse(text).is_ok_and(|(after, ())| {
                parser.starts_value(after) && bare_number(lex::after_spaces(after)).is_err()
            })
            || parser.starts_dice(text)
            || lex::keyword("given")(text).is_ok()
            || token.contains(['#', '＃']);
        let is_punctuation =
            !is_first && matches!(token, "+" | "-" | "&" | "/") && !parser.starts_value(&text[1..]);
        ((is_word || is_number || is_punctuation) && !is_opposed && !is_notation)
            .then(|| &text[token.len()..])
    }

    /// Whether the number in `vs 9`, which `after` follows, has words that make it a roll.
    fn is_opponent(self, versus: &'a str, after: &'a str) -> bool {
        let number = &versus[up_to(versus, after).trim_end_matches(lex::is_digit).len()..];
        let has_words = || !self.words(number).is_empty() || !self.words(lex::after_spaces(after)).is_empty();
        self.lexicon.starts_with_skill() || (self.lexicon.starts_with_pool() && has_words())
    }

    fn goes_on_adding(self, text: &'a str) -> bool {
        pieces::signed_alone(text).is_ok() && self.words(text).is_empty()
    }

    /// Puts the call in place of `start` and its words.
    pub fn rewrite(self, reading: &CallReading<'a>, name: &str, start: usize) -> Rewrite {
        let parser = self.parser;
        let whole = Span::new(start, parser.span_of(reading.head.rest).start);
        if let Some(rewrite) = self.in_order(reading, name, whole) {
            return rewrite;
        }
        // A truth cannot be set against the other side's result.
        let drops_verdict = reading.draft.picks_verdict() && parser.is_opposed(reading, start);
        let edits = |draft: &DraftCall| -> Vec<Edit> {
            let mut draft = draft.clone();
            draft.asks_verdict &= !drops_verdict;
            let removed = reading.in_label.iter().map(|phrase| Edit::new(*phrase, ""));
            [Edit::new(whole, draft.call(name))].into_iter().chain(removed).collect()
        };
        let rival = reading.rival.as_ref().map(|rival| {
            Note::reading(
                reading.in_label.last().map_or(whole, |last| whole.to(*last)),
                explain!("note-two-readings"),
                [parser.alternative(message!("purpose-take-other"), &edits(rival))],
            )
        });
        let doubt = reading.doubted.filter(|_| parser.mode == Mode::Item).map(|doubted| {
            let written = parser.span_of(doubted);
            let words = lex::after_spaces(pieces::after_target(reading.head.rest));
            let label = Span::new(written.start.min(parser.span_of(words).start), written.end);
            let others = vec![Alternative::new(
                message!("purpose-keep-as-label"),
                label,
                format!("# {}", label.of(parser.text)),
            )];
            Note::reading(written, explain!("note-read-as-rule"), others)
        });
        let opposed = drops_verdict.then(|| Note::reading(whole, explain!("note-opposed-no-verdict"), []));
        let list = reading.head.formula.and_then(|terms| self.list_note(terms, whole));
        let notes = [rival, doubt, opposed, list, self.other_number(reading, name, whole)];
        self.with_named_opponent(
            reading,
            name,
            Rewrite::of(edits(&reading.draft)).noting(notes.into_iter().flatten()),
        )
    }

    /// Slashes more often part numbers than divide them, unless they take a usual share of a skill. A sheet has
    /// `60/30/12` for a skill with its half and fifth, and `7/2` for two kinds of dice.
    fn list_note(self, terms: &'a str, call: Span) -> Option<Note> {
        let (_, divisors) = terms.split_once(|mark| lex::fold(mark) == '/')?;
        let is_skill = self.lexicon.starts_with_skill();
        let is_share = !divisors.contains(|mark| lex::fold(mark) == '/')
            && matches!(pieces::number(lex::after_spaces(divisors)), Ok((_, 2..=5 | 10)));
        let listed = if is_skill { String::new() } else { lex::folded(terms).replace('/', " ") };
        let edit = Edit::new(self.parser.span_of(terms), listed);
        let other =
            self.parser.alternative(message!("purpose-take-other"), &[Edit::insert(call.start, ""), edit]);
        (!(is_skill && is_share)).then(|| Note::unlikely(call, explain!("note-divides"), [other]))
    }

    /// Whether the reading says more than the notation would.
    pub fn has_words(self, reading: &CallReading<'a>) -> bool {
        let CallReading { head, in_label, .. } = reading;
        // In `coc 60 skill check`, the word that names the number also starts the label.
        let only_names_first = head.phrases == 1
            && head.draft.by_position == 1
            && self.starts_label(head.rest)
            && self.parser.text[..self.parser.span_of(head.rest).start].rsplit_once(' ').is_some_and(
                |(before, word)| {
                    before.ends_with(lex::is_digit)
                        && word.chars().all(char::is_alphabetic)
                        && phrase(Phrase::Dice)(word).is_err()
                        && !pieces::runs_on(head.rest)
                },
            );
        !in_label.is_empty() || !(head.is_plain || only_names_first)
    }
}
