"""An LSTM that reads a sentence and an LSTM that writes one, with or without attention.

Sutskever, Vinyals and Le (2014), "Sequence to sequence learning with neural networks"; Luong, Pham and
Manning (2015), "Effective approaches to attention-based neural machine translation". The sources in a batch
all have the same length, so there is no padding to hide from the encoder or from attention.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from helpers.neural.layers import SentenceDropout, SmoothedCrossEntropy

PAD = -100  # after the end of a short target


class State(NamedTuple):
    """All that the decoder knows. Each tensor has a row for each sentence."""

    H: Tensor  # the encoder's state at each source word
    h: Tensor
    c: Tensor
    copies: Tensor  # each source word's number in the target vocabulary, for a network that can copy


def attend(s: Tensor, H: Tensor) -> tuple[Tensor, Tensor]:
    """The context and the attention weights, for decoder states s and encoder states H."""
    e = s @ H.transpose(-1, -2)  # a score for each target step and source word
    alpha = e.softmax(dim=-1)
    return alpha @ H, alpha


class Encoder(nn.Module):
    """Reads in both directions. A word comes as the numbers of its features, whose vectors are added."""

    def __init__(self, n_features: int, D: int, dropout: float) -> None:
        super().__init__()
        self.E = nn.Embedding.from_pretrained(0.2 * torch.randn(n_features, D), freeze=False)
        self.lstm = nn.LSTM(D, D // 2, batch_first=True, bidirectional=True)
        self.drop = SentenceDropout(dropout)

    def forward(self, source: Tensor) -> tuple[Tensor, Tensor, Tensor]:  # (batch, words, features)
        """The state at each word, and the h and c that start the decoder."""
        x = self.drop(self.E(source).sum(dim=2))
        H, (h, c) = self.lstm(x)
        # Adding x keeps each word itself in plain view. The two directions' last states are joined.
        return H + x, torch.cat([*h], dim=1), torch.cat([*c], dim=1)


class EncoderDecoder(nn.Module):
    """Writes with V words. Number V is the start token, which is read but never written."""

    def __init__(self, encoder: nn.Module, V: int, D: int, dropout: float, attention: bool) -> None:
        super().__init__()
        self.encoder, self.V, self.attention = encoder, V, attention
        self.E = nn.Embedding.from_pretrained(D**-0.5 * torch.randn(V + 1, D), freeze=False)
        self.lstm = nn.LSTM(D, D, batch_first=True)
        self.combine = nn.Linear(2 * D if attention else D, D)
        self.bias, self.drop = nn.Parameter(torch.zeros(V)), SentenceDropout(dropout)

    def encode(self, source: Tensor, copies: Tensor) -> State:
        """The state in which the decoder starts."""
        H, h, c = self.encoder(source)
        return State(H, h, c, copies)

    def decode(self, previous: Tensor, state: State) -> tuple[Tensor, Tensor | None, State]:
        """Read target words. Gives the vector that predicts each next word, the attention, and the state."""
        s, (h, c) = self.lstm(self.drop(4 * self.E(previous)), (state.h[None], state.c[None]))
        alpha = None
        if self.attention:
            context, alpha = attend(s, state.H)
            s = torch.cat([context, s], dim=-1)
        return self.drop(torch.tanh(self.combine(s))), alpha, state._replace(h=h[0], c=c[0])

    def scores(self, outputs: Tensor) -> Tensor:
        """A score for each word. The embeddings serve as the output weights too."""
        return nn.functional.linear(outputs, self.E.weight[: self.V], self.bias)

    def loss(self, state: State, target: Tensor) -> Tensor:
        """The summed -log P of the target words, each predicted from the true words before it."""
        outputs, _, _ = self.decode(self.shifted(target), state)
        real = target != PAD
        return SmoothedCrossEntropy.apply(self.scores(outputs[real]), target[real])

    def step(self, tokens: Tensor, state: State) -> tuple[Tensor, State]:
        """log P of each next word, after one more token."""
        outputs, _, state = self.decode(tokens[:, None], state)
        return self.scores(outputs[:, 0]).log_softmax(dim=-1), state

    def shifted(self, target: Tensor) -> Tensor:
        """What the decoder reads: the start token, then all but the last of the target."""
        return nn.functional.pad(target[:, :-1].clamp(min=0), (1, 0), value=self.V)
