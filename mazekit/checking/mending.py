"""Finds a line of a wrong answer at which one small edit makes it pass the whole check."""

import warnings
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from itertools import chain, islice
from math import log2
from types import FrameType

from ..learner.suspects import Suspect
from .attempt import Attempt
from .passage import Edit, Passage, passages_of
from .rewrites import ODDITIES

# Work is counted as lines run, never in seconds, so that every machine finds the same.
WORK = 3_100_000
WORK_OF_ENDLESS = 900_000  # taken already, to explain a run that never ends
MOST_LINES, MOST_EDITS, MOST_SPOUTED = 200, 7_000, 100_000


def find_line(attempt: Attempt) -> Suspect | None:
    """The learner's code is as it was afterwards, and so are their variables."""
    if not attempt.reach.is_safe or attempt.work >= WORK:
        return None
    with warnings.catch_warnings(action="ignore"), suppress(SyntaxError):
        passages = [each for each in passages_of(attempt.reach.functions) if each.is_current()]
        if 0 < sum(len(passage.lines) for passage in passages) <= MOST_LINES:
            return search(attempt, passages)
    return None


def search(attempt: Attempt, passages: list[Passage]) -> Suspect | None:
    ran: dict[str, set[int]] = defaultdict(set)

    def note(frame: FrameType, *_: object) -> None:
        ran[frame.f_code.co_filename].add(frame.f_lineno)

    last = attempt.last
    frames = last.frames[-1:] if last and last.ending == "crashed" else []
    crashed_at = [(frame.f_code.co_filename, line) for frame, line in frames]
    for passage in passages:
        passage.install(passage.lines)
    if attempt.passes(attempt.answer, note):  # the source has changed since it was run
        return None
    edits = [(each, edit) for each in passages for edit in each.edits(ran[each.filename])]
    attempt.work += 15 * len(edits) + WORK_OF_ENDLESS * bool(last and last.ending == "endless")
    for passage, edit in ranked(edits, crashed_at):
        if attempt.work > WORK:
            break
        if mends(attempt, passage, edit):
            return Suspect(passage.filename, edit.number, dict(zip(passage.numbers, passage.lines)))
    return None


def ranked(
    edits: list[tuple[Passage, Edit]], crashed_at: list[tuple[str, int]]
) -> list[tuple[Passage, Edit]]:
    """Each edit once, the likeliest first. The more a family has, the less likely is each."""
    sizes = Counter((edit.cost, edit.family) for _, edit in edits)

    def rarity(candidate: tuple[Passage, Edit]) -> float:
        passage, edit = candidate
        crashed = (passage.filename, edit.number) in crashed_at
        return edit.cost + log2(sizes[edit.cost, edit.family]) / 2 - 1.5 * crashed

    def rank(candidate: tuple[Passage, Edit]) -> float:
        passage, edit = candidate
        odder = oddness(edit.text) - oddness(passage.text(edit.number))
        return rarity(candidate) + 2 * max(odder, -1)

    best = sorted(sorted(edits, key=rarity)[:MOST_EDITS], key=rank)
    once = {(p, e.number, e.place, e.text): (p, e) for p, e in best}
    return [(p, e) for p, e in once.values() if (e.text, e.place) != (p.text(e.number), e.number)]


@lru_cache(maxsize=256)
def oddness(text: str) -> int:
    return len(ODDITIES.findall(text))


def mends(attempt: Attempt, passage: Passage, edit: Edit) -> bool:
    lines = passage.after(edit)
    attempt.work += 200 + sum(len(line.strip()) for line in lines)  # to compile it
    for names, name, spout in attempt.reach.spouts:
        names[name] = partial(capped, spout)
    try:
        return passage.install(lines) and attempt.passes(attempt.answer)
    except (SyntaxError, NameError, TypeError, LookupError):  # the edit makes no sense
        return False
    finally:
        attempt.restore()


def capped(spout: Callable[..., Iterable], *arguments: object, **options: object) -> Iterable:
    """Stands in for `range` or `product`, which one edit can ask for billions of items."""
    items = spout(*arguments, **options)
    if isinstance(items, range) and len(items) <= MOST_SPOUTED:
        return items
    return chain(islice(items, MOST_SPOUTED), fail_if_more(items))


def fail_if_more(items: Iterable) -> Iterator:
    for _ in items:
        raise OverflowError("too many items")
    yield from ()
