import os
import subprocess
import sys

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import csr_array

from helpers import embeddings
from helpers.embeddings import CountVectors, GloVe, Word2Vec, glove, negative_sampling, networks, zeros
from helpers.embeddings.blocks import in_blocks

TOY = [["cats", "chase", "mice"], ["dogs", "chase", "cats"]]
TRAINERS = {
    "skip-gram": lambda **s: Word2Vec(n_jobs=1, **s),
    "cbow": lambda **s: Word2Vec(model="cbow", n_jobs=1, **s),
    "glove": GloVe,
    "counts": CountVectors,
}
each_trainer = pytest.mark.parametrize("make", TRAINERS.values(), ids=TRAINERS)


@given(
    st.lists(st.lists(st.sampled_from("abcd猫"), max_size=7), max_size=5), st.integers(1, 4), st.booleans()
)
def test_cooccurrences_match_brute_force(sentences, window, by_distance):
    sentences = [*sentences, ["a", "a"]]
    corpus = embeddings.encode(sentences, 2)
    expected = np.zeros((len(corpus.words),) * 2)
    for tokens in sentences:
        for i, a in enumerate(tokens):
            for j, b in enumerate(tokens):
                if 0 < abs(i - j) <= window and {a, b} <= set(corpus.words):
                    expected[corpus.words.index(a), corpus.words.index(b)] += (
                        1 / abs(i - j) if by_distance else 1
                    )
    assert embeddings.cooccurrences(corpus, window, by_distance).toarray() == pytest.approx(expected)


def test_ppmi_by_hand():
    found = embeddings.ppmi(csr_array([[4.0, 1], [1, 14]])).toarray()
    assert found == pytest.approx(np.array([[np.log(3.2), 0], [0, np.log(14 / 15 / 0.75)]]))


def test_windows_stay_inside_sentences():
    corpus = embeddings.encode([list("abc"), [], list("ab"), list("cba")], 1)
    contexts, centres = embeddings.window_arrays(corpus, 1)
    assert (contexts.tolist(), centres.tolist()) == ([[0, 2], [2, 0]], [1, 1])


def test_subsampling_keeps_the_stated_share():
    keep = embeddings.keep_probability([90_000, 10_000, 5], 0.009)
    assert keep == pytest.approx([0.11, 0.39, 1], abs=1e-3)
    ids = np.tile(np.array([0, 1, 2, -1], np.int32), 10_000)
    kept, starts = negative_sampling.subsampled(ids, np.array([0, len(ids)]), keep, np.random.default_rng(0))
    assert np.bincount(kept) / 10_000 == pytest.approx(keep, abs=0.02)
    assert starts.tolist() == [0, len(kept)]


def test_labelled_pairs():
    pairs = embeddings.labelled_pairs(["a", "b"], 1, ["x"], [3], negatives=1)
    assert pairs == [("a", "b", 1), ("a", "x", 0), ("b", "a", 1), ("b", "x", 0)]


@pytest.mark.parametrize("cbow", [False, True])
def test_a_step_of_negative_sampling_follows_autograd(cbow):
    E, Theta = np.random.default_rng(0).normal(0, 0.4, (2, 5, 16)).astype(np.float32)
    e, theta = (torch.tensor(matrix, requires_grad=True) for matrix in (E, Theta))
    inputs, targets, rate = np.array([1, 3], np.uint32), np.array([0, 2, 4], np.uint32), np.float32(1e-3)
    vectors = [e[[1, 3]].mean(dim=0)] if cbow else e[[1, 3]]
    sum(networks.negative_sampling_loss(v, theta[[0, 2, 4]]) for v in vectors).backward()
    room = negative_sampling.scratch(16, 1, 2)
    if cbow:
        negative_sampling.learn_from_mean(E, inputs, Theta, targets, rate, room)
    else:
        negative_sampling.learn(E, inputs, Theta, targets, rate, room.scores)
    # In CBOW each word takes the mean's whole step, as in the original word2vec.
    assert (e.detach().numpy() - E) / rate == pytest.approx(e.grad.numpy() * (1 + cbow), abs=0.01)
    assert (theta.detach().numpy() - Theta) / rate == pytest.approx(theta.grad.numpy(), abs=0.01)


def test_a_step_of_glove_follows_autograd():
    rng = np.random.default_rng(0)
    sides = [
        glove.Side(
            rng.normal(0, 0.3, (2, 16)).astype(np.float32), *np.float32([[0.1, 0.2], [1e4] * 2, [1e4] * 2])
        )
        for _ in range(2)
    ]
    arrays = [array for side in sides for array in side[:2]]
    Theta, b, E, c = tensors = [torch.tensor(array, requires_grad=True) for array in arrays]
    loss = 0.5 * (Theta[0] @ E[1] + b[0] + c[1] - 2) ** 2
    (loss / 2).backward()
    found = glove.learn(*sides, np.uint32([[0, 1]]), np.float32([2]), np.float32([0.5]), np.float32(1))
    assert found == pytest.approx(loss.item(), rel=1e-5)
    for array, tensor in zip(arrays, tensors):
        assert (tensor.detach().numpy() - array) * 100 == pytest.approx(tensor.grad.numpy(), abs=1e-3)


@each_trainer
def test_words_that_share_contexts_become_neighbours(make):
    rng = np.random.default_rng(0)
    sentences = [[f"{topic}{n}" for n in rng.integers(20, size=8)] for topic in "abc" * 700]
    sentences += [[f"{topic}{n}" for topic, n in zip("abc", rng.integers(20, size=3))] for _ in range(700)]
    vectors = make(dim=8).fit(sentences).vectors_
    assert vectors.matrix.shape == (60, 8)
    assert np.mean([vectors.neighbours(word, 1)[0][0][0] == word[0] for word in vectors.words]) > 0.95


@each_trainer
def test_a_generator_trains_as_a_list_does(make):
    from_list, from_generator = (make(min_count=1).fit(given).vectors_ for given in (TOY, iter(TOY)))
    assert from_list.words == ["cats", "chase", "mice", "dogs"]
    assert np.array_equal(from_list.matrix, from_generator.matrix)


def test_a_tiny_corpus_is_really_trained():
    once, often = (Word2Vec(min_count=1, epochs=n).fit(TOY).vectors_.matrix for n in (1, 200))
    assert np.abs(often).mean() > 3 * np.abs(once).mean()


def test_two_processes_agree():
    script = (
        "from helpers.embeddings import *\n"
        "for model in Word2Vec, GloVe:\n"
        f"    v = model(min_count=1, random_state=7, n_jobs=1).fit({TOY}).vectors_\n"
        "    print(v.words, v.matrix.tolist())"
    )
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second
    assert b"cats" in first


@pytest.mark.compiled
def test_threads_do_not_change_glove():
    sentences = np.random.default_rng(0).integers(300, size=(200, 30)).astype(str).tolist()
    one, two = (GloVe(dim=8, n_jobs=n).fit(sentences) for n in (1, 2))
    assert np.array_equal(one.vectors_.matrix, two.vectors_.matrix)
    assert one.losses_[-1] < one.losses_[0]


@each_trainer
@pytest.mark.parametrize(
    ("sentences", "settings", "message"),
    [
        (TOY, {"min_count": 5}, "no word reaches min_count=5"),
        ([], {}, "nothing to learn"),
        (["cats chase"], {}, "list of lists"),
        ([["a"], ["a"]], {"min_count": 1}, "neighbour"),
        (TOY, {"min_count": 1, "window": 0}, "window"),
        (TOY, {"min_count": 1, "window": 10**9}, "at most"),
        (TOY, {"min_count": 1, "dim": 0}, "dim"),
    ],
)
def test_bad_input(make, sentences, settings, message):
    with pytest.raises((ValueError, TypeError), match=message):
        make(**settings).fit(sentences)


@pytest.mark.parametrize("noise", [0, 2])
def test_zeros_join_the_counts_without_changing_them(noise, monkeypatch):
    monkeypatch.setattr(zeros, "PAIRS_A_PIECE", 20)
    rng = np.random.default_rng(0)
    X = (rng.random((40, 40)) < 0.05) * rng.integers(1, 9, (40, 40)).astype(np.float32)
    share = zeros.chance_shares(csr_array(X))
    pairs, x, rounds = in_blocks(zeros.with_zeros(csr_array(X), share, noise, rng, n_jobs=2), rng)
    assert len(set(map(tuple, pairs))) == len(pairs)
    assert x == pytest.approx(X[pairs[:, 0], pairs[:, 1]], abs=1e-12)
    assert x.sum() == X.sum()
    assert (len(x) > 2 * np.count_nonzero(X)) == bool(noise)
    for blocks in rounds:
        for side in 0, 1:
            used = [word for block in blocks for word in set(pairs[block, side])]
            assert len(used) == len(set(used))
