"""Explains a result that differs from the model answer's."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ..problems import Fault, Mistake
from ..running.answer import BadCall
from ..running.outcome import Outcome
from .errors import explain_call
from .returns import why_none

LONG = 160  # characters, in a line about one case


class Result(NamedTuple):
    call: str
    outcome: Outcome
    is_right: bool
    text: str  # such as "should give 3, but gave 4." or "gives 3."


@dataclass
class WrongResult(Fault):
    """Each part is a function, since it takes more runs, and an edited answer needs none."""

    failed: Callable[[], Result]
    others: Callable[[], Iterator[Result]]
    advice: Callable[[], tuple[str, str]]  # a kind of mistake, and what the exercise says of it
    picture: Callable[[], dict[str, object] | None]
    is_returned: bool  # or else an argument was to be changed


def explain_result(fault: WrongResult) -> Mistake:
    call, outcome, _, difference = fault.failed()
    if outcome.ending != "returned":
        mistake = explain_call(BadCall(call, outcome))
        kind, text = fault.advice()
        mistake.kind = kind or mistake.kind
    elif outcome.value is None:
        kind, text = why_none(outcome)
        mistake = Mistake(kind, f"{call} {difference}")
    else:
        kind, text = fault.advice()
        mistake = Mistake(kind, f"{call} {difference}")
    mistake.message, mistake.picture = f"{mistake.message} {text}".strip(), fault.picture()
    if mistake.status != "endless" and fault.is_returned:
        mistake.message += other_cases(fault.others())
    return mistake


def other_cases(results: Iterator[Result]) -> str:
    """A few cases that pass and a few more that fail, so that the pattern can be seen."""
    passing, failing = [], []
    for call, outcome, is_right, text in results:
        if outcome.ending == "crashed":
            failing.append(f"✗ {call} stops with {type(outcome.error).__name__}.")
        elif outcome.ending != "returned":
            break
        elif not is_right:
            failing.append(f"✗ {call} {text}")
        elif outcome.value is not None:  # None may pass for False, but nothing was returned
            passing.append(f"✓ {call} {text}")
    passing, failing = spread(passing, 3), spread(failing, 2)
    return "\n".join(["", "Other cases:", *passing, *failing]) if passing else ""


def spread(lines: list[str], count: int) -> list[str]:
    """Up to so many of the short lines, from all along the list."""
    short = [line for line in lines if len(line) < LONG]
    return short[:: math.ceil(len(short) / count) or 1]
