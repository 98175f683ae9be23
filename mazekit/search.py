"""Sets up the tables for a solver, and runs it."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from . import engine, layout
from .grid import NONE, SHAPES, Grid
from .solvers import Search, bfs

OPEN = (np.arange(64)[:, None] >> np.arange(6) & 1).astype(bool)  # OPEN[doors][side]
UNUSED = np.zeros(1, np.int32)


def exits(grid: Grid, doors: np.ndarray) -> np.ndarray:
    """The cell through each side of each cell, or grid.size where there is a wall."""
    is_open = OPEN[:, : len(grid.sides)].take(doors, axis=0)
    return (grid.neighbours - grid.size) * is_open + grid.size


def prepare(grid: Grid, doors: np.ndarray, goals: Sequence[int] = ()) -> Search:
    """A search that has reached no cell yet."""
    steps = np.full(grid.size + 1, NONE, np.int32)
    steps[-1] = 0  # "a wall" counts as reached, so that no solver goes there
    is_goal = np.zeros(grid.size + 1, bool)
    for goal in goals:
        is_goal[goal] = True
    came_from = np.zeros(grid.size + 1, np.int32)
    return Search(exits(grid, doors), steps, came_from, is_goal, UNUSED, UNUSED, 0, grid.size)


def prepare_solver(grid: Grid, doors: np.ndarray, ends: tuple[int, ...], solver: str) -> Search:
    """A search with the extra tables that the solver reads."""
    search = prepare(grid, doors, ends[1:])
    if solver == "astar":
        return search._replace(guess=guesses(grid, list(ends[1:])))
    if solver == "wall_follower":
        order = np.array(SHAPES[grid.shape].clockwise)
        next_right = np.roll(order, 1)[order.argsort()].astype(np.int32)
        gap = layout.way_out(grid, ends[0])  # the outer wall if there is one, else any wall
        hand = gap[0] if gap else int(search.exits[ends[0]].argmax())
        return search._replace(next_right=next_right, hand=hand)
    return search


def guesses(grid: Grid, goals: list[int]) -> np.ndarray:
    """For each cell, a number of steps to the goals that no route can beat."""
    points = layout.centres(grid)
    away = points - points.clip(points[goals].min(axis=0), points[goals].max(axis=0))
    if grid.shape == "square":
        guess = abs(away[:, 0]) + abs(away[:, 1])
    else:
        hops = points.take(grid.neighbours, axis=0, mode="clip") - points[:, None]
        longest = np.hypot(*hops[grid.neighbours < grid.size].T).max(initial=1)
        guess = np.hypot(*away.T) / longest
    return np.append(guess, 0).astype(np.int32)


class Runner:
    """A search, held in the form that suits the work ahead and the functions that will do it."""

    def __init__(self, search: Search, work: float, *functions: Any) -> None:
        self.fast = engine.should_compile(work, *functions)
        self.search = search if self.fast else engine.as_lists(search)

    def run(self, function: Callable[..., Any], cells: Any) -> Any:
        """Call function(search, cells) on one cell or many."""
        cells = np.asarray(cells, np.int32)
        if self.fast:
            return engine.compiled(function)(self.search, cells[()] if cells.ndim == 0 else cells)
        return function(self.search, cells.tolist())

    def steps(self) -> np.ndarray:
        """The steps to each cell so far, or -1."""
        return np.array(self.search.steps[:-1], np.int32)

    def forget(self) -> None:
        """Make every cell unreached again."""
        self.search.steps[:-1] = NONE if self.fast else [NONE] * self.search.size


def steps_from(grid: Grid, doors: np.ndarray, source: int) -> np.ndarray:
    """The steps from the source to each cell, or -1 where there is no route."""
    runner = Runner(prepare(grid, doors), grid.size, bfs)
    runner.run(bfs, source)
    return runner.steps()
