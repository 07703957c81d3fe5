"""The one training loop."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from torch import Tensor, nn

from helpers.progress import progress
from helpers.validation import require_at_least, require_positive

WARM_UP = 0.1  # the share of training over which the learning rate rises, before it falls to 0


def take_step(loss: Tensor, model: nn.Module, optimiser: torch.optim.Optimizer) -> float:
    """Find the gradient of the loss, and move every parameter against it."""
    optimiser.zero_grad()
    loss.backward()
    nn.utils.clip_grad_norm_(model.parameters(), 5.0, foreach=True)  # one odd batch must not wreck the model
    optimiser.step()
    return loss.item()


def train(
    model: nn.Module,
    loss_of: Callable[[Any], Tensor],
    make_batches: Callable[[], Sequence[Any]],
    epochs: int,
    learning_rate: float,
    weight_decay: float = 0.0,
) -> list[float]:
    """Minimise the loss with Adam, on fresh batches in each epoch. Returns the loss at every step."""
    require_at_least(1, epochs=epochs)
    require_positive(learning_rate=learning_rate)
    optimiser = torch.optim.AdamW(
        model.parameters(), betas=(0.9, 0.98), weight_decay=weight_decay, fused=True
    )
    losses = []
    model.train()
    for epoch in range(epochs):
        batches = make_batches()
        if not len(batches):
            raise ValueError("There is nothing to learn from: there are no batches.")
        for number, batch in enumerate(progress(batches, f"Epoch {epoch + 1} of {epochs}")):
            done = (epoch + (number + 0.5) / len(batches)) / epochs
            optimiser.param_groups[0]["lr"] = learning_rate * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
            losses.append(take_step(loss_of(batch), model, optimiser))
            if not math.isfinite(losses[-1]):
                raise ValueError("Training diverged. Choose a smaller learning_rate.")
    model.eval()
    return losses


@contextmanager
def seeded(random_state: int | None) -> Iterator[None]:
    """Seed PyTorch's random numbers for a block, and leave the user's own sequence as it was."""
    with torch.random.fork_rng(devices=[]):
        _ = torch.seed() if random_state is None else torch.manual_seed(random_state)
        yield


def fast_arithmetic() -> torch.autocast:
    """Within this block, multiply matrices in 16 bits, on processors where that is faster."""
    native = (
        torch.cpu.get_capabilities().get("avx512_bf16")
        and torch.backends.cpu.get_cpu_capability() == "AVX512"
    )
    return torch.autocast("cpu", torch.bfloat16, enabled=bool(native))


def n_parameters(model: nn.Module) -> int:
    """How many numbers the model learns."""
    return sum(parameter.numel() for parameter in model.parameters())
