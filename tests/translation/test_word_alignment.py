from itertools import product
from math import prod

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from nltk import translate

from helpers.metrics import alignment_error_rate
from helpers.translation.aligner import WordAligner
from helpers.translation.hmm import FARTHEST, P_NULL, link_posteriors, transitions
from helpers.translation.links import symmetrise
from helpers.translation.model1 import NULL, IBMModel1
from helpers.translation.word_for_word import WordForWord
from helpers.validation import NotFittedError

FRENCH, ENGLISH = [["un", "chat"], ["un", "chien"]], [["a", "cat"], ["a", "dog"]]
# No word comes twice in a sentence: NLTK would give its copies one count between them.
sentences = st.lists(st.sampled_from(["a", "b", "é", "猫"]), min_size=1, max_size=3, unique=True)
corpora = st.lists(st.tuples(sentences, sentences), min_size=1, max_size=5)
links = st.sets(st.tuples(st.integers(0, 4), st.integers(0, 4)))


def test_one_iteration_by_hand():
    table = IBMModel1(1).fit(FRENCH, ENGLISH).table(["un", "chat", "chien"], ["cat", "dog", "a", NULL, "new"])
    expected = [[0.5, 0.5, 0], [0.5, 0, 0.5], [0.5, 0.25, 0.25], [0.5, 0.25, 0.25], [0, 0, 0]]
    assert table == pytest.approx(np.array(expected))
    assert IBMModel1(0).fit(FRENCH, ENGLISH).table() == pytest.approx(np.full((4, 3), 1 / 3))


def test_the_probability_of_an_alignment_has_its_length_factor():
    model = IBMModel1(1).fit(FRENCH, ENGLISH)
    assert model.probability(FRENCH[0], ENGLISH[0], [0, 1]) == pytest.approx(0.25 / 3**2)
    with pytest.raises(ValueError, match="positions below 2"):
        model.probability(FRENCH[0], ENGLISH[0], [0, 2])


@settings(max_examples=30)
@given(corpora)
def test_model1_equals_nltk(pairs):
    ours = IBMModel1(3).fit(*zip(*pairs))
    theirs = translate.IBMModel1([translate.AlignedSent(*pair) for pair in pairs], 3).translation_table
    for fs, es in pairs:
        assert ours.table(fs, [NULL, *es]) == pytest.approx(
            np.array([[theirs[f][e] for f in fs] for e in [None, *es]])
        )


@settings(max_examples=15)
@given(corpora, st.booleans())
def test_em_never_lowers_the_likelihood_summed_over_every_alignment(pairs, null):
    def likelihood(model):
        assert model.table().sum(axis=1) == pytest.approx(1)
        return prod(
            sum(model.probability(f, e, a) for a in product([None, *range(len(e))], repeat=len(f)))
            for f, e in pairs
        )

    before, after = (likelihood(IBMModel1(n, null).fit(*zip(*pairs))) for n in (1, 2))
    assert after >= before * (1 - 1e-9)


def test_word_for_word(tmp_path):
    WordForWord().fit(FRENCH, ENGLISH).save(tmp_path / "model.json")
    assert WordForWord.load(tmp_path / "model.json").translate([["chien", "猫", "un"], []]) == [
        ["dog", "猫", "a"],
        [],
    ]
    assert IBMModel1(null=False).fit(FRENCH, ENGLISH).align([["chat", "un", "?"]], ENGLISH[:1]) == [
        {(0, 1), (1, 0)}
    ]


@pytest.mark.parametrize(("m", "length"), [(1, 1), (4, 3), (2, 13)])
def test_forward_backward_equals_a_sum_over_every_alignment(m, length):
    rng = np.random.default_rng(0)
    t, jumps = rng.random((m + 1, length + 1)), rng.random(2 * FARTHEST + 1)
    move = transitions(jumps, length)
    expected, expected_jumps, total = np.zeros_like(t), np.zeros_like(jumps), 0
    for path in product(range(length + 1), repeat=m):
        p, at, made = 1, 0, []
        for j, i in enumerate(path, 1):
            p *= t[j, i] * ((1 - P_NULL) * move[at, i] if i else P_NULL)
            if i:
                made.append(FARTHEST + np.clip(i - at, -FARTHEST, FARTHEST))
                at = i
        p *= move[at, -1]
        total += p
        expected[range(1, m + 1), path] += p
        expected_jumps += p * np.bincount(np.array(made, int), minlength=len(jumps))
    counts = np.zeros_like(jumps)
    assert link_posteriors(t, jumps, counts)[:, 1:] == pytest.approx(expected[:, 1:] / total)
    assert counts == pytest.approx(expected_jumps / total)


@pytest.mark.parametrize("method", ["posterior", "forward", "backward", "union", "grow-diag-final-and"])
def test_position_tells_repeated_words_apart(method):
    sources = np.random.default_rng(0).choice(list("abcdefgh"), (200, 5)).tolist()
    aligner = WordAligner().fit([*sources, []], [*([f.upper() for f in s] for s in sources), ["A"]])
    found = aligner.align([list("abab"), [], ["a"]], [list("ABAB"), ["A"], []], method)
    assert found == [{(k, k) for k in range(4)}, set(), set()]


def test_symmetrising_by_hand():
    forward, backward = {(0, 0), (1, 1), (2, 1), (5, 5)}, {(0, 0), (1, 1), (0, 3)}
    assert symmetrise(forward, backward, "intersection") == {(0, 0), (1, 1)}
    assert symmetrise(forward, backward) == forward  # (0, 3) touches no link, and word 0 has one


@given(links, links)
def test_growing_stays_between_intersection_and_union(one, other):
    assert one & other <= symmetrise(one, other) <= symmetrise(one, other, "union") == one | other


@given(links, links.filter(bool), links)
def test_error_rate_equals_nltk(predicted, sure, possible):
    expected = translate.alignment_error_rate(*map(translate.Alignment, (sure, predicted, sure | possible)))
    assert alignment_error_rate([predicted], [sure], [possible]) == pytest.approx(expected)


@pytest.mark.parametrize("model", [IBMModel1, WordAligner, WordForWord])
def test_bad_input(model):
    with pytest.raises(TypeError, match="sources must be a list of lists"):
        model().fit(["un chat"], ENGLISH[:1])
    with pytest.raises(ValueError, match="same length"):
        model().fit(FRENCH, ENGLISH[:1])
    with pytest.raises(ValueError, match="nothing to learn"):
        model().fit([[]], [["a"]])
    with pytest.raises(ValueError, match="limit is 500"):
        model().fit([["a"] * 501], [["a"]])


def test_aligning_needs_training():
    with pytest.raises(NotFittedError):
        WordAligner().align(FRENCH, ENGLISH)


def test_a_saved_aligner_aligns_the_same(tmp_path):
    aligner = WordAligner(stem_length=3).fit(FRENCH * 9, ENGLISH * 9)
    aligner.save(tmp_path / "aligner.npz")
    pair = [["chien", "un", "chat"]], [["a", "cat", "dog"]]
    assert WordAligner.load(tmp_path / "aligner.npz").align(*pair) == aligner.align(*pair) != [set()]


def test_model1_forgets_its_last_fit():
    model = IBMModel1(3).fit(FRENCH, ENGLISH)
    assert model.align([["chat", "?"], [], ["un"]], [["a", "cat"], ["a"], []]) == [{(0, 1)}, set(), set()]
    assert model.fit([["x"]], [["y"]]).table(["x", "chat"], ["y"]).tolist() == [[1, 0]]
    assert model.align([], []) == []
    assert model.table([], []).shape == (0, 0)
