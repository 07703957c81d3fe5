"""What marking runs in a student's kernel."""

import json

import pytest

from helpers.course.classroom.in_kernel import mark_answer

RIGHT = "def f(words):\n    return len({word.lower() for word in words})"
USES_HELPER = "def f(words):\n    return len(distinct(words))"
HELPERS = [
    "from builtins import set as bag\nLOWER = str.lower\nraise SystemExit",
    "def broken(:",
    "def distinct(words):\n    return bag(map(LOWER, words))",
]


@pytest.mark.parametrize(
    ("source", "others", "status", "details"),
    [
        (RIGHT, [], "right", ""),
        (f"%%time\nprint(missing)\n{RIGHT}\nraise SystemExit", [], "right", ""),
        (RIGHT.replace("f(", "g(") + "\ncheck('00-count-distinct', g)", [], "right", ""),
        (USES_HELPER, HELPERS, "right", ""),
        (USES_HELPER, [], "wrong", "NameError"),
        ("f = model", ["model = len or len.fit()"], "wrong", "does not define f"),  # it might train
        ("def f(:", [], "wrong", "not valid Python"),
    ],
)
def test_an_answer_runs_with_only_what_it_needs(source, others, status, details):
    verdict = json.loads(mark_answer("00-count-distinct", "f", others, source, seed=1))
    assert verdict["status"] == status
    assert details in verdict["details"]
