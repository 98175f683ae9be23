"""What each solver's events look like, and the sentence that explains each one."""

from collections.abc import Callable

from .. import search
from ..board import REACHED, STARTED, TAKEN
from ..grid import NONE
from ..maze import Maze
from ..solvers import Search
from .generator_stories import Events
from .trace import LABEL, LINK, LOOK, ROUTE, Trace, Wording

Story = Callable[[Trace, Events, Search], None]

WHY_TAKEN = {
    "bfs": "Take {cell}, which has waited longest in the queue.",
    "dfs": "Take {cell}, the newest cell on the stack.",
    "astar": "Take {cell}: no waiting cell promises a shorter route than its {number} steps.",
}


def has_one_door(tables: Search, cell: int) -> bool:
    return sum(map(bool, tables.moves[cell])) == 1


def searcher(trace: Trace, events: Events, tables: Search) -> None:
    """The solvers that keep a list of waiting cells differ only in which they take next."""
    steps: dict[int, int] = {}

    def promise(cell: int) -> int:
        return steps[cell] + (tables.guess[cell] if trace.name == "astar" else 0)

    for what, cell, beyond in events:
        if what == TAKEN:
            trace.drop(cell)
            dead_end = cell != trace.ends[0] and has_one_door(tables, cell)
            trace.say(WHY_TAKEN[trace.name], cell, number=promise(cell), stop=dead_end)
            continue
        new = beyond if what == REACHED else cell
        steps[new] = steps[cell] + 1 if what == REACHED else 0
        rank = {"bfs": -len(trace) - 1, "dfs": len(trace) + 1, "astar": -promise(new) - 1}
        trace.add(new, rank=rank[trace.name])
        trace.put(LABEL, new, steps[new] + 1)
        if what == STARTED:
            trace.say("Begin with only the start, {cell}, waiting.", cell)
        else:
            said = "A door leads from {cell} to {other}, at distance {number}. It waits its turn."
            trace.say(said, cell, new, number=steps[new])


def wall_follower(trace: Trace, events: Events, tables: Search) -> None:
    for what, cell, detail in events:
        if what == STARTED:
            trace.add(cell)
            trace.say("Stand at {cell}, and put your right hand on a wall.", cell)
            continue
        beyond = detail if what == REACHED else cell + tables.moves[cell][detail]
        side = tables.moves[cell].index(beyond - cell)
        if beyond in trace.listed:
            turned = has_one_door(tables, cell)
            trace.drop_after(beyond)
            trace.say("The wall leads {side}, back to {cell}.", beyond, cell, side, stop=turned)
        else:
            trace.add(beyond, cell)
            trace.say("Take the door nearest your right hand: {side}.", beyond, cell, side)
    trace.drop_after()


def tell_outcome(trace: Trace, maze: Maze, route: list[int] | None) -> None:
    """Walk back along the route, or say why there is none."""
    if route is None:
        steps = search.steps_from(maze.cells, maze.doors, maze.ends[0])
        if steps[list(maze.ends[1:])].max() < 0:
            trace.say("✗ There is nowhere left to try: no route leads to the goal.", stop=True)
        else:
            said = "✗ Gave up: the wall led back to the start. A route exists, but not along it."
            trace.say(said, stop=True)
        return
    for before, cell in reversed(list(zip([NONE, *route], route))):
        trace.put(LOOK, cell, ROUTE)
        trace.put(LINK, cell, before + 1)
        if before == NONE:
            said = "Solved! The route is {number} cells long, both ends included."
            trace.say(said, number=len(route), stop=True)
        elif cell == route[-1]:
            said = "{cell} is the goal! It was reached from {other}: walk back that way."
            trace.say(said, cell, before, stop=True)
        else:
            trace.say("Walk back: {cell} was reached from {other}.", cell, before)


def searching(title: str, active: str, chart: str, head: str = "next") -> Wording:
    return Wording(title, active, chart, unseen="not reached", done="searched", head=head)


SOLVER_STORIES: dict[str, tuple[Wording, Story]] = {
    "bfs": (searching("Queue", "in the queue", "Queue length"), searcher),
    "dfs": (searching("Stack", "on the stack", "Stack depth"), searcher),
    "astar": (searching("Frontier", "waiting", "Frontier size"), searcher),
    "wall_follower": (searching("Trail", "on the trail", "Trail length", ""), wall_follower),
}
