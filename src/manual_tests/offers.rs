//! Checks the other readings that notes and errors offer for lines in plain words.

use super::notation::agree;
use super::solve;
use crate::resolve::compile;

/// Each line, with the notation that each of its offers must equal, in order.
const OFFERS: &[(&str, &[&str])] = &[
    ("1d100 under 45", &["1d100 <= 45"]),
    ("stealth: 1d20+5 beats 15 please", &["1d20+5 >= 15"]),
    ("2d6 higher than 1d12", &["2d6 >= 1d12"]),
    ("2d6+3 times 2", &["(2d6+3)*2"]),
    ("odds of two 6s in 5d6?", &["5d6cs6 == 2"]),
    ("a 7 on 2d6", &["2d6 >= 7"]),
    ("a 6 on 4d6", &["4d6 == 6"]),
    ("3 hits on 8 dice", &["8d6cs>=4 >= 3"]),
    ("even or over 3 on a d6", &["1d6 >= 2"]),
    ("8 dice", &["8d6cs>=5"]),
    ("8 dice against 6 dice", &["8d6 vs 6d6"]),
    ("3d6 exploding barrel", &["3d6!"]),
    ("2d20 keep low profile", &["2d20"]),
    ("1d20+5 against 2 goblins", &["1d20+5"]),
    ("1d20+5 shoot target 12", &["1d20+5"]),
    ("1d20 jump over 3 crates", &["1d20 > 3"]),
    ("1d8+2d6 reroll 1s", &["1d8ro1+2d6ro1"]),
    ("4d6 drop lowset", &["4d6kh3"]),
    ("2d6+4 crit", &["4d6+4"]),
    ("fireball 8 d6", &["1d6"]),
    ("1d20+5 and 2d6", &["1d20+5; 2d6", "1d20+5+2d6"]),
    ("1d20+5 and advantage", &["2d20kh1+5"]),
    ("2d6 == 7 or 11", &["2d6 in {7, 11}"]),
    ("1 in 6 encounter over 3 turns", &["3d6cs1 >= 1"]),
    ("3d10+2 each", &["3d10+6"]),
    ("7d10 diff 6", &["7d10cs>=6f1"]),
    ("d20+7 vs goblin +4", &["1d20+7 vs 1d20+4"]),
    ("3d6 vs 12 gurps", &["3d6 vs 12"]),
    ("1d20+5 dc 15 +1d4", &["1d20+5+1d4 >= 15"]),
    ("1d20+5 knock twice", &["2x 1d20+5"]),
    ("6k3", &["6d10!!kh3", "6d3"]),
    ("3 successes on 7d10", &["7d10cs>=6 >= 3", "7d10cs>=7 >= 3", "7d10cs>=8 >= 3"]),
    ("1d8+2d6+3 reroll 1s", &["1d8ro1+2d6+3", "1d8+2d6ro1+3", "1d8ro1+2d6ro1+3"]),
    ("1d100 45", &["1d100+45", "1d100 >= 45", "1d100 <= 45", "1d100"]),
    ("3 2d6", &["2d6"]),
    ("1d20 bless d4", &["1d20+1d4", "1d20; 1d4", "1d20"]),
    ("1d20 attack 1/2", &["1d20"]),
    ("1d20+", &["1d20"]),
    ("1d20+5)", &["1d20+5", "1d20+5"]),
    ("sneaking+5", &["1d20+5"]),
    ("1d20+5 - stealth", &["1d20+5"]),
    ("hihgest(2d6)", &["2d6kh1"]),
];

#[test]
fn every_offer_means_what_it_says() {
    let mut faults = Vec::new();
    for (line, meanings) in OFFERS {
        let offers = match compile(line, None) {
            Ok(program) => program.remarks().into_iter().flat_map(|remark| remark.offers).collect(),
            Err(error) => error.fixes().to_vec(),
        };
        let is_same = |offered: &str, meant: &str| {
            let (offered, meant) = (solve(offered).1, solve(meant).1);
            offered.len() == meant.len() && offered.iter().zip(&meant).all(|(one, other)| agree(one, other))
        };
        let are_same = offers.iter().zip(*meanings).all(|(offer, meant)| is_same(&offer.line, meant));
        if offers.len() != meanings.len() || !are_same {
            faults.push(format!("{line} offers {offers:?}"));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn an_error_points_into_the_line_as_it_was_typed() {
    for (line, piece) in
        [("roll 4d6 drop the lowest plus 2 + foo", "foo"), ("ä: 4d6 reroll sevens + 1", "4d6")]
    {
        let span = compile(line, None).unwrap_err().span(line).unwrap();
        let shown: String = line.chars().take(span.end).skip(span.start).collect();
        assert!(shown.starts_with(piece), "{line}: {shown}");
    }
}

#[test]
fn words_are_rewritten_only_so_often() {
    let error = compile(&format!("1d6{}", " plus 1".repeat(100)), None).unwrap_err();
    assert!(error.is_limit(), "{error}");
    assert!(compile(&format!("1d6{}", " plus 1".repeat(25)), None).is_ok());
}
