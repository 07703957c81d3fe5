"""One step of a plain recurrent network, and one of an LSTM. PyTorch's nn.RNN and nn.LSTM loop over these."""

import torch
from torch import Tensor


def rnn_step(x: Tensor, h: Tensor, W: Tensor, U: Tensor, b: Tensor) -> Tensor:
    """The new hidden state, from the input x and the old state h."""
    return torch.tanh(W @ x + U @ h + b)


def lstm_step(x: Tensor, h: Tensor, c: Tensor, W: Tensor, U: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
    """The new hidden state h and memory c."""
    i, f, g, o = (W @ x + U @ h + b).chunk(4)
    c = f.sigmoid() * c + i.sigmoid() * g.tanh()  # keep some of the old memory, and write some new
    h = o.sigmoid() * c.tanh()  # show some of it
    return h, c
