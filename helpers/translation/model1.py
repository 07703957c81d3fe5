"""IBM Model 1, and the word-for-word translator that it gives.

It follows Brown and others (1993). Each source word f comes from one target word e, or from NULL, with
probability t(f | e). Positions play no part.
"""

from collections.abc import Sequence
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from helpers.compiling import njit
from helpers.progress import progress
from helpers.storage import PathLike, load_json, save_json
from helpers.text.vocabulary import Vocabulary
from helpers.translation.grids import Grids, Sentences, grid_of, make_grids, normalised, sentence_pairs
from helpers.translation.links import Links
from helpers.validation import (
    Model,
    as_sentences,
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
            if total > 0:
                for i in range(pair.shape[1]):
                    counts[pair[j, i]] += t[pair[j, i]] / total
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
        self._f_words, self._e_words = f_words, e_words
        self.source_words_ = f_words.words_[1:]
        self.target_words_ = [NULL] * bool(self.null) + e_words.words_[1:]
        by_source = np.searchsorted(pairs.f, np.arange(len(f_words) + 2, dtype=np.int32))
        self._t = csr_array((t, pairs.e, by_source), shape=(len(f_words) + 1, len(e_words) + 1))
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
        f, e = (np.array(ids, int) for ids in (self._f_words.encode(fs), self._e_words.encode(es)))
        is_null = np.array([word == NULL for word in es], bool)
        known = np.outer(np.where(is_null, bool(self.null), e > 0), f > 0)
        if self.n_iterations == 0:  # words that never meet are not stored, but they too start level
            return known * self._uniform
        return known * self._t[f + 1][:, np.where(is_null, 0, e + 1)].toarray().T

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
        alignments = []
        for source, target in progress(list(zip(*sentence_pairs(sources, targets))), "Aligning"):
            t = self.table(source, [*target, NULL])
            best = enumerate(t.argmax(axis=0).tolist())
            alignments.append({(j, i) for j, i in best if i < len(target) and t[i, j] > 0})
        return alignments

    def likeliest_sources(self) -> dict[str, str]:
        """For each target word e, the f with the highest t(f | e)."""
        fs, best = self.source_words_, self._t[2:, 2:].argmax(axis=0)  # past NULL and UNK
        seen = self._t[2:, 2:].sum(axis=0) > 0
        return {e: fs[f] for e, f, met in zip(self._e_words.words_[1:], best, seen) if met}


class WordForWord(Model):
    """The baseline: each word becomes its likeliest translation, in place. Unknown words pass through."""

    def __init__(self, n_iterations: int = 10) -> None:
        self.n_iterations = n_iterations

    def fit(self, sources: Sentences, targets: Sentences) -> Self:
        """Learn `dictionary_`, by Model 1 with the languages swapped."""
        sources, targets = sentence_pairs(sources, targets)
        self.dictionary_ = IBMModel1(self.n_iterations).fit(targets, sources).likeliest_sources()
        return self

    def translate(self, sources: Sentences) -> list[list[str]]:
        """Each sentence's translation."""
        dictionary = self.dictionary_
        return [[dictionary.get(f, f) for f in source] for source in as_sentences(sources, "sources")]

    def save(self, path: PathLike) -> None:
        """Write the model as JSON."""
        save_json(path, "WordForWord", {"settings": self.settings(), "dictionary": self.dictionary_})

    @classmethod
    def load(cls, path: PathLike) -> Self:
        """Read a model that `save` wrote."""
        saved = load_json(path, "WordForWord")
        model = cls(**saved["settings"])
        model.dictionary_ = saved["dictionary"]
        return model
