"""One recorded run of a learner's function, and what is wrong with it, earliest first."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

import numpy as np

from ..algorithms.catalogue import Form
from ..grid import Grid
from ..grid.directions import DIRECTIONS
from ..learner import results
from ..learner.explain import brief, explain_ending
from ..learner.guard import Guard
from ..learner.on_graph import GraphRecorder
from ..learner.on_rows import CarvingRecorder, SolvingRecorder
from ..learner.outcome import Outcome
from ..learner.recorder import Recorder
from ..learner.trail import Trail
from ..problems import Problem
from . import missteps
from .faults import cut_off
from .history import History, as_doors, found, line_of
from .model import Maze
from .route_faults import follow_route

# What has only these faults is a maze, though not a perfect one.
IMPERFECT = {"loop", "unreached", "islands", "abandoned", "wrong cell", "cut off"}
ROUNDS_SHOWN = 200  # steps of an endless run, once nothing new happens
TOO_SLOW = (
    "It was still at work on the maze when it had run all the lines that are allowed, so it was "
    "stopped. Try a smaller size, or look for work that it does many times over."
)


@dataclass
class Report:
    recorder: Recorder
    trail: Trail
    last: int  # the step that ends the run, and stands for any that were recorded after it
    problems: list[Problem] = field(default_factory=list)
    doors: np.ndarray | None = None  # None if it made no maze
    route: list[int] = field(default_factory=list)  # a solver's, for as long as it is true

    @property
    def outcome(self) -> Outcome:
        return self.recorder.outcome

    @property
    def is_only_slow(self) -> bool:
        return [problem.kind for problem in self.problems if problem.kind != "loop"] == ["too slow"]

    def add(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted([*self.problems, *problems], key=lambda each: each.step)

    def at_end(self, kind: str, text: str, *cells: int) -> Problem:
        return found(kind, text, self.last, self.recorder.moments[-1].statement, *cells)

    def worth_telling(self) -> list[Problem]:
        """The first fault and, if that is not the whole story, how things ended."""
        first, *rest = problems = self.problems
        fatal = [problem for problem in problems if problem.kind not in IMPERFECT]
        if self.outcome.ending != "returned" or rest and rest[-1].kind in ("unreached", "islands"):
            fatal = problems[-1:]
        return [first, fatal[0]] if fatal and fatal[0] is not first else [first]


def remark_on_directions(recorder: Recorder) -> str:
    """Says so if a function that names all four directions found another value in one."""
    for call in {moment.call for moment in recorder.moments[:100]}:
        if call and DIRECTIONS.keys() <= set(call.function.code.co_names):
            for name, bit in DIRECTIONS.items():
                value = call.frame.f_globals.get(name, bit)
                if not (isinstance(value, int) and value == bit):
                    return f"`{name}` now holds {brief(value)}, but as a direction it is {bit}. "
    return ""


def recorded(
    guard: Guard, function: Callable[..., object], recorder: Recorder, lines: int | None
) -> Report:
    recorder.run(guard, function, lines)
    return Report(recorder, Trail(recorder), len(recorder.moments) - 1)


def examine_generator(
    guard: Guard,
    function: Callable[..., object],
    grid: Grid,
    seed: int,
    form: Form = Form.ROWS,
    start: int = 0,
    lines: int | None = None,
) -> Report:
    recorder = (
        CarvingRecorder(grid, seed) if form is Form.ROWS else GraphRecorder(grid, start, seed)
    )
    report = recorded(guard, function, recorder, lines)
    finished = report.outcome.ending == "returned"
    if finished:
        report.doors = results.doors_made(form, grid, recorder.arguments, report.outcome.value)
    if report.doors is not None and Maze.of(grid, report.doors).is_perfect:
        return report
    history = History(recorder)
    if finished and (unreadable := list(bad_result(report, history))):
        report.doors = None
        report.add(unreadable)
        return report
    report.add(strays(recorder))
    first_listed = next(missteps.pushes(report.trail), (len(recorder.moments),))[0]
    report.add(history.door_problems(first_listed))
    if all(problem.kind in IMPERFECT for problem in report.problems):
        report.add(missteps.wrong_cell(recorder, report.trail, history))
    report.add(missing_cells(report, history) if finished else bad_ending(report, history))
    return report


def bad_result(report: Report, history: History) -> Iterator[Problem]:
    """A result that cannot be read as doors, or has none."""
    recorder, value = report.recorder, report.outcome.value
    if isinstance(recorder, CarvingRecorder):
        if results.numbers_in_rows(history.grid, recorder.rows) is None:
            yield history.spoilt()
        elif not history.doors.any():
            yield nothing_carved(report)
        return
    entries = results.entries_of(value)
    wanted = "pairs of cells to join, such as [((0, 0), (1, 0)), ((1, 0), (1, 1))]"
    if entries is None:
        yield report.at_end("not pairs", f"It returns {brief(value)}, not the {wanted}.")
    elif not entries:
        yield report.at_end("nothing carved", f"It returns {brief(value)}, so no cells are joined.")
    elif odd := [entry for entry in entries if not results.as_pair(entry)]:
        text = f"What it returns holds {brief(odd[0])}, but should hold only {wanted}."
        yield report.at_end("not pairs", text)


def nothing_carved(report: Report) -> Problem:
    grid, value = report.recorder.grid, report.outcome.value
    outermost = report.recorder.moments[0].call
    if isinstance(value, list | np.ndarray) and value is not report.recorder.arguments[0]:
        doors = results.numbers_in_rows(grid, value)  # type: ignore[arg-type]
        if doors is not None and doors.any():
            text = "It carves and returns a grid of its own, so the one that it was given is still"
            return report.at_end("rebinds grid", f"{text} all zeros. Carve that one.")
    if outermost and (rebinding := missteps.rebinding(report.recorder, outermost)):
        return rebinding
    return report.at_end("nothing carved", "It returns with the grid still all zeros.")


def strays(recorder: Recorder) -> Iterator[Problem]:
    numbers = results.numbers_of(recorder.grid)
    for step, statement, pair, _ in getattr(recorder, "strays", []):
        outside = [cell for cell in pair if cell not in numbers]
        why = f"{outside[0]} is not in the graph" if outside else "they are not neighbours"
        text = f"{line_of(statement)} joins {pair[0]} and {pair[1]}, but {why}."
        inside = [numbers[cell] for cell in pair if cell in numbers]
        yield found("not neighbours", text, step, statement, *inside)


def missing_cells(report: Report, history: History) -> Iterator[Problem]:
    """Cells that were never reached, and pieces that are not joined."""
    grid, doors = history.grid, history.doors
    is_sound = report.doors is not None  # or else bad doors are to blame for any pieces
    cells = [cell for cell in cut_off(history.pieces) if is_sound or not doors[cell]]
    if not cells or not is_sound and getattr(report.recorder, "strays", []):
        return
    was_cut = list(history.cut()) if is_sound else []
    yield from was_cut or missteps.abandoned(report.recorder, report.trail, history)
    touched = {change.cell for change in history.changes if as_doors(change.value, grid)}
    if is_sound and touched.intersection(cells):
        count, first = len(set(history.pieces.tolist())), grid.cell(cells[0])
        text = f"The maze is in {count} pieces that are not joined. One of them holds {first}."
        yield report.at_end("islands", text, *cells)
    elif missed := [cell for cell in cells if cell not in touched]:
        cell, more = grid.cell(missed[0]), len(missed) - 1
        # The function may have visited them all the same, so say no more than the doors show.
        text = f"No passage leads to {cell}" + (f", nor to {more} more." if more else ".")
        yield report.at_end("unreached", text, *missed)


def bad_ending(report: Report, history: History | None) -> Iterator[Problem]:
    """How a run broke off and, if it ran away, the step from which it did."""
    recorder, moments = report.recorder, report.recorder.moments
    ending = explain_ending(report.outcome, recorder.grid.size)
    kind, text = ending.kind, ending.text
    if kind in ("endless", "runaway", "memory"):
        revisits = list(missteps.revisit(recorder, report.trail, history))[:1]
        yield from revisits
        news = missteps.last_news(recorder, report.trail)
        is_recent = 2 * moments[news].lines > report.outcome.lines > 50_000
        if kind == "endless" and is_recent and not revisits:
            kind, text = "too slow", TOO_SLOW
        elif kind == "endless":
            news = missteps.going_round(recorder, news)
            if not revisits and news < report.last:
                said = "From here on it goes round and round, and nothing new happens in the maze."
                yield found(kind, said, news, moments[news].statement)
        if kind != "too slow":
            known = [news, *(each.step for each in [*report.problems, *revisits])]
            report.last = min(report.last, max(known) + ROUNDS_SHOWN)
    elif history:
        yield from missteps.abandoned(recorder, report.trail, history)
    ending = ending._replace(kind=kind, text=text, step=report.last)
    yield ending if ending.line else report.at_end(kind, text)


def examine_solver(
    guard: Guard, function: Callable[..., object], maze: Maze, lines: int | None = None
) -> Report:
    """The steps after the function has returned draw its route, a cell at a time."""
    recorder = SolvingRecorder(maze.cells, maze.grid.tolist(), maze.start, maze.goal)
    report = recorded(guard, function, recorder, lines)
    if report.outcome.ending != "returned":
        report.add(bad_ending(report, None))
        return report
    report.route, problem = follow_route(maze, report.outcome.value)
    if problem:
        step, statement = report.last + len(report.route) + 1, recorder.moments[-1].statement
        kind, text, cell, side, *_ = problem
        report.add([found(kind, text, step, statement, cell, side=side)])
    return report
