"""Cells and their neighbours, with no doors yet."""

from ..problems import NONE
from .cells import MAX_CELLS, SHAPES, Cell, Grid, Rows, make_grid
from .directions import DX, DY, OPPOSITE, STEPS, E, N, S, W

__all__ = ["N", "S", "E", "W", "DX", "DY", "OPPOSITE", "STEPS", "NONE"]
__all__ += ["MAX_CELLS", "SHAPES", "Cell", "Grid", "Rows", "make_grid"]
