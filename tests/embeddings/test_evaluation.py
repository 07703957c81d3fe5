import numpy as np
import pytest
from gensim.models import KeyedVectors
from gensim.test.utils import datapath
from hypothesis import given
from hypothesis import strategies as st

from helpers import datasets
from helpers.embeddings import evaluation
from helpers.embeddings.evaluation import analogy_score, similarity_score
from helpers.embeddings.vectors import WordVectors

ROYAL = WordVectors(
    ["man", "woman", "king", "KING", "Queen"], [[1, 0, 0], [1, 0.1, 0], [1, 0, 1], [1, 0.1, 1], [1, 1, 1]]
)


def ours_and_peer(words, dim):
    matrix = np.random.default_rng(0).normal(size=(len(words), dim))
    peer = KeyedVectors(dim)
    peer.add_vectors(words, matrix)
    return WordVectors(words, matrix), peer


def test_similarity_by_hand():
    # The cosines rank 3, 2, 1 and the ratings 3, 1, 2, so rho = 1 - 6 * 2 / (3 * 8).
    pairs = [("man", "woman", 9), ("Man", "king", 1), ("man", "queen", 2), ("man", "emu", 5)]
    assert similarity_score(ROYAL, iter(pairs)) == pytest.approx((0.5, 0.75))


def test_analogies_by_hand():
    questions = [("man", "woman", "king", answer) for answer in ("queen", "QUEEN", "king", "emu")]
    assert analogy_score(ROYAL, questions) == pytest.approx((2 / 3, 0.75))
    assert analogy_score(ROYAL, questions, most_frequent=4) == (0, 0.25)


def test_nothing_covered_gives_no_score():
    nothing = pytest.approx((np.nan, 0), nan_ok=True)
    assert similarity_score(ROYAL, [("a", "b", 1)]) == nothing
    assert analogy_score(ROYAL, [("a", "b", "c", "d")]) == nothing


def test_malformed_items_are_refused():
    with pytest.raises(ValueError, match="no pairs"):
        similarity_score(ROYAL, [])
    with pytest.raises(ValueError, match="4 parts"):
        analogy_score(ROYAL, [("man", "woman", "king")])


@given(st.lists(st.floats(0.1, 10), min_size=5, max_size=5))
def test_the_lengths_of_vectors_do_not_matter(lengths):
    stretched = WordVectors(ROYAL.words, ROYAL.matrix * np.array(lengths)[:, None])
    assert analogy_score(stretched, [("man", "woman", "king", "queen")]) == (1, 1)


@pytest.mark.parametrize(("name", "file"), [("wordsim353", "wordsim353.tsv"), ("simlex999", "simlex999.txt")])
def test_similarity_agrees_with_gensim(name, file):
    pairs = datasets.word_pairs(name)
    words = sorted({form for pair in pairs for word in pair[:2] for form in (word, word.upper())})
    ours, peer = ours_and_peer([word for word in words if len(word) != 6], 10)
    _, spearman, percent_unknown = peer.evaluate_word_pairs(datapath(file))
    assert similarity_score(ours, pairs) == pytest.approx((spearman[0], 1 - percent_unknown / 100), abs=1e-4)


def test_analogies_agree_with_gensim(tmp_path, monkeypatch):
    monkeypatch.setattr(evaluation, "COSINES_AT_ONCE", 5000)
    ours, peer = ours_and_peer([*"abcdefghij", "A", *"klmnop"], 4)
    questions = np.random.default_rng(1).choice(ours.words, (1500, 4)).tolist()
    (tmp_path / "q").write_text("\n".join([": all", *map(" ".join, questions)]))
    score, sections = peer.evaluate_word_analogies(tmp_path / "q", restrict_vocab=15)
    n_covered = len(sections[-1]["correct"] + sections[-1]["incorrect"])
    assert score > 0
    assert analogy_score(ours, questions, most_frequent=15) == pytest.approx((score, n_covered / 1500))
