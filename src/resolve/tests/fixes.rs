//! The lines that errors and notes on notation offer.

use crate::notation::{Dialect, nearest};
use crate::resolve::Context;

#[track_caller]
fn assert_offers(dialect: Option<Dialect>, table: &[(&str, &[&str])]) {
    let context = Context { dialect, ..Context::default() };
    for (line, wanted) in table {
        let offers = match context.compile(line, None) {
            Ok(program) => program.remarks().into_iter().flat_map(|remark| remark.offers).collect(),
            Err(error) => error.fixes().to_vec(),
        };
        assert_eq!(offers.iter().map(|offer| &offer.line).collect::<Vec<_>>(), *wanted, "{line}");
        for offered in *wanted {
            assert_eq!(context.compile(offered, None).err(), None, "{offered}");
        }
    }
}

#[test]
fn the_parser_offers_the_fixes_that_it_names() {
    assert_offers(
        None,
        &[
            ("3d6x10", &["3d6*10"]),
            ("2s6", &["2d6"]),
            ("3C8+1", &["3d8+1"]),
            ("1d20+2s6 fire", &["1d20+2d6 fire"]),
            ("4s6kh3", &["4d6kh3"]),
            ("s20+5", &["d20+5"]),
            ("2d6 x2", &["2x 2d6", "2d6*2", "2d6!2"]),
            ("1d20+5 x3 arrows", &["3x 1d20+5 arrows", "(1d20+5)*3 arrows"]),
            ("2d6 d8", &["2d6 + d8", "2d6dl8"]),
            ("4d6kh-1", &["4d6kh1-1"]),
            ("3d6e5", &["3d6!5", "3d6!o>=5"]),
            ("let t = 7; 8d10>=t", &["let t = 7; 8d10cs>=t", "let t = 7; 8d10 >= t"]),
            ("let t = 7; 2d8!>t", &["let t = 7; 2d8!cs>t", "let t = 7; 2d8! > t", "let t = 7; 2d8!{t+1..8}"]),
            ("let n = 2; 4d6kh n", &["let n = 2; 4d6kh(n)", "let n = 2; 4d6kh # n"]),
            ("let n = 8; 2dn", &["let n = 8; 2d(n)"]),
            ("2 < 1d6 < 5", &["1d6 in 3..4"]),
            ("5 >= 1d6 > 2", &["1d6 in 3..5"]),
            ("1d6 vs 1d8 vs 1d4", &["1d6 vs 1d8; 1d6 vs 1d4"]),
            ("4d6r1u", &["4d6ur1"]),
            ("1d6+2 with advantage", &["2d6kh1+2"]),
            ("2d6+5 dis", &["min(2d6, 2d6)+5", "3d6kl2+5"]),
        ],
    );
    assert_offers(
        Some(Dialect::Avrae),
        &[("4d6k-1", &["4d6k=-1", "4d6kh1-1"]), ("4d6kh2k3", &["4d6kh2 k3"])],
    );
}

#[test]
fn the_resolver_offers_plain_replacements() {
    assert_offers(
        None,
        &[
            ("highest(1d6, 1d8)", &["max(1d6, 1d8)"]),
            ("count(2d6+1d8, >=5)", &["count(pool(2d6, 1d8), >=5)"]),
            ("{1d8, 1d6}!", &["{1d8!, 1d6!}"]),
            ("1d1!", &["1d1!o"]),
            ("d6rr<7", &["d6ro<7"]),
            (r#"3d{"hit", ""}"#, &[r#"count(3d{"hit", ""}, "hit")"#]),
        ],
    );
}

#[test]
fn a_note_offers_the_other_rollers_meaning() {
    assert_offers(
        None,
        &[
            ("d66+1", &["(1d6*10+1d6)+1"]),
            ("2d66kh1", &["repeat(2, 1d6*10+1d6)kh1"]),
            ("4d(2d6)", &["repeat(4, 2d6)"]),
            ("repeat(1d20+2, 5)", &["repeat(5, 1d20+2)"]),
            ("3d8--1", &["3d8-3"]),
            ("4d6kh3++2", &["4d6kh3+6"]),
            ("2d6!--1", &["(let p = 2d6!; p - 1*size(p))"]),
            ("3d8ro[<=3]", &["3d8ro<=3"]),
            ("3d8![=7]", &["3d8!7"]),
            ("3d8[>5]", &["3d8cs>5"]),
            ("4d6kh3 x6", &["6x 4d6kh3", "4d6kh3 *6"]),
            ("1d20+5 x 3", &["3x 1d20+5", "(1d20+5)*3"]),
        ],
    );
    assert_offers(Some(Dialect::Avrae), &[("3d6/2*2", &["floor(3d6/2*2)"]), ("1d20 = 20", &["1d20 # = 20"])]);
    assert_offers(
        Some(Dialect::Roll20),
        &[("3d8!=7", &["3d8!7"]), ("4dF>1", &["count(4dF, >1)"]), ("2d8 // 2", &["2d8 # 2"])],
    );
    assert_offers(
        Some(Dialect::Foundry),
        &[("6d6cs>3df", &["6d6cs>3df1"]), ("5d10x10>=8", &["5d10x10cs>=8"])],
    );
}

#[test]
fn only_a_likely_slip_has_a_near_name() {
    let near = |word| nearest(word, ["v20", "cancel", "edge", "difficulty"]);
    assert_eq!(
        ["w20", "chance", "edeg", "dificulti"].map(near),
        [None, None, Some("edge"), Some("difficulty")]
    );
}

#[test]
fn bare_words_are_offered_their_quotes() {
    assert_offers(
        None,
        &[
            (
                "count(draw(7, {land:24, spell:36}), land)",
                &[r#"count(draw(7, {"land":24, "spell":36}), "land")"#],
            ),
            ("count(draw(5, cards), ace)", &[r#"count(draw(5, cards), "ace")"#]),
            (
                "lookup(d6, {1: big goblin, else: troll})",
                &[r#"lookup(d6, {1: "big goblin", else: "troll"})"#],
            ),
        ],
    );
}

#[test]
fn unread_cards_and_decisions_get_a_line_that_works() {
    let context = Context::default();
    for (line, function) in [
        ("a flush in 7 cards", "draw("),
        ("3 cards from my deck", "draw("),
        ("blackjack", "draw("),
        ("hit or stand on 16", "choose("),
        ("should I power attack", "choose("),
    ] {
        let error = context.compile(line, None).unwrap_err();
        let example = error.hint().unwrap().split('`').find(|piece| piece.contains(function)).unwrap();
        assert_eq!(context.compile(example, None).err(), None, "{line}");
    }
}
