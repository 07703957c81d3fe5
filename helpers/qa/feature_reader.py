"""A reader that lists candidate answers, and asks a classifier of each: is this the answer, yes or no?"""

from collections.abc import Iterable
from typing import Self

import numpy as np

from helpers.parallel import batches
from helpers.progress import progress
from helpers.qa.clues import CLUES, Annotator, Evidence, gather_evidence, labelled_evidence
from helpers.qa.spans import NO_SPAN, Labelled, Span, as_pairs
from helpers.text import Vocabulary
from helpers.validation import Model, require_at_least

NEVER_FIRST = {"PUNCT", "CCONJ", "AUX"}
NEVER_LAST = {"PUNCT", "CCONJ", "AUX", "SCONJ", "ADP", "DET"}
N_WRONG = 30  # wrong candidates to learn from, for each question
MOST_CATEGORIES = 250  # scikit-learn's trees take up to 255
REACHES = {  # how many words on each side of a candidate a clue is summed over
    "match": (1, 3, 6, 12, 50),
    "bigram": (4,),
    "focus": (1, 5),
    "last": (2, 5),
    "before the gap": (2,),
}
N_CATEGORICAL = 1 + 3 * 4  # the kind, and three symbols at each of four places round a candidate's edges
TELLING_WORDS = set(', . ( ) " the of in by as to and called because'.split())


def candidates(evidence: Evidence, max_length: int) -> np.ndarray:
    """The (first, last) word of each short span of a sentence that starts and ends as a phrase can."""
    tags = [word.tag for word in evidence.words]
    found = [
        (i, j)
        for sentence in evidence.sentences
        for i in sentence
        if tags[i] not in NEVER_FIRST
        for j in range(i, min(i + max_length, sentence.stop))
        if tags[j] not in NEVER_LAST
    ]
    return np.array(found, int).reshape(-1, 2)


def match_features(evidence: Evidence, i: np.ndarray, j: np.ndarray) -> dict[str, np.ndarray]:
    """How the question's words lie in and around each candidate, which runs from word i to word j."""
    left, right = _sentence_edges(evidence, i)

    def total(clue: str, start: np.ndarray, stop: np.ndarray) -> np.ndarray:
        running = np.append(0, evidence.clue(clue).cumsum())
        return running[np.minimum(stop, right)] - running[np.maximum(start, left)]

    features = {"length": j - i + 1, "words before": i - left, "words after": right - j - 1}
    for clue in "match", "exact", "bigram", "focus", "rarity", "capital", "digit", "year":
        features[f"{clue} inside"] = total(clue, i, j + 1) / (j - i + 1)
    for clue, reaches in REACHES.items():
        for n in reaches:
            features[f"{clue}, {n} before"] = total(clue, i - n, i)
            features[f"{clue}, {n} after"] = total(clue, j + 1, j + 1 + n)
    for n in REACHES["match"]:
        features[f"match, {n} around"] = features[f"match, {n} before"] + features[f"match, {n} after"]
    return features | {clue: evidence.clue(clue)[i] for clue in CLUES if clue.startswith("sentence")}


class FeatureReader(Model):
    """Boosted decision trees say yes or no to each candidate. A span's score is its log-odds of yes."""

    def __init__(
        self,
        annotate: Annotator,
        n_sentences: int = 3,
        max_length: int = 8,
        n_trees: int = 200,
        random_state: int | None = 0,
    ) -> None:
        self.annotate = annotate
        self.n_sentences = n_sentences
        self.max_length = max_length
        self.n_trees = n_trees
        self.random_state = random_state

    def fit(self, examples: Iterable[Labelled]) -> Self:
        """Learn from each right answer that is a candidate, and from a sample of the wrong candidates."""
        from sklearn.ensemble import HistGradientBoostingClassifier

        require_at_least(1, max_length=self.max_length, n_trees=self.n_trees)
        labelled = labelled_evidence(examples, self.annotate, self.n_sentences)
        symbols = [Vocabulary().fit(c) for c in zip(*(_symbols(evidence) for evidence, _ in labelled))]
        rng, rows, labels = np.random.default_rng(self.random_state), [], []
        for evidence, answer in progress(labelled, "Listing candidates"):
            spans = candidates(evidence, self.max_length)
            right = (spans == answer).all(axis=1)
            if right.any():
                wrong = rng.permutation(spans[~right])[:N_WRONG]
                rows.append(_features(evidence, np.vstack([spans[right], wrong]), symbols))
                labels += [True] + [False] * len(wrong)
        if len(set(labels)) < 2:
            raise ValueError("There is nothing to learn from: no question has right and wrong candidates.")
        classifier = HistGradientBoostingClassifier(
            max_iter=self.n_trees,
            learning_rate=0.07,
            l2_regularization=10,
            max_features=0.3,
            categorical_features=range(N_CATEGORICAL),
            early_stopping=False,
            random_state=self.random_state,
        )
        self.classifier_, self.symbols_ = classifier.fit(np.vstack(rows), labels), symbols
        return self

    def read(self, questions: Iterable[str], passages: Iterable[str]) -> list[Span]:
        """The best candidate for each question."""
        return [best[0] if best else NO_SPAN for best in self.rank(questions, passages, k=1)]

    def rank(self, questions: Iterable[str], passages: Iterable[str], k: int = 5) -> list[list[Span]]:
        """The best k candidates for each question."""
        require_at_least(1, k=k)
        classifier, ranked = self.classifier_, []
        for batch in progress(batches(as_pairs(questions, passages), 100), "Reading"):
            gathered = [gather_evidence(q, self.annotate(passage), self.n_sentences) for q, passage in batch]
            listed = [candidates(evidence, self.max_length) for evidence in gathered]
            rows = [_features(e, spans, self.symbols_) for e, spans in zip(gathered, listed) if len(spans)]
            scores = classifier.decision_function(np.vstack(rows)) if rows else np.empty(0)
            shares = np.split(scores, np.cumsum([len(spans) for spans in listed]))
            for (_, passage), evidence, spans, own in zip(batch, gathered, listed, shares):
                best = np.argsort(-own, kind="stable")[:k]
                at = [(evidence.words[i].start, evidence.words[j].end) for i, j in spans[best]]
                ranked.append([Span(passage[a:b], a, b, float(s)) for (a, b), s in zip(at, own[best])])
        return ranked


def _features(evidence: Evidence, spans: np.ndarray, symbols: list[Vocabulary]) -> np.ndarray:
    """A row for each candidate: first its categories, and then its numbers."""
    i, j = spans.T
    kind, *columns = (np.array(v.encode(c)) for v, c in zip(symbols, _symbols(evidence)))
    columns = [np.append(np.where(c < MOST_CATEGORIES, c, 0), 0) for c in columns]  # 0 is beyond the ends
    categories = [kind.repeat(len(i)), *(c[at] for c in columns for at in (i - 1, i, j, j + 1))]
    tags = np.array([word.tag for word in evidence.words])
    running = [np.append(0, np.cumsum(tags == tag)) for tag in ("VERB", "AUX", "ADP", "PUNCT", "CCONJ")]
    counts = [sums[j + 1] - sums[i] for sums in running]
    return np.array([*categories, *counts, *match_features(evidence, i, j).values()], np.float32).T


def _symbols(evidence: Evidence) -> list[list[str]]:
    words = evidence.words
    tags = [w.text.lower() if w.text.lower() in TELLING_WORDS else w.tag for w in words]
    return [[evidence.kind], tags, [w.chunk for w in words], [w.entity for w in words]]


def _sentence_edges(evidence: Evidence, positions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    edges = np.array([0, *(sentence.stop for sentence in evidence.sentences)])
    after = edges.searchsorted(positions, "right")
    return edges[after - 1], edges[after]
