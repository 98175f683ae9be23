"""How a run of a learner's function ended, and whose code a frame is running."""

import os
import random
import sys
import sysconfig
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from types import FrameType
from typing import Any

PACKAGE = str(Path(__file__).parents[1]) + os.sep
EXHIBITS = os.path.join(PACKAGE, "course", "exhibits.py")  # programs that are played as a learner's
FREE = str(Path(__file__).parent) + os.sep, random.__file__
LIBRARIES = (
    *(sysconfig.get_path(name) + os.sep for name in ("stdlib", "purelib", "platlib")),
    "<frozen",
    "<class ",  # code that NetworkX writes for itself
)


@cache
def owner_of(filename: str) -> str:
    """Whose file is it: "learner", "library", "us", or "free" if running it costs no budget."""
    if filename.startswith(FREE):
        return "free"
    if filename.startswith(PACKAGE):
        return "learner" if filename == EXHIBITS else "us"
    return "library" if filename.startswith(LIBRARIES) else "learner"


def is_learners(module: str) -> bool:
    file = getattr(sys.modules.get(module), "__file__", None)
    return owner_of(file) == "learner" if file else module not in sys.builtin_module_names


@dataclass
class Outcome:
    # Or "crashed", "endless", "deep", "memory", "input", "exit"; or "suspect" from run_fast.
    ending: str = "returned"
    value: Any = None
    error: BaseException | None = None
    frames: list[tuple[FrameType, int]] = field(default_factory=list)  # the learner's, at the end
    deepest: int = 0
    lines: int = 0  # the work that it used
    other_lines: int = 0  # and in our code and in libraries, which depends on their versions
    set_limit: bool = False  # it called sys.setrecursionlimit
    largest: str = ""  # when it ends for memory: the variable that held most, if one held much
    printed: list[str] = field(default_factory=list)
