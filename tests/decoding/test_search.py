import math
from itertools import product
from typing import NamedTuple

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import log_softmax

from helpers.decoding import beam_search, beam_trace, exhaustive_search, greedy_search, search, table_step

GREEDY_LOSES = {
    "<s>": {"the": 0.6, "a": 0.4},
    "the": {"cat": 0.4, "dog": 0.35, "fox": 0.25},
    "a": {"cat": 0.9, "dog": 0.1},
    **{animal: {"</s>": 1} for animal in ("cat", "dog", "fox")},
}
# Three words can be produced. "b b" comes fourth of four after two steps, and is then sure to end.
WIDE_BEAM_LOSES = {
    "<s>": {"a": 0.55, "b": 0.45},
    "<s> a": {"a": 0.6, "b": 0.4},
    "<s> b": {"a": 0.6, "b": 0.4},
    "<s> b b": {"</s>": 1},
    **{history: {"a": 0.5, "b": 0.3, "</s>": 0.2} for history in ("<s> a a", "<s> a b", "<s> b a")},
    **{word: {"</s>": 1} for word in "ab"},
}


def decode(table, method, *args):
    toy = table_step(table)
    [best] = method(*toy[:4], *args)
    return " ".join(toy.words[token] for token in best.tokens), pytest.approx(math.exp(best.score))


def test_greedy_search_loses_to_a_beam_of_two():
    assert decode(GREEDY_LOSES, greedy_search, 5) == ("the cat", 0.24)
    assert decode(GREEDY_LOSES, beam_search, 2, 5) == ("a cat", 0.36)


def test_a_beam_as_wide_as_the_vocabulary_loses_to_exhaustive_search():
    assert decode(WIDE_BEAM_LOSES, beam_search, 3, 5) == ("a a a", 0.165)
    assert decode(WIDE_BEAM_LOSES, exhaustive_search, 5) == ("b b", 0.18)


def test_the_search_goes_on_after_as_many_have_ended_as_the_beam_is_wide():
    table = {"<s>": {"go": 0.6, "</s>": 0.4}, "go": {"home": 0.9, "</s>": 0.1}, "home": {"</s>": 1}}
    assert decode(table, beam_search, 2, 5) == ("go home", 0.54)


def test_with_normalisation_the_search_goes_on_after_the_top_hypothesis_ends():
    table = {"<s>": {"go": 0.45, "</s>": 0.55}, "go": {"home": 1}, "home": {"</s>": 1}}
    assert decode(table, beam_search, 2, 5, True) == ("go home", math.exp(-0.2661692321))
    assert decode(table, beam_search, 2, 5, False) == ("", 0.55)


class Memory(NamedTuple):
    code: np.ndarray


def random_model(seed, n_words):
    """Its predictions depend on the input and the whole history. Token 0 starts, and token 1 ends."""
    table = log_softmax(2 * np.random.default_rng(seed).normal(size=(101, n_words)), axis=1)

    def step(tokens, state):
        code = (7 * state.code + tokens + 1) % 101
        return table[code], Memory(code)

    return step


def log_probability(step, code, tokens):
    state, total = Memory(np.array([code])), 0
    for previous, token in zip((0, *tokens), tokens):
        log_probs, state = step(np.array([previous]), state)
        total += log_probs[0, token]
    return total


def best_of(step, code, outputs, normalise):
    scores = {o: log_probability(step, code, o) / (len(o) if normalise else 1) for o in outputs}
    best = max(scores, key=scores.get)
    return [token for token in best if token != 1], pytest.approx(scores[best])


def plain_beam(step, code, n_words, width, limit):
    """Everything that a beam finishes, with no early stopping."""
    beam = [()]
    for length in range(1, limit + 1):
        longer = [(*tokens, word) for tokens in beam for word in range(n_words)]
        longer = sorted(longer, key=lambda tokens: -log_probability(step, code, tokens))[:width]
        yield from (tokens for tokens in longer if tokens[-1] == 1 or length == limit)
        beam = [tokens for tokens in longer if tokens[-1] != 1]


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.integers(0, 999), st.lists(st.integers(1, 4), max_size=4), st.integers(1, 6), st.booleans())
def test_a_batch_agrees_with_brute_force_and_with_a_plain_beam(seed, limits, width, normalise):
    step, state = random_model(seed, 4), Memory(np.arange(len(limits)))
    exact = exhaustive_search(step, state, 0, 1, limits, normalise)
    found = beam_search(step, state, 0, 1, width, limits, normalise)
    assert len(exact) == len(found) == len(limits)
    for code, limit in enumerate(limits):
        every = (o for n in range(1, limit + 1) for o in product(range(4), repeat=n))
        outputs = [o for o in every if 1 not in o[:-1] and (o[-1] == 1 or len(o) == limit)]
        assert (exact[code].tokens, exact[code].score) == best_of(step, code, outputs, normalise)
        outputs = plain_beam(step, code, 4, width, limit)
        assert (found[code].tokens, found[code].score) == best_of(step, code, outputs, normalise)


def test_inputs_are_decoded_in_groups_and_finished_ones_drop_out(monkeypatch):
    model, state, sizes = random_model(0, 30), Memory(np.arange(3)), []
    together = greedy_search(model, state, 0, 1, [1, 3, 2])
    monkeypatch.setattr(search, "ROWS_AT_ONCE", 2)

    def step(tokens, state):
        sizes.append(len(tokens))
        return model(tokens, state)

    assert greedy_search(step, state, 0, 1, [1, 3, 2]) == together
    assert sizes == [2, 1, 1, 1, 1]


def test_a_trace_records_each_fate():
    toy = table_step(GREEDY_LOSES)
    trace = beam_trace(*toy[:4], 2, 5)
    fates = {" ".join(toy.words[t] for t in branch.tokens): branch.fate for branch in trace.branches}
    assert fates == {
        **dict.fromkeys(["the", "a", "the cat", "a cat"], "kept"),
        **dict.fromkeys(["the dog", "the fox", "a dog"], "pruned"),
        **dict.fromkeys(["the cat </s>", "a cat </s>"], "finished"),
    }
    assert [trace.best] == beam_search(*toy[:4], 2, 5)
    toy = table_step({"<s>": {"</s>": 0.6, "go": 0.4}})
    assert [branch.fate for branch in beam_trace(*toy[:4], 2, 5).branches] == ["finished", "beaten"]


def test_slips_are_named():
    step, state, start, end, _ = table_step(GREEDY_LOSES)
    with pytest.raises(ValueError, match="at most 1,000,000 sequences"):
        exhaustive_search(step, state, start, end, 10_000)
    with pytest.raises(ValueError, match="width"):
        beam_search(step, state, start, end, 0, 5)
    with pytest.raises(ValueError, match="one for each of the 1 inputs"):
        greedy_search(step, state, start, end, [5, 5])
    with pytest.raises(TypeError, match="tuple"):
        greedy_search(step, state[0], start, end, 5)
    for bad in 0.5, np.nan:
        with pytest.raises(ValueError, match="log probabilities"):
            greedy_search(lambda _, state, bad=bad: ([[bad, bad]], state), state, start, end, 5)
    with pytest.raises(ValueError, match="sum to 1"):
        table_step({"<s>": {"go": 0.5}})
    with pytest.raises(ValueError, match="what follows '<s> go'"):
        decode({"<s>": {"go": 1}}, greedy_search, 5)


def test_a_model_that_never_ends_cannot_run_for_ever():
    step, state, start, end, _ = table_step({"<s>": {"a": 1}, "a": {"a": 1}})
    with pytest.raises(ValueError, match="max_length can be at most 10,000"):
        greedy_search(step, state, start, end, 10**9)
