"""Routes and distances."""

from typing import Any

import numpy as np

from . import places, search
from .arguments import one_of
from .grid import Cell
from .maze import Maze
from .solvers import SOLVERS, route_to


class GaveUp(ValueError):
    """A solver stopped although there is a route."""


def solve(
    maze: Any, start: Any = None, goal: Any = None, *, algorithm: str = "bfs"
) -> list[Cell] | None:
    """The cells from the start to the goal, both included, or None if there is no route.

    start and goal default to the maze's ends, and take whatever with_ends takes.
    "bfs" and "astar" find a shortest route; "dfs" and "wall_follower" find some route.
    """
    solver = SOLVERS[one_of("algorithm", algorithm, SOLVERS)]
    maze = Maze(maze).with_ends(start, goal)
    runner = search.Runner(
        maze.cells, maze.doors, maze.cells.size, solver, route_to, ends=maze.ends, solver=algorithm
    )
    last = runner.run(solver, maze.ends[0])
    if runner.search.is_goal[last]:
        return maze.cells.cells(runner.run(route_to, last))
    if algorithm == "wall_follower" and solve(maze):
        raise GaveUp(
            f"the wall follower came back to {maze.start} and gave up, although there is a "
            "route: the wall that it follows never touches the goal. Use algorithm='bfs'"
        )
    return None


def distances(maze: Any, source: Any = None) -> np.ndarray:
    """The steps from the source (or the start) to each [y, x]; -1 where there is no route."""
    maze = Maze(maze)
    grid = maze.cells
    first = maze.ends[0] if source is None else places.find(grid, source, "source", maze.seed or 0)
    return grid.spread(search.steps_from(grid, maze.doors, first), -1)
