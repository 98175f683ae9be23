"""A Drawing is one maze on one Axes: its floors, walls, ends, route and numbers."""

from collections.abc import Iterable

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, to_rgba_array
from matplotlib.path import Path

from ..grid import STEPS, Grid, layout
from ..maze import Maze, routes
from ..maze.faults import fault_bits, find_faults
from ..maze.rows import door_array, refuse_blocks
from . import primitives
from .colours import LIGHT, cost_shades

# Pale for near and deep for far, so it reads in grey too, and walls and numbers show on all of it.
NEAR_TO_FAR = LinearSegmentedColormap.from_list("", ["#fffbe0", "#ffd98a", "#f79d7d", "#b982d1"])
INSIDE_MASK = "#b9c7e0"  # tells a letter from its holes and its bridges, also in grey print
ARROW = np.array([1, -0.8 + 0.75j, -0.35, -0.8 - 0.75j, 1])
WIDEST = 6.5  # inches, unless the cells would be too fine
LEAST_LABELLED = 11  # points across a cell, for its cost to be written in it
MAX_GAPS = 20
MAX_NUMBERED = 2_500
MAX_LINED = 160_000  # cells: a larger square maze is drawn as an image

Gaps = list[tuple[int, int]]  # (cell, side)


class Drawing:
    """What to show of one maze. It is all checked before any figure is made."""

    def __init__(
        self,
        maze: object,
        path: object = None,
        distances: object = None,
        numbers: bool | str = False,
        ends: bool | None = None,
        rulers: bool = False,
        graph: bool = False,
    ) -> None:
        self.is_raw, self.rulers, self.graph = not isinstance(maze, Maze), rulers, graph
        refuse_blocks(maze)
        self.maze = maze if isinstance(maze, Maze) else Maze.of(*door_array(maze))
        self.grid, self.ends = self.maze.cells, not self.is_raw if ends is None else ends
        if isinstance(path, bool):
            path = routes.solve(Maze(maze)) if path else None
        if isinstance(distances, bool):
            distances = routes.distances(maze) if distances else None
        self.values = None if distances is None else cell_values(self.grid, distances)
        self.texts = cell_texts(self.maze, numbers, self.values)
        self.points = None if path is None else path_points(self.grid, path)

    def draw(self, ax: Axes, title: object = None) -> Axes:
        grid, texts = self.grid, self.texts
        margin = 0.9 if self.ends or self.rulers else 0.3
        for_arrows = 0.06 if self.rulers else 0.03
        cell = primitives.frame(ax, grid, margin, for_arrows if self.ends else 0.012)
        self.draw_floors(ax)
        has_labels = bool(texts)
        if self.maze.cell_costs is not None and self.values is None:
            draw_costs(ax, grid, self.maze.cell_costs, cell, labelled=not texts)
            has_labels |= cell >= LEAST_LABELLED
        if self.graph:
            draw_graph(ax, self.maze if not self.is_raw else Maze(self.maze.grid), cell, has_labels)
        gaps = draw_ends(ax, self.maze, cell, 12 if self.rulers else 0) if self.ends else []
        draw_walls(ax, self.maze, gaps, cell)
        if self.points is not None:
            width = min(max(cell * 0.3, 0.8), 6)
            line = primitives.thread(ax, grid, self.points, LIGHT["route"], width)
            line.set(alpha=0.35 if has_labels else 1, zorder=2.5)
        if texts:
            primitives.labels(ax, grid.centres(), texts, cell, LIGHT["wall"])
        if self.is_raw:
            marked = fault_bits(find_faults(grid, self.maze.doors))
            bits = np.zeros(grid.size, int)
            bits[list(marked)] = list(marked.values())
            primitives.faults(ax, grid, bits, cell, aside=0.28 if texts else 0)
        if self.rulers:
            primitives.rulers(ax, grid)
        if title is not None:
            ax.set_title(str(title), parse_math=False, pad=14 if self.rulers else None)
        return ax

    def draw_floors(self, ax: Axes) -> None:
        grid, values = self.grid, self.values
        if values is not None:
            colours = NEAR_TO_FAR(values / max(values.max(), 1e-9), bytes=True)
            colours[~(values >= 0)] = as_bytes(LIGHT["cells"][0])
            primitives.floors(ax, grid, colours)
        elif grid.mask is not None and not is_pixels(self.maze):
            primitives.floors(ax, grid, as_bytes([INSIDE_MASK, "white"])[is_bridge(grid) * 1])


def is_bridge(grid: Grid) -> np.ndarray:
    """True for each cell where an outline is one cell wide, unless most of it is."""
    is_thin = np.count_nonzero(grid.neighbours < grid.size, axis=1) <= 2
    has_thin_neighbour = np.append(is_thin, False)[grid.neighbours].any(axis=1)  # not a corner
    is_outline = bool(grid.ends)  # no other mask has ends of its own
    return is_thin & has_thin_neighbour & (is_outline and is_thin.mean() < 0.3)


def draw_costs(ax: Axes, grid: Grid, costs: np.ndarray, cell: float, labelled: bool) -> None:
    """Shade the expensive cells, and write each cost if there is room, or else their range."""
    colours = as_bytes(LIGHT["mud"]).repeat(grid.size, axis=0)
    colours[:, 3] = 15 * np.round(10 * cost_shades(costs))  # a few levels are quick to draw
    primitives.floors(ax, grid, colours)
    if labelled and cell >= LEAST_LABELLED:
        texts = [f"{cost:.3g}" if cost % 1 else f"{cost:g}" for cost in costs]
        size = max(primitives.label_size(texts, cell), 5)
        rim = primitives.quick_labels(ax, grid.centres(), texts, size, "white")
        rim.set(edgecolor="white", linewidth=size / 3, joinstyle="round")  # hides the route there
        primitives.quick_labels(ax, grid.centres(), texts, size, LIGHT["wall"])
    elif labelled:
        said = f"Costs from {costs.min():g} (pale) to {costs.max():g} (dark)"
        bottom, top = ax.get_ylim()
        ax.set_ylim(bottom + 14 / cell, top)
        ax.text(0.5, 0, said, transform=ax.transAxes, ha="center", va="bottom", size=8)


def draw_graph(ax: Axes, maze: Maze, cell: float, has_labels: bool) -> None:
    """A vertex in each cell and an edge through each passage. A vertex has room for its text."""
    grid = maze.cells
    ends = grid.centres(
        np.array([[*map(grid.number, pair)] for pair in maze.passages()], int).ravel()
    )
    edges = np.insert(ends.reshape(-1, 2, 2), 2, np.nan, axis=1).reshape(-1, 2)
    primitives.thread(ax, grid, edges, LIGHT["current"], min(cell / 12, 2.5))
    size, colour = (cell * 0.8, "#dbe7ff") if has_labels else (cell * 0.3, LIGHT["current"])
    ax.plot(*grid.centres().T, "o", ms=size, color=colour, zorder=2, scalex=False, scaley=False)


def as_bytes(colours: str | list[str]) -> np.ndarray:
    return (to_rgba_array(colours) * 255).round().astype(np.uint8)


def cell_values(grid: Grid, distances: object) -> np.ndarray:
    values = np.asarray(distances)
    if values.shape != grid.inside.shape or values.dtype.kind not in "biuf":
        raise ValueError(
            f"distances must be numbers in an array of shape {grid.inside.shape}, indexed [y, x], "
            f"as mk.distances gives; this has shape {values.shape}"
        )
    return np.nan_to_num(values[grid.inside], nan=-1, posinf=-1)


def cell_texts(maze: Maze, numbers: object, values: np.ndarray | None) -> list[str]:
    if numbers not in (True, False, "xy"):
        raise ValueError(f"numbers must be True, False or 'xy', not {numbers!r}")
    if not numbers:
        return []
    if maze.cells.size > MAX_NUMBERED:
        raise ValueError(f"numbers cannot be read on more than {MAX_NUMBERED:,} cells: omit them")
    if numbers == "xy":
        return [f"({x}, {y})" for x, y in maze.cells.xy]
    return [f"{n:g}" if n >= 0 else "" for n in (maze.doors if values is None else values)]


def path_points(grid: Grid, path: object) -> np.ndarray:
    """The page points of a list of cells."""
    if not isinstance(path, Iterable):
        raise TypeError(f"path must be a list of cells, or True, not {path!r:.40}")
    cells = list(path)
    try:
        x, y = np.array(cells).T
        at = np.ravel_multi_index((y, x), grid.inside.shape)
        numbers = grid.spread(np.arange(grid.size), -1).ravel()[at]
    except (TypeError, ValueError):
        numbers = np.array([-1])
    if numbers.min() < 0:  # the slow way names the cell that is wrong
        numbers = np.array([grid.number(cell, "each cell of path") for cell in cells], int)
    return grid.centres(numbers)


def ways_out(maze: Maze) -> dict[int, tuple[int, np.ndarray]]:
    """For the index of each end that has a gap in the border: its side, and the gap's middle."""
    ends = () if maze.is_blocks else maze.ends[: MAX_GAPS + 1]
    ways = {index: layout.way_out(maze.cells, end) for index, end in enumerate(ends)}
    return {index: way for index, way in ways.items() if way}


def draw_ends(ax: Axes, maze: Maze, cell: float, clear: float) -> Gaps:
    """Arrows at ends on the border, `clear` points from it, and badges if any is inside."""
    ways, centres = ways_out(maze), maze.cells.centres(np.array(maze.ends))
    size = min(max(cell * 0.6, 9), 15)
    for index, (_, middle) in ways.items():
        out = (middle - centres[index]) / np.hypot(*middle - centres[index])
        dx, dy = out if index else -out
        arrow = Path((ARROW * complex(dx, -dy)).view(float).reshape(-1, 2))
        primitives.marks(
            ax, middle + out[None] * (size * 0.7 + clear) / cell, arrow, size, LIGHT["wall"]
        )
    if len(ways) < len(centres):
        primitives.badges(ax, centres, cell)
    return [(maze.ends[index], side) for index, (side, _) in ways.items()]


def is_pixels(maze: Maze) -> bool:
    """Are its walls drawn as an image, not as lines?"""
    return maze.is_blocks or maze.cells.shape.is_square and maze.cells.size > MAX_LINED


def wall_pixels(maze: Maze, gaps: Gaps) -> np.ndarray:
    """1 for wall and 0 for open."""
    if maze.is_blocks:
        return (~maze.cells.inside).view(np.uint8)
    solid = maze.blocks()
    for end, side in gaps:
        (x, y), (dx, dy) = maze.cells.cell(end), STEPS[side]
        solid[2 * y + 1 + dy, 2 * x + 1 + dx] = 0
    return solid


def draw_walls(ax: Axes, maze: Maze, gaps: Gaps, cell: float) -> None:
    grid = maze.cells
    if is_pixels(maze):
        solid = wall_pixels(maze, gaps)
        ink = as_bytes(LIGHT["wall"]).view(np.uint32)[0, 0]
        image = (solid * ink).view(np.uint8).reshape(*solid.shape, 4)
        overhang = np.array([-1, -1, 1, 1]) * (0 if maze.is_blocks else 0.25)
        primitives.picture(ax, image, tuple(grid.bounds + overhang), "antialiased")
        return
    shut = ~grid.open_sides(maze.doors)
    for gap in gaps:
        shut[gap] = False
    primitives.walls(ax, grid, shut, LIGHT["wall"], primitives.wall_width(ax, cell))


def figure_size(grid: Grid) -> tuple[float, float]:
    """Inches that suit the maze: small mazes stay small, and fine ones get more room."""
    across, down = (length + 1.8 for length in layout.extent(grid))
    cell = min(0.5, WIDEST / across, 0.72 * WIDEST / down)
    if grid.size <= MAX_LINED:
        cell = max(cell, min(0.06, 13 / max(across, down)))
    return max(across * cell, 1.2), max(down * cell, 0.8)
