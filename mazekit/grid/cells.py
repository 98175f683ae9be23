"""Which cells exist and which are neighbours, for squares, hexagons, rings and masks.

Inside the package a cell is a number, counted in reading order, and so is each of its sides.
Side k has the door bit 2**k, and the side that faces it is always k ^ 1.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from ..arguments import one_of, whole
from .rings import Rings
from .shapes import Box, Hexagons, Shape, Squares

MAX_CELLS = 25_000_000
SHAPES: dict[str, Shape] = {shape.name: shape for shape in (Squares(), Hexagons(), Rings())}
EVERY = slice(None)

Cell = tuple[int, int]
Rows = list[list[int]]  # of door numbers, as a learner's function has them


@dataclass(frozen=True)
class Grid:
    """The cells of a maze, without its doors. Make one with make_grid."""

    shape_name: str
    width: int
    height: int
    mask: bytes | None = field(default=None, repr=False)  # a byte for each place: 1 is a cell
    ends: tuple[int, ...] = field(default=(), compare=False)  # if not its first and last cells

    def __reduce__(self) -> tuple[type, tuple]:
        return Grid, (self.shape_name, self.width, self.height, self.mask)  # without the tables

    @property
    def shape(self) -> Shape:
        return SHAPES[self.shape_name]

    @property
    def sides(self) -> tuple[str, ...]:
        return self.shape.sides

    @cached_property
    def is_rectangle(self) -> bool:
        """Is this plain rows and columns of squares, with none missing?"""
        return self.shape.is_square and self.mask is None

    @cached_property
    def inside(self) -> np.ndarray:
        """True at each [y, x] that is a cell."""
        if self.mask is None:
            return self.shape.inside((self.width, self.height))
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
        return self.shape.neighbours(numbers, self.size)

    @property
    def bounds(self) -> Box:
        """The left, top, right and bottom of the whole grid on the page."""
        return self.shape.bounds((self.width, self.height))

    def centres(self, cells: np.ndarray | slice = EVERY) -> np.ndarray:
        return self.shape.centres((self.width, self.height), self.xy[cells])

    def corners(self, cells: np.ndarray | slice = EVERY) -> np.ndarray:
        return self.shape.corners((self.width, self.height), self.xy[cells])

    def can_be_wall(self, cells: np.ndarray | slice = EVERY) -> np.ndarray:
        return self.shape.can_be_wall((self.width, self.height), self.xy[cells])

    def graph(self, doors: np.ndarray) -> dict[Cell, list[Cell]]:
        """Each cell, and a list of the cells that it has a door to."""
        cells = self.cells(np.arange(self.size))
        beyond = np.where(self.open_sides(doors), self.neighbours, -1).tolist()
        return {cell: [cells[n] for n in row if n >= 0] for cell, row in zip(cells, beyond)}

    def open_sides(self, doors: np.ndarray) -> np.ndarray:
        """True at each [cell, side] whose door is open."""
        bits = doors.astype(np.uint8)[:, None] >> np.arange(len(self.sides), dtype=np.uint8)
        return bits & 1 == 1

    def both_sides(self, doors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """At each [cell, side]: is its door open, and is the door that faces it?"""
        is_open = self.open_sides(np.append(doors, np.uint8(0)))  # the outside has no doors
        return is_open[:-1], is_open[self.neighbours, np.arange(len(self.sides)) ^ 1]

    def all_doors(self) -> np.ndarray:
        """The doors of each cell when every inner wall is open."""
        return np.packbits(self.neighbours < self.size, axis=1, bitorder="little")[:, 0]

    def spread(self, values: np.ndarray, outside: object = 0) -> np.ndarray:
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

    def cells(self, numbers: np.ndarray | Sequence[int]) -> list[Cell]:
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


def make_grid(
    width: object, height: object, shape: object = "square", mask: np.ndarray | None = None
) -> Grid:
    """Check the arguments and make a Grid. `mask` is a boolean array indexed [y, x]."""
    width, height = whole("width", width, 1), whole("height", height, 1)
    shape = one_of("shape", shape, SHAPES)
    cells = width * height
    if cells <= MAX_CELLS:
        cells = SHAPES[shape].count((width, height))
    if cells > MAX_CELLS:
        raise ValueError(
            f"width {width} and height {height} make more than {MAX_CELLS:,} cells, "
            "which is the limit: choose a smaller size"
        )
    if mask is not None and SHAPES[shape].is_round:
        raise ValueError("a mask needs rows and columns: use it with shape 'square' or 'hex'")
    packed = None if mask is None or mask.all() else mask.astype(bool).tobytes()
    return (shared_grid if cells <= 20_000 else Grid)(shape, width, height, packed)


shared_grid = lru_cache(maxsize=4)(Grid)  # small grids share their tables
