//! Tells a source's problem from its path. A wrong guess is a false verdict, so in doubt there is none.

use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::names::known_game;
use crate::folder::look_up;
use crate::problem::{Builtin, all_games};
use crate::text::Lang;

/// A source's own name, and those of its nearest folders.
const TELLING_NAMES: usize = 3;
/// BaekjoonHub writes `SWEA/D3/1234. title/title.py`, so a judge is looked for in one more.
const JUDGE_NAMES: usize = 4;
/// Folders that a build tool asks for. They say nothing, and are not counted.
const PROJECT_FOLDERS: [&str; 3] = ["src", "main", "java"];
const OUR_JUDGE: [&str; 4] = ["boj", "bj", "baekjoon", "백준"];
/// These number their own problems.
const OTHER_JUDGES: [&str; 10] = [
    "swea",
    "programmers",
    "프로그래머스",
    "leetcode",
    "codeforces",
    "jungol",
    "정올",
    "codetree",
    "코드트리",
    "softeer",
];

pub enum Guess {
    Game(Box<dyn Builtin>),
    InLibrary(PathBuf),
    /// The number of a problem that we do not have.
    Unavailable(String),
    OtherJudge,
    Nothing,
}

/// `source` is absolute.
pub fn guess(source: &Path, library: Option<&Path>) -> Guess {
    let mut names = nearest_names(source);
    if is_of_other_judge(&names) {
        return Guess::OtherJudge;
    }
    names.truncate(TELLING_NAMES);
    let numbered = |number: &str| match known_game(number) {
        Some(game) => Guess::Game(game),
        None => library
            .and_then(|library| look_up(library, number))
            .map_or_else(|| Guess::Unavailable(number.to_owned()), Guess::InLibrary),
    };

    // A number that may be a date counts only if nothing else tells.
    let mut last_resort = Guess::Nothing;
    for (depth, name) in names.iter().enumerate() {
        if let Some(game) = name.numbers().find_map(known_game) {
            return Guess::Game(game);
        }
        let firm_number = name.numbers().find(|number| !may_be_date(number));
        if let Some(game) = name.titled_game() {
            // Titles repeat: `4991. 로봇 청소기` is not the game.
            let outer_number = || names[depth + 1..].iter().find_map(|folder| folder.number_for(&*game));
            let number = firm_number.or_else(outer_number);
            return number.map_or(Guess::Game(game), numbered);
        }
        let Some(number) = firm_number.or(name.numbers().next()) else { continue };
        match numbered(number) {
            // A file that is named for one problem must not be checked against its folder's.
            found if depth == 0 => return found,
            found @ Guess::InLibrary(_) if firm_number.is_some() => return found,
            Guess::Unavailable(_) if firm_number.is_none() => {}
            found if matches!(last_resort, Guess::Nothing) => last_resort = found,
            _ => {}
        }
    }
    last_resort
}

/// Nearest first.
fn nearest_names(source: &Path) -> Vec<Name> {
    let mut names = vec![Name::new(&source.file_stem().unwrap_or_default().to_string_lossy())];
    for folder in source.iter().rev().skip(1) {
        let folder = folder.to_string_lossy();
        if names.len() < JUDGE_NAMES && !PROJECT_FOLDERS.contains(&&*folder) {
            names.push(Name::new(&folder).without_date());
        }
    }
    names
}

/// The nearest name that mentions a judge decides.
fn is_of_other_judge(names: &[Name]) -> bool {
    let nearest = names.iter().find(|name| name.has_any(&OUR_JUDGE) || name.has_any(&OTHER_JUDGES));
    nearest.is_some_and(|name| !name.has_any(&OUR_JUDGE))
}

/// A year, or a month and a day.
fn may_be_date(number: &str) -> bool {
    let number: u32 = number.parse().unwrap_or(0);
    let is_day = (10..=12).contains(&(number / 100)) && (1..=31).contains(&(number % 100));
    is_day || is_year(number)
}

fn is_year(number: u32) -> bool {
    (2015..=2039).contains(&number)
}

/// A name as its runs of digits, of Latin letters and of other letters, in lower case.
struct Name {
    words: Vec<String>,
}

impl Name {
    fn new(name: &str) -> Self {
        let kind = |letter: char| (letter.is_alphanumeric(), letter.is_ascii_digit(), letter.is_ascii());
        let letters: Vec<char> = name.nfc().flat_map(char::to_lowercase).collect();
        let runs = letters.chunk_by(|&one, &next| kind(one) == kind(next));
        Self { words: runs.filter(|run| run[0].is_alphanumeric()).map(|run| run.iter().collect()).collect() }
    }

    /// Drops the year of `2023.03.10`, `2023_11` or `2024_상반기`.
    fn without_date(mut self) -> Self {
        let has_more = self.words.len() > 1;
        if has_more && self.words[0].parse().is_ok_and(is_year) {
            let is_month = self.words[1].parse::<u8>().is_ok();
            if is_month || ["년", "상반기", "하반기"].contains(&self.words[1].as_str()) {
                self.words.remove(0);
            }
        }
        self
    }

    fn has_any(&self, words: &[&str]) -> bool {
        self.words.iter().any(|word| words.contains(&word.as_str()))
    }

    /// Those of four or five digits.
    fn numbers(&self) -> impl Iterator<Item = &str> {
        let numbers = self.words.iter().map(|word| word.trim_start_matches('0'));
        numbers.filter(|number| (4..=5).contains(&number.len()) && number.parse::<u32>().is_ok())
    }

    /// A game that the whole name stands for, or whose Korean title is among its words.
    fn titled_game(&self) -> Option<Box<dyn Builtin>> {
        known_game(&self.words.concat()).or_else(|| all_games().into_iter().find(|game| self.has_title(&**game)))
    }

    /// Not if a digit follows, which makes a sequel of it: `아기 상어 2` is another problem.
    fn has_title(&self, game: &dyn Builtin) -> bool {
        let title = korean_title(game);
        for start in 0..self.words.len() {
            let mut rest = title.as_str();
            let mut words = self.words[start..].iter();
            while let Some(shorter) = words.next().and_then(|word| rest.strip_prefix(word.as_str())) {
                rest = shorter;
                if rest.is_empty() {
                    return !words.next().is_some_and(|next| next.len() == 1 && next.parse::<u8>().is_ok());
                }
            }
        }
        false
    }

    /// The number that this folder gives to a problem with the title of `game`, if it has that title or no other word.
    fn number_for(&self, game: &dyn Builtin) -> Option<&str> {
        let number = self.numbers().find(|number| !may_be_date(number) && !number.ends_with("00"))?;
        let is_bare = self.words.iter().all(|word| word == number || OUR_JUDGE.contains(&word.as_str()));
        let has_title = self.words.concat().contains(&korean_title(game));
        let is_other_game =
            known_game(number).is_some_and(|other| !korean_title(&*other).contains(&korean_title(game)));
        ((is_bare || has_title) && !is_other_game).then_some(number)
    }
}

fn korean_title(game: &dyn Builtin) -> String {
    Name::new(game.about().title.get(Lang::Ko)).words.concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(path: &str, library: Option<&Path>) -> String {
        match guess(&Path::new("/home").join(path), library) {
            Guess::Game(game) => game.id().to_owned(),
            Guess::InLibrary(folder) => format!("library {}", folder.file_name().unwrap().display()),
            Guess::Unavailable(number) => number,
            Guess::OtherJudge => "other judge".to_owned(),
            Guess::Nothing => "nothing".to_owned(),
        }
    }

    #[test]
    fn a_path_names_its_own_problem_or_none() {
        for (path, expected) in [
            ("백준/Gold/17143.\u{2005}낚시왕/낚시왕.py", "fishing-king"),
            ("3190_뱀/kim/src/Main.java", "snake"),
            ("week3/BOJ_마법사 상어와 파이어볼_kim.py", "fireballs"),
            ("2023.03.10/1115_아기상어.py", "baby-shark"),
            ("week3/G2_새로운게임2/Main.java", "new-game-2"),
            ("17837/새로운 게임.py", "new-game-2"),
            ("17143/뱀.py", "snake"),
            ("3000/뱀.py", "snake"),
            ("16236 아기 상어/아기상어2.py", "baby-shark"),
            ("백준/Gold/4991. 로봇 청소기/로봇 청소기.py", "4991"),
            ("4991/로봇청소기.py", "4991"),
            ("17143/10875_뱀.py", "10875"),
            ("week3/BOJ_아기 상어 2.py", "nothing"),
            ("week3/뱀과 사다리 게임.py", "nothing"),
            ("week3/snake_case.py", "nothing"),
            ("SWEA/D3/3190. title/title.py", "other judge"),
            ("swea/boj_3190.py", "snake"),
        ] {
            assert_eq!(told(path, None), expected, "{path}");
        }
    }

    #[test]
    fn a_date_is_no_problem_of_the_library() {
        let library = tempfile::TempDir::new().unwrap();
        for number in ["1115", "1753", "2023"] {
            std::fs::create_dir(library.path().join(number)).unwrap();
        }
        for (path, expected) in [
            ("2023_11/kim/notes.py", "nothing"),
            ("1753/1115/Main.java", "library 1753"),
            ("뱀/1115/Main.java", "snake"),
            ("1115/Main.java", "library 1115"),
            ("week3/2023_1753.py", "library 1753"),
        ] {
            assert_eq!(told(path, Some(library.path())), expected, "{path}");
        }
    }
}
