//! The bot's slash commands in a terminal, through the same code as in Discord.

mod chat;
mod controls;
mod files;
mod input;
mod people;
mod typed;

use std::io::Write;

use tokio::runtime::{Builder, Runtime};

use super::failure::Failure;
use super::progress;
use super::screen::{Screen, sanitised};
use crate::bot::Bot;
use crate::bot::protocol::{
    Action, Argument, ArgumentValue, Audience, Block, ChatMessage, Field, File, Form, Menu, Outcome, Person,
    Problem, Reply, Request, Response, Words, say,
};
use crate::environment::DatabaseUrl;
use crate::games::Games;
use crate::store::{OpenError, Store, StoreFault};
use crate::wording::{Language, kind, message};
use controls::{Control, Controls};
use input::{Event, Input};

struct Console<'a> {
    bot: Bot,
    store: Store,
    /// The store's fault, as it was last printed.
    reported_fault: Option<StoreFault>,
    runtime: Runtime,
    input: Input,
    screen: Screen,
    out: &'a mut dyn Write,
    person: Person,
    /// Stands for the locale of every player and of their server.
    language: Option<Language>,
    controls: Controls,
    latest_message: Option<ChatMessage>,
}

pub fn run(out: &mut dyn Write, games: Games, language: Option<Language>) -> Result<(), Failure> {
    super::env_file::load()?;
    // A thread of its own writes history while this one waits for a line.
    let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().map_err(|error| {
        Failure::System(Problem::new(message!("console-cannot-start", error = error.to_string())))
    })?;
    let store = runtime.block_on(open_store())?;
    let (input, screen) = (Input::open()?, Screen::stdout());
    if matches!(input, Input::Terminal(_)) {
        screen.blocks(out, &[say!("console-welcome").line()])?;
    }
    let bot = Bot::new(store.clone(), games, screen.layout()).hearing_messages(true);
    let bot = if matches!(input, Input::Pipe) { bot.unattended() } else { bot };
    let (person, controls) = (people::you(), Controls::default());
    let mut console = Console {
        bot,
        store,
        reported_fault: None,
        runtime,
        input,
        screen,
        out,
        person,
        language,
        controls,
        latest_message: None,
    };
    if matches!(console.input, Input::Terminal(_)) {
        console.report_fault()?;
    }
    loop {
        console.out.flush()?;
        let line = match console.input.read(&console.prompt(), "")? {
            Event::Line(line) => line,
            Event::Cancelled => continue,
            Event::End => return Ok(()),
        };
        match line.trim() {
            "" => {}
            "/quit" | "/exit" | "quit" | "exit" => return Ok(()),
            "help" | "?" => console.enter("/help")?,
            line => console.enter(line)?,
        }
    }
}

async fn open_store() -> Result<Store, Failure> {
    let url = DatabaseUrl::from_env().map_err(|error| Problem::new(error.message()))?;
    Store::open(url.expose()).await.map_err(|error| match error {
        OpenError::Url(_) => Failure::Input(Problem::new(error.message())),
        _ => Failure::System(Problem::new(error.message())),
    })
}

/// Writes the queued history, however the console ends.
impl Drop for Console<'_> {
    fn drop(&mut self) {
        self.runtime.block_on(self.bot.close());
        if self.store.fault() != self.reported_fault {
            self.report_fault().ok();
        }
    }
}

impl Console<'_> {
    fn prompt(&self) -> String {
        if self.person == people::you() {
            "> ".to_owned()
        } else {
            format!("{}> ", sanitised(&self.person.name))
        }
    }

    fn enter(&mut self, line: &str) -> Result<(), Failure> {
        match self.run_line(line) {
            Err(Failure::Input(problem)) => {
                self.print(&problem.text(self.screen.excerpt_columns()).blocks)?
            }
            outcome => outcome?,
        }
        self.report_fault()?;
        Ok(writeln!(self.out)?)
    }

    /// Replies leave the cause of a store's fault to the log. The console has no log, so it prints the cause.
    fn report_fault(&mut self) -> Result<(), Failure> {
        self.reported_fault = self.store.fault();
        let words =
            self.reported_fault.as_ref().map(|fault| say!("console-store-fault", fault = fault.message()));
        self.print(words.map(Words::line).as_slice())
    }

    fn run_line(&mut self, line: &str) -> Result<(), Failure> {
        let (word, rest) = typed::first_word(line);
        match word.to_ascii_lowercase().as_str() {
            "/as" => return self.switch_person(rest),
            "/say" => return self.say(rest),
            "/rollthis" => return self.roll_this(rest),
            _ => {}
        }
        let Some(number) = line.parse::<usize>().ok().filter(|_| !line.starts_with('+')) else {
            return self.act(typed::command(line)?);
        };
        match self.controls.numbered(number)? {
            Control::Button(button) => self.act(Action::Button { id: button.id }),
            Control::Menu(menu) => self.choose(menu),
        }
    }

    fn switch_person(&mut self, name: &str) -> Result<(), Failure> {
        self.person = if name.is_empty() { people::you() } else { people::named(name)? };
        let words = match self.person == people::you() {
            true => say!("console-as-yourself"),
            false => {
                say!("console-as-other", name = &self.person.name)
            }
        };
        self.print(&[words.line()])
    }

    fn act(&mut self, action: Action) -> Result<(), Failure> {
        let request = Request { caller: people::caller(&self.person, self.language), action };
        self.take_up(self.runtime.block_on(self.bot.handle(request)))
    }

    fn take_up(&mut self, response: Response) -> Result<(), Failure> {
        match response {
            Response::Now(reply) => self.show(&reply),
            Response::Later(work) => self.show(&progress::showing(|_| work())),
            Response::Form(form) => self.fill(form),
        }
    }

    fn fill(&mut self, form: Form) -> Result<(), Failure> {
        self.print(&[Words::new().strong(&form.title).line()])?;
        let mut arguments = Vec::new();
        for field in form.fields {
            let Some(text) = self.ask(&field_prompt(&field), &field.value)? else { return Ok(()) };
            if !text.trim().is_empty() {
                arguments.push(Argument { name: field.name, value: ArgumentValue::Text(text) });
            }
        }
        self.act(Action::Form { id: form.id, arguments })
    }

    fn choose(&mut self, menu: Menu) -> Result<(), Failure> {
        self.print(&controls::entries(&menu))?;
        let Some(letters) =
            self.ask(&kind!("console-menu-prompt").to_string(), &controls::preselected(&menu))?
        else {
            return Ok(());
        };
        let chosen = controls::chosen(&menu, &letters)?;
        self.act(Action::Menu { id: menu.id, chosen })
    }

    /// `None` if the person cancels.
    fn ask(&mut self, prompt: &str, initial: &str) -> Result<Option<String>, Failure> {
        self.out.flush()?;
        Ok(match self.input.read(&format!("{}: ", sanitised(prompt)), initial)? {
            Event::Line(text) => Some(text),
            Event::Cancelled | Event::End => None,
        })
    }

    fn show(&mut self, first: &Reply) -> Result<(), Failure> {
        let is_refusal = first.outcome == Outcome::Refused;
        let mut controls = if is_refusal { self.controls.before_refusal() } else { Controls::default() };
        let mut has_rows = false;
        for reply in std::iter::successors(Some(first), |reply| reply.then.as_deref()) {
            if !std::ptr::eq(reply, first) {
                // A terminal cannot edit, and the answer has brought its own buttons.
                if reply.standing.is_some() && has_rows {
                    continue;
                }
                writeln!(self.out)?;
            }
            if let Some(fullest) = reply.versions.first() {
                self.print(&fullest.blocks)?;
            }
            reply.language.scope(|| self.screen.picture(self.out, reply.picture.as_ref()))?;
            self.print(reply.file.as_ref().map(save_attachment).transpose()?.as_slice())?;
            let rows = controls.add(reply);
            has_rows |= !rows.is_empty();
            if (!rows.is_empty() || reply.then.is_some()) && reply.audience == Audience::Caller && !is_refusal
            {
                self.print(&[say!("console-private").aside()])?;
            }
            self.print(&rows)?;
        }
        if has_rows {
            self.controls = controls;
        }
        Ok(())
    }

    fn print(&mut self, blocks: &[Block]) -> Result<(), Failure> {
        Ok(self.screen.blocks(self.out, blocks)?)
    }
}

fn field_prompt(field: &Field) -> String {
    let (label, example) = (&field.label, &field.placeholder);
    match (field.required, example.is_empty()) {
        (true, true) => label.to_string(),
        (true, false) => message!("console-field-with-example", label, example).to_string(),
        (false, true) => message!("console-field-optional", label).to_string(),
        (false, false) => message!("console-field-optional-with-example", label, example).to_string(),
    }
}

/// Saves a reply's file in the current folder. A sweep's CSV is not saved, since nobody asked for it.
fn save_attachment(file: &File) -> Result<Block, Problem> {
    if file.name.ends_with(".csv") {
        return Ok(say!("console-csv-hint").aside());
    }
    let name = files::save(file).map_err(|error| {
        Problem::new(message!("console-cannot-save", name = &file.name, error = error.to_string()))
            .with_hint(kind!("console-cannot-save-hint"))
    })?;
    Ok(say!("console-saved", name).line())
}
