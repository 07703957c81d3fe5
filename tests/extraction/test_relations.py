import sqlite3
from contextlib import closing

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse.csgraph import shortest_path
from sklearn.metrics import f1_score

from helpers.embeddings.vectors import WordVectors
from helpers.extraction import (
    Candidate,
    Fact,
    RelationClassifier,
    RelationPatterns,
    candidate_pairs,
    dependency_path,
    fact_database,
    macro_average,
    relation_scores,
    stated_facts,
)
from helpers.syntax import Tree
from helpers.text import Phrase
from helpers.validation import NotFittedError


def pair(between, second="ORG", heads=None):
    words = ["Acme", *between.split(), "Zeta"]
    n = len(words)
    mentions = Phrase(0, 1, "ORG"), Phrase(n - 1, n, second)
    return Candidate(words, ["X"] * n, heads or list(range(n)), ["dep"] * n, *mentions, " ".join(words))


def test_candidates_are_the_near_pairs_in_order():
    tree = Tree(["A", "Co", "B", "x", "C"], ["X"] * 5, [0, 1, 1, 1, 1], ["dep"] * 5)
    entities = [Phrase(4, 5, "LOC"), Phrase(0, 2, "ORG"), Phrase(2, 3, "PER")]
    found = candidate_pairs("A  Co B x C", tree, entities, max_gap=1)
    assert [c.names for c in found] == [("A  Co", "B"), ("B", "C")]
    with pytest.raises(ValueError, match="not within"):
        candidate_pairs("", tree, [Phrase(4, 6, "LOC")])


@pytest.mark.parametrize(
    ("pattern", "between", "label"),
    [
        ("X , a * unit|arm of Y:ORG", ", A small Arm of", "r(e1,e2)"),
        ("X , a * unit of Y:LOC", ", a unit of", "none"),
        ("Y has? sold X", "sold", "r(e2,e1)"),
        ("X * Y", "a b c d", "r(e1,e2)"),
        ("X * Y", "a b c d e", "none"),
        ("X a.c Y", "abc", "none"),
        ("X ( Y", "(", "r(e1,e2)"),
        ("X Y", "ENTITY:ORG", "none"),
    ],
)
def test_the_pattern_language(pattern, between, label):
    assert RelationPatterns({"r": [pattern]}).predict([pair(between)]) == [label]


@pytest.mark.parametrize("pattern", ["", "X of X", "X, a unit of Y", "X * * * * * Y"])
def test_a_bad_pattern_is_refused(pattern):
    with pytest.raises(ValueError, match="A pattern"):
        RelationPatterns({"r": [pattern]})


def test_a_path_by_hand():
    bought = pair("has bought", heads=[3, 3, 0, 3])._replace(labels=["nsubj", "aux", "root", "obj"])
    assert dependency_path(bought) == ["↑nsubj", "bought", "↓obj"]
    for heads in [2, 1, 0], [0, 1, 0]:
        with pytest.raises(ValueError, match="not a tree"):
            dependency_path(pair("and", heads=heads))


@given(st.integers(2, 9), st.randoms(use_true_random=False))
def test_the_path_is_the_shortest_in_the_tree(n, rng):
    order, heads, arcs = rng.sample(range(n), n), [0] * n, np.zeros((n, n))
    for i, word in enumerate(order[1:], start=1):
        head = rng.choice(order[:i])
        heads[word], arcs[word, head] = head + 1, 1
    path = dependency_path(pair("w " * (n - 2), heads=heads))
    assert len(path[::2]) == shortest_path(arcs, directed=False)[0, -1]


def test_the_wrong_direction_costs_precision_and_recall():
    scores = relation_scores(["r(e1,e2)", "r(e2,e1)", "none"], ["r(e1,e2)"] * 3)
    assert scores == {"r": pytest.approx((1 / 3, 1 / 2, 0.4))}
    assert macro_average(relation_scores([], [])).f1 == 0


@given(st.lists(st.tuples(*[st.sampled_from(["a", "b", "c", "none"])] * 2)))
def test_macro_f1_agrees_with_scikit_learn(rows):
    gold, predicted = map(list, zip(("a", "a"), *rows))
    expected = f1_score(gold, predicted, labels=sorted(set(gold) - {"none"}), average="macro")
    assert macro_average(relation_scores(gold, predicted)).f1 == pytest.approx(expected)


def test_the_classifier_learns_which_word_matters():
    train = [pair(f"{a} {verb}") for a in ("has", "then", "never") for verb in ("bought", "sued")]
    model = RelationClassifier().fit(train, ["buys", "none"] * 3)
    assert model.predict([pair("today sued"), pair("today bought")]) == ["none", "buys"]
    assert all("bough" in name for name in model.strongest_features("buys", 2))
    assert all("sued" in name for name in model.strongest_features("none", 2))
    assert model.predict([]) == []


def test_vectors_carry_a_label_to_an_unseen_word(tmp_path):
    vectors = WordVectors(["bought", "acquired", "sued", "fought"], [[1, 0], [1, 0.1], [0, 1], [0.1, 1]])
    model = RelationClassifier(vectors=vectors).fit([pair("bought"), pair("sued")], ["buys", "none"])
    assert model.predict([pair("acquired"), pair("fought")]) == ["buys", "none"]
    assert model.predict([]) == []
    model.save(tmp_path / "relations.npz")
    loaded = RelationClassifier.load(tmp_path / "relations.npz", vectors)
    assert loaded.predict([pair("acquired"), pair("fought")]) == ["buys", "none"]
    with pytest.raises(ValueError, match="trained with vectors of 2 dimensions"):
        RelationClassifier.load(tmp_path / "relations.npz")


def test_the_classifier_refuses_misuse():
    with pytest.raises(NotFittedError):
        RelationClassifier().predict([])
    with pytest.raises(ValueError, match="two labels"):
        RelationClassifier().fit([pair("and")], ["none"])
    with pytest.raises(ValueError, match="Choose from"):
        RelationClassifier(["colour"])


def test_facts_follow_the_direction():
    facts = stated_facts([pair("owns"), pair("and")], ["unit_of(e2,e1)", "none"], ["story"])
    assert facts == [Fact("Zeta", "unit_of", "Acme", "Acme owns Zeta", "story")]


def test_the_database_keeps_text_as_text_and_never_overwrites(tmp_path):
    fact, path = Fact("O'Brien", "works_for", '東京"; --', "A sentence.", "1"), tmp_path / "facts.db"
    fact_database([fact], path).close()
    with pytest.raises(FileExistsError, match="already exists"):
        fact_database([], path)
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("SELECT * FROM relations").fetchall() == [fact]


def test_a_failed_database_leaves_no_file(tmp_path):
    with pytest.raises(sqlite3.ProgrammingError):
        fact_database([("too", "short")], tmp_path / "facts.db")
    assert not list(tmp_path.iterdir())
