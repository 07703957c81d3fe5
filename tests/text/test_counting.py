import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk.lm import Vocabulary as NltkVocabulary

from helpers import text

sentences = st.lists(st.lists(st.sampled_from("abcdef")))


def test_a_vocabulary_worked_by_hand():
    vocabulary = text.Vocabulary(2).fit(iter([["b", "a", "c"], ["a", "b", "a", text.UNK]]))
    assert (vocabulary.words_, vocabulary.counts_) == ([text.UNK, "a", "b"], [2, 3, 2])
    assert vocabulary.oov_rate([["a", "c"], ["z", "b"]]) == 0.5
    assert vocabulary.oov_rate([]) == 0


@given(sentences, st.integers(1, 4))
def test_vocabulary_matches_nltk(corpus, min_count):
    tokens = [token for sentence in corpus for token in sentence]
    ours, theirs = text.Vocabulary(min_count).fit(corpus), NltkVocabulary(tokens, min_count, text.UNK)
    assert ours.decode(ours.encode(list("abcdefg"))) == list(theirs.lookup(list("abcdefg")))
    assert sum(ours.counts_) == len(tokens)


@pytest.mark.parametrize("corpus", ["a cat", ["a", "cat"]])
def test_a_string_is_not_a_sentence(corpus):
    with pytest.raises(TypeError, match="list of lists"):
        text.Vocabulary().fit(corpus)


def test_ranks_and_growth():
    tokens = "to be or not to be to".split()
    assert text.rank_frequencies(tokens) == (range(1, 5), [3, 2, 1, 1])
    assert text.vocabulary_growth(tokens, every=2) == ([2, 4, 6], [2, 4, 4])


@given(st.floats(0.1, 100), st.floats(-2, 2))
def test_an_exact_power_law_is_recovered(scale, exponent):
    x = [1, 2, 5, 40]
    assert text.fit_power_law(x, [scale * v**exponent for v in x]) == pytest.approx(
        (scale, exponent), abs=1e-8
    )


def test_one_point_is_not_a_law():
    with pytest.raises(ValueError, match="two different points"):
        text.fit_power_law([1], [1])


def test_cleaning_keeps_other_scripts():
    assert text.clean(["Мир", "—", "है", "3.5", "THE", "$"], {"the"}) == ["мир", "है", "3.5"]


def test_one_pass_agrees_with_two_on_a_long_corpus():
    corpus = [[str(n * n % 977) for n in range(length)] for length in (70_000, 0, 5)]
    ids, starts = text.Vocabulary(100).fit_encode(corpus)
    assert ids.tolist() == text.Vocabulary(100).fit(corpus).encode(corpus[0] + corpus[2])
    assert starts.tolist() == [0, 70_000, 70_000, 70_005]


def test_growth_needs_an_interval():
    with pytest.raises(ValueError, match="every"):
        text.vocabulary_growth(["a"], every=0)


def test_words_where_numbers_belong():
    with pytest.raises(TypeError, match="use encode"):
        text.Vocabulary().fit([["a"]]).decode(["a"])
    with pytest.raises(TypeError, match="lists of numbers"):
        text.fit_power_law(["a", "b"], [2, 1])
