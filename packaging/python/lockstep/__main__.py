"""Lets `python -m lockstep` start the binary, since pip may put that in a folder that is not on the PATH."""

from __future__ import annotations

import os
import sys

# `python -m` puts the current folder first, where a student's own random.py would take the place of Python's.
if os.getcwd() in sys.path:
    sys.path.remove(os.getcwd())

import shutil
import subprocess
from importlib import metadata
from pathlib import Path


def find_binary() -> Path:
    """The installer has listed every file of the package, wherever it put them."""
    for file in metadata.files("lockstep-bfs") or []:
        if file.name in ("lockstep", "lockstep.exe"):
            return Path(str(file.locate()))
    sys.exit("lockstep: the program is missing from its package. Install the package again.")


def name_of_this_python() -> str | None:
    """A short command that starts this very Python, if there is one."""
    here = Path(sys.executable)
    for name in ("python3", "python"):
        found = shutil.which(name)
        # A virtual environment's Python is a link to another one, so the folders are compared too.
        if found and Path(found).parent.samefile(here.parent) and here.samefile(found):
            return name
    # Windows's launcher starts the usual Python without that being on the PATH.
    return "py" if os.name == "nt" and sys.prefix == sys.base_prefix and shutil.which("py") else None


def main() -> None:
    python = name_of_this_python()
    if python:
        # Without this, the commands that lockstep suggests begin with the binary's whole path.
        os.environ["LOCKSTEP_COMMAND"] = f"{python} -m lockstep"
    command = [str(find_binary()), *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)

    # Windows cannot replace a process. Ctrl-C reaches both, and lockstep must have time to tidy up.
    child = subprocess.Popen(command)
    while True:
        try:
            sys.exit(child.wait())
        except KeyboardInterrupt:
            continue


if __name__ == "__main__":
    main()
