//! What dispatch needs of a question, so that it can answer, store, edit and ask again any feature's.

use std::sync::Arc;

use super::buttons::expired;
use crate::bot::input::{Line, Query, Subject};
use crate::bot::protocol::{Arguments, Field, Form, Layout, Problem};
use crate::bot::render::{Content, ReplyStyle};
use crate::budget::Pace;
use crate::notation::Remark;
use crate::resolve::{Context, Macro, Program};
use crate::roll::DiceSource;
use crate::store::{RecentLine, StoredQuestion, Usage};
use crate::wording::{Message, message};

pub type AnyQuestion = Arc<dyn Question>;

/// Something that is answered without the store, such as a roll or its odds.
pub trait Question: Send + Sync {
    /// It may be called a second time at a slower pace, with the same dice.
    fn answer(&self, attempt: Attempt) -> Result<Content, Problem>;

    /// The feature's `restore` reads this back.
    fn stored(&self) -> StoredQuestion;

    /// None if it is not about dice.
    fn subject(&self) -> Option<Subject> {
        self.query().map(|query| query.subject.clone())
    }

    /// The same question about other dice.
    fn about(&self, subject: Subject) -> AnyQuestion;

    /// Present if a button can turn it into a roll or into odds.
    fn query(&self) -> Option<&Query> {
        None
    }

    /// A roll is answered only once, names its roller, and can be revealed if it is secret.
    fn is_roll(&self) -> bool {
        false
    }

    /// Whether only the asker sees the answer, whatever the options say.
    fn is_private(&self) -> bool {
        false
    }

    fn program(&self, context: &Context) -> Option<Program> {
        Line::read(&self.subject()?, context).ok().map(|line| line.program)
    }

    /// The notes that its answer carries.
    fn remarks(&self, context: &Context) -> Vec<Remark> {
        let line = self.subject().and_then(|subject| Line::read(&subject, context).ok());
        line.map(|line| line.remarks()).unwrap_or_default()
    }

    /// Where autocomplete may offer its line again.
    fn usage(&self, line: &str, context: &Context) -> Usage {
        let is_sweep = context.parse(line, None).is_ok_and(|line| !line.sweep.is_empty());
        if is_sweep { Usage::Sweep } else { Usage::Dice }
    }

    /// The fields of its Edit form that follow those for its dice.
    fn extra_fields(&self) -> Vec<Field> {
        Vec::new()
    }

    /// The question after its Edit form. An implementation with extra fields reads them here.
    fn edited(&self, filled: &Arguments) -> Result<AnyQuestion, Problem> {
        Ok(self.about(match self.subject().ok_or_else(expired)? {
            Subject::Line(_) => Subject::Line(filled.required_text("dice")?),
            Subject::Sides { .. } => Subject::sides_from(filled)?,
        }))
    }
}

/// What one attempt at an answer works with.
pub struct Attempt<'a> {
    pub context: &'a Context,
    pub pace: Pace,
    pub layout: Layout,
    pub dice: &'a mut dyn DiceSource,
    pub ambiguity: Ambiguity,
    pub style: ReplyStyle,
}

/// What to do with an ambiguous line, one whose documented meaning is almost never the intended one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ambiguity {
    /// It is not rolled until its roller has chosen a reading.
    Ask,
    /// The roller has chosen.
    Settled,
    /// It is rolled, with a note and a button for each other reading.
    Note,
}

impl dyn Question + '_ {
    /// The macros that are needed to read it again.
    pub fn macros(&self, context: &Context) -> Vec<Arc<Macro>> {
        let has_any = context.macros.iter().next().is_some() || !context.sheets.is_empty();
        let program = has_any.then(|| self.program(context)).flatten();
        program.map(|program| program.macros()).unwrap_or_default()
    }

    /// The same question about another reading of its line.
    pub fn reworded(&self, line: String, context: &Context) -> Option<AnyQuestion> {
        Some(self.about(self.subject()?.reworded(line, context)))
    }

    /// The texts in it that autocomplete may offer again.
    pub fn recent_lines(&self, context: &Context) -> Vec<RecentLine> {
        let recent = |usage, text: &str| RecentLine { usage, text: text.trim().to_owned() };
        match self.subject() {
            Some(Subject::Line(line)) => vec![recent(self.usage(&line, context), &line)],
            Some(Subject::Sides { attacker, defender }) => {
                vec![recent(Usage::Side, &defender), recent(Usage::Side, &attacker)]
            }
            None => Vec::new(),
        }
    }

    /// The form behind Edit. None if it is not about dice.
    pub fn form(&self, id: String) -> Option<Form> {
        let field =
            |name: &str, label: Message, value: String| Field::required(name, label).with_value(value);
        let mut fields = match self.subject()? {
            Subject::Line(line) => vec![field("dice", message!("dispatch-field-dice"), line)],
            Subject::Sides { attacker, defender } => {
                vec![
                    field("attacker", message!("dispatch-field-attacker"), attacker),
                    field("defender", message!("dispatch-field-defender"), defender),
                ]
            }
        };
        fields.extend(self.extra_fields());
        let title =
            if self.is_roll() { message!("dispatch-form-roll") } else { message!("dispatch-form-question") };
        Some(Form { id, title: title.into(), fields })
    }
}
