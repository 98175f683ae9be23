"""What a learner's function is given, and quick readings of what it gives back."""

from collections import deque
from collections.abc import Set
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from numbers import Real
from random import Random
from typing import Any

import numpy as np

from ..algorithms.catalogue import Form
from ..grid import Cell, Grid

COLLECTIONS = (list, tuple, deque, np.ndarray, Set)

Pair = tuple[Cell, Cell]


@lru_cache(maxsize=1)
def numbers_of(grid: Grid) -> dict[Cell, int]:
    return {cell: number for number, cell in enumerate(grid.cells(np.arange(grid.size)))}


@lru_cache(maxsize=1)
def open_graph(grid: Grid) -> dict[Cell, list[Cell]]:
    """Each cell's neighbours. It is shared, so a learner must be given a copy."""
    return grid.graph(grid.all_doors())


def arguments_for(form: Form, grid: Grid, start: int, rng: Random) -> tuple[Any, ...]:
    """What a generator is given. It is free to change any of it."""
    if form is Form.ROWS:
        return [[0] * grid.width for _ in range(grid.height)], rng
    graph = open_graph(grid)
    return dict(zip(graph, map(list.copy, graph.values()))), grid.cell(start), rng


def doors_made(form: Form, grid: Grid, given: tuple[Any, ...], result: object) -> np.ndarray | None:
    """The doors of each cell after a generator has run, or None if it has left no maze."""
    if form is Form.GRAPH:
        return doors_of_pairs(grid, result)
    doors = numbers_in_rows(grid, given[0])
    return doors if doors is not None and np.array_equal(*grid.both_sides(doors)) else None


def items_of(value: object) -> list[object] | None:
    """The items of any ordinary collection but a dictionary."""
    if isinstance(value, np.ndarray):
        value = value.tolist()
    return list(value) if isinstance(value, COLLECTIONS) else None


def as_cell(value: object) -> Cell | None:
    """Two numbers as a tuple. It may lie outside the maze."""
    if isinstance(value, (tuple, list, np.ndarray)) and len(value) == 2:
        x, y = value
        if type(x) is type(y) is int or isinstance(x, Real) and isinstance(y, Real):
            return x, y  # type: ignore[return-value]
    return None


def as_pair(value: object) -> Pair | None:
    if isinstance(value, COLLECTIONS) and len(value) == 2:
        one, other = map(as_cell, value)
        return (one, other) if one and other else None
    return None


def entries_of(result: object) -> list[object] | None:
    """What a generator returned, as would-be pairs. A dictionary joins each key to its value."""
    if not isinstance(result, dict):
        return items_of(result)
    entries: list[object] = []
    for cell, value in result.items():
        if value is not None and as_cell(value) != cell:  # these two mark the start
            others = None if as_cell(value) else items_of(value)
            entries += [(cell, other) for other in ([value] if others is None else others)]
    return entries


def doors_of_pairs(grid: Grid, result: object) -> np.ndarray | None:
    """The doors of each cell, or None unless the result is all pairs of neighbours."""
    entries, numbers = entries_of(result), numbers_of(grid)
    if entries is None:
        return None
    try:
        ends = [(numbers[one], numbers[other]) for one, other in entries]  # type: ignore[has-type, misc]
    except (KeyError, TypeError, ValueError):  # cells may also be lists
        pairs = [as_pair(entry) for entry in entries]
        if not all(pair and pair[0] in numbers and pair[1] in numbers for pair in pairs):
            return None
        return doors_of_pairs(grid, pairs)
    ones, others = np.fromiter(chain.from_iterable(ends), int).reshape(-1, 2).T
    which, sides = np.nonzero(grid.neighbours[ones] == others[:, None])
    if len(which) != len(ones):
        return None
    is_open = np.zeros(grid.neighbours.shape, bool)
    is_open[ones, sides] = is_open[others, sides ^ 1] = True
    return np.packbits(is_open, axis=1, bitorder="little")[:, 0]


def numbers_in_rows(grid: Grid, rows: list[list[int]]) -> np.ndarray | None:
    """The door numbers, or None if the rows have another size or hold anything else."""
    with suppress(TypeError, ValueError):
        if list(map(len, rows)) == [grid.width] * grid.height:
            doors = np.frombuffer(bytes(chain.from_iterable(rows)), np.uint8)
            return doors if doors.max() < 16 else None
    return None
