import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.ngrams import END, START, NgramModel, list_ngrams
from helpers.ngrams.smoothing import estimate_discount
from helpers.ngrams.trie import is_sound
from helpers.text.vocabulary import UNK
from helpers.validation import NotFittedError

TOY = [["we", "row"], ["we", "sail"]]
corpora = st.lists(st.lists(st.sampled_from(["a", "b", "c", "é", "猫"]), max_size=7), min_size=1, max_size=8)
sentences = st.lists(st.sampled_from(["a", "b", "c", "猫", "new"]), max_size=6)
orders, min_counts = st.integers(1, 5), st.integers(1, 3)


class BruteForce:
    """The textbook's equations, over a table of tuples."""

    def __init__(self, corpus, n, min_count):
        self.n = n
        self.known = {w for w, c in Counter(w for s in corpus for w in s).items() if c >= min_count}
        self.words = [*self.known, UNK, END]
        padded = map(self.padded, corpus)
        self.c = Counter(s[i : i + k] for s in padded for k in range(1, n + 1) for i in range(len(s) - k + 1))

    def padded(self, sentence):
        return (START, *(w if w in self.known else UNK for w in sentence), END)

    def events(self, sentence):
        s = self.padded(sentence)
        return [(s[max(i - self.n + 1, 0) : i], s[i]) for i in range(1, len(s))]

    def add_k(self, h, w, k):
        total = sum(self.c[(*h, v)] + k for v in self.words)
        return (self.c[(*h, w)] + k) / total if total else 0.0

    def adjusted(self, gram):
        if len(gram) == self.n or gram[0] == START:
            return self.c[gram]
        return sum(self.c[(before, *gram)] > 0 for before in [START, *self.words])

    def discount(self, order):
        seen = Counter(self.adjusted(gram) for gram in self.c if len(gram) == order and gram != (START,))
        return seen[1] / (seen[1] + 2 * seen[2]) if seen[1] and seen[2] else 0.75

    def kneser_ney(self, h, w, discount):
        shorter = self.kneser_ney(h[1:], w, discount) if h else 1 / len(self.words)
        c, d = {v: self.adjusted((*h, v)) for v in self.words}, discount or self.discount(len(h) + 1)
        total, followers = sum(c.values()), sum(map(bool, c.values()))
        return (max(c[w] - d, 0) + d * followers * shorter) / total if total else shorter


def test_listing_ngrams():
    words = "I would like to go".split()
    assert list_ngrams(words, 4) == [("I", "would", "like", "to"), ("would", "like", "to", "go")]
    assert list_ngrams(words, 6) == list_ngrams([], 1) == []
    with pytest.raises(TypeError, match="Split it"):
        list_ngrams("I would", 2)


def test_perplexity_counts_the_end_marker_but_not_the_start():
    model = NgramModel(2, "none").fit(TOY)
    assert model.perplexity([["we", "row"]]) == pytest.approx(1.2599210499)
    assert model.perplexity([["row", "we"]]) == math.inf


def test_an_unseen_word_takes_the_probability_of_the_rare_ones():
    model = NgramModel(2, "none", min_count=2).fit(TOY)
    assert model.words_ == [UNK, "we", END]
    assert model.perplexity([["we", "swim"]]) == 1


def test_kneser_ney_prefers_the_word_with_more_contexts():
    model = NgramModel(2, discount=0.5).fit([["hong", "kong"]] * 4 + [["hot", "tea"], ["iced", "tea"]])
    # Eight different bigrams end in six different words, and the vocabulary has seven.
    shared = 0.5 * 6 / 8 / 7
    assert model.probability("kong", ["new"]) == pytest.approx((1 - 0.5) / 8 + shared)
    assert model.probability("tea", ["new"]) == pytest.approx((2 - 0.5) / 8 + shared)


def test_the_discount_is_estimated_from_the_rarest_counts():
    assert estimate_discount(np.array([1, 1, 1, 2, 7])) == 3 / 5
    assert estimate_discount(np.array([1, 1])) == 0.75


@given(
    corpora, st.lists(sentences, min_size=1, max_size=3), orders, min_counts, st.sampled_from([None, 0.4, 1])
)
def test_kneser_ney_equals_brute_force(corpus, held_out, n, min_count, discount):
    model, oracle = (
        NgramModel(n, discount=discount, min_count=min_count).fit(corpus),
        BruteForce(corpus, n, min_count),
    )
    scored = [*held_out, corpus[0]]
    expected = [oracle.kneser_ney(h, w, discount) for s in scored for h, w in oracle.events(s)]
    assert np.exp(model.log_probabilities(scored)) == pytest.approx(expected)
    assert [model.probability(w, h) for s in scored for h, w in oracle.events(s)] == pytest.approx(expected)


@given(corpora, sentences, orders, min_counts, st.sampled_from([0, 0.1, 1]))
def test_add_k_and_maximum_likelihood_equal_brute_force(corpus, sentence, n, min_count, k):
    model = NgramModel(n, "add-k" if k else "none", k=k or 1, min_count=min_count).fit(corpus)
    oracle, scored = BruteForce(corpus, n, min_count), [sentence, corpus[0]]
    expected = [oracle.add_k(h, w, k) for s in scored for h, w in oracle.events(s)]
    assert np.exp(model.log_probabilities(scored)) == pytest.approx(expected)


@pytest.mark.parametrize("smoothing", ["add-k", "kneser-ney"])
@given(corpora, st.lists(st.sampled_from(["a", "b", "new", START, END]), max_size=6), orders, min_counts)
def test_distributions_sum_to_one(smoothing, corpus, context, n, min_count):
    p = NgramModel(n, smoothing, min_count=min_count).fit(corpus).distribution(context)
    assert p.min() > 0
    assert p.sum() == pytest.approx(1, abs=1e-9)


@pytest.mark.parametrize("smoothing", ["add-k", "kneser-ney"])
@pytest.mark.parametrize("context", [["sail", "row"], ["zzz", "we"], [START, "we"]])
def test_an_unseen_context_has_a_distribution(smoothing, context):
    model = NgramModel(3, smoothing).fit(TOY)
    assert sum(model.probability(w, context) for w in model.words_) == pytest.approx(1, abs=1e-9)
    assert model.probability(START, context) == 0


def test_sampling_follows_the_probabilities_and_the_seed():
    model = NgramModel(2, "none", random_state=0).fit([TOY[0]] * 3 + [TOY[1]])
    drawn = Counter(" ".join(model.generate()) for _ in range(400))
    assert set(drawn) == {"we row", "we sail"}
    assert drawn["we row"] / 400 == pytest.approx(0.75, abs=0.06)
    assert model.likeliest(["we"], 2) == {"row": 0.75, "sail": 0.25}
    assert model.generate(max_length=1) == ["we"]
    assert model.generate(["unheard"]) == ["unheard"]
    smoothed = NgramModel(2, "add-k").fit(TOY)
    first, second = ([smoothed.generate(random_state=seed) for seed in range(20)] for _ in range(2))
    assert first == second
    assert not any(UNK in sentence for sentence in first)


@pytest.mark.parametrize("smoothing", ["none", "add-k", "kneser-ney"])
def test_a_saved_model_gives_the_same_probabilities(smoothing, tmp_path):
    corpus = [*TOY, *TOY, ["мы", "плывём"], ["мы"]]
    model = NgramModel(3, smoothing, k=0.2, min_count=2).fit(iter(corpus))
    model.save(tmp_path / "model.npz")
    loaded = NgramModel.load(tmp_path / "model.npz")
    assert (loaded.settings(), loaded.words_) == (model.settings(), model.words_)
    assert loaded.log_probabilities(corpus).tolist() == model.log_probabilities(corpus).tolist()


@pytest.mark.parametrize(
    "setting", [{"n": 0}, {"n": 10**9}, {"smoothing": "good"}, {"k": 0}, {"discount": 1.5}, {"min_count": 0}]
)
def test_a_bad_setting_is_named(setting):
    with pytest.raises(ValueError, match=f"^{next(iter(setting))} "):
        NgramModel(**setting).fit(TOY)


def test_bad_input_is_refused():
    model = NgramModel().fit(TOY)
    for call, error, message in [
        (lambda: NgramModel().fit([]), ValueError, "no sentences"),
        (lambda: NgramModel().fit(["we row"]), TypeError, "list of lists"),
        (lambda: NgramModel().fit([[START, "we"]]), ValueError, "Leave them out"),
        (lambda: NgramModel().perplexity(TOY), NotFittedError, "fit"),
        (lambda: model.perplexity([]), ValueError, "no sentences"),
        (lambda: model.probability("row", "we"), TypeError, "context"),
        (lambda: model.probability(("row",), ["we"]), TypeError, "word must be a string"),
        (lambda: model.likeliest(["we"], -1), ValueError, "k must"),
    ]:
        with pytest.raises(error, match=message):
            call()


@given(corpora, orders)
def test_every_trained_trie_is_sound(corpus, n):
    assert is_sound(NgramModel(n).fit(corpus).trie_)


@pytest.mark.parametrize("field", ["shorter", "children", "order"])
@pytest.mark.parametrize("damage", [np.flip, np.zeros_like, lambda a: a + 99, lambda a: a[:-1]])
def test_a_damaged_trie_never_reaches_compiled_code(tmp_path, field, damage):
    model = NgramModel().fit(TOY)
    model.trie_ = model.trie_._replace(**{field: damage(getattr(model.trie_, field))})
    model.save(tmp_path / "model.npz")
    with pytest.raises(ValueError, match="damaged"):
        NgramModel.load(tmp_path / "model.npz")
