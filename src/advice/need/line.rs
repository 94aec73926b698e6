//! Finding the one free name of a line.

use crate::notation::{Error, ErrorKind, Span};
use crate::resolve::{Context, Effort, Program, Type, compile};
use crate::wording::message;

/// The words after which an unknown name starts a label, and so raises no error of its own.
const KEYWORDS: [&str; 8] = ["vs", "dc", "ac", "tn", "and", "or", "not", "in"];

/// Each guess costs a compilation.
const MOST_GUESSES: usize = 8;

/// The line compiled with its free name open, and that name.
pub fn open(text: &str, context: &Context) -> Result<(Program, String), Error> {
    let (program, name) = match context.compile(text, None) {
        Ok(program) => {
            check_form(&program)?;
            let label = program.items[0].label.as_deref().filter(|label| opens_with_keyword(label));
            guess(text, context, label.unwrap_or_default(), Ok(&program))?
        }
        Err(error) => match error.kind() {
            ErrorKind::UnknownName(name) if !is_called(text, &error) => {
                (with_name(text, context, name, &mut Effort::default())?, name.clone())
            }
            ErrorKind::Mistake => guess(text, context, text, Err(error))?,
            _ => return Err(error),
        },
    };
    check_form(&program)?;
    check_question(&program, &name)?;
    Ok((program, name))
}

/// An unknown word before a bracket is a misspelt function, not a number to find.
fn is_called(text: &str, error: &Error) -> bool {
    error.span(text).is_some_and(|span| text.chars().nth(span.end) == Some('('))
}

fn with_name(text: &str, context: &Context, name: &str, effort: &mut Effort) -> Result<Program, Error> {
    context.compile_within(text, Some(name), effort).map_err(|error| match error.kind() {
        ErrorKind::UnknownName(second) if second != name && !is_called(text, &error) => {
            two_names(name, second).at(bytes(text, &error))
        }
        _ => error,
    })
}

fn bytes(text: &str, error: &Error) -> Span {
    let offset = |characters| text.char_indices().nth(characters).map_or(text.len(), |(offset, _)| offset);
    error.span(text).map_or_else(Span::default, |span| Span::new(offset(span.start), offset(span.end)))
}

/// Finds a free name that the parser took for a label. Of the words in `region` that follow a keyword, it
/// picks the one that leaves the shortest label. `closed` is the result of compiling with no free name.
fn guess(
    text: &str,
    context: &Context,
    region: &str,
    closed: Result<&Program, Error>,
) -> Result<(Program, String), Error> {
    let label_length = |program: &Program| program.items[0].label.as_ref().map_or(0, String::len);
    let mut shortest = closed.as_ref().map_or(usize::MAX, |program| label_length(program));
    let (mut best, mut failure) = (None, None);
    let mut effort = Effort::default();
    for name in after_keywords(region).filter(|word| can_be_name(word)).take(MOST_GUESSES) {
        match with_name(text, context, &name, &mut effort) {
            Ok(program) if label_length(&program) < shortest => {
                shortest = label_length(&program);
                best = Some((program, name));
            }
            Err(error) if closed.as_ref().err() != Some(&error) => failure = Some(error),
            _ => {}
        }
    }
    best.ok_or_else(|| {
        failure.or(closed.err()).unwrap_or_else(|| {
            Error::new(message!("need-no-free-name"))
                .at(Span::new(0, text.len()))
                .with_hint(message!("need-no-free-name-hint"))
        })
    })
}

fn words(text: &str) -> impl Iterator<Item = String> {
    let plain = |c: char| {
        if ('！'..='～').contains(&c) { char::from_u32(c as u32 - 0xFEE0).unwrap_or(c) } else { c }
    };
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty());
    words.map(move |word| word.chars().map(plain).flat_map(char::to_lowercase).collect())
}

fn after_keywords(text: &str) -> impl Iterator<Item = String> {
    words(text)
        .zip(words(text).skip(1))
        .filter(|(before, _)| KEYWORDS.contains(&&**before))
        .map(|(_, word)| word)
}

fn opens_with_keyword(label: &str) -> bool {
    words(label).next().is_some_and(|word| KEYWORDS.contains(&&*word))
}

fn can_be_name(word: &str) -> bool {
    compile(&format!("let {word} = 0; 0"), None).is_ok()
}

fn check_form(program: &Program) -> Result<(), Error> {
    if let Some(axis) = program.sweep.first() {
        return Err(Error::new(message!("need-has-sweep"))
            .at(axis.span)
            .with_hint(message!("need-has-sweep-hint")));
    }
    if let Some(second) = program.items.get(1) {
        return Err(Error::new(message!("need-several-items"))
            .at(second.span)
            .with_hint(message!("need-several-items-hint")));
    }
    Ok(())
}

fn check_question(program: &Program, name: &str) -> Result<(), Error> {
    let item = &program.items[0];
    // In a search, `and b` after the line is far likelier a second unknown than a label.
    if let Some(label) = item.label.as_deref().filter(|label| opens_with_keyword(label))
        && let Some(second) = after_keywords(label).filter(|word| can_be_name(word)).last()
        && second != name
        && (!is_question(program) || second.chars().count() == 1)
        && !program.text[item.span.end..].contains(['#', '＃'])
    {
        return Err(two_names(name, &second).at(Span::new(item.span.end, program.text.len())));
    }
    if !is_question(program) {
        return Err(Error::new(message!("need-not-a-question"))
            .at(item.span)
            .with_hint(message!("need-not-a-question-hint")));
    }
    Ok(())
}

fn is_question(program: &Program) -> bool {
    program.items[0].kind == Type::Truth || program.items[0].ties.is_some()
}

fn two_names(first: &str, second: &str) -> Error {
    Error::new(message!("need-two-names", first, second)).with_hint(message!("need-two-names-hint", second))
}
