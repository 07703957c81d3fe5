"""The state of a Gibbs sampler, laid out so that several threads can work on it.

Documents and words are each dealt into as many groups as there are threads. In a round, each thread takes
one group of each, so no two touch the same row. Only the topics' totals are a little out of date.
"""

import numpy as np
from scipy.special import gammaln

from helpers.embeddings.rows import zero_rows
from helpers.parallel import in_threads
from helpers.topics.documents import Tokens
from helpers.topics.gibbs import Counts, Priors, sweep, tally
from helpers.validation import require_at_most

MOST_THREADS, TOKENS_A_THREAD = 8, 25_000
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
        width = 32 if K <= 32 else -(-K // 64) * 64  # what the compiled loops take at one go
        self.counts = Counts(zero_rows(D, K), zero_rows(V, width), np.zeros(K, np.int32))
        self.cuts = [*np.searchsorted(tokens.starts[:-1], np.arange(T) * N // T).tolist(), D]
        self.groups = [self._start(tokens.where(tokens.words % T == group)) for group in range(T)]
        self.room = zero_rows(T, width)

    def sweep(self) -> None:
        """Resample every token once."""
        n_k = self.counts.n_k
        for turn in range(self.T):
            jobs = [
                (t, (t + turn) % self.T, self.rng.integers(2**63, dtype=np.uint64)) for t in range(self.T)
            ]
            n_k += sum(changed - n_k for changed in in_threads(self._sweep_block, jobs, self.T))

    def log_likelihood(self) -> float:
        """log P(words, topics) for each token."""
        alpha, beta = float(self.priors.alpha), float(self.priors.beta)
        total = _log_marginal(self.counts.n_dk[:, : self.K], alpha) + _log_marginal(
            self.counts.n_wk[:, : self.K].T, beta
        )
        return total / int(self.counts.n_k.sum())

    def _start(self, tokens: Tokens) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        z = self.rng.integers(self.K, size=len(tokens.words), dtype=np.uint16)
        tally(tokens.documents, z, self.counts.n_dk)
        tally(tokens.words, z, self.counts.n_wk)
        self.counts.n_k[:] += np.bincount(z, minlength=self.K)
        return tokens.words.view(np.uint32), tokens.starts.astype(np.uint64), z

    def _sweep_block(self, job: tuple[int, int, np.uint64]) -> np.ndarray:
        thread, group, seed = job
        (words, starts, z), first, last = self.groups[group], self.cuts[thread], self.cuts[thread + 1]
        own = Counts(self.counts.n_dk[first:last], self.counts.n_wk, self.counts.n_k.copy())
        sweep(words, starts[first : last + 1], z, own, self.priors, self.room[thread].copy(), seed)
        return own.n_k


def _log_marginal(counts: np.ndarray, prior: float) -> float:
    """log P of the draws counted in each row, from a distribution that was itself drawn from a Dirichlet."""
    seen, size = counts[counts > 0].astype(float), counts.shape[1] * prior
    totals = counts.sum(axis=1, dtype=float)
    return float(
        (gammaln(seen + prior) - gammaln(prior)).sum() - (gammaln(totals + size) - gammaln(size)).sum()
    )
