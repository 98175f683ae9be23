"""The first and last cells of a lesson: the learner's name, and how far they have got."""

from contextlib import suppress
from dataclasses import dataclass, field

from ..arguments import whole
from .attempt import EXERCISES
from .book import Book, CodeCell, Lesson, printable, read_book
from .marks import (
    CHANGED,
    FIRST_EDITION,
    NEVER_RUN,
    SIGNS,
    Mark,
    is_shipped,
    marks_of,
    real_exercises,
    score,
)
from .session import RUNS, last_saved, listen, notebook_file
from .verdict import LEARNER_DATA, LOOKS, as_html, box

BLUE, GREEN = "#3b82f6", "#10b981"
WORDS = {status: looks[1].lower() for status, looks in LOOKS.items()}
WORDS |= {NEVER_RUN: "not run", CHANGED: "changed since it was checked, so run it again"}

# The marked exercises of today's lessons, for a kernel that is not told where its notebook is.
THIS_EDITION = FIRST_EDITION | {
    2: "door_number is_open carve binary_tree",
    5: "deepest_possible unvisited_directions iterative_backtracker time_for_bigger",
    7: "dead_ends bends mystery",
    8: "count_2x2 count_3x3 chance_of_maze chance_of_two_runs",
    9: "graph_backtracker hex_neighbours masked_passages",
    10: "growing_tree join_sets kruskal",
}
SECONDS_TO_SHOW = 2  # an output may take this long to reach the page, and so to be saved
LAST_READ = [b""]  # the notebook's file, in case it is renamed


@dataclass(repr=False)
class Note:
    """Some lines of text in a coloured box."""

    text: str
    colour: str
    data: dict[str, object] = field(default_factory=dict)

    def __repr__(self) -> str:
        return self.text

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        return {"text/html": box(self.colour, as_html(self.text)), **self.data}


def begin(lesson: Lesson, name: str = "") -> Note:
    """Greet the learner. The saved greeting tells the class report whose notebook this is."""
    lesson, name = number_or_title(lesson), str(name).strip()
    listen()
    saved_book()
    text = f"{heading(lesson)} is ready{name and ', '}{name}."
    if not name:
        text += " If you will hand it in, type your name between the quotes and run this again."
    return Note(text, BLUE, {LEARNER_DATA: {"lesson": lesson, "name": name}})


def progress(lesson: Lesson) -> Note:
    """The status of each exercise, as the class report will give it once the notebook is saved."""
    lesson = number_or_title(lesson)
    marks = marks_now(lesson)
    done, total = score(marks)
    not_run = [mark.status == NEVER_RUN for mark in marks.values() if mark.counts]
    if all(mark.status == NEVER_RUN for mark in marks.values()):
        lines = [f"{heading(lesson)}: no exercise has been run since the kernel was (re)started."]
    elif total:
        lines = [f"{heading(lesson)}: {done} of {total} exercises correct."]
    else:
        passed = [mark.status for mark in marks.values()].count("correct")
        lines = [f"{heading(lesson)}: {passed} passed."]
    counted = [name for name, mark in marks.items() if mark.counts]
    for name, mark in marks.items():
        label = f"Exercise {counted.index(name) + 1}, " if mark.counts else "Extra, " * bool(total)
        lines.append(f"{SIGNS[mark.status]} {label}`{name}`: {WORDS[mark.status]}")
    if any(not_run) or not marks:
        lines.append("To count what has not been run since a restart, choose Run ▸ Run All Cells.")
    return Note("\n".join(lines), GREEN if 0 < done == total else BLUE)


def number_or_title(lesson: object) -> Lesson:
    if not isinstance(lesson, str):
        return whole("lesson", lesson, 1)
    if not printable(lesson):
        raise ValueError('lesson must be a number, or a title such as "Homework 1"')
    return printable(lesson)


def heading(lesson: Lesson) -> str:
    return lesson if isinstance(lesson, str) else f"Lesson {lesson}"


def marks_now(lesson: Lesson) -> dict[str, Mark]:
    """The marks of the notebook as it was last saved, with every cell that was run since."""
    listen()
    book = saved_book()
    if isinstance(lesson, str) and book.lessons:  # the title in `begin` may have been retyped
        book.lessons = [lesson]
    is_described = lesson in book.lessons
    book.lessons = book.lessons if is_described else [*book.lessons, lesson]
    for run in runs_since_saving(book):
        same = [index for index, cell in enumerate(book.cells) if is_same_cell(cell, run)]
        if same:
            book.cells[same[0]] = run
        else:
            book.cells.append(run)
    real = real_exercises(book)
    marks = {name: mark for name, mark in marks_of(book, lesson).items() if name in real}
    return marks if is_described else dict.fromkeys(expected_in(lesson, marks), Mark()) | marks


def saved_book() -> Book:
    with suppress(OSError):
        LAST_READ[0] = notebook_file().read_bytes()
    try:
        return read_book(LAST_READ[0])
    except ValueError:
        return Book()


def expected_in(lesson: Lesson, marks: dict[str, Mark]) -> list[str]:
    """The exercises of the edition that best fits what has been run, or else a teacher's."""
    counted = {name for name, mark in marks.items() if mark.counts}
    editions = [edition.get(lesson, "").split() for edition in (FIRST_EDITION, THIS_EDITION)]
    best = max(editions, key=lambda names: (len(counted.intersection(names)), bool(names)))
    teachers = [name for name in EXERCISES if not is_shipped(name)]
    return best if counted.intersection(best) else teachers or best


def runs_since_saving(book: Book) -> list[CodeCell]:
    """A run is in the file if its verdict is, or if the file was written again well after it."""
    saved, file_time = {result.time for cell in book.cells for result in cell.results}, last_saved()

    def is_saved(run: CodeCell) -> bool:
        is_older = file_time != run.file_time and file_time > run.ended + SECONDS_TO_SHOW
        return is_older or any(result.time in saved for result in run.results)

    return RUNS[max((at for at, run in enumerate(RUNS, 1) if is_saved(run)), default=0) :]


def is_same_cell(cell: CodeCell, run: CodeCell) -> bool:
    """Tools such as nbconvert do not tell the kernel which cell they are running."""
    if cell.id and run.id:
        return cell.id == run.id
    return cell.calls == run.calls and (bool(run.calls) or cell.code == run.code)
