"""The programs that the lessons run. They are watched and guarded as a learner's would be."""

from random import Random

from ..grid import DX, DY, OPPOSITE, E, N, Rows, S, W


def is_new(grid: Rows, x: int, y: int) -> bool:
    inside = 0 <= x < len(grid[0]) and 0 <= y < len(grid)
    return inside and grid[y][x] == 0


def recursive_backtracker(grid: Rows, rng: Random) -> None:
    def visit(x: int, y: int) -> None:
        for way in rng.sample([N, S, E, W], 4):
            nx, ny = x + DX[way], y + DY[way]
            if is_new(grid, nx, ny):
                grid[y][x] |= way
                grid[ny][nx] |= OPPOSITE[way]
                visit(nx, ny)

    visit(0, 0)


def bug_a(grid: Rows, rng: Random) -> None:
    def visit(x: int, y: int) -> None:
        ways = []
        for way in rng.sample([N, S, E, W], 4):
            if is_new(grid, x + DX[way], y + DY[way]):
                ways.append(way)
        for way in ways:
            nx, ny = x + DX[way], y + DY[way]
            grid[y][x] |= way
            grid[ny][nx] |= OPPOSITE[way]
            visit(nx, ny)

    visit(0, 0)


def bug_b(grid: Rows, rng: Random) -> None:
    def visit(x: int, y: int) -> None:
        for way in rng.sample([N, S, E, W], 4):
            nx, ny = x + DX[way], y + DY[way]
            if is_new(grid, nx, ny):
                grid[y][x] |= way
                grid[ny][nx] |= OPPOSITE[way]
                return visit(nx, ny)

    visit(0, 0)


def bug_c(grid: Rows, rng: Random) -> None:
    def visit(x: int, y: int) -> None:
        for way in rng.sample([N, S, E, W], 4):
            nx, ny = x + DX[way], y + DY[way]
            if is_new(grid, nx, ny):
                grid[y][x] = way
                grid[ny][nx] = OPPOSITE[way]
                visit(nx, ny)

    visit(0, 0)
