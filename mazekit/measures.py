"""Numbers that describe a maze."""

from typing import Any, NamedTuple

import numpy as np

from . import search
from .grid import Cell
from .maze import Maze
from .solvers import bfs, flood_regions, route_to

DOORS = np.arange(64)  # every door number
DOOR_COUNT = np.bitwise_count(DOORS)
# What a cell with each door number adds to the totals: doors, dead ends, junctions, corridor
# cells, ways straight through, and doors along its row.
TALLIES = np.array(
    [
        DOOR_COUNT,
        DOOR_COUNT == 1,
        DOOR_COUNT >= 3,
        DOOR_COUNT == 2,
        np.bitwise_count(DOORS & DOORS >> 1 & 0b010101),
        np.bitwise_count(DOORS & 0b001100),
    ],
    int,
)


class Measures(NamedTuple):
    cells: int
    passages: int
    regions: int  # parts with no way between them
    loops: int  # passages that could be shut without cutting anything off
    dead_ends: int  # cells with one door
    junctions: int  # cells with three or more
    corridor_length: float  # mean steps from one junction or dead end to the next
    straight_run: float  # mean cells in a straight line of passages
    horizontal: float  # share of passages that run along a row or ring
    solution_length: int | None  # cells on the shortest route between the ends; None if no route
    longest_route: int | None  # greatest distance in steps; None if too costly to be sure of


def measure(maze: Any) -> Measures:
    """Count a maze's dead ends, loops and more."""
    maze = Maze(maze)
    return measure_for(maze, 2 * maze.cells.size)


def measure_for(maze: Maze, work: float) -> Measures:
    """Measure a maze as part of a job of this size."""
    cells = maze.cells.size
    totals = TALLIES @ np.bincount(maze.doors, minlength=64)
    doors, dead_ends, junctions, corridor_cells, straight_on, along = totals.tolist()
    passages = doors // 2
    if maze.shape == "polar":  # a straight way outward may change from side 0 to side 5
        radial = (maze.doors & 0b010001 > 0) & (maze.doors & 0b100010 > 0)
        straight_on = int(np.count_nonzero(radial) + np.count_nonzero(maze.doors & 12 == 12))

    work *= 15 if passages >= cells else 1  # loops make the longest route far more work
    runner = search.Runner(maze.cells, maze.doors, work, bfs, flood_regions)
    farthest = [runner.run(bfs, maze.ends[0])]
    routes = [int(runner.search.steps[goal]) + 1 for goal in maze.ends[1:]]
    if (steps := runner.steps()).min() < 0:
        farthest += runner.run(flood_regions, np.flatnonzero(steps < 0))
    loops = passages - cells + len(farthest)

    longest = find_longest(runner, farthest, loops)
    corridors = passages - corridor_cells  # each cell with two doors joins two passages into one
    if loops:  # a closed ring is a corridor too: flood all the rest, and count what is left
        runner.forget()
        runner.run(flood_regions, np.flatnonzero(np.bitwise_count(maze.doors) != 2))
        corridors += len(runner.run(flood_regions, np.flatnonzero(runner.steps() < 0)))
    runs = passages - straight_on
    return Measures(
        cells,
        passages,
        len(farthest),
        loops,
        dead_ends,
        junctions,
        passages / corridors if corridors else 0.0,
        passages / runs + 1 if runs else 0.0,
        along / doors if doors else 0.0,
        min(filter(None, routes), default=None),
        longest[0] if longest else None,
    )


def farthest_pair(maze: Any) -> tuple[Cell, Cell]:
    """The two ends of the longest route: maze.with_ends(*farthest_pair(maze)) marks them."""
    maze = Maze(maze)
    grid = maze.cells
    runner = search.Runner(grid, maze.doors, 2 * grid.size, bfs, flood_regions)
    farthest = runner.run(flood_regions, np.arange(grid.size))
    loops = int(np.bitwise_count(maze.doors).sum()) // 2 - grid.size + len(farthest)
    longest = find_longest(runner, farthest, loops)
    if longest is None:
        raise ValueError(
            "this maze has too many routes of nearly the same length to be sure of the longest: "
            "use mk.distances to find the cell farthest from one that you choose"
        )
    runner.forget()
    return grid.cell(runner.run(bfs, longest[1])), grid.cell(longest[1])


def find_longest(runner: search.Runner, farthest: list[int], loops: int) -> tuple[int, int] | None:
    """The greatest distance, and a cell at one end of it, once every region has been flooded.

    With no loops, the cell farthest from anywhere is one end. With loops, each search puts a bound
    on how far apart the cells still in doubt can be, until none can beat the best (after Takes
    and Kosters). That rarely takes many searches; if it does, the answer is None.
    """
    runner.forget()
    ends = runner.run(flood_regions, farthest)
    best = max((int(runner.search.steps[end]), int(end)) for end in ends)
    if not loops:
        return best
    steps = runner.steps()
    unsure, at_most = np.arange(runner.size), steps + best[0]
    cell = best[1]
    for turn in range(max(150, 2_000_000 // runner.size)):
        runner.forget()
        runner.run(bfs, cell)
        steps = runner.steps()
        best = max(best, (int(steps.max()), cell))
        via = steps[unsure]
        at_most = np.where(via < 0, at_most, np.minimum(at_most, via + via.max()))
        unsure, at_most = unsure[at_most > best[0]], at_most[at_most > best[0]]
        if len(unsure) == 0:
            return best
        if turn % 2:  # by turns, the most promising cell and the middle of its longest route
            cell = int(unsure[at_most.argmax()])
        else:
            route = runner.run(route_to, int(steps.argmax()))
            cell = route[len(route) // 2]
    return None
