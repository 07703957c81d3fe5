"""Models that others have trained, from Hugging Face. Importing this loads transformers."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import huggingface_hub
import numpy as np
import torch
import transformers
from torch import Tensor

from helpers.decoding import beam_search
from helpers.parallel import batches
from helpers.progress import progress
from helpers.validation import require_at_most, require_text, require_tokens

LONGEST_PROMPT = 512  # subwords: what T5 was trained on
LONGEST_TEXT = 50 * LONGEST_PROMPT  # characters: anything longer is refused without being tokenised


def load_pretrained(name: str, kind: Any) -> tuple[Any, Any]:
    """A model's tokeniser and network. They are downloaded once, and after that need no connection."""
    transformers.logging.disable_progress_bar()
    huggingface_hub.utils.disable_progress_bars()
    huggingface_hub.logging.set_verbosity_error()

    def load(offline: bool) -> tuple[Any, Any]:
        network = kind.from_pretrained(name, local_files_only=offline, use_safetensors=True)
        return transformers.AutoTokenizer.from_pretrained(name, local_files_only=offline), network.eval()

    with suppress(OSError, RuntimeError):
        return load(offline=True)
    try:
        # With no connection this fails at once, where a download would keep trying for minutes.
        huggingface_hub.get_hf_file_metadata(huggingface_hub.hf_hub_url(name, "config.json"))
        return load(offline=False)
    except Exception as error:  # the HTTP library's errors are not OSErrors
        raise OSError(
            f"The model {name!r} is not on this machine, and could not be downloaded from Hugging Face. "
            "Check the name, connect to the internet, unset HF_HUB_OFFLINE if it is set, and run this again. "
            f"The cause: {type(error).__name__}."
        ) from error


class PretrainedWriter:
    """A pretrained encoder-decoder such as T5, which writes under our own beam search."""

    def __init__(self, name: str = "google-t5/t5-small") -> None:
        self.tokeniser, self.network = load_pretrained(name, transformers.AutoModelForSeq2SeqLM)

    @torch.no_grad()
    def write(self, prompts: Iterable[str], beam_width: int = 4, max_length: int = 60) -> list[str]:
        """The best output for each prompt, of at most `max_length` subwords."""
        config, outputs = self.network.config, []
        for batch in progress(batches(self._checked(prompts), 16), "Writing"):
            encoded = self.tokeniser(batch, padding=True, return_tensors="pt")
            state = self.network.get_encoder()(**encoded).last_hidden_state, encoded.attention_mask
            found = beam_search(
                self.step, state, config.decoder_start_token_id, config.eos_token_id, beam_width, max_length
            )
            outputs += [self.tokeniser.decode(best.tokens, skip_special_tokens=True) for best in found]
        return outputs

    def step(self, tokens: np.ndarray, state: tuple[Tensor, ...]) -> tuple[Tensor, tuple[Tensor, ...]]:
        """The next-token function. The state is the encoder's output, and what each layer has worked out."""
        H, mask, *memory = state
        result = self.network(
            encoder_outputs=(H,),
            attention_mask=mask,
            decoder_input_ids=torch.as_tensor(tokens)[:, None],
            past_key_values=_as_cache(memory),
        )
        return result.logits[:, -1].log_softmax(dim=-1), (H, mask, *_as_tensors(result.past_key_values))

    def _checked(self, prompts: Iterable[str]) -> list[str]:
        require_tokens(prompts, "prompts")
        listed = list(prompts)
        for prompt in listed:
            require_text(prompt, "Each prompt")
            require_at_most(LONGEST_TEXT, **{"A prompt's length in characters": len(prompt)})
            n_subwords = len(self.tokeniser(prompt, verbose=False).input_ids)
            require_at_most(LONGEST_PROMPT, **{"A prompt's length in subwords": n_subwords})
        return listed


def _as_tensors(cache: Any) -> list[Tensor]:
    layers = [*cache.self_attention_cache.layers, *cache.cross_attention_cache.layers]
    return [tensor for layer in layers for tensor in (layer.keys, layer.values)]


def _as_cache(tensors: list[Tensor]) -> Any:
    pairs = list(zip(tensors[::2], tensors[1::2]))
    halves = pairs[: len(pairs) // 2], pairs[len(pairs) // 2 :]
    return transformers.EncoderDecoderCache(*map(transformers.DynamicCache, halves)) if pairs else None
