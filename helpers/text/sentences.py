"""Sentence segmentation: a decision tree says which of the candidate boundaries are real."""

from collections.abc import Iterable, Sequence
from typing import Self

import numpy as np

from helpers.storage import PathLike, load_json, save_json
from helpers.text.boundaries import (
    BLANK_LINE,
    CANDIDATE,
    FEATURES,
    FOREIGN_STOPS,
    OPENING_INITIALS,
    Candidate,
    Features,
    WordStatistics,
    word_statistics,
)
from helpers.text.decision_tree import Node, decide, grow, only, tree_from_lists
from helpers.text.tokens import locate
from helpers.validation import Model, as_sentences, require_at_least, require_text


class SentenceSegmenter(Model):
    """Learns where sentences end, from paragraphs that are already split into sentences."""

    def __init__(self, features: Features = FEATURES, depth: int = 8, min_leaf: int = 8) -> None:
        self.features = features
        self.depth = depth
        self.min_leaf = min_leaf

    def fit(self, paragraphs: Iterable[Sequence[str]]) -> Self:
        """Learn the `statistics_` of words, and the `tree_`."""
        require_at_least(1, depth=self.depth, min_leaf=self.min_leaf)
        paragraphs = as_sentences(paragraphs, "paragraphs")
        # Each half is described by the other's statistics, or the tree would trust them too much.
        halves = paragraphs[::2], paragraphs[1::2]
        examples = [
            *_examples(halves[0], _statistics(halves[1])),
            *_examples(halves[1], _statistics(halves[0])),
        ]
        if not examples:
            raise ValueError("There is nothing to learn from: the paragraphs have no possible boundary.")
        candidates, labels = zip(*examples)
        columns = {name: np.array([ask(c) for c in candidates], float) for name, ask in self.features.items()}
        self.tree_, self.statistics_ = self._grow(columns, np.array(labels)), _statistics(paragraphs)
        return self

    def _grow(self, columns: dict[str, np.ndarray], labels: np.ndarray) -> Node:
        """The first question is fixed, so that a blank line ends a sentence whatever stands around it."""
        if BLANK_LINE not in columns:
            return grow(columns, labels, self.depth, self.min_leaf)
        rest = columns[BLANK_LINE] == 0
        n_blank = int((~rest).sum())
        no = grow(only(columns, rest), labels[rest], self.depth - 1, self.min_leaf)
        return Node(len(labels), int(labels.sum()), BLANK_LINE, 0.5, no, Node(n_blank, n_blank))

    def candidates(self, text: str) -> list[Candidate]:
        """The places where a sentence might end, as the features see them."""
        require_text(text)
        return [Candidate(match, self.statistics_) for match in CANDIDATE.finditer(text)]

    def split(self, text: str) -> list[str]:
        """The sentences, as exact slices of the text. Only the white space between them is left out."""
        require_text(text)
        tree, features, statistics = self.tree_, self.features, self.statistics_
        text, sentences, start = text.strip(), [], 0
        for match in CANDIDATE.finditer(text):
            candidate = Candidate(match, statistics)
            if decide(tree, features, candidate) or candidate.mark[0] in FOREIGN_STOPS:
                sentence = text[start : match.end()].rstrip()
                if (
                    sentence[-3:-2] == "."
                    and candidate.gap.count("\n") < 2
                    and OPENING_INITIALS.fullmatch(sentence)
                ):
                    continue
                sentences.append(sentence)
                start = match.end()
        return [*sentences, text[start:]] if start < len(text) else sentences

    def save(self, path: PathLike) -> None:
        """Write the model as JSON. Features are functions, so only their names are saved."""
        settings = {"features": list(self.features), "depth": self.depth, "min_leaf": self.min_leaf}
        save_json(path, "SentenceSegmenter", {**settings, "tree": self.tree_, "words": self.statistics_})

    @classmethod
    def load(cls, path: PathLike, features: Features = FEATURES) -> Self:
        """Read a model that `save` wrote. Pass any features of your own again."""
        saved = load_json(path, "SentenceSegmenter")
        if missing := [name for name in saved["features"] if name not in features]:
            raise ValueError(f"{path} uses the features {missing}. Pass them to load, as features=.")
        model = cls({name: features[name] for name in saved["features"]}, saved["depth"], saved["min_leaf"])
        model.tree_, model.statistics_ = tree_from_lists(saved["tree"]), WordStatistics(*saved["words"])
        return model


def _statistics(paragraphs: list[Sequence[str]]) -> WordStatistics:
    return word_statistics(sentence for paragraph in paragraphs for sentence in paragraph)


def _examples(paragraphs: list[Sequence[str]], statistics: WordStatistics) -> list[tuple[Candidate, bool]]:
    """Each candidate, and whether a sentence starts after it. Each paragraph leads into the next."""
    examples = []
    for paragraph, following in zip(paragraphs, [*paragraphs[1:], []]):
        sentences = [sentence.strip() for sentence in paragraph]
        own = " ".join(sentences)
        text = f"{own}\n\n{' '.join(following).strip()[:20]}".rstrip()
        starts = {start for start, _ in locate(sentences, own)} | {len(own) + 2}
        matches = (match for match in CANDIDATE.finditer(text) if match.start() <= len(own))
        examples += [(Candidate(match, statistics), match.end() in starts) for match in matches]
    return examples
