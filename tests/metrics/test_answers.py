import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.metrics import mean_reciprocal_rank, mean_squad_scores, reciprocal_rank, squad_scores

phrases = st.lists(st.sampled_from(["the", "A", "cat", "Cat's", "U.S.", "—", "é", "a-b", "!"])).map(" ".join)


@pytest.mark.parametrize(
    ("prediction", "answers", "exact_match", "f1"),
    [
        ("The", ["the"], 1, 1),
        ("the Pacific Ocean.", ["Atlantic", "pacific ocean"], 1, 1),
        ("cat cat dog", ["cat"], 0, 0.5),
        ("dog cat", ["cat dog"], 0, 1),
        ("", [], 1, 1),
        ("cat", [], 0, 0),
        ("", ["cat", "the"], 0, 0),
    ],
)
def test_squad_scores_by_hand(prediction, answers, exact_match, f1):
    scores = squad_scores(prediction, answers)
    assert (scores.exact_match, scores.f1) == (exact_match, f1)


def test_squad_scores_agree_with_transformers():
    from transformers.data.metrics.squad_metrics import compute_exact, compute_f1

    @given(phrases, phrases)
    def agree(prediction, answer):
        scores = squad_scores(prediction, [answer])
        assert scores.exact_match == compute_exact(answer, prediction) <= scores.f1
        assert scores.f1 == pytest.approx(compute_f1(answer, prediction))

    agree()


def test_means():
    assert mean_squad_scores(["cat", "big dog"], [["cat"], ["dog"]]) == pytest.approx((0.5, 0.75, 1, 5 / 6))
    assert mean_reciprocal_rank([[0, 1, 1], [0, 0, 0], [1, 0, 1], []]) == 0.375


@given(st.integers(0, 20), st.lists(st.booleans()))
def test_only_the_first_hit_counts(n_wrong, rest):
    assert reciprocal_rank([False] * n_wrong + [True] + rest) == 1 / (n_wrong + 1)


def test_slips_are_refused():
    with pytest.raises(TypeError, match="list of strings"):
        squad_scores("cat", "cat")
    with pytest.raises(ValueError, match="True or False"):
        reciprocal_rank([7, 3])
    with pytest.raises(ValueError, match="number of questions"):
        mean_reciprocal_rank([])
