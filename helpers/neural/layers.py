"""Two standard layers, in forms that are several times faster on a laptop's processor."""

from typing import Any

import torch
from torch import Tensor, nn

LABEL_SMOOTHING = 0.1


class SentenceDropout(nn.Dropout):
    """Dropout that hides the same numbers at every word of a sentence, and so draws far fewer random ones."""

    def forward(self, x: Tensor) -> Tensor:  # (batch, words, D)
        """x, with the same numbers hidden at each word while training."""
        return x * super().forward(torch.ones_like(x[:, :1])) if self.training else x


class SmoothedCrossEntropy(torch.autograd.Function):
    """The summed -log P(target). Its gradient is that of PyTorch's `cross_entropy` with label smoothing.

    Smoothing spreads a tenth of each target over all the words, which stops a network being too sure.
    Working out the gradient in place makes one large array, where autograd would make six.
    """

    @staticmethod
    def forward(ctx: Any, scores: Tensor, target: Tensor) -> Tensor:
        """The loss. Its gradient is worked out now, and kept for `backward`."""
        log_p, right = scores.log_softmax(dim=1), (torch.arange(len(target)), target)
        loss = -log_p[right].float().sum()
        gradient = log_p.exp_().sub_(LABEL_SMOOTHING / scores.shape[1])  # p, less the smoothed target
        gradient[right] -= 1 - LABEL_SMOOTHING
        ctx.gradient = gradient
        return loss

    @staticmethod
    def backward(ctx: Any, outer: Tensor) -> tuple[Tensor, None]:
        """The gradient for the scores. The target has none."""
        return ctx.gradient.mul_(outer.item()), None
