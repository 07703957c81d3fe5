import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from helpers import neural
from helpers.neural.batching import equal_length_batches
from helpers.neural.encoder_decoder import attend
from helpers.neural.layers import SmoothedCrossEntropy
from helpers.neural.recurrent import lstm_step, rnn_step
from helpers.storage import load_arrays, save_arrays
from helpers.translation.neural import NeuralTranslator
from helpers.validation import NotFittedError

RNG = np.random.default_rng(0)
SOURCES = [RNG.choice(list("abcdef"), RNG.integers(2, 5)).tolist() for _ in range(600)]
TARGETS = [[word.upper() for word in reversed(words)] for words in SOURCES]


@pytest.fixture(scope="module")
def model():
    return NeuralTranslator(dim=32, epochs=15, dropout=0, learning_rate=0.02).fit(SOURCES[50:], TARGETS[50:])


def test_steps_agree_with_pytorch():
    with neural.seeded(0):
        x, h, c, rnn, lstm = (
            torch.randn(3),
            torch.randn(4),
            torch.randn(4),
            torch.nn.RNNCell(3, 4),
            torch.nn.LSTMCell(3, 4),
        )
    weights = [(cell.weight_ih, cell.weight_hh, cell.bias_ih + cell.bias_hh) for cell in (rnn, lstm)]
    torch.testing.assert_close(rnn_step(x, h, *weights[0]), rnn(x, h))
    torch.testing.assert_close(lstm_step(x, h, c, *weights[1]), lstm(x, (h, c)))


def test_attention_by_hand():
    context, alpha = attend(torch.tensor([[np.log(3), 0]]), torch.tensor([[1.0, 0], [0, 2]]).double())
    assert alpha[0].tolist() == pytest.approx([0.75, 0.25])
    assert context[0].tolist() == pytest.approx([0.75, 0.5])


def test_the_loss_agrees_with_pytorch():
    scores, target = torch.tensor(RNG.normal(size=(4, 7)), requires_grad=True), torch.tensor([0, 6, 2, 2])
    ours = SmoothedCrossEntropy.apply(scores, target)
    plain, smoothed = (
        torch.nn.functional.cross_entropy(scores, target, reduction="sum", label_smoothing=s)
        for s in (0, 0.1)
    )
    assert ours.item() == pytest.approx(plain.item())
    torch.testing.assert_close(
        torch.autograd.grad(ours / 3, scores), torch.autograd.grad(smoothed / 3, scores)
    )


@given(st.lists(st.integers(0, 4)), st.integers(1, 5))
def test_batches_hold_each_sentence_once(lengths, size):
    batches = equal_length_batches(lengths, size, np.random.default_rng(0))
    assert sorted(i for batch in batches for i in batch) == [i for i, n in enumerate(lengths) if n]
    assert all(len(batch) <= size and len({lengths[i] for i in batch}) == 1 for batch in batches)


def test_it_learns_to_reverse(model):
    assert sum(a == b for a, b in zip(model.translate(SOURCES[:50]), TARGETS)) >= 45
    assert model.attention_weights(SOURCES[0], TARGETS[0]).sum(axis=1) == pytest.approx(1, abs=1e-5)


def test_a_translation_does_not_depend_on_its_batch(model):
    assert model.translate(SOURCES[:8]) == [model.translate([words])[0] for words in SOURCES[:8]]


def test_saving(model, tmp_path):
    model.save(tmp_path / "model.npz")
    assert NeuralTranslator.load(tmp_path / "model.npz").translate(SOURCES[:9]) == model.translate(
        SOURCES[:9]
    )


def test_empty_and_unknown_input(model):
    assert model.translate([]) == []
    empty, foreign = model.translate([[], ["猫", "a"]])
    assert empty == []
    assert set(foreign) <= set("ABCDEF猫a")


@pytest.mark.parametrize("attention", [False, True])
def test_a_tiny_corpus(attention):
    sources, targets = [["un", "chat"], ["un", "chien"], []], [["a", "cat"], ["a", "dog"], ["x"]]
    model = NeuralTranslator(dim=16, min_count=1, attention=attention, learning_rate=0.03).fit(
        sources, targets
    )
    assert model.translate(sources[:2]) == targets[:2]


@pytest.mark.parametrize(
    ("sources", "targets", "message"),
    [
        ([], [], "nothing to learn"),
        (["a b"], [["a"]], "list of lists"),
        ([["a"]], [], "same length"),
        ([["a"] * 1001], [["a"]], "at most 1,000"),
    ],
)
def test_bad_input(sources, targets, message):
    with pytest.raises((ValueError, TypeError), match=message):
        NeuralTranslator().fit(sources, targets)


def test_translating_before_training():
    with pytest.raises(NotFittedError):
        NeuralTranslator().translate([["a"]])


def test_an_interrupted_fit_leaves_the_model_as_it_was(model, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(neural.training, "take_step", interrupt)
    before, fresh = model.translate(SOURCES[:5]), NeuralTranslator(dim=8)
    for translator in model, fresh:
        with pytest.raises(KeyboardInterrupt):
            translator.fit([["un", "un"]], [["a", "a"]])
    assert model.translate(SOURCES[:5]) == before
    with pytest.raises(NotFittedError):
        fresh.translate([["un"]])


def test_long_texts_come_in_small_batches():
    assert max(map(len, equal_length_batches([1000] * 20, 64))) == 5
    assert max(map(len, equal_length_batches([10] * 20, 64, then_by=[1000] * 20))) == 5


def test_a_model_that_has_lost_a_part_is_refused(model, tmp_path):
    model.save(path := tmp_path / "model.npz")
    save_arrays(path, "NeuralTranslator", load_arrays(path, "NeuralTranslator") | {"words": {"A": 1}})
    with pytest.raises(ValueError, match="is damaged"):
        NeuralTranslator.load(path)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda model: model.encode([["a"], ["a", "b"]]), "all of one length"),
        (lambda model: model.encode([]), "one or more"),
        (lambda model: model.attention_weights(["a"], "A B"), "not one string"),
        (lambda model: model.attention_weights(["a"] * 1001, ["A"]), "at most 1,000"),
        (lambda model: neural.train(model.network_, print, list, 1, 0.1), "nothing to learn"),
    ],
)
def test_slips_with_a_trained_model(model, call, message):
    with pytest.raises((ValueError, TypeError), match=message):
        call(model)
