"""Finds a line of a wrong answer at which one small edit makes it pass the whole check."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from math import log2
from types import FrameType, FunctionType

from ...problems import Problem
from ...running.answer import Attempt
from ...running.ownership import PLAYED
from ...running.sandbox import Sandbox
from ...running.tracer import Observer
from .rewrites import SUSPICIOUS
from .source import Definition, Mutation, Suspect, definitions_of

# Work is counted as lines run, never in seconds, so that every machine finds the same.
WORK = 3_100_000
TAKEN_ALREADY = {"endless": 900_000, "deep": 1_200_000}  # to explain a run that ends in this way
BONUS = 1.5  # taken off the cost of an edit to the line of the error, or of the cause
MOST_LINES, MOST_EDITS = 200, 7_000


def editable(attempt: Attempt, sandbox: Sandbox, sound: list[FunctionType]) -> list[Definition]:
    """The source that may be edited, in isolated copies. That is never the `sound` helpers."""
    functions = [
        each for each in sandbox.functions if each not in sound and each.__module__ != PLAYED
    ]
    with suppress(SyntaxError):
        definitions = [each for each in definitions_of(functions) if each.is_current()]
        is_short = sum(len(each.lines) for each in definitions) <= MOST_LINES
        # If it passes as it is written, its source has changed since it ran.
        as_written = (passes(attempt, sandbox, each, each.lines) for each in definitions)
        if sandbox.pickled and is_short and not any(as_written):
            return definitions
    return []


def find_line(
    attempt: Attempt,
    sandbox: Sandbox,
    definitions: list[Definition],
    given: set[str],
    cause: Problem,
) -> Suspect | None:
    """The lines that were `given` with the exercise are never edited."""
    if not definitions or attempt.work >= WORK:
        return None
    ran: dict[str, set[int]] = defaultdict(set)

    def note(frame: FrameType, *_: object) -> None:
        ran[frame.f_code.co_filename].add(frame.f_lineno)

    last = attempt.last
    frames = last.frames if last and last.ending in ("crashed", "deep") else []
    own = {(each.filename, number) for each in definitions for number in each.numbers}
    places = [(frame.f_code.co_filename, line) for frame, line in frames]
    likely = [place for place in places if place in own][-1:] + [(cause.file, cause.line or 0)]
    passes(attempt, sandbox, definitions[0], definitions[0].lines, note)
    edits = [(d, edit) for d in definitions for edit in edits_to(d, ran[d.filename], given)]
    attempt.work += 15 * len(edits) + TAKEN_ALREADY.get(last.ending if last else "", 0)
    for definition, edit in ranked(edits, likely):
        if attempt.work > WORK:
            break
        if passes(attempt, sandbox, definition, definition.after(edit)):
            return Suspect(definition.filename, edit.numbers, definition.listing)
    return None


def edits_to(definition: Definition, ran: set[int], given: set[str]) -> Iterator[Mutation]:
    """Every edit of a line that the learner wrote, and the likeliest again on several lines."""
    own = [n for n in definition.numbers if definition.text(n).rstrip() not in given]
    for edit in definition.edits(ran):
        if all(number in own for number in edit.numbers):
            yield edit
            is_likely = edit.cost <= 2 and edit.family != "indented"
            if is_likely and (repeated := definition.repeated(edit, own)):
                yield repeated


def ranked(
    edits: list[tuple[Definition, Mutation]], likely: list[tuple[str, int]]
) -> list[tuple[Definition, Mutation]]:
    """Each edit once, the likeliest first. The more a family has, the less likely is each."""
    sizes = Counter((edit.cost, edit.family) for _, edit in edits)

    def rarity(candidate: tuple[Definition, Mutation]) -> float:
        definition, edit = candidate
        is_likely = (definition.filename, edit.number) in likely
        crowding = log2(sizes[edit.cost, edit.family]) / 2
        return edit.cost + crowding - (BONUS if is_likely else 0)

    def rank(candidate: tuple[Definition, Mutation]) -> float:
        definition, edit = candidate
        more_suspicious = suspicion(edit.text) - suspicion(definition.text(edit.number))
        return rarity(candidate) + 2 * max(more_suspicious, -1)

    best = sorted(sorted(edits, key=rarity)[:MOST_EDITS], key=rank)
    once = {(p, e.number, e.place, e.text, e.others): (p, e) for p, e in best}
    return [(p, e) for p, e in once.values() if (e.text, e.place) != (p.text(e.number), e.number)]


@lru_cache(maxsize=256)
def suspicion(text: str) -> int:
    return len(SUSPICIOUS.findall(text))


def passes(
    attempt: Attempt,
    sandbox: Sandbox,
    definition: Definition,
    lines: list[str],
    observer: Observer | None = None,
) -> bool:
    attempt.work += 400 + sum(len(line.strip()) for line in lines)  # to compile it
    attempt.work += len(sandbox.pickled) // 20_000 * 2_000  # to copy large variables
    try:
        return attempt.passes(definition.copier(sandbox, lines), observer)
    except Exception:  # the edit makes no sense
        return False
