"""check: the verdict on an answer to an exercise."""

from difflib import get_close_matches

from ..learner import suspects
from ..learner.explain import brief
from ..learner.guard import guarded
from ..problems import Problem
from .attempt import EXERCISES, Attempt, Mistake, accepts, known_as
from .blanks import has_blank, is_untouched
from .mending import find_line
from .reach import Reach
from .session import announce
from .slips import changed_tables, find_slip
from .verdict import Verdict

UNANSWERED = "When you are ready, put your answer in place of `...` and run this again."
HIDDEN = "What it prints is not shown, because the check calls it many times."


def check(name: str, answer: object = ..., *, extra: bool = False) -> Verdict:
    """Judge an answer and say why. For a function, give its name with no brackets after it."""
    return announce(verdict_on(name, answer), extra)


def verdict_on(name: str, answer: object) -> Verdict:
    if not isinstance(name, str) or name not in EXERCISES:
        return unknown(name)
    takes = EXERCISES[name].takes
    if has_blank(answer) or answer is None and not takes:
        return Verdict(name, "unanswered", UNANSWERED)
    if takes and (refusal := unfit(name, takes, answer)) is not None:
        return refusal
    with guarded() as guard:
        attempt = Attempt(name, answer, guard, Reach(answer))
        try:
            return judged(attempt)
        finally:
            attempt.restore()


def judged(attempt: Attempt) -> Verdict:
    suspects.forget(attempt.name)
    warning = changed_tables() if attempt.reach.functions else ""
    try:
        praise = EXERCISES[attempt.name].judge(attempt)
    except Mistake as mistake:
        return explained(attempt, mistake, warning)
    except Exception as error:  # the answer gave something that cannot even be compared
        said = f"The check could not make sense of what it was given ({brief(error)})."
        unreadable = Mistake("unreadable", f"{said} Is it the kind of value asked for?")
        return explained(attempt, unreadable, warning)
    hidden = HIDDEN if attempt.last and attempt.last.printed else ""
    return Verdict(attempt.name, "correct", as_paragraphs(praise, hidden, warning))


def explained(attempt: Attempt, mistake: Mistake, warning: str) -> Verdict:
    """Add what the failing case printed, and whatever cause can be proved."""
    name, answer, last = attempt.name, attempt.answer, attempt.last
    if last is None:  # a plain value
        return Verdict(name, mistake.status, mistake.message, mistake.kind, mistake.picture)
    if is_untouched(answer, last):
        return Verdict(name, "unanswered", UNANSWERED)
    attempt.restore()
    attempt.work = 0
    cause = find_slip(answer, attempt.passes) or Problem(mistake.kind)
    is_elsewhere = warning or cause.kind == "direction overwritten"  # not in the function's lines
    suspect = None if is_elsewhere else find_line(attempt)
    if suspect:
        suspects.remember(name, answer, attempt.reach.functions, suspect)
    said = as_paragraphs(cause.text, warning, mistake.message, *printout(last.printed))
    return Verdict(name, mistake.status, said, cause.kind, mistake.picture, suspect)


def as_paragraphs(*paragraphs: str) -> str:
    return "\n".join(filter(None, paragraphs))


def printout(printed: list[str]) -> list[str]:
    lines = "\n".join(printed).strip("\n").splitlines()
    shown = [f"`{line.replace('`', chr(39))}`" if line else "" for line in lines[:10]]
    return ["It printed:" if len(lines) <= 10 else "It began by printing:", *shown] if lines else []


def unknown(name: object) -> Verdict:
    close = get_close_matches(str(getattr(name, "__name__", name)).lower(), EXERCISES, 1, 0.4)
    hint = f'Did you mean "{close[0]}"?' if close else f"They are: {', '.join(EXERCISES)}."
    said = f"There is no exercise called {brief(name)}. {hint}"
    return Verdict(
        name if isinstance(name, str) else brief(name), "wrong", said, "unknown exercise"
    )


def unfit(name: str, takes: tuple[str, ...], answer: object) -> Verdict | None:
    """The verdict on something that cannot be called as the exercise would call it."""
    if not callable(answer):
        said = (
            f"The check needs your function itself, but got {brief(answer)}. Leave off any brackets"
            " after its name, and any quotes round it, so that the check can call it."
        )
        return Verdict(name, "wrong", said, "called")
    for form in takes:
        words = form.replace(",", " ").split()
        keywords = [word[:-1] for word in words if word.endswith("=")]
        if accepts(answer, words[: len(words) - len(keywords)], keywords):
            return None
    own = known_as(answer)
    forms = " or ".join(f"`def {own}({form.replace('=', '')}):`" for form in takes)
    return Verdict(
        name, "wrong", f"The function must take exactly these arguments: {forms}.", "arguments"
    )
