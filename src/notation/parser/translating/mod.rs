//! Other languages. Each has a word list, which puts its phrases into English for the one grammar to read.
//!
//! `word_list` reads a language's file, `pattern` its patterns, and `matching` tries them. `scan` finds a line's phrases,
//! `claims` and `clashes` leave names and English alone, and `english` makes the changes. After the line is parsed,
//! `retyping` puts the player's own words back wherever they were not read as a rule, and `idle` finds the numbers among them.

mod claims;
mod clashes;
mod english;
mod idle;
mod letters;
mod matching;
mod pattern;
mod retyping;
mod scan;
#[cfg(test)]
mod tests;
mod thousands;
mod word_list;

use std::cell::Cell;

use super::{Parsed, entries, lex, parse_with, rewriting};
use crate::notation::ast::{Line, Statement};
use crate::notation::note::explain;
use crate::notation::translation::edited;
use crate::notation::{Dialect, Edit, Note, Remark, Span, Translation, Vocabulary};
use crate::wording::{Fact, kind};
use claims::Without;
use english::{English, Translator, Unread};
use retyping::Retyper;

/// How many steps of a pattern cost as much as a byte of plain notation.
const STEPS_FOR_A_BYTE: usize = 20;

/// Parses a line in the vocabulary's languages, given the way to parse one in English.
pub(super) fn parse(
    typed: &str,
    bound: &[&str],
    dialect: Option<Dialect>,
    vocabulary: &dyn Vocabulary,
    parse_english: impl Fn(&str, &dyn Vocabulary) -> Parsed<Line>,
) -> Parsed<Line> {
    let noted = |mut line: Line| {
        line.notes.extend(thousands::note(&line, vocabulary.languages()));
        line
    };
    if !may_translate(typed, vocabulary) {
        return parse_english(typed, vocabulary).map(noted);
    }
    let translator = Translator { bound, dialect, vocabulary, steps: Cell::new(0) };
    let parsed = translator.parse(typed, &parse_english);
    let spent = translator.steps.get() / STEPS_FOR_A_BYTE;
    match parsed {
        Ok(line) => Ok(noted(Line { parsed_bytes: line.parsed_bytes + spent, ..line })),
        Err(error) => Err(error.after_parsing(spent)),
    }
}

/// The words with their phrases put into English, for looking a phrase up in a label or in a line as typed.
#[cfg(feature = "bot")]
pub fn in_english(typed: &str, vocabulary: &dyn Vocabulary) -> String {
    if !may_translate(typed, vocabulary) {
        return typed.to_owned();
    }
    Translator { bound: &[], dialect: None, vocabulary, steps: Cell::new(0) }.english(typed).text
}

fn may_translate(typed: &str, vocabulary: &dyn Vocabulary) -> bool {
    // `1d20+5` has no word, while `37,5%` is to be read.
    let has_word = || {
        let mut pieces = typed.split(|mark: char| mark.is_ascii() && !mark.is_ascii_alphabetic());
        pieces.any(|piece| !["", "d"].contains(&piece)) || typed.contains('%')
    };
    vocabulary.languages().others().next().is_some() && rewriting::excess(typed).is_none() && has_word()
}

impl Translator<'_> {
    fn parse(
        &self,
        typed: &str,
        parse_english: &dyn Fn(&str, &dyn Vocabulary) -> Parsed<Line>,
    ) -> Parsed<Line> {
        let mut english = self.english(typed);
        let held = std::mem::take(&mut english.held);
        let as_typed = parse_english(typed, self.vocabulary);
        let is_english = english.edits.is_empty() && english.unread.is_empty();
        if is_english || as_typed.as_ref().is_ok_and(|line| is_notation(typed, line, &english)) {
            return as_typed.map(|line| Line { held, ..line });
        }
        self.count(typed, &as_typed);
        let vocabulary = Without {
            hidden: std::mem::take(&mut english.hidden),
            is_translated: english.has_phrases,
            vocabulary: self.vocabulary,
        };
        let parsed = match parse_english(&english.text, &vocabulary) {
            Err(error) if as_typed.as_ref().is_ok_and(is_all_rules) => {
                self.count(&english.text, &Err(error));
                return as_typed.map(|line| Line { held, ..line });
            }
            parsed => parsed,
        };
        let retyper = Retyper::new(self, &vocabulary, typed, &english);
        let mut translation = Translation::of(typed);
        translation.change(&english.edits);
        let mut line = parsed.map_err(|error| retyper.error(translation.traced(error)))?;

        if let Some(later) = line.translation.take() {
            translation.append(*later);
        }
        let explained =
            line.notes.iter().map(|note| translation.traced_remark(note.explain(&line.text, self.dialect)));
        let mut remarks: Vec<Remark> = explained.map(|remark| retyper.remark(remark)).collect();
        translation.remarks = translation.remarks.drain(..).map(|remark| retyper.remark(remark)).collect();
        let from = Cell::new(0);
        translation.sentence.iter_mut().for_each(|words| *words = retyper.text(words, &from));
        let unread =
            std::mem::take(&mut english.unread).into_iter().chain(idle::targets(&line, &translation));
        remarks.extend(self.unread_rule(unread, &translation, &remarks));
        if translation.sentence.is_empty() && !translation.remarks.iter().chain(&remarks).any(is_about_label)
        {
            remarks.extend(idle::numbered_label(&line, &translation).map(|label| {
                let note = Note::reading(label, explain!("note-label-changes-nothing"), []);
                retyper.remark(translation.traced_remark(note.explain(&line.text, self.dialect)))
            }));
        }

        let line = self.with_typed_labels(line, &retyper, &vocabulary, &mut translation);
        let mut notes = Vec::from_iter(remarks.into_iter().map(|remark| Note::Worded(Box::new(remark))));
        // Notation with a label is still notation, whatever the label's language.
        if line.text == typed {
            notes.splice(0..0, translation.remarks.into_iter().map(|remark| Note::Worded(Box::new(remark))));
            return Ok(Line { notes, held, ..line });
        }
        Ok(Line { translation: Some(Box::new(translation)), notes, held, ..line })
    }

    /// Counts the work of a parse whose outcome is not the one returned.
    fn count(&self, text: &str, parsed: &Parsed<Line>) {
        let again = parsed.as_ref().map_or_else(|error| error.parsed_bytes(), |line| line.parsed_bytes);
        self.steps.set(self.steps.get() + STEPS_FOR_A_BYTE * (text.len() + again));
    }

    /// The note on the first rule that was not understood, unless another note is already about it.
    fn unread_rule(
        &self,
        mut unread: impl Iterator<Item = Unread>,
        translation: &Translation,
        remarks: &[Remark],
    ) -> Option<Remark> {
        let is_noted = |rule: &Unread| {
            let mut spans = translation.remarks.iter().chain(remarks).filter(|remark| is_about_label(remark));
            spans.any(|remark| remark.span.is_some_and(|span| span.contains(rule.span)))
        };
        let rule =
            unread.find(|rule| (translation.sentence.is_empty() || rule.is_bracketed) && !is_noted(rule))?;
        let note = Note::reading(rule.span, explain!("note-label-changes-nothing"), []);
        Some(note.explain(&translation.typed, self.dialect))
    }

    /// Parses the notation once more with its labels and tags as they were typed, so that its spans are true.
    fn with_typed_labels(
        &self,
        mut line: Line,
        retyper: &Retyper,
        vocabulary: &dyn Vocabulary,
        translation: &mut Translation,
    ) -> Line {
        let (text, from) = (&line.text, Cell::new(0));
        let retyped = |span: Span| Edit::new(span, retyper.text(span.of(text), &from));
        let labels: Vec<Edit> = labels(&line).map(retyped).collect();
        from.set(0);
        let is_free = |tag: &Span| !labels.iter().any(|label| label.span.contains(*tag));
        let tags: Vec<Edit> = tags(text).filter(is_free).map(retyped).collect();
        let is_changed = |edit: &&Edit| edit.text != edit.span.of(text);
        if !labels.iter().chain(&tags).any(|edit| is_changed(&edit)) {
            return line;
        }
        // English could take some of the words for a rule, but not after a `#`.
        let marked = |label: &Edit| match label.text.starts_with('#') {
            true => label.clone(),
            false => Edit::new(label.span, format!("# {}", label.text)),
        };
        for labels in [labels.clone(), labels.iter().map(marked).collect()] {
            let edits: Vec<Edit> = labels.iter().chain(&tags).filter(is_changed).cloned().collect();
            let notation = edited(text, &edits);
            let parsed = parse_with(&notation, self.bound, self.dialect, vocabulary);
            self.count(&notation, &parsed);
            let is_same = |again: &Line| {
                again.translation.is_none()
                    && (again.terms, again.statements.len(), &again.calls)
                        == (line.terms, line.statements.len(), &line.calls)
                    && label_texts(again).eq(labels.iter().map(|label| unmarked(&label.text)))
            };
            if let Some(again) = parsed.ok().filter(is_same) {
                translation.change(&edits);
                return Line { parsed_bytes: line.parsed_bytes, ..again };
            }
        }
        let own = line.statements.iter_mut().filter_map(|statement| match statement {
            Statement::Item(item) => item.label.as_mut(),
            _ => None,
        });
        own.zip(&labels).for_each(|(own, label)| *own = unmarked(&label.text).to_owned());
        line
    }
}

/// Whether the note already says that its words change nothing.
fn is_about_label(remark: &Remark) -> bool {
    let mut first = &remark.text;
    while let Some(Fact::Message(earlier)) = first.fact("first") {
        first = earlier;
    }
    [
        kind!("note-label-changes-nothing", written),
        kind!("note-only-label", written),
        kind!("note-part-of-label", written),
        kind!("note-only-part-of-label", written),
    ]
    .contains(&first.kind())
}

/// Whether all that a word list found is a part of the line's notation, or of a shorthand such as `dd34`.
fn is_notation(typed: &str, line: &Line, english: &English) -> bool {
    let found =
        || english.edits.iter().map(|edit| edit.span).chain(english.unread.iter().map(|rule| rule.span));
    let is_in = |label: Span| found().any(|span| span.start < label.end && label.start < span.end);
    match line.translation {
        None => !labels(line).any(is_in),
        Some(_) => is_all_rules(line) && found().all(|span| typed[span.end..].starts_with(lex::is_digit)),
    }
}

/// Whether none of its words became a label or a tag.
fn is_all_rules(line: &Line) -> bool {
    label_texts(line).next().is_none() && tags(&line.text).next().is_none()
}

fn label_texts(line: &Line) -> impl Iterator<Item = &str> {
    line.statements.iter().filter_map(|statement| match statement {
        Statement::Item(item) => item.label.as_deref(),
        _ => None,
    })
}

fn unmarked(label: &str) -> &str {
    label.strip_prefix('#').unwrap_or(label).trim()
}

/// Where each item's label is, with any `#` before it.
fn labels(line: &Line) -> impl Iterator<Item = Span> {
    line.statements.iter().filter_map(|statement| {
        let Statement::Item(item) = statement else { return None };
        let (label, after) = (item.label.as_deref()?, item.expr.span.end);
        let start = after + line.text.get(after..)?.find(label)?;
        let mark = line.text[after..start].trim_end().strip_suffix('#');
        Some(Span::new(mark.map_or(start, |before| after + before.len()), start + label.len()))
    })
}

/// Where each tag is, with its brackets.
fn tags(text: &str) -> impl Iterator<Item = Span> {
    text.match_indices('[').filter_map(|(start, _)| {
        let (rest, _) = lex::tag(&text[start..]).ok().filter(|(_, tag)| lex::word(tag).is_ok())?;
        Some(Span::new(start, text.len() - rest.len()))
    })
}
