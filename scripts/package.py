#!/usr/bin/env python3
"""Builds a wheel for this system, and a plain archive of the same program, into `dist`. It publishes nothing."""

import os
import shutil
import subprocess
import sys
import tempfile
import venv
import zipfile
from pathlib import Path

from licences import ROOT, third_party_licences

DIST = ROOT / "dist"
TOOLS = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve() / "package-tools"
PROGRAMS = TOOLS / ("Scripts" if os.name == "nt" else "bin")
REQUIREMENTS = ["maturin==1.17.1", "ziglang==0.17.1; sys_platform == 'linux'"]
FLAGS = {
    # Zig links against glibc 2.17, whatever this machine has.
    "linux": ["--zig", "--compatibility", "manylinux2014"],
    "darwin": ["--target", "universal2-apple-darwin"],
}
THIRD_PARTY = "THIRD-PARTY-LICENSES.txt"
ARCHIVED = ["README.md", "README.ko.md", "LICENSE-APACHE", "LICENSE-MIT", THIRD_PARTY]


def build_wheel() -> Path:
    if not TOOLS.exists():
        venv.create(TOOLS, with_pip=True)
    subprocess.run([PROGRAMS / "python", "-m", "pip", "install", "--quiet", *REQUIREMENTS], check=True)
    variables = dict(os.environ, PATH=f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}")
    if os.name == "nt":
        # Otherwise it would need Visual C++'s runtime to be installed.
        variables["RUSTFLAGS"] = "-C target-feature=+crt-static"
    build = ["build", "--release", "--locked", "--out", str(DIST), *FLAGS.get(sys.platform, [])]
    subprocess.run([PROGRAMS / "maturin", *build], cwd=ROOT, env=variables, check=True)
    return next(DIST.glob("*.whl"))


def build_archive(wheel: Path) -> str:
    _, version, _, _, systems = wheel.stem.split("-")
    name = f"banrye-{version}-{systems.split('.')[-1]}"
    with tempfile.TemporaryDirectory() as scratch, zipfile.ZipFile(wheel) as contents:
        folder = Path(scratch, name)
        shutil.copytree(ROOT / "examples", folder / "examples")
        for file in ARCHIVED:
            shutil.copy(ROOT / file, folder)
        member = next(member for member in contents.namelist() if ".data/scripts/" in member)
        program = folder / Path(member).name
        program.write_bytes(contents.read(member))
        program.chmod(0o755)
        return shutil.make_archive(str(DIST / name), "zip" if os.name == "nt" else "gztar", scratch, name)


def main() -> None:
    shutil.rmtree(DIST, ignore_errors=True)
    (ROOT / THIRD_PARTY).write_text(third_party_licences(), encoding="utf-8")
    try:
        wheel = build_wheel()
        print(wheel, build_archive(wheel), sep="\n")
    finally:
        (ROOT / THIRD_PARTY).unlink()


main()
