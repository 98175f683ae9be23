"""Runs a learner's function on a budget of lines, depth and memory. It is no security barrier."""

import _thread
import builtins
import inspect
import random
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar, copy_context
from types import FrameType

import numpy as np

from . import quiet
from .meter import Meter, ticking
from .outcome import Outcome, owner_of
from .tracer import NOW, Observer, Run, Stop, inside_call

MAX_DEPTH = 12_000  # whatever limit the code sets: enough for 100×100
SAFE_DEPTH = 1_000  # on the caller's own C stack, which may have only 2 MB
ROOMY_FROM = 100_000  # lines: a run with such a budget gets a thread with a stack of its own
ROOMY_STACK = 128 * 2**20
USUAL_SEED = 2027  # of the global random numbers
SPARE_SIGNAL = signal.Signals["SIGBREAK" if sys.platform == "win32" else "SIGVTALRM"]

_open: ContextVar["Guard | None"] = ContextVar("guard", default=None)
set_python_limit = sys.setrecursionlimit


class Guard:
    """Use as `with guarded() as guard`, then guard.run(...) as often as need be."""

    def __init__(self, printed: list[str]) -> None:
        self.printed, self.python_limit = printed, sys.getrecursionlimit()
        self.current: Run | None = None
        self.seen: dict = {}
        self.interrupted = False
        self.most_depth = MAX_DEPTH
        self.untouched = global_randomness()

    def used_global_random(self) -> bool:
        """Has anything drawn on the global random numbers since `reseed()`?"""
        return global_randomness() != self.untouched

    def run(
        self, function: Callable, arguments: tuple, lines: int, observer: Observer | None = None
    ) -> Outcome:
        """Trace a call. Seconds are only a last resort, for lines that each take very long."""
        run = Run(lines, Meter(lines, 1.5 + lines * 1e-5), observer, self.seen)
        run.is_traced = True
        if lines < ROOMY_FROM:
            return self.carry_out(run, function, arguments, SAFE_DEPTH)
        on_roomy_stack(self.carry_out, run, function, arguments, MAX_DEPTH)
        if self.interrupted:
            raise KeyboardInterrupt
        return run.outcome

    def run_fast(self, function: Callable, arguments: tuple, lines: int) -> Outcome:
        """Call at full speed. If it ends as "suspect", only `run` can tell what is wrong."""
        if not is_main_thread() or self.current:  # nothing could interrupt it
            return self.run(function, arguments, lines)
        home = getattr(inspect.unwrap(getattr(function, "func", function)), "__globals__", {})
        quiet.wake_up(home)
        run = Run(lines, Meter(lines, 0.05 + lines * 2e-7), None, self.seen)
        outcome = self.carry_out(run, function, arguments, 2 * SAFE_DEPTH)
        if outcome.ending in ("endless", "deep", "memory"):
            return Outcome("suspect")
        return outcome

    def carry_out(self, run: Run, function: Callable, arguments: tuple, most_depth: int) -> Outcome:
        before = self.current, self.most_depth, sys.getrecursionlimit()
        self.current, self.most_depth = run, most_depth
        self.printed.clear()
        self.limit_depth(self.python_limit)
        try:
            run.call(function, arguments)
        except KeyboardInterrupt:
            self.interrupted = True
        finally:
            self.current, self.most_depth, limit = before
            set_python_limit(limit)
        run.outcome.printed = list(self.printed)
        if self.interrupted and is_main_thread():
            raise KeyboardInterrupt
        return run.outcome

    def limit_depth(self, limit: int) -> None:
        """The tracer's limit is always reached before Python's. Untraced, Python's must do."""
        assert self.current
        self.current.depth_limit = limit = min(limit, self.most_depth)
        set_python_limit(self.python_limit + 2 * limit + 300 if self.current.is_traced else limit)

    def on_set_limit(self, limit: int) -> None:
        if self.current:
            self.current.outcome.set_limit = True
            self.limit_depth(max(limit, 200))

    def on_input(self, *_: object) -> None:
        if self.current:
            self.current.halt("input", sys._getframe())
            self.make_stoppable(sys._getframe())
        raise Stop

    def on_tick(self) -> None:
        """Ask the run to measure itself: while this thread did, it could double again."""
        if (run := self.current) and run.is_traced:
            run.should_measure, run.pause_at = True, NOW
        elif run:
            _thread.interrupt_main(SPARE_SIGNAL)

    def on_look(self, _signal: int, frame: FrameType | None) -> None:
        if self.current and not self.current.is_traced and frame:
            self.current.measure(frame)
            self.make_stoppable(frame)

    def on_interrupt(self, _signal: int, frame: FrameType | None) -> None:
        """Stop through the tracer: an exception raised inside it would switch it off."""
        again, self.interrupted = self.interrupted, True
        if not self.current or not frame or again:
            raise KeyboardInterrupt
        self.current.halt("interrupt", None)
        self.make_stoppable(frame)
        owners = [
            owner_of(each.f_code.co_filename)
            for each, _ in inside_call(traceback.walk_stack(frame))
        ]
        if next((owner for owner in owners if owner != "library"), "") == "learner":
            raise KeyboardInterrupt

    def make_stoppable(self, frame: FrameType) -> None:
        run = self.current
        if run and not run.is_traced and run.outcome.ending != "returned":
            run.begin_tracing(frame)


def reseed(seed: int = USUAL_SEED) -> None:
    """Make the global random numbers begin again, so that even their use is repeatable."""
    random.seed(seed)
    np.random.seed(seed % 2**32)


def rewinder() -> Callable[[], None]:
    """A function that puts the global random numbers back as they are now."""
    pythons, numpys = random.getstate(), np.random.get_state()

    def rewind() -> None:
        random.setstate(pythons)
        np.random.set_state(numpys)

    return rewind


def global_randomness() -> tuple[object, ...]:
    _, numbers, place, *_ = np.random.get_state()
    return random.getstate(), np.asarray(numbers).tobytes(), place


def is_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()


def on_roomy_stack(function: Callable, *arguments: object) -> None:
    """Calls through C, as with functools.cache, would overflow the usual stack and end Python."""
    thread = threading.Thread(target=copy_context().run, args=(function, *arguments), daemon=True)
    usual = threading.stack_size(ROOMY_STACK)
    try:
        thread.start()
    finally:
        threading.stack_size(usual)
    while thread.is_alive():
        thread.join(0.1)  # on Windows, only a wait that ends can be interrupted


@contextmanager
def guarded(seed: int | None = USUAL_SEED) -> Iterator[Guard]:
    """Quiet, repeatable surroundings for a learner's code. Everything is put back afterwards.

    With no seed, the global random numbers run on as they would in a plain call. Inside another
    `guarded`, it costs next to nothing.
    """
    with ExitStack() as undo:
        guard = _open.get()
        if seed is not None:
            if not guard or guard.current:  # the global random numbers are somebody else's
                undo.callback(rewinder())
            reseed(seed)
        yield guard or undo.enter_context(on_duty())


@contextmanager
def on_duty() -> Iterator[Guard]:
    with quiet.hushed() as printed, ExitStack() as undo:
        guard = Guard(printed)
        undo.callback(_open.reset, _open.set(guard))
        undo.enter_context(quiet.standing_in(sys, "setrecursionlimit", guard.on_set_limit))
        undo.enter_context(quiet.standing_in(builtins, "input", guard.on_input))
        for number, handler in [(signal.SIGINT, guard.on_interrupt), (SPARE_SIGNAL, guard.on_look)]:
            if is_main_thread():
                undo.callback(signal.signal, number, signal.signal(number, handler))
        undo.enter_context(ticking(guard.on_tick))
        yield guard
