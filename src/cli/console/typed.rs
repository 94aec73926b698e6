//! Reads a slash command as it is typed: `/vs attacker:8 defender:6`, or `/roll 2d6` for the first option.

use crate::cli::options::percentage;
use crate::commands::{Action, Argument, ArgumentValue, CommandSpec, OptionKind, OptionSpec, Problem};

/// Anything that does not start with `/` is a roll.
pub fn command(line: &str) -> Result<Action, Problem> {
    let (name, rest) = match line.strip_prefix('/') {
        Some(command) => command.split_once(char::is_whitespace).unwrap_or((command, "")),
        None => ("roll", line),
    };
    let command = CommandSpec::named(name)?;
    let named = named_options(command, rest);
    if let Some(word) = unknown_option(rest, &named) {
        let names: Vec<&str> = command.options.iter().map(|option| option.name).collect();
        return Err(Problem::new(format!("`/{}` has no option `{word}`.", command.name)).with_hint(format!(
            "Its options are `{}`. A label with a colon goes after `#`.",
            names.join("`, `")
        )));
    }
    let unnamed = rest[..named.first().map_or(rest.len(), |(start, _)| *start)].trim();
    let ends = named.iter().skip(1).map(|(start, _)| *start).chain([rest.len()]);
    let mut given: Vec<(&OptionSpec, &str)> = (named.iter().zip(ends))
        .map(|((start, option), end)| (*option, rest[start + option.name.len() + 1..end].trim()))
        .collect();
    given.extend(unnamed_options(command, &given, unnamed));

    let mut arguments: Vec<Argument> = Vec::new();
    for (option, text) in given {
        if arguments.iter().any(|earlier| earlier.name == option.name) {
            return Err(Problem::new(format!("The option `{}` is given twice.", option.name)));
        }
        arguments.push(Argument { name: option.name.to_owned(), value: value(option, text)? });
    }
    Ok(Action::Command { name: command.name.to_owned(), arguments })
}

/// Where each `name:` starts. In brackets or quotes, the same letters are notation.
fn named_options(command: &CommandSpec, text: &str) -> Vec<(usize, &'static OptionSpec)> {
    let mut found = Vec::new();
    let mut previous = ' ';
    for (start, character) in text.char_indices() {
        let opens = |option: &&OptionSpec| {
            let word = text[start..].split_at_checked(option.name.len());
            word.is_some_and(|(word, rest)| word.eq_ignore_ascii_case(option.name) && rest.starts_with(':'))
        };
        if previous.is_whitespace()
            && let Some(option) = command.options.iter().find(opens)
            && !is_enclosed(&text[..start], &text[start..])
        {
            found.push((start, option));
        }
        previous = character;
    }
    found
}

/// The first `word:value` that is no option. Left alone, it would pass for a label and change nothing.
fn unknown_option<'a>(text: &'a str, named: &[(usize, &OptionSpec)]) -> Option<&'a str> {
    text.match_indices(':').find_map(|(colon, _)| {
        let word = text[..colon].rsplit(char::is_whitespace).next()?;
        let (before, after) = text.split_at(colon - word.len());
        let option_start = named.iter().map(|(start, _)| *start).rfind(|start| *start <= before.len());
        let is_word = word.starts_with(|c: char| c.is_ascii_alphabetic())
            && word.chars().all(|c| c.is_ascii_alphabetic() || c == '-' || c == '_');
        let has_value = text[colon + 1..].starts_with(|c: char| !c.is_whitespace());
        let in_label = before[option_start.unwrap_or(0)..].contains(['#', '＃']);
        let is_known = option_start == Some(before.len());
        (is_word && has_value && !is_known && !in_label && !is_enclosed(before, after)).then_some(word)
    })
}

/// A bracket that is never closed encloses nothing: that mistake must not swallow `secret:true`.
fn is_enclosed(before: &str, after: &str) -> bool {
    let depth = |text: &str| {
        text.matches(['(', '[', '{']).count() as isize - text.matches([')', ']', '}']).count() as isize
    };
    let odd_quotes = |text: &str| text.matches('"').count() % 2 == 1;
    (depth(before) > 0 && depth(after) < 0) || (odd_quotes(before) && odd_quotes(after))
}

/// Text before any name goes to the first option, unless it has one word for each required option left.
fn unnamed_options<'a>(
    command: &CommandSpec,
    given: &[(&OptionSpec, &str)],
    text: &'a str,
) -> Vec<(&'static OptionSpec, &'a str)> {
    let is_left =
        |option: &&OptionSpec| option.required && given.iter().all(|(known, _)| known.name != option.name);
    let left: Vec<&OptionSpec> = command.options.iter().filter(is_left).collect();
    let words: Vec<&str> = text.split_whitespace().collect();
    if words.len() == left.len() {
        return left.into_iter().zip(words).collect();
    }
    command.options.first().filter(|_| !text.is_empty()).map(|first| (first, text)).into_iter().collect()
}

fn value(option: &OptionSpec, text: &str) -> Result<ArgumentValue, Problem> {
    let takes = |what: &str| Problem::new(format!("The option `{}` takes {what}.", option.name));
    match option.kind {
        OptionKind::Text | OptionKind::Suggested | OptionKind::Choice(_) => {
            Ok(ArgumentValue::Text(text.to_owned()))
        }
        OptionKind::Flag => match text.to_ascii_lowercase().as_str() {
            "true" | "yes" => Ok(ArgumentValue::Flag(true)),
            "false" | "no" => Ok(ArgumentValue::Flag(false)),
            _ => Err(takes("`true` or `false`")),
        },
        OptionKind::Integer { .. } => {
            text.parse().map(ArgumentValue::Integer).map_err(|_| takes("a whole number"))
        }
        OptionKind::Number { .. } => {
            percentage(text).map(ArgumentValue::Number).map_err(|_| takes("a number"))
        }
    }
}
