"""A Scene is a trace packed into arrays, with all that a painter needs to show any step of it."""

import json
from typing import Any

import numpy as np

from ..grid import NONE, Grid, layout
from ..problems import step_by_step
from .trace import ACTIVE, CHANNELS, COLUMNS, DONE, LOOK, ROUTE, TINT, UNSEEN, Trace

# "cells" has a colour for each look: unseen, active, done, route, then the tints.
LIGHT: dict[str, Any] = {
    "cells": "#c5cdd9 #ffd98a #fffdf8 #b5ead9".split()
    + "#fbd5d5 #fde3b8 #f3f2b0 #ccebc0 #bfe9e6 #c9defa #ddd3f7 #f6d0ec".split(),
    "wall": "#1e293b",
    "faint": "#98a4b6",
    "thread": "#b45309",
    "route": "#047857",
    "current": "#1d4ed8",
    "fault": "#d01c1c",
    "halo": "#ffffff",
}
DARK: dict[str, Any] = {
    "cells": "#14181f #7a5212 #3d4859 #14594a".split()
    + "#6b3a3e #6b4e26 #585a24 #35592f #24595a #2f4a75 #4d4079 #683a60".split(),
    "wall": "#eef2f7",
    "faint": "#3d4859",
    "thread": "#ffc452",
    "route": "#5eead4",
    "current": "#7cb8ff",
    "fault": "#ff7b7b",
    "halo": "#0b0e13",
}


class Scene:
    def __init__(self, trace: Trace) -> None:
        self.grid, self.name, self.wording = trace.grid, trace.name, trace.wording
        self.listing, self.ends = trace.listing, trace.ends
        self.own_list, self.variables = trace.own_list, trace.variables
        self.meanings, self.suspect = trace.meanings, trace.suspect
        self.verdict = (trace.verdict + step_by_step(trace.faults)).replace("`", "") + trace.notice
        self.first_fault = trace.faults[0].step if trace.faults else NONE
        self.line_numbers, self.is_code = trace.line_numbers, trace.is_code
        self.sentences = list(trace.sentences)
        self.changes = np.fromiter(trace.changes, np.int32).reshape(-1, 2)
        self.steps = np.fromiter(trace.steps, np.int32).reshape(-1, len(COLUMNS))
        self.last = len(self.steps) - 1
        self.blocks = trace.blocks

    def at(self, step: int) -> dict[str, int]:
        """The COLUMNS of a step. A scene that has ended stays at its last step."""
        return dict(zip(COLUMNS, self.steps[min(step, self.last)].tolist()))

    def state(self, step: int) -> np.ndarray:
        """Every channel of every cell after a step, indexed [channel, cell]."""
        targets, values = self.changes[: self.at(step)["end"]].T
        latest = np.full(len(CHANNELS) * self.grid.size, NONE)
        np.maximum.at(latest, targets, np.arange(len(targets)))
        return np.append(values, 0)[latest].reshape(len(CHANNELS), -1)

    def sentence(self, step: int) -> str:
        at = self.at(step)
        return self.sentences[at["sentence"]].format(
            cell=self.grid.cell(at["cell"]),
            other=self.grid.cell(at["other"]),
            side=self.grid.sides[at["side"]],
            number=at["number"],
        )

    def legend(self) -> list[tuple[int, str]]:
        """Each look that the scene uses, and its name."""
        looks = self.changes[self.changes[:, 0] < (LOOK + 1) * self.grid.size, 1]
        used = {UNSEEN, *np.flatnonzero(np.bincount(looks)).tolist()}
        names = {UNSEEN: self.wording.unseen, ACTIVE: self.wording.active}
        names |= {TINT + 5: "a colour for each set", DONE: self.wording.done, ROUTE: "route"}
        return [(look, name) for look, name in names.items() if look in used]

    def for_canvas(self) -> dict[str, object]:
        """The scene as web/scene.js reads it: JSON, with bytes for whatever is long."""
        texts = {
            "sentences": self.sentences,
            "own_list": without_repeats(self.own_list),
            "variables": without_repeats(self.variables),
        }
        return {
            "name": self.name,
            "wording": self.wording._asdict(),
            "legend": self.legend(),
            "ends": self.ends,
            "blocks": self.blocks,
            "listing": self.listing,
            "line_numbers": self.line_numbers,
            "is_code": self.is_code,
            "meanings": self.meanings,
            "suspect": self.suspect,
            "verdict": self.verdict,
            "first_fault": self.first_fault,
            "texts": json.dumps(texts).encode(),
            "changes": [narrow(column) for column in self.changes.T],
            "steps": dict(zip(COLUMNS, map(narrow, self.steps.T))),
        }


def grid_for_canvas(grid: Grid) -> dict[str, object]:
    """Where the cells lie, and their colours. Cells that are all alike share one outline."""
    shape = grid.shape
    return {
        "palettes": {"light": LIGHT, "dark": DARK},
        "is_square": shape.is_square,
        "is_round": shape.is_round,
        "sides": shape.sides,
        "clockwise": shape.clockwise,
        "bounds": grid.bounds,
        "rulers": layout.rulers(grid),
        "xy": narrow(grid.xy),
        "centres": packed(grid.centres(), np.float32),
        "corners": packed(grid.corners() if shape.is_round else shape.outline, np.float32),
        "walls": narrow(np.packbits(grid.can_be_wall(), axis=1, bitorder="little")),
    }


def without_repeats(at_each_step: list[str]) -> dict[str, object]:
    keys: dict[str, int] = {}
    which = [keys.setdefault(text, len(keys)) for text in at_each_step]
    return {"texts": list(keys), "which": which}


def packed(values: object, dtype: type) -> dict[str, object]:
    """Numbers as bytes, with the name of the JavaScript array that reads them."""
    array: np.ndarray = np.asarray(values, dtype)
    return {"type": f"{array.dtype.name.title()}Array", "bytes": array.tobytes()}


def narrow(values: np.ndarray) -> dict[str, object]:
    """Whole numbers in as few bytes as will hold them, since sending is the slow part."""
    low, high = values.min(initial=0), values.max(initial=0)
    kinds = np.int8, np.int16, np.uint16, np.int32
    return packed(
        values, next(k for k in kinds if np.iinfo(k).min <= low <= high <= np.iinfo(k).max)
    )
