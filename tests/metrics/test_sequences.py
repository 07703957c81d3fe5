import pytest
from hypothesis import given
from hypothesis import strategies as st
from seqeval.metrics import f1_score, precision_score, recall_score
from seqeval.scheme import IOB2

from helpers import metrics
from helpers.syntax import Tree

tags = st.sampled_from(["O", "B-PER", "I-PER", "B-LOC", "I-LOC"])


def test_a_stray_inside_tag_begins_a_phrase_unless_strict():
    gold, predicted = [["B-LOC", "I-LOC", "O", "B-PER"]], [["I-LOC", "I-LOC", "O", "B-PER"]]
    assert metrics.entity_f1(gold, predicted).f1 == 1
    assert metrics.entity_f1(gold, predicted, strict=True).f1 == pytest.approx(2 / 3)


def test_neighbouring_phrases_stay_apart():
    scores = metrics.entity_f1([["B-PER", "B-PER", "O", "B-LOC"]], [["B-PER", "I-PER", "O", "B-LOC"]])
    assert scores == pytest.approx((0.5, 1 / 3, 0.4))


def test_other_tags_and_short_predictions_are_refused():
    with pytest.raises(ValueError, match="'NOUN'"):
        metrics.entity_f1([["NOUN", "VERB"]], [["NOUN", "VERB"]])
    with pytest.raises(ValueError, match="Sentence 0 has 3 in gold_tags and 2"):
        metrics.entity_f1([["O", "O", "B-PER"]], [["O", "O"]])


@given(
    st.lists(st.lists(st.tuples(tags, tags), min_size=1, max_size=8), min_size=1, max_size=4), st.booleans()
)
def test_equal_to_seqeval(sentences, strict):
    gold, predicted = ([[pair[side] for pair in pairs] for pairs in sentences] for side in (0, 1))
    gold, predicted = [*gold, ["B-PER"]], [*predicted, ["O"]]  # seqeval needs at least one phrase
    options = {"mode": "strict", "scheme": IOB2} if strict else {}
    expected = [
        score(gold, predicted, zero_division=0, **options)
        for score in (precision_score, recall_score, f1_score)
    ]
    assert metrics.entity_f1(gold, predicted, strict) == pytest.approx(expected)


def test_tag_accuracy_counts_tokens_not_sentences():
    assert metrics.tag_accuracy([["A", "B", "C"], [], ["A"]], [["A", "B", "C"], [], ["B"]]) == 0.75
    with pytest.raises(ValueError, match="nothing to score"):
        metrics.tag_accuracy([[]], [[]])


def test_attachment_ignores_subtypes_and_counts_punctuation():
    gold = Tree("Her owl flew .".split(), ["X"] * 4, [2, 3, 0, 3], ["nmod:poss", "nsubj", "root", "punct"])
    predicted = gold._replace(heads=[2, 3, 0, 2], labels=["nmod", "obj", "root", "punct"])
    assert metrics.attachment_scores([gold], [predicted]) == (0.75, 0.5)
    with pytest.raises(ValueError, match="same length"):
        metrics.attachment_scores([gold], [gold, gold])


def test_a_phrase_never_runs_into_the_next_sentence():
    assert metrics.entity_f1([["B-PER"], ["I-PER"]], [["B-PER"], ["O"]]) == pytest.approx((1, 0.5, 2 / 3))


@given(st.lists(st.tuples(tags, tags), max_size=12))
def test_scores_by_type_equal_seqeval(pairs):
    gold, predicted = ([[pair[side] for pair in pairs], ["B-PER"]] for side in (0, 1))
    by_type = metrics.entity_f1_by_type(gold, predicted)
    expected = f1_score(gold, predicted, average=None, zero_division=0)
    assert [scores.f1 for scores in by_type.values()] == pytest.approx(list(expected))


def test_bare_heads_are_not_trees():
    with pytest.raises(TypeError, match="lists of trees"):
        metrics.attachment_scores([[2, 0]], [[2, 0]])
