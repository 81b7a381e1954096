//! Each language's edits, through its real compiler and host.

use std::time::Duration;

use super::EditBuilder;
use crate::cancel::Cancel;
use crate::languages::Recipe;
use crate::limits::Limits;
use crate::mend::{Batch, Builder, Probe};
use crate::program::Workspace;
use crate::runner::End;
use crate::source::{Edit, Kind, Language, Source, Syntax};

/// What an edited program should do.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Does<'a> {
    Print(&'a str),
    Fail,
    RunOutOfTurns,
    Stall,
    Flood,
    NotBuild,
}

use Does::{Fail, Flood, NotBuild, Print, RunOutOfTurns, Stall};

const PROBE: Probe =
    Probe { input: "3\n10 20 30\n", most_turns: 100_000, most_time: Duration::from_secs(20), most_output_bytes: 1000 };

fn with_batch(language: Language, text: &str, edits: &[Edit], test: impl FnOnce(&dyn Batch)) {
    with_builder(language, text, |builder, syntax| {
        test(&*builder.build_each(syntax, edits, &|| false).unwrap().unwrap())
    });
}

fn with_builder(language: Language, text: &str, test: impl FnOnce(&EditBuilder, &Syntax)) {
    let limits = Limits::new(2000, 128);
    let workspace = Workspace::open(limits, &Cancel::default()).unwrap();
    let source = Source::new("my".as_ref(), std::env::temp_dir(), language, text.into());
    let recipe = Recipe::solution(&source, limits);
    let program = recipe.build(&workspace).unwrap().unwrap();
    let builder = EditBuilder::new(&workspace, &recipe, &program, 0).unwrap().unwrap();
    let syntax = Syntax::parse(language, text).unwrap();
    test(&builder, &syntax);
}

/// Replaces what stands between `«` and `»` in `place`, which is found in the text without them.
fn edit(text: &str, place: &str, replacement: &str) -> Edit {
    let (before, rest) = place.split_once('«').unwrap();
    let (old, after) = rest.split_once('»').unwrap();
    let start = text.find(&format!("{before}{old}{after}")).expect(place) + before.len();
    Edit::new(1, start..start + old.len(), replacement)
}

fn assert_does(batch: &dyn Batch, edit: Option<usize>, expected: Does, label: &str) {
    if edit.is_some_and(|edit| !batch.has(edit)) {
        return assert_eq!(NotBuild, expected, "{label}");
    }
    let most_time = if expected == Stall { Duration::from_millis(100) } else { PROBE.most_time };
    let run = batch.run(edit, Probe { most_time, ..PROBE }).unwrap();
    let stdout = String::from_utf8_lossy(&run.stdout);
    let actual = match run.end {
        End::Exited(0) => Print(stdout.trim()),
        End::Exited(_) | End::Crashed(_) | End::OutOfMemory => Fail,
        End::OutOfTime => RunOutOfTurns,
        End::Stalled => Stall,
        End::TooMuchOutput => Flood,
    };
    assert_eq!(actual, expected, "{label}");
}

/// Runs each edit, and the unedited program after it, which must be none the worse.
fn assert_edits(language: Language, text: &str, answer: &str, cases: &[(&str, &str, Does)], unreached: &[u32]) {
    let edits: Vec<Edit> = cases.iter().map(|(place, replacement, _)| edit(text, place, replacement)).collect();
    with_batch(language, text, &edits, |batch| {
        assert_does(batch, None, Print(answer), "no edit");
        for (index, (place, replacement, expected)) in cases.iter().enumerate() {
            assert_does(batch, Some(index), *expected, &format!("{place} to {replacement}"));
            assert_does(batch, None, Print(answer), &format!("no edit, after {place} to {replacement}"));
        }
        let reached = batch.reached(PROBE).unwrap();
        let syntax = Syntax::parse(language, text).unwrap();
        let in_code = syntax.statements().filter(|statement| {
            language == Language::Python || statement.ancestors().any(|node| node.kind() == Kind::Block)
        });
        let missed: Vec<u32> = in_code.map(|node| node.line()).filter(|line| !reached.contains(line)).collect();
        assert_eq!(missed, unreached);
    });
}

const PYTHON: &str = "import sys
def total(values, at):
    if at == len(values): return 0
    return values[at] + total(values, at + 1)
n = int(input())
values = [int(word) for word in input().split()]
while n > 3:
    n -= 1
print(total(values, 0))
";

#[test]
fn python_edits_cost_only_their_own_run() {
    let first = "«»n = int";
    let cases = [
        ("values[at] «+»", "-", Print("20")),
        ("n > 3:\n    «n -= 1»", "pass", Print("60")),
        ("«n > 3»", "True", RunOutOfTurns),
        (first, "sum(1 for _ in iter(int, 1))\n", RunOutOfTurns),
        (first, "while 1:\n  try:\n    while 1: pass\n  except: pass\n", RunOutOfTurns),
        (
            first,
            "sys.setrecursionlimit(10**6)\nf = 0\ndef f(n): return n and f(n - 1) + f(n - 1)\nf(99)\n",
            RunOutOfTurns,
        ),
        ("at «+ 1»", "", Fail),
        ("«n > 3»", "n >", Fail),
        (first, "import queue; queue.Queue().get()\n", Fail),
        (first, "import time; time.sleep(60)\n", Stall),
        (first, "print('x' * 9999)\n", Flood),
        (first, "heap = [b'x' * 10**7 for _ in range(9999)]\n", Fail),
        (first, "import os; os.abort()\n", Fail),
        (first, "import builtins; builtins.input = sys.stdin = None; sys.setrecursionlimit(9)\n", Fail),
        (first, "import os; os.close(0); os.close(1)\n", Fail),
    ];
    assert_edits(Language::Python, PYTHON, "60", &cases, &[8]);
}

#[test]
fn python_edits_read_write_and_exit_in_the_usual_ways() {
    let scripts = [
        "print(open(0).read().split()[-1])",
        "print(int(sys.stdin.buffer.read().split()[-1])); exit()",
        "sys.stdout.buffer.write(os.read(0, os.fstat(0).st_size)[-3:]); sys.exit(0)",
        "os.write(1, list(sys.stdin)[1][6:].encode()); os._exit(0)",
        "sys.stdout = io.TextIOWrapper(sys.stdout.detach()); print(30); quit()",
        "out = open(1, 'w'); out.write('30')",
        "atexit.register(lambda: print(30))",
        "threading.Thread(target=lambda: print(30)).start()",
        "sys.stdin = open('input.txt'); input(); print(input()[6:])",
        "'''\nprint(1)\n'''\n@atexit.register\ndef f():\n  print(\n30)\nif 0: pass\nelse: pass",
        "if __name__ == '__main__': print(30); print(1, file=sys.stderr)",
    ];
    let text = "import atexit, io, os, sys, threading\nname = 'input.txt'\nprint(1)\n";
    let cases = scripts.map(|script| ("«print(1)»", script, Print("30")));
    assert_edits(Language::Python, text, "1", &cases, &[]);
}

const C: &str = "#include <stdio.h>
const int weights[2][2] = {{1, 0}, {1, 2}};
int values[3], bonus = 0;
int total(int at) {
    if (at == 3) return bonus;
    return values[at] * weights[at % 2][0] + total(at + 1);
}
int main() {
    int n, last = 0;
    scanf(\"%d\", &n);
    for (int i = 0; i < n; i++) scanf(\"%d\", &values[i]);
    while (n > 3)
        n--;
    if (n == 3) last++;
    else if (n > 0) last += 100;
    printf(\"%d\\n\", total(0) + last);
}
";

const C_CASES: [(&str, &str, Does); 16] = [
    ("[0] «+» total", "-", Print("21")),
    ("{{«1», 0}", "2", Print("101")),
    ("«{1, 2}»", "{2, 1}", Print("81")),
    ("bonus = «0»", "5", Print("66")),
    ("last = «0»", "7", Print("68")),
    ("last = 0«»", " + 2", Print("63")),
    ("i < n; «i++»", "i += 2", Print("31")),
    ("«last++;»", "{}", Print("60")),
    ("«else »if", "", Print("161")),
    ("«»printf", "last = 9;\n", Print("69")),
    ("&n);«»", "\nfor (;;) {}", RunOutOfTurns),
    ("«n > 3»", "1", RunOutOfTurns),
    ("«total(0)»", "total(0) / (n - 3)", Fail),
    ("«»printf", "printf(\"%9999d\", 1);", Flood),
    ("«last++»", "unknown++", NotBuild),
    ("values[«3»]", "4", NotBuild),
];

#[test]
fn c_edits_share_one_build() {
    assert_edits(Language::C, C, "61", &C_CASES, &[13, 15, 15]);
}

#[test]
fn cpp_edits_share_one_build() {
    let more = "#include <bits/stdc++.h>
constexpr int SIZE = 2, STEP = 0;
constexpr std::pair<int, int> moves[] = {{0, 1}, {1, 0}};
int unused[SIZE];
int extra() { std::vector<int> row(2, STEP); auto &cell = row[0]; cell += moves[0].first; return row[0]; }
";
    let text = more.to_owned() + &C.replace("total(0) + last", "total(0) + last + extra()");
    let mut cases = C_CASES.to_vec();
    cases.extend([
        ("{«{0, 1}», {1, 0}}", "{1, 0}", Print("62")),
        ("row(2, «STEP»)", "4", Print("65")),
        ("auto «&»cell = row[0]; cell += moves[0].first", "", Print("61")),
        ("cell = «row[0]»", "row", NotBuild),
        ("cell = «row[0]»", "row[0] + 1", NotBuild),
        ("«cell += moves[0].first»", "std::sort(1, 2)", NotBuild),
        ("SIZE = «2»", "3", NotBuild),
    ]);
    assert_edits(Language::Cpp, &text, "61", &cases, &[18, 20, 20]);
}

const JAVA: &str = "import java.util.*;
public class Main {
    static final int weights[] = {1, 1};
    static int calls = 0;
    static int total(int[] values, int at) {
        calls++;
        if (at == values.length) return calls;
        return values[at] * weights[at % 2] + total(values, at + 1);
    }
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int n;
        n = in.nextInt();
        int[] values = new int[n];
        reading: for (int i = 0; i < n; i++) { values[i] = in.nextInt(); continue reading; }
        while (n > 3)
            n--;
        int last = 0;
        Runnable show = () -> System.out.println(total(values, 0) + last);
        show.run();
        System.exit(0);
    }
}
";

#[test]
fn java_edits_share_one_build() {
    let cases = [
        ("2] «+» total", "-", Print("16")),
        ("{«1», 1}", "2", Print("104")),
        ("calls = «0»", "5", Print("69")),
        ("new int[«n»]", "n + 1", Print("65")),
        ("i < n; «i++»", "i += 2", Print("34")),
        ("«n = in.nextInt();»", "", Print("1")),
        ("«return values[at] * weights[at % 2] + total(values, at + 1);»", "", Fail),
        ("«n > 3»", "n == n || n != n", RunOutOfTurns),
        ("«»show.run", "while (n > 0) {}\n", RunOutOfTurns),
        ("at «+ 1»", "", RunOutOfTurns),
        ("exit(«0»)", "3", Fail),
        ("«»show.run", "System.out.printf(\"%9999d\", 1);", Flood),
        ("«»show.run", "java.util.concurrent.locks.LockSupport.park();", Stall),
        ("«calls++»", "unknown++", NotBuild),
        ("«calls++;»", "return 0; calls++;", NotBuild),
    ];
    assert_edits(Language::Java, JAVA, "64", &cases, &[17]);
}

/// Assigning `last` is an error on the line of the lambda that uses it.
#[test]
fn an_edit_that_no_error_names_sinks_few_others() {
    let mut edits: Vec<Edit> = (0..60).map(|value| edit(JAVA, "calls = «0»", &value.to_string())).collect();
    edits.push(edit(JAVA, "«»show.run", "last = 1;"));
    with_batch(Language::Java, JAVA, &edits, |batch| {
        assert!(!batch.has(60));
        for index in 0..50 {
            assert_does(batch, Some(index), Print(&(64 + index).to_string()), "a sound edit");
        }
    });
}

#[test]
fn a_hang_is_blamed_on_the_loop_that_never_ends() {
    let python = "def wait(n):\n  while n:\n    for _ in range(3): n += 1\nfor i in range(5):\n  wait(i // 3)\n";
    let flood = "for i in range(9): pass\nwhile True:\n  print('x' * 99)\n";
    let c = "int main() {\nfor (int i = 0; i < 9; i++)\nif (i == 5)\nwhile (i) {}\n}";
    let java = "class Main { public static void main(String[] a) {\nfor (int i = 0; i < 9; i++)\n\
                again: while (i == 5) { continue again; } } }";
    for (language, text, line) in [
        (Language::Python, python, Some(2)),
        (Language::Python, flood, Some(2)),
        (Language::Python, "for i in range(99): pass\n", None),
        (Language::C, c, Some(4)),
        (Language::Java, java, Some(3)),
    ] {
        with_builder(language, text, |builder, syntax| {
            assert_eq!(builder.spinning_line(syntax, "").unwrap(), line, "{text}")
        });
    }
}
