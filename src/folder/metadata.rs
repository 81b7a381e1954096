//! A folder's `metadata.yaml`. Each value is used, or is an error that names it.

use std::collections::HashMap;
use std::time::Duration;

use yaml_rust2::{Yaml, YamlLoader};

use crate::limits::Limits;
use crate::text::{Text, text};

const USUAL_LIMITS: Limits = Limits::new(2000, 256);
const GREATEST_LIMIT: u64 = 1 << 24;
const KEYS: &str = "title, timeLimitMs, memoryLimitMb, isSpecialJudge, outputOnly, codes, authors, externalLink";

#[derive(Debug)]
pub struct Metadata {
    pub title: Option<String>,
    pub limits: Limits,
    pub is_special_judge: bool,
    pub is_output_only: bool,
    /// The judge's code for a file's language, by the file's name.
    pub codes: HashMap<String, String>,
}

impl Default for Metadata {
    fn default() -> Self {
        Self {
            title: None,
            limits: USUAL_LIMITS,
            is_special_judge: false,
            is_output_only: false,
            codes: HashMap::new(),
        }
    }
}

impl Metadata {
    pub fn parse(text: &str) -> Result<Self, Text> {
        let mut metadata = Self::default();
        for document in YamlLoader::load_from_str(text).map_err(Text::same)? {
            for (key, value) in entries(&document)? {
                metadata.set(&key, value).map_err(|why| text!("`{key}`: {why}", "`{key}`: {why}", why))?;
            }
        }
        Ok(metadata)
    }

    fn set(&mut self, key: &str, value: &Yaml) -> Result<(), Text> {
        match key {
            "title" if value.is_null() => {}
            "title" => self.title = Some(scalar(value)?),
            "timeLimitMs" => self.limits.time = limit(value)?.map_or(USUAL_LIMITS.time, Duration::from_millis),
            "memoryLimitMb" => self.limits.megabytes = limit(value)?.unwrap_or(USUAL_LIMITS.megabytes),
            "isSpecialJudge" => self.is_special_judge = flag(value)?,
            "outputOnly" => self.is_output_only = flag(value)?,
            "codes" => {
                for (file, code) in entries(value)? {
                    self.codes.insert(file, scalar(code)?);
                }
            }
            // Credits, which have no bearing on a check.
            "authors" | "externalLink" => {}
            _ => {
                return Err(text!(
                    "there is no such key; the keys are {KEYS}",
                    "그런 키는 없습니다. 쓸 수 있는 키: {KEYS}"
                ));
            }
        }
        Ok(())
    }
}

fn entries(value: &Yaml) -> Result<Vec<(String, &Yaml)>, Text> {
    match value {
        Yaml::Hash(map) => map.iter().map(|(key, value)| Ok((scalar(key)?, value))).collect(),
        Yaml::Null | Yaml::BadValue => Ok(Vec::new()),
        _ => {
            let found = scalar(value).unwrap_or("[…]".to_owned());
            Err(text!(
                "expected lines of `key: value`, with a space after the colon; found `{found}`",
                "`키: 값` 꼴로, 콜론 뒤를 한 칸 띄어 적어 주세요: `{found}`"
            ))
        }
    }
}

/// A single value as text, whether or not it was quoted.
fn scalar(value: &Yaml) -> Result<String, Text> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Ok(text.clone()),
        Yaml::Integer(number) => Ok(number.to_string()),
        Yaml::Boolean(flag) => Ok(flag.to_string()),
        _ => Err(Text::new("expected a single value", "값을 하나만 적어 주세요")),
    }
}

/// `None` for 0, which folders give where they know no limit.
fn limit(value: &Yaml) -> Result<Option<u64>, Text> {
    let found = scalar(value)?;
    let is_limit = |number: &f64| number.fract() == 0.0 && (0.0..=GREATEST_LIMIT as f64).contains(number);
    match found.trim().parse().ok().filter(is_limit) {
        Some(0.0) => Ok(None),
        Some(number) => Ok(Some(number as u64)),
        None => Err(text!(
            "expected a whole number up to {GREATEST_LIMIT}, with no unit; found `{found}`",
            "{GREATEST_LIMIT} 이하의 정수를 단위 없이 적어 주세요: `{found}`"
        )),
    }
}

fn flag(value: &Yaml) -> Result<bool, Text> {
    let found = scalar(value)?;
    match found.to_lowercase().as_str() {
        "true" | "yes" | "on" => Ok(true),
        "false" | "no" | "off" => Ok(false),
        _ => Err(text!("expected true or false; found `{found}`", "true나 false를 적어 주세요: `{found}`")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Lang;

    #[test]
    fn a_value_counts_however_it_is_spelt() {
        for (value, milliseconds) in [("500", 500), ("\"500\"", 500), ("5000.0", 5000), ("0", 2000)] {
            let metadata = Metadata::parse(&format!("timeLimitMs: {value}")).unwrap();
            assert_eq!(metadata.limits.time.as_millis(), milliseconds);
        }
        for (value, flag) in [("true", true), ("yes", true), ("'True'", true), ("no", false)] {
            let metadata = Metadata::parse(&format!("isSpecialJudge: {value}")).unwrap();
            assert_eq!(metadata.is_special_judge, flag);
        }
        assert_eq!(Metadata::parse("title: 2048").unwrap().title.unwrap(), "2048");
    }

    #[test]
    fn credits_comments_and_other_languages_are_no_error() {
        let credits = "externalLink: \"x\"\nauthors:\n  correct.kt: \"x\"\n";
        for text in ["", "# none\n", "---\n", "codes:\n", "codes:\n  correct.kt: kotlin\n", credits] {
            assert_eq!(Metadata::parse(text).unwrap().limits.megabytes, 256, "{text}");
        }
    }

    #[test]
    fn what_cannot_be_used_is_named() {
        for (text, named) in [
            ("timeLimitMS: 500", "`timeLimitMS`"),
            ("timeLimitMs:500", "`timeLimitMs:500`"),
            ("timeLimitMs: 1.5", "`1.5`"),
            ("timeLimitMs: -1", "`-1`"),
            ("timeLimitMs:", "`timeLimitMs`"),
            ("memoryLimitMb: 128 MB", "`128 MB`"),
            ("memoryLimitMb: 268435456", "`268435456`"),
            ("outputOnly: maybe", "`maybe`"),
            ("title: [a, b]", "`title`"),
            ("codes: pypy3", "`pypy3`"),
            ("title: a\n---\nlimit: 3", "`limit`"),
        ] {
            let error = Metadata::parse(text).unwrap_err();
            assert!(error.get(Lang::En).contains(named), "{text}: {error:?}");
        }
    }
}
