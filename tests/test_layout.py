"""The package's folders import one way, and the architecture page lists them in that order."""

import ast
import re
from collections import Counter

from tests.helpers import ROOT

PACKAGE = ROOT / "mazekit"
LAYERS = """arguments problems fileio grid algorithms learner maze formats playback draw player
    checking course examples classroom __init__ cli __main__""".split()
SOURCES = sorted(PACKAGE.rglob("*.py"))


def imports(node):
    """Every import, those inside functions too, except where IPython asks for a picture."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, (ast.Import, ast.ImportFrom)):
            yield child
        elif not re.match("_repr_|_ipython_display_", getattr(child, "name", None) or ""):
            yield from imports(child)


def layers_used(path):
    inside = ["mazekit", *path.relative_to(PACKAGE).parts[:-1]]
    for node in imports(ast.parse(path.read_text(encoding="utf-8"))):
        level = getattr(node, "level", 0)
        base = inside[: len(inside) - level + 1] if level else []
        base += (getattr(node, "module", None) or "").split()
        for alias in node.names:
            top, *rest = ".".join([*base, alias.name]).split(".")
            if top == "mazekit":
                yield rest[0] if rest and rest[0] in LAYERS else "__init__"


def test_each_part_imports_only_from_those_before_it():
    backwards = [
        f"{path.relative_to(PACKAGE)} imports {used}"
        for path in SOURCES
        for used in layers_used(path)
        if LAYERS.index(used) > LAYERS.index(path.relative_to(PACKAGE).parts[0].removesuffix(".py"))
    ]
    assert backwards == []
    assert set(layers_used(PACKAGE / "maze" / "making.py")) >= {"grid", "algorithms", "maze"}


def test_few_loose_files_and_no_two_modules_of_one_name():
    assert len([path for path in PACKAGE.iterdir() if path.is_file()]) <= 8
    names = Counter(path.stem for path in SOURCES if path.stem != "__init__")
    assert [name for name, times in names.items() if times > 1] == []


def defined_in(path):
    for node in ast.parse(path.read_text(encoding="utf-8")).body:
        if isinstance(node, ast.ClassDef):
            yield node.name
        elif isinstance(node, (ast.Assign, ast.AnnAssign)) and "TypeVar" not in ast.unparse(node):
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                for each in ast.walk(target):
                    if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store):
                        yield from re.findall(r"^[A-Z]\w*", each.id)


def test_a_type_or_a_constant_has_one_meaning():
    names = Counter(name for path in SOURCES for name in set(defined_in(path)))
    assert [name for name, times in names.items() if times > 1] == []
    assert names["Maze"] == names["DOORS"] == names["Cell"] == 1


def test_the_folder_listing_is_the_architecture_pages_table_of_contents():
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    assert re.findall(r"^\| `(\w+)(?:/|\.py)` \|", page, re.MULTILINE) == LAYERS
    assert {path.relative_to(PACKAGE).parts[0].removesuffix(".py") for path in SOURCES} == set(
        LAYERS
    )
