"""Words for the ways in which a learner's function can end badly.

A cause is given only if the values at the failing line show it.
"""

import ast
import inspect
import linecache
import operator
import queue
import random
import reprlib
import textwrap
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from itertools import islice
from types import CodeType, FrameType
from typing import Any

import numpy as np

from ..grid.directions import LETTERS
from ..problems import Problem
from .outcome import Outcome
from .statements import UNKNOWN, source_of, taken_from, value_of

SHOWN = (int, tuple, str, np.integer)  # the arguments that a call is shown with
INNER_SCOPES = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.Lambda)
ARITHMETIC = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul}

ENDING_WORDS = {
    "endless": "It was still running{where} long after it should have finished, so it was stopped.",
    "memory": "{what} was taking more and more memory{where}, so the run was stopped.",
    "input": "It calls input(){where}, but nobody can type here: use the arguments.",
    "exit": "It calls exit(){where}, which quits Python. To leave a function, `return`.",
}


class Brief(reprlib.Repr):
    """Short reprs that never fail, and never hold a memory address."""

    def __init__(self, items: int = 6) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxset = self.maxdeque = self.maxdict = items
        self.maxlevel, self.maxstring, self.maxother = 3, 50, 50

    def repr1(self, x: Any, level: int) -> str:
        is_short = type(x) in (tuple, list) and len(x) <= self.maxlist
        if is_short and {int}.issuperset(map(type, x)) and sum(map(abs, x)) < 10**9:
            return repr(x)  # a cell or some directions, as most values are
        return super().repr1(x, level)

    def repr_int(self, x: int, level: int) -> str:
        return repr(x) if x.bit_length() < 100 else "a huge number"

    def repr_instance(self, x: object, level: int) -> str:
        if isinstance(x, list):
            return self.repr_list(list(islice(x, self.maxlist + 1)), level)
        if isinstance(x, np.generic):
            return repr(x.item())
        if x is Ellipsis:
            return "..."
        plain = type(x).__repr__ is object.__repr__ or callable(x) or inspect.isgenerator(x)
        text = "" if plain else super().repr_instance(x, level)
        return text if text and f"{id(x):x}"[-6:] not in text.lower() else f"<{type(x).__name__}>"


brief = Brief().repr


def call_text(name: str, arguments: Iterable[object]) -> str:
    """A call as the learner would write it, with "…" for the large arguments."""
    parts = [brief(each) if isinstance(each, SHOWN) else "…" for each in arguments]
    shown = [part for part, before in zip(parts, ["", *parts]) if not part == before == "…"]
    return f"{name}({', '.join(shown)})"


def arguments_of(frame: FrameType) -> list[object]:
    code, values = frame.f_code, frame.f_locals
    return [values.get(name) for name in code.co_varnames[: code.co_argcount]]


def explain_ending(outcome: Outcome, cells: int = 0) -> Problem:
    """Why a run did not return. `cells` is the size of the maze, if there is one."""
    if outcome.ending == "deep" and outcome.frames:
        return explain_depth(outcome, cells)
    frame, line = outcome.frames[-1] if outcome.frames else (None, None)
    if outcome.ending == "memory":  # where it happened to be stopped says nothing
        frame, line = next(doublings(outcome), (None, None))
    where = at_line(outcome, frame.f_code, line) if frame and line else ""
    if outcome.ending in ENDING_WORDS:
        what = f"`{outcome.largest}`" if outcome.largest else "It"
        kind, text = outcome.ending, ENDING_WORDS[outcome.ending].format(where=where, what=what)
        if kind == "endless" and frame and line and source_of(frame.f_code)[line].is_while:
            text += " What should make that loop end, and what keeps it going?"
    else:
        name, (kind, said) = type(outcome.error).__name__, explain_error(outcome)
        kind, text = kind or name, f"{name}{where}: {said}".rstrip(": ")
    return Problem(kind, text, line=line, file=frame.f_code.co_filename if frame else "")


def doublings(outcome: Outcome) -> Iterator[tuple[FrameType, int]]:
    """The lines that multiply the largest variable, as `text += text` does."""
    for frame, _ in outcome.frames:
        for node in source_of(frame.f_code).nodes_of(frame.f_code):
            match node:
                case ast.AugAssign(ast.Name(name), sign, value) if name == outcome.largest:
                    if isinstance(sign, ast.Mult) or ast.unparse(value) == name:
                        yield frame, node.lineno


def at_line(outcome: Outcome, code: CodeType, line: int) -> str:
    """Each cell numbers its own lines, so a function from another cell is named."""
    text = textwrap.shorten(linecache.getline(code.co_filename, line), 80, placeholder=" …")
    is_elsewhere = code.co_filename != outcome.frames[0][0].f_code.co_filename
    owner = f" of `{code.co_qualname.partition('.')[0]}`" if is_elsewhere else ""
    return f" at line {line}{owner}" + (f" (`{text}`)" if text else "")


def explain_depth(outcome: Outcome, cells: int) -> Problem:
    """Sound recursion has a call under way for each cell on its route, and no two are alike."""
    places = Counter((frame.f_code, line) for frame, line in outcome.frames[:-1] or outcome.frames)
    code, line = places.most_common(1)[0][0]
    frames = [frame for frame, _ in outcome.frames if frame.f_code is code]
    different = {call_text("", arguments_of(frame)) for frame in frames}
    is_distinct = len(different) > len(frames) / 2 or different <= {"()", "(…)"}
    if is_distinct and len(frames) <= cells:
        text = (
            f"Too deep: {outcome.deepest - 1:,} calls under way is all that Python's limit allows, "
            "and a maze of this size may need more. Use a smaller maze, or a stack of your own."
        )
        return Problem("too deep", text, line=line, file=code.co_filename)
    text = (
        f"Runaway recursion{at_line(outcome, code, line)}: the calls go deeper and deeper without "
        "getting anywhere. What should stop the next call, and has that changed before it is made?"
    )
    return Problem("runaway", text, line=line, file=code.co_filename)


def explain_error(outcome: Outcome) -> tuple[str, str]:
    """A kind, if the exception's name will not do, and what to say after that name."""
    error = outcome.error
    said = f"{str(error)[:200].rstrip('.')}.".lstrip(".")
    if isinstance(error, ZeroDivisionError):  # each Python has other words for it
        return "", "it divides by zero."
    if isinstance(error, queue.Empty):
        return "", "there was nothing in the queue to get."
    if not outcome.frames:
        return "", said
    frame, line = outcome.frames[-1]
    nodes = source_of(frame.f_code)[line].nodes
    if isinstance(error, IndexError):
        return "", bad_index(failing_node(error, frame, nodes), nodes, frame) or said
    if isinstance(error, KeyError):
        return "", bad_key(failing_node(error, frame, nodes), error, frame) or said
    if isinstance(error, UnboundLocalError):
        name = getattr(failing_node(error, frame, nodes), "id", "")
        if any(name in each.f_locals or name in each.f_globals for each, _ in outcome.frames):
            said += " A name that a function assigns to is its own, not the one outside it."
    elif isinstance(error, NameError):
        said += " Check the spelling, and that a cell of this notebook has defined it and been run."
    elif isinstance(error, TypeError | AttributeError):
        if any(is_value_of_shuffle(node, nodes, frame) for node in nodes):
            return "value of shuffle", (
                f"{said} `shuffle` changes the list in place and returns None, so call it on a "
                "line of its own and then use the list."
            )
        said += misused(failing_node(error, frame, nodes), frame)
        indexes = [p for n in nodes if isinstance(n, ast.Subscript) for p in ast.walk(n.slice)]
        if any(worked_out(node, frame) is Ellipsis for node in nodes if node not in indexes):
            said += " There is still a `...` to fill in."
    return "", said


def failing_node(error: BaseException, frame: FrameType, nodes: list[ast.AST]) -> ast.AST | None:
    """The expression at which Python points."""
    last = error.__traceback__
    while last and last.tb_frame is not frame:
        last = last.tb_next
    if not last:
        return None
    place = next(islice(frame.f_code.co_positions(), last.tb_lasti // 2, None))
    spans = ((n, (n.lineno, n.end_lineno, n.col_offset, n.end_col_offset)) for n in nodes[1:])  # type: ignore[attr-defined]
    return next((node for node, span in spans if span == place), None)


def bad_index(node: ast.AST | None, nodes: list[ast.AST], frame: FrameType) -> str:
    """Which index was out of which range. A comprehension's variables are gone by now."""
    hidden = [part for each in nodes if isinstance(each, INNER_SCOPES) for part in ast.walk(each)]
    if node is None or node in hidden:
        return ""
    if (taken := taken_from(node)) and is_empty(worked_out(taken[0], frame)):
        return f"`{ast.unparse(taken[0])}` is empty, so there is nothing to take."
    if not isinstance(node, ast.Subscript):
        return ""
    items, index = worked_out(node.value, frame), worked_out(node.slice, frame)
    if not isinstance(items, list | tuple | deque) or not isinstance(index, int):
        return ""
    name = ast.unparse(node.value)
    if not items:
        return f"`{name}` is empty, so it has no item {index}."
    if -len(items) <= index < len(items):
        return ""
    if index < 0:
        return f"`{name}` has no item {index}: counting back from its end reaches -{len(items)}."
    return f"`{name}` has no item {index}: its indexes run from 0 to {len(items) - 1}."


def bad_key(node: ast.AST | None, error: KeyError, frame: FrameType) -> str:
    """Which dictionary lacks which key."""
    if not (isinstance(node, ast.Subscript) and error.args):
        return ""
    table, key = value_of(node.value, frame), error.args[0]
    if not isinstance(table, dict) or key in table:
        return ""
    said = f"the dictionary `{ast.unparse(node.value)}` has no key {brief(key)}."
    if key in LETTERS.values() and table.keys() == LETTERS.keys():
        said += " Letters in quotes are text: use the names N, S, E and W."
    return said


def misused(node: ast.AST | None, frame: FrameType) -> str:
    """What a variable holds, if that is why it could not be indexed or called."""
    match node:
        case ast.Subscript(ast.Name(name) as owner) if value_of(owner, frame) is None:
            return f" `{name}` holds None by then."
        case ast.Call(callee, [], []) if isinstance(value_of(callee, frame), int | float):
            return f" `{ast.unparse(callee)}` is a value, not a function: leave off the brackets."
    return ""


def is_empty(value: object) -> bool:
    return isinstance(value, list | deque) and not value


def worked_out(node: ast.AST, frame: FrameType) -> object:
    """The value of an expression that is made only of variables, indexes and simple sums."""
    match node:
        case ast.Constant(value):
            return value
        case ast.UnaryOp(ast.USub(), operand) if type(n := worked_out(operand, frame)) is int:
            return -n
        case ast.BinOp(left, sign, right) if type(sign) in ARITHMETIC:
            a, b = worked_out(left, frame), worked_out(right, frame)
            return ARITHMETIC[type(sign)](a, b) if type(a) is type(b) is int else UNKNOWN
        case ast.Subscript(container, key):
            items, index = worked_out(container, frame), worked_out(key, frame)
            if type(index) is int and isinstance(items, dict):
                return items.get(index, UNKNOWN)
            if type(index) is int and isinstance(items, list | tuple):
                return items[index] if -len(items) <= index < len(items) else UNKNOWN
    return value_of(node, frame)


def is_value_of_shuffle(node: ast.AST, nodes: list[ast.AST], frame: FrameType) -> bool:
    """Is this a use of what `shuffle` returned, or of a variable that was given only that?"""
    if is_shuffle(node, frame):
        return not any(isinstance(each, ast.Expr) and each.value is node for each in nodes)
    if not (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)):
        return False
    everything = source_of(frame.f_code).nodes_of(frame.f_code)
    assignments = [each for each in everything if isinstance(each, ast.Assign)]
    given = [each.value for each in assignments if ast.unparse(each.targets[0]) == node.id]
    earlier = [value for value in given if value.lineno < node.lineno]
    return value_of(node, frame) is None and bool(earlier) and is_shuffle(earlier[-1], frame)


def is_shuffle(node: ast.AST, frame: FrameType) -> bool:
    match node:
        case ast.Call(ast.Attribute(owner, "shuffle")):
            found = value_of(owner, frame)
            return found is random or isinstance(found, random.Random)
    return False
