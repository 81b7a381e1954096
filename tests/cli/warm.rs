//! The warm hosts against the ways in which people read, write and end. Each program notes who its parent is, or
//! which process it is, so a test can tell that it really ran warm.

use std::collections::HashMap;
use std::process::Command;

use crate::home::{Home, shown, warnings};

const RUNS: usize = 24;

/// Checks a program that should print the sum of two numbers, and tells whether most of its runs shared a host.
fn runs_warm(file: &str, text: &str, flags: &[&str]) -> bool {
    let home = Home::new();
    for case in 0..RUNS {
        home.write(&format!("sums/{case}.in"), format!("{case} 1000\n"));
        home.write(&format!("sums/{case}.out"), format!("{}\n", case + 1000));
    }
    home.write(file, text.replace("LOG", &format!("{:?}", home.path("hosts"))));
    let report = home.check(&[&["sums", file, "--jobs", "1"], flags].concat());
    assert!(report["verdict"] == "passed" && report["runs"] == RUNS, "{text}\n{report}");
    let mut counts = HashMap::<String, usize>::new();
    home.read("hosts")
        .lines()
        .filter(|&host| host != "cold")
        .for_each(|host| *counts.entry(host.into()).or_default() += 1);
    counts.into_values().any(|count| count > RUNS / 2)
}

fn python(body: &str, flags: &[&str]) -> bool {
    let mark = "import os, sys\nwith open(LOG, 'a') as log: print(os.getppid() if 'banrye_host' in sys.modules else 'cold', file=log)";
    runs_warm("my.py", &format!("{mark}\ndef add(text): return sum(map(int, text.split()))\n{body}"), flags)
}

fn java(members: &str) -> bool {
    let text = format!(
        "import java.io.*; import java.util.*;
        public class Main {{
            static {{
                try (Writer log = new FileWriter(LOG, true)) {{ log.write(ProcessHandle.current().pid() + \"\\n\"); }}
                catch (IOException error) {{ throw new Error(error); }}
            }}
            static int add() {{ Scanner in = new Scanner(System.in); return in.nextInt() + in.nextInt(); }}
            {members}
        }}"
    );
    runs_warm("Main.java", &text, &[])
}

#[test]
fn python_idioms_run_warm() {
    for body in [
        "print(add(input()))",
        "print(add(open(0).read()))",
        "print(add(open('/dev/stdin').read()))",
        "from sys import stdin, stdout\nstdout.buffer.write(b'%d' % add(stdin.buffer.read()))",
        "os.write(1, b'%d' % add(os.read(0, os.fstat(0).st_size)))",
        "import fileinput\nprint(add(next(fileinput.input())))",
        "if __name__ == '__main__':\n    import __main__\n    print(__main__.add(input()))\n    exit()\nprint('late')",
        "import threading\nthreading.stack_size(1 << 26)\nthreading.Timer(0.01, lambda: print(add(input()))).start()",
        "import atexit\natexit.register(print, add(input()))",
        "print(add(input()), flush=True)\nos._exit(0)",
        "print(add(input()))\nsys.stdout.close()",
        "out = open(1, 'w')\nout.write(str(add(input())))",
        "import math\nmath.total = getattr(math, 'total', 0) + add(input())\nprint(math.total)",
    ] {
        assert!(python(body, &[]), "{body}");
    }
}

#[test]
fn python_falls_back_to_cold_unnoticed() {
    assert!(!python("print(add(input()) + ('banrye_host' in sys.modules))", &[]));
    assert!(!python("print(add(input()))", &["--cold"]));
}

#[test]
fn java_idioms_run_warm() {
    for members in [
        "static int total; public static void main(String[] a) { total += add(); System.out.println(\"\" + total); }",
        "static Scanner in = new Scanner(System.in); static PrintWriter out = new PrintWriter(System.out);
         public static void main(String[] a) { out.println(in.nextInt() + in.nextInt()); out.close(); in.close(); }",
        "static final long WIDE = 1L << 40; static class Inner { static void end() { System.exit(0); } }
         public static void main(String[] a) { try { System.out.print(add()); Inner.end(); } finally { System.out.print(WIDE); } }",
        "public static void main(String[] a) { new Thread(null, () -> System.out.println(add()), \"deep\", 1 << 26).start(); }",
    ] {
        assert!(java(members), "{members}");
    }
}

#[test]
fn java_that_reaches_past_its_loader_runs_cold() {
    for members in [
        "public static void main(String[] a) { new PrintStream(new FileOutputStream(FileDescriptor.out)).println(add()); }",
        "public static void main(String[] a) { Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(add()))); }",
        "public static void main(String[] a) { System.out.println(System.setProperty(\"seen\", \"\") == null ? add() : 0); }",
    ] {
        assert!(!java(members), "{members}");
    }
}

#[test]
fn java_is_never_flushed_on_its_behalf() {
    let text =
        "public class Main { public static void main(String[] a) { new java.io.PrintWriter(System.out).println(0); } }";
    let report = Home::new().write("Main.java", text).check(&["17143", "Main.java"]);
    assert_eq!(report["counterexample"]["actual"], "");
}

/// Votes for A and B, of which only the last but one is a tie. A tie goes to A.
fn votes() -> Home {
    let home = Home::new();
    for (nth, votes) in ["AAB", "ABB", "ABA", "BBA", "BAA", "BAB", "AAAB", "AABB", "ABBBB"].iter().enumerate() {
        let winner = if votes.matches('A').count() * 2 >= votes.len() { "A\n" } else { "B\n" };
        home.write(&format!("votes/{nth}.in"), format!("{votes}\n")).write(&format!("votes/{nth}.out"), winner);
    }
    home
}

#[test]
fn a_tie_that_goes_by_the_order_of_a_set_fails_and_its_command_repeats_that() {
    let home = votes();
    let report = home.write("my.py", "v = input()\nprint(max(set(v), key=v.count))").check(&["votes", "my.py"]);
    assert_eq!(shown(&report, "input"), "AABB\n");
    assert!(warnings(&report).contains(&"unstable-output"), "{report}");
    let command = report["counterexample"]["commands"][0].as_str().unwrap();
    let by_hand = Command::new("sh").args(["-c", command]).current_dir(home.path("")).output().unwrap();
    assert_eq!(by_hand.stdout, b"B\n");
}

#[test]
fn a_failure_that_only_a_fresh_process_shows_is_found() {
    let text = "import sys\nv = input()\nprint(max('BA' if v == 'AABB' and 'banrye_host' not in sys.modules else 'AB', key=v.count))";
    let report = votes().write("my.py", text).check(&["votes", "my.py", "--jobs", "1"]);
    assert_eq!(shown(&report, "input"), "AABB\n");
}

#[test]
fn a_failure_that_only_a_reused_process_shows_is_no_verdict_but_is_told() {
    let text = "import sys\nv = input()\nprint(max('BA' if v == 'AABB' and 'banrye_host' in sys.modules else 'AB', key=v.count))";
    let report = votes().write("my.py", text).check(&["votes", "my.py", "--jobs", "1"]);
    assert_eq!(
        (report["verdict"].as_str(), warnings(&report)),
        (Some("passed"), vec!["few-inputs", "warm-run-differed"])
    );
}
