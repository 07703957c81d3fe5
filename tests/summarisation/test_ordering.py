import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import csr_array
from scipy.stats import kendalltau

from helpers.summarisation import kendall_tau, order_by_date, order_by_entities, order_by_similarity
from helpers.summarisation.ordering import ranked_entities, transitions
from helpers.syntax import Tree


@given(st.integers(2, 12).flatmap(lambda n: st.permutations(range(n))))
def test_tau_agrees_with_scipy(order):
    assert kendall_tau(order) == pytest.approx(kendalltau(order, range(len(order))).statistic)


def test_dates_come_before_positions():
    assert order_by_date([10, 9, 9], [0, 4, 1]) == [2, 1, 0]


@pytest.mark.parametrize("kind", [list, np.array, csr_array])
def test_similarity_recovers_a_chain(kind):
    vectors = kind([[0, 1, 1, 0, 0], [0, 0, 0, 1, 1], [1, 1, 0, 0, 0], [0, 0, 1, 1, 0]])
    assert order_by_similarity(vectors, first=2) == [2, 0, 3, 1]
    assert order_by_similarity(vectors) == [1, 3, 0, 2]


def test_transitions_by_hand():
    entities = [["ann", "shop"], ["ann", "piano"], ["shop", "ann"], ["shop"], ["rain"]]
    assert transitions(entities) == ["continue", "retain", "shift", "break"]
    assert order_by_entities([entities[i] for i in (4, 2, 0, 1)], first=2) == [2, 3, 1, 0]


def test_a_subject_outranks_an_earlier_noun():
    tree = Tree(
        "Monday Ann ate figs".split(),
        "PROPN PROPN VERB NOUN".split(),
        [3, 3, 0, 3],
        "obl nsubj root obj".split(),
    )
    assert ranked_entities(tree) == ["ann", "figs", "monday"]


@given(st.lists(st.lists(st.sampled_from("abc"), max_size=3), max_size=6))
def test_every_sentence_is_placed_once(entities):
    vectors = [[sentence.count(letter) for letter in "abc"] for sentence in entities]
    assert (
        sorted(order_by_entities(entities)) == sorted(order_by_similarity(vectors)) == [*range(len(entities))]
    )


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: kendall_tau([0]), "at least two"),
        (lambda: kendall_tau([1, 1]), "all different"),
        (lambda: order_by_similarity(["One.", "Two."]), "a row of numbers"),
        (lambda: order_by_date([1], []), "same length"),
        (lambda: order_by_entities([["a"]], first=1), "first must be"),
        (lambda: order_by_entities([["a"]] * 101), "at most 100"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
