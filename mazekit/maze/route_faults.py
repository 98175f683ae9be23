"""Whether what a learner's solver returned is a route, and where it stops being one."""

from ..algorithms import floods
from ..grid import NONE
from ..learner.explain import brief
from ..learner.results import as_cell, items_of, numbers_of
from ..problems import Problem
from .model import Maze


def fewest_cells(maze: Maze) -> int:
    """The length of a shortest route, both ends included, or 0 if there is none."""
    steps = floods.steps_from(maze.cells, maze.doors, maze.ends[0])[list(maze.ends[1:])]
    return int(min(steps[steps >= 0], default=-1)) + 1


def judge_route(maze: Maze, value: object) -> Problem | None:
    """None for a shortest route, or for None when there is no route. "longer" is a true route."""
    cells, problem = follow_route(maze, value)
    if problem or len(cells) == (fewest := fewest_cells(maze)):
        return problem
    text = f"It is {len(cells)} cells long, {len(cells) - fewest} more than the shortest."
    return Problem("longer", text)


def follow_route(maze: Maze, value: object) -> tuple[list[int], Problem | None]:
    """The cells for as long as they are a true route from the start, and what is then wrong."""
    items = [] if value is None else items_of(value)
    if items is None or isinstance(value, set | frozenset):
        text = f"It returns {brief(value)}, but a route is a list of cells (x, y), in order."
        return [], Problem("not a route", text)
    if not items:
        text = f"It returns {brief(value)}, but there is a route from {maze.start} to {maze.goal}."
        return [], Problem("no route", text, maze.ends[1]) if fewest_cells(maze) else None
    cells, problem = walk(maze, items)
    if problem and not cells and not walk(maze, items[::-1])[1]:
        return [], problem._replace(text="The route runs backwards, from the goal to the start.")
    return cells, problem


def walk(maze: Maze, items: list[object]) -> tuple[list[int], Problem | None]:
    grid, numbers = maze.cells, numbers_of(maze.cells)
    cells: list[int] = []
    for item in items:
        place, last = as_cell(item), cells[-1] if cells else NONE
        if place not in numbers:
            text = f"The route holds {brief(item)}, which is not a cell (x, y) of this maze."
            return cells, Problem("not a route", text, last)
        cell = numbers[place]
        if not cells and cell != maze.ends[0]:
            text = f"The route begins at {grid.cell(cell)}, but the start is {maze.start}."
            return cells, Problem("wrong start", text, cell)
        if cells and (problem := bad_step(maze, last, cell)):
            return cells, problem
        cells.append(cell)
    if cells[-1] in maze.ends[1:]:
        return cells, None
    text = f"The route ends at {grid.cell(cells[-1])}, but the goal is {maze.goal}."
    return cells, Problem("wrong end", text, cells[-1])


def bad_step(maze: Maze, cell: int, beyond: int) -> Problem | None:
    around = maze.cells.neighbours[cell].tolist()
    if beyond in around and maze.door_bytes[cell] >> around.index(beyond) & 1:
        return None
    here, there = maze.cells.cells([cell, beyond])
    if beyond in around:
        text = f"The route goes through the wall between {here} and {there}."
        return Problem("through walls", text, cell, around.index(beyond))
    if beyond == cell:
        return Problem("jump", f"The route has {here} twice in a row.", cell)
    return Problem(
        "jump", f"The route jumps from {here} to {there}, which is not beside it.", beyond
    )
