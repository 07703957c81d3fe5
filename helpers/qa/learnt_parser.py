"""A log-linear parser, learnt from questions and their logical forms alone.

It is not told which word goes with which step: training sums over every way to tie them. Steps combine
wherever their types fit, so it can build forms that it never saw. A form is a chain of steps with at most
one name, so "and" and numbers are beyond it.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Self

import numpy as np
import torch
from torch import Tensor

from helpers.parallel import batches
from helpers.progress import progress
from helpers.qa.clues import stem
from helpers.qa.cues import Cues
from helpers.qa.database import CannotAnswerError, Database
from helpers.qa.logical_forms import SUPERLATIVES, Derivation, Form, apply, require_form
from helpers.qa.outward import Weights, best_derivation, chain_weight, total_weight
from helpers.qa.replies import require_known, require_more_than_a_name
from helpers.qa.step_scores import Question, StepScorer
from helpers.qa.steps import EDGE, NAME, Step, features_of, steps_of
from helpers.storage import PathLike, load_arrays, save_arrays
from helpers.validation import Model, require_at_least, require_same_length, require_tokens

BATCH_SIZE, LEARNING_RATE = 32, 0.2
PARAMETERS = ("by_feature", "by_side", "by_pair")  # their names in a saved file


class LearntParser(Model):
    """Questions to logical forms. It declines when its best form's probability is under `min_probability`."""

    def __init__(
        self, database: Database, epochs: int = 20, min_probability: float = 0.5, random_state: int | None = 0
    ) -> None:
        require_at_least(1, epochs=epochs)
        if not 0 <= min_probability <= 1:
            raise ValueError(f"min_probability must be from 0 to 1, not {min_probability!r}.")
        self.database, self.epochs = database, epochs
        self.min_probability, self.random_state = min_probability, random_state

    def fit(self, questions: Sequence[str], forms: Sequence[Form]) -> Self:
        """Maximise the log probability of each form. `n_skipped_` pairs were beyond the model."""
        pairs = self._learnable(questions, forms)
        words, chains = [question.words for question, _ in pairs], [chain for _, chain in pairs]
        features = (feature for own in words for row in features_of(own) for feature in row)
        scorer = StepScorer((step for chain in chains for step in chain), features)
        self._train(scorer, [(q, [scorer.step_ids[step] for step in chain]) for q, chain in pairs])
        self.scorer_, self.cues_, self.n_skipped_ = scorer, Cues.of(words, chains), len(forms) - len(pairs)
        return self

    @torch.no_grad()
    def parse(self, question: str) -> Derivation:
        """The derivation of the question's logical form, or a CannotAnswerError."""
        scorer, tokens = self.scorer_, self._tokens(question)
        seen = self._masked(tokens)
        require_known(tokens, {token for token, word in zip(tokens, seen.words) if word in self.cues_.counts})
        if seen.words.count(NAME) > 1:
            raise CannotAnswerError("I cannot answer that: I can handle only one name in a question.")
        weights = scorer.weights([seen])
        path = best_derivation(weights)
        positions, ids = [i for i, _ in path], [s for _, s in path]
        chain = [scorer.steps[s] for s in ids]
        if not path or _ranks_one_thing(chain) or probability(weights, [ids]) < self.min_probability:
            raise CannotAnswerError("I cannot answer that: I am not sure what it means.")
        self.cues_.check(tokens, seen.words, chain)
        derivation = _derivation(tokens, positions, chain)
        require_more_than_a_name(derivation.meaning)
        return derivation

    def save(self, path: PathLike) -> None:
        """Write the model, without its database, as an .npz file."""
        settings = {name: value for name, value in self.settings().items() if name != "database"}
        scorer = self.scorer_
        learnt = {"steps": scorer.steps, "features": list(scorer.feature_ids), "cues": self.cues_}
        theta = {name: tensor.detach().numpy() for name, tensor in zip(PARAMETERS, scorer.theta)}
        save_arrays(
            path, "LearntParser", {"settings": settings, "n_skipped": self.n_skipped_, **learnt, **theta}
        )

    @classmethod
    def load(cls, path: PathLike, database: Database) -> Self:
        """Read a model that `save` wrote, and give it a database like the one that it was trained on."""
        saved = load_arrays(path, "LearntParser")
        model = cls(database, **saved["settings"])
        steps = (Step(operator, tuple(symbols), *types) for operator, symbols, *types in saved["steps"])
        model.scorer_ = StepScorer(steps, saved["features"])
        model.scorer_.theta = [torch.from_numpy(saved[name]) for name in PARAMETERS]
        model.cues_, model.n_skipped_ = Cues(*saved["cues"]), saved["n_skipped"]
        return model

    def _train(self, scorer: StepScorer, examples: list[tuple[Question, list[int]]]) -> None:
        """AdaGrad, on batches of questions of about one length."""
        groups = batches(sorted(examples, key=lambda example: len(example[0].words)), BATCH_SIZE)
        squares = [torch.full_like(theta, 0.01) for theta in scorer.theta]
        rng = np.random.default_rng(self.random_state)
        for _ in progress(range(self.epochs), "Learning to parse"):
            for b in rng.permutation(len(groups)):
                weights = scorer.weights([question for question, _ in groups[b]], rng)
                loss = -probability(weights, [chain for _, chain in groups[b]]).log().sum()
                gradients = torch.autograd.grad(loss, scorer.theta)
                for theta, square, gradient in zip(scorer.theta, squares, gradients):
                    square.addcmul_(gradient, gradient)
                    theta.data.addcdiv_(gradient, square.sqrt(), value=-LEARNING_RATE)

    def _learnable(
        self, questions: Sequence[str], forms: Sequence[Form]
    ) -> list[tuple[Question, list[Step]]]:
        require_tokens(questions, "questions")
        require_same_length(questions=questions, forms=forms)
        pairs = [
            (self._masked(tokens), steps_of(form))
            for tokens, form in zip(map(self._tokens, questions), forms)
            if self._is_reachable(tokens, form)
        ]
        if not pairs:
            raise ValueError(
                "There is nothing to learn from: no form is a chain that fits its question's names."
            )
        return pairs

    def _is_reachable(self, tokens: list[str], form: Form) -> bool:
        require_form(form)
        first, *rest = form.walk()
        names = [(c, token) for token in tokens for c in self.database.names.get(token, ())]
        starts = first.symbols in names if first.operator == "name" else first.operator == "all" and not names
        is_chain = all(len(f.parts) == 1 for f in rest) and len(rest) < len(tokens)
        return starts and is_chain and self._masked(tokens).words.count(NAME) <= 1

    def _tokens(self, question: str) -> list[str]:
        return [EDGE, *self.database.tokenise(question), EDGE]  # a step that no word signals can use an edge

    def _masked(self, tokens: list[str]) -> Question:
        names = self.database.names
        classes = next((names[token] for token in tokens if token in names), set[str]())
        return Question([NAME if token in names else stem(token) for token in tokens], classes)


def probability(weights: Weights, chains: list[list[int]]) -> Tensor:
    """P(form | question): the weight of the form's derivations, as a share of the weight of all of them."""
    return chain_weight(weights, chains) / total_weight(weights)


def _ranks_one_thing(chain: list[Step]) -> bool:
    """Nobody asks for "the largest Peru", so such a superlative belongs somewhere else."""
    return any(
        inner.operator == "name" and outer.operator in SUPERLATIVES for inner, outer in pairwise(chain)
    )


def _derivation(tokens: list[str], positions: list[int], chain: list[Step]) -> Derivation:
    (low, first), *rest = zip(positions, chain)
    form = apply("name", first.gives, tokens[low]) if first.operator == "name" else apply("all", first.gives)
    high, tree = low, Derivation(first.gives, tokens[low], form)
    for i, step in rest:
        form, word = apply(step.operator, *step.symbols, form), Derivation("", tokens[i])
        children = (word, tree) if i < low else (tree, word)
        low, high = min(low, i), max(high, i)
        tree = Derivation(step.gives, " ".join(tokens[low : high + 1]), form, children)
    return tree
