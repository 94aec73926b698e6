//! Items that name their game last: `12 dice shadowrun`, `3 dice in blades`, `3d6 vs 13 gurps`.

use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::opt;

use super::draft::DraftCall;
use super::lex::{self, up_to};
use super::reading::Naming;
use super::runs::{PhraseRun, Position};
use crate::notation::ast::Expr;
use crate::notation::lexicon::Lexicon;
use crate::notation::note::explain;
use crate::notation::parser::label::{MOST_WORDS, word_starts};
use crate::notation::parser::words::lex::{mark, phrase};
use crate::notation::parser::{Parsed, Parser, lex as notation};
use crate::notation::{Alternative, Note, Phrase};
use crate::wording::message;

/// The longest nickname, as in `legend of the five rings`.
const MOST_NAME_WORDS: usize = 5;

impl<'a> Parser<'a> {
    /// Puts the game's name first if its words read all the rest of the item. Where the item is a roll without
    /// the game, it stays that roll, and this returns a note that offers the game's.
    pub(super) fn named_last(&self, text: &'a str) -> Parsed<Option<Note>> {
        let item = unmarked(text);
        let spaces = item.rmatch_indices(' ').take(MOST_NAME_WORDS);
        let named =
            spaces.filter_map(|(at, _)| Some((&item[..at], self.whole_game(&item[at + 1..])?))).last();
        let Some((words, (game, lexicon))) = named else { return Ok(None) };
        let words = words.trim_end_matches([' ', ',']);
        let is_bare_dice = lex::roll(words).is_ok_and(|(rest, _)| rest.is_empty());
        let is_name = notation::word(words).is_ok_and(|(_, word)| self.is_bound(word));
        if is_bare_dice || is_name || self.is_maiden_roll(text) {
            return Ok(None);
        }
        let start = PhraseRun::start(words, DraftCall::new(lexicon), Position::AfterName);
        // Words that the game cannot read may still be notation.
        let Ok(Some(reading)) = self.reader(lexicon).read(start, Naming::Named, false) else {
            return Ok(None);
        };
        let joint = alt((phrase(Phrase::Using), phrase(Phrase::Purpose)));
        let is_all_read =
            (opt(mark(",")), opt(joint)).parse(reading.head.rest).is_ok_and(|(rest, _)| rest.is_empty());
        let is_call =
            reading.head.phrases > 0 && reading.head.formula.is_none() && reading.draft.is_in_range();
        if !(is_all_read && is_call) {
            return Ok(None);
        }
        let (words, call) = (up_to(words, reading.head.rest), reading.draft.call(&game));
        let term = (opt(lex::number), notation::spaces, lex::sign, notation::spaces).parse(words);
        let starts_with_dice = self.starts_dice(words) || term.is_ok_and(|(rest, _)| self.starts_dice(rest));
        // With a default game, `8 vampire` is that game's roll against a vampire.
        let has_other_game = self.default_game().is_some_and(|(own, _)| own != game);
        if starts_with_dice || has_other_game {
            let other = Alternative::new(message!("purpose-use-game"), self.span_of(item), call);
            let note = Note::reading(self.span_of(words), explain!("note-game-not-applied", game), [other]);
            return Ok((starts_with_dice || !reading.head.is_plain).then_some(note));
        }
        // After the name, `12+2` and `3 vs 2` would be the notation's sum and margin.
        let is_notation = reading.head.is_plain || reading.head.is_margin;
        self.respell(self.span_of(item), if is_notation { call } else { format!("{game} {words}") })
    }

    /// The game whose name or nickname is all of `text`.
    fn whole_game(&self, text: &'a str) -> Option<(String, &'a Lexicon)> {
        let (rest, word) = lex::name_word(text).ok().filter(|(_, word)| !self.is_bound(word))?;
        let word = notation::folded(word);
        let is_whole = |nickname: &str| lex::spelt(nickname, text).is_some_and(|(rest, _)| rest.is_empty());
        let nicknamed = self.vocabulary.nicknames(&word).into_iter().find(|(nickname, _)| is_whole(nickname));
        let game = nicknamed.map(|(_, game)| game).or(rest.is_empty().then_some(&word))?;
        Some((game.to_owned(), self.callee(game)?.lexicon?))
    }

    /// `d20+12 DC 25 pf2e strike`, where there is no line to offer. A name with no digit may be an ordinary word.
    pub(in super::super) fn game_in_label(&self, expr: &Expr, label: &str) -> Option<Note> {
        let words = word_starts(label).take(MOST_WORDS);
        let game = words
            .filter_map(|word| Some(notation::folded(notation::word(word).ok()?.1)))
            .filter(|word| word.contains(notation::is_digit))
            .find(|word| self.callee(word).is_some_and(|callee| callee.is_game()))?;
        let has_dice = word_starts(expr.span.of(self.text)).any(|word| self.starts_dice(word));
        has_dice.then(|| Note::reading(expr.span, explain!("note-game-in-label", game), []))
    }
}

/// The item that `text` starts with, up to any `#` or final `?`.
pub fn unmarked(text: &str) -> &str {
    notation::asked_item(notation::unmarked_item(text))
}
