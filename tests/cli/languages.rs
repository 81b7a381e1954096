//! The battery that every language passes. A new language adds one entry at the end.

use crate::home::{Home, assert_has, shown};

/// A language's way to write a few small programs.
struct Samples {
    extension: &'static str,
    /// A program that reads a number into `n`, runs `BODY`, and prints `n`. `BODY` stands on line 4.
    frame: &'static str,
    double: &'static str,
    spin: &'static str,
    hoard: &'static str,
    crash: &'static str,
}

impl Samples {
    /// Of `BODY`.
    fn place(&self) -> String {
        format!("3주/풀이 1.{}:4:", self.extension)
    }

    /// Checks a program against a problem whose answer is twice its input.
    fn check(&self, body: &str, flags: &[&str]) -> serde_json::Value {
        let home = Home::new();
        let file = format!("3주/풀이 1.{}", self.extension);
        home.write("double/1.in", "21\n").write("double/1.out", "42\n");
        home.write(&file, self.frame.replace("BODY", body).replace('\n', "\r\n"));
        home.check(&[&["double", &file, "--cold"], flags].concat())
    }
}

fn a_right_program_passes(samples: &Samples) {
    assert_eq!(samples.check(samples.double, &[])["verdict"], "passed");
}

fn a_wrong_answer_is_shown(samples: &Samples) {
    assert_eq!(shown(&samples.check("", &["--no-explain"]), "actual").trim(), "21");
}

fn a_compile_error_has_the_users_path_and_line(samples: &Samples) {
    let report = samples.check("n = = 1;", &[]);
    assert_has(report["compiler_output"].as_str().unwrap(), &samples.place());
}

fn a_crash_has_the_users_path_and_line(samples: &Samples) {
    let report = samples.check(samples.crash, &[]);
    assert_eq!(report["verdict"], "runtime-error");
    let sanitizer = report["counterexample"]["sanitizer"].as_str().unwrap_or_default();
    assert_has(&[shown(&report, "stderr"), sanitizer].concat(), &samples.place());
}

fn a_program_that_hoards_memory_is_stopped(samples: &Samples) {
    assert_eq!(samples.check(samples.hoard, &["--memory-limit", "32"])["verdict"], "memory-limit");
}

fn a_program_that_spins_is_stopped(samples: &Samples) {
    assert_eq!(samples.check(samples.spin, &["--time-limit", "0.01", "--no-explain"])["verdict"], "time-limit");
}

macro_rules! battery {
    ($language:ident: $samples:expr) => {
        battery!(
            $language: $samples,
            a_right_program_passes,
            a_wrong_answer_is_shown,
            a_compile_error_has_the_users_path_and_line,
            a_crash_has_the_users_path_and_line,
            a_program_that_hoards_memory_is_stopped,
            a_program_that_spins_is_stopped
        );
    };
    ($language:ident: $samples:expr, $($test:ident),*) => {
        mod $language {
            use super::Samples;
            $(
                #[test]
                fn $test() {
                    super::$test(&$samples);
                }
            )*
        }
    };
}

battery!(c: Samples {
    extension: "c",
    frame: "#include <stdio.h>\n#include <stdlib.h>\nint main() { int n; scanf(\"%d\", &n);\nBODY\nprintf(\"%d\", n); }",
    double: "n *= 2;",
    spin: "for (volatile int on = 1; on;) {}",
    hoard: "for (;;) *(volatile char *) malloc(2048) = 1;",
    crash: "n /= n - 21;",
});

battery!(cpp: Samples {
    extension: "cpp",
    frame: "#include <cstdio>\n\nint main() { int n; std::scanf(\"%d\", &n);\nBODY\nstd::printf(\"%d\", n); }",
    double: "n *= 2;",
    spin: "for (volatile int on = 1; on;) {}",
    hoard: "for (;;) *(volatile char *) new char[2048] = 1;",
    crash: "n /= n - 21;",
});

battery!(java: Samples {
    extension: "java",
    frame: "import java.util.*;\npublic class Main { public static void main(String[] a) {\n\
            int n = new Scanner(System.in).nextInt();\nBODY\nSystem.out.println(n); } }",
    double: "n *= 2;",
    spin: "while (n > 0) {}",
    hoard: "List<int[]> all = new ArrayList<>(); while (n > 0) all.add(new int[1 << 20]);",
    crash: "n /= n - 21;",
});

battery!(javascript: Samples {
    extension: "js",
    frame: "\n\nlet n = Number(require('fs').readFileSync('/dev/stdin'));\nBODY\nconsole.log(n);",
    double: "n *= 2;",
    spin: "while (n > 0) {}",
    hoard: "const all = []; while (n > 0) all.push(new Array(1 << 20).fill(1));",
    crash: "n = n.missing.part;",
});

battery!(python: Samples {
    extension: "py",
    frame: "\n\nn = int(input())\nBODY\nprint(n)",
    double: "n *= 2",
    spin: "while n: pass",
    hoard: "all = [[1] * 100_000 for _ in range(10 ** 9)]",
    crash: "n //= n - 21",
});

battery!(rust: Samples {
    extension: "rs",
    frame: "fn main() {\nlet text = std::io::read_to_string(std::io::stdin()).unwrap();\n\
            let mut n: i32 = text.trim().parse().unwrap();\nBODY\nprintln!(\"{n}\"); }",
    double: "n *= 2;",
    spin: "while std::hint::black_box(n) > 0 {}",
    hoard: "while n > 0 { std::hint::black_box(vec![1_u8; 1 << 20].leak()); }",
    crash: "n /= n - 21;",
});
