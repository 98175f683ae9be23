"""The one rule for the status of an exercise, which `progress` and the class report share."""

from typing import NamedTuple

from .attempt import EXERCISES
from .book import Book, CodeCell, Lesson
from .verdict import LOOKS

NEVER_RUN, CHANGED = "never run", "changed since checked"
SIGNS = {status: looks[0] for status, looks in LOOKS.items()} | {NEVER_RUN: "·", CHANGED: "~"}

# The marked exercises of 0.1.0, whose notebooks do not list them.
FIRST_EDITION: dict[Lesson, str] = {
    1: "copy_a_maze classify count_passages",
    2: "door_number is_open neighbours empty_grid carve",
    3: "push_and_pop resume_cell stack_at_step last_step",
    4: "countdown shuffled_directions can_carve recursive_backtracker which_bug",
    5: "deepest_possible share_too_deep unvisited_directions iterative_backtracker",
    6: "open_neighbours walk_back shortest_path",
    7: "dead_ends mean_and_spread mystery",
    8: "count_2x2 count_3x3 tally chance_of_maze",
    9: "hex_neighbours masked_passages own_maze",
}
HOMES = {name: lesson for lesson, names in FIRST_EDITION.items() for name in names.split()}
FOR_ANY_LESSON = {"perfect_maze"}


class Mark(NamedTuple):
    status: str = NEVER_RUN
    mistake: str = ""
    counts: bool = True


def score(marks: dict[str, Mark]) -> tuple[int, int]:
    """How many are correct, and of how many."""
    counted = [mark.status for mark in marks.values() if mark.counts]
    return counted.count("correct"), len(counted)


def title_of(lesson: Lesson) -> str:
    return f"Lesson {lesson:02}" if isinstance(lesson, int) else lesson


def is_shipped(name: str) -> bool:
    return name in EXERCISES and EXERCISES[name].is_shipped


def real_exercises(book: Book) -> set[str]:
    """The names that are surely exercises, and no slip of the keyboard."""
    judged = {result.exercise for cell in book.cells for result in cell.results}
    return {*EXERCISES, *book.made_with, *judged}


def marks_of(book: Book, lesson: Lesson) -> dict[str, Mark]:
    """The mark for each name that the notebook checks in that lesson, from the top down."""
    checking: dict[str, list[CodeCell]] = {}
    for cell in book.cells:
        for name in cell.exercises:
            home = HOMES.get(name)
            if lesson == (home if home in book.lessons else book.lessons[0]):
                checking.setdefault(name, []).append(cell)
    present = {cell.fingerprint for cell in book.cells}
    owns = {name: own_cell(name, cells, book) for name, cells in checking.items()}
    places = {id(cell): place for place, cell in enumerate(book.cells)}
    marks = {}
    for name, own in sorted(owns.items(), key=lambda pair: places[id(pair[1])]):
        counts = not is_extra(name, own) and not is_added(name, book, lesson)
        marks[name] = Mark(*status_of(name, own, checking[name], present), counts)
    return marks


def own_cell(name: str, cells: list[CodeCell], book: Book) -> CodeCell:
    """The cell that sets the exercise, among all those that check it."""
    as_made = [cell for cell in cells if cell.id and cell.id == book.made_with.get(name)]
    namesakes = [cell for cell in cells if name in cell.calls and cell.calls[name].answer == name]
    return (as_made or namesakes or cells)[0]


def is_extra(name: str, own: CodeCell) -> bool:
    if name in own.calls and own.calls[name].extra:
        return True
    return name not in own.calls and any(r.extra for r in own.results if r.exercise == name)


def is_added(name: str, book: Book, lesson: Lesson) -> bool:
    """Is it a check from elsewhere in the course, which was added to this notebook later?"""
    if book.made_with:
        return is_shipped(name) and name not in book.made_with
    return lesson in FIRST_EDITION and (name in FOR_ANY_LESSON or HOMES.get(name, lesson) != lesson)


def status_of(
    name: str, own: CodeCell, cells: list[CodeCell], present: set[str]
) -> tuple[str, str]:
    """Another cell can earn an exercise's mark, but only its own cell can lose it."""
    own_results = [result for result in own.results if result.exercise == name]
    since = min((r.time for r in own_results if r.status != "unanswered"), default=0)
    results = [r for cell in cells for r in cell.results if r.exercise == name and r.time >= since]
    standing = [result for result in results if present.issuperset(result.code)]
    if any(result.status == "correct" for result in standing):
        return "correct", ""
    if own.error and not own_results:
        return "crashed", own.error
    if not results:
        return NEVER_RUN, ""
    if not standing or any(result not in standing for result in own_results):
        return CHANGED, ""
    newest = max(reversed(standing), key=lambda result: result.time)
    return newest.status, newest.mistake
