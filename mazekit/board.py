"""The few moves that generators are written with.

They work on lists in plain Python and on arrays once Numba has compiled them, so they keep
to numbers, lists and loops.
"""

from typing import Any, NamedTuple

from .chance import Rng
from .grid import NONE

NORTH, SOUTH, EAST, WEST = range(4)  # the sides of a square cell
UNVISITED, VISITED, FRONTIER, OUTSIDE = range(4)  # the states of a cell
CARVED, STARTED, FINISHED, NOTICED, KEPT, WALKED, TAKEN, REACHED = range(8)  # what can happen


class Board(NamedTuple):
    """A maze while it is being made. Cells and their sides are numbers."""

    neighbours: Any  # neighbours[cell][side] is a cell, or `size` beyond the border
    state: Any  # state[cell]; state[size] is OUTSIDE
    doors: Any  # doors[cell]
    size: int
    width: int
    start: int


def note(what: int, cell: int, side: int = NONE) -> None:
    """Tell the player of a change that opens no door. It does nothing unless a run is recorded."""


def visit(board: Board, cell: int) -> int:
    """Make a cell part of the maze."""
    board.state[cell] = VISITED
    return cell


def carve(board: Board, cell: int, side: int) -> int:
    """Open a door from both sides, and return the cell beyond it, which is now visited."""
    beyond = board.neighbours[cell][side]
    board.doors[cell] |= 1 << side
    board.doors[beyond] |= 1 << (side ^ 1)
    board.state[beyond] = VISITED
    return beyond


def below(limit: int, rng: Rng) -> int:
    """A random whole number from 0 to limit - 1."""
    return int(rng.random() * limit)


def pick_side(board: Board, cell: int, wanted: int, rng: Rng) -> int:
    """A random side of the cell whose neighbour is in the wanted state, or NONE."""
    state = board.state
    choices = count = side = 0
    for beyond in board.neighbours[cell]:
        if state[beyond] == wanted:
            choices = choices * 8 + side  # a digit for each choice: far quicker than a list
            count += 1
        side += 1  # noqa: SIM113 (quicker than enumerate)
    if count < 2:
        return choices if count else NONE
    return choices >> 3 * int(rng.random() * count) & 7


def pick_any_side(board: Board, cell: int, rng: Rng) -> int:
    """A random side of the cell that is not on the border."""
    around = board.neighbours[cell]
    while True:
        side = int(rng.random() * len(around))
        if around[side] != board.size:
            return side


def pop_random(items: list[int], rng: Rng) -> int:
    """Remove a random item from a list and return it."""
    index = below(len(items), rng)
    items[index], items[-1] = items[-1], items[index]
    return items.pop()


def inner_walls(board: Board) -> list[int]:
    """Every wall between two cells, as 8 * cell + side."""
    walls = []
    for cell in range(board.size):
        for side, beyond in enumerate(board.neighbours[cell]):
            if cell < beyond < board.size:
                walls.append(8 * cell + side)
    return walls


def find_leader(follows: list[int], cell: int) -> int:
    """The cell that stands for this cell's set. It shortens the chain as it goes."""
    while follows[cell] != cell:
        follows[cell] = follows[follows[cell]]
        cell = follows[cell]
    return cell


def first_unvisited(board: Board, cell: int) -> int:
    """The cell's first unvisited neighbour in reading order, or `size` if it has none."""
    first = board.size
    for beyond in board.neighbours[cell]:
        if board.state[beyond] == UNVISITED and beyond < first:
            first = beyond
    return first


def cross_off(cells: list[int], index: int) -> int:
    """Take a cell off a list and return it. Leaving a hole is quicker than closing the gap."""
    cell, cells[index] = cells[index], NONE
    while cells and cells[-1] == NONE:
        cells.pop()
    return cell


def pick_index(cells: list[int], rng: Rng) -> int:
    """The index of a random cell in a list with holes. Many misses mean it is time to tidy."""
    for _ in range(24):
        index = below(len(cells), rng)
        if cells[index] != NONE:
            return index
    kept = [cell for cell in cells if cell != NONE]
    cells.clear()
    cells.extend(kept)
    return below(len(cells), rng)
