import nltk
import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk.corpus.reader import WordNetCorpusReader

from helpers import datasets

NOUNS = ["bank", "dog", "cat", "Einstein", "ice cream", "hotel", "motel", "idea", "person", "entity"]


@pytest.fixture(scope="module")
def wordnet():
    return datasets.wordnet()


@pytest.fixture(scope="module")
def peer():
    folder = datasets.fetch("wordnet")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(nltk.data, "path", [str(folder.parent.parent), *nltk.data.path])
        patch.setattr(WordNetCorpusReader, "map_wn", lambda *_: None)  # only other languages need it
        with pytest.warns(UserWarning, match="multilingual"):
            reader = WordNetCorpusReader(str(folder), None)
        yield reader


def test_a_dog_and_a_cat_meet_at_carnivore(wordnet):
    path = wordnet.hypernym_path(wordnet.senses("cat")[0])
    assert [synset.lemmas[0] for synset in path[:3]] == ["cat", "feline", "carnivore"]
    assert path[-1].name == "entity.n.01"
    assert path == wordnet.hypernym_path("cat.n.01")
    assert wordnet.path_similarity("dog", "cat") == 1 / 5
    assert wordnet.path_similarity("car", "automobile") == 1


def test_unknown_words_and_slips(wordnet):
    assert wordnet.senses("selfie") == wordnet.senses("") == []
    assert wordnet.path_similarity("selfie", "photo") == 0
    with pytest.raises(ValueError, match="Choose from: NOUN"):
        wordnet.senses("bank", "n")
    with pytest.raises(KeyError, match="senses"):
        wordnet.hypernym_path("bank")


@pytest.mark.parametrize(("pos", "letter"), [("NOUN", "n"), ("VERB", "v"), ("ADJ", "a"), ("ADV", "r")])
def test_senses_agree_with_nltk(wordnet, peer, pos, letter):
    for word in list(wordnet.index[pos])[::200]:
        theirs = dict.fromkeys(lemma.synset() for lemma in peer.lemmas(word, letter))
        for ours, other in zip(wordnet.senses(word, pos), theirs, strict=True):
            assert (ours.lemmas, ours.definition) == (tuple(other.lemma_names()), other.definition())
            if other.pos() != "s":  # NLTK numbers satellite adjectives apart; we keep WordNet's numbers
                assert ours.name == other.name()
            assert len(wordnet.hypernym_path(ours)) == other.min_depth() + 1


@given(a=st.sampled_from(NOUNS), b=st.sampled_from(NOUNS))
def test_path_similarity_is_symmetric_and_agrees_with_nltk(wordnet, peer, a, b):
    senses_a, senses_b = (peer.synsets(word.replace(" ", "_"), "n") for word in (a, b))
    best = max(x.path_similarity(y) for x in senses_a for y in senses_b)
    assert wordnet.path_similarity(a, b) == wordnet.path_similarity(b, a) == best
