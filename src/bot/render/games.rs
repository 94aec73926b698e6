//! The pages that list the games and explain each one, for every front end.

use std::sync::Arc;

use super::terms;
use crate::bot::protocol::{Block, Words, say};
use crate::games::{Game, GameResult, Games};
use crate::wording::Joiner;

/// Every game on a line of its own, with its parameters.
pub fn games_list(games: &Games) -> Vec<Block> {
    let line = |game: &Arc<Game>| {
        Words::new().code(game.signature()).plain(format!(" {}", game.phrasebook().text(&game.title))).line()
    };
    games.all().into_iter().map(line).collect()
}

/// The whole of a game's help, then a version without what each parameter and result is.
pub fn game_pages(game: &Game) -> [Vec<Block>; 2] {
    let phrasebook = game.phrasebook();
    let marked = |english: &str| Words::new().marked(phrasebook.text(english));
    let clause = |english: &str| Words::new().marked(phrasebook.text(english).trim_end_matches('.'));
    let title = Words::new().strong(phrasebook.text(&game.title));
    let opening = [title, Words::new().code(game.signature()), marked(&game.help)];
    let parameters = game.parameters.iter().map(|parameter| {
        let about = clause(&parameter.about);
        let described = Words::new().code(&parameter.name).joined(" ", about);
        say!("render-game-parameter", parameter = described, range = parameter.range().to_string())
    });
    let name = |result: &GameResult| Words::new().code(format!(".{}", result.name));
    let results = (game.results.iter())
        .map(|result| with_outcomes(name(result).joined(" ", clause(&result.about)), game, result));
    // Nothing else tells a player how to type an outcome that is shown in another language.
    let result_names = game.results.iter().fold(Words::new(), |words, result| {
        words.joined(
            " ",
            match is_translated(game, result) {
                true => say!("render-sentence", clause = with_outcomes(name(result), game, result)),
                false => name(result),
            },
        )
    });
    let listed = |all: Vec<String>| {
        all.into_iter().fold(Words::new(), |words, one| words.joined(", ", Words::new().code(one)))
    };
    let headed =
        |list: Words, heading: fn(Words) -> Words| if list.is_empty() { list } else { heading(list) };
    let sentences =
        |all: &[String]| all.iter().fold(Words::new(), |words, one| words.joined(" ", marked(one)));
    let closing = [
        headed(listed(game.shown_words()), |list| say!("render-game-words", list)),
        game.vs_help().map_or_else(|| terms::sentence(terms::tie_rule(game.ties)), Words::of),
        headed(sentences(&game.assumed), |list| say!("render-game-assumed", list)),
        headed(sentences(&game.unverified), |list| say!("render-game-unverified", list)),
        headed(sentences(&game.left_out), |list| say!("render-game-left-out", list)),
        headed(listed([&game.aliases[..], &game.nicknames].concat()), |list| {
            say!("render-game-aliases", list)
        }),
    ];
    let source = headed(marked(&game.source), |source| say!("render-game-source", source));
    let page = |middle: Vec<Words>| {
        let lines = opening.iter().cloned().chain(middle).chain(closing.iter().cloned());
        let lines = lines.chain(examples(game)).chain([source.clone()]);
        lines.filter(|words| !words.is_empty()).map(Words::line).collect()
    };
    [
        page(parameters.chain(results).collect()),
        page(vec![headed(result_names, |list| say!("render-game-results", list))]),
    ]
}

fn is_translated(game: &Game, result: &GameResult) -> bool {
    result.order.iter().any(|text| game.phrasebook().text(text) != text)
}

/// Adds a result's texts from worst to best, each with how it is typed if they are not shown that way.
fn with_outcomes(described: Words, game: &Game, result: &GameResult) -> Words {
    let outcomes = match is_translated(game, result) {
        true => Joiner::COMMAS.list(result.order.iter().map(|text| game.phrasebook().outcome(text))),
        false if result.order.is_empty() => return described,
        false => Joiner::COMMAS.list(&result.order),
    };
    say!("render-game-outcomes", result = described, outcomes)
}

/// What the game is and its examples, for one whose whole help would fill several screens of a phone.
pub fn game_summary(game: &Game) -> Vec<Block> {
    let phrasebook = game.phrasebook();
    let opening =
        [Words::new().strong(phrasebook.text(&game.title)), Words::new().marked(phrasebook.text(&game.help))];
    opening.into_iter().chain(examples(game)).filter(|words| !words.is_empty()).map(Words::line).collect()
}

fn examples(game: &Game) -> impl Iterator<Item = Words> {
    game.examples.iter().map(|example| {
        let about = Words::new().marked(game.phrasebook().text(&example.about));
        Words::new().code(&example.line).joined(" ", about)
    })
}
