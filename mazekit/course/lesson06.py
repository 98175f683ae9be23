"""Lesson 06, Solve it."""

from collections import deque

from ..checking import tidy
from ..checking.attempt import Attempt, Mistake, judge
from ..checking.exercise import exercise
from ..grid import Cell, Rows
from ..grid.directions import LETTERS
from ..maze import Maze
from ..maze.making import braid, generate
from .cases import LOOPY, PERFECT, around, every_cell, is_inside, numbered, only_looks
from .route_trial import RouteTrial, journeys

Notes = dict[Cell, Cell | None]


def through_doors(grid: Rows, x: int, y: int) -> list[Cell]:
    return [cell for way, cell in around(x, y).items() if grid[y][x] & way]


def looks_and_gives_tuples(attempt: Attempt) -> str | None:
    only_looks(attempt, [PERFECT[0].grid.tolist()])
    if all(isinstance(cell, tuple) for cell in attempt.call(PERFECT[0].grid.tolist(), 0, 0)):
        return None
    return "But write each cell as a tuple, `(x, y)`: a list cannot be a key of a dictionary."


exercise(
    "open_neighbours",
    through_doors,
    cases=every_cell(maze.grid.tolist() for maze in PERFECT[:10] + LOOPY[:2]),
    tidy=tidy.cells_in_any_order,
    picture=numbered,
    mistakes={
        ("through walls", "It gives every neighbour, even one that is behind a wall."): (
            lambda grid, x, y: [cell for cell in around(x, y).values() if is_inside(grid, *cell)]
        ),
        ("equals", "It finds a door only when that is the cell's one door."): (
            lambda grid, x, y: through_doors(grid, x, y) if grid[y][x] in LETTERS else []
        ),
        ("and for &", "It gives all four directions whenever the cell has any door."): (
            lambda grid, x, y: list(around(x, y).values()) if grid[y][x] else []
        ),
        ("axes swapped", "Each cell is the wrong way round. A cell is (x, y)."): (
            lambda grid, x, y: [cell[::-1] for cell in through_doors(grid, x, y)]
        ),
    },
    then=looks_and_gives_tuples,
    praise="No border check is needed: a maze has no door through its border.",
)


def route(came_from: Notes, goal: Cell) -> list[Cell]:
    before = came_from[goal]
    return [goal] if before is None else [*route(came_from, before), goal]


NOTES: list[Notes] = [
    {(0, 0): None, (1, 0): (0, 0)},
    {(2, 1): None, (1, 1): (2, 1), (2, 0): (2, 1), (0, 1): (1, 1), (0, 0): (0, 1)},
]
exercise(
    "walk_back",
    route,
    cases=[(notes, goal) for notes in NOTES for goal in reversed(notes)],
    tidy=tidy.cells,
    mistakes={
        ("reversed", "The right cells, but the start goes first."): (
            lambda notes, goal: route(notes, goal)[::-1]
        ),
        ("start missing", "The start belongs to the route too."): (
            lambda notes, goal: route(notes, goal)[1:]
        ),
        ("goal missing", "The goal belongs to the route too."): (
            lambda notes, goal: route(notes, goal)[:-1]
        ),
    },
    praise="One note for each cell is enough to rebuild any route.",
)


LARGE_MAZE = generate(20, 15, seed=1)
TANGLED = braid(generate(12, 10, seed=3, algorithm="prim"), 1)


@judge("grid, start, goal")
def shortest_path(attempt: Attempt) -> str:
    RouteTrial(attempt, journeys(*PERFECT, *LOOPY) + journeys(LARGE_MAZE)[:3]).run_all()
    try:
        RouteTrial(attempt, journeys(TANGLED)[:12]).run_all()
    except Mistake as mistake:
        if mistake.status != "endless":
            raise
        return "A shortest route each time, but it was too slow to finish a maze with many loops."
    return "A shortest route every time, with loops or without."


def steps_to(graph: dict[Cell, list[Cell]], start: Cell) -> dict[Cell, int]:
    steps, waiting = {start: 0}, deque([start])
    while waiting:
        cell = waiting.popleft()
        for other in graph[cell]:
            if other not in steps:
                steps[other] = steps[cell] + 1
                waiting.append(other)
    return steps


IN_TWO_PIECES = Maze([[4, 8, 2], [4, 12, 9]])
exercise(
    "flood",
    steps_to,
    cases=[
        (maze.graph(), start)
        for maze in [*PERFECT[:10], IN_TWO_PIECES, *LOOPY]
        for start in (maze.start, maze.goal)
    ],
    tidy=tidy.mapping,
    mistakes={
        ("fencepost", "Every distance is one too many. The start is 0 steps from itself."): (
            lambda graph, start: {cell: n + 1 for cell, n in steps_to(graph, start).items()}
        ),
    },
    praise="One search gives the distance to every cell that can be reached.",
)
