"""The whole system: retrieve a few passages, read each, and keep the best answer."""

import math
from bisect import bisect_left
from collections.abc import Iterable
from copy import copy
from typing import NamedTuple, Self

from helpers.metrics import squad_scores
from helpers.qa.finding import Passage, PassageFinder
from helpers.qa.spans import Labelled, Reader
from helpers.validation import Model, require_at_least, require_positive, require_tokens

OUTCOMES = ("document not found", "passage not found", "wrong passage chosen", "wrong span", "answered")
ENOUGH_F1 = 0.5  # to count as answered


class Answer(NamedTuple):
    """`text` is `passage[start:end]`, and the passage begins at `offset` in the document of that number."""

    text: str
    passage: str
    document: int | None
    score: float
    start: int = 0
    end: int = 0
    offset: int = 0
    reason: str = ""  # why there is no answer

    def __str__(self) -> str:
        return self.text or self.reason


NOTHING_FOUND = Answer(
    "", "", None, -math.inf, reason="No answer: no passage matches the question's keywords."
)
NOTHING_READ = NOTHING_FOUND._replace(reason="No answer: the reader found none in the matching passages.")


class QuestionAnswerer(Model):
    """Reads the best `n_passages`, each with `reach` neighbours on either side.

    An answer's score is the reader's score plus `retrieval_weight` times its passage's.
    """

    def __init__(
        self,
        reader: Reader,
        finder: PassageFinder | None = None,
        n_passages: int = 5,
        reach: int = 1,
        retrieval_weight: float = 0.25,
    ) -> None:
        if isinstance(reader, type) or not callable(getattr(reader, "read", None)):
            raise TypeError("reader must be an object with a method read(questions, passages).")
        require_at_least(1, n_passages=n_passages)
        require_at_least(0, reach=reach)
        if retrieval_weight != 0:
            require_positive(retrieval_weight=retrieval_weight)
        self.reader, self.finder = reader, finder or PassageFinder()
        self.n_passages, self.reach, self.retrieval_weight = n_passages, reach, retrieval_weight

    def fit(self, documents: Iterable[str]) -> Self:
        """Index the documents. The reader must be trained already."""
        require_tokens(documents, "documents")
        listed = list(documents)
        self.finder_, self.documents_ = copy(self.finder).fit(listed), listed
        return self

    def answer(self, question: str) -> Answer:
        """The best answer. If there is none, its `text` is empty and its `reason` says why."""
        passages = self.retrieve(question)
        if not passages:
            return NOTHING_FOUND
        return next(iter(self.read(question, passages)), NOTHING_READ)

    def read(self, question: str, passages: list[Passage]) -> list[Answer]:
        """Each passage's answer, best first."""
        spans = self.reader.read([question] * len(passages), [passage.text for passage in passages])
        answers = []
        for span, passage in zip(spans, passages, strict=True):
            score = span.score + self.retrieval_weight * passage.score
            place = span.start, span.end, passage.start
            answers.append(Answer(span.text, passage.text, passage.document, score, *place))
        return sorted((answer for answer in answers if answer.text), key=lambda answer: -answer.score)

    def retrieve(self, question: str) -> list[Passage]:
        """The passages to read, best first. Any that overlap once they are widened become one."""
        merged: list[Passage] = []
        found = self.finder_.find(question, self.n_passages)
        for document, start, end, score in sorted(map(self._widened, found)):
            if merged and merged[-1].covers(document, [start]):
                last = merged.pop()
                start, score = last.start, max(score, last.score)
            merged.append(Passage(self.documents_[document][start:end], document, start, score))
        return sorted(merged, key=lambda passage: -passage.score)

    def outcome(self, example: Labelled) -> str:
        """The first of OUTCOMES that befalls a question whose context is one of the documents."""
        if example.context not in self.documents_:
            raise ValueError(f"The context of {example.question!r} is not one of the documents.")
        document, passages = self.documents_.index(example.context), self.retrieve(example.question)
        answer = next(iter(self.read(example.question, passages)), NOTHING_READ)
        right = [p.start for p in passages if p.covers(document, example.starts)]
        if squad_scores(answer.text, example.answers).f1 >= ENOUGH_F1:
            return "answered"
        if all(passage.document != document for passage in passages):
            return "document not found"
        if not right:
            return "passage not found"
        in_right_passage = answer.document == document and answer.offset in right
        return "wrong span" if in_right_passage else "wrong passage chosen"

    def _widened(self, passage: Passage) -> tuple[int, int, int, float]:
        """The passage with its neighbours, which often name what it calls "she" or "the study"."""
        siblings = self.finder_.passages_[passage.document]
        k = bisect_left(siblings, passage.start, key=lambda sibling: sibling.start)
        near = siblings[max(k - self.reach, 0) : k + self.reach + 1]
        return passage.document, near[0].start, near[-1].start + len(near[-1].text), passage.score
