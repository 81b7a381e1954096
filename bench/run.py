#!/usr/bin/env python3
"""Sets banrye beside plain programs, in one run, and prints the tables of docs/performance.md. Needs Linux."""

import argparse
import filecmp
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
BANRYE = str(Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve() / "release/banrye")
PROGRAMS = ROOT / "tests/programs/fishing-king"
# A version manager's shim would add its own start-up to the plain loop.
PYTHON = os.path.realpath(sys.executable)
REPEATS = 3


class Cost(NamedTuple):
    cpu: float
    wall: float
    mebibytes: float


def measure(command: list[str], stdin: str = os.devnull, stdout: str = "out") -> Cost:
    """GNU time reports the memory, since a child of this script would inherit this script's peak."""
    shutil.rmtree(".banrye", ignore_errors=True)
    with open(stdin, "rb") as source, open(stdout, "wb") as sink:
        start = time.perf_counter()
        timed = ["time", "-q", "-f%M", "-o", "peak", *command]
        child = subprocess.Popen(timed, stdin=source, stdout=sink, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - start
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode not in (0, 1):
        sys.exit(f"{command} ended with {child.returncode}")
    return Cost(usage.ru_utime + usage.ru_stime, wall, int(Path("peak").read_text()) / 1024)


def best(command: list[str], stdin: str = os.devnull, stdout: str = "out") -> Cost:
    return min(measure(command, stdin, stdout) for _ in range(REPEATS))


def compiled(source: Path) -> str:
    subprocess.run(["g++", "-O2", "-static", "-w", "-o", source.stem, source], check=True)
    return f"./{source.stem}"


def solvers() -> Iterator[str]:
    yield "| job | input | plain C++ | banrye | ratio | banrye's memory |\n|---|---|--:|--:|--:|--:|"
    make, logs, seas = (
        compiled(ROOT / f"bench/baselines/{name}.cpp") for name in ("make_input", "ajou_survival", "fishing_king")
    )
    inputs = [(f"{lines:,} lines", f"log {lines} 100000") for lines in (200_000, 2_000_000, 10_000_000, 20_000_000)]
    inputs += [(f"{side} x {side}, full", f"sea {side}") for side in (100, 316, 1000)]
    inputs += [("1000 x 1000, nobody eaten", "calm 1000"), ("the same, one out of step", "stray 1000")]
    for label, shape in inputs:
        measure([make, *shape.split()], stdout="input")
        is_log = shape.startswith("log")
        plain = best([logs if is_log else seas], "input", "expected")
        for job in ["solve ajou-survival", "audit --json"] if is_log else ["solve fishing-king"]:
            ours = best([BANRYE, *job.split()], "input")
            if job.startswith("solve") and not filecmp.cmp("out", "expected", shallow=False):
                sys.exit(f"{job} disagrees with the plain program on {label}")
            times = f"{plain.cpu * 1000:.0f} ms | {ours.cpu * 1000:.0f} ms | {plain.cpu / ours.cpu:.1f}x"
            yield f"| `{job}` | {label} | {times} | {ours.mebibytes:.0f} MiB |"


def plain_loop(program: str, count: int) -> list[str]:
    """Generates, answers, runs and compares until an output differs. banrye does the first two, at C++ speed."""
    make = f"{BANRYE} generate 17143 --seed $seed > in; {BANRYE} solve 17143 in > right"
    return ["bash", "-c", f"for seed in $(seq {count}); do {make}; {program} < in | cmp -s - right || exit 1; done"]


def started(source: Path) -> str:
    if source.suffix == ".java":
        shutil.copyfile(source, "Main.java")
        subprocess.run(["javac", "Main.java"], check=True)
        return "java -cp . Main"
    if source.suffix == ".js":
        return f"node {source}"
    return f"{PYTHON} {source}" if source.suffix == ".py" else compiled(source)


def cases() -> Iterator[str]:
    yield "| program | shell loop | start alone | `--cold` | `check` | against the loop | against a start |"
    yield "|---|--:|--:|--:|--:|--:|--:|"
    programs = {"C++": "correct.cpp", "Python": "correct.py", "Java": "Correct.java", "JavaScript": "correct.js"}
    for language, name in programs.items():
        check, program = [BANRYE, "check", "17143", str(PROGRAMS / name), "--jobs", "1"], started(PROGRAMS / name)
        measure([*check, "--runs", "1"])
        loop = measure(plain_loop(program, 100)).wall / 100
        start = measure(["bash", "-c", f"for _ in $(seq 100); do {program} < in; done"]).wall / 100
        cold, warm = (
            (
                measure([*check, *flags, "--runs", str(100 + more)]).wall
                - measure([*check, *flags, "--runs", "100"]).wall
            )
            / more
            for flags, more in [(["--cold"], 300), ([], 4000)]
        )
        times = " | ".join(f"{seconds * 1000:.2f} ms" for seconds in (loop, start, cold, warm))
        yield f"| {language} | {times} | {loop / warm:.0f}x | {start / warm:.1f}x |"


def wait() -> Iterator[str]:
    """Each save is a new text, so no build is cached. The first two fill the store of precompiled files."""
    yield "| language | by hand | building and one run | `check` | ratio |\n|---|---|--:|--:|--:|"
    measure([BANRYE, "generate", "17143"], stdout="in")
    for language, name, saved_as, top, by_hand in [
        ("C++", "w04.cpp", "a.cpp", "#include <bits/stdc++.h>\n", "g++ -O2 -std=gnu++17 a.cpp && ./a.out"),
        ("Java", "W03.java", "Main.java", "", "javac Main.java && java Main"),
    ]:
        our_times = []
        their_times = []
        for save in range(7):
            Path(saved_as).write_text(f"{top}{(PROGRAMS / name).read_text()}class Save{save} {{}};\n")
            our_times.append(measure([BANRYE, "check", "17143", saved_as, "--fix-time", "0", "--json"]).wall)
            if json.loads(Path("out").read_text())["diagnosis"]["match"] != "exact":
                sys.exit(f"the mistake in {name} was not named")
            their_times.append(measure(["sh", "-c", by_hand], "in").wall)
        ours = statistics.median(our_times[2:])
        theirs = statistics.median(their_times[2:])
        yield f"| {language} | `{by_hand}` | {theirs:.2f} s | {ours:.2f} s | {theirs / ours:.1f}x |"


def counterexamples() -> Iterator[str]:
    yield "| wrong program | shell loop | its input | `check` | its input |\n|---|--:|--:|--:|--:|"
    for name in ["w01.py", "w08.py", "W03.java", "w04.cpp"]:
        check = [BANRYE, "check", "17143", str(PROGRAMS / name), "--fix-time", "0"]
        measure(check)
        ours = measure(check).wall
        shrunk = Path(".banrye/fishing-king/1.in").stat().st_size
        program = started(PROGRAMS / name)
        loop = measure(plain_loop(program, 1000)).wall
        has_failed = subprocess.run(f"{program} < in | cmp -s - right", shell=True).returncode != 0
        found = f"{Path('in').stat().st_size} bytes" if has_failed else "none in 1,000"
        yield f"| `{name}` | {loop:.2f} s | {found} | {ours:.2f} s | {shrunk} bytes |"


class Search(NamedTuple):
    seconds: float
    builds_and_runs: float
    is_mended: bool


def line_search(source: Path) -> Search:
    """What looking for the line adds to a check, less the confirmation of a fix."""
    game = source.parent.name
    check = [BANRYE, "check", game, str(source), "--json", "--fix"]
    measure([*check, "--fix-time", "0"])
    without = measure([*check, "--fix-time", "0"]).wall
    added = measure(check).wall - without
    report = json.loads(Path("out").read_text())
    if fix := report["fix"]:
        # Checking the patched file on as many inputs is the same work as the confirmation.
        patched = Path(source.name)
        subprocess.run(["patch", "--silent", "-o", patched, source], input=fix["diff"].encode(), check=True)
        # A text that differs is not in the cache of builds.
        patched.write_text(patched.read_text() + "\n")
        added -= measure([BANRYE, "check", game, str(patched), "--runs", str(fix["inputs"])]).wall

    Path("in").write_text(report["counterexample"]["input"])
    start = time.perf_counter()
    measure(started(source).split(), "in")
    return Search(added, added / (time.perf_counter() - start), bool(fix))


def lines() -> Iterator[str]:
    yield "| language | wrong programs | mended | the search adds: median | most | median, in builds and runs |"
    yield "|---|--:|--:|--:|--:|--:|"
    for suffix, language in [("py", "Python"), ("java", "Java"), ("cpp", "C++")]:
        searches = [line_search(source) for source in sorted(PROGRAMS.parent.glob(f"*/[wW][0-9][0-9].{suffix}"))]
        mended = sum(search.is_mended for search in searches)
        seconds = [search.seconds for search in searches]
        multiple = statistics.median(search.builds_and_runs for search in searches)
        times = f"{statistics.median(seconds):.1f} s | {max(seconds):.1f} s | {multiple:.0f}x"
        yield f"| {language} | {len(searches)} | {mended} | {times} |"


def planning() -> Iterator[str]:
    yield "| game | planning |\n|---|--:|"
    for game in sorted(os.listdir(ROOT / "tests/cases")):
        planned = best([BANRYE, "generate", game, "--out", "suite", "--force"]).cpu
        yield f"| {game} | {(planned - best([BANRYE, 'generate', game]).cpu) * 1000:.0f} ms |"


def main() -> None:
    tables: dict[str, Callable[[], Iterator[str]]] = {
        table.__name__: table for table in (solvers, wait, cases, counterexamples, lines, planning)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=tables)
    only = parser.parse_args().only
    for tool in ["cargo", "g++", "javac", "node", "time"]:
        if not shutil.which(tool):
            sys.exit(f"The benchmarks need `{tool}` on PATH.")
    subprocess.run(["cargo", "build", "--release", "--locked", "--quiet"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ.update(XDG_CACHE_HOME=scratch, BANRYE_PYTHON=PYTHON)
        for name in [only] if only else tables:
            for row in tables[name]():
                print(row, flush=True)
            print()


if __name__ == "__main__":
    main()
