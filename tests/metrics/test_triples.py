import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest

from helpers.metrics import Triple, carb_scores, triple_match, wilson_interval

SOLD = Triple("Ada", "sold", "the old boat")
slots = st.lists(st.sampled_from("abc"), min_size=1, max_size=3).map(" ".join)
triples = st.builds(Triple, slots, slots, slots, st.sampled_from([0.2, 0.5, 1.0]))


@given(st.integers(0, 50), st.integers(0, 50), st.sampled_from([0.8, 0.95]))
def test_the_interval_is_scipys(right, wrong, level):
    n = max(right + wrong, 1)
    expected = binomtest(right, n).proportion_ci(level, "wilson")
    assert wilson_interval(right, n, level) == pytest.approx(tuple(expected), abs=1e-9)


@pytest.mark.parametrize("arguments", [(0, 0), (3, 2), (-1, 2), (0.7, 10), (1, 2, 95)])
def test_impossible_samples_are_refused(arguments):
    with pytest.raises(ValueError, match=r"must|at most"):
        wilson_interval(*arguments)


@pytest.mark.parametrize(
    ("gold", "predicted", "expected"),
    [
        (SOLD, Triple("Ada", "bought", "the old boat"), (0, 0)),
        (SOLD, Triple("Ada", "sold", ""), (0, 0)),
        (SOLD, Triple("the old boat", "sold", "Ada"), (0.2, 0.2)),
        (SOLD, Triple("Ada", "sold", "the the"), (0.75, 0.6)),
        (Triple("Ada", "said", "no"), Triple("no", "said", "Ada"), (1, 1)),
        (Triple("Ada", "was", "late"), Triple("Ada", "be", "late"), (1, 1)),
        (Triple("Ada", "left", ""), Triple("Ada", "left", "early"), (1, 1)),
    ],
)
def test_matches_by_hand(gold, predicted, expected):
    assert triple_match(gold, predicted) == expected


def test_a_repeat_costs_precision_unless_a_threshold_removes_it():
    assert carb_scores([[SOLD]], [[SOLD, SOLD]]) == pytest.approx((0.5, 1, 2 / 3))
    assert carb_scores([[SOLD]], [[SOLD, SOLD._replace(confidence=0.5)]]) == (1, 1, 1)


def test_one_triple_can_recall_two():
    gold = [Triple("Ada", "sold", "boats"), Triple("Ada", "sold", "cars")]
    assert carb_scores([gold], [[Triple("Ada", "sold", "boats cars")]])[:2] == (0.75, 1)


@given(
    st.lists(
        st.tuples(st.lists(triples, min_size=1, max_size=3), st.lists(triples, max_size=3)),
        min_size=1,
        max_size=3,
    )
)
def test_the_sweep_equals_scoring_each_threshold_afresh(sentences):
    gold, predicted = zip(*sentences)
    afresh = [
        carb_scores(
            gold, [[t._replace(confidence=1) for t in found if t.confidence >= least] for found in predicted]
        )
        for least in (0.2, 0.5, 1.0)
    ]
    assert carb_scores(gold, predicted).f1 == pytest.approx(max(score.f1 for score in afresh))


def test_nothing_to_score():
    assert carb_scores([[SOLD]], [[]]) == (0, 0, 0)
    with pytest.raises(ValueError, match="no triples"):
        carb_scores([], [])


def test_carb_refuses_a_flat_list_and_a_crowded_sentence():
    with pytest.raises(TypeError, match="list of Triples"):
        carb_scores([SOLD], [SOLD])
    with pytest.raises(ValueError, match="at most 300"):
        carb_scores([[SOLD]], [[SOLD] * 301])
