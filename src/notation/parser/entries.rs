//! The entries of characters' sheets: names of several words, and `NAME.entry`.
//!
//! The rules for plain words know a name as one word. So before a line is parsed, `dex save` becomes `dex_save`, and
//! the `aria` of `aria.stealth` is bound. A line that names no entry is left as it is.

use nom::Parser as _;
use nom::branch::alt;

use super::label::word_starts;
use super::{Binding, Parsed, Parser, lex, names};
use crate::notation::ast::{Expr, Kind};
use crate::notation::{Edit, Error, ErrorKind, Span, Vocabulary, nearest};
use crate::wording::{Joiner, Message, message};

/// Before a number these are notation, but a sheet may still have an entry for each.
pub(super) const TARGET_WORDS: [&str; 3] = ["ac", "dc", "tn"];
/// Like the reserved words, these have a value after them and not a label.
pub(super) const OPERATOR_WORDS: [&str; 8] = ["ac", "dc", "tn", "x", "plus", "minus", "against", "beats"];
/// How many of a sheet's entries an error lists.
const MOST_LISTED: usize = 12;
const MOST_NAME_WORDS: usize = 4;

/// How a line spells a character or an entry: `Goblin 2` is `goblin_2`.
pub fn handle(name: &str) -> String {
    let words = name.split(|c| !lex::is_word_character(c) || lex::fold(c) == '_');
    words.filter(|word| !word.is_empty()).map(lex::folded).collect::<Vec<_>>().join("_")
}

/// Fails unless a line could use `handle` as the name of an entry or a character.
#[cfg(feature = "bot")]
pub fn check_handle(handle: &str) -> Parsed<()> {
    if handle.chars().count() > crate::notation::limits::MACRO_NAME_CHARACTERS {
        return Err(Error::limit(message!("syntax-name-too-long")));
    }
    if TARGET_WORDS.contains(&handle) {
        return Ok(());
    }
    match super::global_name(handle)? {
        name if name == handle => Ok(()),
        _ => Err(Error::new(message!("syntax-not-a-name", text = handle))),
    }
}

/// The edits that put `_` between the words of each entry's name, outside labels, tags and quotes.
pub(super) fn joins(text: &str, vocabulary: &dyn Vocabulary) -> Vec<Edit> {
    let own = vocabulary.entries(None);
    if !text.contains(|c| lex::fold(c) == '.') && !own.iter().any(|name| name.contains('_')) {
        return Vec::new();
    }
    let (mut edits, mut rest, mut follows_value) = (Vec::new(), text, false);
    while let Some(first) = rest.chars().next() {
        let after_token = rest.trim_start_matches(lex::is_word_character);
        let token = lex::folded(&rest[..rest.len() - after_token.len()]);
        if token.is_empty() {
            let before = &text[..text.len() - rest.len()];
            // Brackets that stand apart may hold a roll in a sentence.
            let is_tag = follows_value && !before.ends_with(char::is_whitespace);
            follows_value = match lex::fold(first) {
                '[' => is_tag,
                ')' | '}' | ']' | '"' | '!' | '%' => true,
                space => follows_value && space.is_whitespace() && !lex::is_line_break(space),
            };
            rest = match lex::quoted(rest) {
                Ok((after, _)) => after,
                // `3#` repeats what follows.
                Err(_) if lex::fold(first) == '#' && !is_count(before) => &rest[lex::item_text(rest).len()..],
                Err(_) => &rest[first.len_utf8()..],
            };
            continue;
        }
        let theirs = lex::symbol(".")(after_token)
            .ok()
            .map(|(entry, ())| (entry, vocabulary.entries(Some(&token))))
            .filter(|(_, entries)| !entries.is_empty());
        let found = match &theirs {
            Some((entry, entries)) => longest(entry, entries),
            None if follows_value => None,
            None => longest(rest, &own),
        };
        if let Some((gaps, after)) = found {
            let start = |gap: &str| nom::Offset::offset(text, gap);
            let span = |gap| Span::new(start(gap), start(gap) + gap.len());
            edits.extend(gaps.into_iter().map(|gap| Edit::new(span(gap), "_")));
            (rest, follows_value) = (after, true);
            continue;
        }
        let stem = token.trim_start_matches(lex::is_digit);
        let is_value = stem != token || names::looks_like_dice(&token) || vocabulary.has_macro(&token);
        follows_value =
            (follows_value || is_value) && !names::is_reserved(stem) && !OPERATOR_WORDS.contains(&stem);
        rest = after_token;
    }
    edits
}

/// A hint that names some of a sheet's entries.
pub(super) fn listing(entries: &[&str]) -> Message {
    let some = entries.iter().take(MOST_LISTED).copied().map(Message::code);
    message!("syntax-sheet-entries", entries = Joiner::COMMAS.list(some))
}

fn is_count(before: &str) -> bool {
    before
        .rsplit(lex::ends_item)
        .next()
        .is_some_and(|item| lex::digits(item.trim()).is_ok_and(|(rest, _)| rest.is_empty()))
}

/// The longest of the entries that `text` starts with: what stands between its words, and what follows it.
fn longest<'t>(text: &'t str, entries: &[&str]) -> Option<(Vec<&'t str>, &'t str)> {
    let word_end = |text: &'t str| text.trim_start_matches(lex::is_word_character);
    let mut rest = word_end(text);
    let mut name = lex::folded(&text[..text.len() - rest.len()]);
    let (mut gaps, mut found) = (Vec::new(), None);
    loop {
        if entries.contains(&name.as_str()) {
            found = Some((gaps.clone(), rest));
        }
        name.push('_');
        if !entries.iter().any(|entry| entry.starts_with(&name)) {
            return found;
        }
        // After a whole name, a hyphen is a minus.
        let next = match lex::symbol("'")(rest).or_else(|_| lex::symbol("-")(rest)) {
            Ok((next, ())) if found.is_none() || lex::first(rest) == Some('\'') => lex::after_spaces(next),
            _ => lex::after_spaces(rest),
        };
        gaps.push(&rest[..rest.len() - next.len()]);
        rest = word_end(next);
        if rest.len() == next.len() {
            return found;
        }
        name += &lex::folded(&next[..next.len() - rest.len()]);
    }
}

impl<'a> Parser<'a> {
    /// Binds each character that the line reads, and notes the entries that it uses as notation instead.
    pub(super) fn find_sheets(&mut self) {
        let has_dot = self.text.contains(|c| lex::fold(c) == '.');
        if !has_dot && !TARGET_WORDS.iter().any(|word| self.vocabulary.has_macro(word)) {
            return;
        }
        for text in word_starts(self.text) {
            let target = alt(TARGET_WORDS.map(|word| lex::keyword(word).map(move |()| word)));
            if let Ok((_, (word, ..))) = (target, lex::spaces, lex::digits).parse(text)
                && !self.target_words.contains(&word)
            {
                self.target_words.push(word);
            }
            let Ok((_, (sheet, (), entry))) = (lex::word, lex::symbol("."), lex::word).parse(text) else {
                continue;
            };
            let sheet = lex::folded(sheet);
            let entries = self.vocabulary.entries(Some(&sheet));
            if entries.is_empty() || self.is_bound(&sheet) {
                continue;
            }
            // A game of the same name keeps its own results.
            if entries.contains(&&*lex::folded(entry)) || self.callee(&sheet).is_none() {
                self.bind(&sheet, Binding::Sheet);
            }
        }
    }

    /// Refuses `dex sav`, which would otherwise be `dex` with a label. `name` is at `span`, and has just been read.
    pub(super) fn check_entry_spelling(&self, name: &str, span: Span) -> Parsed<()> {
        let Ok((_, next)) = lex::word(self.ahead()) else { return Ok(()) };
        let (start, word) = (format!("{name}_"), lex::folded(next));
        let entries = self.vocabulary.entries(None);
        let endings = entries.iter().filter_map(|entry| entry.strip_prefix(&start));
        let is_notation = names::is_reserved(&word) || OPERATOR_WORDS.contains(&word.as_str());
        let Some(ending) = nearest(&word, endings).filter(|_| !is_notation) else { return Ok(()) };
        let (whole, meant) = (span.to(self.span_of(next)), start + ending);
        Err(Error::new(message!("syntax-unknown-name", name = whole.of(self.text)))
            .at(whole)
            .with_hint(message!("error-did-you-mean", name = &meant))
            .with_fixes([self.offer(whole, meant)]))
    }

    /// The error for `ogre hp` and `Goblin 3.hp`, where the first word is the unknown `name`. They are not read as they stand, since only a
    /// `NAME.entry` makes the wait for a reply private.
    pub(super) fn spaced_sheet(&self, name: &str, start: usize) -> Option<Error> {
        let unknown = |message| Error::of_kind(ErrorKind::UnknownName(name.to_owned()), message);
        let text = lex::item_text(&self.text[start..]);
        let text = &text[..text.find(|mark| "+-*/<>=,".contains(lex::fold(mark))).unwrap_or(text.len())];
        let named = word_starts(text).take(MOST_NAME_WORDS).filter_map(|word| {
            let rest = word.trim_start_matches(lex::is_word_character);
            let sheet = handle(&text[..text.len() - rest.len()]);
            let entries = self.vocabulary.entries(Some(&sheet));
            (!entries.is_empty()).then_some((sheet, entries, rest))
        });
        let (sheet, entries, rest) = named.last()?;
        let up_to = |rest: &str| Span::new(start, self.span_of(rest).start);
        let joint = alt((lex::symbol("."), lex::symbol("'s"))).parse(rest).map_or(rest, |(rest, ())| rest);
        let words = lex::after_spaces(joint);
        let Some((_, after)) = longest(words, &entries) else {
            let error = unknown(message!("syntax-sheet-alone", sheet));
            // By itself at the start, it is more likely a macro that is misspelt.
            return (start != self.opening).then(|| error.at(up_to(rest)).with_hint(listing(&entries)));
        };
        let meant = format!("{sheet}.{}", handle(&words[..words.len() - after.len()]));
        let error = unknown(message!("syntax-unknown-name", name = up_to(after).of(self.text)));
        let hint = message!("error-did-you-mean", name = &meant);
        Some(error.at(up_to(after)).with_hint(hint).with_fixes([self.offer(up_to(after), meant)]))
    }

    /// What follows a character's name, which is at `span`.
    pub(super) fn sheet_entry(&mut self, sheet: &str, span: Span) -> Parsed<Expr> {
        let entries = self.vocabulary.entries(Some(sheet));
        let listed = || listing(&entries);
        let Some(((), word)) = self.touching((lex::symbol("."), lex::word)) else {
            return Err(Error::new(message!("syntax-sheet-alone", sheet)).at(span).with_hint(listed()));
        };
        let entry = lex::folded(word);
        if !entries.contains(&entry.as_str()) {
            let (near, place) = (nearest(&entry, entries.iter().copied()), self.span_of(word));
            return Err(Error::new(message!("syntax-no-such-entry", sheet, entry))
                .at(place)
                .with_hint(near.map_or_else(listed, |name| message!("error-did-you-mean", name)))
                .with_fixes(near.map(|near| self.offer(place, near))));
        }
        let name = format!("{sheet}.{entry}");
        self.note_call(&name);
        Ok(self.expr_since(span.start, Kind::Call(name, Vec::new())))
    }
}
