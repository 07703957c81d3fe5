from unittest.mock import Mock

import pytest

from helpers import datasets, metrics
from helpers.syntax import Chunker, MostFrequentTagger, PosTagger

ODD = [[], [""], ["Это", "猫", "🙂", "\ud800"]]


def test_the_baseline_gives_new_words_the_tag_of_rare_ones():
    tagger = MostFrequentTagger().fit([["run", "run", "run", "owl"]], [["VERB", "X", "VERB", "NOUN"]])
    assert tagger.predict([["run", "vole"], []]) == [["VERB", "NOUN"], []]


@pytest.mark.compiled
def test_the_tagger_beats_the_baseline_and_survives_saving(tmp_path):
    words, tags, _, _ = datasets.columns(datasets.treebank("treebank", "dev"))
    tagger, baseline = (kind().fit(words[60:], tags[60:]) for kind in (PosTagger, MostFrequentTagger))
    ours, theirs = (
        metrics.tag_accuracy(tags[:60], model.predict(words[:60])) for model in (tagger, baseline)
    )
    assert ours > max(0.88, theirs + 0.05)
    assert list(map(len, tagger.predict(ODD))) == [0, 1, 4]
    tagger.save(tmp_path / "tagger.npz")
    assert PosTagger.load(tmp_path / "tagger.npz").predict(words + ODD) == tagger.predict(words + ODD)
    with pytest.raises(ValueError, match="not a saved Chunker"):
        Chunker.load(tmp_path / "tagger.npz")


@pytest.mark.compiled
def test_the_chunker_finds_phrases_and_survives_saving(tmp_path):
    columns = datasets.chunked("dev")
    chunker, (words, tags, gold) = Chunker().fit(*(c[100:] for c in columns)), (c[:100] for c in columns)
    assert metrics.entity_f1(gold, chunker.predict(words, tags)).f1 > 0.85
    assert list(map(len, chunker.predict(ODD, ODD))) == [0, 1, 4]
    chunker.save(tmp_path / "chunker.npz")
    assert Chunker.load(tmp_path / "chunker.npz").predict(words, tags) == chunker.predict(words, tags)


@pytest.mark.parametrize("kind", [MostFrequentTagger, PosTagger])
def test_bad_input_is_refused(kind):
    with pytest.raises(ValueError, match="no tagged words"):
        kind().fit([[]], [[]])
    with pytest.raises(TypeError, match="list of lists"):
        kind().fit([["a"]], [["DET"]]).predict(["raw text"])


def test_an_interrupted_fit_leaves_the_tagger_as_it_was(monkeypatch):
    tagger = PosTagger().fit([["owl"] * 3], [["NOUN"] * 3])
    before = tagger.features(["owl"])
    monkeypatch.setattr("helpers.syntax.crf.learn_batch", Mock(side_effect=KeyboardInterrupt))
    with pytest.raises(KeyboardInterrupt):
        tagger.fit([["owl"] * 3], [["VERB"] * 3])
    assert (tagger.features(["owl"]), tagger.predict([["owl"]])) == (before, [["NOUN"]])


def test_tiny_models_learn_their_sentence_and_survive_saving(tmp_path):
    words, tags, chunks = [["Old", "owls", "hunt"]], [["ADJ", "NOUN", "VERB"]], [["B-NP", "I-NP", "B-VP"]]
    PosTagger().fit(words, tags).save(tmp_path / "tagger.npz")
    Chunker().fit(words, tags, chunks).save(tmp_path / "chunker.npz")
    assert PosTagger.load(tmp_path / "tagger.npz").predict(words) == tags
    assert Chunker.load(tmp_path / "chunker.npz").predict(words, tags) == chunks
