"""A log-linear parser, learnt from questions and their logical forms alone.

It is not told which word goes with which step: training sums over every way to tie them. Steps combine
wherever their types fit, so it can build forms that it never saw. A form is a chain of steps with at most
one name, so "and" and numbers are beyond it.
"""

from collections.abc import Iterable, Sequence
from typing import Self

import numpy as np
import torch
from torch import Tensor

from helpers.progress import progress
from helpers.qa.database import CannotAnswerError, Database, require_known, require_more_than_a_name
from helpers.qa.logical_forms import Derivation, Form, apply
from helpers.qa.outward import Weights, best_derivation, chain_weight, total_weight
from helpers.qa.steps import EDGE, NAME, Cues, Step, question_features, steps_of, word_features
from helpers.text import porter_stem
from helpers.validation import Model, require_at_least, require_at_most, require_same_length, require_tokens

BATCH_SIZE, LEARNING_RATE, DROPOUT, MAX_STEPS = 32, 0.2, 0.3, 500


class LearntParser(Model):
    """Questions to logical forms. It declines when its best form's probability is under `min_probability`."""

    def __init__(
        self, database: Database, epochs: int = 20, min_probability: float = 0.3, seed: int = 0
    ) -> None:
        require_at_least(1, epochs=epochs)
        if not 0 <= min_probability <= 1:
            raise ValueError(f"min_probability must be from 0 to 1, not {min_probability!r}.")
        self.database, self.epochs, self.min_probability, self.seed = database, epochs, min_probability, seed

    def fit(self, questions: Sequence[str], forms: Sequence[Form]) -> Self:
        """Maximise the log probability of each form by AdaGrad. `n_skipped_` pairs were beyond the model."""
        examples = sorted(self._prepare(questions, forms), key=lambda example: len(example[0]))
        batches = [examples[i : i + BATCH_SIZE] for i in range(0, len(examples), BATCH_SIZE)]
        squares = [torch.full_like(theta, 0.01) for theta in self.theta_]
        rng = np.random.default_rng(self.seed)
        for _ in progress(range(self.epochs), "Learning to parse"):
            for b in rng.permutation(len(batches)):
                weights = self._weights([tokens for tokens, _ in batches[b]], rng)
                loss = -probability(weights, [chain for _, chain in batches[b]]).log().sum()
                for theta, square, gradient in zip(
                    self.theta_, squares, torch.autograd.grad(loss, self.theta_)
                ):
                    square.addcmul_(gradient, gradient)
                    theta.data.addcdiv_(gradient, square.sqrt(), value=-LEARNING_RATE)
        return self

    @torch.no_grad()
    def parse(self, question: str) -> Derivation:
        """The derivation of the question's logical form, or a CannotAnswerError."""
        tokens = self._tokens(question)
        words = self._masked(tokens)
        known = {token: word for token, word in zip(tokens, words) if word in self.cues_.counts}
        require_known(tokens, known)
        if words.count(NAME) > 1:
            raise CannotAnswerError("I cannot answer that: I can handle only one name in a question.")
        weights = self._weights([tokens])
        path = best_derivation(weights)
        if not path or probability(weights, [[step for _, step in path]]) < self.min_probability:
            raise CannotAnswerError("I cannot answer that: I am not sure what it means.")
        self.cues_.check(known, [self.steps_[s] for _, s in path])
        derivation = _derivation(tokens, [(i, self.steps_[step]) for i, step in path])
        require_more_than_a_name(derivation.meaning)
        return derivation

    def _tokens(self, question: str) -> list[str]:
        return [EDGE, *self.database.tokenise(question), EDGE]  # a step that no word signals can use an edge

    def _masked(self, tokens: list[str]) -> list[str]:
        """What the model sees: stems, and a blank for each name."""
        return [NAME if token in self.database.names else porter_stem(token) for token in tokens]

    def _is_reachable(self, tokens: list[str], form: Form) -> bool:
        first, *rest = form.walk()
        names = [(c, token) for token in tokens for c in self.database.names.get(token, ())]
        starts = first.symbols in names if first.operator == "name" else first.operator == "all" and not names
        is_chain = all(len(f.parts) == 1 for f in rest) and len(rest) < len(tokens)
        return starts and is_chain and self._masked(tokens).count(NAME) <= 1

    def _prepare(self, questions: Sequence[str], forms: Sequence[Form]) -> list[tuple[list[str], list[int]]]:
        """Number the steps and features, zero the parameters, and return the pairs that can be learnt."""
        require_tokens(questions, "questions")
        require_same_length(questions=questions, forms=forms)
        if not all(isinstance(form, Form) for form in forms):
            raise TypeError("forms must be logical forms. Use read_form to make one from text.")
        pairs = [
            (t, steps_of(f)) for t, f in zip(map(self._tokens, questions), forms) if self._is_reachable(t, f)
        ]
        if not pairs:
            raise ValueError(
                "There is nothing to learn from: no form is a chain that fits its question's names."
            )
        steps = _numbered(step for _, chain in pairs for step in chain)
        require_at_most(MAX_STEPS, distinct_steps=len(steps))
        self.steps_, self.n_skipped_ = list(steps), len(forms) - len(pairs)
        masked = [self._masked(tokens) for tokens, _ in pairs]
        self.cues_ = Cues(masked, [chain for _, chain in pairs])
        self.features_ = _numbered(f for words in masked for row in _features(words) for f in row)
        traits = _numbered(trait for step in steps for trait in step.traits())
        self.traits_ = torch.tensor([[t in own for own in map(Step.traits, steps)] for t in traits]).float()
        self.fits_ = torch.tensor([[inner.gives == outer.takes for outer in steps] for inner in steps])
        sizes = [(len(self.features_), len(traits)), (2, 1, len(traits)), (len(steps), len(steps))]
        self.theta_ = [torch.zeros(size, requires_grad=True) for size in sizes]
        return [(tokens, [steps[step] for step in chain]) for tokens, chain in pairs]

    def _weights(self, batch: list[list[str]], rng: np.random.Generator | None = None) -> Weights:
        """The exponentials of the scores, and 0 for what is not allowed. `rng` is for dropout."""
        n = max(map(len, batch))
        rows = [row for t in batch for row in _features(self._masked(t)) + [[]] * (n - len(t))]
        known = [[self.features_[f] for f in row if f in self.features_] for row in rows]
        ids = torch.tensor([i for row in known for i in row])
        kept = None if rng is None else torch.tensor((rng.random(len(ids)) > DROPOUT) / (1 - DROPOUT)).float()
        offsets = torch.tensor([0, *map(len, known[:-1])]).cumsum(0)
        by_feature, by_side, by_pair = self.theta_
        summed = torch.nn.functional.embedding_bag(
            ids, by_feature, offsets, mode="sum", per_sample_weights=kept
        )
        weight = (summed @ self.traits_).double().exp().view(len(batch), n + 1, -1)
        word = weight[:, 1:] * torch.tensor([[[i < len(t)] for i in range(n)] for t in batch])
        wrap = (by_side @ self.traits_ + by_pair).double().exp() * self.fits_
        starts = torch.from_numpy(np.stack([self._starts(tokens, n) for tokens in batch]))
        return Weights(word * starts, word, wrap, weight[:, 0])

    def _starts(self, tokens: list[str], n: int) -> np.ndarray:
        """Where each step may start a form: on the name if there is one, so that it is never ignored."""
        allowed = np.zeros((n, len(self.steps_)), bool)
        for i, token in enumerate(tokens):
            if classes := self.database.names.get(token):
                allowed[i] = [step.operator == "name" and step.gives in classes for step in self.steps_]
                return allowed
        return allowed | [step.operator == "all" for step in self.steps_]


def probability(weights: Weights, chains: list[list[int]]) -> Tensor:
    """P(form | question): the weight of the form's derivations, as a share of the weight of all of them."""
    return chain_weight(weights, chains) / total_weight(weights)


def _features(words: list[str]) -> list[list[str]]:
    return [question_features(words), *(word_features(words, i) for i in range(len(words)))]


def _numbered[T](items: Iterable[T]) -> dict[T, int]:
    return {item: number for number, item in enumerate(dict.fromkeys(items))}


def _derivation(tokens: list[str], path: list[tuple[int, Step]]) -> Derivation:
    (low, first), *rest = path
    form = apply("name", first.gives, tokens[low]) if first.operator == "name" else apply("all", first.gives)
    high, tree = low, Derivation(first.gives, tokens[low], form)
    for i, step in rest:
        form, word = apply(step.operator, *step.symbols, form), Derivation("", tokens[i])
        children = (word, tree) if i < low else (tree, word)
        low, high = min(low, i), max(high, i)
        tree = Derivation(step.gives, " ".join(tokens[low : high + 1]), form, children)
    return tree
