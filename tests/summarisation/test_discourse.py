import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import datasets, english, plots
from helpers.summarisation import (
    Discourse,
    discourse_scores,
    join_units,
    nuclearity_salience,
    right_branching,
    unit_salience,
)
from helpers.summarisation.discourse import Join, Unit

FLOOD = "Although the river fell, the bridge stayed shut. Engineers said that the piers were cracked."
PIECES = [
    "If it rains,",
    "we stay",
    "and read.",
    "He said",
    "(twice)",
    "But prices rose.",
    "\n\n",
    "雨。",
    "...",
    '"',
]
texts = st.lists(st.sampled_from(PIECES), max_size=10).map(" ".join)


def test_a_text_parsed_by_hand():
    tree = english.discourse_tree(FLOOD)
    assert "|".join(unit.text for unit in tree.units) == (
        "Although the river fell,|the bridge stayed shut.|Engineers said|that the piers were cracked."
    )
    assert set(tree.joins) == {
        (0, 1, 2, "SN", "concession"),
        (2, 3, 4, "SN", "attribution"),
        (0, 2, 4, "NS", "elaboration"),
    }
    assert unit_salience(tree) == [1, 4, 1, 2]
    assert nuclearity_salience(tree) == [1, 0.5]


def test_sentences_that_share_words_join_first():
    units = [Unit(text, i, i, 0) for i, text in enumerate(["Rivers flood.", "Rivers dry.", "Bakers knead."])]
    assert [join[:3] for join in join_units(units).joins] == [(0, 1, 2), (0, 2, 3)]


@pytest.mark.compiled
@given(texts)
def test_any_text_gives_one_tree_over_all_of_it(text):
    units, joins = tree = english.discourse_tree(text)
    assert "".join("".join(unit.text for unit in units).split()) == "".join(text.split())
    assert all(text.startswith(unit.text, unit.start) for unit in units)
    spans = {(i, i + 1) for i in range(len(units))}
    for start, split, end, _, _ in joins:
        spans.remove((start, split))
        spans.remove((split, end))
        spans.add((start, end))
    assert len(spans) == bool(units)
    assert len(nuclearity_salience(tree)) == len(english.split_sentences(text))


@pytest.mark.compiled
@given(texts)
def test_salience_agrees_with_climbing_from_each_unit(text):
    tree = english.discourse_tree(text)
    for i, salience in enumerate(unit_salience(tree)):
        size = 1
        for join in (join for join in tree.joins if join.start <= i < join.end):
            if join.nuclearity[i >= join.split] == "S":
                break
            size = join.end - join.start
        assert salience == size


def test_a_long_text_needs_no_recursion():
    assert unit_salience(join_units([Unit("Rain.", i, i, i) for i in range(3000)]))[0] == 3000


def test_scores_by_hand():
    gold = english.discourse_tree(FLOOD)
    scores = discourse_scores([gold], [right_branching(gold.units)])
    assert [score.f1 for score in scores] == pytest.approx([1, 2 / 3, 1 / 3])
    coarse = Discourse(gold.units[::2], [Join(0, 1, 2, "NS", "")])
    assert discourse_scores([gold], [coarse]).segmentation.f1 == 0


def test_reading_gum(tmp_path):
    marks = ["cause:1->2:0", "ROOT:2:0", "joint_m:3->2:1", "joint_m:4->2:1"]
    notes = "# newdoc id = d\n# meta::summary1 = (human1) Ours.\n# meta::summary2 = (gpt4o) Not ours.\n"
    path = tmp_path / "d.conllu"
    path.write_text(
        notes + "".join(f"1\t{w}\t_\tX\t_\t_\t0\troot\t_\tDiscourse={m}:_\n\n" for w, m in zip("abcd", marks))
    )
    document = datasets.read_gum(path)
    assert (document.text, document.summaries) == ("a b c d", ["Ours."])
    assert document.tree.joins == [
        (0, 1, 2, "SN", "cause"),
        (2, 3, 4, "NN", "joint"),
        (0, 2, 4, "NN", "joint"),
    ]
    path.write_text("1\ta\t_\tX\t_\t_\t0\troot\t_\t_\n")
    with pytest.raises(ValueError, match="no Discourse annotations"):
        datasets.read_gum(path)


def test_the_picture_shows_text_as_text_and_has_a_limit():
    picture = plots.discourse_tree(english.discourse_tree("It costs $5 or $6."))
    assert [label.get_text() for label in picture.axes[0].texts] == ["0. It costs $5 or $6."]
    assert plots.discourse_tree(english.discourse_tree(""))._repr_png_()
    with pytest.raises(ValueError, match="at most 60"):
        plots.discourse_tree(right_branching([Unit("a", i, i, 0) for i in range(61)]))
