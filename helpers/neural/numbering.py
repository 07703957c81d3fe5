"""How an encoder-decoder's words become numbers, and its numbers words."""

from collections.abc import Sequence

import torch
from torch import Tensor

from helpers.neural.teacher_forcing import Example
from helpers.text.vocabulary import Vocabulary
from helpers.validation import Model

type Words = Sequence[str]


class Numbering(Model):
    """Numbers the source words' `features_`, and the target's `vocabulary_`. The end token comes last."""

    features_: Vocabulary
    vocabulary_: Vocabulary

    def features(self, words: Words) -> list[tuple[str, ...]]:
        """What the encoder is told of each word. A rare word's two ends are often familiar."""
        return [(word, f"{word[:4]} ...", f"... {word[-4:]}") for word in words]

    def _fit_vocabularies(self, pairs: Sequence[tuple[Words, Words]], min_count: int) -> list[Example]:
        """Learn both vocabularies, and return the (source, target) pairs as numbers."""
        described = [self.features(source) for source, _ in pairs]
        self.features_ = Vocabulary(min_count).fit(word for words in described for word in words)
        self.vocabulary_ = Vocabulary(min_count).fit(target for _, target in pairs)
        examples = []
        for (source, target), features in zip(pairs, described):
            numbers = torch.tensor([*self._numbers(target, source), self._end])
            examples.append(Example(*self._source_tensors(source, features), numbers))
        return examples

    @property
    def _end(self) -> int:
        return len(self.vocabulary_)

    def _numbers(self, words: Words, source: Words) -> list[int]:
        """The words' numbers in the target vocabulary. A model that copies needs the source too."""
        return self.vocabulary_.encode(words)

    def _words(self, numbers: Sequence[int], source: Words) -> list[str]:
        return self.vocabulary_.decode(numbers)

    def _source_tensors(self, source: Words, features: Sequence[tuple[str, ...]]) -> tuple[Tensor, Tensor]:
        """The numbers of each word's features, and its number as a target word."""
        numbers = torch.tensor([self.features_.encode(word) for word in features])
        return numbers, torch.tensor(self._numbers(source, source))
