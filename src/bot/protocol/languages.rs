//! Whose language a reply is in: the table's if the channel sees it, and the caller's own if only they do.
//!
//! A request starts out wording things for its caller. A handler calls [`Audience::address`] or [`Audience::worded`]
//! before it words something for the channel.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::pin;

use super::reply::{Audience, Reply, Response};
use super::request::Caller;
use crate::wording::{Language, with_value};

/// The two languages of a request.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Languages {
    pub public: Language,
    pub own: Language,
}

thread_local! {
    /// Those of the request that this thread is working on.
    static IN_USE: Cell<Option<Languages>> = const { Cell::new(None) };
}

impl Caller {
    /// `setting` is the language that `/settings` has chosen, if any.
    pub fn languages(&self, setting: Option<Language>) -> Languages {
        let public = setting.or(self.server_language).or(self.language).unwrap_or_default();
        Languages { public, own: self.language.unwrap_or(public) }
    }
}

impl Languages {
    pub fn of(self, audience: Audience) -> Language {
        match audience {
            Audience::Channel => self.public,
            Audience::Caller => self.own,
        }
    }

    /// For a caller whose every reply is private.
    pub fn confined(self) -> Self {
        Self { public: self.own, ..self }
    }

    /// Runs a request's work on this thread.
    pub fn scope<T>(self, work: impl FnOnce() -> T) -> T {
        with_value(&IN_USE, Some(self), || self.own.scope(work))
    }

    /// Runs a request's work on whichever threads poll it. Whom it addresses carries over from one poll to the next.
    pub async fn during<T>(self, work: impl Future<Output = T>) -> T {
        let (mut work, mut current) = (pin!(work), self.own);
        poll_fn(|context| {
            self.scope(|| {
                current.make_current();
                let polled = work.as_mut().poll(context);
                current = Language::current();
                polled
            })
        })
        .await
    }

    /// Marks each reply with its language, and has any work that is left run with these languages too.
    pub fn mark(self, response: Response) -> Response {
        match response {
            Response::Now(reply) => self.marked(*reply).into(),
            Response::Later(work) => Response::Later(Box::new(move || self.marked(self.scope(work)))),
            Response::Form(form) => Response::Form(form),
        }
    }

    fn marked(self, reply: Reply) -> Reply {
        let then = reply.then.map(|then| Box::new(self.marked(*then)));
        Reply { language: self.of(reply.audience), then, ..reply }
    }
}

impl Audience {
    pub fn language(self) -> Language {
        IN_USE.get().map_or_else(Language::current, |languages| languages.of(self))
    }

    /// Whatever the request words from here on is for this audience.
    pub fn address(self) {
        self.language().make_current();
    }

    pub fn is_addressed(self) -> bool {
        self.language() == Language::current()
    }

    /// Words one thing for this audience.
    pub fn worded<T>(self, work: impl FnOnce() -> T) -> T {
        self.language().scope(work)
    }

    pub fn private_if(is_private: bool) -> Self {
        if is_private { Self::Caller } else { Self::Channel }
    }
}

#[cfg(test)]
mod tests {
    use std::task::{Context, Poll, Waker};

    use super::*;

    #[test]
    fn the_language_follows_its_request_across_threads_and_stays_on_none() {
        let [public, own] = ["de", "fr"].map(|code| Language::from_locale(code).unwrap());
        let mut request = Box::pin(Languages { public, own }.during(async {
            let (first, mut has_waited) = (Language::current(), false);
            Audience::Channel.address();
            poll_fn(
                |_| if std::mem::replace(&mut has_waited, true) { Poll::Ready(()) } else { Poll::Pending },
            )
            .await;
            [first, Audience::Caller.worded(Language::current), Language::current()]
        }));
        let mut poll = || request.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        assert_eq!((poll(), Language::current()), (Poll::Pending, Language::ENGLISH));
        let polled = std::thread::scope(|threads| threads.spawn(poll).join().unwrap());
        assert_eq!(polled, Poll::Ready([own, own, public]));
    }
}
