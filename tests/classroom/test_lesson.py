"""`mazekit lesson`."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from mazekit.classroom.lesson import for_learners, without_answers
from mazekit.cli import main


def write(path, *cells):
    nbformat.write(new_notebook(cells=[new_code_cell(cell) for cell in cells]), path)
    return str(path)


@pytest.mark.parametrize(
    ("worked", "left"),
    [
        ("x = 1  # answer\ny = 2", "x = ...\ny = 2"),
        ("x, y=1, 2 #Answer ", "x, y=..."),
        ("def f():\n    return a == b  # answer", "def f():\n    return ..."),
        ("if x:\r\n    # Begin answer \r\n    y\r\n    # end answer\r\nz", "if x:\n    ...\nz"),
        ("# begin answer\nx = 1  # answer\n# end answer", "..."),
        ("x = 1  # answer: one\ny = 2 # answer (hard)", "x = ...\ny = ..."),
        ("# begin answers:\nx = 1\n# end answer.", "..."),
        ("# Answer: below\nx = 1  # answer it", "# Answer: below\nx = 1  # answer it"),
        ("x = 1  # the answer", "x = 1  # the answer"),
    ],
)
def test_answers_are_blanked(worked, left):
    assert without_answers(worked) == left


@pytest.mark.parametrize(
    "worked",
    [
        "# begin answer\nx = 1",
        "x = 1\n# end answer",
        "# begin answer\n# begin answer\n# end answer",
        "x = [1,\n     2]  # answer",
        "x = [  # answer\n1]",
        "f(x)  # answer",
        "f(\n    x=1,  # answer\n)",
    ],
)
def test_a_marker_that_would_leave_the_answer_in_is_refused(worked):
    with pytest.raises(ValueError, match="answer`"):
        without_answers(worked)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("worked.ipynb --out ./worked.ipynb", "worked notebook itself"),
        ("worked.ipynb --out link.ipynb", "worked notebook itself"),
        ("worked.ipynb --out a.ipynb --key worked.ipynb", "worked notebook itself"),
        ("worked.ipynb --out a.ipynb --key a.ipynb", "a name each"),
        ("plain.ipynb --out worked.ipynb", "holds worked answers"),
        ("plain.ipynb --out a.ipynb --key worked.ipynb", "holds worked answers"),
        ("worked.ipynb --out ann.ipynb", "holds somebody's answers"),
        ("worked.ipynb --out a.ipynb --key ann.ipynb", "holds somebody's answers"),
        ("worked.ipynb --out checks.py", "must end in .ipynb"),
        ("worked.ipynb --out nowhere/a.ipynb", "no folder"),
        ("checks.py --out a.ipynb", "checks.py is not a notebook"),
        ("broken.ipynb --out plain.ipynb", "cell 2 stopped with ZeroDivisionError"),
    ],
)
def test_nothing_is_lost(words, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    write("worked.ipynb", "x = 1  # answer")
    write("plain.ipynb", "x = ...")
    write("ann.ipynb", "mk.begin('Homework', name='Ann')")
    write("broken.ipynb", "", "1 / 0")
    (tmp_path / "link.ipynb").hardlink_to("worked.ipynb")
    (tmp_path / "checks.py").write_text("import mazekit")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(SystemExit, match="2"):
        main(["lesson", *words.split()])
    assert message in capsys.readouterr().err
    assert before == {path: path.read_bytes() for path in tmp_path.iterdir()}


def test_the_teachers_name_is_taken_out_and_a_marker_in_prose_is_refused():
    book = new_notebook(cells=[new_code_cell('mk.begin("Maps, 1", name="Ms Lee")  # (you)')])
    book.cells.append(new_markdown_cell("# Answer\nPut `# begin answer` on a line."))
    assert for_learners(book).cells[0].source == 'mk.begin("Maps, 1", name="")  # (you)'
    book.cells.append(new_markdown_cell("# begin answer\nFour.\n# end answer"))
    with pytest.raises(ValueError, match="in cell 3"):
        for_learners(book)


def test_files_beside_it_are_found_and_left_alone_and_doubts_are_told(tmp_path, capsys):
    (tmp_path / "checks.py").write_text("import mazekit as mk\nfor n in 'abc': mk.exercise(n, 5)")
    (tmp_path / "five.txt").write_text("5")
    worked = write(
        tmp_path / "worked.ipynb",
        "import checks, mazekit as mk\nmk.begin(10)",
        "a = int(open('five.txt').read())  # answer\nassert mk.check('a', a)",
        "b = 5\nmk.check('b', b)",
        "c = 6  # answer\nmk.check('c', c)\nopen('five.txt', 'w').close()",
    )
    for _ in "a first time", "over what that wrote":
        capsys.readouterr()
        main(["lesson", worked, f"--out={tmp_path}/a.ipynb", f"--key={tmp_path}/key.ipynb"])
    assert capsys.readouterr().err.splitlines() == [
        "Warning: b is correct already for the learner: is its answer marked?",
        "Warning: the worked answer to c is not correct (wrong)",
        "Warning: until it is answered, Run All stops at cell 2 (AssertionError)",
    ]
    assert (tmp_path / "five.txt").read_text() == "5" and len(list(tmp_path.iterdir())) == 5
    assert (
        "Correct" in nbformat.read(tmp_path / "key.ipynb", 4).cells[1].outputs[0].data["text/html"]
    )
    main(["report", str(tmp_path / "a.ipynb")])
    assert capsys.readouterr().out.count("never run") == 3
