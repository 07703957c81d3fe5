import pytest
from hypothesis import given
from hypothesis import strategies as st
from seqeval.metrics.sequence_labeling import get_entities

from helpers.text.iob import iob_to_spans, repair_iob, spans_to_io, spans_to_iob


def test_by_hand():
    tags = ["B-NP", "I-NP", "B-NP", "I-creative-work", "O", "B-名"]
    assert iob_to_spans(tags) == [(0, 2, "NP"), (2, 3, "NP"), (3, 4, "creative-work"), (5, 6, "名")]
    assert iob_to_spans(tags, strict=True) == [(0, 2, "NP"), (2, 3, "NP"), (5, 6, "名")]
    assert iob_to_spans([]) == spans_to_iob([], 0) == []


@given(st.lists(st.sampled_from(["O", "B-NP", "I-NP", "B-VP", "I-VP"])))
def test_spans_equal_seqevals_and_survive_the_round_trip(tags):
    spans = iob_to_spans(tags)
    assert spans == [(start, last + 1, label) for label, start, last in get_entities(tags)]
    assert iob_to_spans(spans_to_iob(spans, len(tags)), strict=True) == spans


@pytest.mark.parametrize("tag", ["", "B", "B-", "E-NP", "o"])
def test_other_tags_are_refused(tag):
    with pytest.raises(ValueError, match="not an IOB tag"):
        iob_to_spans(["B-NP", tag])


@pytest.mark.parametrize(
    "phrases", [[(1, 1, "X")], [(-1, 1, "X")], [(2, 4, "X")], [(0, 2, "X"), (1, 3, "Y")]]
)
def test_impossible_phrases_are_refused(phrases):
    with pytest.raises(ValueError, match="empty, outside the sentence, or overlaps"):
        spans_to_iob(phrases, 3)


def test_io_joins_neighbours_of_one_type_only():
    tags = spans_to_io([(0, 1, "PER"), (1, 2, "PER"), (2, 3, "LOC")], 4)
    assert tags == ["I-PER", "I-PER", "I-LOC", "O"]
    assert repair_iob(tags) == ["B-PER", "I-PER", "B-LOC", "O"]
