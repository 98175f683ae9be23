"""The player beside the usual tutorial's way, `interact` with a new figure for each frame."""

import random
import tempfile
from pathlib import Path
from statistics import median

from tests.benchmarks.timing import heading, row
from tests.browser import lab

# The baseline is given its run ready made, and has only to draw one array for each frame.
BASELINE = """
import ipywidgets as w, matplotlib.pyplot as plt, numpy as np, mazekit as mk
blocks = mk.generate({0}, {1}, seed=1).blocks()
opens = np.random.default_rng(1).integers(2 * {0} * {1}, size=blocks.shape)
def frame(step):
    plt.imshow(blocks | (opens > step), cmap="binary"); plt.title(step); plt.axis("off"); plt.show()
step = w.IntSlider(0, max=2 * {0} * {1} - 1, description="step")
play = w.Play(0, max=step.max, interval=16)
w.jslink((play, "value"), (step, "value"))
display(play)
w.interact(frame, step=step);
"""
# From moving a slider until the browser has painted the frame that answers it.
LATENCY = """async (slider, value) => {
  const cell = slider.closest(".jp-Cell"), started = performance.now();
  await new Promise((changed) => {
    new MutationObserver((_, watcher) => {
      const picture = cell.querySelector(".mazekit-canvas, img");
      if (!picture || (picture.tagName === "IMG" && picture === window.shown)) return;
      watcher.disconnect();
      changed(picture.decode?.());
    }).observe(cell.querySelector(".mazekit-stages") ?? cell, {subtree: true, childList: true});
    window.shown = cell.querySelector("img");
    slider.querySelector(".noUi-target").noUiSlider.set(value);
  });
  await new Promise((painted) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = painted;
    channel.port2.postMessage(0);
  }));
  return performance.now() - started;
}"""
# Different frames on screen in three seconds of play.
RATE = """(cell) => new Promise((done) => {
  const seen = new Set(), started = performance.now();
  cell.querySelector(".widget-play button").click();
  (function look() {
    seen.add(cell.querySelector(".mazekit-canvas")?.dataset.step ?? cell.querySelector("img")?.src);
    if (performance.now() - started < 3000) return requestAnimationFrame(look);
    cell.querySelector(".widget-play button").click();
    done(seen.size / 3);
  })();
})"""


def latency(cell, name, values):
    times = []
    for value in values:
        cell.page.wait_for_timeout(random.uniform(280, 330))
        times.append(lab.slider(cell, name).evaluate(LATENCY, value))
    return median(times)


def measure(browser, address, folder, width, height):
    last, found = 2 * width * height - 1, []
    nudges, jumps = range(last // 2, last // 2 + 25), random.Random(1).sample(range(1, last), 25)
    for index, source in enumerate([BASELINE, "import mazekit as mk\nmk.explore({}, {}, seed=1)"]):
        name = f"{width}-{index}.ipynb"
        lab.write_notebook(folder / name, source.format(width, height))
        book = lab.Notebook(lab.new_page(browser), address.format(name))
        cell = book.run(0)
        cell.locator(".mazekit-canvas, img").wait_for()
        times = [latency(cell, "step", values) for values in (nudges, jumps)]
        latency(cell, "step", [1])
        if index:
            cell.get_by_label("Speed").select_option("60")
        found.append([*times, cell.evaluate(RATE)])
        if index:
            seeds = latency(cell, "seed", range(2, 22))
            sizes = latency(cell, "width", [width - 1, width] * 10)
        book.close()
    (nudge, jump, rate), ours = found
    size, small = f"{width}×{height}", width < 100
    for what, mine, theirs, target in [
        ("step slider, one step", ours[0], nudge, 5 if small else 10),
        ("step slider, random jump", ours[1], jump, 5 if small else 10),
        ("new seed", seeds, nudge, 1.2 if small else 1),
        ("new size", sizes, nudge, 1.2 if small else 1),
    ]:
        row(f"{size}, {what}, ms", mine, theirs, f"{theirs / mine:.1f}×", f"{target}×")
    row(f"{size}, frames a second", ours[2], rate, f"{ours[2] / rate:.1f}×", "2.5×")


def main():
    heading("In the browser", "Player", "Baseline", "Speed", "Target")
    with tempfile.TemporaryDirectory() as home, lab.mazekit_lab(home) as (url, token):  # noqa: SIM117
        with lab.chromium() as browser:
            address = f"{url}/lab/tree/{{}}?reset&token={token}"
            for size in (25, 18), (100, 100):
                measure(browser, address, Path(home, "work"), *size)
