"""Sums and maxima over derivations that grow outwards from one word.

A derivation starts with a step on one word. Each later step wraps the form so far, and is tied to a word
to the left or to the right of all the words used. Its weight is a product of these (n words, T steps):

| Weight | Shape | For |
|---|---|---|
| `start` | n x T | The first step and its word |
| `word` | n x T | Each later step and its word |
| `wrap` | 2 x T x T | A step and the one that wraps it, from the left or from the right |
| `stop` | T | The last step |
"""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

LEFT, RIGHT = 0, 1


class Weights(NamedTuple):
    """The weights for a batch of questions. All but `wrap` have the batch as an extra first axis."""

    start: Tensor
    word: Tensor
    wrap: Tensor
    stop: Tensor


def total_weight(weights: Weights) -> Tensor:
    """For each question, the sum of the weights of all its derivations."""
    start, word, wrap, stop = weights
    # Row i is for the span that begins at word i: the derivations within it that reach its one end.
    reach_left = reach_right = start
    total = start.sum(1)
    for width in range(1, word.shape[1]):
        from_left = word[:, :-width] * (reach_right[:, 1:] @ wrap[LEFT])
        from_right = word[:, width:] * (reach_left[:, :-1] @ wrap[RIGHT])
        reach_both = from_left + from_right
        reach_left, reach_right = reach_left[:, :-1] + reach_both, reach_right[:, 1:] + reach_both
        total = total + reach_both.sum(1)
    return (total * stop).sum(1)


def chain_weight(weights: Weights, chains: list[list[int]]) -> Tensor:
    """The same sum, over only the derivations that take each question's given steps, in order."""
    steps = torch.nn.utils.rnn.pad_sequence([torch.tensor(chain) for chain in chains], batch_first=True)
    place, last = torch.arange(steps.shape[1]), torch.tensor([[len(chain) - 1] for chain in chains])
    columns = steps[:, None].expand(-1, weights.word.shape[1], -1)
    start = weights.start.gather(2, columns) * (place == 0)
    wrap = weights.wrap[:, steps[:, :, None], steps[:, None, :]] * (place[:, None] + 1 == place)
    stop = weights.stop.gather(1, steps) * (place == last)
    return total_weight(Weights(start, weights.word.gather(2, columns), wrap, stop))


def best_derivation(weights: Weights) -> list[tuple[int, int]]:
    """The (word, step) pairs of the first question's heaviest derivation, innermost first. Empty if none."""
    start, word, stop = (w[0].numpy() for w in (weights.start, weights.word, weights.stop))
    wrap, n = weights.wrap.numpy(), len(word)
    best = np.zeros((n, n, len(stop)))  # by the leftmost word used, the rightmost, and the last step

    def ways(i: int, j: int) -> np.ndarray:
        """By side, inner step and outer step, the best weight of a derivation from word i to word j."""
        left, right = best[i + 1 : j + 1, j].max(0), best[i, i:j].max(0)
        return np.stack([left, right])[:, :, None] * wrap * word[[i, j], None]

    best[range(n), range(n)] = start
    for width in range(1, n):
        for i in range(n - width):
            best[i, i + width] = ways(i, i + width).max((0, 1))
    if not (best * stop).any():
        return []
    i, j, step = map(int, np.unravel_index((best * stop).argmax(), best.shape))
    path = []
    while i < j:
        side, inner = divmod(int(ways(i, j)[:, :, step].argmax()), len(stop))
        path.append((i if side == LEFT else j, step))
        if side == LEFT:
            i += 1 + int(best[i + 1 : j + 1, j, inner].argmax())
        else:
            j = i + int(best[i, i:j, inner].argmax())
        step = inner
    return [(i, step), *reversed(path)]
