"""The search for a line at which one small edit makes a wrong answer pass."""

import importlib.util
import itertools
import random

import numpy as np
import pytest

import mazekit as mk
import mazekit.course
from mazekit.checking.attempt import EXERCISES
from tests.helpers import RECURSIVE, edited, typed

WITH_CLASS = """
class Counter:
    over = 0

def f(depths, limit):
    counter = Counter()
    for depth in depths:
        if depth > limit:  # größer
            counter.over += 1
    return counter.over / len(depths)
"""
TABLE = """
STEPS = [
    (0, -1), (0, 1),
    (1, 0), (-1, 0),
]
def f(x, y, width, height):
    around = [(x + dx, y + dy) for dx, dy in STEPS]
    return [(a, b) for a, b in around
            if 0 <= a < width
            and 0 <= b < height]
"""
CLOSURE = """
def scaled(factor):
    def steps(width, height):
        größe = width * height; return factor * größe - 1
    return steps
f = scaled(2)
"""
CACHED = """
from functools import cache
@cache
def f(n):
    if n == 0:
        return []
    return [n] + f(n - 1)
"""
LOOP = """
def f(came_from, goal):
    path = []
    while goal is not None:
        path.append(goal)
        goal = came_from[goal]
    path.reverse()
    return path
"""
KINDS = [
    ("share_too_deep", WITH_CLASS, "depth > limit", "depth >= limit"),
    ("share_too_deep", WITH_CLASS, "over += 1", "over = 1"),
    ("share_too_deep", WITH_CLASS, "    return counter", "        return counter"),
    ("share_too_deep", WITH_CLASS, " / len(depths)", ""),
    ("neighbours", TABLE, "0 <= a", "a"),
    ("neighbours", TABLE, "b < height", "b < width"),
    ("neighbours", TABLE, "x + dx, y + dy", "dx, dy"),
    ("last_step", CLOSURE, "größe - 1", "größe"),
    ("last_step", "f = lambda w, h: 2 * w * h - 1", "2 * w * h - 1", "2 * (w * h - 1)"),
    ("countdown", CACHED, "f(n - 1)", "f(n)"),
    ("walk_back", LOOP, "goal = came_from[goal]", "came_from[goal]"),
    ("walk_back", LOOP, "path.reverse()", "path = path.reverse()"),
    ("walk_back", LOOP, "return path", "print(path)"),
    ("walk_back", LOOP, "path.append", "path.apend"),
    ("recursive_backtracker", RECURSIVE, "grid[y][x] |=", "grid[x][y] |="),
    ("recursive_backtracker", RECURSIVE, " and grid[ny][nx] == 0", ""),
    ("recursive_backtracker", RECURSIVE, "visit(nx, ny)", "return visit(nx, ny)"),
    ("recursive_backtracker", RECURSIVE, "rng.shuffle", "random.shuffle"),
]


@pytest.mark.parametrize("name, source, old, new", KINDS, ids=[kind[3] for kind in KINDS])
def test_the_faulty_line_is_marked(name, source, old, new):
    lines = source.lstrip("\n").splitlines()
    spoiled = next(number for number, text in enumerate(lines, 1) if old in text)
    assert mk.check(name, typed(edited(source, old, new))).line == spoiled


def test_a_bound_method_and_a_partial_are_looked_into():
    source = """
    from functools import partial
    class Sums:
        @property
        def start(self):
            return 1
        def passages(self, w, h, more=0):
            return w * h + self.start + more
    f = partial(Sums().passages, more=0)"""
    assert mk.check("count_passages", typed(source)).line in (5, 7)


def test_a_whole_block_that_belongs_after_the_loop():
    source = """
    def f(grid, rng):
        stack = [(0, 0)]
        while stack:
            x, y = stack[-1]
            ways = []
            for way in N, S, E, W:
                nx, ny = x + DX[way], y + DY[way]
                if 0 <= nx < len(grid[0]) and 0 <= ny < len(grid) and grid[ny][nx] == 0:
                    ways.append((way, nx, ny))
                if ways:
                    way, nx, ny = rng.choice(ways)
                    grid[y][x] |= way
                    grid[ny][nx] |= OPPOSITE[way]
                    stack.append((nx, ny))

                else:
                    stack.pop()"""
    assert mk.check("perfect_maze", typed(source)).suspect.lines == [10, 11, 12, 13, 14, 16, 17]


def test_a_whole_block_that_belongs_inside_the_loop():
    source = """
    def f(depths, limit):
        over = 0
        for depth in depths:
            is_over = depth > limit
        if is_over:
            over += 1
        return over / len(depths)"""
    assert mk.check("share_too_deep", typed(source)).suspect.lines == [5, 6]


def test_a_line_that_belongs_before_the_loop():
    source = """
    def f(depths, limit):
        for depth in depths:
            over = 0
            over += depth > limit
        return over / len(depths)"""
    assert mk.check("share_too_deep", typed(source)).line == 3


def test_no_line_is_marked_when_no_one_line_would_do():
    source = edited(LOOP, "path.append(goal)", "path.append(0)", "return path", "return 1")
    verdict = mk.check("walk_back", typed(source))
    assert verdict.line is None and "Show me" not in verdict._repr_mimebundle_()["text/html"]
    assert mk.check("walk_back", typed(LOOP)).line is None


def test_an_action_is_not_smuggled_into_a_condition():
    source = edited(
        RECURSIVE,
        "def f(",
        "def dig(grid, x, y, way):\n    grid[y][x] |= way\n"
        "    grid[y + DY[way]][x + DX[way]] |= OPPOSITE[way]\ndef f(",
        "grid[y][x] |= way\n                grid[ny][nx] |= OPPOSITE[way]",
        "visit(nx, ny)",
        "visit(nx, ny)\n    visit",
        "dig(grid, x, y, way)\n    visit",
    )
    verdict = mk.check("recursive_backtracker", typed(source))
    marked = verdict.suspect.listing[verdict.line].strip() if verdict.line else None
    assert not verdict and marked in (None, "visit(nx, ny)", "dig(grid, x, y, way)")


def test_the_line_is_folded_away_as_text_and_the_edit_is_not_shown():
    verdict = mk.check("count_passages", typed("def f(w, h):\n    return w + h - 1  # <i>$"))
    page = verdict._repr_mimebundle_()["text/html"]
    folded = page[page.index("<details>") :]
    assert "return w + h - 1  # &lt;i&gt;" in folded[folded.index("<mark") :]
    assert "w * h" not in page + repr(verdict)


def test_a_teachers_exercise_needs_no_code_for_it_and_survives_numbers_that_explode(monkeypatch):
    monkeypatch.setitem(EXERCISES, "fibonacci", None)
    source = """
    def f(n):
        a, b = 2, 3
        for _ in range(n):
            a, b = b, a + b
        return a"""
    mk.exercise("fibonacci", typed(source), cases=[60, 70])
    assert mk.check("fibonacci", typed(edited(source, "return a", "return b"))).line is not None


def test_an_edit_cannot_ask_c_for_billions_of_items(monkeypatch):
    monkeypatch.setitem(EXERCISES, "rooms", None)
    mk.exercise("rooms", lambda size: size**3 + 1000, cases=[9])
    source = """
    import itertools
    def f(size):
        return len(list(itertools.product(range(size), repeat=3))) + 500 + size"""
    assert mk.check("rooms", typed(source)).line is None  # after trying repeat=size
    assert mk.check("rooms", typed(edited(source, "500 + size", "999"))).line == 3
    assert isinstance(itertools.product, type)


def test_the_learners_variables_and_code_are_left_as_they_were():
    answer = typed("""
    class Log:
        pass
    log, notes, table, dice = Log(), {"calls": [1]}, np.zeros(2), random.Random(1)
    calls, sizes = 0, ["mine"]
    def f(w, h, kept=[]):
        global calls, fresh
        calls = fresh = calls + 1
        log.last = table[0] = dice.random()
        notes["calls"].append(w)
        kept.append(h)
        sizes = []
        sizes.append(w)
        return "no edit can fix this"
    """)
    names, code = answer.__globals__, answer.__code__
    assert not mk.check("count_passages", answer)
    assert (names["calls"], names["sizes"], names["notes"]) == (0, ["mine"], {"calls": [1]})
    assert (vars(names["log"]), answer.__defaults__) == ({}, ([],))
    assert names["dice"].random() == random.Random(1).random() and not np.any(names["table"])
    assert "fresh" not in names and answer.__code__ is code


@pytest.mark.parametrize(
    "writing",
    [
        "open('a', 'w').close()",
        "np.savetxt('a', [w])",
        "Path('a').touch()",
        "import os; os.close(os.open('a', os.O_CREAT))",
    ],
)
def test_edited_code_writes_no_file(writing, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = f"from pathlib import Path\ndef f(w, h):\n    {writing}\n    return w * h"
    assert not mk.check("count_passages", typed(source))  # some edits rename 'a' to 'A' or '#'
    assert [path.name for path in tmp_path.iterdir()] == ["a"]


def test_a_file_is_numbered_as_a_file_and_not_trusted_once_it_has_changed(tmp_path):
    def load(name):
        (path := tmp_path / f"{name}.py").write_text(
            "# Mine\n\ndef f(w, h):\n    return w * h\n", encoding="utf-8"
        )
        spec = importlib.util.spec_from_file_location(name, path)
        spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
        return path, module.f

    assert mk.check("count_passages", load("kept")[1]).line == 4
    path, answer = load("changed")
    path.write_text("# Mine\n\ndef f(w, h):\n    return w * h - 1\n", encoding="utf-8")
    assert mk.check("count_passages", answer).line is None
