//! Problems that have a reference and a description of their input.

use crate::home::{Home, assert_has, shown, warnings};

const LIST: &str = "N=1..2000\nA[N]=-100..100\n";
const READ: &str = "input()\na = list(map(int, input().split()))\n";
const DESCRIBED: [&str; 5] = ["my.py", "--reference", "right.py", "--format", "list.format"];

/// The answer is the largest value, and `my.py` takes it to be at least 0.
fn largest_value() -> Home {
    let home = Home::new();
    home.write("list.format", LIST).write("sample.txt", "3\n1 5 2\n");
    home.write("right.py", format!("{READ}print(max(a))\n"));
    home.write("my.py", format!("{READ}best = 0\nfor x in a:\n    best = max(best, x)\nprint(best)\n"));
    home
}

fn with<'a>(flags: &[&'a str]) -> Vec<&'a str> {
    [&DESCRIBED, flags].concat()
}

#[test]
fn a_description_finds_and_shrinks_a_counterexample_and_says_what_it_rests_on() {
    let home = largest_value();
    let report = home.check(&with(&["--input", "sample.txt"]));
    assert_eq!(shown(&report, "input"), "1\n-1\n");
    assert_eq!(warnings(&report), ["described-input"]);

    // A guarantee that is added later also rules out the saved input.
    home.write("list.format", format!("{LIST}require A[N] >= 0\n"));
    let report = home.check(&with(&["--runs", "105"]));
    assert_eq!(report["verdict"], "passed");
    assert_eq!(warnings(&report), ["saved-input-skipped", "format-untested"]);
    assert!(report["largest_input"].as_u64().unwrap() > 4000, "{report}");
}

#[test]
fn a_sample_that_does_not_fit_stops_the_check() {
    let home = largest_value();
    home.write("sample.txt", "3\n1 500 2\n");
    let given = home.run(&[&["check"], &with(&["--input", "sample.txt"])[..]].concat());
    assert_eq!(given.code, 2);
    assert_has(&given.stderr, "sample.txt:2:3");
    assert_has(&given.stderr, "list.format:2");

    home.write("p/input.format", LIST).write("p/correct.py", home.read("right.py")).write("p/1.in", "1\n\n101\n");
    let fixed = home.run(&["check", "./p", "my.py", "--lang", "ko"]);
    assert_eq!(fixed.code, 2);
    assert_has(&fixed.stderr, "1.in:3:1");
    assert_has(&fixed.stderr, "와야 하는데");
}

#[test]
fn an_input_that_the_reference_cannot_answer_is_held_against_nobody() {
    let home = largest_value();
    home.write("right.py", format!("{READ}assert a[0] > 0 and a[-1] > 0\nprint(max(a))\n"));
    let report = home.check(&with(&["--runs", "12", "--input", "sample.txt"]));
    assert_eq!(report["verdict"], "passed");
    assert_eq!(warnings(&report), ["inputs-dropped"]);
    assert_has(report["warnings"][0]["message"].as_str().unwrap(), "probably too loose");

    home.write("right.c", "int main(void) { return 1; }\n");
    let outcome = home.run(&["check", "my.py", "--reference", "right.c", "--format", "list.format", "-j1"]);
    assert_eq!(outcome.code, 4);
    assert_has(&outcome.stderr, "every input made from list.format was dropped");
}

#[test]
fn a_folder_s_validator_guards_its_description() {
    let home = largest_value();
    home.write("p/input.format", LIST).write("p/correct.py", home.read("right.py"));
    home.write("p/validator.py", format!("{READ}assert max(a) >= 0\n"));
    let report = home.check(&["./p", "my.py", "--runs", "25"]);
    assert_eq!(report["verdict"], "passed");
    assert_has(report["warnings"][0]["message"].as_str().unwrap(), "the validator rejected");
}

#[test]
fn init_writes_a_description_that_works_and_never_overwrites() {
    let home = Home::new();
    for lang in ["en", "ko"] {
        assert_eq!(home.run(&["init", lang, "--lang", lang]).code, 0);
    }
    let input = home.run(&["generate", "./en", "--seed", "3"]).stdout;
    assert_eq!(home.run(&["generate", "./ko", "--seed", "3"]).stdout, input);

    home.write("en/correct.py", "print(input().split()[0])\n");
    let solve =
        |input: &str, flags: &[&str]| home.finish(&mut home.command(&[&["solve", "./en"], flags].concat()), input);
    assert_eq!(solve(&input, &["--strict"]).stdout.trim(), input.split(' ').next().unwrap());
    assert_eq!(solve("1 0\n5\n", &["--strict"]).code, 2);
    let lenient = solve("1 0\n5\n", &[]);
    assert_eq!(lenient.stdout, "1\n");
    assert_has(&lenient.stderr, "input.format:3");

    home.write("en/input.format", "mine");
    assert_eq!(home.run(&["init", "en"]).code, 2);
    assert_eq!(home.read("en/input.format"), "mine");
}

#[test]
fn a_check_with_nothing_to_make_inputs_from_shows_the_way_on() {
    let home = largest_value();
    let outcome = home.run(&["check", "my.py", "--reference", "right.py", "--input", "sample.txt"]);
    let words = outcome.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_has(&words, "rests on only 1 input");
    assert_has(&words, "banrye init");
    assert_has(&home.run(&["check", "my.py", "--reference", "right.py"]).stderr, "banrye init");
}
