//! `/contest`: an opposed roll whose sides are given by different people.

mod answer;
mod bout;
mod buttons;
mod view;

use super::catalogue::{Run, TIES};
use super::sides::Apart;
use super::single::Single;
use super::stored::stored_context;
use super::{Answer, Arguments, Call, Choice, CommandSpec, Module, OptionKind, OptionSpec, Reply, Text};
use crate::budget::Pace;
use crate::resolve::Ties;
use crate::store::{Address, Contest, Key, Player, StoredDice};

/// With the last of them a contest closes.
const MOST_ANSWERS: usize = 50;

pub const MODULE: Module = Module {
    prefix: "contest",
    commands: &[CommandSpec {
        name: "contest",
        about: "An opposed roll that others answer with their own dice",
        options: &[
            OptionSpec::notation("dice", "Your side, such as d20+5, or 8d6 hits on 5+"),
            OptionSpec::optional("against", "The only one who may answer", OptionKind::Person),
            TIES,
            OptionSpec::optional("secret", "Hide your dice until you reveal them", OptionKind::Flag),
            OptionSpec::optional("sealed", "Show no roll until you close the contest", OptionKind::Flag),
        ],
        run: Run::Act(|call, arguments| Box::pin(post(call, arguments))),
    }],
    press: |call, pressed| Box::pin(buttons::press(call, pressed)),
    suggest: None,
};

async fn post(call: Call, arguments: Arguments) -> Answer {
    call.caller.require_public_replies()?;
    let (typed, against) = (arguments.notation("dice")?, arguments.person("against"));
    if against.as_ref().is_some_and(|against| against.id == call.caller.user) {
        return Err(buttons::own_contest());
    }
    let side = Apart::read(typed.trim(), &call.context)?;
    let single = Single::read(&side.against(None).line, &call.context)?;
    // Its mistakes must come out now, to the poster, and not to whoever answers.
    bout::refuse_if_it_can_fail(&single, Pace::Quick)
        .or_else(|problem| if problem.slow { Ok(()) } else { Err(problem) })?;
    single.roll(&call)?;

    let context = stored_context(&call.context, &single.line.program.macros());
    let notes = side.open_number().map_or_else(|| single.explanation(), |note| vec![note]);
    let contest = Contest {
        poster: call.caller.person().into(),
        dice: StoredDice { text: typed.trim().to_owned(), context },
        against: against.map(Player::from),
        ties: arguments.choice::<Ties>("ties")?.or(call.ties).map(|ties| ties.name().to_owned()),
        secret: arguments.flag("secret"),
        sealed: arguments.flag("sealed"),
        closed: false,
        halted: false,
        roll: None,
        bouts: Vec::new(),
    };
    let key = Key::new();
    let mut reply =
        Reply { ping: contest.against.as_ref().map(|against| against.id), ..view::public(&contest, key) };
    let explain = |reply: &mut Reply| {
        reply.versions.iter_mut().for_each(|Text { blocks }| blocks.extend_from_slice(&notes));
    };
    if contest.secret {
        let mut own = view::for_poster(&contest);
        explain(&mut own);
        // Discord shows a command's options to whoever can see its first reply.
        reply = own.followed_by(reply);
    } else {
        explain(&mut reply);
    }
    let mut draft = call.tables.draft::<Contest>(Address::keyed(call.place(), key)).await?;
    draft.document = Some(contest);
    draft.commit().await?;
    Ok(reply.into())
}
