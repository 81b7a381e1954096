"""Runs a script once per order, all in this one process, for a system without `fork`. The argument is the script.

src/program/host.rs describes the protocol. The runs are those of the host for edits, which lies beside this file.
"""

from __future__ import annotations

import builtins
import importlib.util
import os
import sys
import traceback
import types

import edit_host

REAL_IMPORT = builtins.__import__


class Modules:
    """The names of each module that the script imports, as they were before it could change them."""

    def __init__(self) -> None:
        self.saved: dict[types.ModuleType, dict[str, object]] = {}

    def load(self, name: str, scope: dict[str, object] | None = None, *rest: object, **options: object) -> object:
        module: types.ModuleType = REAL_IMPORT(name, scope, *rest, **options)  # type: ignore[arg-type]
        is_for_script = scope is vars(sys.modules["__main__"])
        if is_for_script and module not in self.saved and name != "__main__":
            self.saved[module] = dict(vars(module))
        return module

    def restore(self) -> None:
        for module, saved in self.saved.items():
            names = vars(module)
            names.update(saved)
            for name in names.keys() - saved.keys():
                # A package gets the name of its part only once.
                if not isinstance(names[name], types.ModuleType):
                    del names[name]


def serve() -> None:
    with open(edit_host.SCRIPT, "rb") as file:
        text = importlib.util.decode_source(file.read())
    orders = open(os.dup(0), "rb")
    replies = open(os.dup(1), "wb", buffering=0)
    descriptors = edit_host.open_files(os.environ["BANRYE_STDERR"])
    modules = Modules()
    vars(builtins)["__import__"] = modules.load
    interpreter = edit_host.take_over()

    replies.write(b"\0")
    while length := orders.read(1):
        modules.restore()
        interpreter.restore()
        sys.argv += orders.read(length[0]).decode().split()
        edit_host.open_streams(descriptors)
        replies.write(bytes([edit_host.execute(text, on_error=traceback.print_exc)]))


serve()
