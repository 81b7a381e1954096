//! Which file of a problem folder plays which role. The names are those of testcase.ac; a folder of `.in` and
//! `.out` pairs is the simplest case of them.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use yaml_rust2::{Yaml, YamlLoader};

use super::read_text;
use crate::fault::Fault;
use crate::limits::Limits;
use crate::program::Language;
use crate::text::{Text, text};

const USUAL_LIMITS: Limits = Limits::new(2000, 256);

#[derive(Debug)]
pub struct Layout {
    pub id: String,
    pub title: Option<String>,
    pub limits: Limits,
    pub reference: Option<PathBuf>,
    pub generators: Vec<PathBuf>,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    /// Smallest first.
    pub(super) fixed: Vec<Fixed>,
    pub(super) single_generators: Vec<Fixed>,
    /// The one input is empty.
    pub(super) is_output_only: bool,
    is_special_judge: bool,
    /// Languages that the metadata sets, by file name.
    codes: HashMap<String, Language>,
    /// A reference that is passed over, since we cannot build its language.
    foreign_reference: Option<PathBuf>,
}

/// An input, or the program that prints it, and the file with its answer.
#[derive(Debug)]
pub struct Fixed {
    pub path: PathBuf,
    pub answer: Option<PathBuf>,
}

impl Layout {
    /// No folder: the roles are filled from the command line.
    pub fn empty(id: String) -> Self {
        Self {
            id,
            title: None,
            limits: USUAL_LIMITS,
            reference: None,
            generators: Vec::new(),
            validator: None,
            checker: None,
            fixed: Vec::new(),
            single_generators: Vec::new(),
            is_output_only: false,
            is_special_judge: false,
            codes: HashMap::new(),
            foreign_reference: None,
        }
    }

    pub fn read(folder: &Path) -> Result<Self, Fault> {
        let mut layout = Self::empty(id(&folder.canonicalize().map_err(Fault::unreadable(folder))?));
        layout.read_metadata(&folder.join("metadata.yaml"))?;
        layout.assign_roles(folder)?;
        // Where `oj` keeps its pairs.
        if layout.fixed.is_empty() && folder.join("test").is_dir() {
            layout.assign_roles(&folder.join("test"))?;
        }
        layout.fixed.sort_by_cached_key(|fixed| fixed.path.metadata().map_or(0, |metadata| metadata.len()));
        Ok(layout)
    }

    fn read_metadata(&mut self, path: &Path) -> Result<(), Fault> {
        if !path.exists() {
            return Ok(());
        }
        let documents = YamlLoader::load_from_str(&read_text(path)?).map_err(|error| {
            let path = path.display();
            Fault::setup(text!("cannot read {path}: {error}", "{path} 파일을 읽을 수 없습니다: {error}"))
        })?;
        let metadata = documents.first().unwrap_or(&Yaml::Null);
        // Some folders give a limit of 0 where they know none.
        let limit =
            |key: &str| metadata[key].as_i64().filter(|limit| (1..=1 << 24).contains(limit)).map(i64::unsigned_abs);
        self.limits = Limits::new(
            limit("timeLimitMs").unwrap_or(USUAL_LIMITS.time.as_millis() as u64),
            limit("memoryLimitMb").unwrap_or(USUAL_LIMITS.megabytes),
        );
        self.title = metadata["title"].as_str().map(str::to_owned);
        self.is_special_judge = metadata["isSpecialJudge"].as_bool() == Some(true);
        self.is_output_only = metadata["outputOnly"].as_bool() == Some(true);
        let code = |(name, code): (&Yaml, &Yaml)| Some((name.as_str()?.to_owned(), Language::named(code.as_str()?)?));
        self.codes = metadata["codes"].as_hash().into_iter().flatten().filter_map(code).collect();
        Ok(())
    }

    fn assign_roles(&mut self, folder: &Path) -> Result<(), Fault> {
        let entries = fs::read_dir(folder).map_err(Fault::unreadable(folder))?.flatten();
        let mut names = Vec::from_iter(entries.filter_map(|entry| entry.file_name().into_string().ok()));
        names.retain(|name| !name.starts_with('.') && folder.join(name).is_file());
        names.sort();
        let answer =
            |name: String| names.iter().find(|other| other.eq_ignore_ascii_case(&name)).map(|name| folder.join(name));
        for name in &names {
            let (path, name) = (folder.join(name), name.to_ascii_lowercase());
            let is_source = self.language_of(&path).is_some();
            match name.split(['_', '.']).next().unwrap_or_default() {
                _ if name.contains(".out") => {}
                "correct" if is_source => _ = self.reference.get_or_insert(path),
                "correct" => self.foreign_reference = Some(path),
                "generator" if is_source => self.generators.push(path),
                "singlegen" if is_source => self.single_generators.push(Fixed { path, answer: answer(name + ".out") }),
                "validator" if is_source => self.validator = Some(path),
                "checker" if is_source => self.checker = Some(path),
                _ if name.contains(".in") && !is_source => {
                    self.fixed.push(Fixed { path, answer: answer(name.replacen(".in", ".out", 1)) });
                }
                _ if name.starts_with("testcase") => self.fixed.push(Fixed { path, answer: None }),
                _ => {}
            }
        }
        Ok(())
    }

    pub(super) fn language_of(&self, path: &Path) -> Option<Language> {
        let code = path.file_name().and_then(|name| self.codes.get(name.to_str()?));
        code.copied().or(Language::of_file(path))
    }

    /// Drops the inputs that nothing can answer, and says why nothing can be checked, if that is so.
    pub(super) fn settle(&mut self, has_given_inputs: bool) -> Result<(), Text> {
        if self.reference.is_none() {
            self.generators.clear();
            self.is_output_only = false;
            self.fixed.retain(|fixed| fixed.answer.is_some());
            self.single_generators.retain(|fixed| fixed.answer.is_some());
        }
        let has_inputs =
            self.is_output_only || self.fixed.len() + self.single_generators.len() + self.generators.len() > 0;
        match (&self.reference, &self.foreign_reference) {
            _ if self.is_special_judge && self.checker.is_none() => Err(Text::new(
                "it has several right answers, but no checker.cpp to judge them; pass one with --checker",
                "정답이 여러 가지인 문제인데 이를 판정할 checker.cpp가 없습니다. --checker로 지정하세요",
            )),
            _ if has_inputs => Ok(()),
            (Some(_), _) if has_given_inputs => Ok(()),
            (Some(_), _) => Err(Text::new(
                "it has no generator and no input; pass --generator or --input",
                "생성기도 입력도 없습니다. --generator나 --input을 지정하세요",
            )),
            (None, Some(path)) => {
                let path = path.display();
                Err(text!(
                    "its reference, {path}, is in a language that banrye cannot build; pass another with --reference",
                    "정답 코드({path})의 언어는 banrye가 빌드할 수 없습니다. --reference로 다른 코드를 지정하세요"
                ))
            }
            (None, None) => Err(Text::new(
                "it has neither a reference (correct.*) nor NAME.in and NAME.out pairs; pass --reference",
                "정답 코드(correct.*)도, 이름.in과 이름.out 쌍도 없습니다. --reference를 지정하세요",
            )),
        }
    }
}

/// In a library, the path below `testcase/<type>/`. Elsewhere the folder's name, after its parent's if it says little.
fn id(folder: &Path) -> String {
    let parts = Vec::from_iter(folder.iter().skip(1).map(|part| part.to_string_lossy()));
    let last = parts.len().saturating_sub(1);
    let is_common = parts.last().is_some_and(|name| ["test", "tests", "cases", "data"].contains(&&**name));
    let in_library = parts.iter().rposition(|part| part == "testcase").map(|at| (at + 2).min(last));
    let first = in_library.unwrap_or(last.saturating_sub(is_common.into()));
    Some(parts[first..].join("-")).filter(|id| !id.is_empty()).unwrap_or("problem".into())
}
