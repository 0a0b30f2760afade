"""Reports what goes into and comes out of lists, sets, deques, queues and heaps."""

from __future__ import annotations

import ast
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TextIO

NAME = "_lockstep_"
JOINS = {"append", "appendleft", "add", "insert", "extend", "put", "put_nowait", "heappush"}
LEAVES = {"pop", "popleft", "get", "get_nowait", "heappop"}


class Rewriter(ast.NodeTransformer):
    def __init__(self, run: str) -> None:
        with open(f"{run}/ignored", encoding="utf-8") as sites:
            self.ignored = sites.read().split()

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if getattr(node.func, "attr", getattr(node.func, "id", "")) in JOINS | LEAVES:
            node.func = self.through("call", node.func)
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        self.generic_visit(node)
        node.iter = self.through("each", node.iter)
        return node

    def through(self, method: str, node: ast.expr) -> ast.expr:
        site = f"{node.lineno}:{node.col_offset}"
        if site in self.ignored:
            return node
        function = ast.Attribute(ast.Name(NAME, ast.Load()), method, ast.Load())
        return ast.copy_location(ast.Call(function, [node, ast.Constant(site)], []), node)


def rewritten(tree: ast.Module, run: str) -> ast.Module:
    rewriter = Rewriter(run)
    return ast.fix_missing_locations(ast.Module([rewriter.visit(statement) for statement in tree.body], []))


def atoms(item: object, depth: int = 2) -> list[str]:
    """The numbers and short strings in an item."""
    if isinstance(item, (str, int)):
        text = str(item)[:20]
        is_plain = text.isascii() and text.isdigit()
        return [text if is_plain else "".join(c if "!" <= c <= "~" else "?" for c in text) or "?"]
    if depth == 0:
        return ["?"]
    parts = item[:8] if isinstance(item, (list, tuple)) else list(getattr(item, "__dict__", {}).values())
    return [atom for part in parts for atom in atoms(part, depth - 1)] or ["?"]


class Watcher:
    def __init__(self, replies: TextIO) -> None:
        self.replies = replies
        # Kept alive, so that no other container gets the same id.
        self.containers: dict[int, object] = {}

    def note(self, sign: str, container: object, site: str, item: object) -> None:
        self.containers[id(container)] = container
        self.replies.write(f"{sign} {id(container)} {site} {' '.join(atoms(item))}\n")

    def call(self, function: Callable[..., Any], site: str) -> Callable[..., Any]:
        name, owner = getattr(function, "__name__", ""), getattr(function, "__self__", None)
        is_heap = name.startswith("heap")
        if not (is_heap or isinstance(owner, (list, set, deque)) or type(owner).__module__ == "queue"):
            return function

        def watched(*arguments: Any, **options: Any) -> Any:
            container = arguments[0] if is_heap else owner
            if name == "extend":
                arguments = (list(arguments[0]),)
            result = function(*arguments, **options)
            if name in LEAVES:
                self.note("-", container, site, result)
            else:
                for item in arguments[0] if name == "extend" else arguments[-1:]:
                    self.note("+", container, site, item)
            return result

        return watched

    def each(self, items: Iterable[object], site: str) -> Iterator[object]:
        for item in items:
            if isinstance(items, (list, set, deque)):
                self.note("-", items, site, item)
            yield item
