//! `solve` and `generate` on a problem folder, as someone who sets a problem uses them.

use crate::home::{Home, assert_has, names};

/// The problem: print the larger of two numbers from 1 to 9.
fn larger() -> Home {
    let home = Home::new();
    home.write("p/correct.py", "print(max(map(int, input().split())))");
    home.write("p/generator.py", "import sys\nseed = int(sys.argv[1])\nprint(seed % 9 + 1, seed // 9 % 9 + 1)");
    home
}

#[test]
fn solve_asks_the_reference_and_strict_asks_the_validator() {
    let home = larger();
    home.write("good.in", "3 8\n").write("bad.in", "3 80\n");
    assert_eq!(home.run(&["solve", "p", "good.in"]).stdout, "8\n");
    assert_has(&home.run(&["solve", "p", "good.in", "--strict"]).stderr, "no validator");

    home.write("p/validator.py", "assert all(0 < int(word) < 10 for word in input().split())");
    assert_eq!(home.run(&["solve", "p", "good.in", "--strict"]).stdout, "8\n");
    let strict = home.run(&["solve", "p", "bad.in", "--strict"]);
    assert_eq!((strict.code, &*strict.stdout), (2, ""));
    let lenient = home.run(&["solve", "p", "bad.in"]);
    assert_eq!(lenient.stdout, "80\n");
    assert_has(&lenient.stderr, "would never send");
    let unanswerable = home.write("words.in", "a b\n").run(&["solve", "p", "words.in"]);
    assert_eq!(unanswerable.code, 2, "{unanswerable:?}");
}

#[test]
fn generate_hands_the_seed_to_the_generator() {
    let home = larger();
    assert_eq!(home.run(&["generate", "p", "--library", ".", "--seed", "11"]).stdout, "3 2\n");
    assert_eq!(home.run(&["generate", "p", "--size", "large"]).code, 2);
    home.write("q/correct.py", "print(1)");
    assert_has(&home.run(&["generate", "q"]).stderr, "no generator");
}

#[test]
fn a_suite_fails_each_rejected_program_and_names_the_rest() {
    let home = Home::new();
    home.write("p/correct.py", "print(max(map(int, input().split())))");
    home.write("p/1.in", "1 1\n").write("p/2.in", "1 22\n").write("p/3.in", "333 1\n");
    home.write("p/rejected_first.py", "print(input().split()[0])");
    home.write("p/rejected_last.py", "print(input().split()[1])");
    home.write("p/rejected_least.py", "print(min(map(int, input().split())))");
    home.write("p/rejected_right.py", "print(sorted(map(int, input().split()))[1])");
    home.write("p/rejected_foreign.kt", "fun main() {}");
    let outcome = home.run(&["generate", "p", "--out", "suite"]);
    assert_eq!(outcome.code, 1, "{outcome:?}");
    assert_eq!(names(&home.path("suite")), ["01.in", "01.out", "02.in", "02.out"]);
    assert_eq!(["suite/01.out", "suite/02.out"].map(|name| home.read(name)), ["22\n", "333\n"]);
    assert_has(&outcome.stdout, "rejected_least.py    Wrong answer on 01.in");
    assert_has(&outcome.stdout, "rejected_right.py    NOT FAILED");
    assert_has(&outcome.stdout, "rejected_foreign.kt  NOT RUN");
    assert_eq!(home.run(&["generate", "p", "--out", "suite"]).code, 2);
}
