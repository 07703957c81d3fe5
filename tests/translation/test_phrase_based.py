import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from nltk.translate.phrase_based import phrase_extraction

from helpers.ngrams import NgramModel
from helpers.translation.phrases import extract_phrases
from helpers.translation.statistical import StatisticalTranslator
from helpers.validation import NotFittedError

PAIRS = {
    "un chat": "a cat", "un chien": "a dog", "un chat noir": "a black cat", "chat": "cat", "chien": "dog",
    "noir": "black", "un": "a", "le chat": "the cat", "le noir": "the dark", "le": "the",
}  # fmt: skip
SOURCES, TARGETS = [f.split() for f in PAIRS] * 3, [e.split() for e in PAIRS.values()] * 3
MORE = [["a", "black", "dog"]] * 20
words = st.sampled_from(["un", "le", "chat", "chien", "noir", "猫", "<unk>"])


def trained(**settings):
    return StatisticalTranslator(**settings).fit(SOURCES, TARGETS, monolingual=MORE)


@pytest.fixture(scope="module")
def translator():
    return trained(beam_width=1000)


@given(st.sets(st.tuples(st.integers(0, 4), st.integers(0, 3))), st.integers(1, 6))
def test_extraction_equals_nltk(links, max_length):
    theirs = [(f, e) for *_, f, e in phrase_extraction("a b c d e", "w x y z", list(links))]
    expected = [pair for pair in theirs if max(len(side.split()) for side in pair) <= max_length]
    assert sorted(extract_phrases(list("abcde"), list("wxyz"), links, max_length)) == sorted(expected)


def test_phrase_probabilities_by_hand(translator):
    found = translator.phrase_translations(["noir"])
    assert {e: p["p(e|f)"] for e, p in found.items()} == pytest.approx({"black": 5.25 / 9, "dark": 2.25 / 9})
    assert found["dark"]["lex(e|f)"] == pytest.approx(1 / 3)
    assert found["dark"]["lex(f|e)"] == pytest.approx(1)
    assert translator.phrase_translations(["猫"]) == translator.phrase_translations([]) == {}


def test_the_language_model_changes_the_order():
    translator, source = trained(), ["un", "chien", "noir"]
    assert translator.translate([source]) == [["a", "black", "dog"]]
    translator.weights["language model"] = 0
    assert translator.translate([source]) == [["a", "dog", "black"]]
    assert trained(distortion_limit=0).translate([source])[0][:2] == ["a", "dog"]


@settings(max_examples=40)
@given(st.lists(words, min_size=1, max_size=4))
def test_the_decoder_finds_the_best_of_all_derivations(translator, source):
    lm, w = NgramModel(4).fit(TARGETS + MORE), translator.weights

    def scores(left, last, target):
        if not left:
            yield w["language model"] * lm.log_probabilities([target]).sum()
        for a, b in [(a, b + 1) for a in left for b in left if a <= b and set(range(a, b)) <= left]:
            found = translator.phrase_translations(source[a:b], 30)
            options = {e: sum(w[name] * np.log(p) for name, p in ps.items()) for e, ps in found.items()}
            for e, score in (options or ({source[a]: w["unknown"]} if b == a + 1 else {})).items():
                score += w["words"] * len(e.split()) + w["phrases"] - w["distortion"] * abs(a - last)
                yield from (score + rest for rest in scores(left - set(range(a, b)), b, target + e.split()))

    best = max(scores(set(range(len(source))), 0, []))
    assert translator.derivation(source).score == pytest.approx(best, abs=1e-4)


@settings(max_examples=40)
@given(
    st.lists(words, max_size=9), st.sampled_from([1, 10]), st.integers(1, 4), st.sampled_from([0, 1, 3, 20])
)
def test_a_derivation_covers_each_word_once_and_adds_up(part, repeats, beam_width, limit):
    translator, source = trained(beam_width=beam_width, distortion_limit=limit), part * repeats
    derivation = translator.derivation(source)
    assert sorted(j for step in derivation.steps for j in range(*step.span)) == list(range(len(source)))
    assert all(step.features["distortion"] >= -limit for step in derivation.steps)
    assert derivation.score == pytest.approx(
        sum(translator.weights[k] * v for k, v in derivation.features.items())
    )
    assert translator.translate([source]) == [derivation.translation]
    assert derivation.translation.count("猫") == source.count("猫")


def test_saving(translator, tmp_path):
    translator.save(tmp_path / "model.npz")
    source = ["le", "chien", "noir", "猫"]
    assert StatisticalTranslator.load(tmp_path / "model.npz").derivation(source) == translator.derivation(
        source
    )


def test_one_pair_is_enough():
    assert StatisticalTranslator().fit([["猫"], []], [["cat"], []]).translate([["猫"], []]) == [["cat"], []]


def test_bad_input(translator):
    with pytest.raises(NotFittedError):
        StatisticalTranslator().translate([["un"]])
    with pytest.raises(TypeError, match="list of lists"):
        translator.translate(["un chat"])
    with pytest.raises(ValueError, match="feature cannot be 'lm'"):
        trained(weights={"lm": 0})
    with pytest.raises(ValueError, match="must be a number"):
        trained(weights={"words": float("nan")})
    with pytest.raises(ValueError, match="outside"):
        extract_phrases(["a"], ["b"], {(0, -1)})


def test_with_no_phrases_every_word_passes_through():
    translator = StatisticalTranslator().fit([["<unk>"]], [["cat"]])
    assert translator.translate([["un", "<unk>"]]) == [["un", "<unk>"]]
