"""What an exercise is, and the tools that it judges an answer with."""

import inspect
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from types import FunctionType, MethodType
from typing import Any, NamedTuple, TypeVar

from ..algorithms.catalogue import Options
from ..learner.explain import Brief, explain_ending
from ..learner.guard import Guard, reseed
from ..learner.outcome import Outcome, owner_of
from ..learner.tracer import Observer
from .reach import Reach

Item = TypeVar("Item")
Judge = Callable[["Attempt"], str]  # raises a Mistake, or returns a word of praise

WORK_OF_MEMORY = 200_000  # filling it takes few lines, but as long as this many

show = Brief(items=24).repr


class InFull(Brief):
    """Shows all of a case, and a dict in its own order, so that the call can be typed again."""

    def __init__(self) -> None:
        super().__init__(items=100)
        self.maxlevel, self.maxstring, self.maxother = 4, 1000, 200

    def repr_Random(self, x: object, level: int) -> str:
        return "rng"

    def repr_function(self, x: FunctionType, level: int) -> str:
        return x.__name__

    def repr_dict(self, x: dict[object, object], level: int) -> str:
        if level <= 0 or len(x) > self.maxdict:
            return super().repr_dict(x, level)
        inner = partial(self.repr1, level=level - 1)
        return "{" + ", ".join(f"{inner(key)}: {inner(x[key])}" for key in x) + "}"


def in_full(value: object) -> str:
    text = InFull().repr(value)
    return text if len(text) <= 2000 else f"{text[:300]} ..."


@dataclass
class Mistake(Exception):
    """Raised by an exercise to give any verdict but "correct"."""

    kind: str
    message: str
    status: str = "wrong"
    picture: dict[str, object] | None = None


class Exercise(NamedTuple):
    judge: Judge
    takes: tuple[str, ...]  # each way to write the function's arguments; none for a plain value
    is_shipped: bool


EXERCISES: dict[str, Exercise] = {}


def judge(*takes: str) -> Callable[[Judge], Judge]:
    """Make a function the judge of the exercise of its name.

    Give the arguments of the function that is asked for, as in "grid, rng, sideways=", where
    `=` marks one that is passed by keyword. Give none if a plain value is asked for.
    """

    def decorate(judge_it: Judge) -> Judge:
        is_shipped = owner_of(judge_it.__code__.co_filename) == "us"
        EXERCISES[judge_it.__name__] = Exercise(judge_it, takes, is_shipped)
        return judge_it

    return decorate


def accepts(function: Any, arguments: Iterable[object], keywords: Iterable[str] = ()) -> bool:
    try:
        inspect.signature(function).bind(*arguments, **dict.fromkeys(keywords))
    except TypeError:
        return False
    except ValueError:  # a built-in with no signature: calling it will tell
        pass
    return True


def known_as(answer: object) -> str:
    """The name that the learner knows their function by."""
    name = getattr(answer, "__name__", "")
    owner = answer.__self__ if isinstance(answer, MethodType) else answer
    names = getattr(answer, "__globals__", vars(sys.modules["__main__"]))
    aliases = [key for key, value in names.items() if value is owner and key[0] != "_"]
    if owner is not answer:
        return f"{aliases[0] if aliases else 'your_object'}.{name}"
    if aliases and name not in aliases:
        return aliases[0]
    return name if name.isidentifier() else "your_function"


def status_for(kind: str) -> str:
    """The verdict on a run that ended badly in this way."""
    return "endless" if kind in ("endless", "runaway", "memory") else "crashed"


@dataclass
class Attempt:
    name: str
    answer: Any
    guard: Guard
    reach: Reach
    explaining: bool = True  # false while an altered answer is tried: only passing matters
    last: Outcome | None = None  # what it printed is shown with a mistake
    observer: Observer | None = None
    work: int = 0  # spent on altered answers
    trying: dict[int, int] = field(default_factory=dict)  # a number of cases -> which is in hand
    failed: dict[int, list[int]] = field(default_factory=dict)  # and those that have failed

    @property
    def called(self) -> str:
        return known_as(self.answer)

    def restore(self) -> None:
        """Put the learner's variables back as they were, and empty their functools caches."""
        self.reach.restore()

    def each(self, cases: Iterable[Item]) -> Iterator[Item]:
        """Every case, in order. An altered answer starts with those that have failed before."""
        listed = list(cases)
        count = len(listed)
        for index in dict.fromkeys([*self.failed.get(count, ()), *range(count)]):
            self.trying[count] = index
            yield listed[index]
        self.trying.pop(count, None)

    def passes(self, answer: object, observer: Observer | None = None) -> bool:
        """Does an altered answer pass the whole check? The work is added to this attempt's."""
        self.note_failure(self.trying)
        trial = Attempt(self.name, answer, self.guard, self.reach, False, None, observer)
        trial.failed = self.failed
        reseed()
        try:
            EXERCISES[self.name].judge(trial)
        except Exception:  # a Mistake, or a value that cannot even be compared
            self.note_failure(trial.trying)
            return False
        finally:
            self.work += trial.work + self.reach.size // 1000 * 500  # and that of restoring
            self.restore()
        return True

    def note_failure(self, trying: dict[int, int]) -> None:
        for count, index in trying.items():
            if index not in self.failed.setdefault(count, []):
                self.failed[count].append(index)

    def lines(self, cells: int) -> int:
        """The budget of a run. It is cut for an altered answer, since many of those never end."""
        if self.explaining:
            return 80_000 + 1_000 * cells
        return 10_000 + 500 * cells if self.last else 1_500 + 200 * cells

    def run(
        self,
        *arguments: object,
        cells: int = 0,
        options: Options | None = None,
        observer: Observer | None = None,
        fast: bool = False,
    ) -> Outcome:
        """Call the answer. With `fast` it is not traced unless it has to be."""
        function = partial(self.answer, **options) if options else self.answer
        lines, observer = self.lines(cells), observer or self.observer
        if fast and not observer and self.last:
            given = Reach((function, arguments))
            self.last = self.guard.run_fast(function, arguments, lines)
            self.work += 100 + 17 * cells
            if self.last.ending != "suspect":
                return self.last
            given.restore()
        self.last = self.guard.run(function, arguments, lines, observer)
        # Versions of Python count lines a little differently, so only thousands are charged.
        used = self.last.lines + self.last.other_lines // 2
        used = WORK_OF_MEMORY if self.last.ending == "memory" else used
        self.work += 100 + 20 * cells + used // 1000 * 1000
        return self.last

    def call(
        self, *arguments: object, cells: int = 0, options: Options | None = None, fast: bool = False
    ) -> Any:
        """What the answer returns. Any other ending is a Mistake."""
        given = Reach(arguments) if self.explaining else None
        outcome = self.run(*arguments, cells=cells, options=options, fast=fast)
        if outcome.ending == "returned":
            return outcome.value
        if not given:
            raise Mistake(outcome.ending, "", status_for(outcome.ending))
        given.restore()
        raise self.bad_ending(self.call_text(arguments, options), outcome)

    def bad_ending(self, call: str, outcome: Outcome) -> Mistake:
        problem = explain_ending(outcome)
        return Mistake(problem.kind, f"In {call}: {problem.text}", status_for(problem.kind))

    def call_text(self, arguments: Iterable[object], options: Options | None = None) -> str:
        keywords = [f"{key}={in_full(value)}" for key, value in (options or {}).items()]
        return f"`{self.called}({', '.join([*map(in_full, arguments), *keywords])})`"

    def require_result(self, arguments: Iterable[object]) -> None:
        """After a failed case: was the trouble that nothing came back?"""
        if self.last and self.last.value is None:
            kind, text = no_result(self.last)
            call = self.call_text(arguments) if self.explaining else ""
            raise Mistake(kind, f"{call} returns None. {text}")


def no_result(outcome: Outcome) -> tuple[str, str]:
    if outcome.printed:
        return "prints", "It prints, but that only shows a value: `return` hands one back."
    return "no return", (
        "A function gives None when it ends without a `return`, or when what it returns is None."
    )
