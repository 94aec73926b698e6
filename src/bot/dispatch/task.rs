//! Answers a question, records it in the log, and turns the answer into a reply.

use super::button_state::ButtonState;
use super::buttons::button_id;
use super::commit::{Handled, Job, run_job};
use super::question::{Ambiguity, AnyQuestion, Attempt};
use super::request_context::RequestContext;
use super::{clarify, secret};
use crate::bot::protocol::{Audience, Button, Placement, Problem, Reply, Words, say};
use crate::bot::render::{Content, Control};
use crate::budget::Pace;
use crate::resolve::{Context, MacroSource};
use crate::roll::RewindableDice;
use crate::store::{Changes, Key, LogEntry, NamedRoll, Secrecy, StoredButtonState};
use crate::wording::{Message, message};

/// A question that is about to be answered.
pub struct Task {
    pub request: RequestContext,
    pub state: ButtonState,
    pub asked_by: AskedBy,
    /// Goes under the answer or the error.
    pub caveat: Option<Message>,
}

/// How a question came to be asked.
#[derive(Clone, Copy)]
pub enum AskedBy {
    Command,
    /// By a button under an answer.
    Button(Placement),
    /// By the form behind an answer's Edit.
    Form(Placement),
    /// By a button on the private message about a refused or ambiguous line.
    Clarification {
        key: Key,
        ambiguity: Ambiguity,
    },
}

/// A task with its dice. A second attempt gets the same faces.
struct Running {
    task: Task,
    dice: RewindableDice,
}

impl Job for Running {
    type Output = Content;

    fn request(&self) -> &RequestContext {
        &self.task.request
    }

    async fn attempt(&mut self, pace: Pace) -> Result<Content, Problem> {
        let Self { task, dice } = self;
        let mut answer = || {
            dice.rewind();
            task.attempt(pace, dice)
        };
        match secret::worded(task.expected_secrecy(), &mut answer) {
            // An error is private, and may hold figures or names that are already in words.
            Err(problem) if !problem.slow && pace == Pace::Quick && !Audience::Caller.is_addressed() => {
                Err(Audience::Caller.worded(answer).err().filter(|again| !again.slow).unwrap_or(problem))
            }
            outcome => outcome,
        }
    }

    fn finish(self, outcome: Result<Content, Problem>) -> Result<Handled<Reply>, Problem> {
        let Self { task, dice } = self;
        let asked_by = task.asked_by;
        let is_rolled = outcome.is_ok() && task.state.question.is_roll();
        let handled = match outcome {
            Ok(content) => task.answer(content, dice)?,
            Err(problem) => task.refuse(&problem),
        };
        let AskedBy::Clarification { key, .. } = asked_by else { return Ok(handled) };
        let handled = if is_rolled { clarify::settling(handled, key) } else { handled };
        Ok(handled.map(clarify::in_its_place))
    }
}

/// A job with a last step of its own, which may add changes.
struct Followed<F> {
    running: Running,
    last_step: F,
}

impl<F: LastStep> Job for Followed<F> {
    type Output = Content;

    fn request(&self) -> &RequestContext {
        self.running.request()
    }

    async fn attempt(&mut self, pace: Pace) -> Result<Content, Problem> {
        self.running.attempt(pace).await
    }

    fn finish(self, outcome: Result<Content, Problem>) -> Result<Handled<Reply>, Problem> {
        (self.last_step)(self.running.finish(outcome)?)
    }
}

pub trait LastStep: FnOnce(Handled<Reply>) -> Result<Handled<Reply>, Problem> + Send + 'static {}

impl<F: FnOnce(Handled<Reply>) -> Result<Handled<Reply>, Problem> + Send + 'static> LastStep for F {}

impl Task {
    pub async fn start(mut self) -> Result<Handled, Problem> {
        self.read_deck().await;
        let dice = self.request.dice();
        run_job(Running { task: self, dice }).await
    }

    /// The secrecy that its answer will have, as far as that decides the language.
    fn expected_secrecy(&self) -> Secrecy {
        let Self { request, state, .. } = self;
        let could_matter =
            state.secrecy == Secrecy::Public && request.languages.public != request.languages.own;
        if could_matter && request.reads_secret(state) { Secrecy::Secret } else { state.secrecy }
    }

    fn attempt(&self, pace: Pace, dice: &mut RewindableDice) -> Result<Content, Problem> {
        let Self { state, request, asked_by, .. } = self;
        if !matches!(asked_by, AskedBy::Button(_))
            && let Some(subject) = state.question.subject()
        {
            subject.refuse_leftover_preview()?;
        }
        let ambiguity = match *asked_by {
            AskedBy::Command => request.ambiguity,
            AskedBy::Button(_) | AskedBy::Form(_) => Ambiguity::Note,
            AskedBy::Clarification { ambiguity, .. } => ambiguity,
        };
        match state.question.answer(Attempt {
            context: &state.context,
            pace,
            layout: request.layout,
            dice,
            ambiguity,
            style: request.style(),
        }) {
            // Telling the roller that a blind roll failed would hint at its dice, so the error goes to the GM.
            Err(problem) if state.secrecy == Secrecy::Blind && !problem.slow && !dice.drawn().is_empty() => {
                let failed = say!("dispatch-blind-roll-failed").line();
                Ok(Content::new([[vec![failed], problem.text(request.layout.columns).blocks].concat()]))
            }
            outcome => outcome,
        }
    }

    /// Only an answered question goes into history and autocomplete.
    fn answer(self, mut content: Content, dice: RewindableDice) -> Result<Handled<Reply>, Problem> {
        let Self { request, mut state, asked_by, caveat } = self;
        let is_roll = state.question.is_roll();
        if !content.ambiguous.is_empty() {
            Audience::Caller.address();
            return Ok(clarify::ask(&request, &state, &content.ambiguous, caveat));
        }
        request.spare_lesson(&mut content);
        if state.secrecy == Secrecy::Public && request.reads_secret(&state) {
            state.secrecy = Secrecy::Secret;
        }
        // Discord names whoever typed a command, but not whoever pressed a button.
        let named = is_roll && state.secrecy == Secrecy::Public && !matches!(asked_by, AskedBy::Command);
        let roller = named.then(|| message!("dispatch-rolled-by", name = &request.caller.name));
        roller.into_iter().chain(caveat).for_each(|note| content.append_note(&note));
        let placement = match asked_by {
            AskedBy::Button(placement) | AskedBy::Form(placement) => placement,
            AskedBy::Command | AskedBy::Clarification { .. } => Placement::NewMessage,
        };
        request.deliver(ButtonState { drawn: dice.drawn().to_vec(), ..state }, content, placement)
    }

    fn refuse(self, problem: &Problem) -> Handled<Reply> {
        let Self { request, state, asked_by, caveat } = self;
        Audience::Caller.address();
        let mut text = problem.text(request.layout.columns);
        text.blocks.extend(caveat.map(|caveat| Words::of(caveat).aside()));
        let was_typed = !matches!(asked_by, AskedBy::Button(_)) && state.question.subject().is_some();
        let (changes, buttons) = if was_typed {
            clarify::correction_buttons(&request, &state, problem)
        } else {
            Default::default()
        };
        Handled::new(changes, Reply { buttons, ..Reply::refusal(text) })
    }
}

impl RequestContext {
    /// Answers a question that the caller did not type into a command, in a new message. A roll names them.
    pub async fn ask_untyped(
        self,
        question: AnyQuestion,
        context: Context,
        last_step: impl LastStep,
    ) -> Result<Handled, Problem> {
        let (owner, dice, caveat) = (self.caller.user, self.dice(), self.caveat());
        let state = ButtonState { owner, secrecy: Secrecy::Public, question, context, drawn: Vec::new() };
        let task = Task { request: self, state, asked_by: AskedBy::Button(Placement::NewMessage), caveat };
        run_job(Followed { running: Running { task, dice }, last_step }).await
    }

    /// Answers a question that a button of some feature's own has asked, in a new message.
    pub async fn ask_for_press(self, question: AnyQuestion, context: Context) -> Result<Handled, Problem> {
        self.ask_untyped(question, context, Ok).await
    }

    fn reads_secret(&self, ButtonState { question, context, .. }: &ButtonState) -> bool {
        // Finding out means reading the line again, which most callers are spared.
        let could = self.sheets.iter().any(|sheet| sheet.is_secret)
            || context.macros.iter().any(|saved| saved.source == MacroSource::SecretSheet);
        could
            && question.program(context).is_none_or(|program| program.reads_secret())
            && question.subject().is_some()
    }

    /// The log entry that holds an answer's state, and the reply whose buttons refer to it.
    pub fn deliver(
        &self,
        mut state: ButtonState,
        mut content: Content,
        placement: Placement,
    ) -> Result<Handled<Reply>, Problem> {
        state.secrecy = self.caller.kept_as(state.secrecy);
        let entry = self.entry(&state, &mut content);
        let key = entry.key;
        let handled = match state.secrecy {
            Secrecy::Gm | Secrecy::Blind => secret::send_to_gm(self, entry, &content)?,
            Secrecy::Secret if state.question.is_roll() => secret::keep(self, entry, content),
            Secrecy::Public | Secrecy::Secret => Handled::new(Changes::queue_entry(entry), content),
        };
        let button = |Control { press, label, primary }| Button {
            id: button_id(&press.to_string(), &key.to_string()),
            label,
            primary,
        };
        Ok(handled.map(|Content { versions, picture, file, controls, outcome, .. }| {
            let buttons = controls.into_iter().map(|row| row.into_iter().map(button).collect()).collect();
            let bare = Reply::new(state.secrecy.into(), Default::default());
            Reply { placement, versions, picture, file, buttons, outcome, ..bare }
        }))
    }

    fn entry(&self, state: &ButtonState, content: &mut Content) -> LogEntry {
        // Someone who changes the view of another's chart has not typed its line.
        let typed = if state.owner == self.caller.user {
            state.question.recent_lines(&state.context)
        } else {
            Vec::new()
        };
        let stored = state.stored(content.called.take());
        let is_personal = self.has_personal_names(&stored.context.macros);
        LogEntry {
            key: Key::new(),
            place: self.place(),
            person: state.owner,
            secrecy: state.secrecy,
            typed,
            roll: content.roll.take().map(|roll| NamedRoll { name: self.caller.name.clone(), roll }),
            button_state: Some(StoredButtonState { is_personal, ..stored }),
        }
    }
}
