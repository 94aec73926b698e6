//! A sheet's entries in a game's roll: `sr5 agility+pistols`, `savage shooting-2`, and `body` at a Shadowrun table.

use nom::Parser as _;
use nom::branch::alt;

use super::lex::{sign, signed_alone, target_keyword, up_to};
use crate::notation::lexicon::{Lexicon, Role};
use crate::notation::note::explain;
use crate::notation::parser::entries::{OPERATOR_WORDS, listing};
use crate::notation::parser::global_call::bare_number;
use crate::notation::parser::{Binding, Mode, Parsed, Parser, lex, names};
use crate::notation::{Alternative, Edit, Error, ErrorKind, Note, Rewrite, Span, nearest};
use crate::wording::message;

impl<'a> Parser<'a> {
    /// Puts brackets around the entries that a game is called with. `sr5 agility+pistols-2` is one pool, and in
    /// `savage shooting-2` the -2 is a modifier.
    pub(in super::super) fn bracket_entries(&self, lexicon: &Lexicon) -> Parsed<()> {
        let Some(first) = self.after_entry(self.ahead()) else { return Ok(()) };
        // A misspelt entry goes inside too, so that its correction joins the pool.
        let misspelt =
            |term| lex::word(term).ok().filter(|_| self.is_unknown_word(term)).map(|(rest, _)| rest);
        let end = after_sum(first, |term| self.after_entry(term).or_else(|| misspelt(term)));
        let gap = Span::new(self.position(), self.span_of(self.ahead()).start);
        let mut edits = vec![Edit::new(gap, "(")];
        if let Some(modifier) = lexicon.with(Role::Modifier).filter(|_| lexicon.takes_die(0))
            && end.len() < first.len()
        {
            let terms = lex::after_spaces(first);
            let terms = lex::symbol("+")(terms).map_or(terms, |(rest, ())| lex::after_spaces(rest));
            let named = format!(", {}: ", lexicon.inputs[modifier].name);
            edits.push(Edit::new(self.span_of(up_to(first, terms)), named));
        }
        edits.push(Edit::insert(self.span_of(end).start, ")"));
        self.rewrite(Rewrite::of(edits))
    }

    /// Whether `text` starts with an entry, or with `NAME.entry` even if that is unknown, so that it is no label.
    pub(in super::super) fn starts_entry(&self, text: &'a str) -> bool {
        self.after_entry(text).is_some() || (lex::word, lex::symbol("."), lex::word).parse(text).is_ok()
    }

    fn after_entry(&self, text: &'a str) -> Option<&'a str> {
        let (rest, word) = lex::word(text).ok()?;
        let name = lex::folded(word);
        if self.binding(&name) == Some(Binding::Sheet) {
            return (lex::symbol("."), lex::word).parse(rest).ok().map(|(rest, _)| rest);
        }
        (self.calls_macro(&name) && self.vocabulary.entries(None).contains(&name.as_str())).then_some(rest)
    }

    /// For `sr5 willpower`, from someone whose sheet lacks it.
    pub(in super::super) fn check_no_missing_entry(&self) -> Parsed<()> {
        let (entries, text) = (self.vocabulary.entries(None), self.ahead());
        let Ok((_, word)) = lex::word(text) else { return Ok(()) };
        if entries.is_empty() || !self.is_unknown_word(text) {
            return Ok(());
        }
        let (name, place) = (lex::folded(word), self.span_of(word));
        let near = nearest(&name, entries.iter().copied());
        Err(Error::of_kind(
            ErrorKind::UnknownName(name.clone()),
            message!("syntax-unknown-name", name = &name),
        )
        .at(place)
        .with_hint(near.map_or_else(|| listing(&entries), |name| message!("error-did-you-mean", name)))
        .with_fixes(near.map(|near| self.offer(place, near))))
    }

    /// With a default game, an item that only adds up a sheet's numbers calls it, as the numbers themselves would.
    pub(in super::super) fn entries_in_default_game(&self) -> Parsed<()> {
        let Some((game, _)) = self.default_game() else { return Ok(()) };
        let after_number = |text: &'a str| {
            let (rest, word) = lex::word(text).ok()?;
            let name = lex::folded(word);
            (self.calls_macro(&name) && self.is_sum_of_numbers(&name)).then_some(rest)
        };
        let Some(first) = after_number(self.ahead()) else { return Ok(()) };
        let rest = lex::after_spaces(after_sum(first, after_number));
        let is_whole = match lex::word(rest) {
            Ok((_, word)) => {
                let word = lex::folded(word);
                !(names::is_reserved(&word) || OPERATOR_WORDS.contains(&&*word) || self.starts_dice(rest))
            }
            Err(_) => lex::first(rest).is_none_or(|next| lex::ends_item(next) || "[#".contains(next)),
        };
        let named = Edit::insert(self.span_of(self.ahead()).start, format!("{game} "));
        if is_whole { self.rewrite(Rewrite::of([named])) } else { Ok(()) }
    }

    /// Whether an entry is a number, or only adds numbers and entries that are.
    fn is_sum_of_numbers(&self, entry: &str) -> bool {
        let is_number = |text: &str| text.parse::<i64>().is_ok();
        let is_term = |term: &str| {
            is_number(term) || self.vocabulary.entry_text(&lex::folded(term)).is_some_and(is_number)
        };
        let text = self.vocabulary.entry_text(entry);
        text.is_some_and(|text| is_number(text) || text.split(['+', '-']).map(str::trim).all(is_term))
    }

    /// Where `shoot` is a game's roll, `shoot -2` and `shoot edge 3` leave that roll as it is, which is hardly ever
    /// meant. The entry, at `span`, has just been read.
    pub(in super::super) fn note_words_after_entry(&mut self, entry: &str, span: Span) {
        let vocabulary = self.vocabulary;
        let Some(text) = vocabulary.entry_text(entry).filter(|_| self.mode == Mode::Item) else { return };
        let game = lex::word(text).ok().and_then(|(_, game)| self.callee(&lex::folded(game))?.lexicon);
        let (Some(lexicon), ahead) = (game, self.ahead()) else { return };
        // The notation applies these itself.
        let mut applied = alt((target_keyword, lex::keyword("adv"), lex::keyword("dis"), lex::keyword("vs")));
        if applied.parse(ahead).is_ok() {
            return;
        }
        let word = || {
            self.reader(lexicon).words(ahead).into_iter().map(|word| word.rest).min_by_key(|rest| rest.len())
        };
        let Some(rest) = signed_alone(ahead).ok().map(|(rest, _)| rest).or_else(word) else { return };
        let written = up_to(ahead, rest);
        let place = self.span_of(written);
        let other =
            Alternative::new(message!("purpose-change-roll"), span.to(place), format!("{text} {written}"));
        self.notes.push(Note::unlikely(place, explain!("note-after-entry"), vec![other]));
    }
}

/// What follows the terms that are added or taken off at the start of `rest`: numbers, and the names that
/// `after_name` passes over.
fn after_sum<'t>(mut rest: &'t str, after_name: impl Fn(&'t str) -> Option<&'t str>) -> &'t str {
    while let Ok((term, _)) = (lex::spaces, sign, lex::spaces).parse(rest)
        && let Some(after) = after_name(term).or_else(|| Some(bare_number(term).ok()?.0))
    {
        rest = after;
    }
    rest
}
