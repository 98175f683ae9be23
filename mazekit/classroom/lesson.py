"""`mazekit lesson`: the learner's notebook, made from a worked one.

The lines from `# begin answer` to `# end answer` become `...`, and so does the value on a line
that ends in `# answer`. A cell tagged "predict" or "set-up" loses its output.
"""

import ast
import copy
import json
import os
import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from ..checking.book import Book, printable, read_book
from ..checking.marks import marks_of, own_cell, real_exercises
from ..fileio import MAX_BYTES, replacing
from .server import keep_stills

CELL_SECONDS = 300
MARKER = re.compile(
    r"""\#[ \t]*(begin|end)[ \t]+answers?\b.*$
    | \#[ \t]*answer[ \t]*$
    | (?<=\S)[ \t]*\#[ \t]*answer[ \t]*[:(.].*$  # after some code, it may have a remark""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
NAME = re.compile(r"""(\bbegin\(.*?,\s*(?:name\s*=\s*)?)(["']).*?\2(?=\s*\))""")


def make_lesson(path: Path, out: Path, key: Path | None = None) -> list[str]:
    """Write the learner's notebook, and the worked one afresh as `key`. Return any warnings."""
    worked = read_worked(path)
    check_targets(path, out, key)
    learners = for_learners(worked)
    answered = run(worked, path.parent, allow_errors=False)
    unanswered = run(learners, path.parent, allow_errors=True)
    warnings = doubts(answered, unanswered, learners)
    for cell in learners.cells:
        hidden = {"predict", "set-up"} & set(cell.metadata.get("tags", []))
        if cell.cell_type == "code" and (hidden or any("ename" in o for o in cell.outputs)):
            cell.outputs, cell.execution_count = [], None
    write(learners, own_cells(answered), out)
    if key:
        write(worked, own_cells(answered), key)
    return warnings


def read_worked(path: Path) -> NotebookNode:
    if path.stat().st_size > MAX_BYTES:
        raise ValueError(f"{path} is larger than {MAX_BYTES // 10**6} MB")
    try:
        read_book(path.read_bytes())
        return nbformat.v4.upgrade(nbformat.reads(path.read_text("utf-8-sig"), as_version=4))
    except (ValueError, nbformat.ValidationError) as error:
        raise ValueError(f"{path} is not a notebook ({printable(error)})") from None


def check_targets(worked: Path, out: Path, key: Path | None) -> None:
    for target in filter(None, [out, key]):
        if target.exists() and target.samefile(worked):
            raise ValueError(f"{target} is the worked notebook itself: choose another name")
        if target.suffix.lower() != ".ipynb":
            raise ValueError(f"{target} must end in .ipynb")
        if not target.parent.is_dir():
            raise ValueError(f"cannot save {target}: there is no folder {target.parent}")
    if key and key.resolve() == out.resolve():
        raise ValueError("the key and the learner's notebook need a name each")
    own = read_book(worked.read_bytes())
    for target in filter(Path.exists, filter(None, [out, key])):
        there = read_book(target.read_bytes()) if target.stat().st_size else Book()
        is_old_key = target is key and there.made_with and there.lessons == own.lessons
        if not is_old_key and (work := work_held(there)):
            raise ValueError(f"{target} holds {work}, which would be lost: choose another name")


def work_held(book: Book) -> str:
    if any(MARKER.search(cell.source) for cell in book.cells):
        return "worked answers"
    statuses = {result.status for cell in book.cells for result in cell.results}
    return "somebody's answers" if book.learner or statuses - {"unanswered"} else ""


def for_learners(worked: NotebookNode) -> NotebookNode:
    notebook = copy.deepcopy(worked)
    for number, cell in enumerate(notebook.cells, 1):
        try:
            if cell.cell_type == "code":
                cell.source = NAME.sub(r'\1""', without_answers(cell.source))
            elif any(marker[1] for marker in map(MARKER.match, cell.source.split("\n")) if marker):
                raise ValueError("`# begin answer` works only in a code cell")
        except ValueError as error:
            raise ValueError(f"in cell {number}, {error}") from None
    return notebook


def without_answers(source: str) -> str:
    """A marker that cannot be honoured is an error, or the answer would be handed out."""
    kept, inside = [], False
    for line in source.replace("\r\n", "\n").split("\n"):
        marker = MARKER.search(line)
        edge = (marker[1] or "").lower() if marker else ""
        if edge and (edge == "end") != inside:
            raise ValueError(f"`{line.strip()}` is out of turn")
        if marker and not inside:
            before = line[: marker.start()]
            kept.append(blanked(before) if before.strip() or not edge else before + "...")
        elif not inside:
            kept.append(line)
        inside = edge == "begin" if edge else inside
    if inside:
        raise ValueError("`# begin answer` has no `# end answer`")
    return "\n".join(kept)


def blanked(line: str) -> str:
    """`name = value` or `return value`, with `...` for the value."""
    start = re.match(r"\s*(return |[\w, ]+=(?!=) *)", line)
    try:
        ast.parse(line.strip())
    except SyntaxError:
        start = None
    if not start or line.rstrip().endswith(","):
        said = "`# answer` must follow a whole `name = value` or `return value`"
        raise ValueError(f"{said}. Put `# begin answer` and `# end answer` on lines round it")
    return start[0] + "..."


def run(notebook: NotebookNode, beside: Path, allow_errors: bool) -> Book:
    """Run it in a scratch folder, so that what it saves does not land among the teacher's files."""
    env = {name: value for name, value in os.environ.items() if name != "JPY_SESSION_NAME"}
    env["PYTHONPATH"] = os.pathsep.join(
        filter(None, [str(beside.resolve()), env.get("PYTHONPATH")])
    )
    client = NotebookClient(notebook, kernel_name="python3", timeout=CELL_SECONDS)
    client.extra_arguments = ["--IPKernelApp.log_level=ERROR"]
    client.record_timing = client.store_widget_state = False
    client.coalesce_streams, client.allow_errors = True, allow_errors
    started: list[int] = []
    client.on_cell_start = lambda cell, cell_index: started.append(cell_index)
    with TemporaryDirectory() as scratch:
        copy_named_files(notebook, beside, Path(scratch))
        try:
            client.execute(cwd=scratch, env=env)
        except CellExecutionError as error:
            said = f"cell {started[-1] + 1} stopped with {error.ename}: {error.evalue}"
            raise ValueError(said) from None
        except (CellTimeoutError, DeadKernelError) as error:
            raise ValueError(f"the notebook did not run to its end. {error}") from None
    return read_book(json.dumps(notebook).encode())


def copy_named_files(notebook: NotebookNode, beside: Path, scratch: Path) -> None:
    """The files that the code names, such as a mask, are there for it."""
    code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
    for path in beside.iterdir():
        if path.is_file() and path.name in code:
            shutil.copy(path, scratch)
        elif path.is_dir() and re.search(rf"""["'](\./)?{re.escape(path.name)}/""", code):
            shutil.copytree(path, scratch / path.name)


def doubts(answered: Book, unanswered: Book, learners: NotebookNode) -> list[str]:
    """What a teacher would want to know before handing it out."""
    found = []
    for lesson in answered.lessons:
        blank = marks_of(unanswered, lesson)
        for name, mark in marks_of(answered, lesson).items():
            if mark.status != "correct":
                found.append(f"the worked answer to {name} is not correct ({mark.status})")
            elif name in blank and blank[name].status == "correct":
                found.append(f"{name} is correct already for the learner: is its answer marked?")
    for number, cell in enumerate(learners.cells, 1):
        errors = [output.ename for output in cell.get("outputs", []) if "ename" in output]
        if errors and "raises-exception" not in cell.metadata.get("tags", []):
            found.append(f"until it is answered, Run All stops at cell {number} ({errors[0]})")
    if own_cells(answered) and not answered.lessons:
        found.append('it has no `mk.begin("A title", name="")`, so hand-ins will have no names')
    return found


def own_cells(book: Book) -> dict[str, str | None]:
    real = real_exercises(book)
    names = [name for cell in book.cells for name in cell.exercises if name in real]
    book.made_with = {}
    return {n: own_cell(n, [c for c in book.cells if n in c.exercises], book).id for n in names}


def write(notebook: NotebookNode, exercises: dict[str, str | None], path: Path) -> None:
    keep_stills({"type": "notebook", "content": notebook})
    notebook.metadata.pop("widgets", None)  # a saved player holds the source that it played
    notebook.metadata.language_info = {"name": "python"}
    notebook.metadata.mazekit = {"exercises": exercises}
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            if "metadata" in output:  # so that the class report can tell that it was never run
                output.metadata["mazekit"] = {"shipped": True}
    with replacing(path) as file:
        file.write(f"{nbformat.writes(notebook)}\n".encode())
