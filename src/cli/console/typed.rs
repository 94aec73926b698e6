//! Reads a slash command as it is typed: `/vs attacker:8 defender:6`, or `/roll 2d6` for the first option.

use super::{files, people};
use crate::bot::Bot;
use crate::bot::protocol::{Action, Argument, ArgumentValue, CommandSpec, OptionKind, OptionSpec, Problem};
use crate::digits::typed_percent;
use crate::wording::{Joiner, Message, message};

/// An option's name as it stands in a line.
struct OptionName {
    start: usize,
    /// Just after the colon.
    value_start: usize,
    option: &'static OptionSpec,
}

/// Anything that does not start with `/` is a roll.
pub fn command(line: &str) -> Result<Action, Problem> {
    let (command, rest) = match line.strip_prefix('/') {
        Some(typed) => named_command(typed)?,
        None => (Bot::command("roll")?, line),
    };
    let named = named_options(command, rest);
    if let Some(word) = unknown_option(command, rest, &named) {
        return Err(no_option(command, word));
    }
    let unnamed = rest[..named.first().map_or(rest.len(), |first| first.start)].trim();
    if command.options.is_empty() && !unnamed.is_empty() {
        return Err(no_option(command, unnamed));
    }
    let ends = named.iter().skip(1).map(|next| next.start).chain([rest.len()]);
    let mut given: Vec<(&OptionSpec, &str)> =
        named.iter().zip(ends).map(|(name, end)| (name.option, rest[name.value_start..end].trim())).collect();
    given.extend(unnamed_options(command, &given, unnamed));

    let mut arguments: Vec<Argument> = Vec::new();
    for (option, text) in given {
        if arguments.iter().any(|earlier| earlier.name == option.name) {
            return Err(Problem::new(message!("console-option-twice", option = option.name)));
        }
        arguments.push(Argument { name: option.name.to_owned(), value: value(option, text)? });
    }
    Ok(Action::Command { name: command.name.to_owned(), arguments })
}

/// The first word and the rest. Brackets and quotes hold a word together, as in `smite(dice, bonus)`.
pub fn first_word(text: &str) -> (&str, &str) {
    let mut spaces = text.match_indices(char::is_whitespace).map(|(at, _)| at);
    let end = spaces.find(|&at| !is_enclosed(&text[..at], &text[at..])).unwrap_or(text.len());
    (&text[..end], text[end..].trim_start())
}

/// The command that a line starts with, which takes two words in a group, and the rest of the line.
fn named_command(typed: &str) -> Result<(&'static CommandSpec, &str), Problem> {
    let (name, rest) = first_word(typed);
    let in_group = |spec: &&CommandSpec| {
        spec.name.split_once(' ').is_some_and(|(group, _)| group.eq_ignore_ascii_case(name))
    };
    let members: Vec<&str> = Bot::commands().filter(in_group).map(|spec| spec.name).collect();
    if members.is_empty() {
        return Ok((Bot::command(name)?, rest));
    }
    let (member, rest) = first_word(rest);
    let command = Bot::command(&format!("{name} {member}")).map_err(|unknown| {
        let problem = if member.is_empty() {
            Problem::new(message!("console-needs-subcommand", name))
        } else {
            unknown
        };
        let commands = members.iter().map(|member| Message::code(format!("/{member}")));
        problem.with_hint(message!("console-subcommands", commands = Joiner::COMMAS.list(commands)))
    })?;
    Ok((command, rest))
}

fn no_option(command: &CommandSpec, word: &str) -> Problem {
    let names = command.options.iter().map(|option| Message::code(option.name));
    let hint = match command.options {
        [] => message!("console-takes-no-options"),
        _ => message!("console-options", options = Joiner::COMMAS.list(names)),
    };
    Problem::new(message!("console-no-option", command = command.name, word)).with_hint(hint)
}

/// Each word that stands before a colon: where it starts, the word, and where its value starts.
/// In brackets or quotes, the same letters are notation.
fn words_before_colons(text: &str) -> impl Iterator<Item = (usize, &str, usize)> {
    text.match_indices(':').filter_map(|(colon, _)| {
        let before = text[..colon].trim_end();
        let word = before.rsplit(char::is_whitespace).next()?;
        let start = before.len() - word.len();
        let is_word = word.starts_with(|c: char| c.is_ascii_alphabetic())
            && word.chars().all(|c| c.is_ascii_alphabetic() || c == '-' || c == '_');
        (is_word && !is_enclosed(&text[..start], &text[start..])).then_some((start, word, colon + 1))
    })
}

fn named_options(command: &CommandSpec, text: &str) -> Vec<OptionName> {
    let named = |(start, word, value_start): (usize, &str, usize)| {
        let option = command.options.iter().find(|option| option.name.eq_ignore_ascii_case(word))?;
        Some(OptionName { start, value_start, option })
    };
    words_before_colons(text).filter_map(named).collect()
}

/// The first `word:value` that is no option. Left alone, it would pass for a label and change nothing.
fn unknown_option<'a>(command: &CommandSpec, text: &'a str, named: &[OptionName]) -> Option<&'a str> {
    let is_unknown = |&(start, word, value_start): &(usize, &str, usize)| {
        let within = named.iter().rfind(|name| name.start <= start);
        let in_label = text[within.map_or(0, |name| name.start)..start].contains(['#', '＃']);
        let value = &text[value_start..];
        // The drive of a Windows path.
        let is_path = word.len() == 1 && value.starts_with(['\\', '/']);
        // With a space after the colon it is prose, such as `note: fire`, unless it reads like an option.
        let is_meant =
            value.starts_with(|c: char| !c.is_whitespace()) || resembles_option(command, word, value);
        is_meant && !in_label && !is_path && within.is_none_or(|name| name.start != start)
    };
    words_before_colons(text).find(is_unknown).map(|(_, word, _)| word)
}

/// Whether a word is a misspelling of one of this command's options, or is another command's option.
fn resembles_option(command: &CommandSpec, word: &str, value: &str) -> bool {
    let (word, value) = (word.to_ascii_lowercase(), first_word(value.trim()).0.to_ascii_lowercase());
    let is_near = |option: &&OptionSpec| {
        strsim::damerau_levenshtein(option.name, &word) <= option.name.len().div_ceil(5)
    };
    let takes_value = |option: &OptionSpec| match option.kind {
        OptionKind::Choice(choices) => choices.contains(&value.as_str()),
        OptionKind::Flag => value == "true" || value == "false",
        _ => false,
    };
    let mut near_anywhere = Bot::commands().flat_map(|spec| spec.options).filter(is_near);
    command.options.iter().any(|option| is_near(&option)) || near_anywhere.any(takes_value)
}

/// A bracket that is never closed encloses nothing: that mistake must not swallow `secret:true`.
fn is_enclosed(before: &str, after: &str) -> bool {
    let depth = |text: &str| {
        text.matches(['(', '[', '{']).count() as isize - text.matches([')', ']', '}']).count() as isize
    };
    let odd_quotes = |text: &str| text.matches('"').count() % 2 == 1;
    (depth(before) > 0 && depth(after) < 0) || (odd_quotes(before) && odd_quotes(after))
}

/// Assigns the text before the first option name. It is split among the missing required options if it has one word
/// for each, or if the first of two is `name`. Otherwise it all goes to the first.
fn unnamed_options<'a>(
    command: &CommandSpec,
    given: &[(&OptionSpec, &str)],
    text: &'a str,
) -> Vec<(&'static OptionSpec, &'a str)> {
    let is_left =
        |option: &&OptionSpec| option.required && given.iter().all(|(known, _)| known.name != option.name);
    let left: Vec<&OptionSpec> = command.options.iter().filter(is_left).collect();
    let words: Vec<&str> = text.split_whitespace().collect();
    if words.len() == left.len() && first_word(text).0 == words.first().copied().unwrap_or_default() {
        return left.into_iter().zip(words).collect();
    }
    // `/settings game` names an option, and gives it no value.
    let is_bare_name = left.is_empty() && command.options.first().is_some_and(|first| first.name == text);
    match (&left[..], first_word(text)) {
        _ if text.is_empty() || is_bare_name => Vec::new(),
        (&[first, second], (name, rest)) if first.name == "name" && !rest.is_empty() => {
            vec![(first, name.trim_matches('"')), (second, rest)]
        }
        _ => {
            left.first().copied().or(command.options.first()).map(|first| (first, text)).into_iter().collect()
        }
    }
}

fn value(option: &OptionSpec, text: &str) -> Result<ArgumentValue, Problem> {
    let name = option.name;
    match option.kind {
        OptionKind::Text | OptionKind::Suggested | OptionKind::Choice(_) => {
            Ok(ArgumentValue::Text(text.to_owned()))
        }
        OptionKind::Flag => match text.to_ascii_lowercase().as_str() {
            "true" | "yes" => Ok(ArgumentValue::Flag(true)),
            "false" | "no" => Ok(ArgumentValue::Flag(false)),
            _ => Err(Problem::new(message!("console-option-takes-flag", option = name))),
        },
        OptionKind::Person => people::named(text).map(ArgumentValue::Person),
        OptionKind::File { most_bytes } => files::read(text, most_bytes).map(ArgumentValue::File),
        OptionKind::Integer { .. } => text
            .parse()
            .map(ArgumentValue::Integer)
            .map_err(|_| Problem::new(message!("console-option-takes-integer", option = name))),
        OptionKind::Number { .. } => typed_percent(text)
            .map(ArgumentValue::Number)
            .map_err(|_| Problem::new(message!("console-option-takes-number", option = name))),
    }
}
