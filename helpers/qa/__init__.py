"""Answering questions, from documents and from a database."""

from typing import TYPE_CHECKING

from helpers.lazy import on_first_use
from helpers.qa.answer_types import AnswerTypeClassifier, coarse_type
from helpers.qa.chart_parser import GrammarParser
from helpers.qa.cloze import cloze_questions
from helpers.qa.database import CannotAnswerError, Database
from helpers.qa.feature_reader import FeatureReader
from helpers.qa.finding import Passage, PassageFinder
from helpers.qa.headwords import headword
from helpers.qa.logical_forms import Derivation, Form, read_form, shape
from helpers.qa.multiple_choice import SlidingWindowReader
from helpers.qa.pipeline import OUTCOMES, Answer, QuestionAnswerer
from helpers.qa.queries import Query, QuestionProcessor
from helpers.qa.replies import Parser, Reply, consult, outcome
from helpers.qa.spans import Reader, Span, best_span, windows
from helpers.qa.sql import to_sql

if TYPE_CHECKING:
    from helpers.qa.bert_reader import BertReader
    from helpers.qa.learnt_parser import LearntParser
    from helpers.qa.lstm_reader import LstmReader

__all__ = [
    "OUTCOMES",
    "Answer",
    "AnswerTypeClassifier",
    "BertReader",
    "CannotAnswerError",
    "Database",
    "Derivation",
    "FeatureReader",
    "Form",
    "GrammarParser",
    "LearntParser",
    "LstmReader",
    "Parser",
    "Passage",
    "PassageFinder",
    "Query",
    "QuestionAnswerer",
    "QuestionProcessor",
    "Reader",
    "Reply",
    "SlidingWindowReader",
    "Span",
    "best_span",
    "cloze_questions",
    "coarse_type",
    "consult",
    "headword",
    "outcome",
    "read_form",
    "shape",
    "to_sql",
    "windows",
]


__getattr__ = on_first_use(
    __name__, LearntParser="learnt_parser", BertReader="bert_reader", LstmReader="lstm_reader"
)
