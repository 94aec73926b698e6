//! Rolls of the default game, which leave out its name.

use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::{opt, value};

use super::reading::Naming;
use super::{after_versus, lex};
use crate::notation::Phrase;
use crate::notation::parser::global_call::bare_number;
use crate::notation::parser::words::lex::{phrase, spelt_number};
use crate::notation::parser::{Parsed, Parser, lex as notation};

impl<'a> Parser<'a> {
    /// With a default game, rewrites an item that starts with a sum, a test or the game's words as a call.
    pub(in super::super) fn default_game_words(&mut self) -> Parsed<()> {
        let Some((name, lexicon)) =
            self.default_game().and_then(|(name, callee)| Some((name, callee.lexicon?)))
        else {
            return Ok(());
        };
        let text = self.ahead();
        if !self.may_call_default_game(text) {
            return Ok(());
        }
        let Some(reading) = self.read_words(lexicon, text, Naming::Unnamed)? else { return Ok(()) };
        let (reader, rest) = (self.reader(lexicon), reading.head.rest);
        // With no name before it, `100/3` is arithmetic.
        if reading.head.formula.is_some() {
            return Ok(());
        }
        let note = self.keep_as_label(lexicon, &reading, name, self.span_of(text).start)?;
        let has_words = reader.has_words(&reading);
        if let Some(rewrite) = reader.before_asked(&reading, name, self.span_of(text).start) {
            return self.rewrite(rewrite.noting(note));
        }
        if reading.head.phrases == 0
            || self.leads_to_dice(&reading)
            || (!has_words && lex::starts_arithmetic(rest))
            || notation::digits(notation::after_spaces(rest)).is_ok()
        {
            return Ok(());
        }
        let mut rewrite = reader.rewrite(&reading, name, self.span_of(text).start).noting(note);
        let is_sum = reading.head.signed.is_some();
        let opponent = after_versus(rest).filter(|opponent| self.may_call_default_game(opponent));
        if let Some(opponent) = opponent
            && let Some(other) = self.read_words(lexicon, opponent, Naming::Unnamed)?
            && other.head.phrases > 0
            && other.head.formula.is_none()
            && !lex::starts_arithmetic(other.head.rest)
            && phrase(Phrase::Hits)(other.head.rest).is_err()
        {
            if !(has_words || is_sum || reader.has_words(&other) || other.head.signed.is_some()) {
                return Ok(());
            }
            let second = self.opposing(lexicon, rest, &other, name, opponent);
            rewrite.edits.extend(second.edits);
            return self.rewrite(rewrite.noting(second.notes));
        }
        let target = (opt((notation::keyword("vs"), notation::spaces)), phrase(Phrase::Target));
        let comparison = alt((value((), notation::sign), value((), target)));
        let is_tested = (notation::spaces, comparison, notation::spaces, bare_number).parse(rest).is_ok();
        // `8+2 vs 2d6` and `8+2 > 2d6` set a number against dice.
        let is_operand = after_versus(rest)
            .is_some_and(|opponent| bare_number(opponent).is_err() && self.starts_value(opponent))
            || notation::sign(notation::after_spaces(rest)).is_ok();
        if has_words || is_tested || (is_sum && !is_operand) { self.rewrite(rewrite) } else { Ok(()) }
    }

    /// Whether `text` starts with something other than dice, a name or a call.
    fn may_call_default_game(&self, text: &'a str) -> bool {
        let is_dice = (opt(lex::sign), opt((notation::digits, notation::spaces)), notation::evident_dice)
            .parse(text)
            .is_ok();
        // `two guards` and `two 6s on 4d6` are no pools.
        let is_prose = spelt_number(text).is_ok_and(|(rest, _)| phrase(Phrase::Dice)(rest).is_err());
        !is_dice && !is_prose && (notation::word(text).is_err() || self.is_unknown_word(text))
    }
}
