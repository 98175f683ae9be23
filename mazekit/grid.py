"""Which cells exist and which are neighbours, for squares, hexagons, rings and masks.

Inside the package a cell is a number, counted in reading order, and so is each of its sides.
Side k has the door bit 2**k, and the side that faces it is always k ^ 1.
"""

import math
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np

from .arguments import one_of, whole

N, S, E, W = 1, 2, 4, 8
DX = {N: 0, S: 0, E: 1, W: -1}
DY = {N: -1, S: 1, E: 0, W: 0}
OPPOSITE = {N: S, S: N, E: W, W: E}

NONE = -1  # no cell, or no side
MAX_CELLS = 25_000_000

Cell = tuple[int, int]


class Shape(NamedTuple):
    sides: tuple[str, ...]  # the name of each side
    clockwise: tuple[int, ...]  # the sides in order round a cell


SHAPES = {
    "square": Shape(("north", "south", "east", "west"), (0, 2, 1, 3)),
    "hex": Shape(
        ("north-east", "south-west", "east", "west", "south-east", "north-west"),
        (0, 2, 4, 1, 3, 5),
    ),
    # Where a ring has twice the cells of the one inside it, the second of each pair uses 4 and 5.
    "polar": Shape(
        ("inward", "outward", "clockwise", "anticlockwise", "inward", "outward"),
        (1, 5, 2, 4, 0, 3),
    ),
}

# The step (dx, dy) through each side, from an even row and from an odd row.
STEPS = {
    "square": [[(0, -1), (0, 1), (1, 0), (-1, 0)]] * 2,
    "hex": [  # odd rows are pushed half a cell to the east
        [(0, -1), (-1, 1), (1, 0), (-1, 0), (0, 1), (-1, -1)],
        [(1, -1), (0, 1), (1, 0), (-1, 0), (1, 1), (0, -1)],
    ],
}


@dataclass(frozen=True)
class Grid:
    """The cells of a maze, without its doors. Make one with make_grid."""

    shape: str
    width: int
    height: int
    mask: bytes | None = field(default=None, repr=False)  # a byte for each place: 1 is a cell

    def __reduce__(self) -> tuple[Any, ...]:
        return Grid, (self.shape, self.width, self.height, self.mask)  # without the tables

    @property
    def sides(self) -> tuple[str, ...]:
        return SHAPES[self.shape].sides

    @property
    def is_rectangle(self) -> bool:
        """Is this plain rows and columns of squares, with none missing?"""
        return self.shape == "square" and self.mask is None

    @cached_property
    def inside(self) -> np.ndarray:
        """True at each [y, x] that is a cell."""
        if self.shape == "polar":
            counts, _ = rings(self.width, self.height)
            return np.arange(counts[-1]) < np.array(counts)[:, None]
        if self.mask is None:
            return np.broadcast_to(True, (self.height, self.width))
        return np.frombuffer(self.mask, bool).reshape(self.height, self.width)

    @cached_property
    def size(self) -> int:
        return int(np.count_nonzero(self.inside))

    @cached_property
    def xy(self) -> np.ndarray:
        """The (x, y) of each cell."""
        return np.argwhere(self.inside)[:, ::-1].astype(np.int32)

    @cached_property
    def neighbours(self) -> np.ndarray:
        """The cell beyond each side of each cell. The number `size` stands for the outside."""
        numbers = self.spread(np.arange(self.size, dtype=np.int32), self.size)
        if self.shape == "polar":
            return ring_neighbours(numbers, self.size)
        numbers = np.pad(numbers, 1, constant_values=self.size)
        table = np.empty((self.height, self.width, len(self.sides)), np.int32)
        for odd, steps in enumerate(STEPS[self.shape]):
            for side, (dx, dy) in enumerate(steps):
                shifted = numbers[1 + dy :, 1 + dx :][: self.height, : self.width]
                table[odd::2, :, side] = shifted[odd::2]
        return table.reshape(self.size, -1) if self.mask is None else table[self.inside]

    def open_sides(self, doors: np.ndarray) -> np.ndarray:
        """True at each [cell, side] whose door is open."""
        bits = doors.astype(np.uint8)[:, None] >> np.arange(len(self.sides), dtype=np.uint8)
        return bits & 1 == 1

    def all_doors(self) -> np.ndarray:
        """The doors of each cell when every inner wall is open."""
        return np.packbits(self.neighbours < self.size, axis=1, bitorder="little")[:, 0]

    def spread(self, values: np.ndarray, outside: Any = 0) -> np.ndarray:
        """Lay out one value for each cell as an array indexed [y, x]."""
        if self.size == self.inside.size:
            return values.reshape(self.inside.shape)
        rows = np.full(self.inside.shape, outside, values.dtype)
        rows[self.inside] = values
        return rows

    def cell(self, number: int) -> Cell:
        """The (x, y) of a cell's number."""
        if self.is_rectangle:
            return int(number) % self.width, int(number) // self.width
        x, y = self.xy[number].tolist()
        return x, y

    def cells(self, numbers: Any) -> list[Cell]:
        """The (x, y) of many cells."""
        numbers = np.asarray(numbers, int)
        x, y = divmod(numbers, self.width)[::-1] if self.is_rectangle else self.xy[numbers].T
        return list(zip(x.tolist(), y.tolist()))

    def number(self, cell: Any, name: str = "cell") -> int:
        """The number of the cell (x, y). `name` is what to call it in an error."""
        try:
            x, y = (whole(name, part, -MAX_CELLS) for part in cell)
        except (TypeError, ValueError):
            raise TypeError(f"{name} must be a cell (x, y) such as (0, 0), not {cell!r}") from None
        rows, columns = self.inside.shape
        if not (0 <= x < columns and 0 <= y < rows):
            raise ValueError(
                f"{name} {(x, y)} is outside the maze: "
                f"x runs from 0 to {columns - 1} and y from 0 to {rows - 1}"
            )
        if not self.inside[y, x]:
            raise ValueError(f"{name} {(x, y)} is outside the maze: its shape has no cell there")
        if self.size == self.inside.size:
            return y * columns + x
        return int(np.count_nonzero(self.inside.ravel()[: y * columns + x]))


def make_grid(width: Any, height: Any, shape: Any = "square", mask: Any = None) -> Grid:
    """Check the arguments and make a Grid. `mask` is a boolean array indexed [y, x]."""
    width, height = whole("width", width, 1), whole("height", height, 1)
    shape = one_of("shape", shape, SHAPES)
    cells = width * height
    if shape == "polar" and cells <= MAX_CELLS:
        cells = sum(rings(width, min(height, 5000))[0])  # 5000 rings are already too many
    if cells > MAX_CELLS:
        raise ValueError(
            f"width {width} and height {height} make more than {MAX_CELLS:,} cells, "
            "which is the limit: choose a smaller size"
        )
    if mask is not None and shape == "polar":
        raise ValueError("a mask needs rows and columns: use it with shape 'square' or 'hex'")
    packed = None if mask is None or mask.all() else mask.astype(bool).tobytes()
    return (shared_grid if cells <= 20_000 else Grid)(shape, width, height, packed)


shared_grid = lru_cache(maxsize=4)(Grid)  # small grids share their tables


def rings(width: int, height: int) -> tuple[list[int], list[float]]:
    """The number of cells in each ring, and the radius of each circle between them.

    Rings are 1 thick, and the cells double whenever one would cover more than 1.4 squares.
    """
    counts, radii = [width], [width / math.tau - 0.5 if width > 5 else 0.0]
    for y in range(height):
        inner = radii[-1]
        if y > 0:
            crowded = math.tau * (inner + 0.5) / counts[-1] > 1.4
            counts.append(counts[-1] * (2 if crowded else 1))
        # Near the middle, doubling cannot keep up, so those rings are thinner.
        radii.append(min(inner + 1, math.sqrt(inner * inner + 1.4 * counts[y] / math.pi)))
    return counts, radii


def ring_neighbours(numbers: np.ndarray, outside: int) -> np.ndarray:
    """The neighbour table for rings, from each ring's cell numbers."""
    table = np.full((outside, 6), outside, np.int32)

    def join(cells: np.ndarray, side: int, others: np.ndarray) -> None:
        table[cells, side], table[others, side ^ 1] = others, cells

    rows = [row[row != outside] for row in numbers]
    for ring in rows:
        join(ring[:-1], 2, ring[1:])
        if len(ring) > 2:  # two cells are neighbours once, not twice
            join(ring[-1:], 2, ring[:1])
    for inner, outer in zip(rows, rows[1:]):
        if len(outer) == len(inner):
            join(inner, 1, outer)
        else:
            join(inner, 1, outer[0::2])
            join(inner, 5, outer[1::2])
    return table
