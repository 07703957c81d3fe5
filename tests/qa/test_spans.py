import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.qa.spans import NO_SPAN, TokenScores, as_pairs, best_answer, best_span, windows


def test_the_best_end_may_not_come_before_the_start():
    assert best_span([0, 3, 4, 0], [9, 0, 1, 5], max_length=3) == (0, 0, 9)
    assert best_span([0, 3, 5, 0], [9, 0, 1, 5], max_length=3) == (2, 3, 10)


@given(st.lists(st.tuples(st.integers(-4, 4), st.integers(-4, 4)), min_size=1), st.integers(1, 6))
def test_the_search_agrees_with_brute_force(scores, max_length):
    s, e = zip(*scores)
    allowed = [(i, j, s[i] + e[j]) for i in range(len(s)) for j in range(len(s)) if 0 <= j - i < max_length]
    assert best_span(s, e, max_length) == max(allowed, key=lambda span: span[2])


def test_an_answer_stays_within_one_stretch():
    first = TokenScores([(0, 2), (3, 5)], np.array([0, 5]), np.array([0, 0]))
    second = TokenScores([(6, 8), (9, 11)], np.array([1, 0]), np.array([0, 5]))
    assert best_answer("aa bb cc dd", [first, second], 4) == ("cc dd", 6, 11, 6)
    assert best_answer("", [], 4) == NO_SPAN


@given(st.integers(0, 40), st.integers(0, 5), st.integers(1, 5))
def test_every_span_as_short_as_the_overlap_is_whole_in_a_window(n, overlap, step):
    found = windows(n, overlap + step, overlap)
    assert all(0 < len(w) <= overlap + step and w.stop <= n for w in found)
    assert all(any(i in w and min(i + overlap, n - 1) in w for w in found) for i in range(n))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: best_span([], [], 3), "number of tokens"),
        (lambda: best_span([1], [1, 2], 3), "same length"),
        (lambda: best_span([1], [1], 0), "max_length"),
        (lambda: windows(9, 3, 3), "size"),
        (lambda: as_pairs("Who?", "Ann."), "not one string"),
        (lambda: as_pairs(["Who?"], [None]), "A passage must be a string"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises((TypeError, ValueError), match=message):
        call()
