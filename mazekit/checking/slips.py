"""Slips that belong to notebooks rather than to any one exercise, each proved by experiment.

The slip is undone from outside the learner's function. If the function then passes its whole
check, the slip is the cause.
"""

import dis
import inspect
from collections.abc import Callable, Iterator, Mapping
from functools import partial, wraps
from random import Random
from types import CodeType, FrameType

from ..grid import DX, DY, OPPOSITE
from ..grid.directions import DIRECTIONS, direction_tables
from ..learner.explain import brief
from ..learner.variables import CONTAINERS
from ..maze import Maze
from ..problems import Problem
from .blanks import stops_at_blank
from .comparing import Arguments
from .reach import MISSING, Reach, codes_in, named_by, rebind
from .words import WIDTHS

HEIGHTS = ("height", "h", "rows")


class Retrial:
    """Checks an answer again, in altered surroundings. `passes` puts them back afterwards."""

    def __init__(self, answer: Callable, passes: Callable[..., bool]) -> None:
        self.answer, self.passes, self.functions = answer, passes, Reach(answer).functions
        self.homes = {  # where each name that the code takes from outside is looked up
            name: each.__globals__
            for each in self.functions
            for name in named_by(each.__code__, "GLOBAL")
        }
        self.outer = {name: home.get(name, MISSING) for name, home in self.homes.items()}

    def passes_after(self, prepare: Callable[[Arguments], object]) -> bool:
        """Is it right, if this is done before every call?"""

        @wraps(self.answer)
        def prepared(*arguments: object, **options: object) -> object:
            prepare(arguments)
            return self.answer(*arguments, **options)

        return self.passes(prepared)

    def assign(self, values: Mapping[str, object]) -> None:
        for name, value in values.items():
            rebind(self.homes[name], name, value)


def find_slip(answer: Callable, passes: Callable[..., bool]) -> Problem | None:
    """The slip that makes this answer wrong, if there is proof of one."""
    retrial = Retrial(answer, passes)
    searches = overwritten, hidden, borrowed, kept, rebound, unfinished
    return next(filter(None, (search(retrial) for search in searches)), None)


def changed_tables() -> str:
    """A warning, if the learner has changed the tables that every cell shares."""
    tables = {"DX": DX, "DY": DY, "OPPOSITE": OPPOSITE}
    changed = [f"`{name}`" for name, right in direction_tables().items() if tables[name] != right]
    advice = "The check has its own. To put yours back, choose Kernel ▸ Restart Kernel."
    return f"Something has changed what is in {' and '.join(changed)}. {advice}" if changed else ""


def overwritten(retrial: Retrial) -> Problem | None:
    """`N = 10` somewhere in the notebook."""
    now = {name: value for name, value in retrial.outer.items() if value is not MISSING}
    usual = {**DIRECTIONS, **direction_tables()}
    wrong = {
        name: right for name, right in usual.items() if repr(now.get(name, right)) != repr(right)
    }
    if not wrong or not retrial.passes_after(lambda _: retrial.assign(wrong)):
        return None
    said = [f"`{name}` now holds {brief(now[name])}, not {usual[name]}." for name in wrong]
    said += ["With that put back, your function is right."]
    if wrong.keys() <= DIRECTIONS.keys():
        said += ["Give your own variable another name, and run the set-up cell again."]
    return Problem("direction overwritten", " ".join(said))


def own_directions(code: CodeType) -> list[str]:
    """The code's own variables that stand in a list of the four directions."""
    names: list[object] = []
    for step in dis.get_instructions(code):
        names += step.argval if "FAST_LOAD_FAST" in step.opname else [step.argval]
    fours = [set(map(str, names[at : at + 4])) for at in range(len(names))]
    own = code.co_varnames + code.co_cellvars + code.co_freevars
    return [name for name in DIRECTIONS if name in own and set(DIRECTIONS) in fours]


def hidden(retrial: Retrial) -> Problem | None:
    """`H, W = len(grid), len(grid[0])`, and then `[N, S, E, W]`."""
    codes = (code for each in retrial.functions for code in codes_in(each.__code__))
    names, seen = {code: own_directions(code) for code in codes}, []

    def look(frame: FrameType, event: str, _: object) -> None:
        for name in names.get(frame.f_code, ()) if event == "return" else ():
            value = frame.f_locals.get(name)
            if isinstance(value, int) and value != DIRECTIONS[name]:
                seen.append((name, value))

    if any(names.values()):
        retrial.passes(retrial.answer, look)
    if not seen:
        return None
    name, value = seen[0]
    return Problem(
        "direction overwritten",
        f"Your function has a variable `{name}` of its own, so in its list of directions "
        f"`{name}` was {value}, not {DIRECTIONS[name]}. Give that variable another name.",
    )


def is_rows(value: object) -> bool:
    return isinstance(value, list) and len(value) > 0 and isinstance(value[0], list)


def meant_by(name: str, value: object, arguments: Arguments) -> object:
    """What an outer variable may have been meant to be, in a call with these arguments."""
    grid = next((each for each in arguments if isinstance(each, list) and is_rows(each)), None)
    if isinstance(value, (Random, Maze)):
        instead = Maze(grid) if grid and isinstance(value, Maze) else value
        return next((each for each in arguments if isinstance(each, type(value))), instead)
    if is_rows(value):
        return grid or value
    if name.lower() in WIDTHS + HEIGHTS and name not in DIRECTIONS:
        size = (len(grid[0]), len(grid)) if grid else arguments[-2:]
        return size[0] if name.lower() in WIDTHS else size[-1]
    return value


def borrowed(retrial: Retrial) -> Problem | None:
    """The size, the grid or the `rng` of some other cell, in place of those that it is given."""
    outer, sample = retrial.outer, ([[0]], Random(0))

    def is_enough(names: list[str]) -> bool:
        return bool(names) and retrial.passes_after(
            lambda given: retrial.assign({n: meant_by(n, outer[n], given) for n in names})
        )

    names = [name for name, value in outer.items() if meant_by(name, value, sample) is not value]
    if not is_enough(names):
        return None
    needed = [name for name in names if not is_enough([n for n in names if n != name])] or names
    return Problem(
        "global",
        f"Your function, or a helper of it, takes {' and '.join(f'`{name}`' for name in needed)} "
        "from outside. It is right when each works only from what it is given.",
    )


def lasting(retrial: Retrial) -> Iterator[tuple[str, object]]:
    """The outer variables and default arguments that a call could change."""
    for each in retrial.functions:
        for name in named_by(each.__code__, "STORE_GLOBAL"):
            yield name, retrial.outer[name]
        defaults = {name: p.default for name, p in inspect.signature(each).parameters.items()}
        yield from (
            (name, value) for name, value in defaults.items() if isinstance(value, CONTAINERS)
        )
    for name, value in retrial.outer.items():
        if isinstance(value, CONTAINERS) and name not in direction_tables():
            yield name, value


def kept(retrial: Retrial) -> Problem | None:
    """A `visited` set that is made once, outside the function."""

    def put_back(name: str, value: Reach, _: Arguments) -> None:
        value.restore()
        retrial.assign({name: retrial.outer[name]} if name in retrial.outer else {})

    for name, value in lasting(retrial):
        if retrial.passes_after(partial(put_back, name, Reach(value))) or is_filled(retrial, value):
            return Problem(
                "kept between calls",
                f"`{name}` is made only once, and each call finds it as the one before left it. "
                "Make a new one inside the function each time.",
            )
    return None


def is_filled(retrial: Retrial, box: object) -> bool:
    """Do the calls fill this, and are they right whenever they find it empty?"""
    if not isinstance(box, CONTAINERS):
        return False
    sizes = []

    def empty(_: Arguments) -> None:
        sizes.append(len(box))
        box.clear()

    return retrial.passes_after(empty) and any(sizes[1:])


def rebound(retrial: Retrial) -> Problem | None:
    """`grid = ...`, so that the work is done on another list."""
    code = getattr(retrial.answer, "__code__", None)
    if code is None or code.co_argcount == 0:
        return None
    name, given = code.co_varnames[0], []

    def copy_back(frame: FrameType, event: str, _: object) -> None:
        if frame.f_code is code and event == "call":
            given.append(frame.f_locals[name])
        elif frame.f_code is code and event == "return" and given:
            first, last = given.pop(), frame.f_locals.get(name)
            if isinstance(first, list) and is_rows(last):
                first[:] = frame.f_locals[name]

    if not retrial.passes(retrial.answer, copy_back):
        return None
    return Problem(
        "rebinds grid",
        f"`{name} = ...` only moves the name to another list. The right work is done on that "
        "one, and the list that the function was given stays as it was.",
    )


def unfinished(retrial: Retrial) -> Problem | None:
    """A helper that is still the template of an earlier exercise."""
    for each in retrial.functions:
        if each is not retrial.answer and stops_at_blank(each):
            said = f"Your code uses `{each.__name__}`, which still has a `...` to fill in."
            return Problem("unfinished helper", said)
    return None
