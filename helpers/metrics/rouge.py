"""ROUGE: how far a summary's words overlap those of a summary that a person wrote.

Chin-Yew Lin (2004), "ROUGE: A Package for Automatic Evaluation of Summaries". The scores equal those of
the rouge-score package wherever the letters are a to z. That package drops other letters, and we keep them.
ROUGE-L takes each text as one sequence: the sentence-by-sentence ROUGE-Lsum is left out.
"""

import unicodedata
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from statistics import fmean

import regex

from helpers.metrics.overlap import Overlap, precision_recall_f1
from helpers.validation import require_choice, require_text

type Rouge = dict[str, Overlap]

# These scripts put no spaces between words, so each character stands for a word.
UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
SPACED = rf"[[\p{{L}}\p{{N}}]--{UNSPACED}]"
WORD = regex.compile(rf"[{UNSPACED}&&[\p{{L}}\p{{N}}]]\p{{M}}*|{SPACED}[{SPACED}\p{{M}}]*", regex.V1)
MOST_WORD_PAIRS = 10**10  # ROUGE-L compares each word of one text with each of the other
PUNCTUATION_TO_SPACES = bytes(code if chr(code).isalnum() else ord(" ") for code in range(256))


def rouge_words(text: str, stem: bool = False) -> list[str]:
    """The runs of letters and digits, in lower case.

    >>> rouge_words("Rivers' banks, 東京", stem=True)
    ['river', 'bank', '東', '京']
    """
    require_text(text)
    if text.isascii():  # the same words, several times faster
        words = text.lower().encode().translate(PUNCTUATION_TO_SPACES).decode().split()
    else:
        words = WORD.findall(unicodedata.normalize("NFC", text.lower()))
    return list(map(_stem, words)) if stem else words


@lru_cache(maxsize=100_000)
def _stem(word: str) -> str:
    # Published scores use NLTK's variant of Porter's stemmer, which differs from the original in `text`.
    from nltk.stem.porter import PorterStemmer

    return PorterStemmer().stem(word) if len(word) > 3 else word


def ngram_overlap(candidate: Sequence[Hashable], reference: Sequence[Hashable]) -> Overlap:
    """ROUGE-N, from two lists of n-grams. One that is repeated matches only as often as both have it."""
    distinct = set(candidate)
    shared = distinct.intersection(reference)
    matches = len(shared)
    if shared and len(distinct) < len(candidate):  # only then can an n-gram match twice
        in_candidate, in_reference = Counter(candidate), Counter(reference)
        matches = sum([min(in_candidate[gram], in_reference[gram]) for gram in shared])
    return precision_recall_f1(matches, len(candidate), len(reference))


def lcs_length(a: Sequence[str], b: Sequence[str]) -> int:
    """The length of the longest common subsequence: words that both have in order, with gaps allowed.

    A row of the usual table rises by 0 or 1 at each word of `a`. So one integer can hold a row, with a 0
    bit at each rise, and one addition can update all of it.

    >>> lcs_length("a b c d".split(), "b x d a".split())
    2
    """
    places: dict[str, int] = {}
    for i, word in enumerate(a):
        places[word] = places.get(word, 0) | 1 << i
    row = ones = (1 << len(a)) - 1
    for where in filter(None, map(places.get, b)):
        matched = row & where
        row = (row + matched) | (row - matched)
    return len(a) - (row & ones).bit_count()


def _against(c: list[str], r: list[str]) -> Rouge:
    if len(c) * len(r) > MOST_WORD_PAIRS:
        raise ValueError(
            f"Texts of {len(c):,} and {len(r):,} words are too long for ROUGE-L: "
            f"their lengths can multiply to at most {MOST_WORD_PAIRS:,}."
        )
    return {
        "rouge1": ngram_overlap(c, r),
        "rouge2": ngram_overlap(list(pairwise(c)), list(pairwise(r))),
        "rouge3": ngram_overlap(list(zip(c, c[1:], c[2:])), list(zip(r, r[1:], r[2:]))),
        "rougeL": precision_recall_f1(lcs_length(*sorted((c, r), key=len)), len(c), len(r)),
    }


def rouge(candidate: str, reference: str | Iterable[str], stem: bool = False, combine: str = "mean") -> Rouge:
    """ROUGE-1, 2, 3 and L. Several references are scored one by one, and then combined.

    "mean" averages each figure, and "best" takes the reference with the highest F1 for each measure.

    >>> rouge("the tide turned", "The tide has turned.")["rouge1"].recall
    0.75
    """
    require_text(candidate, "candidate")
    require_choice(("mean", "best"), combine=combine)
    words = rouge_words(candidate, stem)
    if isinstance(reference, str):
        return _against(words, rouge_words(reference, stem))
    results = [_against(words, rouge_words(text, stem)) for text in _texts(reference)]
    if combine == "mean":
        return mean_rouge(results)
    return {name: max((result[name] for result in results), key=lambda s: s.f1) for name in results[0]}


def mean_rouge(results: Iterable[Rouge]) -> Rouge:
    """The mean of each figure, over references or over a corpus."""
    listed = list(results)
    if not listed:
        raise ValueError("There are no scores to average.")
    if not all(isinstance(result, dict) for result in listed):
        raise TypeError("results must be a list of what `rouge` returns.")
    return {name: Overlap(*map(fmean, zip(*[result[name] for result in listed]))) for name in listed[0]}


def _texts(references: Iterable[str]) -> list[str]:
    texts = list(references) if isinstance(references, Iterable) else [references]
    if not texts:
        raise ValueError("ROUGE needs at least one reference.")
    for text in texts:
        require_text(text, "Each reference")
    return texts
