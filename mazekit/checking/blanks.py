"""Tells an exercise that has not been tried yet from a wrong answer."""

import ast
import dis
import inspect
import textwrap
from types import FunctionType

from ..learner.outcome import Outcome
from .reach import codes_in, named_by

BUSY_STEPS = "JUMP FOR_ITER STORE_SUBSCR COMPARE CONTAINS BINARY_OP BUILD RAISE ATTR METHOD".split()


def has_blank(value: object) -> bool:
    parts = value.values() if isinstance(value, dict) else value
    is_group = isinstance(value, (list, tuple, set, dict))
    return value is ... or is_group and any(part is ... for part in parts)  # type: ignore[attr-defined]


def is_untouched(answer: object, last: Outcome) -> bool:
    """Is it still the lesson's template, which gives nothing?"""
    if isinstance(last.error, NotImplementedError):
        return True
    is_empty = isinstance(last.value, (list, dict, set)) and not last.value
    if last.ending != "returned" or not isinstance(answer, FunctionType):
        return False
    if last.value is None or has_blank(last.value):
        return is_idle(answer) or stops_at_blank(answer)
    return is_empty and stops_at_blank(answer)


def is_idle(function: FunctionType) -> bool:
    """Does it do nothing but, at most, measure the grid?"""
    steps = [step for code in codes_in(function.__code__) for step in dis.get_instructions(code)]
    doing = [s.opname for s in steps if s.argrepr != "[]" and s.opname != "BUILD_TUPLE"]
    is_busy = any(part in name for name in doing for part in BUSY_STEPS)
    return not is_busy and set(named_by(function.__code__, "GLOBAL")) <= {"len"}


def stops_at_blank(function: FunctionType) -> bool:
    """Does it only set up some names, and then come to `...`?"""
    try:
        definition = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    except (OSError, SyntaxError):
        return False
    match getattr(definition, "body", []):
        case [*given, ast.Expr(ast.Constant(blank))] | [
            *given,
            ast.Expr(ast.Constant(blank)),
            ast.Return(ast.Name()),
        ]:
            return blank is ... and all(map(sets_a_name, given))
    return False


def sets_a_name(statement: ast.stmt) -> bool:
    match statement:
        case ast.Assign([ast.Name() | ast.Tuple()]) | ast.Expr(ast.Constant(str())):
            return True
    return False
