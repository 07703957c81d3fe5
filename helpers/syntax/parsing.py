"""A dependency parser: transitions find each word's head, and then a CRF names the arcs."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count, pairwise
from typing import Self

import numpy as np

from helpers.parallel import batches, in_threads
from helpers.progress import progress
from helpers.storage import PathLike, load_arrays, save_arrays
from helpers.syntax.crf import CRF, LONGEST_SENTENCE, require_sentence_lengths
from helpers.syntax.parser_features import describe
from helpers.syntax.parser_search import learn, parse
from helpers.syntax.tagging import Sentences
from helpers.syntax.transitions import oracle
from helpers.syntax.trees import LONGEST_TREE, Tree, dependents, is_tree, projectivised
from helpers.validation import Model, as_parallel, require_at_least, require_at_most

type Arcs = Sequence[tuple[str, str, int]]  # each word, its tag and its head

N_COMMON_WORDS = 100
WIDEST_BEAM = 1000
MOST_BEAM_WORDS = 10**6  # a sentence's length times the beam's width: each such place keeps two states
ROOT, UNLABELLED = "root", "dep"


def arc_features(arcs: Arcs) -> list[list[str]]:
    """For each word: itself, its head, its own dependents, and its head's other dependents."""
    w, t = ["", *(word.lower() for word, _, _ in arcs), ""], ["root", *(tag for _, tag, _ in arcs), "edge"]
    head = [0, *(head for _, _, head in arcs)]
    below = dependents(head[1:])
    first = [w[found[0]] if found and found[0] < i else "" for i, found in enumerate(below)]
    left = [" ".join(t[d] for d in found[:4] if d < i) for i, found in enumerate(below)]
    after = {d: t[next_d] for found in below for d, next_d in pairwise(found)}
    features = []
    for i in range(1, len(head)):
        h = head[i]
        arc = f"{t[i]} {t[h]} {i < h}"
        features.append([
            f"arc={arc}", f"word={w[i]} {t[i]}", f"word, arc={w[i]} {arc}", f"head={w[h]} {t[i]} {i < h}",
            f"first={first[i]} {arc}", f"left={left[i]} {arc}", f"head's left={left[h]} {arc}",
            f"suffix={w[i][-2:]} {arc}", f"head's suffix={w[h][-2:]} {arc}", f"next={after.get(i)} {arc}",
            f"distance={min(abs(i - h), 5)} {arc}", f"around={t[i - 1]} {t[i + 1]} {arc}",
            f"before={w[i - 1]} {t[i]}", f"grandparent={t[head[h]]} {arc}",
            f"head, first={w[h]} {first[i]} {t[i]}",
        ])  # fmt: skip
    return features


class DependencyParser(Model):
    """Gives each tagged sentence a tree with one root. A `beam_width` of 1 is greedy."""

    def __init__(
        self, beam_width: int = 8, epochs: int = 10, random_state: int | None = 0, n_jobs: int | None = None
    ) -> None:
        self.beam_width, self.epochs = beam_width, epochs
        self.random_state, self.n_jobs = random_state, n_jobs

    def fit(
        self,
        sentences: Sentences,
        tags: Sentences,
        heads: Iterable[Sequence[int]],
        labels: Sentences | None = None,
    ) -> Self:
        """Learn the actions' `weights_`, and a `labeller_`. Without labels, every arc is "dep"."""
        self._check_settings()
        sentences, tags, heads = as_parallel(sentences=sentences, tags=tags, heads=heads)
        if not any(map(len, sentences)):
            raise ValueError("There are no trees to learn from.")
        require_sentence_lengths(sentences, LONGEST_TREE)
        for number, tree in enumerate(heads):
            if len(tree) and not is_tree(tree):
                raise ValueError(
                    f"The heads of sentence {number} are not a tree. Count words from 1, with one 0."
                )
        if labels is None:
            labels = [[UNLABELLED if head else ROOT for head in tree] for tree in heads]
        _, labels = as_parallel(sentences=sentences, labels=labels)
        root_label = next(label for pair in zip(heads, labels) for head, label in zip(*pair) if head == 0)
        labeller = CRF(arc_features, epochs=4, dropout=0.1, random_state=self.random_state)
        labeller.fit([list(zip(*columns)) for columns in zip(sentences, tags, heads)], labels)
        counts = Counter(word.lower() for words in sentences for word in words)
        common = frozenset(word for word, _ in counts.most_common(N_COMMON_WORDS))
        described = [describe(*pair, common) for pair in zip(sentences, tags)]
        weights = self._train(described, [np.array(oracle(projectivised(tree)), int) for tree in heads])
        self.weights_, self.common_, self.labeller_, self.root_label_ = weights, common, labeller, root_label
        return self

    def predict(self, sentences: Sentences, tags: Sentences) -> list[Tree]:
        """A tree for each sentence."""
        self._check_settings()
        sentences, tags = as_parallel(sentences=sentences, tags=tags)
        require_sentence_lengths(sentences, min(LONGEST_SENTENCE, MOST_BEAM_WORDS // self.beam_width))
        pairs, weights = list(zip(sentences, tags)), self.weights_

        def parse_batch(batch: Sequence[tuple[Sequence[str], Sequence[str]]]) -> list[Tree]:
            described = [describe(*pair, self.common_) for pair in batch]
            heads = [parse(weights, words, self.beam_width).tolist() for words in described]
            labels = self.labeller_.predict(list(zip(*pair, tree)) for pair, tree in zip(batch, heads))
            return [
                Tree(list(w), list(t), h, self._rooted(h, names))
                for (w, t), h, names in zip(batch, heads, labels)
            ]

        size = 1600 // max(self.beam_width, 8)  # a wide beam is slow, and an interrupt waits for a batch
        return [
            tree for trees in in_threads(parse_batch, batches(pairs, size), self.n_jobs) for tree in trees
        ]

    def save(self, path: PathLike) -> None:
        """Write the model as an .npz file."""
        content = {"settings": self.settings(), "common": sorted(self.common_), "actions": self.weights_}
        save_arrays(path, "DependencyParser", content | {"root": self.root_label_} | self.labeller_.learnt())

    @classmethod
    def load(cls, path: PathLike) -> Self:
        """Read a model that `save` wrote."""
        saved = load_arrays(path, "DependencyParser")
        model = cls(**saved["settings"])
        if np.shape(saved["actions"])[1:] != (3,) or len(saved["actions"]).bit_count() != 1:
            raise ValueError(f"{path} is damaged: its weights are not a table of three actions.")
        model.common_, model.weights_ = frozenset(saved["common"]), saved["actions"]
        model.root_label_, model.labeller_ = saved["root"], CRF(arc_features).restore(saved)
        return model

    def _check_settings(self) -> None:
        require_at_least(1, beam_width=self.beam_width, epochs=self.epochs)
        require_at_most(WIDEST_BEAM, beam_width=self.beam_width)

    def _rooted(self, heads: list[int], labels: list[str]) -> list[str]:
        """The root has the root's label, and no other word does."""
        root = self.root_label_
        return [root if h == 0 else UNLABELLED if label == root else label for h, label in zip(heads, labels)]

    def _train(self, sentences: list[np.ndarray], actions: list[np.ndarray]) -> np.ndarray:
        """The average of the weights over all of training, which is steadier than their last values."""
        n_rows = 2 ** min(22, (16 * sum(map(len, sentences)) + 4096).bit_length())
        weights, changes = np.zeros((n_rows, 3), np.int16), np.zeros((n_rows, 3), np.float64)
        rng, clock = np.random.default_rng(self.random_state), count()
        for _ in progress(range(self.epochs), "Training the parser"):
            for s in rng.permutation(len(sentences)).tolist():
                learn(weights, changes, next(clock), sentences[s], actions[s], self.beam_width)
        changes /= -next(clock)
        changes += weights
        changes *= np.iinfo(np.int16).max / max(changes.max(), -changes.min(), 1)  # small, to fit the cache
        return changes.round(out=changes).astype(np.int16)
