//! The note on `2x dnd_attack …`, whose odds are those of one roll although its game can add up several.

use crate::bot::input::Line;
use crate::notation::ast::Kind;
use crate::notation::lexicon::Role;
use crate::notation::{Offer, Remark, Span};
use crate::resolve::{Item, Program};
use crate::wording::message;

pub fn remark(line: &Line) -> Option<Remark> {
    let program = &line.program;
    program.items.iter().filter(|item| item.repeats > 1).find_map(|item| {
        let call = program.whole_call(item).filter(|call| !call.given.has_repeats)?;
        let parameter = &call.game.parameters[call.game.lexicon.with(Role::Repeats)?].name;
        let text = message!("odds-one-of-repeats", rolls = item.repeats, parameter);
        Some(Remark::new(text, added_up(program, item, parameter).into_iter().collect()))
    })
}

/// The line with the item's repeats as an argument. None if they or the call come from a macro.
fn added_up(program: &Program, item: &Item, parameter: &str) -> Option<Offer> {
    let (text, call) = (&program.text, program.syntax(item));
    let Kind::Call(name, arguments) = &call.kind else { return None };
    let before = text.get(..call.span.start)?.trim_end().strip_suffix(['x', 'X', '#'])?;
    let start = before.trim_end().strip_suffix(&item.repeats.to_string())?.len();
    let written = arguments.iter().map(|argument| argument.span.of(text).to_owned());
    let written: Vec<String> = written.chain([format!("{parameter}: {}", item.repeats)]).collect();
    let offer = Offer::new(text, Span::new(start, call.span.end), format!("{name}({})", written.join(", ")));
    program.context.compile(&offer.line, None).ok()?;
    Some(Offer { purpose: Some(message!("purpose-add-them-up")), ..offer })
}
