"""Networks that learn embeddings by scoring all V words. Each gives a row of scores for each input.

Importing this loads PyTorch. `Word2Vec` learns the same kind of vectors far faster.
"""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from helpers import neural
from helpers.validation import require_same_length


def embedding(V: int, D: int) -> nn.Embedding:
    """A table of V vectors. They start small, so that what is learnt soon outweighs the noise."""
    return nn.Embedding.from_pretrained(torch.randn(V, D) / D, freeze=False)


class CBOW(nn.Module):
    """Predicts the centre word from the sum of its context's vectors."""

    def __init__(self, V: int, D: int) -> None:
        super().__init__()
        self.E = embedding(V, D)
        self.output = nn.Linear(D, V)

    def forward(self, contexts: Tensor) -> Tensor:  # (batch, 2k)
        """Each word's score as the centre of each context."""
        h = self.E(contexts).sum(dim=1)  # (batch, 2k, D) -> (batch, D)
        return self.output(h)  # (batch, V)


class DeepCBOW(nn.Module):
    """CBOW with a hidden layer of H units."""

    def __init__(self, V: int, D: int, H: int = 128) -> None:
        super().__init__()
        self.E = embedding(V, D)
        self.hidden, self.output = nn.Linear(D, H), nn.Linear(H, V)

    def forward(self, contexts: Tensor) -> Tensor:
        """Each word's score as the centre of each context."""
        h = self.E(contexts).sum(dim=1)
        return self.output(torch.relu(self.hidden(h)))


class NgramBag(nn.Module):
    """CBOW with a vector for each pair of neighbours too. The V * V possible pairs share B vectors."""

    def __init__(self, V: int, D: int, B: int = 20_011) -> None:
        super().__init__()
        self.E, self.pairs = embedding(V, D), embedding(B, D)
        self.output = nn.Linear(D, V)

    def forward(self, contexts: Tensor) -> Tensor:
        """Each word's score as the centre of each context."""
        V, B = self.E.num_embeddings, self.pairs.num_embeddings
        bigrams = (contexts[:, :-1] * V + contexts[:, 1:]) % B
        return self.output(self.E(contexts).sum(dim=1) + self.pairs(bigrams).sum(dim=1))


class SkipGram(nn.Module):
    """Predicts a neighbour from the centre word. The score of word t is the dot product θ_t · e_c."""

    def __init__(self, V: int, D: int) -> None:
        super().__init__()
        self.E, self.Theta = embedding(V, D), embedding(V, D)

    def forward(self, centres: Tensor) -> Tensor:  # (batch,)
        """Each word's score as a neighbour of each centre."""
        return self.E(centres) @ self.Theta.weight.T  # (batch, D) @ (D, V)


class LinearSkipGram(nn.Module):
    """The same model: a linear layer with no bias is a matrix with a row for each word."""

    def __init__(self, V: int, D: int) -> None:
        super().__init__()
        self.E, self.Theta = embedding(V, D), nn.Linear(D, V, bias=False)

    def forward(self, centres: Tensor) -> Tensor:
        """Each word's score as a neighbour of each centre."""
        return self.Theta(self.E(centres))


def negative_sampling_loss(e: Tensor, thetas: Tensor) -> Tensor:
    """The loss for one input vector, and the rows of Θ for the true word and then the noise words."""
    y = torch.zeros(len(thetas))
    y[0] = 1
    return binary_cross_entropy_with_logits(thetas @ e, y, reduction="sum")


def train_network(
    network: nn.Module,
    inputs: np.ndarray,
    targets: np.ndarray,
    epochs: int = 1,
    batch_size: int = 512,
    learning_rate: float = 0.02,
) -> list[float]:
    """Minimise the cross-entropy of the target words. Returns the loss at every step."""
    require_same_length(inputs=inputs, targets=targets)
    x, y = torch.tensor(inputs), torch.tensor(targets)
    return neural.train(
        network,
        loss_of=lambda batch: cross_entropy(network(x[batch]), y[batch]),
        make_batches=lambda: torch.randperm(len(x)).split(batch_size),
        epochs=epochs,
        learning_rate=learning_rate,
    )
