use super::*;
use crate::bot::features::tables::show::range;

fn summary(text: &str, origin: Origin) -> String {
    match read("t".to_owned(), text, origin, Default::default()) {
        Ok(Reading { table, .. }) => {
            assert!(check(&table).is_ok(), "{text:?}");
            let again = read("t".to_owned(), &written(&table), Origin::Text, Default::default())
                .map(|reading| reading.table);
            assert_eq!(again.ok().as_ref(), Some(&table), "{text:?}");
            let entries = table
                .entries
                .iter()
                .map(|entry| format!("{}={}", range(entry.first, entry.last), entry.text));
            table.die.iter().cloned().chain(entries).collect::<Vec<_>>().join(" / ")
        }
        Err(problem) => problem.message.to_string(),
    }
}

#[track_caller]
fn assert_all(origin: Origin, cases: &[(&str, &str)]) {
    let got = cases.iter().map(|(text, wanted)| (text, summary(text, origin), wanted));
    let wrong: Vec<_> = got.filter(|(_, got, wanted)| got != *wanted).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn dice_before_an_amount_are_no_heading() {
    let wanted = "1=1d4 10 foot poles / 2=20 arrows / 3=a rope";
    assert_all(Origin::Text, &[("1d4 10 foot poles; 20 arrows; a rope", wanted)]);
}

const PLAIN: &str = "d6 / 1–3=wolves / 4–5=bears / 6=a dragon";

#[test]
fn every_way_of_printing_a_table_reads_alike() {
    let texts = [
        "1-3 wolves; 4-5 bears; 6 a dragon;",
        "1–3 wolves\n\n4 — 5 bears\n6 a dragon",
        "01-03. wolves\n04-05) bears\n(6) a dragon",
        "1 to 3: wolves\n4..5 - bears\n6 - a dragon",
        "d6 1-3 wolves; 4-5 bears; 6 a dragon",
        "d6: 1-3 wolves; 4-5 bears; 6 a dragon",
        "6 a dragon\n1-3 wolves; 4-5 bears",
        "d6 Encounter\n1-3\twolves\n4-5\tbears\n6\ta dragon",
        "Forest\n| D6 | Encounter |\n|:--|---|\n| 1-3 | wolves |\n| 4-5 | bears |\n| 6 | a dragon |",
        "Encounters (d6)\n3 or less wolves\n4-5 bears\n6+ a dragon",
        "d6\n1-3\nwolves\n4-5\nbears\n6\na dragon",
        "- 1-3 wolves\n- 4-5 bears\n- 6: a dragon",
        "```\n1-3 wolves\n4-5 bears\n6 a dragon\n```",
        "1-3;wolves\n4-5;bears\n6;a dragon",
    ];
    assert_all(Origin::Text, &texts.map(|text| (text, PLAIN)));
}

#[test]
fn every_way_of_saving_a_spreadsheet_reads_alike() {
    let texts = [
        "Forest,,\n,,\nRoll,Result,\n1-3,wolves,\n,,\n4-5,bears,\n6,a dragon,\n",
        "sep=;\n\"1-3\";\"wolves\"\n\"4-5\";\"bears\"\n\"6\";\"a\ndragon\"",
        "from\tto\tresult\n1\t3\twolves\n4\t5\tbears\n6\t6\ta dragon",
        "Weight,Result\n3,wolves\n2,bears\n1,a dragon",
        "Result,d6\nwolves,'1-3\nbears,'4-5\na dragon,6.0",
        "1-3 wolves\n4-5 bears\n6 a dragon",
    ];
    assert_all(Origin::Spreadsheet, &texts.map(|text| (text, PLAIN)));
    assert_all(
        Origin::Spreadsheet,
        &[("Weather\n\"\"\n\"rain, cold\"\nsun; warm\nfog", "1=rain, cold / 2=sun; warm / 3=fog")],
    );
}

#[test]
fn the_die_is_named_or_implied() {
    assert_all(
        Origin::Text,
        &[
            ("01-95 a; 96-00 b", "d100 / 1–95=a / 96–100=b"),
            ("01-99 a; 00 b", "d100 / 1–99=a / 100=b"),
            ("d100; 00-49 a; 50-99 b", "d100-1 / 0–49=a / 50–99=b"),
            ("1-8 a; 9-0 b", "d10 / 1–8=a / 9–10=b"),
            ("2d6; 2-6 a; 7 b; 8-12 c", "2d6 / 2–6=a / 7=b / 8–12=c"),
            ("d8 + d12 Encounter\n2-10 a\n11-20 b", "d8+d12 / 2–10=a / 11–20=b"),
            ("d66\n11-36 a\n41-66 b", "d6*10+d6 / 11–36=a / 41–66=b"),
            ("1-9000 a; 9001-0000 b", "d10000 / 1–9000=a / 9001–10000=b"),
            ("2d2; a; b; c", "2d2 / 2=a / 3=b / 4=c"),
            ("d2 Weather\nrain\nsun", "d2 / 1=rain / 2=sun"),
            ("1|a|3|c\n2|b|4|d", "d4 / 1=a / 2=b / 3=c / 4=d"),
        ],
    );
}

#[test]
fn amounts_and_punctuation_stay_in_their_entries() {
    assert_all(
        Origin::Text,
        &[
            ("3 goblins; 10 rats", "1=3 goblins / 2=10 rats"),
            ("2d4 goblins; a bear", "1=2d4 goblins / 2=a bear"),
            ("1,000 gold\n2,000 gold", "1=1,000 gold / 2=2,000 gold"),
            ("1.5 miles; 3-headed dog; 7", "1=1.5 miles / 2=3-headed dog / 3=7"),
            ("a; b; 1-3 wolves; c", "1=a / 2=b / 3=1-3 wolves / 4=c"),
            ("1 - 2d4 wolves\n2 - 1 bear", "d2 / 1=2d4 wolves / 2=1 bear"),
            (
                "1 Wolves; they are hungry\n2 \"Halt,\" he says",
                "d2 / 1=Wolves; they are hungry / 2=\"Halt,\" he says",
            ),
            (
                "1 A merchant whose cart has\nlost a wheel\n2 Rain",
                "d2 / 1=A merchant whose cart has lost a wheel / 2=Rain",
            ),
            ("Weather:\nrain\nsun", "1=rain / 2=sun"),
        ],
    );
}

#[test]
fn a_fault_is_refused_with_its_place() {
    for (text, wanted) in [
        ("1-2 a\n\n4-6 b", "Nothing covers 3 on `d6`, before line 3"),
        ("d8; 1-2 a; 3-6 b", "Nothing covers 7–8 on `d8`, after entry 3"),
        ("2-6 a; 7-12 b", "Nothing covers 1"),
        ("1-3,a\n\n\n3-6,b", "line 4 (`b`): 3 is already covered by line 1"),
        ("d6; 1-3 a; 4-8 b", "8 cannot come up on `d6`"),
        ("1-3 a; 6-4 b", "backwards"),
        ("1-3 a; 4-5 b; dragon", "entry 3 (`dragon`)"),
        ("1-3 a; 4-6", "entry 2 has no text"),
        ("Roll\n1-3\n4-6", "line 2 has no text"),
        ("3-Jan,a\n5-Apr,b\n6,c", "date"),
        ("1,\"a\n2,b\n3,c", "quote"),
        ("d6 Encounter 1-3 wolves 4-6 bears", "one line"),
        ("1-3 wolves 4-6 bears", "one line"),
        ("d6; a; b", "6 results"),
        ("d6!; 1-5 a; 6+ b", "cannot be a table's die"),
        ("1-999999 a", "cannot be a table's die"),
        ("a; [1d0] b", "entry 2 (`1d0`)"),
        (" ; ;", "no entries"),
        (&"a;".repeat(1_001), "at most"),
    ] {
        let got = summary(text, Origin::Text);
        assert!(got.contains(wanted), "{text:?}: {got}");
    }
}

proptest::proptest! {
    #[test]
    fn whatever_is_accepted_is_a_sound_table(text in "([0-9]{1,2}|[-–+.;,|\t\n \"\\[\\]é]|d6|00|a|or less){0,24}") {
        for origin in [Origin::Text, Origin::Spreadsheet] {
            if let Ok(Reading { table, .. }) = read("t".to_owned(), &text, origin, Default::default()) {
                assert!(check(&table).is_ok());
            }
        }
    }
}
