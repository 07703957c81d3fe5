import numpy as np
import pytest
import torch

from helpers import neural
from helpers.embeddings import networks

V, D = 11, 6
SIZES = {
    networks.CBOW: 2 * V * D + V,
    networks.DeepCBOW: V * D + (D + 1) * 128 + 129 * V,
    networks.NgramBag: 2 * V * D + V + 20_011 * D,
    networks.SkipGram: 2 * V * D,
    networks.LinearSkipGram: 2 * V * D,
}


@pytest.mark.parametrize("kind", SIZES)
def test_size_batching_and_learning(kind):
    targets = np.arange(V)
    inputs = (targets + 1) % V if "SkipGram" in kind.__name__ else (targets[:, None] + [1, 1, 2, 2]) % V
    with neural.seeded(0):
        model = kind(V, D)
        losses = networks.train_network(model, inputs, targets, epochs=60, learning_rate=0.1)
    x = torch.tensor(inputs)
    assert neural.n_parameters(model) == SIZES[kind]
    assert torch.allclose(model(x)[3], model(x[3:4])[0], atol=1e-4)
    assert model(x).argmax(dim=1).tolist() == targets.tolist()
    assert losses[-1] < losses[0] / 3
    assert all(parameter.grad.any() for parameter in model.parameters())


def test_only_the_bag_of_ngrams_sees_order():
    contexts = torch.tensor([[1, 2, 3, 4], [4, 3, 2, 1]])
    assert torch.allclose(*networks.CBOW(V, D)(contexts), atol=1e-5)
    assert not torch.allclose(*networks.NgramBag(V, D)(contexts), atol=1e-5)


def test_seeding_repeats_and_leaves_the_users_generator_alone():
    before, draws = torch.get_rng_state(), []
    for _ in range(2):
        with neural.seeded(3):
            draws.append(torch.rand(1))
    assert draws[0] == draws[1]
    assert torch.equal(before, torch.get_rng_state())


def test_divergence_is_an_error():
    model = torch.nn.Linear(1, 1)
    with pytest.raises(ValueError, match="diverged"):
        neural.train(model, lambda x: model(x).sum() / 0, lambda: [torch.ones(1)], 1, 0.1)
