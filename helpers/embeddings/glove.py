"""GloVe: Pennington, Socher and Manning (2014), "Global vectors for word representation".

AdaGrad here keeps one sum of squared gradients for each vector, where the paper keeps one for each number.
"""

from itertools import chain
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from helpers.compiling import vector_loop
from helpers.embeddings.blocks import in_blocks
from helpers.embeddings.corpus import Sentences, encode
from helpers.embeddings.counting import cooccurrences
from helpers.embeddings.rows import add_to_each_other, dot, random_rows
from helpers.embeddings.vectors import WordVectors
from helpers.embeddings.zeros import chance_shares, with_zeros, zeros_as_ones
from helpers.parallel import in_threads
from helpers.progress import progress
from helpers.validation import Model, require_at_least, require_at_most, require_positive


class Side(NamedTuple):
    """The parameters of the words in one of their two roles, with AdaGrad's sums of squared gradients."""

    vectors: np.ndarray
    biases: np.ndarray
    vector_squares: np.ndarray
    bias_squares: np.ndarray


def weighting(x: ArrayLike, x_max: float = 100) -> np.ndarray:
    """f(x): a rare pair matters little, and no pair matters more than 1."""
    return np.minimum(1, (np.asarray(x) / x_max) ** 0.75)


@vector_loop
def learn(
    rows: Side, columns: Side, pairs: np.ndarray, log_x: np.ndarray, f: np.ndarray, rate: np.float32
) -> float:
    """One step of AdaGrad for each pair (i, j). Returns their loss."""
    (Theta, b, Theta_squares, b_squares), (E, c, E_squares, c_squares) = rows, columns
    loss, D = 0.0, np.float32(E.shape[1])
    for n in range(len(pairs)):
        i, j = pairs[n, 0], pairs[n, 1]
        error = dot(Theta, i, E, j) + b[i] + c[j] - log_x[n]
        g = f[n] * error  # the gradient for each bias. For each vector, it is g times the other
        loss += g * error
        Theta_squares[i] += g * g * dot(E, j, E, j) / D
        E_squares[j] += g * g * dot(Theta, i, Theta, i) / D
        b_squares[i] += g * g
        c_squares[j] += g * g
        step = -rate * g
        add_to_each_other(Theta, i, step / np.sqrt(Theta_squares[i]), E, j, step / np.sqrt(E_squares[j]))
        b[i] += step / np.sqrt(b_squares[i])
        c[j] += step / np.sqrt(c_squares[j])
    return loss


class GloVe(Model):
    """Fits dot products to the logs of co-occurrence counts. `n_jobs` does not change the result.

    The defaults suit millions of tokens. The paper, on billions, has `x_max=100` and `noise=0`,
    which neither samples zeros nor smooths the counts.
    """

    def __init__(
        self,
        dim: int = 100,
        window: int = 10,
        epochs: int = 8,
        min_count: int = 5,
        x_max: float = 10,
        noise: float = 1,
        learning_rate: float = 0.15,
        random_state: int | None = 0,
        n_jobs: int | None = None,
    ) -> None:
        self.dim, self.window, self.epochs, self.min_count = dim, window, epochs, min_count
        self.x_max, self.noise, self.learning_rate = x_max, noise, learning_rate
        self.random_state, self.n_jobs = random_state, n_jobs

    def fit(self, sentences: Sentences) -> Self:
        """Learn `vectors_`, the mean of the two matrices. `losses_` has each epoch's mean loss."""
        require_at_least(1, dim=self.dim, epochs=self.epochs)
        require_at_most(10_000, dim=self.dim)
        require_positive(x_max=self.x_max, learning_rate=self.learning_rate)
        if not 0 <= self.noise <= 10:
            raise ValueError(f"noise must be from 0 to 10, not {self.noise}.")
        rng = np.random.default_rng(self.random_state)
        corpus = encode(sentences, self.min_count)
        X = cooccurrences(corpus, self.window, by_distance=True, n_jobs=self.n_jobs)
        share = chance_shares(X)
        pieces = with_zeros(X, share, self.noise, rng, self.n_jobs)
        del X  # it is large
        pairs, x, rounds = in_blocks(pieces, rng)
        del pieces
        log_x, f = x, np.empty_like(x)
        for block in chain.from_iterable(rounds):  # a block at a time, to save memory
            by_chance = share[pairs[block, 0]] * share[pairs[block, 1]] * np.float32(self.noise > 0)
            f[block] = weighting(zeros_as_ones(x[block]), float(self.x_max))
            log_x[block] = np.log(x[block] + by_chance)
        rows, columns = self._side(share, rng), self._side(share, rng)

        def epoch(rate: np.float32) -> float:
            def learn_block(block: slice) -> float:
                return learn(rows, columns, pairs[block], log_x[block], f[block], rate)

            return sum(sum(in_threads(learn_block, blocks, self.n_jobs)) for blocks in rounds) / len(f)

        rates = np.linspace(self.learning_rate, 0, self.epochs, endpoint=False, dtype=np.float32)
        losses = list(map(epoch, progress(rates, "Training GloVe")))
        if not np.isfinite(losses[-1]):
            raise ValueError("Training diverged. Choose a smaller learning_rate.")
        self.vectors_ = WordVectors(corpus.words, (rows.vectors + columns.vectors)[:, : self.dim] / 2)
        self.losses_, self.n_parameters_ = losses, 2 * (self.vectors_.matrix.size + len(rows.biases))
        return self

    def _side(self, share: np.ndarray, rng: np.random.Generator) -> Side:
        """The biases start by predicting chance, which leaves the vectors to learn what departs from it."""
        vectors = random_rows(len(share), self.dim, 0.5 / self.dim, rng)
        return Side(vectors, np.log(share), np.ones_like(share), np.ones_like(share))
