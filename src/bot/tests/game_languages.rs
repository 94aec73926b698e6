//! The games in languages other than English.

use std::fs;
use std::path::Path;

use super::*;
use crate::budget::Pace;
use crate::chart::View;
use crate::games::{Game, Games};
use crate::odds::Solver;
use crate::resolve::Context;
use crate::wording::Language;

/// Discord's limit.
const MESSAGE_CHARACTERS: usize = 2_000;

fn german() -> Language {
    Language::from_locale("de").unwrap()
}

fn rolled(line: &str, context: &Context) -> Content {
    seeded_answer(&Query::of_line(line), context, Pace::Full).unwrap()
}

fn odds(line: &str, context: &Context) -> Content {
    let solved = SolvedLine::solve_shown(&Query::of_line(line), context, Solver::new(Pace::Full));
    solved.unwrap().content(View::default(), Pace::Full, Layout::PHONE).unwrap()
}

fn command(name: &str, option: &str, value: &str) -> Action {
    Action::Command { name: name.into(), arguments: arguments(&[(option, value)]) }
}

fn in_language(bot: &Bot, language: Language, action: Action) -> Reply {
    wait(bot.handle(Request { caller: Caller { language: Some(language), ..caller(ANN) }, action })).reply()
}

fn text(content: &Content) -> String {
    lines(&content.versions[0]).join("\n")
}

fn translated(game: &str, english: &str) -> &'static str {
    let translation = Games::default().named(game).unwrap().phrasebook().translation(english).unwrap();
    assert_ne!(translation, english);
    translation
}

/// In lower case and between spaces, without any notation or `{value}`.
fn words(text: &str) -> String {
    let prose = text.split('`').step_by(2).collect::<Vec<_>>().join(" ").to_lowercase();
    let pieces = prose.split(|mark: char| !mark.is_alphabetic()).filter(|word| !word.is_empty());
    pieces.fold(" ".to_owned(), |all, word| all + word + " ")
}

/// The stretches of words in a text, where each half of `{one|many}` is one.
fn stretches(text: &str) -> impl Iterator<Item = String> {
    let pieces =
        text.split(['{', '}']).enumerate().filter(|(place, own)| place % 2 == 0 || own.contains('|'));
    pieces.flat_map(|(_, piece)| piece.split('|')).map(words).filter(|own| own.trim().len() > 1)
}

/// The words of the language's own messages, some of which are English words too, such as `die`.
fn catalogue(language: Language) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/messages").join(language.code());
    let files = ["core", "bot"].into_iter().flat_map(|part| fs::read_dir(folder.join(part)).unwrap());
    let source: String = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let values = source.lines().filter(|line| !line.trim_start().starts_with('#')).map(|line| {
        let value = if line.starts_with(' ') { line } else { line.split_once('=').unwrap_or_default().1 };
        let is_word =
            |piece: &&str| !piece.starts_with('$') && !piece.trim_start_matches('*').starts_with('[');
        words(&value.split(' ').filter(is_word).collect::<Vec<_>>().join(" "))
    });
    values.collect()
}

/// The game's English that is in `shown`, unless the language has those words too.
fn english_in(shown: &str, game: &Game, catalogue: &str) -> Vec<String> {
    let (shown, texts) = (words(shown), game.english_texts());
    let own: String = texts.iter().flat_map(|text| stretches(game.phrasebook().text(text))).collect();
    let english = texts.iter().flat_map(|text| stretches(text));
    english.filter(|text| shown.contains(text) && !own.contains(text) && !catalogue.contains(text)).collect()
}

#[test]
fn no_game_leaves_its_english_in_a_roll_its_odds_or_its_help() {
    let (context, mut left) = (Context::default(), Vec::new());
    let catalogues: Vec<_> =
        Language::all().skip(1).map(|language| (language, catalogue(language))).collect();
    for game in context.games.all() {
        let line = &game.examples[0].line;
        let mut solved =
            SolvedLine::solve_shown(&Query::of_line(line), &context, Solver::new(Pace::Full)).unwrap();
        let (notation, item) = (&solved.line.program.text.clone(), &solved.line.program.items[0].clone());
        for (language, catalogue) in &catalogues {
            language.scope(|| {
                let roll = rolled(line, &context);
                let odds = solved.content(View::default(), Pace::Full, Layout::PHONE).unwrap();
                let mut shown = vec![text(&roll), text(&odds)];
                shown.extend(roll.controls.iter().flatten().map(|control| control.label.clone()));
                shown.extend(odds.picture.into_iter().flat_map(|Picture { chart, alt, .. }| {
                    [chart.text(80, 20).join("\n"), chart.subtitle, alt]
                }));
                let help = game_pages(game).map(|blocks| lines(&Text { blocks }).join("\n"));
                // A source may be only names and addresses.
                shown.extend(help.map(|page| page.replace(&game.source, &format!("`{}`", game.source))));
                for shown in shown {
                    let typed = [notation, solved.line.notation(item), solved.line.name(item)];
                    let prose = typed.iter().fold(shown.clone(), |prose, typed| prose.replace(typed, " "));
                    let english = english_in(&prose, game, catalogue);
                    left.extend(
                        (!english.is_empty()).then(|| format!("{language:?} {english:?} in {shown}")),
                    );
                }
            });
        }
    }
    assert!(left.is_empty(), "{}", left.join("\n\n"));
}

#[test]
fn english_that_is_left_in_a_reply_would_be_found() {
    let (context, line) = (Context::default(), "v5 7 hunger 2 difficulty 4");
    let (game, shown) = (context.games.named("v5").unwrap(), text(&odds(line, &context)));
    let found = german().scope(|| english_in(&shown, game, &catalogue(german())));
    assert!(
        [" messy critical ", " successes "].iter().all(|own| found.contains(&own.to_string())),
        "{found:?}"
    );
}

#[test]
fn every_games_help_fits_a_message_and_says_how_to_type_its_outcomes() {
    let games = Games::default();
    for (language, game) in
        Language::all().skip(1).flat_map(|own| games.all().into_iter().map(move |game| (own, game)))
    {
        let pages = language.scope(|| game_pages(game).map(|blocks| lines(&Text { blocks }).join("\n")));
        let length = pages[1].encode_utf16().count();
        assert!(length < MESSAGE_CHARACTERS, "{language:?}, {}: {length} characters", game.name);
        for outcome in game.results.iter().flat_map(|result| &result.order) {
            assert!(
                pages.iter().all(|page| page.contains(outcome)),
                "{language:?}, {}: {outcome}",
                game.name
            );
        }
    }
}

#[test]
fn the_list_has_each_local_title_on_pages_that_fit_a_message() {
    let bot = bot(&[]);
    for language in Language::all().skip(1) {
        let mut listed = Vec::new();
        for shelf in ["Games A-B", "Games C-D", "Games E-L", "Games M-R", "Games S", "Games T-Z"] {
            let page = in_language(&bot, language, command("help", "topic", shelf)).lines();
            assert!(page.join("\n").encode_utf16().count() < MESSAGE_CHARACTERS, "{language:?}: {shelf}");
            listed.extend(page);
        }
        for game in Games::default().listings() {
            let line = format!("{} `{}`", language.scope(|| game.shown_title()), game.name);
            assert!(listed.contains(&line), "{language:?}: {line}");
        }
    }
}

#[test]
fn a_games_move_is_in_the_language_from_its_button_to_its_odds() {
    let (bot, game) = (bot(&[2, 3, 4, 7, 8]), Games::default().named("v5").unwrap().clone());
    let roll = in_language(&bot, german(), command("roll", "dice", "v5(5, 2, 4)"));
    let (name, catalogue) = (german().scope(|| translated("v5", "Willpower")), catalogue(german()));
    let buttons: Vec<_> =
        roll.buttons.iter().flatten().filter(|button| button.label.contains(name)).collect();
    assert_eq!(buttons.len(), 2, "{:?}", roll.labels());
    let presses = buttons.iter().rev().map(|button| Action::Button { id: button.id.clone() });
    for action in presses.chain([command("reroll", "dice", "v5(5, 2, 4).success")]) {
        let shown = in_language(&bot, german(), action).lines().join("\n");
        assert!(shown.contains(name), "{shown}");
        assert_eq!(german().scope(|| english_in(&shown, &game, &catalogue)), [""; 0], "{shown}");
    }
}

#[test]
fn an_outcome_is_compared_in_english_and_shown_in_the_language() {
    let context = Context::default();
    german().scope(|| {
        let messy = translated("v5", "messy critical");
        let compared = text(&odds(r#"v5(2, 2, 1).outcome == "messy critical""#, &context));
        assert!(compared.contains("(1/100)"), "{compared}");
        for line in [
            "v5(2, 2, 1).outcome",
            "v5(2, 2, 1).outcome; \"messy critical\"",
            "v5(n, 2, 1).outcome for n in 2..3",
            "if d2 == 1 then v5(2, 2, 1).outcome else \"none\"",
        ] {
            let shown = text(&odds(line, &context));
            assert!(shown.contains(&messy[..5]), "{shown}");
        }
        let table = odds("v5(n, 2, 1).outcome for n in 2..3", &context).file.unwrap().bytes;
        assert!(String::from_utf8(table).unwrap().contains(",success,messy critical"));
    });
}

#[test]
fn what_a_user_or_homebrew_wrote_is_never_translated() {
    let copy = Game::read("v5", Games::built_in_file("v5").unwrap()).unwrap();
    let homebrew = Context { games: Games::with_homebrew(vec![Arc::new(copy)]), ..Context::default() };
    german().scope(|| {
        let context = Context::default().saving("bite", "v5 3 + 1d4[Regular]");
        for (line, context, english) in [
            ("v5 3; \"total failure\"", &context, "**total failure**"),
            ("let o = if v5(3) > 9 then \"x\" else \"total failure\"; o", &context, "`o` = total failure"),
            ("v5 3 + 1d4[Regular]", &context, "] Regular"),
            ("bite", &context, "] Regular"),
            ("genesys g; d{\"threat\", \"threat\"}", &context, "[threat]"),
            ("dnd_attack(99, 2, damage: 1d4[Skill], attacks: 9)", &context, "Skill ["),
            ("v5(3, 1, 9)", &homebrew, "failure ("),
            ("v5(3, 1, 9)", &homebrew, "Regular ["),
        ] {
            let shown = text(&rolled(line, context));
            assert!(shown.to_lowercase().contains(&english.to_lowercase()), "{shown}");
        }
        let looped = "let r = loop successes = 0 until successes > 1 do (successes = successes + d2) then 1";
        let reading = text(&odds(&format!("{looped}; r.successes + v5(1).successes"), &context));
        assert_eq!(words(&reading).matches(&words(translated("v5", "successes"))).count(), 1, "{reading}");
        assert!(text(&odds("v5(3, 1, 2)", &homebrew)).contains("messy critical"));
        assert!(text(&rolled("v5(3, 1, 9)", &context)).contains(translated("v5", "Regular")));
    });
}

#[test]
fn an_error_takes_the_language_in_which_it_is_shown() {
    let subject = Subject::Line("v5 5 blood surge".into());
    let (remarks, reason) =
        (Line::read(&subject, &Context::default()).unwrap().remarks(), "Add its dice to the pool.");
    assert!(remarks[0].text.to_string().ends_with(reason));
    german().scope(|| assert!(remarks[0].text.to_string().ends_with(translated("v5", reason))));
    let error = crate::resolve::compile(r#"v5(5).outcome == "kritisch""#, None).unwrap_err();
    let hint = || error.hint_message().unwrap().to_string();
    assert!(hint().contains(r#", `"messy critical"`, "#), "{}", hint());
    german().scope(|| {
        let both = format!(r#"{} (`"messy critical"`)"#, translated("v5", "messy critical"));
        assert!(hint().contains(&both), "{}", hint());
    });
}

#[test]
fn a_game_is_found_by_its_local_title_and_by_its_english_one() {
    let games = Games::default();
    for language in Language::all().skip(1) {
        language.scope(|| {
            for game in games.listings().filter(|game| game.shown_title() != game.title) {
                for title in [game.shown_title(), game.title] {
                    assert_eq!(games.search(title)[0].game.name, game.name, "{language:?}: {title}");
                }
            }
        });
    }
}

#[test]
fn a_playing_card_has_its_languages_letter() {
    let line = "draw(1, deck{12 \"queen hearts red\"})";
    assert!(text(&rolled(line, &Context::default())).starts_with("**Q♥"));
    assert!(german().scope(|| text(&rolled(line, &Context::default()))).starts_with("**D♥"));
}

#[test]
fn best_play_names_outcomes_and_cards_in_the_language() {
    let rule = |line: &str| german().scope(|| lines(&odds(line, &Context::default()).versions[0]).remove(0));
    let again = |roll: &str, test: &str| {
        rule(&format!("let a = {roll}; let again = choose(0, 1); (if again then {roll} else a) {test}"))
    };
    let of_game = again("pbta(1).outcome", "!= \"miss\"");
    let miss = german().scope(|| translated("pbta", "miss"));
    assert!(of_game.contains(miss) && !of_game.contains("miss"), "{of_game}");
    let own = again("(if pbta(1) > 6 then \"fine\" else \"miss\")", "!= \"miss\"");
    assert!(own.contains("miss"), "{own}");

    let line = "let a = draw(1, cards); let again = choose(0, 1); if again then 1d20 else a";
    let solved =
        SolvedLine::solve(&Query::of_line(line), &Context::default(), Solver::new(Pace::Full)).unwrap();
    let strategy = solved.strategies().remove(0);
    let cases = || -> String {
        strategy.situations().flat_map(|case| strategy.known(case)).map(|known| known.to_string()).collect()
    };
    assert!(german().scope(cases).contains("D♠") && cases().contains("Q♠"), "{}", cases());
}

#[test]
fn reroll_advice_shows_faces_as_a_roll_does_and_asks_for_them_as_they_are_typed() {
    let advice = |have: &str| {
        let arguments = arguments(&[("dice", "genesys(ability: 3)"), ("have", have)]);
        in_language(&bot(&[]), german(), Action::Command { name: "reroll".into(), arguments })
    };
    let first = advice("success success, blank, advantage").lines().remove(0);
    let [success, advantage] =
        ["success", "advantage"].map(|symbol| german().scope(|| translated("genesys", symbol)));
    assert!(first.contains(success) && first.contains(advantage) && first.contains("leer"), "{first}");
    advice("success").assert_says("blank");
}

#[test]
fn a_contest_keeps_its_words_and_its_verdicts_when_the_language_changes() {
    // Each side makes a trial roll before its own, and the poster rolls only once.
    let bot = bot(&[10, 13, 10, 13, 13, 13, 13]);
    let posted = bot.run("contest", &[("dice", "mutants3 5")]);
    let answer = |user, language| {
        let Response::Form(form) = bot.click(user, &posted, posted.labels()[0]) else { panic!("no form") };
        let action = Action::Form { id: form.id, arguments: arguments(&[("dice", "mutants3 2")]) };
        let caller = Caller { server_language: Some(language), ..caller(user) };
        wait(bot.handle(Request { caller, action })).reply()
    };
    answer(BOB, german());
    let both = answer(3, Language::ENGLISH);
    both.assert_says("Ann wins the tie on bonus");
    both.assert_says(&format!("Ann wins the tie on {}", german().scope(|| translated("mutants3", "bonus"))));
}
