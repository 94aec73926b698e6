//! Words that stand where a text could, and lack only their quotes: `{land:24, spell:36}`.

use super::{Parsed, Parser, lex, names};
use crate::notation::{Edit, ErrorKind, nearest};
use crate::wording::message;

impl<'a> Parser<'a> {
    /// Runs a rule that could read a text. If it meets unknown words instead, its error offers the quotes.
    pub(super) fn or_quotes<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let text = self.ahead();
        rule(self).map_err(|error| {
            let ErrorKind::UnknownName(name) = error.kind().clone() else { return error };
            let is_here = error.place().is_some_and(|place| place.start == self.span_of(text).start);
            let Some(words) = self.bare_words(text).filter(|_| is_here) else { return error };
            let error = error.with_fixes([self.offer_of(&self.quotes_from(text))]);
            let macros = self.vocabulary.names().into_iter().filter(|known| self.calls_macro(known));
            let own = self.names.iter().map(|(bound, _)| bound.as_str()).chain(macros);
            let is_typo = nearest(&name, own).is_some_and(|near| near.chars().next() == name.chars().next());
            if is_typo { error } else { error.with_hint(message!("syntax-quote-words", words, name)) }
        })
    }

    /// The words that `text` starts with, if they are a whole entry of a list and no value.
    fn bare_words(&self, text: &'a str) -> Option<&'a str> {
        let (_, first) = lex::word(text).ok()?;
        let rest =
            text.trim_start_matches(|c| lex::is_word_character(c) || matches!(lex::fold(c), ' ' | '\''));
        let is_whole = matches!(lex::first(rest.trim_start()), Some(',' | ':' | '}' | ')'));
        (is_whole && !names::is_reserved(&lex::folded(first)) && !self.starts_value(text))
            .then(|| text[..text.len() - rest.len()].trim_end())
    }

    /// Quotes each such entry to the end of this list, and the same words wherever they come again.
    fn quotes_from(&self, text: &'a str) -> Vec<Edit> {
        let mut found: Vec<&str> = self.bare_words(text).into_iter().collect();
        let (mut depth, mut is_in_list, mut is_quoted) = (0, true, false);
        for (at, mark) in text.char_indices() {
            let folded = lex::fold(mark);
            match folded {
                '"' => is_quoted = !is_quoted,
                _ if is_quoted => {}
                '(' | '{' => depth += 1,
                ')' | '}' => depth -= 1,
                _ => {}
            }
            is_in_list &= depth >= 0;
            if !is_quoted && matches!(folded, ',' | ':' | '{') {
                let words = self.bare_words(text[at + mark.len_utf8()..].trim_start());
                found.extend(words.filter(|words| (is_in_list && depth == 0) || found.contains(words)));
            }
        }
        found.into_iter().map(|words| Edit::new(self.span_of(words), format!("\"{words}\""))).collect()
    }
}
