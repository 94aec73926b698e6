//! The bot's slash commands in a terminal, through the same code as in Discord.

mod controls;
mod files;
mod input;
mod people;
mod typed;

use std::io::Write;

use tokio::runtime::{Builder, Runtime};

use super::failure::Failure;
use super::progress;
use super::screen::{Screen, tamed};
use crate::bot::Bot;
use crate::bot::protocol::{
    Action, Argument, ArgumentValue, Audience, Block, File, Form, Menu, Outcome, Person, Problem, Reply,
    Request, Response, Words,
};
use crate::environment::DatabaseUrl;
use crate::games::Games;
use crate::store::{OpenError, Store, StoreFault};
use controls::{Control, Controls};
use input::{Entry, Input};

const WELCOME: &str = "Type dice such as `2d6+3`, or a command such as `/odds at least one 6 on 4d6`. \
                       A number presses that button, and `/as Ana` makes you another player. \
                       `/help` has more, and `/quit` leaves.";

struct Console<'a> {
    bot: Bot,
    store: Store,
    /// The store's fault, as it was last printed.
    told: Option<StoreFault>,
    runtime: Runtime,
    input: Input,
    screen: Screen,
    out: &'a mut dyn Write,
    person: Person,
    controls: Controls,
}

pub fn run(out: &mut dyn Write, games: Games) -> Result<(), Failure> {
    super::env_file::load()?;
    // A thread of its own writes history while this one waits for a line.
    let runtime = Builder::new_multi_thread()
        .worker_threads(1)
        .enable_all()
        .build()
        .map_err(|error| Failure::System(Problem::new(format!("Cannot start the console: {error}."))))?;
    let store = runtime.block_on(open_store())?;
    let (input, screen) = (Input::open()?, Screen::stdout());
    if matches!(input, Input::Terminal(_)) {
        screen.blocks(out, &[Words::new().marked(WELCOME).line()])?;
    }
    let bot = Bot::new(store.clone(), games, screen.layout());
    let bot = if matches!(input, Input::Pipe) { bot.unattended() } else { bot };
    let (person, controls) = (people::you(), Controls::default());
    let mut console = Console { bot, store, told: None, runtime, input, screen, out, person, controls };
    if matches!(console.input, Input::Terminal(_)) {
        console.tell_fault()?;
    }
    loop {
        console.out.flush()?;
        let line = match console.input.read(&console.prompt(), "")? {
            Entry::Line(line) => line,
            Entry::Cancelled => continue,
            Entry::End => return Ok(()),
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
    let url = DatabaseUrl::from_env().map_err(|error| Problem::new(error.to_string()))?;
    Store::open(url.expose()).await.map_err(|error| match error {
        OpenError::Url(_) => Failure::Input(Problem::new(error.to_string())),
        _ => Failure::System(Problem::new(error.to_string())),
    })
}

/// However the console ends, what was rolled in it is written.
impl Drop for Console<'_> {
    fn drop(&mut self) {
        self.runtime.block_on(self.bot.close());
        if self.store.fault() != self.told {
            self.tell_fault().ok();
        }
    }
}

impl Console<'_> {
    fn prompt(&self) -> String {
        if self.person == people::you() { "> ".to_owned() } else { format!("{}> ", tamed(&self.person.name)) }
    }

    fn enter(&mut self, line: &str) -> Result<(), Failure> {
        match self.obey(line) {
            Err(Failure::Input(problem)) => {
                self.print(&problem.text(self.screen.excerpt_columns()).blocks)?
            }
            outcome => outcome?,
        }
        self.tell_fault()?;
        Ok(writeln!(self.out)?)
    }

    /// A reply is worded for Discord and leaves the cause to the log. Here the reader is the host, and has no log.
    fn tell_fault(&mut self) -> Result<(), Failure> {
        self.told = self.store.fault();
        let words =
            self.told.as_ref().map(|fault| Words::new().plain(format!("The store has a fault. {fault}")));
        self.print(words.map(Words::line).as_slice())
    }

    fn obey(&mut self, line: &str) -> Result<(), Failure> {
        let (word, rest) = typed::first_word(line);
        if word.eq_ignore_ascii_case("/as") {
            return self.switch_person(rest);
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
            true => Words::new().marked("You are yourself. `/as Ana` makes you another player."),
            false => {
                Words::new().plain("You are now ").strong(&self.person.name).marked(". `/as me` goes back.")
            }
        };
        self.print(&[words.line()])
    }

    fn act(&mut self, action: Action) -> Result<(), Failure> {
        let request = Request { caller: people::caller(&self.person), action };
        match self.runtime.block_on(self.bot.handle(request)) {
            Response::Now(reply) => self.show(&reply),
            Response::Later(work) => self.show(&progress::showing(|_| work())),
            Response::Form(form) => self.fill(form),
        }
    }

    fn fill(&mut self, form: Form) -> Result<(), Failure> {
        self.print(&[Words::new().strong(&form.title).line()])?;
        let mut arguments = Vec::new();
        for field in form.fields {
            let notes = [if field.required { "" } else { "optional" }, &field.placeholder];
            let prompt = match notes.into_iter().filter(|note| !note.is_empty()).collect::<Vec<_>>() {
                notes if notes.is_empty() => field.label,
                notes => format!("{} ({})", field.label, notes.join("; ")),
            };
            let Some(text) = self.ask(&prompt, &field.value)? else { return Ok(()) };
            if !text.trim().is_empty() {
                arguments.push(Argument { name: field.name, value: ArgumentValue::Text(text) });
            }
        }
        self.act(Action::Form { id: form.id, arguments })
    }

    fn choose(&mut self, menu: Menu) -> Result<(), Failure> {
        self.print(&controls::entries(&menu))?;
        let Some(letters) = self.ask("Letters", &controls::preselected(&menu))? else { return Ok(()) };
        let chosen = controls::chosen(&menu, &letters)?;
        self.act(Action::Menu { id: menu.id, chosen })
    }

    /// `None` if the question is given up.
    fn ask(&mut self, prompt: &str, initial: &str) -> Result<Option<String>, Failure> {
        self.out.flush()?;
        Ok(match self.input.read(&format!("{}: ", tamed(prompt)), initial)? {
            Entry::Line(text) => Some(text),
            Entry::Cancelled | Entry::End => None,
        })
    }

    fn show(&mut self, first: &Reply) -> Result<(), Failure> {
        let is_refusal = first.outcome == Outcome::Refused;
        let mut controls = if is_refusal { self.controls.before_refusal() } else { Controls::default() };
        let mut has_rows = false;
        for reply in std::iter::successors(Some(first), |reply| reply.then.as_deref()) {
            if !std::ptr::eq(reply, first) {
                writeln!(self.out)?;
            }
            if let Some(fullest) = reply.versions.first() {
                self.print(&fullest.blocks)?;
            }
            self.screen.picture(self.out, reply.picture.as_ref())?;
            self.print(reply.file.as_ref().map(hand_over).transpose()?.as_slice())?;
            let rows = controls.add(reply);
            has_rows |= !rows.is_empty();
            if (!rows.is_empty() || reply.then.is_some()) && reply.audience == Audience::Caller && !is_refusal
            {
                self.print(&[Words::new().plain("Only you can see this.").aside()])?;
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

/// A sweep's table comes unasked, so it is not left lying in the folder as an export is.
fn hand_over(file: &File) -> Result<Block, Problem> {
    if file.name.ends_with(".csv") {
        return Ok(Words::new().marked("`oddsmith odds --csv` prints this for a spreadsheet.").aside());
    }
    let name = files::save(file).map_err(|error| {
        Problem::new(format!("Cannot save `{}`: {error}.", file.name))
            .with_hint("Start the console in a folder that you may write to.")
    })?;
    Ok(Words::new().plain("Saved as ").code(name).plain(" in this folder.").line())
}
