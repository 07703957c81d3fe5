from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk import edit_distance as nltk_distance

from helpers import text
from helpers.text.spelling import FIRST_LETTER, TYPING

words = st.text("abé🙂", max_size=7)
COUNTS = {"the": 900, "a": 500, "then": 90, "they": 80, "lot": 40, "don't": 30, "tea": 9, "believe": 5}


@cache
def speller():
    return text.SpellingCorrector().fit(COUNTS)


def test_a_table_worked_by_hand():
    assert text.edit_table("cats", "cut").tolist() == [
        [0, 1, 2, 3],
        [1, 0, 1, 2],
        [2, 1, 1, 2],
        [3, 2, 2, 1],
        [4, 3, 3, 2],
    ]
    assert text.edit_path("cats", "cut") == [(0, 0), (1, 1), (2, 2), (3, 3), (4, 3)]


@given(words, words)
def test_matches_nltk(a, b):
    assert text.edit_distance(a, b) == text.edit_distance(b, a) == nltk_distance(a, b)
    assert text.edit_distance(a, b, text.Costs(substitute=2)) == nltk_distance(a, b, substitution_cost=2)
    assert nltk_distance(a, b, transpositions=True) <= text.edit_distance(a, b, text.Costs(swap=1))


def test_likely_slips_are_cheap():
    costs = text.Costs(5, 6, 7, swap=2, doubled=4, vowel=1, sound_alike=3)
    pairs = [
        ("till", "til"),
        ("til", "till"),
        ("tile", "til"),
        ("tilt", "til"),
        ("cat", "cot"),
        ("cat", "hat"),
        ("the", "teh"),
    ]
    assert [text.edit_distance(a, b, costs) for a, b in pairs] == [1, 2, 4, 5, 4, 7, 2]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("teh", "the"),
        ("Beleive", "Believe"),
        ("THNE", "THEN"),
        ("alot", "a lot"),
        ("dont", "don't"),
        ("tea", "tea"),
    ],
)
def test_corrections(typed, meant):
    assert speller().correct(typed) == meant


@pytest.mark.parametrize("word", ["", "42", "!", "привет", "thé", "t" * 1000, "bbbbbbbbvvvvvvvyyyy"])
def test_what_is_like_nothing_known_is_kept(word):
    assert speller().correct(word) == word


@given(st.text("thean", min_size=1, max_size=5))
def test_pruning_keeps_the_best_and_the_costs_are_the_models(typed):
    everything = speller().suggest(typed, k=20)
    assert speller().suggest(typed, k=1) == everything[:1]
    for s in everything:
        if " " not in s.word:
            channel = text.edit_distance(s.word, typed, TYPING) + FIRST_LETTER * (s.word[0] != typed[0])
            assert s.channel_cost == pytest.approx(channel)


def test_saving(tmp_path):
    speller().save(tmp_path / "speller.json")
    assert text.SpellingCorrector.load(tmp_path / "speller.json").suggest("teh") == speller().suggest("teh")


def test_errors_name_the_cause():
    with pytest.raises(ValueError, match="at least one word"):
        text.SpellingCorrector().fit({})
    with pytest.raises(ValueError, match="20,000 by 20,000"):
        text.edit_distance("a" * 20_000, "b" * 20_000)


@pytest.mark.parametrize("other", ["", "cat"])
def test_a_huge_word_is_refused_even_beside_a_tiny_one(other):
    with pytest.raises(ValueError, match="100,000 along a side"):
        text.edit_distance("a" * 10**7, other)


def test_a_huge_k_and_a_list_for_counts():
    assert speller().suggest("teh", 10**12) == speller().suggest("teh", len(COUNTS))
    with pytest.raises(TypeError, match="each word's count"):
        text.SpellingCorrector().fit(["the", "cat"])
