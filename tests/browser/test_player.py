import pytest
from playwright.sync_api import expect

import mazekit as mk
from tests.browser.lab import new_page, slider, type_value
from tests.helpers import typed

expect.set_options(timeout=30_000)


def canvas(cell):
    return cell.locator(".mazekit-canvas").first


def at_step(cell, step):
    expect(canvas(cell)).to_have_attribute("data-step", str(step))


def step_of(cell):
    return int(canvas(cell).get_attribute("data-step"))


def pixels(cell):
    return canvas(cell).evaluate("canvas => canvas.toDataURL()")


def position(cell, x, y):
    """Where a cell is on the screen, read from the rulers."""
    column, row = (cell.locator(f".mazekit-{name}") for name in ("above", "beside"))
    a, b = column.nth(x).bounding_box(), row.nth(y).bounding_box()
    return a["x"] + a["width"] / 2, b["y"] + b["height"] / 2


def test_sliders_drive_the_maze_and_the_panels_keep_in_step(notebook):
    book = notebook("player = mk.explore(6, 5, seed=1)\nplayer")
    cell, page = book.go_to(1), book.page
    at_step(cell, 59)
    box, before = cell.locator(".mazekit-player").bounding_box(), pixels(cell)
    assert box["height"] < 600

    slider(cell, "width").locator(".noUi-handle").press("ArrowRight")
    at_step(cell, 69)
    type_value(cell, "seed", 7)
    type_value(cell, "height", 4)
    at_step(cell, 55)
    assert pixels(cell) != before
    assert book.ask("player.maze == mk.generate(7, 4, seed=7)") == "True"
    page.mouse.move(*position(cell, 2, 1))
    doors = mk.generate(7, 4, seed=7).grid[1, 2]
    expect(cell.locator(".mazekit-readout")).to_contain_text(f"(2, 1) holds {doors} = {doors:04b}")

    scene = mk.explore(7, 4, seed=7).scenes[0]
    cell.get_by_role("button", name="Next dead end").click()
    dead_end = step_of(cell)
    assert scene.sentence(dead_end).startswith("Dead end")
    expect(cell.locator(".mazekit-sentence")).to_have_text(scene.sentence(dead_end))
    expect(cell.locator(".mazekit-running")).to_contain_text("stack.pop()")
    expect(cell.locator(".mazekit-chart")).to_contain_text(f"Stack depth: {dead_end - 1}")
    expect(cell.locator(".mazekit-item").first).to_have_text(
        str(scene.grid.cell(scene.at(dead_end)["cell"]))
    )
    expect(slider(cell, "step").locator(".widget-readout")).to_have_text(str(dead_end))
    page.wait_for_timeout(600)
    assert book.ask("player.step") == str(dead_end)
    assert cell.locator(".mazekit-player").bounding_box()["height"] == box["height"]


@pytest.mark.parametrize(
    "options", ["", "shape='polar', algorithm='wilson'", "shape='hex', solver='astar', braid=1"]
)
def test_a_frame_depends_only_on_its_step(notebook, options):
    call = f"mk.explore(9, 7, seed=1, step=40, {options})"
    cell = notebook(call, device_scale_factor=2).go_to(1)
    at_step(cell, 40)
    fresh = pixels(cell)
    assert canvas(cell).evaluate("c => c.width / c.clientWidth") == pytest.approx(2, abs=0.01)
    for keys in ["End", "ArrowLeft"], ["Home", "n", "ArrowRight"]:
        for key in keys:
            cell.locator(".mazekit-screen").press(key)
        assert pixels(cell) != fresh
        type_value(cell, "step", 40)
        at_step(cell, 40)
        assert pixels(cell) == fresh
    for key in ["ArrowRight"] * 9 + ["ArrowLeft"] * 9:
        cell.locator(".mazekit-screen").press(key)
    assert pixels(cell) == fresh


def test_plays_while_the_kernel_is_busy_and_survives_a_resize(notebook):
    book = notebook("mk.explore(25, 18, seed=1)", "mk.explore(3, 3, seed=1, step=2)", "import time")
    cell = book.go_to(1)
    at_step(cell, 899)
    book.page.evaluate(
        "() => { jupyterapp.shell.currentWidget.sessionContext.session.kernel"
        ".requestExecute({code: 'time.sleep(6)'}) }"
    )
    cell.locator(".widget-play button").first.click()
    book.page.wait_for_timeout(1500)
    assert 20 < step_of(cell) < 400
    book.wait_idle()
    type_value(cell, "width", 4)
    at_step(cell, 143)
    book.page.wait_for_timeout(700)
    at_step(cell, 143)
    expect(slider(cell, "step").locator(".widget-readout")).to_have_text("143")
    at_step(book.go_to(2), 2)


def test_twenty_reruns_leave_nothing_behind(notebook):
    book = notebook("import gc, ipywidgets", "mk.explore(25, 18, seed=1)")
    widgets = "len(ipywidgets.widgets.widget._instances)"
    before = book.ask(widgets)
    for _ in range(20):
        cell = book.run(2)
        at_step(cell, 899)
        cell.locator(".widget-play button").first.click()
    book.run(2), book.run(0), book.run(0)
    assert book.ask(widgets) == before
    scenes = "gc.collect() * 0 + sum(type(x).__name__ == 'Scene' for x in gc.get_objects())"
    assert book.ask(scenes) == "1"
    assert int(book.ask(scenes.replace("Scene", "Player"))) <= 4  # IPython's _, __ and ___
    frames = """() => new Promise(done => { let count = 0; const real = requestAnimationFrame;
        window.requestAnimationFrame = f => (count += f.name === "tick", real(f));
        setTimeout(() => done(count), 500) })"""
    assert book.page.evaluate(frames) == 0


def test_clicks_move_the_ends_errors_show_and_the_theme_is_followed(notebook):
    book = notebook("player = mk.explore(7, 5, seed=10**15, solver='bfs', menus=True)\nplayer")
    cell = book.go_to(1)
    expect(cell.locator(".mazekit-sentence")).to_contain_text("The route is")
    for end, place in ("goal", (3, 1)), ("start", (5, 4)):
        cell.get_by_label("click moves").select_option(end)
        book.page.mouse.click(*position(cell, *place))
        book.page.wait_for_timeout(700)
    assert book.ask("player.maze.start, player.maze.goal") == "((5, 4), (3, 1))"
    assert book.ask("player.maze.seed") == str(10**15)
    light = pixels(cell)
    book.command("apputils:change-theme", theme="JupyterLab Dark")
    expect(cell.locator(".mazekit-stage")).to_have_css("--wall", "#eef2f7")
    assert pixels(cell) != light and canvas(cell).bounding_box()["width"] > 200
    book.command("apputils:change-theme", theme="JupyterLab Light")
    cell.get_by_label("algorithm").select_option("sidewinder")
    cell.get_by_label("shape").select_option("hex")
    expect(cell.locator(".mazekit-error")).to_contain_text("needs whole rows and columns")


def test_a_saved_page_plays_alone_and_keeps_text_as_text(browser, tmp_path):
    line = "note = '</script><b>$x$ & {cell} ${data}'"
    mk.watch(typed(f"def f(grid, rng):\n    {line}"), 2, 1, seed=1).save(tmp_path / "run.html")
    page, requests = new_page(browser), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "run.html").as_uri())
    at_step(page, 0)
    page.get_by_role("button", name="Play").click()
    at_step(page, 2)
    page.locator("input").fill("1")
    expect(page.locator(".mazekit-running")).to_have_text(line)
    expect(page.locator(".mazekit-sentence")).to_have_text(f"Line 2: now {line}.")
    assert len(requests) == 1
    page.context.close()
