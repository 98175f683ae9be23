"""Records a built-in algorithm by running its own code with moves that also take notes."""

import inspect
import sys
from collections.abc import Callable, Iterator
from functools import cache
from types import FunctionType
from typing import Any

import numpy as np

from .. import board, engine, search, solvers
from ..arguments import one_of
from ..board import CARVED, FINISHED, REACHED, STARTED
from ..chance import Rng
from ..generators import GENERATORS
from ..grid import NONE, Grid
from ..making import Plan
from ..maze import Maze
from .generator_stories import GENERATOR_STORIES, PLAIN_WORDS
from .solver_stories import SOLVER_STORIES, tell_outcome
from .trace import DOORS, MAX_STEPS, Trace

MAX_PLAYED_CELLS = 100_000

Event = tuple[int, int, int, int]  # what happened, a cell, a side or a second cell, and the line


def record(function: Any, *arguments: Any) -> tuple[list[Event], Any]:
    """Run an algorithm, and return its events and its result."""
    events: list[Event] = []
    first = function.__code__.co_firstlineno

    def note(what: int, cell: int, detail: int = NONE, depth: int = 1) -> None:
        events.append((what, cell, detail, sys._getframe(depth).f_lineno - first))
        if len(events) > MAX_STEPS:
            raise ValueError(
                f"{function.__name__} takes more than {MAX_STEPS:,} steps here, too many to play. "
                "Choose a smaller size or another algorithm, or draw the result with mk.plot"
            )

    def noting(what: int, move: Callable[..., int]) -> Callable[..., int]:
        def noted(tables: Any, cell: int, detail: int = NONE) -> int:
            note(what, cell, detail, 2)
            return move(tables, cell) if detail == NONE else move(tables, cell, detail)

        return noted

    moves = {
        "note": note,
        "visit": noting(STARTED, board.visit),
        "carve": noting(CARVED, board.carve),
        "begin": noting(STARTED, solvers.begin),
        "reach": noting(REACHED, solvers.reach),
    }
    return events, FunctionType(function.__code__, function.__globals__ | moves)(*arguments)


@cache
def source_of(function: Any) -> list[str]:
    return inspect.getsource(function).splitlines()


def replay(trace: Trace, events: list[Event]) -> Iterator[tuple[int, int, int]]:
    """Hand out the events, keeping the trace's line in step."""
    for what, cell, detail, line in events:
        trace.line = line
        yield what, cell, detail
    trace.line = NONE


def check_playable(grid: Grid) -> None:
    if grid.size > MAX_PLAYED_CELLS:
        raise ValueError(
            f"this maze has {grid.size:,} cells and the player's limit is {MAX_PLAYED_CELLS:,}: "
            "draw it with mk.plot instead"
        )


def trace_generator(plan: Plan, seed: int, words: bool = False) -> tuple[Trace, Maze]:
    """Make a maze, and the trace of its making. `words` lists plain words in place of code."""
    check_playable(plan.grid)
    function, tables = GENERATORS[plan.algorithm], engine.as_lists(plan.board())
    events, _ = record(function, tables, Rng(seed), *plan.options)
    listing = source_of(function)
    if words and plan.algorithm == "backtracker":
        listing, lines = PLAIN_WORDS, {STARTED: 0, CARVED: 2, FINISHED: 3}
        events = [(what, cell, side, lines[what]) for what, cell, side, _ in events]
    wording, tell = GENERATOR_STORIES[plan.algorithm]
    trace = Trace(plan.grid, wording, plan.algorithm, listing)
    trace.is_code = listing is not PLAIN_WORDS
    tell(trace, replay(trace, events), tables.neighbours)
    return trace, Maze.of(plan.grid, np.array(tables.doors, np.uint8), seed)


def trace_solver(maze: Maze, solver: str) -> Trace:
    """The trace of a solver on its way between the maze's ends."""
    check_playable(maze.cells)
    function = solvers.SOLVERS[one_of("solver", solver, solvers.SOLVERS)]
    tables = search.prepare(maze.cells, maze.doors, False, maze.ends, solver)
    events, last = record(function, tables, maze.ends[0])
    wording, tell = SOLVER_STORIES[solver]
    trace = Trace(maze.cells, wording, solver, source_of(function))
    trace.ends, trace.blocks = maze.ends, maze.is_blocks
    for cell, doors in enumerate(maze.door_bytes):
        trace.put(DOORS, cell, doors)
    tell(trace, replay(trace, events), tables)
    tell_outcome(trace, maze, solvers.route_to(tables, last) if tables.is_goal[last] else None)
    return trace
