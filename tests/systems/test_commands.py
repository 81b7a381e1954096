"""The commands that meet the system most: its shell, its file watcher, its signals and its tools."""

import json
import time
import unittest

from harness import IS_WINDOWS, IS_WINE, LIMITS, PATIENCE_SECONDS, ROOT, Home, fixture, system_path

PYTHON = "python" if IS_WINDOWS else "python3"


class Commands(Home):
    def test_a_command_of_the_users_own(self) -> None:
        self.write("my folder/my.py", "print(2 * int(input()))")
        self.check("passed", "double", "--run", f'{PYTHON} "my folder/my.py"')
        self.check("wrong-answer", "double", "--run", "echo 41")

    def test_a_mistyped_command_is_no_counterexample(self) -> None:
        done = self.finish("check", "double", "--run", "pyhton my.py")
        self.assertEqual(done.returncode, 4, done)
        self.assertIn("pyhton", done.stderr)

    def test_a_missing_tool_comes_with_a_way_to_get_it(self) -> None:
        self.write("my.cpp", "int main() {}")
        self.variables["BANRYE_CXX"] = "no-such-compiler"
        done = self.finish("check", "double", "my.cpp")
        self.assertEqual(done.returncode, 4, done)
        self.assertRegex(done.stderr, r"winget\s+install" if IS_WINDOWS else r"apt\s+install|xcode-select")

    def test_a_placeholder_for_python_is_passed_over(self) -> None:
        stub = self.folder / "stubs" / ("python.bat" if IS_WINDOWS else "python3")
        self.write(f"stubs/{stub.name}", "@exit 9009" if IS_WINDOWS else "#!/bin/sh\nexit 1")
        stub.chmod(0o755)
        variable = "WINEPATH" if IS_WINE else "PATH"
        separator = ";" if IS_WINDOWS else ":"
        self.variables[variable] = system_path(stub.parent) + separator + self.variables[variable]
        self.doubles("my.py", "print(42)")

    def test_watch_checks_again_on_a_save(self) -> None:
        self.write("my.py", "print(41)")
        watch = self.start("check", "double", "my.py", "--watch", "--json", "--fix-time", "0", *LIMITS)
        assert watch.stdout
        self.assertEqual(json.loads(watch.stdout.readline())["verdict"], "wrong-answer")
        self.write("my.py", "print(42)")
        self.assertEqual(json.loads(watch.stdout.readline())["verdict"], "passed")
        self.assertEqual(self.interrupt(watch), 130)

    def test_grade(self) -> None:
        self.write("3주/가/17143.py", fixture("fishing-king/correct.py"))
        self.write("3주/나/17143.py", (ROOT / "examples/17143_shark.py").read_bytes())
        done = self.finish("grade", "3주", "--json", "--runs", "12")
        verdicts = [json.loads(line).get("verdict") for line in done.stdout.splitlines()]
        self.assertEqual((done.returncode, verdicts[:2]), (1, ["passed", "wrong-answer"]), done)

    def test_ctrl_c_ends_the_program_too(self) -> None:
        started = self.folder / "started"
        self.write("my.py", f"open({system_path(started)!r}, 'w').close()\nwhile True: pass")
        check = self.start("check", "double", "my.py", "--time-limit", "600")
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not started.exists() and check.poll() is None and time.monotonic() < deadline:
            time.sleep(0.05)
        self.assertEqual(self.interrupt(check), 130)

    @unittest.skipIf(IS_WINE, "Wine tells no CPU time")
    def test_a_program_that_spins_is_stopped(self) -> None:
        self.write("my.c", "int main() { for (volatile int on = 1; on;) {} }")
        self.check("time-limit", "double", "my.c", "--time-limit", "0.2")
