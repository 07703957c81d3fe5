import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sacrebleu.metrics import BLEU

from helpers.metrics import bleu, bleu_interval, clipped_counts, sentence_bleu
from helpers.ngrams import list_ngrams

PEER_NAMES = {"none": "none", "exp": "exp", "add-one": "add-k"}
SENTENCE = st.lists(st.sampled_from(["a", "b", "c", "é"]), max_size=9)


def score(hypothesis, *references, **options):
    return bleu([hypothesis.split()], [[reference.split() for reference in references]], **options)


def test_a_worked_example():
    result = score("the the the cat", "the cat saw the dog", max_n=2)
    assert result[1:] == ((3 / 4, 1 / 3), math.exp(1 - 5 / 4), 4, 5)
    assert result.score == pytest.approx(0.5 * math.exp(-0.25))


def test_the_ends_of_the_scale_are_exact():
    assert score("the tide is out now", "the tide is out now").score == 1
    assert score("out is the tide", "the tide is out").score == 0
    assert bleu([], []).score == 0
    for smoothing in PEER_NAMES:
        assert score("red fox ran off", "nothing matches here today", smoothing=smoothing).score == 0


def test_the_penalty_uses_the_closest_reference():
    texts = "we sold the old boat", "we sold the old boat today", "we sold"
    assert score(*texts).score == pytest.approx(0.8187307531)
    assert score(*texts, brevity="linear").score == pytest.approx(5 / 6)


@settings(max_examples=200, deadline=None, derandomize=True)
@given(
    st.lists(st.tuples(SENTENCE, SENTENCE, SENTENCE), min_size=1, max_size=4),
    st.sampled_from(list(PEER_NAMES)),
    st.integers(1, 5),
)
def test_it_equals_sacrebleu(rows, smoothing, max_n):
    hypotheses, references = [row[0] for row in rows], [row[1:] for row in rows]
    lines, *streams = ([" ".join(tokens) for tokens in side] for side in zip(*rows))
    options = {"tokenize": "none", "smooth_method": PEER_NAMES[smoothing], "max_ngram_order": max_n}
    peer = BLEU(**options).corpus_score(lines, streams)
    assert bleu(hypotheses, references, max_n, smoothing).score == pytest.approx(peer.score / 100, abs=1e-9)
    peer = BLEU(**options, effective_order=True).sentence_score(lines[0], [s[0] for s in streams])
    ours = sentence_bleu(hypotheses[0], references[0], max_n, smoothing)
    assert ours.score == pytest.approx(peer.score / 100, abs=1e-9)


@pytest.mark.parametrize("n", [100, 400])
def test_the_interval_is_the_binomial_one_when_half_the_sentences_are_right(n):
    hypotheses, references = [list("abcd"), list("wxyz")] * (n // 2), [[list("abcd")]] * n
    interval = bleu_interval(hypotheses, references)
    assert interval == pytest.approx(0.5 + np.array([-0.98, 0.98]) / n**0.5, abs=0.12 / n**0.5)
    assert interval == bleu_interval(hypotheses, references)


def test_slips_are_named():
    with pytest.raises(ValueError, match="hypotheses has 3, references has 1"):
        bleu([["a"]] * 3, [[["a"]]])
    for hypotheses, references in (["a"], [[["a"]]]), ([["a"]], [["a"]]), ([["a"]], ["a"]):
        with pytest.raises(TypeError, match="list of lists"):
            bleu(hypotheses, references)
    with pytest.raises(ValueError, match="no reference"):
        bleu([["a"]], [[]])
    with pytest.raises(ValueError, match="smoothing"):
        score("a", "a", smoothing="floor")


@given(SENTENCE, st.lists(SENTENCE, max_size=3), st.integers(2, 6))
def test_clipping_is_its_definition(hypothesis, references, n):
    own = list_ngrams(hypothesis, n)
    most = {g: max((list_ngrams(reference, n).count(g) for reference in references), default=0) for g in own}
    assert clipped_counts(hypothesis, references, n) == {g: min(own.count(g), most[g]) for g in own}


def test_clipping_refuses_strings_and_empty_ngrams():
    for hypothesis, references in ("a cat", [["a"]]), (["a"], ["a", "cat"]), (["a"], "a cat"):
        with pytest.raises(TypeError, match="not one string"):
            clipped_counts(hypothesis, references, 1)
    with pytest.raises(ValueError, match="n must"):
        clipped_counts(["a"], [["a"]], 0)
