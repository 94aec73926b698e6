//! A macro's name and parameters, as in `smite(level)`.

use super::{Parsed, Parser, global_name, lex, names};
use crate::notation::vocabulary::NoGlobals;
use crate::notation::{Error, Span, limits};

const FORM: &str = "Write one word, with any parameters in brackets, as in `sneak_attack` or `smite(level)`.";

/// The name and the parameters, in lower case.
pub fn heading(text: &str) -> Parsed<(String, Vec<String>)> {
    let mut parser = Parser::new(text, None, &NoGlobals);
    let Some(word) = parser.take(lex::word) else { return Err(parser.expected("a name", FORM)) };
    let span = parser.span_of(word);
    let name = global_name(word).map_err(|error| error.moved_to(span))?;
    // A number may touch a keyword, so `dc15` is already notation.
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    if names::is_reserved(stem) || ["dc", "ac", "tn"].contains(&stem) {
        return Err(Error::new(format!("`{word}` is part of the notation, so it cannot be a name."))
            .at(span)
            .with_hint(format!("Choose another, such as `my_{name}`.")));
    }
    check_length(&name, span)?;
    let mut parameters = Vec::new();
    if parser.takes("(") {
        parser.list(")", |parser| {
            let start = parser.skip_spaces();
            let parameter = parser.new_name()?;
            parser.distinct(&parameter, parameters.iter())?;
            check_length(&parameter, parser.since(start))?;
            if parameters.len() == limits::MACRO_PARAMETERS {
                return Err(Error::limit("A macro can have at most 10 parameters.")
                    .at(parser.since(start))
                    .with_hint("Save the numbers that seldom change as macros of their own."));
            }
            parameters.push(parameter);
            Ok(())
        })?;
    }
    if !parser.rest.trim().is_empty() {
        return Err(parser.expected("the end of the name", FORM));
    }
    Ok((name, parameters))
}

fn check_length(name: &str, span: Span) -> Parsed<()> {
    if name.chars().count() > limits::MACRO_NAME_CHARACTERS {
        return Err(Error::limit("A name can have at most 32 characters.").at(span).with_hint("Shorten it."));
    }
    Ok(())
}
