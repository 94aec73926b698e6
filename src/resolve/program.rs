//! A whole line, ready to roll or to work out.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use super::bounds::TREE_BYTE_WORK;
use super::{
    Binding, Call, Choice, Context, Expr, Goal, Macro, MacroTexts, Played, Ruling, Slot, Ties, Type,
};
use crate::budget::Spent;
use crate::notation::{
    Critical, Error, Note, Predicate, Remark, Showing, Span, Translation, ast, has_quotes,
};

#[derive(Clone, Debug)]
pub struct Program {
    /// The line as notation. Every span points into this.
    pub text: String,
    /// Present if the line was typed as words or shorthand, and rewritten as notation.
    pub(super) translation: Option<Box<Translation>>,
    /// The context that it was compiled in, for compiling another line the same way.
    pub context: Context,
    /// As written, for readings.
    pub(super) statements: Vec<ast::Statement>,
    /// The line's own `let` names, in the order that they are rolled.
    pub names: Vec<Named>,
    pub gate: Option<Gate>,
    pub items: Vec<Item>,
    pub sweep: Vec<Axis>,
    pub calls: Vec<Call>,
    pub choices: Vec<Choice>,
    /// What the choices are made for. A copy of the program that asks for other items keeps them.
    pub goals: Vec<Goal>,
    pub slots: usize,
    /// About what its tree takes in memory.
    pub bytes: usize,
    /// Every text in the line, in order of appearance.
    pub texts: Vec<String>,
    /// Those texts, tags and faces that no built-in game wrote.
    pub(super) own_texts: BTreeSet<String>,
    pub symbol_faces: Vec<String>,
    /// Such a line has odds, but cannot be rolled.
    #[cfg(feature = "bot")]
    pub uses_shared_deck: bool,
    pub(super) highlights: Vec<Highlight>,
    pub(super) macro_texts: MacroTexts,
    pub(super) notes: Vec<Note>,
}

#[derive(Clone, Debug)]
pub struct Named {
    pub name: String,
    pub kind: Type,
    pub binding: Binding,
    /// Whether this is an inner binding of a game call. The name itself comes later, and is shown with the dice.
    pub is_inner: bool,
    /// The earlier names that it uses directly.
    pub uses: Vec<usize>,
    /// The macros that it uses as values, directly or not.
    pub(super) macros: Vec<usize>,
    pub(super) written: SyntaxRef,
}

/// Where to find an expression as it was written.
#[derive(Clone, Copy, Debug)]
pub(super) struct SyntaxRef {
    /// The macro that holds it, or none for the line itself.
    pub within: Option<usize>,
    pub statement: usize,
    /// Set if the expression is an argument of the call that makes up the statement.
    pub argument: Option<usize>,
}

/// Faces to mark among the dice written within `span`.
#[derive(Clone, Debug)]
pub struct Highlight {
    pub span: Span,
    pub critical: Critical,
    pub test: Predicate<i64>,
}

/// A `given`.
#[derive(Clone, Debug)]
pub struct Gate {
    /// How many of the names are rolled before it is tested.
    pub after: usize,
    pub condition: Expr,
    pub span: Span,
    pub(super) macros: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub label: Option<String>,
    pub repeats: usize,
    pub value: Expr,
    pub kind: Type,
    /// Whether it has dice, if only through a name or a call.
    pub is_random: bool,
    /// For `vs`, whose value is the margin: who takes a tie unless someone chooses otherwise.
    pub ties: Option<Ties>,
    /// For a `vs` between two calls of a game that has a rule for it.
    pub ruling: Option<Arc<Ruling>>,
    pub played: Option<Played>,
    /// The sides of a `vs`, where they are games' results.
    pub opposed: [Option<Played>; 2],
    pub span: Span,
    /// The names that it uses directly.
    pub uses: Vec<usize>,
    pub(super) macros: Vec<usize>,
    /// The line's own statement that it comes from.
    pub(super) statement: usize,
    /// Where it is written: in that statement, or in the macro of several rolls that the statement calls.
    pub(super) written: SyntaxRef,
    /// Like `written`, but looks inside a macro that the item does nothing but call.
    pub(super) meaning: SyntaxRef,
}

#[derive(Clone, Debug)]
pub struct Axis {
    pub name: String,
    pub slot: Slot,
    pub values: Vec<i64>,
    pub span: Span,
}

/// The result of an item.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Value {
    /// A total, a count or a margin.
    Number(i64),
    /// Whether a comparison or a condition holds.
    Truth(bool),
    /// A text, such as the outcome of a game.
    Text(String),
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Truth(truth) => truth.fmt(out),
            Self::Text(text) => text.fmt(out),
        }
    }
}

impl Program {
    /// Roughly what compiling it cost, which the next step counts against its own budget.
    pub fn spent(&self) -> Spent {
        Spent { work: TREE_BYTE_WORK * self.bytes as u64, bytes: self.bytes as u64 }
    }

    /// What an evaluated integer stands for.
    pub fn value(&self, kind: Type, raw: i64) -> Value {
        match kind {
            Type::Truth => Value::Truth(raw != 0),
            Type::Text => Value::Text(self.texts[raw as usize].clone()),
            Type::Number | Type::Symbols | Type::Mixed => Value::Number(raw),
        }
    }

    /// What a die of the term at `span` is marked as when it shows `value`.
    pub fn critical(&self, span: Span, value: i64) -> Option<Critical> {
        let mut marks = self.highlights.iter();
        marks.find(|mark| mark.span.contains(span) && mark.test.meets(value)).map(|mark| mark.critical)
    }

    /// The work of `critical`.
    pub fn critical_work(&self) -> u64 {
        self.highlights.iter().map(|mark| 2 + mark.test.work()).sum()
    }

    /// A sort key for a text result: the game's own order if there is one, or else order of appearance.
    pub fn rank(&self, item: &Item, raw: i64) -> (usize, i64) {
        let order = self.game_result(item).map_or(&[][..], |result| &result.order);
        (order.iter().position(|text| *text == self.texts[raw as usize]).unwrap_or(order.len()), raw)
    }

    /// The names that an item depends on, directly or not, in the order that they are rolled.
    pub fn names_behind(&self, item: &Item) -> Vec<usize> {
        let mut is_behind = vec![false; self.names.len()];
        item.uses.iter().for_each(|used| is_behind[*used] = true);
        for (index, named) in self.names.iter().enumerate().rev() {
            if is_behind[index] {
                named.uses.iter().for_each(|used| is_behind[*used] = true);
            }
        }
        (0..self.names.len()).filter(|index| is_behind[*index]).collect()
    }

    /// The macros that it uses, directly or not. With only these, the line reads the same again.
    pub fn macros(&self) -> Vec<Arc<Macro>> {
        self.macro_texts.all().iter().map(|text| text.saved.clone()).collect()
    }

    /// What is written at `span`: in the line, or in the macro that it came from.
    pub fn whole_source(&self, span: Span) -> &str {
        let (within, written) = span.origin();
        let within = within.and_then(|place| self.macro_texts.all().get(place));
        written.of(within.map_or(&self.text, |within| within.text()))
    }

    /// The same for a reply, where a part of a macro that holds texts is only the macro's name.
    pub fn source(&self, span: Span) -> &str {
        let source = self.whole_source(span);
        let within = span.origin().0.and_then(|place| self.macro_texts.all().get(place));
        within.filter(|_| has_quotes(source)).map_or(source, |within| &within.saved.name)
    }

    /// The line before any words in it became notation.
    pub fn typed(&self) -> &str {
        self.translation.as_ref().map_or(&self.text, |translation| &translation.typed)
    }

    /// A label or another part of the line or of its macros, with any phrases of their languages in English.
    #[cfg(feature = "bot")]
    pub fn in_english(&self, words: &str) -> String {
        let own = self.macro_texts.all().iter().find(|text| text.text().contains(words));
        let is_typed = self.text.contains(words) || self.typed() == words;
        let languages = own.filter(|_| !is_typed).map_or(self.context.languages, |text| text.saved.languages);
        match languages.others().next() {
            Some(_) => Context { languages, ..Context::default() }.in_english(words),
            None => words.to_owned(),
        }
    }

    /// For a sentence with dice in brackets: the text before each item, and after the last. Otherwise empty.
    pub fn sentence(&self) -> &[String] {
        self.translation.as_ref().map_or(&[], |translation| &translation.sentence)
    }

    /// Moves an error from rolling or from odds to its place in the typed line, and names any macro that it is in.
    pub fn attributed(&self, error: &Error) -> Error {
        let within = error.place().and_then(|span| self.macro_texts.all().get(span.origin().0?));
        let error = within.into_iter().fold(error.clone(), |error, text| text.saved.blamed(error));
        self.translation.iter().fold(error, |error, translation| translation.traced(error))
    }

    /// A copy of this program whose only item is `item` with another value.
    #[cfg(feature = "bot")]
    pub fn asking(&self, item: &Item, value: Expr, kind: Type) -> Self {
        Self {
            items: vec![Item {
                value,
                kind,
                ties: None,
                ruling: None,
                played: None,
                opposed: [None; 2],
                ..item.clone()
            }],
            ..self.clone()
        }
    }

    /// The item as it was written in the line, where a macro is only a call.
    pub fn syntax(&self, item: &Item) -> &ast::Expr {
        self.written(SyntaxRef { within: None, statement: item.statement, argument: None })
    }

    /// Whether the item is a count of dice and nothing more, in the line or in a macro.
    pub fn counts_dice(&self, item: &Item) -> bool {
        matches!(&self.written(item.meaning).bare().kind, ast::Kind::Dice(dice) if dice.modifiers.count.is_some())
    }

    /// The notes on how the line was read. An offer's line may not parse: check before showing a button.
    pub fn remarks(&self) -> Vec<Remark> {
        let mut remarks: Vec<Remark> = Vec::new();
        let on_words = self.translation.iter().flat_map(|translation| translation.remarks.iter().cloned());
        let on_notation = self.notes.iter().map(|note| {
            let remark = note.explain(&self.text, self.context.dialect);
            let translation = self.translation.iter().filter(|_| !matches!(note, Note::Worded(_)));
            translation.fold(remark, |remark, translation| translation.traced_remark(remark))
        });
        let is_opposed = self.items.iter().any(|item| item.ties.is_some());
        for mut remark in on_words.chain(on_notation) {
            // Beside `vs`, nobody means to compare a total.
            if is_opposed && remark.showing == Showing::AtFirst {
                remark.showing = Showing::Never;
            }
            if !remarks.iter().any(|earlier| earlier.text == remark.text) {
                remarks.push(remark);
            }
        }
        remarks
    }
}
