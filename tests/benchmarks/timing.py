import os
import subprocess
import sys
from statistics import median
from time import perf_counter
from unittest import mock


def seconds(work):
    started = perf_counter()
    work()
    return perf_counter() - started


def side_by_side(*works, rounds=7):
    """The median milliseconds of each, taking turns, after one round to warm up."""
    times = [[seconds(work) for work in works] for _ in range(rounds + 1)]
    return [1000 * median(column) for column in zip(*times[1:])]


def interpreted():
    return mock.patch.dict(os.environ, MAZEKIT_NO_NUMBA="1")


def python(*words, **variables):
    subprocess.run(
        [sys.executable, *words], check=True, capture_output=True, env=os.environ | variables
    )


def row(*cells):
    texts = [c if isinstance(c, str) else f"{c:,.0f}" if c >= 100 else f"{c:.3g}" for c in cells]
    print("|", " | ".join(texts), "|", flush=True)


def heading(*titles):
    print()
    row(*titles)
    row(*["---"] * len(titles))
