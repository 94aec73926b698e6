//! `/game upload`.

use super::check::{Candidate, text_of};
use super::install::{Displaced, install};
use super::{file_name, game_file, lines, locked, managed};
use crate::bot::dispatch::{Handled, Job, RequestContext, run_job};
use crate::bot::protocol::{Arguments, Audience, Problem, Reply, Words, say};
use crate::budget::Pace;
use crate::notation::Vocabulary;
use crate::store::Changes;
use crate::wording::message;

struct Upload {
    request: RequestContext,
    candidate: Candidate,
}

pub async fn command(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    managed(&request.caller)?;
    let file = arguments.file("file")?;
    let text = text_of(&file.bytes)?;
    let name = match arguments.text("name") {
        Some(typed) => file_name::one_word(&typed),
        None => file_name::call_for(&file.name, &text),
    };
    let candidate = Candidate::read(&name, text)?;
    run_job(Upload { request, candidate }).await
}

impl Job for Upload {
    type Output = Handled<Reply>;

    fn request(&self) -> &RequestContext {
        &self.request
    }

    async fn attempt(&mut self, pace: Pace) -> Result<Self::Output, Problem> {
        self.candidate.run_examples(pace)?;
        let mut draft = locked(&self.request).await?;
        let displaced = install(&self.request, &self.candidate, draft.document.get_or_insert_default())?;
        Ok(Handled::new(Changes::of(draft)?, self.confirmation(displaced)))
    }

    fn finish(self, outcome: Result<Self::Output, Problem>) -> Result<Handled<Reply>, Problem> {
        outcome
    }
}

impl Upload {
    /// The channel learns of the game. The earlier file and any warnings are for the uploader.
    fn confirmation(&self, displaced: Displaced) -> Reply {
        let game = &self.candidate.game;
        let (name, is_replaced) = (&game.name, matches!(displaced, Displaced::EarlierFile(_)));
        let call = game.examples.first().map_or_else(|| game.signature(), |example| example.line.clone());
        Audience::Channel.address();
        let mut public = vec![
            say!("homebrew-uploaded", is_replaced, title = &game.title, name),
            say!("homebrew-try", call, name),
        ];
        let (mut private, mut file) = (Vec::new(), None);
        match displaced {
            Displaced::OtherGame(title) => public.push(say!("homebrew-displaces", name, title)),
            Displaced::EarlierFile(text) if text != self.candidate.text => {
                private.push(message!("homebrew-earlier-file"));
                file = Some(game_file(name, &text));
            }
            Displaced::EarlierFile(_) | Displaced::Nothing => {}
        }
        let hidden =
            [name].into_iter().chain(&game.aliases).filter(|name| self.request.context.has_macro(name));
        private.extend(hidden.map(|name| message!("homebrew-macro-keeps-name", name)));
        let reply = Reply::new(Audience::Channel, lines(public));
        if private.is_empty() {
            reply
        } else {
            Audience::Caller.address();
            reply.followed_by(Reply { file, ..Reply::private(lines(private.into_iter().map(Words::of))) })
        }
    }
}
