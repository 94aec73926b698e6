//! Puts what was typed back in place of the English, in labels, notes, errors and offers.
//!
//! The rules for plain words move text by copying it, so a span cannot say where a label came from. Instead its
//! words are looked for in the English line, the longest run first.

use std::cell::Cell;

use foldhash::HashSet;

use super::claims::words;
use super::english::{English, Translator};
use super::labels;
use super::letters::is_accent;
use crate::notation::parser::{lex, parse_with};
use crate::notation::translation::edited;
use crate::notation::{Edit, Error, ErrorKind, Offer, Remark, Span, Vocabulary};
use crate::wording::Message;

/// After this much work on one line, its remaining notes and offers stay in English, which works too.
const MOST_STEPS: usize = 2_000_000;

/// A word or a mark of the English line.
struct Token {
    folded: String,
    /// For a word of a phrase, all of that phrase.
    typed: Span,
    is_translated: bool,
    is_spaced: bool,
}

pub struct Retyper<'a> {
    translator: &'a Translator<'a>,
    /// That of the English line.
    vocabulary: &'a dyn Vocabulary,
    typed: &'a str,
    tokens: Vec<Token>,
}

fn tokens(text: &str) -> impl Iterator<Item = Span> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = text[start..].trim_start();
        let word = rest.len() - rest.trim_start_matches(|c| lex::is_word_character(c) || is_accent(c)).len();
        let first = text.len() - rest.len();
        start = first + word.max(rest.chars().next()?.len_utf8());
        Some(Span::new(first, start))
    })
}

fn ends_in_space(text: &str) -> bool {
    text.ends_with(char::is_whitespace)
}

impl<'a> Retyper<'a> {
    pub fn new(
        translator: &'a Translator,
        vocabulary: &'a dyn Vocabulary,
        typed: &'a str,
        english: &English,
    ) -> Self {
        let (mut all, mut copied, mut written) = (Vec::new(), 0, 0);
        let is_spaced = |start: usize| english.text.get(..start).is_some_and(ends_in_space);
        let end = Edit::insert(typed.len(), "");
        for edit in english.edits.iter().chain([&end]) {
            let kept = Span::new(copied, edit.span.start).of(typed);
            all.extend(tokens(kept).map(|span| Token {
                folded: lex::folded(span.of(kept)),
                typed: Span::new(copied + span.start, copied + span.end),
                is_translated: false,
                is_spaced: is_spaced(written + span.start),
            }));
            written += kept.len();
            all.extend(tokens(&edit.text).map(|span| Token {
                folded: lex::folded(span.of(&edit.text)),
                typed: edit.span,
                is_translated: true,
                is_spaced: is_spaced(written + span.start),
            }));
            written += edit.text.len();
            copied = edit.span.end;
        }
        Self { translator, vocabulary, typed, tokens: all }
    }

    /// Of runs that are equally long, the first from the token `from` on is meant. That moves on past the text.
    pub fn text(&self, text: &str, from: &Cell<usize>) -> String {
        let spans: Vec<Span> = tokens(text).collect();
        let words: Vec<String> = spans.iter().map(|span| lex::folded(span.of(text))).collect();
        let (mut edits, mut next, mut last_run) = (Vec::new(), 0, None);
        while next < words.len() {
            let length_at = |first: usize| {
                // Spaces are all that tells `2d6 <= 5` from `2d6<=5`, so a run ends where they differ.
                let is_same = |(token, place): &(&Token, usize)| {
                    token.folded == words[*place]
                        && (*place == next || token.is_spaced == ends_in_space(&text[..spans[*place].start]))
                };
                let length = self.tokens[first..].iter().zip(next..words.len()).take_while(is_same).count();
                self.translator.steps.set(self.translator.steps.get() + length + 1);
                length
            };
            let runs = (0..self.tokens.len()).rev().map(|first| (first, length_at(first)));
            let best = runs.max_by_key(|(first, length)| (*length, *first >= from.get()));
            let Some((first, length @ 1..)) = best else {
                next += 1;
                continue;
            };
            let (place, run) =
                (spans[next].to(spans[next + length - 1]), self.typed_run(first, first + length));
            let is_translated = self.tokens[first..first + length].iter().any(|token| token.is_translated);
            if is_translated || run.of(self.typed).len() > place.of(text).len() {
                // Two words of one phrase bring it back only once.
                let is_new = last_run.replace(run) != Some(run);
                edits.push(Edit::new(place, if is_new { run.of(self.typed).trim() } else { "" }));
            }
            from.set(first + length);
            next += length;
        }
        edited(text, &edits)
    }

    /// It takes in the words beside it that were passed over.
    fn typed_run(&self, first: usize, end: usize) -> Span {
        let own = self.tokens[first].typed.to(self.tokens[end - 1].typed);
        let before = first.checked_sub(1).map_or(0, |last| self.tokens[last].typed.end).min(own.start);
        let after = self.tokens.get(end).map_or(self.typed.len(), |next| next.typed.start).max(own.end);
        let words_before =
            self.typed[before..own.start].trim_start_matches(|mark: char| !mark.is_alphabetic());
        let words_after = self.typed[own.end..after].trim_end_matches(|mark: char| !mark.is_alphabetic());
        Span::new(own.start - words_before.len(), own.end + words_after.len())
    }

    fn has_time(&self) -> bool {
        self.translator.steps.get() < MOST_STEPS
    }

    fn quote(&self, text: &str) -> String {
        if self.has_time() { self.text(text, &Cell::new(0)) } else { text.to_owned() }
    }

    /// Something to type. It keeps as many of the player's words as are read back alike: all of them, or those
    /// that end each item, or those after a `#`.
    fn suggestion(&self, text: &str) -> String {
        let retyped_from = |label_start: fn(&str) -> Option<usize>| -> String {
            let items = text.split_inclusive(lex::ends_item);
            let parts = items.map(|item| item.split_at(label_start(item).unwrap_or(item.len())));
            parts.map(|(rule, label)| rule.to_owned() + &self.quote(label)).collect()
        };
        let marked = retyped_from(|item| item.find('#'));
        let last_words = |item: &str| {
            let is_notation = |mark: char| mark.is_ascii_digit() || ")]}".contains(mark);
            item.find('#')
                .or_else(|| item.rfind(is_notation).and_then(|last| Some(last + item[last..].find(' ')?)))
        };
        let words = |text: &str| tokens(text).map(|span| lex::folded(span.of(text))).collect::<Vec<_>>();
        let is_alike = |retyped: &String| {
            *retyped == marked
                || (self.has_time() && words(&self.translator.english(retyped).text) == words(&marked))
        };
        // A line with a function in it is notation, whose `or` and `in` are no one's words.
        let whole = (!text.contains('(')).then(|| self.quote(text)).filter(is_alike);
        whole.or_else(|| Some(retyped_from(last_words)).filter(is_alike)).unwrap_or_else(|| marked.clone())
    }

    /// `quotes_name` says that a `name` among the facts is one from the line. `offers` are the message's own, each
    /// after its spelling in English.
    fn message(&self, message: Message, quotes_name: bool, offers: &[(String, Offer)]) -> Message {
        message.with_texts(&mut |fact, text| match fact {
            "written" | "piece" | "found" | "word" => self.quote(&text),
            "name" if quotes_name => self.quote(&text),
            "spelling" => match offers.iter().find(|(english, _)| *english == text) {
                Some((_, offer)) => offer.spelling.clone(),
                None => self.suggestion(&text),
            },
            _ => text,
        })
    }

    fn offer(&self, offer: Offer) -> Offer {
        let (spelling, line) = (self.suggestion(&offer.spelling), self.suggestion(&offer.line));
        match self.as_notation(&offer.line, &line) {
            Some(notation) => Offer { spelling: notation.clone(), line: notation, ..offer },
            None => Offer { spelling, line, ..offer },
        }
    }

    /// The notation of an offer, if its `retyped` form has plain English words that the player did not type.
    fn as_notation(&self, english: &str, retyped: &str) -> Option<String> {
        let has_new_word = |text: &str, notation: &str| {
            let (text, known) = (lex::folded(text), lex::folded(&format!("{} {notation}", self.typed)));
            self.translator.steps.set(self.translator.steps.get() + text.len() + known.len());
            let known: HashSet<&str> = words(&known).collect();
            words(&text).any(|word| word.len() > 1 && !known.contains(word))
        };
        if !self.vocabulary.is_translated() || !self.has_time() || !has_new_word(retyped, "") {
            return None;
        }
        let parsed = parse_with(english, self.translator.bound, self.translator.dialect, self.vocabulary);
        self.translator.count(english, &parsed);
        let line = parsed.ok().filter(|line| line.translation.is_some())?;
        let unlabelled =
            edited(&line.text, &labels(&line).map(|label| Edit::new(label, "")).collect::<Vec<_>>());
        has_new_word(retyped, &unlabelled).then(|| {
            let labelled = self.suggestion(&line.text);
            if has_new_word(&labelled, &unlabelled) { unlabelled.trim_end().to_owned() } else { labelled }
        })
    }

    pub fn remark(&self, remark: Remark) -> Remark {
        let offers: Vec<_> =
            remark.offers.into_iter().map(|offer| (offer.spelling.clone(), self.offer(offer))).collect();
        let text = self.message(remark.text, false, &offers);
        Remark { text, offers: offers.into_iter().map(|(_, offer)| offer).collect(), ..remark }
    }

    pub fn error(&self, error: Error) -> Error {
        let kind = match error.kind() {
            ErrorKind::UnknownName(name) => ErrorKind::UnknownName(lex::folded(&self.quote(name))),
            kind => kind.clone(),
        };
        let quotes_name = kind != *error.kind();
        error.retold(kind, |message| self.message(message, quotes_name, &[]), |fix| self.offer(fix))
    }
}
