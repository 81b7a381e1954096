//! The warm hosts against the ways in which people read, write and end. Each program notes who its parent is, or
//! which process it is, so a test can tell that it really ran warm.

use std::collections::HashMap;
use std::process::Command;

use crate::home::{Home, shown, warnings};

const RUNS: usize = 24;

/// A problem whose answer is the sum of two numbers.
fn sums(cases: usize) -> Home {
    let home = Home::new();
    for case in 0..cases {
        home.write(&format!("sums/{case}.in"), format!("{case} 1000\n"));
        home.write(&format!("sums/{case}.out"), format!("{}\n", case + 1000));
    }
    home
}

/// Checks a right program, and tells whether most of its runs shared a host.
fn runs_warm(file: &str, text: &str, flags: &[&str]) -> bool {
    let home = sums(RUNS);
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

#[cfg(target_os = "linux")]
fn native(file: &str, rest: &str) -> bool {
    let mark = r#"#include <stdio.h>
        #include <stdlib.h>
        #include <sys/auxv.h>
        #include <unistd.h>
        __attribute__((constructor)) static void mark(void) {
            FILE *log = fopen(LOG, "a");
            /* The kernel makes these bytes anew for each program that it starts, and a fork keeps them. */
            fprintf(log, "%ld\n", *(long *) getauxval(AT_RANDOM));
            fclose(log);
        }
        int add(void) { int a, b; return scanf("%d %d", &a, &b) == 2 ? a + b : -1; }"#;
    runs_warm(file, &format!("{mark}\n{rest}"), &[])
}

/// A warm script cannot write a file. So it is checked again with an error that only a warm run makes, which is told.
fn javascript(body: &str) -> bool {
    let home = sums(3);
    let add = "const add = (text) => String(text).trim().split(' ').map(Number).reduce((a, b) => a + b)";
    let is_warm = "!(Buffer instanceof Function)";
    let check = |add: &str| {
        let report = home.write("my.js", format!("{add}\n{body}")).check(&["sums", "my.js", "--jobs", "1"]);
        assert_eq!(report["verdict"], "passed", "{body}\n{report}");
        warnings(&report).contains(&"warm-run-differed")
    };
    assert!(!check(&format!("{add};")), "{body}");
    check(&format!("{add} + {is_warm};"))
}

#[test]
#[cfg(target_os = "linux")]
fn native_idioms_run_warm() {
    for (file, rest) in [
        ("my.c", r#"int total; int main() { total += add(); printf("%d", total); exit(0); }"#),
        ("my.c", r#"void late(void) { printf("%d", add()); } int main() { atexit(late); }"#),
        ("my.c", r#"int main() { freopen("/dev/stdin", "r", stdin); dprintf(1, "%d", add()); _exit(0); }"#),
        ("my.cpp", r#"int sum = add(); struct Last { ~Last() { printf("%d", sum); } } last; int main() {}"#),
        (
            "my.cpp",
            "#include <iostream>\nint main() { std::ios::sync_with_stdio(0); int a, b; std::cin >> a >> b; std::cout << a + b; }",
        ),
    ] {
        assert!(native(file, rest), "{rest}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_native_program_that_would_confuse_its_host_runs_cold() {
    assert!(!native("my.c", r#"int open(void) { return add(); } int main() { printf("%d", open()); }"#));
    assert!(!native("my.cpp", r#"int waitpid[9]; int main() { printf("%d", waitpid[1] + add()); }"#));
}

#[test]
fn javascript_idioms_run_warm() {
    for body in [
        "console.log(add(require('fs').readFileSync('/dev/stdin')))",
        "const fs = require('node:fs'); fs.writeSync(1, `${add(fs.readFileSync(process.stdin.fd, 'utf8'))}`)",
        "const bytes = Buffer.alloc(99); const count = require('fs').readSync(0, bytes);
         process.stdout.write(`${add(bytes.subarray(0, count))}`); process.exit(); console.log('late')",
        "const lines = require('readline').createInterface({ input: process.stdin, output: process.stdout });
         let last; lines.on('line', (line) => { last = line; lines.close(); });
         lines.on('close', () => { console.log(add(last)); setInterval(console.log, 1, 'late'); process.exit(0); })",
        "(async () => { let text = ''; for await (const part of process.stdin) text += part;
         setTimeout(() => console.log(add(text)), 1); })()",
        "Array.prototype.total = ([].total ?? 0) + add(require('fs').readFileSync(0)); seen = global.seen ? 1 : -1;
         if (require.main === module) console.log([].total + seen + 1)",
    ] {
        assert!(javascript(body), "{body}");
    }
}

#[test]
fn javascript_that_asks_for_more_runs_cold_unnoticed() {
    assert!(!javascript("process.on('exit', () => console.log(add(require('fs').readFileSync(0))))"));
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
