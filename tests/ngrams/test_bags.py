from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer

from helpers.ngrams import BagOfWords, TfIdf, list_ngrams
from helpers.validation import NotFittedError


def documents(words):
    return st.lists(st.lists(st.sampled_from(words.split()), max_size=8), min_size=1, max_size=6)


def test_the_two_sentences_differ_only_in_not():
    pair = ["I would like to go".split(), "I would like not not to go".split()]
    bag = BagOfWords().fit(pair)
    first, second = (dict(zip(bag.terms_, row)) for row in bag.transform(pair).toarray())
    assert first == {"I": 1, "would": 1, "like": 1, "to": 1, "go": 1, "not": 0}
    assert second == first | {"not": 2}


def test_tf_idf_by_hand():
    weights = np.array([1 + np.log(2), 1 + np.log(3 / 2)])
    found = TfIdf().fit_transform([["go", "go", "home"], ["go"]]).toarray()
    assert found == pytest.approx(np.array([weights / np.hypot(*weights), [1, 0]]))


@pytest.mark.parametrize(
    ("ours", "theirs", "options"),
    [(BagOfWords, CountVectorizer, {}), (TfIdf, TfidfVectorizer, {"sublinear_tf": True})],
)
@given(documents("a b é 猫"), documents("a b 猫 new"), st.integers(1, 3), st.integers(1, 3), st.booleans())
def test_equal_to_scikit_learn(ours, theirs, options, train, test, n, min_count, binary):
    def terms(words):
        return [" ".join(gram) for k in range(1, n + 1) for gram in list_ngrams(words, k)]

    train = [*train, ["a"] * min_count]
    model = ours(n, min_count, binary)
    fitted = model.fit_transform(iter(train))
    counts = Counter(term for words in train for term in terms(words))
    assert sorted(model.terms_) == sorted(term for term, count in counts.items() if count >= min_count)
    peer = theirs(analyzer=terms, vocabulary=model.terms_, binary=binary, **options)
    assert fitted.toarray() == pytest.approx(peer.fit_transform(train).toarray())
    assert model.transform(test).toarray() == pytest.approx(peer.transform(test).toarray())


@pytest.mark.parametrize("kind", [BagOfWords, TfIdf])
def test_empty_input_and_refitting(kind):
    model = kind(n=2).fit([["x", "y", "z"]]).fit([["a", "b"]])
    assert model.terms_ == ["a", "b", "a b"]
    assert model.transform([]).shape == (0, 3)
    assert model.transform([[], ["new"]]).toarray().tolist() == [[0, 0, 0]] * 2


def test_bad_input_is_refused():
    with pytest.raises(ValueError, match="min_count=2"):
        BagOfWords(min_count=2).fit([["once"]])
    with pytest.raises(ValueError, match="at most 20"):
        BagOfWords(n=21).fit([["a"]])
    with pytest.raises(TypeError, match="list of lists"):
        TfIdf().fit(["raw text"])
    with pytest.raises(NotFittedError):
        TfIdf().transform([["a"]])
