"""The class report: the verdicts that are saved in handed-in notebooks. Nothing is ever run."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

from .. import course  # noqa: F401 (it makes the shipped exercises known)
from ..checking.book import Book, Lesson, printable
from ..checking.marks import HOMES, SIGNS, Mark, marks_of, real_exercises, score, title_of
from .handins import notebooks_in

NO_PROOF = "This is what learners saw when they saved. It is no proof: a file can be edited."
Key = TypeVar("Key", bound=Hashable)


@dataclass
class Work:
    """One notebook's work on one lesson."""

    lesson: Lesson
    edition: tuple[str, ...]  # the exercises that the notebook was made with
    learner: str
    file: str
    marks: dict[str, Mark]

    @property
    def correct(self) -> int:
        return score(self.marks)[0]

    @property
    def who(self) -> str:
        return self.learner.casefold()


class HandedIn(NamedTuple):
    work: list[Work]
    skipped: list[tuple[str, str]]  # a file, and why


def grouped(works: Iterable[Work], key: Callable[[Work], Key]) -> dict[Key, list[Work]]:
    groups: dict[Key, list[Work]] = {}
    for work in works:
        groups.setdefault(key(work), []).append(work)
    return groups


def editions(works: list[Work]) -> list[list[Work]]:
    return list(grouped(works, lambda work: (work.lesson, work.edition)).values())


def read_folder(folder: Path) -> HandedIn:
    works, skipped, real = [], [], set()
    for file, book in notebooks_in(folder):
        found = [] if isinstance(book, str) else work_in(book, printable(file))
        works += found
        if isinstance(book, Book):
            real |= real_exercises(book)
        if not found:
            skipped.append((printable(file), book if isinstance(book, str) else "no lesson in it"))
    if not works and not skipped:
        raise ValueError(f"there are no notebooks in {folder}")
    gather_strays(works)
    works.sort(key=lambda w: (isinstance(w.lesson, str), w.lesson, w.who, w.file))
    for alike in editions(works):
        share_exercises(alike, real)
    return HandedIn(works, skipped)


def work_in(book: Book, file: str) -> list[Work]:
    """Without `begin`, a verdict tells the lesson. So did every verdict of 0.1.0."""
    results = [result for cell in book.cells for result in cell.results]
    is_titled = any(isinstance(lesson, str) for lesson in book.lessons)
    untold = [r for r in results if not book.lessons or not (r.code or is_titled)]
    telling = [HOMES.get(result.exercise) for result in untold]
    book.lessons = list(dict.fromkeys([*book.lessons, *filter(None, telling)]))
    if results and not book.lessons:
        book.lessons = ["Untitled"]
    edition, learner = tuple(book.made_with), book.learner or file
    return [Work(lesson, edition, learner, file, marks_of(book, lesson)) for lesson in book.lessons]


def gather_strays(works: list[Work]) -> None:
    """Put a hand-in with the rest if its title was retyped, or it is a new notebook."""
    made = Counter((work.lesson, work.edition) for work in works if work.edition)
    lessons_in = Counter(work.file for work in works)
    handed_in = {(work.who, work.lesson) for work in works}
    for work in works:
        if lessons_in[work.file] > 1 or made[work.lesson, work.edition] > 1:
            continue
        for (lesson, edition), times in made.most_common():
            is_retitled = edition == work.edition and times > 1
            is_retitled &= (work.who, lesson) not in handed_in  # or else it is another homework
            is_pasted = lesson == work.lesson and not work.edition and isinstance(lesson, str)
            if is_retitled or is_pasted:
                work.lesson, work.edition = lesson, edition
                break


def share_exercises(works: list[Work], real: set[str]) -> None:
    """Every hand-in of a lesson is out of the same exercises, so deleting a cell gains nothing."""
    fullest_first = sorted(works, key=lambda work: -len(work.marks))
    times = Counter(name for work in fullest_first for name in work.marks)
    names = [name for name in times if name in real or times[name] == len(works)]
    counted = {name for name in names if counts_for_most(name, works)}
    for work in works:
        marks = {name: work.marks.get(name, Mark()) for name in names}
        work.marks = {name: mark._replace(counts=name in counted) for name, mark in marks.items()}


def counts_for_most(name: str, works: list[Work]) -> bool:
    """One learner who retypes a check, or adds one, must not change everybody's total."""
    votes = [work.marks[name].counts for work in works if name in work.marks]
    is_added = works[0].edition and name not in works[0].edition
    return 2 * sum(votes) > len(works if is_added else votes)


def repeats(works: list[Work]) -> list[list[Work]]:
    """The hand-ins of each learner who handed in one lesson more than once."""
    groups = grouped(works, lambda work: (work.lesson, work.who))
    return [group for group in groups.values() if len(group) > 1]


def say_repeat(group: list[Work]) -> str:
    times = "twice" if len(group) == 2 else f"{len(group)} times"
    files = ", ".join(work.file for work in group)
    return f"handed in {title_of(group[0].lesson)} {times}: {files}"


def commonest_mistakes(works: list[Work]) -> list[tuple[tuple[str, str], int]]:
    """Each exercise and kind of mistake, with the number of learners who made it."""
    made = {(name, m.mistake, w.who): 1 for w in works for name, m in w.marks.items() if m.mistake}
    return Counter((name, mistake) for name, mistake, _ in made).most_common()


def table(works: list[Work], repeated: set[str]) -> list[str]:
    names = [name + " (extra)" * (not mark.counts) for name, mark in works[0].marks.items()]
    rows = [[title_of(works[0].lesson), "correct", *names]]
    for work in works:
        learner = work.learner + f" ({work.file})" * (work.file in repeated)
        statuses = [f"{SIGNS[mark.status]} {mark.status}" for mark in work.marks.values()]
        rows.append([learner, "{}/{}".format(*score(work.marks)), *statuses])
    widths = [max(map(len, column)) for column in zip(*rows)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def summary(handed_in: HandedIn) -> str:
    works, again = handed_in.work, repeats(handed_in.work)
    repeated = {work.file for group in again for work in group}
    parts = [table(alike, repeated) for alike in editions(works)]
    mistakes = commonest_mistakes(works)[:10]
    lists = {
        "Commonest mistakes": [f"{n:5}  {name}: {kind}" for (name, kind), n in mistakes],
        "Handed in more than once": [f"  {g[0].learner} {say_repeat(g)}" for g in again],
        "Not counted": [f"  {file}: {why}" for file, why in handed_in.skipped],
    }
    parts += [[heading, *lines] for heading, lines in lists.items() if lines]
    return "\n\n".join("\n".join(part) for part in [*parts, [NO_PROOF]])
