"""Where each cell lies on the page. Cells are about 1 across, and y grows downwards."""

import math

import numpy as np

from .grid import SHAPES, Grid, rings

HEX_ROW = math.sqrt(3) / 2  # the distance between rows of hexagons
HEX_TIP = 1 / math.sqrt(3)  # from a hexagon's centre to a corner
OUTLINES = {
    "square": [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)],
    "hex": [
        (HEX_TIP * math.sin(k * math.tau / 6), -HEX_TIP * math.cos(k * math.tau / 6))
        for k in range(6)
    ],
}


def centres(grid: Grid, cells: np.ndarray | slice = slice(None)) -> np.ndarray:
    """The page point at the middle of each cell."""
    x, y = grid.xy[cells].T.astype(float)
    if grid.shape == "hex":
        return np.stack([x + y % 2 / 2, y * HEX_ROW], axis=-1)
    if grid.shape == "polar":
        points = corners(grid, cells)
        middle = (points[:, 0] + points[:, 3]) / 2
        if grid.width == 1:
            middle[y == 0] = 0  # a disc, not a slice
        return on_page(grid, middle)
    return np.stack([x, y], axis=-1)


def corners(grid: Grid, cells: np.ndarray | slice = slice(None)) -> np.ndarray:
    """The corners of each cell. From corner j to the next runs side `clockwise[j]`.

    For rings a corner is (angle, radius), so that a side of constant radius is an arc.
    A side that a ring cell does not use has no length.
    """
    if grid.shape != "polar":
        return centres(grid, cells)[:, None] + np.array(OUTLINES[grid.shape])
    counts, radii = map(np.array, rings(grid.width, grid.height))
    x, y = grid.xy[cells].T
    splits = np.append(counts[1:] > counts[:-1], False)[y]
    second = np.append(False, counts[1:] > counts[:-1])[y] & (x % 2 == 1)
    along = [x, x + np.where(splits, 0.5, 1), x + 1, x + 1, x + ~second, x]
    angle = np.stack(along, axis=-1) * (math.tau / counts[y])[:, None] - math.tau / 4
    radius = np.stack([radii[y + 1]] * 3 + [radii[y]] * 3, axis=-1)
    return np.stack([angle, radius], axis=-1)


def on_page(grid: Grid, points: np.ndarray) -> np.ndarray:
    """Turn corners into page points."""
    if grid.shape != "polar":
        return points
    angle, radius = points[..., 0], points[..., 1]
    return np.stack([radius * np.cos(angle), radius * np.sin(angle)], axis=-1)


def bounds(grid: Grid) -> tuple[float, float, float, float]:
    """The left, top, right and bottom of the whole grid."""
    if grid.shape == "polar":
        radius = rings(grid.width, grid.height)[1][-1]
        return -radius, -radius, radius, radius
    if grid.shape == "hex":
        right = grid.width - (0.5 if grid.height == 1 else 0)
        return -0.5, -HEX_TIP, right, (grid.height - 1) * HEX_ROW + HEX_TIP
    return -0.5, -0.5, grid.width - 0.5, grid.height - 0.5


def extent(grid: Grid) -> tuple[float, float]:
    """How far the whole grid reaches across and down."""
    left, top, right, bottom = bounds(grid)
    return right - left, bottom - top


def from_middle(grid: Grid, points: np.ndarray) -> np.ndarray:
    """Page points, measured from the middle of the grid."""
    return points - np.reshape(bounds(grid), (2, 2)).mean(axis=0)


def rulers(grid: Grid) -> list[tuple[int, float, float]]:
    """Numbers to write along the top and the left of a square grid, and where."""
    if grid.shape != "square":
        return []
    longest = max(grid.width, grid.height)
    every = 1 if longest <= 16 else 5 if longest <= 50 else 10 * math.ceil(longest / 100)
    across = [(x, x, -0.5) for x in range(0, grid.width, every)]
    return [*across, *((y, -0.5, y) for y in range(0, grid.height, every))]


def way_out(grid: Grid, cell: int) -> tuple[int, np.ndarray] | None:
    """The side where a picture leaves a gap for an end, and the page point at its middle.

    It is the border side that faces most directly away from the middle of the maze.
    """
    one = np.array([cell])
    points, centre = corners(grid, one)[0], centres(grid, one)[0]
    away = from_middle(grid, centre)
    options = []
    for side, a, b in zip(SHAPES[grid.shape].clockwise, points, np.roll(points, -1, axis=0)):
        has_length = (a != b).any() and (grid.shape != "polar" or a[1] + b[1] > 0)
        inner_spoke = grid.shape == "polar" and side in (2, 3)
        if grid.neighbours[cell, side] == grid.size and has_length and not inner_spoke:
            middle = on_page(grid, (a + b) / 2)
            options.append((float((middle - centre) @ away), side, middle))
    return max(options, key=lambda option: option[0])[1:] if options else None
