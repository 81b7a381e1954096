"""Runs a script once per order, each time in a fresh fork. The argument is the script.

src/program/host.rs describes the protocol.
"""

import ast
import atexit
import builtins
import contextlib
import gc
import io
import os
import resource
import sys
import types

# Ends a spinning fork if banrye is killed before it can.
BACKSTOP_SECONDS = 60


def import_ahead(tree: ast.AST) -> None:
    """Imports cost more than most runs. The script's own modules are left, since they may read the input."""
    for node in ast.walk(tree):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom) and node.module:
            names.append(node.module)
        for name in names:
            if not os.path.exists(name.split(".")[0]) and not os.path.exists(name + ".py"):
                with contextlib.suppress(Exception):
                    __import__(name)


def adopt_streams(paths: "list[str]") -> None:
    """Real descriptors, since scripts use `open(0)`, `os.read`, `os.fstat` and `sys.stdin.buffer`."""
    for descriptor, path in enumerate(paths):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND if descriptor else os.O_RDONLY), descriptor)
    streams = [
        io.TextIOWrapper(io.BufferedReader(io.FileIO(0, "r", closefd=False)), "utf-8", newline="\n"),
        io.TextIOWrapper(io.BufferedWriter(io.FileIO(1, "w", closefd=False)), "utf-8"),
        io.TextIOWrapper(io.BufferedWriter(io.FileIO(2, "w", closefd=False)), "utf-8", "backslashreplace"),
    ]
    for name, stream in zip(["stdin", "stdout", "stderr"], streams):
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def run(code: types.CodeType, module: types.ModuleType) -> int:
    """Does what the interpreter does with a script."""
    status = 0
    try:
        exec(code, module.__dict__)
    except SystemExit as request:
        status = request.code if isinstance(request.code, int) else int(request.code is not None)
    except BaseException as error:
        sys.excepthook(type(error), error, error.__traceback__ and error.__traceback__.tb_next)
        status = 1
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush_streams()
    # The files that the script left open are flushed as it is torn down.
    module.__dict__.clear()
    if hasattr(gc, "freeze"):  # Otherwise a collection would cost more than the run.
        gc.collect()
    return status & 255


def flush_streams() -> None:
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


def serve() -> None:
    script = sys.argv[1]
    orders, replies = os.dup(0), os.dup(1)
    with open(script, "rb") as file:
        tree = ast.parse(file.read(), script)
    code = compile(tree, os.path.abspath(script), "exec", dont_inherit=True)
    sys.argv, sys.path[0] = [script], os.getcwd()
    adopt_streams([os.environ[f"BANRYE_{name}"] for name in ("STDIN", "STDOUT", "STDERR")])
    import_ahead(tree)
    module = types.ModuleType("__main__")
    module.__dict__.update(__file__=code.co_filename, __builtins__=builtins)
    # The host's own module must outlive its place in the table.
    sys.modules["banrye_host"], sys.modules["__main__"] = sys.modules["__main__"], module
    # A collection in a fork would otherwise copy every page that holds an object.
    getattr(gc, "freeze", gc.collect)()

    os.write(replies, b"\0")
    for length in iter(lambda: os.read(orders, 1), b""):
        # An order is written at once, and is too short for a pipe to split.
        sys.argv[1:] = os.read(orders, length[0]).decode().split()
        os.lseek(0, 0, os.SEEK_SET)
        child = os.fork()
        if child == 0:
            try:
                resource.setrlimit(resource.RLIMIT_CPU, (BACKSTOP_SECONDS, BACKSTOP_SECONDS))
                os._exit(run(code, module))
            finally:
                os._exit(1)
        status = os.waitpid(child, 0)[1]
        # A crash is left to a fresh process, which may have a larger stack.
        if not os.WIFEXITED(status):
            return
        os.write(replies, bytes([os.WEXITSTATUS(status)]))


serve()
