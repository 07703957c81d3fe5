import numpy as np
import pytest

from helpers.topics.race import BLOCK, draw_luck, race, uniform


@pytest.mark.compiled
@pytest.mark.parametrize("K", [3, 70])
def test_topics_win_in_proportion_to_their_weights_although_the_supply_is_reused(K):
    rng, width = np.random.default_rng(0), -(-K // BLOCK) * BLOCK
    a, n_wk = np.zeros(width, np.float32), np.zeros((1, width), np.float32)
    a[:K], n_wk[0, :K] = rng.random(K), rng.integers(3, size=K) ** 6
    weights = a * (n_wk[0] + 0.5)
    weights[1] = stay = np.float32(7)
    luck, n = draw_luck(10**6, width, rng), 40_000
    wins = np.bincount(
        [race(a, n_wk, 0, np.float32(0.5), 1, stay, luck, i) for i in range(n)], minlength=width
    )
    assert wins[K:].sum() == 0
    assert np.abs(wins / n - weights / weights.sum()).max() < 0.01


def test_uniform_numbers_fill_the_range_evenly():
    counts, _ = np.histogram([uniform(np.uint64(x)) for x in range(5_000)], bins=5, range=(0, 1))
    assert counts == pytest.approx(1_000, abs=100)
