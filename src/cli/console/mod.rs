//! The bot's slash commands in a terminal, through the same code as in Discord.

mod input;
mod typed;

use std::io::Write;

use super::failure::Failure;
use super::progress;
use super::screen::Screen;
use crate::commands::{
    Action, Argument, ArgumentValue, Audience, Bot, Button, Caller, ChannelId, Form, Problem, Reply, Request,
    Response, UserId, Words,
};
use input::{Entry, Input};

const WELCOME: &str = "Type dice such as `2d6+3`, or a command such as `/odds 4d6kh3`. \
                       A number presses that button. `/help` has more, and `/quit` leaves.";

struct Console<'a> {
    bot: Bot,
    input: Input,
    screen: Screen,
    out: &'a mut dyn Write,
    /// Those of the latest reply that had any, in the order that they are numbered.
    buttons: Vec<Button>,
}

pub fn run(out: &mut dyn Write) -> Result<(), Failure> {
    let (input, screen) = (Input::open()?, Screen::stdout());
    if matches!(input, Input::Terminal(_)) {
        screen.blocks(out, &[Words::new().marked(WELCOME).line()])?;
    }
    let mut console =
        Console { bot: Bot::with_layout(screen.layout()), input, screen, out, buttons: Vec::new() };
    loop {
        console.out.flush()?;
        let line = match console.input.read("> ", "")? {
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

impl Console<'_> {
    fn enter(&mut self, line: &str) -> Result<(), Failure> {
        match self.action(line) {
            Ok(action) => self.act(action)?,
            Err(problem) => {
                self.screen.blocks(self.out, &problem.text(self.screen.excerpt_columns()).blocks)?
            }
        }
        Ok(writeln!(self.out)?)
    }

    fn action(&self, line: &str) -> Result<Action, Problem> {
        let Some(number) = line.parse::<usize>().ok().filter(|_| !line.starts_with('+')) else {
            return typed::command(line);
        };
        match number.checked_sub(1).and_then(|place| self.buttons.get(place)) {
            Some(button) => Ok(Action::Button { id: button.id.clone() }),
            None => Err(Problem::new(format!("There is no button {number}."))
                .with_hint(format!("To roll a die with that many sides, type `d{number}`."))),
        }
    }

    fn act(&mut self, action: Action) -> Result<(), Failure> {
        let caller = Caller { user: UserId(1), name: "you".to_owned(), channel: ChannelId(1) };
        match self.bot.handle(Request { caller, action }) {
            Response::Now(reply) => self.show(*reply),
            Response::Later { work, .. } => self.show(progress::showing(|_| work())),
            Response::Form(form) => self.fill(form),
        }
    }

    fn fill(&mut self, form: Form) -> Result<(), Failure> {
        self.screen.blocks(self.out, &[Words::new().strong(&form.title).line()])?;
        self.out.flush()?;
        let mut arguments = Vec::new();
        for field in form.fields {
            let Entry::Line(text) = self.input.read(&format!("{}: ", field.label), &field.value)? else {
                return Ok(());
            };
            arguments.push(Argument { name: field.name, value: ArgumentValue::Text(text) });
        }
        self.act(Action::Form { id: form.id, arguments })
    }

    fn show(&mut self, reply: Reply) -> Result<(), Failure> {
        if let Some(fullest) = reply.versions.first() {
            self.screen.blocks(self.out, &fullest.blocks)?;
        }
        self.screen.picture(self.out, reply.picture.as_ref())?;
        let mut footer = Vec::new();
        if reply.file.is_some() {
            footer.push(Words::new().marked("`oddsmith odds --csv` prints this for a spreadsheet.").aside());
        }
        // After a mistake, the buttons that were there before are still of use.
        if !reply.buttons.is_empty() {
            if reply.audience == Audience::Caller {
                footer.push(Words::new().plain("Only you can see this.").aside());
            }
            self.buttons.clear();
        }
        for row in reply.buttons {
            let mut words = Words::new();
            for button in row {
                let number = Words::new().strong(format!("[{}]", self.buttons.len() + 1));
                words = words.joined("  ", number.plain(format!(" {}", button.label)));
                self.buttons.push(button);
            }
            footer.push(words.line());
        }
        Ok(self.screen.blocks(self.out, &footer)?)
    }
}
