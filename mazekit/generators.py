"""The generators. Each function here makes the maze, is recorded for the player, is the listing
that a learner reads, and is compiled for large work. The moves they use are in board.py.
"""

from collections.abc import Callable

from .board import (
    EAST,
    FINISHED,
    FRONTIER,
    KEPT,
    NORTH,
    NOTICED,
    UNVISITED,
    VISITED,
    WALKED,
    WEST,
    Board,
    below,
    carve,
    cross_off,
    find_leader,
    first_unvisited,
    inner_walls,
    note,
    pick_any_side,
    pick_index,
    pick_side,
    pop_random,
    visit,
)
from .chance import Rng
from .grid import NONE


def backtracker(board: Board, rng: Rng) -> None:
    """Carve onwards while you can, and back up when you cannot."""
    stack = [visit(board, board.start)]
    while stack:
        cell = stack[-1]
        side = pick_side(board, cell, UNVISITED, rng)
        if side == NONE:
            note(FINISHED, stack.pop())
        else:
            stack.append(carve(board, cell, side))


def binary_tree(board: Board, rng: Rng) -> None:
    """Join each cell to its north or west neighbour."""
    visit(board, 0)
    for cell in range(1, board.size):
        y, x = divmod(cell, board.width)
        if x == 0 or (y > 0 and rng.random() < 0.5):
            carve(board, cell, NORTH)
        else:
            carve(board, cell, WEST)


def sidewinder(board: Board, rng: Rng) -> None:
    """Carve runs eastwards; give each a door north."""
    first = visit(board, 0)
    for cell in range(board.size):
        y, x = divmod(cell, board.width)
        at_edge = x == board.width - 1
        if not at_edge and (y == 0 or rng.random() < 0.5):
            carve(board, cell, EAST)
        else:
            if y > 0:
                door = first + below(cell + 1 - first, rng)
                carve(board, door, NORTH)
            note(FINISHED, cell)
            first = cell + 1


def prim(board: Board, rng: Rng) -> None:
    """Grow the maze by one random cell of its frontier."""
    cell = visit(board, board.start)
    frontier = []
    for _ in range(board.size - 1):
        for beyond in board.neighbours[cell]:
            if board.state[beyond] == UNVISITED:
                board.state[beyond] = FRONTIER
                frontier.append(beyond)
                note(NOTICED, beyond)
        cell = pop_random(frontier, rng)
        side = pick_side(board, cell, VISITED, rng)
        carve(board, visit(board, cell), side)


def kruskal(board: Board, rng: Rng) -> None:
    """Open random walls, unless that makes a loop."""
    follows = list(range(board.size))
    walls = inner_walls(board)
    while walls:
        cell, side = divmod(pop_random(walls, rng), 8)
        beyond = board.neighbours[cell][side]
        ours = find_leader(follows, cell)
        theirs = find_leader(follows, beyond)
        if ours == theirs:
            note(KEPT, cell, side)
        else:
            follows[max(ours, theirs)] = min(ours, theirs)
            carve(board, cell, side)


def wilson(board: Board, rng: Rng) -> None:
    """Wander to the maze; carve the walk without its loops."""
    visit(board, board.start)
    left_by = [NONE] * board.size
    for cell in range(board.size):
        end = cell
        while board.state[end] == UNVISITED:
            left_by[end] = pick_any_side(board, end, rng)
            note(WALKED, end, left_by[end])
            end = board.neighbours[end][left_by[end]]
        while cell != end:
            visit(board, cell)
            cell = carve(board, cell, left_by[cell])


def aldous_broder(board: Board, rng: Rng) -> None:
    """Wander at random, and carve into each new cell."""
    cell = visit(board, board.start)
    unvisited = board.size - 1
    while unvisited:
        side = pick_any_side(board, cell, rng)
        beyond = board.neighbours[cell][side]
        if board.state[beyond] == UNVISITED:
            carve(board, cell, side)
            unvisited -= 1
        else:
            note(WALKED, cell, side)
        cell = beyond


def hunt_and_kill(board: Board, rng: Rng) -> None:
    """Carve onwards; when stuck, hunt for a new start."""
    cell = visit(board, board.start)
    hunt = 0  # no cell before this one can be a start
    while hunt < board.size:
        hunt = min(hunt, first_unvisited(board, cell))
        side = pick_side(board, cell, UNVISITED, rng)
        if side != NONE:
            cell = carve(board, cell, side)
            continue
        note(FINISHED, cell)
        while hunt < board.size:
            if board.state[hunt] == UNVISITED:
                side = pick_side(board, hunt, VISITED, rng)
            if side != NONE:
                cell = visit(board, hunt)
                carve(board, cell, side)
                break
            hunt += 1


def growing_tree(board: Board, rng: Rng, newest: float = 0.5) -> None:
    """Carve from the newest active cell, or a random one."""
    active = [visit(board, board.start)]
    while active:
        if rng.random() < newest:
            index = len(active) - 1
        else:
            index = pick_index(active, rng)
        cell = active[index]
        side = pick_side(board, cell, UNVISITED, rng)
        if side == NONE:
            note(FINISHED, cross_off(active, index))
        else:
            active.append(carve(board, cell, side))


GENERATORS: dict[str, Callable[..., None]] = {
    "backtracker": backtracker,
    "binary_tree": binary_tree,
    "sidewinder": sidewinder,
    "prim": prim,
    "kruskal": kruskal,
    "wilson": wilson,
    "aldous_broder": aldous_broder,
    "hunt_and_kill": hunt_and_kill,
    "growing_tree": growing_tree,
}
NEED_ROWS = ("binary_tree", "sidewinder")
OPTIONS = {"growing_tree": {"newest": 0.5}}  # each is a number from 0 to 1
