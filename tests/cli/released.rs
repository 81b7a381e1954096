//! What `docs/reference.md` promises of the command line. The files in `tests/released` are what
//! version 0.1.0 printed: mend the product to fit them, and do not record them again.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::home::{Home, fixture, names, solution, warnings};

const ADD: &str = "print(sum(map(int, input().split())))\n";

fn recorded(name: &str) -> String {
    fs::read_to_string(fixture(&format!("released/{name}"))).unwrap()
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Each new line holds all that the old one does, and may have further keys.
#[track_caller]
fn assert_covers(new: &[Value], old: &[Value]) {
    assert_eq!(new.len(), old.len(), "{new:?}");
    for (new, old) in new.iter().zip(old) {
        for (key, value) in old.as_object().unwrap() {
            assert_eq!(new.get(key), Some(value), "{key} in {new}");
        }
    }
}

/// `object` has each of `keys`, with a value of this kind.
#[track_caller]
fn assert_keys(object: &Value, is_kind: fn(&Value) -> bool, keys: &[&str]) {
    for key in keys {
        assert!(object.get(key).is_some_and(is_kind), "{key} in {object}");
    }
}

#[test]
fn every_flag_is_still_there() {
    let check = "--run --input --no-explain --html --json --time --runs --seed --jobs -j \
                 --shrink-time --time-limit --memory-limit --cold --library --reference \
                 --generator --validator --checker --shrink-unverified";
    let home = Home::new();
    for (command, flags) in [
        ("check", check),
        ("solve", "--strict"),
        ("replay", "--strict --mistake --from --to --ascii --json --html"),
        ("audit", "--player --keep-going --json"),
        ("generate", "--seed --size --out --full --force"),
        ("games", ""),
        ("completions", ""),
    ] {
        let help = home.run(&[command, "--help"]).stdout;
        let mut listed = Vec::new();
        for line in help.lines() {
            let words = line.split([' ', ',']).filter(|word| !word.is_empty());
            listed.extend(words.take_while(|word| word.starts_with('-')));
        }
        for flag in flags.split_whitespace().chain(["--lang", "--color", "--help", "-h"]) {
            assert!(listed.contains(&flag), "{command} has lost {flag}");
        }
    }
    assert_eq!(home.run(&["--version"]).code, 0);
}

#[test]
fn exit_codes_keep_their_meanings() {
    let home = Home::new();
    home.write("add/1.in", "1 2\n").write("add/1.out", "3\n");
    home.write("broken/1.in", "1 2\n").write("broken/correct.py", "raise ValueError");
    home.write("right.py", ADD).write("wrong.py", "print(input())").write("unbuilt.py", "print(");
    home.write("honest.log", "1 1 M 2\n").write("cheat.log", "1 1 F 2\n");
    for (command, code) in [
        ("check add right.py", 0),
        ("audit honest.log", 0),
        ("check add wrong.py", 1),
        ("audit cheat.log", 1),
        ("check --no-such-flag", 2),
        ("solve snake add/1.in", 2),
        ("check add unbuilt.py", 3),
        ("check broken right.py", 4),
    ] {
        let words: Vec<&str> = command.split(' ').collect();
        assert_eq!(home.run(&words).code, code, "{command}");
    }
}

#[test]
fn each_form_of_each_mistake_prints_what_it_did() {
    let home = Home::new();
    let cases: Vec<Value> = serde_json::from_str(&recorded("mistakes.json")).unwrap();
    for case in cases {
        let game = case["game"].as_str().unwrap();
        home.write("case.in", case["input"].as_str().unwrap());
        for (form, output) in case["prints"].as_object().unwrap() {
            let args = ["replay", game, "case.in", "--json", "--to", "0", "--mistake", form];
            let replay = home.command(&args).output().unwrap();
            assert!(replay.status.success(), "{game} has lost {form}");
            let endings = json_lines(str::from_utf8(&replay.stdout).unwrap());
            assert_eq!(endings[1]["rules"], "mistaken");
            assert_eq!(endings[1]["output"], *output, "{game} {form}");
        }
    }
}

#[test]
fn replays_keep_their_events() {
    let home = Home::new();
    for file in names(fixture("released/inputs").as_ref()) {
        let game = file.strip_suffix(".in").unwrap();
        let input = fixture(&format!("released/inputs/{file}"));
        let replay = home.run(&["replay", game, &input, "--json"]).stdout;
        assert_covers(&json_lines(&replay), &json_lines(&recorded(&format!("replays/{game}.jsonl"))));
    }
}

#[test]
fn an_audit_keeps_its_keys() {
    let home = Home::new();
    let log = recorded("inputs/ajou-survival.in");
    let lines = json_lines(&home.finish(&mut home.command(&["audit", "--json"]), &log).stdout);
    assert_covers(&lines, &json_lines(&recorded("audit.jsonl")));
    assert_keys(&lines[0], Value::is_string, &["message"]);
}

#[test]
fn a_report_keeps_its_keys() {
    let home = Home::new();
    let wrong = fixture("programs/fishing-king/w01.py");
    let failed = home.check(&["17143", &wrong, "--runs", "60", "--shrink-time", "0"]);
    let passed = home.write("right.py", solution() + "print(total)").check(&["17143", "right.py", "--runs", "2"]);
    let unbuilt = home.write("unbuilt.py", "print(").check(&["17143", "unbuilt.py"]);
    for (report, verdict) in [(&failed, "wrong-answer"), (&passed, "passed"), (&unbuilt, "compile-error")] {
        let outline = json!({"version": 1, "problem": "fishing-king", "seed": 0, "verdict": verdict});
        assert_covers(std::slice::from_ref(report), &[outline]);
        assert_keys(report, Value::is_u64, &["runs"]);
        assert_keys(report, Value::is_array, &["warnings"]);
    }
    assert_keys(&passed, Value::is_null, &["first_failure", "counterexample", "diagnosis", "compiler_output"]);
    assert_keys(&unbuilt, Value::is_string, &["compiler_output"]);
    assert_keys(&failed, Value::is_u64, &["first_failure"]);

    let counterexample = &failed["counterexample"];
    assert_keys(counterexample, Value::is_string, &["input", "expected", "actual", "stderr", "path"]);
    assert_keys(counterexample, |value| value.is_null() || value.is_string(), &["note", "sanitizer"]);

    let diagnosis = &failed["diagnosis"];
    assert_eq!(diagnosis["match"], "exact");
    assert_eq!(diagnosis["mistakes"], json!(["eat-before-all-moved"]));
    assert_keys(diagnosis, Value::is_u64, &["failures", "explained", "breakdowns", "foreseen"]);
    assert_keys(diagnosis, Value::is_array, &["ties", "situations"]);
}

#[test]
fn warnings_keep_their_ids() {
    let home = Home::new();
    home.write("lines.in", "2 2\n1 1 M 2\n2 1 M 1\n");
    home.write("one_line.py", "input()\nprint(0, 0)");
    let report = home.check(&["23293", "one_line.py", "--input", "lines.in", "--runs", "1"]);
    assert!(warnings(&report).contains(&"layout-differs"), "{report}");
    assert_keys(&report["warnings"][0], Value::is_string, &["message"]);

    home.write("add/1.in", "1 2\n").write("add/1.out", "3\n");
    home.write("to_file.py", "open('output.txt', 'w').write(input())");
    let report = home.check(&["add", "to_file.py"]);
    assert!(warnings(&report).contains(&"writes-local-file"), "{report}");

    // The tests of their own topics raise the other ids, but these need a race or a slow run.
    let sources = rust_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    for id in ["near-time-limit", "other-failure", "shrinking-stopped", "unconfirmed"] {
        assert!(sources.contains(&format!("\"{id}\"")), "no source has the warning {id}");
    }
}

fn rust_sources(folder: &Path) -> String {
    let mut sources = String::new();
    for name in names(folder) {
        let path = folder.join(&name);
        if path.is_dir() {
            sources += &rust_sources(&path);
        } else if name.ends_with(".rs") && name != "tests.rs" {
            sources += &fs::read_to_string(path).unwrap();
        }
    }
    sources
}

#[test]
fn an_input_that_it_saved_for_a_game_is_tried() {
    let home = Home::new();
    home.write(".banrye/fishing-king/1.in", "37 41 1\n1 1 0 1 1\n");
    home.write(".banrye/fishing-king/1.out", "1\n");
    home.write("my.py", solution() + "print(total + (R == 37 and C == 41))");
    let report = home.check(&["17143", "my.py", "--runs", "1", "--no-explain", "--shrink-time", "0"]);
    assert_eq!(report["counterexample"]["input"], "37 41 1\n1 1 0 1 1\n");
}

#[test]
fn an_input_that_it_saved_for_another_problem_is_tried() {
    for (saved_in, problem) in [
        ("add", &["./add"][..]),
        ("1000", &["1000", "--library", "library"]),
        ("slow-d2cbc5", &["--reference", "slow.py", "--generator", "generator.py"]),
    ] {
        let home = Home::new();
        for folder in ["add", "library/testcase/boj/1000"] {
            home.write(&format!("{folder}/1.in"), "1 2\n").write(&format!("{folder}/correct.py"), ADD);
        }
        home.write("slow.py", ADD).write("generator.py", "print(1, 2)");
        home.write(&format!(".banrye/{saved_in}/1.in"), "123457 5\n");
        home.write(&format!(".banrye/{saved_in}/1.out"), "123462\n");
        home.write("my.py", "a, b = map(int, input().split())\nprint(a + b + (a == 123457))");
        let report = home.check(&[problem, &["my.py", "--runs", "1", "--shrink-time", "0"]].concat());
        assert_eq!(report["counterexample"]["input"], "123457 5\n", "{saved_in}");
    }
}
