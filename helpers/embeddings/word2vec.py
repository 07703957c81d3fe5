"""Skip-gram and CBOW, trained by negative sampling."""

from typing import Self

import numpy as np

from helpers.embeddings.corpus import Corpus, Sentences, encode
from helpers.embeddings.negative_sampling import learn_sentences, scratch, subsampled
from helpers.embeddings.rows import random_rows, zero_rows
from helpers.embeddings.sampling import keep_probability, noise_distribution
from helpers.embeddings.vectors import WordVectors
from helpers.parallel import in_threads
from helpers.progress import progress
from helpers.validation import Model, require_at_least, require_at_most, require_choice, require_positive

USUAL_RATES = {"skip-gram": 0.05, "cbow": 0.1}


class Word2Vec(Model):
    """Learns a vector for each word from its neighbours, up to `window` away.

    Threads update the same matrices without waiting for each other, so only `n_jobs=1` repeats exactly.
    """

    def __init__(
        self,
        dim: int = 100,
        window: int = 5,
        negatives: int = 5,
        epochs: int = 5,
        min_count: int = 5,
        subsample: float = 1e-3,
        model: str = "skip-gram",
        learning_rate: float | None = None,
        random_state: int | None = 0,
        n_jobs: int | None = None,
    ) -> None:
        self.dim, self.window, self.negatives, self.epochs = dim, window, negatives, epochs
        self.min_count, self.subsample, self.model = min_count, subsample, model
        self.learning_rate, self.random_state, self.n_jobs = learning_rate, random_state, n_jobs

    def fit(self, sentences: Sentences) -> Self:
        """Learn `vectors_`, which are the rows of E."""
        self._check_settings()
        corpus = encode(sentences, self.min_count)
        if np.diff(corpus.starts).max() < 2:
            raise ValueError("No sentence has two words, so no word has a neighbour to learn from.")
        E = self._train(corpus)[:, : self.dim]
        if not np.isfinite(E.sum()):
            raise ValueError("Training diverged. Choose a smaller learning_rate.")
        self.vectors_ = WordVectors(corpus.words, E.copy())
        return self

    def _train(self, corpus: Corpus) -> np.ndarray:
        rng, V, N = np.random.default_rng(self.random_state), len(corpus.words), len(corpus.ids)
        E, Theta = random_rows(V, self.dim, 1 / self.dim, rng), zero_rows(V, self.dim)
        keep = keep_probability(corpus.counts, self.subsample)
        draws = rng.multinomial(32 * V + 10_000, noise_distribution(corpus.counts))
        noise = np.repeat(np.arange(V, dtype=np.uint32), draws)
        rng.shuffle(noise)
        # The corpus is cut into pieces, small enough that an interrupt never waits long for one.
        size = max(100, min(N // 20, 10**9 // (self.dim * self.window * (1 + self.negatives)), 30_000))
        pieces = np.arange(0, N, size)
        first_rate = self.learning_rate or USUAL_RATES[self.model]
        rates = np.linspace(first_rate, 0, self.epochs * len(pieces), endpoint=False, dtype=np.float32)

        def learn_piece(job: tuple[int, np.float32, np.random.Generator]) -> None:
            start, rate, own_rng = job
            first, last = np.searchsorted(corpus.starts, [start + 1, start + size])
            starts = corpus.starts[first - 1 : last + 1].clip(start, start + size)
            ids, starts = subsampled(corpus.ids, starts, keep, own_rng)
            reaches = own_rng.integers(1, self.window + 1, len(ids))  # so near words count more often
            cursor, room = own_rng.integers(len(noise)), scratch(self.dim, self.window, self.negatives)
            learn_sentences(E, Theta, ids, starts, reaches, noise, cursor, rate, self.model == "cbow", room)

        for epoch_rates in progress(rates.reshape(self.epochs, -1), "Training word2vec"):
            in_threads(
                learn_piece,
                list(zip(rng.permutation(pieces), epoch_rates, rng.spawn(len(pieces)))),
                self.n_jobs,
            )
        return E

    def _check_settings(self) -> None:
        require_at_least(1, dim=self.dim, window=self.window, negatives=self.negatives, epochs=self.epochs)
        require_at_most(10_000, dim=self.dim)
        require_at_most(200, window=self.window, negatives=self.negatives)
        require_choice(USUAL_RATES, model=self.model)
        if self.learning_rate is not None:
            require_positive(learning_rate=self.learning_rate)
        if not 0 <= self.subsample < 1:
            raise ValueError(f"subsample must be at least 0 and below 1, not {self.subsample}.")
