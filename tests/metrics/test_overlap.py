import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import precision_recall_fscore_support

from helpers import metrics


def test_worked_by_hand():
    assert metrics.span_f1([[(0, 3), (3, 5), (6, 10)]], [[(0, 5), (6, 10)]]) == pytest.approx(
        (1 / 2, 1 / 3, 0.4)
    )


@given(st.sets(st.integers(0, 9)), st.sets(st.integers(0, 9)))
def test_matches_scikit_learn(gold, predicted):
    flags = [[i in chosen for i in range(10)] for chosen in (gold, predicted)]
    expected = precision_recall_fscore_support(*flags, average="binary", zero_division=0)[:3]
    assert metrics.span_f1([gold], [predicted]) == pytest.approx(expected)


def test_lengths_must_match():
    with pytest.raises(ValueError, match="gold has 2, predicted has 1"):
        metrics.accuracy(["a", "b"], ["a"])
