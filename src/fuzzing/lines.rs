//! Puts a subject through the parser, the roller, the engine and the replies, and holds them to each other.

use crate::bot::direct;
use crate::bot::direct::{Detail, Line, Query, Rolled, SolvedLine, Subject};
use crate::bot::protocol::{Layout, Problem};
use crate::budget::{MILLISECOND, Pace};
use crate::chart::View;
use crate::odds::{Method, Solver, Unlisted};
use crate::resolve::Context;
use crate::roll::Generator;

/// For each method. Small, so that a run tries many inputs and still reaches all three.
const WORK: u64 = MILLISECOND;

pub fn exercise(subject: Subject, context: &Context) {
    let line = match Line::read(&subject, context) {
        Ok(line) => line,
        Err(problem) => return check_told(&problem),
    };
    direct::explanation(&line, &line.remarks(), Detail::FULL);
    let rolled = Rolled::new(&line, None, Pace::Quick, &mut Generator::seeded(1)).inspect_err(check_told);
    if let Ok(rolled) = &rolled {
        assert!(!rolled.results(Detail::FULL).is_empty());
    }
    let query = Query { subject, ties: None, view: View::default() };
    let Ok(odds) = SolvedLine::solve(&query, context, Solver::with_work(WORK)).inspect_err(check_told) else {
        return;
    };
    check_odds(&odds);
    for item in rolled.iter().flat_map(|rolled| &rolled.roll.items) {
        let answer = &odds.answers[item.item];
        if answer.method == Method::Exact && answer.unlisted == Unlisted::default() {
            let is_possible = answer.outcomes.iter().any(|outcome| outcome.value == item.raw);
            assert!(is_possible, "{} was rolled, but has no chance", item.value);
        }
    }
    if let Ok(content) = odds.into_content(View::AtLeast, Pace::Quick, Layout::PHONE) {
        content
            .picture
            .inspect(|picture| drop(picture.chart.text(Layout::PHONE.columns, Layout::PHONE.rows)));
    }
}

pub fn check_odds(odds: &SolvedLine) {
    for answer in odds.listed().iter().map(|listed| listed.answer) {
        let total: f64 = answer.outcomes.iter().map(|outcome| outcome.p).sum();
        assert!(
            (total + answer.rest - 1.0).abs() < 1e-6,
            "the chances add up to {total} and {}",
            answer.rest
        );
        assert!(answer.outcomes.is_sorted_by(|lower, higher| lower.value < higher.value));
    }
}

pub fn check_told(problem: &Problem) {
    assert!(
        !problem.message.to_string().is_empty() && !problem.text(Layout::PHONE.columns).blocks.is_empty()
    );
    if let Some(place) = &problem.place {
        assert!(
            place.span.start <= place.span.end && place.span.end <= place.typed.chars().count(),
            "{place:?}"
        );
    }
}
