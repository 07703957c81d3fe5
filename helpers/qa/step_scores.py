"""The learnt parser's parameters, and the weights that they give to each step on each word."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from helpers.qa.outward import Weights
from helpers.qa.steps import NAME, Step, features_of
from helpers.validation import require_at_most

DROPOUT, MAX_STEPS = 0.3, 500


class Question(NamedTuple):
    """What the model sees: stems, with a blank for the name, and the classes that the name can belong to."""

    words: list[str]
    classes: Collection[str]


class StepScorer:
    """`theta` scores a feature with a trait, a side with a trait, and one step round another."""

    def __init__(self, steps: Iterable[Step], features: Iterable[str]) -> None:
        self.step_ids, self.feature_ids = _numbered(steps), _numbered(features)
        self.steps = list(self.step_ids)
        require_at_most(MAX_STEPS, distinct_steps=len(self.steps))
        traits = [step.traits() for step in self.steps]
        names = _numbered(name for own in traits for name in own)
        self.has_trait = torch.tensor([[name in own for own in traits] for name in names]).float()
        self.fits = torch.tensor(
            [[inner.gives == outer.takes for outer in self.steps] for inner in self.steps]
        )
        sizes = (len(self.feature_ids), len(names)), (2, 1, len(names)), self.fits.shape
        self.theta = [torch.zeros(size, requires_grad=True) for size in sizes]

    def weights(self, batch: Sequence[Question], rng: np.random.Generator | None = None) -> Weights:
        """The exponentials of the scores, and 0 for what is not allowed. `rng` is for dropout."""
        n = max(len(question.words) for question in batch)
        _, by_side, by_pair = self.theta
        weight = (self._trait_scores(batch, n, rng) @ self.has_trait).double().exp()
        is_word = torch.tensor([[[i < len(words)] for i in range(n)] for words, _ in batch])
        stop, word = weight[:, 0], weight[:, 1:] * is_word
        wrap = (by_side @ self.has_trait + by_pair).double().exp() * self.fits
        may_start = torch.from_numpy(np.stack([self._starts(question, n) for question in batch]))
        return Weights(word * may_start, word, wrap, stop)

    def _trait_scores(self, batch: Sequence[Question], n: int, rng: np.random.Generator | None) -> Tensor:
        """For each question as a whole, and then for each of n words, the sum of its features' scores."""
        rows = [row for words, _ in batch for row in features_of(words) + [[]] * (n - len(words))]
        known = [[self.feature_ids[f] for f in row if f in self.feature_ids] for row in rows]
        ids = torch.tensor([i for row in known for i in row])
        kept = None if rng is None else torch.tensor((rng.random(len(ids)) > DROPOUT) / (1 - DROPOUT)).float()
        offsets = torch.tensor([0, *map(len, known[:-1])]).cumsum(0)
        sums = torch.nn.functional.embedding_bag(
            ids, self.theta[0], offsets, mode="sum", per_sample_weights=kept
        )
        return sums.view(len(batch), n + 1, -1)

    def _starts(self, question: Question, n: int) -> np.ndarray:
        """Where each step may start a form: on the name if there is one, so that it is never ignored."""
        allowed = np.zeros((n, len(self.steps)), bool)
        if NAME in question.words:
            names = [step.operator == "name" and step.gives in question.classes for step in self.steps]
            allowed[question.words.index(NAME)] = names
        else:
            allowed[:] = [step.operator == "all" for step in self.steps]
        return allowed


def _numbered[T](items: Iterable[T]) -> dict[T, int]:
    return {item: number for number, item in enumerate(dict.fromkeys(items))}
