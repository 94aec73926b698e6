//! `/table roll`, and its Roll again button.

use super::brackets::{self, MOST_DEPTH, MOST_ROLLS, Piece};
use super::{BUTTONS, die, folded_name, found, in_reach};
use crate::bot::dispatch::{Handled, RequestContext, expired};
use crate::bot::protocol::{Arguments, Audience, Button, DOT, Problem, Reply, Text, Words, clipped, say};
use crate::resolve::{Context, Effort, Program};
use crate::roll::{RewindableDice, Roll};
use crate::store::{Changes, Key, LogEntry, NamedRoll, PastRoll, RandomTable, Scope, Secrecy, TablesInReach};
use crate::wording::message;

pub const MOST_AT_ONCE: u32 = 20;
pub const AGAIN: &str = "roll.";

/// All that one command writes.
const MOST_BYTES: usize = 100 << 10;
const RESULT_CHARACTERS: usize = 200;

struct Wanted {
    name: String,
    count: u32,
    is_secret: bool,
}

pub async fn command(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let count = u32::try_from(arguments.integer("count").unwrap_or(1)).unwrap_or(0);
    let wanted =
        Wanted { name: arguments.required_text("name")?, count, is_secret: arguments.flag("secret") };
    answer(&request, wanted, false).await
}

/// `action` is what follows [`AGAIN`] in the button's id. The table is looked up for the presser.
pub async fn again(request: RequestContext, action: &str) -> Result<Handled, Problem> {
    let [count, is_secret, name] = action.splitn(3, '.').collect::<Vec<_>>()[..] else {
        return Err(expired());
    };
    let (count, is_secret) = count.parse().ok().zip(is_secret.parse().ok()).ok_or_else(expired)?;
    answer(&request, Wanted { name: name.to_owned(), count, is_secret }, true).await
}

async fn answer(request: &RequestContext, wanted: Wanted, is_press: bool) -> Result<Handled, Problem> {
    let Wanted { name, count, is_secret } = wanted;
    if !(1..=MOST_AT_ONCE).contains(&count) {
        return Err(Problem::new(message!("table-bad-count", most = MOST_AT_ONCE)));
    }
    let tables = in_reach(request).await?;
    let (scope, owned) = found(&tables, &name, None)?;
    let table = &owned.table;
    let mut roller =
        Roller { tables: &tables, dice: request.dice(), effort: Effort::default(), rolls: 0, bytes: 0 };
    let results = (0..count).map(|_| roller.table(scope, table, 1)).collect::<Result<Vec<_>, _>>()?;

    Audience::private_if(is_secret).address();
    let title = Words::new().plain(&table.name);
    let line = |(number, text): &(i64, String), title: Words| {
        let rolled = table.die.as_ref().map(|die| Words::new().code(die).plain(format!(" [{number}]")));
        Words::new().strong(text).joined(DOT, title).joined(DOT, rolled.unwrap_or_default()).line()
    };
    let mut blocks = match &results[..] {
        [only] => vec![line(only, title)],
        _ => [title.line()]
            .into_iter()
            .chain(results.iter().map(|result| line(result, Words::new())))
            .collect(),
    };
    // Discord names whoever typed a command, but not whoever pressed a button.
    blocks.extend(
        (is_press && !is_secret).then(|| say!("dispatch-rolled-by", name = &request.caller.name).aside()),
    );

    let secrecy = request.caller.kept_as(if is_secret { Secrecy::Secret } else { Secrecy::Public });
    let texts: Vec<&str> = results.iter().map(|(_, text)| text.as_str()).collect();
    let (line, result) = (format!("[{}]", table.name), clipped(&texts.join(", "), RESULT_CHARACTERS));
    let roll = NamedRoll {
        name: request.caller.name.clone(),
        roll: PastRoll { line, result, ..PastRoll::default() },
    };
    let entry = LogEntry {
        key: Key::new(),
        place: request.place(),
        person: request.caller.user,
        secrecy,
        typed: Vec::new(),
        roll: Some(roll),
        button_state: None,
    };
    let buttons = vec![vec![again_button(&table.name, count, is_secret)]];
    Ok(Handled::saving(
        Changes::queue_entry(entry),
        Reply { buttons, ..Reply::new(secrecy.into(), Text { blocks }) },
    ))
}

fn again_button(name: &str, count: u32, is_secret: bool) -> Button {
    let id = BUTTONS.id(&format!("{AGAIN}{count}.{is_secret}.{name}"));
    Button { id, label: message!("table-button-again").into(), primary: false }
}

struct Roller<'a> {
    tables: &'a TablesInReach,
    dice: RewindableDice,
    effort: Effort,
    rolls: usize,
    bytes: usize,
}

impl Roller<'_> {
    /// The number that came up, and its entry with the brackets rolled.
    fn table(&mut self, scope: Scope, table: &RandomTable, depth: usize) -> Result<(i64, String), Problem> {
        if depth > MOST_DEPTH {
            return Err(brackets::too_deep(&table.name));
        }
        let number = self.roll(&die::notation(table))?.items.first().map_or(0, |item| item.raw);
        let entry = table.entries.iter().find(|entry| entry.covers(number));
        let entry = entry.ok_or_else(|| Problem::new(message!("lookup-unlisted", value = number)))?;
        let (context, mut text) = (brackets::context_of(table)?, String::new());
        for piece in brackets::pieces(&entry.text) {
            let rolled = match piece {
                Piece::Text(plain) => plain.to_owned(),
                Piece::Bracket { inside, written } => {
                    self.bracket(scope, inside, &context, depth)?.unwrap_or_else(|| written.to_owned())
                }
            };
            self.bytes += rolled.len();
            if self.bytes > MOST_BYTES {
                return Err(too_much());
            }
            text += &rolled;
        }
        Ok((number, text))
    }

    /// None for a bracket that holds neither dice nor a table's name.
    fn bracket(
        &mut self,
        scope: Scope,
        inside: &str,
        context: &Context,
        depth: usize,
    ) -> Result<Option<String>, Problem> {
        if brackets::has_dice(inside, context) {
            let program = brackets::compile(inside, context, &mut self.effort)?;
            let rolled = self.roll_program(&program)?;
            let values = rolled.items.iter().map(|item| match &program.items[item.item].label {
                Some(label) => format!("{} {label}", item.value),
                None => item.value.to_string(),
            });
            return Ok(Some(values.collect::<Vec<_>>().join(", ")));
        }
        let tables = self.tables;
        let Some((scope, inner)) = folded_name(inside).and_then(|name| tables.find(&name, scope)) else {
            return Ok(None);
        };
        Ok(Some(self.table(scope, &inner.table, depth + 1)?.1))
    }

    fn roll(&mut self, notation: &str) -> Result<Roll, Problem> {
        let program = brackets::compile(notation, &Context::default(), &mut self.effort)?;
        self.roll_program(&program)
    }

    fn roll_program(&mut self, program: &Program) -> Result<Roll, Problem> {
        self.rolls += 1;
        if self.rolls > MOST_ROLLS {
            return Err(too_much());
        }
        brackets::roll(program, &mut self.dice).map_err(|cause| {
            Problem::new(message!("table-dice-failed", dice = program.typed(), cause = cause.message))
        })
    }
}

fn too_much() -> Problem {
    Problem::new(message!("table-too-much", most = MOST_ROLLS)).with_hint(message!("table-too-much-hint"))
}
