//! The shell, the machine and the files nearby never decide a verdict, and the limits are the judge's.

use std::fs;

use serde_json::{Value, json};

use crate::home::{Home, Outcome, assert_has, names, shown, warnings};

const DOUBLE: &str = "print(2 * int(input()))";

/// A problem whose answer is twice its input.
fn double() -> Home {
    let home = Home::new();
    home.write("double/1.in", "4\n").write("double/1.out", "8\n");
    home
}

fn java(body: &str) -> String {
    format!("import java.util.*; public class Main {{ public static void main(String[] a) {{ {body} }} }}")
}

fn check_with(home: &Home, source: &str, variables: &[(&str, &str)]) -> Outcome {
    home.finish(home.command(&["check", "double", source]).envs(variables.iter().copied()), "")
}

#[track_caller]
fn assert_passed(report: &Value) {
    assert_eq!(report["verdict"], "passed", "{report}");
}

#[test]
fn the_shells_variables_change_nothing() {
    let variables = [
        ("FORCE_COLOR", "1"),
        ("NODE_OPTIONS", "--require=missing"),
        ("PYTHONINSPECT", "1"),
        ("PYTHONWARNINGS", "error"),
        ("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC -Xmx1m"),
        ("LOCAL", "1"),
    ];
    for (file, text) in [
        ("my.js", "console.log(2 * require('fs').readFileSync(0, 'utf8'))"),
        ("my.py", "import os, warnings\nwarnings.warn('old')\nprint(2 * int(input()), os.getenv('LOCAL', ''))"),
        ("Main.java", &java("System.out.println(2 * new Scanner(System.in).nextInt());")),
    ] {
        let outcome = check_with(double().write(file, text), file, &variables);
        assert_eq!(outcome.code, 0, "{outcome:?}");
    }
}

#[test]
fn a_package_of_modules_above_the_scratch_folder_changes_nothing() {
    let home = double();
    home.write("../package.json", r#"{"type": "module"}"#);
    home.write("my.js", "console.log(2 * require('fs').readFileSync(0, 'utf8'))");
    assert_passed(&home.check(&["double", "my.js"]));
}

#[test]
fn each_language_gets_the_judges_memory() {
    let home = double();
    home.write("double/metadata.yaml", "timeLimitMs: 1000\nmemoryLimitMb: 128");
    let large_array = java("int[] v = new int[65_000_000]; System.out.println(8 + v[7]);");
    for (file, text, seconds, megabytes) in [
        ("Main.java", &*large_array, 3.0, 272),
        ("my.py", DOUBLE, 5.0, 288),
        ("my.js", "console.log(8)", 5.0, 256),
        ("my.c", "int main() { puts(\"8\"); }", 1.0, 128),
    ] {
        let report = home.write(file, text).check(&["double", file]);
        assert_passed(&report);
        assert_eq!(report["limits"], json!({"seconds": seconds, "megabytes": megabytes}));
    }
    assert_eq!(home.check(&["double", "my.py", "--memory-limit", "512"])["limits"]["megabytes"], 1056);
}

#[test]
fn no_file_hides_a_standard_module_or_class() {
    let home = double();
    home.write("queue.py", format!("import queue\nqueue.Queue()\n{DOUBLE}"));
    assert_passed(&home.check(&["double", "queue.py"]));
    home.write("Scanner.java", "public class Scanner {}");
    home.write("Main.java", java("System.out.println(2 * new Scanner(System.in).nextInt());"));
    assert_passed(&home.check(&["double", "Main.java"]));
}

#[test]
fn packages_and_further_java_files_work() {
    let home = double();
    home.write("lib/__init__.py", "").write("lib/util.py", "from .two import TWO").write("lib/two.py", "TWO = 2");
    assert_passed(
        &home.write("my.py", "from lib import util\nprint(util.TWO * int(input()))").check(&["double", "my.py"]),
    );

    home.write("Two.java", "class Two { static int value = 2; }");
    let report = home.write("Main.java", java("System.out.println(Two.value * 4);")).check(&["double", "Main.java"]);
    assert_eq!((report["verdict"].as_str(), warnings(&report)), (Some("passed"), vec!["few-inputs", "several-files"]));
}

#[test]
fn a_header_that_another_finds_beside_the_source_is_never_stale() {
    let home = double();
    home.write("my.c", "#include \"inc/all.h\"\nint main() { printf(\"%d\", FACTOR * 4); }");
    home.write("inc/all.h", "#include <stdio.h>\n#include \"factor.h\"");
    for (factor, verdict) in [(2, "passed"), (3, "wrong-answer")] {
        home.write("factor.h", format!("#define FACTOR {factor}"));
        assert_eq!(home.check(&["double", "my.c", "--no-explain"])["verdict"], verdict);
    }
}

#[test]
fn java_with_no_main_to_start_does_not_build() {
    let home = double();
    let report =
        home.write("My.java", "public class My { public void main(String[] a) {} }").check(&["double", "My.java"]);
    assert_has(report["compiler_output"].as_str().unwrap(), "static");
}

#[test]
fn a_hangul_name_in_cp949_is_explained() {
    let report = double().write("my.py", b"\xb4\xe4 = 8").check(&["double", "my.py"]);
    assert_eq!(warnings(&report), ["not-utf8"]);
}

#[test]
#[cfg(unix)]
fn java_home_serves_when_javac_is_not_on_the_path() {
    let home = double();
    let javac = which::which("javac").unwrap().canonicalize().unwrap();
    let jdk = javac.ancestors().nth(2).unwrap().to_str().unwrap();
    home.write("Main.java", java("System.out.println(8);"));
    assert_eq!(check_with(&home, "Main.java", &[("PATH", "/nowhere"), ("JAVA_HOME", jdk)]).code, 0);
}

#[test]
#[cfg(unix)]
fn a_compiler_that_runs_out_of_disk_gives_no_verdict() {
    let home = double();
    let script = "#!/bin/sh\ncase $1 in -x) echo 'ld: No space left on device' >&2; exit 1;; esac";
    home.write("my.c", "int main() {}").write("cc", script);
    fs::set_permissions(home.path("cc"), std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let outcome = check_with(&home, "my.c", &[("BANRYE_CC", home.path("cc").to_str().unwrap())]);
    assert_eq!(outcome.code, 4);
    assert_has(&outcome.stderr, "No space left");
}

#[test]
fn a_build_in_use_is_not_pruned() {
    let home = double().with_own_cache();
    let builds = home.cache().join("banrye/builds");
    // While it runs, the program ages its own build, and has another one stored.
    let script = format!(
        "touch -t 200001010000 {}/*/.seal && cd {} && XDG_CACHE_HOME={} {} check double other.c >&2",
        builds.display(),
        home.path("").display(),
        home.cache().display(),
        env!("CARGO_BIN_EXE_banrye"),
    );
    home.write("my.c", format!("int main() {{ printf(\"%d\", 8 + system({script:?})); }}"));
    home.write("other.c", "int main() { puts(\"8\"); }");
    assert_passed(&home.check(&["double", "my.c"]));
    // The two programs, and the host that the second is linked with.
    assert_eq!(names(&builds).len(), 3);
}

#[test]
fn the_scratch_folder_of_a_killed_check_is_removed_by_the_next() {
    let home = double();
    home.write("killer.py", "import os\nos.kill(os.getppid(), 9)").write("my.py", DOUBLE);
    home.command(&["check", "double", "killer.py", "--cold"]).status().unwrap();
    assert_eq!(names(&home.path("../tmp")).len(), 1);
    assert_passed(&home.check(&["double", "my.py"]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_pause_holds_the_program_too_and_costs_it_no_time() {
    use std::time::Duration;

    let home = double();
    let text = "#include <stdio.h>\nint main() { FILE *f = fopen(PATH, \"w\"); fprintf(f, \"%d\", getpid()); fclose(f);
        kill(getppid(), 20); while (access(PATH, 0) == 0) {} puts(\"8\"); }";
    home.write("my.c", text.replace("PATH", &format!("{:?}", home.path("pid"))));
    let mut check = home.command(&["check", "double", "my.c", "--time-limit", "0.4"]).spawn().unwrap();
    let is_paused = || {
        let pid = fs::read_to_string(home.path("pid")).unwrap_or_default();
        // The letter is small while the program is traced.
        fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| stat.to_lowercase().contains(") t "))
    };
    let is_check_paused = |id| fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| stat.contains(") T "));
    while !(is_check_paused(check.id()) && is_paused()) {
        assert!(check.try_wait().unwrap().is_none(), "the program was never paused");
        std::thread::sleep(Duration::from_millis(20));
    }
    std::thread::sleep(Duration::from_secs(1));
    fs::remove_file(home.path("pid")).unwrap();
    std::process::Command::new("sh").args(["-c", &format!("kill -CONT {}", check.id())]).status().unwrap();
    assert_eq!(check.wait().unwrap().code(), Some(0));
}

#[test]
fn garbage_that_differs_between_builds_is_warned_of_with_the_commands() {
    let text = "#include <stdio.h>\nint main() {\n#ifdef __OPTIMIZE__\nputs(\"0\");\n#else\nputs(\"8\");\n#endif\n}";
    let outcome = double().write("my.c", text).run(&["check", "double", "my.c"]);
    assert_has(&outcome.stdout, "unstable-output");
    assert_has(&outcome.stdout, "-O2 -std=gnu11");
    assert_has(&outcome.stdout, "./program < .banrye/double/1.in");
}

#[test]
fn a_faulty_reference_or_checker_gives_no_verdict() {
    let nameless = "import sys\nsys.exit(open(sys.argv[2]).read() != '8' and not math.pi)";
    for (file, text, words) in [
        ("double/correct.py", "print(9)", "disagrees"),
        ("double/checker.py", "exit(1)", "even the right answer"),
        ("double/checker.py", nameless, "NameError"),
    ] {
        let outcome = double().write(file, text).write("my.py", "print(8.0)").run(&["check", "double", "my.py"]);
        assert_eq!(outcome.code, 4, "{outcome:?}");
        assert_has(&outcome.stderr, words);
    }
}

#[test]
fn the_first_reference_that_builds_serves_and_may_read_a_file() {
    let home = double();
    home.write("double/correct_a.py", "print(").write("double/correct_b.py", "print(2 * int(open('in.txt').read()))");
    let report = home.write("double/2.in", "5\n").write("my.py", "print(8)").check(&["double", "my.py"]);
    assert_eq!(shown(&report, "expected"), "10\n");
}

#[test]
fn a_generator_that_ignores_its_seed_is_pointed_out() {
    let home = double();
    home.write("double/correct.py", DOUBLE).write("double/generator.py", "print(3)");
    assert_eq!(warnings(&home.check(&["double", "double/correct.py", "--time", "0"])), ["same-input", "few-inputs"]);
}

#[test]
fn a_folder_minds_the_indentation_of_a_picture() {
    let home = Home::new();
    home.write("stars/1.in", "").write("stars/1.out", " *\r\n**\r\n");
    assert_passed(&home.write("right.py", "print(' * \\n**')").check(&["stars", "right.py"]));
    let report = home.write("left.py", "print('*\\n**')").check(&["stars", "left.py"]);
    assert_eq!(report["verdict"], "wrong-answer");
}
