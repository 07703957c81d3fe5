import math
from collections import Counter
from itertools import product

import numpy as np
import pytest
from gensim.corpora import Dictionary
from gensim.models import CoherenceModel
from hypothesis import given
from hypothesis import strategies as st
from sklearn.feature_extraction.text import CountVectorizer

from helpers import plots, topics
from helpers.topics import LDA, PLSA
from helpers.topics.chains import Chain
from helpers.topics.documents import Tokens
from helpers.topics.gibbs import Priors, infer

WORDS = [f"w{n}" for n in range(12)]
PHI = np.kron(np.eye(3), np.full(4, 0.25))
PLANTED = topics.generate(PHI, WORDS, 150, 30, alpha=0.3)
SEA = [["sea", "boat"], ["sea", "boat"], ["sea"], ["hill"]]


def log_joint(documents, words, z, K, V, alpha, beta):
    """By the chain rule, a token at a time."""
    seen, total = Counter(), 0
    for d, w, k in zip(documents, words, z):
        total += math.log(
            (seen["dk", d, k] + alpha)
            / (seen["d", d] + K * alpha)
            * (seen["kw", k, w] + beta)
            / (seen["k", k] + V * beta)
        )
        seen.update([("dk", d, k), ("d", d), ("kw", k, w), ("k", k)])
    return total


@pytest.mark.parametrize(("K", "words", "starts"), [(3, [0, 1, 0, 1], [0, 2, 2, 4]), (10, [0, 0], [0, 2])])
@pytest.mark.compiled
def test_the_sampler_visits_the_exact_posterior(K, words, starts):
    tokens = Tokens(np.int32(words), np.array(starts))
    chain = Chain(tokens, 2, K, Priors(*np.float32([0.5, 0.3, 0.6])), 1, np.random.default_rng(0))
    exact = {
        z: log_joint(tokens.documents, words, z, K, 2, 0.5, 0.3) for z in product(range(K), repeat=len(words))
    }
    visits = Counter()
    for _ in range(30_000):
        chain.sweep()
        visits[z := tuple(chain.groups[0][2].tolist())] += 1
    p = np.exp(list(exact.values()))
    assert np.abs(np.array([visits[z] for z in exact]) / 30_000 - p / p.sum()).sum() / 2 < 0.04
    assert chain.log_likelihood() * len(words) == pytest.approx(exact[z], abs=1e-5)


def test_inference_gives_the_exact_posterior_mean():
    phi = np.array([[0.7, 0.1], [0.3, 0.9]])
    weights = {
        z: phi[0, z[0]] * phi[1, z[1]] * (1.5 if z[0] == z[1] else 0.5) for z in product(range(2), repeat=2)
    }
    mean = sum(p * (z.count(0) + 0.5) / 3 for z, p in weights.items()) / sum(weights.values())
    assert infer(np.int32([0, 1]), phi, 0.5, 60_000, np.uint64(1))[0] == pytest.approx(mean, abs=0.01)


@pytest.mark.parametrize("K", [7, 40, 70])
@pytest.mark.compiled
def test_threads_keep_the_counts_true_and_repeat(K):
    rng = np.random.default_rng(0)
    tokens = Tokens(
        rng.integers(50, size=80_000, dtype=np.int32),
        np.array([0, *sorted(rng.integers(80_000, size=99)), 80_000]),
    )
    first, second = (
        Chain(tokens, 50, K, Priors(*np.float32([0.1, 0.01, 0.5])), 3, np.random.default_rng(1))
        for _ in range(2)
    )
    for chain in [first, second] * 3:
        chain.sweep()
    n_wk = np.zeros((50, K))
    for words, _, z in first.groups:
        np.add.at(n_wk, (words, z), 1)
    assert first.T == 3
    assert np.array_equal(first.tables()[1].sum(axis=1), np.bincount(tokens.words))
    assert np.array_equal(first.counts.n_wk[:, :K], n_wk)
    assert np.array_equal(first.counts.n_k, n_wk.sum(axis=0))
    assert np.array_equal(first.counts.n_dk.sum(axis=1), np.diff(tokens.starts))
    assert np.array_equal(first.counts.n_dk, second.counts.n_dk)


def test_one_topic_has_a_closed_form():
    model = LDA(1, alpha=0.1, beta=0.5).fit([["sea", "sea", "boat"], [], ["sea", "hill"]])
    assert dict(zip(model.words_, model.topic_word_[0])) == pytest.approx(
        {"sea": 7 / 13, "boat": 3 / 13, "hill": 3 / 13}
    )


@pytest.mark.parametrize("kind", [LDA, PLSA])
@pytest.mark.compiled
def test_planted_topics_are_recovered(kind):
    found = kind(3).fit(iter([*PLANTED, []])).top_words(4)
    assert sorted(map(sorted, found)) == sorted(sorted(WORDS[k : k + 4]) for k in (0, 4, 8))


@given(st.lists(st.lists(st.sampled_from("ab猫"), max_size=5), max_size=4), st.integers(1, 3))
def test_em_never_lowers_the_likelihood(documents, K):
    model = PLSA(K, n_iterations=6).fit([*documents, ["a"]])
    assert np.diff(model.log_likelihoods_).min() > -1e-9
    assert model.document_topic_.sum(axis=1) == pytest.approx(1)


@pytest.mark.compiled
def test_a_count_matrix():
    counter = CountVectorizer(analyzer=list)
    X = counter.fit_transform(PLANTED)
    model = LDA(3).fit(X, counter.get_feature_names_out())
    assert ["w0", "w1", "w2", "w3"] in map(sorted, model.top_words(4))
    assert model.transform(X) == pytest.approx(model.transform(PLANTED), abs=0.05)
    with pytest.raises(ValueError, match="whole-number"):
        LDA().fit(X / 7)


def test_unseen_documents(tmp_path):
    LDA(3, n_sweeps=30).fit(PLANTED[:60]).save(tmp_path / "lda.npz")
    model = LDA.load(tmp_path / "lda.npz")
    theta = model.transform([[], ["猫"], ["w0", "w1", "猫"] * 5, PLANTED[0]])
    assert theta[:2] == pytest.approx(1 / 3)
    assert theta[2].max() > 0.9
    assert np.array_equal(theta[3], model.transform([PLANTED[0]])[0])
    assert model.transform([]).shape == (0, 3)
    assert model.token_topics(["w0", "猫"]) == [theta[2].argmax(), None]
    unseen = topics.generate(PHI, WORDS, 100, 8, 0.3, random_state=1)
    assert 4 < model.perplexity(unseen, flattering=True) < model.perplexity(unseen) < 12
    words, intruder = topics.intrusion_question(model, 0)
    assert set(words) - set(model.top_words(5)[0]) == {intruder}


@pytest.mark.parametrize("times", [1, 3])
def test_perplexity_by_hand(times):
    found = topics.perplexity(
        [[0.7, 0.2, 0.1], [0.1, 0.2, 0.7]], [[0.5, 0.5], [0.9, 0.1]] * times, [[0, 1], [0, 0, 2]] * times
    )
    assert found == pytest.approx(2.8581565745)


def test_npmi_agrees_with_gensim():
    documents, groups = [words[:5] for words in PLANTED[:40]], [WORDS[:4], WORDS[2:9]]
    theirs = CoherenceModel(
        topics=groups,
        texts=documents,
        dictionary=Dictionary(documents),
        coherence="c_npmi",
        window_size=99,
        processes=1,
    )
    assert topics.npmi(groups, documents) == pytest.approx(theirs.get_coherence_per_topic())


def test_npmi_at_its_edges():
    apart, absent = topics.npmi([["sea", "hill"], ["sea", "comet"]], [*SEA, []])
    assert absent == -1 < apart < -0.9
    assert topics.npmi([["a", "b"]], [["a", "b"]]) == [1]


def test_prepare():
    documents = [["The", "Ships", "sail", "12"], ["ship", "sail", "rare"], ["sail"]]
    found = topics.prepare(
        documents, {"the"}, lambda word: word.removesuffix("s"), min_documents=2, max_share=0.7
    )
    assert found == [["ship"], ["ship"], []]


@pytest.mark.parametrize(
    ("documents", "settings", "message"),
    [
        ([], {}, "nothing to learn"),
        ([[]], {}, "nothing to learn"),
        (["a b"], {}, "list of lists"),
        (SEA, {"alpha": 0}, "alpha"),
        (SEA, {"n_topics": 10**6}, "at most"),
    ],
)
def test_bad_input(documents, settings, message):
    with pytest.raises((TypeError, ValueError), match=message):
        LDA(**settings).fit(documents)


def test_a_coloured_document_is_escaped():
    assert "<script>" not in plots.coloured_document(["<script>", "<script>"], [0, None]).markup


def test_a_sweep_cut_into_pieces_reaches_every_token(monkeypatch):
    monkeypatch.setattr("helpers.topics.chains.WEIGHTS_A_JOB", 300)
    tokens = Tokens(np.arange(60, dtype=np.int32), np.arange(0, 61, 3))
    chain = Chain(tokens, 60, 30, Priors(*np.float32([1e3, 1e3, 6e4])), 1, np.random.default_rng(0))
    first, moved = chain.groups[0][2].copy(), False
    for _ in range(5):
        chain.sweep()
        moved |= chain.groups[0][2] != first
    assert len(chain.pieces) == 7
    assert moved.all()


def test_plsa_is_saved_as_its_own_kind(tmp_path):
    model = PLSA(2).fit(SEA)
    model.save(tmp_path / "plsa.npz")
    assert PLSA.load(tmp_path / "plsa.npz").top_words(2) == model.top_words(2)
    with pytest.raises(ValueError, match="not a saved LDA"):
        LDA.load(tmp_path / "plsa.npz")


def test_tables_too_large_are_refused():
    with pytest.raises(ValueError, match="n_topics times"):
        PLSA(5_000).fit([[str(n) for n in range(50_000)]])
