"""What a notebook says about itself: its lesson, its learner, its checks and their verdicts.

docs/marking.md gives the saved form, which later releases must go on reading.
"""

import ast
import hashlib
import json
import math
import re
import unicodedata
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from ..arguments import one_of
from .verdict import LEARNER_DATA, LOOKS, VERDICT_DATA

Lesson = int | str  # a number or a title

# A cell with a syntax error must be read too, so these are patterns and not a parser.
QUOTES = "\"'“”„‘’«»"
TEXT_OR_COMMENT = re.compile(r"""("[^"\n]*"|'[^'\n]*')|#.*""")
CHECK = re.compile(
    rf"""(?<!\w)check\(\s*(?:name\s*=\s*)?[{QUOTES}](?P<exercise>[^"”\n]{{1,200}}?)[{QUOTES}]
    \s*(?:,\s*(?:answer\s*=\s*)?(?P<answer>[^,)\n]*)|\))""",
    re.VERBOSE,
)
BEGIN = re.compile(
    rf"""^[ \t]*(?:\w+\.)?begin\(\s*(?:lesson\s*=\s*)?
    (?:(?P<number>\d{{1,9}})|(?P<title>[{QUOTES}].{{1,200}}?[{QUOTES}]))
    \s*(?:,\s*(?:name\s*=\s*)?(?P<name>[{QUOTES}].{{0,200}})\s*\)|[,)])""",
    re.VERBOSE | re.MULTILINE,
)


class TypedCheck(NamedTuple):
    """A call of `check`, as it is typed."""

    answer: str
    extra: bool


class SavedVerdict(NamedTuple):
    """A verdict, as it is saved."""

    exercise: str
    status: str
    mistake: str
    extra: bool
    time: float
    code: list[str]  # fingerprints of the cells that it was a verdict on


@dataclass
class CodeCell:
    id: str | None
    source: str
    results: list[SavedVerdict] = field(default_factory=list)
    error: str = ""  # the name of the error that its last run ended in
    ended: float = math.inf  # when that was, if this kernel ran it
    file_time: float = 0  # and when the notebook had last been saved by then

    @cached_property
    def code(self) -> str:
        """The source, without what cannot change an answer: comments and blank lines."""
        lines = TEXT_OR_COMMENT.sub(r"\1", self.source).splitlines()
        return "\n".join(line.rstrip() for line in lines if line.strip())

    @cached_property
    def fingerprint(self) -> str:
        return hashlib.sha256(self.code.encode(errors="replace")).hexdigest()[:16]

    @cached_property
    def calls(self) -> dict[str, TypedCheck]:
        """The first check of each exercise that the code names."""
        found = list(CHECK.finditer(self.code))
        ends = [match.start() for match in found[1:]] + [len(self.code)]
        calls: dict[str, TypedCheck] = {}
        for match, end in zip(found, ends):
            extra = re.search(r"\bextra\s*=\s*True", self.code[match.start() : end])
            call = TypedCheck((match["answer"] or "").strip(), bool(extra))
            calls.setdefault(printable(match["exercise"]), call)
        return calls

    @property
    def exercises(self) -> list[str]:
        return list(dict.fromkeys([*self.calls, *(result.exercise for result in self.results)]))

    def defines(self, name: str) -> bool:
        return bool(re.search(rf"^(def {name}\(|{name}\s*=)", self.code, re.MULTILINE))


@dataclass
class Book:
    cells: list[CodeCell] = field(default_factory=list)
    lessons: list[Lesson] = field(default_factory=list)
    learner: str = ""
    made_with: dict[str, str] = field(default_factory=dict)  # exercise -> the id of its own cell


def printable(text: object) -> str:
    """Somebody's text, made fit for one line of a table."""
    shown = "".join(char if char.isprintable() else " " for char in str(text)[:1000])
    return unicodedata.normalize("NFC", " ".join(shown.split()))[:200]


def read_book(content: bytes) -> Book:
    """Read a saved notebook, or raise a ValueError. Nothing in it is run."""
    try:
        notebook = json.loads(content)
        book = Book(made_with=dict(mine(notebook).get("exercises", {})))
        for saved in notebook["cells"]:
            if one_of("cell type", saved["cell_type"], ["code", "markdown", "raw"]) == "code":
                read_cell(saved, book)
    except (TypeError, KeyError, AttributeError, RecursionError, OverflowError):
        raise ValueError("it is not laid out as a notebook") from None
    book.lessons = list(dict.fromkeys(book.lessons))
    return book


def mine(part: dict[str, Any]) -> dict[str, Any]:
    """What mazekit keeps in the metadata of a notebook or an output."""
    return part.get("metadata", {}).get("mazekit", {})


def read_cell(saved: dict[str, Any], book: Book) -> None:
    cell = CodeCell(saved.get("id"), "".join(saved["source"]))
    book.cells.append(cell)
    lesson, typed_name = typed_greeting(cell)
    for output in saved.get("outputs", []):
        data = {} if mine(output).get("shipped") else output.get("data", {})
        if output.get("output_type") == "error":
            cell.error = printable(output["ename"])
        if greeting := data.get(LEARNER_DATA):
            lesson = lesson or greeting["lesson"]
            book.learner = book.learner or printable(greeting["name"])
        verdict = data.get(VERDICT_DATA)
        if verdict and verdict["mistake"] != "unknown exercise":
            cell.results.append(read_result(verdict, mine(output), saved.get("execution_count")))
        elif verdict and verdict["exercise"] not in book.made_with:
            cell.calls.pop(verdict["exercise"], None)
    book.learner = (typed_name or book.learner).strip(QUOTES + " ")
    if lesson:
        book.lessons.append(lesson if isinstance(lesson, int) else printable(lesson))


def read_result(verdict: dict[str, str], stamp: dict[str, Any], count: int | None) -> SavedVerdict:
    """A verdict of 0.1.0 has no stamp, and its cell's execution count stands for its time."""
    return SavedVerdict(
        printable(verdict["exercise"]),
        one_of("status", verdict["status"], LOOKS),
        printable(verdict["mistake"]),
        bool(stamp.get("extra")),
        float(stamp.get("time", count or 0)),
        [str(fingerprint) for fingerprint in stamp.get("code", [])],
    )


def typed_greeting(cell: CodeCell) -> tuple[Lesson | None, str]:
    """The lesson and the name in a call of `begin`, even if it was not run again, or cannot be."""
    typed = BEGIN.search(cell.code)
    if not typed:
        return None, ""
    lesson = int(typed["number"]) if typed["number"] else unquoted(typed["title"])
    return lesson, unquoted((typed["name"] or "").rstrip(", "))


def unquoted(typed: str) -> str:
    try:
        return printable(ast.literal_eval(typed))
    except SyntaxError:  # curly quotes, or a name beside the quotes
        return printable(typed.strip(QUOTES))
    except (ValueError, TypeError):  # an expression: only running it could tell
        return ""
