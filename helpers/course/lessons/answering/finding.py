"""Part 1: finding the passage."""

import math
from collections.abc import Callable
from random import Random

from helpers import metrics
from helpers.course.exercises import Calculation, Exercise
from helpers.course.lessons import inputs

type Documents = list[list[str]]


def invert(documents: list[list[str]]) -> dict[str, list[int]]:
    index: dict[str, list[int]] = {}
    for number, terms in enumerate(documents):
        for term in set(terms):
            index.setdefault(term, []).append(number)
    return index


def _inverted_by(postings: Callable[[list[int]], object]) -> Callable[[Documents], object]:
    """An index in which each term's list of occurrences, by document, has been through `postings`."""
    return lambda documents: {
        term: postings([n for n, terms in enumerate(documents) for t in terms if t == term])
        for term in invert(documents)
    }


def ranking(scores: list[float], k: int) -> list[int]:
    matches = [number for number, score in enumerate(scores) if score > 0]
    return sorted(matches, key=lambda number: -scores[number])[:k]


def _is_a_ranking(arguments: tuple[list[float], int], found: list[int]) -> bool:
    scores, k = arguments
    if not isinstance(found, list) or any(number not in range(len(scores)) for number in found):
        return False
    expected = [scores[number] for number in ranking(scores, k)]
    return len(set(found)) == len(found) and [scores[int(number)] for number in found] == expected


def overlap(query: list[str], document: list[str], df: dict[str, int], n: int) -> float:
    return sum(math.log(n / df[term]) for term in set(query) & set(document))


def query_and_document(rng: Random, size: int) -> tuple[list[str], list[str], dict[str, int], int]:
    query, document, n = inputs.tokens(rng, size + 1), inputs.tokens(rng, size + 1), rng.randint(3, 9 + size)
    return query, document, {term: rng.randint(1, n) for term in sorted({*query, *document})}, n


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="06-mrr",
        title="MRR by hand",
        hints=["Only the first right passage counts.", "A question with no right passage scores 0."],
        solution=lambda: metrics.mean_reciprocal_rank(
            [rank in right for rank in range(1, 6)] for right in [{1}, {2, 5}, set(), {4}]
        ),
        working="The reciprocal ranks are 1, 1/2, 0 and 1/4. Their mean is 1.75 / 4 = 0.44.",
        mistakes={
            "A miss scores 0, and still counts as a question. Divide by four.": 1.75 / 3,
            "Only the first right passage counts: ignore the one at rank 5.": 1.95 / 4,
            "Take each reciprocal first, and then the mean. That is 1 over the mean rank.": 3 / 7,
            "For the second question, take the first right passage, at rank 2, not the last.": 1.45 / 4,
            "That is the sum. Divide by the number of questions.": 1.75,
        },
        tolerance=0.0055,
    ),
    Exercise(
        id="06-invert",
        title="An inverted index",
        hints=["Go through the documents with enumerate.", "set(terms) has each of a document's terms once."],
        solution=invert,
        inputs=lambda rng, size: (inputs.sentences(rng, size),),
        mistakes={
            "List a document once, however often it has the term.": _inverted_by(list),
            "Add to a term's list. You replaced it, so only the last document is left.": _inverted_by(
                lambda numbers: numbers[-1:]
            ),
            "Give each term a sorted list, not a set.": _inverted_by(set),
            "Number the documents from 0.": _inverted_by(lambda numbers: sorted({n + 1 for n in numbers})),
        },
    ),
    Exercise(
        id="06-ranking",
        title="A search that always finds something",
        hints=["What does it return when every score is 0?", "Leave out the documents that match nothing."],
        solution=ranking,
        starter=lambda scores, k: sorted(range(len(scores)), key=lambda n: -scores[n])[:k],
        inputs=lambda rng, size: (
            [rng.choice([0, rng.randint(1, 9 + size) / 2]) for _ in range(size + 1)],
            rng.randint(1, size + 1),
        ),
        accepts=_is_a_ranking,
        mistakes={
            "Leave out every document that scores 0, even when others match.": lambda scores, k: (
                sorted(range(len(scores)), key=lambda n: -scores[n])[:k] if any(scores) else []
            ),
            "Return the documents' numbers, not their scores.": lambda scores, k: [
                scores[number] for number in ranking(scores, k)
            ],
            "Leave out the documents whose score is 0, not the one whose number is 0.": lambda scores, k: (
                sorted(range(1, len(scores)), key=lambda n: -scores[n])[:k]
            ),
            "Return at most k documents.": lambda scores, k: ranking(scores, len(scores)),
            "Keep the documents' own numbers. Removing scores from the list renumbers the rest.": (
                lambda scores, k: ranking([score for score in scores if score > 0], k)
            ),
        },
    ),
    Exercise(
        id="06-idf-overlap",
        title="How much of BM25 is the idf?",
        hints=["set(query) & set(document) is the terms that they share.", "math.log is the natural log."],
        solution=overlap,
        inputs=query_and_document,
        mistakes={
            "Count a shared term once, however often the document has it.": lambda q, d, df, n: sum(
                math.log(n / df[term]) for term in d if term in q
            ),
            "Count a shared term once, however often the query has it.": lambda q, d, df, n: sum(
                math.log(n / df[term]) for term in q if term in d
            ),
            "The fraction is upside down: a rare term must score more.": lambda *given: -overlap(*given),
            "Use the natural log, not base 10.": lambda *given: overlap(*given) / math.log(10),
            "Use the natural log, not base 2.": lambda *given: overlap(*given) / math.log(2),
            "Add up only the terms that are in both.": lambda q, d, df, n: overlap(q + d, q + d, df, n),
        },
        discussion=(
            "Weighting by idf alone comes close to BM25. Most of these questions hold a rare word, often a "
            "name, that few stories share. BM25 adds repeats and length, which help to tell a story that is "
            "about a term from one that mentions it. Counting all shared terms alike does worst, since "
            "*study* then counts as much as *Tambora*."
        ),
    ),
]
