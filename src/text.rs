//! Words in English and Korean. They travel as a pair, so a missing translation fails to compile.

use std::borrow::Cow;

use serde::Serialize;

/// A language that banrye speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    En,
    /// Korean.
    Ko,
}

/// One message in every [`Lang`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Text {
    en: Cow<'static, str>,
    ko: Cow<'static, str>,
}

impl Text {
    pub(crate) const fn new(en: &'static str, ko: &'static str) -> Self {
        Self { en: Cow::Borrowed(en), ko: Cow::Borrowed(ko) }
    }

    /// Builds each language's wording in turn.
    pub(crate) fn by(word: impl Fn(Lang) -> String) -> Self {
        Self { en: word(Lang::En).into(), ko: word(Lang::Ko).into() }
    }

    /// Something that needs no translation, such as a number or a file name.
    pub(crate) fn same(value: impl ToString) -> Self {
        Self::by(|_| value.to_string())
    }

    /// In Korean, with the particle that makes it a sentence's subject.
    pub(crate) fn subject(&self) -> Self {
        Self { en: self.en.clone(), ko: with_subject_particle(&self.ko).into() }
    }

    pub(crate) fn join(parts: &[Self], separator: &str) -> Self {
        Self::by(|lang| parts.iter().map(|part| part.get(lang)).collect::<Vec<_>>().join(separator))
    }

    /// The message in one language.
    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.en,
            Lang::Ko => &self.ko,
        }
    }
}

/// `format!` in both languages. Any [`Text`] listed after the two strings is put in as its own translation.
macro_rules! text {
    ($en:literal, $ko:literal $(, $part:ident $(= $value:expr)?)* $(,)?) => {{
        $($(let $part = &$value;)?)*
        $crate::text::Text::by(|lang| match lang {
            $crate::text::Lang::En => format!($en $(, $part = $part.get(lang))*),
            $crate::text::Lang::Ko => format!($ko $(, $part = $part.get(lang))*),
        })
    }};
}
pub(crate) use text;

/// "1 shark" and "2 sharks"; in Korean, `ko` with the number in place of `#`.
pub(crate) fn counted(count: usize, noun: &str, ko: &str) -> Text {
    Text::by(|lang| match lang {
        Lang::En => format!("{count} {noun}{}", if count == 1 { "" } else { "s" }),
        Lang::Ko => ko.replace('#', &count.to_string()),
    })
}

/// The items with `separator` between them.
pub(crate) fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// The first `limit` characters, and an ellipsis if there were more.
pub(crate) fn clipped(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A limit as people write it: "500", "1,000", "10^6" or "2.5×10^7".
pub(crate) fn round_number(number: i64) -> Text {
    Text::same(match number {
        ..1000 => number.to_string(),
        1000..100_000 => format!("{},{:03}", number / 1000, number % 1000),
        _ => {
            let scientific = format!("{number:e}").replace('e', "×10^");
            scientific.trim_start_matches("1×").to_owned()
        }
    })
}

/// A Korean `noun` with the particle that makes it a subject, which depends on its last sound.
fn with_subject_particle(noun: &str) -> String {
    // A remark in brackets is not read aloud.
    let spoken = if noun.ends_with(')') { noun.rsplit_once('(').map_or(noun, |(word, _)| word) } else { noun };
    let ends_in_consonant = match spoken.trim_end_matches('`').chars().next_back() {
        // Each vowel has 28 syllables in a row, of which the first has no last consonant.
        Some(syllable @ '가'..='힣') => !(u32::from(syllable) - u32::from('가')).is_multiple_of(28),
        Some(letter) => "013678LMNRlmnr".contains(letter),
        None => false,
    };
    format!("{noun}{}", if ends_in_consonant { '이' } else { '가' })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn limits_are_written_as_people_write_them() {
        let written = [53, 1000, 20_050, 100_000, 25_000_000, 300_000_000, 1_000_000_000].map(round_number);
        assert_eq!(written, ["53", "1,000", "20,050", "10^5", "2.5×10^7", "3×10^8", "10^9"].map(Text::same));
    }

    #[test]
    fn a_subject_gets_the_particle_that_its_last_sound_takes() {
        let subjects = ["속력(0~1000)", "크기(1~10)", "판의 크기 N", "`X`", "`7`", "`12`"].map(with_subject_particle);
        assert_eq!(subjects.join(" "), "속력(0~1000)이 크기(1~10)가 판의 크기 N이 `X`가 `7`이 `12`가");
    }
}
