"""What a backtracker must do, beyond making perfect mazes, and its known mistakes."""

from collections.abc import Callable, MutableSequence
from dataclasses import dataclass
from random import Random

import numpy as np

from ..checking.attempt import Mistake
from ..grid import Cell
from ..learner.results import open_graph
from ..maze import Maze
from ..problems import Problem
from .generator_trial import Case, Trial, TrialRun, squares

SAMPLE = squares((7, 5, 12))


def depth_first(maze: Maze) -> Problem | None:
    """Of any two neighbours, one must be on the way from the start to the other."""
    doors, stack = maze.graph(), [maze.start]
    on_the_way: dict[Cell, frozenset[Cell]] = {maze.start: frozenset()}
    while stack:
        cell = stack.pop()
        route = on_the_way[cell] | {cell}
        for other in doors[cell]:
            if other not in route:
                on_the_way[other] = route
                stack.append(other)
    for cell, others in open_graph(maze.cells).items():
        for other in others:
            if cell not in on_the_way[other] and other not in on_the_way[cell]:
                return Problem(
                    "not depth-first",
                    f"The maze is perfect, but not depth-first from {maze.start}. {cell} and "
                    f"{other} are neighbours on different branches, yet a backtracker never leaves "
                    "a cell for good while it has an unvisited neighbour.",
                    maze.cells.number(cell),
                    others=[maze.cells.number(other)],
                )
    return None


class ShuffleOnce(Random):
    """Leaves a list alone if it has shuffled that very list before, and it is still as it was."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.lists: dict[int, object] = {}  # holding each one keeps its id from being used again
        self.was_asked_twice = False

    def shuffle(self, x: MutableSequence[object]) -> None:
        if self.lists.get(id(x)) == (x, list(x)):
            self.was_asked_twice = True
        else:
            super().shuffle(x)
            self.lists[id(x)] = x, list(x)


@dataclass
class BacktrackerTrial(Trial):
    rule: Callable[[Maze], Problem | None] | None = depth_first
    remark: str = ""

    def run_backtracker(self) -> str:
        self.run_all(can_make=(14, 3, 3))
        return f"Every maze was perfect and depth-first, and all 14 of 3×3 turned up.{self.remark}"

    def is_recursive(self) -> bool:
        """Do its calls pile up along a corridor?"""
        return self.attempt.run([[0] * 120], Random(0), cells=120).deepest > 100

    def repeats(self) -> bool:
        """Shuffling a list of directions that is kept outside the function is forgiven."""
        if super().repeats():
            return True
        if self.attempt.guard.used_global_random():
            return False
        self.remark = (
            " But it changes something outside itself, so a second call with the same seed makes "
            "another maze."
        )
        mazes = [self.afresh(case) for case in SAMPLE]
        return len(set(mazes)) > 1 and mazes == [self.afresh(case) for case in SAMPLE]

    def afresh(self, case: Case) -> Maze:
        self.attempt.restore()
        return self.make(case)

    def add_cause(self, case: Case, run: TrialRun, mistake: Mistake) -> None:
        if run.outcome.ending != "returned":
            cause = how_far_it_got(run, mistake)
        else:
            cause = self.shared_list(case) or self.usual_mistake()
        if cause:
            mistake.kind, mistake.message = cause.kind, f"{mistake.message} {cause.text}"

    def shared_list(self, failed: Case) -> Problem | None:
        """Is it right as soon as no list is shuffled a second time?"""
        for case in [failed, *SAMPLE]:
            rng = ShuffleOnce(case.seed)
            run = self.run(case, rng)
            if not (rng.was_asked_twice and run.maze and run.is_perfect) or depth_first(run.maze):
                return None
        return Problem(
            "shared list",
            "One list is shuffled again for each cell, while earlier cells are still working "
            "through it, so they miss directions. Each cell needs a list of its own.",
        )

    def usual_mistake(self) -> Problem | None:
        mazes = []
        for case in SAMPLE:
            self.attempt.restore()
            run = self.run(case)
            if run.maze is None or run.outcome.ending != "returned":
                return None
            mazes.append(run.maze)
        return known_behaviour(mazes)


def how_far_it_got(run: TrialRun, mistake: Mistake) -> Problem | None:
    if run.maze and mistake.kind == "runaway" and not run.maze.doors.any():
        said = "No door had been opened by then, so every cell still held 0."
        return Problem("recurses before carving", said)
    if run.maze and run.first_fault == "endless" and run.maze.is_perfect:
        return Problem("never pops", "The maze was finished by then, but it did not stop.")
    return None


def stays_at_the_start(maze: Maze) -> bool:
    return bool(maze.passages()) and all(maze.start in passage for passage in maze.passages())


def is_one_corridor(maze: Maze) -> bool:
    """Is all that is carved one corridor, from the start to a cell with no unvisited neighbour?"""
    doors, corridor = maze.graph(), [maze.start]
    while len(onward := [cell for cell in doors[corridor[-1]] if cell not in corridor]) == 1:
        corridor += onward
    is_stuck = set(open_graph(maze.cells)[corridor[-1]]) <= set(corridor)
    return is_stuck and len(corridor) == np.count_nonzero(maze.doors) == len(maze.passages()) + 1


def begins_elsewhere(mazes: list[Maze]) -> bool:
    def has_a_start(maze: Maze) -> bool:
        return any(not depth_first(maze.with_ends(cell)) for cell in maze.graph())

    are_sound = all(maze.is_perfect and has_a_start(maze) for maze in mazes)
    return are_sound and sum(depth_first(maze) is not None for maze in mazes) > 2


def known_behaviour(mazes: list[Maze]) -> Problem | None:
    if all(map(stays_at_the_start, mazes)):
        said = "In every maze that it makes, each passage touches the start."
        return Problem("stops at the start", said)
    if all(map(is_one_corridor, mazes)) and not all(maze.is_perfect for maze in mazes):
        said = "Every run carves one corridor, and nothing after its first dead end."
        return Problem("one corridor", said)
    if begins_elsewhere(mazes):
        said = "Its mazes are those of a backtracker that begins at some other cell."
        return Problem("other start", said)
    return None
