"""Everything that a learner's function can reach, and how to put it back as it was."""

import builtins
import dis
import itertools
import operator
import random
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from types import BuiltinFunctionType, CodeType, FunctionType, MemberDescriptorType, ModuleType
from typing import Any

import numpy as np
from numpy.random import Generator

from ..grid.directions import DIRECTIONS, direction_tables
from ..learner.outcome import is_learners, owner_of

DIRECTION_NAMES = (*DIRECTIONS, *direction_tables())
MISSING = object()
UNCHANGING = (int, float, complex, str, bytes, range, slice, type(None), type(...))
TYPE_NOTES = ("__dataclass_fields__", "__dataclass_params__", "__annotate_func__")
LINKS = ("__wrapped__", "__func__", "__self__")

# Edited code is run only if it keeps to these modules, and uses nothing that could write a file.
HARMLESS = """abc bisect builtins collections copy dataclasses decimal enum fractions functools
    heapq IPython itertools math matplotlib mazekit numbers numpy operator pprint queue random re
    statistics string sys time types typing""".split()
SAVERS = """dice_sheet dump get_ipython imsave memmap save savefig savetxt savez savez_compressed
    to_csv to_excel to_html to_json to_pickle tofile worksheet""".split()
UNSAFE = "open exec eval globals vars getattr setattr delattr __import__".split()

# These give their items from C, where no guard can stop `sum(count())`.
SPOUTS = [range, itertools.count, itertools.cycle, itertools.repeat, itertools.product]
SPOUTS += [itertools.permutations, itertools.combinations, itertools.combinations_with_replacement]


def codes_in(code: CodeType) -> Iterator[CodeType]:
    """The code, and that of every function that is written inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)


def named_by(code: CodeType, action: str) -> list[str]:
    """The names that it uses in one way: "GLOBAL" for variables, "IMPORT_NAME" for modules."""
    steps = (step for each in codes_in(code) for step in dis.get_instructions(each))
    return [step.argval for step in steps if step.opname.endswith(action)]


def is_harmless(module: str) -> bool:
    return module.split(".")[0].lstrip("_") in HARMLESS


def home_of(value: object) -> str:
    """The module whose code it runs. A wrapper's own __module__ is that of what it wraps."""
    if isinstance(value, FunctionType):
        return value.__globals__.get("__name__", "")
    is_named = isinstance(value, (type, BuiltinFunctionType))
    return is_named and value.__module__ or type(value).__module__


def members(module: ModuleType, words: set[str]) -> list[str]:
    """Those that the words name. A library's own data, such as sys.modules, is left alone."""
    named, is_ours = vars(module), module.__name__.startswith("mazekit")
    found = sorted(words & named.keys())
    if is_ours or is_learners(module.__name__):
        return found
    return [word for word in found if callable(named[word]) or isinstance(named[word], ModuleType)]


def contents(box: Iterable[object]) -> list[object]:
    return [*box, *box.values()] if isinstance(box, dict) else list(box)


def refill(box: list | set | dict | deque | bytearray, saved: list) -> None:
    now = contents(box)
    if len(now) == len(saved) and all(map(operator.is_, now, saved)):
        return
    box.clear()
    if isinstance(box, dict):
        box.update(dict(zip(saved, saved[len(saved) // 2 :])))
    else:
        (box.update if isinstance(box, set) else box.extend)(saved)


def rebind(names: dict[str, object], name: str, value: object) -> None:
    if value is MISSING:
        names.pop(name, None)
    else:
        names[name] = value


def reset(owner: object, name: str, value: object) -> None:
    with suppress(AttributeError, ValueError):  # it was not set before, and is not now
        if value is MISSING:
            delattr(owner, name)
        else:
            setattr(owner, name, value)


def reset_class(kind: type, saved: dict[str, object]) -> None:
    for name in saved.keys() | vars(kind).keys():
        if vars(kind).get(name, MISSING) is not saved.get(name, MISSING):
            reset(kind, name, saved.get(name, MISSING))


class Reach:
    """The helpers, variables and objects that can be reached from a value."""

    def __init__(self, start: object) -> None:
        self.functions: list[FunctionType] = []  # the learner's own
        self.is_safe = True  # to edit: not if it reaches a file, say, which cannot be put back
        self.spouts: list[tuple[dict, str, Any]] = []  # each with where it is named
        self.undo: list[Callable[[], object]] = []
        seen: dict[int, object] = {}
        waiting = [start]
        for value in waiting:
            if type(value) not in UNCHANGING and id(value) not in seen:
                seen[id(value)] = value
                waiting += self.keep(value)
        self.size = len(waiting)

    def restore(self) -> None:
        for undo in self.undo:
            undo()

    def keep(self, value: object) -> Iterator[object]:
        """Note how to put one value back, and yield what it leads to."""
        if isinstance(value, (list, set, dict, deque, bytearray)):
            self.undo.append(partial(refill, value, contents(value)))
        if isinstance(value, (list, set, dict, deque, tuple, frozenset)):
            yield from contents(value)
        if type(value) in (list, set, dict, tuple) or value is MISSING:
            return
        if isinstance(value, FunctionType) and owner_of(value.__code__.co_filename) == "learner":
            yield from self.keep_function(value)
        elif isinstance(value, type) and is_learners(value.__module__):
            self.undo.append(partial(reset_class, value, dict(vars(value))))
            yield from value.__bases__
            yield from (each for name, each in vars(value).items() if name not in TYPE_NOTES)
        elif isinstance(value, ModuleType):
            self.is_safe &= is_harmless(value.__name__) or is_learners(value.__name__)
        elif is_learners(type(value).__module__):
            yield from self.keep_instance(value)
        else:
            yield from self.keep_foreign(value)

    def keep_function(self, function: FunctionType) -> Iterator[object]:
        self.functions.append(function)
        self.undo.append(partial(setattr, function, "__code__", function.__code__))
        yield from (function.__defaults__, function.__kwdefaults__, vars(function))
        for cell in function.__closure__ or ():
            with suppress(ValueError):  # not yet assigned
                self.undo.append(partial(reset, cell, "cell_contents", cell.cell_contents))
                yield cell.cell_contents
        code = function.__code__
        words = {word for each in codes_in(code) for word in each.co_names}
        outer, imported = named_by(code, "GLOBAL"), named_by(code, "IMPORT_NAME")
        self.is_safe &= words.isdisjoint(SAVERS) and all(map(is_harmless, imported))
        yield from self.keep_names(function.__globals__, [*outer, *DIRECTION_NAMES], words)
        for name in imported:
            yield from self.keep_names(sys.modules, [name] * (name in sys.modules), words)

    def keep_names(self, names: dict, wanted: Iterable[str], words: set[str]) -> Iterator[object]:
        """Keep these variables; and of a module among them, those that the code's words name."""
        for name in dict.fromkeys(wanted):
            self.undo.append(partial(rebind, names, name, names.get(name, MISSING)))
            value = names.get(name, vars(builtins).get(name))
            if any(value is spout for spout in SPOUTS):
                self.spouts.append((names, name, value))
                continue
            yield value
            if isinstance(value, ModuleType):
                inside = members(value, words - {name})
                yield from self.keep_names(vars(value), inside, words - {name})

    def keep_instance(self, value: object) -> Iterator[object]:
        yield from (type(value), getattr(value, "__dict__", None))
        for kind in type(value).__mro__:
            for name, slot in vars(kind).items():
                if isinstance(slot, MemberDescriptorType):
                    self.undo.append(partial(reset, value, name, getattr(value, name, MISSING)))
                    yield getattr(value, name, None)

    def keep_foreign(self, value: object) -> Iterator[object]:
        """Something of Python's, a library's or ours."""
        home = home_of(value)
        self.is_safe &= is_harmless(home) and not isinstance(value, (Iterator, Generator))
        if isinstance(value, np.ndarray) and value.flags.writeable:
            self.undo.append(partial(np.copyto, value, value.copy()))
            yield from value.flat if value.dtype == object else ()
        elif type(value) is random.Random:
            self.undo.append(partial(value.setstate, value.getstate()))
        elif isinstance(value, partial):
            yield from (value.func, value.args, value.keywords)
        elif isinstance(value, property):
            yield from (value.fget, value.fset)
        elif callable(value) or isinstance(value, classmethod):
            self.is_safe &= getattr(value, "__name__", "") not in UNSAFE + SAVERS
            self.is_safe &= value not in SPOUTS
            yield from (getattr(value, link, None) for link in LINKS)
            if hasattr(value, "cache_clear"):
                self.undo.append(value.cache_clear)
        elif not home.startswith("mazekit"):
            yield getattr(value, "__dict__", None)
