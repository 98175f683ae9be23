"""A piece of a learner's source, and the edits that could be made to it."""

import ast
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import permutations, product
from os.path import commonprefix
from types import CodeType, FunctionType
from typing import NamedTuple

from ...grid.directions import DIRECTION_NAMES
from ...running.bytecode import codes_in
from ...running.sandbox import Sandbox
from ...watching.statements import source_of
from .mutations import CodeLine
from .vocabulary import Vocabulary, own_nodes, unique

WORD_OR_SIGN = re.compile(r"\w+|\s+|[^\w\s]")


def span(node: ast.stmt) -> range:
    first = min(each.lineno for each in [node, *getattr(node, "decorator_list", ())])
    return range(first, (node.end_lineno or first) + 1)


def head(node: ast.stmt) -> range:
    """The lines of a statement, without the block that it opens."""
    body = getattr(node, "body", None)
    return range(node.lineno, max(body[0].lineno, node.lineno + 1)) if body else span(node)


class Mutation(NamedTuple):
    cost: float
    family: str  # the kind of slip
    number: int
    text: str
    place: int  # the number that the line has afterwards
    others: tuple[tuple[int, str], ...] = ()  # more lines with the same edit, and their texts

    @property
    def numbers(self) -> list[int]:
        return sorted([self.number, *dict(self.others)])


class Suspect(NamedTuple):
    """Where an edit makes the answer pass."""

    filename: str
    lines: list[int]
    listing: dict[int, str]  # the function that holds them, by line number


def traits(code: CodeType) -> tuple[object, ...]:
    """What a function has in common with an edited copy that can take its place."""
    return code.co_qualname, code.co_firstlineno, code.co_freevars


class Definition:
    """A function, as it stands in its cell or file."""

    def __init__(self, node: ast.stmt, functions: list[FunctionType]) -> None:
        """`functions` were made by that cell or file."""
        self.node, self.numbers, self.names = node, span(node), functions[0].__globals__
        self.filename = functions[0].__code__.co_filename
        text = source_of(functions[0].__code__).lines
        self.lines = [text[number - 1] for number in self.numbers]
        self.codes = [f.__code__ for f in functions if f.__code__.co_firstlineno in self.numbers]

    @property
    def listing(self) -> dict[int, str]:
        return dict(zip(self.numbers, self.lines))

    def compiled(self, lines: list[str]) -> CodeType:
        above = "\n" * (self.numbers[0] - 1)
        return compile(above + "\n".join(lines), self.filename, "exec", dont_inherit=True)

    def is_current(self) -> bool:
        """Is this the source that the functions were made from, and can they be told apart?"""
        fresh = list(codes_in(self.compiled(self.lines)))
        return all(
            [each.co_names for each in fresh if traits(each) == traits(code)] == [code.co_names]
            for code in self.codes
        )

    def copier(self, sandbox: Sandbox, lines: list[str]) -> Callable[[], object]:
        """A function that makes isolated copies of the answer, which have these lines."""
        fresh = {traits(code): code for code in codes_in(self.compiled(lines))}
        codes = {id(code): fresh[traits(code)] for code in self.codes}
        return lambda: sandbox.copy(isolated=True, codes=codes).answer

    def edits(self, ran: set[int]) -> Iterator[Mutation]:
        """Edits to the statements that ran, given the numbers of the lines that did."""
        for scope, words in self.scopes(self.node, []):
            inside = [node for node in own_nodes(scope) if isinstance(node, ast.stmt)]
            for statement in [scope, *inside]:
                unlikely = 1.5 if isinstance(statement, ast.FunctionDef) else 0
                counts = ran.intersection(head(statement)) or isinstance(statement, ast.Global)
                if not counts:
                    continue
                for number in head(statement):
                    for cost, family, text in self.line(number, scope, words).versions():
                        yield Mutation(cost + unlikely, family, number, text, number)
            if inside and ran.intersection(span(scope)):
                yield from self.indents(scope, inside)
                yield from self.moves(inside)

    def scopes(
        self, scope: ast.stmt, outer: list[ast.AST]
    ) -> Iterator[tuple[ast.stmt, Vocabulary]]:
        """Each function in it, with the words that it can see."""
        nodes = [scope, *own_nodes(scope)]
        yield (
            scope,
            Vocabulary(nodes + outer, [name for name in DIRECTION_NAMES if name in self.names]),
        )
        for node in nodes[1:]:
            if isinstance(node, ast.FunctionDef):
                yield from self.scopes(node, nodes + outer)

    def text(self, number: int) -> str:
        return self.lines[number - self.numbers[0]]

    def line(self, number: int, scope: ast.stmt, words: Vocabulary) -> CodeLine:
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

    def indents(self, scope: ast.stmt, inside: list[ast.stmt]) -> Iterator[Mutation]:
        """Each line at each other depth, and each statement together with its block."""
        step = self.indent(inside[0]).removeprefix(self.indent(scope))
        depths = unique(self.indent(each) + more for each in inside for more in ("", step))
        for number, indent in product(span(scope)[1:], depths):
            if text := self.text(number).lstrip():
                yield Mutation(1, "indented", number, indent + text, number)
        for block, indent in product(inside, depths):
            old, numbers = self.indent(block), [n for n in span(block) if self.text(n).strip()]
            (number, text), *others = [(n, self.text(n).replace(old, indent, 1)) for n in numbers]
            if others:
                yield Mutation(3, "indented", number, text, number, tuple(others))

    def moves(self, inside: list[ast.stmt]) -> Iterator[Mutation]:
        """Each simple statement put just before or after another that is near it."""
        for moved, other in permutations(inside, 2):
            number = moved.lineno
            if len(span(moved)) == 1 and abs(number - other.lineno) <= 8:
                text = self.indent(other) + self.text(number).lstrip()
                for place in other.lineno, span(other).stop:
                    yield Mutation(4, "moved", number, text, place - (number < place))

    def repeated(self, edit: Mutation, editable: list[int]) -> Mutation | None:
        """The edit, made also on each other line where the same text stands."""
        old, new = (WORD_OR_SIGN.findall(text) for text in (self.text(edit.number), edit.text))
        start = len(commonprefix([old, new]))
        end = len(commonprefix([old[start:][::-1], new[start:][::-1]]))
        if len(old) - end - start < 3:  # so short a text needs what stands before it too
            start = max(start - 2, 0)
        before, after = ("".join(parts[start : len(parts) - end]) for parts in (old, new))
        others = tuple(
            (number, self.text(number).replace(before, after))
            for number in editable
            if number != edit.number and before.strip() and before in self.text(number)
        )
        return edit._replace(cost=edit.cost + 2, others=others) if 0 < len(others) < 4 else None

    def after(self, edit: Mutation) -> list[str]:
        others = dict(edit.others)
        lines = [others.get(number, text) for number, text in zip(self.numbers, self.lines)]
        del lines[edit.number - self.numbers[0]]
        lines.insert(edit.place - self.numbers[0], edit.text)
        return lines


def definitions_of(functions: list[FunctionType]) -> Iterator[Definition]:
    """The source of these functions, where it can be had."""
    by_file = defaultdict(list)
    for function in functions:
        by_file[id(source_of(function.__code__))].append(function)
    for functions in by_file.values():
        starts = {function.__code__.co_firstlineno for function in functions}
        for node in source_of(functions[0].__code__).tree.body:
            if starts.intersection(span(node)):
                yield Definition(node, functions)
