#!/usr/bin/env python3
"""Installs what `package.py` built, away from the checkout and from Rust, and runs the README's example with it."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

DIST = Path(__file__).resolve().parent.parent / "dist"
LICENCES = ["LICENSE-APACHE", "LICENSE-MIT", "THIRD-PARTY-LICENSES.txt"]


def try_example(command: list[str], folder: Path, path: list[str]) -> None:
    check = [*command, "check", "examples/17143_shark.py", "--json", "--fix-time", "600"]
    variables = dict(os.environ, PATH=os.pathsep.join(path))
    done = subprocess.run(check, cwd=folder, env=variables, stdout=subprocess.PIPE, encoding="utf-8")
    report = json.loads(done.stdout)
    found = (done.returncode, report["diagnosis"]["mistakes"][0], report["lines"][0]["line"])
    if found != (1, "period-from-columns", 18):
        sys.exit(f"{command} gave {found}")
    shutil.rmtree(folder / ".banrye")
    print("Named the mistake and its line:", *command)


def check_licences(folder: Path) -> None:
    for name in LICENCES:
        if not any(folder.rglob(name)):
            sys.exit(f"{folder.name} lacks {name}")


def try_in(scratch: Path) -> None:
    shutil.unpack_archive(next(path for path in DIST.iterdir() if path.suffix != ".whl"), scratch)
    unpacked = next(scratch.iterdir())
    environment = scratch / "environment"
    programs = environment / ("Scripts" if os.name == "nt" else "bin")
    venv.create(environment, with_pip=True)
    subprocess.run([programs / "python", "-m", "pip", "install", "--no-index", *DIST.glob("*.whl")], check=True)

    check_licences(unpacked)
    check_licences(next(environment.rglob("banrye-*.dist-info")))
    without_rust = [folder for folder in os.get_exec_path() if not shutil.which("cargo", path=folder)]
    commands = [[str(unpacked / "banrye")], [str(programs / "banrye")], [str(programs / "python"), "-m", "banrye"]]
    for command in commands:
        try_example(command, unpacked, [str(programs), *without_rust])


with tempfile.TemporaryDirectory() as temporary:
    try_in(Path(temporary))
