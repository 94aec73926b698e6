use proptest::prelude::*;

use super::*;
use crate::bot::protocol::File;
use crate::chart::{Chart, NamedChance, Plot, Role};

const EVERYTHING: Allowance = Allowance { embeds: true, file_bytes: Some(10 << 20) };
const NO_EMBEDS: Allowance = Allowance { embeds: false, ..EVERYTHING };

fn lines(lines: impl IntoIterator<Item = String>) -> Text {
    let line = |text| Block::Line(vec![Run { text, style: Style::Plain }]);
    Text { blocks: lines.into_iter().map(line).collect() }
}

fn dice(count: usize) -> String {
    // Four bytes each, and no emoji.
    "𝔡".repeat(count)
}

fn saying(versions: &[String]) -> Reply {
    Reply { versions: versions.iter().map(|words| lines([words.clone()])).collect(), ..Reply::failure("") }
}

fn totals(count: usize) -> Reply {
    Reply { versions: vec![lines((0..count).map(|n| format!("{} = {n};", dice(90))))], ..Reply::failure("") }
}

fn charted(versions: &[String]) -> Reply {
    let plot = Plot::Named(vec![NamedChance { name: "Hit".into(), chance: 0.5, role: Role::Win }]);
    let chart = Chart { title: "1d2 > 1".into(), subtitle: "50%".into(), terms: String::new(), plot };
    Reply { picture: Some(Picture { chart, alt: dice(1_025), tabulated: false }), ..saying(versions) }
}

fn words(message: &FittedMessage) -> &str {
    let (Body::Content(markdown) | Body::Embed(markdown)) = &message.body;
    markdown
}

fn all_words(fitted: &Fitted) -> String {
    [&fitted.first].into_iter().chain(&fitted.rest).map(words).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_first_version_that_fits_is_taken() {
    let body = |count, allowance| reply(saying(&[dice(count), "brief".into()]), allowance).first.body;
    assert_eq!(body(2_000, EVERYTHING), Body::Content(dice(2_000)));
    assert_eq!(body(2_001, EVERYTHING), Body::Embed(dice(2_001)));
    assert_eq!(body(4_096, EVERYTHING), Body::Embed(dice(4_096)));
    assert_eq!(body(4_097, EVERYTHING), Body::Content("brief".into()));
    assert_eq!(body(2_000, NO_EMBEDS), Body::Content(dice(2_000)));
    assert_eq!(body(2_001, NO_EMBEDS), Body::Content("brief".into()));
}

#[test]
fn a_reply_with_its_own_table_gets_no_text_chart() {
    let mut tabulated = charted(&["table".into()]);
    tabulated.picture.as_mut().unwrap().tabulated = true;
    assert_eq!(reply(tabulated, Allowance::TEXT_ONLY).first.body, Body::Content("table".into()));
}

#[test]
fn escapes_count_toward_the_limit() {
    let body = |count| reply(saying(&["*".repeat(count), "brief".into()]), NO_EMBEDS).first.body;
    assert_eq!(body(1_000), Body::Content(r"\*".repeat(1_000)));
    assert_eq!(body(1_001), Body::Content("brief".into()));
}

#[test]
fn too_many_elements_cost_detail_and_then_styles_but_never_a_total() {
    let bold = |count| {
        let total = |n| Block::Line(vec![Run { text: format!("{n};"), style: Style::Strong }]);
        Text { blocks: (0..count).map(total).collect() }
    };
    let shown = |versions| all_words(&reply(Reply { versions, ..Reply::failure("") }, EVERYTHING));
    assert_eq!(shown(vec![bold(191), bold(190), bold(1)]).matches("**").count(), 2 * 190);
    let plain = shown(vec![bold(300)]);
    assert_eq!((plain.matches("**").count(), plain.matches(';').count()), (0, 300));
}

#[test]
fn a_text_too_long_for_a_message_is_attached() {
    let fitted = reply(totals(100), EVERYTHING);
    assert!(fitted.rest.is_empty());
    assert!(words(&fitted.first).contains("= 0;") && words(&fitted.first).ends_with("attached file."));
    let file = String::from_utf8_lossy(&fitted.first.uploads[0].bytes);
    assert!((0..100).all(|n| file.contains(&format!("= {n};"))));
}

#[test]
fn without_files_it_runs_on_into_follow_ups() {
    let fitted = reply(totals(80), Allowance::TEXT_ONLY);
    let words = all_words(&fitted);
    assert_eq!(fitted.rest.len(), 4);
    assert!((0..80).all(|n| words.contains(&format!("= {n};"))) && !words.contains("Cut short"));
}

#[test]
fn what_follow_ups_cannot_hold_is_owned_up_to() {
    let words = all_words(&reply(totals(200), Allowance::TEXT_ONLY));
    let missing = 200 - words.matches(';').count();
    assert!(words.contains(&format!("(lines missing: {missing})")), "{words}");
}

#[test]
fn a_chart_is_a_picture_with_alt_text_where_it_can_be() {
    let message = reply(charted(&["50%".into()]), EVERYTHING).first;
    assert_eq!(words(&message), "50%");
    assert!(message.uploads[0].bytes.starts_with(b"\x89PNG"));
    assert_eq!(message.uploads[0].alt, Some(dice(1_023) + "…"));
}

#[test]
fn elsewhere_it_is_text_that_displaces_detail_but_not_totals() {
    for file_bytes in [None, Some(4)] {
        let allowance = Allowance { embeds: false, file_bytes };
        let message = reply(charted(&[dice(2_000), "brief".into()]), allowance).first;
        assert!(message.uploads.is_empty() && words(&message).starts_with("brief\n```\n"));
        assert_eq!(words(&reply(charted(&[dice(2_000)]), allowance).first), dice(2_000));
    }
}

#[test]
fn a_file_is_attached_or_its_absence_explained() {
    let message = |file_bytes| {
        let file = Some(File { name: "sweep".into(), bytes: vec![b'1'; 100] });
        reply(Reply { file, ..saying(&["Done".into()]) }, Allowance { embeds: true, file_bytes }).first
    };
    assert_eq!(message(Some(100)).uploads.len(), 1);
    assert!(words(&message(Some(99))).ends_with("sweep is left out: it is larger than Discord allows here."));
    assert!(words(&message(None)).ends_with("sweep is left out: the bot may not attach files here."));
}

fn any_block() -> impl Strategy<Value = Block> {
    let words = || ("[a-c1 *`@<:.#\n🎲\u{202e}]{0,12}", 0..400_usize).prop_map(|(part, n)| part.repeat(n));
    let style = prop::sample::select(&[Style::Plain, Style::Strong, Style::Struck, Style::Code][..]);
    let runs = prop::collection::vec((words(), style).prop_map(|(text, style)| Run { text, style }), 0..4);
    let runs = runs.boxed();
    prop_oneof![
        runs.clone().prop_map(Block::Line),
        runs.prop_map(Block::Aside),
        prop::collection::vec(words(), 0..4).prop_map(Block::Fixed),
    ]
}

proptest! {
    #[test]
    fn any_text_fits(blocks in prop::collection::vec(any_block(), 0..8), embeds: bool, files: bool) {
        let allowance = Allowance { embeds, file_bytes: files.then_some(10 << 20) };
        let fitted = reply(Reply { versions: vec![Text { blocks }], ..Reply::failure("") }, allowance);
        prop_assert!(fitted.rest.len() < 5);
        for message in [&fitted.first].into_iter().chain(&fitted.rest) {
            prop_assert!(!words(message).trim().is_empty());
            prop_assert!(markdown::elements(words(message)) < 200);
            prop_assert!(files || message.uploads.is_empty());
            match &message.body {
                Body::Content(markdown) => prop_assert!(length(markdown) <= 2_000),
                Body::Embed(markdown) => prop_assert!(embeds && length(markdown) <= 4_096),
            }
        }
    }
}
