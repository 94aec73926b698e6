//! The lines in plain words that help and autocomplete offer, as each language's players would type them.

use crate::wording::{Kind, Language, kind};

const SAMPLES: &[Kind] = &[
    kind!("sample-drop"),
    kind!("sample-any-six"),
    kind!("sample-advantage"),
    kind!("sample-label"),
    kind!("sample-hits"),
    kind!("sample-check"),
    kind!("sample-explode"),
    kind!("sample-reroll"),
    kind!("sample-repeat"),
    kind!("sample-several"),
    kind!("sample-opposed"),
    kind!("sample-half"),
    kind!("sample-sentence"),
    kind!("sample-short-label"),
    kind!("sample-attack"),
    kind!("sample-need-pool"),
    kind!("sample-need-bonus"),
    kind!("sample-total"),
    kind!("sample-doubles"),
    kind!("sample-advantage-check"),
];

/// An English example in the current language. One that the catalogue lacks stays as it is, since English words
/// work everywhere.
pub fn in_own_words(line: &str) -> String {
    let is_line = |sample: &&Kind| Language::ENGLISH.scope(|| sample.to_string()) == line;
    SAMPLES.iter().find(is_line).map_or_else(|| line.to_owned(), Kind::to_string)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::input::{Line, Subject};
    use crate::bot::render::Rolled;
    use crate::budget::Pace;
    use crate::notation::LineLanguages;
    use crate::resolve::{Context, Value};
    use crate::roll::Generator;

    fn results(sample: Kind, language: Language) -> Vec<Value> {
        let typed = language.scope(|| sample.to_string()).replace("Nd6", "8d6").replace("+n ", "+5 ");
        let context = Context { languages: LineLanguages::new([language]), ..Context::default() };
        let line = Line::read(&Subject::Line(typed), &context).unwrap();
        let mut dice = Generator::seeded(1);
        let rolls = (0..40).map(|_| Rolled::new(&line, None, Pace::Full, &mut dice).unwrap().roll);
        rolls.flat_map(|roll| roll.items).map(|item| item.value).collect()
    }

    #[test]
    fn a_sample_rolls_the_same_in_every_language() {
        for (sample, language) in SAMPLES.iter().flat_map(|sample| Language::all().map(|own| (*sample, own)))
        {
            assert_eq!(
                results(sample, language),
                results(sample, Language::ENGLISH),
                "{sample:?} in {language:?}"
            );
        }
    }
}
