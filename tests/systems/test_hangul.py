"""Hangul in names and in output, whether or not the system's code page has it."""

import os
import unittest

from harness import IS_WINE, Home

JAVA = "public class 풀이 {{ public static void main(String[] a) {{\n{} }} }}"
C = "#include <stdio.h>\nint main() {{\n{} }}"


class Hangul(Home):
    def test_hangul_names(self) -> None:
        self.use_scratch("임시 폴더")
        programs = {
            "3주/풀이 1.py": "print(42)",
            "3주/풀이 1.js": "console.log(42)",
            "3주/풀이 1.cpp": C.format('puts("42");'),
            "3주/풀이.java": JAVA.format("System.out.println(42);"),
        }
        for name, text in programs.items():
            with self.subTest(name):
                self.doubles(name, text)

    def test_hangul_in_a_compilers_words(self) -> None:
        programs = {"풀이.c": C.format("n = = 1; /* 여기 */"), "풀이.java": JAVA.format("n = = 1; /* 여기 */")}
        for name, text in programs.items():
            with self.subTest(name):
                words = self.doubles(name, text, "compile-error")["compiler_output"]
                self.assertIn("여기", words)
                self.assertRegex(words, rf"{name}:[23]:")

    def test_hangul_from_java(self) -> None:
        text = JAVA.format('System.out.println("값"); throw new RuntimeException("범위 밖");')
        counterexample = self.doubles("풀이.java", text, "runtime-error")["counterexample"]
        self.assertEqual(counterexample["actual"], "값\n")
        self.assertIn("범위 밖", counterexample["stderr"])
        self.assertIn("풀이.java:2:", counterexample["stderr"])

    @unittest.skipUnless(IS_WINE and os.environ["LC_ALL"].startswith("ko"), "it needs a Korean Windows")
    def test_output_in_code_page_949(self) -> None:
        self.write("double/1.out", "사십이\n")
        self.doubles("my.c", C.format('puts("사십이");').encode("cp949"))
        self.write("my.py", "import sys\nsys.stdout.buffer.write('사십이'.encode('cp949'))")
        self.check("passed", "double", "--run", "python my.py")
