"""Reports each line that the solution runs. The file called probes lists the statements and their variables."""

from __future__ import annotations

import ast
from typing import TextIO, TypeVar

from printing import printed

NAME = "_lockstep_record_"
CALL = "_lockstep_call_"

Value = TypeVar("Value")


class Recorder:
    def __init__(self, replies: TextIO, run: str) -> None:
        self.replies = replies
        self.calls = 0
        with open(f"{run}/limit", encoding="utf-8") as limit:
            self.limit = self.left = int(limit.read())
        self.reached: set[int] = set()

    def is_wanted(self, site: int) -> bool:
        if site not in self.reached:
            self.reached.add(site)
            self.left = self.left or self.limit
        return self.left > 0

    def send(self, site: int, call: int, result: str, values: tuple[object, ...]) -> None:
        self.left -= 1
        self.replies.write("\t".join([f"> {site} {call}", result, *map(printed, values)]) + "\n")
        if self.left == 0:
            self.replies.flush()

    def enter(self, site: int, *values: object) -> int:
        self.calls += 1
        self.line(site, self.calls, *values)
        return self.calls

    def line(self, site: int, call: int, *values: object) -> None:
        if self.is_wanted(site):
            self.send(site, call, "", values)

    def test(self, site: int, call: int, condition: object, *values: object) -> bool:
        outcome = bool(condition)
        if self.is_wanted(site):
            self.send(site, call, repr(outcome), values)
        return outcome

    def result(self, site: int, call: int, value: Value) -> Value:
        if self.is_wanted(site):
            self.send(site, call, printed(value), ())
        return value


class Rewriter(ast.NodeTransformer):
    def __init__(self) -> None:
        with open("probes", encoding="utf-8") as probes:
            rows = [row.split() for row in probes]
        self.probes = {(int(line), int(column)): (int(site), values) for site, line, column, *values in rows}

    def visit(self, node: ast.AST) -> ast.AST | list[ast.AST]:
        probe = self.probes.get((node.lineno, node.col_offset)) if isinstance(node, ast.stmt) else None
        self.generic_visit(node)
        return probed(node, *probe) if probe else node


def probed(node: ast.AST, site: int, expressions: list[str]) -> ast.AST | list[ast.AST]:
    values = [ast.parse(expression, mode="eval").body for expression in expressions]

    def call(method: str, *arguments: ast.expr) -> ast.expr:
        number = [] if method == "enter" else [ast.Name(CALL, ast.Load())]
        function = ast.Attribute(ast.Name(NAME, ast.Load()), method, ast.Load())
        return ast.Call(function, [ast.Constant(site), *number, *arguments], [])

    def tested(condition: ast.expr) -> ast.expr:
        if not isinstance(condition, ast.BoolOp):
            return call("test", condition, *values)
        decider = isinstance(condition.op, ast.Or)
        join = ast.And() if decider else ast.Or()
        parts = [
            ast.BoolOp(join, [part, call("test", ast.Constant(decider), *values, ast.Constant(index))])
            for index, part in enumerate(condition.values)
        ]
        return ast.BoolOp(condition.op, [*parts, call("test", ast.Constant(not decider), *values)])

    line = ast.Expr(call("line", *values))
    if isinstance(node, ast.FunctionDef):
        node.body.insert(0, ast.Assign([ast.Name(CALL, ast.Store())], call("enter", *values)))
    elif isinstance(node, ast.For):
        node.body.insert(0, line)
    elif isinstance(node, (ast.If, ast.While)):
        node.test = tested(node.test)
    elif isinstance(node, ast.Return):
        node.value = call("result", node.value or ast.Constant(None))
    elif isinstance(node, ast.Expr) and isinstance(node.value, (ast.Yield, ast.YieldFrom)):
        node.value.value = call("result", node.value.value or ast.Constant(None))
    elif isinstance(node, (ast.Break, ast.Continue)):
        return [line, node]
    else:
        return [node, line]
    return node
