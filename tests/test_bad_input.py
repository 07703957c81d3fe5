"""The slips that people make, across the public calls: each gives a right result or a clear error."""

import numpy as np
import pytest

from helpers import (
    embeddings,
    english,
    extraction,
    metrics,
    ngrams,
    qa,
    retrieval,
    syntax,
    text,
    topics,
    translation,
)
from helpers.validation import NotFittedError

WORDS = [["the", "cat", "sat"], ["a", "dog", "sat", "down"]]
TAGS = [["O", "B-X", "O"], ["O", "B-X", "I-X", "O"]]
PHI, THETA = np.full((2, 3), 1 / 3), np.full((1, 2), 1 / 2)

TAGGERS = [syntax.MostFrequentTagger, syntax.PosTagger, extraction.EntityTagger]
# Each model, what it is fitted to, and a method that takes sentences.
MODELS = [
    *((tagger, [WORDS, TAGS], "predict") for tagger in TAGGERS),
    (text.Vocabulary, [WORDS], "oov_rate"),
    (ngrams.TfIdf, [WORDS], "transform"),
    (ngrams.NgramModel, [WORDS], "perplexity"),
    (topics.LDA, [WORDS], "transform"),
    (translation.WordForWord, [WORDS, TAGS], "translate"),
    (translation.StatisticalTranslator, [WORDS, TAGS], "translate"),
]


@pytest.mark.parametrize(("model", "data", "method"), MODELS)
def test_a_model_refuses_misuse(model, data, method):
    with pytest.raises(NotFittedError, match="call fit first"):
        getattr(model(), method)(WORDS)
    for wrong in "the cat", ["the cat", "a dog"]:
        with pytest.raises(TypeError, match="list"):
            model().fit(wrong, *data[1:])
    if len(data) > 1:
        with pytest.raises(ValueError, match="same length"):
            model().fit(WORDS, TAGS[:1])


@pytest.mark.parametrize("tagger", TAGGERS)
@pytest.mark.parametrize("sentences", [[], [[]], [["a"]], [[], ["北京", "мир", "😀", ""]]])
def test_a_tagger_tags_whatever_it_is_given(tagger, sentences):
    assert list(map(len, tagger().fit(WORDS, TAGS).predict(sentences))) == list(map(len, sentences))


@pytest.mark.parametrize(
    ("call", "arguments", "message"),
    [
        (text.porter_trace, [["cats"]], "must be a string"),
        (text.locate, [["a"], ["a"]], "must be a string"),
        (text.Vocabulary().fit(WORDS).decode, [[-1]], "numbered from 0"),
        (text.Vocabulary().fit(WORDS).decode, [[99]], "numbered from 0"),
        (text.edit_distance, ["a" * 10**7, "b" * 10**7], "cells"),
        (text.clean, [WORDS], "not a list of lists"),
        (metrics.rouge_words, [["a"]], "must be a string"),
        (metrics.accuracy, ["cat", WORDS[0]], "not one string"),
        (metrics.span_f1, [["cat"], ["cut"]], "list of lists"),
        (embeddings.noise_distribution, [[-1, 2]], "0 or more"),
        (embeddings.keep_probability, [[0, 0], 0.1], "not all 0"),
        (embeddings.labelled_pairs, [WORDS[0], 1, WORDS[0], [1, 2], 1], "same length"),
        (embeddings.WordVectors(["a"], [[1.0]]).direction, [["a"]], "must be a string"),
        (translation.IBMModel1().t, [["un"], "a"], "must be a string"),
        (extraction.noun_pairs, ["cat", TAGS[0]], "not one string"),
        (retrieval.BM25().fit, ["the cat"], "list"),
        (qa.headword, [WORDS[0], "cat"], "not one string"),
        (topics.perplexity, [PHI, THETA, [[-1]]], "numbered from 0"),
        (topics.perplexity, [PHI[:1], THETA, [[0]]], "same length"),
        (topics.completion_perplexity, [PHI, "cat", WORDS], "not one string"),
        (english.tag_questions, ["Who?"], "not one string"),
        (english.simplify, ["the cat " * 501], "at most 1,000"),
        (english.discourse_tree, ["the cat " * 501], "at most 1,000"),
    ],
)
def test_a_slip_gets_its_cause(call, arguments, message):
    with pytest.raises((TypeError, ValueError), match=message):
        call(*arguments)
