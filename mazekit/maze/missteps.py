"""Faults that show in how a run moved, rather than in its doors."""

from bisect import bisect_right
from collections.abc import Iterator

import numpy as np

from ..learner.on_graph import GraphRecorder
from ..learner.recorder import CHANGES, STATEMENTS, Call, Recorder
from ..learner.results import numbers_in_rows
from ..learner.statements import Statement
from ..learner.trail import Listed, Trail
from ..problems import Problem
from .history import History, as_doors, found, line_of


def pushes(trail: Trail) -> Iterator[tuple[int, Listed, int]]:
    """The step, the entry and the cell, each time that a cell joins the stack or queue."""
    for step, move in enumerate(trail.moves):
        yield from ((step, item, trail.cells[item]) for item in move.new if item in trail.cells)


def pushing(
    recorder: Recorder, trail: Trail, step: int, item: Listed, kind: str, text: str
) -> Problem:
    """A problem at the statement that made a call or added an entry. `text` ends its sentence."""
    cell, statement = trail.cells[item], recorder.mover_at(step)
    did = f"puts {trail.grid.cell(cell)} in {trail.name}"
    if isinstance(item, Call):
        statement, did = item.made_by, f"calls {item.text}"
    return found(kind, f"{line_of(statement)} {did}{text}", step, statement, cell)


def wrong_cell(recorder: Recorder, trail: Trail, history: History) -> Iterator[Problem]:
    """It carves to one cell, and goes on from another that is never joined to it."""
    steps, before = [step for step, _, _ in history.passages], 0
    for step, item, cell in pushes(trail):
        done = bisect_right(steps, step)
        if before < done < len(steps) and cell in history.passages[done][1:]:
            _, one, other = history.passages[done - 1]
            if history.pieces[cell] != history.pieces[one] == history.pieces[other]:
                here, start, end = trail.grid.cells([cell, one, other])
                text = (
                    f", but the passage that was just carved joins {start} and {end}. "
                    f"Carving goes on from {here}, which is not joined to them."
                )
                yield pushing(recorder, trail, step, item, "wrong cell", text)
                return
        before = done


def abandoned(recorder: Recorder, trail: Trail, history: History) -> Iterator[Problem]:
    """A cell is given up for good, beside one that is never reached."""
    grid, listed = trail.grid, set(trail.cells.values())
    if trail.moves[-1].length or not listed:
        return
    # In a run that broke off, a cell is given up only if the run went on to others.
    until = len(trail.moves) if history.finished else max(step for step, _, _ in pushes(trail))
    left = [leaving for leaving in leavings(recorder, trail) if leaving[0] < until]
    for step, statement, cell, did in sorted(left, key=lambda leaving: leaving[0]):
        for beyond in grid.neighbours[cell].tolist() if history.doors[cell] else ():
            if beyond < grid.size and not history.doors[beyond] and beyond not in listed:
                missed = grid.cell(beyond)
                text = f"{did}, and its unvisited neighbour {missed} is never reached."
                if isinstance(recorder, GraphRecorder):  # it may have been visited all the same
                    text = f"{did}, and no passage ever leads to its neighbour {missed}."
                yield found("abandoned", text, step, statement, beyond)
                return


def leavings(recorder: Recorder, trail: Trail) -> Iterator[tuple[int, Statement | None, int, str]]:
    """When each cell was last on the stack or, if it never was, when it was carved."""
    gone = [(step, item) for step, move in enumerate(trail.moves) for item in move.gone]
    last = {trail.cells[item]: (step, item) for step, item in gone if item in trail.cells}
    for cell, (step, item) in last.items():
        if isinstance(item, Call):
            at = f" at line {item.statement.line}" if item.statement else ""
            yield step, item.statement, cell, f"{item.text} returns{at}"
        else:
            by, here = recorder.mover_at(step), trail.grid.cell(cell)
            yield step, by, cell, f"{line_of(by)} takes {here} out of {trail.name} for good"
    for step, cell, _, by, _ in recorder.changes if trail.is_path else ():
        if cell not in last:
            did = f"{line_of(by)} carves into {trail.grid.cell(cell)}, but that cell is never put"
            yield step, by, cell, f"{did} in {trail.name}"


def revisit(recorder: Recorder, trail: Trail, history: History | None) -> Iterator[Problem]:
    """In a run whose stack or queue filled up with the same cells: the first to come back."""
    gone = {item: step for step, move in enumerate(trail.moves) for item in move.gone}
    held = [push for push in pushes(trail) if push[1] not in gone]
    different = len({item.numbers for _, item, _ in held})
    if len(held) <= 2 + different * (1.2 if trail.is_path else 4):  # a queue may hold some twice
        return
    seen: dict[tuple[int, ...], Listed] = {}
    before = 0
    for step, item, cell in held if trail.is_path else pushes(trail):
        earlier = seen.setdefault(item.numbers, item)
        if earlier is not item and (trail.is_path or gone.get(earlier, step) < step):
            yield from carving_back(history, before, step, cell) if history else ()
            text = " again, although that cell has been visited already."
            yield pushing(recorder, trail, step, item, "revisits", text)
            return
        before = step


def carving_back(history: History, after: int, until: int, cell: int) -> Iterator[Problem]:
    """The two writes that open a passage again, just before a cell is revisited."""
    changes, grid = history.changes, history.grid
    times = [time for time, change in enumerate(changes) if after < change.step <= until][-2:]
    cells = {changes[time].cell for time in times}
    moved = any(history.before[time] != as_doors(changes[time].value, grid) for time in times)
    if len(cells) == 2 and cell in cells and not moved:
        step, _, _, statement, _ = changes[times[0]]
        text = (
            f"{line_of(statement)} carves between {grid.cell((cells - {cell}).pop())} and "
            f"{grid.cell(cell)} again: that passage was open, and both have been visited already."
        )
        yield found("revisits", text, step, statement, cell)


def last_news(recorder: Recorder, trail: Trail) -> int:
    """The last step at which a cell got doors that it had not had, or was first read or listed."""
    news = {(c.cell, as_doors(c.value, trail.grid)): c.step for c in reversed(recorder.changes)}
    listed = {cell: step for step, _, cell in reversed(list(pushes(trail)))}
    last = len(recorder.moments) - 1  # it only catches up with what had already happened
    steps = [*news.values(), *listed.values(), recorder.last_find]
    return max([step for step in steps if step < last], default=0)


def going_round(recorder: Recorder, news: int) -> int:
    """The step from which only the statements of the endless loop ran, with nothing new."""
    moments = recorder.moments[: recorder.grains.get(CHANGES, -1)]
    if STATEMENTS not in recorder.grains or len(moments) < news + 100:
        return min(news + 1, len(recorder.moments) - 1)
    loop = {moment.statement for moment in moments[(news + len(moments)) // 2 :]}
    step = len(moments)
    while step > news + 1 and moments[step - 1].statement in loop:
        step -= 1
    return step


def rebinding(recorder: Recorder, outermost: Call) -> Problem | None:
    """The name of the grid was given to other rows, and it was those that were carved."""
    name = next(iter(outermost.function.code.co_varnames), "")
    rows = outermost.frame.f_locals.get(name)
    if rows is recorder.arguments[0] or not isinstance(rows, list | np.ndarray):
        return None
    doors = numbers_in_rows(recorder.grid, rows)  # type: ignore[arg-type]
    for step, (call, statement, *_) in enumerate(recorder.moments):
        assigns = statement and name in statement.changes and call is outermost
        if assigns and doors is not None and doors.any():
            text = (
                f"{line_of(statement)} only moves the name `{name}` to other rows. Those are "
                "carved, and the grid that was given stays all zeros."
            )
            return found("rebinds grid", text, step, statement)
    return None
