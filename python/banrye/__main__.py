"""`python -m banrye`, for when pip's folder of programs is not on PATH."""

import os
import signal
import subprocess
import sys
from importlib import metadata
from pathlib import Path

NAME = "banrye.exe" if sys.platform == "win32" else "banrye"


def find_program() -> Path:
    recorded = [Path(str(file.locate())) for file in metadata.files("banrye") or [] if file.name == NAME]
    # `pip install --target` moves the program after it has recorded its place.
    beside = Path(__file__).parent.parent / "bin" / NAME
    for path in [beside, *recorded]:
        if path.is_file():
            return path
    print(f"{NAME} is missing: install banrye again.", file=sys.stderr)
    print(f"{NAME} 파일이 없습니다. banrye를 다시 설치하세요.", file=sys.stderr)
    sys.exit(4)


def main() -> None:
    command = [str(find_program()), *sys.argv[1:]]
    if sys.platform == "win32":
        # Windows has no `exec`. The console sends these to the program too, which must be left to clean up.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGBREAK, signal.SIG_IGN)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    main()
