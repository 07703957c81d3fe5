"""The first stages of answering a question: its query, its answer type and its passages."""

import re
from collections.abc import Iterable
from functools import cache, partial

from helpers import datasets
from helpers.english.cache import trained
from helpers.english.relations import noun_classes
from helpers.english.structure import PLAIN_MARKS, _tagged
from helpers.qa.answer_types import AnswerTypeClassifier
from helpers.qa.finding import PassageFinder
from helpers.qa.limits import require_question
from helpers.qa.queries import QuestionProcessor
from helpers.validation import require_tokens


@cache
def question_processor() -> QuestionProcessor:
    """Turns a question into a query, with English stop words and Porter's stemmer."""
    return QuestionProcessor(datasets.stop_words())


def passage_finder(documents: Iterable[str]) -> PassageFinder:
    """A search of the documents' lines, with BM25: `passage_finder(stories).find("Who ...?")`."""
    return PassageFinder(question_processor()).fit(documents)


def tag_questions(questions: list[str]) -> list[list[tuple[str, str]]]:
    """Each question's words and tags. Every kind of double quotation mark becomes a plain one."""
    require_tokens(questions, "questions")
    plain = []
    for question in questions:
        require_question(question)
        plain.append(
            re.sub("``|''", '"', question if question.isascii() else question.translate(PLAIN_MARKS))
        )
    _, words, tags = _tagged(plain)
    return [list(zip(*pair)) for pair in zip(words, tags)]


@cache
def answer_typer() -> AnswerTypeClassifier:
    """The classifier of answer types, trained on TREC's questions."""

    def train() -> AnswerTypeClassifier:
        return AnswerTypeClassifier(tag_questions, noun_classes).fit(*datasets.trec_questions("train"))

    load = partial(AnswerTypeClassifier.load, tag=tag_questions, word_classes=noun_classes)
    corpora = ["qc", "wordnet", "treebank", "masc_tagged"]
    return trained("answer-types.npz", train, load, corpora)
