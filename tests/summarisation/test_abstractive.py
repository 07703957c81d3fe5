import numpy as np
import pytest
import torch

from helpers import datasets, summarisation, syntax
from helpers.neural.copying import mix
from helpers.summarisation.abstractive import AbstractiveSummariser

RNG = np.random.default_rng(0)
SOURCES = [
    [*["today"] * RNG.integers(3), f"Firm{n}", "said", *["<s>", "so"] * RNG.integers(1, 3)]
    for n in range(200)
]
TARGETS = [[f"FIRM{n}", "speaks"] for n in range(200)]
SMALL = {"dim": 16, "epochs": 12, "dropout": 0, "learning_rate": 0.03}


def capitals(words):
    return [(f"capital {word[0].isupper()}",) for word in words]


def test_mixing_by_hand():
    p = mix(
        torch.tensor([0.6]),
        torch.tensor([0.5, 0.5]),
        torch.tensor([0.5, 0.25, 0.25]),
        torch.tensor([3, 1, 3]),
    )
    assert p.tolist() == pytest.approx([0.3, 0.4, 0, 0.3, 0, 0])


@pytest.mark.parametrize("options", [{}, {"hierarchical": True}, {"annotate": capitals}])
def test_copying_writes_an_unseen_name(options, tmp_path):
    AbstractiveSummariser(**options, **SMALL).fit(SOURCES, TARGETS).save(tmp_path / "model.npz")
    model = AbstractiveSummariser.load(tmp_path / "model.npz", options.get("annotate"))
    source = "today Smergle said <s> so".split()
    assert model.predict([source, []]) == [["smergle", "speaks"], []]
    name, verb = model.copy_shares(source, ["smergle", "speaks"])
    assert name > 0.5 > verb
    with pytest.raises(ValueError, match="annotate"):
        AbstractiveSummariser.load(tmp_path / "model.npz", None if "annotate" in options else capitals)


def test_without_copying_it_writes_unk():
    model = AbstractiveSummariser(copy=False, **SMALL).fit(SOURCES, TARGETS)
    assert model.predict(["today Smergle said <s> so".split()]) == [["<unk>", "speaks"]]


def test_a_hierarchy_needs_sentences():
    with pytest.raises(ValueError, match="<s> between"):
        AbstractiveSummariser(hierarchical=True).fit([["a"]], [["a"]])


def test_the_annotator_gives_rare_words_a_higher_band():
    tagger = syntax.MostFrequentTagger().fit([["the", "Acme"]], [["D", "N"]])
    annotate = summarisation.WordAnnotator(tagger, tagger).fit([["the"]] * 200 + [["acme"]])
    assert annotate(["the", "Acme"]) == [("pos D", "entity D", "tf-idf 3"), ("pos N", "entity N", "tf-idf 5")]
    assert annotate([]) == []


def test_unsupported_names_and_numbers():
    source = "The U.S. firm Acme sold 1,500 cars at 2.5 pct".split()
    summary = "Today Acme and Bolt sold 1500 cars in the US and japan at 25 pct".split()
    assert summarisation.unsupported(summary, source, names={"japan"}) == ["Bolt", "japan", "25"]
    assert summarisation.unsupported([], []) == []


def test_no_test_story_is_in_training():
    train, test = (datasets.headlines(split) for split in ("train", "test"))
    assert len(test[0]) > 400
    assert not {tuple(words) for side in train for words in side} & {
        tuple(words) for side in test for words in side
    }
