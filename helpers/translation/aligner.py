"""A word aligner: two HMMs, one for each direction, trained to agree (Liang, Taskar and Klein, 2006)."""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import Self

import numpy as np

from helpers.parallel import batches, in_threads
from helpers.progress import progress
from helpers.storage import PathLike, load_arrays, save_arrays
from helpers.text.vocabulary import Vocabulary
from helpers.translation.grids import Grids, Sentences, WordPairs, grid_of, make_grids, sentence_pairs
from helpers.translation.hmm import FARTHEST, agreed_counts, both_ways
from helpers.translation.links import METHODS, Links, symmetrise
from helpers.validation import Model, require_at_least, require_choice

CELLS_A_JOB, JOBS_A_ROUND = 200_000, 16
UNSEEN = 1e-7  # the least that t can be
SMOOTHING = 0.5  # added to each word's total, so that a rare word cannot explain its whole sentence
NULL_SMOOTHING = 20.0  # the same for NULL, which would otherwise explain all of a tiny corpus
JUMP_SMOOTHING = 10.0  # added to each jump's count, so that a few sentences cannot rule out reordering
SAME_SPELLING = 1.0  # the extra count for a pair such as (paris, paris)


class WordAligner(Model):
    """Runs `n_iterations` of Model 1 and then as many of the HMM.

    Words are cut to `stem_length` characters, so that their forms share counts. None keeps them whole.
    """

    def __init__(
        self,
        n_iterations: int = 4,
        stem_length: int | None = 5,
        threshold: float = 0.5,
        n_jobs: int | None = None,
    ) -> None:
        self.n_iterations, self.stem_length = n_iterations, stem_length
        self.threshold, self.n_jobs = threshold, n_jobs

    def fit(self, sources: Sentences, targets: Sentences) -> Self:
        """Learn `t_` and `jumps_` in both directions. `jumps_[0, 10 + d]` is the weight of a jump of d."""
        require_at_least(1, n_iterations=self.n_iterations)
        if self.stem_length is not None:
            require_at_least(1, stem_length=self.stem_length)
        sources, targets = sentence_pairs(sources, targets, to_learn_from=True)
        fs, es = Vocabulary(), Vocabulary()
        grids, pairs = make_grids(fs.fit_encode(self._stems(sources)), es.fit_encode(self._stems(targets)))
        twin = np.array([-1, *(es.ids_.get(f, -2) + 1 for f in fs.words_)])
        prior = SAME_SPELLING * (twin[pairs.f] == pairs.e)
        t, jumps = np.ones((len(prior), 2), np.float32), np.ones((2, 2 * FARTHEST + 1))
        for positions in progress([False] * self.n_iterations + [True] * self.n_iterations, "EM"):
            counts, jump_counts = self._expect(grids, t, jumps, positions)
            t, jumps = _both_tables(counts + prior, pairs), jump_counts + JUMP_SMOOTHING
        order = np.argsort(pairs.keys())
        self.keys_, self.t_ = pairs.keys()[order], t[order]
        self.vocabularies_, self.jumps_ = (fs, es), jumps / jumps.sum(axis=1, keepdims=True)
        return self

    def align(self, sources: Sentences, targets: Sentences, method: str = "posterior") -> list[Links]:
        """The (source, target) positions that are linked in each pair.

        "posterior" keeps the links whose mean probability in the two directions passes `threshold`.
        "forward" gives each source word at most one link, and "backward" each target word.
        "intersection", "union" and "grow-diag-final-and" merge those two.
        """
        require_choice(["posterior", "forward", "backward", *METHODS], method=method)
        if not 0 < self.threshold < 1:
            raise ValueError(f"threshold must be between 0 and 1, not {self.threshold!r}.")
        return [self._links(one, other, method) for one, other in self._posteriors(sources, targets)]

    def save(self, path: PathLike) -> None:
        """Write the model as an .npz file."""
        words = [vocabulary.as_counts() for vocabulary in self.vocabularies_]
        learnt = {"words": words, "keys": self.keys_, "t": self.t_, "jumps": self.jumps_}
        save_arrays(path, "WordAligner", {"settings": self.settings(), **learnt})

    @classmethod
    def load(cls, path: PathLike) -> Self:
        """Read a model that `save` wrote."""
        saved = load_arrays(path, "WordAligner")
        model, (fs, es) = cls(**saved["settings"]), (Vocabulary().fit_counts(w) for w in saved["words"])
        model.vocabularies_ = fs, es
        model.keys_, model.t_, model.jumps_ = saved["keys"], saved["t"], saved["jumps"]
        return model

    def _stems(self, sentences: list[Sequence[str]]) -> list[list[str]]:
        stem = {word: word[: self.stem_length] for word in set(chain.from_iterable(sentences))}
        return [[stem[word] for word in sentence] for sentence in sentences]

    def _expect(
        self, grids: Grids, t: np.ndarray, jumps: np.ndarray, positions: bool
    ) -> tuple[np.ndarray, np.ndarray]:
        counts, jump_counts = np.zeros(len(t)), np.zeros_like(jumps)
        cuts = np.searchsorted(grids.starts, np.arange(0, grids.starts[-1], CELLS_A_JOB))
        for jobs in batches(list(pairwise([*cuts, len(grids.widths)])), JOBS_A_ROUND):
            found = in_threads(lambda job: agreed_counts(grids, *job, t, jumps, positions), jobs, self.n_jobs)
            for (first, last), (of_cells, of_jumps) in zip(jobs, found):  # in order, whatever n_jobs is
                np.add.at(counts, grids.cells[grids.starts[first] : grids.starts[last]], of_cells)
                jump_counts += of_jumps
        return counts, jump_counts

    def _posteriors(self, sources: Sentences, targets: Sentences) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        fs, es = self.vocabularies_
        sources, targets = sentence_pairs(sources, targets)
        grids, pairs = make_grids(
            fs.encode_corpus(self._stems(sources)), es.encode_corpus(self._stems(targets))
        )
        place, found = pairs.among(self.keys_)
        t = np.where(found[:, None], self.t_[place], np.float32(UNSEEN))
        for k in progress(range(len(sources)), "Aligning"):
            one, other = both_ways(grid_of(grids, k), t, self.jumps_, np.zeros_like(self.jumps_), True)
            yield one[1:, 1:], other[1:, 1:]

    def _links(self, one: np.ndarray, other: np.ndarray, method: str) -> Links:
        if method == "posterior":
            js, is_ = np.nonzero(one + other > 2 * self.threshold)
            return set(zip(js.tolist(), is_.tolist()))
        forward, backward = _best_of_rows(one), {(j, i) for i, j in _best_of_rows(other.T)}
        if method in METHODS:
            return symmetrise(forward, backward, method)
        return forward if method == "forward" else backward


def _both_tables(counts: np.ndarray, pairs: WordPairs) -> np.ndarray:
    """The M-step: t(f | e) and t(e | f). NULL is given, and never produced."""
    t = np.empty((len(counts), 2), np.float32)
    for column, (word, given) in enumerate([(pairs.f, pairs.e), (pairs.e, pairs.f)]):
        totals = np.bincount(given, counts * (word > 0)) + SMOOTHING
        totals[0] += NULL_SMOOTHING
        t[:, column] = np.maximum(counts / totals[given], UNSEEN)
    return t


def _best_of_rows(posterior: np.ndarray) -> Links:
    """Each row's likeliest link, unless NULL, which has the rest of the probability, is likelier."""
    if posterior.size == 0:
        return set()
    rows = np.flatnonzero(posterior.max(axis=1) > 1 - posterior.sum(axis=1))
    return set(zip(rows.tolist(), posterior.argmax(axis=1)[rows].tolist()))
