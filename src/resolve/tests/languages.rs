//! Lines in other languages: what stays English, what is quoted, and whose names win.

use crate::notation::{Dialect, Error, LineLanguages};
use crate::resolve::{Context, Effort, Program};
use crate::wording::Language;

fn speaking(codes: &[&str]) -> Context {
    let languages = LineLanguages::new(codes.iter().map(|code| Language::from_locale(code).unwrap()));
    Context { languages, ..Context::default() }
}

#[track_caller]
fn read(context: &Context, line: &str) -> Program {
    context.compile(line, None).unwrap_or_else(|error| panic!("{line}: {error}"))
}

#[track_caller]
fn assert_means(context: &Context, line: &str, notation: &str) {
    assert_eq!(read(context, line).whole_reading(), read(context, notation).whole_reading(), "{line}");
}

fn notes(program: &Program) -> Vec<String> {
    program.remarks().iter().map(|remark| remark.text.to_string()).collect()
}

/// The English cases, each with its dialect.
fn english_cases() -> Vec<(String, Option<Dialect>)> {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases")).unwrap();
    let is_english =
        |name: &str| name.ends_with(".jsonl") && !name.starts_with("words_") && name != "hostile.jsonl";
    let files = files.map(Result::unwrap).filter(|file| is_english(file.file_name().to_str().unwrap()));
    let text: String = files.map(|file| std::fs::read_to_string(file.path()).unwrap()).collect();
    let case = |line: &str| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let options = case["args"].as_array().cloned().unwrap_or_default();
        let dialect = Dialect::EVERY.into_iter().find(|dialect| options.contains(&dialect.word().into()));
        Some((case["line"].as_str()?.to_owned(), dialect))
    };
    text.lines().filter_map(case).collect()
}

#[test]
fn english_reads_alike_in_every_language() {
    // In German these have a W20 and a W2, and in Portuguese a game's name as its players write it.
    const FOREIGN: [&str; 4] = ["1d20+5 W20", "wng w2 5d6", "oprpg 3d20+5", "oprpg 3d20+5 dt 15"];
    let outcome = |context: &Context, line: &str| {
        let line = context.parse(line, None).map_err(|error: Error| error.to_string())?;
        let notes = line.notes.len() + line.translation.map_or(0, |translation| translation.remarks.len());
        Ok::<_, String>((line.text, notes))
    };
    let (cases, mut faults) = (english_cases(), Vec::new());
    assert!(cases.len() > 2_000);
    for (line, dialect) in cases.into_iter().filter(|(line, _)| !FOREIGN.contains(&&**line)) {
        let english = outcome(&Context { dialect, ..Context::default() }, &line);
        for language in Language::all().skip(1) {
            let other = outcome(&Context { dialect, ..speaking(&[language.code()]) }, &line);
            if other.as_ref().ok() != english.as_ref().ok() {
                faults.push(format!("{language:?}: {line}\n    is {other:?}\n    not {english:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_manual_s_examples_mean_what_it_says() {
    let rows = include_str!("../../../docs/languages.md").lines().filter_map(|row| {
        let cells: Vec<&str> = row.split('`').skip(1).step_by(2).collect();
        let [code, line, notation] = cells[..] else { return None };
        Language::all().any(|language| language.code() == code).then_some((code, line, notation))
    });
    let rows: Vec<_> = rows.collect();
    assert!(rows.len() >= 3 * (Language::COUNT - 1));
    for (code, line, notation) in rows {
        assert_means(&speaking(&[code]), line, notation);
    }
}

#[test]
fn a_word_that_english_shares_goes_by_the_words_around_it() {
    for (code, line, notation) in [
        ("de", "d100 with a bonus die Angriff", "d100 with a bonus die # Angriff"),
        ("de", "4W6 die drei besten behalten", "4d6kh3"),
        ("pt", "1d20 no advantage furtividade", "1d20 # no advantage furtividade"),
        ("es", "1d20+2 con save", "1d20+2 # con save"),
        ("es", "1d20+2 con ventaja", "2d20kh1+2"),
        ("es", "2d6 reroll 1s once", "2d6ro1"),
        ("fr", "a pair on 2d6", "matches(2d6) >= 2"),
        ("pt", "let e = 1d6; let de = 2; e + de pelo menos 5", "let e = 1d6; let de = 2; e + de >= 5"),
    ] {
        assert_means(&speaking(&[code]), line, notation);
    }
}

#[test]
fn one_is_an_article_where_no_dice_could_be_counted() {
    for (line, notation) in [
        ("mindestens eine 6 mit 4W6", "count(4d6, 6) >= 1"),
        ("mindestens eine 10 mit 2W6", "2d6 >= 10"),
        ("mindestens eine 15 mit W20+5", "d20+5 >= 15"),
        ("at least one 15 on d20", "count(d20, 15) >= 1"),
    ] {
        assert_means(&speaking(&["de"]), line, notation);
    }
}

#[test]
fn words_are_read_only_in_the_languages_in_use() {
    let label = |codes: &[&str], line| read(&speaking(codes), line).items[0].label.clone();
    assert_eq!(label(&[], "1d20 Vorteil").as_deref(), Some("Vorteil"));
    assert_eq!(label(&["fr", "es"], "1d20 Vorteil").as_deref(), Some("Vorteil"));
    assert_means(&speaking(&["fr", "de"]), "1W20 Vorteil au moins 15", "2d20kh1 >= 15");
}

#[test]
fn accents_case_and_punctuation_are_free() {
    for (code, line, notation) in [
        ("fr", "1d20 DÉSAVANTAGE", "1d20 dis"),
        ("fr", "1d20 desavantage", "1d20 dis"),
        ("fr", "1d20 de\u{301}savantage\u{202F}?", "1d20 dis"),
        ("fr", "1d20 avec l’avantage !", "1d20 adv"),
        ("fr", "37,5\u{A0}%", "1d1000 <= 375"),
        ("es", "¿2d6 al menos 7?", "2d6 >= 7"),
        ("es", "¡3d6!", "3d6"),
        ("de", "8 WUERFEL", "8d6"),
        ("de", "W20+2w6kh1", "d20+2d6kh1"),
    ] {
        assert_means(&speaking(&[code]), line, notation);
    }
}

#[test]
fn labels_notes_errors_and_offers_have_the_words_as_typed() {
    let german = speaking(&["de"]);
    let program = read(&german, "1W20 Angriff mit dem Schwert; 1W8 Feuer + 2W6 Schaden");
    assert_eq!(program.text, "1d20 Angriff mit dem Schwert; 1d8[Feuer] + 2d6 Schaden");
    // A stored line is its notation, which must need no more rewriting.
    assert!(german.parse(&program.text, None).unwrap().translation.is_none());

    let program = read(&german, "1W20 über 15 Angriff");
    let remark = &program.remarks()[0];
    assert!(remark.text.to_string().starts_with("`über 15`"), "{}", remark.text);
    assert_eq!(remark.span.unwrap().of(program.typed()), "über 15");
    assert_eq!(read(&german, &remark.offers[0].line).text, "1d20 >= 15 Angriff");
    assert_eq!(read(&german, "8W6 kritisch").remarks()[0].offers[0].line, "crit(8d6) kritisch");

    let line = "1W20 höchstens 5; 1W6 + Feuer";
    let error = german.compile(line, None).unwrap_err();
    assert_eq!((error.to_string().contains("`Feuer`"), error.span(line)), (true, Some(24..29)));
    let sentence = read(&german, "Ich springe mit dem Seil [W20 mit Vorteil] und lande.");
    assert_eq!(sentence.sentence(), ["Ich springe mit dem Seil ", " und lande."]);
}

#[test]
fn a_rule_that_is_not_understood_gets_a_note() {
    for line in ["4W6 irgendwas streichen", "1W20 Vortail"] {
        assert_eq!(notes(&read(&speaking(&["de"]), line)).len(), 1, "{line}");
    }
}

#[test]
fn a_macro_keeps_its_languages() {
    let moved = |from: &[&str], to: &[&str]| Context {
        languages: speaking(to).languages,
        ..speaking(from).saving("hieb", "1d20 Vorteil")
    };
    let has_advantage = |context: &Context| {
        let program = read(context, "hieb");
        program.items[0].label.as_deref() != Some("Vorteil")
    };
    assert!(!has_advantage(&moved(&[], &["de"])));
    assert!(has_advantage(&moved(&["de"], &[])));
}

#[test]
fn a_phrase_takes_no_name_and_calls_none() {
    let context = speaking(&["de"]).saving("vorteil", "3").saving("attack", "1d4").saving("w20", "7");
    for (line, calls) in [("1d20 + vorteil", &["vorteil"][..]), ("w20", &["w20"]), ("Angriff +5", &[])] {
        assert_eq!(context.parse(line, None).unwrap().calls, calls, "{line}");
    }
    // The name keeps the word a label, so a button or a macro with that line must remember it.
    let program = read(&context, "1d20 Vorteil");
    assert_eq!((program.items[0].label.as_deref(), program.macros().len()), (Some("Vorteil"), 1));
    let label = read(&context.saving("hieb", "1d20 Vorteil"), "hieb").items[0].label.clone();
    assert_eq!(label.as_deref(), Some("Vorteil"));
}

#[test]
fn the_work_on_a_long_line_is_charged() {
    let context = speaking(&["de", "fr"]);
    for words in ["die ", "1 ", "über 1; 1W20 ", "[W6 mit] ", "\u{301}ß¡", "un dé de "] {
        let line: String = format!("1W20 {}", words.repeat(500)).chars().take(1_000).collect();
        let spent = |line: &str| {
            context.parse(line, None).map_or_else(|error| error.parsed_bytes(), |line| line.parsed_bytes)
        };
        assert!(spent(&line) > spent("1W20"), "{words}");
        drop(context.compile_within(&line, None, &mut Effort::default()));
    }
}
