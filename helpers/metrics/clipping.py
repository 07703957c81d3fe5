"""What BLEU counts in each sentence: the n-grams that it shares with its references."""

from collections.abc import Iterable, Sequence
from itertools import chain, pairwise

import numpy as np

from helpers.validation import (
    as_sentences,
    require_at_least,
    require_at_most,
    require_same_length,
    require_tokens,
)

type Tokens = Sequence[str]
type Ngram = str | tuple[str, ...]  # a unigram is just its word

LONGEST_NGRAM = 100


def ngrams(tokens: Tokens, n: int) -> Iterable[Ngram]:
    """Every run of n tokens. The usual lengths are written out, since a loop over n is slow.

    >>> list(ngrams(["to", "be", "or"], 2))
    [('to', 'be'), ('be', 'or')]
    """
    if type(tokens) is not list:
        require_tokens(tokens, "A hypothesis or reference")
    match n:
        case 1:
            return tokens
        case 2:
            return pairwise(tokens)
        case 3:
            return zip(tokens, tokens[1:], tokens[2:])
        case 4:
            return zip(tokens, tokens[1:], tokens[2:], tokens[3:])
    require_at_least(1, n=n)
    require_at_most(LONGEST_NGRAM, n=n)
    return zip(*[tokens[i:] for i in range(n)])


def clipped_counts(hypothesis: Tokens, references: Sequence[Tokens], n: int) -> dict[Ngram, int]:
    """Count the hypothesis's n-grams, but none more often than a single reference has it.

    >>> clipped_counts(["the", "the", "the"], [["the", "cat"], ["the", "cat", "on", "the", "mat"]], 1)
    {'the': 2}
    """
    counts: dict[Ngram, int] = {}
    for ngram in ngrams(hypothesis, n):
        counts[ngram] = counts.get(ngram, 0) + 1
    clipped = dict.fromkeys(counts, 0)
    for reference in references:
        allowed: dict[Ngram, int] = {}
        for ngram in ngrams(reference, n):
            if ngram in counts:
                allowed[ngram] = count = allowed.get(ngram, 0) + 1
                if clipped[ngram] < count <= counts[ngram]:
                    clipped[ngram] = count
    return clipped


def matches(hypothesis: Tokens, references: Sequence[Tokens], n: int) -> int:
    """The sum of the clipped counts. If no n-gram repeats there is nothing to clip, and a set is faster."""
    unmatched = set(ngrams(hypothesis, n))
    n_distinct = len(unmatched)
    if n_distinct <= len(hypothesis) - n:
        return sum(clipped_counts(hypothesis, references, n).values())
    for reference in references:
        unmatched.difference_update(ngrams(reference, n))
    return n_distinct - len(unmatched)


def closest_length(hypothesis: Tokens, references: Sequence[Tokens]) -> int:
    """The length of the reference that is nearest to the hypothesis's: the shorter, in a tie."""
    if len(references) == 1:
        return len(references[0])
    return min(map(len, references), key=lambda length: (abs(length - len(hypothesis)), length))


def sentence_counts(
    hypotheses: Iterable[Tokens], references: Iterable[Sequence[Tokens]], max_n: int
) -> np.ndarray:
    """A row for each sentence: its length, the closest reference's, its matches for each n, its totals."""
    require_at_least(1, max_n=max_n)
    require_at_most(LONGEST_NGRAM, max_n=max_n)
    hypotheses, listed = as_sentences(hypotheses, "hypotheses"), list(map(list, references))
    require_same_length(hypotheses=hypotheses, references=listed)
    as_sentences(chain.from_iterable(listed), "Each hypothesis's references")
    if not all(listed):
        raise ValueError(f"Hypothesis {list(map(len, listed)).index(0)} has no reference.")
    columns = [list(map(len, hypotheses)), list(map(closest_length, hypotheses, listed))]
    columns += [[matches(h, r, n) for h, r in zip(hypotheses, listed)] for n in range(1, max_n + 1)]
    counts = np.array(columns, int).T
    return np.hstack([counts, np.maximum(counts[:, :1] - np.arange(max_n), 0)])
