"""The state of a Gibbs sampler, laid out so that several threads can work on it.

Documents and words are each dealt into as many groups as there are threads. In a round, each thread takes
one group of each, so no two touch the same row. Only the topics' totals are a little out of date.
"""

from itertools import pairwise, product

import numpy as np
from scipy.special import gammaln

from helpers.embeddings.rows import zero_rows
from helpers.parallel import batches, in_threads
from helpers.topics.documents import Tokens
from helpers.topics.gibbs import Counts, Priors, sweep, tally
from helpers.topics.race import BLOCK, draw_luck
from helpers.validation import require_at_most

MOST_THREADS, TOKENS_A_THREAD = 8, 25_000
WEIGHTS_A_JOB = 500_000_000  # a fraction of a second, so that an interrupt never waits long
LARGEST_COUNT = 2**24  # that float32 holds exactly


class Chain:
    """A topic for each token, chosen at random to begin with, and the tables that count them."""

    def __init__(
        self, tokens: Tokens, V: int, K: int, priors: Priors, n_threads: int, rng: np.random.Generator
    ) -> None:
        self.priors, self.rng, self.K, N, D = priors, rng, K, len(tokens.words), len(tokens.starts) - 1
        largest = max(np.bincount(tokens.words).max(), np.diff(tokens.starts).max())
        require_at_most(LARGEST_COUNT, **{"The count of one word, or the length of one document,": largest})
        self.T = T = max(1, min(n_threads, MOST_THREADS, N // TOKENS_A_THREAD))
        width = -(-K // BLOCK) * BLOCK
        # A group's words get neighbouring rows, or each core would keep fetching the others' rows by mistake.
        self.rows = np.argsort(np.argsort(np.arange(V) % T, kind="stable")).astype(np.int32)
        self.counts = Counts(zero_rows(D, K), zero_rows(V, width), np.zeros(K, np.int32))
        n_pieces = T * -(-N * width // (T * T * WEIGHTS_A_JOB))
        cuts = np.searchsorted(tokens.starts[:-1], np.arange(n_pieces) * N // n_pieces).tolist()
        self.pieces, self.rngs = list(pairwise([*cuts, D])), rng.spawn(T)
        self.groups = [self._start(tokens.where(tokens.words % T == group)) for group in range(T)]

    def sweep(self) -> None:
        """Resample every token once."""
        n_k = self.counts.n_k
        for pieces, turn in product(batches(self.pieces, self.T), range(self.T)):
            jobs = [(piece, (t + turn) % self.T, self.rngs[t]) for t, piece in enumerate(pieces)]
            n_k += sum(changed - n_k for changed in in_threads(self._sweep_block, jobs, self.T))

    def tables(self) -> tuple[np.ndarray, np.ndarray]:
        """n_dk and n_wk, with the words in their own order, and no padding."""
        return self.counts.n_dk[:, : self.K], self.counts.n_wk[self.rows, : self.K]

    def log_likelihood(self) -> float:
        """log P(words, topics) for each token."""
        alpha, beta = float(self.priors.alpha), float(self.priors.beta)
        n_dk, n_wk = self.tables()
        total = _log_marginal(n_dk, alpha) + _log_marginal(n_wk.T, beta)
        return total / int(self.counts.n_k.sum())

    def _start(self, tokens: Tokens) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        z = self.rng.integers(self.K, size=len(tokens.words), dtype=np.uint16)
        tally(tokens.documents, z, self.counts.n_dk)
        rows = self.rows[tokens.words]
        tally(rows, z, self.counts.n_wk)
        self.counts.n_k[:] += np.bincount(z, minlength=self.K)
        return rows.view(np.uint32), tokens.starts.astype(np.uint64), z

    def _sweep_block(self, job: tuple[tuple[int, int], int, np.random.Generator]) -> np.ndarray:
        (first, last), group, rng = job
        (words, starts, z), width = self.groups[group], self.counts.n_wk.shape[1]
        own = Counts(self.counts.n_dk[first:last], self.counts.n_wk, self.counts.n_k.copy())
        luck = draw_luck(int(starts[last] - starts[first]), width, rng)
        sweep(words, starts[first : last + 1], z, own, self.priors, zero_rows(1, width)[0], luck)
        return own.n_k


def _log_marginal(counts: np.ndarray, prior: float) -> float:
    """log P of the draws counted in each row, from a distribution that was itself drawn from a Dirichlet."""
    seen, size = counts[counts > 0].astype(float), counts.shape[1] * prior
    totals = counts.sum(axis=1, dtype=float)
    return float(
        (gammaln(seen + prior) - gammaln(prior)).sum() - (gammaln(totals + size) - gammaln(size)).sum()
    )
