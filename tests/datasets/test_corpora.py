import pytest

from helpers import datasets


def test_the_wall_street_journal_is_cut_where_its_trees_end():
    first = datasets.paragraphs("treebank", "train")[0]
    assert [sentence.split()[-1] for sentence in first] == ["29.", "group."]
    raw, tokens = datasets.gold_tokens("treebank", "train")[0]
    assert (raw, tokens[:3]) == (first[0], ["Pierre", "Vinken", ","])


def test_brown_is_put_back_together():
    first = datasets.paragraphs("brown", "train")[0][0]
    assert 'produced "no evidence" that' in first
    assert first.endswith(" place.")


def test_splits_share_no_long_paragraph():
    train, dev, test = (
        {" ".join(p) for p in datasets.paragraphs("brown", s) if len(p) > 2} for s in ("train", "dev", "test")
    )
    assert min(len(train), len(dev), len(test)) > 500
    assert len(train | dev | test) == len(train) + len(dev) + len(test)


def test_our_labels_point_at_the_right_words():
    examples = datasets.forum_misspellings()
    assert (len(examples), examples[0]) == (100, ("insetad", "instead"))


@pytest.mark.parametrize(
    "call",
    [
        lambda: datasets.texts("wordnet"),
        lambda: datasets.paragraphs("brown", "val"),
        lambda: datasets.europarl("x"),
    ],
)
def test_a_wrong_name_lists_the_choices(call):
    with pytest.raises(ValueError, match="Choose from"):
        call()
