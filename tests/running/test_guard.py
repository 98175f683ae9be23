"""The one way to call a learner's function: on a laptop, and without what a browser lacks."""

import builtins
import os
import random
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import ipywidgets
import matplotlib.pyplot as plt
import numpy as np
import psutil
import pytest
from jupyter_client.manager import start_new_kernel

import mazekit as mk
from mazekit.running import tracer
from mazekit.running.guard import global_randomness, guarded
from tests.helpers import ITERATIVE, RECURSIVE, ROOT, edited, typed
from tests.maze.clock import hurry

FULL_SPEED = None  # as a budget of lines


def as_in_a_browser(patch):
    def no_thread(_):
        raise RuntimeError("can't start new thread")

    patch.setattr(threading.Thread, "start", no_thread)
    patch.delattr(signal, "signal")
    patch.setattr(tracer, "psutil", None)
    patch.setattr(tracer, "heap_size", lambda: psutil.Process().memory_info().rss)


@pytest.fixture(params=["laptop", "browser"])
def anywhere(request):
    """Runs a test twice: the second time there are no threads, signals or psutil."""
    with pytest.MonkeyPatch.context() as patch:
        if request.param == "browser":
            as_in_a_browser(patch)
        yield request.param
    mk.set_time_limit(0)


def run(source, lines=50_000):
    with guarded() as guard:
        return guard.run(typed(source), (), lines)


def in_a_new_python(code, *before, where="laptop", cwd=ROOT, **variables):
    """The words that the code prints. It can use the names in this file."""
    browser = "as_in_a_browser(pytest.MonkeyPatch())" * (where == "browser")
    code = f"from tests.running.test_guard import *\n{browser}\n{code}"
    paths = os.pathsep.join([str(ROOT), variables.pop("PYTHONPATH", "")]).rstrip(os.pathsep)
    variables = os.environ | variables | {"PYTHONPATH": paths}
    command = [*before, sys.executable, "-c", code]
    return subprocess.check_output(
        command, cwd=cwd, env=variables, text=True, timeout=300, encoding="utf-8"
    ).split()


def beginning_with(lines, imports=""):
    """A right recursive backtracker whose body begins with these lines."""
    body = "".join(f"    {line}\n" for line in lines.splitlines())
    return typed(imports + edited(RECURSIVE, "rng):\n", f"rng):\n{body}"))


# A sound function is left alone.


def test_a_function_that_computes_for_long_before_it_carves_is_called_once(anywhere):
    best_of = typed("""
        calls = []
        def f(grid, rng):
            calls.append(1)
            mazes = [mk.generate(4, 3, seed=seed) for seed in range(1500)]
            best = max(mazes, key=lambda maze: len(mk.solve(maze)))
            grid[:] = best.grid.tolist()
    """)
    if anywhere == "browser":
        mk.set_time_limit(600)  # it is slower there, and no test may depend on the clock
    maze = mk.generate(4, 3, seed=1, algorithm=best_of)
    assert len(mk.solve(maze)) == 12 and best_of.__globals__["calls"] == [1]


KRUSKAL = """
import sys
from mazekit.examples import join_sets
tracers = []
def f(graph, start, rng):
    walls = [(a, b) for a in graph for b in graph[a] if a < b]
    set_of = {cell: {cell} for cell in graph}
    passages = []
    rng.shuffle(walls)
    for a, b in walls:
        if b not in set_of[a]:
            passages.append((a, b))
            join_sets(set_of, a, b)
    tracers.append(sys.gettrace())
    return passages
"""


def test_kruskal_is_called_once_and_is_not_traced_where_a_signal_could_stop_it(anywhere):
    kruskal, size = typed(KRUSKAL), 60 if anywhere == "laptop" else 15
    assert mk.generate(size, size, seed=1, algorithm=kruskal).is_perfect
    [seen] = kruskal.__globals__["tracers"]
    assert (seen is None) == (anywhere == "laptop")


def test_generate_makes_no_call_of_its_own_for_each_cell():
    kruskal, calls = typed(KRUSKAL), []

    def count(frame, event, _):
        if event == "call" and frame.f_globals["__name__"].startswith("mazekit.maze"):
            calls.append(frame.f_code.co_name)

    mk.generate(40, 40, seed=1, algorithm=kruskal)
    sys.setprofile(count)
    try:
        mk.generate(40, 40, seed=2, algorithm=kruskal)
    finally:
        sys.setprofile(None)
    assert 0 < len(calls) < 100


def test_a_pause_is_not_held_against_a_right_answer(anywhere, monkeypatch):
    paused = [0]
    monkeypatch.setattr(tracer, "perf_counter", lambda: time.perf_counter() + paused[0])
    monkeypatch.setattr(builtins, "pause", lambda: paused.insert(0, paused[0] + 600), raising=False)
    assert mk.check("recursive_backtracker", beginning_with("pause()\npass\npause()"))
    assert paused[0] > 1000


def test_printing_is_kept_as_it_would_have_looked(anywhere, capsys):
    printing = 'print(3, 2, sep="x", end=";")\nprint("ok", flush=True)'
    verdict = mk.check("recursive_backtracker", beginning_with(f"{printing}\nreturn"))
    assert "3x2;ok" in verdict.message
    to_file = "file = io.StringIO()\nprint(3, 2, file=file)\nassert file.getvalue() == '3 2\\n'"
    assert mk.generate(3, 2, algorithm=beginning_with(f"{printing}\n{to_file}", "import io"))
    assert capsys.readouterr() == ("", "")


@pytest.mark.slow
@pytest.mark.parametrize("where", ["laptop", "browser"])
def test_numba_can_first_be_imported_inside_a_measure(where):
    pytest.importorskip("numba")
    code = """
assert "numba" not in sys.modules
f = typed("def f(maze):\\n    import numba\\n    return 7")
print(*mk.survey("prim", 2, 2, seeds=[1], measures=f)["f"])
import numba
print(numba.njit(lambda x: x + 1)(1))
numba.njit(lambda: print(3))()"""
    assert in_a_new_python(code, where=where) == ["7", "2", "3"]


@pytest.mark.parametrize("where", ["laptop", pytest.param("browser", marks=pytest.mark.slow)])
def test_a_plain_ipython_shell_will_do(where):
    code = """
from IPython.core.interactiveshell import InteractiveShell
with pytest.MonkeyPatch.context() as patch:
    patch.setattr("IPython.core.history.HistoryManager.enabled", False)  # it would need a thread
    shell = InteractiveShell.instance(user_ns={"mk": mk, "f": typed(RECURSIVE)})
shell.run_cell('''
print(mk.generate(3, 2, algorithm=f).is_perfect, mk.watch(f).maze.is_perfect)
print(mk.check("recursive_backtracker", f).status)''').raise_error()"""
    assert in_a_new_python(code, where=where) == ["True", "True", "correct"]


# Whose lines are they?


@pytest.mark.skipif(sys.platform == "win32", reason="needs a symbolic link")
@pytest.mark.parametrize("where", ["laptop", pytest.param("browser", marks=pytest.mark.slow)])
def test_only_the_learners_lines_are_steps_wherever_python_and_libraries_lie(where, tmp_path):
    (tmp_path / "python").symlink_to(sys.base_prefix)
    packages = tmp_path / ".local" / "lib" / "python3" / "site-packages"
    packages.mkdir(parents=True)
    (packages / "theirs.py").write_text(
        "def first(items):\n    return items[0]\n", encoding="utf-8"
    )
    (tmp_path / "mine.py").write_text("def same(value):\n    return value\n", encoding="utf-8")
    code = """
import queue
assert Path(queue.__file__).is_relative_to(Path.cwd() / "python")
lines = "waiting = queue.Queue()\\nwaiting.put(theirs.first(mine.same([1])))"
scene = mk.watch(beginning_with(lines, "import mine, queue, theirs"), 3, 2).scenes[0]
print(*[line.split()[1].partition("(")[0] for line in scene.listing if line.startswith("def ")])
for line in "theirs.first([])", "queue.Queue().get()":
    crashing = beginning_with(line, "import queue, theirs")
    print(line in mk.watch(crashing).scenes[0].verdict)
    print(line in mk.check("recursive_backtracker", crashing).message)"""
    home = {"PYTHONHOME": str(tmp_path / "python"), "PYTHONPATH": str(packages)}
    found = in_a_new_python(code, where=where, cwd=tmp_path, **home)
    assert found == ["f", "same", *["True"] * 4]


def test_a_folder_whose_name_only_begins_like_ours_is_the_learners():
    names = {"__name__": "mazekit_lessons", "__file__": f"{ROOT}/mazekit-lessons/mine.py"}
    exec(compile("def f():\n    while True: pass", names["__file__"], "exec"), names)
    with guarded() as guard:
        assert [line for _, line in guard.run(names["f"], (), 1000).frames] == [2]


# What does not end is stopped.

ENDLESS = {
    "spins": "def f():\n    while True: pass",
    "catches": "def f():\n    while True:\n        try:\n            while True: pass\n"
    "        except: pass",
    "in a library": "import heapq\ndef f():\n    heapq.nlargest(2, iter(int, 1))",
    "in mazekit": "def f():\n    while True: mk.generate(8, 6, seed=1)",
    "returns a count": "import itertools\ndef f():\n    return itertools.count()",
    "yields": "def f():\n    while True: yield 1",
}


@pytest.mark.parametrize("name", ENDLESS)
def test_an_endless_run_is_stopped_traced_or_not(name, anywhere, monkeypatch):
    mk.set_time_limit(600)
    assert run(ENDLESS[name], 5_000).ending == "endless"
    mk.set_time_limit(0)
    hurry(monkeypatch)
    for lines in 120_000, FULL_SPEED:
        assert run(ENDLESS[name], lines).ending in ("endless", "timeout")
    assert sys.gettrace() is None


@pytest.mark.parametrize(
    "use",
    [lambda f: mk.generate(algorithm=f), mk.watch, lambda f: mk.check("recursive_backtracker", f)],
    ids=["generate", "watch", "check"],
)
def test_one_interrupt_stops_a_function_that_catches_everything(use):
    function = typed("""
        import signal
        def f(grid, rng):
            signal.raise_signal(signal.SIGINT)
            while True:
                try:
                    while True: pass
                except: pass
    """)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            use(function)
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler and not sys.gettrace()
    finally:
        signal.signal(signal.SIGINT, before)


def test_other_endings_at_full_speed(anywhere):
    assert type(run("def f():\n    1 / 0", FULL_SPEED).error) is ZeroDivisionError
    assert run("def f():\n    f()", FULL_SPEED).ending == "deep"
    assert run("import sys\ndef f():\n    sys.exit()", FULL_SPEED).ending == "exit"
    swallows = "def f():\n    while True:\n        try: input()\n        except: pass"
    assert run(swallows, FULL_SPEED).ending == "input"


def test_the_clock_says_only_that_and_how_to_allow_longer(anywhere, monkeypatch):
    slow = beginning_with("for _ in range(20): sum(bytes(10**6))")
    hurry(monkeypatch, 1000)
    with pytest.raises(ValueError, match=r"after 5 seconds.*mk\.set_time_limit\(60\)") as raised:
        mk.generate(3, 2, algorithm=slow)
    assert " line " not in str(raised.value) and "loop" not in str(raised.value)
    verdict = mk.check("recursive_backtracker", slow)
    assert verdict.mistake == "timeout" and "set_time_limit" in verdict.message
    mk.set_time_limit(10**6)
    assert mk.generate(3, 2, algorithm=slow).is_perfect


@pytest.mark.parametrize("seconds", [-1, float("nan"), "60", None, True])
def test_a_bad_time_limit_is_refused(seconds):
    with pytest.raises(ValueError, match="seconds must be"):
        mk.set_time_limit(seconds)


@pytest.mark.parametrize(
    "line", ['mk.check("recursive_backtracker", f)', "mk.watch(f)", "mk.walk([[0]])"]
)
def test_a_line_that_is_indented_into_the_function_is_named(line, anywhere):
    function = typed(f"{RECURSIVE}    {line}")
    said = "This line is inside your function at line 13"
    assert said in mk.watch(function).scenes[0].verdict
    assert said in mk.check("recursive_backtracker", function).message
    with pytest.raises(ValueError, match=said):
        mk.generate(3, 2, algorithm=function)


@pytest.mark.parametrize("lines", range(5_000, 5_007))
def test_the_loop_that_never_ends_is_named_wherever_the_budget_runs_out(lines):
    source = """
        def helper(n):
            return [k for k in range(n) if k]
        def f():
            for turn in range(3):
                todo = [1]
                while todo:
                    for n in range(4):
                        helper(n)
    """
    assert [(f.f_code.co_name, line) for f, line in run(source, lines).frames] == [("f", 6)]


@pytest.mark.parametrize("work", ["mk.generate(8, 6, seed=1)", "statistics.mean([1, 2.5])"])
def test_it_is_named_too_when_the_work_is_not_the_learners(work, monkeypatch):
    monkeypatch.setattr(tracer, "perf_counter", lambda: 0)  # the clock must play no part
    source = f"import statistics\ndef f():\n    while True:\n        {work}"
    assert [line for _, line in run(source, 20_000).frames] == [3]


@pytest.mark.parametrize("lines", range(3_000, 3_006))
def test_a_stop_leaves_no_lock_held(lines, monkeypatch):
    function = typed("import queue\nq = queue.Queue()\ndef f():\n    while True: q.qsize()")
    with guarded() as guard:
        assert guard.run(function, (), lines).ending == "endless"
        hurry(monkeypatch, 1000)
        assert guard.run(function, (), FULL_SPEED).ending == "timeout"
    assert not function.__globals__["q"].mutex.locked()


def test_at_full_speed_the_memory_that_the_first_line_takes_is_counted():
    source = "def f():\n    text = 'a' * 200_000_000\n    while True: pass"
    assert run(source, FULL_SPEED).ending == "memory"


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak of memory as Linux gives it")
@pytest.mark.parametrize("where, most_mb", [("laptop", 600), ("browser", 500)])
def test_memory_is_stopped_before_it_has_grown_far(where, most_mb):
    """Untraced, a value can double twice between looks: that is 490 MB, and once more is 950."""
    code = """
def peak():  # not ru_maxrss, which begins at the size of the parent process
    return int(Path("/proc/self/status").read_bytes().split(b"VmHWM:")[1].split()[0]) // 1000
before = peak()
for first, again in [("[1]", "x += x"), ("'a'", "x = x + x"), ("[]", "x.append([0] * 10**5)"),
                     ("3", "x *= x"), ("np.ones(2)", "x = np.concatenate([x, x])")]:
    source = f"def f():\\n    x = {first}\\n    while True: {again}"
    outcome = run(source, 300_000)
    print(outcome.ending, run(source, FULL_SPEED).ending)
print(peak() - before)"""
    *endings, grown = in_a_new_python(code, where=where)
    assert endings == ["memory"] * 10 and int(grown) < most_mb


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs ulimit")
@pytest.mark.parametrize("where", ["laptop", "browser"])
def test_runaway_recursion_through_c_on_a_2_mb_stack(where):
    code = """
start = "import functools, sys\\n@functools.cache\\ndef g(n): return g(n + 1)\\n"
for body in "g(0)", "sys.setrecursionlimit(10**6); g(0)", "sum(f() for _ in 'a')":
    source = f"{start}def f():\\n    {body}"
    print(*(run(source, lines).ending for lines in (50_000, 10**6, FULL_SPEED)))"""
    found = in_a_new_python(code, "bash", "-c", 'ulimit -s 2048; exec "$0" "$@"', where=where)
    assert found == ["deep"] * 9


NAPS = [
    "from time import sleep as nap",
    "import time as t\nnap = lambda seconds: t.sleep(seconds)",
    "def nap(seconds):\n    from time import sleep\n    sleep(seconds)",
]


@pytest.mark.parametrize("imports", NAPS)
def test_sleeping_takes_no_time(imports, anywhere, monkeypatch):
    slept = []
    monkeypatch.setattr(time, "sleep", lambda seconds: slept.append(seconds))
    sleepy = beginning_with("nap(999)", imports)
    assert mk.generate(3, 2, algorithm=sleepy) and mk.watch(sleepy).maze
    if imports == NAPS[0]:
        endless = typed(
            f"{imports}\ndef f(grid, x, y, direction):\n    while True:\n        nap(999)"
        )
        assert mk.check("carve", endless).status == "endless"
    assert 999 not in slept
    sleepy.__globals__["nap"](999)
    assert 999 in slept


# Random numbers, and sliders, which call back on another thread.


def test_global_randomness_is_noticed_until_it_is_reseeded():
    with guarded() as guard:
        for call in "random.random()", "np.random.rand()", "np.random.rand(312)":
            assert not guard.used_global_random()
            guard.run(typed(f"def f(): {call}"), (), 100)
            assert guard.used_global_random()
            guard.reseed()


def test_global_randomness_is_put_back(anywhere):
    before = global_randomness()
    run("def f(): random.random(), np.random.rand()")
    assert global_randomness() == before


def test_a_slider_on_another_thread_is_guarded_too(monkeypatch):
    hurry(monkeypatch)
    found = []
    thread = threading.Thread(target=lambda: found.append(run(ENDLESS["spins"], FULL_SPEED).ending))
    thread.start()
    thread.join()
    assert found == ["timeout"]


@pytest.mark.parametrize(
    ("imports", "shuffle"),
    [
        ("", "random.shuffle"),
        ("", "np.random.shuffle"),
        ("from random import shuffle", "shuffle"),
        ("from numpy.random import shuffle", "shuffle"),
    ],
)
def test_a_slider_leaves_a_running_cells_random_numbers_and_prints_alone(imports, shuffle, capsys):
    def draw():
        return random.random(), np.random.rand()

    def seed():
        random.seed(5)
        np.random.seed(5)

    def let_the_cell_run():
        if threading.current_thread() is not threading.main_thread() and is_moving:
            turns.wait(60)
            turns.wait(60)

    source = edited(RECURSIVE, "rng.shuffle", shuffle) + "    let_the_cell_run()"
    function, turns, is_moving = typed(imports + source), threading.Barrier(2), False
    function.__globals__["let_the_cell_run"] = let_the_cell_run
    player = mk.watch(function, 4, 3, seed=1)
    player.seconds_a_cell = 0  # so that a move makes no preview, and calls the function once
    seed()
    undisturbed = [draw() for _ in range(3)]
    seed()
    drawn, is_moving = [draw()], True
    slider = threading.Thread(target=setattr, args=(player.controls["seed"], "value", 2))
    slider.start()
    turns.wait(60)
    drawn.append(draw())
    print("from the cell")
    turns.wait(60)
    slider.join()
    drawn, is_moving = [*drawn, draw()], False
    assert drawn == undisturbed and capsys.readouterr().out == "from the cell\n"
    assert player.maze == mk.generate(4, 3, seed=2, algorithm=function)


# A check leaves no trace, though its search for the line runs thousands of edits.


def check_wrong(before, *lines):
    """Check a `carve` that has these lines and forgets the second door. Give its variables."""
    body = "".join(f"    {line}\n" for line in [*lines, "grid[y][x] |= direction"])
    function = typed(f"{before}\ndef f(grid, x, y, direction):\n{body}")
    names = function.__globals__
    variables = dict(names)
    assert mk.check("carve", function).status == "wrong"
    assert names.keys() == variables.keys() and all(names[n] is variables[n] for n in names)
    return names


def test_a_check_changes_none_of_the_notebooks_variables(anywhere):
    lines = "global total", "total = 36", "seen.append(x)", "sum = total"
    names = check_wrong("total, seen = 0, []", *lines)
    assert (names["total"], names["seen"]) == (0, []) and "sum" not in names


@pytest.mark.parametrize(
    "line", ["keep(name, grid)", "open(name, 'w').close()", "Path(name).write_text('')"]
)
def test_a_check_overwrites_no_file_that_the_answer_does_not_name(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("maze2.png").write_text("mine", encoding="utf-8")
    imports = "from numpy import savetxt as keep\nfrom pathlib import Path"
    check_wrong(imports, "number = 1 * 1", "name = f'maze{number}.png'", line)
    assert Path("maze2.png").read_text(encoding="utf-8") == "mine"
    assert {path.name for path in tmp_path.iterdir()} <= {"maze1.png", "maze2.png"}


def test_a_check_opens_no_figure(anywhere):
    mine = plt.figure()
    imports = "import matplotlib.pyplot as plt\nfrom matplotlib.pyplot import figure"
    check_wrong(imports, "plt.subplots(1, 2)[1][0].imshow(grid)", "figure()", "mk.plot(grid)")
    assert plt.get_fignums() == [mine.number] and not mine.axes


@pytest.mark.parametrize("line", ["ipywidgets.IntSlider()", "mk.door_cell(1)"])
def test_a_check_opens_no_widget(line, anywhere, monkeypatch):
    made = []
    monkeypatch.setattr(ipywidgets.Widget, "_widget_construction_callback", made.append)
    assert not mk.check("carve", typed(f"import ipywidgets\ndef f(grid, x, y, way):\n    {line}"))
    assert sum(widget.comm is not None for widget in made) == 0


def test_a_check_advances_no_generator_of_random_numbers(anywhere):
    before = global_randomness()
    names = check_wrong(
        "a, b, c = np.random.default_rng(1), np.random.RandomState(1), random.Random(1)",
        "a.random(), b.rand(), c.random(), np.random.rand(), random.random()",
    )
    assert names["a"].random() == np.random.default_rng(1).random()
    assert names["b"].rand() == np.random.RandomState(1).rand()
    assert names["c"].random() == random.Random(1).random() and global_randomness() == before


# JupyterLab's debugger.


@contextmanager
def debugged_kernel():
    """A kernel's client, and a function that sends a request to its debugger."""
    manager, client = start_new_kernel(startup_timeout=200)

    def ask(command, **arguments):
        request = {"type": "request", "seq": 1, "command": command, "arguments": arguments}
        client.control_channel.send(client.session.msg("debug_request", request))
        reply = client.get_control_msg(timeout=200)["content"]
        assert reply["success"]
        return reply.get("body")

    try:
        for command in "initialize", "attach", "configurationDone":
            ask(command, adapterID="python")
        yield client, ask
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


@pytest.mark.slow
def test_the_kernel_lives_with_the_debugger_on():
    code = f"""import mazekit as mk
{ENDLESS["catches"].replace("f()", "f(grid, rng)")}
def g(grid, rng): g(grid, rng)
assert [mk.check("recursive_backtracker", each).status for each in (f, g)] == ["endless"] * 2
try:
    mk.generate(2, 2, algorithm=f)
except ValueError as error:
    assert "stopped" in str(error)"""
    with debugged_kernel() as (client, _):
        assert client.execute_interactive(code, timeout=200)["content"]["status"] == "ok"


@pytest.mark.slow
@pytest.mark.skipif(sys.version_info < (3, 12), reason="no breakpoint is met while mazekit traces")
def test_a_right_answer_is_correct_after_a_pause_at_a_breakpoint():
    code = f"""import mazekit as mk
from mazekit import DX, DY, OPPOSITE, E, N, S, W{ITERATIVE}
verdict = mk.check("perfect_maze", f)
assert verdict, verdict"""
    with debugged_kernel() as (client, ask):
        source = {"path": ask("dumpCell", code=code)["sourcePath"]}
        line = code.splitlines().index("    stack = [(0, 0)]") + 1
        ask("setBreakpoints", source=source, breakpoints=[{"line": line}])
        client.execute(code)
        while (event := client.get_iopub_msg(timeout=60)["content"]).get("event") != "stopped":
            pass
        time.sleep(5)  # longer than the check allows a call
        ask("setBreakpoints", source=source, breakpoints=[])
        ask("continue", threadId=event["body"]["threadId"])
        reply = client.get_shell_msg(timeout=200)["content"]
        assert reply["status"] == "ok", reply["evalue"]
