"""Realisation and simplification must never change what a text claims."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import datasets, english

CARTER = "John Carter opened the meeting. Prices rose. Carter promised a review. John Carter left at noon."


def last_alone(source, *others):
    sentence = english.split_sentences(source)[-1]
    return sentence, english.realise([sentence], [source, *others])[0]


def test_full_name_first_and_surname_after():
    summary = ["Carter promised a review.", "John Carter left at noon."]
    assert english.realise(summary, CARTER) == ["John Carter promised a review.", "Carter left at noon."]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("John Carter opened the meeting. He promised a review.", "John Carter promised a review."),
        ("Susan Walsh opened the meeting. She promised a review.", "Susan Walsh promised a review."),
        ("John Carter opened the meeting. He read the report. He left.", "John Carter left."),
        ('John Carter opened the meeting. "We will win," he said.', '"We will win," John Carter said.'),
        ("John Carter opened the meeting. Carter's plan failed.", "John Carter's plan failed."),
        ("John Carter spoke. He said Carter was wrong.", "He said John Carter was wrong."),
    ],
)
def test_a_clear_mention_is_repaired(source, expected):
    assert last_alone(source)[1] == expected


@pytest.mark.parametrize(
    "source",
    [
        "John Carter thanked Peter Walsh. He promised a review.",
        "John Carter and Peter Walsh met. He promised a review.",
        "John Carter thanked a lawyer. He promised a review.",
        "John Carter thanked Zxqvy. He promised a review.",
        "Peter Walsh arrived. John Carter thanked him. He promised a review.",
        "John Carter opened the meeting. A spokesman read the report. He promised a review.",
        "John Carter's lawyer opened the meeting. He promised a review.",
        "A spokesman for John Carter opened the meeting. He promised a review.",
        "Susan Walsh opened the meeting. He promised a review.",
        "John Carter opened the meeting. She promised a review.",
        "John Carter opened the meeting. When the lawyer was asked, he said nothing.",
        "John Carter opened the meeting. When Zxqvy was asked, he said nothing.",
        'John Carter opened the meeting. "He is a fool."',
        'John Carter said: "I met the man. He is a fool.',
        "John Carter said: 'I have seen enough. He is a fool.'",
        'John Carter opened the meeting. "Carter must go," the crowd shouted.',
        "John Carter opened the meeting. “Carter must go,” the crowd shouted.",
        'John Carter spoke. At last week"s rally the cry was "down with Carter".',
        "John Carter met Mary Carter. Carter promised a review.",
        "John Carter opened the meeting. Mrs. Carter promised a review.",
        "John Carter came with his brother. Carter promised a review.",
        "John Carter opened the meeting. Carter Holdings promised a review.",
        "John Carter Jr. opened the meeting. Carter promised a review.",
        "Henry Ford founded the firm. Ford said it would cut its prices.",
        "George Washington led the army. The talks were held in Washington.",
        "John Carter opened the meeting. The Carter plan failed.",
        "Deng Xiaoping opened the meeting. Deng promised a review.",
        "He promised a review.",
        "他答应复查。",
    ],
)
def test_a_doubtful_mention_is_left_alone(source):
    sentence, realised = last_alone(source)
    assert realised == sentence


def test_a_name_is_never_borrowed_from_another_document():
    for source in "Prices rose. Carter resigned.", "Peter Carter ran the bank. Carter resigned.":
        assert last_alone(source, CARTER)[1] == "Carter resigned."


def test_a_sentence_in_two_documents_has_no_one_antecedent():
    assert last_alone("John Carter spoke. He left.", "Peter Walsh spoke. He left.")[1] == "He left."


def test_a_pronoun_that_still_has_its_antecedent_stays():
    sentences = ["John Carter opened the meeting.", "He promised a review."]
    assert english.realise(sentences, " ".join(sentences)) == sentences


def test_a_short_form_is_not_invented():
    sentences = ["Deng Xiaoping opened the meeting.", "Deng Xiaoping promised a review."]
    assert english.realise(sentences, " ".join(sentences)) == sentences


def test_a_simplified_sentence_is_traced_to_its_source():
    source = "John Carter opened the meeting. However, Carter promised a review."
    assert english.realise(["Carter promised a review."], source) == ["John Carter promised a review."]


@settings(max_examples=40)
@given(st.lists(st.tuples(st.booleans(), st.integers(0, 2)), min_size=1, max_size=6), st.randoms())
def test_who_did_what_is_kept(script, rng):
    """Each sentence has its own number, so its true subject is known wherever it ends up."""
    sentences, subjects = [], {}
    for n, (first, form) in enumerate([(True, 0), (False, 0), *script]):
        name = subjects[n - 1] if form == 2 else "John Carter" if first else "Peter Walsh"
        subjects[n] = name
        sentences.append(f"{[name, name.split()[1], 'He'][form]} sold {n} shares.")
    chosen = rng.sample(range(len(sentences)), 3)
    for n, sentence in zip(chosen, english.realise([sentences[n] for n in chosen], " ".join(sentences))):
        assert sentence.removesuffix(f" sold {n} shares.") in (subjects[n], subjects[n].split()[1], "He")


def test_empty_and_bad_input():
    assert english.realise([], "") == []
    assert english.realise(["", "Unrelated."], []) == ["", "Unrelated."]
    assert [version.text for version in english.simplify("")] == [""]
    with pytest.raises(TypeError, match="not one string"):
        english.realise("He left.", CARTER)


@pytest.mark.parametrize(
    ("sentence", "shorter", "kind"),
    [
        ("John Carter, a banker, opened the meeting.", "John Carter opened the meeting.", "appositive"),
        (
            "The plant, which employs 300 people, will close.",
            "The plant will close.",
            "non-restrictive clause",
        ),
        ("The plant was not closed, the minister said.", "The plant was not closed.", "attribution"),
        ("Officials said that the plant was closed.", "The plant was closed.", "attribution"),
        ("However, the plant may close.", "The plant may close.", "opening adverbial"),
    ],
)
def test_each_kind_of_cut(sentence, shorter, kind):
    assert english.simplify(sentence) == [(sentence, ()), (shorter, (kind,))]


@pytest.mark.parametrize(
    "sentence",
    [
        "Officials denied the plant was closed.",
        "Nobody said the plant was closed.",
        "No official said the plant was closed.",
        "Officials never said the plant was closed.",
        "Officials have not said the plant was closed.",
        "The plant was closed, unconfirmed reports said.",
        "Carter said he closed the plant.",
        "Analysts said the plant should close.",
        "If prices fall, the plant will close.",
        "Reportedly, the plant was closed.",
        "In theory, the plant is safe.",
        "In Japan, sales fell sharply.",
        "The deal, which is not final, gives Acme control.",
        "The plants that lose money will close.",
        "They met the mayor, a banker, and a priest.",
        '"The plant, which employs 300 people, will close," he said.',
    ],
)
def test_what_the_claim_rests_on_stays(sentence):
    assert english.simplify(sentence) == [(sentence, ())]


@pytest.mark.compiled
def test_real_sentences_only_lose_words_and_never_a_negation():
    sentences = [s for story in datasets.reuters("coffee")[:25] for s in english.split_sentences(story.text)]
    pairs = [(s, version.text) for s in sentences for version in english.simplify(s)[1:]]
    assert len(pairs) > 20
    for pair in pairs:
        before, after = (re.findall(r"\w+", sentence.lower()) for sentence in pair)
        remaining = iter(before)
        assert all(word in remaining for word in after)
        assert all(before.count(word) == after.count(word) for word in ("not", "no", "never", "if", "may"))


def test_an_endless_sentence_is_refused_by_the_parsers_and_left_alone_by_realisation():
    endless = "Rain " + "and rain " * 500 + "fell."
    for call in english.discourse_tree, english.simplify, lambda text: english.sentence_entities([text]):
        with pytest.raises(ValueError, match="at most 1,000"):
            call(endless)
    assert english.realise(["Carter promised a review."], f"{CARTER} {endless}") == [
        "Carter promised a review."
    ]
