import pytest

from helpers import english
from helpers.extraction import BUSINESS_PATTERNS, MarkedPair, RelationPatterns, stated_facts
from helpers.text import Phrase


def test_raw_text_to_facts():
    texts = ["", "東京", "Prices rose. Acme Corp, a unit of Zeta Industries Inc, said it will close."]
    pairs = english.relation_candidates(texts)
    [fact] = stated_facts(pairs, RelationPatterns(BUSINESS_PATTERNS).predict(pairs))
    assert fact == ("Acme Corp", "unit_of", "Zeta Industries Inc", texts[2][13:], "2")
    assert pairs[0].offset == 13
    assert english.relation_candidates([]) == []


def test_a_marked_mention_can_be_part_of_a_word():
    text = "It rained. Ohio-based Acme grew. So did we."
    [pair] = english.parse_pairs([MarkedPair(text, Phrase(11, 15, "LOC"), Phrase(22, 26, "ORG"))])
    assert (pair.names, pair.between, pair.sentence) == (("Ohio", "Acme"), ["-", "based"], text[11:32])


def test_marks_outside_the_text_are_refused():
    with pytest.raises(ValueError, match="must mark words"):
        english.parse_pairs([MarkedPair("A b", Phrase(0, 1, "X"), Phrase(2, 9, "X"))])
