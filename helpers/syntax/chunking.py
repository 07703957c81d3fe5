"""A phrase chunker: the tagger's CRF again, with other features and IOB labels."""

from collections.abc import Sequence
from typing import Self

from helpers.storage import PathLike, load_arrays, save_arrays
from helpers.syntax.crf import CRF
from helpers.syntax.features import EDGE_WORD
from helpers.syntax.tagging import Sentences
from helpers.validation import Model, as_parallel


def chunk_features(tagged: Sequence[tuple[str, str]]) -> list[list[str]]:
    """For each (word, tag): the words and tags near it, alone and together."""
    edge = [EDGE_WORD] * 2
    w, t = edge + [word.lower() for word, _ in tagged] + edge, edge + [tag for _, tag in tagged] + edge
    return [
        [
            f"word={w[i]} {t[i]}", f"word-1={w[i - 1]}", f"word+1={w[i + 1]}", f"word-2={w[i - 2]}",
            f"suffix={w[i][-3:]} {t[i]}", f"suffix-1={w[i - 1][-2:]} {t[i - 1]} {t[i]}",
            f"word, tag-1={w[i]} {t[i - 1]}", f"word, tag+1={w[i]} {t[i + 1]}",
            f"word-1, tag={w[i - 1]} {t[i]}",
            f"tag={t[i]}", f"tags-1={t[i - 1]} {t[i]}", f"tags+1={t[i]} {t[i + 1]}",
            f"tags-2={t[i - 2]} {t[i - 1]} {t[i]}", f"tags={t[i - 1]} {t[i]} {t[i + 1]}",
            f"tags+2={t[i]} {t[i + 1]} {t[i + 2]}",
        ]
        for i in range(2, len(tagged) + 2)
    ]  # fmt: skip


class Chunker(Model):
    """Marks the flat phrases of a tagged sentence, with IOB tags such as B-NP."""

    def __init__(self, epochs: int = 8, random_state: int | None = 0) -> None:
        self.epochs, self.random_state = epochs, random_state

    def fit(self, sentences: Sentences, tags: Sentences, chunks: Sentences) -> Self:
        """Learn the `crf_`."""
        crf = CRF(chunk_features, self.epochs, random_state=self.random_state)
        self.crf_ = crf.fit(_paired(sentences, tags), chunks)
        return self

    def predict(self, sentences: Sentences, tags: Sentences) -> list[list[str]]:
        """An IOB tag for each word."""
        return self.crf_.predict(_paired(sentences, tags))

    def save(self, path: PathLike) -> None:
        """Write the model as an .npz file."""
        save_arrays(path, "Chunker", {"settings": self.settings(), **self.crf_.learnt()})

    @classmethod
    def load(cls, path: PathLike) -> Self:
        """Read a model that `save` wrote."""
        saved = load_arrays(path, "Chunker")
        model = cls(**saved["settings"])
        model.crf_ = CRF(chunk_features).restore(saved)
        return model


def _paired(sentences: Sentences, tags: Sentences) -> list[list[tuple[str, str]]]:
    return [list(zip(*pair)) for pair in zip(*as_parallel(sentences=sentences, tags=tags))]
