from random import Random

import pytest

from helpers import datasets, english, metrics, text
from helpers.english.names import COMPANY_ENDINGS, Entity, _business_news, _with_short_forms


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


def test_invented_business_news_keeps_its_tags_in_step():
    words, tags = "IBM paid $ 5 million .".split(), ["B-ORG", "O", "B-MONEY", "I-MONEY", "I-MONEY", "O"]
    copies = _business_news([(words, tags)] * 30 + [(["Rain"], ["O"])], ["Oak", "Elm", "Ash"], Random(0))
    assert len(copies) == 30
    for new_words, new_tags in copies:
        company, money = (new_words[start:end] for start, end, _ in text.iob_to_spans(new_tags))
        assert company[0] in ("Oak", "Elm", "Ash")
        assert company[-1] in COMPANY_ENDINGS
        assert money == ["5", "mln", "dlrs"]
