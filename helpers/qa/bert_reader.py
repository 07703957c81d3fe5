"""A pretrained span reader, under our own windows and search. Importing this loads transformers."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple, Self

import numpy as np
import torch
import transformers

from helpers.neural.pretrained import load_pretrained
from helpers.progress import progress
from helpers.qa.limits import require_passage, require_question
from helpers.qa.spans import Span, TokenScores, as_pairs, best_answer, windows
from helpers.validation import require_at_least, require_at_most

DEFAULT_MODEL = "distilbert/distilbert-base-cased-distilled-squad"
LONGEST_QUESTION = 64  # subwords
SURROGATE = re.compile("[\ud800-\udfff]")  # left by badly decoded text. The tokeniser cannot take one


class Subwords(NamedTuple):
    """A text as the network reads it."""

    ids: list[int]
    offsets: list[tuple[int, int]]
    words: list[int]  # which word each belongs to


class BertReader:
    """Reads `window` subwords of a passage at a time. A span scores the sum of its start and end."""

    def __init__(
        self, tokeniser: Any, network: Any, window: int = 320, overlap: int = 96, max_length: int = 30
    ) -> None:
        require_at_least(0, overlap=overlap)
        require_at_least(overlap + 1, window=window)
        require_at_least(1, max_length=max_length)
        require_at_most(network.config.max_position_embeddings - LONGEST_QUESTION - 3, window=window)
        self.tokeniser, self.network = tokeniser, network
        self.window, self.overlap, self.max_length = window, overlap, max_length

    @classmethod
    def pretrained(cls, name: str = DEFAULT_MODEL, **settings: int) -> Self:
        """A BERT or DistilBERT from Hugging Face that was trained to find answers. It is downloaded once."""
        return cls(*load_pretrained(name, transformers.AutoModelForQuestionAnswering), **settings)

    def read(self, questions: Iterable[str], passages: Iterable[str]) -> list[Span]:
        """The best span for each question, in any window."""
        return [
            best_answer(passage, self.token_scores(question, passage), self.max_length)
            for question, passage in progress(as_pairs(questions, passages), "Reading")
        ]

    def token_scores(self, question: str, passage: str) -> list[TokenScores]:
        """The start and end scores in each window. An answer may not start or end inside a word."""
        require_question(question)
        require_passage(passage)
        asked, (ids, offsets, words) = self._subwords(question).ids, self._subwords(passage)
        require_at_most(LONGEST_QUESTION, **{"A question's length in subwords": len(asked)})
        joined = np.diff(words) == 0
        no_start, no_end = np.append(False, joined), np.append(joined, False)
        found = []
        for w in progress(windows(len(ids) if asked else 0, self.window, self.overlap), "Windows"):
            s, e = self._run(asked, ids[w.start : w.stop])
            s[no_start[w]], e[no_end[w]] = -np.inf, -np.inf
            found.append(TokenScores(offsets[w.start : w.stop], s, e))
        return found

    @torch.no_grad()
    def _run(self, question: list[int], passage: list[int]) -> tuple[np.ndarray, np.ndarray]:
        """Give the network "[CLS] question [SEP] passage [SEP]", and keep the passage's scores."""
        cls, sep = self.tokeniser.cls_token_id, self.tokeniser.sep_token_id
        before = [cls, *question, sep]
        inputs = {"input_ids": torch.tensor([[*before, *passage, sep]])}
        if getattr(self.network.config, "type_vocab_size", 0) > 1:  # DistilBERT has no segment embeddings
            inputs["token_type_ids"] = torch.tensor([[0] * len(before) + [1] * (len(passage) + 1)])
        output, inside = self.network(**inputs), slice(len(before), -1)
        return output.start_logits[0, inside].numpy(), output.end_logits[0, inside].numpy()

    def _subwords(self, text: str) -> Subwords:
        encoded = self.tokeniser(
            SURROGATE.sub("\ufffd", text),  # one character for one, so the offsets hold
            add_special_tokens=False,
            split_special_tokens=True,  # a "[SEP]" in the text is only text
            return_offsets_mapping=True,
            verbose=False,
        )
        return Subwords(encoded.input_ids, encoded.offset_mapping, encoded.word_ids())
