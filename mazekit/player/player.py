"""The Player: sliders that remake a run, and a canvas that shows any step of it."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets as widgets
import traitlets

from ..arguments import one_of, whole
from ..draw.frames import still
from ..maze import Maze
from ..playback.scene import Scene
from ..playback.trace import Trace
from .base import Exhibit
from .controls import ROWS
from .sharing import SCRIPT, STYLE, save_playback

PANELS = ("stack", "source", "words", "variables", "sentence", "chart", "numbers")

Settings = dict[str, Any]
Build = Callable[[Settings], tuple[list[Trace], Any]]  # the traces, and the maze or its rows


class Canvas(anywidget.AnyWidget):
    _esm, _css = SCRIPT, STYLE
    show = traitlets.Dict().tag(sync=True)
    error = traitlets.Unicode().tag(sync=True)
    slider = traitlets.Unicode().tag(sync=True)


class StepSlider(widgets.IntSlider):
    # An echo from a busy kernel would drag the slider back to where it was long ago.
    value = traitlets.CInt(0).tag(sync=True, echo_update=False)
    max = traitlets.CInt(0).tag(sync=True, echo_update=False)


def check_panels(panels: Iterable[str]) -> list[str]:
    if not isinstance(panels, Iterable):
        raise TypeError(f"panels must be a list of names such as ['stack'], not {panels!r}")
    names = [panels] if isinstance(panels, str) else panels
    return [one_of("panel", name, PANELS) for name in names]


class Player(Exhibit):
    """Made by explore and watch. `controls` holds its sliders and menus by name."""

    def __init__(self, build: Build, settings: Settings, panels: list[str], step: Any) -> None:
        self.build, self.settings, self.panels = build, settings, panels
        self.remake()
        step = self.last if step is None else whole("step", step, 0)
        if step > self.last:
            raise ValueError(f"step is {step}, but this run ends at step {self.last}")
        slider = StepSlider(step, max=self.last, description="step").add_class("mazekit-step")
        self.canvas = Canvas(show=self.show(step), slider=slider.model_id)
        self.canvas.on_msg(self.clicked)
        self.controls, rows = {"step": slider}, []
        for row in ROWS:
            made = {name: make(settings[name]) for name, make in row.items() if name in settings}
            for name, control in made.items():
                control.description = name
                control.observe(self.changed, "value")
            if made:
                rows.append(widgets.HBox(list(made.values())).add_class("mazekit-controls"))
            self.controls |= made
        self.grey_out()
        super().__init__([*rows, self.canvas, slider])
        self.add_class("mazekit-player")

    @property
    def maze(self) -> Maze:
        """The finished maze, for the sliders as they stand."""
        if self.canvas.error:
            raise ValueError(f"the player has no maze: {self.canvas.error}")
        return Maze(self.result)

    @property
    def step(self) -> int:
        return self.controls["step"].value

    @property
    def last(self) -> int:
        return max(scene.last for scene in self.scenes)

    def save(self, path: str | Path) -> None:
        """Save the playback as a .gif, or as one .html file that plays without Python."""
        if self.canvas.error or not self.scenes:
            raise ValueError(f"nothing to save: {self.canvas.error or 'the player is closed'}")
        save_playback(self.scenes, self.show(0), path)

    def remake(self) -> None:
        traces, self.result = self.build(self.settings)
        self.scenes = [Scene(trace) for trace in traces]

    def show_panels(self) -> list[str]:
        """Side by side, there is room only for the sentence."""
        return [name for name in self.panels if len(self.scenes) == 1 or name == "sentence"]

    def show(self, step: int) -> dict[str, Any]:
        scenes = [scene.for_canvas() for scene in self.scenes]
        return {"scenes": scenes, "panels": self.show_panels(), "opens_at": step}

    def grey_out(self) -> None:
        for name, control in self.controls.items():
            control.disabled = name in self.settings.get("idle", ())

    def changed(self, change: Any) -> None:
        name = change.owner.description
        self.settings[name] = change.new
        if name in ("width", "height", "shape", "ends"):
            self.settings.pop("clicked", None)
        if name != "click moves":
            self.refresh()

    def clicked(self, _canvas: Canvas, message: dict[str, int], _buffers: Any) -> None:
        if self.scenes[0].ends:
            cell = self.scenes[0].grid.cell(message["cell"])
            self.settings.setdefault("clicked", {})[self.settings["click moves"]] = cell
            self.refresh()

    def refresh(self) -> None:
        """Show the run that the controls now ask for, or why there is none."""
        try:
            self.remake()
        except Exception as error:  # raised in a callback, it would show nowhere
            self.canvas.error = str(error) or repr(error)
            return
        self.grey_out()
        with self.canvas.hold_sync():
            self.canvas.show, self.canvas.error = self.show(self.last), ""
        slider = self.controls["step"]
        with slider.hold_sync():
            slider.max = self.last
            slider.value = self.last

    def still(self) -> tuple[bytes, dict[str, int]]:
        return still(self.scenes, self.step, self.show_panels())

    def close(self) -> None:
        if self in self.alive:
            super().close()
            self.canvas.on_msg(self.clicked, remove=True)
            self.canvas.show, self.scenes = {}, []

    def __repr__(self) -> str:
        return f"<Player: {' beside '.join(scene.name for scene in self.scenes) or 'closed'}>"
