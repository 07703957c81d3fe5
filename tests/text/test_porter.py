from hypothesis import given
from hypothesis import strategies as st
from nltk.stem import PorterStemmer

from helpers import datasets, text

SUFFIXES = ["s", "ed", "ing", "y", "ation", "ful", "ness", "al", "e", "ll", "ement", "ion", "iti", "eed"]
words = st.lists(st.sampled_from([*"abeostyzw", *SUFFIXES]), max_size=6).map("".join)


def test_it_is_the_original_algorithm():
    words = "thus generously dying skies careness carefully Caresses"
    assert list(map(text.porter_stem, words.split())) == "thu gener dy ski care carefulli caress".split()


def test_every_reference_stem():
    reference = datasets.porter_stems()
    assert len(reference) > 20_000
    assert {word: text.porter_stem(word) for word in reference} == reference


@given(words)
def test_matches_nltk_on_made_up_words(word):
    assert text.porter_stem(word) == PorterStemmer(PorterStemmer.ORIGINAL_ALGORITHM).stem(word)


@given(words | st.text())
def test_the_trace_ends_at_the_stem(word):
    assert text.porter_trace(word)["5b"] == text.porter_stem(word)
