//! Games whose names yield. Such a name is an ordinary word unless an item plainly calls it, so that a new game
//! takes no label from anyone's line. `lancer +5` is the game, and `lancer 1d20+5` is a roll with a label.

use nom::Parser as _;
use nom::branch::alt;
use nom::multi::many_m_n;

use super::after_versus;
use super::draft::DraftCall;
use super::lex::{self, up_to};
use super::named_last::unmarked;
use super::reading::{CallReading, Naming};
use super::runs::{PhraseRun, Position};
use super::steps::Doubt;
use crate::notation::lexicon::Lexicon;
use crate::notation::note::explain;
use crate::notation::parser::advantage::Advantage;
use crate::notation::parser::global_call::bare_number;
use crate::notation::parser::label::{MOST_NUMBERED, MOST_WORDS, word_starts};
use crate::notation::parser::words::lex::phrase;
use crate::notation::parser::{Parsed, Parser, lex as notation};
use crate::notation::{Alternative, Edit, Note, Phrase, Span};
use crate::wording::message;

/// Looking for a call in this many bytes costs as much as parsing one.
const BYTES_SCANNED_FOR_ONE: usize = 8;

/// What the names that yield are taken for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Yielding {
    Labels,
    /// The statement in hand calls one.
    GamesInStatement,
    /// The line has no other reading.
    GamesInLine,
}

/// A name that yields, or a nickname of its game, in a line.
struct Mention<'a> {
    game: String,
    written: &'a str,
    /// The text after it.
    rest: &'a str,
}

impl Mention<'_> {
    /// Whether it could be part of any label, as `lancer` could. A nickname or a name such as `mork_borg` could not.
    fn is_plain_word(&self) -> bool {
        self.written.eq_ignore_ascii_case(&self.game) && self.written.chars().all(char::is_alphabetic)
    }
}

/// Whether a game's words hold more than dice and what the notation reads after any dice.
pub(super) fn has_own_word(words: &str) -> bool {
    word_starts(words).any(|text| {
        let mut shared = alt([Phrase::Target, Phrase::Using, Phrase::Of].map(phrase));
        text.starts_with(char::is_alphabetic)
            && lex::roll(text).is_err()
            && shared.parse(text).is_err()
            && after_versus(text).is_none()
            && !Advantage::starts(text)
    })
}

/// An item without words such as `roll a` or `odds of`.
fn after_opening(item: &str) -> &str {
    let asking = alt([Phrase::Asking, Phrase::Opening, Phrase::Article].map(phrase));
    (many_m_n(0, MOST_WORDS, asking), notation::spaces).parse(item).map_or(item, |(rest, _)| rest)
}

impl<'a> Parser<'a> {
    /// Whether `name` is a game's, but only a word here.
    pub(in super::super) fn is_yielding(&self, name: &str) -> bool {
        self.yielding == Yielding::Labels
            && self.vocabulary.yields(name)
            && self.vocabulary.default_game() != Some(name)
    }

    pub(in super::super) fn has_yielding_name(&self) -> bool {
        word_starts(self.text).any(|text| self.mention(text).is_some())
    }

    /// Called at the start of each statement.
    pub(in super::super) fn find_yielding_calls(&mut self) {
        if self.yielding == Yielding::GamesInLine {
            return;
        }
        self.yielding = Yielding::Labels;
        // An open bracket runs on past a `;`, and so does a label after `#` unless a call follows.
        let item = notation::item_text(self.rest);
        let runs_on = item.contains('#') || item.matches('(').count() > item.matches(')').count();
        let text = if runs_on { self.rest } else { item };
        self.extra_work += (text.len() - item.len()) / BYTES_SCANNED_FOR_ONE;
        if self.has_bracketed_call(text)
            || (!self.is_plain_item() && (self.opens_with_call() || self.ends_with_game()))
        {
            self.yielding = Yielding::GamesInStatement;
        }
    }

    /// The longest that `text` starts with.
    fn mention(&self, text: &'a str) -> Option<Mention<'a>> {
        self.mention_of(text, |game| self.vocabulary.yields(game))
    }

    fn mention_of(&self, text: &'a str, is_wanted: impl Fn(&str) -> bool) -> Option<Mention<'a>> {
        let (after, word) = lex::name_word(text).ok()?;
        let word = notation::folded(word);
        let nicknamed = self.vocabulary.nicknames(&word).into_iter().filter_map(|(nickname, game)| {
            lex::spelt(nickname, text).map(|(rest, _)| (game, rest)).filter(|(_, rest)| !lex::runs_on(rest))
        });
        let (game, rest) = [(&*word, after)]
            .into_iter()
            .chain(nicknamed)
            .filter(|(game, _)| is_wanted(game) && !self.is_hidden(game))
            .min_by_key(|(_, rest)| rest.len())?;
        Some(Mention { game: game.to_owned(), written: up_to(text, rest), rest })
    }

    fn lexicon_of(&self, mention: &Mention) -> Option<&'a Lexicon> {
        self.vocabulary.find(&mention.game)?.lexicon
    }

    fn read_after(&self, mention: &Mention<'a>) -> Parsed<Option<CallReading<'a>>> {
        let Some(lexicon) = self.lexicon_of(mention) else { return Ok(None) };
        let start = PhraseRun::start(mention.rest, DraftCall::new(lexicon), Position::AfterName);
        self.reader(lexicon).read(start, Naming::Named, true)
    }

    pub(super) fn has_dice(&self, text: &str) -> bool {
        word_starts(text).any(|word| self.starts_dice(word))
    }

    /// `1d20 vs lancer(2)`, but not `1d20 vs lancer(elite)`.
    fn has_bracketed_call(&self, text: &'a str) -> bool {
        text.char_indices().filter(|(_, c)| notation::fold(*c) == '(').any(|(at, bracket)| {
            let name = &text[text[..at].trim_end_matches(notation::is_word_character).len()..at];
            let inside = notation::after_spaces(&text[at + bracket.len_utf8()..]);
            let is_prose = || {
                notation::word(inside).is_ok_and(|(rest, word)| {
                    word.chars().count() > 1
                        && !matches!(notation::first(rest), Some(':' | '('))
                        && !self.starts_value(inside)
                })
            };
            self.vocabulary.yields(&notation::folded(name)) && !is_prose()
        })
    }

    /// The name comes before anything else that could be rolled, and the game's words follow it.
    fn opens_with_call(&self) -> bool {
        let item = unmarked(lex::after_repeats(self.rest));
        let asked = after_opening(item);
        for text in word_starts(item).take(MOST_WORDS) {
            let before = up_to(item, text).trim_end();
            let is_first = text.len() >= asked.len() || before.ends_with(':');
            match self.mention(text) {
                // The plain words have a question of their own by this name.
                Some(_) if phrase(Phrase::AllAlike)(text).is_ok() => break,
                Some(mention) if is_first || !mention.is_plain_word() => return self.is_call(&mention),
                _ if self.starts_value(text) || after_versus(text).is_some() => break,
                _ => {}
            }
        }
        false
    }

    /// Dice that are written out stay those dice, unless the name or one of the game's own words shows that it is meant.
    fn is_call(&self, mention: &Mention<'a>) -> bool {
        let rest = notation::after_spaces(mention.rest);
        let own = word_starts(rest)
            .find(|text| after_versus(text).is_some())
            .map_or(rest, |text| up_to(rest, text));
        // In `lancer 2, 1d6`, the number says which lancer.
        let is_numbered = notation::digits(own).is_ok_and(|(rest, _)| rest.starts_with(','));
        let own = own.split_once(',').filter(|_| !is_numbered).map_or(own, |(own, _)| own);
        let reading = match self.read_after(mention) {
            _ if notation::first(rest) == Some(':') => return false,
            Ok(Some(reading)) => reading,
            Ok(None) => return false,
            Err(error) => return !error.is_limit() && !mention.is_plain_word(),
        };
        let is_meant = || {
            !mention.is_plain_word()
                || has_own_word(up_to(mention.rest, reading.head.rest))
                || self.lexicon_of(mention).is_some_and(|lexicon| lexicon.takes_dice)
        };
        !self.has_dice(own) || (is_meant() && reading.draft.is_in_range() && !self.leads_to_dice(&reading))
    }

    /// `5 dice in burning wheel`
    fn ends_with_game(&self) -> bool {
        let item = unmarked(self.rest);
        let last = word_starts(item).take(MOST_WORDS).find_map(|text| {
            let mention = self.mention(text).filter(|mention| mention.rest.is_empty())?;
            Some((up_to(item, text), mention))
        });
        last.is_some_and(|(words, mention)| {
            let is_number = bare_number(words).is_ok_and(|(rest, _)| rest.trim().is_empty());
            let is_another_roll = word_starts(words).any(|text| {
                after_versus(text).is_some() || (notation::word(text).is_ok() && self.starts_value(text))
            });
            !(mention.is_plain_word() || is_number || is_another_roll || self.has_dice(words))
        })
    }

    /// Offers the game for the `lancer 2` of `1d20 vs lancer 2`, in the label that was just read.
    pub(in super::super) fn opponent_in_label(&self, label: &str) -> Option<Note> {
        let read = self.text[..self.position()].trim_end();
        let label = &read[read.strip_suffix(label)?.len()..];
        let is_marked = up_to(read, label).trim_end().ends_with(|c| self.marks_label(c));
        let text = match is_marked {
            true => notation::after_spaces(label.split_once(';')?.1),
            false => after_versus(label)?,
        };
        let (written, game, other) = self.as_call(text).filter(|(_, game, _)| self.is_yielding(game))?;
        Some(Note::reading(written, explain!("note-game-only-label", game), [other]))
    }

    /// For a `label` before dice that starts with a game's name. Offers the game for `wildsea 3d6` and
    /// `mork borg -1 armor d4`. With one of the game's own words, as in `mork borg -1 dr12 armor d4`, it is a call.
    pub(in super::super) fn game_as_label(&self, label: Span) -> Parsed<Option<Note>> {
        let text = &self.text[label.start..];
        if let Some((written, game, other)) = self.as_call(text) {
            return Ok(Some(Note::reading(written, explain!("note-game-not-applied", game), [other])));
        }
        let text = after_opening(text);
        let mention =
            self.mention_of(text, |game| self.vocabulary.find(game).is_some_and(|own| own.is_game()));
        let Some((lexicon, mention)) = mention.and_then(|found| Some((self.lexicon_of(&found)?, found)))
        else {
            return Ok(None);
        };
        let words = notation::after_spaces(mention.rest);
        let is_in_label = |rest: &'a str| self.span_of(rest).start <= label.end;
        let is_number = lex::number(words).is_ok_and(|(rest, _)| is_in_label(rest));
        let has_word = (self.reader(lexicon).words(words).iter())
            .any(|word| word.doubt == Doubt::None && is_in_label(word.rest));
        if !(is_number || has_word) {
            return Ok(None);
        }
        let reading = self.read_after(&mention).ok().flatten().filter(|reading| {
            reading.head.draft.is_complete()
                && reading.head.draft.is_in_range()
                && is_in_label(reading.head.rest)
        });
        let mut other = None;
        if let Some(CallReading { head, .. }) = reading {
            let written = self.span_of(up_to(text, head.rest));
            let call = head.draft.call(&mention.game);
            if !head.is_plain && head.doubted.is_none() && has_own_word(up_to(mention.rest, head.rest)) {
                return self.respell(written, call);
            }
            let dice = Edit::insert(self.span_of(unmarked(text)).end, "");
            other =
                Some(self.alternative(message!("purpose-use-game"), &[Edit::new(written, call + ";"), dice]));
        }
        // In `vampire 2 bites 1d6`, the number says which vampire.
        if !has_word
            && mention.written.chars().all(char::is_alphabetic)
            && bare_number(words).is_ok()
            && lex::sign(words).is_err()
            && lex::number(words).is_ok_and(|(_, number)| number <= MOST_NUMBERED)
        {
            return Ok(None);
        }
        Ok(Some(Note::reading(label, explain!("note-game-only-label", game = mention.game), other)))
    }

    /// The part of `text` that would call a game if its name did not yield, the game, and that call in brackets.
    fn as_call(&self, text: &'a str) -> Option<(Span, String, Alternative)> {
        let mention = self.mention(unmarked(text))?;
        let reading = self.read_after(&mention).ok()?.filter(|reading| {
            notation::first(mention.rest) != Some(':')
                && !reading.has_label_words()
                && reading.draft.is_in_range()
                && !self.leads_to_dice(reading)
        })?;
        let written = self.span_of(mention.written).to(self.span_of(&reading.head.rest[..0]));
        let other =
            Alternative::new(message!("purpose-use-game"), written, reading.draft.call(&mention.game));
        Some((written, mention.game, other))
    }
}
