import pytest

from helpers import datasets
from helpers.datasets import penn
from helpers.datasets.head_rules import to_dependencies
from helpers.datasets.splits import split_files
from helpers.syntax.trees import is_tree, projectivised
from helpers.text import iob_to_spans

UD_TAGS = set("ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split())


@pytest.mark.parametrize(
    ("tree", "heads", "labels"),
    [
        (
            "(S (NP-SBJ (PRP She)) (VP (VBZ has) (VP (VBN eaten) (NP (DT the) (NN fish)) (PP (IN with) "
            "(NP (NNS sticks))))))",
            [3, 3, 0, 5, 3, 7, 3],
            "nsubj aux root det obj case obl",
        ),
        (
            "(S (NP-SBJ (NP (NNP Ada)) (, ,) (NP (DT a) (NN poet))) (VP (VBZ is) (ADJP-PRD (JJ late))))",
            [6, 1, 4, 1, 6, 0],
            "nsubj punct det appos cop root",
        ),
        ("(NP (NNS owls) (, ,) (NNS bats) (CC and) (NNS voles))", [0, 3, 1, 5, 1], "root punct conj cc conj"),
        (
            "(S (NP-SBJ-1 (PRP We)) (VP (VBP want) (S (NP-SBJ (-NONE- *-1)) (VP (TO to) (VP (VB go))))))",
            [2, 0, 4, 2],
            "nsubj root mark xcomp",
        ),
        ("(NP (NP (NNP Ada) (POS 's)) (NN owl))", [3, 1, 0], "nmod:poss case root"),
    ],
)
def test_derived_trees_by_hand(tree, heads, labels):
    sentence = to_dependencies(f"( {tree} )")
    assert (sentence.heads, sentence.labels) == (heads, labels.split())


def test_every_derived_tree_is_well_formed():
    sentences = [s for split in ("train", "dev", "test") for s in datasets.treebank("treebank", split)]
    assert len(sentences) == 3914
    for sentence in sentences:
        assert is_tree(sentence.heads)
        assert projectivised(sentence.heads) == sentence.heads
        assert [label == "root" for label in sentence.labels] == [head == 0 for head in sentence.heads]
        assert set(sentence.tags) <= UD_TAGS


def test_derived_heads_agree_with_the_dependency_treebank_where_the_conventions_do():
    """It treats auxiliaries, relative pronouns, appositions and lists differently, so they are left out."""
    blocks = (
        block
        for path in split_files("dependency_treebank", "*.dp", "dev")
        for block in path.read_text().strip().split("\n\n")
    )
    agrees = {"det": [], "amod": [], "obj": [], "nsubj": []}
    for ours, block in zip(datasets.treebank("treebank", "dev"), blocks, strict=True):
        words, tags, heads = zip(*map(str.split, block.splitlines()))
        assert ours.words == list(map(penn.printed, words))
        helped = {head for head, label in zip(ours.heads, ours.labels) if label in ("aux", "cop")}
        joined = {head for head, label in zip(ours.heads, ours.labels) if label in ("appos", "conj")}
        for word, (head, label, tag, theirs) in enumerate(zip(ours.heads, ours.labels, tags, heads), start=1):
            if label in agrees and head not in helped and not {word, head} & joined and tag[0] != "W":
                agrees[label].append(head == int(theirs))
    for label, found in agrees.items():
        assert len(found) > 100
        assert sum(found) / len(found) > 0.9, label


@pytest.mark.parametrize(
    ("tagged", "expected"),
    [
        ("Apple/NNP is/VBZ paying/VBG $/$ 1/CD ./.", "PROPN AUX VERB SYM NUM PUNCT"),
        ("She/PRP has/VBZ to/TO go/VB to/TO Rome/NNP", "PRON VERB PART VERB ADP PROPN"),
        ("if/IN that/DT has/VBZ n't/RB worked/VBN", "SCONJ PRON AUX PART VERB"),
    ],
)
def test_penn_tags_become_uds(tagged, expected):
    assert penn.ud_tags(*zip(*(token.split("/") for token in tagged.split()))) == expected.split()


def test_chunks_and_masc_have_a_known_tag_for_each_word():
    *chunked, chunks = datasets.chunked("dev")
    for words, tags in chunked, datasets.masc("dev"):
        assert list(map(len, words)) == list(map(len, tags))
        assert {"NOUN", "AUX"} < {tag for row in tags for tag in row} <= UD_TAGS
    assert len(chunks) == 894
    assert {"NP", "VP", "PP"} < {phrase.label for row in chunks for phrase in iob_to_spans(row)}


def test_unknown_names_and_splits_are_refused():
    with pytest.raises(ValueError, match="ud-ewt"):
        datasets.treebank("brown", "train")
    with pytest.raises(ValueError, match="train, dev, test"):
        datasets.chunked("validation")
