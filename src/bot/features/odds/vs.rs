//! `/vs`: the odds of an opposed roll whose sides are typed as separate options.

use std::sync::Arc;

use super::OddsQuestion;
use crate::bot::dispatch::{
    AnyQuestion, Autocomplete, ButtonHandler, ButtonSpec, Command, Handler, LineCompletion, Question,
    Replaces, preview_line,
};
use crate::bot::input::{Line, Query, Sides, Subject};
use crate::bot::protocol::{Audience, Choice, CommandSpec, OptionSpec, Party, Workload};
use crate::bot::render::{Control, Press};
use crate::chart::View;
use crate::resolve::Context;
use crate::store::Usage;
use crate::wording::{Fact, kind, message};

pub const COMMAND: Command = Command {
    spec: CommandSpec {
        name: "vs",
        about: kind!("vs-command"),
        options: &[
            OptionSpec::notation("attacker", kind!("vs-option-attacker")),
            OptionSpec::notation("defender", kind!("vs-option-defender")),
            OptionSpec::TIES,
            OptionSpec::SECRET,
        ],
        workload: Workload::Analysis,
        wait_audience: Audience::Channel,
    },
    autocomplete: Autocomplete::Lines(LineCompletion {
        usages: &[Usage::Side, Usage::Dice],
        preview: preview_side,
        examples: &["d20+5", "8 dice", "DC 15"],
    }),
    run: Handler::Ask(|arguments, request| {
        let (subject, ties) = (Subject::sides_from(arguments)?, arguments.choice("ties")?.or(request.ties));
        Ok(Arc::new(OddsQuestion(Query { subject, ties, view: View::default() })))
    }),
};

pub const MORE: ButtonSpec = ButtonSpec::new(
    "more",
    Workload::Analysis,
    ButtonHandler::Ask(|party, asked, context| resized(asked, party, 1, context), Replaces::ForOwner),
);
pub const FEWER: ButtonSpec = ButtonSpec::new(
    "fewer",
    Workload::Analysis,
    ButtonHandler::Ask(|party, asked, context| resized(asked, party, -1, context), Replaces::ForOwner),
);

fn resized(asked: &dyn Question, party: &str, change: i64, context: &Context) -> Option<AnyQuestion> {
    let query = asked.query()?;
    let subject = Line::read(&query.subject, context).ok()?.sides?.resized(Party::named(party)?, change)?;
    Some(Arc::new(OddsQuestion(query.about(subject))))
}

/// Buttons that remove a die and add one, for each side that has dice to change.
pub fn resizing(sides: &Sides) -> Vec<Control> {
    let mut controls = Vec::new();
    for party in [Party::Attacker, Party::Defender] {
        for (change, button, sign) in [(-1, FEWER, '−'), (1, MORE, '+')] {
            if sides.resized(party, change).is_some() {
                controls.push(Control::new(
                    Press::with(button.prefix, party.name()),
                    message!("odds-button-resize", side = Fact::Choice(party.name()), sign),
                ));
            }
        }
    }
    controls
}

fn preview_side(typed: &str, context: &Context) -> String {
    if typed.parse::<u32>().is_ok() {
        let preview = match &context.game {
            Some(game) => message!("preview-game-pool", game = &game.name),
            None => message!("preview-pool"),
        };
        return preview.to_string();
    }
    let against = Subject::Sides { attacker: "0".to_owned(), defender: typed.to_owned() };
    match (Line::read(&Subject::Line(typed.to_owned()), context), Line::read(&against, context)) {
        (Err(_), Ok(_)) => message!("preview-target").to_string(),
        _ => preview_line(typed, context),
    }
}
