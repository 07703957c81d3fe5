"""From raw documents and a question to the passages that may answer it."""

from collections.abc import Callable, Iterable
from copy import copy
from typing import NamedTuple, Self

from helpers.qa.queries import QuestionProcessor
from helpers.retrieval import PassageSearch
from helpers.text import locate
from helpers.validation import Model, require_text, require_tokens


class Passage(NamedTuple):
    """A slice of the document of that number, and how well it matches a question."""

    text: str
    document: int
    start: int  # in the document's characters
    score: float

    def covers(self, document: int, offsets: Iterable[int]) -> bool:
        """Whether this passage is from that document, and holds any of those characters of it."""
        return document == self.document and any(0 <= i - self.start < len(self.text) for i in offsets)


def lines(text: str) -> list[str]:
    """The lines that are not blank: the paragraphs, in a text that is not wrapped."""
    return [line.strip() for line in text.splitlines() if line.strip()]


class PassageFinder(Model):
    """Question processing, then retrieval. `split` cuts a document into passages that are slices of it."""

    def __init__(
        self,
        processor: QuestionProcessor | None = None,
        split: Callable[[str], list[str]] = lines,
        search: PassageSearch | None = None,
    ) -> None:
        self.processor = processor or QuestionProcessor()
        self.split, self.search = split, search or PassageSearch()

    def fit(self, documents: Iterable[str]) -> Self:
        """Cut the documents into `passages_`, and index them."""
        require_tokens(documents, "documents")
        passages = [self._passages(text, number) for number, text in enumerate(documents)]
        terms = [[self.processor.terms(passage.text) for passage in inside] for inside in passages]
        self.search_, self.passages_ = copy(self.search).fit(terms), passages
        return self

    def find(self, question: str, k: int = 5) -> list[Passage]:
        """Up to k passages, best first. There are none if no keyword of the question is in the documents."""
        query = self.processor.query(question)
        hits = self.search_.search(query.terms, k, query.weights)
        return [self.passages_[hit.document][hit.passage]._replace(score=hit.score) for hit in hits]

    def _passages(self, text: str, number: int) -> list[Passage]:
        require_text(text, f"Document {number}")
        pieces = self.split(text)
        return [Passage(piece, number, start, 0.0) for piece, (start, _) in zip(pieces, locate(pieces, text))]
