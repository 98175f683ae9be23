"""The stack or queue of a recorded run, step by step, and the cell that each entry stands for."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import NamedTuple

from .recorder import Call, Function, Moment, Recorder
from .results import numbers_of
from .worklist import Entry

# Where x and y may stand among an entry's numbers, the likeliest first.
READINGS = [(0, 1), (-2, -1), (1, 2), (1, 0), (-1, -2), (2, 1)]
ENOUGH = 200  # entries

Listed = Entry | Call


class Move(NamedTuple):
    """What one step did to the stack or queue."""

    gone: Sequence[Listed]
    new: Sequence[Listed]
    rows: str
    length: int


class Trail:
    """It is the learner's own list, unless a recursive function keeps that or there is none."""

    def __init__(self, recorder: Recorder) -> None:
        self.grid, worklist = recorder.grid, recorder.worklist
        keeper = recorder.known.get(id(worklist.code))
        recursive = [function for function in recorder.functions if function.is_recursive]
        is_main = worklist.is_certain or not recursive
        self.is_list = keeper is not None and keeper not in recursive and is_main
        self.name = f"`{worklist.name}`" if self.is_list else "the call stack"
        if self.is_list:
            self.moves = [Move(m.gone, m.new, m.rows, m.length) for m in recorder.moments]
        else:
            self.moves = list(call_moves(recorder.moments))
        items = [item for move in self.moves for item in move.new]
        if not self.is_list:
            working = working_functions(recorder) or set(recursive)
            items = [item for item in items if isinstance(item, Call) and item.function in working]
        self.cells = self.read(items, self.best_reading(recorder, dict.fromkeys(items)))
        self.is_path = not (self.is_list and worklist.from_front) and self.runs_on()

    def read(self, items: Sequence[Listed], reading: tuple[int, int] | None) -> dict[Listed, int]:
        if not reading:
            return {}
        (x, y), numbers = reading, numbers_of(self.grid)
        least = max(2, x + 1, y + 1)
        places = ((i, (i.numbers[x], i.numbers[y])) for i in items if len(i.numbers) >= least)
        return {item: numbers[place] for item, place in places if place in numbers}

    def best_reading(self, recorder: Recorder, items: dict[Listed, None]) -> tuple[int, int] | None:
        """The one that best matches the cells worked on as an entry comes or goes."""
        steps, changes = [change.step for change in recorder.changes], recorder.changes
        moving = [step for step, move in enumerate(self.moves) if move.gone or move.new]
        near: dict[Listed, set[int]] = defaultdict(set)
        for step, until in pairwise([*moving, len(self.moves)]):
            moved = [item for item in chain(*self.moves[step][:2]) if item in items]
            first, last = bisect_left(steps, step), bisect_left(steps, until)
            busy = {each.cell for each in changes[first : min(last, first + 2 * len(moved) + 1)]}
            for item in moved if busy and len(moved) < ENOUGH else ():
                near[item] |= busy | {each.cell for each in changes[first - 1 : first]}
            if len(near) >= ENOUGH:
                break
        sample = list(near) or list(islice(items, ENOUGH))
        found = [self.read(sample, reading) for reading in READINGS]
        spreads = [len(set(each.values())) for each in found]  # cells are seldom listed twice
        hits = [sum(cell in near[item] for item, cell in each.items()) for each in found]
        scores = hits if any(near.values()) else spreads
        if not sample or max(scores) < len(sample) / 2:
            return READINGS[0] if all(len(item.numbers) == 2 for item in sample) else None
        good = [index for index, score in enumerate(scores) if score >= 0.9 * max(scores)]
        return READINGS[max(good, key=spreads.__getitem__)]

    def runs_on(self) -> bool:
        """Is nearly every cell put on top of a neighbour, as in a backtracker?"""
        held: dict[Listed, int] = {}
        neighbours, beside, apart = self.grid.neighbours, 0, 0
        for move in self.moves:
            for item in move.gone:
                held.pop(item, None)
            for item in filter(self.cells.__contains__, move.new):
                cell = self.cells[item]
                below = next(reversed(held.values()), cell)
                is_beside = below == cell or below in neighbours[cell].tolist()
                held[item], beside, apart = cell, beside + is_beside, apart + (not is_beside)
            if beside + apart > 5 * ENOUGH:
                break
        return beside > 9 * apart


def call_moves(moments: list[Moment]) -> Iterator[Move]:
    stack: list[Call] = []
    rows = ""
    for moment in moments:
        call, new = moment.call, []
        while call and (call.depth > len(stack) or stack[call.depth - 1] is not call):
            new.append(call)
            call = call.caller
        keep = call.depth if call else 0
        gone, stack[keep:] = stack[keep:], reversed(new)
        if gone or new:
            rows = "\n".join([each.text for each in stack[:-31:-1]])
        yield Move(gone[::-1], new[::-1], rows, len(stack))


def working_functions(recorder: Recorder) -> set[Function | None]:
    """The recursive function, if any, that made each of the first changes.

    That is never a helper such as `find`, nor one that divides a grid which was first filled.
    """
    functions = set()
    for change in recorder.changes[: min(ENOUGH, recorder.grid.size)]:
        call = recorder.moments[change.step].call
        while call and not call.function.is_recursive:
            call = call.caller
        functions.add(call.function if call else None)
    return functions
