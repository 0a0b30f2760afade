"""Loads solution.py once, and answers the puzzles. src/check/run/channel.rs has the protocol.

A check starts this many times, so what only some runs need is imported where it is used.
"""

from __future__ import annotations

import contextlib
import numbers
import os
import symtable
import sys
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NoReturn, TextIO

if TYPE_CHECKING:
    import ast

FILE = "solution.py"
RUN = os.environ["LOCKSTEP_RUN"]

# What LeetCode has imported already. builtins comes last, so that pow and open stay themselves.
IMPLICIT_MODULES = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools operator io sys json "
    "builtins"
).split()

# LeetCode has these too, but Python does not come with them.
LIBRARIES = ("sortedcontainers", "numpy")

Solve = Callable[[list[str], str], object]


def is_entry(name: str) -> bool:
    return name.replace("_", "").lower() == "openlock"


def find_entry(scope: dict[str, Any]) -> Solve | None:
    for owner in [scope.get("Solution"), *scope.values()]:
        for name in filter(is_entry, dir(owner) if isinstance(owner, type) else []):
            return method_of(owner, name)
    return next((value for name, value in scope.items() if is_entry(name)), None)


def method_of(owner: Any, name: str) -> Solve:
    return lambda deadends, target: getattr(owner(), name)(deadends, target)


def import_if_present(statement: str, scope: dict[str, Any]) -> None:
    """Stands in for an import that may be of the learner's other files, which LeetCode does not get."""
    try:
        exec(statement, scope)
    except ImportError as error:
        if error.name in LIBRARIES and "*" not in statement:
            raise


def new_scope() -> dict[str, Any]:
    module = sys.modules["solution"] = type(sys)("solution")
    scope = vars(module)
    for name in IMPLICIT_MODULES:
        exec(f"from {name} import *", scope)
    exec(f"import array, typing, {', '.join(IMPLICIT_MODULES)}; from typing import *", scope)
    scope["xrange"] = range
    scope["_lockstep_import_"] = lambda statement: import_if_present(statement, scope)
    return scope


def missing_imports(text: str) -> list[str]:
    """The imports that LeetCode makes, and that the file would need anywhere else."""
    tables = [symtable.symtable(text, FILE, "exec")]
    for table in tables:
        tables.extend(table.get_children())
    symbols = [symbol for table in tables for symbol in table.get_symbols() if symbol.is_global()]
    own = {symbol.get_name() for symbol in symbols if symbol.is_assigned() or symbol.is_imported()}
    names = {symbol.get_name() for symbol in symbols} - own - set(dir(sys.modules["builtins"]))
    # It is not known which names a star imports.
    return [] if "import *" in text else [line for name in sorted(names) for line in import_of(name)]


def import_of(name: str) -> list[str]:
    modules = [*IMPLICIT_MODULES, "array", "typing"]
    if name in modules:
        return [f"import {name}"]
    owners = [module for module in modules if name in getattr(sys.modules[module], "__all__", dir(sys.modules[module]))]
    return [f"from {module} import {name}" for module in owners[:1]]


def with_probes(text: str, scope: dict[str, Any], replies: TextIO) -> ast.Module:
    import ast

    import record
    import watch

    scope[watch.NAME] = watch.Watcher(replies)
    scope[record.NAME] = record.Recorder(replies, RUN)
    tree = ast.parse(text, FILE)
    record.Rewriter().visit(tree)
    return watch.rewritten(tree, RUN)


def load(replies: TextIO, is_watched: bool) -> Solve | None:
    scope = new_scope()
    with open(FILE, encoding="utf-8") as file:
        text = file.read()
    source = with_probes(text, scope, replies) if is_watched else text
    # Before Python 3.10, an annotation such as `int | None` is an error unless it is left unevaluated.
    flags = annotations.compiler_flag if sys.version_info < (3, 10) else 0
    with contextlib.suppress(SystemExit):
        exec(compile(source, FILE, "exec", flags, dont_inherit=True), scope)
    replies.writelines(f"import {line}\n" for line in missing_imports(text))
    return find_entry(scope)


def fail(error: BaseException, replies: TextIO) -> NoReturn:
    import traceback

    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE][-3:]
    heading = ["Traceback (most recent call last):\n"] if frames else []
    calls = traceback.format_list([(frame.filename, frame.lineno or 0, frame.name, frame.line) for frame in frames])
    text = "".join(heading + calls + traceback.format_exception_only(type(error), error))
    replies.writelines(f"! {line}\n" for line in text.splitlines())
    replies.flush()
    raise SystemExit(1)


def serve(puzzles: TextIO, replies: TextIO, is_watched: bool) -> None:
    # Any threads that the solution starts get stacks of the usual size.
    threading.stack_size(0)
    try:
        solve = load(replies, is_watched)
        print("ready" if solve else "missing", file=replies, flush=True)
        for line in puzzles if solve else []:
            target, *deadends = line.split()
            print("\x1e", end="", flush=True)
            answer = solve and solve(deadends, target)
            sys.stdout.flush()
            text = str(answer) if isinstance(answer, numbers.Integral) else ascii(answer)
            print("=", text[:80].replace("\n", " "), file=replies, flush=True)
    except BaseException as error:
        fail(error, replies)


def main() -> None:
    # LeetCode allows deep recursion.
    sys.setrecursionlimit(30_000)
    threading.stack_size(200 << 20)
    with open(f"{RUN}/puzzles", encoding="utf-8") as puzzles, open(f"{RUN}/replies", "a", encoding="utf-8") as replies:
        thread = threading.Thread(target=serve, args=(puzzles, replies, "watch" in sys.argv))
        thread.start()
        thread.join()


if __name__ == "__main__":
    main()
