from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import logsumexp

from helpers.syntax import CRF
from helpers.syntax.chain import EDGE, forward_backward, viterbi
from helpers.syntax.crf_learning import gradients
from helpers.validation import NotFittedError


@st.composite
def chains(draw):
    T, K, rng = (
        draw(st.integers(1, 4)),
        draw(st.integers(1, 3)),
        np.random.default_rng(draw(st.integers(0, 999))),
    )
    return rng.normal(0, 3, (T, K)), rng.normal(0, 3, (K + 1, K + 1))


def all_scores(emissions, transitions):
    T, K = emissions.shape
    return {
        path: emissions[range(T), path].sum()
        + sum(transitions[pair] for pair in pairwise([EDGE, *path, EDGE]))
        for path in product(range(K), repeat=T)
    }


def own_word(words):
    return [[word] for word in words]


def test_viterbi_gives_up_a_word_for_a_better_sequence():
    emissions, transitions = (
        np.array([[3.0, 1], [2, 1], [2, 0]]),
        np.array([[-2.0, 1, 0], [1, -2, 0], [0, 0, 0]]),
    )
    assert viterbi(emissions, transitions).tolist() == [0, 1, 0]
    assert viterbi(emissions[:0], transitions).tolist() == []


@given(chains())
def test_inference_equals_brute_force(chain):
    scores = all_scores(*chain)
    log_z, labels, pairs = logsumexp(list(scores.values())), *map(np.zeros_like, chain)
    for path, score in scores.items():
        labels[range(len(path)), path] += np.exp(score - log_z)
        for pair in pairwise([EDGE, *path, EDGE]):
            pairs[pair] += np.exp(score - log_z)
    assert tuple(viterbi(*chain)) == max(scores, key=scores.get)
    for found, expected in zip(forward_backward(*chain), (log_z, labels, pairs)):
        np.testing.assert_allclose(found, expected, atol=1e-9)


@pytest.mark.parametrize("gold", [(1,), (0, 2), (2, 2, 0, 1)])
def test_the_gradient_equals_the_numerical_one(gold):
    rng = np.random.default_rng(0)
    tables = rng.normal(size=(len(gold), 3)), rng.normal(size=(4, 4))

    def loss():
        scores = all_scores(*tables)
        return logsumexp(list(scores.values())) - scores[gold]

    before = loss()
    for table, gradient in zip(tables, gradients(*tables, np.array(gold))):
        for cell in np.ndindex(table.shape):
            table[cell] += 1e-6
            assert gradient[cell] == pytest.approx((loss() - before) / 1e-6, abs=1e-5)
            table[cell] -= 1e-6


def test_a_long_sentence_with_large_scores_does_not_overflow():
    found = forward_backward(np.full((5000, 2), 900.0), np.zeros((3, 3)))
    assert found.log_z == pytest.approx(5000 * (900 + np.log(2)))
    np.testing.assert_allclose(found.labels, 0.5)


@pytest.mark.compiled
def test_it_learns_what_only_the_transitions_can_tell():
    sentences, labels = [["a", "x", "x"], ["б", "x", "x"], []], [["A"] * 3, ["B"] * 3, []]
    crf = CRF(own_word).fit(iter(sentences), iter(labels))
    assert crf.predict(sentences) == labels
    assert crf.predict([["б", "unseen"]]) == [["B", "B"]]
    assert list(crf.strongest_features("B", 1)) == ["б"]
    assert crf.marginals(["a", "x"]).sum(axis=1) == pytest.approx([1, 1])
    assert crf.marginals([]).shape == (0, 2)
    assert crf.predict([]) == []


def test_the_seed_decides_the_weights():
    first, same, other = (
        CRF(own_word, random_state=seed).fit([["a", "b"]], [["A", "B"]]).weights_.features
        for seed in (1, 1, 2)
    )
    assert first.tolist() == same.tolist() != other.tolist()


def test_bad_input_is_refused():
    data = [["a"]], [["A"]]
    for call, error, message in [
        (lambda: CRF(own_word).fit([], []), ValueError, "labels"),
        (lambda: CRF(own_word).fit([["a", "b"]], [["A"]]), ValueError, "Sentence 0 has 2"),
        (lambda: CRF(own_word).fit([["a"] * 1001], [list(map(str, range(1001)))]), ValueError, "1000"),
        (lambda: CRF(own_word, dropout=1).fit(*data), ValueError, "dropout"),
        (lambda: CRF(lambda words: []).fit(*data), ValueError, "0 lists for 1 tokens"),
        (lambda: CRF(lambda words: words).fit(*data), TypeError, "feature function"),
        (lambda: CRF(own_word).predict([["a"]]), NotFittedError, "fit"),
        (lambda: CRF(own_word).fit(*data).strongest_features("Z"), ValueError, "Choose from: A"),
    ]:
        with pytest.raises(error, match=message):
            call()


@pytest.mark.parametrize("infer", [viterbi, forward_backward])
def test_transitions_without_the_edge_are_refused(infer):
    with pytest.raises(ValueError, match="one more for the edge"):
        infer(np.zeros((2, 3)), np.zeros((3, 3)))


def test_an_endless_sentence_and_mismatched_weights_are_refused():
    crf = CRF(lambda words: [[word] for word in words]).fit([["a", "b"]], [["X", "Y"]])
    with pytest.raises(ValueError, match="at most 100,000 tokens"):
        crf.predict([["a"] * 100_001])
    with pytest.raises(ValueError, match="damaged"):
        crf.restore(crf.learnt() | {"feature_names": ["a", "b", "c"]})
