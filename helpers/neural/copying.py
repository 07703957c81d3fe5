"""A decoder that can copy: See, Liu and Manning (2017), "Get to the point". Their coverage loss is left out.

Word numbers past the start token, V, stand for source words that the vocabulary lacks: V + 1 + i is the one
first seen at position i.
"""

import torch
from torch import Tensor, nn

from helpers.neural.encoder_decoder import PAD, EncoderDecoder, State

SMALLEST = 1e-9  # keeps the log finite


def mix(p_gen: Tensor, p_vocabulary: Tensor, alpha: Tensor, copies: Tensor) -> Tensor:
    """P(w) = p_gen P_vocab(w) + (1 - p_gen) Σ alpha_i, over the positions i where copies[i] is w."""
    generated = nn.functional.pad(p_gen * p_vocabulary, (0, 1 + alpha.shape[-1]))  # room for the extra words
    return generated.scatter_add(-1, copies.expand_as(alpha), (1 - p_gen) * alpha)


class PointerGenerator(EncoderDecoder):
    """At each step, a gate shares the probability between the vocabulary and the attention."""

    def __init__(self, encoder: nn.Module, V: int, D: int, dropout: float) -> None:
        super().__init__(encoder, V, D, dropout, attention=True)
        self.gate = nn.Linear(D, 1)

    def probabilities(self, previous: Tensor, state: State) -> tuple[Tensor, Tensor, State]:
        """P(w) after each of the previous words, the gate p_gen, and the state."""
        outputs, alpha, state = self.decode(previous, state)
        assert alpha is not None
        p_gen = self.gate(outputs).float().sigmoid()
        p_vocabulary = self.scores(outputs).float().softmax(dim=-1)
        return mix(p_gen, p_vocabulary, alpha.float(), state.copies[:, None]), p_gen, state

    def decode(self, previous: Tensor, state: State) -> tuple[Tensor, Tensor | None, State]:
        """A copied word that has no embedding is read back as UNK, which is word 0."""
        return super().decode(previous * (previous <= self.V), state)

    def loss(self, state: State, target: Tensor) -> Tensor:
        """The summed -log P of the target words, whether they are generated or copied."""
        p, _, _ = self.probabilities(self.shifted(target), state)
        of_target = p.gather(-1, target.clamp(min=0)[..., None])[target != PAD]
        return -torch.log(of_target + SMALLEST).sum()

    def step(self, tokens: Tensor, state: State) -> tuple[Tensor, State]:
        """log P of each next word, the source's extra words included."""
        p, _, state = self.probabilities(tokens[:, None], state)
        p[:, 0, 0] = 0  # a network that can copy has no need to write UNK
        return p[:, 0].log(), state
