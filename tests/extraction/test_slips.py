from functools import partial

import pytest

from helpers import extraction
from helpers.validation import NotFittedError

WORDS, TAGS = [["Ada", "ran"]], [["B-PER", "O"]]
UNPARSED = extraction.noun_pairs(["cats", "and", "dogs"], ["NOUN", "CCONJ", "NOUN"])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (extraction.open_triples, "one tree"),
        (extraction.pair_contexts, "Expected candidates"),
        (extraction.RelationPatterns({}).predict, "Expected candidates"),
        (extraction.RelationPatterns, "must be a dict"),
        (extraction.word_clusters, "must be WordVectors"),
        (partial(extraction.bootstrap, seeds=[]), "pair_contexts"),
    ],
)
def test_raw_text_is_refused(call, message):
    with pytest.raises(TypeError, match=message):
        call("Ada sold boats.")


def test_a_path_needs_a_tree():
    with pytest.raises(ValueError, match="no dependency tree"):
        extraction.dependency_path(UNPARSED[0])


@pytest.mark.parametrize("name", ["EntityTagger", "TokenClassifier", "NeuralEntityTagger"])
def test_a_failed_fit_leaves_a_tagger_as_it_was(name):
    tagger, long = getattr(extraction, name)(), [["O"] * 300_000]
    with pytest.raises(ValueError, match="sentence's length"):
        tagger.fit(long, long)
    with pytest.raises(NotFittedError):
        tagger.predict(WORDS)
    before = tagger.fit(WORDS, TAGS).predict(WORDS)
    tagger.epochs = 0
    with pytest.raises(ValueError, match="epochs"):
        tagger.fit([["Oslo"]], [["B-LOC"]])
    assert tagger.predict(WORDS) == before
