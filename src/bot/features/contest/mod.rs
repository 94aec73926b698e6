//! `/contest`: an opposed roll whose sides are given by different people.

mod answer;
mod buttons;
mod pairing;
mod verdicts;
mod view;

use crate::bot::dispatch::{
    Autocomplete, ButtonHandler, ButtonSpec, Command, Feature, Handled, Handler, LineCompletion,
    RequestContext, sheets, stored_context,
};
use crate::bot::input::{SeparateSide, SingleRoll, previews};
use crate::bot::protocol::{
    Arguments, Audience, Choice, CommandSpec, OptionKind, OptionSpec, Problem, Reply, Text, Workload,
};
use crate::bot::render::explain_single;
use crate::budget::Pace;
use crate::resolve::Ties;
use crate::store::{Address, Changes, Contest, Key, Player, StoredDice};
use crate::wording::kind;

/// A contest closes once it has this many answers.
const MOST_ANSWERS: usize = 50;

pub const FEATURE: Feature = Feature { commands: &[COMMAND], buttons: &[BUTTONS], ..Feature::EMPTY };

const BUTTONS: ButtonSpec = ButtonSpec {
    // An answer needs odds. The button only opens the form for it, which cannot be deferred.
    form_workload: Workload::Analysis,
    ..ButtonSpec::new(
        "contest",
        Workload::Play,
        ButtonHandler::Act(|request, pressed| Box::pin(buttons::press(request, pressed))),
    )
};

const COMMAND: Command = Command {
    spec: CommandSpec {
        name: "contest",
        about: kind!("contest-command"),
        options: &[
            OptionSpec::notation("dice", kind!("contest-option-dice")),
            OptionSpec::optional("against", kind!("contest-option-against"), OptionKind::Person),
            OptionSpec::TIES,
            OptionSpec::optional("secret", kind!("contest-option-secret"), OptionKind::Flag),
            OptionSpec::optional("sealed", kind!("contest-option-sealed"), OptionKind::Flag),
        ],
        workload: Workload::Analysis,
        wait_audience: Audience::Channel,
    },
    autocomplete: Autocomplete::Lines(LineCompletion::DICE),
    run: Handler::Act(|request, arguments| Box::pin(post(request, arguments))),
};

async fn post(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    request.caller.require_public_replies()?;
    let (typed, against) = (previews::notation_option(&arguments, "dice")?, arguments.person("against"));
    if against.as_ref().is_some_and(|against| against.id == request.caller.user) {
        return Err(buttons::own_contest());
    }
    let side = SeparateSide::read(typed.trim(), &request.context)?;
    let single = SingleRoll::read(&side.against(None).line, &request.context)?;
    if !arguments.flag("secret") {
        sheets::refuse_secret(&single.line.program)?;
    }
    // Report the line's errors to the poster now, rather than later to whoever answers.
    pairing::refuse_if_it_can_fail(&single, Pace::Quick)
        .or_else(|problem| if problem.slow { Ok(()) } else { Err(problem) })?;
    request.roll_single(&single)?;

    let context = stored_context(&request.context, &single.line.program.macros());
    Audience::private_if(arguments.flag("secret")).address();
    let notes = side.open_number().map_or_else(|| explain_single(&single), |note| vec![note]);
    let contest = Contest {
        poster: request.caller.person().into(),
        dice: StoredDice { text: typed.trim().to_owned(), context },
        revisions: pairing::revisions(&single, &request),
        against: against.map(Player::from),
        ties: arguments.choice::<Ties>("ties")?.or(request.ties).map(|ties| ties.name().to_owned()),
        secret: arguments.flag("secret"),
        sealed: arguments.flag("sealed"),
        closed: false,
        halted: false,
        roll: None,
        answers: Vec::new(),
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
    let mut draft = request.store.draft::<Contest>(Address::keyed(request.place(), key)).await?;
    draft.document = Some(contest);
    Ok(Handled::saving(Changes::of(draft)?, reply))
}
