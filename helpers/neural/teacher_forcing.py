"""Train an encoder-decoder to predict each target word from the true words before it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from helpers.neural.batching import equal_length_batches
from helpers.neural.encoder_decoder import PAD, EncoderDecoder
from helpers.neural.training import fast_arithmetic, train

FEWEST_STEPS = 100  # roughly: a tiny corpus needs more passes than a large one


class Example(NamedTuple):
    """A source and its target, as numbers."""

    features: Tensor  # a row for each source word
    copies: Tensor  # each source word's number in the target vocabulary
    target: Tensor  # with the end token


def teach(
    network: EncoderDecoder,
    examples: Sequence[Example],
    epochs: int,
    batch_size: int,
    learning_rate: float,
    rng: np.random.Generator,
) -> list[float]:
    """Train the network, and return the loss at each step."""
    source_lengths = [len(example.features) for example in examples]
    target_lengths = [len(example.target) for example in examples]
    words_a_batch = batch_size * np.mean(target_lengths)  # fixed, so that a small batch counts for less

    def loss_of(batch: Sequence[int]) -> Tensor:
        features, copies, targets = zip(*(examples[i] for i in batch))
        target = pad_sequence(list(targets), batch_first=True, padding_value=PAD)
        with fast_arithmetic():
            state = network.encode(torch.stack(features), torch.stack(copies))
            return network.loss(state, target) / words_a_batch

    def make_batches() -> list[Sequence[int]]:
        return equal_length_batches(source_lengths, batch_size, rng, then_by=target_lengths)

    epochs = max(epochs, FEWEST_STEPS // len(make_batches()))
    return train(network, loss_of, make_batches, epochs, learning_rate, weight_decay=0.1)
