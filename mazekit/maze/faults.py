"""What stops a learner's doors from being a perfect maze, and where."""

from collections import Counter
from collections.abc import Iterable

import numpy as np

from ..algorithms.moves import merge, one_set_each, same_set
from ..grid import NONE, Grid
from ..problems import Problem
from .rows import bad_doors

WHOLE_CELL = 64  # to a painter, beside the bits of the sides


def find_faults(grid: Grid, doors: np.ndarray) -> list[Problem]:
    faults, (loops, pieces) = list(bad_doors(grid, doors)), join_up(grid, doors)
    is_one_way = any(fault.kind == "one-way" for fault in faults)  # and to blame for any pieces
    missed = [cell for cell in cut_off(pieces) if not (is_one_way and doors[cell])]
    return faults + loops + [Problem("unreached", cell=cell) for cell in missed]


def join_up(
    grid: Grid, doors: np.ndarray, opened: np.ndarray | None = None
) -> tuple[list[Problem], np.ndarray]:
    """The passages that close loops, and for each cell a number that stands for its piece.

    `opened[cell, side]` says when each door opened, to tell which one closed a loop.
    """
    is_passage, beyonds = np.logical_and(*grid.both_sides(doors)), grid.neighbours
    cells, sides = np.nonzero(is_passage & (beyonds > np.arange(grid.size)[:, None]))
    order = slice(None) if opened is None else opened[cells, sides].argsort(kind="stable")
    sets, loops = one_set_each(grid.size), []
    for cell, side, beyond in np.stack([cells, sides, beyonds[cells, sides]], -1)[order].tolist():
        if same_set(sets, cell, beyond):
            loops.append(Problem("loop", cell=cell, side=side))
        else:
            merge(sets, cell, beyond)
    return loops, np.array(sets.set_of)


def cut_off(pieces: np.ndarray) -> list[int]:
    """The cells outside the largest piece."""
    return np.flatnonzero(pieces != np.bincount(pieces).argmax()).tolist()


def fault_bits(problems: Iterable[Problem]) -> Counter[int]:
    """Problems as painters take them: for each cell, a bit for each side and one for itself."""
    bits: Counter[int] = Counter()
    for problem in problems:
        for cell in problem.cells:
            bits[cell] |= WHOLE_CELL if problem.side == NONE else 1 << problem.side
    return bits
