"""The half of an error that Python leaves out: which value was wrong, and which line passed it.

Something is added only if the values at the failing line show it.
"""

import ast
import inspect
import linecache
import re
from collections import deque
from collections.abc import Sized
from contextlib import suppress
from types import FrameType, FunctionType, NoneType, TracebackType
from typing import Any

import executing
from pure_eval import CannotEval, Evaluator

from ..grid.directions import LETTERS
from ..problems import Mistake, Problem
from ..running.answer import BadCall
from ..running.outcome import Outcome, arguments_of, describe_ending, error_text, quoted_line
from ..running.ownership import owner_of
from ..running.reprs import brief, call_text
from ..watching.statements import UNKNOWN, assigned_in, source_of, taken_from
from .returns import why_none, why_unset

INNER_SCOPES = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.Lambda)
RUNS_AWAY = {"endless", "runaway", "memory", "timeout"}
# Plain words for Python's hardest TypeErrors. A key is a pattern for the line, then the message.
PLAIN_WORDS = {
    r"\.\w+\[.*'builtin_function_or_method' object is not subscriptable": (
        "A method is called with round brackets `( )`, not square brackets."
    ),
    r"\.(append|appendleft|add)\(.*takes exactly one argument \([2-9] given": (
        "It adds one item. A pair needs its own brackets, as in `append((a, b))`."
    ),
    r"^\w+ \+= [\w.\[\]]+ '\w+' object is not iterable": (
        "`+=` on a list needs another list. To add one item, use `append`."
    ),
    r"^for \w+ in (\w+|len\(\w+\)):.*'int' object is not iterable": (
        "A `for` loop cannot go through a number. To count, use `range`."
    ),
    "can only concatenate list": "`+` joins two lists. Put a single item in square brackets.",
    "can only concatenate tuple": "`+` joins two tuples. One item needs a comma: `(item,)`.",
    "'tuple' object does not support item": "A tuple cannot be changed. A list can.",
}
PLAIN = (int, float, str, tuple, list, set, NoneType)  # values that an error is shown with

Frames = list[tuple[FrameType, int]]  # each with its line, the outermost first


def explain_ending(outcome: Outcome, cells: int = 0) -> Problem:
    """Why a call did not return, with all that its frames prove."""
    problem = describe_ending(outcome, cells)
    if not outcome.frames or outcome.ending not in ("crashed", "endless"):
        return problem
    ends = [(each.tb_frame, each.tb_lineno) for each in tracebacks(outcome.error)]
    in_helper = [end for end in ends if owner_of(end[0].f_globals) == "helper"]
    frames = outcome.frames + in_helper
    if outcome.ending == "endless":
        text = f"{problem.text} {endless_loop(*frames[-1])}"
    else:
        crash, pythons = Crash(outcome, frames), error_text(outcome.error)
        where = f"{problem.kind}:" if in_helper else problem.text.removesuffix(f" {pythons}")
        text = f"{where} {crash.in_plain_words() or f'{pythons} {crash.detail()}'}"
    return with_calling_line(problem._replace(text=text.strip()), frames)


def status_for(kind: str) -> str:
    """The verdict on a run that ended badly in this way."""
    return "endless" if kind in RUNS_AWAY else "crashed"


def explain_call(fault: BadCall) -> Mistake:
    if fault.outcome.ending == "returned":
        kind, text = why_none(fault.outcome)
        return Mistake(kind, f"{fault.call} returns None. {text}")
    problem = explain_ending(fault.outcome)
    return Mistake(problem.kind, f"In {fault.call}: {problem.text}", status_for(problem.kind))


def endless_loop(frame: FrameType, line: int) -> str:
    """What the test of a `while` loop had to work on when it was stopped."""
    tests = [node.test for node in source_of(frame.f_code)[line].nodes if type(node) is ast.While]
    names = [node for test in tests for node in ast.walk(test) if isinstance(node, ast.Name)]
    values = {name.id: frame.f_locals[name.id] for name in names if name.id in frame.f_locals}
    shown = " and ".join(f"`{name}` was {brief(value)}" for name, value in values.items())
    question = "What should make that `while` loop end?" if tests else ""
    return f"At that moment {shown}. {question}" if shown else question


def with_calling_line(problem: Problem, frames: Frames) -> Problem:
    """If it ended inside a helper, begin with the line that called the helper."""
    main = outer_name(frames[0][0])
    for (caller, line), (helper, _) in reversed(list(zip(frames, frames[1:]))):
        code = helper.f_code
        if outer_name(caller) == main != outer_name(helper) and code.co_name.isidentifier():
            changed = assigned_in(source_of(code).nodes_of(code))
            names = code.co_varnames[: code.co_argcount]
            given = [[] if n in changed else v for n, v in zip(names, arguments_of(helper))]
            where = quoted_line(caller.f_code.co_filename, line).replace("line", "Line", 1)
            text = f"{where} calls `{call_text(code.co_name, given)}`. In that call: {problem.text}"
            return problem._replace(text=text, line=line, file=caller.f_code.co_filename)
    return problem


def outer_name(frame: FrameType) -> str:
    return frame.f_code.co_qualname.partition(".")[0]


def tracebacks(error: BaseException | None) -> list[TracebackType]:
    found, traceback = [], error.__traceback__ if error else None
    while traceback:
        found.append(traceback)
        traceback = traceback.tb_next
    return found


def as_plain(value: object) -> object:
    """A watched grid or graph is of a subclass, which pure_eval will not index."""
    if isinstance(value, dict) and type(value).__name__ == "dict":
        return dict(value)
    if isinstance(value, list):
        return [list(row) if isinstance(row, list) else row for row in value]
    return value


class Crash:
    """The expression at which the learner's code failed, and the values of its parts."""

    def __init__(self, outcome: Outcome, frames: Frames) -> None:
        self.outer = [frame for frame, _ in frames]
        self.outcome, self.error, self.frame = outcome, outcome.error, self.outer[-1]
        entries = tracebacks(self.error)
        last = entries[-1].tb_frame
        self.is_here = last is self.frame or owner_of(last.f_globals) == "free"
        here = next(each for each in entries if each.tb_frame is self.frame)
        self.node = executing.Source.executing(here).node
        self.line = (
            linecache.getline(self.frame.f_code.co_filename, here.tb_lineno).split("#")[0].strip()
        )
        names = {name: as_plain(value) for name, value in self.frame.f_locals.items()}
        self.evaluator = Evaluator({"len": len, **self.frame.f_globals, **names})

    def value(self, node: ast.expr) -> Any:
        """UNKNOWN if it cannot be told safely. A comprehension's variables are gone by now."""
        scope: Any = node
        while scope := getattr(scope, "parent", None):
            if isinstance(scope, INNER_SCOPES):
                return UNKNOWN
        with suppress(CannotEval):
            return self.evaluator[node]
        return UNKNOWN

    def in_plain_words(self) -> str:
        """What to say instead of Python's message, if anything."""
        error, node = self.error, self.node
        if isinstance(error, UnboundLocalError) and (name := re.search(r"'(\w+)'", str(error))):
            said = why_unset(self.outcome, name[1])
            if any(name[1] in each.f_locals or name[1] in each.f_globals for each in self.outer):
                said += " A name that a function assigns to is its own, not the one outside."
            return said
        if isinstance(error, IndexError | KeyError) and self.is_here and node:
            return self.missing_item(node)
        if not isinstance(error, TypeError) or not self.is_here:
            return ""
        for pattern, words in PLAIN_WORDS.items():
            if re.search(pattern, f"{self.line} {error}"):
                return words
        return self.wrong_call(node) or self.tie_in_heap(node)

    def detail(self) -> str:
        """What to add to Python's message."""
        if isinstance(self.error, NameError):
            return (
                "Check the spelling. If another code cell defines this name, run that cell first."
            )
        if isinstance(self.error, TypeError | AttributeError | ValueError) and self.is_here:
            return self.values_in(self.node)
        return ""

    def tie_in_heap(self, node: ast.AST | None) -> str:
        if not isinstance(node, ast.Call) or "heap" not in ast.unparse(node.func) or not node.args:
            return ""
        heap = self.value(node.args[0])
        entries = [each for each in heap if type(each) is tuple] if type(heap) is list else []
        firsts = [entry[0] for entry in entries if isinstance(entry[0], int | float)]
        if len(set(firsts)) < len(firsts) == len(heap) and "not supported" in str(self.error):
            return (
                "Two entries begin with the same number. The tie made Python compare their "
                "second values, and it cannot put those in order."
            )
        return ""

    def wrong_call(self, node: ast.AST | None) -> str:
        """Python names the last argument as missing, whichever one was left out."""
        if not isinstance(node, ast.Call) or "positional argument" not in str(self.error):
            return ""
        function = self.value(node.func)
        if not isinstance(function, FunctionType):
            return ""
        names = ", ".join(inspect.signature(function).parameters)
        return f"The number of arguments is wrong. It needs `{ast.unparse(node.func)}({names})`."

    def missing_item(self, node: ast.AST) -> str:
        if taken := taken_from(node):
            items = self.value(taken[0])
            is_empty = isinstance(items, Sized) and not len(items)
            said = f"`{ast.unparse(taken[0])}` is empty, so there is nothing to take."
            return said if is_empty else ""
        if not isinstance(node, ast.Subscript):
            return ""
        name, items, key = ast.unparse(node.value), self.value(node.value), self.value(node.slice)
        if isinstance(items, dict) and key is not UNKNOWN:
            said = f"The dictionary `{name}` has no key {brief(key)}."
            if key in LETTERS.values() and items.keys() == LETTERS.keys():
                said += " Letters in quotes are text: use the names N, S, E and W."
            return said
        if not isinstance(items, list | tuple | deque) or not isinstance(key, int):
            return ""
        if not items:
            return f"`{name}` is empty, so it has no item {key}."
        if key < 0:
            return f"`{name}` has no item {key}: counting back from its end reaches -{len(items)}."
        return f"`{name}` has no item {key}: its indexes go from 0 to {len(items) - 1}."

    def values_in(self, node: ast.AST | None) -> str:
        """The values of the variables that the failing expression is made of."""
        if isinstance(node, ast.Call) and not node.args and "not callable" in str(self.error):
            return f"`{ast.unparse(node.func)}` is a value, not a function: remove the brackets."
        parts = ast.walk(getattr(node, "iter", node)) if node else ()
        names = {n.id: self.value(n) for n in parts if isinstance(n, ast.Name)}
        shown = [
            f"`{name}` is {brief(value)}"
            for name, value in names.items()
            if isinstance(value, PLAIN) and name not in LETTERS.values()
        ]
        return f"Here {' and '.join(shown[:3])}." if shown else ""
