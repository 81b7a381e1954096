"""Gathers the licences of all that the program is built from."""

import html
import json
import re
import subprocess
from pathlib import Path
from typing import TypedDict

ROOT = Path(__file__).resolve().parent.parent
LICENCE_FILE = re.compile(r"(?i)licen[cs]e|copying|copyright|notice|unlicense")
RULE = "=" * 80


class Crate(TypedDict):
    name: str
    version: str
    license: str
    authors: list[str]
    manifest_path: str


def output_of(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def linked_crates() -> list[Crate]:
    """For this system. Those that only help to build are left out."""
    tree = output_of("cargo", "tree", "--locked", "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    host = output_of("rustc", "--print", "host-tuple").strip()
    listing = output_of("cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", host)
    crates: list[Crate] = json.loads(listing)["packages"]
    return [crate for crate in crates if (crate["name"], f"v{crate['version']}") in linked]


def texts_of(crate: Crate) -> list[str]:
    folder = Path(crate["manifest_path"]).parent
    files = sorted(path for path in folder.rglob("*") if path.is_file() and LICENCE_FILE.match(path.name))
    if files:
        return [path.read_text(encoding="utf-8", errors="replace") for path in files]
    if "MIT" not in crate["license"]:
        raise SystemExit(f"{crate['name']} is published without the text of its licence, {crate['license']}")
    holders = ", ".join(crate["authors"]) or f"the authors of {crate['name']}"
    terms = (ROOT / "LICENSE-MIT").read_text(encoding="utf-8")
    return [re.sub(r"(?m)^Copyright .*", lambda _: f"Copyright (c) {holders}", terms)]


def standard_library() -> str:
    sysroot = Path(output_of("rustc", "--print", "sysroot").strip())
    page = (sysroot / "share/doc/rust/COPYRIGHT-library.html").read_text(encoding="utf-8")
    return re.sub(r"\n\s*\n", "\n\n", html.unescape(re.sub(r"<[^>]*>", "", page)))


def third_party_licences() -> str:
    """Each text once, under the names of all the crates that have it."""
    users: dict[str, list[str]] = {}
    for crate in linked_crates():
        for text in texts_of(crate):
            users.setdefault(text.strip(), []).append(f"{crate['name']} {crate['version']} ({crate['license']})")
    users[standard_library().strip()] = ["The Rust standard library"]
    return "\n\n".join("\n".join([RULE, *names, RULE, text]) for text, names in users.items()) + "\n"
