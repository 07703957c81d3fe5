import pytest
from hypothesis import given
from hypothesis import strategies as st
from rouge_score.rouge_scorer import RougeScorer

from helpers.metrics import mean_rouge, rouge, rouge_words

pieces = ["a", "The", "the", "dying", "dies", "skies", "U.S.", "it’s", "3.5", "x_y", "—", "running", "runs"]
texts = st.lists(st.sampled_from(pieces), max_size=90).map(" ".join) | st.text(
    st.characters(max_codepoint=127)
)


def test_counts_are_clipped():
    scores = rouge("go go go team", "go team go home now")
    assert scores["rouge1"] == pytest.approx((3 / 4, 3 / 5, 2 / 3))
    assert scores["rouge2"] == pytest.approx((1 / 3, 1 / 4, 2 / 7))


def test_the_subsequence_is_the_longest_and_not_the_first():
    assert rouge("end one two three", "one two three end")["rougeL"] == (0.75, 0.75, 0.75)


def test_an_empty_text_scores_zero():
    assert {*rouge("", "the tide turned").values(), *rouge("tide", "").values()} == {(0, 0, 0)}


@given(texts, texts, st.booleans())
def test_it_equals_rouge_score(candidate, reference, stem):
    ours = rouge(candidate, reference, stem)
    assert ours == RougeScorer(list(ours), use_stemmer=stem).score(reference, candidate)


@given(st.text(), st.text())
def test_swapping_the_texts_swaps_precision_and_recall(a, b):
    assert [s.precision for s in rouge(a, b).values()] == [s.recall for s in rouge(b, a).values()]


def test_every_script_has_words():
    assert rouge_words("Река, नमस्ते cafe\u0301 a東京。") == ["река", "नमस्ते", "café", "a", "東", "京"]
    assert rouge("東京は晴れ", "東京は雨")["rouge2"].precision == 0.5


def test_several_references():
    assert rouge("a b", ["a b", "c"])["rouge1"].f1 == 0.5
    assert rouge("a b", iter(["c", "a b"]), combine="best")["rouge1"].f1 == 1


def test_bad_input_is_named():
    with pytest.raises(TypeError, match="candidate"):
        rouge(["a"], "a")
    with pytest.raises(TypeError, match="reference"):
        rouge("a", None)
    with pytest.raises(ValueError, match="at least one"):
        rouge("a", [])
    with pytest.raises(ValueError, match="no scores"):
        mean_rouge([])


def test_two_whole_books_are_refused_but_one_is_scored():
    book = "word " * 100_001
    with pytest.raises(ValueError, match="too long for ROUGE-L"):
        rouge(book, book)
    assert rouge("word word", book)["rougeL"].precision == 1


def test_a_huge_word_with_an_accent_is_one_word():
    assert len(rouge_words("é" + "a" * 10**7)) == 1


def test_one_result_is_not_a_list_of_them():
    with pytest.raises(TypeError, match="list of what"):
        mean_rouge(rouge("a", "a"))
