"""Runs an algorithm in plain Python or, for large work, compiled by Numba from the same source."""

import inspect
import os
import struct
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from types import FunctionType
from typing import Any, TypeVar

import numpy as np

from . import board, solvers

# Work is counted in visits to a cell. Plain Python does this much in about half a second,
# which is less than it takes to load the compiler.
WORTH_COMPILING = 500_000

_ready: dict[Any, Callable[..., Any]] = {}

Tables = TypeVar("Tables", board.Board, solvers.Search)


def can_compile() -> bool:
    """Is Numba there? MAZEKIT_NO_NUMBA=1 hides it."""
    return os.environ.get("MAZEKIT_NO_NUMBA") != "1" and find_spec("numba") is not None


def should_compile(work: float, *functions: Any) -> bool:
    """Is the work worth waiting for the compiler, or are its functions compiled already?"""
    return (work >= WORTH_COMPILING or all(f in _ready for f in functions)) and can_compile()


def as_lists(tables: Tables) -> Tables:
    """The same tables with lists for arrays: plain Python reads those far faster."""

    def convert(value: Any) -> Any:
        if not isinstance(value, np.ndarray):
            return value
        if value.ndim == 1:
            return value.tolist()
        return list(struct.iter_unpack(f"{value.shape[1]}i", value.tobytes()))  # rows of int32

    return type(tables)(*map(convert, tables))


def compiled(function: Any) -> Callable[..., Any]:
    if function not in _ready:
        _ready[function] = compile_with_numba(function)
    return _ready[function]


def compile_with_numba(function: Any) -> Callable[..., Any]:
    """Compile a function, or fetch it from Numba's cache on disk."""
    import hashlib
    from pathlib import Path

    import numba

    register_helpers()
    # Numba's cache misses an edit to a helper in another file, so the sources go in its name.
    sources = sorted(Path(__file__).parent.glob("*.py"))
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources))
    twin = FunctionType(function.__code__, function.__globals__, argdefs=function.__defaults__)
    twin.__qualname__ = f"{function.__name__}_{digest.hexdigest()[:12]}"
    try:
        return numba.njit(cache=True, nogil=True)(twin)
    except RuntimeError:  # there is no folder to keep the cache in
        return numba.njit(nogil=True)(twin)


@cache
def register_helpers() -> None:
    """Let compiled functions call the functions of board.py and solvers.py."""
    from numba.extending import register_jitable

    for module in board, solvers:
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__:
                register_jitable(forceinline=True)(function)
