"""The solvers, and the moves they use. Like the generators, each is written only once.

A solver returns the last cell that it took: a goal if it found one.
"""

from collections.abc import Callable
from heapq import heappop, heappush
from typing import Any, NamedTuple

from .board import TAKEN, WALKED, note
from .grid import NONE


class Search(NamedTuple):
    """A maze while it is being searched. Cells are numbers, in reading order."""

    moves: Any  # cell + moves[cell][side] is the cell through that door; a wall is a move of 0
    steps: Any  # steps[cell] from the start; NONE until the cell is reached
    came_from: Any  # came_from[cell] is the cell before it on the route
    is_goal: Any  # is_goal[cell]
    guess: Any  # guess[cell] of the steps still to go, never too high
    next_right: Any  # next_right[side] is the next side anticlockwise round a cell
    hand: int  # the side of the start that the wall follower first touches


def begin(search: Search, start: int) -> int:
    """Mark the start as reached."""
    search.steps[start] = 0
    return start


def reach(search: Search, cell: int, beyond: int) -> int:
    """Remember that `beyond` is one step on from `cell`, and return it."""
    steps = search.steps
    steps[beyond] = steps[cell] + 1
    search.came_from[beyond] = cell
    return beyond


def bfs(search: Search, start: int) -> int:
    """Breadth first: take cells in the order found."""
    moves, steps = search.moves, search.steps
    queue = [begin(search, start)]
    for cell in queue:  # the queue grows as we read it
        note(TAKEN, cell)
        if search.is_goal[cell]:
            break
        for move in moves[cell]:
            if move and steps[cell + move] == NONE:
                queue.append(reach(search, cell, cell + move))
    return cell


def dfs(search: Search, start: int) -> int:
    """Depth first: always take the newest cell found."""
    moves, steps = search.moves, search.steps
    stack = [begin(search, start)]
    while stack:
        cell = stack.pop()
        note(TAKEN, cell)
        if search.is_goal[cell]:
            break
        for move in moves[cell]:
            if move and steps[cell + move] == NONE:
                stack.append(reach(search, cell, cell + move))
    return cell


def astar(search: Search, start: int) -> int:
    """A*: take the cell whose route looks shortest."""
    steps, guess = search.steps, search.guess
    heap = [(0, 0, begin(search, start))]
    while heap:
        _, behind, cell = heappop(heap)
        if -behind > steps[cell]:
            continue  # a shorter way here was found since
        note(TAKEN, cell)
        if search.is_goal[cell]:
            break
        far = steps[cell] + 1
        for move in search.moves[cell]:
            beyond = cell + move
            if steps[beyond] == NONE or far < steps[beyond]:
                reach(search, cell, beyond)
                total = far + guess[beyond]
                heappush(heap, (total, -far, beyond))
    return cell


def wall_follower(search: Search, start: int) -> int:
    """Keep your right hand on the wall."""
    cell, side = begin(search, start), search.hand
    while not search.is_goal[cell]:
        side = search.next_right[side]
        beyond = cell + search.moves[cell][side]
        if beyond != cell:
            if search.steps[beyond] == NONE:
                reach(search, cell, beyond)
            else:
                note(WALKED, cell, side)
            cell, side = beyond, side ^ 1  # the door behind
        if cell == start and side == search.hand:
            break  # back where we began: it would repeat
    return cell


def route_to(search: Search, end: int) -> list[int]:
    """The cells from the start to `end`, found by walking back."""
    came_from, route = search.came_from, [end] * (search.steps[end] + 1)
    for place in range(len(route) - 1, 0, -1):
        route[place - 1] = came_from[route[place]]
    return route


def flood_regions(search: Search, roots: Any) -> list[int]:
    """Search from each root that is not yet reached, and return the farthest cell from each."""
    return [bfs(search, root) for root in roots if search.steps[root] == NONE]


SOLVERS: dict[str, Callable[[Search, int], int]] = {
    "bfs": bfs,
    "dfs": dfs,
    "astar": astar,
    "wall_follower": wall_follower,
}
