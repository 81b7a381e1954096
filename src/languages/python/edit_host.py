"""Runs edited texts of a script, all in this one process. The argument is the script's name.

An order holds the whole text. src/program/edit_host.rs describes the protocol.
"""

from __future__ import annotations

import atexit
import builtins
import functools
import gc
import io
import itertools
import operator
import os
import queue
import re
import signal
import sys
import threading
import types
from collections.abc import Callable

# Ends a run that no turn stops, if banrye is killed before it can. On Windows the job does that.
BACKSTOP_SECONDS = 60
BINARY: int = getattr(os, "O_BINARY", 0)
SCRIPT = sys.argv[1]
STATEMENT_START = re.compile(r"(?m)^(?=\w)(?!(?:elif|else|except|finally)\b)")
REAL_OPEN = io.open
REAL_GET = queue.Queue.get

# What the current run has opened. Left to the collector, a file would be flushed into a later run.
opened: list[object] = []


class OutOfTurns(BaseException):
    """Not an Exception, which programs often catch."""


class Turns:
    """What a run may spend. The counting is done by itertools, at no cost in bytecode."""

    def __init__(self, most: int) -> None:
        self.most = most
        self.left = itertools.repeat(True, most)
        self.are_used_up = False
        self.last_visits: dict[int, int] = {}

    def __iter__(self) -> Turns:
        return self

    def __next__(self) -> bool:
        self.are_used_up = True
        raise OutOfTurns

    def used(self) -> int:
        return self.most - operator.length_hint(self.left)

    def visit(self, statement: int) -> None:
        if not self.are_used_up:
            self.last_visits[statement] = self.used()

    def names(self) -> dict[str, object]:
        """What edits.rs has put into the text."""
        turns = itertools.chain(self.left, self)
        return {
            "_banrye_turns": turns,
            "_banrye_turn": turns.__next__,
            "_banrye_each": itertools.compress,
            "_banrye_visit": self.visit,
        }


def open_for_run(file: object, *arguments: object, **options: object) -> object:
    if isinstance(file, int):
        options["closefd"] = False
    elif file == "/dev/stdin":  # Windows has none.
        file = os.environ["BANRYE_STDIN"]
    stream = REAL_OPEN(file, *arguments, **options)  # type: ignore[call-overload]
    opened.append(stream)
    return stream


def get_or_fail(items: queue.Queue[object], block: bool = True, timeout: float | None = None) -> object:
    """With no other thread, waiting on an empty queue would only cost the host."""
    return REAL_GET(items, block and threading.active_count() > 1, timeout)


def open_streams(descriptors: list[int]) -> None:
    """Real descriptors, since scripts use `open(0)`, `os.read`, `os.fstat` and `sys.stdin.buffer`."""
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        os.dup2(descriptors[number], number)
        file = io.FileIO(number, "w" if number else "r", closefd=False)
        buffer = io.BufferedWriter(file) if number else io.BufferedReader(file)
        stream = io.TextIOWrapper(buffer, "utf-8", newline="\n")
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
        opened.append(stream)
    os.lseek(0, 0, os.SEEK_SET)


def close_streams() -> None:
    for stream in [sys.stdout, *reversed(opened)]:
        for step in ("flush", "close"):
            try:
                getattr(stream, step)()
            except BaseException:
                # The program has closed, detached or replaced it.
                pass
    opened.clear()


@functools.lru_cache(maxsize=512)
def compiled_piece(piece: str) -> types.CodeType | None:
    try:
        return compile(piece, SCRIPT, "exec", dont_inherit=True)
    except SyntaxError:
        return None


@functools.lru_cache(maxsize=16)
def compiled(text: str) -> list[types.CodeType]:
    """Compiling costs more than most runs, so it is done piece by piece: an edit leaves most pieces as they were."""
    codes = []
    unfinished = ""
    for piece in [text] if "__future__" in text else STATEMENT_START.split(text):
        # What looked like a start may lie within a string or brackets.
        unfinished += piece
        code = compiled_piece(unfinished)
        if code is not None:
            codes.append(code)
            unfinished = ""
    if unfinished:
        raise SyntaxError
    return codes


def execute(text: str, on_error: Callable[[], None] = lambda: None) -> int:
    """Does what the interpreter does with a script, and gives the exit code."""
    module = types.ModuleType("__main__")
    vars(module).update(__file__=os.path.abspath(SCRIPT), __builtins__=builtins)
    sys.modules["__main__"] = module
    status = 0
    try:
        for code in compiled(text):
            exec(code, vars(module))
    except SystemExit as request:
        status = request.code if isinstance(request.code, int) else int(request.code is not None)
    except BaseException:
        on_error()
        status = 1
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    atexit._run_exitfuncs()
    atexit._clear()
    close_streams()
    vars(module).clear()
    return status & 255


class Interpreter:
    """The state that a script can change, as it was before any ran."""

    def __init__(self) -> None:
        self.namespaces = [(vars(module), dict(vars(module))) for module in (sys, builtins)]
        self.recursion_limit = sys.getrecursionlimit()
        self.folder = os.getcwd()
        self.path = [self.folder, *sys.path[1:]]
        self.own_modules = {os.path.splitext(name)[0] for name in os.listdir()} - set(sys.modules)

    def restore(self) -> None:
        for namespace, saved in self.namespaces:
            namespace.update(saved)
            for name in namespace.keys() - saved.keys():
                del namespace[name]
        # The host's own frames lie under the script's.
        sys.setrecursionlimit(self.recursion_limit + 3)
        sys.argv = [SCRIPT]
        sys.path[:] = self.path
        gc.enable()
        for name in [name for name in sys.modules if name.partition(".")[0] in self.own_modules]:
            del sys.modules[name]
        if "random" in sys.modules:
            sys.modules["random"].seed(0)
        if "decimal" in sys.modules:
            sys.modules["decimal"].setcontext(sys.modules["decimal"].Context())


def open_files(stderr: str) -> list[int]:
    return [
        os.open(os.environ["BANRYE_STDIN"], os.O_RDONLY | BINARY),
        os.open(os.environ["BANRYE_STDOUT"], os.O_WRONLY | os.O_APPEND | BINARY),
        os.open(stderr, os.O_WRONLY | os.O_APPEND | BINARY),
    ]


def take_over() -> Interpreter:
    """Replaces what would cost the host its life or its streams."""
    vars(builtins)["open"] = vars(io)["open"] = open_for_run
    vars(os)["_exit"] = sys.exit
    queue.Queue.get = get_or_fail  # type: ignore[method-assign, assignment]
    # The host's own module must outlive its place in the table.
    sys.modules["banrye_host"] = sys.modules["__main__"]
    getattr(gc, "freeze", gc.collect)()
    return Interpreter()


def serve() -> None:
    orders = REAL_OPEN(os.dup(0), "rb")
    replies = REAL_OPEN(os.dup(1), "wb", buffering=0)
    descriptors = open_files(os.devnull)
    set_alarm = getattr(signal, "alarm", lambda seconds: None)
    interpreter = take_over()

    replies.write(b"\n")
    for header in orders:
        most_turns, _, length = map(int, header.split())
        text = orders.read(length).decode()
        turns = Turns(most_turns)
        interpreter.restore()
        vars(builtins).update(turns.names())
        open_streams(descriptors)
        set_alarm(BACKSTOP_SECONDS)
        status = execute(text)
        set_alarm(0)
        end = "out-of-turns" if turns.are_used_up else status
        visits = "".join(f" {statement} {turn}" for statement, turn in turns.last_visits.items())
        replies.write(f"{end} {turns.used()}{visits}\n".encode())


if __name__ == "__main__":
    serve()
