#!/usr/bin/env python3
"""Measures the making of inputs from a description, for docs/formats.md. Needs Linux."""

import os
import resource
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from run import BANRYE, ROOT, best, compiled

SMALL_INPUTS = 100
SIZES = (10_000, 100_000, 1_000_000)
SHAPES = {
    "a list": "N=1..{size}\nA[N]=1..10^9",
    "a permutation": "N=1..{size}\nP[N]=1..N\ndistinct P",
    "a tree": "N=1..{size}\nrepeat N-1\n  u=1..N v=1..N\n  tree u v",
    "a full board": "R=1..{size}/100 M=1..R*100\nrepeat M\n  r=1..R c=1..100\n  distinct r c",
}


def seconds_to_make() -> dict[str, float]:
    """By game. Starting a process takes far longer than making one input, so a test times it from within."""
    command = ["cargo", "test", "--lib", "--", "--ignored", "--nocapture", "format::tests::speed"]
    printed = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True).stdout
    rows = [line.split() for line in printed.splitlines() if line.startswith("made ")]
    return {game: float(seconds) for _, game, seconds in rows}


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def seconds_to_run() -> float:
    """Of a plain C++ program, on one small input."""
    program = compiled(ROOT / "bench/baselines/fishing_king.cpp")
    Path("input.format").write_text((ROOT / "tests/formats/fishing-king.format").read_text())
    inputs = [subprocess.check_output([BANRYE, "generate", ".", f"--seed={seed}"]) for seed in range(SMALL_INPUTS)]
    before = children_cpu()
    for text in inputs:
        subprocess.run([program], input=text, stdout=subprocess.DEVNULL, check=True)
    return (children_cpu() - before) / SMALL_INPUTS


def small_inputs() -> Iterator[str]:
    yield "| description | making a small input | share of a C++ run |\n|---|--:|--:|"
    run = seconds_to_run()
    for game, make in seconds_to_make().items():
        yield f"| {game} | {make * 1e6:.1f} µs | {make / run:.1%} of {run * 1e6:.0f} µs |"


def large_inputs() -> Iterator[str]:
    yield "| input | " + " | ".join(f"{size:,}" for size in SIZES) + " |\n|---|" + "--:|" * len(SIZES)
    for label, text in SHAPES.items():
        cells = []
        for size in SIZES:
            Path("input.format").write_text(text.format(size=size))
            cost = best([BANRYE, "generate", ".", "--size=large"])
            cells.append(f"{cost.cpu * 1e3:.0f} ms, {cost.mebibytes:.0f} MiB")
        yield f"| {label} | {' | '.join(cells)} |"


def main() -> None:
    subprocess.run(["cargo", "build", "--release", "--locked", "--quiet"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for table in (small_inputs, large_inputs):
            print(*table(), sep="\n", end="\n\n", flush=True)


if __name__ == "__main__":
    main()
