"""The one way to call a learner's function: silently, repeatably, and within limits.

It guards against mistakes, and is no security barrier.
"""

import _thread
import builtins
import inspect
import random
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar, copy_context
from functools import cached_property
from numbers import Real
from types import FrameType
from typing import Any

import numpy as np

from . import silence
from .outcome import Outcome
from .ownership import note_learners, owner_of
from .tracer import LOOK_EVERY, Observer, Run, Stop, inside_call

MAX_DEPTH = 12_000  # calls, whatever limit the code sets: enough for 100×100
SMALL_DEPTH = 1_000  # calls, for a small budget of lines
SMALL_BUDGET = 100_000
STACK_PER_CALL = 650  # bytes, for a call that passes through C, as with functools.cache
THREAD_STACK = 128 * 2**20
USUAL_SEED = 2027  # of the global random numbers
SPARE_SIGNAL = "SIGBREAK" if sys.platform == "win32" else "SIGVTALRM"
_open: ContextVar["Guard | None"] = ContextVar("guard", default=None)
set_python_limit = sys.setrecursionlimit


def set_time_limit(seconds: float) -> None:
    """Allow each call of your own function at least so many seconds. 0 is the usual limit."""
    if isinstance(seconds, bool) or not isinstance(seconds, Real) or not float(seconds) >= 0:
        raise ValueError(f"seconds must be a number from 0, such as 60, not {seconds!r}")
    Guard.least_seconds = float(seconds)


class Guard:
    """Use as `with guarded() as guard`, then guard.run(...) as often as needed."""

    least_seconds = 0.0

    def __init__(self, undo: ExitStack) -> None:
        self.undo, self.python_limit = undo, sys.getrecursionlimit()
        self.printed: list[str] = []
        self.current: Run | None = None
        self.seen: dict = {}  # each piece of code that has run, and whose it is
        self.interrupted = False
        self.seed = USUAL_SEED

    def run(
        self,
        function: Callable,
        arguments: tuple,
        lines: int | None = None,
        observer: Observer | None = None,
        cells: int = 0,
        depth: int = SMALL_DEPTH,
    ) -> Outcome:
        """Call the function, once.

        With a budget of `lines` it is traced, and every machine stops it at the same point.
        With none, it has time and memory to suit a maze of `cells`, and runs at full speed
        wherever a signal can stop it. With a small budget, `depth` limits its calls too.
        """
        seconds = 5 + cells / 1000 if lines is None else min(lines / 10_000, 1.5) + lines / 100_000
        if lines and sys.platform == "emscripten":  # slower, and the lines must run out first
            seconds *= 5
        run = Run(lines, max(seconds, self.least_seconds), cells, observer, self.seen)
        home = getattr(inspect.unwrap(getattr(function, "func", function)), "__globals__", {})
        note_learners(home)
        if lines is None and not self.current and self.can_run_untraced:
            run.is_traced = False
            run.measure(sys._getframe())  # the baseline: much can grow before the first signal
            silence.replace_imported(home if owner_of(home) == "learner" else {})
            self.carry_out(run, function, arguments, depth_of_own_stack())
        elif lines is not None and lines < SMALL_BUDGET:
            self.carry_out(run, function, arguments, min(depth, SMALL_DEPTH))
        elif not on_large_stack(self.carry_out, run, function, arguments, MAX_DEPTH):
            self.carry_out(run, function, arguments, depth_of_own_stack())
        if self.interrupted:
            raise KeyboardInterrupt
        return run.outcome

    def carry_out(self, run: Run, function: Callable, arguments: tuple, most_depth: int) -> None:
        outer, limit = self.current, sys.getrecursionlimit()
        self.current, run.most_depth = run, most_depth
        self.printed.clear()
        self.limit_depth(run, self.python_limit)
        try:
            run.call(function, arguments)
        except KeyboardInterrupt:
            self.interrupted = True
        finally:
            self.current = outer
            set_python_limit(limit)
        run.outcome.printed = [line[:200] for line in "".join(self.printed).splitlines()[:20]]

    def limit_depth(self, run: Run, limit: int) -> None:
        """The tracer's limit is always reached before Python's. Untraced, Python's must do."""
        run.depth_limit = limit = min(limit, run.most_depth)
        set_python_limit(self.python_limit + 2 * limit + 300 if run.is_traced else limit)

    def on_set_limit(self, limit: int) -> None:
        if self.current:
            self.current.outcome.set_limit = True
            self.limit_depth(self.current, max(limit, 200))

    def stop(self, ending: str) -> None:
        """End the call that is under way, from something that it has called."""
        if self.current:
            self.current.halt(ending, sys._getframe())
        raise Stop

    @cached_property
    def can_run_untraced(self) -> bool:
        """Start a thread whose signals have an untraced call measured, if that can be done."""
        if min(self.python_limit, MAX_DEPTH) > depth_of_own_stack():
            return False
        if not self.handle(SPARE_SIGNAL, self.on_signal):
            return False
        done = threading.Event()

        def send_signals() -> None:
            while not done.wait(LOOK_EVERY):
                if (run := self.current) and not run.is_traced:
                    _thread.interrupt_main(signal.Signals[SPARE_SIGNAL])

        if thread := started(send_signals):
            self.undo.callback(thread.join)
            self.undo.callback(done.set)
        return bool(thread)

    def handle(self, name: str, handler: Callable) -> bool:
        """Handle a signal while the guard is open. False in a browser, and off the main thread."""
        with suppress(AttributeError, ValueError, OSError):
            number = getattr(signal, name)
            self.undo.callback(signal.signal, number, signal.signal(number, handler))
            return True
        return False

    def on_signal(self, _signal: int, frame: FrameType | None) -> None:
        if (run := self.current) and not run.is_traced and frame:
            set_python_limit(2 * run.depth_limit + 300)  # the call may have used up every level
            run.measure(frame)
            try:
                self.limit_depth(run, run.depth_limit)
            except RecursionError:  # it has, and it may be hiding that with `except`
                run.halt("deep", frame)

    def on_interrupt(self, _signal: int, frame: FrameType | None) -> None:
        """Stop through the tracer: an exception raised inside it would switch it off."""
        again, self.interrupted = self.interrupted, True
        if not self.current or not frame or again:
            raise KeyboardInterrupt
        self.current.halt("interrupt", frame)
        owners = (owner_of(each.f_globals) for each, _ in inside_call(traceback.walk_stack(frame)))
        if next((owner for owner in owners if owner != "library"), "") == "learner":
            raise KeyboardInterrupt

    def reseed(self, seed: int = USUAL_SEED) -> None:
        """Make the global random numbers begin again, so that even their use is repeatable."""
        self.seed = seed
        random.seed(seed)
        np.random.seed(seed % 2**32)

    def used_global_random(self) -> bool:
        """Has anything taken global random numbers since they were last seeded?"""
        fresh = random.Random(self.seed), np.random.RandomState(self.seed % 2**32)
        return global_randomness() != global_randomness(*fresh)


def global_randomness(pythons: Any = random, numpys: Any = np.random) -> tuple[object, ...]:
    """The state of the global random numbers, in a form that can be compared."""
    _, numbers, place, *_ = numpys.get_state()
    return pythons.getstate(), numbers.tobytes(), place


def use_private_random() -> None:
    """Give this thread global random numbers of its own: a code cell may be using the others."""
    for module, private in (random, random.Random()), (np.random, np.random.RandomState()):
        for name in module.__all__:
            if hasattr(private, name):
                silence.replace(module, name, getattr(private, name))


def depth_of_own_stack() -> int:
    """How many calls fit on the main thread's C stack. Windows gives it 2 MB."""
    try:
        import resource

        size = resource.getrlimit(resource.RLIMIT_STACK)[0]
    except (ImportError, AttributeError, OSError):
        size = 2 * 2**20
    return MAX_DEPTH if size < 0 else min(size // STACK_PER_CALL, MAX_DEPTH)


def started(function: Callable, *arguments: object) -> threading.Thread | None:
    """A new thread that runs the function, or None where there are no threads."""
    thread = threading.Thread(target=copy_context().run, args=(function, *arguments), daemon=True)
    with suppress(RuntimeError):
        thread.start()
        return thread
    return None


def on_large_stack(function: Callable, *arguments: object) -> bool:
    """Call it on a thread with room for MAX_DEPTH calls. False where there are no threads."""
    thread = None
    with suppress(RuntimeError, ValueError):
        usual = threading.stack_size(THREAD_STACK)
        thread = started(function, *arguments)
        threading.stack_size(usual)
    while thread and thread.is_alive():
        thread.join(0.1)  # on Windows, only a wait that ends can be interrupted
    return bool(thread)


def refuse_inside_call() -> None:
    """Stop a learner's function that has reached `mk.check` or a player: it is wrongly indented."""
    if (guard := _open.get()) and guard.current:
        guard.stop("inside")


@contextmanager
def guarded(seed: int | None = USUAL_SEED) -> Iterator[Guard]:
    """Silent, repeatable surroundings for a learner's code. Everything is put back afterwards.

    With no seed, the global random numbers go on as they would in a plain call. Inside another
    `guarded`, it costs almost nothing.
    """
    with ExitStack() as undo:
        outer = _open.get()
        guard = outer or open_guard(undo)
        if seed is not None:
            if not outer or outer.current:  # the global random numbers are somebody else's
                undo.callback(random.setstate, random.getstate())
                undo.callback(np.random.set_state, np.random.get_state())
                undo.callback(setattr, guard, "seed", guard.seed)
            guard.reseed(seed)
        yield guard


def open_guard(undo: ExitStack) -> Guard:
    guard = Guard(undo)
    undo.enter_context(silence.silenced(guard.printed))
    undo.callback(_open.reset, _open.set(guard))
    silence.replace(sys, "setrecursionlimit", guard.on_set_limit)
    silence.replace(builtins, "input", lambda *_: guard.stop("input"))
    if threading.current_thread() is not threading.main_thread():
        use_private_random()
    guard.handle("SIGINT", guard.on_interrupt)
    return guard
