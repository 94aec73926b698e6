//! A line with its phrases put into English.

use std::cell::Cell;

use super::claims::{defined_names, games_in, words};
use super::letters::Letters;
use super::scan::{Found, Kind, Scan};
use crate::notation::parser::advantage::Advantage;
use crate::notation::parser::label::word_starts;
use crate::notation::parser::lex;
use crate::notation::parser::words::lex::{is_denied, is_only};
use crate::notation::translation::edited;
use crate::notation::{Dialect, Edit, Phrase, Span, Vocabulary};

/// All that decides how a text is put into English.
pub struct Translator<'a> {
    pub bound: &'a [&'a str],
    pub dialect: Option<Dialect>,
    pub vocabulary: &'a dyn Vocabulary,
    /// The work so far, in steps of a pattern.
    pub steps: Cell<usize>,
}

#[derive(Default)]
pub struct English {
    pub text: String,
    /// In order, in the line as typed.
    pub edits: Vec<Edit>,
    /// Whether the edits are of more than dice and punctuation.
    pub has_phrases: bool,
    pub unread: Vec<Unread>,
    /// The macros whose names kept a phrase from being read.
    pub held: Vec<String>,
    /// The macros whose names are only in the English.
    pub hidden: Vec<String>,
}

/// Words that look like a rule, and stay as they were typed.
pub struct Unread {
    pub span: Span,
    pub is_bracketed: bool,
}

impl Translator<'_> {
    pub fn english(&self, typed: &str) -> English {
        let letters = Letters::of(typed);
        let mut names = defined_names(typed);
        names.extend(self.bound.iter().map(|name| (*name).to_owned()));
        let games = games_in(typed, self.vocabulary);
        let english = self.with_games(&letters, &names, &games);
        if english.edits.is_empty() {
            return english;
        }
        // A title or a game's own word may have been among the phrases.
        let mut more = games_in(&english.text, self.vocabulary);
        if more.iter().all(|game| games.contains(game)) {
            return english;
        }
        more.extend(games);
        self.with_games(&letters, &names, &more)
    }

    fn with_games(&self, letters: &Letters, names: &[String], games: &[&str]) -> English {
        let (scan, typed) = (Scan::new(self, letters, names, games), letters.text);
        let mut english = English::default();
        for found in scan.settled(scan.all()) {
            let unread = Unread { span: scan.span(&found), is_bracketed: found.is_bracketed };
            let Found { kind, .. } = found;
            match kind {
                Kind::Phrase { edits, .. } => match self.macros_in(&edits, typed, names) {
                    Some(hidden) => {
                        english.has_phrases = true;
                        english.hidden.extend(hidden);
                        english.edits.extend(edits);
                    }
                    None => english.unread.push(unread),
                },
                Kind::Spelling(edit) => english.edits.push(edit),
                Kind::Unread => english.unread.push(unread),
                Kind::Held { name, english: words } => {
                    // Nothing is lost where a macro has the name of a mere description.
                    if !Phrase::DESCRIPTIONS.iter().any(|meaning| is_only(&words, *meaning))
                        && !english.held.contains(&name)
                    {
                        english.held.push(name);
                    }
                }
                Kind::Label => {}
            }
        }
        english.edits.retain(|edit| edit.text != lex::folded(edit.span.of(typed)));
        if games.is_empty() {
            shorten_advantages(&mut english.edits, typed);
        }
        keep_words_apart(&mut english.edits, typed);
        english.text = edited(typed, &english.edits);
        let English { edits, unread, .. } = &mut english;
        unread.retain(|rule| !follows_denial(typed, edits, rule.span));
        english
    }

    /// The macros that the edits would name. None if the line also uses such a name itself.
    fn macros_in(&self, edits: &[Edit], typed: &str, names: &[String]) -> Option<Vec<String>> {
        let mut hidden = Vec::new();
        for edit in edits {
            // A sheet's entry for a target is already no name before a number.
            let is_new = |word: &&str| {
                !has_word(edit.span.of(typed), word) && !super::entries::TARGET_WORDS.contains(word)
            };
            for word in words(&edit.text).filter(|word| word.len() > 1).filter(is_new) {
                let is_macro = self.vocabulary.has_macro(word);
                if names.iter().any(|name| name == word) || (is_macro && has_word(typed, word)) {
                    return None;
                }
                hidden.extend(is_macro.then(|| word.to_owned()));
            }
        }
        Some(hidden)
    }
}

fn has_word(text: &str, wanted: &str) -> bool {
    word_starts(text).any(|rest| lex::word(rest).is_ok_and(|(_, word)| lex::folded(word) == wanted))
}

/// `with advantage` is notation, so a reply would show it as it stands. `adv` belongs to no language.
fn shorten_advantages(edits: &mut Vec<Edit>, typed: &str) {
    const WITH: &str = "with";
    const MOST_SHORTENED: usize = 8;
    let short = |text: &str| Advantage::named(text.strip_prefix(WITH).unwrap_or(text).trim_start());
    let found = edits.iter().enumerate().filter_map(|(place, edit)| Some((place, short(&edit.text)?)));
    for (last, advantage) in found.take(MOST_SHORTENED).collect::<Vec<_>>().into_iter().rev() {
        let is_joined = |with: &usize| {
            edits[*with].text == WITH
                && typed[edits[*with].span.end..edits[last].span.start].trim().is_empty()
        };
        let first = last.checked_sub(1).filter(is_joined).unwrap_or(last);
        let before = edited(&typed[..edits[first].span.start], &edits[..first]);
        // In `15+ with advantage` and `nat 20 with advantage`, it stands for the dice and needs its `with`.
        let follows_dice = word_starts(&before).any(|word| lex::evident_dice(word).is_ok())
            && !before.trim_end().ends_with(['+', '-']);
        if follows_dice {
            let span = edits[first].span.to(edits[last].span);
            edits.splice(first..=last, [Edit::new(span, if advantage.helps() { "adv" } else { "dis" })]);
        }
    }
}

/// Puts in the spaces that `l'avantage` and `12dados` do without, and leaves no two spaces where a word goes.
fn keep_words_apart(edits: &mut [Edit], typed: &str) {
    let mut copied = 0;
    let mut last = None;
    for edit in edits {
        let Span { start, end, .. } = edit.span;
        last = typed[copied.min(start)..start].chars().next_back().or(last);
        let next = typed[end..].chars().next();
        if edit.text.is_empty() && next == Some(' ') && last.is_none_or(|last| last == ' ') {
            edit.span.end += 1;
        }
        if last.is_some_and(lex::is_word_character) && edit.text.starts_with(lex::is_word_character) {
            edit.text.insert(0, ' ');
        }
        last = edit.text.chars().next_back().or(last);
        if last.is_some_and(lex::is_word_character) && next.is_some_and(lex::is_word_character) {
            edit.text.push(' ');
            last = Some(' ');
        }
        copied = edit.span.end;
    }
}

/// Whether the phrase just before a rule says that it does not apply.
fn follows_denial(typed: &str, edits: &[Edit], rule: Span) -> bool {
    let last = edits.iter().rfind(|edit| edit.span.end <= rule.start);
    last.is_some_and(|last| typed[last.span.end..rule.start].trim().is_empty() && is_denied(&last.text))
}
