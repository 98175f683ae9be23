"""What each solver's events look like, and the sentence that explains each one."""

from collections.abc import Callable

from ..algorithms import floods, solvers
from ..algorithms.events import REACHED, STARTED, TAKEN
from ..algorithms.solvers import Search
from ..grid import NONE
from ..maze import Maze
from .generator_stories import Events, Story
from .trace import LABEL, LINK, LOOK, ROUTE, Trace, Wording


def is_dead_end(trace: Trace, search: Search, cell: int) -> bool:
    return cell not in trace.ends and sum(beyond != cell for beyond in search.exits[cell]) == 1


def searcher(
    trace: Trace,
    events: Events,
    search: Search,
    why_taken: str = "Take {cell}.",
    rank: Callable[[int, int], int] = lambda cell, steps: 0,
) -> None:
    """The solvers that keep a list of waiting cells differ only in which they take next."""
    for what, cell, beyond, number, trace.line in events:
        if what == TAKEN:
            trace.drop(cell)
            trace.beats.append(len(trace))
            trace.say(why_taken, cell, number=number, stop=is_dead_end(trace, search, cell))
        elif what in (STARTED, REACHED):
            trace.add(beyond, rank=rank(beyond, number))
            trace.put(LABEL, beyond, number + 1)
            if what == STARTED:
                trace.say("Begin with only the start, {cell}, waiting.", cell)
            else:
                said = (
                    "A door leads from {cell} to {other}, at distance {number}. It waits its turn."
                )
                trace.say(said, cell, beyond, number=number)


def oldest_first(trace: Trace, events: Events, search: Search) -> None:
    said = "Take {cell}, which has waited longest in the queue."
    searcher(trace, events, search, said, lambda cell, steps: -len(trace) - 1)


def newest_first(trace: Trace, events: Events, search: Search) -> None:
    searcher(trace, events, search, "Take {cell}, the newest cell on the stack.")


def by_promise(trace: Trace, events: Events, search: Search) -> None:
    """The list is shown in the heap's own order."""

    def key(cell: int, steps: int) -> tuple[int, int, int]:
        return solvers.heap_key(steps, search.guess[cell], cell)

    keys = {key(cell, steps) for what, _, cell, steps, _ in events if what != TAKEN}
    ranks = {each: rank for rank, each in enumerate(sorted(keys, reverse=True), 1)}
    said = "Take {cell}: no waiting cell promises a shorter route than its {number} steps."
    searcher(trace, events, search, said, lambda cell, steps: ranks[key(cell, steps)])


def along_the_wall(trace: Trace, events: Events, search: Search) -> None:
    for what, cell, detail, _, trace.line in events:
        if what == STARTED:
            trace.add(cell)
            trace.say("Stand at {cell}, and put your right hand on a wall.", cell)
            continue
        beyond = detail if what == REACHED else search.exits[cell][detail]
        side = search.exits[cell].index(beyond)
        if what == REACHED:
            trace.beats.append(len(trace))
        if beyond in trace.listed:
            trace.drop_after(beyond)
            trace.say("The wall leads {side}, back to {cell}.", beyond, cell, side)
        else:
            trace.add(beyond, cell)
            said = "Take the door nearest your right hand: {side}."
            trace.say(said, beyond, cell, side, stop=is_dead_end(trace, search, beyond))
    trace.drop_after()


def give_up(trace: Trace, maze: Maze, why: str) -> None:
    steps = floods.steps_from(maze.cells, maze.doors, maze.ends[0])
    if steps[list(maze.ends[1:])].max() < 0:
        trace.say("✗ There is nowhere left to try: no route leads to the goal.")
    else:
        trace.say(f"✗ Gave up{why and ': '}{why}. A route exists all the same.")


def walk_back(trace: Trace, route: list[int], reached: int) -> None:
    for before, cell in reversed(list(zip([NONE, *route], route))):
        trace.put(LOOK, cell, ROUTE)
        trace.put(LINK, cell, before + 1)
        if before == NONE:
            said = "Solved! The route is {number} cells long, both ends included."
            said = said if len(route) > 1 else "Solved! The start is the goal."
            trace.say(f"{said} The search reached {reached:,} in all.", number=len(route))
        elif cell == route[-1]:
            said = "{cell} is the goal! It was reached from {other}: walk back that way."
            trace.say(said, cell, before)
        else:
            trace.say("Walk back: {cell} was reached from {other}.", cell, before)


def searching(title: str, active: str, chart: str, head: str = "next") -> Wording:
    return Wording(title, active, chart, unseen="not reached", done="searched", head=head)


PLAIN_SEARCH = Story(searching("Waiting", "waiting", "Cells waiting", ""), searcher)
SEARCH_STORIES: dict[Callable, Story] = {
    solvers.bfs: Story(searching("Queue", "in the queue", "Queue length"), oldest_first),
    solvers.dfs: Story(searching("Stack", "on the stack", "Stack depth"), newest_first),
    solvers.astar: Story(searching("Frontier", "waiting", "Frontier size"), by_promise),
    solvers.wall_follower: Story(
        searching("Trail", "on the trail", "Trail length", ""), along_the_wall
    ),
}
