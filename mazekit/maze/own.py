"""The doors, the route or the measure that a learner's own function gives, or why it gives none.

A run is first made at full speed. Only if that goes badly is it made again, and recorded.
"""

import random
from collections.abc import Callable
from functools import partial

import numpy as np

from ..algorithms import floods
from ..algorithms.catalogue import Algorithm, Form, Options
from ..arguments import Refused
from ..grid import Cell, Grid
from ..learner import results
from ..learner.explain import brief, explain_ending
from ..learner.guard import global_randomness, guarded, rewinder
from ..learner.recorder import line_budget, uncollected
from ..problems import Faulty, step_by_step
from .diagnosis import Report, examine_generator, examine_solver, remark_on_directions
from .model import Maze
from .route_faults import follow_route

MAX_OWN_CELLS = 1_000_000
PATIENCE = 25_000_000  # lines, for a function that was seen to be slow but getting on: seconds


def prepared(algorithm: Algorithm, grid: Grid, options: Options) -> Callable[..., object]:
    """The function, with its options filled in."""
    if grid.size > MAX_OWN_CELLS:
        raise Refused(
            f"this maze has {grid.size:,} cells, and the limit for a function of your own is "
            f"{MAX_OWN_CELLS:,}: choose a smaller size"
        )
    return partial(algorithm.function, **options)


def own_doors(
    algorithm: Algorithm, grid: Grid, start: int, seed: int, options: Options
) -> np.ndarray:
    """The doors of each cell. Loops and islands are allowed."""
    function, form = prepared(algorithm, grid, options), algorithm.form
    quickly = partial(quick_doors, function, form, grid, start, seed)
    if (doors := quickly(line_budget(grid.size))) is not None:
        return doors
    with guarded(seed) as guard:
        report = examine_generator(guard, function, grid, seed, form, start)
    doors = quickly(PATIENCE) if report.is_only_slow else report.doors
    if doors is None:
        shape = {} if grid.shape.is_square else {"shape": grid.shape.name}
        given = "".join(f", {name}={brief(value)}" for name, value in (shape | options).items())
        which = f"{grid.width}×{grid.height} with seed {seed}{given}"
        raise faulty(f"{algorithm.name} made no maze at {which}.", report)
    return doors


def quick_doors(
    function: Callable[..., object], form: Form, grid: Grid, start: int, seed: int, lines: int
) -> np.ndarray | None:
    with guarded(seed) as guard, uncollected():
        given = results.arguments_for(form, grid, start, random.Random(seed))
        outcome = guard.run_fast(function, given, lines)
        if outcome.ending != "returned":
            return None
        doors = results.doors_made(form, grid, given, outcome.value)
    return doors if doors is not None and doors.any() else None


def own_route(algorithm: Algorithm, maze: Maze, options: Options) -> list[Cell] | None:
    """A true route, though maybe not a shortest. None only if there is no route."""
    function, maze = prepared(algorithm, maze.cells, options), for_solver(algorithm, maze)
    rewind, untouched = rewinder(), global_randomness()
    route = quick_route(function, maze, line_budget(maze.cells.size))
    if route is None:
        rewind()  # so that a random solver goes wrong in the same way
        with guarded(seed=None) as guard:
            report = examine_solver(guard, function, maze)
        route = quick_route(function, maze, PATIENCE) if report.is_only_slow else None
        if route is None and report.problems:
            seed = "" if maze.seed is None else f" with seed {maze.seed}"
            said = f"{algorithm.name} did not solve the {maze.width}×{maze.height} maze{seed}."
            raise faulty(said, report, can_be_watched=global_randomness() == untouched)
        route = route or report.route
    return maze.cells.cells(route) if route else None


def quick_route(function: Callable[..., object], maze: Maze, lines: int) -> list[int] | None:
    """The route, which is empty if there is none, or None if the answer cannot be trusted."""
    with guarded(seed=None) as guard:
        outcome = guard.run_fast(function, (maze.grid.tolist(), maze.start, maze.goal), lines)
    route, problem = follow_route(maze, outcome.value)
    return None if problem or outcome.ending != "returned" else route


def for_solver(algorithm: Algorithm, maze: Maze) -> Maze:
    """The maze as a solver (grid, start, goal) can take it: with only its nearest goal."""
    if not maze.cells.shape.is_square:
        raise Refused(
            f"{algorithm.name}({Form.ROUTE.value}) needs north, south, east and west doors, which "
            f"a {maze.shape} maze does not have. To search one, call a function of your own on "
            "maze.graph(), maze.start and maze.goal"
        )
    if len(maze.ends) == 2:
        return maze
    steps = floods.steps_from(maze.cells, maze.doors, maze.ends[0])
    nearest = min(maze.ends[1:], key=lambda goal: (steps[goal] < 0, steps[goal]))
    return maze.but(ends=(maze.ends[0], nearest))


def own_measure(function: Callable, name: str, maze: Maze) -> object:
    lines = 10 * line_budget(maze.cells.size)  # a measure may well search from every cell
    with guarded(maze.seed) as guard:
        outcome = guard.run_fast(function, (maze,), lines)
        if outcome.ending == "suspect":
            outcome = guard.run(function, (maze,), lines)
    if outcome.ending == "returned":
        return outcome.value
    problem = explain_ending(outcome, maze.cells.size)
    which = f"the {maze.width}×{maze.height} maze with seed {maze.seed}"
    text = f"{name} could not measure {which}. {problem.text}".replace("`", "")
    if isinstance(outcome.error, TypeError):
        text += " (A measure is given a Maze. Its rows of door numbers are maze.grid.tolist().)"
    raise Faulty(problem._replace(text=text))


def faulty(opening: str, report: Report, can_be_watched: bool = True) -> Faulty:
    remark, faults = remark_on_directions(report.recorder), report.worth_telling()
    text = f"{opening} {remark}{step_by_step(faults)}"
    text += " mk.watch plays it back." if can_be_watched else ""
    return Faulty(report.problems[0]._replace(text=text.replace("`", "")))
