"""Making mazes: generate, and braid."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from . import engine, places, search
from .arguments import fraction, one_of
from .board import OUTSIDE, Board, carve, pop_random
from .chance import Rng, seed_or_new, stream
from .generators import GENERATORS, NEED_ROWS, OPTIONS
from .grid import Grid, make_grid
from .maze import Maze

MAX_WALK = 400_000_000  # expected steps of a random walk, compiled: some seconds
MAX_PLAIN_WALK = 20_000_000  # and without Numba


def generate(
    width: int | None = None,
    height: int | None = None,
    seed: int | None = None,
    *,
    algorithm: str = "backtracker",
    start: Any = None,
    shape: str = "square",
    mask: Any = None,
    **options: float,
) -> Maze:
    """Make a perfect maze, 25 by 18 unless you or the mask say otherwise.

    `start` is where the carving begins. With no seed, one is drawn and kept as maze.seed.

    >>> print(generate(5, 2, seed=1))
     _________
    | |  _  | |
    |___|_____|
    """
    seed = seed_or_new(seed)
    return plan(grid_for(width, height, shape, mask), algorithm, start, options, seed).make(seed)


def grid_for(width: Any, height: Any, shape: Any, mask: Any) -> Grid:
    """The grid that generate's arguments ask for."""
    if mask is not None:
        from .formats.masks import masked_grid

        return masked_grid(mask, width, height, shape)
    usual = (6, 10) if shape == "polar" else (25, 18)
    return make_grid(
        usual[0] if width is None else width, usual[1] if height is None else height, shape
    )


@dataclass(frozen=True)
class Plan:
    """Everything that decides a maze except the seed, already checked."""

    grid: Grid
    algorithm: str
    start: int
    options: tuple[float, ...]
    work: float  # roughly how many visits to a cell it takes

    def board(self) -> Board:
        return new_board(self.grid, np.zeros(self.grid.size, np.uint8), self.start)

    def make(self, seed: int, job: float = 0) -> Maze:
        """The maze for a seed. `job` is the size of the work that this is part of."""
        function, board = GENERATORS[self.algorithm], self.board()
        if engine.should_compile(max(self.work, job), function):
            engine.compiled(function)(board, stream(seed), *self.options)
        else:
            board = engine.as_lists(board)
            function(board, Rng(seed), *self.options)
        return Maze.of(self.grid, np.asarray(board.doors, np.uint8), seed)


def new_board(grid: Grid, doors: np.ndarray, start: int = 0) -> Board:
    state = np.zeros(grid.size + 1, np.uint8)
    state[-1] = OUTSIDE
    return Board(grid.neighbours, state, doors, grid.size, grid.width, start)


def plan(grid: Grid, algorithm: Any, start: Any, options: dict[str, Any], seed: int = 0) -> Plan:
    """Check that the algorithm suits the grid, the start and the options."""
    algorithm = one_of("algorithm", algorithm, GENERATORS)
    if algorithm in NEED_ROWS and not grid.is_rectangle:
        others = ", ".join(name for name in GENERATORS if name not in NEED_ROWS)
        raise ValueError(
            f"{algorithm} needs whole rows and columns of squares, so no mask and no other "
            f"shape. These work on any: {others}"
        )
    defaults = OPTIONS.get(algorithm, {})
    for name in sorted(options.keys() - defaults.keys()):
        raise TypeError(
            f"{algorithm} has no option {name!r}; it has {', '.join(defaults) or 'none'}"
        )
    values = tuple(fraction(name, value) for name, value in (defaults | options).items())
    work = estimate_work(grid, algorithm)
    limit = MAX_WALK if work <= MAX_PLAIN_WALK or engine.can_compile() else MAX_PLAIN_WALK
    if algorithm in ("wilson", "aldous_broder") and work > limit:
        extra = ", install Numba (the extra 'fast')" if work <= MAX_WALK else ""
        raise ValueError(
            f"{algorithm} would wander for about {work:,.0f} steps at {grid.width}×{grid.height}, "
            f"and the limit is {limit:,}. Choose a smaller or squarer size{extra}, "
            "or use 'kruskal', whose mazes look much the same"
        )
    first = 0 if start is None else places.find(grid, start, "start", seed)
    return Plan(grid, algorithm, first, values, max(grid.size, work / 3))  # steps are cheap


def estimate_work(grid: Grid, algorithm: str) -> float:
    """Visits to a cell: one each, except for the random walks, which are slow to get far."""
    cells = grid.size
    if algorithm not in ("wilson", "aldous_broder"):
        return cells
    if grid.mask is None:
        narrow = grid.height if grid.shape == "polar" else min(grid.width, grid.height)
        crossing = 2 * (cells / narrow) ** 2
    else:
        # A walk slows down in a narrow neck: add up how thin the shape is at each distance.
        thickness = np.bincount(search.steps_from(grid, grid.all_doors(), 0))
        crossing = 2 * cells * (1 / thickness).sum()
    log = math.log(cells + 1)
    return crossing + cells * log * (2 if algorithm == "wilson" else log * 0.6)


def braid(maze: Any, share: float = 0.5, *, seed: int | None = None) -> Maze:
    """A copy of the maze with loops, made by opening up this share of its dead ends."""
    maze, share = Maze(maze), fraction("share", share)
    grid, seed = maze.cells, seed_or_new(maze.seed if seed is None else seed)
    board = new_board(grid, maze.doors.copy())
    dead_ends = np.flatnonzero(np.bitwise_count(maze.doors) == 1).tolist()
    wanted = round(share * len(dead_ends))
    if engine.should_compile(grid.size, open_dead_ends):
        engine.compiled(open_dead_ends)(board, stream(seed), np.array(dead_ends, int), wanted)
    else:
        board = engine.as_lists(board)
        open_dead_ends(board, Rng(seed), dead_ends, wanted)
    return Maze.of(grid, np.asarray(board.doors, np.uint8), seed, maze.ends)


def open_dead_ends(board: Board, rng: Rng, dead_ends: Any, wanted: int) -> None:
    """Give random dead ends a second door, until `wanted` of them are gone."""
    waiting = list(dead_ends)
    while wanted > 0 and waiting:
        cell = pop_random(waiting, rng)
        doors = board.doors[cell]
        walls = [
            side
            for side, beyond in enumerate(board.neighbours[cell])
            if beyond != board.size and doors != 1 << side
        ]
        if doors & (doors - 1) == 0 and walls:  # it still has just one door
            side = pop_random(walls, rng)
            theirs = board.doors[board.neighbours[cell][side]]
            wanted -= 2 if theirs and theirs & (theirs - 1) == 0 else 1
            carve(board, cell, side)
