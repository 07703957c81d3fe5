"""Whether a topic's words belong together."""

from collections.abc import Iterable, Sequence

import numpy as np

from helpers.embeddings.vectors import largest
from helpers.topics.documents import count_matrix, known_tokens
from helpers.topics.lda import TopicModel
from helpers.validation import as_sentences

EPSILON = 1e-12  # as in gensim, so that a pair that never occurs together has a finite log


def pair_npmi(p: np.ndarray) -> np.ndarray:
    """NPMI for each pair of words, where p[i, j] is the share of the documents that have both."""
    i, j = np.triu_indices(len(p), 1)
    both, by_chance = p[i, j] + EPSILON, p[i, i] * p[j, j]
    scores = np.log(both / np.maximum(by_chance, EPSILON)) / -np.log(both)
    return np.select([by_chance == 0, p[i, j] == 1], [-1, 1], scores)  # a word in no document, or both in all


def npmi(topics: Iterable[Sequence[str]], documents: Iterable[Sequence[str]]) -> list[float]:
    """Each topic's mean NPMI over the pairs of its words: from -1 (never together) to 1 (always).

    >>> round(npmi([["sea", "boat"]], [["sea", "boat"], ["sea", "boat"], ["sea"], ["hill"]])[0], 3)
    0.415
    """
    topics = [list(dict.fromkeys(topic)) for topic in as_sentences(topics, "topics")]
    if any(len(topic) < 2 for topic in topics):
        raise ValueError("Each topic needs at least two different words.")
    column = {word: number for number, word in enumerate(dict.fromkeys(w for topic in topics for w in topic))}
    has = count_matrix(known_tokens(documents, list(column)), len(column)).sign().tocsc()
    if has.shape[0] == 0:
        raise ValueError("There are no documents to count in.")
    parts = (has[:, [column[word] for word in topic]] for topic in topics)
    return [float(pair_npmi((part.T @ part).toarray() / has.shape[0]).mean()) for part in parts]


def intrusion_question(model: TopicModel, topic: int, random_state: int | None = 0) -> tuple[list[str], str]:
    """A topic's top five words shuffled with an intruder from another topic, and the intruder."""
    phi, rng = model.topic_word_, np.random.default_rng(random_state)
    if topic not in range(len(phi)):
        raise ValueError(f"topic must be a number from 0 to {len(phi) - 1}, not {topic!r}.")
    tops = np.array([largest(row, 5) for row in phi])
    others = np.setdiff1d(tops, tops[topic])
    if not len(others):
        raise ValueError("An intruder needs another topic, with different words.")
    intruder = rng.choice(others[phi[topic, others] <= np.median(phi[topic, others])])
    return [model.words_[w] for w in rng.permutation([*tops[topic], intruder])], model.words_[intruder]
