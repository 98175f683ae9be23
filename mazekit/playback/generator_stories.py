"""What each generator's events look like, and the sentence that explains each one."""

from collections.abc import Callable, Iterator, Sequence

from ..board import CARVED, EAST, FINISHED, KEPT, NOTICED, STARTED, WALKED
from ..grid import NONE
from .trace import DONE, LABEL, LOOK, RANK, TINT, TINTS, UNSEEN, Trace, Wording

Events = Iterator[tuple[int, int, int]]  # what happened, a cell and a side
Neighbours = Sequence[Sequence[int]]

PLAIN_WORDS = [
    "Push the start cell onto the stack.",
    "While the stack is not empty, look at the cell on top:",
    "    If it has unvisited neighbours, pick one at random, carve to it and push it.",
    "    If it has none, pop it off the stack.",
]


def finish(trace: Trace) -> None:
    trace.drop_after()
    trace.say("Finished: every cell is joined to the maze, by exactly one route.", stop=True)


def backtracker(trace: Trace, events: Events, neighbours: Neighbours) -> None:
    stack: list[int] = []
    unvisited = [True] * trace.size + [False]
    backing_up = False
    for what, cell, side in events:
        if what == FINISHED:
            trace.drop(stack.pop())
            if not stack:
                said = "Pop {other}. The stack is empty, so no cell was missed: the maze is done."
            elif backing_up:
                said = "{other} has no unvisited neighbour either, so pop it and back up to {cell}."
            else:
                said = "Dead end: {other} has no unvisited neighbour. Pop it and back up to {cell}."
            trace.say(said, stack[-1] if stack else NONE, cell, stop=not backing_up)
        elif what == STARTED:
            unvisited[cell] = False
            stack.append(cell)
            trace.add(cell)
            trace.say("Every wall is standing. Start at {cell}, and push it onto the stack.", cell)
        else:
            choices = sum([unvisited[each] for each in neighbours[cell]])
            beyond = neighbours[cell][side]
            unvisited[beyond] = False
            stack.append(beyond)
            trace.open(cell, side, beyond)
            trace.add(beyond, cell)
            if choices == 1:
                said = "{other} has just one unvisited neighbour, so carve {side} and push {cell}."
            else:
                said = (
                    "{other} has {number} unvisited neighbours, and chance picks {side}. "
                    "Carve, and push {cell}."
                )
            trace.say(said, beyond, cell, side, choices)
        backing_up = what == FINISHED


def binary_tree(trace: Trace, events: Events, neighbours: Neighbours) -> None:
    for what, cell, side in events:
        y, x = divmod(cell, trace.grid.width)
        if x == 0:
            trace.drop_after()
        trace.add(cell)
        if what == STARTED:
            trace.say("Start at {cell}, which has nothing to its north or west.", cell)
            continue
        trace.open(cell, side, neighbours[cell][side])
        if x and y:
            trace.say("Toss a coin for north or west: {cell} carves {side}.", cell, side=side)
        else:
            said = "{cell} is on the border, so it has no choice: it carves {side}."
            trace.say(said, cell, side=side, stop=x == 0)
    finish(trace)


def sidewinder(trace: Trace, events: Events, neighbours: Neighbours) -> None:
    for what, cell, side in events:
        if what == STARTED:
            trace.add(cell)
            trace.say("Start a run at {cell}. Rows are carved one by one, west to east.", cell)
        elif what == FINISHED:
            trace.drop_after()
            if cell + 1 < trace.size:
                trace.add(cell + 1)
                trace.say("That run is done. Start a new one at {cell}.", cell + 1, stop=True)
        else:
            trace.open(cell, side, neighbours[cell][side])
            if side == EAST:
                trace.add(cell + 1, cell)
                why = "The top row has no north" if cell < trace.grid.width else "Heads"
                trace.say(why + ", so the run goes on east to {cell}.", cell + 1)
            else:
                at_edge = (next(reversed(trace.listed)) + 1) % trace.grid.width == 0
                why = "The row ends" if at_edge else "Tails"
                trace.say(why + ", so close the run: a random cell, {cell}, carves north.", cell)
    finish(trace)


def prim(trace: Trace, events: Events, neighbours: Neighbours) -> None:
    for what, cell, side in events:
        if what == STARTED and not len(trace):
            trace.drop(cell)
            trace.say("Start with a maze of one cell, {cell}.", cell)
        elif what == NOTICED:
            trace.add(cell)
            trace.say("{cell} now touches the maze, so it joins the frontier.", cell)
        elif what == CARVED:
            choices = len(trace.listed)
            trace.drop(cell)
            trace.open(cell, side, neighbours[cell][side])
            said = "Chance picks {cell} from a frontier of {number}. It carves {side} to the maze."
            trace.say(said, cell, NONE, side, choices, stop=True)
    finish(trace)


def kruskal(trace: Trace, events: Events, neighbours: Neighbours) -> None:
    set_of = list(range(trace.size))
    members = {cell: [cell] for cell in set_of}
    for cell in set_of:
        trace.put(LABEL, cell, cell + 1)
        trace.put(RANK, cell, 1)
    trace.say("Every cell starts in a set of its own.", count=len(members))
    for what, cell, side in events:
        beyond = neighbours[cell][side]
        if what == KEPT:
            said = "{cell} and {other} are in the same set: a door would make a loop, so no door."
        else:
            said = "{cell} and {other} are in different sets, so open the wall and merge the sets."
            small, big = sorted((set_of[cell], set_of[beyond]), key=lambda s: len(members[s]))
            for member in [big, *members[small]]:
                set_of[member] = big
                trace.put(LABEL, member, big + 1)
                trace.put(LOOK, member, TINT + big % TINTS)
            members[big] += members.pop(small)
            trace.put(RANK, small, 0)
            trace.put(RANK, big, len(members[big]))
            trace.open(cell, side, beyond)
        trace.say(said, cell, beyond, stop=what == KEPT, count=len(members))
    for cell in range(trace.size):
        trace.put(LABEL, cell, 0)
        trace.drop(cell)
    finish(trace)


def wilson(trace: Trace, events: Events, neighbours: Neighbours) -> None:
    in_maze = set()
    for what, cell, side in events:
        beyond = neighbours[cell][side]
        if what == STARTED:
            in_maze.add(cell)
            trace.drop(cell)
            if not len(trace):
                trace.say("Start with a maze of one cell, {cell}.", cell)
        elif what == CARVED:
            trace.open(cell, side, beyond)
            trace.say("Carve along the walk: {side} from {other} to {cell}.", beyond, cell, side)
        elif beyond in trace.listed:
            erased = trace.drop_after(beyond, UNSEEN)
            said = "The walk comes back to {cell}, so rub out the loop since it was last there."
            trace.say(said, beyond, cell, side, erased)
        else:
            said = "Walk {side} at random, from {other} to {cell}."
            if not trace.listed:
                trace.add(cell)
                said = "Begin a new walk at {other}, and go {side} at random to {cell}."
            if beyond in in_maze:
                said += " That is in the maze, so the walk ends."
            else:
                trace.add(beyond, cell)
            trace.say(said, beyond, cell, side, stop=beyond in in_maze)
    finish(trace)


def aldous_broder(trace: Trace, events: Events, neighbours: Neighbours) -> None:
    for what, cell, side in events:
        beyond = neighbours[cell][side]
        if what == STARTED:
            trace.add(cell)
            trace.say("Start wandering from {cell}.", cell)
        elif what == WALKED:
            trace.add(beyond)
            said = "Wander {side} to {cell}. It has been visited before, so carve nothing."
            trace.say(said, beyond, cell, side)
        else:
            trace.drop_after()
            trace.add(beyond)
            trace.open(cell, side, beyond)
            said = "Wander {side} to {cell}. It is new, so carve the way in."
            trace.say(said, beyond, cell, side, stop=True)
    finish(trace)


def hunt_and_kill(trace: Trace, events: Events, neighbours: Neighbours) -> None:
    for what, cell, side in events:
        beyond = neighbours[cell][side]
        if what == STARTED and not len(trace):
            trace.add(cell)
            trace.say("Start a walk at {cell}.", cell)
        elif what == FINISHED:
            trace.drop_after()
            trace.say("Dead end at {cell}. There is no stack to go back by: hunt.", cell, stop=True)
        elif what == CARVED and trace.listed:
            trace.open(cell, side, beyond)
            trace.add(beyond, cell)
            trace.say("Carve {side} to {cell}, a random unvisited neighbour.", beyond, cell, side)
        elif what == CARVED:
            trace.open(cell, side, beyond)
            trace.add(cell)
            said = "The hunt finds {cell}, the first new cell beside the maze. It carves {side}."
            trace.say(said, cell, beyond, side)
    finish(trace)


def growing_tree(trace: Trace, events: Events, neighbours: Neighbours) -> None:
    active: list[int] = []
    for what, cell, side in events:
        while active and active[-1] not in trace.listed:
            active.pop()
        which = "the newest active cell" if active[-1:] == [cell] else "a random active cell"
        if what == STARTED:
            active.append(cell)
            trace.add(cell)
            trace.say("Start with one active cell, {cell}.", cell)
        elif what == FINISHED:
            trace.drop(cell, DONE)
            said = "Take " + which + ", {cell}. It has no unvisited neighbour, so it is finished."
            trace.say(said, cell, stop=True)
        else:
            beyond = neighbours[cell][side]
            active.append(beyond)
            trace.open(cell, side, beyond)
            trace.add(beyond)
            said = "Take " + which + ", {other}, and carve {side}. Now {cell} is active too."
            trace.say(said, beyond, cell, side)
    finish(trace)


GENERATOR_STORIES: dict[str, tuple[Wording, Callable[[Trace, Events, Neighbours], None]]] = {
    "backtracker": (Wording("Stack", "on the stack", "Stack depth", head="top"), backtracker),
    "binary_tree": (Wording("Row", "in this row", "Cells in this row", "row"), binary_tree),
    "sidewinder": (Wording("Run", "in the run", "Run length", "run"), sidewinder),
    "prim": (Wording("Frontier", "frontier", "Frontier size", "carve"), prim),
    "kruskal": (
        Wording("Set: size", "", "Sets", "kept wall", "{label}: {rank}", "alone"),
        kruskal,
    ),
    "wilson": (Wording("Walk", "on the walk", "Walk length", "arrival"), wilson),
    "aldous_broder": (
        Wording("Walk", "since the last carve", "Cells since the last carve", "carve"),
        aldous_broder,
    ),
    "hunt_and_kill": (Wording("Walk", "on the walk", "Walk length"), hunt_and_kill),
    "growing_tree": (Wording("Active", "active", "Active cells"), growing_tree),
}
