//! The compiler's warnings that are shown even on a pass.

use crate::home::{Home, assert_has, warnings};

/// Passes on its one input whatever `FUNCTION` does, since that is called only on others.
const FRAME: &str = "#include <stdio.h>
int table[4];
FUNCTION
int main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", n == 21 ? 42 : f(n)); }
";

fn check(file: &str, function: &str, flags: &[&str]) -> serde_json::Value {
    let home = Home::new();
    home.write("double/1.in", "21\n").write("double/1.out", "42\n");
    home.write(file, FRAME.replace("FUNCTION", function));
    let report = home.check(&[&["double", file], flags].concat());
    assert_eq!(report["verdict"], "passed");
    report
}

#[test]
fn a_likely_bug_is_shown_on_a_pass() {
    for (file, function, words) in [
        ("a/my.c", "int f(int n) {\nif (n > 3) return 1;\n}", "a/my.c:5: the function can reach its end"),
        ("my.cpp", "int g(int n) { table[0] = n; }\nint f(int n) { return n; }", "my.cpp:3: the function"),
        ("my.c", "int f(int n) {\nreturn table[4];\n}", "my.c:4: an index goes past the end"),
        ("my.c", "int f(int n) {\nint sum;\nwhile (n--) sum += table[n % 4];\nreturn sum;\n}", "`sum` is used before"),
        ("my.c", "int f(int n) {\nint best;\nif (table[n] > best) best = table[n];\nreturn best;\n}", "`best` is used"),
    ] {
        let report = check(file, function, &[]);
        let index = warnings(&report).iter().position(|id| *id == "compiler-warning").expect(function);
        assert_has(report["warnings"][index]["message"].as_str().unwrap(), words);
    }
}

#[test]
fn what_right_programs_do_is_not() {
    for function in [
        "int f(int n) { if (n % 2 == 0) return 1; else if (n % 2 == 1) return 2; }",
        "int g(int n) { table[0] = n; }\nint f(int n) { g(n); return n; }",
        "int f(int n) { int start; for (int i = 0; i < n; i++) if (table[i] == 9) start = i; return start; }",
    ] {
        assert!(!warnings(&check("my.c", function, &[])).contains(&"compiler-warning"), "{function}");
    }
}

#[test]
fn no_explain_hides_them() {
    let report = check("my.c", "int f(int n) {\nreturn table[4];\n}", &["--no-explain"]);
    assert!(!warnings(&report).contains(&"compiler-warning"));
}
