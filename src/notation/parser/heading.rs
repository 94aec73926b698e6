//! A macro's name and parameters, as in `smite(level)`.

use super::{Parsed, Parser, global_name, lex, names};
use crate::notation::vocabulary::NoGlobals;
use crate::notation::{Error, Span, limits};
use crate::wording::message;

/// The name and the parameters, in lower case.
pub fn heading(text: &str) -> Parsed<(String, Vec<String>)> {
    let mut parser = Parser::new(text, None, &NoGlobals);
    let Some(word) = parser.take(lex::word) else {
        return Err(parser.expected(message!("syntax-wanted-name"), message!("syntax-heading-form")));
    };
    let span = parser.span_of(word);
    let name = global_name(word).map_err(|error| error.moved_to(span))?;
    // A number may touch a keyword, so `dc15` is already notation.
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    if names::is_reserved(stem) || ["dc", "ac", "tn"].contains(&stem) {
        return Err(Error::new(message!("syntax-reserved-name", word))
            .at(span)
            .with_hint(message!("syntax-reserved-name-hint", name)));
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
                return Err(Error::limit(message!("syntax-too-many-parameters"))
                    .at(parser.since(start))
                    .with_hint(message!("syntax-too-many-parameters-hint")));
            }
            parameters.push(parameter);
            Ok(())
        })?;
    }
    if !parser.rest.trim().is_empty() {
        return Err(parser.expected(message!("syntax-wanted-end-of-name"), message!("syntax-heading-form")));
    }
    Ok((name, parameters))
}

fn check_length(name: &str, span: Span) -> Parsed<()> {
    if name.chars().count() > limits::MACRO_NAME_CHARACTERS {
        return Err(Error::limit(message!("syntax-name-too-long"))
            .at(span)
            .with_hint(message!("syntax-name-too-long-hint")));
    }
    Ok(())
}
