"""Writing a summary with the translator's network. Importing this loads PyTorch."""

from collections.abc import Callable, Sequence
from typing import Any, Self

import numpy as np
import torch

from helpers.neural.copying import PointerGenerator
from helpers.neural.encoder_decoder import Encoder, EncoderDecoder
from helpers.neural.hierarchical import HierarchicalEncoder
from helpers.neural.seq2seq import Sentences, Seq2Seq
from helpers.storage import PathLike
from helpers.validation import as_sentences, require_at_least

type Annotator = Callable[[Sequence[str]], list[tuple[str, ...]]]

BOUNDARY = "<s>"  # between a source's sentences


class AbstractiveSummariser(Seq2Seq):
    """Writes up to `max_length` words, in lower case.

    `annotate(words)` gives more features for each word. For `hierarchical`, put "<s>" between sentences.
    """

    def __init__(
        self,
        copy: bool = True,
        annotate: Annotator | None = None,
        hierarchical: bool = False,
        max_length: int = 15,
        dim: int = 128,
        epochs: int = 8,
        min_count: int = 4,
        dropout: float = 0.25,
        learning_rate: float = 0.008,
        random_state: int | None = 0,
    ) -> None:
        attention, batch_size = True, 48
        super().__init__(dim, epochs, attention, min_count, dropout, batch_size, learning_rate, random_state)
        self.copy, self.annotate = copy, annotate
        self.hierarchical, self.max_length = hierarchical, max_length

    def fit(self, sources: Sentences, targets: Sentences) -> Self:
        """Learn to write each target from its source."""
        require_at_least(1, max_length=self.max_length)
        return super().fit(sources, [_lower(words) for words in as_sentences(targets, "targets")])

    def features(self, words: Sequence[str]) -> list[tuple[str, ...]]:
        """Those of the word in lower case, and any that the annotator adds."""
        own = super().features(_lower(words))
        return [a + b for a, b in zip(own, self.annotate(words), strict=True)] if self.annotate else own

    @torch.no_grad()
    def copy_shares(self, source: Sequence[str], summary: Sequence[str]) -> np.ndarray:
        """1 - p_gen, as each word of the summary is written."""
        if not isinstance(self.network_, PointerGenerator):
            raise ValueError("This model cannot copy.")
        return 1 - self.network_.probabilities(*self._forced(source, summary))[1][0, :, 0].numpy()

    def settings(self) -> dict[str, Any]:
        """An annotator is code, so a saved model records only whether it had one."""
        return super().settings() | {"annotate": bool(self.annotate)}

    @classmethod
    def load(cls, path: PathLike, annotate: Annotator | None = None) -> Self:
        """Read a model that `save` wrote. Pass the annotator that it was trained with, if any."""
        model = super().load(path)
        if bool(model.annotate) != bool(annotate):
            raise ValueError(
                f"{path} was trained {'with' if model.annotate else 'without'} annotate. Load it likewise."
            )
        model.annotate = annotate
        return model

    def _network(self) -> EncoderDecoder:
        sizes, V = (len(self.features_), self.dim, self.dropout), self._end + 1
        if not self.hierarchical:
            encoder = Encoder(*sizes)
        elif BOUNDARY in self.features_:
            encoder = HierarchicalEncoder(*sizes, self.features_.ids_[BOUNDARY])
        else:
            raise ValueError(f"A hierarchical encoder needs the token {BOUNDARY} between the sentences.")
        if self.copy:
            return PointerGenerator(encoder, V, self.dim, self.dropout)
        return EncoderDecoder(encoder, V, self.dim, self.dropout, attention=True)

    def _longest(self, source: Sequence[str]) -> int:
        return self.max_length

    def _numbers(self, words: Sequence[str], source: Sequence[str]) -> list[int]:
        """With copying, an unknown word that the source has is numbered by its first position there."""
        extra: dict[str, int] = {}
        for number, word in enumerate(_lower(source) if self.copy else [], start=self._first_extra):
            extra.setdefault(word, number)
        return [self.vocabulary_.ids_.get(word) or extra.get(word, 0) for word in _lower(words)]

    def _words(self, numbers: Sequence[int], source: Sequence[str]) -> list[str]:
        known = self.vocabulary_.words_
        return [known[n] if n < self._end else source[n - self._first_extra].lower() for n in numbers]

    @property
    def _first_extra(self) -> int:
        return self._end + 2  # after the end token and the start token


def _lower(words: Sequence[str]) -> list[str]:
    return [word.lower() for word in words]
