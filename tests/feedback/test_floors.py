"""The feedback on the benchmarks' wrong answers is at least as good as when it was last measured.

docs/checking.md gives the figures. Raise a floor when the checker improves.
"""

import pytest

from mazekit.checking.attempt import EXERCISES
from tests.benchmarks import (
    beginners,
    single_bugs,
    students,
    students_tuned,
    students_tuned_more,
    students_unseen,
)
from tests.benchmarks.beginners_answers import ANSWERS
from tests.benchmarks.single_bug_programs import PROGRAMS

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore::SyntaxWarning")]


@pytest.fixture(scope="module")
def answers():
    return list(beginners.trials(ANSWERS))


@pytest.fixture(scope="module")
def bugs():
    return [trial.result for trial in single_bugs.trials(PROGRAMS)]


def test_every_wrong_answer_fails(answers):
    assert [trial.answer["source"] for trial in answers if trial.verdict] == []


def test_a_faulty_line_is_named(answers):
    assert sum(trial.names_a_faulty_line for trial in answers) >= 95  # of 156


def test_few_marks_are_on_a_sound_line(answers):
    assert sum(trial.marks_a_sound_line for trial in answers) <= 4  # of 79 marks


def test_a_program_passes_without_its_bug_and_fails_with_it(bugs):
    assert "wrong before the bug was added" not in bugs
    assert bugs.count("still passes") <= 2


def test_a_single_bug_is_marked(bugs):
    assert bugs.count("the faulty line") >= 258  # of 303
    assert bugs.count("another line that fixes it") <= 10


@pytest.mark.parametrize(
    ("programs", "named"),
    [(students_tuned, 51), (students_tuned_more, 50), (students_unseen, 55)],
    ids=["tuned", "tuned_more", "unseen"],
)
def test_programs_like_first_year_students(programs, named, monkeypatch):
    for name in programs.TASKS:
        monkeypatch.setitem(EXERCISES, name, None)
    tried = list(beginners.trials(students.answers(programs)))
    assert not any(trial.verdict for trial in tried)
    assert sum(trial.names_a_faulty_line for trial in tried) >= named
    assert sum(trial.marks_a_sound_line for trial in tried) <= 2
