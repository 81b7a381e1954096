//! The language of messages. Help is worded before the arguments are parsed, so the flags that shape
//! it are looked for first.

use std::sync::LazyLock;

use crate::text::Lang;

/// The last value given to the flag `name`, as `--name value` or `--name=value`.
pub fn early_flag(name: &str) -> Option<String> {
    let mut words = Vec::new();
    for argument in std::env::args_os().take_while(|argument| argument != "--") {
        words.extend(argument.to_string_lossy().splitn(2, '=').map(str::to_owned));
    }
    let flag_and_value = words.windows(2).rfind(|pair| pair[0] == name)?;
    Some(flag_and_value[1].clone())
}

pub fn language() -> Lang {
    static LANGUAGE: LazyLock<Lang> = LazyLock::new(|| {
        let tag = early_flag("--lang").or_else(sys_locale::get_locale).unwrap_or_default();
        if tag.split(['-', '_']).next() == Some("ko") { Lang::Ko } else { Lang::En }
    });
    *LANGUAGE
}

pub fn say(en: &'static str, ko: &'static str) -> &'static str {
    if language() == Lang::Ko { ko } else { en }
}
