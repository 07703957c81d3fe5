"""A tiny T5 with random weights, so that these tests need no download."""

import socket
from types import SimpleNamespace

import huggingface_hub
import numpy as np
import pytest
import tokenizers
import torch
import transformers

from helpers import decoding, neural
from helpers.neural.pretrained import PretrainedWriter, load_pretrained


@torch.no_grad()
def test_stepping_with_a_cache_gives_the_networks_own_probabilities(writer):
    ids, mask = torch.tensor([[3, 4, 5], [6, 7, 0]]), torch.tensor([[1, 1, 1], [1, 1, 0]])
    H = writer.network.get_encoder()(ids, attention_mask=mask).last_hidden_state
    for row, best in enumerate(
        decoding.beam_search(writer.step, (H, mask), 0, 1, 3, 4, length_normalise=True)
    ):
        labels = torch.tensor([[*best.tokens, 1][:4]])
        loss = writer.network(ids[[row]], attention_mask=mask[[row]], labels=labels).loss
        assert np.isclose(best.score, -loss.item(), atol=1e-4)


@pytest.mark.parametrize("offline", [False, True])
def test_with_no_connection_a_missing_model_says_what_to_do_and_is_not_retried(monkeypatch, offline):
    attempts = []

    def from_pretrained(name, local_files_only, **_):
        attempts.append(local_files_only)
        raise OSError("It is not in the cache.")

    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{closed.getsockname()[1]}/config.json"
        monkeypatch.setattr(huggingface_hub, "hf_hub_url", lambda *_: address)
        monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", offline)
        with pytest.raises(OSError, match="connect to the internet"):
            load_pretrained("some/model", SimpleNamespace(from_pretrained=from_pretrained))
    assert attempts == [True]


@pytest.fixture(scope="module")
def writer(tmp_path_factory):
    folder = tmp_path_factory.mktemp("t5")
    words = tokenizers.Tokenizer(tokenizers.models.WordLevel({w: i for i, w in enumerate("_.?abcdef")}, "?"))
    words.pre_tokenizer = tokenizers.pre_tokenizers.Whitespace()
    transformers.PreTrainedTokenizerFast(tokenizer_object=words, pad_token="_").save_pretrained(folder)
    config = transformers.T5Config(
        vocab_size=9, d_model=8, d_kv=4, d_ff=8, num_layers=2, num_heads=2, decoder_start_token_id=0
    )
    with neural.seeded(0):
        transformers.T5ForConditionalGeneration(config).save_pretrained(folder)
    return PretrainedWriter(str(folder))


def test_padding_does_not_change_what_is_written(writer):
    prompts = ["a b c d", "e", "f 猫"]
    assert writer.write(prompts, max_length=4) == [writer.write([p], max_length=4)[0] for p in prompts]
    assert writer.write([]) == []


@pytest.mark.parametrize(
    ("prompts", "message"),
    [
        ("a b", "not one string"),
        ([["a"]], "not a list of lists"),
        (["a", "a " * 513], "subwords can be at most 512"),
        (["a" * 10**6], "characters can be at most"),
    ],
)
def test_bad_prompts(writer, prompts, message):
    with pytest.raises((TypeError, ValueError), match=message):
        writer.write(prompts)
