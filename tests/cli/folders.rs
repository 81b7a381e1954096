//! Problems that are given as files.

use crate::home::{Home, assert_has, fixture, shown, warnings};

const REFERENCE: &str = "input()\nprint(max(map(int, input().split())))";
/// Forgets the last number.
const WRONG: &str = "n = int(input())\nprint(max([0, *map(int, input().split())][:n]))";
const GENERATOR: &str = "import random, sys\nrandom.seed(sys.argv[1])\nn = random.randint(5, 9)\nprint(n)\nprint(*random.sample(range(10, 99), n))";
const VALIDATOR: &str = "n, *a = map(int, open(0).read().split())\nassert len(a) == n > 0 and min(a) > 0";

fn maximum() -> Home {
    let home = Home::new();
    home.write("my.py", WRONG).write("max/correct.py", REFERENCE).write("max/generator.py", GENERATOR);
    home
}

#[test]
fn each_format_shrinks_to_about_its_smallest_failure() {
    for (folder, wrong, smallest) in [
        ("array-spikes", "plateau", 8),
        ("chargrid-lamps", "visited", 12),
        ("graph-introductions", "triangle", 16),
        ("tree-mine", "greedy", 22),
        ("multitest-socks", "no_reset", 10),
        ("special-voucher", "same_item", 8),
    ] {
        let (home, folder) = (Home::new(), fixture(&format!("folders/{folder}")));
        assert_eq!(home.check(&[&folder, &format!("{folder}/correct_main.py"), "--runs", "8"])["verdict"], "passed");
        let report = home.check(&[&folder, &format!("{folder}/rejected_{wrong}.py"), "--shrink-time", "200"]);
        assert!(shown(&report, "input").len() <= smallest + 4, "{report}");
    }
}

#[test]
fn a_library_is_looked_up_by_number_and_a_game_wins() {
    let home = Home::new();
    for number in ["1234", "17143"] {
        home.write(&format!("lib/testcase/boj/{number}/sample_1.in"), "1\r\n5\r\n");
        home.write(&format!("lib/testcase/boj/{number}/sample_1.out"), "5\r\n");
    }
    home.write("1234.py", REFERENCE);
    assert_eq!(home.check(&["1234.py", "--library", "lib"])["verdict"], "passed");
    assert_eq!(home.check(&["17143", "1234.py", "--library", "lib"])["problem"], "fishing-king");
    let unknown = home.run(&["check", "1234.py"]);
    assert_eq!(unknown.code, 2);
    assert_has(&unknown.stderr, "git clone");
}

#[test]
fn a_generated_suite_is_a_problem_folder() {
    let home = Home::new();
    assert_eq!(home.run(&["generate", "17143", "--out", "suite"]).code, 0);
    for (file, verdict) in [("correct.py", "passed"), ("w01.py", "wrong-answer"), ("w02.py", "wrong-answer")] {
        assert_eq!(home.check(&["suite", &fixture(&format!("programs/fishing-king/{file}"))])["verdict"], verdict);
    }
}

#[test]
fn roles_can_be_given_as_flags() {
    let home = maximum();
    let roles = ["--reference", "max/correct.py", "--generator", "max/generator.py", "--validator", "valid.py"];
    let report = home.write("valid.py", VALIDATOR).check(&[&["my.py", "--shrink-time", "4"], &roles[..]].concat());
    assert!(shown(&report, "input").starts_with("1\n") && warnings(&report).is_empty(), "{report}");
}

#[test]
fn with_no_validator_nothing_is_edited_unless_asked() {
    let home = maximum();
    let report = home.check(&["max", "my.py", "--shrink-time", "4"]);
    assert!(shown(&report, "input").split_whitespace().count() > 5, "{report}");
    assert_eq!(warnings(&report), ["not-shrunk"]);

    home.write("big.in", "6\n1 2 3 4 5 6\n");
    let report = home.check(&["my.py", "--reference", "max/correct.py", "--input", "big.in"]);
    assert_eq!((shown(&report, "input"), warnings(&report)), ("1\n1\n", vec!["unverified-input"]));
}

#[test]
fn a_broken_folder_is_never_the_programs_fault() {
    for (file, text, named) in [
        ("max/correct.py", "raise ValueError", "max/correct.py"),
        ("max/generator.py", "print(", "max/generator.py"),
        ("max/validator.py", "exit(3)", "max/generator.py"),
        ("max/checker.py", "exit(3)", "max/checker.py"),
        ("max/validator.cpp", "#include \"testlib.h\"", "testlib.h"),
        ("max/metadata.yaml", "isSpecialJudge: true", "checker.cpp"),
        ("max/checker.go", "package main", "checker.cpp"),
        ("max/metadata.yaml", "title: [", "max/metadata.yaml"),
    ] {
        let outcome = maximum().write(file, text).run(&["check", "max", "my.py"]);
        assert_eq!((outcome.code, &*outcome.stdout), (4, ""), "{file}");
        assert_has(&outcome.stderr, named);
    }
}

#[test]
fn testlib_is_found_where_a_clone_keeps_it() {
    let home = maximum();
    home.write("third_party/testlib/testlib.h", "#define VALID 0");
    home.write("max/validator.cpp", "#include \"testlib.h\"\nint main() { return VALID; }");
    assert_eq!(home.check(&["max", "max/correct.py", "--runs", "2"])["verdict"], "passed");
}

#[test]
fn pairs_are_found_as_people_name_them_whatever_lies_beside() {
    for (input, answer, strays) in [
        ("test/sample-1.in", "test/sample-1.out", &["desktop.ini", "pytest.ini", "my.in"][..]),
        ("input1.txt", "output1.txt", &["input.txt", "output.txt"]),
        ("sample_input.txt", "sample_output.txt", &[]),
        ("testcase_input.txt", "testcase_output.txt", &[]),
        ("input.txt", "output.txt", &[]),
    ] {
        let home = Home::new();
        home.write(&format!("max/{input}"), "2\n4 5\n").write(&format!("max/{answer}"), "5\n");
        for stray in strays {
            home.write(&format!("max/{stray}"), "stray");
        }
        let report = home.write("my.py", REFERENCE).check(&["max", "my.py"]);
        assert!(report["verdict"] == "passed" && report["runs"] == 1, "{input}: {report}");
    }
}

#[test]
fn metadata_that_cannot_be_used_is_named() {
    for (metadata, named) in [
        ("timeLimitMS: 500", "timeLimitMS"),
        ("isSpecialJudge: yes", "checker.cpp"),
        ("codes:\n  corect.py: pypy3", "corect.py"),
        ("codes:\n  correct.py: kotlin", "kotlin"),
    ] {
        let outcome = maximum().write("max/metadata.yaml", metadata).run(&["check", "max", "my.py"]);
        assert_eq!(outcome.code, 4, "{metadata}");
        assert_has(&outcome.stderr, named);
    }
}

#[test]
fn the_line_that_differs_is_shown_wherever_it_stands() {
    let home = Home::new();
    let answers: String = (1..=50).map(|test| format!("#{test} 7\n")).collect();
    home.write("many/sample_input.txt", "50\n").write("many/sample_output.txt", answers);
    home.write("my.py", "for t in range(1, int(input()) + 1):\n    print(f'#{t}', 7 + (t == 37))");
    let report = home.run(&["check", "many", "my.py"]).stdout;
    for part in ["#37 7", "#37 8", "on line 37"] {
        assert_has(&report, part);
    }
}
