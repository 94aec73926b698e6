//! A game's result that is asked for before its call: `a glitch on sr5 12`, `chance of a miss on pbta 2`.

use super::lex::{number, phrase};
use super::opening::OpeningKind;
use super::question::{Ask, question};
use crate::notation::parser::label::word_starts;
use crate::notation::parser::{Parsed, Parser, lex};
use crate::notation::phrases::ENGLISH;
use crate::notation::{Phrase, Span};
use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::{opt, recognize};
use nom::sequence::terminated;

/// As in `critical success`.
const MOST_RESULT_WORDS: usize = 3;

impl<'a> Parser<'a> {
    /// `a glitch with 6 dice`, where the result gives away its game.
    pub(super) fn result_of_pool(&self, text: &'a str) -> Parsed<()> {
        let joint =
            alt((terminated(phrase(Phrase::Asking), opt(phrase(Phrase::Using))), phrase(Phrase::Using)));
        let asked = (lex::spaces, recognize(phrase(Phrase::Mishap)), opt(joint), lex::spaces, lex::digits);
        let pool = alt((phrase(Phrase::Dice), lex::keyword("d6"), lex::keyword("d10")));
        let Ok((rest, (_, result, _, _, dice))) = terminated(asked, pool).parse(text) else { return Ok(()) };
        let Some(game) = ENGLISH.games.get(&*lex::folded(result)) else { return Ok(()) };
        let asking = if self.is_asking { "" } else { Phrase::Chance.spelling() };
        let opening = self.between(result, rest);
        self.respell(
            opening,
            format!("{asking} {result} {} {game}({dice})", Phrase::Using.spelling()).trim_start(),
        )
    }

    /// `chance of a critical success on pf2 9 dc 20`. The words go after the call, where the game's results are read.
    pub(super) fn result_in_words(&self, text: &'a str) -> Parsed<()> {
        let item = lex::asked_item(lex::after_spaces(text));
        let is_plain_word =
            |word: &&str| lex::word(word).is_ok_and(|(_, word)| word.chars().all(char::is_alphabetic));
        let is_question = question(item).is_ok_and(|(_, asked)| !matches!(asked.first.ask, Ask::Natural(_)));
        let is_outcome = alt([Phrase::Critting, Phrase::Fumbling, Phrase::Failing].map(phrase));
        let is_asked = self.is_asking || (is_outcome, phrase(Phrase::Using)).parse(item).is_ok();
        if !is_asked
            || is_question
            || alt([Phrase::Opening, Phrase::Article, Phrase::Using].map(phrase)).parse(item).is_ok()
        {
            return Ok(());
        }
        for word in word_starts(item)
            .take(MOST_RESULT_WORDS)
            .take_while(|word| is_plain_word(word) && self.is_unknown_word(word))
        {
            let Ok((after, _)) = lex::word(word) else { break };
            let Ok((call, _)) = (opt(phrase(Phrase::Using)), lex::spaces).parse(after) else { break };
            // `crit on 4 dice blades`
            if let Some((pool, game)) = call
                .rsplit_once(' ')
                .filter(|_| number(call).is_ok() && call.len() < after.trim_start().len())
                && self.callee(&lex::folded(game)).is_some_and(|callee| callee.is_game())
            {
                return self.respell(self.span_of(call), format!("{game} {pool}"));
            }
            let Some(lexicon) =
                lex::word(call).ok().and_then(|(_, name)| self.callee(&lex::folded(name))?.lexicon)
            else {
                continue;
            };
            let result = &item[..item.len() - after.len()];
            if lexicon.outputs.iter().any(|output| output.name == lex::folded(result))
                && phrase(Phrase::Using)(after).is_ok()
            {
                break;
            }
            let asked = format!("{call} {} {} {result}", Phrase::Chance.spelling(), Phrase::Of.spelling());
            return self.respell(Span::new(self.position(), self.span_of(item).end), asked);
        }
        Ok(())
    }

    pub(super) fn result_first(&self, text: &'a str) -> Option<(OpeningKind, &'a str)> {
        let text = lex::after_spaces(text);
        let is_asked = self.is_asking || self.span_of(text).start > self.position();
        let (after, result) = lex::word(text).ok().filter(|_| is_asked)?;
        let (call, _) = (phrase(Phrase::Using), lex::spaces).parse(after).ok()?;
        let (_, name) = lex::word(call).ok()?;
        self.callee(&lex::folded(name)).filter(|callee| callee.is_game())?;
        Some((OpeningKind::Result(lex::folded(result)), call))
    }
}
