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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn limits_are_written_as_people_write_them() {
        let written = [53, 1000, 20_050, 100_000, 25_000_000, 300_000_000, 1_000_000_000].map(round_number);
        assert_eq!(written, ["53", "1,000", "20,050", "10^5", "2.5×10^7", "3×10^8", "10^9"].map(Text::same));
    }
}
