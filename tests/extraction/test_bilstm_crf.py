import math
from itertools import pairwise, product

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from helpers import extraction
from helpers.extraction.bilstm_crf import crf_loss

NAMES = [a + b + c for a in "bdkmt" for b in "aeiou" for c in "lnrs"]
WORDS = [["saw", word, "."] for name in NAMES for word in (name.title(), name)]
TAGS = [["O", tag, "O"] for _ in NAMES for tag in ("B-PER", "O")]
UNSEEN = [["saw", "Sad", "."], ["saw", "sad", "."], [], ["saw", "Tub", "."]]


def fitted(**options):
    return extraction.NeuralEntityTagger(dim=8, epochs=12, learning_rate=0.03, **options).fit(WORDS, TAGS)


def test_the_loss_by_hand():
    emissions = torch.tensor([[[0.0, 2], [1, 0]]])  # the four sequences score 1, 0, 3 and 2
    loss = crf_loss(emissions, torch.zeros(3, 3), torch.tensor([[1, 0]]))
    assert loss.item() == pytest.approx(math.log(math.e + 1 + math.e**3 + math.e**2) - 3, abs=1e-5)


@given(st.integers(1, 3), st.integers(1, 3), st.integers(0, 99))
def test_the_loss_and_its_gradient_equal_brute_force(T, K, seed):
    rng = torch.Generator().manual_seed(seed)
    E, A = (torch.randn(s, generator=rng).double().requires_grad_() for s in [(2, T, K), (K + 1, K + 1)])
    gold = torch.randint(K, (2, T), generator=rng)

    def score(s, path):
        return sum(E[s, t, y] for t, y in enumerate(path)) + sum(A[x, y] for x, y in pairwise([K, *path, K]))

    every = [torch.stack([score(s, path) for path in product(range(K), repeat=T)]) for s in (0, 1)]
    expected = sum(every[s].logsumexp(0) - score(s, gold[s].tolist()) for s in (0, 1))
    loss = crf_loss(E, A, gold)
    torch.testing.assert_close(loss, expected)
    torch.testing.assert_close(
        torch.autograd.grad(3 * loss, (E, A)), torch.autograd.grad(3 * expected, (E, A))
    )


def test_characters_tell_unseen_names_from_unseen_words(tmp_path):
    tagger = fitted()
    expected = [["O", "B-PER", "O"], ["O", "O", "O"], [], ["O", "B-PER", "O"]]
    assert tagger.predict(UNSEEN) == expected
    assert tagger.predict([]) == []
    assert len(tagger.predict([["", "東京" * 50]])[0]) == 2
    tagger.save(tmp_path / "model.npz")
    assert extraction.NeuralEntityTagger.load(tmp_path / "model.npz").predict(UNSEEN) == expected
    blind = fitted(characters=False).predict(UNSEEN)
    assert blind[0] == blind[1]


def test_a_seed_repeats_training():
    first, again, other = (
        extraction.NeuralEntityTagger(4, 1, random_state=s).fit(WORDS, TAGS) for s in (1, 1, 2)
    )
    assert first.losses_ == again.losses_ != other.losses_


def test_bad_input_is_refused():
    with pytest.raises(ValueError, match="no tagged words"):
        extraction.NeuralEntityTagger().fit([], [])
    with pytest.raises(ValueError, match="not an IOB tag"):
        extraction.NeuralEntityTagger().fit([["a"]], [["NOUN"]])
    with pytest.raises(AttributeError, match="call fit"):
        extraction.NeuralEntityTagger().predict(UNSEEN)
