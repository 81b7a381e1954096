#!/usr/bin/env python3
"""Counts the wrong mutants of right programs that pass a default check, for docs/accuracy.md.

Needs Linux. Run it with PyPy, which is several times quicker here: `pypy3 bench/escapes.py [NAME...]`.
"""

from __future__ import annotations

import argparse
import difflib
import io
import json
import mmap
import os
import random
import resource
import signal
import subprocess
import sys
import textwrap
from collections import Counter
from pathlib import Path
from typing import Callable, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
EXPORTS = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve() / "escapes"
FOLDERS = ROOT / "tests/folders"

# A check of these folders starts three programs a case, and so runs about this many in its five seconds.
FOLDER_CHECKED = 60
FOLDER_LONG = 1000

MOST_MEMORY = 2 << 30
# Most endless loops show on the first cases, which are tiny, so these are given little CPU time.
FIRST_CASES = 5
FIRST_SECONDS = 0.1
LIGHT_SECONDS = 1.0
HEAVY_SECONDS = 10.0

Program = Callable[[], None]


class Case(NamedTuple):
    input: str
    expected: str
    # A stage of the check, or "Long" for the long search.
    origin: str
    is_heavy: bool = False


class Stages(NamedTuple):
    """The cases in the order that costs least. The first that a mutant fails tells what becomes of it."""

    quick_plan: list[Case]
    rare: list[Case]
    long: list[Case]
    rest_of_check: list[Case]

    @staticmethod
    def of(cases: list[Case]) -> Stages:
        stages = Stages([], [], [], [])
        for case in cases:
            if case.origin == "Long":
                stages.long.append(case)
            elif case.origin == "Rare":
                stages.rare.append(case)
            elif case.origin == "Random" or case.is_heavy:
                stages.rest_of_check.append(case)
            else:
                stages.quick_plan.append(case)
        return stages


def compiled(text: str) -> Program:
    """As a function, whose variables are far quicker than a module's."""
    names: dict[str, Program] = {}
    exec("def program():\n" + textwrap.indent(text, "    "), names)
    return names["program"]


def output(program: Program, stdin: str) -> str:
    printed = io.StringIO()
    sys.stdin = io.StringIO(stdin)
    sys.stdout = printed
    try:
        program()
    except SystemExit as request:
        if request.code:
            raise
    finally:
        sys.stdout = sys.__stdout__
    return printed.getvalue()


def seconds_for(case: Case, index: int) -> float:
    if case.origin == "Aimed" and index < FIRST_CASES:
        return FIRST_SECONDS
    return HEAVY_SECONDS if case.is_heavy else LIGHT_SECONDS


def first_failure(program: Program, cases: list[Case]) -> Case | None:
    """Runs the cases in one child, which a timer kills if the program hangs."""
    passed = mmap.mmap(-1, 4)
    child = os.fork()
    if child == 0:
        try:
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
            for index, case in enumerate(cases):
                signal.setitimer(signal.ITIMER_PROF, seconds_for(case, index))
                if output(program, case.input).split() != case.expected.split():
                    break
                passed[:] = (index + 1).to_bytes(4, "little")
        finally:
            os._exit(0)
    os.waitpid(child, 0)
    count = int.from_bytes(passed[:], "little")
    return cases[count] if count < len(cases) else None


def fate(mutant: Program, stages: Stages) -> tuple[str, Case | None]:
    """What becomes of a mutant, and the case that shows it to be wrong."""
    failure = first_failure(mutant, stages.quick_plan + stages.rare + stages.long)
    if failure is None:
        return "not shown wrong", None
    if failure.origin not in ("Rare", "Long") or first_failure(mutant, stages.rest_of_check):
        return "caught", failure
    return "caught by a rare state" if failure.origin == "Rare" else "escaped", failure


def game_cases(name: str) -> list[Case]:
    return [Case(**case) for case in json.loads((EXPORTS / f"{name}.cases.json").read_text())]


def folder_cases(name: str, right: Program) -> list[Case]:
    folder = FOLDERS / name
    cases = [Case(file.read_text(), file.with_suffix(".out").read_text(), "Fixed") for file in folder.glob("*.in")]
    generator = compiled((folder / "generator_random.py").read_text())
    for seed in range(FOLDER_CHECKED + FOLDER_LONG):
        sys.argv[1:] = [str(seed)]
        text = output(generator, "")
        cases.append(Case(text, output(right, text), "Generated" if seed < FOLDER_CHECKED else "Long"))
    return cases


def sample(texts: list[str], count: int, seed: int) -> list[tuple[str, Program]]:
    """Some of those that compile."""
    mutants: list[tuple[str, Program]] = []
    for text in random.Random(seed).sample(texts, len(texts)):
        if len(mutants) == count:
            break
        try:
            mutants.append((text, compiled(text)))
        except SyntaxError:
            continue
    return mutants


def measure(name: str, count: int, seed: int) -> str:
    """A row of the table. Each mutant that the older stages miss is shown on stderr, with where its input is."""
    exported = json.loads((EXPORTS / f"{name}.mutants.json").read_text())
    right = compiled(exported["right"])
    stages = Stages.of(folder_cases(name, right) if (FOLDERS / name).exists() else game_cases(name))
    if first_failure(right, stages.quick_plan + stages.rare + stages.long + stages.rest_of_check):
        sys.exit(f"{name}: the right program fails")

    fates: Counter[str] = Counter()
    mutants = sample(exported["mutants"], count, seed)
    for number, (text, mutant) in enumerate(mutants):
        result, failure = fate(mutant, stages)
        fates[result] += 1
        if failure and result != "caught":
            stem = EXPORTS / f"{name}-{seed}-{number}"
            stem.with_suffix(".py").write_text(text)
            stem.with_suffix(".in").write_text(failure.input)
            changes = list(difflib.unified_diff(exported["right"].splitlines(), text.splitlines(), n=0, lineterm=""))
            print(f"{result}: {stem}.py and .in", *changes[2:], sep="\n", file=sys.stderr)

    wrong = len(mutants) - fates["not shown wrong"]
    escaped = fates["escaped"]
    without_rare = escaped + fates["caught by a rare state"]
    return f"| {name} | {len(mutants)} of {len(exported['mutants'])} | {wrong} | {without_rare} | {escaped} |"


def export(names: list[str]) -> None:
    EXPORTS.mkdir(parents=True, exist_ok=True)
    modules = ["escapes" if (FOLDERS / name).exists() else name.replace("-", "_") for name in names]
    tests = [f"conformance::{module}::export_for_escapes" for module in modules]
    environment = {**os.environ, "ESCAPES_FOLDER": str(EXPORTS)}
    command = ["cargo", "test", "--lib", "--", "--ignored", *tests]
    subprocess.run(command, cwd=ROOT, env=environment, stdout=sys.stderr, check=True)


def every_name() -> list[str]:
    games = [file.parent.name for file in ROOT.glob("tests/programs/*/correct.py")]
    folders = [file.parent for file in FOLDERS.glob("*/correct_main.py")]
    return sorted(games) + sorted(folder.name for folder in folders if not (folder / "checker.cpp").exists())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="games, or folders of tests/folders; all by default")
    parser.add_argument("--mutants", type=int, default=400, help="how many of each program's to try")
    parser.add_argument("--seed", type=int, default=0, help="picks the mutants")
    parser.add_argument("--reuse", action="store_true", help="keep the cases and mutants of the last run")
    args = parser.parse_args()
    names = args.names or every_name()
    if not args.reuse:
        export(names)
    print("| problem | mutants tried | wrong | pass without the rare states | pass |\n|---|--:|--:|--:|--:|")
    for name in names:
        print(measure(name, args.mutants, args.seed), flush=True)


if __name__ == "__main__":
    main()
