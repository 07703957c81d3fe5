from itertools import combinations, product
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import datasets, metrics
from helpers.syntax import DependencyParser, parse_steps
from helpers.syntax.transitions import LEFT, RIGHT, SHIFT, oracle
from helpers.syntax.trees import is_tree, projectivised
from helpers.validation import NotFittedError

OWLS = [["Owls", "hunt", "voles"]], [["NOUN", "VERB", "NOUN"]], [[2, 0, 2]]


@st.composite
def trees(draw):
    order = draw(st.permutations(range(1, draw(st.integers(2, 11)))))
    head = {word: draw(st.sampled_from(order[:i])) if i else 0 for i, word in enumerate(order)}
    return [head[word] for word in sorted(head)]


def has_crossing(heads):
    arcs = sorted(sorted(arc) for arc in enumerate(heads, start=1))
    return any(a < c < b < d for (a, b), (c, d) in combinations(arcs, 2))


@pytest.fixture(scope="module")
def gold():
    return datasets.treebank("treebank", "dev")


@pytest.fixture(scope="module")
def parser(gold):
    return DependencyParser(beam_width=4, epochs=4).fit(*datasets.columns(gold[60:]))


def test_the_actions_by_hand():
    assert oracle([2, 0, 4, 2]) == [SHIFT, SHIFT, LEFT, SHIFT, SHIFT, LEFT, RIGHT]
    steps = parse_steps([2, 0, 4, 2])
    assert steps[0] == ("start", [], [1, 2, 3, 4], {})
    assert steps[4] == ("shift", [2, 3], [4], {1: 2})


@pytest.mark.parametrize("n", range(1, 6))
def test_there_are_as_many_trees_as_cayleys_formula_says(n):
    assert sum(map(is_tree, product(range(n + 1), repeat=n))) == n ** (n - 1)


@given(trees())
def test_the_oracle_rebuilds_every_tree_without_crossings(heads):
    lifted = projectivised(heads)
    assert is_tree(lifted)
    assert not has_crossing(lifted)
    assert (lifted != heads) == has_crossing(heads)
    steps = parse_steps(lifted)
    assert len(steps) == 2 * len(heads)
    assert [steps[-1].heads.get(word + 1, 0) for word in range(len(heads))] == lifted


@pytest.mark.parametrize("heads", [[3, 4, 0, 3], [0, 0], [2, 1], [1], [0, 5], [0, -2]])
def test_what_no_actions_can_build_is_refused(heads):
    with pytest.raises(ValueError, match="not a tree"):
        parse_steps(heads)


@given(
    st.lists(
        st.tuples(st.text(max_size=4), st.sampled_from(["NOUN", "VERB", "PUNCT", "?"])),
        min_size=1,
        max_size=30,
    )
)
@pytest.mark.compiled
def test_any_words_get_a_well_formed_tree(parser, tagged):
    words, tags = map(list, zip(*tagged))
    (tree,) = parser.predict([words], [tags])
    assert (tree.words, tree.tags) == (words, tags)
    assert is_tree(tree.heads)
    assert not has_crossing(tree.heads)
    assert [label == "root" for label in tree.labels] == [head == 0 for head in tree.heads]


@pytest.mark.compiled
def test_empty_and_very_long_sentences(parser):
    empty, long = parser.predict([[], ["word"] * 2000], [[], ["NOUN"] * 2000])
    assert empty == ([], [], [], [])
    assert is_tree(long.heads)
    assert parser.predict([], []) == []


@pytest.mark.compiled
def test_it_parses_sentences_that_it_has_not_seen(parser, gold):
    uas, las = metrics.attachment_scores(gold[:60], parser.predict(*datasets.columns(gold[:60])[:2]))
    assert uas >= las > 0.65


@pytest.mark.compiled
def test_saving_and_threads_change_nothing(parser, gold, tmp_path):
    parser.save(tmp_path / "parser.npz")
    loaded, (words, tags, _, _) = DependencyParser.load(tmp_path / "parser.npz"), datasets.columns(gold)
    for loaded.n_jobs in 1, 3:
        assert loaded.predict(words, tags) == parser.predict(words, tags)


def test_it_learns_from_heads_alone_with_empty_and_crossing_trees_among_them():
    words, tags, heads = (
        [*column, [], extra] for column, extra in zip(OWLS, ([*"abcd"], [*"WXYZ"], [3, 4, 0, 3]))
    )
    (tree,) = DependencyParser().fit(words, tags, heads).predict(*OWLS[:2])
    assert (tree.heads, tree.labels) == ([2, 0, 2], ["dep", "root", "dep"])


def test_bad_input_is_refused():
    no_beam = DependencyParser().fit(*OWLS)
    no_beam.beam_width = 0
    for call, error, message in [
        (lambda: DependencyParser().fit([], [], []), ValueError, "no trees"),
        (lambda: DependencyParser().fit(*OWLS[:2], [[1, -1, 1]]), ValueError, "sentence 0 are not a tree"),
        (lambda: DependencyParser().fit(*OWLS[:2], [["2", "0", "2"]]), ValueError, "not a tree"),
        (lambda: DependencyParser().fit(*OWLS, [["root"]]), ValueError, "1 in labels"),
        (lambda: DependencyParser(n_jobs=0).fit(*OWLS).predict(*OWLS[:2]), ValueError, "n_jobs"),
        (lambda: DependencyParser().predict(*OWLS[:2]), NotFittedError, "fit"),
        (lambda: no_beam.predict(*OWLS[:2]), ValueError, "beam_width"),
    ]:
        with pytest.raises(error, match=message):
            call()


def test_work_that_would_explode_is_refused():
    words = [["a"] * 1001]
    for call in [
        lambda: parse_steps(range(1001)),
        lambda: DependencyParser().fit(words, words, [range(1001)]),
        lambda: DependencyParser(beam_width=1001).fit(*OWLS),
        lambda: DependencyParser(beam_width=1000, epochs=1).fit(*OWLS).predict(words, words),
    ]:
        with pytest.raises(ValueError, match="at most 1,000"):
            call()


def test_an_interrupted_fit_leaves_the_parser_untrained(monkeypatch):
    monkeypatch.setattr("helpers.syntax.parsing.learn", Mock(side_effect=KeyboardInterrupt))
    parser = DependencyParser()
    with pytest.raises(KeyboardInterrupt):
        parser.fit(*OWLS)
    with pytest.raises(NotFittedError):
        parser.predict(*OWLS[:2])


def test_damaged_weights_are_refused(tmp_path):
    parser = DependencyParser(epochs=1).fit(*OWLS)
    parser.weights_ = parser.weights_[:0]
    parser.save(tmp_path / "parser.npz")
    with pytest.raises(ValueError, match="damaged"):
        DependencyParser.load(tmp_path / "parser.npz")


def test_a_tiny_parser_survives_saving(tmp_path):
    DependencyParser().fit(*OWLS, [["nsubj", "root", "obj"]]).save(tmp_path / "parser.npz")
    (tree,) = DependencyParser.load(tmp_path / "parser.npz").predict(*OWLS[:2])
    assert (tree.heads, tree.labels) == ([2, 0, 2], ["nsubj", "root", "obj"])
