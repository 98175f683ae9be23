"""Seeds and random numbers. A seed gives the same numbers on every machine, for ever."""

from itertools import chain
from typing import Any

import numpy as np

from .arguments import whole


def seed_or_new(seed: Any, limit: int = 1_000_000) -> int:
    """Check a seed, or draw a short one if there is none."""
    return int(np.random.default_rng().integers(limit)) if seed is None else whole("seed", seed, 0)


def stream(seed: int) -> "np.random.Generator":
    """The seed's numbers. Call only .random(): NumPy may change the other methods."""
    return np.random.Generator(np.random.PCG64(seed))


class Rng:
    """The same numbers as stream(seed), fetched in batches, which is quicker in plain Python."""

    def __init__(self, seed: int) -> None:
        source = stream(seed)
        batches = iter(lambda: source.random(256).tolist(), None)
        self.random = chain.from_iterable(batches).__next__
