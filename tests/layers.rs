//! Imports run one way, and the engine keeps away from the system. ARCHITECTURE.md has the same order.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

/// Each module of `src` may import only from those before it.
const ENGINE: &str = "text limits rng shrinker clock input format game games fault cancel parallel problem source \
                      runner hunt lead mend outcome gradebook view";
const SYSTEM: &str = "program languages folder check grade cli";

struct File {
    /// From `src`.
    path: PathBuf,
    /// Less its comments and tests.
    code: String,
}

impl File {
    fn module(&self) -> &str {
        self.path.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs")
    }

    /// The first group of each match.
    fn names(&self, regex: &str) -> BTreeSet<String> {
        Regex::new(regex).unwrap().captures_iter(&self.code).map(|found| found[1].to_owned()).collect()
    }
}

fn files_under(folder: &Path) -> Vec<File> {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut files = Vec::new();
    for entry in fs::read_dir(src.join(folder)).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let path = folder.join(&name);
        if ["lib.rs", "main.rs", "conformance", "tests.rs", "tests"].contains(&name.as_str()) {
            continue;
        }
        if src.join(&path).is_dir() {
            files.extend(files_under(&path));
        } else if name.ends_with(".rs") {
            let text = fs::read_to_string(src.join(&path)).unwrap();
            let product = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let lines: Vec<&str> = product.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            files.push(File { path, code: lines.join("\n") });
        }
    }
    files
}

#[test]
fn each_module_imports_only_from_those_before_it() {
    let order: Vec<&str> = ENGINE.split(' ').chain(SYSTEM.split(' ')).collect();
    let rank = |module: &str| order.iter().position(|&listed| listed == module);
    for file in files_under("".as_ref()) {
        let own_rank = rank(file.module()).unwrap_or_else(|| panic!("{} is in no layer", file.module()));
        for imported in file.names(r"crate::(\w+)") {
            assert!(rank(&imported) <= Some(own_rank), "{:?} imports {imported}", file.path);
        }
    }
}

/// A folder's `mod.rs` passes its files' items on, so an import of `super::Item` is one of the file that has it.
#[test]
fn no_two_files_of_a_folder_import_each_other() {
    let mut files = files_under("".as_ref());
    files.retain(|file| !file.path.ends_with("mod.rs"));
    let word = Regex::new(r"\w+").unwrap();
    let mut offers = Vec::new();
    let mut takes = Vec::new();
    for file in &files {
        let mut items = file.names(r"(?m)^pub\S* (?:struct|enum|trait|type|fn|const) (\w+)");
        items.insert(file.path.file_stem().unwrap().to_str().unwrap().to_owned());
        offers.push(items);
        let imports: String = file.names(r"use super::(\w+|\{[^;]*)").into_iter().map(|names| names + " ").collect();
        takes.push(word.find_iter(&imports).map(|name| name.as_str().to_owned()).collect::<BTreeSet<_>>());
    }
    let imports = |user: usize, other: usize| {
        files[user].path.parent() == files[other].path.parent() && !takes[user].is_disjoint(&offers[other])
    };
    let mut pairs = Vec::new();
    for one in 0..files.len() {
        for other in (0..one).filter(|&other| imports(one, other) && imports(other, one)) {
            pairs.push([&files[one].path, &files[other].path]);
        }
    }
    assert!(pairs.is_empty(), "{pairs:?}");
}

#[test]
fn the_engine_touches_no_file_process_variable_or_clock() {
    for file in files_under("".as_ref()) {
        if ENGINE.split(' ').any(|module| module == file.module()) && file.module() != "clock" {
            let touched =
                file.names(r"(std::(?:fs|process|env|net)\b|std::time::[^;]*(?:Instant|SystemTime)|println!)");
            assert!(touched.is_empty(), "{:?} uses {touched:?}", file.path);
        }
    }
}
