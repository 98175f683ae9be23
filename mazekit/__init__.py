"""Lessons on how mazes are made. Start with generate, plot and explore."""

from importlib import import_module
from typing import Any

from .generators import GENERATORS
from .grid import DX, DY, OPPOSITE, E, N, S, W
from .making import braid, generate
from .maze import Maze
from .measures import farthest_pair, measure
from .solvers import SOLVERS
from .solving import GaveUp, distances, solve
from .surveys import survey

# These need Matplotlib or the widgets, so they are loaded on first use.
_LATER = {
    "plot": "draw.plots",
    "plot_survey": "draw.charts",
    "explore": "player.explore",
    "watch": "player.watch",
    "door_cell": "player.door_cell",
    "check": "exercises.checking",
    "begin": "exercises.progress",
    "progress": "exercises.progress",
    "load": "formats.files",
    "save": "formats.files",
    "worksheet": "classroom.worksheets",
    "dice_sheet": "classroom.worksheets",
}

__all__ = ["N", "S", "E", "W", "DX", "DY", "OPPOSITE", "GENERATORS", "SOLVERS", "GaveUp", "Maze"]
__all__ += ["generate", "braid", "solve", "distances", "farthest_pair", "measure", "survey"]
__all__ += list(_LATER)


def __getattr__(name: str) -> Any:
    if name == "examples":
        return import_module(".examples", __name__)
    if name not in _LATER:
        raise AttributeError(f"module 'mazekit' has no attribute {name!r}", name=name)
    return getattr(import_module(f".{_LATER[name]}", __name__), name)


def __dir__() -> list[str]:
    return __all__
