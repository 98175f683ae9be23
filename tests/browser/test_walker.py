"""`mk.walk`, in JupyterLab and as a saved page. NetworkX says which routes are best."""

import re
from itertools import pairwise

import networkx as nx
import numpy as np
import pytest
from playwright.sync_api import expect

import mazekit as mk
from mazekit.course.mazes_shown import open_field
from mazekit.draw.colours import LIGHT
from tests.browser import lab
from tests.browser.hearing import listen, position_in
from tests.browser.seeing import (
    at_step,
    canvas,
    has_colour,
    ink,
    keys_along,
    middle_of,
    pixels,
    sentence,
    shortest,
    step_of,
)
from tests.draw.looking import image, where
from tests.helpers import RING, graph_of

PHONE = {"has_touch": True, "is_mobile": True, "device_scale_factor": 2}
UPRIGHT, SIDEWAYS = {"width": 360, "height": 640}, {"width": 640, "height": 360}
SMALL_LAPTOP = {"width": 800, "height": 600}
IS_REPAINTED = "(old) => document.querySelector('.mazekit-canvas').toDataURL() !== old"
FIELDS = {  # a size, and the cells to click in turn
    "square": ((9, 7), [(1, 1), (5, 5), (7, 0), (0, 3), (4, 4), (3, 5)]),
    "hex": ((9, 7), [(0, 2), (5, 5), (5, 1), (1, 4), (7, 0)]),
    "polar": ((6, 5), [(2, 1), (9, 3), (5, 2), (20, 4), (3, 4), (15, 4), (0, 0)]),
}
# Tries every key from every place that the blue disc gets to. For each place, it gives the fewest
# keys that lead there, and the points of the screen on the way.
EXPLORE = """(walker, blue) => {
  const canvas = walker.querySelector("canvas"), {width, height} = canvas;
  function disc() {
    const image = canvas.getContext("2d").getImageData(0, 0, width, height);
    const inks = new Uint32Array(image.data.buffer), box = canvas.getBoundingClientRect();
    const [first, last] = [inks.indexOf(blue), inks.lastIndexOf(blue)];
    return [box.x + (first % width + last % width) / 2, box.y + (first + last) / 2 / width];
  }
  const found = [{keys: [], points: [disc()]}];
  for (const {keys, points} of found) {
    for (const shiftKey of [false, true]) for (const way of ["Left", "Right", "Up", "Down"]) {
      const tried = [...keys, {key: `Arrow${way}`, shiftKey}];
      walker.querySelector(".mazekit-again").click();
      for (const key of tried) walker.dispatchEvent(new KeyboardEvent("keydown", key));
      const [x, y] = disc(), said = walker.querySelector("[role=status]").textContent;
      const isNew = found.every(({points: p}) => Math.hypot(p.at(-1)[0] - x, p.at(-1)[1] - y) > 3);
      if (isNew) found.push({keys: tried, points: [...points, [x, y]], said});
    }
  }
  walker.querySelector(".mazekit-again").click();
  return found;
}"""


@pytest.fixture
def game(saved):
    return lambda maze, fog=False, **screen: saved(mk.walk(maze, fog=fog), **screen)


def press(page, keys):
    for key in keys:
        page.keyboard.press(key)


def test_a_walk_in_the_lab_reaches_python_and_goes_on_without_it(notebook):
    source = "walk = mk.walk(mk.generate(7, 5, seed=3))\nwalk"
    book, maze = notebook(source), mk.generate(7, 5, seed=3)
    cell, route = book.go_to(1), shortest(maze)
    at_step(cell, 0)
    assert book.ask("walk.route, walk.seconds") == "([(0, 0)], 0.0)"
    book.page.mouse.click(*middle_of(cell, maze, maze.start))
    press(book.page, ["ArrowUp", "ArrowLeft", "m", "d", "d"])  # two walls, and the notebook's keys
    assert step_of(cell) == 0 and book.sources()[1:] == [source]

    walked = [*route[:3], *route[1:]]  # one step back, and on again
    press(book.page, keys_along(walked[:5]))
    expect(sentence(cell)).to_have_text("Steps: 4.")
    book.wait_until(f"walk.route == {walked[:5]} and walk.seconds > 0")
    press(book.page, keys_along(walked[4:]))
    said = f"reached the goal.*Steps: {len(route) + 1}.*shortest route.* {len(route) - 1} steps"
    expect(sentence(cell)).to_have_text(re.compile(said))
    press(book.page, ["ArrowUp", "ArrowLeft"])
    assert step_of(cell) == len(route) + 1
    book.wait_until(f"walk.route == {walked}")

    cell.get_by_role("button", name="Start again").click()
    book.wait_until("walk.route == [(0, 0)] and walk.seconds == 0")
    book.page.evaluate(f"{lab.PANEL}.sessionContext.shutdown()")
    press(book.page, keys_along(route))
    expect(sentence(cell)).to_contain_text("That is the shortest route")


def test_a_walk_comes_into_view_and_follows_the_theme(notebook):
    book = notebook("\n" * 15, "mk.walk(mk.generate(7, 5, seed=3))", "\n" * 30)
    book.command("notebook:clear-all-cell-outputs")
    book.go_to(2).locator(".cm-content").click()
    book.page.keyboard.press("Shift+Enter")
    cell = book.page.locator(".jp-Cell:has(.mazekit-walker)")
    at_step(cell, 0)
    book.page.wait_for_timeout(2000)  # JupyterLab goes on scrolling for a while
    assert book.page.evaluate(lab.WHOLLY_IN_VIEW)
    cell.locator(".mazekit-walker").focus()
    press(book.page, keys_along(shortest(mk.generate(7, 5, seed=3))[:4]))
    light = pixels(cell)
    book.command("apputils:change-theme", theme="JupyterLab Dark")
    try:
        book.page.wait_for_function(IS_REPAINTED, arg=light, timeout=20_000)
        assert not has_colour(cell, LIGHT["cells"][2])
        at_step(cell, 3)
    finally:
        book.command("apputils:change-theme", theme="JupyterLab Light")


def test_a_walk_follows_a_new_theme_that_leaves_its_size_alone(game):
    page = game(mk.generate(7, 5, seed=3), color_scheme="light")
    assert has_colour(page, LIGHT["cells"][2])
    light = pixels(page)
    page.emulate_media(color_scheme="dark")
    page.wait_for_function(IS_REPAINTED, arg=light, timeout=20_000)
    assert not has_colour(page, LIGHT["cells"][2])


@pytest.mark.parametrize(
    "options",
    [{"mask": RING}, {"shape": "hex"}, {"shape": "polar", "height": 3}],
    ids=str,
)
def test_keys_reach_every_cell_and_taps_reach_the_goal(game, options):
    maze = mk.generate(**{"width": 6, "height": 5} | options, seed=2, algorithm="kruskal")
    page, graph = game(maze, has_touch=True, viewport=UPRIGHT), graph_of(maze)
    found = page.locator(".mazekit-walker").evaluate(EXPLORE, ink(LIGHT["current"]))
    one_way = graph.to_directed()
    one_way.remove_edges_from([(maze.goal, other) for other in graph[maze.goal]])  # it ends there
    distances = nx.single_source_shortest_path_length(one_way, maze.start)
    assert sorted(len(each["keys"]) for each in found) == sorted(distances.values())

    (arrival,) = [each for each in found[1:] if "reached the goal" in each["said"]]
    for step, point in enumerate(arrival["points"]):
        page.touchscreen.tap(*point)
        at_step(page, step)
    expect(sentence(page)).to_contain_text(f"Steps: {distances[maze.goal]}. That is the shortest")


def test_a_tap_goes_along_a_corridor_and_stops_at_a_wall(game):
    maze = mk.generate(6, 4, seed=1, algorithm="binary_tree")  # its top row is one corridor
    page = game(maze, viewport=UPRIGHT, **PHONE)
    at_step(page, 0)
    page.touchscreen.tap(*middle_of(page, maze, (4, 0)))
    at_step(page, 4)
    page.get_by_role("button", name="Left").tap()
    at_step(page, 5)
    page.get_by_role("button", name="Up").tap()
    assert step_of(page) == 5

    cut_off = mk.Maze([[mk.E, mk.W, 0]])
    page = game(cut_off, viewport=UPRIGHT, **PHONE)
    expect(sentence(page)).to_contain_text("no route")
    page.touchscreen.tap(*middle_of(page, cut_off, (2, 0)))
    expect(sentence(page)).to_have_text("Steps: 1.")


def test_fog_hides_walls_and_costs_until_the_walker_is_near(game):
    corridor = [mk.E, *[mk.E | mk.W] * 4, mk.W | mk.S]
    shut, ajar = [0] * 5 + [mk.N], [0] * 4 + [mk.E, mk.W | mk.N]
    mazes = [mk.Maze([corridor, shut]), mk.Maze([corridor, ajar])]
    for one, other in mazes, [mazes[0].with_costs([[1] * 6, [far] + [1] * 5]) for far in (5, 9)]:
        pages = [game(maze, fog=True) for maze in (one, other)]
        for page in pages:
            at_step(page, 0)
            press(page, ["ArrowRight"] * 2)
        assert pixels(pages[0]) == pixels(pages[1])
        for page in pages:
            press(page, ["ArrowRight"] * 3 + ["ArrowDown"])
            expect(sentence(page)).to_contain_text("reached the goal")
        assert pixels(pages[0]) != pixels(pages[1])
        pages[0].get_by_role("button", name="Start again").click()
        assert pixels(pages[0]) == pixels(game(other, fog=True))


def test_a_walk_with_costs_is_compared_with_the_cheapest_route(game):
    rows = [[0.1, 9, 9, 0.1], [0.1, 0.1, 0.1, 0.1]]
    doors = [
        [mk.E | mk.S, mk.E | mk.W, mk.E | mk.W, mk.W | mk.S],
        [mk.E | mk.N, mk.E | mk.W, mk.E | mk.W, mk.W | mk.N],
    ]
    page = game(mk.Maze(doors).with_ends((0, 0), (3, 0)).with_costs(rows))
    at_step(page, 0)
    assert not has_colour(page, LIGHT["cells"][3])
    press(page, ["ArrowRight"] * 3)
    expect(sentence(page)).to_have_text(re.compile(r"Steps: 3. Cost: 18.1.*cheapest.*costs 0.5\.$"))
    assert has_colour(page, LIGHT["cells"][3])
    page.get_by_role("button", name="Start again").click()
    press(page, ["ArrowDown", *["ArrowRight"] * 3, "ArrowUp"])
    expect(sentence(page)).to_contain_text("Steps: 5. Cost: 0.5. That is the cheapest route")


@pytest.mark.parametrize("screen", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
def test_a_game_fits_a_phone_and_stays_still_under_the_finger(game, screen, tmp_path):
    maze = mk.generate(15, 12, seed=1)
    page, boxes = game(maze, viewport=screen, **PHONE), []
    for walked in shortest(maze)[:1], shortest(maze)[:2], shortest(maze)[1:]:
        press(page, keys_along(walked))
        lab.assert_fits(page.locator(".mazekit-player"), tmp_path / f"{len(walked)}.png")
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        boxes.append(canvas(page).bounding_box())
    assert all(a == b for a, b in pairwise(boxes))
    assert all(each.bounding_box()["height"] >= 38 for each in page.get_by_role("button").all())


def test_a_server_without_anywidget_gives_pictures_and_advice(browser, tmp_path):
    config = tmp_path / "JUPYTER_CONFIG_DIR" / "labconfig" / "page_config.json"
    config.parent.mkdir(parents=True)
    config.write_text('{"disabledExtensions": {"anywidget": true}}', encoding="utf-8")
    cells = ["mk.explore(6, 5, seed=1)", "mk.walk(mk.generate(6, 5, seed=1))", "mk.door_cell()"]
    with lab.mazekit_lab(tmp_path) as (url, token):
        lab.write_notebook(tmp_path / "work" / "bare.ipynb", "import mazekit as mk", *cells)
        book = lab.Notebook(lab.new_page(browser), f"{url}/lab/tree/bare.ipynb?token={token}")
        book.run_all()
        for source in cells:
            output = book.go_to(source).locator(".jp-OutputArea")
            expect(output.get_by_text("install anywidget")).to_be_visible()
            expect(output.locator("img")).to_be_visible()
            book.page.screenshot(path=tmp_path / f"{source[3:7]}.png")
            assert "javascript error" not in output.inner_text()
            expect(output.locator(".noUi-handle:visible, button:visible")).to_have_count(0)
        book.close()


def test_a_maze_in_fog_is_still_in_fog_when_its_notebook_is_opened_again(notebook):
    book = notebook("mk.walk(mk.generate(12, 9, seed=1), fog=True)")
    at_step(book.go_to(1), 0)
    name = book.page.evaluate(f"{lab.PANEL}.context.path")
    book.command("docmanager:save")
    book.close()
    stored = notebook(name=name).go_to(1).locator("img")
    expect(stored).to_be_visible()
    picture = image(stored.screenshot())
    height, width, _ = picture.shape
    middle = picture[height // 3 : -height // 3, width // 3 : -width // 3]
    assert where(middle, LIGHT["cells"][0]).all()


def blue_disc(page):
    """Where the walker is, from a picture of the screen."""
    screen = image(page.screenshot(scale="css"))
    y, x = np.argwhere(where(screen, LIGHT["current"])).mean(axis=0)
    return x, y


def test_a_long_name_on_a_phone_has_cells_that_a_finger_can_hit(game):
    maze = mk.generate(mask=mk.outline("Zoë Núñez"), seed=1)
    page = game(maze, viewport={"width": 390, "height": 844}, **PHONE | {"device_scale_factor": 3})
    expect(canvas(page)).to_have_css("-webkit-tap-highlight-color", "rgba(0, 0, 0, 0)")
    for step, (here, there) in enumerate(pairwise(shortest(maze)[:5]), 1):
        size, (x, y) = float(canvas(page).get_attribute("data-cell")), blue_disc(page)
        assert size >= 24  # the smallest target that WCAG 2.2 allows
        page.touchscreen.tap(x + size * (there[0] - here[0]), y + size * (there[1] - here[1]))
        at_step(page, step)
    assert canvas(page).evaluate("it => it.width * it.height") <= 4096**2  # an iPhone's limit


@pytest.mark.parametrize("is_phone", [False, True], ids=["laptop", "phone"])
def test_tiny_cells_are_enlarged_on_the_way_and_whole_at_the_goal(game, is_phone):
    maze = mk.generate(100, 3, seed=1, algorithm="binary_tree").with_ends((40, 0), (70, 0))
    screen = {"viewport": UPRIGHT, **PHONE} if is_phone else {"viewport": SMALL_LAPTOP}
    page = game(maze, **screen)

    def shows_all():
        return 100 * float(canvas(page).get_attribute("data-cell")) <= page.viewport_size["width"]

    assert shows_all() != is_phone
    press(page, ["ArrowRight"] * 29)
    assert not shows_all()
    assert blue_disc(page)[0] == pytest.approx(page.viewport_size["width"] / 2, abs=3)
    press(page, ["ArrowRight"])
    expect(sentence(page)).to_contain_text("That is the shortest route")
    assert shows_all()


@pytest.mark.parametrize("shape", FIELDS)
def test_a_click_in_an_open_field_walks_to_that_cell(game, shape):
    size, places = FIELDS[shape]
    maze = open_field(*size, shape)
    page = game(maze)
    heard = listen(page)
    for place in places:
        page.mouse.click(*middle_of(page, maze, place))
        assert position_in(heard()) == place
