"""Question processing: from a question to a weighted query."""

from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from helpers.qa.headwords import ASKING
from helpers.qa.limits import require_question
from helpers.text import clean, porter_stem, tokenise
from helpers.validation import require_positive, require_tokens

QUESTION_WORDS = ASKING | {"many", "much"}


class Query(NamedTuple):
    """What is searched for."""

    keywords: list[str]
    terms: list[str]  # the keywords' stems, in order
    entities: list[str]
    weights: dict[str, float]  # for the entities' terms, and their bigrams


def capitalised_names(question: str) -> list[str]:
    """The runs of capitalised words after the first word.

    >>> capitalised_names("Is Mount Tambora on Java?")
    ['Mount Tambora', 'Java']
    """
    runs = groupby(tokenise(question)[1:], key=lambda word: word[0].isupper())
    return [" ".join(words) for is_name, words in runs if is_name]


class QuestionProcessor:
    """Prepares questions, and the text to be searched, in the same way.

    `find_entities` gives the names in a question, whose terms count `entity_weight` times.
    """

    def __init__(
        self,
        stop_words: Collection[str] = (),
        stem: Callable[[str], str] = porter_stem,
        find_entities: Callable[[str], Iterable[str]] = capitalised_names,
        entity_weight: float = 1.25,
    ) -> None:
        require_tokens(stop_words, "stop_words")
        require_positive(entity_weight=entity_weight)
        self.stop_words = QUESTION_WORDS.union(stop_words)
        self.stem = lru_cache(maxsize=2**18)(stem)
        self.find_entities, self.entity_weight = find_entities, entity_weight

    def keywords(self, text: str) -> list[str]:
        """The words in lower case, without punctuation, question words or stop words."""
        return clean(tokenise(text), self.stop_words)

    def terms(self, text: str) -> list[str]:
        """The keywords' stems: what an index holds."""
        return list(map(self.stem, self.keywords(text)))

    def query(self, question: str) -> Query:
        """The question's terms, with more weight on those of its entities."""
        require_question(question)
        entities = list(self.find_entities(question))
        weights: dict[str, float] = {}
        for terms in map(self.terms, entities):
            bigrams = map(" ".join, pairwise(terms))
            weights |= dict.fromkeys([*terms, *bigrams], self.entity_weight)
        return Query(self.keywords(question), self.terms(question), entities, weights)
