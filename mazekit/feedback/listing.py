"""A learner's function as a syntax tree that can be searched, and whose lines can be quoted."""

import ast
import textwrap
from collections.abc import Iterable, Iterator
from types import CodeType

from ..problems import Problem
from ..watching.statements import source_of


class Listing:
    """One function, with those that are written inside it."""

    def __init__(self, code: CodeType, node: ast.FunctionDef, is_main: bool) -> None:
        self.source, self.node, self.is_main = source_of(code), node, is_main
        everything = [each for each in ast.walk(node) if hasattr(each, "lineno")]
        self.nodes = sorted(everything, key=lambda each: each.lineno)  # type: ignore[attr-defined]
        self.parent = {
            child: each for each in ast.walk(node) for child in ast.iter_child_nodes(each)
        }
        self.functions = [each for each in self.nodes if isinstance(each, ast.FunctionDef)]
        self.parameters = [each.arg for each in node.args.args]

    def uses(self, name: str, how: type = ast.Load) -> list[ast.Name]:
        names = [each for each in self.nodes if isinstance(each, ast.Name) and each.id == name]
        return [each for each in names if isinstance(each.ctx, how)]

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """Everything that the node is inside, from the nearest."""
        while node in self.parent:
            node = self.parent[node]
            yield node

    def place(self, line: int) -> str:
        return f"Line {line}" if self.is_main else f"Line {line} of `{self.node.name}`"

    def quote(self, line: int) -> str:
        return textwrap.shorten(self.source.lines[line - 1], 80, placeholder=" …")

    def problem(self, node: ast.stmt | ast.expr, kind: str, said: str) -> Problem:
        said = f"{self.place(node.lineno)} (`{self.quote(node.lineno)}`) {said}"
        return Problem(kind, said, line=node.lineno, file=self.source.file)


def listings(codes: Iterable[CodeType]) -> list[Listing]:
    """Each function whose source is known. The first code is that of the main function."""
    found: list[Listing] = []
    for place, code in enumerate(codes):
        node = source_of(code).starting_at.get(code.co_firstlineno)
        is_known = isinstance(node, ast.FunctionDef) and node.name == code.co_name
        if is_known and not any(node in each.parent for each in found):
            found.append(Listing(code, node, place == 0))  # type: ignore[arg-type]
    return found
