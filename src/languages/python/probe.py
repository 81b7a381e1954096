"""Says which interpreter this is and which modules it came with, then checks a script's syntax.

Arguments: the script, and the names of modules to ask about.
"""

import sys
from importlib.machinery import PathFinder

script, *names = sys.argv[1:]
print(sys.executable)
print(sys.implementation.name)
print(sys.version.split()[0])
print(*(name for name in names if name in sys.builtin_module_names or PathFinder.find_spec(name)), flush=True)

sys.tracebacklimit = 0
with open(script, "rb") as file:
    compile(file.read(), script, "exec")
