"""Latent Dirichlet allocation: Blei, Ng and Jordan (2003). The priors are symmetric, and are not learnt."""

from collections.abc import Iterator, Sequence
from typing import Self

import numpy as np

from helpers.embeddings.vectors import largest
from helpers.parallel import n_threads
from helpers.progress import progress
from helpers.storage import PathLike, load_arrays, save_arrays
from helpers.topics.chains import Chain
from helpers.topics.documents import Documents, Tokens, known_tokens, training_tokens
from helpers.topics.gibbs import Priors
from helpers.topics.held_out import completion_perplexity, document_topics
from helpers.validation import Model, require_at_least, require_at_most

MOST_TOPICS, MOST_CELLS = 5_000, 200_000_000
SAVED = "words", "topic_word", "document_topic"


class TopicModel(Model):
    """Has `words_`, and `topic_word_` with a distribution over them in each row."""

    n_topics: int
    words_: list[str]
    topic_word_: np.ndarray

    def top_words(self, n: int = 10) -> list[list[str]]:
        """Each topic's n most probable words."""
        require_at_least(1, n=n)
        return [[self.words_[w] for w in largest(row, n)] for row in self.topic_word_]

    def save(self, path: PathLike) -> None:
        """Write the model as an .npz file."""
        learnt = {name: getattr(self, f"{name}_") for name in SAVED}
        save_arrays(path, type(self).__name__, {"settings": self.settings(), **learnt})

    @classmethod
    def load(cls, path: PathLike) -> Self:
        """Read a model that `save` wrote."""
        saved = load_arrays(path, cls.__name__)
        model = cls(**saved["settings"])
        vars(model).update({f"{name}_": saved[name] for name in SAVED})
        return model

    def _tokens(self, documents: Documents, words: Sequence[str] | None) -> tuple[list[str], Tokens]:
        """The vocabulary and the tokens, checked to give tables of a size that fits in memory."""
        require_at_least(1, n_topics=self.n_topics)
        require_at_most(MOST_TOPICS, n_topics=self.n_topics)
        names, tokens = training_tokens(documents, words)
        cells = self.n_topics * (len(names) + len(tokens.starts) - 1)
        require_at_most(MOST_CELLS, **{"n_topics times the number of documents and different words": cells})
        return names, tokens


class LDA(TopicModel):
    """`alpha` is the prior on a document's topics, and `beta` on a topic's words.

    The same `random_state` and `n_jobs` give the same model.
    """

    def __init__(
        self,
        n_topics: int = 20,
        alpha: float = 0.1,
        beta: float = 0.01,
        n_sweeps: int = 300,
        random_state: int | None = 0,
        n_jobs: int | None = None,
    ) -> None:
        self.n_topics, self.alpha, self.beta, self.n_sweeps = n_topics, alpha, beta, n_sweeps
        self.random_state, self.n_jobs = random_state, n_jobs

    def fit(self, sentences: Documents, words: Sequence[str] | None = None) -> Self:
        """Learn `topic_word_` and `document_topic_`, from token lists, or a count matrix and its `words`."""
        names, chain = self._start(sentences, words)
        # One sample is noisy, so the counts of a few late ones are averaged.
        late = range(self.n_sweeps, self.n_sweeps * 9 // 10, -max(1, self.n_sweeps // 60))
        n_dk, n_wk = (np.zeros((len(table), self.n_topics), np.float32) for table in chain.counts[:2])
        for number in progress(range(1, self.n_sweeps + 1), "Sampling"):
            chain.sweep()
            if number in late:
                for total, table in zip((n_dk, n_wk), chain.tables()):
                    total += table
        self._estimate(names, n_dk.astype(float) / len(late), n_wk.astype(float) / len(late))
        return self

    def watch(self, sentences: Documents, at: Sequence[int]) -> Iterator[tuple[int, float]]:
        """Train, pausing after each of these sweeps to give its number and the mean log likelihood."""
        names, chain = self._start(sentences, None)
        for number in progress(range(max(at, default=-1) + 1), "Sampling"):
            if number:
                chain.sweep()
            if number in at:
                self._estimate(names, *(table.astype(float) for table in chain.tables()))
                yield number, chain.log_likelihood()

    def transform(self, documents: Documents) -> np.ndarray:
        """Each document's distribution over the topics, which are held fixed. Unknown words are ignored."""
        return document_topics(
            known_tokens(documents, self.words_), self.topic_word_, self.alpha, self.random_state, self.n_jobs
        )

    def token_topics(self, document: Sequence[str]) -> list[int | None]:
        """The likeliest topic of each token in its document, or None for an unknown word."""
        (theta,), column = self.transform([document]), dict(zip(self.words_, self.topic_word_.T))
        return [int(np.argmax(theta * column[word])) if word in column else None for word in document]

    def perplexity(self, documents: Documents, flattering: bool = False) -> float:
        """Held-out perplexity, by document completion."""
        return completion_perplexity(
            self.topic_word_, self.words_, documents, self.alpha, flattering, self.random_state
        )

    def _start(self, documents: Documents, words: Sequence[str] | None) -> tuple[list[str], Chain]:
        require_at_least(1, n_sweeps=self.n_sweeps)
        for name, prior in ("alpha", self.alpha), ("beta", self.beta):
            if not 1e-6 <= prior <= 1e6:
                raise ValueError(f"{name} must be from 0.000001 to 1,000,000, not {prior}.")
        names, tokens = self._tokens(documents, words)
        priors = Priors(np.float32(self.alpha), np.float32(self.beta), np.float32(len(names) * self.beta))
        rng = np.random.default_rng(self.random_state)
        return names, Chain(tokens, len(names), self.n_topics, priors, n_threads(self.n_jobs), rng)

    def _estimate(self, words: list[str], n_dk: np.ndarray, n_wk: np.ndarray) -> None:
        self.words_ = words
        self.topic_word_, self.document_topic_ = normalised(n_wk.T + self.beta), normalised(n_dk + self.alpha)


def normalised(weights: np.ndarray) -> np.ndarray:
    """Each row as a distribution."""
    return weights / weights.sum(axis=1, keepdims=True)
