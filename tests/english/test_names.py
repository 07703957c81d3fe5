import pytest

from helpers import datasets, english, metrics
from helpers.english.names import Entity, _with_short_forms


def test_companies_people_places_and_amounts():
    story = (
        "  Harlow Mills Inc bought Brandt Plc for 45 mln dlrs.\n\nMary O’Neill of Zentek Corp lives in Ohio."
    )
    found = english.entities(story)
    assert [[entity[:2] for entity in sentence] for sentence in found] == [
        [("Harlow Mills Inc", "ORG"), ("Brandt Plc", "ORG"), ("45 mln dlrs", "MONEY")],
        [("Mary O’Neill", "PER"), ("Zentek Corp", "ORG"), ("Ohio", "LOC")],
    ]
    assert all(story[e.start : e.end] == e.text for sentence in found for e in sentence)


def test_a_company_lends_its_type_to_its_short_form():
    names = [Entity("Gould Inc", "ORG", 0, 9), Entity("Gould", "PER", 20, 25), Entity("Lee", "PER", 30, 33)]
    assert [entity.label for entity in _with_short_forms([names])[0]] == ["ORG", "ORG", "PER"]


def test_empty_foreign_and_wrong_input():
    assert english.entities(" ") == []
    assert len(english.entities("東京 🙂")) == 1
    with pytest.raises(TypeError, match="string"):
        english.entities(["Ohio"])


def test_held_out_news():
    dev = datasets.named_entities("ieer", "dev")
    assert metrics.entity_f1(dev.tags, english.entity_tagger().predict(dev.words)).f1 > 0.78
