"""A run of any algorithm, built-in or a learner's, as a Trace."""

import inspect
import re
from collections import Counter
from collections.abc import Callable
from functools import cache

import numpy as np

from ..algorithms.catalogue import Algorithm, Options
from ..algorithms.engine import Engine
from ..algorithms.events import record
from ..algorithms.floods import Flood
from ..grid import NONE, Grid
from ..maze import Maze
from ..maze.making import Plan
from . import generator_stories, solver_stories
from .own_story import trace_own_generator, trace_own_solver
from .trace import COLUMNS, MAX_STEPS, Trace

MAX_PLAYED_CELLS = 100_000


def check_playable(grid: Grid) -> None:
    if grid.size > MAX_PLAYED_CELLS:
        raise ValueError(
            f"this maze has {grid.size:,} cells and the player's limit is {MAX_PLAYED_CELLS:,}: "
            "draw it with mk.plot instead"
        )


def trace_generator(plan: Plan, seed: int, words: bool = False) -> tuple[Trace, Maze | None]:
    """Make a maze, and the trace of its making. `words` lists plain words in place of code."""
    check_playable(plan.grid)
    algorithm, engine = plan.algorithm, Engine()
    if not algorithm.is_builtin:
        return trace_own_generator(plan, seed)
    board = plan.board(engine)
    events, _ = record(
        algorithm.function, (board, engine.rng(seed), *plan.options.values()), MAX_STEPS
    )
    story = generator_stories.STORIES.get(algorithm.function, generator_stories.PLAIN)
    trace = Trace(plan.grid, story.wording, algorithm.name, listing_of(algorithm.function))
    trace.meanings = meanings_of(algorithm.function)
    if words and story.rules:
        trace = Trace(plan.grid, story.wording, algorithm.name, list(story.rules.values()))
        trace.is_code, lines = False, {what: line for line, what in enumerate(story.rules)}
        events = [(*event[:4], lines.get(event[0], NONE)) for event in events]
    story.tell(trace, events, board)
    return trace, Maze.of(plan.grid, np.array(board.doors, np.uint8), seed)


def trace_solver(maze: Maze, algorithm: Algorithm, options: Options) -> Trace:
    """The trace of a solver on its way between the maze's ends."""
    check_playable(maze.cells)
    options = algorithm.settle(options)
    if not algorithm.is_builtin:
        return trace_own_solver(maze, algorithm, options)
    flood = Flood(maze.cells, maze.doors, Engine(), maze.ends, algorithm.aid)
    events, last = record(algorithm.function, (flood.search, maze.ends[0]), MAX_STEPS)
    story = solver_stories.SEARCH_STORIES.get(algorithm.function, solver_stories.PLAIN_SEARCH)
    trace = Trace(maze.cells, story.wording, algorithm.name, listing_of(algorithm.function))
    trace.meanings = meanings_of(algorithm.function)
    trace.begin_with(maze)
    story.tell(trace, events, flood.search)
    trace.line = NONE
    if flood.search.is_goal[last]:
        reached = int(np.count_nonzero(flood.steps() != NONE))
        solver_stories.walk_back(trace, flood.route(last).tolist(), reached)
    else:
        solver_stories.give_up(trace, maze, algorithm.gives_up)
    return trace


def in_step(traces: list[Trace]) -> list[Trace]:
    """Cut traces down to their ends, their beats and their faults, so that they race fairly."""
    for trace in traces:
        beats, kept = Counter(trace.beats), list[int]()
        for step in sorted({0, *beats, *(fault.step for fault in trace.faults), len(trace) - 1}):
            waiting = kept[-1:] * (beats[step] - 1)  # a step of several beats takes as long as they
            kept += [*waiting, step]
        trace.steps = np.reshape(trace.steps, (-1, len(COLUMNS)))[kept].ravel().tolist()
        for panel in trace.own_list, trace.variables:
            panel[:] = [panel[step] for step in kept] if panel else []
        trace.faults = [fault._replace(step=kept.index(fault.step)) for fault in trace.faults]
        trace.notice = ""  # on the steps that it had before
    return traces


@cache
def listing_of(function: Callable) -> list[str]:
    return inspect.getsource(function).splitlines()


@cache
def meanings_of(function: Callable) -> dict[str, str]:
    """The first line of the docstring of each move that a listing calls."""
    names = re.findall(r"(\w+)\(", "\n".join(listing_of(function)[1:]))
    moves = {name: inspect.getmodule(function).__dict__.get(name) for name in names}
    return {name: move.__doc__.splitlines()[0] for name, move in moves.items() if move}
