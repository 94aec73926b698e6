//! Who wins between two rolls that were made apart.

use crate::games::VsTerms;
use crate::resolve::{Ground, Side, Standing, Ties, Verdict};
use crate::store::{ContestRoll, ContestStanding, ContestVerdict};

pub fn stored(Standing { score, tie_breaks, passed }: &Standing<i64>) -> ContestStanding {
    ContestStanding {
        score: *score,
        tie_breaks: tie_breaks.clone(),
        passed: passed.map(|passed| passed != 0),
    }
}

fn live(ContestStanding { score, tie_breaks, passed }: &ContestStanding) -> Standing<i64> {
    Standing { score: *score, tie_breaks: tie_breaks.clone(), passed: passed.map(i64::from) }
}

/// The poster's roll comes first. `rule` is that of the game that both sides call.
pub fn between([poster, answer]: [&ContestRoll; 2], rule: Option<&VsTerms>) -> ContestVerdict {
    let (Some(rule), Some(left), Some(right)) = (rule, &poster.standing, &answer.standing) else {
        return of_totals(poster.total, answer.total);
    };
    let verdict = Verdict::by_rule(rule, Ties::Tie, [&live(left), &live(right)]);
    let poster_wins = verdict.winner == Some(Side::Attacker);
    match (verdict.ground, verdict.tie_break(rule)) {
        // Like the rolls' headlines, it is kept as the contest's message shows it.
        (_, Some(name)) => {
            ContestVerdict::TieBreak { poster_wins, name: rule.phrasebook.name(name).to_owned() }
        }
        (Ground::Failure, _) if verdict.winner.is_none() => ContestVerdict::BothFail,
        (Ground::Failure, _) => ContestVerdict::Failure { poster_wins },
        _ => of_totals(left.score, right.score),
    }
}

pub fn both_failed([poster, answer]: [&ContestRoll; 2], rule: Option<&VsTerms>) -> bool {
    let (Some(rule), Some(left), Some(right)) = (rule, &poster.standing, &answer.standing) else {
        return false;
    };
    Verdict::by_rule(rule, Ties::Tie, [&live(left), &live(right)]).both_failed
}

pub fn of_totals(poster: i64, answer: i64) -> ContestVerdict {
    match poster.abs_diff(answer) {
        0 => ContestVerdict::Tie,
        margin => ContestVerdict::Margin { poster_wins: poster > answer, margin },
    }
}
