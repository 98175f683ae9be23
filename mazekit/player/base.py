"""What mazekit's widgets share: a still picture to fall back on, and tidying up after re-runs."""

from collections.abc import Iterator
from typing import Any

import ipywidgets as widgets
from IPython.core.getipython import get_ipython


def origin() -> tuple[Any, Any]:
    """Which notebook cell is running, and which run of it this is."""
    request = getattr(get_ipython(), "parent_header", None) or {}
    cell = request.get("metadata", {}).get("cellId") or request.get("content", {}).get("code")
    return cell, request.get("header", {}).get("msg_id")


def family(widget: widgets.Widget) -> Iterator[widgets.Widget]:
    """Every widget that belongs to this one. Each stays in memory until it is closed."""
    for child in getattr(widget, "children", ()):
        yield child
        yield from family(child)
    yield from (getattr(widget, name) for name in ("layout", "style") if widget.has_trait(name))


class Exhibit(widgets.Box):
    """A widget that closes when its cell is run again, and leaves a picture in a saved notebook."""

    alive: list["Exhibit"] = []

    def __init__(self, children: list[widgets.Widget]) -> None:
        self.cell, self.run = origin()
        for old in list(self.alive):
            if self.cell and old.cell == self.cell and old.run != self.run:
                old.close()
        super().__init__(children)
        self.alive.append(self)

    def still(self) -> tuple[bytes, dict[str, int]]:
        raise NotImplementedError

    def close(self) -> None:
        if self not in self.alive:
            return
        self.alive.remove(self)
        members = list(family(self))
        super().close()
        for member in members:
            member.unobserve_all()
            member.close()
        self.children = ()
        forget_output(self)

    def __del__(self) -> None:
        """Nothing is left to do: `alive` holds on to an exhibit until it has been closed."""

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        picture, size = self.still()
        data = super()._repr_mimebundle_(**kwargs) | {"image/png": picture}
        return data, {"image/png": size, "mazekit": {"still": True}}


def forget_output(value: object) -> None:
    """IPython keeps every cell's last value as Out[n] and _n: let go of this one."""
    if shell := get_ipython():
        for number, kept in list(shell.user_ns.get("_oh", {}).items()):
            if kept is value:
                del shell.user_ns["_oh"][number]
                for names in shell.user_ns, shell.user_ns_hidden:
                    names.pop(f"_{number}", None)
