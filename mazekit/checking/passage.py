"""A piece of a learner's source, and how to make their functions run an edited copy of it."""

import ast
import linecache
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import permutations, product
from types import CodeType, FunctionType
from typing import NamedTuple

from .edits import CodeLine
from .reach import DIRECTION_NAMES, codes_in, named_by
from .words import Words, name_of, own_nodes, unique


def span(node: ast.stmt) -> range:
    first = min(each.lineno for each in [node, *getattr(node, "decorator_list", ())])
    return range(first, (node.end_lineno or first) + 1)


def head(node: ast.stmt) -> range:
    """The lines of a statement, without the block that it opens."""
    body = getattr(node, "body", None)
    return range(node.lineno, max(body[0].lineno, node.lineno + 1)) if body else span(node)


def is_about_self(node: ast.AST) -> bool:
    """Is it `self.name`, or a call of that, or an item of it?"""
    inner = node.func if isinstance(node, ast.Call) else getattr(node, "value", None)
    is_use = isinstance(node, (ast.Call, ast.Subscript))
    return name_of(inner if is_use and inner else node).startswith("self.")


class Edit(NamedTuple):
    cost: float
    family: str  # the kind of slip
    number: int
    text: str
    place: int  # the number that the line has afterwards


def traits(code: CodeType) -> tuple[object, ...]:
    """What a function has in common with an edited copy that can take its place."""
    return code.co_qualname, code.co_firstlineno, code.co_freevars


class Passage:
    """A function, a method or a table, as it stands in its cell or file."""

    def __init__(
        self, node: ast.stmt, friends: list[FunctionType], owner: ast.ClassDef | None
    ) -> None:
        """The friends are the functions of that cell or file. A method's owner is its class."""
        self.node, self.numbers, self.names = node, span(node), friends[0].__globals__
        self.filename = friends[0].__code__.co_filename
        text = linecache.getlines(self.filename)
        self.lines = [text[number - 1].rstrip("\n") for number in self.numbers]
        self.heading = f"class {owner.name}:\n" if owner else ""
        self.shared = [each for each in ast.walk(owner) if is_about_self(each)] if owner else []
        self.codes = {f: f.__code__ for f in friends if f.__code__.co_firstlineno in self.numbers}
        outer = [name for code in self.codes.values() for name in named_by(code, "GLOBAL")]
        self.strangers = self.names.keys() - {*outer, *DIRECTION_NAMES}

    def compiled(self, lines: list[str]) -> CodeType:
        above = "\n" * (self.numbers[0] - 1 - bool(self.heading)) + self.heading
        return compile(above + "\n".join(lines), self.filename, "exec", dont_inherit=True)

    def is_current(self) -> bool:
        """Is this the source that the functions were made from, and can they be told apart?"""
        fresh = list(codes_in(self.compiled(self.lines)))
        return all(
            [each.co_names for each in fresh if traits(each) == traits(code)] == [code.co_names]
            for code in self.codes.values()
        )

    def install(self, lines: list[str]) -> bool:
        """Make the learner's code run these lines, if that is safe. Reach.restore undoes it."""
        module = self.compiled(lines)
        if not self.codes:  # a table
            if is_safe := set(module.co_names) <= {table_name(self.node), *DIRECTION_NAMES}:
                exec(module, self.names)
            return is_safe
        fresh = {traits(code): code for code in codes_in(module)}
        for function, code in self.codes.items():
            if traits(code) not in fresh or self.trespasses(fresh[traits(code)], lines):
                return False
            function.__code__ = fresh[traits(code)]
        return True

    def trespasses(self, code: CodeType, lines: list[str]) -> bool:
        """Does it use a variable of the learner's that is not being looked after?"""
        doubtful = self.strangers & {name for each in codes_in(code) for name in each.co_names}
        if not any(re.search(rf"(?<![.\w]){name}\b", "\n".join(lines)) for name in doubtful):
            return False  # they are only attributes, and that is far quicker to tell
        return not self.strangers.isdisjoint(named_by(code, "GLOBAL"))

    def edits(self, ran: set[int]) -> Iterator[Edit]:
        """Edits to the statements that ran, given the numbers of the lines that did."""
        ran = ran if self.codes else set(self.numbers)
        for scope, words in self.scopes(self.node, self.shared):
            inside = [node for node in own_nodes(scope) if isinstance(node, ast.stmt)]
            for statement in [scope, *inside]:
                unlikely = 1.5 if isinstance(statement, ast.FunctionDef) else 0
                counts = ran.intersection(head(statement)) or isinstance(statement, ast.Global)
                for number in head(statement) if counts else ():
                    for cost, family, text in self.line(number, scope, words).versions():
                        yield Edit(cost + unlikely, family, number, text, number)
            if inside and ran.intersection(span(scope)):
                yield from self.indents(scope, inside)
                yield from self.moves(inside)

    def scopes(self, scope: ast.stmt, outer: list[ast.AST]) -> Iterator[tuple[ast.stmt, Words]]:
        """Each function in it, with the words that it can see."""
        nodes = [scope, *own_nodes(scope)]
        yield scope, Words(nodes + outer, [name for name in DIRECTION_NAMES if name in self.names])
        for node in nodes[1:]:
            if isinstance(node, ast.FunctionDef):
                yield from self.scopes(node, nodes + outer)

    def text(self, number: int) -> str:
        return self.lines[number - self.numbers[0]]

    def line(self, number: int, scope: ast.stmt, words: Words) -> CodeLine:
        nodes = [
            (node, parent)
            for parent in [scope, *own_nodes(scope)]
            for node in ast.iter_child_nodes(parent)
            if getattr(node, "lineno", 0) == number == getattr(node, "end_lineno", 0)
            and not isinstance(parent, ast.JoinedStr)
        ]
        return CodeLine(self.text(number), nodes, words)

    def indent(self, statement: ast.stmt) -> str:
        text = self.text(statement.lineno)
        return text.removesuffix(text.lstrip())

    def indents(self, scope: ast.stmt, inside: list[ast.stmt]) -> Iterator[Edit]:
        """Each line at each other depth."""
        step = self.indent(inside[0]).removeprefix(self.indent(scope))
        depths = unique(self.indent(each) + more for each in inside for more in ("", step))
        for number, indent in product(span(scope)[1:], depths):
            if text := self.text(number).lstrip():
                yield Edit(1, "indented", number, indent + text, number)

    def moves(self, inside: list[ast.stmt]) -> Iterator[Edit]:
        """Each simple statement put just before or after another that is near it."""
        for moved, other in permutations(inside, 2):
            number = moved.lineno
            if len(span(moved)) == 1 and abs(number - other.lineno) <= 8:
                text = self.indent(other) + self.text(number).lstrip()
                for place in other.lineno, span(other).stop:
                    yield Edit(4, "moved", number, text, place - (number < place))

    def after(self, edit: Edit) -> list[str]:
        lines = list(self.lines)
        del lines[edit.number - self.numbers[0]]
        lines.insert(edit.place - self.numbers[0], edit.text)
        return lines


def table_name(node: ast.stmt) -> str:
    """Its name, if it is a table that is written out in full, as `STEP = {N: (0, -1), ...}` is."""
    match node:
        case ast.Assign([ast.Name(name)], value):
            is_plain = not any(isinstance(each, (ast.Call, ast.Lambda)) for each in ast.walk(value))
            return name if is_plain else ""
    return ""


def passages_of(functions: list[FunctionType]) -> Iterator[Passage]:
    """The source of these functions, where it can be had, and of the tables beside them."""
    by_file = defaultdict(list)
    for function in functions:
        by_file[function.__code__.co_filename].append(function)
    for filename, friends in by_file.items():
        body = ast.parse("".join(linecache.getlines(filename))).body
        starts = {friend.__code__.co_firstlineno for friend in friends}
        for node in body:
            owner = node if isinstance(node, ast.ClassDef) else None
            for member in owner.body if owner else [node]:
                if starts.intersection(span(member)):
                    yield Passage(member, friends, owner)
        yield from (Passage(node, friends, None) for node in tables_in(body, friends))


def tables_in(body: list[ast.stmt], friends: list[FunctionType]) -> list[ast.stmt]:
    """The tables that the functions use, and that nothing else in the cell changes or copies."""
    used = {name for friend in friends for name in named_by(friend.__code__, "GLOBAL")}
    loose = [node for node in body if not isinstance(node, (ast.FunctionDef, ast.ClassDef))]
    mentions = Counter(name_of(each) for node in loose for each in ast.walk(node))
    return [node for node in loose if table_name(node) in used and mentions[table_name(node)] == 1]
