import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.feature_extraction.text import TfidfVectorizer

from helpers.retrieval import BM25, PassageSearch, TfIdfSearch, best
from helpers.validation import NotFittedError

tokens = st.lists(st.sampled_from(["a", "b", "c", "d", "茶"]), max_size=8)
corpora = st.lists(tokens, min_size=1, max_size=8).filter(any)
each_ranker = pytest.mark.parametrize("ranker", [BM25, TfIdfSearch])


def test_bm25_by_hand():
    half = BM25(1.5, 0.75).fit([["red", "kite"], ["blue", "boat"]])
    assert half.search(["kite"]) == [(0, pytest.approx(0.6931471806))]
    assert half.index_.postings("boat") == [(1, pytest.approx(math.log(2)))]
    assert half.index_.postings("sail") == []
    everywhere = BM25(1.5, 0.75).fit([["tea", "tea"], ["tea", "cup"], ["tea", "pot"]])
    assert everywhere.scores(["tea"]) == pytest.approx([0.1907591323, 0.1335313926, 0.1335313926])


@given(corpora, tokens, st.floats(0, 3), st.floats(0, 1))
def test_bm25_is_its_formula(documents, query, k1, b):
    mean_length = np.mean([len(d) for d in documents])

    def weight(term, document):
        tf, df = document.count(term), sum(term in d for d in documents)
        idf = math.log((len(documents) + 1) / (df + 0.5))
        return idf * tf * (k1 + 1) / (tf + k1 * (1 - b + b * len(document) / mean_length))

    expected = [sum(weight(term, d) for term in set(query) & set(d)) for d in documents]
    assert BM25(k1, b).fit(documents).scores(query) == pytest.approx(expected)


@given(corpora, tokens)
def test_tf_idf_agrees_with_scikit_learn(documents, query):
    peer = TfidfVectorizer(ngram_range=(1, 2), token_pattern=r"\S+", sublinear_tf=True)
    cosines = peer.fit_transform(map(" ".join, documents)) @ peer.transform([" ".join(query)]).T
    assert TfIdfSearch().fit(documents).scores(query) == pytest.approx(cosines.toarray().ravel())


def test_a_one_letter_term_decides():
    ranker = TfIdfSearch().fit(map(str.split, ["vitamin d helps", "vitamin c helps", "iron helps"]))
    assert [number for number, _ in ranker.search(["vitamin", "c"])] == [1, 0]


@given(st.lists(st.integers(0, 5), max_size=60), st.integers(1, 70))
def test_best_is_a_stable_sort_without_zeros(scores, k):
    expected = sorted(((i, s) for i, s in enumerate(scores) if s), key=lambda pair: -pair[1])[:k]
    assert best(np.array(scores, float), k) == expected


@each_ranker
def test_weights_and_queries_that_match_nothing(ranker):
    model = ranker().fit([["red"], [], ["kite"]])
    (first, high), (second, low) = model.search(["red", "kite"], 10**30, {"kite": 3, "absent": 2})
    assert (first, second, high) == (2, 0, pytest.approx(3 * low))
    assert model.search([]) == model.search(["boat"]) == []


@each_ranker
def test_slips_are_refused(ranker):
    for empty in [], [[], []]:
        with pytest.raises(ValueError, match="no documents"):
            ranker().fit(empty)
    with pytest.raises(NotFittedError):
        ranker().search(["tea"])
    model = ranker().fit([["tea"]])
    with pytest.raises(TypeError, match="Split it"):
        model.search("tea")
    with pytest.raises(ValueError, match="k must"):
        model.search(["tea"], 0)
    with pytest.raises(ValueError, match="weight of 'tea'"):
        model.search(["tea"], 1, {"tea": math.nan})


def test_a_document_lifts_its_passages():
    documents = [[["ash", "fell"]], [], [["tambora"], ["ash", "fell"], ["unrelated"]]]

    def found(**settings):
        return [hit[:2] for hit in PassageSearch(**settings).fit(documents).search(["tambora", "ash"])]

    assert found() == [(2, 0), (2, 1), (0, 0)]
    assert found(document_weight=0) == [(2, 0), (0, 0), (2, 1)]
    assert found(n_documents=1) == [(2, 0), (2, 1)]


@each_ranker
@given(corpora, st.lists(tokens, max_size=3), st.integers(1, 9))
def test_searching_together_is_searching_one_by_one(ranker, documents, queries, k):
    model, width = ranker().fit(documents), min(k, len(documents))
    expected = [(model.search(query, k) + [(-1, 0)] * k)[:width] for query in queries]
    assert [list(zip(*row)) for row in zip(*model.search_all(queries, k))] == expected


def test_best_refuses_a_table():
    with pytest.raises(ValueError, match="one list"):
        best(np.ones((2, 2)), 1)
