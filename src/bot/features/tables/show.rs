//! `/table show`: one table with its chances, or the names of all.

use super::die::Die;
use super::{found, in_reach};
use crate::bot::dispatch::{Handled, RequestContext, scope};
use crate::bot::protocol::{Arguments, Block, DOT, Layout, Method, Problem, Reply, Text, Words, say};
use crate::bot::render::FormattedFigure;
use crate::store::{RandomTable, TableEntry, TablesInReach};

pub async fn command(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let tables = in_reach(&request).await?;
    let blocks = match arguments.text("name") {
        Some(name) => chances(&found(&tables, &name, None)?.1.table, request.layout)?,
        None => names(&request, &tables),
    };
    Ok(Reply::private(Text { blocks }).into())
}

pub fn range(first: i64, last: i64) -> String {
    if first == last { first.to_string() } else { format!("{first}–{last}") }
}

fn chances(table: &RandomTable, layout: Layout) -> Result<Vec<Block>, Problem> {
    let die = Die::of(table)?;
    let line = |entry: &TableEntry| {
        let numbers = table.die.as_ref().map(|_| format!("{}: ", range(entry.first, entry.last)));
        let chance = FormattedFigure::chance(&die.chance(entry), Method::Exact, layout).full();
        Words::new().plain(numbers.unwrap_or_default()).plain(&entry.text).plain(DOT).plain(chance).line()
    };
    let heading = Words::new()
        .strong(&table.name)
        .joined(DOT, Words::new().code(table.die.as_deref().unwrap_or_default()));
    Ok([heading.line()].into_iter().chain(table.entries.iter().map(line)).collect())
}

fn names(request: &RequestContext, tables: &TablesInReach) -> Vec<Block> {
    let all: Vec<_> = tables.iter().map(|(scope, owned)| (scope, owned.table.name.as_str())).collect();
    if all.is_empty() {
        return vec![say!("table-none-yet").line()];
    }
    let scopes = all.chunk_by(|(one, _), (other, _)| one == other).map(|of_scope| {
        let names = of_scope.iter().map(|(_, name)| *name).collect::<Vec<_>>().join(", ");
        say!("table-list", scope = scope::words(of_scope[0].0, &request.caller), names).line()
    });
    scopes.collect()
}
