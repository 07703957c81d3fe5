import re
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import english, plots, qa
from helpers.datasets.reading import Example
from helpers.english.answers import split_passages
from helpers.qa.spans import NO_SPAN, TokenScores
from helpers.text import locate

DOCUMENTS = [
    "Moths fly.\nBats hunt.\nOwls hoot.\nThe cave was found by Ann.\nThat was in 1950.\nIt is "
    "deep.\nIt has 7 lakes.",
    "The comet <b>$x$</b> came in 1986 and\nwent in 1987.",
]


class FirstNumber:
    """Answers with the first number, and likes large ones."""

    def read(self, questions, passages):
        found = (re.search(r"\d+", passage) for passage in passages)
        return [qa.Span(m[0], *m.span(), float(m[0])) if m else NO_SPAN for m in found]


@pytest.fixture(scope="module")
def answerer():
    return english.question_answerer(iter(DOCUMENTS), FirstNumber())


def test_an_answer_can_be_in_a_neighbouring_passage(answerer):
    answer = answerer.answer("When was the cave found?")
    assert (str(answer), answer.document) == ("1950", 0)
    assert answer.passage == "Owls hoot.\nThe cave was found by Ann.\nThat was in 1950."
    assert DOCUMENTS[0][answer.offset :][answer.start : answer.end] == "1950"


def test_overlapping_passages_are_read_once(answerer):
    (passage,) = answerer.retrieve("Do bats hunt owls?")
    assert passage.text == "\n".join(DOCUMENTS[0].split("\n")[:4])


def test_retrieval_can_outweigh_the_reader():
    def asked(weight):
        answerer = qa.QuestionAnswerer(FirstNumber(), retrieval_weight=weight)
        return answerer.fit(["red kite 1", "red boat 2"]).answer("red kite?").text

    assert (asked(0), asked(5)) == ("2", "1")


@pytest.mark.parametrize(
    ("question", "reason"),
    [("Who is Zebedee?", "no passage"), ("", "no passage"), ("谁?", "no passage"), ("Moths?", "reader")],
)
def test_it_says_why_it_has_no_answer(answerer, question, reason):
    answer = answerer.answer(question)
    assert (answer.text, answer.document) == ("", None)
    assert reason in str(answer)
    assert reason in plots.answer(answer).markup


@pytest.mark.parametrize(
    ("question", "answer", "outcome"),
    [
        ("comet", "Ann", "document not found"),
        ("moths", "Ann", "passage not found"),
        ("cave comet", "1950", "wrong passage chosen"),
        ("cave", "Ann", "wrong span"),
        ("cave", "1950", "answered"),
    ],
)
def test_outcomes(answerer, question, answer, outcome):
    assert outcome in qa.OUTCOMES
    assert (
        answerer.outcome(Example(question, DOCUMENTS[0], [answer], [DOCUMENTS[0].index(answer)], ""))
        == outcome
    )


@pytest.mark.parametrize(
    ("documents", "reader", "message"),
    [
        ("One text.", FirstNumber(), "not one string"),
        ([], FirstNumber(), "no documents"),
        (["a"], "bert", "reader must"),
    ],
)
def test_bad_input_is_named(documents, reader, message):
    with pytest.raises((TypeError, ValueError), match=message):
        english.question_answerer(documents, reader)


@given(st.text("ab. \n\r"))
def test_passages_are_slices_that_lose_no_word(text):
    passages = split_passages(text)
    assert len(locate(passages, text)) == len(passages)
    assert "".join("".join(passages).split()) == "".join(text.split())


def test_wrapped_lines_are_joined_and_long_ones_cut():
    assert split_passages("One\r\ntwo.\r\nThree\r\n\r\nFour") == ["One\r\ntwo.", "Three", "Four"]
    assert [len(passage.split()) for passage in split_passages("word " * 450)] == [200, 200, 50]


def test_annotations_point_into_the_text():
    text = "It rained.  Dr Ann Smith paid $5 million in 1998."
    sentences = english.annotate(text)
    assert [text[word.start : word.end] for word in sentences[1]] == [word.text for word in sentences[1]]
    assert {word.text: word.entity for word in sentences[1]}["Smith"] == "I-PER"
    assert english.annotate("") == ()


def test_the_highlighted_passage_stays_text(answerer):
    shown = plots.answer(answerer.answer("When did the comet come?"))
    assert ">1986</mark>" in shown.markup
    assert "&lt;b&gt;<span>$</span>x" in shown.markup
    with pytest.raises(ValueError, match="not a span"):
        plots.highlight("abc", 2, 4)


def test_the_picture_shows_the_stretch_with_the_best_span():
    poor = TokenScores([(0, 1)], np.zeros(1), np.zeros(1))
    good = TokenScores([(2, 3), (4, 5)], np.log([3, 1]), np.log([1, 4]))
    (ax,) = plots.span_scores("a b c", [poor, good], "Scores").axes
    assert [label.get_text() for label in ax.get_xticklabels()] == ["b", "c"]
    assert [bar.get_height() for bars in ax.containers for bar in bars] == pytest.approx(
        [0.75, 0.25, 0.2, 0.8]
    )


def test_importing_loads_no_torch():
    code = "import sys, helpers.english, helpers.plots; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
