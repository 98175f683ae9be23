"""Blanks, and functions that are not written yet."""

import ast
from collections.abc import Iterable, Iterator
from types import CodeType

from ..problems import Problem
from .listing import Listing, listings

BLANK = "___"  # as well as `...`


def is_blank(node: ast.AST) -> bool:
    return getattr(node, "id", "") == BLANK or isinstance(node, ast.Constant) and node.value is ...


def blanks(listing: Listing) -> Iterator[ast.expr]:
    for node in filter(is_blank, listing.nodes):
        group = listing.parent[node]
        is_index = isinstance(listing.parent.get(group), ast.Subscript)
        # `array[..., 0]` and `tuple[int, ...]` are finished code.
        if not (isinstance(group, ast.Tuple) and is_index and not all(map(is_blank, group.elts))):
            yield node  # type: ignore[misc]


def does_nothing(statement: ast.stmt) -> bool:
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()):
            return True
        case ast.Raise(error) if error:
            return ast.unparse(error).startswith("NotImplementedError")
    return False


def is_work(node: ast.AST) -> bool:
    """Is it more than an untouched exercise holds, such as `route = []` and `return route`?"""
    if isinstance(node, ast.Return):
        return not isinstance(node.value, ast.Name | ast.Constant | None)
    return isinstance(node, ast.For | ast.While | ast.If | ast.AugAssign | ast.ListComp)


def find_unfinished(codes: Iterable[CodeType]) -> Problem | None:
    """The first blank. Its kind is "not written", "blank", or "spare blank" beside other lines."""
    for listing in listings(codes):
        found, name = list(blanks(listing)), listing.node.name
        has_work = any(map(is_work, listing.nodes))
        is_empty = any(all(map(does_nothing, each.body)) for each in listing.functions)
        calls = [listing.parent[each] for each in listing.nodes if isinstance(each, ast.Call)]
        is_template = len(found) == 1 and len(calls) <= 3 and ast.Expr not in map(type, calls)
        if not has_work and (is_empty or is_template):
            advice = f"Replace the blank on line {found[0].lineno} with" if found else "Write"
            said = f"`{name}` is not written yet. {advice} your code, and run it again."
            if not listing.is_main:
                said = f"Your code uses `{name}`, which is not written yet. Finish `{name}` first."
            return Problem("not written", said)
        if found:
            line, *more = sorted({each.lineno for each in found})
            others = f" Other lines with a blank: {', '.join(map(str, more))}." if more else ""
            is_spare = all(stands_beside_code(listing, each) for each in found)
            kind = "spare blank" if is_spare else "blank"
            quoted = listing.quote(line)
            stop = "" if quoted.endswith("...") else "."
            said = f"{listing.place(line)} still has a blank to fill in: `{quoted}`{stop}{others}"
            return Problem(kind, said, line=line, file=listing.source.file)
    return None


def stands_beside_code(listing: Listing, blank: ast.expr) -> bool:
    statement = listing.parent[blank]
    block = getattr(listing.parent.get(statement), "body", [])
    return isinstance(statement, ast.Expr) and statement in block and len(block) > 1
