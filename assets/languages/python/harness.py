"""Loads solution.py once, and answers the puzzles. src/judge/channel.rs has the protocol."""

from __future__ import annotations

import ast
import numbers
import sys
import threading
import traceback
from collections.abc import Callable
from typing import Any, NoReturn, TextIO

import watch

FILE = "solution.py"

# What the judge has imported already. builtins comes last, so that pow and open stay themselves.
IMPLICIT = "string re collections heapq bisect copy math random itertools functools operator sys typing builtins"

Solve = Callable[[list[str], str], object]


def is_entry(name: str) -> bool:
    return name.replace("_", "").lower() == "openlock"


def is_trial(statement: ast.stmt) -> bool:
    """Whether a statement tries the solution out. The verdict is on the function, not on those."""
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)):
        return False
    names = (getattr(node, "id", "") or getattr(node, "attr", "") for node in ast.walk(statement))
    return any(is_entry(name) or name in ("Solution", "input", "stdin") for name in names)


def find_entry(scope: dict[str, Any]) -> Solve | None:
    for owner in [scope.get("Solution"), *scope.values()]:
        for name in filter(is_entry, dir(owner) if isinstance(owner, type) else []):
            return method_of(owner, name)
    return next((value for name, value in scope.items() if is_entry(name)), None)


def method_of(owner: Any, name: str) -> Solve:
    return lambda deadends, target: getattr(owner(), name)(deadends, target)


def load(watcher: watch.Watcher | None) -> Solve | None:
    module = sys.modules["solution"] = type(sys)("solution")
    scope = vars(module)
    scope.update({"xrange": range, watch.NAME: watcher})
    for name in IMPLICIT.split():
        exec(f"from {name} import *", scope)
    exec(f"import {', '.join(IMPLICIT.split())}", scope)
    with open(FILE, encoding="utf-8") as file:
        tree = ast.parse(file.read(), FILE)
    flags = 0
    for statement in (watch.rewritten(tree) if watcher else tree).body:
        if is_trial(statement):
            continue
        code = compile(ast.Module([statement], []), FILE, "exec", flags, dont_inherit=True)
        flags |= code.co_flags & annotations.compiler_flag
        try:
            exec(code, scope)
        except (Exception, SystemExit):
            # What follows the function may need a trial that was left out.
            if not find_entry(scope):
                raise
    return find_entry(scope)


def fail(error: BaseException, replies: TextIO) -> NoReturn:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE][-3:]
    heading = ["Traceback (most recent call last):\n"] if frames else []
    calls = traceback.format_list([(frame.filename, frame.lineno or 0, frame.name, frame.line) for frame in frames])
    text = "".join(heading + calls + traceback.format_exception_only(type(error), error))
    replies.writelines(f"! {line}\n" for line in text.splitlines())
    replies.flush()
    raise SystemExit(1)


def serve(puzzles: TextIO, replies: TextIO, is_watched: bool) -> None:
    try:
        solve = load(watch.Watcher(replies) if is_watched else None)
        print("ready" if solve else "missing", file=replies, flush=True)
        for line in puzzles if solve else []:
            target, *deadends = line.split()
            answer = solve and solve(deadends, target)
            sys.stdout.flush()
            text = str(answer) if isinstance(answer, numbers.Integral) else ascii(answer)
            print("=", text[:80].replace("\n", " "), file=replies, flush=True)
    except BaseException as error:
        fail(error, replies)


def main() -> None:
    # The judge allows deep recursion.
    sys.setrecursionlimit(30_000)
    threading.stack_size(200 << 20)
    with open("puzzles", encoding="utf-8") as puzzles, open("replies", "a", encoding="utf-8") as replies:
        thread = threading.Thread(target=serve, args=(puzzles, replies, "watch" in sys.argv))
        thread.start()
        thread.join()


main()
