use std::fs;
use std::path::Path;

use super::*;

fn source_under(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .map(|path| if path.is_dir() { source_under(&path) } else { fs::read_to_string(path).unwrap() })
        .collect()
}

/// The macros refuse a missing message while compiling. This finds the opposite, and ids made without them.
#[test]
fn the_code_uses_every_message_and_no_other() {
    let source = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let source: String = source.lines().map(str::trim).filter(|line| !line.starts_with("//")).collect();
    let calls = ["explain", "kind", "message", "say"].map(|name| format!("{name}!(\""));
    let used: Vec<&str> = (calls.iter())
        .flat_map(|call| source.split(call).skip(1))
        .filter_map(|rest| rest.split('"').next())
        .collect();
    let listed: Vec<&str> = Kind::all().map(|(kind, _)| kind.id()).collect();
    let unused: Vec<_> = listed.iter().filter(|id| !used.contains(id)).collect();
    assert!(unused.is_empty(), "no code uses {unused:?}");
    let missing: Vec<_> = used.iter().filter(|id| cfg!(feature = "bot") && !listed.contains(id)).collect();
    assert!(missing.is_empty(), "the catalogue lacks {missing:?}");
}

#[test]
fn every_message_has_words_and_closes_its_backticks() {
    for (kind, names) in Kind::all() {
        for count in [0, 1, 2] {
            let words =
                Message::new(kind, names.iter().map(|name| (*name, count.into())).collect()).to_string();
            // Fluent writes `{$name}` or `{name}` for what it cannot find.
            assert!(!words.contains("{$") && !words.contains(&format!("{{{kind:?}")), "{kind:?}: {words}");
            assert_eq!(words.matches('`').count() % 2, 0, "{kind:?}: {words}");
        }
    }
}

#[test]
fn the_cores_messages_name_no_slash_command() {
    let core = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/messages/en/core"));
    let is_command = |rest: &&str| rest.chars().take_while(char::is_ascii_lowercase).count() > 1;
    assert_eq!(core.split("`/").skip(1).find(is_command).and_then(|rest| rest.lines().next()), None);
}

#[test]
fn a_number_is_written_exactly_however_large() {
    for number in [0, -1, (1 << 53) - 1, (1 << 53) + 1, i64::MAX, i64::MIN] {
        assert_eq!(message!("quoted", text = number).to_string(), number.to_string());
    }
}

#[test]
fn a_users_text_is_never_taken_for_another_fact() {
    let typed = "\u{e001} { $second }";
    let message = message!("two-sentences", first = typed, second = "b");
    assert_eq!(message.to_string(), format!("{typed} b"));
}

#[test]
fn a_list_has_its_conjunction_before_its_last_member() {
    let listed = |members: &[&str]| message!("quoted", text = Joiner::OR.list(members)).to_string();
    assert_eq!([listed(&["a"]), listed(&["a", "b"]), listed(&["a", "b", "c"])], ["a", "a or b", "a, b or c"]);
}
