"""Sets up the tables for a solver, and runs it."""

from collections.abc import Callable
from typing import Any

import numpy as np

from . import engine, layout
from .grid import NONE, SHAPES, Grid
from .solvers import Search, bfs

OPEN = (np.arange(64)[:, None] >> np.arange(6) & 1).astype(np.int32)  # OPEN[doors][side]
UNUSED = np.zeros(1, np.int32)


def moves(grid: Grid, doors: np.ndarray, fast: bool = True) -> Any:
    """What each side of each cell adds to the cell's number: 0 where there is a wall."""
    if not grid.is_rectangle:
        to_neighbours = grid.neighbours - np.arange(grid.size, dtype=np.int32)[:, None]
        return to_neighbours * OPEN[doors, : len(grid.sides)]
    # In a rectangle, cells with the same doors have the same moves.
    by_doors = OPEN[:16, :4] * np.array([-grid.width, grid.width, 1, -1], np.int32)
    if fast:
        return by_doors.take(doors, axis=0)
    rows = by_doors.tolist()
    return [rows[number] for number in doors.tobytes()]


def prepare(
    grid: Grid, doors: np.ndarray, fast: bool, ends: tuple[int, ...] = (), solver: str = "bfs"
) -> Search:
    """A search that has reached no cell yet: arrays if it will be compiled, or else lists."""
    is_goal, guess, next_right, hand = np.zeros(grid.size, bool), UNUSED, UNUSED, 0
    for goal in ends[1:]:
        is_goal[goal] = True
    if solver == "astar":
        guess = guesses(grid, list(ends[1:]))
    if solver == "wall_follower":
        order = np.array(SHAPES[grid.shape].clockwise, np.int32)
        next_right = np.roll(order, 1)[order.argsort()]
        gap = layout.way_out(grid, ends[0])  # the outer wall if there is one, else any wall
        hand = gap[0] if gap else int(OPEN[doors[ends[0]], : len(order)].argmin())
    steps, came_from = np.full(grid.size, NONE, np.int32), np.zeros(grid.size, np.int32)
    search = Search(moves(grid, doors, fast), steps, came_from, is_goal, guess, next_right, hand)
    return search if fast else engine.as_lists(search)


def guesses(grid: Grid, goals: list[int]) -> np.ndarray:
    """For each cell, a number of steps to the goals that no route can beat."""
    points = layout.centres(grid)
    away = points - points.clip(points[goals].min(axis=0), points[goals].max(axis=0))
    if grid.shape == "square":
        return (abs(away[:, 0]) + abs(away[:, 1])).astype(np.int32)
    hops = points.take(grid.neighbours, axis=0, mode="clip") - points[:, None]
    longest = np.hypot(*hops[grid.neighbours < grid.size].T).max(initial=1)
    return (np.hypot(*away.T) / longest).astype(np.int32)


class Runner:
    """A search, in the form that suits the work ahead and the functions that will do it."""

    def __init__(self, grid: Grid, doors: np.ndarray, work: float, *uses: Any, **more: Any) -> None:
        self.size, self.fast = grid.size, engine.should_compile(work, *uses)
        self.search = prepare(grid, doors, self.fast, **more)

    def run(self, function: Callable[..., Any], cells: Any) -> Any:
        """Call function(search, cells) on one cell, or on many."""
        if not isinstance(cells, int):
            cells = np.asarray(cells, np.int64) if self.fast else np.asarray(cells).tolist()
        return (engine.compiled(function) if self.fast else function)(self.search, cells)

    def steps(self) -> np.ndarray:
        """The steps to each cell so far, or -1. The next search may change this array."""
        return np.asarray(self.search.steps, np.int32)

    def forget(self) -> None:
        """Make every cell unreached again."""
        self.search.steps[:] = NONE if self.fast else [NONE] * self.size


def steps_from(grid: Grid, doors: np.ndarray, source: int) -> np.ndarray:
    """The steps from the source to each cell, or -1 where there is no route."""
    runner = Runner(grid, doors, grid.size, bfs)
    runner.run(bfs, source)
    return runner.steps()
