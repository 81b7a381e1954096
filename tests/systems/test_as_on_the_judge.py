"""A program that is right on the judge, which runs Linux, must not fail for another system's sake."""

import unittest

from harness import IS_WINDOWS, Home, warnings


class AsOnTheJudge(Home):
    def test_deep_recursion(self) -> None:
        self.doubles("my.js", "const f = (n) => (n ? f(n - 1) + 1 : 0); console.log(f(200000) - 199958);")
        # The cache puts each call on the C stack. From 3.12 on, Python limits those calls on any system.
        self.doubles(
            "my.py",
            "import functools, sys\nsys.setrecursionlimit(10**6)\n"
            "cache = functools.lru_cache(None) if sys.version_info < (3, 12) else lambda f: f\n"
            "@cache\ndef f(n): return f(n - 1) + 1 if n else 0\nprint(f(20000) - 19958)",
        )
        self.doubles(
            "my.c",
            "#include <stdio.h>\nint f(int n) { volatile int pad[20] = {1}; return n ? f(n - 1) + pad[0] : 0; }\n"
            'int main() { printf("%d", f(500000) - 499958); }',
        )

    def test_python_that_asks_for_more_stack(self) -> None:
        self.doubles(
            "my.py",
            "import resource, threading\n"
            "resource.setrlimit(resource.RLIMIT_STACK, resource.getrlimit(resource.RLIMIT_STACK))\n"
            "threading.stack_size(1 << 29)\nthreading.Thread(target=lambda: print(2 * int(input()))).start()",
        )

    def test_dev_stdin(self) -> None:
        programs = {
            "my.py": "print(2 * int(open('/dev/stdin').read()))",
            "my.js": "console.log(2 * require('fs').readFileSync('/dev/stdin'))",
            "my.c": '#include <stdio.h>\nint main() { int n; fscanf(fopen("/dev/stdin", "r"), "%d", &n);\n'
            'printf("%d", 2 * n); }',
        }
        for name, text in programs.items():
            with self.subTest(name):
                self.assertNotIn("reads-local-file", warnings(self.doubles(name, text)))

    def test_a_file_that_is_read_only_off_the_judge_is_no_fault(self) -> None:
        programs = {
            "my.js": "const path = process.platform === 'linux' ? '/dev/stdin' : './input.txt';\n"
            "console.log(2 * require('fs').readFileSync(path));",
            "my.py": "import sys\nif sys.platform != 'linux': sys.stdin = open('input.txt')\nprint(2 * int(input()))",
        }
        for name, text in programs.items():
            with self.subTest(name):
                self.assertNotIn("reads-local-file", warnings(self.doubles(name, text)))

    def test_readline(self) -> None:
        lines = "require('readline').createInterface({ input: process.stdin })"
        self.doubles("my.js", lines + ".on('line', (line) => { console.log(2 * line); process.exit(); });")

    def test_only_memory_that_is_touched_counts(self) -> None:
        start = '#include <stdio.h>\nvolatile int big[150000000];\nint main() { int n; scanf("%d", &n);\n'
        self.doubles("my.c", start + 'big[n] = n; printf("%d", 2 * big[n]); }')
        self.doubles("my.c", start + "for (;;) big[n = (n + 999) % 150000000] = 1; }", "memory-limit")

    def test_the_header_of_everything(self) -> None:
        main = "int main() { int n; cin >> n; cout << __gcd(n, 42) * __lg(4); }"
        self.doubles("my.cpp", f"#include <bits/stdc++.h>\nusing namespace std;\n{main}")

    @unittest.skipUnless(IS_WINDOWS, "elsewhere `long` is the judge's")
    def test_a_short_long_is_told(self) -> None:
        text = '#include <stdio.h>\nint main() { TYPE n = 0; scanf("%d", (int *) &n);\n'
        text += 'n *= 1 << 30; printf("%d", (int) (n >> 29)); }'
        self.assertIn("system-differs", warnings(self.doubles("my.c", text.replace("TYPE", "long"), "wrong-answer")))
        report = self.doubles("my.c", text.replace("TYPE", "long long").replace("29", "28"), "wrong-answer")
        self.assertNotIn("system-differs", warnings(report))
