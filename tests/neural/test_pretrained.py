"""A tiny T5 with random weights, so that these tests need no download."""

import numpy as np
import pytest
import torch
import transformers

from helpers import decoding, neural
from helpers.neural.pretrained import PretrainedWriter, load_pretrained


@torch.no_grad()
def test_stepping_with_a_cache_gives_the_networks_own_probabilities():
    writer = object.__new__(PretrainedWriter)
    config = transformers.T5Config(
        vocab_size=9, d_model=8, d_kv=4, d_ff=8, num_layers=2, num_heads=2, decoder_start_token_id=0
    )
    with neural.seeded(0):
        writer.network = transformers.T5ForConditionalGeneration(config).eval()
    ids, mask = torch.tensor([[3, 4, 5], [6, 7, 0]]), torch.tensor([[1, 1, 1], [1, 1, 0]])
    H = writer.network.get_encoder()(ids, attention_mask=mask).last_hidden_state
    for row, best in enumerate(
        decoding.beam_search(writer.step, (H, mask), 0, 1, 3, 4, length_normalise=True)
    ):
        labels = torch.tensor([[*best.tokens, 1][:4]])
        loss = writer.network(ids[[row]], attention_mask=mask[[row]], labels=labels).loss
        assert np.isclose(best.score, -loss.item(), atol=1e-4)


def test_a_missing_model_says_what_to_do(tmp_path):
    with pytest.raises(OSError, match="connect to the internet"):
        load_pretrained(
            str(tmp_path),
            type("Absent", (), {"from_pretrained": lambda *_, **__: open(tmp_path / "no").close()}),
        )
