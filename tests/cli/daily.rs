//! `run`, `check --watch`, `latest.in`, and what a pass says.

use serde_json::Value;

use crate::home::{Home, assert_has, shown, solution};

pub const SUM: &str = "print(sum(map(int, input().split())))";

/// A problem in the folder `sum`, whose two inputs add up to 3 and 30.
pub fn with_sum_problem() -> Home {
    let home = Home::new();
    home.write("sum/1.in", "1 2\n").write("sum/1.out", "3\n").write("sum/2.in", "10 20\n").write("sum/2.out", "30\n");
    home
}

fn run(home: &Home, args: &[&str]) -> (i32, Value) {
    let outcome = home.run(&[&["run", "--json"], args].concat());
    (outcome.code, serde_json::from_str(&outcome.stdout).unwrap_or_else(|_| panic!("{outcome:?}")))
}

#[test]
fn run_shows_all_that_was_printed_as_text_and_saves_nothing() {
    let home = Home::new();
    let noise = "import sys\nfor i in range(3000): print('step', i, file=sys.stderr)\nprint('\\x1b[2J')\n";
    home.write("17143.py", noise);
    let outcome = home.finish(&mut home.command(&["run", "17143.py", "--input", "-"]), "2 2 1\n1 1 0 1 977\n");
    assert_eq!(outcome.code, 1);
    for part in ["step 0\n", "step 2999\n", r"\u{1b}[2J", "expected\n    977\n", "CPU time"] {
        assert_has(&outcome.stdout, part);
    }
    assert!(!home.path(".banrye").exists());
}

#[test]
fn run_takes_an_example_until_there_is_a_counterexample() {
    let home = Home::new();
    home.write("17143.py", solution() + "print(total)");
    let (code, example) = run(&home, &["17143.py"]);
    assert_eq!((code, &example["actual"]), (0, &example["expected"]));

    home.write("17143.py", "print(-1)");
    let report = home.check(&["17143.py", "--no-explain", "--shrink-time", "0"]);
    let (code, again) = run(&home, &["17143.py"]);
    assert_eq!((code, again["input"].as_str()), (1, Some(shown(&report, "input"))));
    assert_ne!(again["input"], example["input"]);

    home.write("17143.py", "print(");
    let (code, broken) = run(&home, &["17143.py"]);
    assert_eq!((code, broken["verdict"].as_str()), (3, Some("compile-error")));
}

#[cfg(target_os = "linux")]
#[test]
fn the_memory_of_a_program_smaller_than_banrye_is_its_own() {
    let home = with_sum_problem();
    let megabytes_with = |extra: usize| {
        let touch = format!("for (int i = 0; i < {extra} << 20; i++) a[i] = 1;");
        home.write("my.c", format!("volatile char a[9 << 20];\nint main() {{ {touch} puts(\"3\"); }}"));
        run(&home, &["sum", "my.c"]).1["megabytes"].as_f64().unwrap()
    };
    let bare = megabytes_with(0);
    let more = megabytes_with(6) - bare;
    assert!(bare < 3.0 && (4.0..9.0).contains(&more), "{bare} MB, and {more} more");
}

#[test]
fn a_pass_on_small_inputs_says_that_speed_was_not_tested() {
    let home = with_sum_problem();
    home.write("my.py", SUM);
    let report = home.check(&["sum", "my.py"]);
    assert_eq!((report["source"].as_str(), report["largest_input"].as_u64()), (Some("my.py"), Some(6)));
    assert!(report["seconds"].as_f64() > Some(0.0));
    assert_has(&home.run(&["check", "sum", "my.py"]).stdout, "Speed was not tested");

    home.write("sum/3.in", "0 ".repeat(50_000)).write("sum/3.out", "0\n");
    assert!(!home.run(&["check", "sum", "my.py"]).stdout.contains("Speed was not tested"));
}

#[test]
fn latest_in_follows_the_counterexample_and_is_no_input_of_its_own() {
    let home = with_sum_problem();
    for (program, input) in [("print(30)", "1 2\n"), ("print(3)", "10 20\n"), ("print(30)", "1 2\n")] {
        home.write("my.py", program).check(&["sum", "my.py", "--no-explain"]);
        assert_eq!(home.read(".banrye/sum/latest.in"), input);
        assert_eq!(run(&home, &["sum", "my.py"]).1["input"], input);
    }
    home.write("my.py", SUM);
    assert_eq!(home.check(&["sum", "my.py"])["runs"], 4);
    std::fs::remove_file(home.path(".banrye/sum/1.in")).unwrap();
    assert_eq!(home.check(&["sum", "my.py"])["runs"], 3);
}

#[test]
fn a_users_own_latest_in_is_tried_and_kept() {
    let home = with_sum_problem();
    home.write("sum/correct.py", SUM).write(".banrye/sum/latest.in", "4 4\n").write("my.py", "print(8)");
    assert_eq!(home.check(&["sum", "my.py", "--no-explain"])["first_failure"], 2);
    assert_eq!(home.read(".banrye/sum/latest.in"), "1 2\n");
    assert_eq!(home.read(".banrye/sum/mine-1.in"), "4 4\n");
}

#[cfg(unix)]
#[test]
fn watch_outlives_errors_cancels_a_stale_check_and_says_what_changed() {
    use std::io::{BufRead, BufReader};

    let home = with_sum_problem();
    home.write("my.py", "print(3)");
    let (output, writer) = std::io::pipe().unwrap();
    let mut command = home.command(&["check", "sum", "my.py", "--watch", "--no-explain", "--time-limit", "500"]);
    let mut child = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
    drop(command);
    let mut lines = BufReader::new(output).lines().map(Result::unwrap);
    let mut report = || lines.by_ref().take_while(|line| !line.starts_with("Waiting")).collect::<Vec<_>>().join("\n");

    assert_has(&report(), "10 20");
    home.write("my.py", "print(");
    assert_has(&report(), "It no longer builds.");
    std::fs::remove_file(home.path("my.py")).unwrap();
    assert_has(&report(), "there is no file my.py");

    home.write("my.py", format!("import time\nopen({:?}, 'w')\ntime.sleep(900)", home.path("started")));
    while !home.path("started").exists() {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    home.write("helper.py", "answer = 30").write("draft", "import helper\nprint(helper.answer)");
    std::fs::rename(home.path("draft"), home.path("my.py")).unwrap();
    assert_has(&report(), "The last counterexample now passes, but another input fails.");
    home.write("helper.py", "answer = sum(map(int, input().split()))");
    assert_has(&report(), "The last counterexample now passes, and no other was found.");

    std::process::Command::new("kill").arg(child.id().to_string()).status().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    home.assert_tidy();
}
