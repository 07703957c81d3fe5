"""IBM Model 1: word translations, learnt by EM from sentence pairs.

It follows Brown and others (1993). Each source word f comes from one target word e, or from NULL, with
probability t(f | e). Positions play no part.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Self

import numpy as np

from helpers.compiling import njit
from helpers.progress import progress
from helpers.text.vocabulary import Vocabulary
from helpers.translation.grids import (
    Grids,
    Sentences,
    WordPairs,
    grid_of,
    make_grids,
    normalised,
    sentence_pairs,
)
from helpers.translation.links import Links
from helpers.validation import (
    Model,
    require_at_least,
    require_same_length,
    require_text,
    require_tokens,
)

NULL = "<null>"
LARGEST_TABLE = 10_000_000


@njit(cache=True, nogil=True, error_model="numpy")
def expected_counts(grids: Grids, t: np.ndarray) -> np.ndarray:
    """The E-step: each source word shares one count among the target words, in proportion to t(f | e)."""
    counts = np.zeros(len(t))
    for k in range(len(grids.widths)):
        pair = grid_of(grids, k)  # pair[j, i] is the number of (f_j, e_i), and e_0 is NULL
        for j in range(1, pair.shape[0]):
            total = 0.0
            for i in range(pair.shape[1]):
                total += t[pair[j, i]]
            share = 1 / total if total > 0 else 0.0
            for i in range(pair.shape[1]):
                counts[pair[j, i]] += t[pair[j, i]] * share
    return counts


class IBMModel1(Model):
    """Learns t(f | e) by EM, from a uniform start. With `null=False`, every f must come from a real word.

    >>> model = IBMModel1(1).fit([["un", "chat"], ["un", "chien"]], [["a", "cat"], ["a", "dog"]])
    >>> model.t("chat", "cat"), model.t("chat", "a")
    (0.5, 0.25)
    """

    def __init__(self, n_iterations: int = 5, null: bool = True) -> None:
        self.n_iterations, self.null = n_iterations, null

    def fit(self, sources: Sentences, targets: Sentences) -> Self:
        """Learn t(f | e) for each of `source_words_` and each of `target_words_`."""
        require_at_least(0, n_iterations=self.n_iterations)
        sources, targets = sentence_pairs(sources, targets, to_learn_from=True)
        f_words, e_words = Vocabulary(), Vocabulary()
        grids, pairs = make_grids(f_words.fit_encode(sources), e_words.fit_encode(targets))
        self._uniform = 1 / np.count_nonzero(f_words.counts_)
        t = np.where((pairs.e > 0) | bool(self.null), self._uniform, 0)
        for _ in progress(range(self.n_iterations), "EM"):
            t = normalised(expected_counts(grids, t), given=pairs.e)
        self.vocabularies_ = f_words, e_words
        self.source_words_ = f_words.words_[1:]
        self.target_words_ = [NULL] * bool(self.null) + e_words.words_[1:]
        self._pairs, self._t = pairs, t
        vars(self).pop("_sorted", None)
        return self

    def t(self, f: str, e: str) -> float:
        """t(f | e). Use NULL for the empty word."""
        require_text(f, "f")
        require_text(e, "e")
        return float(self.table([f], [e])[0, 0])

    def table(self, fs: Sequence[str] | None = None, es: Sequence[str] | None = None) -> np.ndarray:
        """t(f | e), a row for each e and a column for each f: by default, every word. Unseen words get 0."""
        all_fs, all_es = self.source_words_, self.target_words_
        fs, es = all_fs if fs is None else fs, all_es if es is None else es
        if len(fs) * len(es) > LARGEST_TABLE:
            raise ValueError(f"A table can have {LARGEST_TABLE:,} cells. Name the words that you want.")
        f, e = (np.array(ids, int) + 1 for ids in map(Vocabulary.encode, self.vocabularies_, (fs, es)))
        e[[word == NULL for word in es]] = 0
        return self._look_up(WordPairs(f[None, :], e[:, None]))

    def probability(
        self,
        source: Sequence[str],
        target: Sequence[str],
        alignment: Sequence[int | None],
        epsilon: float = 1,
    ) -> float:
        """P(f, a | e). `alignment` gives each source word's position in the target, or None for NULL."""
        require_tokens(source, "source")
        require_tokens(target, "target")
        require_same_length(source=source, alignment=alignment)
        if any(i is not None and i not in range(len(target)) for i in alignment):
            raise ValueError(f"alignment must hold None or positions below {len(target)}, not {alignment}.")
        t = [self.t(f, NULL if i is None else target[i]) for f, i in zip(source, alignment)]
        return epsilon * float(np.prod(np.divide(t, max(len(target) + bool(self.null), 1))))

    def align(self, sources: Sentences, targets: Sentences) -> list[Links]:
        """Link each source word to its likeliest target word, unless NULL is likelier."""
        fs, es = self.vocabularies_
        sources, targets = sentence_pairs(sources, targets)
        grids, pairs = make_grids(fs.encode_corpus(sources), es.encode_corpus(targets))
        t = self._look_up(pairs)
        return [_likeliest_links(t[grid_of(grids, k)]) for k in progress(range(len(sources)), "Aligning")]

    def likeliest_sources(self) -> dict[str, str]:
        """For each target word e, the f with the highest t(f | e). The commoner f wins a tie."""
        (fs, es), (f, e), t = self.vocabularies_, self._pairs, self._t
        highest = np.zeros(len(es) + 1)
        np.maximum.at(highest, e, t * (f > 1))
        best = np.flatnonzero((t == highest[e]) & (f > 1) & (e > 1))  # past NULL and UNK
        best = best[np.unique(e[best], return_index=True)[1]]
        return dict(zip(es.decode(e[best] - 1), fs.decode(f[best] - 1)))

    @cached_property
    def _sorted(self) -> tuple[np.ndarray, np.ndarray]:
        keys = self._pairs.keys()
        order = np.argsort(keys)
        return keys[order], self._t[order]

    def _look_up(self, pairs: WordPairs) -> np.ndarray:
        known = (pairs.f > 1) & np.where(pairs.e == 0, bool(self.null), pairs.e > 1)
        if self.n_iterations == 0:  # words that never meet are not stored, but they too start level
            return known * self._uniform
        keys, t = self._sorted
        place, found = pairs.among(keys)
        return known * found * t[place]


def _likeliest_links(t: np.ndarray) -> Links:
    """From a grid of t(f | e). A word wins a tie with NULL."""
    if t.shape[1] == 1:
        return set()
    best, highest = t[1:, 1:].argmax(axis=1), t[1:, 1:].max(axis=1)
    rows = np.flatnonzero((highest > 0) & (highest >= t[1:, 0]))
    return set(zip(rows.tolist(), best[rows].tolist()))
