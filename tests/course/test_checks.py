import sys

import numpy as np
import pytest

from helpers import text
from helpers.course import check, hint, registry, show, solution
from helpers.course.exercises import Calculation
from helpers.course.judging import judge, same

EXERCISES = [exercise for lesson in registry.LESSONS for exercise in registry.exercises(lesson).values()]
each_exercise = pytest.mark.parametrize("exercise", EXERCISES, ids=lambda exercise: exercise.id)


@each_exercise
def test_the_solution_is_right(exercise):
    assert all(judge(exercise, solution(exercise.id), seed) for seed in range(2))
    assert exercise.hints


@each_exercise
def test_each_known_mistake_gets_its_own_message(exercise):
    assert exercise.mistakes
    for message, answer in exercise.mistakes.items():
        verdict = judge(exercise, answer)
        assert (verdict.status, verdict.misconception) == ("wrong", message)


@each_exercise
@pytest.mark.parametrize(
    "answer", [None, "text", -7, [[]], np.eye(2), lambda *_: 1 / 0, lambda *_: np.eye(2), sys.exit]
)
def test_nonsense_is_wrong_and_never_raises(exercise, answer):
    assert check(exercise.id, answer).status == "wrong"


@pytest.mark.parametrize(
    "exercise", [e for e in EXERCISES if not isinstance(e, Calculation)], ids=lambda e: e.id
)
def test_memorised_answers_fail_on_fresh_inputs(exercise):
    memory = {}
    assert judge(
        exercise, lambda *arguments: memory.setdefault(repr(arguments), exercise.solution(*arguments))
    )
    assert not judge(exercise, lambda *arguments: memory[repr(arguments)], seed=1)


def test_a_wrong_function_is_shown_its_smallest_failing_input(capsys):
    check("00-count-distinct", len)
    assert capsys.readouterr().out.splitlines()[1:] == [
        "  Input:     ['The', 'The']",
        "  Expected:  1",
        "  Got:       2",
        "  Likely cause: You counted every word, repeats included.",
    ]


def test_any_tie_break_is_right():
    best = solution("01-best-question")
    assert check(
        "01-best-question", lambda examples: best([(dict(reversed(f.items())), y) for f, y in examples])
    )


def test_a_function_may_change_its_input_and_print(capsys):
    def count(words):
        print("debugging")
        return len({words.pop().lower() for _ in range(len(words))})

    assert check("00-count-distinct", count)
    assert "debugging" not in capsys.readouterr().out


def test_an_unknown_id_lists_the_real_ones(capsys):
    assert not check("01-hapax", 1)
    assert "01-hapaxes" in capsys.readouterr().out


def test_hints_come_in_steps(capsys):
    shown = []
    for _ in range(3):
        hint("01-merge")
        shown.append(capsys.readouterr().out.count("Hint"))
    assert shown == [1, 2, 2]


def test_what_counts_as_the_same():
    assert same([(0, 0.3)], np.array([[0, 0.1 + 0.2]]))
    assert not any(
        same(*pair)
        for pair in [(["a", "b"], "ab"), (1.0, np.nan), ({"a": 1}, {}), (1, 10**400), ([1], [1, 1])]
    )


def test_show_gives_live_source_without_doctests():
    shown = show(text.tokenise, text.edits.fill_table).text
    assert "TOKEN.findall(text)" in shown
    assert "D[i, j] = best" in shown
    assert ">>>" not in shown
