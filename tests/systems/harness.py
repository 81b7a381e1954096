"""Runs the program named in BANRYE, in a folder of its own. Off Windows, an `.exe` runs under Wine."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any, Optional, Union

ROOT = Path(__file__).resolve().parent.parent.parent
BANRYE = Path(os.environ["BANRYE"]).resolve()
IS_WINDOWS = BANRYE.suffix == ".exe"
IS_WINE = IS_WINDOWS and sys.platform != "win32"
# Only a hang should reach this.
PATIENCE_SECONDS = 900
# Wine tells no CPU time, so there a program that waits for a core seems to sleep.
LIMITS = ["--time-limit", "60"] if IS_WINE else []

Report = dict[str, Any]


def fixture(name: str) -> bytes:
    return (ROOT / "tests/programs" / name).read_bytes()


def warnings(report: Report) -> list[str]:
    return [warning["id"] for warning in report["warnings"]]


def system_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\") if IS_WINE else str(path)


class Home(unittest.TestCase):
    """It has a problem `double`, whose one input is 21. Its checks must leave no scratch folder behind."""

    def setUp(self) -> None:
        root = tempfile.TemporaryDirectory()
        self.addCleanup(root.cleanup)
        self.folder = Path(root.name, "work")
        self.variables = dict(os.environ)
        self.use_scratch("scratch")
        self.write("double/1.in", "21\n")
        self.write("double/1.out", "42\n")

    def tearDown(self) -> None:
        self.assertEqual(list(self.scratch.iterdir()), [])

    def use_scratch(self, name: str) -> None:
        self.scratch = self.folder.with_name(name)
        self.scratch.mkdir()
        variable = "WINETMP" if IS_WINE else "TMP" if IS_WINDOWS else "TMPDIR"
        self.variables[variable] = system_path(self.scratch)

    def write(self, name: str, text: Union[str, bytes]) -> None:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode() if isinstance(text, str) else text)

    def start(self, *arguments: str) -> "subprocess.Popen[str]":
        process = subprocess.Popen(
            [*(["wine"] if IS_WINE else []), str(BANRYE), "--lang", "en", *arguments],
            cwd=self.folder,
            env=self.variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self.addCleanup(process.kill)
        return process

    def interrupt(self, process: "subprocess.Popen[str]") -> int:
        """Gives the exit code. Of the two keys, Windows can send only Ctrl-Break to one process."""
        process.send_signal(getattr(signal, "CTRL_BREAK_EVENT", signal.SIGINT))
        process.communicate(timeout=PATIENCE_SECONDS)
        return process.returncode

    def finish(self, *arguments: str) -> "subprocess.CompletedProcess[str]":
        process = self.start(*arguments)
        stdout, stderr = process.communicate(timeout=PATIENCE_SECONDS)
        return subprocess.CompletedProcess(arguments, process.returncode, stdout, stderr)

    def check(self, verdict: str, *arguments: str, fix_seconds: int = 0) -> Report:
        done = self.finish("check", "--json", "--fix-time", str(fix_seconds), *LIMITS, *arguments)
        self.assertTrue(done.stdout, done)
        report: Report = json.loads(done.stdout)
        self.assertEqual(report["verdict"], verdict, report)
        self.assertEqual(done.returncode, {"passed": 0, "compile-error": 3}.get(verdict, 1))
        return report

    def doubles(self, name: str, text: Union[str, bytes], verdict: Optional[str] = None) -> Report:
        """Checks a program against `double`. Unless a verdict is given, it must pass, and be the same warm and cold."""
        self.write(name, text)
        report = self.check(verdict or "passed", "double", name)
        self.assertNotIn("warm-run-differed", warnings(report))
        return report
