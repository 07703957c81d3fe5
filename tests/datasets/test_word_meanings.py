import pytest

from helpers import datasets
from helpers.datasets import word_meanings


def test_the_judgements_are_whole():
    assert datasets.word_pairs("wordsim353")[1] == ("tiger", "cat", 7.35)
    assert [len(datasets.word_pairs(name)) for name in ("wordsim353", "simlex999")] == [353, 999]
    questions = datasets.analogies()
    assert (len(questions), questions[0]) == (19_544, ("Athens", "Greece", "Baghdad", "Iraq"))
    with pytest.raises(ValueError, match="Choose from"):
        datasets.word_pairs("wordsim")


def test_the_pretrained_sample():
    vectors = datasets.pretrained_vectors()
    assert vectors.matrix.shape == (43_981, 300)
    assert vectors.analogy("man", "woman", "king")[0][0] == "queen"


def test_training_text_is_words_without_tags_and_each_is_stored_once():
    passages = datasets.training_text()
    assert all(passages)
    assert sum(map(len, passages)) > 6_000_000
    tokens = [token for passage in passages[:5000] for token in passage]
    assert len(set(map(id, tokens))) == len(set(tokens))
    assert "nn" not in tokens
    assert all(token == token.lower() for token in tokens)


def test_training_text_has_a_fixed_shuffle(monkeypatch):
    monkeypatch.setattr(word_meanings, "_passages", lambda: [f"Don't, Zoë's {n}!" for n in range(20)])
    passages = datasets.training_text()
    in_order = [["don't", "zoë", "'s", str(n)] for n in range(20)]
    assert passages == datasets.training_text() != in_order
    assert sorted(passages) == sorted(in_order)
