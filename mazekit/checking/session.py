"""The cells that this kernel has run. Each verdict is shown once, and stamped for the report."""

import os
import re
import sys
import time
from pathlib import Path
from typing import Any

from .attempt import EXERCISES
from .book import CodeCell, SavedVerdict, printable
from .verdict import VERDICT_DATA, Verdict

RUNS: list[CodeCell] = []  # the oldest first


def notebook_file() -> Path:
    """The notebook that Jupyter's server says that this kernel was started for. It may be none."""
    return Path(os.environ.get("JPY_SESSION_NAME", ""))


def last_saved() -> float:
    try:
        return notebook_file().stat().st_mtime if notebook_file().is_file() else 0
    except OSError:
        return 0


class Listener:
    """Follows the cells of an IPython shell, so that one which crashes is noted too."""

    def __init__(self, shell: Any) -> None:
        self.shell = shell
        self.run: Any = None
        self.shown: list[Verdict] = []
        shell.events.register("post_run_cell", self.finish)
        shell.display_formatter.ipython_display_formatter.for_type(Verdict, self.show_again)

    def cell_of(self, run: Any) -> CodeCell:
        if run is not self.run:
            self.run = run
            RUNS.append(CodeCell(run.info.cell_id, run.info.raw_cell or ""))
        return RUNS[-1]

    def finish(self, run: Any) -> None:
        self.shown.clear()
        if run:
            error = run.error_before_exec or run.error_in_exec
            cell = self.cell_of(run)
            cell.error = type(error).__name__ if error else ""
            cell.ended, cell.file_time = time.time(), last_saved()

    def show(self, verdict: Verdict, stamp: dict[str, object], is_printed: bool = False) -> None:
        """Without a stamp, it is not saved as a mark."""
        data = {"text/plain": repr(verdict), **verdict._repr_mimebundle_()}
        if is_printed:
            data = {"text/plain": "", VERDICT_DATA: data[VERDICT_DATA]}
        if not stamp:
            del data[VERDICT_DATA]
        self.shell.display_pub.publish(data, {"mazekit": stamp})

    def show_again(self, verdict: Verdict) -> None:
        """A cell's last value is displayed, but the cell that made a verdict has shown it."""
        if not any(verdict is shown for shown in self.shown):
            self.show(verdict, {})


LISTENERS: dict[object, Listener] = {}


def listen() -> Listener | None:
    """Follow the notebook's cells from now on, if there is a notebook."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell and shell not in LISTENERS:
        LISTENERS[shell] = Listener(shell)
    return LISTENERS.get(shell)


def announce(verdict: Verdict, extra: bool) -> Verdict:
    """Note a verdict, and in a notebook show it, wherever in its cell the check stands."""
    listener, name = listen(), printable(verdict.exercise)
    run = listener and listener.shell.displayhook.exec_result
    is_known = verdict.exercise in EXERCISES
    said = name, verdict.status, verdict.mistake, bool(extra), time.time()
    if not listener:  # in a script, each check takes the place of the last
        RUNS.append(CodeCell(f"check of {name}", "", [SavedVerdict(*said, code=[])] * is_known))
    if not listener or not run:  # a widget's callback belongs to no cell, and leaves no mark
        return verdict
    cell = listener.cell_of(run)
    result = SavedVerdict(*said, code=code_judged(name, cell))
    cell.results += [result] * is_known
    stamp = {"time": result.time, "code": result.code, "extra": result.extra}
    printed = re.search(rf"\bprint\([^()]*\bcheck\(\s*.{re.escape(name)}.\s*,", cell.code)
    listener.show(verdict, stamp, is_printed=bool(printed))
    listener.shown.append(verdict)
    return verdict


def code_judged(exercise: str, cell: CodeCell) -> list[str]:
    """Fingerprints of the cell with the check, and of the one that last defined the answer."""
    answer = cell.calls[exercise].answer if exercise in cell.calls else ""
    defining = (run for run in reversed(RUNS) if answer.isidentifier() and run.defines(answer))
    return sorted({cell.fingerprint, next(defining, cell).fingerprint})
