"""What each generator's events look like, and the sentence that explains each one.

A generator needs nothing here: one that has no story of its own plays with the plain one.
"""

from collections.abc import Callable
from typing import NamedTuple

from ..algorithms import generators
from ..algorithms.events import (
    CARVED,
    CHOSE_NEWEST,
    CHOSE_RANDOM,
    FINISHED,
    KEPT,
    MERGED,
    NOTICED,
    PICKED,
    RUBBED_OUT,
    STARTED,
    WALKED,
    Event,
)
from ..algorithms.moves import ON_WALK, VISITED, Board
from ..grid import NONE
from ..grid.directions import EAST
from .trace import LABEL, LOOK, RANK, TINT, TINTS, UNSEEN, Trace, Wording

Events = list[Event]


class Story(NamedTuple):
    wording: Wording
    tell: Callable[..., None]  # given the trace, the events, and the tables as the run left them
    rules: dict[int, str] | None = None  # the listing in words: the event that each line makes


IN_WORDS = {
    STARTED: "Push the start cell onto the stack.",
    NONE: "While the stack is not empty, look at the cell on top:",
    CARVED: "    If it has unvisited neighbours, pick one at random, carve to it and push it.",
    FINISHED: "    If it has none, pop it off the stack.",
}


def finish(
    trace: Trace, said: str = "every cell is joined to the maze, by exactly one route"
) -> None:
    trace.drop_after()
    trace.line = NONE
    trace.say(f"Finished: {said}.")


def plainly(trace: Trace, events: Events, board: Board) -> None:
    trace.say("Every wall is standing.")
    for what, cell, side, _, trace.line in events:
        if what == CARVED:
            beyond = board.neighbours[cell][side]
            trace.open(cell, side, beyond)
            trace.drop(cell)
            trace.drop(beyond)
            said = "Carve {side} from {other} to {cell}."
            trace.say(said, beyond, cell, side, stop=True, count=len(trace.beats))
    finish(trace, "there is nothing more to carve")


def backtracker(trace: Trace, events: Events, board: Board) -> None:
    choices = 1
    for what, cell, side, number, trace.line in events:
        if what == PICKED:
            choices = number
        elif what == CARVED:
            beyond = board.neighbours[cell][side]
            trace.open(cell, side, beyond)
            trace.add(beyond, cell)
            if choices == 1:
                said = "{other} has just one unvisited neighbour, so carve {side} and push {cell}."
            else:
                said = (
                    "{other} has {number} unvisited neighbours, and chance picks {side}. "
                    "Carve, and push {cell}."
                )
            trace.say(said, beyond, cell, side, choices, board.doors[beyond].bit_count() == 1)
            choices = 1
        elif what == FINISHED:
            trace.drop(cell)
            if not trace.listed:
                said = "Pop {other}. The stack is empty, so no cell was missed: the maze is done."
            elif board.doors[cell].bit_count() > 1:
                said = "{other} has no unvisited neighbour either, so pop it and back up to {cell}."
            else:
                said = "Dead end: {other} has no unvisited neighbour. Pop it and back up to {cell}."
            trace.say(said, next(reversed(trace.listed), NONE), cell)
        else:
            trace.add(cell)
            trace.say("Every wall is standing. Start at {cell}, and push it onto the stack.", cell)


def binary_tree(trace: Trace, events: Events, board: Board) -> None:
    for what, cell, side, _, trace.line in events:
        y, x = divmod(cell, trace.grid.width)
        if x == 0:
            trace.drop_after()
        trace.add(cell)
        if what == STARTED:
            trace.say("Start at {cell}, which has nothing to its north or west.", cell)
            continue
        trace.open(cell, side, board.neighbours[cell][side])
        if x and y:
            trace.say("Toss a coin for north or west: {cell} carves {side}.", cell, side=side)
        else:
            said = "{cell} is on the border, so it has no choice: it carves {side}."
            trace.say(said, cell, side=side, stop=x == 0)
    finish(trace)


def sidewinder(trace: Trace, events: Events, board: Board) -> None:
    for what, cell, side, _, trace.line in events:
        if what == STARTED:
            trace.add(cell)
            trace.say("Start a run at {cell}. Rows are carved one by one, west to east.", cell)
        elif what == FINISHED:
            trace.drop_after()
            if cell + 1 < trace.size:
                trace.add(cell + 1)
                trace.say("That run is done. Start a new one at {cell}.", cell + 1, stop=True)
        else:
            trace.open(cell, side, board.neighbours[cell][side])
            if side == EAST:
                trace.add(cell + 1, cell)
                why = "The top row has no north" if cell < trace.grid.width else "Heads"
                trace.say(why + ", so the run goes on east to {cell}.", cell + 1)
            else:
                at_edge = (next(reversed(trace.listed)) + 1) % trace.grid.width == 0
                why = "The row ends" if at_edge else "Tails"
                trace.say(why + ", so close the run: a random cell, {cell}, carves north.", cell)
    finish(trace)


def prim(trace: Trace, events: Events, board: Board) -> None:
    for what, cell, side, _, trace.line in events:
        if what == STARTED and not len(trace):
            trace.drop(cell)
            trace.say("Start with a maze of one cell, {cell}.", cell)
        elif what == NOTICED:
            trace.add(cell)
            trace.say("{cell} now touches the maze, so it joins the frontier.", cell)
        elif what == CARVED:
            choices = len(trace.listed)
            trace.drop(cell)
            trace.open(cell, side, board.neighbours[cell][side])
            said = "Chance picks {cell} from a frontier of {number}. It carves {side} to the maze."
            trace.say(said, cell, NONE, side, choices, stop=True)
    finish(trace)


def kruskal(trace: Trace, events: Events, board: Board) -> None:
    for cell in range(trace.size):
        trace.put(LABEL, cell, cell + 1)
        trace.put(RANK, cell, 1)
    trace.say("Every cell starts in a set of its own.", count=trace.size)
    joining = NONE
    for what, cell, detail, size, trace.line in events:
        if what == MERGED:  # a cell joins the set `detail`
            if joining == NONE:  # the first to go is the one that its old set was named after
                joining = detail
                trace.put(RANK, cell, 0)
                trace.put(RANK, joining, size)
                trace.put(LOOK, joining, TINT + joining % TINTS)
            trace.put(LABEL, cell, joining + 1)
            trace.put(LOOK, cell, TINT + joining % TINTS)
            continue
        beyond, joining = board.neighbours[cell][detail], NONE
        if what == KEPT:
            said = "{cell} and {other} are in the same set: a door would make a loop, so no door."
        else:
            said = "{cell} and {other} are in different sets, so open the wall and merge the sets."
            trace.open(cell, detail, beyond)
        trace.say(said, cell, beyond, stop=what == KEPT, count=trace.size - len(trace.beats))
    for cell in range(trace.size):
        trace.put(LABEL, cell, 0)
        trace.drop(cell)
    finish(trace)


def wilson(trace: Trace, events: Events, board: Board) -> None:
    beyond = NONE
    for what, cell, side, state, trace.line in events:
        if side != NONE:
            beyond = board.neighbours[cell][side]
        if what == STARTED:
            trace.drop(cell)
            if not len(trace):
                trace.say("Start with a maze of one cell, {cell}.", cell)
        elif what == CARVED:
            trace.open(cell, side, beyond)
            trace.say("Carve along the walk: {side} from {other} to {cell}.", beyond, cell, side)
        elif what == RUBBED_OUT and cell != beyond:
            trace.drop(cell, UNSEEN)
        elif what == RUBBED_OUT:
            said = "The walk comes back to {cell}, so rub out the loop since it was last there."
            trace.say(said, cell)
        elif state != ON_WALK:
            said = "Walk {side} at random, from {other} to {cell}."
            if not trace.listed:
                trace.add(cell)
                said = "Begin a new walk at {other}, and go {side} at random to {cell}."
            if state == VISITED:
                said += " That is in the maze, so the walk ends."
            else:
                trace.add(beyond, cell)
            trace.say(said, beyond, cell, side, stop=state == VISITED)
    finish(trace)


def aldous_broder(trace: Trace, events: Events, board: Board) -> None:
    for what, cell, side, _, trace.line in events:
        beyond = board.neighbours[cell][side]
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


def hunt_and_kill(trace: Trace, events: Events, board: Board) -> None:
    for what, cell, side, _, trace.line in events:
        beyond = board.neighbours[cell][side]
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


def growing_tree(trace: Trace, events: Events, board: Board) -> None:
    which = {
        CHOSE_NEWEST: "Take the newest active cell, {other}",
        CHOSE_RANDOM: "Take a random active cell, {other}",
    }
    take = ""
    for what, cell, side, _, trace.line in events:
        take = which.get(what, take)
        if what == STARTED:
            trace.add(cell)
            trace.say("Start with one active cell, {cell}.", cell)
        elif what == FINISHED:
            trace.drop(cell)
            said = take + ". It has no unvisited neighbour, so it is finished."
            trace.say(said, cell, cell, stop=True)
        elif what == CARVED:
            beyond = board.neighbours[cell][side]
            trace.open(cell, side, beyond)
            trace.add(beyond)
            trace.say(take + ", and carve {side}. Now {cell} is active too.", beyond, cell, side)
    finish(trace)


PLAIN = Story(Wording("List", "", "Passages", "carve"), plainly)
STORIES: dict[Callable, Story] = {
    generators.backtracker: Story(
        Wording("Stack", "on the stack", "Stack depth", head="top"), backtracker, IN_WORDS
    ),
    generators.binary_tree: Story(
        Wording("Row", "in this row", "Cells in this row", "row"), binary_tree
    ),
    generators.sidewinder: Story(Wording("Run", "in the run", "Run length", "run"), sidewinder),
    generators.prim: Story(Wording("Frontier", "frontier", "Frontier size", "carve"), prim),
    generators.kruskal: Story(
        Wording("Set: size", "", "Sets", "kept wall", "{label}: {rank}", "alone"), kruskal
    ),
    generators.wilson: Story(Wording("Walk", "on the walk", "Walk length", "arrival"), wilson),
    generators.aldous_broder: Story(
        Wording("Walk", "since the last carve", "Cells since the last carve", "carve"),
        aldous_broder,
    ),
    generators.hunt_and_kill: Story(Wording("Walk", "on the walk", "Walk length"), hunt_and_kill),
    generators.growing_tree: Story(
        Wording("Active", "active", "Active cells", "finished cell"), growing_tree
    ),
}
