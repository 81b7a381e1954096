"""Runs a script as Linux would, on another system. Arguments: the script, and its own arguments.

The stack of the main thread is fixed when Python is linked, so the script runs in a thread, whose stack can be chosen.
"""

import _thread
import builtins
import os
import sys
import threading
import types

# Windows allows a thread less than 256 MB.
STACK_BYTES = 255 << 20


def grant_requests_for_stack() -> None:
    """Linux obeys these calls, where others refuse them or lack the module. The stack is large already."""
    vars(threading)["stack_size"] = lambda size=0: STACK_BYTES
    resource = types.ModuleType("resource")
    vars(resource).update(RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
    vars(resource).update(getrlimit=lambda kind: (STACK_BYTES, -1), setrlimit=lambda kind, limits: None)
    sys.modules["resource"] = resource


def run(exits: "list[SystemExit]") -> None:
    path = os.path.abspath(sys.argv[0])
    module = types.ModuleType("__main__")
    vars(module).update(__file__=path, __builtins__=builtins)
    # This module must outlive its place in the table.
    sys.modules["banrye_start"] = sys.modules["__main__"]
    sys.modules["__main__"] = module
    try:
        with open(path, "rb") as file:
            code = compile(file.read(), path, "exec", dont_inherit=True)
        exec(code, vars(module))
    except SystemExit as request:
        exits.append(request)
    except BaseException as error:
        error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error, error.__traceback__)
        exits.append(SystemExit(1))


def main() -> None:
    del sys.argv[0]
    sys.path[0] = os.getcwd()
    _thread.stack_size(STACK_BYTES)
    grant_requests_for_stack()
    exits: "list[SystemExit]" = []
    thread = threading.Thread(target=run, args=[exits])
    thread.start()
    thread.join()
    if exits:
        raise exits[0]


main()
