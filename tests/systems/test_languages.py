"""A right and a wrong program in each language."""

from harness import ROOT, Home, Report, fixture, warnings


class Languages(Home):
    def passes(self, name: str) -> None:
        self.write(name, fixture(f"fishing-king/{name}"))
        self.assertNotIn("warm-run-differed", warnings(self.check("passed", "17143", name, "--runs", "12")))

    def is_named(self, game: str, name: str, mistake: str) -> None:
        self.write(name, fixture(f"{game}/{name}"))
        self.assert_names(self.check("wrong-answer", game, name), mistake)

    def assert_names(self, report: Report, mistake: str) -> None:
        self.assertEqual(report["diagnosis"]["match"], "exact", report)
        self.assertEqual(report["diagnosis"]["mistakes"], [mistake])

    def test_right_programs_pass(self) -> None:
        for name in ["correct.py", "Correct.java", "correct.js", "correct.cpp"]:
            with self.subTest(name):
                self.passes(name)

    def test_a_mistake_in_java_is_named(self) -> None:
        self.is_named("fishing-king", "W03.java", "up-down-swapped")

    def test_a_mistake_in_javascript_is_named(self) -> None:
        self.is_named("ajou-survival", "w04.js", "bans-sorted-as-text")

    def test_the_example_gets_its_mistake_and_its_line(self) -> None:
        self.write("17143_shark.py", (ROOT / "examples/17143_shark.py").read_bytes())
        report = self.check("wrong-answer", "17143_shark.py", fix_seconds=600)
        self.assert_names(report, "period-from-columns")
        self.assertEqual(report["lines"][0]["line"], 18)

    def test_wrong_compiled_programs_are_mended(self) -> None:
        programs = {
            "my.cpp": '#include <cstdio>\nint main() { int n; scanf("%d", &n);\nprintf("%d", n * 3); }',
            "Main.java": "public class Main { public static void main(String[] a) {\n"
            "int n = new java.util.Scanner(System.in).nextInt();\nSystem.out.println(n * 3); } }",
        }
        self.write("right.py", "print(2 * int(input()))")
        self.write("make.py", "import sys\nprint(int(sys.argv[1]) % 9 + 1)")
        problem = ["--reference", "right.py", "--generator", "make.py"]
        for name, text in programs.items():
            with self.subTest(name):
                self.write(name, text)
                report = self.check("wrong-answer", name, *problem, fix_seconds=600)
                self.assertEqual(report["lines"][0], {"line": 3, "reason": "fix"})

    def test_python_keeps_nothing_from_one_run_for_the_next(self) -> None:
        for case in range(2, 12):
            self.write(f"double/{case}.in", f"{case}\n")
            self.write(f"double/{case}.out", f"{2 * case}\n")
        self.write("my.py", "import math\nmath.total = getattr(math, 'total', 0) + int(input())\nprint(2 * math.total)")
        self.assertNotIn("warm-run-differed", warnings(self.check("passed", "double", "my.py", "--jobs", "1")))

    def test_python_runs_warm(self) -> None:
        self.write("my.py", "import sys\nprint(2 * int(input()) + ('banrye_host' in sys.modules))")
        self.assertIn("warm-run-differed", warnings(self.check("passed", "double", "my.py")))

    def test_a_crash_has_its_line(self) -> None:
        for name, text in {"my.py": "\nraise ValueError", "my.js": "\nnull.part"}.items():
            with self.subTest(name):
                self.assertIn(f"{name}:2:", self.doubles(name, text, "runtime-error")["counterexample"]["stderr"])

    def test_an_exit_code_counts(self) -> None:
        for name, text in {"my.py": "print(42)\nexit(3)", "my.js": "console.log(42); process.exit(3)"}.items():
            with self.subTest(name):
                self.doubles(name, text, "runtime-error")
