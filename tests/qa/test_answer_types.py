import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import datasets, english, metrics, qa

WORDS_BY_TAG = {
    "PRON": "what who",
    "AUX": "is did",
    "DET": "the",
    "ADP": "of",
    "PART": "'s",
    "ADJ": "large far",
    "ADV": "how when",
    "VERB": "won eat",
    "PROPN": "peru",
}
TAGS = {word: tag for tag, words in WORDS_BY_TAG.items() for word in words.split()}
KINDS = {"city": ["place"], "town": ["place"], "poet": ["person"], "king": ["person"]}


def tag(questions):
    return [[(word, TAGS.get(word, "NOUN")) for word in question.split()] for question in questions]


def kinds(noun):
    return KINDS.get(noun, [])


@pytest.mark.parametrize(
    ("question", "head"),
    [
        ("what large city won", "city"),
        ("what is peru 's capital", "capital"),
        ("what country 's capital is lima", "country"),
        ("what is the name of the river", "river"),
        ("what is the horse 's name", "horse"),
        ("what country borders peru", "country"),
        ("name the large bird", "bird"),
        ("how far is peru", "far"),
        ("what did the cat eat", None),
        ("when is the fair", None),
        ("", None),
    ],
)
def test_headwords(question, head):
    words = question.split()
    position = qa.headword(words, [TAGS.get(word, "NOUN") for word in words])
    assert (None if position is None else words[position]) == head


@given(st.lists(st.sampled_from([*TAGS, "name", "kind", "cats", '"', "?"]), max_size=8))
def test_a_headword_follows_its_question_word(words):
    position = qa.headword(words, [TAGS.get(word, "NOUN") for word in words])
    assert position is None or 0 < position < len(words)


@pytest.mark.parametrize("labels", [["LOC:city", "HUM:ind"], ["A:x", "A:y"], ["place", "person"]])
def test_hypernyms_carry_over_to_unseen_words_and_survive_saving(tmp_path, labels):
    model = qa.AnswerTypeClassifier(tag, kinds).fit(["what city won", "what poet won"], labels)
    model.save(tmp_path / "types.npz")
    loaded = qa.AnswerTypeClassifier.load(tmp_path / "types.npz", tag, kinds)
    assert np.array_equal(loaded.weights_, model.weights_)
    assert loaded.predict(["what town won", "what king won"]) == labels
    assert loaded.predict([]) == []


def test_slips_are_refused():
    with pytest.raises(ValueError, match="two labels"):
        qa.AnswerTypeClassifier(tag, kinds).fit(["who"], ["HUM:ind"])
    with pytest.raises(TypeError, match="one string"):
        qa.AnswerTypeClassifier(tag, kinds).features("who won")


def test_the_english_classifier():
    questions, labels = datasets.trec_questions("test")
    typer = english.answer_typer()
    assert metrics.accuracy(labels, typer.predict(questions)) > 0.85
    assert set(typer.predict(["", "?", "これは何？"])) <= set(typer.labels_)
