"""Spelling correction with a noisy channel.

Kernighan, Church and Gale (1990), "A spelling correction program based on a noisy channel model". The
writer meant w and typed x; the correction is the w with the greatest P(x | w) P(w). Both are kept as costs,
minus their logs, so that they add. Context is left out, so a slip that makes another word goes unseen.
"""

from collections.abc import Mapping
from typing import NamedTuple, Self

import numpy as np

from helpers.compiling import njit
from helpers.storage import PathLike, load_json, save_json
from helpers.text.edits import Costs, fill_table
from helpers.text.word_counts import code_points
from helpers.validation import Model, require_at_least, require_text

# Tuned on the development essays of TOEFL-Spell (`python -m benchmarks.tune_spelling`).
TYPING = Costs(delete=7.0, insert=10.0, substitute=11.0, swap=4.5, doubled=5.0, vowel=1.5, sound_alike=3.0)
FIRST_LETTER = 3.0  # extra, because writers seldom get the first letter wrong
MISSING_SPACE = 5.5  # "alot" for "a lot"
NAME_LIMIT = 7.0  # a word with a capital may be a name, so it is changed only for one likely slip
LONGEST_PAIR = 60  # letters
MOST_DIFFERENCES = 4  # how far a candidate's set of letters, or its length, may be from the typed word's


class Suggestion(NamedTuple):
    """A word that may have been meant, and what it costs to suppose so."""

    word: str
    channel_cost: float  # -log P(x | w)
    prior_cost: float  # -log P(w)

    @property
    def cost(self) -> float:
        """-log P(x | w) P(w): the lower, the likelier."""
        return self.channel_cost + self.prior_cost


class Dictionary(NamedTuple):
    """The known words, most frequent first. Word w is letters[starts[w]:starts[w + 1]]."""

    letters: np.ndarray
    starts: np.ndarray
    letter_sets: np.ndarray
    prior_costs: np.ndarray


class SpellingCorrector(Model):
    """Corrects the words that are not in its dictionary.

    >>> SpellingCorrector().fit({"the": 90, "then": 9, "tea": 1}).correct("Teh")
    'The'
    """

    def __init__(
        self, costs: Costs = TYPING, first_letter: float = FIRST_LETTER, missing_space: float = MISSING_SPACE
    ) -> None:
        self.costs = costs
        self.first_letter = first_letter
        self.missing_space = missing_space

    def fit(self, word_counts: Mapping[str, float]) -> Self:
        """Learn the dictionary and P(w) from the counts of correctly spelt words, in lower case."""
        if not isinstance(word_counts, Mapping):
            raise TypeError("word_counts must give each word's count, as Counter(tokens) does.")
        if not word_counts or min(word_counts.values()) <= 0 or "" in word_counts:
            raise ValueError("word_counts must hold at least one word, each with a count above zero.")
        self.words_ = sorted(word_counts, key=lambda word: -word_counts[word])
        self.ids_ = {word: w for w, word in enumerate(self.words_)}
        self.alphabet_ = set("".join(self.words_))
        self.counts_ = counts = np.array([word_counts[word] for word in self.words_], float)
        letters = code_points("".join(self.words_))
        starts = np.cumsum([0, *map(len, self.words_)])
        letter_sets = np.bitwise_or.reduceat(_letter_bits(letters), starts[:-1])
        self.dictionary_ = Dictionary(letters, starts, letter_sets, -np.log(counts / counts.sum()))
        return self

    def correct(self, word: str) -> str:
        """The likeliest intended word, in the same case. What is known, or like nothing known, is kept."""
        require_text(word, "word")
        if len(word.split()) > 1:
            raise ValueError("Correct one word at a time: tokenise the text first.")
        typed = word.lower()
        if typed in self.ids_ or not (typed.isalpha() and self.alphabet_.issuperset(typed)):
            return word
        best = self.suggest(typed, k=1)
        if not best or (word.istitle() and (best[0].channel_cost > NAME_LIMIT or " " in best[0].word)):
            return word
        return _in_case_of(word, best[0].word)

    def suggest(self, word: str, k: int = 5) -> list[Suggestion]:
        """The k likeliest intended words, best first."""
        require_text(word, "word")
        require_at_least(1, k=k)
        if not word:
            return []
        typed, priors = code_points(word.lower()), self.dictionary_.prior_costs
        costs = Costs(*map(float, self.costs))
        candidates = _similar_words(typed, self.dictionary_)
        n_best = min(int(k), len(candidates))
        ids, totals = best_words(typed, candidates, self.dictionary_, costs, float(self.first_letter), n_best)
        found = [
            Suggestion(self.words_[w], float(total - priors[w]), float(priors[w]))
            for w, total in zip(ids, totals)
            if total < np.inf
        ]
        return sorted(found + self._two_words(word.lower()), key=lambda suggestion: suggestion.cost)[:k]

    def _two_words(self, typed: str) -> list[Suggestion]:
        """The ways to read it as two known words that were run together."""
        cuts = range(1, len(typed)) if len(typed) <= LONGEST_PAIR else ()
        halves = [(typed[:i], typed[i:]) for i in cuts if typed[:i] in self.ids_ and typed[i:] in self.ids_]
        priors = self.dictionary_.prior_costs
        return [
            Suggestion(f"{a} {b}", self.missing_space, float(priors[self.ids_[a]] + priors[self.ids_[b]]))
            for a, b in halves
        ]

    def save(self, path: PathLike) -> None:
        """Write the model as JSON."""
        channel = [self.costs, self.first_letter, self.missing_space]
        counts = dict(zip(self.words_, self.counts_.tolist()))
        save_json(path, "SpellingCorrector", {"channel": channel, "counts": counts})

    @classmethod
    def load(cls, path: PathLike) -> Self:
        """Read a model that `save` wrote."""
        saved = load_json(path, "SpellingCorrector")
        costs, first_letter, missing_space = saved["channel"]
        return cls(Costs(*costs), first_letter, missing_space).fit(saved["counts"])


@njit(cache=True)
def channel_cost(x: np.ndarray, w: np.ndarray, costs: Costs, first_letter: float) -> float:
    """-log P(x | w): the cheapest edits from w to x, and something extra if the first letter is wrong."""
    return fill_table(w, x, costs)[-1, -1] + (first_letter if w[0] != x[0] else 0.0)


@njit(cache=True)
def best_words(
    x: np.ndarray, candidates: np.ndarray, known: Dictionary, costs: Costs, first_letter: float, k: int
) -> tuple[np.ndarray, np.ndarray]:
    """The k candidates w with the lowest -log P(x | w) - log P(w), and those costs."""
    best, totals = np.zeros(k, np.int64), np.full(k, np.inf)
    for w in candidates:
        spelling = known.letters[known.starts[w] : known.starts[w + 1]]
        prior = known.prior_costs[w]
        if prior < totals[-1]:  # otherwise no channel cost, however low, could save it
            _keep_if_better(best, totals, w, prior + channel_cost(x, spelling, costs, first_letter))
    return best, totals


@njit(cache=True)
def _keep_if_better(best: np.ndarray, totals: np.ndarray, w: int, total: float) -> None:
    """Insert a word into the list of the best so far, which stays sorted."""
    for place in range(len(best)):
        if total < totals[place]:
            best[place], w = w, best[place]
            totals[place], total = total, totals[place]


def _letter_bits(letters: np.ndarray) -> np.ndarray:
    return np.uint32(1) << (letters % 32).astype(np.uint32)


def _similar_words(typed: np.ndarray, known: Dictionary) -> np.ndarray:
    """The words with nearly the same letters and length. Comparing bits is far cheaper than a table."""
    most = min(MOST_DIFFERENCES, len(typed) // 2 + 1)
    letter_set = np.bitwise_or.reduce(_letter_bits(typed))
    near = np.flatnonzero(np.bitwise_count(known.letter_sets ^ letter_set) <= most)
    return near[abs(known.starts[near + 1] - known.starts[near] - len(typed)) < most]


def _in_case_of(typed: str, word: str) -> str:
    if len(typed) > 1 and typed.isupper():
        return word.upper()
    return word.capitalize() if typed[0].isupper() else word
