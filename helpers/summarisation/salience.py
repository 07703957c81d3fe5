"""Content selection: ways to give each sentence a score, and the summary that the scores lead to.

A scorer takes the sentences, as lists of words, and returns an array with a number for each. Higher is
better. Prepare a background's words in the same way as the sentences'. The log-likelihood ratio follows
Ted Dunning (1993), "Accurate Methods for the Statistics of Surprise and Coincidence".
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import csr_array
from scipy.special import xlogy

from helpers.ngrams import TfIdf
from helpers.validation import Model, as_sentences, require_at_least, require_same_length, require_tokens

type Sentences = Iterable[Sequence[str]]
type Scorer = Callable[[list[list[str]]], np.ndarray]

SURPRISING = 10.83  # chance alone takes the statistic above this once in a thousand times


class Background(Model):
    """What is usual: each word's `counts_` in a corpus, and `df_`, the number of documents that hold it."""

    def fit(self, documents: Sentences) -> Self:
        """Count the words of the documents."""
        listed = as_sentences(documents, "documents")
        if not any(map(len, listed)):
            raise ValueError("A background needs at least one word.")
        self.counts_ = Counter(chain.from_iterable(listed))
        self.df_ = Counter(chain.from_iterable(map(set, listed)))
        self.n_documents_, self.n_words_ = len(listed), self.counts_.total()
        return self


def lead(sentences: Sentences) -> np.ndarray:
    """The baseline to beat: earlier is better."""
    return 1 / (1 + np.arange(len(as_sentences(sentences))))


def random_scores(sentences: Sentences, random_state: int | np.random.Generator = 0) -> np.ndarray:
    """The baseline that knows nothing. Over many documents, pass one Generator so that the draws differ."""
    return np.random.default_rng(random_state).random(len(as_sentences(sentences)))


def mean_weight(sentences: Sentences, weight: Mapping[str, float]) -> np.ndarray:
    """The mean weight of each sentence's words, or 0 if it has none."""
    return np.array([sum(weight[w] for w in words) / max(len(words), 1) for words in sentences])


def tf_idf_salience(sentences: Sentences, background: Background) -> np.ndarray:
    """A word weighs more if it is frequent in this document, and few other documents have it."""
    sentences = as_sentences(sentences)
    tf = Counter(chain.from_iterable(sentences))
    N, df = background.n_documents_, background.df_
    return mean_weight(sentences, {w: tf[w] * np.log((1 + N) / (1 + df[w])) for w in tf})


def log_likelihood_ratio(k1: np.ndarray, n1: int, k2: np.ndarray, n2: int) -> np.ndarray:
    """G², for words seen k1 times in the n1 words of a document, and k2 times in a background's n2."""

    def log_likelihood(k: np.ndarray, n: int, p: np.ndarray) -> np.ndarray:
        return xlogy(k, p) + xlogy(n - k, 1 - p)  # xlogy(0, 0) is 0

    p1, p2, p = k1 / n1, k2 / n2, (k1 + k2) / (n1 + n2)
    two_rates = log_likelihood(k1, n1, p1) + log_likelihood(k2, n2, p2)
    one_rate = log_likelihood(k1, n1, p) + log_likelihood(k2, n2, p)
    return np.where(p1 > p2, 2 * (two_rates - one_rate), 0)  # an unusually rare word is not salient


def keyness(sentences: Sentences, background: Background) -> dict[str, float]:
    """Each word's one-sided log-likelihood ratio, highest first."""
    tf = Counter(chain.from_iterable(as_sentences(sentences)))
    here, there = np.array(list(tf.values())), np.array([background.counts_[w] for w in tf])
    ratios = log_likelihood_ratio(here, tf.total(), there, background.n_words_)
    return dict(sorted(zip(tf, ratios.tolist()), key=lambda pair: -round(pair[1], 6)))


def likelihood_salience(sentences: Sentences, background: Background) -> np.ndarray:
    """The share of each sentence's words that are surprisingly frequent in this document."""
    sentences = as_sentences(sentences)
    return mean_weight(sentences, {w: G2 > SURPRISING for w, G2 in keyness(sentences, background).items()})


def sentence_vectors(sentences: Sentences) -> csr_array:
    """A TF-IDF row for each sentence, of length 1, or all zeros if it has no words."""
    listed = as_sentences(sentences)
    return TfIdf().fit_transform(listed) if any(map(len, listed)) else csr_array((len(listed), 1))


def centrality(sentences: Sentences) -> np.ndarray:
    """Each sentence's mean cosine with all the sentences, itself included, without comparing any pair."""
    X = sentence_vectors(sentences)
    centroid = X.sum(axis=0) / max(X.shape[0], 1)
    return X @ centroid


def top_sentences(scores: ArrayLike, k: int) -> list[int]:
    """The positions of the k best scores, in the document's order. The earliest wins a tie.

    >>> top_sentences([0.2, 0.1, 0.9, 0.2], 2)
    [0, 2]
    """
    require_at_least(0, k=k)
    values = np.asarray(scores, float)
    if values.ndim != 1 or not np.isfinite(values).all():
        raise ValueError("scores must be a list of finite numbers, with one for each sentence.")
    return sorted(np.argsort(-values.round(12), kind="stable")[:k].tolist())


def extract(sentences: Sequence[str], k: int, scorer: Scorer, words: Callable[[str], list[str]]) -> list[str]:
    """The k sentences that `scorer` likes best. `words` turns a sentence into the words to be counted."""
    require_tokens(sentences, "sentences")
    scores = scorer([words(sentence) for sentence in sentences])
    require_same_length(sentences=sentences, scores=scores)
    return [sentences[i] for i in top_sentences(scores, k)]
