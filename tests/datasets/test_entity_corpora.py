from collections import Counter

import pytest

from helpers import datasets, text


def names(corpus):
    return [
        (" ".join(words[start:end]), label)
        for words, tags in zip(*corpus, strict=True)
        for start, end, label in text.iob_to_spans(tags, strict=True)
    ]


def test_ieer_keeps_its_names_and_drops_its_markup():
    train = datasets.named_entities("ieer", "train")
    assert names(train)[:3] == [("NAIROBI", "LOC"), ("Kenya", "LOC"), ("AP", "ORG")]
    assert not any("<" in word or "enamex" in word for words in train.words for word in words)


def test_semcor_leaves_titles_outside_names():
    found = names(datasets.named_entities("semcor", "train"))
    assert found[:2] == [("Fulton County Grand Jury", "ORG"), ("Atlanta", "LOC")]
    assert ("Durwood Pye", "PER") in found


def test_spanish_has_the_shared_task_s_entities():
    found = names(datasets.named_entities("conll2002-spanish", "test"))
    assert Counter(label for _, label in found) == {"ORG": 1400, "LOC": 1084, "PER": 735, "MISC": 340}
    assert ("La Coruña", "LOC") in found


def test_dutch_has_no_document_markers():
    assert not any("-DOCSTART-" in words for words in datasets.named_entities("conll2002-dutch", "dev").words)


def test_gazetteers():
    lists = datasets.gazetteers()
    assert "Åland Islands" in lists["country"]
    assert all("Washington" in lists[kind] for kind in ("person", "place", "group"))


def test_an_unknown_corpus_is_refused():
    with pytest.raises(ValueError, match="Choose from: ieer"):
        datasets.named_entities("conll2003", "train")
