"""The simplest translator: a dictionary, learnt by Model 1."""

from typing import Self

from helpers.storage import PathLike, load_json, save_json
from helpers.translation.grids import Sentences, sentence_pairs
from helpers.translation.model1 import IBMModel1
from helpers.validation import Model, as_sentences


class WordForWord(Model):
    """The baseline: each word becomes its likeliest translation, in place. Unknown words pass through."""

    def __init__(self, n_iterations: int = 10) -> None:
        self.n_iterations = n_iterations

    def fit(self, sources: Sentences, targets: Sentences) -> Self:
        """Learn `dictionary_`, by Model 1 with the languages swapped."""
        sources, targets = sentence_pairs(sources, targets)
        self.dictionary_ = IBMModel1(self.n_iterations).fit(targets, sources).likeliest_sources()
        return self

    def translate(self, sources: Sentences) -> list[list[str]]:
        """Each sentence's translation."""
        dictionary = self.dictionary_
        return [[dictionary.get(f, f) for f in source] for source in as_sentences(sources, "sources")]

    def save(self, path: PathLike) -> None:
        """Write the model as JSON."""
        save_json(path, "WordForWord", {"settings": self.settings(), "dictionary": self.dictionary_})

    @classmethod
    def load(cls, path: PathLike) -> Self:
        """Read a model that `save` wrote."""
        saved = load_json(path, "WordForWord")
        model = cls(**saved["settings"])
        model.dictionary_ = saved["dictionary"]
        return model
