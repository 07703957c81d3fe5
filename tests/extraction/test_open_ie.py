import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.extraction import open_triples
from helpers.syntax import Tree

CASES = {
    "Ada/2/nsubj sold/0/root boats/2/obj and/5/cc left/2/conj town/5/obj ./2/punct": [
        "Ada|sold|boats",
        "Ada|left|town",
    ],
    "It/4/nsubj:pass was/4/aux:pass not/4/advmod sold/0/root to/6/case Ada/4/obl": ["It|was not sold to|Ada"],
    "Ada/4/nsubj is/4/cop a/4/det pilot/0/root": ["Ada|is|a pilot"],
    "Ada/4/nsubj who/3/nsubj left/1/acl:relcl sold/0/root boats/4/obj": ["Ada|sold|boats"],
    "Ada/0/root who/3/nsubj sold/1/acl:relcl boats/3/obj": ["Ada|sold|boats"],
    "boats/0/root that/4/obj Ada/4/nsubj sold/1/acl:relcl": ["Ada|sold|boats"],
    "Ada/5/nsubj ,/3/punct pilot/1/appos ,/3/punct sold/0/root boats/5/obj": [
        "Ada|sold|boats",
        "Ada|is|pilot",
    ],
    "In/2/case May/4/obl Ada/4/nsubj sold/0/root boats/4/obj": ["Ada|sold|boats In May"],
    "Ada/2/nsubj left/0/root to/4/mark sell/2/advcl boats/4/obj": ["Ada|left|to sell boats"],
}
TAGS = {"sold": "VERB", "left": "VERB", "sell": "VERB", "to": "ADP", "In": "ADP"}
LABELS = ["nsubj", "obj", "obl", "cop", "aux", "conj", "acl", "advcl", "appos", "mark", "case", "advmod"]


@pytest.mark.parametrize("arcs", CASES)
def test_clauses_by_hand(arcs):
    words, heads, labels = map(list, zip(*(arc.split("/") for arc in arcs.split())))
    tags = ["PART" if label == "mark" else TAGS.get(word, "NOUN") for word, label in zip(words, labels)]
    found = open_triples(Tree(words, tags, list(map(int, heads)), labels))
    assert ["|".join(triple[:3]) for triple in found] == CASES[arcs]


@given(st.data(), st.permutations(range(1, 8)))
def test_any_tree_gives_distinct_triples_of_its_own_words(data, order):
    heads = dict.fromkeys(order, 0) | {
        w: data.draw(st.sampled_from(order[:i])) for i, w in enumerate(order) if i
    }
    words = list("一二三四五六七")
    tags, labels = ([data.draw(st.sampled_from(kinds)) for _ in words] for kinds in (["VERB", "ADP"], LABELS))
    found = open_triples(Tree(words, tags, [heads[w] for w in sorted(heads)], labels))
    assert len(set(found)) == len(found)
    assert all(part and set(part.split()) <= {*words, "is"} for triple in found for part in triple[:3])


def test_empty_and_broken_trees():
    assert open_triples(Tree([], [], [], [])) == []
    with pytest.raises(ValueError, match="not a tree"):
        open_triples(Tree(["a", "b"], ["VERB"] * 2, [2, 1], ["conj"] * 2))
