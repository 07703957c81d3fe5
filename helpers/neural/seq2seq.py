"""An encoder-decoder with its vocabularies: token lists in, and token lists out."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import Any, Self

import numpy as np
import torch
from torch import Tensor

from helpers.decoding import beam_search
from helpers.neural.batching import equal_length_batches
from helpers.neural.encoder_decoder import Encoder, EncoderDecoder, State
from helpers.neural.numbering import Numbering
from helpers.neural.teacher_forcing import teach
from helpers.neural.training import seeded
from helpers.progress import progress
from helpers.storage import PathLike, load_arrays, save_arrays
from helpers.text.vocabulary import Vocabulary
from helpers.validation import (
    as_sentences,
    require_at_least,
    require_at_most,
    require_same_length,
    require_tokens,
)

type Sentences = Iterable[Sequence[str]]

LONGEST = 1000  # tokens in a sentence
HYPOTHESES_A_BATCH = 500  # when writing


class Seq2Seq(Numbering):
    """Learns to write each target from its source. Words seen under `min_count` times are UNK."""

    def __init__(
        self,
        dim: int = 256,
        epochs: int = 7,
        attention: bool = True,
        min_count: int = 2,
        dropout: float = 0.2,
        batch_size: int = 64,
        learning_rate: float = 0.004,
        random_state: int | None = 0,
    ) -> None:
        self.dim, self.epochs, self.attention, self.min_count = dim, epochs, attention, min_count
        self.dropout, self.batch_size, self.learning_rate = dropout, batch_size, learning_rate
        self.random_state = random_state

    def fit(self, sources: Sentences, targets: Sentences) -> Self:
        """Learn the `network_`. `losses_` has the loss at each step."""
        require_at_least(1, dim=self.dim, batch_size=self.batch_size, epochs=self.epochs)
        if self.dim % 2:
            raise ValueError(f"dim must be even, as the encoder's two directions share it, not {self.dim}.")
        draft = copy(self)  # so that an interrupt leaves this model as it was
        examples = draft._fit_vocabularies(_training_pairs(sources, targets), self.min_count)
        rng = np.random.default_rng(self.random_state)
        with seeded(self.random_state):
            network = draft._network()
            losses = teach(network, examples, self.epochs, self.batch_size, self.learning_rate, rng)
        self.features_, self.vocabulary_ = draft.features_, draft.vocabulary_
        self.network_, self.losses_ = network, losses
        return self

    @torch.no_grad()
    def predict(
        self, sources: Sentences, beam_width: int = 5, length_normalise: bool = True
    ) -> list[list[str]]:
        """The best output that beam search finds for each source."""
        require_at_least(1, beam_width=beam_width)
        sources, network = _checked(sources, "sources"), self.network_
        outputs: list[list[str]] = [[] for _ in sources]
        size = max(1, HYPOTHESES_A_BATCH // beam_width)
        for batch in progress(equal_length_batches(list(map(len, sources)), size), "Writing"):
            state = self.encode([sources[i] for i in batch])
            longest = self._longest(sources[batch[0]])
            found = beam_search(self.step, state, network.V, self._end, beam_width, longest, length_normalise)
            for i, hypothesis in zip(batch, found):
                outputs[i] = self._words(hypothesis.tokens, sources[i])
        return outputs

    @torch.no_grad()
    def encode(self, sources: Sequence[Sequence[str]]) -> State:
        """The decoder's first state, for sources of one length."""
        sources = _checked(sources, "sources")
        if len(set(map(len, sources))) != 1 or not len(sources[0]):
            raise ValueError("encode needs one or more sources that have words, and all of one length.")
        tensors = [self._source_tensors(words, self.features(words)) for words in sources]
        return self.network_.encode(*map(torch.stack, zip(*tensors)))

    @torch.no_grad()
    def step(self, tokens: np.ndarray, state: State) -> tuple[Tensor, State]:
        """The next-token function, as `helpers.decoding` calls it."""
        return self.network_.step(torch.as_tensor(tokens), state)

    @torch.no_grad()
    def attention_weights(self, source: Sequence[str], target: Sequence[str]) -> np.ndarray:
        """The attention on each source word (columns) while writing each target word (rows)."""
        if not self.attention:
            raise ValueError("This model has no attention.")
        _, alpha, _ = self.network_.decode(*self._forced(source, target))
        assert alpha is not None
        return alpha[0].numpy()

    def save(self, path: PathLike) -> None:
        """Write the model as an .npz file."""
        weights = {name: tensor.numpy() for name, tensor in self.network_.state_dict().items()}
        words = {"features": self.features_.as_counts(), "words": self.vocabulary_.as_counts()}
        save_arrays(path, type(self).__name__, {"settings": self.settings(), **words, **weights})

    @classmethod
    def load(cls, path: PathLike) -> Self:
        """Read a model that `save` wrote."""
        saved: dict[str, Any] = load_arrays(path, cls.__name__)
        try:
            model = cls(**saved.pop("settings"))
            model.features_ = Vocabulary().fit_counts(saved.pop("features"))
            model.vocabulary_ = Vocabulary().fit_counts(saved.pop("words"))
            with seeded(0):
                model.network_ = model._network().eval()
            model.network_.load_state_dict({name: torch.tensor(array) for name, array in saved.items()})
        except (KeyError, TypeError, RuntimeError) as error:
            raise ValueError(f"{path} is damaged: its parts do not make a {cls.__name__}.") from error
        return model

    def _network(self) -> EncoderDecoder:
        encoder = Encoder(len(self.features_), self.dim, self.dropout)
        return EncoderDecoder(encoder, self._end + 1, self.dim, self.dropout, self.attention)

    def _longest(self, source: Sequence[str]) -> int:
        return 2 * len(source) + 10

    def _forced(self, source: Sequence[str], target: Sequence[str]) -> tuple[Tensor, State]:
        """What the decoder reads when it is made to write this target, and its first state."""
        require_tokens(source, "source")
        require_tokens(target, "target")
        require_at_most(LONGEST, **{"The target's length": len(target)})
        if not len(source) or not len(target):
            raise ValueError("The source and the target each need at least one word.")
        return self.network_.shifted(torch.tensor([self._numbers(target, source)])), self.encode([source])


def _training_pairs(sources: Sentences, targets: Sentences) -> list[tuple[Sequence[str], Sequence[str]]]:
    sources, targets = _checked(sources, "sources"), _checked(targets, "targets")
    require_same_length(sources=sources, targets=targets)
    pairs = [(source, target) for source, target in zip(sources, targets) if len(source) and len(target)]
    if not pairs:
        raise ValueError("There is nothing to learn from: no pair has words on both sides.")
    return pairs


def _checked(sentences: Sentences, name: str) -> list[Sequence[str]]:
    listed = as_sentences(sentences, name)
    require_at_most(LONGEST, **{f"The length of each of the {name}": max(map(len, listed), default=0)})
    return listed
