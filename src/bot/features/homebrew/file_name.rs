//! Makes a game's call from the name of its file, which browsers, editors and Discord have all had a hand in.

use crate::notation::is_word_character;

/// `My Game (1).toml.txt` gives `my_game`. The result may still be no valid name.
pub fn call_for(file_name: &str, text: &str) -> String {
    // The console gives a whole path.
    let lowered = file_name.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
    let mut stem = lowered.rsplit_once('.').map_or(&*lowered, |(stem, _)| stem);
    stem = without_bracketed_number(without_bracketed_number(stem).trim_end_matches(".toml"));
    let whole = one_word(stem);
    // Discord turns `Lantern (1)` into `Lantern_1`, but a name can end in a number too. The file's examples tell which.
    let without_copy = whole
        .rsplit_once('_')
        .filter(|(_, last)| is_number(last) || *last == "copy")
        .map(|(first, _)| first.to_owned());
    let text = text.to_lowercase();
    let is_called = |name: &str| {
        let quoted = text.split(['"', '\'']).zip(text.split(['"', '\'']).skip(1));
        let mut examples = quoted.filter(|(before, _)| before.trim_end_matches([' ', '=']).ends_with("line"));
        examples.any(|(_, line)| line.split(|mark| !is_word_character(mark)).any(|word| word == name))
    };
    without_copy.filter(|name| is_called(name) && !is_called(&whole)).unwrap_or(whole)
}

/// In lower case, with `_` for each run of spaces and punctuation.
pub fn one_word(words: &str) -> String {
    let lowered = words.to_lowercase().replace(['\'', '’'], "");
    let parts = lowered.split(|mark| !is_word_character(mark)).map(|part| part.trim_matches('_'));
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("_")
}

fn without_bracketed_number(stem: &str) -> &str {
    let parts = stem.strip_suffix(')').and_then(|open| open.rsplit_once('('));
    parts.filter(|(_, number)| is_number(number)).map_or(stem, |(name, _)| name.trim_end())
}

fn is_number(text: &str) -> bool {
    text.parse::<u8>().is_ok()
}

#[cfg(test)]
mod tests {
    use super::call_for;

    #[test]
    fn what_was_added_in_saving_is_left_out() {
        let text = "examples = [{ line = \"My_Game(3)\" }]";
        for name in [
            "my_game.toml",
            "My Game (1).toml",
            "My_Game_1.toml",
            "MY-GAME.TOML",
            "my_game-2.toml",
            "My Game - Copy.toml",
            "my_game.toml.txt",
            "my_game.toml (2).txt",
            "my game.txt",
            "my_game",
            "C:\\Users\\a.b\\my_game.toml",
        ] {
            assert_eq!(call_for(name, text), "my_game", "{name}");
        }
    }

    #[test]
    fn a_number_stays_unless_the_examples_do_without_it() {
        assert_eq!(call_for("Lantern 2.toml", "title = \"Lantern\""), "lantern_2");
        assert_eq!(call_for("lantern_2.toml", "line = 'lantern_2 4 vs lantern 4'"), "lantern_2");
    }
}
