//! The main job.

use serde_json::json;

use crate::home::{Home, assert_has, fixture, names, shown, solution, warnings};

/// The answer by a solution that shares no code with banrye.
fn independent_answer(home: &Home, game: &str, input: &str) -> String {
    let mut python = std::process::Command::new("python3");
    python.arg(fixture(&format!("programs/{game}/correct.py")));
    home.finish(python.stdin(std::process::Stdio::piped()).stdout(std::process::Stdio::piped()), input).stdout
}

#[test]
fn listed_mistakes_are_found_shrunk_and_named() {
    for (game, file, mistake, smallest) in [
        ("fishing-king", "w01.py", "eat-before-all-moved", 26),
        ("fishing-king", "w02.py", "remove-while-iterating", 36),
        ("fishing-king", "W03.java", "up-down-swapped", 26),
        ("fishing-king", "w04.cpp", "period-from-columns", 26),
        ("new-game-2", "w01.py", "stuck-keeps-direction", 60),
        ("new-game-2", "w02.py", "bounce-ignores-red", 60),
        ("new-game-2", "w03.py", "limit-999", 137),
        ("new-game-2", "w04.cpp", "end-exactly-four", 66),
        ("new-game-2", "W06.java", "end-check-after-turn", 60),
        ("ajou-survival", "w01.py", "failed-craft-consumes-nothing", 40),
        ("ajou-survival", "W03.java", "banned-player-ignored", 28),
        ("ajou-survival", "w04.js", "bans-sorted-as-text", 30),
        ("ajou-survival", "w05.cpp", "inventory-is-a-set", 48),
    ] {
        let home = Home::new();
        let report = home.check(&[game, &fixture(&format!("programs/{game}/{file}"))]);
        let (input, diagnosis) = (shown(&report, "input"), &report["diagnosis"]);
        assert_eq!((&diagnosis["match"], &diagnosis["mistakes"]), (&json!("exact"), &json!([mistake])), "{report}");
        assert!(input.len() <= (smallest * 5 / 4).max(smallest + 12), "{report}");
        assert_eq!(shown(&report, "expected").trim(), independent_answer(&home, game, input).trim());
    }
}

#[test]
fn other_bugs_are_found_and_get_no_exact_name() {
    for (game, file) in [("fishing-king", "w08.py"), ("fishing-king", "W10.java"), ("new-game-2", "w09.cpp")] {
        let report = Home::new().check(&[game, &fixture(&format!("programs/{game}/{file}"))]);
        assert!(matches!(report["diagnosis"]["match"].as_str(), Some("none" | "closest")), "{report}");
    }
}

/// A stand-in for PyPy, on which the program takes its quick way.
#[cfg(unix)]
#[test]
fn a_program_that_is_only_slow_is_tried_under_pypy() {
    let home = Home::new();
    let made =
        std::process::Command::new("python3").args(["-m", "venv", "--without-pip"]).arg(home.path("quick")).status();
    assert!(made.unwrap().success());
    home.write(
        "my.py",
        solution() + "import sys\nwhile M > 5000 and 'quick' not in sys.executable: pass\nprint(total)",
    );
    let check = |flags: &[&str]| {
        let args = [&["check", "17143", "my.py", "--time", "0", "--time-limit", "0.1"], flags].concat();
        home.finish(home.command(&args).env("BANRYE_PYPY", home.path("quick/bin/python")), "")
    };
    let slow = check(&[]);
    assert_eq!(slow.code, 1, "{slow:?}");
    assert_has(&slow.stdout, "[only-slow]");
    assert_has(&slow.stdout, "full-size inputs right");
    assert_eq!(check(&["--pypy"]).code, 0);
}

#[test]
fn full_size_inputs_expose_short_arrays_and_slow_programs() {
    for (file, verdict) in [("W09.java", "runtime-error"), ("w10.py", "time-limit")] {
        let source = fixture(&format!("programs/ajou-survival/{file}"));
        let report = Home::new().check(&["23293", &source, "--shrink-time", "1", "--time-limit", "0.1"]);
        assert_eq!(report["verdict"], verdict);
        assert!(shown(&report, "input").len() > 10_000 && !shown(&report, "note").contains("PyPy"), "{file}");
    }
}

#[test]
fn right_programs_pass_the_whole_plan() {
    for game in ["ajou-survival", "new-game-2", "fishing-king"] {
        for file in ["correct.py", "correct.cpp", "Correct.java"] {
            let report = Home::new().check(&[game, &fixture(&format!("programs/{game}/{file}")), "--time", "0"]);
            assert!(report["verdict"] == "passed" && report["runs"].as_u64() > Some(30), "{report}");
        }
    }
}

#[test]
fn a_failure_is_saved_once_and_tried_first() {
    let home = Home::new();
    home.write("17143_낚시왕.py", solution() + "print(total + (M == 7))");
    let first = home.check(&["17143_낚시왕.py"]);
    assert_eq!(home.read(shown(&first, "path")), shown(&first, "input"));
    assert_eq!(home.read(".banrye/fishing-king/1.out"), shown(&first, "expected"));
    assert_eq!(home.read(".banrye/.gitignore"), "*\n");

    let second = home.check(&["17143_낚시왕.py", "--shrink-time", "0"]);
    assert!(first["first_failure"] != 1 && second["first_failure"] == 1);
    assert_eq!(names(&home.path(".banrye/fishing-king")), ["1.in", "1.out", "latest.in", "latest.sum"]);
    assert_eq!(names(&home.path("")), [".banrye", "17143_낚시왕.py"]);
}

#[test]
fn a_damaged_saved_input_is_skipped_and_kept() {
    let home = Home::new();
    home.write("my.py", solution() + "print(total)").write(".banrye/fishing-king/1.in", "2 2 oops");
    assert_eq!(warnings(&home.check(&["17143", "my.py", "--runs", "3"])), ["saved-input-skipped"]);
    assert_eq!(home.read(".banrye/fishing-king/1.in"), "2 2 oops");
}

#[test]
fn the_number_of_jobs_never_changes_the_result() {
    let source = fixture("programs/fishing-king/w08.py");
    let [one, four] = ["1", "4"].map(|jobs| {
        let mut report = Home::new().check(&["17143", &source, "--runs", "300", "--jobs", jobs]);
        for measured in ["seconds", "megabytes"] {
            assert!(report[measured].take().is_number());
        }
        report
    });
    assert_eq!(one, four);
}

#[test]
fn a_given_input_runs_first_and_must_be_valid() {
    let home = Home::new();
    home.write("my.py", solution() + "print(total + (total == 4321))");
    home.write("good.txt", "2,2,1\r\n1,1,0,1,4321").write("bad.txt", "2 2 1\n1 1 0 1 99999\n");
    assert_eq!(home.check(&["17143", "my.py", "--input", "good.txt"])["first_failure"], 1);
    let refused = home.run(&["check", "17143", "my.py", "--input", "bad.txt"]);
    assert_eq!(refused.code, 2);
    assert_has(&refused.stderr, "bad.txt:2");
}

#[test]
fn any_command_runs_in_the_current_folder() {
    let home = Home::new();
    home.write("my program", solution() + "print(total)");
    assert_eq!(home.check(&["낚시왕", "--run", "python3 'my program' | cat", "--runs", "4"])["runs"], 4);
    assert_eq!(home.check(&["낚시왕", "--run", "echo 0"])["verdict"], "wrong-answer");
    assert_eq!(home.run(&["check", "낚시왕", "--run", "./missing"]).code, 4);
    assert_eq!(home.run(&["check", "낚시왕", "--run", "cat | ./missing"]).code, 4);
}

#[test]
fn a_folders_number_serves_only_a_file_that_has_none() {
    let home = Home::new();
    home.write("17143/my.py", "print(-1)").write("17143/1753.py", "print(-1)");
    assert_eq!(home.check(&["17143/my.py", "--no-explain"])["problem"], "fishing-king");
    assert_eq!(home.run(&["check", "17143/1753.py"]).code, 2);
}

#[test]
fn right_values_in_the_wrong_order_are_pointed_out() {
    let home = Home::new();
    home.write("pair/1.in", "").write("pair/1.out", "2\n3 16\n").write("my.py", "print(2)\nprint(16, 3)");
    assert_has(shown(&home.check(&["pair", "my.py"]), "note"), "another order");
}

#[test]
fn no_explain_gives_no_spoiler() {
    let outcome = Home::new().run(&["check", "17143", &fixture("programs/fishing-king/w01.py"), "--no-explain"]);
    assert_has(&outcome.stdout, "Wrong answer");
    assert!(!outcome.stdout.contains("eat") && !outcome.stdout.contains("Cause"), "{outcome:?}");
}

#[test]
fn the_locale_chooses_korean() {
    let home = Home::new();
    let mut command = home.command(&["check", "17143", &fixture("programs/fishing-king/w01.py")]);
    assert_has(&home.finish(command.env("LC_ALL", "ko_KR.UTF-8"), "").stdout, "원인");
}

#[test]
fn a_missing_compiler_is_named() {
    let home = Home::new();
    let mut command = home.command(&["check", "17143", &fixture("programs/fishing-king/Correct.java")]);
    let outcome = home.finish(command.env("PATH", home.path("")), "");
    assert_eq!(outcome.code, 4);
    assert_has(&outcome.stderr, "`javac`");
}

#[test]
fn a_page_never_overwrites_a_program() {
    let home = Home::new();
    home.write("17143.py", "print(0)");
    assert_eq!(home.run(&["check", "17143.py", "--html", "17143.py"]).code, 2);
    assert_eq!(home.read("17143.py"), "print(0)");
}

#[cfg(unix)]
#[test]
fn a_page_is_never_written_through_a_link() {
    let home = Home::new();
    home.write("my.py", "print(0)");
    for target in ["my.py", "missing.py"] {
        let link = format!("{target}.html");
        std::os::unix::fs::symlink(target, home.path(&link)).unwrap();
        let outcome = home.run(&["check", "17143", "my.py", "--html", &link]);
        assert_eq!(outcome.code, 2);
        assert_has(&outcome.stderr, "link");
    }
    assert_eq!(home.read("my.py"), "print(0)");
    assert!(!home.path("missing.py").exists());
}

#[test]
fn control_sequences_never_reach_the_terminal() {
    let home = Home::new();
    home.write("a\x1b[2J.py", r"print('\x1b]0;title\x07\x9b2J')");
    for flag in ["--color=never", "--json"] {
        let outcome = home.run(&["check", "17143", "a\x1b[2J.py", flag]);
        assert_has(&outcome.stdout, "title");
        assert!(!outcome.stdout.contains(['\x1b', '\x07', '\u{9b}']), "{outcome:?}");
    }
}
